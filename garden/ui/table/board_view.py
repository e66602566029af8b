"""The board as a frame: its places and tiles, and what is acted out on them."""

import math
from collections.abc import Iterator, Sequence

from common.table.frame import Item, Piece, Pose, art
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import square
from common.ui.motion import ease_out
from garden.board import Cell
from garden.pieces import BIRD_OF, FLOWER_OF, Flower
from garden.scoring import LineScore, flockmates, score_lines
from garden.ui.table import beds, cues, diagram, marks
from garden.ui.table.beds import Growth
from garden.ui.table.hand import Now, slots
from garden.ui.table.hand_view import hand_piece
from garden.ui.table.layout import HAND_TILE, BoardLayout, board_layout, on_cell, table_layout
from garden.ui.table.targets import CellKey, LineKey
from garden.ui.table.tiles import draw_emblem
from garden.wording import flock_words

_TAKE_OFF, _SETTLE = 0.12, 0.92  # of a cue, between which birds are in the air
_IMPACT = 0.3  # of a cue, in which a tile that has landed comes to rest


def places(now: Now) -> Item:
    covered = {cell for cell, _tile in now.view.position.board.items()} - {_landing(now)}
    return drawing(diagram.draw_places, board_layout(now.camera), covered)


def tiles(now: Now, *, birds: bool) -> Iterator[Item]:
    """Only a tile that is on its way to its cell is a piece, for the animator to move."""
    board, position, selection = board_layout(now.camera), now.view.position, now.selection
    growths, flying, on_board = _growths(now, board), _flying(now), dict(position.board.items())
    landing = _landing(now)
    for cell, bed in board.beds.items():
        if tile := on_board.get(cell):
            growth = growths[cell] if birds and cell not in flying else growths[cell]._replace(perched=False)
            if cell == landing:
                yield _arriving(
                    now, Piece(CellKey(cell), art(beds.draw_piece, tile, board, growth), on_cell(cell))
                )
            else:
                yield drawing(beds.draw_bed, bed, tile, board, growth)
        elif cell == selection.place and selection.held is not None:
            name = hand_piece(now.view.seat, position.log, selection.held)
            held = slots(now.view)[selection.held]
            yield Piece(name, art(beds.draw_piece, held, board, Growth()), on_cell(cell))


def flights(now: Now) -> Iterator[Item]:
    board, position = board_layout(now.camera), now.view.position
    for number, cell in enumerate(_flying(now)):
        if bird := BIRD_OF.get(position.board[cell] or "koi"):
            moment = (now.progress - _TAKE_OFF) / (_SETTLE - _TAKE_OFF)
            yield drawing(beds.draw_flight, bird, beds.perch(board.beds[cell], board), moment, number)


def above_tiles(now: Now) -> Iterator[Item]:
    """Flowers that spring from a new tile, the points of its flock, and what a koi counts as."""
    board, position = board_layout(now.camera), now.view.position
    if isinstance(now.cue, cues.Flocking):
        move = position.log[-1].move
        if not board.descent and (flower := FLOWER_OF.get(move.tile)) and now.progress < 2 * _IMPACT:
            yield drawing(_draw_opening, board, move.cell, flower, now.progress / (2 * _IMPACT))
    if isinstance(now.cue, cues.Flocking) and (points := flock_words(position, position.log[-1].flock)):
        bed = board.beds[position.log[-1].move.cell]
        yield drawing(
            marks.draw_points, (bed.centerx, bed.centery - 0.55 * bed.w * ease_out(now.progress)), points
        )
    if (studied := studied_line(now)) and studied.flower and not board.descent:
        for cell in studied.counted:
            if position.board[cell] not in FLOWER_OF:
                yield drawing(draw_emblem, f"flower-{studied.flower}", board.cell(cell), 0.6 * board.pitch)


def ripple(now: Now) -> Iterator[Item]:
    """Round a tile that has just landed."""
    if isinstance(now.cue, cues.Flocking) and (moment := now.progress / (1.5 * _IMPACT)) < 1:
        cell = now.view.position.log[-1].move.cell
        size = 1 + 0.7 * ease_out(moment)
        yield drawing(marks.draw_ring, board_layout(now.camera), cell, theme.GLOW, size, 0.99 - moment)


