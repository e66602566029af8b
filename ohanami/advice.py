"""What matters about a move, in one line of true figures, and how much of a review it deserves."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from common.core.mentions import Who, Whose
from common.core.phrase import Phrase
from ohanami.pieces import Card, colour_of
from ohanami.rules import (
    ROUNDS,
    TURNS,
    Garden,
    Move,
    Pick,
    Place,
    Position,
    View,
    direction,
    fits,
    skipped,
    with_card,
)
from ohanami.scoring import PINK_CAP, SCORED_IN_ROUND, colour_points, count_colours

Gardens = tuple[Garden, ...]

_SNUG = 10  # a card that skips no more numbers than this is one that a rival would gladly place
_WORTH_DENYING = 4  # points
_TURNS_A_BLOSSOM = 2  # about how often a player places one
_REVIEW_EFFORT = 240  # for a pick among ten cards, shared between the seats


class Fit(NamedTuple):
    """A way to place some cards."""

    skipped: int
    starts: int  # empty gardens used

    @property
    def room(self) -> int:
        """Starting a garden counts as the loosest of snug fits."""
        return self.skipped + _SNUG * self.starts

    @property
    def snug(self) -> bool:
        return not self.starts and self.skipped <= _SNUG


class Outcome(NamedTuple):
    """What a pick comes to in its player's gardens."""

    placed: tuple[Card, ...]
    fit: Fit


def reason(view: View, move: Move, then: Sequence[Move] = ()) -> Phrase:
    """What any legal move scores, what room it costs, and what it does to the cards around it."""
    position = view.position
    if isinstance(move, Pick):
        return _picked(position, move, then)
    if move.row is None:
        return _discarded(position, move.seat, move.card)
    gardens = position.gardens[move.seat]
    garden, after = gardens[move.row], with_placed(gardens, move.row, move.card)
    words = _scores(
        position, move.seat, move.card, _cost(gardens, Fit(skipped(garden, move.card), not garden))
    )
    promise = _with_promise(words, position, move.seat, [move.card])
    for other in set(position.unplaced(move.seat)) - {move.card}:
        if not snuggest(after, [other]) and snuggest(gardens, [other]):
            return Phrase("{move}, but shuts out {card}", move=words, card=other)
        placed, later = outcome(after, [other], then)
        if placed and later.snug and not promise:
            return Phrase("{move}; {card} then fits closely too", move=words, card=other)
    return promise or words


def review_effort(view: View) -> int:
    """Picks decide most, and the more cards are in hand, the more there is to try."""
    share = view.hand_size / 10 if view.simultaneous else 0.15
    return round(_REVIEW_EFFORT * share / view.position.seats)


def outcome(gardens: Gardens, cards: Sequence[Card], then: Sequence[Move] = ()) -> Outcome:
    """The placings that are known, and for any other card its closest fit."""
    placed, skips, starts = [], 0, 0
    known = [move for move in then if isinstance(move, Place)]
    for place in known:
        if place.row is not None:
            placed.append(place.card)
            skips, starts = skips + skipped(gardens[place.row], place.card), starts + (not gardens[place.row])
            gardens = with_placed(gardens, place.row, place.card)
    rest = [card for card in cards if all(card != each.card for each in known) and snuggest(gardens, [card])]
    fit = snuggest(gardens, rest)
    assert fit  # two cards that each fit can both be placed: the nearer goes first
    return Outcome(tuple(sorted(placed + rest)), Fit(skips + fit.skipped, starts + fit.starts))


def _picked(position: Position, pick: Pick, then: Sequence[Move]) -> Phrase:
    seat = pick.seat
    placed, fit = outcome(position.gardens[seat], pick.cards, then)
    words = _pick_scores(position, pick, placed, fit, known=bool(then))
    if promise := _with_promise(words, position, seat, placed):
        return promise
    if denied := max(denials(position, pick), default=None):
        points, card = denied
        heir = Who((heir_of(position, seat),))
        return Phrase(
            "{move}; {card} was worth {points} to {name}", move=words, card=card, points=points, name=heir
        )
    return words


def _pick_scores(position: Position, pick: Pick, placed: Sequence[Card], fit: Fit, *, known: bool) -> Phrase:
    gardens, points = position.gardens[pick.seat], worth(position, pick.seat, placed)
    first, second = pick.cards
    if placed[1:]:
        cost = _cost(gardens, fit)
        if known and fit.starts and fit.skipped > 1:
            cost = Phrase("starting a garden and skipping {count} numbers", count=fit.skipped)
        return Phrase(
            "{first} and {second} score {points} by the end, {cost}",
            first=first,
            second=second,
            points=points,
            cost=cost,
        )
    if placed:
        figures = {"card": placed[0], "points": points, "other": first + second - placed[0]}
        if snuggest(gardens, [figures["other"]]):
            return Phrase("{card} scores {points} by the end; {other} is discarded", **figures)
        return Phrase("{card} scores {points} by the end; {other} fits nowhere", **figures)
    if any(snuggest(gardens, [card]) for card in pick.cards):
        return Phrase("{first} and {second} are both discarded", first=first, second=second)
    whose = Whose((pick.seat,))
    return Phrase(
        "neither {first} nor {second} fits {whose} gardens", first=first, second=second, whose=whose
    )


