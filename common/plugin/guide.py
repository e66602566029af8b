"""What a game's rules pages are made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from common.core.phrase import Phrase
from common.ui.canvas import Canvas

Picture = Callable[[Canvas, FRect], None]  # draws within a square of about 372 units
Key = tuple[str, Phrase]  # keys with spaces between them, and what they do

PICTURE = 372


@dataclass(frozen=True)
class Page:
    title: Phrase
    picture: Picture
    paragraphs: tuple[Phrase, ...]
    rulings: tuple[Phrase, ...] = ()  # our answers where the rule book is silent


@dataclass(frozen=True)
class Introduction:
    """A card for the first time that a way to play is chosen."""

    id: str
    applies: Callable[[str, int], bool]  # mode, seats
    title: Phrase
    words: Phrase | Callable[[Sequence[str]], Phrase]  # a function of the names, in seat order
    picture: Picture


@dataclass(frozen=True)
class Guide:
    pages: tuple[Page, ...]
    gestures: Phrase  # how to move with a pointer
    credit: Phrase
    keys: tuple[Key, ...] = ()  # besides those of every table
    introductions: tuple[Introduction, ...] = ()
