"""A day's three marks: the leads with which a weak, a middling and the strongest bird end its deal."""

from collections.abc import Mapping
from typing import NamedTuple

from common.core.daily import Deal, Finish

PAR_LEVEL = "master"


class Mark(NamedTuple):
    level: str | None  # None for a stored par that Crane's stored game does not end with
    finish: Finish

    @property
    def is_par(self) -> bool:
        return self.level in (PAR_LEVEL, None)


Marks = tuple[Mark, ...]  # the lowest first


def levels(deal: Deal) -> tuple[str, ...]:
    """The birds that play this deal for its marks, the weakest first."""
    return (*deal.setup.lower_marks, PAR_LEVEL)


def marks_of(deal: Deal, finishes: Mapping[str, Finish], par: Finish | None) -> Marks:
    """Empty until every bird has played. Of two with the same lead, the weaker comes first."""
    if not par or not all(level in finishes for level in levels(deal)):
        return ()
    lower = [Mark(level, finishes[level]) for level in deal.setup.lower_marks]
    crane = Mark(PAR_LEVEL if finishes[PAR_LEVEL] == par else None, par)
    return tuple(sorted([*lower, crane], key=lambda mark: mark.finish.lead))


def reached(marks: Marks, own: Finish) -> int:
    """How many of the marks this lead is level with or above."""
    return sum(own.lead >= mark.finish.lead for mark in marks)
