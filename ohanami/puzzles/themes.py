"""What sets a solution apart from the obvious pick. The first theme that is true of it names the puzzle."""

from itertools import combinations

from common.core.phrase import Phrase
from common.plugin.puzzles import Explanation
from ohanami.pieces import colour_of
from ohanami.puzzles.search import obvious, points_from
from ohanami.rules import Move, Pick, State, fits

THEMES = {  # of the middle games too
    "sacrifice": Phrase("The sacrifice"),
    "blossom": Phrase("The blossom race"),
    "deny": Phrase("The card to deny"),
    "room": Phrase("Room for the last cards"),
    "start-garden": Phrase("Time to start a garden"),
    "keep-empty": Phrase("The empty garden can wait"),
    "discard": Phrase("The card to let go"),
    "far-end": Phrase("The end to keep open"),
    "begin-blossom": Phrase("Time to begin on blossom"),
    "comes-back": Phrase("The card that can wait"),
    "close-fit": Phrase("Room before points"),
}


def explain(state: State, solution: Move) -> Explanation | None:
    position, seat = state.position, solution.seat
    tempting = obvious(state, seat)[0]
    assert isinstance(solution, Pick) and isinstance(tempting, Pick)
    # Of the cards that the obvious pick would pass on, the one that the rival could use best.
    denied, card = max(
        (points_from(position, 1 - seat, (card,)), card)
        for card in solution.cards
        if card not in tempting.cards
    )
    own = points_from(position, seat, (card,))
    if denied and not any(fits(garden, card) for garden in position.gardens[seat]):
        words = Phrase(
            "{card} fits none of your gardens, but passed on it could score {points} for your rival.",
            card=card,
            points=denied,
        )
        return Explanation("sacrifice", words)
    if denied > own > 0 and colour_of(card) == "pink":
        words = Phrase(
            "Your rival has more cherry blossom, so {card} is worth {points} to them and only {own} to you.",
            card=card,
            points=denied,
            own=own,
        )
        return Explanation("blossom", words)
    if denied:
        words = Phrase(
            "The obvious pick would pass on {card}, which is worth {points} to your rival.",
            card=card,
            points=denied,
        )
        return Explanation("deny", words)
    for last in combinations(state.hands[1 - seat], 2):
        more = points_from(position, seat, solution.cards, last) - points_from(
            position, seat, tempting.cards, last
        )
        if more > 0:
            words = Phrase(
                "If {first} and {second} come to you, this pick ends up scoring {points} more.",
                first=last[0],
                second=last[1],
                points=more,
            )
            return Explanation("room", words)
    return None
