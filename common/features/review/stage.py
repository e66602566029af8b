"""What the study table shows, and what its reader can do there. `table.py` lays it out."""

from collections.abc import Sequence
from dataclasses import replace

from common.core.game import Move, View
from common.core.match import Match
from common.features.review import why
from common.features.review.beside import same_step
from common.features.review.explanation import Explanation
from common.features.review.figures import Figures
from common.features.review.habits import mistakes_of
from common.features.review.habits_sheet import HabitsSheet
from common.features.review.judge import Judge
from common.features.review.judging import Decision
from common.features.review.keeping import Keeper
from common.features.review.model import Study
from common.features.review.turns import Turn
from common.plugin.manifest import manifest
from common.screens.table.log import MoveLog
from common.screens.table.stage import Stage
from common.table.situation import TableContext
from common.ui.app import App

_BEAT = 0.35  # seconds between moves that play themselves: after the animations, and where there are none


class StudyStage(Stage):
    def __init__(
        self,
        app: App,
        match: Match,
        seat: int | None = None,
        *,
        from_start: bool = False,
        beside: Sequence[Match] = (),
    ) -> None:
        """Unless it opens `from_start`, it goes to the seat's costliest turn as soon as that is known."""
        self.judge, first = Judge(match.game, app.runner), Study(match, seat)
        self.compared_seat = first.seat  # from which the games `beside` this one are followed
        self.studies = [first, *(Study(each, first.seat) for each in beside)]
        self._keepers = {each: Keeper(app, each.match) for each in self.studies}
        self._stepped_in = first  # the game whose step the others follow, also past the end of a shorter one
        self._take_up(first)
        self.watching = from_start  # whether Enter plays the game, and not the next costly turn
        self.playing = False
        self.hands_shown = from_start
        self.answering = True  # whether Crane plays the other seats of a line
        self.explanation: Explanation | None = None
        self._marked: Move | None = None  # which of the two cards' moves the table points out
        self._seeks_costliest = not from_start
        self._next_step_at = 0.0
        super().__init__(app, match.game, match.states[0].view(self.study.seat), TableContext(match.players))
        self.table.callbacks.submit = self.try_move
        for keeper in self._keepers.values():
            self.load(keeper.show, keeper.read, needed=False)
        self._show()
        self.timeline.hurry()  # a new table may begin by dealing

    @property
    def moving(self) -> bool:
        """Whether the reader has begun a move, so that the arrows and Enter belong to the table."""
        table = self.table
        plan = table.selection.plan
        planned = plan != table.controller.no_plan and table.controller.cancel(table.now) != plan
        return table.selection.held is not None or planned

    @property
    def crane_answers(self) -> bool:
        return self.answering and self.study.rival_to_answer

    def update(self) -> None:
        super().update()
        self._ask_judge()
        if self.explanation and self.explanation.poll():
            self._show()
        if self._seeks_costliest and self.figures.judged(self.study.seat):
            self._seeks_costliest = False
            if self.figures.mistakes and not self.moving:
                self.go_to_turn(self.figures.mistakes[0])
        if self.timeline.busy or self.counting:
            self._next_step_at = self.app.time + _BEAT
        elif self.app.time >= self._next_step_at:
            self._play_by_itself()

    def close(self) -> None:
        self.judge.cancel()

    def point_out(self) -> None:
        """Put the judge's marks on the table."""
        suggestion, ratings = self._marks()
        verdict = self.judge.verdicts.get(self.study.decision) if self.study.decision else None
        advised = bool(verdict and suggestion == verdict.best)
        self.update_context(suggestion=suggestion, advised=advised, ratings=ratings, named=self._named())
        point = self.explanation and self.explanation.point
        self.update_context(ringed=point.ringed if point else ())

    def stop(self) -> None:
        """Stay at this position, and end whatever was being played or explained."""
        self.table.ceremony.skip()
        self.table.drop_selection()
        self.playing = self.counting = self._seeks_costliest = False
        self.explanation = self._marked = None
        self._show()

    def go_to(self, step: int) -> None:
        self.study.go_to(step)
        self.stop()

    def go_to_turn(self, turn: Turn) -> None:
        self.watching = False
        self.study.go_to_turn(turn, self.judge.verdicts)
        self.stop()

    def look_at(self, decision: Decision) -> None:
        """One of the moves of a turn."""
        self.study.look_at(decision)
        self.stop()

    def choose_seat(self, seat: int) -> None:
        """From one of the costliest turns it goes on to that seat's costliest. Elsewhere it stays."""
        at_a_mistake = not self.study.line and self.study.turn in self.figures.mistakes
        onward = self._seeks_costliest or (at_a_mistake and not self.watching)
        self.study.seat = seat
        self.go_to(self.study.step)
        self._seeks_costliest = onward
        if viewpoint := self.table.controller.viewpoint_of(self.table.view, seat):
            self.table.rig.turn_to(viewpoint)

    def show_game(self, study: Study) -> None:
        """Put another of the compared games on the table, at the same step."""
        if self.study.step != same_step(self._stepped_in, self.study, self.compared_seat):
            self._stepped_in = self.study
        step = same_step(self._stepped_in, study, self.compared_seat)
        self.study.go_to(self.study.step)
        self.study.seat = self.compared_seat
        self._take_up(study)
        self.update_context(players=study.match.players)
        self.go_to(step)

    def travel(self, key: str) -> bool:
        """Step through the game, a line or an explanation. True if the key is one that does so."""
        study = self.study
        steps = {"left": study.step - 1, "right": study.step + 1, "home": 0, "end": study.last}
        steps["page up"] = max((step for step in self.chapters if step < study.step), default=0)
        steps["page down"] = min((step for step in self.chapters if step > study.step), default=study.last)
        if self.explanation and (key == "right" or (key == "left" and self.explanation.index)):
            self.explanation.turn_by(1 if key == "right" else -1)
            self._show()
        elif self.explanation and key == "left":
            self.stop()
        elif study.line and key == "left":
            study.take_back()
            self.stop()
        elif key in steps and not (study.line and key == "right"):
            self.go_to(steps[key])
        return key in steps

    def try_move(self, move: Move) -> None:
        self.study.play(move)
        self._seeks_costliest, self._marked = False, None
        self._next_step_at = self.app.time + _BEAT
        self._ask_judge()
        self._show()

    def explain(self) -> None:
        study, decision = self.study, self.study.decision
        assert decision
        record, verdict = (study.line or study.match).record(), self.judge.verdicts[decision]
        self.stop()
        answer = self.app.runner.submit(why.explain, record, decision, verdict, study.seat, bool(study.line))
        self.explanation = Explanation(answer)
        self._show()

    def explain_turn(self, turn: Turn) -> None:
        self.go_to_turn(turn)
        self.explain()

    def mark(self, move: Move) -> None:
        self._marked = move

    def watch(self) -> None:
        self.go_to(self.study.step)
        self.playing = self.watching = True
        self._show()

    def show_result(self) -> None:
        self.go_to(self.study.last)
        self.open_result()

    def toggle_hands(self) -> None:
        if not self.counting:
            self.hands_shown = not self.hands_shown
            self._show()

    def toggle_answering(self) -> None:
        self.answering = not self.answering
        self._show()

    def open_log(self) -> None:
        self.app.push(MoveLog(self.app, self.table.log))

    def open_habits(self) -> None:
        study, verdicts = self.study, self.judge.verdicts
        self.stop()
        made = mistakes_of(verdicts[each] for turn in study.turns_by(study.seat) for each in turn.decisions)
        self.app.push(HabitsSheet(self.app, study.match, study.seat, made))

    def _take_up(self, study: Study) -> None:
        match, chapter = study.match, manifest(study.match.game).chapter
        self.study, self.keeper = study, self._keepers[study]
        self.figures = Figures(
            study, self.judge, self.keeper, self.choose_seat, self.go_to_turn, self.studies
        )
        names = [chapter(state.view(None)) for state in match.states[: match.cursor + 1]] if chapter else []
        self.chapters = {step: name for step, name in enumerate(names) if not step or name != names[step - 1]}

    def _show(self) -> None:
        study, point = self.study, self.explanation and self.explanation.point
        mover = None if self.playing or self.explanation or self.crane_answers else study.mover
        view: View = point.view if point else study.state.view(self._viewer(), open_hands=self.hands_shown)
        actor = mover if mover == view.seat else None
        waiting = study.line.waiting() if study.line and not point else None
        local = () if actor is None else (actor,)
        if study.line and view.seat == study.seat and not self.explanation:  # it may plan while Crane moves
            local = (study.seat,)
        context = replace(self.table.context, local=local, actor=actor, waiting=waiting)
        self.table.show(view, replace(context, open_hands=self.hands_shown and not point))
        self.app.redraw(beneath=True)

    def _viewer(self) -> int | None:
        """The mover, unless changing seats would rearrange the table at every step of the game."""
        study = self.study
        if self.playing:
            return None
        if study.mover is None or (study.line and self.answering):
            return study.seat
        private = self.table.controller.is_private(study.state.view(None))
        return study.mover if study.line or private else study.seat

    def _marks(self) -> tuple[Move | None, dict[Move, float]]:
        """Once a move is begun every place shows its value. Before, only the game's move and the best do."""
        study, decision = self.study, self.study.decision
        if self.explanation:
            return self.explanation.point and self.explanation.point.marked, {}
        if self.table.context.actor is None:
            return None, {}
        leads = self.judge.opinions.get(study.view) if study.view else None
        if leads and self.moving:
            return None, leads
        if study.line or not decision:
            return None, {}
        best = self.judge.verdicts[decision].best if decision in self.judge.verdicts else decision.move
        compared = (decision.move, best) if best != decision.move else ()
        return self._marked or best, {move: leads[move] for move in compared} if leads else {}

    def _named(self) -> tuple[Move, ...]:
        """The moves that the panel speaks of in a line, where the table has moved on from them."""
        study, decision = self.study, self.study.decision
        point = self.explanation and self.explanation.point
        if decision and point and point.marked:
            return decision.move, self.judge.verdicts[decision].best
        if not (study.line and decision) or self.explanation or self.moving:
            return ()
        verdict = self.judge.verdicts.get(decision)
        return decision.move, verdict.best if verdict else decision.move, *study.answers

    def _ask_judge(self) -> None:
        study = self.study
        here = [] if self.playing or not study.view else [study.view]
        turns = [*filter(None, [study.turn]), *study.tried_turns, *study.turns_by(study.seat)]
        turns += [turn for each in self.studies if each is not study for turn in each.turns_by(each.seat)]
        turns += study.turns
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
            for move in forced:
                study.play(move, chosen=False)
        elif self.crane_answers and study.view and (leads := self.judge.opinions.get(study.view)):
            study.play(next(iter(leads)), chosen=False)
        else:
            return
        self._next_step_at = self.app.time + _BEAT
        self._show()
