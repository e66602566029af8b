"""The bots' levels, and how long one may think."""

from dataclasses import dataclass

# As commands and records spell them, the weakest first. A player reads only the bird, from `BOT_NAMES`.
# Every level plays every game; a game's ladder has those that are well spaced in it.
LEVELS = (
    "wren", "dove", "oriole", "easy", "redstart", "normal", "jay", "hard", "kingfisher", "owl", "master",
)  # fmt: skip


@dataclass(frozen=True)
class Budget:
    """Either seconds on the clock, or an effort (about a millisecond each) that gives repeatable moves."""

    seconds: float | None = None
    effort: int | None = None

    def __post_init__(self) -> None:
        if (self.seconds is None) == (self.effort is None):
            raise ValueError("a budget has either seconds or an effort")


# More time buys Crane nothing that a match can show: see docs/bots.md.
DEFAULT_BUDGET = Budget(seconds=0.1)
