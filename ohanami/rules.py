"""The rules of Ohanami: what lies open on the table, the whole state, and one seat's view."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import TypeVar

from common.core.errors import IllegalMove
from common.core.game import Sheet
from ohanami.pieces import Card
from ohanami.scoring import Tally, count_colours, pad_sheet, pad_totals, tally_round

T = TypeVar("T")

ROUNDS = 3
TURNS = 5
HAND_SIZE = 10
GARDENS = 3

Garden = tuple[Card, ...]  # lowest first
Hand = tuple[Card, ...]  # sorted


@dataclass(frozen=True, slots=True)
class Pick:
    seat: int
    cards: tuple[Card, Card]  # lower first


@dataclass(frozen=True, slots=True)
class Place:
    seat: int
    card: Card
    row: int | None  # which garden; None discards


Move = Pick | Place


@dataclass(frozen=True, slots=True)
class Turn:
    """Picks that were revealed, in the order they were settled, and what has been placed of them."""

    picks: tuple[Pick, ...]
    places: tuple[Place, ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*self.picks, *self.places)

    @property
    def complete(self) -> bool:
        return len(self.places) == 2 * len(self.picks)


def fits(garden: Garden, card: Card) -> bool:
    return not garden or card < garden[0] or card > garden[-1]


def skipped(garden: Garden, card: Card) -> int:
    """How many numbers a card that fits would jump over."""
    return max(garden[0] - card, card - garden[-1]) - 1 if garden else 0


def with_card(garden: Garden, card: Card) -> Garden:
    return tuple(sorted((*garden, card)))


def shuts_out(garden: Garden, card: Card, other: Card) -> bool:
    """Whether placing `card` would keep `other` out. So of two for one garden, the nearer must go first."""
    return fits(garden, other) and not fits(with_card(garden, card), other)


def direction(round_number: int) -> int:
    """Hands pass from a seat to `seat + direction`: to the left, except in round 2."""
    return -1 if round_number == 2 else 1


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True, slots=True)
class Position:
    """What everyone can see."""

    gardens: tuple[tuple[Garden, ...], ...]  # three a seat
    turns: tuple[Turn, ...] = ()
    pad: tuple[Tally, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.gardens)

    @property
    def placing(self) -> bool:
        return bool(self.turns) and not self.turns[-1].complete

    @property
    def turns_done(self) -> int:
        return len(self.turns) - self.placing

    @property
    def over(self) -> bool:
        return self.turns_done == ROUNDS * TURNS

    @property
    def round(self) -> int:
        """From 1 to 3."""
        return min(self.turns_done // TURNS + 1, ROUNDS)

    @property
    def turn(self) -> int:
        """From 1 to 5, within the round."""
        return TURNS if self.over else self.turns_done % TURNS + 1

    @property
    def placer(self) -> int:
        """Who places next, while cards are being placed: first whoever picked last, then clockwise."""
        turn = self.turns[-1]
        return (turn.picks[-1].seat + len(turn.places) // 2) % self.seats

    @property
    def scores(self) -> tuple[int, ...]:
        return pad_totals(self.pad, self.seats)

    def unplaced(self, seat: int) -> tuple[Card, ...]:
        """The seat's revealed cards that wait to be placed."""
        if not self.placing:
            return ()
        turn = self.turns[-1]
        placed = {place.card for place in turn.places}
        return tuple(
            card for pick in turn.picks if pick.seat == seat for card in pick.cards if card not in placed
        )

    def after(self, place: Place) -> "Position":
        """The position with a card placed, unchecked, and the round scored if that ends it."""
        gardens = self.gardens
        if place.row is not None:
            own = gardens[place.seat]
            gardens = _with(gardens, place.seat, _with(own, place.row, with_card(own[place.row], place.card)))
        turn = Turn(self.turns[-1].picks, (*self.turns[-1].places, place))
        pad = self.pad
        if turn.complete and self.turn == TURNS:
            pad += tally_round(self.round, map(count_colours, gardens))
        return Position(gardens, (*self.turns[:-1], turn), pad)

    def sheet(self) -> Sheet:
        return pad_sheet(self.pad, self.seats)


