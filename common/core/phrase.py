"""Text that is worded where it arises and translated where it is shown."""

from collections.abc import Sequence
from functools import reduce


class Phrase:
    """An English template with its values. A value may itself be a phrase.

    >>> str(Phrase("move {number}: {cause}", number=7, cause=Phrase("{cell} is the pond", cell="d4")))
    'move 7: d4 is the pond'
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    @classmethod
    def lines(cls, phrases: "Sequence[Phrase]") -> "Phrase":
        """Several phrases as one, each on a line of its own."""
        return reduce(lambda first, second: Phrase("{first}\n{second}", first=first, second=second), phrases)

    def __str__(self) -> str:
        return self.template.format(**self.values)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)
