"""Drawing the board, layer by layer, wherever a BoardLayout puts it."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect, Vector2

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box, square
from common.ui.theme import Colour
from garden.board import TOWERS, Board, Cell, Tower
from garden.pieces import KOI, Tile
from garden.scoring import LineScore
from garden.ui.table.board_map import board_map
from garden.ui.table.layout import TILE, BoardLayout, overhead
from garden.ui.table.tiles import draw_emblem, draw_tile

TOWER_COLOURS: dict[Tower, Colour] = {"pink": "#a83a60", "blue": "#2f5c96", "green": "#336b41"}
_LIT_LANES: dict[Tower, Colour] = {"pink": "#f7cfda", "blue": "#c9def5", "green": "#e4f6da"}
_LAP = 50
_STONE_SHAPES = 3
_NUMBERED = 5  # every fifth stone


def draw_lawn(canvas: Canvas, rect: FRect) -> None:
    """The round ground, which looks the same from every side and so never has to turn."""
    canvas.shadow(rect, radius=rect.w, blur=rect.w / 100, drop=rect.w / 140)
    canvas.image("garden/lawn", rect)


def draw_garden(canvas: Canvas, layout: BoardLayout, covered: Iterable[Cell]) -> None:
    """The track, ornaments, pond, and every place that no tile has landed on."""
    pitch, plan = layout.pitch, board_map()
    stones = list(enumerate(map(layout.at, plan.track)))
    for shape in range(_STONE_SHAPES):
        plain = (centre for number, centre in stones[shape::_STONE_SHAPES] if number % _NUMBERED)
        canvas.images(f"common/stone-{shape + 1}", 0.5 * pitch, plain)
    for number, centre in stones[::_NUMBERED]:
        canvas.sprite(("stone", number), square(centre, 0.62 * pitch), partial(_paint_milestone, number))
    for name, place in plan.ornaments:
        canvas.image(f"common/ornament-{name}", square(layout.at(place), 0.86 * pitch))
    hidden = set(covered)
    for cell, art in plan.cell_art.items():
        if cell not in hidden:
            canvas.image(art, square(layout.cell(cell), (1.04 if art.endswith("pond") else TILE) * pitch))


def _paint_milestone(number: int, canvas: Canvas) -> None:
    canvas.image(f"common/stone-{number % _STONE_SHAPES + 1}", canvas.rect)
    canvas.text(str(number), canvas.rect, 0.395 * canvas.rect.w, bold=True, align="centre")


def draw_lanes(canvas: Canvas, layout: BoardLayout, lit: int | None = None) -> None:
    """The viewed tower's seven lines, as mown strips that fade while the board turns."""
    for line in range(7):
        fill = _LIT_LANES[layout.viewed] if line == lit else theme.LIGHT + "58"
        canvas.panel(layout.lane(line), fill, None, radius=layout.pitch, alpha=layout.settled)


def draw_towers(canvas: Canvas, layout: BoardLayout) -> None:
    for tower in TOWERS:
        canvas.image(f"garden/tower-{tower}", layout.tower(tower))


def draw_tiles(canvas: Canvas, layout: BoardLayout, tiles: Iterable[tuple[Cell, Tile]]) -> None:
    placed = sorted((layout.cell(cell).y, cell, tile) for cell, tile in tiles)  # nearer tiles cover shadows
    for _y, cell, tile in placed:
        draw_tile(canvas, tile, layout.cell(cell), TILE * layout.pitch)


def draw_ring(canvas: Canvas, layout: BoardLayout, cell: Cell, colour: Colour, size: float = 1.06) -> None:
    canvas.disc(layout.cell(cell), (size + 0.06) * layout.pitch, None, theme.WHITE, line=0.13 * layout.pitch)
    canvas.disc(layout.cell(cell), size * layout.pitch, None, colour, line=0.07 * layout.pitch)


def draw_open_place(canvas: Canvas, layout: BoardLayout, cell: Cell) -> None:
    """A place that the held tile may go on."""
    canvas.disc(layout.cell(cell), 0.88 * layout.pitch, theme.GLOW, "#a87718", line=0.05 * layout.pitch)
    canvas.icon("plus", layout.cell(cell), 0.34 * layout.pitch, "#a87718")


def draw_line_value(
    canvas: Canvas, layout: BoardLayout, line: int, score: LineScore, *, changed: bool = False
) -> None:
    rect, colour, alpha = layout.line_value(line), TOWER_COLOURS[layout.viewed], layout.settled
    canvas.panel(rect, colour if changed else theme.LIGHT, colour, radius=rect.h, line=1.5, alpha=alpha)
    words = rect
    if score.picture:
        mark = square((rect.x + 0.52 * rect.h, rect.centery), 0.7 * rect.h)
        canvas.disc(mark.center, 0.8 * rect.h, theme.LIGHT, alpha=alpha)
        canvas.image(score.picture, mark, alpha=alpha)
        words = FRect(mark.right, rect.y, rect.right - mark.right - 0.08 * rect.h, rect.h)
    ink = theme.WHITE if changed else theme.INK
    canvas.text(str(score.points), words, 0.27 * layout.pitch, ink, bold=True, align="centre", alpha=alpha)


def draw_counted(canvas: Canvas, layout: BoardLayout, board: Board, score: LineScore) -> None:
    """Dim every tile but those that count in one line, and show each koi as the line's flower."""
    for cell, _tile in board.items():
        if cell not in score.counted:
            canvas.disc(layout.cell(cell), TILE * layout.pitch, theme.PAPER + "90")
    for cell in score.counted:
        draw_ring(canvas, layout, cell, TOWER_COLOURS[layout.viewed])
        if board[cell] == KOI and score.flower:
            draw_emblem(canvas, f"flower-{score.flower}", layout.cell(cell), 0.6 * layout.pitch)


def draw_markers(canvas: Canvas, layout: BoardLayout, markers: Sequence[tuple[str, float]]) -> None:
    """Each marker's art and score. Markers that meet stand side by side, and one that has lapped says so."""
    pitch = layout.pitch
    for index, (art, score) in enumerate(markers):
        crowd = [i for i, (_art, other) in enumerate(markers) if round(other) % _LAP == round(score) % _LAP]
        spread = crowd.index(index) - (len(crowd) - 1) / 2
        place = layout.marker(score + 0.5 * spread) - Vector2(0, 0.8 * pitch * (score % 1) * (1 - score % 1))
        canvas.image(art, square(place, 0.54 * pitch))
        if laps := int(score // _LAP):
            tag = box(layout.marker(score + 1.5 * spread, lane=-0.52), 0.74 * pitch, 0.34 * pitch)
            canvas.panel(tag, theme.INK, theme.LIGHT, radius=tag.h)
            canvas.text(f"+{laps * _LAP}", tag, 0.22 * pitch, theme.LIGHT, bold=True, align="centre")


def draw_board(canvas: Canvas, rect: FRect, board: Board, angle: float = 0) -> BoardLayout:
    """A still picture of a board, for illustrations."""
    layout = BoardLayout(overhead(rect, angle))
    canvas.sprite(
        "lawn",
        rect.inflate(0.08 * rect.w, 0.08 * rect.w),
        lambda layer: draw_lawn(layer, square(layer.rect.center, rect.w)),
    )
    draw_lanes(canvas, layout)
    draw_garden(canvas, layout, (cell for cell, _tile in board.items()))
    draw_towers(canvas, layout)
    draw_tiles(canvas, layout, board.items())
    return layout
