"""What is pointed out on the board: rings, labels, lit places and lines, and the markers on the track."""

from collections.abc import Sequence
from functools import cache

from pygame import FRect
from pygame.typing import Point

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import FILL, box, row, square
from common.ui.sprites import ScalableSprite
from common.ui.theme import Colour
from garden.board import Cell, Tower
from garden.scoring import LineScore
from garden.ui.table.colours import LANE_COLOURS, TOWER_COLOURS
from garden.ui.table.layout import BoardLayout

_LAP = 50
_AMBER = "#a87718"
_MASTER = 128


def draw_ring(
    canvas: Canvas, board: BoardLayout, cell: Cell, colour: Colour, size: float = 1.06, alpha: float = 1
) -> None:
    rect = board.beds[cell].scale_by(size + 0.08 + 0.1 * board.descent)
    _ring(colour).draw(canvas, rect, moving=board.moving or alpha < 1, alpha=alpha)


def draw_veil(canvas: Canvas, board: BoardLayout, cell: Cell) -> None:
    """Fade a tile, so that the ringed ones stand out."""
    rect = board.beds[cell]
    canvas.panel(rect, theme.LIGHT + "a0", None, radius=rect.h)


def draw_open_place(canvas: Canvas, board: BoardLayout, cell: Cell) -> None:
    """A place that the held tile may go on."""
    _OPEN_PLACE.draw(canvas, board.beds[cell].scale_by(0.92), moving=board.moving)


def draw_lane(canvas: Canvas, board: BoardLayout, tower: Tower, line: int) -> None:
    canvas.polygon(board.lane(tower, line, 1.12 - 0.26 * board.descent), TOWER_COLOURS[tower])
    canvas.polygon(board.lane(tower, line, 1.05 - 0.27 * board.descent), LANE_COLOURS[tower])


def draw_line_value(
    canvas: Canvas, board: BoardLayout, line: int, score: LineScore, *, lit: bool = False
) -> None:
    """From a tower there is room to say how many flowers make the points."""
    rect, colour = board.line_value(line), TOWER_COLOURS[board.viewed]
    count = f"×{len(score.counted)}" if score.counted and rect.w > 2 * rect.h else ""
    _draw_label(canvas, rect, score.picture, str(score.points), colour, count, lit=lit, alpha=board.settled)


def draw_gain(
    canvas: Canvas, board: BoardLayout, tower: Tower, line: int, gain: int, before: int | None
) -> None:
    """What a move adds to one tower's line, at that line's far end. It repeats a value that it stands on."""
    rect = board.line_value(line, tower).inflate(0.12 * board.pitch, 0.04 * board.pitch)
    rect.clamp_ip(canvas.rect.inflate(-8, 0))
    picture, figure = (f"garden/marker-{tower}", f"+{gain}") if before is None else (None, f"{before}+{gain}")
    _draw_label(canvas, rect, picture, figure, TOWER_COLOURS[tower], lit=bool(gain))


def draw_caption(canvas: Canvas, rect: FRect, tower: Tower, words: str) -> None:
    canvas.panel(rect, TOWER_COLOURS[tower], theme.WHITE, radius=rect.h, line=1.5)
    mark, room = row(rect.inflate(-12, -4), 18, FILL, gap=2)
    canvas.image(f"garden/marker-{tower}", mark)
    canvas.text(words, room, theme.SMALL, theme.WHITE, bold=True, align="centre", elide=True)


def draw_name(canvas: Canvas, board: BoardLayout, cell: Cell, colour: Colour, *, above: bool = False) -> None:
    """A cell's name at its foot, or `above` it, for a text that calls it so."""
    rect = box(board.beds[cell].midtop if above else board.beds[cell].midbottom, 30, 19)
    canvas.panel(rect, colour, theme.WHITE, radius=rect.h)
    canvas.text(cell, rect.inflate(0, -5), 11, theme.WHITE, bold=True, align="centre")


