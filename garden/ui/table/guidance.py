"""What the board shows a player who is choosing: lit places, the move being weighed, values and advice."""

import math
from collections.abc import Iterator

from pygame import Vector2

from common.table.frame import Hotspot, Item
from common.table.shading import draw_shade
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import box
from garden import wording
from garden.board import Cell
from garden.pieces import Tile
from garden.preview import Preview
from garden.ui.table import beds, board_view, cues, marks, words
from garden.ui.table.colours import TOWER_COLOURS, towers_in_play
from garden.ui.table.hand import Hand, Now
from garden.ui.table.layout import BoardLayout, board_layout, table_layout
from garden.ui.table.targets import LineKey
from garden.ui.table.tiles import draw_emblem, draw_tile
from garden.wording import flock_words


def _helped(hand: Hand) -> Preview | None:
    return hand.aim if hand.now.context.scoring_help else None


def lanes(hand: Hand) -> Iterator[Item]:
    """Each line in play through the aimed cell, the viewed tower's on top; or the line being counted."""
    now, board, aim = hand.now, board_layout(hand.now.camera), _helped(hand)
    for tower in sorted(towers_in_play(now.view.position), key=lambda tower: tower == board.viewed):
        if aim:
            yield drawing(marks.draw_lane, board, tower, aim.lines[tower].line)
    if (count := now.next_cue(cues.Counting)) and count.tower and count.line is not None:
        yield drawing(marks.draw_lane, board, count.tower, count.line)


def open_places(hand: Hand) -> Iterator[Item]:
    yield from (
        drawing(marks.draw_open_place, board_layout(hand.now.camera), cell) for cell in hand.open_cells
    )


def rings(hand: Hand) -> Iterator[Item]:
    now, board, aim = hand.now, board_layout(hand.now.camera), _helped(hand)
    colours = {
        cell: TOWER_COLOURS[now.view.position.tower_of(seat)] for cell, seat in _last_moves(hand).items()
    }
    if studied := board_view.studied_line(now):
        colours = dict.fromkeys(studied.counted, TOWER_COLOURS[board.viewed])
    if now.context.ringed:
        colours = {each.cell: theme.VERMILION for each in now.context.ringed}
    if move := now.context.suggestion:
        colours[move.cell] = theme.VERMILION
    if hand.aim:
        colours |= dict.fromkeys((hand.aim.move.cell, *(aim.mates if aim else ())), theme.INDIGO)
    return (drawing(marks.draw_ring, board, cell, colour) for cell, colour in colours.items())


def line_values(hand: Hand) -> Iterator[Item]:
    now, board, aim = hand.now, board_layout(hand.now.camera), _helped(hand)
    count, position = now.next_cue(cues.Counting), now.view.position
    replaced = aim.lines[board.viewed].line if aim and board.viewed in towers_in_play(position) else None
    for line, score in enumerate(board_view.line_values(now)):
        if board.settled and not board.moving and line != replaced:
            yield drawing(marks.draw_line_value, board, line, score, lit=bool(count and count.line == line))
        if not count and board.at_rest and now.context.featured is None:
            yield Hotspot(LineKey(line), board.line_value(line), tip=wording.line_words(score))


def caption(now: Now) -> Iterator[Item]:
    """Whose lines the board is turned to, unless they are the mover's own or the viewer's."""
    position, board = now.view.position, board_layout(now.camera)
    tower, seat = board.viewed, position.turn if now.view.seat is None else now.view.seat
    if tower != position.tower_of(seat):
        rect = table_layout(now.area).caption(on_a_tower=board.descent > 0.5)
        yield drawing(marks.draw_caption, rect, tower, words.whose_lines(now, tower))


def labels(hand: Hand) -> Iterator[Item]:
    now, board, position = hand.now, board_layout(hand.now.camera), hand.now.view.position
    for cell, seat in _last_moves(hand).items():
        yield drawing(marks.draw_mover, board, cell, position.tower_of(seat))
    if ringed := [move.cell for move in now.context.ringed]:
        others = (cell for cell, _tile in position.board.items() if cell not in ringed and not board.moving)
        yield from (drawing(marks.draw_veil, board, cell) for cell in others)
        yield drawing(marks.draw_name, board, ringed[0], theme.VERMILION)
    yield from _advice(hand, board, hand.aim.move.cell if hand.aim else None)
    if hand.aim:
        yield from _aim(now, board, hand.aim)


