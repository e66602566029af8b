"""Watching a game again, step by step."""

from functools import partial

from pygame import FRect

from common.core import deal_code
from common.core.game import Sheet, View
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.share.panel import share
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.screens import routes
from common.screens.dialog import Actions, Option
from common.screens.open_match import play_on, play_same_deal
from common.screens.table.header import draw_header, prompt, tool_buttons
from common.screens.table.log import MoveLog
from common.screens.table.menus import same_deal_label, seeing_the_table
from common.screens.table.stage import Stage
from common.session.names import shown_sheet
from common.table.situation import TableContext
from common.ui import widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    Button,
    Painted,
    Part,
    Sized,
)
from common.ui.widgets import Action

_BEAT = 0.35  # seconds between steps of autoplay: after the animations, and even where there are none
_MAIN_BUTTON = 132  # its width, which stays as its label changes


def _chapters(match: Match) -> dict[int, Phrase]:
    """The names of the game's parts, such as its rounds, by the step at which each begins."""
    chapter = manifest(match.game).chapter
    names = [chapter(state.view(None)) for state in match.states[: match.cursor + 1]] if chapter else []
    return {step: name for step, name in enumerate(names) if not step or name != names[step - 1]}


class Replay(Stage):
    """It only reads the match's states, so the match may be shared with other screens."""

    def __init__(self, app: App, match: Match) -> None:
        self.match = match
        self.step = 0
        self.last = match.cursor
        self.playing = False
        self.hands_shown = True
        self._code = deal_code.code_of(match)
        self._chapters = _chapters(match)
        self._next_step_at = 0.0
        super().__init__(app, match.game, self._view(), TableContext(match.players))

    def go_to(self, step: int) -> None:
        self.table.ceremony.skip()
        self.playing = self.counting = False
        self._show(min(max(step, 0), self.last))

    def update(self) -> None:
        super().update()
        if self.timeline.busy or self.counting:
            self._next_step_at = self.app.time + _BEAT
        elif self.app.time < self._next_step_at:
            return
        elif self.playing and self.step < self.last:
            self._show(self.step + 1)
            self._next_step_at = self.app.time + _BEAT
        elif self.playing:
            self.playing = False
            self.app.redraw()
            if self.match.finished:
                self.count()
            elif self.match.winners():
                self.open_result()

    def sheet(self) -> Sheet:
        return shown_sheet(self.match) if self.step == self.last else super().sheet()

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        if self.counting:
            self.draw_count_controls(canvas)
            return
        eye = ("eye", _("Hide the hands (H)")) if self.hands_shown else ("eye-off", _("Show the hands (H)"))
        tools: dict[str, tuple[str, Action | None]] = {
            eye[0]: (eye[1], self._toggle_hands),
            "log": (_("Move log (L)"), self._open_log),
        }
        place = _("Replay · {step} of {last}", step=self._moves(self.step), last=self._moves(self.last))
        resigned = self.sheet().tie_break if self.match.resigned and self.step == self.last else None
        turn = say(resigned) if resigned else self.table.prompt()[0]
        icon, label, action = self._main_action()
        join_in = self._play_on if self.table.view.to_move else None
        draw_header(
            canvas,
            tool_buttons({"menu": (_("Menu (Esc)"), self._open_menu)}),
            prompt(place, turn, elide=True),  # narrow, but the table names the player in full
            Sized(Button("transport", label, action, icon=icon, primary=True), _MAIN_BUTTON),
            self._step_buttons(),
            Painted(self._draw_slider, grow=1) if self.last else None,
            Button("play-on", _("Play on"), join_in, tip=_("Play on from here (P)")),
            tool_buttons(tools),
        )
        # With the focus here, where it starts, the arrows step through the game.
        canvas.targets["transport"].on_key = self._travel

    def key(self, name: str) -> bool:
        actions: dict[str, Action] = {"h": self._toggle_hands, "l": self._open_log}
        if self.table.view.to_move:
            actions["p"] = self._play_on
        if name in actions:
            actions[name]()
            return True
        return self._travel(name) or super().key(name)

    def back(self) -> None:
        if self.counting:
            self.table.ceremony.skip()
        else:
            self._open_menu()

    def _step_buttons(self) -> Part:
        def step_to(step: int) -> Action | None:
            return partial(self.go_to, step) if step != self.step and 0 <= step <= self.last else None

        steps = {
            "first": (_("To the start (Home)"), step_to(0)),
            "step-back": (_("One step back (←)"), step_to(self.step - 1)),
            "step-forward": (_("One step on (→)"), step_to(self.step + 1)),
            "last": (_("To the end (End)"), step_to(self.last)),
        }
        return tool_buttons(steps)

    def _draw_slider(self, canvas: Canvas, rect: FRect) -> None:
        marks = {step: say(name) for step, name in self._chapters.items()}
        widgets.slider(canvas, "scrub", rect, self.step, self.last, self._scrub, marks, name=_("Replay"))

    def _main_action(self) -> tuple[str, str, Action]:
        if self.playing:
            return "pause", _("Pause"), self._toggle_playing
        if self.step < self.last:
            return "play", _("Watch"), self._toggle_playing
        if self.match.winners():
            return "chart", _("Result"), self.open_result
        return "play", _("Play on"), self._play_on

    def _travel(self, key: str) -> bool:
        steps = {"left": self.step - 1, "right": self.step + 1, "home": 0, "end": self.last}
        steps["page up"] = max((step for step in self._chapters if step < self.step), default=0)
        steps["page down"] = min((step for step in self._chapters if step > self.step), default=self.last)
        if key in steps:
            self.go_to(steps[key])
        return key in steps

    def _scrub(self, step: int) -> None:
        if step != self.step:
            self.go_to(step)

    def _moves(self, steps: int) -> int:
        """The number of moves in so many steps. One step can hold everybody's secret move."""
        return sum(map(len, self.match.steps[:steps]))

    def _view(self) -> View:
        return self.match.states[self.step].view(None, open_hands=self.hands_shown)

    def _show(self, step: int) -> None:
        self.step = step
        self.table.show(self._view())
        self.app.redraw(beneath=True)

    def _toggle_playing(self) -> None:
        self.playing = not self.playing

    def _toggle_hands(self) -> None:
        if not self.counting:
            self.hands_shown = not self.hands_shown
            self._show(self.step)

    def _open_log(self) -> None:
        self.app.push(MoveLog(self.app, self.table.log))

    def _share(self) -> None:
        share(self.app, self.match, self.step, self.table.rig.viewpoint)

    def _play_on(self) -> None:
        self.playing = False
        play_on(self.app, self.match, self.step)

    def _play_same_deal(self) -> None:
        self.playing = False
        play_same_deal(self.app, self.match)

    def _watch_again(self) -> None:
        self.app.pop_to(self)
        self.go_to(0)
        self.playing = True

    def _open_menu(self) -> None:
        actions = [Option("resume", Phrase("Resume"), icon="play")]
        if self.table.view.to_move:
            actions.append(Option("play-on", Phrase("Play on from here"), self._play_on, "person"))
        else:
            actions.append(Option("count-again", Phrase("Watch the count again"), self.count, "first"))
        actions += [*self._onward(), Option("leave", Phrase("Close the replay"), self.app.leave, "close")]
        note = Phrase("Deal code: {code}", code=self._code) if self._code else None
        self.app.push(Actions(self.app, self.game.title, actions, note))

    def result_options(self) -> list[Option]:
        return [
            Option("leave", Phrase("Close the replay"), self.leave, "close"),
            Option("watch-again", Phrase("Watch again"), self._watch_again, "play"),
            *self._onward(),
            seeing_the_table(self.app),
        ]

    def _onward(self) -> list[Option]:
        return [
            Option("same-deal", same_deal_label(len(self.match.players)), self._play_same_deal, "redo"),
            Option("review", Phrase("Review"), self.app.link(routes.Review(self.match)), "chart"),
            Option("share", Phrase("Share"), self._share, "share"),
        ]
