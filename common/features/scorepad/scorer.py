"""What the games' score pads share: the header, the list of doubts, and keeping the pad."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from common.core.game import Json, Sheet
from common.core.phrase import Phrase
from common.core.scorepad import ScorePad
from common.features.scorepad.model import OpenPad
from common.i18n import _, sentence
from common.plugin.manifest import manifest
from common.profile.names import named_apart, shown_name
from common.screens import routes
from common.screens.dialog import Dialog, Option
from common.screens.table.remarks import Remark
from common.screens.table.sheet import Ending, ScoreSheet
from common.screens.table.stage import draw_prompt
from common.session.names import short
from common.table.table import Table
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import FILL, LINE, MARGIN, TIGHT, column, inset, row, top
from common.ui.scene import Scene
from common.ui.widgets import Action

_ALARM = "#fbe3d8"
_NAMED_IN_DIALOG = 4


class Scorer(Scene):
    """The screen of a score pad. Its entries wait under Continue until they are counted."""

    def __init__(self, app: App, pad: ScorePad) -> None:
        """Raises Refusal if another window has this pad open."""
        super().__init__(app)
        self.pad = pad
        self._open = OpenPad(app.profile, pad)
        self._remarks: list[Remark] = []

    @abstractmethod
    def started(self) -> bool:
        """Whether anything has been entered."""

    @abstractmethod
    def entries(self) -> Json:
        """A copy of what has been entered, in the form that the game's `score_entries` reads."""

    @abstractmethod
    def problems(self) -> list[Phrase]:
        """All that is impossible in the entries."""

    @abstractmethod
    def omissions(self) -> list[Phrase]:
        """All that is missing from the entries."""

    @abstractmethod
    def count(self) -> None:
        """Go on to the result."""

    def update(self) -> None:
        if self.omissions():
            self._open.reopen()
        self._store()

    def update_covered(self) -> None:
        self._store()

    def close(self) -> None:
        self._store()
        self._open.close()

    def key(self, name: str) -> bool:
        if name == "f1" and self._rules:
            self._rules()
        return name == "f1"

    def draw_header(self, canvas: Canvas, title: str, instruction: str) -> None:
        tools = {"rules": (_("Rules (F1)"), self._rules)} if self._rules else {}
        draw_header(canvas, self.back, title, instruction, tools)

    def finish(self) -> None:
        """Count, after a warning if in doubt: a real box may have lost a piece."""
        problems = self.problems()
        doubts = problems + self.omissions()
        if not doubts:
            self.settle()
            return
        if len(doubts) > _NAMED_IN_DIALOG:
            doubts[_NAMED_IN_DIALOG:] = [Phrase("…and {count} more", count=len(doubts) - _NAMED_IN_DIALOG)]
        text = Phrase.lines(doubts)
        title = Phrase("This does not add up") if problems else Phrase("Some entries are missing")
        options = [  # one Enter too many after the last number must not wave the doubts through
            Option("correct", Phrase("Correct the entries") if problems else Phrase("Fill them in")),
            Option("count", Phrase("Count anyway"), self.settle),
        ]
        self.app.push(Dialog(self.app, title, text, options, escape=0))

    def show_sheet(self, sheet: Sheet, own: Sequence[Option] = (), table: Table | None = None) -> None:
        pad = replace(self.pad, entries=self.entries())
        options = [
            Option("again", Phrase("Another game"), self._leave, "play"),
            Option("share", Phrase("Share"), self.app.link(routes.SharePad(pad)), "share"),
            *own,
            Option("correct", Phrase("Correct the entries"), partial(self.app.pop_to, self), "undo"),
            Option("leave", Phrase("Back to the menu"), self.app.home, "close"),
        ]
        view = pad.game.opening_view(pad.mode, pad.seats)
        ending = Ending(
            pad.game,
            view,
            sheet,
            lambda: named_apart(pad.players),
            range(pad.seats),
            table,
            lambda: self._remarks,
        )
        ScoreSheet(self.app, ending, lambda: options).open()

    def side_names(self) -> list[str]:
        return [shown_name(player) for player in self.pad.players]

    def short_names(self) -> list[str]:
        return [short(name) for name in self.side_names()]

    @property
    def _rules(self) -> Action | None:
        game = self.pad.game
        return self.app.link(routes.Rules(game)) if manifest(game).load_guide else None

    def _store(self) -> None:
        self._open.keep(self.entries() if self.started() else None)

    def settle(self) -> None:
        """Put the game in the history, and go on to the result."""
        counted = self._open.count(self.entries())
        self._remarks = (
            [Remark("history", Phrase("This game is now among the past games."))] if counted else []
        )
        self.count()

    def _leave(self) -> None:
        self.app.pop_to(self)
        self.app.pop()


def draw_header(
    canvas: Canvas, back: Action, title: str, instruction: str, tools: Mapping[str, tuple[str, Action | None]]
) -> None:
    bar = widgets.header_bar(canvas)
    widgets.back_button(canvas, back)
    end = widgets.icon_buttons(canvas, bar.right - 12, bar.centery, tools)
    draw_prompt(canvas, 132, end - 6, title, instruction)


def draw_problems(canvas: Canvas, room: FRect, problems: Sequence[Phrase], advice: str) -> None:
    """A note with as many of the impossible counts as fit in `room`, or with `advice` if there are none."""
    texts = [sentence(problem) for problem in problems] or [advice]
    size, width = theme.BODY, room.w - MARGIN
    shown = len(texts)
    while True:
        more = [_("…and {count} more", count=len(texts) - shown)] * (shown < len(texts))
        body = "\n\n".join(texts[:shown] + more)
        height = canvas.measure(body, size, width=width).y + 52
        if height <= room.h or shown == 1:
            break
        shown -= 1
    rect = top(room, min(height, room.h))
    colour = theme.VERMILION if problems else theme.MOSS
    canvas.panel(rect, _ALARM if problems else theme.LIGHT, colour if problems else theme.EDGE)
    head, words = column(inset(rect, MARGIN / 2, 6), LINE, FILL, gap=TIGHT)
    mark, heading = row(head, 20, FILL)
    canvas.icon("warning" if problems else "hint", mark.center, mark.w, colour)
    title = _("That cannot be right") if problems else _("Good to know")
    canvas.text(title, heading, colour=colour, bold=True)
    canvas.text(body, words, size, wrap=True, valign="top")
