"""The board as a frame: its places and tiles, what is pointed out on it, and its targets."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from common.i18n import _, sentence
from common.table.actions import Actions, Look, Put, Replan, Say, Take, Turn
from common.table.frame import Button, Hotspot, Item, Piece, Pose, art
from common.ui import theme
from common.ui.drawing import drawing
from common.ui.layout import square
from garden.board import LINE_OF, POND, TOWER_NAMES, TOWERS, Cell
from garden.pieces import BIRDS, KOI, tile_name
from garden.preview import Preview
from garden.rules import STARTING_CELLS
from garden.scoring import LineScore, flockmates, score_lines
from garden.ui.table import cues, draw_board, draw_marks, panels, words
from garden.ui.table.board_map import board_map
from garden.ui.table.hand import Hand, Now, slots
from garden.ui.table.hand_view import hand_piece
from garden.ui.table.layout import TILE, BoardLayout, TableLayout, board_layout, on_cell
from garden.ui.table.targets import Area, CellKey, LineKey, MovedKey, TowerKey
from garden.ui.table.tiles import draw_piece


def compose(hand: Hand, layout: TableLayout) -> Iterator[Item]:
    now, board, aim = hand.now, board_layout(hand.now.camera), hand.aim
    position, helped = now.view.position, aim if now.context.scoring_help else None
    landing = [position.log[-1].move.cell] if isinstance(now.cue, cues.Landing) else []
    landed = [cell for cell, _tile in position.board.items() if cell not in landing]
    yield from turning(now, layout)
    yield from ground(now, landed, LINE_OF[board.viewed][helped.move.cell] if helped else None)
    yield from (drawing(draw_board.draw_open_place, board, cell) for cell in hand.open_cells)
    yield from _tiles(now, layout, board)
    if now.view.to_move and not helped:  # their rings would pass for a flock's
        yield drawing(draw_marks.draw_last_moves, board, position, landed)
    if now.view.to_move:
        yield drawing(draw_marks.draw_advice, board, now.context, hand.tile)
    if isinstance(pointed := now.pointing.pointed, MovedKey):
        yield drawing(draw_board.draw_ring, board, pointed.cell, theme.INK, 1.2)
    yield from scoring(now, helped)
    if aim:
        points, ghost = words.flock_words(position, aim.flock), now.selection.carried_at is None
        ghost &= not now.selection.place
        yield drawing(draw_marks.draw_aim, board, aim, points, helped=bool(helped), ghost=ghost)
    if isinstance(now.cue, cues.Flocking) and now.progress < 1:
        yield drawing(draw_marks.draw_rising_points, board, position, now.progress)
    if not now.awaits(cues.Counting):  # a tip would hide the flowers that are being counted
        yield from _cells(hand, layout, board)


def turning(now: Now, layout: TableLayout) -> Iterator[Item]:
    """The rim, the towers and the two buttons."""
    board = board_layout(now.camera)
    if now.context.picture:
        return
    yield Hotspot(Area.RIM, layout.board, contains=board.on_rim, spins=True)
    for number, tower in enumerate(TOWERS, 1):
        tip = _("Look from the {tower} ({key})", tower=TOWER_NAMES[tower], key=number)
        yield Hotspot(TowerKey(tower), board.tower(tower), Look(tower), tip, focusable=False, spins=True)
    for icon, steps, tip in (
        ("turn-right", -1, _("Turn the board (Shift+R)")),
        ("turn-left", 1, _("Turn the board (R)")),
    ):
        yield Button(icon, layout.turn_button(steps), "", Turn(steps), icon, tip=tip)


def ground(now: Now, covered: Sequence[Cell], lit: int | None) -> Iterator[Item]:
    board, count = board_layout(now.camera), now.next_cue(cues.Counting)
    if count and count.lit and count.tower == board.viewed:
        lit = len(count.lines) - 1
    yield drawing(draw_board.draw_lanes, board, lit)
    yield drawing(draw_board.draw_garden, board, covered)
    yield drawing(draw_board.draw_towers, board)


def line_values(now: Now) -> Sequence[LineScore]:
    """The viewed tower's, as far as they may be shown."""
    tower, count = board_layout(now.camera).viewed, now.next_cue(cues.Counting)
    if count:
        return count.lines if count.tower == tower else ()
    return (
        score_lines(now.view.position.board, tower)
        if now.context.scoring_help or not now.view.to_move
        else ()
    )


