"""A lesson: the real table, with one instruction at a time above it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from common import catalog
from common.core.errors import Refusal
from common.core.game import AnyGame, Move
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.record import Player
from common.features.lessons import marks
from common.features.lessons.progress import Progress
from common.i18n import _, say
from common.plugin.lesson import LEARNER, Lesson, Look, Play, Read, Watch
from common.plugin.manifest import manifest
from common.profile.names import told_apart
from common.screens import routes
from common.screens.dialog import Actions, Card, Option
from common.screens.table.stage import Stage, hurry_on_enter
from common.session.names import default_name
from common.table.situation import TableContext
from common.table.table import table_area
from common.ui import overlays, theme, widgets
from common.ui.app import App, Route
from common.ui.canvas import Canvas
from common.ui.controls import Key, Target
from common.ui.covers import cover
from common.ui.motion import linear

_RIVAL_LEVEL = "easy"
_SETTLING_SECONDS = 0.6  # before the rings appear, so that the table has stopped turning
_READING_SECONDS = 2.0  # before the rival moves, so that the eye can leave the instruction


def start_lesson(app: App, game: AnyGame) -> None:
    if load := manifest(game).load_lesson:
        app.push(LessonTable(app, game, load()))


def _players(app: App, level: str = _RIVAL_LEVEL) -> tuple[Player, ...]:
    rival = Player(default_name(1, level), level)
    return told_apart([app.profile.people.current.player, rival])


class LessonTable(Stage):
    """It keeps no record and has no session, so it never reaches the history or heeds the help setting."""

    def __init__(self, app: App, game: AnyGame, lesson: Lesson) -> None:
        self.progress = Progress(game, lesson)
        context: TableContext[Move] = TableContext(
            _players(app), (LEARNER,), as_in_the_box=True, names_places=False
        )
        super().__init__(app, game, self.progress.view, context)
        self.table.callbacks.submit = self._submit
        self._begin_step()

    def update(self) -> None:
        if not self.timeline.busy:
            self._carry_on()
        super().update()

    def prepare(self, screen: FRect) -> None:
        """Suggest the model game's move, unless the learner has taken up another piece that will do."""
        with_held_piece = filter(self.table.holds, self._good_moves)
        self.update_context(
            players=_players(self.app),  # in the language of the moment
            suggestion=next(with_held_piece, next(iter(self._good_moves), None)),
            confirm_moves=self.app.settings.confirm_moves,
        )
        super().prepare(screen)

    def draw(self, canvas: Canvas) -> None:
        area, task = table_area(canvas.rect), self.progress.step.task
        hurry_on_enter(canvas, self.timeline.hurry)
        self.table.draw(canvas)
        self._draw_rings(canvas)
        if isinstance(task, Look):
            canvas.add(replace(canvas.targets[task.target], focusable=True, default=True))
        elif not isinstance(task, Play):
            canvas.add(Target("hands off", area, self._hands_off, focusable=False, label=_("The table")))
        self._draw_banner(canvas)
        overlays.keep_for_messages(canvas, area.move(0, 2), fill=False)  # clear of the lesson and the hand
        if (wanted := self.pointed_out(canvas.targets)) and not canvas.pointing.dragging:
            marks.draw_arrow(canvas, wanted.rect, self._arrival.value)

    def key(self, name: str) -> bool:
        if name == "f1":
            self._open_rules()
            return True
        return super().key(name)

    def back(self) -> None:
        if not self.table.cancel():
            self._pause()

    def pointed_out(self, targets: dict[Key, Target]) -> Target | None:
        """What to click next. A controller leads its default focus through the suggested move."""
        wanted = next(target for target in reversed(targets.values()) if target.default)
        return wanted if wanted.rect and not (self._watching or self._holds_wrong_piece) else None

    @property
    def _holds_wrong_piece(self) -> bool:
        holds = self.table.holds
        return (
            bool(self._good_moves)
            and any(map(holds, self._legal_moves))
            and not any(map(holds, self._good_moves))
        )

    @property
    def _watching(self) -> bool:
        moving = self.timeline.busy or bool(self._scripted)
        return moving and isinstance(self.progress.step.task, Watch)

    def _carry_on(self) -> None:
        """Whatever happens next without the learner."""
        progress, task = self.progress, self.progress.step.task
        if progress.played or (isinstance(task, Look) and self.table.rig.viewpoint == task.viewpoint):
            self._go_on()
        elif self._scripted:
            progress.match.submit(self._scripted)
            self._sync()
            if progress.match.finished:  # at once, or the table would give the result away
                self.table.count()

    def _draw_rings(self, canvas: Canvas) -> None:
        step = self.progress.step
        if self._watching or step.viewpoint not in (None, self.table.rig.viewpoint):
            return
        shown = (keys for keys in self.progress.rings if all(key in canvas.targets for key in keys))
        rings = [marks.ring_round(canvas, keys) for keys in shown]  # a board that is turning lacks some
        if rings and not isinstance(step.task, Play):
            marks.dim_all_but(canvas, rings, self._spotlight.value)
        marks.draw_rings(canvas, rings, self._spotlight.value)

    def _draw_banner(self, canvas: Canvas) -> None:
        progress, task = self.progress, self.progress.step.task
        with canvas.read("on request"):  # each step is announced as it begins
            room = marks.draw_banner(
                canvas, say(progress.step.topic), progress.index + 1, len(progress.lesson.steps)
            )
            marks.draw_words(canvas, room, say(progress.words))
        tools = {
            "close": (_("Leave the lesson (Esc)"), self._pause),
            "back": (_("One step back"), self._go_back if progress.index else None),
        }
        widgets.icon_buttons(canvas, marks.TOOLS_RIGHT, room.centery, tools)
        rect = FRect(room.right + 12, 10, canvas.rect.w - room.right - 24, 38)
        if self._watching:
            widgets.button(canvas, "skip", rect, _("Skip"), self._skip, icon="skip", default=True)
        elif isinstance(task, Read | Watch):
            widgets.button(canvas, "next", rect, _("Next"), self._go_on, icon="next", primary=True)
            canvas.panel(rect.inflate(2, 4).move(0, 1), None, theme.GLOW, line=2)
        elif isinstance(task, Look) or self._good_moves:
            with canvas.read("never"):
                canvas.text(_("Your move"), rect, colour=theme.GLOW, bold=True, align="centre")
            remind = partial(self._remind, _("Do this step on the table: the arrow shows where."))
            canvas.add(Target("your move", rect, remind, focusable=False, label=_("Your move")))

    def _skip(self) -> None:
        while self._watching:
            self.timeline.hurry()
            self._carry_on()

    def _hands_off(self) -> None:
        if self._watching:
            self._skip()
        else:
            self._remind(_("Read the words at the top, then click Next."))

    def _remind(self, words: str) -> None:
        self.app.notify(words)
        self._catch_the_eye()

    def _catch_the_eye(self) -> None:
        self._arrival = self.timeline.tween(0, 1, marks.ARRIVAL_SECONDS, linear)

    def _begin_step(self) -> None:
        step = self.progress.step
        self.controls.cancel()
        self.table.cancel()
        self.app.toast.text = ""
        self._sync()
        self.app.reader.announce(self._step_words())
        self._spotlight = self.timeline.tween(0, 1, 0.3, delay=_SETTLING_SECONDS)
        if step.viewpoint:
            self.table.rig.turn_to(step.viewpoint)
        if isinstance(step.task, Watch) and self._scripted:
            self.timeline.hold(_READING_SECONDS)

    def _step_words(self) -> Iterator[str]:
        yield say(self.progress.words)
        narrator, now = self.table.controller.narrator, self.table.now
        if ringed := list(filter(None, (narrator.point_out(now, keys) for keys in self.progress.rings))):
            yield _("Ringed: {things}", things="; ".join(ringed))

    def _go_on(self) -> None:
        if self.progress.at_last_step:
            self._finish()
            return
        self.progress.advance()
        self._begin_step()

    def _go_back(self) -> None:
        self.timeline.hurry()
        self.progress.go_back()
        self._begin_step()

    def _submit(self, move: Move) -> None:
        try:
            self.progress.submit(move)
        except Refusal:
            self._catch_the_eye()
            raise
        self.app.toast.text = ""
        self._sync()

    def _sync(self) -> None:
        progress = self.progress
        self._scripted = progress.scripted_move()
        self._legal_moves = progress.view.legal_moves()
        self._good_moves = [] if self._scripted else progress.good_moves()
        actor = LEARNER if self._good_moves else None
        self.table.show(
            progress.view, replace(self.table.context, actor=actor, waiting=progress.match.waiting())
        )
        self._catch_the_eye()
        self.app.redraw()

    def _pause(self) -> None:
        rules = Option("rules", Phrase("Rules"), self._open_rules, "rules")
        actions = [
            Option("resume", Phrase("Go on with the lesson"), icon="lesson"),
            Option("real-game", Phrase("Skip to a real game"), self._play, "play"),
            *([rules] if manifest(self.game).load_guide else []),
            Option("leave", Phrase("Leave the lesson"), self.app.pop, "close"),
        ]
        self.app.push(Actions(self.app, self.game.title, actions))

    def _finish(self) -> None:
        others = [game for game in catalog.games() if game is not self.game and manifest(game).load_lesson]
        together = routes.NewGame(self.game, together=True)
        box = Option(
            "box", Phrase("Play with the real box"), partial(self._go, routes.NewScorePad(self.game)), "box"
        )
        options = [
            Option("rival", Phrase("Play an easy rival"), self._play, "bot"),
            Option(
                "together", Phrase("Play together, at this screen"), partial(self._go, together), "people"
            ),
            *([box] if manifest(self.game).load_score_pad else []),
            *(
                Option(
                    "learn", Phrase("Learn {game}", game=game.title), partial(self._go, routes.Lesson(game))
                )
                for game in others
            ),
            Option("leave", Phrase("Leave the lesson"), self.app.pop),
        ]
        summary = self.progress.lesson.summary
        words = Phrase("{summary}\n\nAt any table, the book opens the rules.", summary=summary)
        if self.app.settings.help == "hints":
            words = Phrase(
                "{summary}\n\nThe book opens the rules. In a casual game alone, the light bulb gives a hint.",
                summary=summary,
            )
        self.app.push(
            Card(self.app, Phrase("You are ready to play"), words, cover(manifest(self.game).cover), options)
        )

    def _go(self, route: Route) -> None:
        self.app.pop()
        self.app.open(route)

    def _open_rules(self) -> None:
        if manifest(self.game).load_guide:
            self.app.open(routes.Rules(self.game))

    def _play(self) -> None:
        weakest = self.game.ladder[0].level if self.game.ladder else _RIVAL_LEVEL
        self._go(routes.Play(Match.new(self.game, self.progress.match.mode, _players(self.app, weakest))))
