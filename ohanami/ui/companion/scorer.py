"""The score pad for a real game: each round's colour counts go in, and the totals run."""

from collections.abc import Collection

from pygame import FRect

from common.core.phrase import Phrase
from common.i18n import _, ngettext, sentence
from common.parts.companion import BoxedGame
from common.screens.companion.figures import Figures
from common.screens.companion.scorer import Scorer, draw_header, draw_problems
from common.screens.table.stage import table_area
from common.session.names import short
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import box, columns, rows
from ohanami.pieces import COLOUR_NAMES, Colour
from ohanami.scoring import PINK_CAP, POINTS_EACH, SCORED_IN_ROUND, Tally, colour_points
from ohanami.ui.companion.entries import CopiedPad, PadCell, Problem
from ohanami.ui.table.cards import INKS, WASHES, draw_suit

_SIDE_COLUMN = 216
_ROUND_WIDTH = 62
_LABEL_WIDTH = 150


class OhanamiScorer(Scorer):
    def __init__(self, app: App, boxed: BoxedGame) -> None:
        super().__init__(app, boxed)
        self.entry = entry = CopiedPad(boxed.seats)
        self._figures = Figures(self.controls, entry.slots, entry.counts, digits=2, assumed=entry.least)
        self._figures.select_first_blank()

    def started(self) -> bool:
        return bool(self.entry.counts)

    def problems(self) -> list[Phrase]:
        return [problem for problem, _slots in self._placed_problems()]

    def omissions(self) -> list[Phrase]:
        return self.entry.omissions()

    def count(self) -> None:
        self.show_sheet(self.entry.sheet())

    def key(self, name: str) -> bool:
        return self._figures.key(name)

    def draw(self, canvas: Canvas) -> None:
        self._figures.follow_focus()
        canvas.backdrop("paper")
        area, half_typed = table_area(canvas), self._figures.half_typed
        problems = [(problem, slots) for problem, slots in self._placed_problems() if half_typed not in slots]
        room = box(area.center, min(area.w - 20, 1100), min(area.h - 20, 640))
        pad = FRect(room.topleft, (room.w - _SIDE_COLUMN - 10, room.h))
        self._draw_pad(canvas, pad, {slot for _problem, slots in problems for slot in slots})
        column = FRect(pad.right + 10, room.y, _SIDE_COLUMN, room.h)
        keys = FRect(column.x, column.bottom - 284, column.w, 216)
        notes = FRect(column.topleft, (column.w, keys.y - column.y - 12))
        advice = _("Count every card of the colour in all three gardens, those of earlier rounds too.")
        draw_problems(canvas, notes, [problem for problem, _slots in problems], advice)
        self._figures.draw_keypad(canvas, keys)
        finish = FRect(column.x, column.bottom - 50, column.w, 48)
        ready = len(self.entry.counts) == len(self.entry.slots)
        default = self._figures.current is None
        widgets.button(
            canvas,
            "count",
            finish,
            _("Final score"),
            self.finish,
            icon="check",
            primary=ready,
            default=default,
        )
        draw_header(canvas, self.back, *self._prompt())

    def _placed_problems(self) -> list[Problem]:
        """The latest first, since the note has room for only a few."""
        problems = self.entry.problems(self.short_names())
        return sorted(problems, key=lambda problem: max(problem[1]), reverse=True)

    def _prompt(self) -> tuple[str, str]:
        slot = self._figures.current
        if slot is None:
            return _("The pad is full"), _("To correct a count, choose it on the pad.")
        name = short(self.side_names()[slot.seat], 24)
        title = _("After round {round}: {name}", round=slot.round, name=name)
        return title, _(
            "{colour}: how many cards lie in the gardens? Enter the number, then press Next.",
            colour=sentence(COLOUR_NAMES[slot.colour]),
        )

    def _draw_pad(self, canvas: Canvas, pad: FRect, wrong: Collection[PadCell]) -> None:
        canvas.shadow(pad, blur=3, drop=2, alpha=0.4)
        canvas.panel(pad)
        inside, sheet, current = pad.inflate(-16, -12), self.entry.sheet(), self._figures.current
        body = FRect(inside.x, inside.y + 42, inside.w, inside.h - 92)
        labels = _ROUND_WIDTH + _LABEL_WIDTH
        lanes = columns(FRect(body.x + labels, body.y, body.w - labels, body.h), self.boxed.seats, 0)
        lines = list(zip(self.entry.pad, rows(body, len(sheet.rows), 0), strict=True))
        for tally, row in lines:
            self._draw_row(canvas, row, tally, lanes, wrong)
        for number in SCORED_IN_ROUND:
            first, *rest = (row for tally, row in lines if tally.round == number)
            band = first.unionall(rest)
            canvas.fill(FRect(band.topleft, (band.w, 1.5)), theme.SOFT)
            tab = FRect(band.topleft, (_ROUND_WIDTH - 4, band.h)).inflate(0, -9)
            _draw_round(canvas, tab, number, now=current is not None and current.round == number)
        canvas.fill(FRect(body.bottomleft, (body.w, 2)), theme.INK)
        foot = FRect(body.x + 8, body.bottom + 4, labels, inside.bottom - body.bottom - 4)
        corner = FRect(foot.x, inside.y + 3, labels - 16, 33)
        canvas.text(_("Cards in the gardens"), corner, theme.SMALL + 1, theme.SOFT, bold=True)
        canvas.text(_("Total"), foot, theme.LARGE, bold=True)
        for seat, (name, column) in enumerate(zip(self.side_names(), lanes, strict=True)):
            head, asked = (
                FRect(column.x + 3, inside.y + 3, column.w - 6, 33),
                current and current.seat == seat,
            )
            if asked:
                canvas.panel(head, theme.INDIGO, None, radius=8)
            ink = theme.WHITE if asked else theme.INK
            canvas.text(
                name, head.inflate(-12, -4), theme.BODY + 1, ink, bold=True, align="centre", elide=True
            )
            total = FRect(column.x, foot.y, column.w, foot.h)
            canvas.text(str(sheet.scores[seat]), total, theme.HEADING, bold=True, align="centre")

    def _draw_row(
        self, canvas: Canvas, row: FRect, tally: Tally, lanes: list[FRect], wrong: Collection[PadCell]
    ) -> None:
        strip = FRect(row.x + _ROUND_WIDTH, row.y, row.w - _ROUND_WIDTH, row.h).inflate(0, -4)
        canvas.panel(strip, WASHES[tally.colour], None, radius=6)
        draw_suit(canvas, tally.colour, (strip.x + 21, strip.centery), 28)
        words = FRect(strip.x + 41, strip.centery - 22, _LABEL_WIDTH - 41, 23)
        canvas.text(sentence(COLOUR_NAMES[tally.colour]), words, colour=INKS[tally.colour], bold=True)
        canvas.text(_worth(tally.colour), words.move(0, 22), theme.SMALL, theme.SOFT)
        current = self._figures.current
        for seat, column in enumerate(lanes):
            slot = PadCell(tally.round, seat, tally.colour)
            place = box((column.centerx, strip.centery - 8), min(column.w - 20, 140), 37)
            open_round = current is not None and current.round == tally.round
            self._figures.draw(canvas, place, slot, steppers=open_round, wrong=slot in wrong)
            if slot in self.entry.counts:
                points = ngettext("{count} point", "{count} points", tally.points[seat])
                under = FRect(place.x, place.bottom + 1, place.w, 18)
                canvas.text(points, under, theme.SMALL, INKS[tally.colour], bold=True, align="centre")


def _draw_round(canvas: Canvas, tab: FRect, number: int, *, now: bool) -> None:
    canvas.panel(tab, theme.INDIGO if now else theme.PAPER, None, radius=8)
    ink = theme.WHITE if now else theme.SOFT
    canvas.text(
        _("Round"), box((tab.centerx, tab.centery - 14), tab.w - 6, 18), theme.SMALL, ink, align="centre"
    )
    canvas.text(
        str(number), box((tab.centerx, tab.centery + 10), tab.w, 26), 22, ink, bold=True, align="centre"
    )


def _worth(colour: Colour) -> str:
    if colour in POINTS_EACH:
        return _("{points} a card", points=POINTS_EACH[colour])
    return (
        ", ".join(str(colour_points(colour, count)) for count in (1, 2, 3))
        + f" … {colour_points(colour, PINK_CAP)}"
    )
