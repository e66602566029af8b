"""A game played with the real box, as someone writes it on the pad: counts, and what cannot be right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from common.core.fields import figures
from common.core.game import Json, Sheet
from common.core.phrase import Phrase
from ohanami.pieces import CARDS, COLOUR_NAMES, Colour
from ohanami.rules import HAND_SIZE
from ohanami.scoring import SCORED_IN_ROUND, Tally, count_colours, pad_sheet, tally_round

COUNT_DIGITS = 2
IN_THE_DECK = count_colours([CARDS])


class PadCell(NamedTuple):
    """A place on the pad: one seat's cards of one colour, after one round."""

    round: int
    seat: int
    colour: Colour

    @property
    def earlier(self) -> list["PadCell"]:
        """The same count in the rounds before, latest first."""
        rounds = range(self.round - 1, 0, -1)
        return [self._replace(round=number) for number in rounds if self.colour in SCORED_IN_ROUND[number]]


Problem = tuple[Phrase, tuple[PadCell, ...]]


@dataclass
class CopiedPad:
    seats: int
    counts: dict[PadCell, int] = field(default_factory=dict)

    @classmethod
    def read(cls, seats: int, entries: Json) -> "CopiedPad":
        """From what `written` gave. Raises Malformed."""
        return cls(seats, figures(entries, "counts", cls(seats).slots, COUNT_DIGITS))

    def written(self) -> Json:
        return {"counts": [self.counts.get(slot) for slot in self.slots]}

    @property
    def slots(self) -> list[PadCell]:
        """In the order they are called out: each round, each player names their colours."""
        return [
            PadCell(number, seat, colour)
            for number, colours in SCORED_IN_ROUND.items()
            for seat in range(self.seats)
            for colour in colours
        ]

    def least(self, slot: PadCell) -> int:
        """The last count entered before this one: a card never leaves a garden."""
        return next((self.counts[other] for other in slot.earlier if other in self.counts), 0)

    @property
    def pad(self) -> tuple[Tally, ...]:
        """All three rounds. A blank counts as no cards, so the totals run as the pad fills."""
        return tuple(
            tally
            for number, colours in SCORED_IN_ROUND.items()
            for tally in tally_round(
                number,
                (
                    {colour: self.counts.get(PadCell(number, seat, colour), 0) for colour in colours}
                    for seat in range(self.seats)
                ),
            )
        )

    def sheet(self) -> Sheet:
        return pad_sheet(self.pad, self.seats)

    def omissions(self) -> list[Phrase]:
        filled, total = len(self.counts), len(self.slots)
        text = Phrase(
            "You have filled in {filled} of the {total} counts. An empty one scores 0.",
            filled=filled,
            total=total,
        )
        return [text] if filled < total else []

    def problems(self, names: Sequence[str]) -> list[Problem]:
        """What no game could have put on the pad, with the counts to look at again."""
        found: list[Problem] = []
        for number, colours in SCORED_IN_ROUND.items():
            for seat, name in enumerate(names):
                slots = self._filled([PadCell(number, seat, colour) for colour in colours])
                found += self._too_many_placed(name, number, slots)
                found += self._fallen(name, slots)
            for colour in colours:
                found += self._more_than_the_deck(number, colour)
        return found

    def _filled(self, slots: Sequence[PadCell]) -> tuple[PadCell, ...]:
        return tuple(slot for slot in slots if slot in self.counts)

    def _too_many_placed(self, name: str, number: int, slots: tuple[PadCell, ...]) -> Iterator[Problem]:
        total, most = sum(self.counts[slot] for slot in slots), number * HAND_SIZE
        compared = tuple(slot for slot in slots if slot._replace(round=number - 1) in self.counts)
        gained = sum(max(self.counts[slot] - self.least(slot), 0) for slot in compared)
        if total > most:
            problem = Phrase(
                "{name}: {count} cards after round {round}, but only {most} can be placed by then.",
                name=name,
                count=total,
                round=number,
                most=most,
            )
            yield problem, slots
        elif gained > HAND_SIZE:
            problem = Phrase(
                "{name}: {count} new cards in round {round}, but a round brings only {most}.",
                name=name,
                count=gained,
                round=number,
                most=HAND_SIZE,
            )
            yield problem, compared

    def _fallen(self, name: str, slots: tuple[PadCell, ...]) -> Iterator[Problem]:
        for slot in slots:
            if self.counts[slot] < self.least(slot):
                problem = Phrase(
                    "{name}: {colour} fell from {before} to {after}, but cards never leave a garden.",
                    name=name,
                    colour=COLOUR_NAMES[slot.colour],
                    before=self.least(slot),
                    after=self.counts[slot],
                )
                yield problem, (slot, self._filled(slot.earlier)[0])

    def _more_than_the_deck(self, number: int, colour: Colour) -> Iterator[Problem]:
        slots = self._filled([PadCell(number, seat, colour) for seat in range(self.seats)])
        total = sum(self.counts[slot] for slot in slots)
        if total > IN_THE_DECK[colour]:
            problem = Phrase(
                "Round {round}: {count} cards of {colour} in all, but the deck has {most}.",
                round=number,
                count=total,
                colour=COLOUR_NAMES[colour],
                most=IN_THE_DECK[colour],
            )
            yield problem, slots
