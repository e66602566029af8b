"""Text that is worded where it arises and translated where it is shown."""


class Phrase:
    """An English template with its values. A value may itself be a phrase.

    >>> str(Phrase("move {number}: {cause}", number=7, cause=Phrase("{cell} is the pond", cell="d4")))
    'move 7: d4 is the pond'
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)