@dataclass(frozen=True, slots=True)
class View:
    position: Position
    seat: int | None
    # Each hand that this seat has held, as it is now; None for the others. Hands pass when the placing
    # is over, and picked cards leave them at the reveal.
    hands: tuple[Hand | None, ...]
    picked: tuple[int, ...]  # the seats whose secret picks are in

    @property
    def simultaneous(self) -> bool:
        return not self.position.placing and not self.position.over

    @property
    def to_move(self) -> tuple[int, ...]:
        if self.simultaneous:
            return tuple(seat for seat in range(self.position.seats) if seat not in self.picked)
        return (self.position.placer,) if self.position.placing else ()

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return tuple((seat,) for seat in range(self.position.seats))

    @property
    def secrets_seen(self) -> int:
        """Every reveal, and every hand that arrives."""
        return len(self.position.turns) + min(self.position.turns_done, ROUNDS * TURNS - 1)

    @property
    def hand(self) -> Hand:
        return () if self.seat is None else self.hands[self.seat] or ()

    @property
    def hand_size(self) -> int:
        """How many cards each seat holds."""
        return HAND_SIZE - 2 * (self.position.turn - self.simultaneous)

    def legal_moves(self) -> list[Move]:
        seat = self.seat
        if seat is None or seat not in self.to_move:
            return []
        if self.simultaneous:
            return [Pick(seat, cards) for cards in combinations(self.hand, 2)]
        gardens = self.position.gardens[seat]
        return [
            Place(seat, card, row)
            for card in self.position.unplaced(seat)
            for row in (*range(GARDENS), None)
            if row is None or fits(gardens[row], card)
        ]

    def sheet(self) -> Sheet:
        return self.position.sheet()

    def sheet_if_ended(self) -> Sheet:
        """A round that was not finished scores nothing."""
        return self.sheet()


@dataclass(frozen=True, slots=True)
class State:
    position: Position
    hands: tuple[Hand, ...]
    deck: tuple[Card, ...]  # not yet dealt, in order
    picks: tuple[Pick, ...] = ()  # secret until the last is in

    @classmethod
    def start(cls, seats: int, deck: tuple[Card, ...]) -> "State":
        return cls._dealt(Position((((),) * GARDENS,) * seats), deck)

    @classmethod
    def _dealt(cls, position: Position, deck: tuple[Card, ...]) -> "State":
        dealt = position.seats * HAND_SIZE
        hands = tuple(tuple(sorted(deck[first : first + HAND_SIZE])) for first in range(0, dealt, HAND_SIZE))
        return cls(position, hands, deck[dealt:])

    def play(self, move: Move) -> "State":
        if self.position.over:
            raise IllegalMove("the game is over")
        if move.seat not in range(self.position.seats):
            raise IllegalMove("there is no seat {seat}", seat=move.seat)
        return self._pick(move) if isinstance(move, Pick) else self._place(move)

    def view(self, seat: int | None, *, open_hands: bool = False) -> View:
        position = self.position
        passes, step = position.turn - 1, direction(position.round)
        held = set() if seat is None else {(seat + step * n) % position.seats for n in range(passes + 1)}
        hands = tuple(hand if open_hands or owner in held else None for owner, hand in enumerate(self.hands))
        return View(position, seat, hands, tuple(pick.seat for pick in self.picks))

    def _pick(self, pick: Pick) -> "State":
        if self.position.placing:
            raise IllegalMove("the picked cards must be placed first")
        if any(other.seat == pick.seat for other in self.picks):
            raise IllegalMove("seat {seat} has already chosen this turn", seat=pick.seat)
        if pick.cards[0] == pick.cards[1]:
            raise IllegalMove("a pick is two different cards")
        for card in pick.cards:
            if card not in self.hands[pick.seat]:
                raise IllegalMove("seat {seat} does not hold card {card}", seat=pick.seat, card=card)
        picks = (*self.picks, pick)
        if len(picks) < self.position.seats:
            return replace(self, picks=picks)
        taken = {card for each in picks for card in each.cards}
        hands = tuple(tuple(card for card in hand if card not in taken) for hand in self.hands)
        return State(replace(self.position, turns=(*self.position.turns, Turn(picks))), hands, self.deck)

    def _place(self, place: Place) -> "State":
        self._check_place(place)
        position = self.position.after(place)
        if position.placing or position.over:
            return State(position, self.hands, self.deck)
        if position.turn == 1:
            return self._dealt(position, self.deck)
        step = direction(position.round)
        passed = tuple(self.hands[(seat - step) % position.seats] for seat in range(position.seats))
        return State(position, passed, self.deck)

    def _check_place(self, place: Place) -> None:
        position = self.position
        if not position.placing:
            raise IllegalMove("everyone must pick before cards are placed")
        if place.seat != position.placer:
            raise IllegalMove(
                "it is the turn of seat {turn}, not seat {seat}", turn=position.placer, seat=place.seat
            )
        if place.card not in position.unplaced(place.seat):
            raise IllegalMove("seat {seat} has no card {card} to place", seat=place.seat, card=place.card)
        if place.row is None:
            return
        if place.row not in range(GARDENS):
            raise IllegalMove("there is no row {row}", row=place.row)
        garden = position.gardens[place.seat][place.row]
        if not fits(garden, place.card):
            raise IllegalMove(
                "{card} is neither below {low} nor above {high}",
                card=place.card,
                low=garden[0],
                high=garden[-1],
            )
