"""The fade from one screen to the next."""

from pygame import Surface

from common.ui import art
from common.ui.canvas import Canvas
from common.ui.motion import STEP

_SECONDS = 0.2


class Fade:
    def __init__(self) -> None:
        self._picture: Surface | None = None
        self._opacity = 0.0

    def prepare(self, canvas: Canvas) -> Surface:
        """Get the picture's memory, which takes longer than a frame."""
        self._picture = self._picture or art.blank(canvas.surface.size)
        return self._picture

    def start(self, canvas: Canvas) -> None:
        """From what the canvas shows now."""
        self.prepare(canvas).blit(canvas.surface)
        self._opacity = 1

    def draw(self, canvas: Canvas, elapsed: float) -> bool:
        """True if it needs another frame. A slow frame counts as a short one, so that it swallows no fade."""
        self._opacity = max(0, self._opacity - min(elapsed, 2 * STEP) / _SECONDS)
        if self._picture and self._opacity:
            canvas.blit(self._picture, alpha=self._opacity)
        return self._opacity > 0
