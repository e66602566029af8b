"""The study table: a game step by step beside its graph, where any move can be tried and is judged."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from common.core.game import Move, Sheet, View
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.review import menu, why, words
from common.features.review.cards import cards
from common.features.review.explanation import Explanation
from common.features.review.figures import Figures
from common.features.review.habits import mistakes_of
from common.features.review.habits_sheet import HabitsSheet
from common.features.review.judge import Judge
from common.features.review.judging import NOTABLE
from common.features.review.keeping import Keeper
from common.features.review.model import Study, may_study
from common.features.review.parts import Lines, SlimRow
from common.features.review.turns import Turn
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.screens.dialog import Dialog, Option
from common.screens.open_match import play_on
from common.screens.table.header import draw_header, prompt, tool_buttons
from common.screens.table.log import MoveLog
from common.screens.table.menus import seeing_the_table
from common.screens.table.stage import Stage
from common.session.names import shown_sheet
from common.table.shading import lost
from common.table.situation import TableContext
from common.table.table import table_area
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import LEAST_SIZE, Canvas
from common.ui.controls import Target
from common.ui.kit import Button, Column, Painted, Part, Sized
from common.ui.widgets import Action

_STEP_KEYS = ("left", "right", "home", "end", "page up", "page down")
_PANEL = 340  # its width
_BEAT = 0.35  # seconds between steps of autoplay: after the animations, and even where there are none
_MAIN_BUTTON = 132  # its width, which stays as its label changes


def open_study(app: App, match: Match, seat: int | None = None, *, from_start: bool = False) -> None:
    if may_study(match):
        app.push(StudyTable(app, match, seat, from_start=from_start))
    else:
        text = Phrase("A rated game can be studied once it is over.")
        app.push(Dialog(app, Phrase("This game is still being played"), text))


class StudyTable(Stage):
    least_size = LEAST_SIZE[0] + _PANEL, 760

    def __init__(self, app: App, match: Match, seat: int | None = None, *, from_start: bool = False) -> None:
        """Unless it opens `from_start`, it goes to the seat's costliest turn as soon as that is known."""
        self.study, self.judge = Study(match, seat), Judge(match.game, app.runner)
        self.keeper = Keeper(app, match)
        self.figures = Figures(self.study, self.judge, self.keeper, self._choose_seat, self.go_to_turn)
        self.playing = False
        self.hands_shown = from_start
        self.answering = True  # whether Crane plays the other seats of a line
        self.explanation: Explanation | None = None
        self._marked: Move | None = None  # which of the two cards' moves the table points out
        self._seeks_costliest = not from_start
        self._next_step_at = 0.0
        chapter = manifest(match.game).chapter
        names = [chapter(state.view(None)) for state in match.states[: match.cursor + 1]] if chapter else []
        self._chapters = {
            step: name for step, name in enumerate(names) if not step or name != names[step - 1]
        }
        super().__init__(app, match.game, match.states[0].view(None), TableContext(match.players))
        self.table.callbacks.submit = self.try_move
        self.load(self.keeper.show, self.keeper.read, needed=False)
        self._show()
        self.timeline.hurry()  # a new table may begin by dealing

    def go_to(self, step: int) -> None:
        self.study.go_to(step)
        self._stop()

    def go_to_turn(self, turn: Turn) -> None:
        self.study.go_to_turn(turn, self.judge.verdicts)
        self._stop()

    def try_move(self, move: Move) -> None:
        self.study.play(move)
        self._seeks_costliest = False
        self._ask_judge()
        self._show()

    def explain(self) -> None:
        study, decision = self.study, self.study.decision
        assert decision
        record, verdict = (study.line or study.match).record(), self.judge.verdicts[decision]
        self._stop()
        self.explanation = Explanation(self.app.runner.submit(why.explain, record, decision, verdict))

    def update(self) -> None:
        super().update()
        self._ask_judge()
        if self.explanation and self.explanation.poll():
            self._show()
        if self._seeks_costliest and self.figures.judged(self.study.seat) and not self._moving:
            self._seeks_costliest = False
            for turn in self.figures.mistakes[:1]:
                self.go_to_turn(turn)
        if self.timeline.busy or self.counting:
            self._next_step_at = self.app.time + _BEAT
        elif self.app.time >= self._next_step_at:
            self._play_by_itself()

    def prepare(self, screen: FRect) -> None:
        self.keeper.prepare([turn.worst(self.judge.verdicts) for turn in self.figures.mistakes])
        self.own_keys = () if self._moving else _STEP_KEYS
        suggestion, ratings = self._marks()
        self.update_context(
            suggestion=suggestion, ratings=ratings, confirm_moves=self.app.settings.confirm_moves
        )
        super().prepare(screen if self.counting else layout.left(screen, screen.w - _PANEL))

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        if self.counting:
            self.draw_count_controls(canvas)
            return
        side = layout.right(table_area(canvas.rect), _PANEL)
        canvas.fill(side, theme.PAPER)
        canvas.fill(layout.left(side, 1), theme.EDGE)
        canvas.add(Target("panel", side))
        self._draw_header(canvas)
        self._panel().draw(canvas, layout.inset(side, 10))

    def key(self, name: str) -> bool:
        actions: dict[str, Action | None] = {
            "h": self._toggle_hands,
            "l": self._open_log,
            "p": self._play_on(),
        }
        if action := actions.get(name):
            action()
            return True
        return self._travel(name) or super().key(name)

    def back(self) -> None:
        if self.counting:
            self.table.ceremony.skip()
        elif self.explanation:
            self._stop()
        elif self.study.line:
            self.go_to(self.study.step)
        elif not self.table.cancel():
            self._open_menu()

    def close(self) -> None:
        self.judge.cancel()

    def sheet(self) -> Sheet:
        at_the_end = self.study.step == self.study.last and not self.study.line
        return shown_sheet(self.study.match) if at_the_end else super().sheet()

    def own_seats(self) -> tuple[int, ...]:
        return ()

    def result_options(self) -> list[Option]:
        return [
            Option("leave", menu.LEAVE, self.leave, "close"),
            Option("watch-again", Phrase("Watch again"), self._watch_again, "play"),
            *self._onward(),
            seeing_the_table(self.app),
        ]

    # What the table shows.

    def _stop(self) -> None:
        """The reader has chosen a position."""
        self.table.ceremony.skip()
        self.table.drop_selection()
        self.playing = self.counting = self._seeks_costliest = False
        self.explanation = self._marked = None
        self._show()

    def _show(self) -> None:
        study, point = self.study, self.explanation and self.explanation.point
        mover = None if self.playing or self.explanation or self._crane_answers else study.mover
        view: View = point.view if point else study.state.view(self._viewer(), open_hands=self.hands_shown)
        actor = mover if mover == view.seat else None
        waiting = study.line.waiting() if study.line and not point else None
        local = () if actor is None else (actor,)
        if study.line and view.seat == study.seat and not point:  # it may plan while Crane moves
            local = (study.seat,)
        self.table.show(view, replace(self.table.context, local=local, actor=actor, waiting=waiting))
        self.app.redraw(beneath=True)

    def _viewer(self) -> int | None:
        """The mover, unless changing seats would rearrange the table at every step of the game."""
        study = self.study
        if self.playing or study.mover is None:
            return None
        if study.line:
            return study.seat if self.answering else study.mover
        return study.mover if self.table.controller.is_private(study.state.view(None)) else study.seat

    def _marks(self) -> tuple[Move | None, dict[Move, float]]:
        """With a piece in hand every place shows its value. Otherwise only the game's move and the best do."""
        study, decision = self.study, self.study.decision
        if self.explanation:
            return self.explanation.point and self.explanation.point.marked, {}
        leads = (
            self.judge.opinions.get(study.view)
            if study.view and self.table.context.actor is not None
            else None
        )
        if leads and self._moving:
            return None, leads
        if study.line or not decision or self.playing or self.table.view.seat != decision.move.seat:
            return None, {}
        best = self.judge.verdicts[decision].best if decision in self.judge.verdicts else decision.move
        compared = (
            {move: leads[move] for move in (decision.move, best)} if leads and best != decision.move else {}
        )
        return self._marked or best, compared

    @property
    def _moving(self) -> bool:
        """Whether the reader has begun a move, so that the arrows and Enter belong to the table."""
        return self.table.selection.held is not None

    @property
    def _crane_answers(self) -> bool:
        return self.answering and self.study.rival_to_answer

    def _ask_judge(self) -> None:
        study = self.study
        here = [] if self.playing or not study.view else [study.view]
        turns = (*filter(None, [study.turn]), *study.tried_turns, *study.turns_by(study.seat), *study.turns)
        if self.judge.poll(here, turns):
            self.app.redraw()

    def _play_by_itself(self) -> None:
        study, line = self.study, self.study.line
        if self.playing and study.step == study.last:
            self.playing = False
            self._show()
            if study.match.finished:
                self.count()
            elif study.match.winners():
                self.open_result()
            return
        if self.playing:
            study.go_to(study.step + 1)
        elif not line or self.explanation:
            return
        elif forced := line.forced_moves():
            study.play(forced[0], chosen=False)
        elif self._crane_answers and study.view and (leads := self.judge.opinions.get(study.view)):
            study.play(next(iter(leads)), chosen=False)
        else:
            return
        self._next_step_at = self.app.time + _BEAT
        self._show()

    # The header and the panel.

    def _draw_header(self, canvas: Canvas) -> None:
        study = self.study
        eye = ("eye", _("Hide the hands (H)")) if self.hands_shown else ("eye-off", _("Show the hands (H)"))
        on_the_game = not (study.line or self.explanation)
        steps = {
            "first": (_("To the start (Home)"), "home", study.step or study.line),
            "step-back": (_("One step back (←)"), "left", study.step or not on_the_game),
            "step-forward": (
                _("One step on (→)"),
                "right",
                self.explanation or (on_the_game and study.step < study.last),
            ),
            "last": (_("To the end (End)"), "end", study.step < study.last or study.line),
        }
        tools = {
            icon: (tip, partial(self._travel, key) if able else None)
            for icon, (tip, key, able) in steps.items()
        }
        icon, label, action = self._main_action()
        main = Button(
            "transport",
            label,
            action,
            icon=icon,
            primary=on_the_game,
            default=on_the_game and not self._moving,
        )
        draw_header(
            canvas,
            tool_buttons({"menu": (_("Menu (Esc)"), self._open_menu)}),
            prompt(*self._prompt(), elide=True).growing(2),
            Sized(main, _MAIN_BUTTON),
            tool_buttons(tools),
            Painted(self._draw_slider, grow=1) if study.last else None,
            tool_buttons({eye[0]: (eye[1], self._toggle_hands), "log": (_("Move log (L)"), self._open_log)}),
        )

    def _prompt(self) -> tuple[str, str]:
        study, turn, context = self.study, self.study.turn, self.table.context
        title, instruction = self.table.prompt()
        if not turn or self.playing:
            resigned = self.sheet().tie_break if study.match.resigned and study.step == study.last else None
            place = _(
                "Move {step} of {last}", step=study.moves_in(study.step), last=study.moves_in(study.last)
            )
            return place, say(resigned) if resigned else title
        title = f"{say(turn.name)}: {context.name(turn.seat)}"
        if verdict := self.judge.turns.get(turn):
            title += f" · {words.prospects(verdict)}"
            if turn.decisions[1:] and verdict.loss >= NOTABLE:
                title += " · " + _("{loss} in the turn", loss=lost(verdict.loss))
        if self._moving:
            return title, _("Each figure is the points that a choice gives up")
        if context.actor is None and not study.line and not self.explanation:
            return title, _(
                "To try another move here, choose {name} on the right.", name=context.name(turn.seat)
            )
        return title, instruction if study.line else _("Make any move on the table to see what it is worth.")

    def _draw_slider(self, canvas: Canvas, rect: FRect) -> None:
        def scrub(step: int) -> None:
            if step != self.study.step or self.study.line:
                self.go_to(step)

        marks = {step: say(name) for step, name in self._chapters.items()}
        widgets.slider(
            canvas, "scrub", rect, self.study.step, self.study.last, scrub, marks, name=_("Replay")
        )

    def _main_action(self) -> tuple[str, str, Action | None]:
        study = self.study
        if self.playing:
            return "pause", _("Pause"), self._stop
        if study.step < study.last:
            return "play", _("Watch"), self._watch
        if study.match.winners():
            return "chart", _("Result"), self._show_result
        return "play", _("Play on"), self._play_on()

    def _panel(self) -> Part:
        study, figures = self.study, self.figures
        if self.explanation:
            told = self.explanation.panel(
                partial(self._travel, "left"), self._after_this_point(self.explanation)
            )
            return Column(figures.seats(), figures.graph(), told.growing(2))
        marked = self.table.context.suggestion
        mark = self._mark if not study.line and marked else None
        return Column(
            figures.seats(),
            figures.graph(),
            self._line() if study.line else figures.costliest(),
            cards(study, self.judge, marked, mark),
            self._coaching() if self.game.load_coaching else None,
            gap=6,
        )

    def _line(self) -> Part:
        """It is as high as the costliest turns, whose place it takes."""
        answer = _("Crane answers") if self.answering else _("You move for everybody")
        tip = _("Who plays the other seats in this line")
        return Column(
            Lines(_("What if? These moves were never played, and the game stays as it was."), 2),
            SlimRow(
                Button(
                    "return", _("Back to the game (Esc)"), self.back, icon="back", primary=True, default=False
                ).growing()
            ),
            SlimRow(Button("undo", _("Take back (←)"), partial(self._travel, "left"), icon="undo").growing()),
            SlimRow(
                Button("answer", answer, self._toggle_answering, selected=self.answering, tip=tip).growing()
            )
            if len(self.study.match.players) > 1
            else SlimRow(),
            gap=layout.TIGHT,
        )

    def _coaching(self) -> Part:
        decision = self.study.decision
        verdict = self.judge.verdicts.get(decision) if decision else None
        explain = self.explain if verdict and verdict.loss >= NOTABLE else None
        habits = self._open_habits if self.figures.judged(self.study.seat) else None
        return SlimRow(
            Button("why", _("Show why"), explain, icon="hint"),
            Button("habits", _("Habits"), habits, icon="history"),
            equal=True,
        )

    def _after_this_point(self, explanation: Explanation) -> Button:
        """The next point, then the next costly turn, and at last the habits."""
        mistakes, turn = self.figures.mistakes, self.study.turn
        later = mistakes[mistakes.index(turn) + 1 :] if turn and turn in mistakes else []
        label, action = _("Done"), self._stop
        if not explanation.at_the_end:
            label, action = _("Next"), partial(self._turn_point, 1)
        elif later:
            label, action = _("Next costly move"), partial(self._explain_turn, later[0])
        elif turn in mistakes:
            label, action = _("Habits"), self._open_habits
        return Button("next", label, action, icon="next", primary=True)

    # What the reader does.

    def _travel(self, key: str) -> bool:
        study = self.study
        steps = {"left": study.step - 1, "right": study.step + 1, "home": 0, "end": study.last}
        steps["page up"] = max((step for step in self._chapters if step < study.step), default=0)
        steps["page down"] = min((step for step in self._chapters if step > study.step), default=study.last)
        if self.explanation and (key == "right" or (key == "left" and self.explanation.index)):
            self._turn_point(1 if key == "right" else -1)
        elif self.explanation and key == "left":
            self._stop()
        elif study.line and key == "left":
            study.take_back()
            self._stop()
        elif key in steps and not (study.line and key == "right"):
            self.go_to(steps[key])
        return key in steps

    def _turn_point(self, by: int) -> None:
        assert self.explanation
        self.explanation.turn_by(by)
        self._show()

    def _explain_turn(self, turn: Turn) -> None:
        self.go_to_turn(turn)
        self.explain()

    def _choose_seat(self, seat: int) -> None:
        self.study.seat = seat
        self.go_to(self.study.step)

    def _mark(self, move: Move) -> None:
        self._marked = move

    def _watch(self) -> None:
        self.go_to(self.study.step)
        self.playing = True
        self._show()

    def _show_result(self) -> None:
        self.go_to(self.study.last)
        self.open_result()

    def _watch_again(self) -> None:
        self.app.pop_to(self)
        self.go_to(0)
        self._watch()

    def _toggle_hands(self) -> None:
        if not self.counting:
            self.hands_shown = not self.hands_shown
            self._show()

    def _toggle_answering(self) -> None:
        self.answering = not self.answering
        self._show()

    def _open_log(self) -> None:
        self.app.push(MoveLog(self.app, self.table.log))

    def _open_habits(self) -> None:
        study, verdicts = self.study, self.judge.verdicts
        self._stop()
        made = mistakes_of(verdicts[each] for turn in study.turns_by(study.seat) for each in turn.decisions)
        self.app.push(HabitsSheet(self.app, study.match, study.seat, made))

    def _play_on(self) -> Action | None:
        """A practice game from the position on the table, if that has a move to make."""
        study = self.study
        match, step = (study.line, study.line.cursor) if study.line else (study.match, study.step)
        return None if study.mover is None else partial(play_on, self.app, match, step)

    def _onward(self) -> list[Option]:
        return menu.onward(self.app, self.study.match, self.study.step, self.table.rig.viewpoint)

    def _open_menu(self) -> None:
        if self.playing:
            self._stop()
        menu.open_menu(self.app, self.study.match, self._onward(), self._play_on(), self.count)
