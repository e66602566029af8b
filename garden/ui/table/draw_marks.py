"""What is pointed out on the board: the last moves, the move being weighed, and advice."""

import math
from collections.abc import Container

from pygame import Vector2

from common.table.shading import draw_shade
from common.table.situation import TableContext
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box, square
from garden.board import Cell
from garden.pieces import Tile
from garden.preview import Preview
from garden.rules import Move, Position
from garden.ui.table.draw_board import TOWER_COLOURS, draw_ring
from garden.ui.table.layout import TILE, BoardLayout
from garden.ui.table.tiles import draw_emblem, draw_tile
from garden.ui.table.words import flock_words


def draw_last_moves(canvas: Canvas, board: BoardLayout, position: Position, landed: Container[Cell]) -> None:
    """Each move since the mover's own last one wears its player's marker."""
    for placed in position.log[-max(position.seats - 1, 1) :]:
        cell, tower = placed.move.cell, position.tower_of(placed.move.seat)
        if cell in landed:
            draw_ring(canvas, board, cell, TOWER_COLOURS[tower], 1.02)
            corner = board.cell(cell) + (0.37 * board.pitch, -0.37 * board.pitch)
            canvas.image(f"garden/marker-{tower}", square(corner, 0.34 * board.pitch))


def draw_aim(
    canvas: Canvas, board: BoardLayout, aim: Preview, points: str, *, helped: bool, ghost: bool
) -> None:
    """The held tile over its cell, with the flock that it would make."""
    move = aim.move
    centre = board.cell(move.cell)
    for mate in aim.mates if helped else ():
        draw_ring(canvas, board, mate, theme.INDIGO)
    if ghost:
        draw_tile(canvas, move.tile, centre, TILE * board.pitch, alpha=0.85)
    draw_ring(canvas, board, move.cell, theme.INDIGO, 1.06 if ghost else 1.24)
    # The two badges lean towards the pond, so that they never cover a line's value.
    lean = Vector2(0.6, math.copysign(0.6, board.centre.y - centre.y - 1)) * board.pitch
    if move.bird:
        draw_emblem(canvas, f"bird-{move.bird}", centre + (-lean.x, lean.y), 0.62 * board.pitch)
    if helped:
        _draw_points(canvas, centre + lean, points)


def draw_rising_points(canvas: Canvas, board: BoardLayout, position: Position, moment: float) -> None:
    placed = position.log[-1]
    centre = board.cell(placed.move.cell) - (0, (0.4 + 0.7 * moment) * board.pitch)
    _draw_points(canvas, centre, flock_words(position, placed.flock), min(1, 4 * (1 - moment)))


def draw_advice(canvas: Canvas, board: BoardLayout, context: TableContext[Move], held: Tile | None) -> None:
    """The suggested move, and each place shaded by the best that the held tile, or any, does there."""
    values: dict[Cell, float] = {}
    for rated, value in context.ratings.items():
        if held in (None, rated.tile):
            values[rated.cell] = max(value, values.get(rated.cell, value))
    move, best = context.suggestion, max(context.ratings.values(), default=0)
    if move and held in (None, move.tile):
        values.pop(move.cell, None)  # the tile itself shows there
    for cell, value in values.items():
        draw_shade(canvas, square(board.cell(cell), 0.88 * board.pitch), best - value)
    if move:
        centre = board.cell(move.cell)
        if move.cell not in values:
            draw_tile(canvas, move.tile, centre, TILE * board.pitch, alpha=0.4)
        draw_ring(canvas, board, move.cell, theme.VERMILION, 1.12)
        if move in context.ratings and move.cell not in values:
            label = box(centre + (0, 0.36 * board.pitch), 0.9 * board.pitch, 0.42 * board.pitch)
            draw_shade(canvas, label, best - context.ratings[move])
        badge = centre + (0.3 * board.pitch, -0.4 * board.pitch)  # clear of the neighbours' values
        canvas.disc(badge, 0.46 * board.pitch, theme.VERMILION, theme.WHITE, line=1.5)
        canvas.icon("hint", badge, 0.32 * board.pitch, theme.WHITE)


def _draw_points(canvas: Canvas, centre: Vector2, points: str, alpha: float = 1) -> None:
    if not points:
        return
    rect = box(centre, canvas.measure(points, theme.BODY + 1, bold=True).x + 18, 28)
    canvas.panel(rect, theme.INK, theme.GOLD, radius=14, line=2, alpha=alpha)
    canvas.text(points, rect, theme.BODY + 1, theme.WHITE, bold=True, align="centre", alpha=alpha)
