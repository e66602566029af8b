"""Copying a real board in: a flower a cell, and then each side's flock points."""

from collections.abc import Collection
from functools import partial

from pygame import FRect

from common.core.game import Json
from common.core.phrase import Phrase
from common.core.scorepad import ScorePad
from common.features.scorepad.figures import Figures
from common.features.scorepad.scorer import Scorer, draw_problems
from common.i18n import _, sentence
from common.screens.dialog import CANCEL, Actions, Option
from common.session.names import short, side_names
from common.table.situation import TableContext
from common.table.table import Table, table_area
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import square
from garden.board import CELLS, LINE_OF, LINES, TOWER_NAMES, TOWERS, Cell, Tower
from garden.ui.scorepad import drawing
from garden.ui.scorepad.controller import BlankController
from garden.ui.scorepad.count import PadCount
from garden.ui.scorepad.drawing import caption
from garden.ui.scorepad.entries import FLOCK_DIGITS, CopiedBoard, Mark, mark_name, reading_order
from garden.ui.scorepad.palette import KEYS, draw_palette
from garden.ui.table import diagram, marks
from garden.ui.table.colours import marker_art
from garden.ui.table.layout import TILE, BoardLayout, board_layout
from garden.ui.table.targets import CellKey, TowerKey
from garden.ui.table.words import cell_label


