"""Why a move was costly: both choices played out side by side, and how they differ."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from pygame import FRect

from common.core.game import Move
from common.features.review.judging import MOST_FAULTS, NO_FAULT, lead_of
from common.features.review.move import Comparison, lost, picture_area, picture_size, prospects, signed
from common.features.review.playout import Moment, play_out
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.table.situation import TableContext
from common.table.table import Table, table_area
from common.ui import layout, theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Pointing
from common.ui.layout import CAPTION, FILL, GAP, WIDE
from common.ui.motion import Timeline
from common.ui.scene import Scene

_FIRST_BEAT, _BEAT = 1.4, 0.8  # seconds for which the choice is shown, and then each step
_FAULT = 24


class Playout:
    """One choice, on a table of its own."""

    def __init__(self, comparison: Comparison, move: Move, timeline: Timeline) -> None:
        match, decision = comparison.match, comparison.decision
        self.move = move
        self.moments = [Moment(decision.view, ())]
        self.moment = self.moments[0]
        context = TableContext(match.players, picture=True, suggestion=move)
        self.table = Table(manifest(match.game).load_controller(), decision.view, context, timeline)
        self.answer: Future[list[Moment]] = comparison.app.runner.submit(
            play_out, match.record(), decision.step, move
        )

    def show(self, step: int) -> None:
        """Move the pieces, but skip any counting of scores, which would hold up the other table."""
        self.moment = self.moments[min(step, len(self.moments) - 1)]
        self.table.view = self.moment.view
        self.table.context = replace(self.table.context, suggestion=None if step else self.move)


class WhyPage(Scene):
    """It shows the first comparison, leads on through the others, and then to `finish`."""

    def __init__(self, comparisons: Sequence[Comparison], finish: Callable[[], object] | None) -> None:
        self.comparison, *self._later = comparisons
        super().__init__(self.comparison.app)
        self.playouts = [Playout(self.comparison, move, self.timeline) for move in self.comparison.labels]
        self.step = 0
        self.playing = True
        self._finish = finish
        self._arrived = False
        self._next_step_at = self.app.time + _FIRST_BEAT
        self.timeline.hurry()  # a new table may begin by dealing

    @property
    def last(self) -> int:
        return max(len(each.moments) for each in self.playouts) - 1

    def update(self) -> None:
        if not self._arrived and all(each.answer.done() for each in self.playouts):
            self._arrived = True
            if not any(each.answer.exception() for each in self.playouts):
                for each in self.playouts:
                    each.moments = each.answer.result()
            self.app.redraw()
        if self.playing and self.step < self.last and self.app.time >= self._next_step_at:
            self._go_to(self.step + 1, playing=True)

    def close(self) -> None:
        for each in reversed(self.playouts):
            each.answer.cancel()

    def key(self, name: str) -> bool:
        steps = {"home": 0, "end": self.last}
        if name in steps:
            self._go_to(steps[name])
        return name in steps

    def prepare(self, screen: FRect) -> None:
        for each, card in zip(self.playouts, self._places(screen)[0], strict=True):
            each.table.prepare(picture_area(self.comparison.match.game, _parts(card)[1]), Pointing())

    def draw(self, canvas: Canvas) -> None:
        widgets.faint_landscape(canvas)
        self._draw_header(canvas)
        cards, words = self._places(canvas.rect)
        for each, card in zip(self.playouts, cards, strict=True):
            self._draw_playout(canvas, card, each)
        self._draw_faults(canvas, words)

    def _faults(self) -> list[str]:
        assert self.comparison.verdict
        return [say(fault.words) for fault in self.comparison.verdict.faults] or [say(NO_FAULT)]

    def _places(self, screen: FRect) -> tuple[list[FRect], FRect]:
        height = min(len(self._faults()), MOST_FAULTS) * _FAULT + CAPTION + 2 * GAP
        cards, words = layout.column(layout.inset(table_area(screen), 12, 10), FILL, height, gap=10)
        return layout.columns(cards, len(self.playouts), 12), words

    def _go_to(self, step: int, *, playing: bool = False) -> None:
        self.step, self.playing = step, playing
        self._next_step_at = self.app.time + (_BEAT if step else _FIRST_BEAT)
        for each in self.playouts:
            each.show(step)
        self.app.redraw()

    def _go_on(self) -> None:
        self.app.pop()
        if self._later:
            self.app.push(WhyPage(self._later, self._finish))
        elif self._finish:
            self._finish()

    def _draw_header(self, canvas: Canvas) -> None:
        widgets.header_bar(canvas)
        back, words, tools, onward = layout.row(widgets.header_controls(canvas), 40, FILL, 180, 190)
        widgets.button(canvas, "back", back, "", self.back, icon="back", tip=_("Back"))
        title, line = layout.column(layout.inset(words, 2, -5), 27, FILL, gap=0)
        canvas.text(self.comparison.title, title, theme.LARGE, bold=True, elide=True)
        progress = _("Both choices played out: step {step} of {last}", step=self.step, last=self.last)
        if not self.last:
            progress = _("The moves could not be played out.") if self._arrived else _("Crane is thinking…")
        canvas.text(progress, line, theme.BODY, theme.SOFT)

        def to(step: int) -> widgets.Action | None:
            return partial(self._go_to, step) if step != self.step and 0 <= step <= self.last else None

        steps = {
            "play": (_("Watch again"), partial(self._go_to, 0, playing=True)),
            "step-back": (_("One step back"), to(self.step - 1)),
            "step-forward": (_("One step on"), to(self.step + 1)),
            "last": (_("To the end (End)"), to(self.last)),
        }
        widgets.icon_buttons(canvas, tools.right, tools.centery + 1, steps)
        label = _("Next costly move") if self._later else _("Habits") if self._finish else _("Back")
        widgets.button(canvas, "next", onward, label, self._go_on, icon="next", primary=True)

    def _draw_playout(self, canvas: Canvas, card: FRect, playout: Playout) -> None:
        comparison, verdict, game = self.comparison, self.comparison.verdict, self.comparison.match.game
        assert verdict and game.load_coaching
        played = playout.move == comparison.decision.move
        ink, label = theme.VERMILION if played else theme.MOSS, comparison.labels[playout.move]
        head, picture, foot = _parts(card)
        canvas.panel(card)
        heading, what = layout.rows(layout.inset(head, 6, 3), 2, 0)
        name, odds = layout.row(heading, 150, FILL)
        canvas.text(f"{label}  {lost(verdict.loss)}" if played else label, name, colour=ink, bold=True)
        canvas.text(prospects(verdict, best=not played), odds, theme.BODY, theme.SOFT, align="right")
        canvas.text(comparison.describe(playout.move), what, bold=True)
        playout.table.draw(canvas.inset(picture, picture_size(game)))
        canvas.panel(picture.inflate(4, 4), None, ink, radius=5, line=2)
        latest, count = layout.row(layout.inset(foot, 6, 0), FILL, 176)
        canvas.text(self._latest(playout.moment), latest, theme.BODY, theme.SOFT, elide=True)
        lead = lead_of(game.load_coaching().standing(playout.moment.view), comparison.decision.side)
        words = _("Lead as it stands: {lead}", lead=signed(lead, 0))
        canvas.text(words, count, theme.BODY, bold=True, align="right")

    def _latest(self, moment: Moment) -> str:
        """The last move made. Of several secret moves, it is the reviewed player's own."""
        seat = self.comparison.decision.move.seat
        if not moment.moves:
            return _("Before the move")
        move = min(moment.moves, key=lambda each: each.seat != seat)
        return f"{self.comparison.context.name(move.seat)}: {self.comparison.describe(move)}"

    def _draw_faults(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect)
        listing, note = layout.column(layout.inset(rect, WIDE, GAP), FILL, CAPTION, gap=0)
        faults = self._faults()
        for words, line in zip(faults, layout.rows(listing, len(faults), 0), strict=True):
            dot, line = layout.row(line, 10, FILL)
            canvas.disc(dot.center, 9, theme.VERMILION, theme.VERMILION)
            canvas.text(words, line)
        caveat = _(
            "The tables show one way it could go, with a bot playing on. The loss is an average of many."
        )
        canvas.text(caveat, note, theme.SMALL, theme.SOFT)


def _parts(card: FRect) -> list[FRect]:
    """The heading, the table and the line beneath it."""
    return layout.column(layout.inset(card, GAP, 2), 50, FILL, 28, gap=3)