def line_values(now: Now) -> Sequence[LineScore]:
    """The viewed tower's, as far as they may be shown."""
    tower, count = board_layout(now.camera).viewed, now.next_cue(cues.Counting)
    if count:
        return dict(count.sheet).get(tower, ())
    helped = now.context.scoring_help or not now.view.to_move
    return score_lines(now.view.position.board, tower) if helped else ()


def studied_line(now: Now) -> LineScore | None:
    pointed, values = now.pointing.pointed, line_values(now)
    return values[pointed.line] if isinstance(pointed, LineKey) and pointed.line < len(values) else None


def _growths(now: Now, board: BoardLayout) -> dict[Cell, Growth]:
    """The flowers that count for the viewed tower stand tall, and the rest are low."""
    position, count, studied = now.view.position, now.next_cue(cues.Counting), studied_line(now)
    lines = [studied] if studied else line_values(now)
    told_apart = lines or (count and count.tower)
    others = Growth("low", veiled=bool(studied)) if told_apart else Growth()
    growths = dict.fromkeys(board.beds, others)
    for line in lines:
        growths |= dict.fromkeys(line.counted, Growth(flower=line.flower))
    if count and count.tower and count.line is not None and not count.scoring:
        line = score_lines(position.board, count.tower)[count.line]
        *opened, opening = line.counted[: count.blooms]
        growths |= dict.fromkeys(opened, Growth(flower=line.flower))
        growths[opening] = Growth(
            "tall", 0.4 + 0.6 * now.progress, 1 + _bounce(now.progress), flower=line.flower
        )
    if isinstance(now.cue, cues.Flocking) and now.progress < 2 * _IMPACT:
        cell, swell = position.log[-1].move.cell, 1 + _bounce(min(1, now.progress / _IMPACT))
        growths[cell] = growths[cell]._replace(height=ease_out(now.progress / (2 * _IMPACT)), swell=swell)
    return growths


def _bounce(moment: float) -> float:
    return round(0.13 * math.sin(math.pi * moment), 3)


def _flying(now: Now) -> Sequence[Cell]:
    position, cue = now.view.position, now.cue
    if not _TAKE_OFF < now.progress < _SETTLE:
        return ()
    if isinstance(cue, cues.Flocking) and position.log[-1].flock:
        move = position.log[-1].move
        return move.cell, *flockmates(position.board, move.cell, move.flock_bird)
    if isinstance(cue, cues.Counting) and cue.scoring and cue.blooms >= cues.LONG_LINE:
        return cue.lines[-1].counted
    if isinstance(cue, cues.Counting) and cue.won:
        return max(cue.lines, key=lambda line: line.points).counted
    return ()


def _landing(now: Now) -> Cell | None:
    return now.view.position.log[-1].move.cell if isinstance(now.cue, cues.Landing) else None


def _arriving(now: Now, piece: Piece) -> Piece:
    """The last move's tile comes from its place in the hand, or else from its player's corner."""
    log = now.view.position.log
    assert isinstance(now.cue, cues.Landing)
    origin = Pose(table_layout(now.area).left.move(0, -60).midbottom, HAND_TILE)
    was = hand_piece(log[-1].move.seat, log[:-1], now.cue.slot)
    return piece._replace(seconds=0.8 * now.cue.seconds, enters=origin, was=was)


def _draw_opening(canvas: Canvas, board: BoardLayout, cell: Cell, flower: Flower, moment: float) -> None:
    """From above, a tile's flowers spring from its wreath."""
    for petal in range(6):
        offset = board.ahead(0.3 + 0.45 * ease_out(moment), 0).rotate(60 * petal + 30 * moment) * board.pitch
        rect = square(board.cell(cell) + offset, 0.34 * board.pitch)
        canvas.image(f"garden/flower-{flower}", rect, alpha=min(1, 3 * (1 - moment)))
