"""A small picture of a table, for a list or a sheet."""

from pygame import FRect, Vector2

from common.core.game import AnyGame, Move, View
from common.plugin.manifest import manifest
from common.table.situation import TableContext
from common.table.stills import draw_table, still_table
from common.table.table import table_area
from common.ui import theme
from common.ui.canvas import LEAST_SIZE, Canvas
from common.ui.layout import box


def draw_picture(canvas: Canvas, rect: FRect, game: AnyGame, view: View, context: TableContext[Move]) -> None:
    """Whatever lies beside the middle of the game's table is cut off."""
    width, height = manifest(game).picture_width, table_area(FRect((0, 0), LEAST_SIZE)).h
    shown = FRect((0, 0), Vector2(rect.size) / min(rect.w / width, rect.h / height))
    area = box(shown.center, max(LEAST_SIZE[0], shown.w), shown.h)
    table = still_table(manifest(game).load_controller(), view, context)
    draw_table(canvas.inset(rect, (width, height)), table, area)


def draw_frame(canvas: Canvas, picture: FRect, colour: theme.Colour = theme.EDGE) -> None:
    canvas.panel(picture.inflate(4, 4), None, colour, radius=5, line=2.5)
