"""What the scorers of the boxed games share: the header, the list of doubts, and the way out."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from common.core.game import Sheet
from common.core.phrase import Phrase
from common.i18n import _, sentence
from common.parts.companion import BoxedGame
from common.screens.dialog import Dialog, Option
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
    def __init__(self, app: App, boxed: BoxedGame) -> None:
        super().__init__(app)
        self.boxed = boxed

    @abstractmethod
    def started(self) -> bool:
        """Whether anything has been entered."""

    @abstractmethod
    def problems(self) -> list[Phrase]:
        """All that is impossible in the entries."""

    @abstractmethod
    def omissions(self) -> list[Phrase]:
        """All that is missing from them."""

    @abstractmethod
    def count(self) -> None:
        """Go on to the result."""

    def finish(self) -> None:
        """Count, after a warning if in doubt: a real box may have lost a piece."""
        problems = self.problems()
        doubts = problems + self.omissions()
        if not doubts:
            self.count()
            return
        if len(doubts) > _NAMED_IN_DIALOG:
            doubts[_NAMED_IN_DIALOG:] = [Phrase("…and {count} more", count=len(doubts) - _NAMED_IN_DIALOG)]
        text = doubts[0]
        for doubt in doubts[1:]:
            text = Phrase("{first}\n{second}", first=text, second=doubt)
        correct, count = Option(Phrase("Correct the entries")), Option(Phrase("Count anyway"), self.count)
        if problems:  # one Enter too many after the last number must not wave them through
            self.app.push(Dialog(self.app, Phrase("This does not add up"), text, [correct, count], escape=0))
        else:
            self.app.push(Dialog(self.app, Phrase("Some entries are missing"), text, [count, correct]))

    def back(self) -> None:
        self._leave(self._close)

    def ask_before_quitting(self) -> bool:
        if self.started():
            self._leave(self.app.quit)
        return self.started()

    def show_sheet(self, sheet: Sheet, own: Sequence[Option] = (), table: Table | None = None) -> None:
        options = [
            Option(Phrase("Another game"), partial(self._leave, self._close), "play"),
            *own,
            Option(Phrase("Correct the entries"), partial(self.app.pop_to, self), "undo"),
            Option(Phrase("Back to the menu"), partial(self._leave, self.app.home), "close"),
        ]
        boxed = self.boxed
        view = boxed.game.opening_view(boxed.mode, boxed.seats)
        ending = Ending(boxed.game, view, sheet, lambda: boxed.players, range(boxed.seats), table)
        self.app.push(ScoreSheet(self.app, ending, options))

    def side_names(self) -> list[str]:
        return [player.name for player in self.boxed.players]

    def short_names(self) -> list[str]:
        return [short(name) for name in self.side_names()]

    def _leave(self, go: Action) -> None:
        if not self.started():
            go()
            return
        options = [Option(Phrase("Clear and leave"), go), Option(Phrase("Stay here"))]
        text = Phrase("What you have entered is not kept.")
        self.app.push(Dialog(self.app, Phrase("Leave this game?"), text, options))

    def _close(self) -> None:
        self.app.pop_to(self)
        self.app.pop()


def draw_header(canvas: Canvas, back: Action, title: str, instruction: str) -> None:
    bar = widgets.header_bar(canvas)
    widgets.back_button(canvas, back)
    draw_prompt(canvas, 132, bar.right - 12, title, instruction)


def draw_problems(canvas: Canvas, room: FRect, problems: Sequence[Phrase], advice: str) -> None:
    """A note with as many of the impossible counts as fit in `room`, or with `advice` if there are none."""
    texts = [sentence(problem) for problem in problems] or [advice]
    size, width = theme.SMALL + 1, room.w - MARGIN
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
