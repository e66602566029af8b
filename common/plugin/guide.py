"""What a game's rules pages are made of."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from common.core.phrase import Phrase
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box, fit

Picture = Callable[[Canvas, FRect], None]  # draws within a square of about 372 units
Key = tuple[str, Phrase]  # keys with spaces between them, and what they do

PICTURE = 372
COVER_SHAPE = 0.6  # height over width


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
    words: Phrase
    picture: Picture


@dataclass(frozen=True)
class Guide:
    pages: tuple[Page, ...]
    gestures: Phrase  # how to move with a pointer
    credit: Phrase
    keys: tuple[Key, ...] = ()  # besides those of every table
    introductions: tuple[Introduction, ...] = ()


def caption(
    canvas: Canvas, words: str, centre: tuple[float, float], width: float, *, bold: bool = False
) -> None:
    """A line under part of a picture."""
    rect = box(centre, width, 22)
    canvas.text(words, rect, theme.SMALL + 1, theme.INK if bold else theme.SOFT, bold=bold, align="centre")


def draw_cover(canvas: Canvas, rect: FRect, name: str) -> None:
    """A game's cover in a frame, as large as the room allows."""
    picture = fit(rect, COVER_SHAPE)
    canvas.image(name, picture)
    canvas.panel(picture.inflate(4, 4), None, theme.INK, radius=5, line=2.5)


def cover(name: str) -> Picture:
    return lambda canvas, rect: draw_cover(canvas, rect, name)
