"""The study table: a game step by step beside its graph, where any move can be tried and is judged."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from common.core.game import Sheet
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.review import menu, panel
from common.features.review.cards import spoken_cards
from common.features.review.header import draw_study_header
from common.features.review.judging import Decision
from common.features.review.stage import StudyStage
from common.i18n import _, say
from common.screens.dialog import Dialog, Option
from common.screens.table.menus import seeing_the_table
from common.session.names import shown_sheet
from common.table.table import table_area
from common.ui import layout
from common.ui.app import App
from common.ui.canvas import LEAST_SIZE, Canvas
from common.ui.widgets import Action

_STEP_KEYS = ("left", "right", "home", "end", "page up", "page down")
_WIDE = LEAST_SIZE[0] + panel.WIDTH, 820
_ROW = 60  # the height that the parts of a turn add to the panel, as does a graph of several games
_UPRIGHT = LEAST_SIZE[0], LEAST_SIZE[1] + panel.HEIGHT


def open_study(
    app: App, match: Match, seat: int | None = None, *, from_start: bool = False, beside: Sequence[Match] = ()
) -> None:
    if all(each.may_be_studied for each in (match, *beside)):
        app.push(StudyTable(app, match, seat, from_start=from_start, beside=beside))
    else:
        text = Phrase("A rated game can be studied once it is over.")
        app.push(Dialog(app, Phrase("This game is still being played"), text))


class StudyTable(StudyStage):
    _spoken: Decision | None = None  # the last whose verdict was announced

    @property
    def title(self) -> str:
        return f"{_('Review')}: {say(self.game.title)}"

    @property
    def least_size(self) -> tuple[int, int]:
        width, height = self.app.window.size
        if height > width:
            return _UPRIGHT
        return _WIDE[0], _WIDE[1] + _ROW * (self.study.has_long_turns + bool(self.studies[1:]))

    def update(self) -> None:
        super().update()
        self.app.reader.announce(self._new_verdict())

    def prepare(self, screen: FRect) -> None:
        self.keeper.prepare([turn.worst(self.judge.verdicts) for turn in self.figures.mistakes])
        self.own_keys = () if self.moving or self.controls.focus == "graph" else _STEP_KEYS
        self.point_out()
        self.update_context(confirm_moves=self.app.settings.confirm_moves)
        super().prepare(screen if self.counting else _divided(screen)[0])

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        if self.counting:
            self.draw_count_controls(canvas)
            return
        draw_study_header(canvas, self, self._open_menu, self._play_on())
        panel.draw_panel(canvas, _divided(canvas.rect)[1], self)

    def key(self, name: str) -> bool:
        actions: dict[str, Action | None] = {"h": self.toggle_hands, "l": self.open_log, "p": self._play_on()}
        if action := actions.get(name):
            action()
            return True
        if name == "k":
            self.app.reader.announce([_("← and → step through the moves")])
        return self.travel(name) or super().key(name)

    def back(self) -> None:
        if self.counting:
            self.table.ceremony.skip()
        elif self.explanation:
            self.stop()
        elif self.study.line:
            self.go_to(self.study.step)
        elif self.moving:
            self.table.cancel()
        else:
            self._open_menu()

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

    def _new_verdict(self) -> Iterator[str]:
        decision = None if self.playing else self.study.decision
        if decision and decision is not self._spoken and (verdict := self.judge.verdicts.get(decision)):
            self._spoken = decision
            yield from spoken_cards(self.study, decision, verdict)

    def _watch_again(self) -> None:
        self.app.pop_to(self)
        self.go_to(0)
        self.watch()

    def _play_on(self) -> Action | None:
        """None if the position on the table has no move to make."""
        return None if self.study.mover is None else self._begin_practice

    def _begin_practice(self) -> None:
        study = self.study
        match, step = (study.line, study.line.cursor) if study.line else (study.match, study.step)
        self.stop()
        menu.practise(self.app, match, step, study.seat)

    def _onward(self) -> list[Option]:
        return menu.onward(
            self.app, self.study.match, self.study.step, self.table.rig.viewpoint, self.studies[0].match
        )

    def _open_menu(self) -> None:
        if self.playing:
            self.stop()
        menu.open_menu(self.app, self.study.match, self._onward(), self._play_on(), self.count)


def _divided(screen: FRect) -> tuple[FRect, FRect]:
    """The room of the header and the table, and that of the panel."""
    if screen.h > screen.w:
        return layout.top(screen, screen.h - panel.HEIGHT), layout.bottom(screen, panel.HEIGHT)
    return layout.left(screen, screen.w - panel.WIDTH), layout.right(table_area(screen), panel.WIDTH)
