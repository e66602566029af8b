"""The pictures of Spring Garden's rules pages. Every figure in them comes from the scoring functions."""

import functools

from pygame import FRect, Vector2

from common import catalog
from common.core import record
from common.i18n import _, sentence
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.covers import caption
from common.ui.layout import box, columns, rows, square, top
from garden import notation
from garden.board import CELLS, LINES, TOWER_NAMES, Board, Cell
from garden.pieces import BIRD_NAMES, BIRDS, FLOWER_NAMES, FLOWERS, KOI, TILE_OF, Tile
from garden.rules import HAND_SIZE, SOLO_FLOCKS, TOURNAMENT_KOI, Move, State
from garden.scoring import LINE_POINTS, flock_points, flockmates, score_line, tower_points
from garden.ui.guide.lesson import LESSON
from garden.ui.table import diagram, marks
from garden.ui.table.board_map import board_map
from garden.ui.table.colours import TOWER_COLOURS
from garden.ui.table.layout import BOARD_RADIUS, TILE, BoardLayout, overhead
from garden.ui.table.tiles import draw_emblem, draw_tile

_FLOCK_CELL: Cell = "c3"
_FLOCK: dict[Cell, Tile] = {
    "c4": "tanager-bluebell",
    "c5": "tanager-plumeria",
    "d3": "tanager-primrose",
    "b4": "whiteeye-primrose",
    "b2": "waxwing-bluebell",
    "b3": "flycatcher-tulip",
}
_LINE: tuple[Tile, ...] = (
    "whiteeye-tulip",
    "tanager-bluebell",
    "flycatcher-tulip",
    "waxwing-bluebell",
    "tanager-tulip",
)
_LAWN = "#b9cd92"


def tiles(canvas: Canvas, rect: FRect) -> None:
    """Every bird with every flower."""
    step = (rect.w - 82) / 4
    for column, flower in enumerate(FLOWERS):
        x = rect.x + 82 + (column + 0.5) * step
        canvas.image(f"garden/flower-{flower}", square((x, rect.y + 14), 30))
        caption(canvas, sentence(FLOWER_NAMES[flower]), (x, rect.y + 42), step)
        for row, bird in enumerate(BIRDS):
            y = rect.y + 98 + row * (step + 6)
            draw_tile(canvas, TILE_OF[bird, flower], (x, y), step - 6)
            if not column:
                caption(canvas, sentence(BIRD_NAMES[bird]), (rect.x + 40, y), 80)


def set_up(canvas: Canvas, rect: FRect) -> None:
    position = _opening("standard", 3).position
    layout = diagram.draw_board(canvas, rect, position.board)
    for cell, _tile in position.board.items():
        marks.draw_ring(canvas, layout, cell, theme.GOLD)


def flock(canvas: Canvas, rect: FRect) -> None:
    _draw_flock(canvas, rect, Move(0, "tanager-tulip", _FLOCK_CELL))


def line(canvas: Canvas, rect: FRect) -> None:
    """One line from its tower, and the table of points."""
    _draw_line(canvas, FRect(rect.x + 10, rect.y, 170, rect.h), (*_LINE, "waxwing-primrose"))
    table = FRect(rect.x + 176, rect.y + 20, rect.w - 192, rect.h - 40)
    canvas.panel(table, theme.PAPER, None)
    head, *lines = rows(table.inflate(-20, -20), len(LINE_POINTS), 0)
    canvas.text(_("Flowers"), head, theme.BODY, theme.SOFT)
    canvas.text(_("Points"), head, theme.BODY, theme.SOFT, align="right")
    for count, row in enumerate(lines, 1):
        for index in range(count):
            canvas.image("garden/flower-tulip", square((row.x + 10 + 19 * index, row.centery), 22))
        canvas.text(str(LINE_POINTS[count]), row, theme.LARGE, bold=True, align="right")


def koi(canvas: Canvas, rect: FRect) -> None:
    """As a bird, and then as a flower."""
    now = FRect(rect.x, rect.y + 60, 200, 226)
    _draw_flock(canvas, now, Move(0, KOI, _FLOCK_CELL, "tanager"))
    caption(canvas, _("Any bird as it is placed"), (now.centerx, now.bottom + 18), now.w, bold=True)
    later = FRect(now.right + 10, rect.y - 6, rect.w - now.w - 10, rect.h - 16)
    _draw_line(canvas, later, (*_LINE[:3], KOI, *_LINE[3:]))
    caption(canvas, _("Any flower at the end"), (later.centerx, later.bottom + 14), later.w, bold=True)


def final_count(canvas: Canvas, rect: FRect) -> None:
    board = _finished_board()
    diagram.draw_view(canvas, top(rect, rect.h - 20), board, "pink")
    total = _(
        "Lines from the {tower}: {points}", tower=TOWER_NAMES["pink"], points=tower_points(board, "pink")
    )
    caption(canvas, total, (rect.centerx, rect.bottom), rect.w, bold=True)


def teams(canvas: Canvas, rect: FRect) -> None:
    position = _opening("standard", 4).position
    diagram.draw_board(canvas, square(rect.center, rect.w - 44), position.board)
    for seat in range(position.seats):
        tower = position.tower_of(seat)
        place = Vector2(0, 0.6 * rect.w).rotate(45 + 90 * seat) + rect.center
        canvas.disc(place, 52, TOWER_COLOURS[tower], theme.WHITE, line=2)
        canvas.icon("person", place - (0, 9), 22, theme.WHITE)
        canvas.text(
            str(seat + 1), box(place + (0, 12), 24, 20), colour=theme.WHITE, bold=True, align="centre"
        )
        canvas.image(f"garden/marker-{tower}", square(place + (20, -18), 22))


