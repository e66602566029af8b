"""One screen on the application's stack."""

from abc import ABC, abstractmethod

from pygame import FRect

from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Controls, Pointing
from common.ui.motion import Timeline


class Scene(ABC):
    """It is drawn after input, while its timeline moves, and after `app.redraw()`; never while idle."""

    overlay = False  # drawn over a dimmed picture of the scene below

    def __init__(self, app: App) -> None:
        self.app = app
        self.controls = Controls(app.pointer)
        self.timeline = Timeline(lambda: app.speed, app.settings)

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

    def uncovered(self) -> None:  # noqa: B027
        """A whole screen above this one has closed, so what this one shows may be out of date."""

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