class GardenScorer(Scorer):
    """The cursor is on a cell, on a side's flock points, or nowhere once everything is entered."""

    def __init__(self, app: App, pad: ScorePad) -> None:
        super().__init__(app, pad)
        self.entry = CopiedBoard.read(pad.mode, pad.seats, pad.entries)
        self.table = Table(BlankController(), self.entry.ended(), TableContext(pad.players), self.timeline)
        self._tower: Tower = "pink"  # the one that the reading order was last taken from
        self._figures = Figures(self.controls, self.entry.flock_sides, self.entry.flocks, FLOCK_DIGITS)
        self._in_figures = False
        self.cursor = self.entry.next_blank(self._tower)
        if not self.cursor and not self.entry.board_problems():
            self._move_on()

    @property
    def title(self) -> str:
        return self._prompt()[0]

    def started(self) -> bool:
        return bool(self.entry.marks or self.entry.flocks)

    def entries(self) -> Json:
        return self.entry.written()

    def problems(self) -> list[Phrase]:
        return [*self.entry.board_problems(), *self.entry.flock_problems(self.short_names())]

    def omissions(self) -> list[Phrase]:
        return self.entry.omissions(self.short_names())

    def side_names(self) -> list[str]:
        return side_names(self.entry.ended(), self.pad.players)

    def side_picture(self, side: int) -> str:
        return marker_art(self.entry.position, side)

    def settle(self) -> None:
        """A tie goes to the side later in turn order, so it first asks who started."""
        if not self.entry.turn_order_decides:
            super().settle()
            return
        options = [
            Option(f"side:{side}", Phrase("{name}", name=name), partial(self._settle_tie, side))
            for side, name in enumerate(self.short_names())
        ]
        note = Phrase("A tie goes to the side later in turn order.")
        self.app.push(Actions(self.app, Phrase("Who started?"), [*options, CANCEL], note))

    def _settle_tie(self, starter: int) -> None:
        self.entry.starter = starter
        super().settle()

    def count(self) -> None:
        self.app.push(PadCount(self, self.entry))

    def key(self, name: str) -> bool:
        by_key = {KEYS[mark]: mark for mark in self.entry.palette}
        if self._figures.key(name):
            return True
        if name in ("r", "shift+r"):
            self.table.key(name)
        elif name in by_key:
            self._enter(by_key[name])
        elif name in ("backspace", "ctrl+z"):
            self._rub_out_last()
        elif name == "delete" and self.cursor:
            self.entry.marks.pop(self.cursor, None)
        else:
            return super().key(name)
        return True

    def prepare(self, screen: FRect) -> None:
        self._follow_controls()
        self.table.prepare(table_area(screen), self.pointing)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        board, (left, right) = (
            board_layout(self.table.now.camera),
            drawing.side_columns(table_area(canvas.rect)),
        )
        for tower, name in TOWER_NAMES.items():  # the digits enter flowers here, and do not turn the board
            canvas.targets[TowerKey(tower)].tip = _("Enter as seen from the {tower}", tower=name)
        entry, cursor, side = self.entry, self.cursor, self._figures.current
        on_board = entry.board_problems()
        in_flocks = {
            problem: sides
            for problem, sides in entry.flock_problems(self.short_names()).items()
            if self._figures.half_typed not in sides
        }
        self._draw_board(canvas, board, {cell for cells in on_board.values() for cell in cells})
        below = self._draw_sides(canvas, left, {side for sides in in_flocks.values() for side in sides})
        draw_problems(canvas, below, [*on_board, *in_flocks], self._advice())
        panel = FRect(right.topleft, (right.w, right.h - 60))
        canvas.panel(panel)
        if side is None:
            undo = self._rub_out_last if entry.marks else None
            draw_palette(canvas, panel, entry, self._enter if cursor else None, undo)
        else:
            self._draw_keypad(canvas, panel, side)
        finish, ready = FRect(right.x, right.bottom - 50, right.w, 48), cursor is None and side is None
        widgets.button(canvas, "count", finish, _("Count the lines"), self.finish, icon="play", primary=ready)
        self.draw_header(canvas, *self._prompt())

    def _follow_controls(self) -> None:
        self._figures.follow_focus()
        was_in_figures, self._in_figures = self._in_figures, self._figures.current is not None
        if self._in_figures:
            self.cursor = None
        elif was_in_figures and not self.cursor:  # the flock points came first
            self.cursor = self.entry.next_blank(self._tower)
        if self._tower != self.table.rig.viewpoint:
            self._tower = next(tower for tower in TOWERS if tower == self.table.rig.viewpoint)
            if self.cursor and self.cursor not in self.entry.marks:
                self.cursor = self.entry.next_blank(self._tower)

    def _draw_board(self, canvas: Canvas, board: BoardLayout, doubted: Collection[Cell]) -> None:
        """The keyboard meets one target, which steers the cursor; the pointer meets every cell."""
        entry, cursor = self.entry, self.cursor
        if cursor:
            marks.draw_lane(canvas, board, board.viewed, LINE_OF[board.viewed][cursor])
        diagram.draw_places(canvas, board, entry.marks)
        drawing.draw_marks(canvas, board, entry.marks)
        drawing.draw_doubts(canvas, board, doubted)
        with canvas.read("never"):
            drawing.draw_scores(canvas, board, entry.position, entry.flock_points)
            if cursor:
                drawing.draw_cursor(canvas, board, cursor, blank=cursor not in entry.marks)
        whole = square(board.centre, 7.2 * board.pitch)
        ring = 0 if cursor else whole.w / 2
        canvas.add(
            Target(
                "board",
                whole,
                default=bool(cursor),
                radius=ring,
                contains=lambda point: False,
                on_key=self._steer,
                role="list",
                label=_("The board"),
                value=self._cell_label(cursor) if cursor else "",
            )
        )
        for cell in CELLS:
            rect, over = square(board.cell(cell), TILE * board.pitch), partial(board.is_over, cell)
            canvas.add(
                Target(
                    CellKey(cell),
                    rect,
                    partial(self._move_to, cell),
                    focusable=False,
                    contains=over,
                    role="item",
                    label=self._cell_label(cell),
                    selected=cell == cursor,
                )
            )

    def _cell_label(self, cell: Cell) -> str:
        mark = self.entry.marks.get(cell)
        return cell_label(cell, mark_name(mark) if mark else None)

    def _draw_sides(self, canvas: Canvas, column: FRect, wrong: Collection[int]) -> FRect:
        """Returns the room left below them."""
        names, position = self.side_names(), self.entry.position
        for side, name in enumerate(names):
            row = drawing.draw_side(canvas, column, position, side, name, lit=side == self._figures.current)
            if side in self.entry.flock_sides:
                label, field = (
                    FRect(row.topleft, (row.w - 132, row.h)),
                    FRect(row.right - 128, row.y, 128, row.h),
                )
                canvas.text(_("Flocks"), label, theme.BODY, theme.SOFT)
                self._figures.draw(canvas, field, side, _("Flock points") + f" · {name}", wrong=side in wrong)
            else:
                canvas.text(_("No flock points in this mode"), row, theme.BODY, theme.SOFT, wrap=True)
        top = drawing.side_rect(column, len(names)).y
        return FRect(column.x, top, column.w, column.bottom - top)

    def _draw_keypad(self, canvas: Canvas, panel: FRect, side: int) -> None:
        caption(canvas, panel, _("Flock points"))
        room = panel.inflate(-24, -24)
        canvas.image(self.side_picture(side), square((room.centerx, room.y + 62), 48))
        name = FRect(room.x, room.y + 92, room.w, 28)
        canvas.text(self.side_names()[side], name, theme.LARGE, bold=True, align="centre", elide=True)
        keys = FRect(room.x, name.bottom + 16, room.w, 250)
        self._figures.draw_keypad(canvas, keys)
        note = FRect(room.x, keys.bottom + 12, room.w, room.bottom - keys.bottom - 12)
        text = _("Add 50 if the marker has been right round the track.")
        canvas.text(text, note, theme.BODY, theme.SOFT, align="centre", wrap=True)

    def _prompt(self) -> tuple[str, str]:
        if (side := self._figures.current) is not None:
            title = _("Flock points of {name}", name=short(self.side_names()[side], 30))
            return title, _("Enter where the marker stands before any line is counted, then press Next.")
        correct = _("Choose a place on the board, then what really lies there.")
        if self.cursor in self.entry.marks:
            return _("Correct a place"), correct
        if self.cursor:
            title = _("Copy the flowers as seen from the {tower}", tower=TOWER_NAMES[self._tower])
            return title, _(
                "What lies at the “?” on your board? Choose it on the right, or press its number."
            )
        if len(self.entry.marks) < len(CELLS):
            return _("Some places are still blank"), correct
        if self.problems():
            return _("Check the entries"), _("Choose a place or a number to correct it.")
        return _("Ready to count"), _("To correct a place, choose it on the board.")

    def _advice(self) -> str:
        if self.entry.marks:
            return _("Made a slip? Choose the place on the board, or go there with the arrow keys.")
        return _("Sitting at another tower? Choose it on the board, and the picture turns to match.")

    def _move_to(self, cell: Cell) -> None:
        self.cursor = cell
        self._figures.select(None)
        self.controls.focus_on("board")

    def _move_on(self) -> None:
        self.cursor = None
        self._figures.select_first_blank()

    def _enter(self, mark: Mark) -> None:
        cell, entry = self.cursor, self.entry
        if not cell:
            return
        before = entry.board_problems()
        corrected = entry.marks.pop(cell, None)  # so that it counts as the latest
        entry.marks[cell] = mark
        problems = entry.board_problems()
        self.app.reader.announce([sentence(mark_name(mark))])
        self.app.sounds.play("refuse" if len(problems) > len(before) else "place")
        self.cursor = entry.next_blank(self._tower, cell)
        if self.cursor:
            return
        # A full board that cannot be right keeps the palette's tallies in sight. The cursor leaves its
        # last place, or flock points typed without looking would land there as flowers.
        if not problems:
            self._move_on()
        elif corrected:
            self.cursor = cell

    def _rub_out_last(self) -> None:
        if self.entry.marks:
            self._move_to(self.entry.marks.popitem()[0])
            self.app.sounds.play("lift")

    def _steer(self, name: str) -> bool:
        """Up and down follow the reading order, left and right cross the lines, and Enter moves on."""
        order, cursor = reading_order(self._tower), self.cursor
        if name not in ("up", "down", "left", "right", "return", "space"):
            return False
        if not cursor:
            self._move_to(self.entry.next_blank(self._tower) or order[0])
        elif name in ("up", "down"):
            self._move_to(order[(order.index(cursor) + (1 if name == "down" else -1)) % len(order)])
        elif name in ("left", "right"):
            lines, line = LINES[self._tower], LINE_OF[self._tower][cursor]
            beside = lines[(line + (1 if name == "right" else -1)) % len(lines)]
            share = lines[line].index(cursor) / (len(lines[line]) - 1)
            self._move_to(beside[round(share * (len(beside) - 1))])
        else:
            self._move_on()
        return True
