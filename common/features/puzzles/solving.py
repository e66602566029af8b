"""A puzzle on the real table, with everything face up."""

from dataclasses import replace

from pygame import FRect

from common.core.game import Move
from common.features.puzzles.attempt import Attempt
from common.features.puzzles.collection import Collection
from common.features.puzzles.puzzle_file import Puzzle
from common.features.puzzles.solution import SolutionSheet, final_score
from common.i18n import _
from common.plugin.manifest import manifest
from common.screens import routes
from common.screens.table.header import back_arrow, draw_header, prompt, tool_buttons
from common.screens.table.stage import Stage, hurry_on_enter
from common.table.situation import TableContext
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    Button,
)
from common.ui.widgets import Action

_PAUSE = 0.5  # seconds between the moves of a refutation
_LAST_LOOK = 1.0  # at the finished table, before the solution covers it


class PuzzleTable(Stage):
    def __init__(self, app: App, collection: Collection, puzzle: Puzzle) -> None:
        self.collection, self.puzzle = collection, puzzle
        self.attempt = Attempt(collection.game, collection.endings, puzzle)
        super().__init__(app, collection.game, self.attempt.view, TableContext(collection.players(puzzle)))
        self.table.callbacks.submit = self._submit
        self._explanation_due = False
        self._sync()

    @property
    def helped(self) -> bool:
        """Whether its move has been shown today, so that solving it does not count."""
        return self.collection.was_shown(self.puzzle)

    def update(self) -> None:
        attempt = self.attempt
        if self.timeline.busy:
            return
        if self._explanation_due:
            self.app.sounds.play("win")
            self._explain()
        elif not (self.table.context.actor is not None or attempt.match.finished):
            attempt.play_on()
            self._moved()
        else:
            super().update()

    def prepare(self, screen: FRect) -> None:
        self.update_context(confirm_moves=self.app.settings.confirm_moves)
        super().prepare(screen)

    def draw(self, canvas: Canvas) -> None:
        hurry_on_enter(canvas, self.timeline.hurry)
        self.table.draw(canvas)
        tools = tool_buttons(self._tools())
        draw_header(canvas, back_arrow(self.leave), prompt(*self._words()), tools, self._button())

    def key(self, name: str) -> bool:
        icon = {"home": "first", "h": "hint", "f1": "rules"}.get(name)
        if icon in (tools := self._tools()) and (action := tools[icon][1]):
            action()
            return True
        return super().key(name)

    def back(self) -> None:
        if not self.table.cancel():
            self.leave()

    def _words(self) -> tuple[str, str, str]:
        """The header's two lines, and the icon of the second."""
        attempt, collection, rival = (
            self.attempt,
            self.collection,
            self.table.context.name(1 - self.attempt.seat),
        )
        title = f"{collection.title(self.puzzle)} · {collection.theme(self.puzzle)}"
        if attempt.solved:
            return title, final_score(attempt, rival), ""
        if attempt.mistake and attempt.match.finished:
            return final_score(attempt, rival), self._verdict(rival), "warning"
        if attempt.mistake:
            return title, _("That does not win. Watch {name} refute it.", name=rival), "warning"
        if move := self.table.context.suggestion:
            return title, _("The move to play: {move}", move=self.game.describe_move(move)), "hint"
        if self.table.selection.held is not None and attempt.choosing:
            return title, self.table.prompt()[1], ""
        if attempt.match.cursor > attempt.start:
            return title, _("Right so far. Now play it out against the best defence."), ""
        return title, _("Nothing is hidden. Find the one move that wins against every reply."), ""

    def _verdict(self, rival: str) -> str:
        attempt, describe = self.attempt, self.game.describe_move
        assert attempt.mistake
        if attempt.mistake.step == attempt.start and attempt.refutation:
            return _("{name} refuted your move: {move}", name=rival, move=describe(attempt.refutation))
        return _("The win slipped away here: {move}", move=describe(attempt.mistake.move))

    def _tools(self) -> dict[str, tuple[str, Action | None]]:
        attempt, playing = self.attempt, self.table.context.actor is not None
        tools: dict[str, tuple[str, Action | None]] = {
            "first": (
                _("Start again (Home)"),
                self._start_again if attempt.match.cursor > attempt.start else None,
            )
        }
        if attempt.solved:
            tools["hint"] = _("Why it works (H)"), self._explain
        elif not attempt.mistake:
            tip = _("Show the move (H). It then cannot count until another day.")
            tools["hint"] = tip, self._show_move if playing else None
        if manifest(self.game).load_guide:
            tools["rules"] = _("Rules (F1)"), self.app.link(routes.Rules(self.game))
        return tools

    def _button(self) -> Button | None:
        if self.attempt.mistake:  # until the end, Enter hurries the refutation
            ended = self.attempt.match.finished
            return Button("again", _("Try again"), self._try_again, icon="undo", primary=ended)
        return self._onward() if self.attempt.solved else None

    def _onward(self) -> Button:
        label = _("Next puzzle") if self.collection.unsolved_after(self.puzzle) else _("Back")
        return Button("next", label, self._go_on, icon="next", primary=True)

    def _submit(self, move: Move) -> None:
        self.attempt.submit(move)
        self._moved()
        if self.attempt.mistake:
            self.table.drop_selection()  # what was planned is no longer the player's to play

    def _moved(self) -> None:
        attempt = self.attempt
        self._sync()
        if attempt.solved:
            self.collection.solve(self.puzzle)
            self._explanation_due = True
            self.timeline.hold(_LAST_LOOK)
        elif attempt.mistake and attempt.match.finished:
            self.app.sounds.play("lose")
        elif attempt.mistake:
            self.timeline.hold(_PAUSE)

    def _sync(self) -> None:
        attempt = self.attempt
        context = replace(
            self.table.context,
            local=() if attempt.mistake else (attempt.seat,),
            actor=attempt.seat if attempt.choosing else None,
            open_state=attempt.match.state,
            suggestion=None,
        )
        self.table.show(attempt.view, context)
        self.app.redraw()

    def _show_move(self) -> None:
        self.collection.show(self.puzzle)
        self.update_context(suggestion=self.attempt.winning_move())

    def _try_again(self, *, to_start: bool = False) -> None:
        self._explanation_due = False
        self.timeline.hurry()
        self.attempt.take_back(to_start=to_start)
        self._sync()

    def _start_again(self) -> None:
        self._try_again(to_start=True)

    def _explain(self) -> None:
        self._explanation_due = False
        players = self.table.context.players
        self.app.push(
            SolutionSheet(
                self.app, self.collection, self.attempt, players, self._onward(), helped=self.helped
            )
        )

    def _go_on(self) -> None:
        self.leave()
        if following := self.collection.unsolved_after(self.puzzle):
            self.app.push(PuzzleTable(self.app, self.collection, following))
