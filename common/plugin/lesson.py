"""What a game's lesson is made of.

A lesson follows a model game. The learner may leave it by any move that shows a step's idea, and a
later step rejoins it by skipping ahead.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from common.core.phrase import Phrase

LEARNER = 0  # the seat

# What to point out on the table. Each ring goes round the targets whose keys it lists.
Rings = tuple[tuple[Hashable, ...], ...]

NOT_NOW = Phrase("Follow the instruction at the top first.")


@dataclass(frozen=True)
class Read:
    """Nothing moves until the learner goes on."""


@dataclass(frozen=True)
class Watch:
    """The rival plays until it is the learner's turn, or until the game has been counted."""


@dataclass(frozen=True)
class Play:
    """Make `moves` moves that show the idea. Any other is refused with the nudge."""

    shows_idea: Callable[[Any, Any], bool] = lambda view, move: True
    nudge: Phrase = NOT_NOW
    moves: int = 1


@dataclass(frozen=True)
class Look:
    """Turn the table to a viewpoint, which clicking `target` does."""

    viewpoint: str
    target: Hashable


@dataclass(frozen=True)
class Step:
    topic: Phrase
    words: Phrase | Callable[[Any], Phrase]  # a function of the view, where they quote its figures
    task: Read | Watch | Play | Look = Read()
    skip_to: int | None = None  # begin after this many of the model game's moves
    viewpoint: str | None = None  # turn the table there first; the rings show only from there
    rings: Rings | Callable[[Any], Rings] = ()


@dataclass(frozen=True)
class Lesson:
    model: Path  # a record
    steps: tuple[Step, ...]
    summary: Phrase