def _with_promise(words: Phrase, position: Position, seat: int, cards: Sequence[Card]) -> Phrase | None:
    """An early blossom scores little by itself, so say what it adds to a set of a likely size."""
    gardens = position.gardens[seat]
    new, held = count_colours([cards])["pink"], count_colours(gardens)["pink"]
    likely = min(held + new + (ROUNDS * TURNS - 1 - position.turns_done) // _TURNS_A_BLOSSOM, PINK_CAP)
    if not new or likely < held + new + 2:
        return None
    points = sum(worth(position, seat, [card]) for card in cards if colour_of(card) != "pink")
    points += colour_points("pink", likely) - colour_points("pink", likely - new)
    return Phrase(
        "{move}; worth {points} in a set of {count} blossoms", move=words, points=points, count=likely
    )


def heir_of(position: Position, seat: int) -> int:
    """Who gets this seat's hand next."""
    return (seat + direction(position.round)) % position.seats


def denials(position: Position, pick: Pick) -> Iterator[tuple[int, Card]]:
    """The picked cards that would have suited whoever gets this hand next. Their gardens lie open."""
    if position.turn == TURNS:
        return
    heir = heir_of(position, pick.seat)
    for card in pick.cards:
        fit = snuggest(position.gardens[heir], [card])
        if fit and fit.snug and (points := worth(position, heir, [card])) >= _WORTH_DENYING:
            yield points, card


def _discarded(position: Position, seat: int, card: Card) -> Phrase:
    fit = snuggest(position.gardens[seat], [card])
    if not fit:
        return Phrase("{card} fits none of {whose} gardens", card=card, whose=Whose((seat,)))
    points = worth(position, seat, [card])
    if fit.starts:
        return Phrase("gives up {points} to keep a garden empty for a better start", points=points)
    if fit.skipped > 1:
        return Phrase(
            "gives up {points} to save the {count} numbers it would skip", points=points, count=fit.skipped
        )
    return Phrase("gives up {points}, though it fits closely", points=points)


def _scores(position: Position, seat: int, card: Card, cost: Phrase) -> Phrase:
    points = worth(position, seat, [card])
    if colour_of(card) == "pink":
        count = count_colours(position.gardens[seat])["pink"] + 1
        return Phrase(
            "cherry blossom number {count} (+{points}), {cost}", count=count, points=points, cost=cost
        )
    each = colour_points(colour_of(card), 1)
    if points > each:
        return Phrase(
            "scores {each} in each of {rounds} rounds (+{points}), {cost}",
            each=each,
            rounds=points // each,
            points=points,
            cost=cost,
        )
    return Phrase("scores {points} in the last round, {cost}", points=points, cost=cost)


def _cost(gardens: Gardens, fit: Fit) -> Phrase:
    if fit.starts == gardens.count(()) == 1:
        return Phrase("using the last empty garden")
    if fit.starts:
        return Phrase("starting a garden") if fit.starts == 1 else Phrase("starting two gardens")
    if fit.skipped > 1:
        return Phrase("skipping {count} numbers", count=fit.skipped)
    return Phrase("skipping one number") if fit.skipped else Phrase("skipping no number")


def worth(position: Position, seat: int, cards: Sequence[Card]) -> int:
    """What placing these cards adds to the seat's final score, with no others to come."""
    gardens = position.gardens[seat]
    before, after = count_colours(gardens), count_colours([*gardens, cards])
    return sum(
        colour_points(colour, after[colour]) - colour_points(colour, before[colour])
        for round_number in range(position.round, ROUNDS + 1)
        for colour in SCORED_IN_ROUND[round_number]
    )


def snuggest(gardens: Gardens, cards: Sequence[Card]) -> Fit | None:
    """The way to place all the cards that takes least room, if there is any."""
    ways = (fit for order in permutations(cards) for fit in _fits(gardens, order))
    return min(ways, key=lambda fit: (fit.room, fit.starts), default=None)


def _fits(gardens: Gardens, cards: Sequence[Card]) -> Iterator[Fit]:
    if not cards:
        yield Fit(0, 0)
        return
    card, *rest = cards
    for row, garden in enumerate(gardens):
        if fits(garden, card):
            for later in _fits(with_placed(gardens, row, card), rest):
                yield Fit(later.skipped + skipped(garden, card), later.starts + (not garden))


def with_placed(gardens: Gardens, row: int, card: Card) -> Gardens:
    return (*gardens[:row], with_card(gardens[row], card), *gardens[row + 1 :])
