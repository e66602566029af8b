"""How a move falls short of a better one, in true figures, and the habits that those faults make."""

from collections.abc import Iterator, Sequence

from common.core.coaching import Fault, Habit, Outlook
from common.core.mentions import Who, Whose
from common.core.phrase import Phrase
from ohanami.advice import Fit, Outcome, denials, heir_of, outcome, snuggest, worth
from ohanami.consequences import consequences as consequences
from ohanami.rules import ROUNDS, TURNS, Move, Pick, Place, Position, View, skipped
from ohanami.scoring import count_colours

HABITS = {
    "points": Habit(
        Phrase("Picking cards worth less"),
        Phrase("By the end, water from round 1 scores 9, a plant from round 1 or 2 scores 8, and a stone 7."),
    ),
    "blossom": Habit(
        Phrase("Passing up cherry blossom"),
        Phrase(
            "Each blossom scores more than the one before, so the first ones are worth more than they look."
        ),
    ),
    "passed": Habit(
        Phrase("Passing on what the next player wants"),
        Phrase("Their gardens lie open. See which of your cards would fit them closely."),
    ),
    "room": Habit(
        Phrase("Giving up room"),
        Phrase("A skipped number is lost to that garden, so stay close to its ends."),
    ),
    "start": Habit(
        Phrase("Starting gardens too soon"),
        Phrase("An empty garden takes any card. Keep it while others fit."),
    ),
    "discard": Habit(
        Phrase("Discarding cards that fit"),
        Phrase("Room is worth less as the end nears, and nothing after it."),
    ),
}
# Rough points, for weighing one fault against another. Room is priced for the game's start.
_A_NUMBER, _A_GARDEN, _A_BLOSSOM = 0.25, 4, 6
_UNSURE = 0.5  # the weight of a point that the next player may not take


def faults(
    view: View,
    played: Move,
    better: Sequence[Move],
    then: Sequence[Move] = (),
    better_then: Sequence[Move] = (),
) -> list[Fault]:
    """A placement is set against the best use of the same card, since the two cards may go in any order."""
    if isinstance(played, Pick):
        best, gardens = (
            next(move for move in better if isinstance(move, Pick)),
            view.position.gardens[played.seat],
        )
        ours, other = outcome(gardens, played.cards, then), outcome(gardens, best.cards, better_then)
        return list(_of_pick(view, played, best, ours, other))
    same_card = (move for move in better if isinstance(move, Place) and move.card == played.card)
    return list(_of_place(view, played, next(same_card, None)))


def turn_name(view: View) -> Phrase:
    return Phrase("Round {round}, turn {turn}", round=view.position.round, turn=view.position.turn)


def outlook(view: View, move: Move | None = None) -> Outlook:
    position = view.position
    turns_left = ROUNDS * TURNS - position.turns_done - position.placing
    return Outlook(f"standard {position.seats}", turns_left / (ROUNDS * TURNS), 0)


def _of_pick(view: View, played: Pick, best: Pick, ours: Outcome, other: Outcome) -> Iterator[Fault]:
    position, seat = view.position, played.seat
    points, more = worth(position, seat, ours.placed), worth(position, seat, other.placed)
    if points < more:
        words = Phrase(
            "It scores {played} by the end; the better choice scores {better}.", played=points, better=more
        )
        possible = worth(position, seat, outcome(position.gardens[seat], played.cards).placed)
        yield Fault("points" if possible < more else "discard", more - points, words)
    blossoms, most = (count_colours([each.placed])["pink"] for each in (ours, other))
    if blossoms < most:
        words = (
            Phrase("It places one cherry blossom; the better choice places two.")
            if blossoms
            else Phrase("It places no cherry blossom; the better choice places {better}.", better=most)
        )
        yield Fault("blossom", _A_BLOSSOM * outlook(view).share_left * (most - blossoms), words)
    passed = [(value, card) for value, card in denials(position, best) if card not in played.cards]
    if passed:
        value, card = max(passed)
        words = Phrase(
            "It passed on {card}, a close fit worth {points} to {name}.",
            card=card,
            points=value,
            name=Who((heir_of(position, seat),)),
        )
        yield Fault("passed", _UNSURE * value, words)
    yield from _room(view, seat, ours.fit, other.fit)


def _of_place(view: View, played: Place, best: Place | None) -> Iterator[Fault]:
    position, seat, card = view.position, played.seat, played.card
    gardens = position.gardens[seat]
    if best and played.row is None:
        points = worth(position, seat, [card])
        words = Phrase("It discarded {card}, which fitted and was worth {points}.", card=card, points=points)
        yield Fault("discard", points, words)
    elif best and best.row is None and (gap := _fit(position, played).skipped) > 1:
        words = Phrase("It skips {count} numbers, which is more than this card is worth.", count=gap)
        yield Fault("room", _A_NUMBER * outlook(view).share_left * gap, words)
    elif best:
        yield from _room(view, seat, _fit(position, played), _fit(position, best))
    for other in set(position.unplaced(seat)) - {card}:
        if snuggest(gardens, [other]) and not snuggest(position.after(played).gardens[seat], [other]):
            points = worth(position, seat, [other])
            yield Fault(
                "room", points, Phrase("It shut out {card}, worth {points}.", card=other, points=points)
            )


def _room(view: View, seat: int, ours: Fit, other: Fit) -> Iterator[Fault]:
    left = outlook(view).share_left
    if ours.skipped > other.skipped:
        words = Phrase("It skips one number; the better choice skips none.")
        if ours.skipped > 1:
            figures = {"played": ours.skipped, "better": other.skipped}
            words = Phrase("It skips {played} numbers; the better choice skips {better}.", **figures)
        yield Fault("room", _A_NUMBER * left * (ours.skipped - other.skipped), words)
    if ours.starts > other.starts:
        words = Phrase(
            "It uses {played} of {whose} empty gardens; the better choice uses {better}.",
            whose=Whose((seat,)),
            played=ours.starts,
            better=other.starts,
        )
        yield Fault("start", _A_GARDEN * left * (ours.starts - other.starts), words)


def _fit(position: Position, place: Place) -> Fit:
    if place.row is None:
        return Fit(0, 0)
    garden = position.gardens[place.seat][place.row]
    return Fit(skipped(garden, place.card), int(not garden))
