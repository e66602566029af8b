"""What the scorers of the boxed games share: the header, the list of doubts, and keeping the pad."""

import contextlib
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from common.core.game import Json, Sheet
from common.core.phrase import Phrase
from common.core.players import EMBLEMS
from common.core.record import Player
from common.i18n import _, sentence
from common.plugin.manifest import manifest
from common.plugin.scorepad import BoxedGame
from common.saves.files import cause
from common.saves.lock import Lock
from common.screens import routes
from common.screens.dialog import Dialog, Option, paragraphs
from common.screens.table.remarks import Remark
from common.screens.table.sheet import Ending, ScoreSheet
from common.screens.table.stage import draw_prompt
from common.session.names import short
from common.storage import history, people
from common.storage.boxed import Pad
from common.storage.pads import PadFile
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
    """Its entries wait in a file from the first one on, until they are counted and join the history."""

    def __init__(self, app: App, boxed: BoxedGame) -> None:
        super().__init__(app)
        self.boxed = boxed
        self._file = boxed.file or PadFile.new()
        self._lock = Lock(self._file.lock)
        self._stored = boxed.entries if boxed.file else None  # what the file holds
        self._counted: Json | None = None  # what the history holds
        self._remarks: list[Remark] = []
        listed = people.load()
        self._emblems = [
            listed.emblem_of(player.name) or EMBLEMS[seat] for seat, player in enumerate(boxed.players)
        ]

    @abstractmethod
    def started(self) -> bool:
        """Whether anything has been entered."""

    @abstractmethod
    def entries(self) -> Json:
        """A copy of them, as the game's `score_entries` reads them."""

    @abstractmethod
    def problems(self) -> list[Phrase]:
        """All that is impossible in the entries."""

    @abstractmethod
    def omissions(self) -> list[Phrase]:
        """All that is missing from them."""

    @abstractmethod
    def count(self) -> None:
        """Go on to the result."""

    def hold(self) -> bool:
        """Keep other windows from this pad. False if one has it already."""
        with contextlib.suppress(OSError):  # in a read-only folder, storing it will say so
            return self._lock.acquire()
        return True

    def update(self) -> None:
        if self._counted and self.omissions():  # they only wanted a look at the result, and play on
            self._counted = None
        self._store()

    def update_covered(self) -> None:
        self._store()

    def close(self) -> None:
        self._store()
        self._lock.release(for_good=self._stored is None)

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
            self._settle()
            return
        if len(doubts) > _NAMED_IN_DIALOG:
            doubts[_NAMED_IN_DIALOG:] = [Phrase("…and {count} more", count=len(doubts) - _NAMED_IN_DIALOG)]
        text = paragraphs(doubts)
        correct, count = Option(Phrase("Correct the entries")), Option(Phrase("Count anyway"), self._settle)
        if problems:  # one Enter too many after the last number must not wave them through
            self.app.push(Dialog(self.app, Phrase("This does not add up"), text, [correct, count], escape=0))
        else:
            self.app.push(Dialog(self.app, Phrase("Some entries are missing"), text, [count, correct]))

    def show_sheet(self, sheet: Sheet, own: Sequence[Option] = (), table: Table | None = None) -> None:
        options = [
            Option(Phrase("Another game"), self._leave, "play"),
            *own,
            Option(Phrase("Correct the entries"), partial(self.app.pop_to, self), "undo"),
            Option(Phrase("Back to the menu"), self.app.home, "close"),
        ]
        boxed = self.boxed
        view = boxed.game.opening_view(boxed.mode, boxed.seats)
        ending = Ending(
            boxed.game, view, sheet, self._players, range(boxed.seats), table, lambda: self._remarks
        )
        self.app.push(ScoreSheet(self.app, ending, options))

    def side_names(self) -> list[str]:
        return [player.name for player in self.boxed.players]

    def short_names(self) -> list[str]:
        return [short(name) for name in self.side_names()]

    @property
    def _rules(self) -> Action | None:
        game = self.boxed.game
        return self.app.link(routes.Rules(game)) if manifest(game).load_guide else None

    def _players(self) -> list[Player]:
        return [replace(each, emblem=self._emblems[seat]) for seat, each in enumerate(self.boxed.players)]

    def _pad(self, players: Sequence[Player]) -> Pad:
        return Pad(self.boxed.game.id, self.boxed.mode, tuple(players), self.entries())

    def _store(self) -> None:
        entries = self.entries()
        waiting = entries if self.started() and entries != self._counted else None
        if waiting == self._stored:
            return
        self._stored = waiting
        if waiting is None:
            self._file.remove()
        else:
            self.hold()
            self._file.write(self._pad([Player(name) for name in self.boxed.names]))

    def _settle(self) -> None:
        """Into the history, and on to the result. A pad on which nobody scored was no game."""
        players, self._remarks = self._players(), []
        try:
            if any(self._pad(players).sheet().scores):
                history.add_boxed(self._file.id, self._pad(people.seat(players)))
                self._remarks = [Remark("history", Phrase("This game is now in the history."))]
                self._counted = self.entries()
        except OSError as error:
            words = Phrase("It could not be saved: {cause}.", cause=cause(error))
            self._remarks = [Remark("warning", words, festive=True)]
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
