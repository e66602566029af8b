"""A game as a PNG or an animated GIF. Needs no display.

The functions that return a file take plain values and depend on nothing else, so the window can hand them
to the worker process. They switch the language while they draw, so they are not for a second thread.
"""

import io
from dataclasses import dataclass
from functools import lru_cache

import pygame
from PIL import GifImagePlugin, Image, ImageChops

from common import catalog, i18n
from common.core import record
from common.core.game import Json
from common.core.match import Match
from common.core.record import Player
from common.core.scorepad import ScorePad
from common.features.share.postcard import draw_postcard, side_at
from common.features.share.still import draw_still
from common.plugin.manifest import manifest
from common.table.controller import AnyController
from common.ui.canvas import Canvas
from common.ui.controls import Pointing
from common.ui.drawing import Drawing, drawing

SIZES = {".png": (1600, 1000), ".gif": (1024, 640)}

_FILM_MILLISECONDS = 30_000  # a long game goes faster, so that watching any takes about this long
_STEP_MILLISECONDS = (250, 900)
_LAST_MILLISECONDS = 4000
_CLEAR = 255  # the palette entry for a pixel that stays as it was
_GIF_END = b";"


@dataclass(frozen=True)
class Shot:
    record: bytes
    size: tuple[int, int]
    language: str
    viewpoint: str | None = None


@dataclass(frozen=True)
class PadShot:
    """A score pad, with its game's id."""

    game: str
    mode: str
    players: tuple[Player, ...]
    entries: Json
    language: str


def viewpoints(match: Match) -> tuple[str, ...]:
    controller: AnyController = manifest(match.game).load_controller()
    return controller.viewpoints


def png(shot: Shot, step: int) -> bytes:
    return _as_png(_frame(shot, step))


def postcard(shot: Shot, side: int | None = None) -> bytes:
    """A PNG of that side's view; by default, of the shot's viewpoint or else of the likeliest sharer's."""
    match, canvas = _set_up(shot)
    if side is None:
        side = side_at(match, shot.viewpoint)
    return _as_png(_drawn(shot, canvas, drawing(draw_postcard, match, side, shot.viewpoint)))


def pad_postcard(shot: PadShot, side: int) -> bytes:
    """A PNG of that side's view of a game that was played with the real box."""
    pad = ScorePad(catalog.load_game(shot.game), shot.mode, shot.players, shot.entries)
    canvas = Canvas(pygame.Surface(SIZES[".png"], depth=32))
    return _as_png(_drawn(shot, canvas, drawing(draw_postcard, pad, side)))


def gif_part(shot: Shot, step: int) -> bytes:
    """The parts for every step from 0 to the last, joined, are a GIF that loops.

    Each holds only the pixels that changed, in a palette of its own: that keeps the colours true, the
    file small, and no more than two frames in memory.
    """
    last = _set_up_once(shot)[0].cursor
    if step:
        before = _frame(shot, step - 1)
        image, corner = _changes(before, _frame(shot, step))
        header = []
    else:
        image, corner = _quantised(_frame(shot, 0)), (0, 0)
        header = GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0]
    quickest, slowest = _STEP_MILLISECONDS
    pace = min(max(_FILM_MILLISECONDS // max(last, 1), quickest), slowest)
    body = GifImagePlugin.getdata(
        image,
        corner,
        duration=_LAST_MILLISECONDS if step == last else pace,
        include_color_table=True,
        disposal=1,  # the frame stays, under the next
        **({"transparency": _CLEAR} if step else {}),
    )
    return b"".join([*header, *body, _GIF_END * (step == last)])


def _set_up(shot: Shot) -> tuple[Match, Canvas]:
    return catalog.open_match(record.loads(shot.record)), Canvas(pygame.Surface(shot.size, depth=32))


_set_up_once = lru_cache(maxsize=1)(_set_up)  # for all the frames of an animation


@lru_cache(maxsize=2)
def _frame(shot: Shot, step: int) -> Image.Image:
    match, canvas = _set_up_once(shot)
    return _drawn(shot, canvas, drawing(draw_still, match, step, shot.viewpoint))


def _as_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _drawn(shot: Shot | PadShot, canvas: Canvas, draw: Drawing) -> Image.Image:
    spoken = i18n.language()
    i18n.set_language(shot.language)
    try:
        canvas.frame(Pointing(), draw)
    finally:
        i18n.set_language(spoken)
    return Image.frombytes("RGB", canvas.surface.size, pygame.image.tobytes(canvas.surface, "RGB"))


def _changes(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The rectangle in which two frames differ, transparent where they agree, and its position."""
    red, green, blue = ImageChops.difference(before, after).split()
    difference = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    area = difference.getbbox() or (0, 0, 1, 1)
    same = difference.crop(area).point(lambda level: 0 if level else 255)
    part = after.crop(area)
    part.paste((0, 0, 0), mask=same)  # so that no colours are spent on what will not show
    image = _quantised(part)
    image.paste(_CLEAR, mask=same)
    return image, area[:2]


def _quantised(image: Image.Image) -> Image.Image:
    quantised = image.quantize(_CLEAR, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    palette = quantised.getpalette() or []
    quantised.putpalette(palette + [0] * (3 * 256 - len(palette)))
    return quantised
