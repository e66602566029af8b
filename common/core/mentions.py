"""How a phrase speaks of players when it is worded from a view, which knows seats and no names."""

from collections.abc import Callable
from dataclasses import dataclass

from common.core.phrase import Phrase
from common.core.players import PARTNERS

NAME_WIDTH = 12  # the most letters that a name takes in a reason
PARTNER_WIDTH = 8  # and each name of a team

Seats = tuple[int, ...]  # a player's, a team's, or none for the rival that a solo player faces


@dataclass(frozen=True)
class Who:
    """A value of a phrase that stands for a name."""

    seats: Seats

    def __str__(self) -> str:
        return PARTNERS.join(f"Player {seat + 1}" for seat in self.seats) or "the rival"


@dataclass(frozen=True)
class Whose:
    """A value of a phrase that stands for "Bom's", or for "your" if that is the reader."""

    seats: Seats

    def __str__(self) -> str:
        return f"{Who(self.seats)}'s"


def named(phrase: Phrase, name_of: Callable[[Seats], object], reader: int | None = None) -> Phrase:
    """The phrase with names in place of seats.

    >>> line = Phrase("{whose} line", whose=Whose((1,)))
    >>> [str(named(line, lambda seats: "Bom", reader)) for reader in (0, 1)]
    ["Bom's line", 'your line']
    """

    def filled(value: object) -> object:
        match value:
            case Phrase():
                return named(value, name_of, reader)
            case Who(seats):
                return name_of(seats) if seats else Phrase("the rival")
            case Whose(seats):
                return Phrase("your") if reader in seats else Phrase("{name}'s", name=filled(Who(seats)))
        return value

    return Phrase(phrase.template, **{key: filled(value) for key, value in phrase.values.items()})


def name_width(seats: Seats) -> int:
    return PARTNER_WIDTH if seats[1:] else NAME_WIDTH


def most_letters(phrase: Phrase, reader: int | None) -> int:
    """Its length in English, with the longest names."""
    return len(
        str(named(phrase, lambda seats: PARTNERS.join("x" * name_width(seats) for _ in seats), reader))
    )
