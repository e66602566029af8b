"""The score pad for a real game: each round's colour counts go in, and the totals run."""

from collections.abc import Collection

from pygame import FRect

from common.core.game import Json
from common.core.phrase import Phrase
from common.core.scorepad import ScorePad
from common.features.scorepad.figures import Figures
from common.features.scorepad.scorer import Scorer, draw_problems
from common.i18n import _, ngettext, say
from common.session.names import short
from common.table.table import table_area
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import BIG_BUTTON, BUTTON, CAPTION, FILL, GAP, TIGHT, WIDE
from ohanami.pieces import Colour
from ohanami.scoring import PINK_CAP, POINTS_EACH, SCORED_IN_ROUND, Tally, colour_points
from ohanami.ui.scorepad.entries import COUNT_DIGITS, CopiedPad, PadCell, Problem
from ohanami.ui.table.cards import INKS, WASHES, draw_suit

_SIDE_COLUMN = 216
# The box's pad and rule book go by a card's colour, so these names give it too.
_PAD_NAMES: dict[Colour, Phrase] = {
    "blue": Phrase("Water (blue)"),
    "green": Phrase("Plants (green)"),
    "grey": Phrase("Stones (grey)"),
    "pink": Phrase("Blossom (pink)"),
}
_ROUND_WIDTH = 62
_LABEL_WIDTH = 150


