"""Ohanami before the ending, from one seat's view. The first theme that is true names a puzzle.

A puzzle is a pick, or the placing of a turn's second card, so the order of two placings never matters.
"""

from collections.abc import Iterator
from itertools import combinations

from common.core.phrase import Phrase
from common.plugin.puzzles import Explanation
from ohanami.advice import snuggest, worth
from ohanami.pieces import Card, colour_of
from ohanami.puzzles.search import SKIP_COST
from ohanami.rules import ROUNDS, TURNS, Garden, Move, Pick, Place, Position, View, direction, fits, skipped
from ohanami.scoring import PINK_CAP, count_colours

_CLOSE, _WIDE = 5, 15  # numbers skipped
_TOO_WIDE = 30  # even a beginner starts a garden sooner than skip more
_FEW_BLOSSOMS = 2
_WORTH_DENYING = 4  # points


def obvious(view: View) -> list[Move]:
    """The two cards worth most for their room, and every pick that scores most; or the closest fit."""
    position, seat = view.position, view.seat
    assert seat is not None
    if not view.simultaneous:
        places = [move for move in view.legal_moves() if isinstance(move, Place)]
        gardens = position.gardens[seat]
        room = {
            place: skipped(gardens[place.row], place.card) if gardens[place.row] else _TOO_WIDE
            for place in places
            if place.row is not None
        }
        return [place for place in room if room[place] == min(room.values())] or list(places)
    gaps = {card: _gap(position, seat, card) for card in view.hand}
    points, net = {}, {}
    for cards in combinations(view.hand, 2):
        placeable = [card for card in cards if gaps[card] is not None]
        points[cards] = worth(position, seat, placeable)
        net[cards] = points[cards] - SKIP_COST * sum(gaps[card] or 0 for card in cards)
    picks = [cards for values in (net, points) for cards in values if values[cards] == max(values.values())]
    return [Pick(seat, cards) for cards in dict.fromkeys(picks)]


def equivalents(view: View, move: Move) -> list[Move]:
    """Starting one empty garden is the same as starting another."""
    gardens = view.position.gardens[move.seat]
    if isinstance(move, Pick) or move.row is None or gardens[move.row]:
        return [move]
    return [Place(move.seat, move.card, row) for row, garden in enumerate(gardens) if not garden]


def explain(view: View, solution: Move) -> Explanation | None:
    tempting = obvious(view)[0]
    if isinstance(solution, Place):
        assert isinstance(tempting, Place)
        return _placing(view.position, solution, tempting)
    assert isinstance(tempting, Pick)
    themes = (_sacrifice, _keep_empty, _begin_blossom, _comes_back, _deny, _close_fit, _more_blossom)
    return next((found for theme in themes for found in theme(view, solution, tempting)), None)


def _placing(position: Position, best: Place, tempting: Place) -> Explanation | None:
    if tempting.row is None:
        return None
    gardens, card = position.gardens[best.seat], best.card
    if not gardens[tempting.row]:
        words = Phrase(
            "{card} would be a poor start for a garden. Kept empty, that garden can take any card later.",
            card=card,
        )
        return Explanation("keep-empty", words)
    count = skipped(gardens[tempting.row], card)
    if best.row is None:
        words = Phrase(
            "{card} would score {points}, but the {count} numbers that it skips are worth more.",
            card=card,
            points=worth(position, best.seat, [card]),
            count=count,
        )
        return Explanation("discard", words) if count > 1 else None
    if not gardens[best.row]:
        words = Phrase(
            "{card} fits a garden that you have, but would skip {count} numbers. "
            "In a new one, it leaves them all open.",
            card=card,
            count=count,
        )
        return Explanation("start-garden", words) if count > 1 else None
    words = Phrase(
        "{card} lies nearer to {near}, but that end is the one to keep open. It goes beside {far} instead.",
        card=card,
        near=_end_beside(gardens[tempting.row], card),
        far=_end_beside(gardens[best.row], card),
    )
    return Explanation("far-end", words)


def _sacrifice(view: View, best: Pick, tempting: Pick) -> Iterator[Explanation]:
    position, heir = view.position, _next_player(view.position, best.seat)
    for card in _only_in(best, tempting):
        if _gap(position, best.seat, card) is None and _gap(position, heir, card) is not None:
            words = Phrase(
                "{card} fits none of your gardens, but passed on it could score {points} for your rival.",
                card=card,
                points=worth(position, heir, [card]),
            )
            yield Explanation("sacrifice", words)


def _keep_empty(view: View, best: Pick, tempting: Pick) -> Iterator[Explanation]:
    gardens = view.position.gardens[best.seat]
    if all(gardens) or not any(gardens):
        return
    far = [card for card in tempting.cards if not _is_near(gardens, card, _WIDE)]
    bridged = len(far) == 1 and tempting.cards[1] - tempting.cards[0] - 1 <= _WIDE  # by the other card
    if far and not bridged and all(_is_near(gardens, card, _WIDE) for card in best.cards):
        words = Phrase(
            "{card} would take an empty garden or skip many numbers. "
            "These two fit the gardens that you have, so the empty one can wait.",
            card=far[0],
        )
        yield Explanation("keep-empty", words)


