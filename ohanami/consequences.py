"""What came of a turn: who scored a card passed on, what was lost for room, and what a blossom was worth."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from common.core.coaching import Consequence
from common.core.mentions import Who, Whose
from common.core.phrase import Phrase
from ohanami.advice import Gardens, outcome, snuggest, with_placed, worth
from ohanami.pieces import Card, colour_of
from ohanami.rules import ROUNDS, Move, Place, Position, View, fits, skipped
from ohanami.scoring import colour_points, count_colours

Told = Consequence[View, Move]

_LONG_JUMP = 20  # numbers skipped


class _Gap(NamedTuple):
    """The numbers that a placing skipped."""

    place: Place
    numbers: range


def consequences(
    course: Sequence[View], played: Sequence[Move], better: Sequence[Move], habits: Sequence[str]
) -> list[Told]:
    """One for each fault, and then whatever else turned out to be costly."""
    sequel, found = _Sequel(course, played, better), list[Told]()
    kinds = {
        "points": sequel.passed_card,
        "passed": sequel.passed_card,
        "blossom": sequel.blossom,
        "room": sequel.skipped_numbers,
        "start": sequel.started_garden,
    }
    of_faults = [kinds[habit]() for habit in habits if habit in kinds]
    others = [told for told in (sequel.skipped_numbers(), sequel.gift()) if told and told.costly]
    for told in (*of_faults, *others):
        if told and told not in found:
            found.append(told)
    return found


class _Sequel:
    def __init__(self, course: Sequence[View], played: Sequence[Move], better: Sequence[Move]) -> None:
        self._course, self._seat = course, played[0].seat
        self._start, self._end = course[0].position, course[-1].position
        self._whose = Whose((self._seat,))
        self._ours, self._others = (
            [move for move in turn if isinstance(move, Place)] for turn in (played, better)
        )
        gardens = self._start.gardens[self._seat]
        self._placed, self._better_placed = (outcome(gardens, (), turn).placed for turn in (played, better))
        self._places = {place.card: place for turn in self._end.turns for place in turn.places}

    def passed_card(self) -> Told | None:
        """Of the better turn's cards that were left in the hand, the one that did a rival most good."""
        return self._followed(place) if (place := self._passed()) else None

    def gift(self) -> Told | None:
        """The card passed on, if it scored a rival more than any card that was picked instead would have."""
        if not (place := self._passed()):
            return None
        instead = {each.card for each in self._ours} - {each.card for each in self._others}
        blossoms = self._blossoms(place.seat) - (colour_of(place.card) == "pink")
        most = max(self._final_worth([card], max(blossoms, 0)) for card in instead)
        return self._followed(place) if self._scored(place) > most else None

    def _passed(self) -> Place | None:
        picked = {place.card for place in self._ours}
        passed = [self._places[place.card] for place in self._others if place.card not in picked]
        return max(passed, key=lambda each: (each.seat != self._seat) * self._scored(each), default=None)

    def _followed(self, place: Place) -> Told:
        card, name, points = place.card, Who((place.seat,)), self._scored(place)
        before, after = self._around(place)
        figures = {"card": card, "name": name, "turn": before.position.turn}
        taken = Phrase("{card} was passed on, and {name} picked it in turn {turn}.", **figures)
        if place.row is None:
            heading = Phrase("{card} scored for nobody", card=card)
            return Told(heading, (taken, Phrase("It was then discarded.")), before, (place,), costly=False)
        if colour_of(card) == "pink":
            scored = Phrase(
                "It was worth {points} in the end, when {whose} cherry blossoms made a set of {count}.",
                points=points,
                whose=Whose((place.seat,)),
                count=self._blossoms(place.seat),
            )
        else:
            scored = Phrase(
                "In {whose} garden it scored {points} by the end.", whose=Whose((place.seat,)), points=points
            )
        if place.seat == self._seat:
            return Told(Phrase("{card} came back", card=card), (taken, scored), after, (place,), costly=False)
        heading = Phrase("{card} went to {name}", name=name, card=card)
        return Told(heading, (taken, scored), after, (place,), costly=points > 0)

    def blossom(self) -> Told | None:
        """Both turns at what they were worth in the end, with the rest of the set as it really came."""
        ours, others = (_blossoms_in(cards) for cards in (self._placed, self._better_placed))
        forgone = [self._places[card] for card in others if card not in ours]
        if any(place.seat == self._seat and place.row is not None for place in forgone):
            return self.passed_card()  # it came back, so the set did not go without it
        count = self._blossoms(self._seat)
        larger = count + len(others) - len(ours)
        points, more = (
            self._final_worth(cards, count - len(ours)) for cards in (self._placed, self._better_placed)
        )
        lines = (
            Phrase(
                "{whose} cherry blossoms ended as a set of {count}, which scored {points}.",
                whose=self._whose,
                count=count,
                points=colour_points("pink", count),
            ),
            Phrase(
                "With the better turn's, a set of {count} would have scored {points}.",
                count=larger,
                points=colour_points("pink", larger),
            ),
            Phrase(
                "So in the end this turn's cards were worth {played}, and the better turn's {better}.",
                played=points,
                better=more,
            ),
        )
        return Told(Phrase("The blossom forgone"), lines, self._course[-1], tuple(forgone), more > points)

    def skipped_numbers(self) -> Told | None:
        gardens = self._start.gardens[self._seat]
        spared = {gap: cards for gap in _gaps(gardens, self._ours) if (cards := self._spared(gap))}
        if not spared:
            return None
        for view, card in self._without_a_place():
            for gap, cards in spared.items():
                if card in cards:
                    lines = (
                        _shut_out(gap),
                        self._lost(view, card),
                        Phrase("The better turn leaves room for it."),
                    )
                    ringed = (gap.place, Place(self._seat, card, None))
                    return Told(Phrase("No room for {card}", card=card), lines, view, ringed, costly=True)
        gap = max(spared, key=lambda each: len(each.numbers))
        unmissed = Phrase("No later card was lost that the better turn would have saved.")
        view = self._around(gap.place)[1]
        return Told(
            Phrase("The numbers shut out"), (_shut_out(gap), unmissed), view, (gap.place,), costly=False
        )

    def started_garden(self) -> Told:
        """Only trouble in this round or the next is put down to it, since no garden stays empty long."""
        gardens, last_round = self._start.gardens[self._seat], min(self._start.round + 1, ROUNDS)
        firsts = {
            each.row: each for each in reversed(self._ours) if each.row is not None and not gardens[each.row]
        }
        row, place = max(firsts.items(), key=lambda item: self._ours.index(item[1]))
        started = Phrase(
            "{card} started garden {number}. The better turn leaves more gardens empty, to take any card.",
            card=place.card,
            number=row + 1,
        )
        troubles = [(view, card, self._lost(view, card)) for view, card in self._without_a_place()]
        troubles = [each for each in (*troubles, *self._long_jumps()) if each[0].position.round <= last_round]
        heading = Phrase("A garden started too soon")
        if not troubles:
            line = Phrase(
                "Up to the end of round {round}, no card was left without a place for that.", round=last_round
            )
            return Told(heading, (started, line), self._around(place)[1], (place,), costly=False)
        view, card, line = min(troubles, key=lambda each: self._course.index(each[0]))
        return Told(heading, (started, line), view, (place, Place(self._seat, card, None)), costly=True)

    def _long_jumps(self) -> Iterator[tuple[View, Card, Phrase]]:
        """Later placings that had no close fit and no empty garden, each with the view just before it."""
        for before, after in pairwise(self._course):
            position = before.position
            for place in _latest(after.position) if position.placing else ():
                gardens = position.gardens[place.seat]
                if place.seat != self._seat or place in self._ours or place.row is None or () in gardens:
                    continue
                if min(skipped(each, place.card) for each in gardens if fits(each, place.card)) >= _LONG_JUMP:
                    line = Phrase(
                        "In round {round}, turn {turn}, no garden was empty, "
                        "and {card} skipped {count} numbers.",
                        round=position.round,
                        turn=position.turn,
                        card=place.card,
                        count=skipped(gardens[place.row], place.card),
                    )
                    yield before, place.card, line

    def _without_a_place(self) -> Iterator[tuple[View, Card]]:
        """Cards that the seat held after the turn began and that fitted nowhere, the soonest first.

        In one hand, a card that it had to pick comes first, and then the one worth most.
        """
        for view in self._course[1:]:
            position = view.position
            if self._seat in view.to_move:
                held = view.hand if view.simultaneous else position.unplaced(self._seat)
                lost = [card for card in held if not snuggest(position.gardens[self._seat], [card])]
                lost = [card for card in lost if view.simultaneous or self._fitted_at_first(card)]
                lost.sort(
                    key=lambda card: (not self._discarded(view, card), -worth(position, self._seat, [card]))
                )
                yield from ((view, card) for card in lost)

    def _lost(self, view: View, card: Card) -> Phrase:
        position = view.position
        figures = {
            "round": position.round,
            "turn": position.turn,
            "card": card,
            "whose": self._whose,
            "points": worth(position, self._seat, [card]),
        }
        if self._discarded(view, card):
            return Phrase(
                "In round {round}, turn {turn}, {card} fitted none of {whose} gardens and was discarded. "
                "It was worth {points}.",
                **figures,
            )
        return Phrase(
            "In round {round}, turn {turn}, {card} was in {whose} hand and fitted no garden. "
            "It was worth {points}.",
            **figures,
        )

    def _discarded(self, view: View, card: Card) -> bool:
        """Whether the seat discarded the card in the turn of this view."""
        return Place(self._seat, card, None) in self._end.turns[view.position.turns_done].places

    def _fitted_at_first(self, card: Card) -> bool:
        return bool(snuggest(self._start.gardens[self._seat], [card]))

    def _spared(self, gap: _Gap) -> list[Card]:
        """The skipped numbers that the better turn places, or leaves open where this one shuts them out."""
        assert gap.place.row is not None
        ours, others = (_after(self._start.gardens[self._seat], each) for each in (self._ours, self._others))
        return [
            card
            for card in gap.numbers
            if card in self._better_placed
            or fits(others[gap.place.row], card)
            or (snuggest(others, [card]) and not snuggest(ours, [card]))
        ]

    def _around(self, place: Place) -> tuple[View, View]:
        """The views just before and just after a placing."""
        index = next(i for i, view in enumerate(self._course) if _latest(view.position) == (place,))
        return self._course[index - 1], self._course[index]

    def _blossoms(self, seat: int) -> int:
        return count_colours(self._end.gardens[seat])["pink"]

    def _scored(self, place: Place) -> int:
        """What its player would have had less without it. A hand stays within its round."""
        if place.row is None:
            return 0
        return self._final_worth([place.card], self._blossoms(place.seat) - 1)

    def _final_worth(self, cards: Sequence[Card], other_blossoms: int) -> int:
        blossoms = _blossoms_in(cards)
        plain = worth(self._start, self._seat, [card for card in cards if card not in blossoms])
        return (
            plain
            + colour_points("pink", other_blossoms + len(blossoms))
            - colour_points("pink", other_blossoms)
        )


def _blossoms_in(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if colour_of(card) == "pink"]


def _latest(position: Position) -> tuple[Place, ...]:
    return position.turns[-1].places[-1:] if position.turns else ()


def _after(gardens: Gardens, places: Sequence[Place]) -> Gardens:
    for place in places:
        gardens = gardens if place.row is None else with_placed(gardens, place.row, place.card)
    return gardens


def _gaps(gardens: Gardens, places: Sequence[Place]) -> Iterator[_Gap]:
    for index, place in enumerate(places):
        if place.row is not None and (garden := _after(gardens, places[:index])[place.row]):
            yield _Gap(place, range(garden[-1] + 1, place.card) or range(place.card + 1, garden[0]))


def _shut_out(gap: _Gap) -> Phrase:
    assert gap.place.row is not None
    figures = {"card": gap.place.card, "number": gap.place.row + 1, "low": gap.numbers[0]}
    if len(gap.numbers) == 1:
        return Phrase("Placing {card} shut {low} out of garden {number}.", **figures)
    return Phrase(
        "Placing {card} shut {low} to {high} out of garden {number}.", high=gap.numbers[-1], **figures
    )
