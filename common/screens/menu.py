"""The title screen."""

from common.ui.canvas import Canvas
from common.ui.scene import Scene


class Menu(Scene):
    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("menu")

    def back(self) -> None:
        """There is nothing behind the menu."""
