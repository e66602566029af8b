"""Drawing a board that was copied from a real one, and the cards of its sides."""

from collections.abc import Iterable, Mapping

from pygame import FRect
from pygame.typing import Point

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import square
from garden.board import Cell
from garden.pieces import KOI
from garden.rules import Position
from garden.ui.scorepad.entries import EMPTY, Mark
from garden.ui.table import marks
from garden.ui.table.colours import TOWER_COLOURS, marker_art
from garden.ui.table.layout import TILE, BoardLayout, TableLayout
from garden.ui.table.tiles import draw_tile

_SIDE_HEIGHT = 96


def side_columns(area: FRect) -> tuple[FRect, FRect]:
    layout = TableLayout(area)
    return layout.left, layout.right


def caption(canvas: Canvas, panel: FRect, text: str) -> None:
    canvas.text(text, FRect(panel.x + 12, panel.y + 7, panel.w - 24, 22), theme.BODY, theme.SOFT, bold=True)


def draw_marks(canvas: Canvas, board: BoardLayout, entered: Mapping[Cell, Mark]) -> None:
    for cell in sorted(entered, key=lambda cell: board.cell(cell).y):  # nearer tiles cover shadows
        draw_mark(canvas, entered[cell], board.cell(cell), TILE * board.pitch)


def draw_mark(canvas: Canvas, mark: Mark, centre: Point, size: float) -> None:
    """A wreath holds its own flower, since nobody enters the birds."""
    if mark == EMPTY:
        canvas.disc(centre, 0.8 * size, theme.MOSS + "30", theme.MOSS, line=1.5)
        canvas.icon("close", centre, 0.4 * size, theme.MOSS)
        return
    draw_tile(canvas, mark, centre, size)
    if mark != KOI:
        canvas.image(f"garden/flower-{mark}", square(centre, 0.44 * size))


def draw_cursor(canvas: Canvas, board: BoardLayout, cell: Cell, *, blank: bool) -> None:
    if blank:
        canvas.disc(board.cell(cell), board.pitch, theme.WHITE)
        canvas.text("?", square(board.cell(cell), board.pitch), 26, theme.INDIGO, bold=True, align="centre")
    # The halo keeps the ring apart from the darker wreaths around it.
    canvas.disc(board.cell(cell), 1.44 * board.pitch, None, theme.GLOW, line=0.16 * board.pitch)
    marks.draw_ring(canvas, board, cell, theme.INDIGO, 1.14)


def draw_doubts(canvas: Canvas, board: BoardLayout, cells: Iterable[Cell]) -> None:
    for cell in cells:
        badge = board.cell(cell) + (0.3 * board.pitch, -0.3 * board.pitch)
        canvas.disc(badge, 0.44 * board.pitch, theme.VERMILION, theme.WHITE, line=2)
        canvas.icon("warning", badge - (0, 1), 0.27 * board.pitch, theme.WHITE)


def draw_scores(canvas: Canvas, board: BoardLayout, position: Position, scores: Iterable[float]) -> None:
    markers = [(marker_art(position, side), score) for side, score in enumerate(scores)]
    marks.draw_markers(canvas, board, markers)


def side_rect(column: FRect, side: int) -> FRect:
    return FRect(column.x, column.y + side * (_SIDE_HEIGHT + 8), column.w, _SIDE_HEIGHT)


def draw_side(canvas: Canvas, column: FRect, position: Position, side: int, name: str, *, lit: bool) -> FRect:
    """A side's card. Returns the room under its name."""
    rect, colour = side_rect(column, side), TOWER_COLOURS[position.towers_of(side)[0]]
    canvas.panel(rect, theme.LIGHT, colour if lit else theme.EDGE, line=3 if lit else 1)
    canvas.image(marker_art(position, side), square((rect.x + 22, rect.y + 22), 24))
    canvas.text(name, FRect(rect.x + 39, rect.y + 9, rect.w - 49, 26), theme.BODY, bold=True, elide=True)
    return FRect(rect.x + 12, rect.y + 44, rect.w - 24, 42)