def gains(hand: Hand) -> Iterator[Item]:
    """What the aimed move adds to the line of each tower in play."""
    if aim := _helped(hand):
        board, values = board_layout(hand.now.camera), board_view.line_values(hand.now)
        for tower in towers_in_play(hand.now.view.position):
            change = aim.lines[tower]
            before = values[change.line].points if tower == board.viewed else None
            yield drawing(marks.draw_gain, board, tower, change.line, change.gain, before)


def _last_moves(hand: Hand) -> dict[Cell, int]:
    """Each move since the mover's own last one. Beside a preview their rings would pass for a flock's."""
    now, position = hand.now, hand.now.view.position
    if not now.view.to_move or _helped(hand) or now.context.ringed:
        return {}
    log = position.last_moves
    return {placed.move.cell: placed.move.seat for placed in log[: len(log) - bool(now.cues)]}


def _aim(now: Now, board: BoardLayout, aim: Preview) -> Iterator[Item]:
    """The held tile over its cell, with the points of its flock."""
    move, bed = aim.move, board.beds[aim.move.cell]
    if now.selection.carried_at is None and not now.selection.place:
        yield drawing(beds.draw_bed, bed, move.tile, board, beds.Growth())
    # The two badges lean towards the pond, so that they never cover a line's value.
    lean = Vector2(0.62, math.copysign(0.56, board.centre.y - bed.centery - 1)) * bed.w
    if move.bird:
        yield drawing(
            draw_emblem, f"bird-{move.bird}", bed.center + Vector2(-lean.x, lean.y), 0.62 * board.pitch
        )
    if now.context.scoring_help and (points := flock_words(now.view.position, aim.flock)):
        yield drawing(marks.draw_points, bed.center + lean, points)


def place_losses(hand: Hand) -> dict[Cell, float]:
    """By how much each place falls short of the best move: with the held tile, or else with its best."""
    ratings, held = hand.now.context.ratings, hand.tile
    best, values = max(ratings.values(), default=0), dict[Cell, float]()
    dropped = {hand.move_to(cell) for cell in hand.open_cells} if ratings else set()  # a koi as its bird
    for rated, value in ratings.items():
        if held is None or rated in dropped:
            values[rated.cell] = max(value, values.get(rated.cell, value))
    return {cell: best - value for cell, value in values.items()}


def _advice(hand: Hand, board: BoardLayout, aimed: Cell | None) -> Iterator[Item]:
    """The suggested move, and each place shaded by its loss."""
    now, losses = hand.now, place_losses(hand)
    ratings, move = now.context.ratings, now.context.suggestion
    if move and hand.tile in (None, move.tile):
        losses.pop(move.cell, None)  # the tile itself shows there
    for cell, points in losses.items():
        yield drawing(draw_shade, board.beds[cell].scale_by(0.9), points)
    if move and move.cell != aimed:  # there the held tile shows, with its own figures
        loss = max(ratings.values()) - ratings[move] if move in ratings and move.cell not in losses else None
        yield drawing(
            _draw_suggestion,
            board,
            move.cell,
            None if move.cell in losses else move.tile,
            loss,
            now.context.suggestion_icon,
        )
    if now.context.names_places:
        named = (*(ratings if len(ratings) == 2 else ()), move, *now.context.named)
        for cell in sorted({each.cell for each in named if each}):
            best_one = bool(move and move.cell == cell)
            foot = Vector2(board.beds[cell].midbottom)
            taken = bool(
                move and foot.distance_to(board.beds[move.cell].midtop) < board.pitch / 3
            )  # by its value
            colour = theme.VERMILION if best_one else theme.SOFT
            yield drawing(marks.draw_name, board, cell, colour, above=taken and not best_one)


def _draw_suggestion(
    canvas: Canvas, board: BoardLayout, cell: Cell, tile: Tile | None, loss: float | None, icon: str
) -> None:
    bed = board.beds[cell]
    if tile:
        draw_tile(canvas, tile, bed.center, round(min(bed.w, 1.2 * bed.h) / 4) * 4, alpha=0.6)
    if loss is not None:
        draw_shade(canvas, box((bed.centerx - 8, bed.top - 6), 54, 24), loss)
    badge = Vector2(bed.center) + (0.34 * bed.w, -0.42 * bed.h)  # clear of the neighbours' values
    canvas.disc(badge, 26, theme.VERMILION, theme.WHITE, line=1.5)
    canvas.icon(icon, badge, 18, theme.WHITE)
