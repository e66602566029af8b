"""Spring Garden's table: the view drawn, and gestures turned into moves."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from common.i18n import _, say, sentence
from common.session.names import side_names
from common.ui import theme, widgets
from common.ui.canvas import LEAST_SIZE, Canvas
from common.ui.controller import Controller, Desk, LogLine
from common.ui.controls import Target
from common.ui.layout import box, square
from common.ui.motion import Flights, Script, linear
from garden.board import LINE_OF, POND, TOWERS, Cell
from garden.notation import describe_move
from garden.pieces import KOI, tile_name
from garden.preview import Preview, preview
from garden.rules import STARTING_CELLS, Move, Placement, View
from garden.scoring import LineScore, flockmates, score_lines
from garden.ui.table import draw_board, draw_marks, panels
from garden.ui.table.board_map import board_map
from garden.ui.table.count import Count
from garden.ui.table.hand import Hand, slots
from garden.ui.table.layout import TILE, BoardLayout, TableLayout
from garden.ui.table.tiles import draw_tile
from garden.ui.table.turntable import Turntable

_TRAVEL = 0.45


class TableController(Controller[View]):
    viewpoints = TOWERS

    def __init__(self, desk: Desk, view: View) -> None:
        super().__init__(desk, view)
        self._layout = TableLayout(FRect((0, 0), LEAST_SIZE))
        self._flights = Flights(desk.timeline)
        self._turntable = Turntable(desk.timeline, view.position.tower_of(view.seat or 0))
        self._count = Count(desk, self._turntable, view.sheet().scores)
        self._hand = Hand(desk, view, self._flights, lambda: self._board)
        self._flutter = desk.timeline.still(1)

    @property
    def _board(self) -> BoardLayout:
        return BoardLayout(self._layout.board, self._turntable.angle)

    @property
    def viewpoint(self) -> str:
        return self._turntable.tower

    def look_from(self, viewpoint: str) -> None:
        self._turntable.turn_to(TOWERS[self.viewpoints.index(viewpoint)])

    def attend(self, seat: int) -> None:
        def turn() -> Script:
            self.look_from(self.view.position.tower_of(seat))
            yield 0

        self.desk.timeline.play(turn())

    def show(self, view: View) -> None:
        before, log = self.view, view.position.log
        held = self._hand.held
        self.view = view
        self._hand.show(view)
        if log and log[:-1] == before.position.log:
            self._animate(log[-1], before, held)
        elif log != before.position.log:
            self._flights.clear()
            self._flutter = self.desk.timeline.still(1)
        self._hand.let_go_at = None
        self._count.walk_to(view.sheet().scores)

    def count(self) -> None:
        position = self.view.position
        self._count.start(
            position.board, position.flocks, [position.towers_of(i) for i in range(len(position.sides))]
        )

    def hand_rect(self, area: FRect) -> FRect:
        return TableLayout(area).hand

    def is_private(self, view: View) -> bool:
        return True

    def side_picture(self, side: int) -> str:
        return panels.marker_art(self.view.position, side)

    def key(self, name: str) -> bool:
        if name == "b" and self._hand.tile == KOI:
            self._hand.next_bird()
            return True
        return self._turntable.key(name)

    def holds(self, move: object) -> bool:
        return isinstance(move, Move) and move.tile == self._hand.tile

    def cancel(self) -> bool:
        return self._hand.put_down()

    def prompt(self) -> tuple[str, str]:
        position, hand = self.view.position, self._hand
        if not self.view.to_move:
            return self._count.prompt(side_names(self.view, self.desk.players))
        title = _("{name}'s turn", name=self.desk.name(position.turn))
        if self.desk.actor is None:
            return title, _("Meanwhile, click a tower to see the lines from there.")
        if hand.staged:
            return title, _("Confirm the tile, or choose another place.")
        if hand.tile and not hand.open_cells:
            return title, _("This tile has nowhere to go. Take the other.")
        if hand.tile:
            return title, _("Put it on a lit place.")
        if position.solo:
            return title, _("Place your tile beside the last one, or a koi beside any garden tile.")
        return title, _("Take one of your tiles and place it beside a tile on the board.")

    def log(self) -> list[LogLine]:
        lines = [
            LogLine(_("Left out at the start: {tile}", tile=tile_name(tile))) for tile in self.view.discards
        ]
        for number, placed in enumerate(self.view.position.log, 1):
            text = f"{self.desk.name(placed.move.seat)}: {say(describe_move(placed.move))}"
            flock = " · " + _("flock of {count}", count=placed.flock) if placed.flock else ""
            lines.append(LogLine(text + flock, number))
        return lines

    def draw(self, canvas: Canvas, area: FRect) -> None:
        layout = self._layout = TableLayout(area)
        view, hand, board = self.view, self._hand, self._board
        canvas.backdrop(("garden", *area), self._paint_backdrop)
        aimed = self._aimed_cell(canvas)
        weighed = preview(view.position, hand.move_to(aimed)) if aimed else None
        helped = weighed if self.desk.scoring_help else None
        if not self.desk.picture:
            self._turntable.declare(canvas, layout, board)
        self._draw_board(canvas, board, helped)
        if weighed:
            points, solid = draw_marks.flock_words(view.position, weighed.flock), bool(hand.staged)
            draw_marks.draw_aim(
                canvas, board, weighed, points, helped=bool(helped), solid=solid, ghost=not hand.dragging
            )
        self._declare_cells(canvas, board)
        self._draw_panels(canvas, layout, helped)
        if hand.staged:
            rect = box((layout.preview.centerx, layout.preview.bottom - 28), layout.preview.w - 20, 36)
            confirm = partial(self._place, hand.staged)
            widgets.button(canvas, "confirm", rect, _("Confirm"), confirm, icon="check", primary=True)
        hand.draw(canvas, layout, weighed.move.bird if weighed else None)
        self._draw_arrival(canvas, board)
        hand.draw_dragged(canvas)

    def _paint_backdrop(self, canvas: Canvas) -> None:
        widgets.landscape(canvas, alpha=0.35)
        draw_board.draw_lawn(canvas, self._layout.board)
        panels.draw_frames(canvas, self._layout)

    def _draw_panels(self, canvas: Canvas, layout: TableLayout, weighed: Preview | None) -> None:
        desk, view = self.desk, self.view
        panels.draw_players(canvas, layout, desk, view, self._count.scores)
        canvas.keep("bag", view, layout.bag, partial(panels.draw_bag, canvas, layout, view))
        recent = partial(panels.draw_recent_moves, canvas, layout.log, desk, view.position)
        canvas.keep("recent moves", (view, desk.players), layout.log, recent)
        if weighed:
            panels.draw_preview(canvas, layout.preview, view.position, weighed)
        elif self._hand.staged:
            panels.draw_staged(canvas, layout.preview, self._hand.move_to(self._hand.staged))
        else:
            reminder = partial(panels.draw_reminder, canvas, layout.preview, view.position)
            canvas.keep("reminder", view.position.mode, layout.preview, reminder)

    def _draw_board(self, canvas: Canvas, board: BoardLayout, weighed: Preview | None) -> None:
        position, count = self.view.position, self._count
        landed = [(cell, tile) for cell, tile in position.board.items() if self._flights.progress(cell) == 1]
        counted_here = count.lines if count.tower == board.viewed else []
        lit = LINE_OF[board.viewed][weighed.move.cell] if weighed else None
        draw_board.draw_lanes(canvas, board, len(counted_here) - 1 if count.lit else lit)
        draw_board.draw_garden(canvas, board, (cell for cell, _tile in landed))
        draw_board.draw_towers(canvas, board)
        for cell in self._hand.open_cells:
            draw_board.draw_open_place(canvas, board, cell)
        draw_board.draw_tiles(canvas, board, landed, self._hops())
        if self.view.to_move and not weighed:  # their rings would pass for a flock's
            draw_marks.draw_last_moves(canvas, board, position, dict(landed))
        if self.view.to_move:
            draw_marks.draw_advice(canvas, board, self.desk, self._hand.tile)
        for cell in board.cells:
            if canvas.pointing.pointed == f"moved:{cell}":
                draw_board.draw_ring(canvas, board, cell, theme.INK, 1.2)
        self._draw_lines(canvas, board, weighed)
        markers = [(self.side_picture(side), marker.value) for side, marker in enumerate(count.markers)]
        draw_board.draw_markers(canvas, board, markers)

    def _draw_lines(self, canvas: Canvas, board: BoardLayout, weighed: Preview | None) -> None:
        """The viewed tower's line values, and the flowers of a line that is pointed at or being counted."""
        position, count = self.view.position, self._count
        values: Sequence[LineScore] = ()
        if count.running:
            values = count.lines if count.tower == board.viewed else ()
        elif self.desk.scoring_help or not self.view.to_move:
            values = score_lines(position.board, board.viewed)
        lit = LINE_OF[board.viewed][weighed.move.cell] if weighed else None
        studied = (score for line, score in enumerate(values) if canvas.pointing.pointed == f"line:{line}")
        if picked_out := count.lit or next(studied, None):
            draw_board.draw_counted(canvas, board, position.board, picked_out)
        for line, score in enumerate(values):
            change = weighed.lines[board.viewed] if weighed and line == lit else None
            changed = bool(change and change.gain) or score is count.lit
            draw_board.draw_line_value(
                canvas, board, line, change.after if change else score, changed=changed
            )
            canvas.add(Target(f"line:{line}", board.line_value(line), tip=draw_marks.line_words(score)))

    def _declare_cells(self, canvas: Canvas, board: BoardLayout) -> None:
        if self._count.running:  # a tip would hide the flowers that are being counted
            return
        hand, open_cells = self._hand, self._hand.open_cells
        first, tiles = self._first_cell(open_cells), dict(self.view.position.board.items())
        side, pointed = TILE * board.pitch, canvas.pointing.pointed
        for cell, centre in board.cells.items():
            target = Target(f"cell:{cell}", square(centre, side), default=cell == first, radius=side / 2)
            target.focusable = cell in open_cells
            target.contains = partial(board.is_over, cell)
            if hand.tile:  # and no tips, which would hide the places being chosen between
                target.action = partial(self._place, cell)
                target.on_wheel = hand.next_bird if hand.tile == KOI else None
            elif cell == POND:
                target.tip = _("The pond: nothing goes here")
            elif cell in tiles:
                target.tip = f"{sentence(tile_name(tiles[cell]))} · {cell}" if target.key == pointed else ""
            else:
                if any(cell in cells for cells in STARTING_CELLS.values()):
                    target.tip = _(
                        "An ordinary place. The mark is for setting up with another number of players."
                    )
                if self.desk.actor is not None:
                    target.action = partial(self._click_empty_handed, cell)
            canvas.add(target)

    def _first_cell(self, cells: tuple[Cell, ...]) -> Cell | None:
        """Where the focus goes with a tile in hand: the suggested cell, or the one nearest the pond."""
        suggestion = self.desk.suggestion
        if isinstance(suggestion, Move) and suggestion.cell in cells:
            return suggestion.cell
        return min(cells, key=lambda cell: round(board_map().cells[cell].length(), 1), default=None)

    def _aimed_cell(self, canvas: Canvas) -> Cell | None:
        hand = self._hand
        if hand.carried_at is not None:
            cell = self._board.cell_at(hand.carried_at)
        else:
            cell = hand.staged or {f"cell:{c}": c for c in hand.open_cells}.get(str(canvas.pointing.pointed))
        return cell if cell in hand.open_cells else None

    def _place(self, cell: Cell) -> None:
        self._hand.place(cell, self._layout.slot(self._hand.held or 0))

    def _click_empty_handed(self, cell: Cell) -> None:
        move = self.desk.suggestion
        if isinstance(move, Move) and move.cell == cell:
            self._hand.take_for(move)
            self._place(cell)
        else:
            self.desk.say(_("Take a tile from your hand first."))

    def _animate(self, placed: Placement, before: View, held: int | None) -> None:
        move, layout, timeline = placed.move, self._layout, self.desk.timeline
        origin = self._hand.let_go_at or Vector2(layout.player(move.seat).midright)
        near = origin.distance_to(self._board.cell(move.cell)) < self._board.pitch
        travel = 0.12 if near else _TRAVEL
        self._flights.launch(move.cell, origin, travel)
        self._flutter = timeline.tween(0, 1, 1.1, linear, delay=travel)
        if move.seat == self.view.seat and before.bag_size > self.view.bag_size:
            drawn = 0 if self.view.position.solo else len(slots(self.view)) - 1
            self._flights.launch(f"hand:{drawn}", layout.bag_mouth, 0.5)
            if drawn and held == 0:
                self._flights.launch("hand:0", layout.slot(1), 0.25)

        def land() -> Script:
            yield 0.7 * travel
            self.desk.sound("koi" if move.tile == KOI else "place")
            if placed.flock:
                self.desk.sound("flock")
            yield 0.75 if placed.flock else 0.45

        timeline.play(land())

    def _hops(self) -> dict[Cell, float]:
        """How high each bird of the newest flock is fluttering."""
        position, moment = self.view.position, self._flutter.value
        if not 0 < moment < 0.6 or not position.log[-1].flock:
            return {}
        move = position.log[-1].move
        flock = (move.cell, *flockmates(position.board, move.cell, move.flock_bird))
        return dict.fromkeys(flock, 0.16 * abs(math.sin(moment / 0.6 * 2 * math.pi)))

    def _draw_arrival(self, canvas: Canvas, board: BoardLayout) -> None:
        """Tiles in the air, and the points that rise from the newest flock."""
        position = self.view.position
        for placed in position.log[-position.seats :]:
            cell, progress = placed.move.cell, self._flights.progress(placed.move.cell)
            if progress < 1:
                place = self._flights.position(cell, board.cell(cell))
                draw_tile(canvas, placed.move.tile, place, TILE * board.pitch, zoom=1 + 0.2 * (1 - progress))
        if 0 < self._flutter.value < 1:
            draw_marks.draw_rising_points(canvas, board, position, self._flutter.value)