def draw_mover(canvas: Canvas, board: BoardLayout, cell: Cell, tower: Tower) -> None:
    """The marker of whoever has just placed this tile, at its foot."""
    canvas.image(f"garden/marker-{tower}", square(board.beds[cell].midbottom, 20))


def draw_points(canvas: Canvas, centre: Point, points: str) -> None:
    rect = box(centre, canvas.measure(points, theme.LARGE, bold=True).x + 18, 30)
    canvas.panel(rect, theme.INK, theme.GOLD, radius=15, line=2)
    canvas.text(points, rect, theme.LARGE, theme.WHITE, bold=True, align="centre")


def draw_markers(canvas: Canvas, board: BoardLayout, markers: Sequence[tuple[str, float]]) -> None:
    """Each marker's art and score. Markers that meet stand side by side, and one that has lapped says so."""
    pitch = board.pitch
    for index, (art, score) in enumerate(markers if board.track else ()):
        crowd = [i for i, (_art, other) in enumerate(markers) if round(other) % _LAP == round(score) % _LAP]
        stone, aside = board.marker(score), crowd.index(index) - (len(crowd) - 1) / 2
        # Across the track, so that none stands on another stone or on a tower.
        stone *= 1 + (0.3 * aside - 0.1 * (len(crowd) - 1)) / stone.length()
        place = board.at(stone) - (0, 0.8 * pitch * (score % 1) * (1 - score % 1))
        _marker(art).draw(canvas, square(place, 0.44 * pitch), moving=board.moving, alpha=board.track)
        if (laps := int(score // _LAP)) and not board.descent:
            tag = box(place + (0, 0.32 * pitch), 34, 16)
            canvas.panel(tag, theme.INK, theme.LIGHT, radius=tag.h)
            canvas.text(f"+{laps * _LAP}", tag, 11, theme.LIGHT, bold=True, align="centre")


def _draw_label(
    canvas: Canvas,
    rect: FRect,
    picture: str | None,
    figure: str,
    colour: Colour,
    count: str = "",
    *,
    lit: bool,
    alpha: float = 1,
) -> None:
    rect = box(rect.center, round(rect.w / 4) * 4, round(rect.h / 4) * 4)  # few sizes, while the camera moves
    canvas.panel(rect, colour if lit else theme.LIGHT, colour, radius=rect.h, line=1.5, alpha=alpha)
    words = rect
    if picture:
        mark = square((rect.x + 0.52 * rect.h, rect.centery), 0.7 * rect.h)
        canvas.disc(mark.center, 0.8 * rect.h, theme.LIGHT, alpha=alpha)
        canvas.image(picture, mark, alpha=alpha)
        words = FRect(mark.right, rect.y, rect.right - mark.right - 0.1 * rect.h, rect.h)
    ink = theme.WHITE if lit else theme.INK
    if count:
        times, words = row(words, 0.56 * rect.h, FILL, gap=0)
        canvas.text(count, times.move(0.06 * rect.h, 0), 0.38 * rect.h, ink, alpha=alpha)
    canvas.text(figure, words.scale_by(1, 0.84), 0.54 * rect.h, ink, bold=True, align="centre", alpha=alpha)


@cache
def _marker(art: str) -> ScalableSprite:
    return ScalableSprite.of(art, 44, 44)


@cache
def _ring(colour: Colour) -> ScalableSprite:
    return ScalableSprite(drawing(_paint_ring, colour), _MASTER, _MASTER)


def _paint_ring(canvas: Canvas, colour: Colour) -> None:
    canvas.disc(canvas.rect.center, _MASTER, None, theme.WHITE, line=0.105 * _MASTER)
    canvas.disc(canvas.rect.center, 0.955 * _MASTER, None, colour, line=0.06 * _MASTER)


def _paint_open_place(canvas: Canvas) -> None:
    canvas.disc(canvas.rect.center, _MASTER, theme.GLOW, _AMBER, line=0.045 * _MASTER)
    canvas.icon("plus", canvas.rect.center, 0.38 * _MASTER, _AMBER)


_OPEN_PLACE = ScalableSprite(drawing(_paint_open_place), _MASTER, _MASTER)
