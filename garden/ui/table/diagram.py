"""A still board, for the rules pages, the boxed game and the move log."""

from collections.abc import Container

from pygame import FRect

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import square
from garden.board import POND, Board, Cell, Tower
from garden.scoring import score_lines
from garden.ui.table import beds, landscape, marks
from garden.ui.table.board_map import board_map
from garden.ui.table.layout import BoardLayout, angle_of, camera, overhead
from garden.ui.table.tiles import draw_tile

_VIEW_ZOOM = 1.15  # a small picture has room for the beds, and for little beside them


def draw_board(canvas: Canvas, rect: FRect, board: Board) -> BoardLayout:
    layout = BoardLayout(overhead(rect))
    landscape.draw_board(canvas, layout)
    draw_places(canvas, layout, dict(board.items()))
    draw_tiles(canvas, layout, board)
    return layout


def draw_view(canvas: Canvas, rect: FRect, board: Board, tower: Tower) -> None:
    """From a tower, with the value of each line and the flowers that count standing tall."""

    def paint(layer: Canvas) -> None:
        area = layer.rect.scale_by(_VIEW_ZOOM, 1)
        layout, lines = BoardLayout(camera(area, angle_of(tower), 1)), score_lines(board, tower)
        blooms = {cell: beds.Growth(flower=line.flower) for line in lines for cell in line.counted}
        landscape.draw_landscape(layer, layout)
        draw_places(layer, layout, dict(board.items()))
        for cell, bed in layout.beds.items():
            if cell != POND and (tile := board[cell]):
                beds.draw_bed(layer, bed, tile, layout, blooms.get(cell, beds.Growth("low")))
        for number, line in enumerate(lines):
            marks.draw_line_value(layer, layout, number, line)

    canvas.cached_picture(("view", board, tower), rect, paint)


def draw_places(canvas: Canvas, layout: BoardLayout, covered: Container[Cell]) -> None:
    for cell, rect in layout.beds.items():
        if cell not in covered:
            beds.draw_empty(canvas, layout, cell, rect)


def draw_tiles(canvas: Canvas, layout: BoardLayout, board: Board) -> None:
    for cell, rect in layout.beds.items():
        if cell != POND and (tile := board[cell]):
            draw_tile(canvas, tile, rect.center, rect.w)


def draw_locator(cell: Cell, canvas: Canvas, rect: FRect) -> None:
    """A dot for each cell as pink sees them, and a large one for this."""

    def paint(layer: Canvas) -> None:
        pitch = layer.rect.h / 7.6
        for place in board_map().cells.values():
            layer.disc(place * pitch + layer.rect.center, 0.75 * pitch, theme.EDGE)
        layer.disc(board_map().cells[cell] * pitch + layer.rect.center, 1.6 * pitch, theme.VERMILION)

    canvas.cached_picture(("locator", cell), square(rect.center, rect.h), paint)
