"""The bots' levels, and how long one may think."""

from dataclasses import dataclass

from common.core.phrase import Phrase

# The weakest first. Every level plays every game; a game's ladder has those that are well spaced in it.
LEVELS = {
    "wren": Phrase("Easiest"),
    "dove": Phrase("Beginner"),
    "oriole": Phrase("Very easy"),
    "easy": Phrase("Easy"),
    "redstart": Phrase("Fairly easy"),
    "normal": Phrase("Normal"),
    "jay": Phrase("Fairly hard"),
    "hard": Phrase("Hard"),
    "kingfisher": Phrase("Very hard"),
    "owl": Phrase("Expert"),
    "master": Phrase("Master"),
}


@dataclass(frozen=True)
class Budget:
    """Either seconds on the clock, or an effort (about a millisecond each) that gives repeatable moves."""

    seconds: float | None = None
    effort: int | None = None

    def __post_init__(self) -> None:
        if (self.seconds is None) == (self.effort is None):
            raise ValueError("a budget has either seconds or an effort")


# More time buys Master nothing that a match can show: see docs/bots.md.
DEFAULT_BUDGET = Budget(seconds=0.1)