def tournament(canvas: Canvas, rect: FRect) -> None:
    """The opening hands for each number of players."""
    for row, (seats, dealt) in zip(rows(rect, 3, 12), TOURNAMENT_KOI.items(), strict=True):
        canvas.panel(row, theme.PAPER, None)
        caption(canvas, _("With {count} players", count=seats), (row.centerx, row.y + 20), row.w, bold=True)
        hands = columns(FRect(row.x + 8, row.y + 40, row.w - 16, row.h - 48), seats, 6)
        for hand, count in zip(hands, dealt, strict=True):
            canvas.panel(hand)
            size = min(52, hand.w / 2 - 4)
            for slot in range(HAND_SIZE):
                centre = hand.centerx + (slot - 0.5) * (size + 2), hand.centery - 1
                draw_tile(canvas, KOI if slot < count else None, centre, size)


def solo(canvas: Canvas, rect: FRect) -> None:
    """A chain of tiles, and where the next may go."""
    state = _opening("solo-easy", 1)
    for cell in ("d2", "e2", "f2"):
        state = state.play(Move(0, state.hands[0][-1], cell))
    position = state.position
    layout = diagram.draw_board(canvas, rect, position.board)
    for cell in position.cells_for(state.hands[0][-1]):
        marks.draw_open_place(canvas, layout, cell)
    marks.draw_ring(canvas, layout, position.log[-1].move.cell, theme.VERMILION)


def solo_count(canvas: Canvas, rect: FRect) -> None:
    """Each side's towers, and on which level it gets the flocks too."""
    position = _opening("solo-easy", 1).position
    levels = {side: catalog.load_game("garden").mode(mode).title for mode, side in SOLO_FLOCKS.items()}
    for side, column in enumerate(columns(rect.inflate(0, -50), 2, 12)):
        canvas.panel(column, _LAWN, None, radius=14)
        name = FRect(column.x, column.y + 12, column.w, 30)
        canvas.text(_("Rival") if side else _("You"), name, theme.LARGE, bold=True, align="centre")
        towers = position.towers_of(side)
        shelf = FRect(column.x + 6, name.bottom + 10, column.w - 12, 100)
        for tower, place in zip(towers, columns(shelf, len(towers), 0), strict=True):
            canvas.image(f"garden/tower-{tower}", box(place.center, 80, 97))
        canvas.icon("plus", (column.centerx, shelf.bottom + 24), 24, theme.INK)
        for x, tile in ((-27, _FLOCK["c4"]), (27, _FLOCK["c5"])):
            draw_tile(canvas, tile, (column.centerx + x, shelf.bottom + 72), 52)
        words = FRect(column.x + 8, shelf.bottom + 106, column.w - 16, 50)
        canvas.text(_("Flocks, only in\n{mode}", mode=levels[side]), words, align="centre", wrap=True)


def _opening(mode: str, seats: int) -> State:
    state = notation.start(mode, seats, notation.deal(mode, seats, 2))
    assert isinstance(state, State)
    return state


@functools.cache
def _finished_board() -> Board:
    state = catalog.open_match(record.load(LESSON.model)).state
    assert isinstance(state, State)
    return state.position.board


def _board_of(placed: dict[Cell, Tile]) -> Board:
    return Board(tuple(placed.get(cell) for cell in CELLS))


def _draw_flock(canvas: Canvas, rect: FRect, move: Move) -> None:
    """A close look at a few cells."""
    canvas.panel(rect, _LAWN, None, radius=14)
    pitch, board = rect.h / 4.1, _board_of(_FLOCK)
    middle = board_map().cells[move.cell] - (0, 0.72)
    layout = BoardLayout(overhead(square(rect.center - middle * pitch, 2 * BOARD_RADIUS * pitch)))
    diagram.draw_tiles(canvas, layout, board.with_tile(move.cell, move.tile))
    for mate in flockmates(board, move.cell, move.flock_bird):
        marks.draw_ring(canvas, layout, mate, theme.GOLD, 1)
    marks.draw_ring(canvas, layout, move.cell, theme.VERMILION, 1)
    points = flock_points(board, move.cell, move.flock_bird)
    _draw_figure(canvas, layout.cell(move.cell) + (0, 0.66 * pitch), f"+{points}", 32)


def _draw_line(canvas: Canvas, rect: FRect, tiles: tuple[Tile, ...]) -> None:
    cells = LINES["pink"][2]
    score = score_line(_board_of(dict(zip(cells, tiles, strict=True))), cells)
    step = (rect.h - 64) / len(cells)
    lane = box((rect.x + 50, rect.y + 3 * step + 3), step + 14, len(cells) * step + 14)
    canvas.panel(lane, _LAWN, None, radius=lane.w)
    canvas.image("garden/tower-pink", box((lane.centerx, rect.bottom - 28), 48, 58))
    for index, (cell, tile) in enumerate(zip(cells, tiles, strict=True)):
        centre = Vector2(lane.centerx, lane.bottom - 7 - (index + 0.5) * step)
        draw_tile(canvas, tile, centre, TILE * step, alpha=1 if cell in score.counted else 0.55)
        if cell in score.counted:
            draw_emblem(canvas, f"flower-{score.flower}", centre + (0.5 * step + 24, 0), 28)
    _draw_figure(canvas, (lane.right + 26, rect.bottom - 26), f"+{score.points}", 32)


def _draw_figure(canvas: Canvas, centre: Vector2 | tuple[float, float], figure: str, height: float) -> None:
    rect = box(centre, (0.5 + 0.36 * max(len(figure), 2)) * height, height)
    canvas.panel(rect, theme.INK, theme.GOLD, radius=height / 2, line=1.5)
    canvas.text(figure, rect.inflate(-4, -6), 0.54 * height, theme.WHITE, bold=True, align="centre")
