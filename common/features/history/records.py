"""The history's entries, for any page that shows them. What the index lacks is read a little at a time."""

import time
from collections.abc import Callable

from pygame import FRect

from common.core.errors import Refusal
from common.features.history import lists
from common.i18n import _
from common.storage import history
from common.storage.history import Entry
from common.storage.unfinished import Damaged, set_aside_if_damaged
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import FILL, LINE, centred, column

_LEARNING_SECONDS = 0.008  # of each step, while the index is being rebuilt


def draw_reading(canvas: Canvas, room: FRect, share: float) -> None:
    canvas.panel(room)
    words, bar = column(centred(room, 420, 58), LINE, FILL, gap=lists.GUTTER)
    canvas.text(_("Reading the records…"), words, theme.LARGE, align="centre")
    widgets.progress_bar(canvas, bar, share)


class Records:
    """A page calls `update` from its own, and `draw_progress` for as long as this is `reading`."""

    def __init__(self, app: App, changed: Callable[[], object]) -> None:
        """`changed` is called whenever the entries have changed since, and are complete."""
        self._app = app
        self._changed = changed
        self._damaged: list[Damaged] = []
        self._read_index()

    @property
    def reading(self) -> bool:
        return bool(self._unread)

    def update(self) -> None:
        if self._unread:
            self._learn_some()
        elif self._damaged:
            damaged, self._damaged = self._damaged, []
            lists.report_damage(self._app, damaged)

    def read_again(self) -> None:
        self._read_index()
        self._announce()

    def forget(self, entry: Entry, refusal: Refusal | None = None) -> None:
        """Its record is gone, or has turned out to be damaged."""
        if refusal and entry.path.exists():  # otherwise another copy has deleted it
            self._damaged.append(set_aside_if_damaged(entry.path, refusal))
        self.entries.remove(entry)
        self._announce()

    def draw_progress(self, canvas: Canvas, room: FRect) -> None:
        draw_reading(canvas, room, 1 - len(self._unread) / self._to_read)

    def _read_index(self) -> None:
        self.entries, self._unread = history.read_index()  # newest first
        self._to_read = len(self._unread)

    def _learn_some(self) -> None:
        until = time.perf_counter() + _LEARNING_SECONDS
        while self._unread and time.perf_counter() < until:
            path = self._unread.pop()
            try:
                self.entries.append(history.learn(path))
            except Refusal as refusal:
                self._damaged.append(set_aside_if_damaged(path, refusal))
        if not self._unread:
            self.entries.sort(key=lambda entry: entry.name, reverse=True)
        self._announce()

    def _announce(self) -> None:
        if not self._unread:
            self._changed()
        self._app.redraw(beneath=True)