def scoring(now: Now, aim: Preview | None) -> Iterator[Item]:
    """The line values, the flowers of a line that is pointed at or being counted, and the markers."""
    board, position, values = board_layout(now.camera), now.view.position, line_values(now)
    count = now.next_cue(cues.Counting)
    studied = (score for line, score in enumerate(values) if now.pointing.pointed == LineKey(line))
    if picked_out := (count and count.lit) or next(studied, None):
        yield drawing(draw_board.draw_counted, board, position.board, picked_out)
    for line, score in enumerate(values):
        change = aim.lines[board.viewed] if aim and aim.lines[board.viewed].line == line else None
        changed = bool(change and change.gain) or bool(count and score is count.lit)
        yield drawing(
            draw_board.draw_line_value, board, line, change.after if change else score, changed=changed
        )
        yield Hotspot(LineKey(line), board.line_value(line), tip=words.line_words(score))
    markers = [(panels.marker_art(position, side), score) for side, score in enumerate(cues.scores(now))]
    yield drawing(draw_board.draw_markers, board, markers)


def next_bird(now: Now, step: int) -> Replan:
    choices = (None, *BIRDS)
    return Replan(choices[(choices.index(now.selection.plan) + step) % len(choices)])


def _tiles(now: Now, layout: TableLayout, board: BoardLayout) -> Iterator[Piece]:
    position, hops = now.view.position, _hops(now)
    for cell, tile in sorted(position.board.items(), key=lambda item: board.cell(item[0]).y):
        piece = Piece(CellKey(cell), art(draw_piece, tile, hops.get(cell, 0)), on_cell(cell))
        if isinstance(now.cue, cues.Landing) and cell == (move := position.log[-1].move).cell:
            origin = Pose(layout.player(move.seat).midright, 1.2 * TILE * board.pitch)
            was = hand_piece(move.seat, position.log[:-1], now.cue.slot)
            piece = piece._replace(seconds=now.cue.seconds, enters=origin, was=was)
        yield piece
    selection = now.selection
    if selection.held is not None and selection.place:
        name, waiting = (
            hand_piece(now.view.seat, position.log, selection.held),
            slots(now.view)[selection.held],
        )
        yield Piece(name, art(draw_piece, waiting), on_cell(selection.place))


def _hops(now: Now) -> dict[Cell, float]:
    """How high each bird of the newest flock is fluttering."""
    position = now.view.position
    if not isinstance(now.cue, cues.Flocking) or now.progress > 0.7 or not position.log[-1].flock:
        return {}
    move = position.log[-1].move
    flock = (move.cell, *flockmates(position.board, move.cell, move.flock_bird))
    return dict.fromkeys(flock, 0.16 * abs(math.sin(now.progress / 0.7 * 2 * math.pi)))


def _cells(hand: Hand, layout: TableLayout, board: BoardLayout) -> Iterator[Hotspot]:
    now, first, side = hand.now, _first_cell(hand), TILE * board.pitch
    wheel = (next_bird(now, -1), next_bird(now, 1)) if hand.tile == KOI else None
    if now.selection.carried is not None:
        missed = Say(_("Drop the tile on one of the lit places."), refusal=True)
        yield Hotspot(Area.RIM, layout.board, missed, focusable=False, takes_drop=True)
    for cell, centre in board.cells.items():
        # With a tile in hand there are no tips, which would hide the places being chosen between.
        action, tip = (Put(cell), "") if hand.tile else _empty_handed(now, cell)
        yield Hotspot(
            CellKey(cell),
            square(centre, side),
            action,
            tip,
            default=cell == first,
            focusable=cell in hand.open_cells,
            radius=side / 2,
            contains=partial(board.is_over, cell),
            takes_drop=True,
            wheel=wheel,
        )


def _empty_handed(now: Now, cell: Cell) -> tuple[Actions | None, str]:
    if now.pointing.pointed != CellKey(cell) or cell == POND:
        tip = _("The pond: nothing goes here") if cell == POND else ""
    elif tile := now.view.position.board[cell]:
        tip = f"{sentence(tile_name(tile))} · {cell}"
    else:
        marked = any(cell in cells for cells in STARTING_CELLS.values())
        tip = _("An ordinary place. The mark is for setting up with another number of players.") * marked
    if cell == POND or now.view.position.board[cell] or now.context.actor is None:
        return None, tip
    if (move := now.context.suggestion) and move.cell == cell:
        return (Take(slots(now.view).index(move.tile)), Replan(move.bird), Put(cell)), tip
    return Say(_("Take a tile from your hand first.")), tip


def _first_cell(hand: Hand) -> Cell | None:
    """Where the focus goes with a tile in hand: the suggested cell, or the one nearest the pond."""
    suggestion = hand.now.context.suggestion
    if suggestion and suggestion.cell in hand.open_cells:
        return suggestion.cell
    return min(hand.open_cells, key=lambda cell: round(board_map().cells[cell].length(), 1), default=None)
