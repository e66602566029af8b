"""Why an input was refused, in words for the player."""

from common.core.phrase import Phrase


class Refusal(Exception):
    """An input that cannot be used. Its phrase names the cause."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.phrase = Phrase(template, **values)

    def __str__(self) -> str:
        return str(self.phrase)


class Malformed(Refusal):
    """Not a record, a deal or a move at all."""


class IllegalMove(Refusal):
    """A well-formed move that the rules forbid here."""