def _begin_blossom(view: View, best: Pick, tempting: Pick) -> Iterator[Explanation]:
    position, seat = view.position, best.seat
    blossoms = [card for card in best.cards if _is_blossom(card) and _gap(position, seat, card) is not None]
    few = count_colours(position.gardens[seat])["pink"] <= _FEW_BLOSSOMS
    if few and blossoms and not any(map(_is_blossom, tempting.cards)):
        words = Phrase(
            "{card} adds only {points} for now, but it makes every later cherry blossom worth one more, "
            "and {turns} turns are still to come.",
            card=blossoms[0],
            points=worth(position, seat, blossoms[:1]),
            turns=ROUNDS * TURNS - position.turns_done - 1,
        )
        yield Explanation("begin-blossom", words)


def _comes_back(view: View, best: Pick, tempting: Pick) -> Iterator[Explanation]:
    position = view.position
    if position.turn + position.seats > TURNS:
        return  # this hand will not come round again
    rivals = [seat for seat in range(position.seats) if seat != best.seat]
    for card in _only_in(tempting, best):
        own = _gap(position, best.seat, card)
        gaps = [_gap(position, rival, card) for rival in rivals]
        if own is not None and own <= _WIDE and all(gap is None or gap > _WIDE for gap in gaps):
            words = Phrase(
                "{card} suits you, but fits no rival's garden closely. "
                "Leave it, and it may well come back with this hand.",
                card=card,
            )
            yield Explanation("comes-back", words)


def _deny(view: View, best: Pick, tempting: Pick) -> Iterator[Explanation]:
    position, heir = view.position, _next_player(view.position, best.seat)
    if _skipped_by(position, tempting) - _skipped_by(position, best) >= _WIDE:
        return  # the room that is saved says more
    for card in _only_in(best, tempting):
        points = worth(position, heir, [card])
        wanted = points >= max(worth(position, best.seat, [card]), _WORTH_DENYING)
        if wanted and _is_near(position.gardens[heir], card, _CLOSE):
            words = Phrase(
                "The obvious pick would pass on {card}, which is worth {points} to your rival.",
                card=card,
                points=points,
            )
            yield Explanation("deny", words)


def _close_fit(view: View, best: Pick, tempting: Pick) -> Iterator[Explanation]:
    position = view.position
    more, fewer = _skipped_by(position, tempting), _skipped_by(position, best)
    if more - fewer >= _WIDE and all(position.gardens[best.seat]):
        words = Phrase(
            "{first} and {second} score more, but skip {count} more numbers, which later cards will need.",
            first=tempting.cards[0],
            second=tempting.cards[1],
            count=more - fewer,
        )
        yield Explanation("close-fit", words)


def _more_blossom(view: View, best: Pick, tempting: Pick) -> Iterator[Explanation]:
    position, seat = view.position, best.seat
    held = count_colours(position.gardens[seat])["pink"]
    more = sum(map(_is_blossom, best.cards)) > sum(map(_is_blossom, tempting.cards))
    for card in filter(_is_blossom, _only_in(best, tempting)):
        if more and _FEW_BLOSSOMS < held < PINK_CAP - 2 and _gap(position, seat, card) is not None:
            words = Phrase(
                "You have {count} cherry blossoms. {card} adds {points}, and one more to each that follows.",
                count=held,
                card=card,
                points=worth(position, seat, [card]),
            )
            yield Explanation("blossom", words)


def _only_in(pick: Pick, other: Pick) -> list[Card]:
    return [card for card in pick.cards if card not in other.cards]


def _is_near(gardens: tuple[Garden, ...], card: Card, most: int) -> bool:
    """Whether a card fits a garden that has been started, and skips no more than so many numbers."""
    return any(garden and fits(garden, card) and skipped(garden, card) <= most for garden in gardens)


def _end_beside(garden: Garden, card: Card) -> Card:
    return garden[0] if card < garden[0] else garden[-1]


def _is_blossom(card: Card) -> bool:
    return colour_of(card) == "pink"


def _next_player(position: Position, seat: int) -> int:
    return (seat + direction(position.round)) % position.seats


def _gap(position: Position, seat: int, card: Card) -> int | None:
    """The fewest numbers that a card would skip in a seat's gardens; None if it fits none."""
    return min(
        (skipped(garden, card) for garden in position.gardens[seat] if fits(garden, card)), default=None
    )


def _skipped_by(position: Position, pick: Pick) -> int:
    """The fewest numbers that a pick skips, if each of its cards that fits is placed."""
    placeable = [card for card in pick.cards if _gap(position, pick.seat, card) is not None]
    fit = snuggest(position.gardens[pick.seat], placeable)
    assert fit  # two cards that each fit can both be placed: the nearer goes first
    return fit.skipped