class OhanamiScorer(Scorer):
    def __init__(self, app: App, pad: ScorePad) -> None:
        super().__init__(app, pad)
        self.entry = entry = CopiedPad.read(pad.seats, pad.entries)
        self._figures = Figures(self.controls, entry.slots, entry.counts, COUNT_DIGITS, assumed=entry.least)
        self._figures.select_first_blank()

    def started(self) -> bool:
        return bool(self.entry.counts)

    def entries(self) -> Json:
        return self.entry.written()

    def problems(self) -> list[Phrase]:
        return [problem for problem, _slots in self._placed_problems()]

    def omissions(self) -> list[Phrase]:
        return self.entry.omissions()

    def count(self) -> None:
        self.show_sheet(self.entry.sheet())

    def key(self, name: str) -> bool:
        return self._figures.key(name) or super().key(name)

    @property
    def title(self) -> str:
        return _("Score pad")

    def prepare(self, screen: FRect) -> None:
        self._figures.follow_focus()

    def draw(self, canvas: Canvas) -> None:
        canvas.cached_backdrop("paper")
        area, half_typed = table_area(canvas.rect), self._figures.half_typed
        problems = [(problem, slots) for problem, slots in self._placed_problems() if half_typed not in slots]
        pad, side = layout.row(layout.centred(layout.inset(area, 10), 1100, 640), FILL, _SIDE_COLUMN, gap=10)
        with canvas.read("never"):  # each of its fields is named in full
            self._draw_pad(canvas, pad, {slot for _problem, slots in problems for slot in slots})
        notes, keys, finish = layout.column(side, FILL, 216, BIG_BUTTON - 2, gap=WIDE)
        advice = _("Count every card of the colour in all three gardens, those of earlier rounds too.")
        draw_problems(canvas, notes, [problem for problem, _slots in problems], advice)
        self._figures.draw_keypad(canvas, keys)
        ready = len(self.entry.counts) == len(self.entry.slots)
        label, default = _("Final score"), self._figures.current is None
        widgets.button(
            canvas, "count", finish, label, self.finish, icon="check", primary=ready, default=default
        )
        self.draw_header(canvas, *self._prompt())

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
            colour=say(_PAD_NAMES[slot.colour]),
        )

    def _draw_pad(self, canvas: Canvas, pad: FRect, wrong: Collection[PadCell]) -> None:
        widgets.raised_panel(canvas, pad)
        sheet, current = self.entry.sheet(), self._figures.current
        head, body, foot = layout.column(layout.inset(pad, GAP), 34, FILL, BUTTON, gap=6)
        lines = list(zip(self.entry.pad, layout.rows(body, len(sheet.rows), 0), strict=True))
        for tally, line in lines:
            self._draw_row(canvas, line, tally, wrong)
        for number in SCORED_IN_ROUND:
            first, *rest = (line for tally, line in lines if tally.round == number)
            band = first.unionall(rest)
            widgets.rule(canvas, band, theme.SOFT, 1.5)
            tab = layout.inset(layout.left(band, _ROUND_WIDTH - TIGHT), 0, TIGHT)
            _draw_round(canvas, tab, number, now=current is not None and current.round == number)
        widgets.rule(canvas, body.move(0, body.h), theme.INK, 2)
        (corner, *heads), (label, *totals) = self._cells(head), self._cells(foot)
        canvas.text(
            _("Cards in the gardens"), layout.inset(corner, GAP, 0), theme.BODY, theme.SOFT, bold=True
        )
        canvas.text(_("Total"), layout.inset(label, GAP, 0), theme.LARGE, bold=True)
        for seat, name in enumerate(self.side_names()):
            plate, asked = layout.inset(heads[seat], 3, 0), current and current.seat == seat
            if asked:
                canvas.panel(plate, theme.INDIGO, None, radius=8)
            ink = theme.WHITE if asked else theme.INK
            canvas.text(
                name, layout.inset(plate, 6, 2), theme.BODY, ink, bold=True, align="centre", elide=True
            )
            canvas.text(str(sheet.scores[seat]), totals[seat], theme.TITLE, bold=True, align="centre")

    def _cells(self, line: FRect) -> list[FRect]:
        """The place of a line's labels, and then one for each seat."""
        return layout.row(line, _ROUND_WIDTH + _LABEL_WIDTH, *[FILL] * self.pad.seats, gap=0)

    def _draw_row(self, canvas: Canvas, line: FRect, tally: Tally, wrong: Collection[PadCell]) -> None:
        canvas.panel(
            layout.inset(layout.right(line, line.w - _ROUND_WIDTH), 0, 2),
            WASHES[tally.colour],
            None,
            radius=6,
        )
        labels, *cells = self._cells(line)
        suit, words = layout.row(layout.right(labels, _LABEL_WIDTH), 42, FILL, gap=0)
        name, worth = layout.rows(layout.centred(words, height=2 * CAPTION), 2, 0)
        draw_suit(canvas, tally.colour, suit.center, 28)
        canvas.text(say(_PAD_NAMES[tally.colour]), name, colour=INKS[tally.colour], bold=True)
        canvas.text(_worth(tally.colour), worth, theme.SMALL, theme.SOFT)
        current, names = self._figures.current, self.side_names()
        for seat, cell in enumerate(cells):
            slot = PadCell(tally.round, seat, tally.colour)
            place = layout.centred(layout.inset(cell, 10, 0), 140, 37).move(0, -GAP)
            open_round = current is not None and current.round == tally.round
            title = _("After round {round}: {name}", round=tally.round, name=names[seat])
            label = f"{title} · {say(_PAD_NAMES[tally.colour])}"
            self._figures.draw(canvas, place, slot, label, steppers=open_round, wrong=slot in wrong)
            if slot in self.entry.counts:
                points = ngettext("{count} point", "{count} points", tally.points[seat])
                under = FRect(place.x, place.bottom + 1, place.w, 18)
                canvas.text(points, under, theme.SMALL, INKS[tally.colour], bold=True, align="centre")


def _draw_round(canvas: Canvas, tab: FRect, number: int, *, now: bool) -> None:
    canvas.panel(tab, theme.INDIGO if now else theme.PAPER, None, radius=8)
    ink = theme.WHITE if now else theme.SOFT
    canvas.text(
        _("Round"),
        layout.box((tab.centerx, tab.centery - 14), tab.w - 6, 18),
        theme.SMALL,
        ink,
        align="centre",
    )
    canvas.text(
        str(number),
        layout.box((tab.centerx, tab.centery + 10), tab.w, 26),
        22,
        ink,
        bold=True,
        align="centre",
    )


def _worth(colour: Colour) -> str:
    if colour in POINTS_EACH:
        return _("{points} a card", points=POINTS_EACH[colour])
    return (
        ", ".join(str(colour_points(colour, count)) for count in (1, 2, 3))
        + f" … {colour_points(colour, PINK_CAP)}"
    )
