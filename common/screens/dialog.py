"""A message or a question over another screen."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from common.core.phrase import Phrase
from common.i18n import say, sentence
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import columns, rows
from common.ui.scene import Scene

Option = tuple[Phrase, Callable[[], object] | None]

_WIDTH = 560


class Dialog(Scene):
    """The first option has the focus, and Esc takes the last. The targets are `option:0` and so on."""

    overlay = True

    def __init__(self, app: App, title: Phrase, text: Phrase, options: Sequence[Option] = ()) -> None:
        super().__init__(app)
        self._title = title
        self._text = text
        self._options = options or [(Phrase("OK"), None)]

    def draw(self, canvas: Canvas) -> None:
        text = sentence(self._text)
        height = min(canvas.measure(text, theme.BODY + 1, width=_WIDTH - 56).y + 8, 380)
        room = widgets.sheet_of_paper(canvas, _WIDTH, height + 164, say(self._title))
        canvas.text(text, FRect(room.topleft, (room.w, height)), theme.BODY + 1, align="centre", wrap=True)
        count = len(self._options)
        row = FRect(0, room.bottom - 44, min(room.w, 220 * count), 44)
        row.centerx = room.centerx
        for index, rect in enumerate(columns(row, count, 12)):
            label = say(self._options[index][0])
            widgets.button(
                canvas, f"option:{index}", rect, label, partial(self._take, index), primary=not index
            )

    def back(self) -> None:
        self._take(-1)

    def _take(self, index: int) -> None:
        self.app.pop()
        if action := self._options[index][1]:
            action()


class Actions(Scene):
    """A column of things to do, such as the pause menu. Each closes it first."""

    overlay = True

    def __init__(
        self, app: App, title: Phrase, actions: dict[str, Option], note: Phrase | None = None
    ) -> None:
        """`actions` are keyed by icon, which also names their targets."""
        super().__init__(app)
        self._title = title
        self._actions = actions
        self._note = note

    def draw(self, canvas: Canvas) -> None:
        height = 50 * len(self._actions) - 8
        room = widgets.sheet_of_paper(canvas, 380, height + 100 + 44 * bool(self._note), say(self._title))
        places = rows(FRect(room.topleft, (room.w, height)), len(self._actions))
        for rect, (icon, (label, action)) in zip(places, self._actions.items(), strict=True):
            take = partial(self._take, action)
            widgets.button(canvas, icon, rect, say(label), take, icon=icon, primary=rect is places[0])
        if self._note:
            foot = FRect(room.x, room.bottom - 38, room.w, 42)
            canvas.text(say(self._note), foot, theme.SMALL, theme.SOFT, align="centre", wrap=True)

    def _take(self, action: Callable[[], object] | None) -> None:
        self.app.pop()
        if action:
            action()
