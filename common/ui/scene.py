"""One screen on the application's stack."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any, TypeVar

from pygame import FRect

from common.profile.query import Query
from common.ui.app import App
from common.ui.canvas import LEAST_SIZE, Canvas
from common.ui.controls import Controls, Key, Pointing
from common.ui.motion import Timeline

T = TypeVar("T")


class Scene(ABC):
    """It is drawn after input, while its timeline moves, and after `app.redraw()`; never while idle."""

    overlay = False  # drawn over a dimmed picture of the scene below
    own_keys: tuple[str, ...] = ()  # keys that go straight to `key`, and never to the focus

    def __init__(self, app: App) -> None:
        self.app = app
        self.controls = Controls(app.pointer)
        self.timeline = Timeline(lambda: app.speed, app.settings)
        self.queries: dict[object, Query[Any]] = {}
        self._needed: set[object] = set()  # the queries without which there is nothing to draw

    @property
    def least_size(self) -> tuple[int, int]:
        """In units. A screen that needs more is drawn smaller."""
        return LEAST_SIZE

    @property
    def loading(self) -> bool:
        """While this is true, the scene is neither updated nor drawn."""
        return bool(self._needed)

    @property
    def keeps_awake(self) -> bool:
        """Whether the computer must not go to sleep just now, even if this scene is covered."""
        return False

    @property
    def title(self) -> str:
        """What a screen reader calls the screen, if not by its first heading."""
        return ""

    def describe(self, key: Key) -> str:
        """A fuller name for a target than its label. It is asked for only while a screen reader listens."""
        return ""

    def load(
        self, show: Callable[[T], object], read: Callable[[Connection], T], *, needed: bool = True
    ) -> None:
        """Ask the profile, and hand its answer to `show`: soon, and again whenever it changes.

        `read` runs on another thread. Loading again with the same `show` replaces the question.
        """

        def answered(answer: T) -> None:
            self._needed.discard(show)
            show(answer)

        if earlier := self.queries.get(show):
            earlier.cancel()
        elif needed:
            self._needed.add(show)
        self.queries[show] = Query(self.app.profile, read, answered)

    @property
    def pointing(self) -> Pointing:
        """Nothing is pointed at under an overlay."""
        return self.controls.pointing if self.app.scene is self else Pointing()

    def prepare(self, screen: FRect) -> None:  # noqa: B027
        """Before each frame: catch up with the size of the screen, and with where the focus has gone."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw everything, and declare what can be clicked. It changes nothing but the canvas."""

    def update(self) -> None:  # noqa: B027
        """One fixed step, while this scene is on top."""

    def update_covered(self) -> None:  # noqa: B027
        """One fixed step, while another scene is on top."""

    def key(self, name: str) -> bool:
        """A key that the focus did not use. True if it meant something."""
        return False

    def back(self) -> None:
        """Esc, or the back button."""
        self.app.pop()

    def ask_before_quitting(self) -> bool:
        """The window is about to close. If that would lose something, ask the player and return True."""
        return False

    def close(self) -> None:  # noqa: B027
        """The scene has left the stack."""


def ask_profile(app: App, read: Callable[[Connection], T], then: Callable[[T], object]) -> None:
    """Ask once, for an action that depends on the answer. The window takes no input until it has come."""
    app.push(_Asking(app, read, then))


class _Asking(Scene):
    overlay = True

    def __init__(self, app: App, read: Callable[[Connection], T], then: Callable[[T], object]) -> None:
        super().__init__(app)

        def go_on(answer: T) -> None:
            app.scenes.remove(self)
            then(answer)

        self.load(go_on, read)

    def draw(self, canvas: Canvas) -> None:
        """It closes as soon as it has loaded."""
