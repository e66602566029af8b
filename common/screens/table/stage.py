"""What every screen with a table on it has in common."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from common.core.game import AnyGame, Sheet, View
from common.core.phrase import Phrase
from common.i18n import _
from common.plugin.manifest import manifest
from common.profile.achievements import Achievement
from common.screens.dialog import Option
from common.screens.table.remarks import Remark
from common.screens.table.sheet import Ending, ScoreSheet
from common.session.series import Played
from common.table.controller import AnyController
from common.table.situation import TableContext
from common.table.table import Callbacks, Table, table_area
from common.ui import overlays, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Key, Target
from common.ui.layout import FILL, row
from common.ui.scene import Scene

_LAST_CUES = 3  # of a count, during which the result is painted ahead


def draw_prompt(
    canvas: Canvas,
    left: float,
    right: float,
    title: str,
    instruction: str,
    *,
    icon: str = "",
    badge: tuple[str, str] | None = None,
    elide: bool = False,
) -> None:
    """Two lines in the header: whose turn it is, and what to do. An icon makes the second stand out.

    A `badge` is a word and its tip, and stands at the end of the first line.
    """
    overlays.keep_for_messages(canvas, FRect(left - 6, 31, right - left + 6, 25))
    line = FRect(left, 5, right - left, 27)
    if badge:
        word, tip = badge
        line, place = row(line, FILL, canvas.measure(word, theme.SMALL, bold=True).x + 24)
        canvas.panel(place.inflate(0, -3), theme.PAPER, theme.EDGE, radius=12)
        with canvas.read("never"):
            canvas.text(word, place.inflate(-8, -3), theme.SMALL, theme.INDIGO, bold=True, align="centre")
        canvas.add(Target("badge", place.inflate(0, 8), tip=tip, focusable=False, label=word))
    canvas.text(title, line, theme.LARGE, bold=True)
    if icon:
        canvas.icon(icon, (left + 9, 43), 18, theme.VERMILION)
        left += 24
    colour = theme.VERMILION if icon else theme.SOFT
    with canvas.read("at once") if icon else nullcontext():
        canvas.text(instruction, FRect(left, 32, right - left, 22), colour=colour, elide=elide)


def hurry_on_enter(canvas: Canvas, hurry: widgets.Action) -> None:
    """An unseen control that has the focus, unless one that is drawn later takes it. Tab passes it by."""
    canvas.add(
        Target(
            "hurry",
            FRect(),
            hurry,
            default=True,
            focusable=False,
            walked=True,
            radius=0,
            label=_("Skip ahead"),
        )
    )


class Stage(Scene):
    def __init__(
        self,
        app: App,
        game: AnyGame,
        view: View,
        context: TableContext[Any],
        controller: AnyController | None = None,
    ) -> None:
        """The controller is the game's own, unless another is given."""
        super().__init__(app)
        self.game = game
        self.counting = False  # the final count has the window, and the result follows it
        self._introduced = False
        context = replace(context, switches=frozenset(app.settings.switches.get(game.id, ())))
        callbacks = Callbacks(
            app.sounds.play,
            app.notify,
            app.reader.announce,
            self._focus_on,
            save_switches=self._save_switches,
        )
        self.table = Table(
            controller or manifest(game).load_controller(), view, context, self.timeline, callbacks
        )

    @property
    def title(self) -> str:
        return _("{game} table", game=self.game.title)

    def describe(self, key: Key) -> str:
        return self.table.describe(key)

    def update_context(self, **changes: Any) -> None:
        """Change part of the table's context."""
        self.table.context = replace(self.table.context, **changes)

    def update(self) -> None:
        self.app.reader.announce(self._introduction())
        self.table.update()
        if self.counting and not self.table.ceremony.cues:
            self.open_result()

    def prepare(self, screen: FRect) -> None:
        self.table.prepare(table_area(screen), self.pointing)

    def key(self, name: str) -> bool:
        return self.table.key(name)

    def count(self) -> None:
        self.counting = True
        self.table.count()

    def count_tool(self) -> dict[str, tuple[str, widgets.Action | None]]:
        """The header's button that repeats the final count, once there has been one."""
        return {} if self.table.view.to_move else {"first": (_("Watch the count again"), self.count)}

    def draw_count_controls(self, canvas: Canvas) -> None:
        """In place of the header."""
        ceremony = self.table.ceremony
        if len(ceremony.cues) <= _LAST_CUES:  # any sooner, the count would push it out of the cache
            canvas.wanted = (*self.table.controller.wanted_for_result, self._rehearse_result)
        overlays.keep_for_messages(canvas, canvas.rect.move(0, theme.HEADER), fill=False)
        pause, step, skip = row(FRect(canvas.rect.right - 224, 10, 212, 38), 40, 40, FILL, gap=6)
        icon, tip = ("play", _("Resume")) if ceremony.paused else ("pause", _("Pause"))
        widgets.button(
            canvas, "pause", pause, "", partial(ceremony.pause, not ceremony.paused), icon=icon, tip=tip
        )
        widgets.button(canvas, "step", step, "", ceremony.step, icon="step-forward", tip=_("One step on"))
        widgets.button(canvas, "skip", skip, _("Skip"), ceremony.skip, icon="skip")
        hurry_on_enter(canvas, ceremony.hurry)

    def sheet(self) -> Sheet:
        return self.table.view.sheet()

    def own_seats(self) -> Sequence[int]:
        """The seats whose win or loss the result is."""
        return self.table.context.local

    def result_options(self) -> Sequence[Option]:
        """What the result offers, the likeliest first. Asked for every frame."""
        return ()

    def remarks(self) -> Sequence[Remark]:
        """What the result has to say beyond the scores. Asked for every frame."""
        return ()

    def new_ratings(self) -> Mapping[int, Achievement]:
        """By seat, the ratings that the game has changed. Asked for every frame."""
        return {}

    def series(self) -> Sequence[Played]:
        """The games that this table has finished in a row."""
        return ()

    def open_result(self) -> None:
        self.counting = False
        self._result().open()

    def _result(self) -> ScoreSheet:
        table = self.table
        ending = Ending(
            self.game,
            table.view,
            self.sheet(),
            lambda: table.context.players,
            self.own_seats(),
            table,
            self.remarks,
            self.new_ratings,
            self.series(),
        )
        return ScoreSheet(self.app, ending, self.result_options, self.news)

    def leave(self) -> None:
        """Close this screen, and whatever lies on it."""
        self.app.pop_to(self)
        self.app.pop()

    def news(self) -> Phrase | None:
        """What must stay in sight while the score sheet covers the table."""
        return None

    def _introduction(self) -> Iterator[str]:
        if not self._introduced:
            self._introduced = True
            yield _("K lists the keys.")

    def _focus_on(self, key: Key) -> None:
        if target := self.controls.targets.get(key):
            self.controls.go_to(target)

    def _rehearse_result(self, canvas: Canvas) -> None:
        self._result().rehearse(canvas)

    def _save_switches(self, switches: frozenset[str]) -> None:
        self.app.settings.switches[self.game.id] = sorted(switches)
        self.app.settings_changed()
