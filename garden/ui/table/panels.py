"""The panels beside the board: players, the bag, recent moves, and what a move would score."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect, Vector2

from common.core.budget import LEVELS
from common.core.record import Player
from common.i18n import _, ngettext, say, sentence
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Key, Target
from common.ui.layout import box, square, top
from garden.board import TOWER_NAMES
from garden.pieces import BIRD_NAMES, BIRDS, FLOWER_NAMES, FLOWERS, KOI, TILE_OF, tile_name
from garden.preview import Preview
from garden.rules import Move, Position, View
from garden.scoring import LINE_POINTS, tower_points
from garden.ui.table.draw_board import TOWER_COLOURS
from garden.ui.table.layout import HAND_TILE, TableLayout
from garden.ui.table.targets import MovedKey, PlayerKey, UnseenKey
from garden.ui.table.tiles import draw_tile
from garden.ui.table.words import flock_words


def marker_art(position: Position, side: int) -> str:
    towers = position.towers_of(side)
    return f"garden/marker-{towers[0] if len(towers) == 1 else 'rival'}"


def draw_frames(canvas: Canvas, layout: TableLayout, tracker: bool) -> None:
    """What never changes, for the backdrop."""
    for rect in (layout.bag if tracker else top(layout.bag, 60), layout.log, layout.preview, layout.hand):
        canvas.shadow(rect, blur=3, drop=2, alpha=0.4)
        canvas.panel(rect)


def caption(canvas: Canvas, panel: FRect, text: str, *, elide: bool = False) -> None:
    line = FRect(panel.x + 12, panel.y + 7, panel.w - 24, 22)
    canvas.text(text, line, theme.SMALL + 1, theme.SOFT, bold=True, elide=elide)


def draw_player(
    canvas: Canvas, rect: FRect, players: Sequence[Player], view: View, row: int, score: int, helped: bool
) -> None:
    position = view.position
    side, seated, to_move = position.side_of(row), row < position.seats, row in view.to_move
    towers = position.towers_of(side)
    border = TOWER_COLOURS[towers[0]] if to_move else theme.EDGE
    canvas.panel(rect, theme.WHITE if to_move else theme.LIGHT, border, line=3 if to_move else 1)
    canvas.image(marker_art(position, side), square((rect.x + 22, rect.y + 21), 24))
    name = players[row].name if seated else _("Rival")
    canvas.text(name, FRect(rect.x + 39, rect.y + 8, rect.w - 96, 26), theme.BODY + 1, bold=True, elide=True)
    canvas.text(str(score), FRect(rect.right - 56, rect.y + 5, 46, 32), 24, bold=True, align="right")
    notes = []
    if seated and (level := players[row].bot):
        notes.append(say(LEVELS[level]) if level in LEVELS else level)
    if helped and view.to_move:
        notes.append(
            _("lines +{points}", points=sum(tower_points(position.board, tower) for tower in towers))
        )
    room = FRect(rect.x + 12, rect.y + 38, rect.w - 76, 20)
    owned = " + ".join(say(TOWER_NAMES[tower]) for tower in towers)
    if not notes and len(towers) == 1:
        notes.append(sentence(TOWER_NAMES[towers[0]]))
    canvas.text(" · ".join(notes), room, theme.SMALL, theme.SOFT)
    for index, tile in enumerate(view.hands[row] if seated and not position.solo else ()):
        draw_tile(canvas, tile, (rect.right - 22 - 27 * index, rect.y + 48), 24)
    for index, tower in enumerate(() if seated else reversed(towers)):
        canvas.image(f"garden/tower-{tower}", box((rect.right - 22 - 25 * index, rect.y + 48), 24, 28))
    canvas.add(Target(PlayerKey(row), rect, tip=f"{name} · {owned}"))


def draw_bag(canvas: Canvas, layout: TableLayout, view: View, tracker: bool) -> None:
    """How many of each tile this seat has yet to see: birds down the side, flowers along the top."""
    rect, unseen, discards = layout.bag, Counter(view.unseen), Counter(view.discards)
    canvas.image("garden/bag", square(layout.bag_mouth, 44))
    count = ngettext("{count} tile in the bag", "{count} tiles in the bag", view.bag_size)
    canvas.text(count, FRect(rect.x + 58, rect.y + 10, rect.w - 66, 40), bold=True, wrap=True)
    if not tracker:
        return
    canvas.fill(FRect(rect.x + 12, rect.y + 57, rect.w - 24, 1), theme.DEEP)
    caption(canvas, FRect(rect.x, rect.y + 57, rect.w - 54, 0), _("Not yet seen"))
    step = Vector2((rect.w - 20) / 5, 33)
    corner = Vector2(rect.x + 10, rect.y + 90) + step / 2

    def cell(key: Key, centre: Vector2, tip: str) -> FRect:
        canvas.add(Target(key, box(centre, *step), tip=tip))
        return square(centre, 28)

    if view.position.mode == "standard":  # in the others, every koi lies face up
        koi = cell(UnseenKey(KOI), Vector2(rect.right - 50, rect.y + 75), sentence(tile_name(KOI)))
        canvas.image("garden/koi", koi.inflate(-4, -4))
        canvas.text(f"×{unseen[KOI]}", FRect(koi.right, koi.y, 28, koi.h), bold=True)
    for column, flower in enumerate(FLOWERS, 1):
        head = cell(flower, corner + (column * step.x, 0), sentence(FLOWER_NAMES[flower]))
        canvas.image(f"garden/flower-{flower}", head)
    for row, bird in enumerate(BIRDS, 1):
        head = cell(bird, corner + (0, row * step.y), sentence(BIRD_NAMES[bird]))
        canvas.image(f"garden/bird-{bird}", head.inflate(4, 4))
        for column, flower in enumerate(FLOWERS, 1):
            tile, centre = TILE_OF[bird, flower], corner + (column * step.x, row * step.y)
            left, gone = unseen[tile], discards[tile]
            tip = _("{tile}: {count} not yet seen", tile=sentence(tile_name(tile)), count=left)
            cell(
                UnseenKey(tile),
                centre,
                tip + (", " + _("{count} left out at the start", count=gone) if gone else ""),
            )
            canvas.panel(box(centre, step.x - 4, step.y - 4), theme.PAPER, None, radius=6)
            for copy in range(left + gone):
                place = centre + (13 * (copy - (left + gone - 1) / 2), 0)
                if copy < left:
                    canvas.disc(place, 10, theme.MOSS)
                else:
                    canvas.icon("close", place, 15, theme.VERMILION)


def draw_recent_moves(canvas: Canvas, rect: FRect, players: Sequence[Player], position: Position) -> None:
    caption(canvas, rect, _("Last moves"))
    if not position.log:
        canvas.text(_("No moves yet."), rect.inflate(-24, -60), theme.SMALL, theme.SOFT, align="centre")
    for index, placed in enumerate(position.log[-int((rect.h - 36) // 36) :]):
        row = FRect(rect.x + 12, rect.y + 32 + 36 * index, rect.w - 24, 36)
        draw_tile(canvas, placed.move.tile, (row.x + 15, row.centery - 1), 30)
        name = players[placed.move.seat].name
        words = flock_words(position, placed.flock)
        width = canvas.text(words, FRect(row.right - 72, row.y, 72, row.h), bold=True, align="right").w
        canvas.text(name, FRect(row.x + 38, row.y, row.w - 44 - width, row.h), theme.SMALL + 1, elide=True)
        canvas.add(Target(MovedKey(placed.move.cell), row))


def draw_reminder(canvas: Canvas, rect: FRect, position: Position) -> None:
    """How points are made, for as long as no move is being weighed."""
    caption(canvas, rect, _("How to score"))
    room = FRect(rect.x + 12, rect.y + 29, rect.w - 24, 0)
    for index, tile in enumerate((TILE_OF["tanager", "bluebell"], TILE_OF["tanager", "plumeria"])):
        draw_tile(canvas, tile, (room.x + 15 + 25 * index, room.y + 18 + 14 * index), 29)
    flocks = {
        0: _("At once: 1 point for each bird in a flock."),
        1: _("Avoid flocks: each bird scores 1 for the rival."),
        None: _("Flocks score nothing in this mode."),
    }[position.flock_side(0)]
    canvas.text(flocks, FRect(room.x + 62, room.y, room.w - 62, 52), theme.SMALL, wrap=True)
    lines = _("At the end: the commonest flower in each of your lines.")
    canvas.text(lines, FRect(room.x, room.y + 56, room.w, 42), theme.SMALL, wrap=True)
    width = room.w / 7
    table = FRect(room.x, rect.bottom - 60, room.w, 50)
    canvas.panel(table, theme.PAPER, None, radius=6)
    canvas.image("garden/flower-tulip", square((table.x + width / 2 + 1, table.y + 14), 18))
    canvas.text("+", FRect(table.x + 1, table.y + 25, width, 22), bold=True, align="centre")
    for count, points in enumerate(LINE_POINTS[1:], 1):
        cell = FRect(table.x + count * width - 2, table.y + 3, width, 22)
        canvas.text(str(count), cell, theme.SMALL, theme.SOFT, align="centre")
        canvas.text(str(points), cell.move(0, 22), bold=True, align="centre")


def draw_preview(canvas: Canvas, rect: FRect, position: Position, preview: Preview) -> None:
    move = preview.move
    caption(canvas, rect, _("Placed here ({cell})", cell=move.cell))
    row = FRect(rect.x + 8, rect.y + 31, rect.w - 16, 27)
    side = position.flock_side(move.seat)
    flock = _("Flock") if side == position.side_of(move.seat) else _("Flock, for the rival")
    if side is None:
        flock = _("Flock, for nobody")
    _draw_gain(canvas, row, f"garden/bird-{move.flock_bird}", flock, preview.flock)
    for tower, change in preview.lines.items():
        row = row.move(0, row.h)
        if tower == position.tower_of(move.seat):
            canvas.panel(row, theme.GLOW, None, radius=6)
        scored = any(tower in position.towers_of(side) for side in range(len(position.sides)))
        words = _("Line: {before} → {after}", before=change.before.points, after=change.after.points)
        _draw_gain(
            canvas, row, f"garden/marker-{tower}", words if scored else _("No player"), change.gain * scored
        )


def draw_staged(canvas: Canvas, rect: FRect, move: Move) -> None:
    """The tile that waits for confirmation, where no scoring help is wanted."""
    caption(canvas, rect, _("Put it on {cell}?", cell=move.cell))
    draw_tile(canvas, move.tile, (rect.centerx, rect.y + 84), HAND_TILE)


def _draw_gain(canvas: Canvas, row: FRect, art: str, words: str, gain: int) -> None:
    canvas.image(art, square((row.x + 16, row.centery), 22))
    canvas.text(words, FRect(row.x + 34, row.y, row.w - 68, row.h), theme.SMALL + 1)
    figure = FRect(row.right - 38, row.y, 32, row.h)
    canvas.text(
        f"+{gain}" if gain else "–",
        figure,
        colour=theme.INK if gain else theme.SOFT,
        bold=True,
        align="right",
    )
