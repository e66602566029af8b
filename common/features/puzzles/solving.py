"""A proved ending, a judged middle game or a kept position, on the real table."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from pygame import FRect

from common import catalog
from common.bots import think
from common.core.game import Move
from common.features.puzzles import exercises, model
from common.features.puzzles.attempt import Attempt
from common.features.puzzles.judged_attempt import JudgedAttempt
from common.features.puzzles.model import Exercise, Progress
from common.features.puzzles.outcome import final_score, judgement, outcome_of, points
from common.features.puzzles.sheet import OutcomeSheet
from common.features.review.kept import Kept
from common.features.review.table import StudyTable
from common.features.review.words import signed
from common.i18n import _, sentence
from common.plugin.manifest import manifest
from common.screens import routes
from common.screens.table.header import back_arrow, draw_header, prompt, tool_buttons
from common.screens.table.stage import Stage, hurry_on_enter
from common.table.situation import TableContext
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import Button, ReadOnRequest
from common.ui.widgets import Action

_PAUSE = 0.5  # seconds between the moves of a refutation
_LAST_LOOK = 1.0  # at a finished ending, before the sheet covers it


class PuzzleTable(Stage):
    def __init__(self, app: App, progress: Progress, exercise: Exercise) -> None:
        """Raises Refusal for a kept position that cannot be opened."""
        self.progress, self.exercise = progress, exercise
        self.attempt = attempt = exercises.begin(exercise, progress.person)
        super().__init__(app, attempt.match.game, attempt.view, TableContext(attempt.match.players))
        self.table.callbacks.submit = self._submit
        self.first_result: bool | None = None  # whether this visit's first try solved it
        self._is_new = exercise.id not in progress.seen
        self._sheet_due = False
        self._opinion: Future[dict[Move, float]] | None = None
        self.load(self._show, lambda db: model.load(db, app.profile.people, self.game.id), needed=False)
        self._ask_judge()
        self._sync()
        self.timeline.hurry()  # a new table may begin by dealing

    def update(self) -> None:
        attempt = self.attempt
        if isinstance(attempt, JudgedAttempt) and self._opinion and self._opinion.done():
            answer, self._opinion = self._opinion, None
            attempt.take_opinion({} if answer.cancelled() or answer.exception() else answer.result())
            self.app.redraw()
            if attempt.move:
                self._moved()
        if self.timeline.busy:
            return
        if self._sheet_due:
            self.app.sounds.play("win" if attempt.solved else "lose")
            self._open_sheet()
        elif isinstance(attempt, Attempt) and not (attempt.choosing or attempt.over):
            attempt.play_on()
            self._moved()
        else:
            super().update()

    def prepare(self, screen: FRect) -> None:
        settings = self.app.settings
        self.update_context(scoring_help=settings.help != "none", confirm_moves=settings.confirm_moves)
        super().prepare(screen)

    def draw(self, canvas: Canvas) -> None:
        hurry_on_enter(canvas, self.timeline.hurry)
        self.table.draw(canvas)
        tools, words = tool_buttons(self._tools()), prompt(*self._words())
        if self.table.selection.held is not None:  # each place says what the piece would gain there
            words = ReadOnRequest(words, grow=1)
        draw_header(canvas, back_arrow(self.leave), words, tools, *self._buttons()[:1])

    def key(self, name: str) -> bool:
        icon = {"home": "first", "h": "hint", "f1": "rules"}.get(name)
        if icon in (tools := self._tools()) and (action := tools[icon][1]):
            action()
            return True
        return super().key(name)

    def back(self) -> None:
        if not self.table.cancel():
            self.leave()

    def close(self) -> None:
        if self._opinion:
            self._opinion.cancel()

    @property
    def _rival(self) -> str:
        """The defence's name, in an ending."""
        return self.table.context.name(int(not self.attempt.seat))

    @property
    def _settled(self) -> bool:
        """Whether the try is over, and known to be right or wrong."""
        return self.attempt.over and (self.attempt.solved or self.attempt.missed)

    def _show(self, progress: Progress) -> None:
        if (
            progress.person.id == self.progress.person.id
        ):  # another running copy may have chosen somebody else
            self.progress = progress

    def _words(self) -> tuple[str, str, str]:
        """The header's two lines, and the icon of the second."""
        attempt, exercise, title = self.attempt, self.exercise, exercises.title(self.exercise)
        describe = self.game.describe_move
        if isinstance(attempt, JudgedAttempt) and attempt.move:
            heading = judgement(attempt) if attempt.over else _("Crane is thinking…")
            return heading, sentence(describe(attempt.move)), "warning" if attempt.missed else ""
        if isinstance(attempt, Attempt) and attempt.over:
            return title, final_score(attempt, self._rival), "warning" if attempt.missed else ""
        if attempt.missed:
            return title, _("That does not win. Watch {name} refute it.", name=self._rival), "warning"
        if move := self.table.context.suggestion:
            return title, _("The move to play: {move}", move=describe(move)), "hint"
        if self.table.selection.held is not None and attempt.choosing:
            return title, self.table.prompt()[1], ""
        if self._under_way:
            return title, _("Right so far. Now play it out against the best defence."), ""
        if isinstance(exercise, Kept) and isinstance(attempt, JudgedAttempt):
            line = _(
                "In the game, this gave up {points} points: {move}",
                points=points(exercise.loss),
                move=describe(attempt.given),
            )
            return _("Move {number}: find a better one", number=exercise.number), line, ""
        return title, exercises.task(exercise), ""

    @property
    def _under_way(self) -> bool:
        return isinstance(self.attempt, Attempt) and self.attempt.match.cursor > self.attempt.start

    def _standing(self) -> str:
        """What the try has counted for."""
        progress, exercise, parts = self.progress, self.exercise, []
        first = next((each for each in progress.tries if each.puzzle == exercise.id), None)
        if first and self._is_new:
            change = signed(first.after - first.before, 0)
            parts.append(_("Puzzle rating {rating} ({change})", rating=first.after, change=change))
        if queued := next((each for each in progress.queue if each.exercise.id == exercise.id), None):
            parts.append(exercises.comes_back(queued.days_left(model.today())))
        return " · ".join(parts) or _("It will not come back.")

    def _tools(self) -> dict[str, tuple[str, Action | None]]:
        attempt = self.attempt
        tools: dict[str, tuple[str, Action | None]] = {}
        if isinstance(attempt, Attempt):
            again = partial(self._try_again, to_start=True)
            tools["first"] = _("Start again (Home)"), again if self._under_way else None
        if self._settled:
            tools["hint"] = (
                _("Why it works (H)") if attempt.solved else _("Why it fails (H)"),
                self._open_sheet,
            )
        elif not attempt.missed:
            ready = attempt.choosing and (isinstance(attempt, Attempt) or attempt.winning_move())
            tools["hint"] = _("Show the move (H). That counts as a miss."), self._show_move if ready else None
        if manifest(self.game).load_guide:
            tools["rules"] = _("Rules (F1)"), self.app.link(routes.Rules(self.game))
        return tools

    def _buttons(self) -> list[Button]:
        """The likeliest first."""
        attempt = self.attempt
        onward = Button("next", _("Next"), self._go_on, icon="next", primary=attempt.solved)
        if attempt.solved:
            return [onward]
        if attempt.missed or attempt.over:  # until it is over, Enter hurries the refutation
            return [
                Button("again", _("Try again"), self._try_again, icon="undo", primary=attempt.over),
                onward,
            ]
        return []

    def _ask_judge(self) -> None:
        """Ahead of the move, so that its answer does not wait."""
        attempt = self.attempt
        if isinstance(attempt, JudgedAttempt) and not (attempt.leads or self._opinion):
            attempt.take_opinion(None)
            self._opinion = self.app.runner.submit(think.opinion, self.game.id, attempt.view)

    def _submit(self, move: Move) -> None:
        self.attempt.submit(move)
        self._moved()
        if self.attempt.missed or isinstance(self.attempt, JudgedAttempt):
            self.table.drop_selection()  # what was planned is no longer the player's to play

    def _moved(self) -> None:
        attempt = self.attempt
        self._sync()
        if attempt.solved or attempt.missed:
            self._record(solved=attempt.solved)
        self._sheet_due = self._settled
        if isinstance(attempt, Attempt) and (attempt.over or attempt.missed):
            self.timeline.hold(_LAST_LOOK if attempt.over else _PAUSE)

    def _record(self, *, solved: bool) -> None:
        if self.first_result is None:
            self.first_result = solved
            person = self.progress.person.id
            self.app.profile.write(model.record_try, person, self.exercise, model.today(), solved)

    def _sync(self) -> None:
        attempt = self.attempt
        tried = attempt.move if isinstance(attempt, JudgedAttempt) else None
        context = replace(
            self.table.context,
            local=() if attempt.missed or tried else (attempt.seat,),
            actor=attempt.seat if attempt.choosing else None,
            open_state=attempt.match.state if isinstance(attempt, Attempt) else None,
            suggestion=tried,
            advised=False,
        )
        self.table.show(attempt.view, context)
        self.app.redraw()

    def _show_move(self) -> None:
        self._record(solved=False)
        self.update_context(suggestion=self.attempt.winning_move(), advised=True)

    def _try_again(self, *, to_start: bool = False) -> None:
        self.app.pop_to(self)
        self._sheet_due = False
        self.timeline.hurry()
        self.attempt.take_back(to_start=to_start)
        self._ask_judge()
        self._sync()

    def _open_sheet(self) -> None:
        self._sheet_due = False
        attempt = self.attempt
        self.app.push(
            OutcomeSheet(
                self.app,
                attempt.match,
                lambda: outcome_of(attempt, self._rival),
                self._standing,
                self._buttons,
                self._study,
                earned=attempt.solved and bool(self.first_result),
            )
        )

    def _study(self) -> None:
        """The try on the study table, at its mistake or else at its first move."""
        attempt, match = self.attempt, catalog.open_match(self.attempt.match.record())
        step = match.cursor
        if isinstance(attempt, Attempt):
            step = attempt.mistake.step if attempt.mistake else attempt.start
        elif attempt.move:
            match.submit(attempt.move)
        self.app.push(study := StudyTable(self.app, match, attempt.seat))
        study.go_to(step)

    def _go_on(self) -> None:
        self.leave()
        self.app.push(PuzzleTable(self.app, self.progress, exercises.following(self.progress, self.exercise)))
