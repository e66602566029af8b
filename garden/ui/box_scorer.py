"""Scoring a real board: its flowers and flock points are copied in, then counted as at our own table."""

from collections.abc import Collection
from functools import partial

from pygame import FRect, Vector2

from common.core.phrase import Phrase
from common.i18n import _, say
from common.screens.box_figures import Figures
from common.screens.box_party import Party
from common.screens.box_scorer import Scorer, draw_problems
from common.screens.stage import table_area
from common.session.names import short, side_names
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas, square
from common.ui.controller import Desk
from common.ui.controls import Target
from garden.board import CELLS, LINE_OF, LINES, TOWER_NAMES, Cell
from garden.box import EMPTY, Entry, Mark, reading_order
from garden.rules import View
from garden.scoring import score_lines
from garden.ui import box_palette, draw_board
from garden.ui.count import Count
from garden.ui.layout import TILE, BoardLayout, TableLayout
from garden.ui.panels import caption, draw_reminder, marker_art
from garden.ui.turntable import Turntable

_SIDE_HEIGHT = 96


class GardenScorer(Scorer):
    """The cursor is on a cell, on a side's flock points, or nowhere once everything is entered."""

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party)
        self.entry = Entry(party.mode, party.seats)
        self._turntable = Turntable(self.timeline, "pink")
        self._tower = self._turntable.tower  # the one that the reading order was last taken from
        self._cell = self.entry.next_blank(self._tower)
        self._figures = Figures(self.controls, self.entry.flock_sides, self.entry.flocks, digits=3)
        self._count: Count | None = None  # from the start of the count until the entries are reopened
        self._sheet_due = False

    @property
    def cursor(self) -> Cell | None:
        return self._cell if self._figures.current is None and not self._count else None

    def started(self) -> bool:
        return bool(self.entry.marks or self.entry.flocks)

    def doubts(self) -> list[Phrase]:
        entry, names = self.entry, self._short_names()
        return [*entry.board_problems(), *entry.flock_problems(names), *entry.omissions(names)]

    def side_names(self) -> list[str]:
        ended = View(self.entry.position, None, ((),) * self.party.seats, 0, ())
        return side_names(ended, self.party.players)

    def side_picture(self, side: int) -> str:
        return marker_art(self.entry.position, side)

    def count(self) -> None:
        self.app.pop_to(self)
        position, flocks = self.entry.position, self.entry.flock_points
        desk = Desk(self.party.players, self.app.settings, self.timeline, sound=self.app.sounds.play)
        self._count, self._sheet_due = Count(desk, self._turntable, flocks), True
        self._count.start(position.board, flocks, [position.towers_of(side) for side in range(len(flocks))])

    def update(self) -> None:
        if self._sheet_due and not self.timeline.busy:
            self._open_sheet()

    def back(self) -> None:
        if self._sheet_due:
            self.timeline.hurry()
        else:
            super().back()

    def key(self, name: str) -> bool:
        if self._count:
            return self._turntable.key(name)
        if name in ("r", "shift+r"):
            return self._turntable.key(name)
        if self._figures.current is not None:
            return self._figures.key(name)
        marks = {box_palette.KEYS[mark]: mark for mark in self.entry.palette}
        if name in marks:
            self._enter(marks[name])
        elif name in ("backspace", "ctrl+z"):
            self._rub_out_last()
        elif name == "delete" and self._cell:
            self.entry.marks.pop(self._cell, None)
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        area = table_area(canvas)
        table = TableLayout(area)
        board = BoardLayout(table.board, self._turntable.angle)
        left, right = table.players.union(table.bag), table.log.union(table.hand)
        canvas.backdrop(("garden box", *area), lambda layer: draw_board.draw_lawn(layer, table.board))
        self._turntable.declare(canvas, table, board)
        if self._count:
            self._draw_count(canvas, board, self._count)
            self._draw_sides(canvas, left, ())
            self._draw_after_count(canvas, right, self._count)
        else:
            self._follow_controls(canvas)
            self._draw_entry(canvas, board, left, right)

    def _follow_controls(self, canvas: Canvas) -> None:
        self._figures.follow_focus()
        if self._tower != self._turntable.tower:
            self._tower = self._turntable.tower
            if self._cell and self._cell not in self.entry.marks:
                self._cell = self.entry.next_blank(self._tower)
        for tower, name in TOWER_NAMES.items():  # the digits enter flowers here, and do not turn the board
            canvas.controls.targets[f"tower:{tower}"].tip = _("Enter as seen from the {tower}", tower=name)

    def _draw_entry(self, canvas: Canvas, board: BoardLayout, left: FRect, right: FRect) -> None:
        entry, cursor = self.entry, self.cursor
        on_board, in_flocks = entry.board_problems(), entry.flock_problems(self._short_names())
        self._draw_board(canvas, board, LINE_OF[board.viewed][cursor] if cursor else None)
        for cell in {cell for cells in on_board.values() for cell in cells}:
            box_palette.draw_doubt(canvas, board, cell)
        if cursor:
            box_palette.draw_cursor(canvas, board, cursor, blank=cursor not in entry.marks)
        self._draw_markers(canvas, board, entry.flock_points)
        self._declare_board(canvas, board)
        below = self._draw_sides(canvas, left, {side for sides in in_flocks.values() for side in sides})
        progress = _("{count} of {total} places entered.", count=len(entry.marks), total=len(CELLS))
        draw_problems(canvas, below, [*on_board, *in_flocks], progress)
        panel = FRect(right.topleft, (right.w, right.h - 60))
        canvas.panel(panel)
        if self._figures.current is None:
            undo = self._rub_out_last if entry.marks else None
            box_palette.draw_palette(canvas, panel, entry, self._enter if cursor else None, undo)
        else:
            self._draw_keypad(canvas, panel, self._figures.current)
        ready = cursor is None and self._figures.current is None
        finish = FRect(right.x, right.bottom - 50, right.w, 48)
        widgets.button(canvas, "count", finish, _("Count the lines"), self.finish, icon="play", primary=ready)
        self.draw_header(canvas, *self._prompt())

    def _draw_board(self, canvas: Canvas, board: BoardLayout, lit: int | None) -> None:
        marks = self.entry.marks
        draw_board.draw_lanes(canvas, board, lit)
        draw_board.draw_garden(canvas, board, (cell for cell in marks if marks[cell] != EMPTY))
        draw_board.draw_towers(canvas, board)
        for cell in sorted(marks, key=lambda cell: board.cell(cell).y):  # nearer tiles cover shadows
            if marks[cell] != EMPTY or not self._count:
                box_palette.draw_mark(canvas, marks[cell], board.cell(cell), TILE * board.pitch)

    def _draw_markers(self, canvas: Canvas, board: BoardLayout, scores: Collection[float]) -> None:
        draw_board.draw_markers(canvas, board, [(self.side_picture(i), at) for i, at in enumerate(scores)])

    def _declare_board(self, canvas: Canvas, board: BoardLayout) -> None:
        """The keyboard meets one target, which steers the cursor; the pointer meets every cell."""
        spot = square(board.cell(self.cursor) if self.cursor else board.centre, board.pitch)
        canvas.controls.add(
            Target(
                "board",
                spot,
                default=bool(self.cursor),
                radius=0 if self.cursor else spot.w / 2,
                on_key=self._steer,
            )
        )
        for cell in CELLS:
            rect = square(board.cell(cell), TILE * board.pitch)
            over = partial(_is_over, board, cell)
            canvas.controls.add(
                Target(f"cell:{cell}", rect, partial(self._move_to, cell), focusable=False, contains=over)
            )

    def _draw_sides(self, canvas: Canvas, column: FRect, wrong: Collection[int]) -> FRect:
        """A card for each side. Returns the room left below them."""
        count, rect = self._count, FRect(column.topleft, (column.w, _SIDE_HEIGHT))
        for side, name in enumerate(self.side_names()):
            counted = count is not None and count.side == side
            colour = draw_board.TOWER_COLOURS[self.entry.position.towers_of(side)[0]]
            canvas.panel(rect, theme.LIGHT, colour if counted else theme.EDGE, line=3 if counted else 1)
            canvas.image(self.side_picture(side), square((rect.x + 22, rect.y + 22), 24))
            words = FRect(rect.x + 39, rect.y + 9, rect.w - 49, 26)
            canvas.text(name, words, theme.BODY + 1, bold=True, elide=True)
            row = FRect(rect.x + 12, rect.y + 44, rect.w - 24, 42)
            if count:
                flocks = _("Flocks: {points}", points=self.entry.flock_points[side])
                canvas.text(flocks, FRect(row.topleft, (row.w - 70, row.h)), colour=theme.SOFT)
                canvas.text(str(count.scores[side]), row, 32, bold=True, align="right")
            elif side in self.entry.flock_sides:
                canvas.text(
                    _("Flocks"), FRect(row.topleft, (row.w - 132, row.h)), theme.SMALL + 1, theme.SOFT
                )
                self._figures.draw(
                    canvas, FRect(row.right - 128, row.y, 128, row.h), side, wrong=side in wrong
                )
            else:
                canvas.text(_("No flock points in this mode"), row, theme.SMALL + 1, theme.SOFT, wrap=True)
            rect = rect.move(0, _SIDE_HEIGHT + 8)
        return FRect(rect.topleft, (column.w, column.bottom - rect.y))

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
        canvas.text(text, note, theme.SMALL + 1, theme.SOFT, align="centre", wrap=True)

    def _draw_count(self, canvas: Canvas, board: BoardLayout, count: Count) -> None:
        tiles = self.entry.position.board
        so_far = count.lines if count.tower == board.viewed else []
        self._draw_board(canvas, board, len(so_far) - 1 if count.lit else None)
        if count.lit:
            draw_board.draw_counted(canvas, board, tiles, count.lit)
        for line, score in enumerate(so_far if count.running else score_lines(tiles, board.viewed)):
            draw_board.draw_line_value(canvas, board, line, score, changed=score is count.lit)
        self._draw_markers(canvas, board, [marker.value for marker in count.markers])

    def _draw_after_count(self, canvas: Canvas, column: FRect, count: Count) -> None:
        reminder = FRect(column.topleft, (column.w, 190))
        canvas.panel(reminder)
        draw_reminder(canvas, reminder)
        self.draw_header(canvas, *count.prompt(self.side_names()))
        last = FRect(column.x, column.bottom - 50, column.w, 48)
        if self._sheet_due:
            widgets.button(canvas, "skip", last, _("Skip"), self.timeline.hurry, icon="skip", primary=True)
        else:
            widgets.button(
                canvas, "reopen", last.move(0, -58), _("Correct the entries"), self._reopen, icon="undo"
            )
            widgets.button(canvas, "sheet", last, _("Score sheet"), self._open_sheet, primary=True)

    def _prompt(self) -> tuple[str, str]:
        if (side := self._figures.current) is not None:
            title = _("Flock points of {name}", name=short(self.side_names()[side], 30))
            return title, _("Enter where the marker stands before any line is counted.")
        if not self._cell:
            return _("Ready to count"), _("To correct a place, choose it on the board.")
        title = _("Copy the flowers as seen from the {tower}", tower=say(TOWER_NAMES[self._tower]))
        return title, _(
            "Tap the flower on the ringed place, or press its number. Sitting elsewhere? Tap your tower."
        )

    def _short_names(self) -> list[str]:
        return [short(name) for name in self.side_names()]

    def _move_to(self, cell: Cell) -> None:
        self._cell = cell
        self._figures.select(None)
        self.controls.focus_on("board")

    def _enter(self, mark: Mark) -> None:
        if not self._cell:
            return
        before = len(self.entry.board_problems())
        self.entry.marks.pop(self._cell, None)  # so that it counts as the latest
        self.entry.marks[self._cell] = mark
        self.app.sounds.play("refuse" if len(self.entry.board_problems()) > before else "place")
        self._cell = self.entry.next_blank(self._tower, self._cell)
        if not self._cell:
            self._figures.select_first_blank()

    def _rub_out_last(self) -> None:
        if self.entry.marks:
            self._move_to(self.entry.marks.popitem()[0])
            self.app.sounds.play("lift")

    def _steer(self, name: str) -> bool:
        """Up and down follow the reading order, left and right cross the lines, and Enter moves on."""
        order = reading_order(self._tower)
        if name not in ("up", "down", "left", "right", "return", "space"):
            return False
        if not self.cursor:
            self._move_to(self._cell or order[0])
        elif name in ("up", "down"):
            self._move_to(order[(order.index(self.cursor) + (1 if name == "down" else -1)) % len(order)])
        elif name in ("left", "right"):
            lines, line = LINES[self._tower], LINE_OF[self._tower][self.cursor]
            beside = lines[(line + (1 if name == "right" else -1)) % len(lines)]
            share = lines[line].index(self.cursor) / (len(lines[line]) - 1)
            self._move_to(beside[round(share * (len(beside) - 1))])
        else:
            self._cell = None
            self._figures.select_first_blank()
        return True

    def _reopen(self) -> None:
        self.app.pop_to(self)
        self._count, self._cell = None, self.entry.next_blank(self._tower)
        self._figures.select(None)

    def _open_sheet(self) -> None:
        self._sheet_due = False
        self.show_sheet(
            self.entry.sheet(),
            {
                "first": (Phrase("Watch the count again"), self.count),
                "eye": (Phrase("See the table"), self.app.pop),
                "undo": (Phrase("Correct the entries"), self._reopen),
            },
        )


def _is_over(board: BoardLayout, cell: Cell, point: Vector2) -> bool:
    return point.distance_to(board.cell(cell)) < 0.6 * board.pitch and board.cell_at(point) == cell
