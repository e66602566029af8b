"""Why a move was costly: both choices played out side by side, and how they differ."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from pygame import FRect

from common.core.game import Move
from common.features.review.judging import NO_FAULT, lead_of
from common.features.review.move import (
    Comparison,
    draw_frame,
    lost,
    picture_area,
    picture_size,
    prospects,
    signed,
)
from common.features.review.parts import Lines, heading
from common.features.review.playout import Moment, play_out
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.screens.table.header import back_arrow, draw_header, tool_buttons
from common.table.situation import TableContext
from common.table.table import Table, table_area
from common.ui import layout, theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Pointing
from common.ui.kit import (
    CAPTION,
    LABEL,
    Button,
    Column,
    Painted,
    Panel,
    Part,
    Row,
    Sized,
    Space,
    Text,
)
from common.ui.layout import GAP, TIGHT
from common.ui.motion import Timeline
from common.ui.scene import Scene

_FIRST_BEAT, _BEAT = 1.4, 0.8  # seconds for which the choice is shown, and then each step
_GUTTER, _DOT = 12, 9
_ONWARD = 190  # the width of the button that leads on, which stays as its label changes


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
        canvas = self.app.canvas
        for each, card in zip(self.playouts, self._places(canvas)[0], strict=True):
            _head, picture, _foot = self._card(each).places(canvas, _inside(card))
            each.table.prepare(picture_area(self.comparison.match.game, picture), Pointing())

    def draw(self, canvas: Canvas) -> None:
        widgets.faint_landscape(canvas)
        self._draw_header(canvas)
        cards, words = self._places(canvas)
        for each, card in zip(self.playouts, cards, strict=True):
            canvas.panel(card)
            self._card(each).draw(canvas, _inside(card))
        self._faults().draw(canvas, words)

    def _places(self, canvas: Canvas) -> tuple[list[FRect], FRect]:
        """Those of the cards, and of the faults below them."""
        room = layout.inset(table_area(canvas.rect), _GUTTER, GAP)
        cards, words = Column(Space(), self._faults()).places(canvas, room)
        return layout.columns(cards, len(self.playouts), _GUTTER), words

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
        progress = _("Both choices played out: step {step} of {last}", step=self.step, last=self.last)
        if not self.last:
            progress = _("The moves could not be played out.") if self._arrived else _("Crane is thinking…")

        def to(step: int) -> widgets.Action | None:
            return partial(self._go_to, step) if step != self.step and 0 <= step <= self.last else None

        steps = {
            "play": (_("Watch again"), partial(self._go_to, 0, playing=True)),
            "step-back": (_("One step back"), to(self.step - 1)),
            "step-forward": (_("One step on"), to(self.step + 1)),
            "last": (_("To the end (End)"), to(self.last)),
        }
        label = _("Next costly move") if self._later else _("Habits") if self._finish else _("Back")
        draw_header(
            canvas,
            back_arrow(self.back),
            heading(self.comparison.title, progress),
            tool_buttons(steps),
            Sized(Button("next", label, self._go_on, icon="next", primary=True), _ONWARD),
        )

    def _card(self, playout: Playout) -> Column:
        """The heading, the table and the line beneath it."""
        comparison, verdict, game = self.comparison, self.comparison.verdict, self.comparison.match.game
        assert verdict and game.load_coaching
        played = playout.move == comparison.decision.move
        ink, label = theme.VERMILION if played else theme.MOSS, comparison.labels[playout.move]

        def draw_table(canvas: Canvas, rect: FRect) -> None:
            playout.table.draw(canvas.inset(rect, picture_size(game)))
            draw_frame(canvas, rect, ink)

        name = Text(f"{label}  {lost(verdict.loss)}" if played else label, LABEL, colour=ink)
        odds = Lines(prospects(verdict, best=not played), 1, colour=theme.SOFT)
        head = Column(Row(name, Space(), odds), Lines(comparison.describe(playout.move), 1, LABEL), gap=0)
        lead = lead_of(game.load_coaching().standing(playout.moment.view), comparison.decision.side)
        foot = Row(
            Text(self._latest(playout.moment), colour=theme.SOFT, lines=1).growing(),
            Text(_("Lead as it stands: {lead}", lead=signed(lead, 0)), LABEL),
        )
        return Column(head, Painted(draw_table, grow=1), foot, gap=6)

    def _latest(self, moment: Moment) -> str:
        """The last move made. Of several secret moves, it is the reviewed player's own."""
        seat = self.comparison.decision.move.seat
        if not moment.moves:
            return _("Before the move")
        move = min(moment.moves, key=lambda each: each.seat != seat)
        return f"{self.comparison.context.name(move.seat)}: {self.comparison.describe(move)}"

    def _faults(self) -> Part:
        assert self.comparison.verdict
        faults = [fault.words for fault in self.comparison.verdict.faults] or [NO_FAULT]
        caveat = _(
            "The tables show one way it could go, with a bot playing on. The loss is an average of many."
        )
        lines = (Row(Painted(_draw_dot, wide=_DOT), Text(say(words)).growing()) for words in faults)
        return Panel(Column(*lines, Text(caveat, CAPTION), gap=TIGHT), margin=_GUTTER)


def _inside(card: FRect) -> FRect:
    return layout.inset(card, GAP + 2, 6)


def _draw_dot(canvas: Canvas, rect: FRect) -> None:
    canvas.disc(rect.center, rect.w, theme.VERMILION, theme.VERMILION)
