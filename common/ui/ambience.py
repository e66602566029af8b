"""What a window does between frames: it animates petals and birds, and prepares pictures."""

from collections import deque
from collections.abc import Callable, Sequence

import pygame

from common.ui.canvas import Canvas

_INTERVAL = 1 / 31  # a little under the idle loop's, so that it moves on every wake
_AHEAD = 0.003  # seconds of painting ahead at a time
PATIENCE = 120  # seconds without input, after which nobody is taken to be watching


class Ambience:
    def __init__(self) -> None:
        self.time = 0.0
        self.in_sight = True  # the window has the focus, and is not minimised
        self._unattended = 0.0
        self._since_refresh = 0.0
        self._wanted: tuple[Canvas, Sequence[Callable[[Canvas], object]]] | None = None
        self._ahead: deque[Callable[[Canvas], object]] = deque()

    @property
    def watched(self) -> bool:
        return self.in_sight and self._unattended <= PATIENCE

    def notice(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.in_sight = False
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.in_sight, self._unattended = True, 0
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self._unattended = 0

    def advance(self, elapsed: float, *, still: bool) -> bool:
        """Let time pass if anybody is watching. True when the living parts are due to be drawn."""
        self._unattended += elapsed
        if still or not self.watched:
            return False
        self.time += elapsed
        self._since_refresh += elapsed
        if due := self._since_refresh >= _INTERVAL:
            self._since_refresh = 0
        return due

    def paint_ahead(self, canvas: Canvas) -> None:
        """Put a few more of the pictures that the canvas will soon want into its cache."""
        if (canvas, canvas.wanted) != self._wanted:
            self._wanted, self._ahead = (canvas, canvas.wanted), deque(canvas.wanted)
        if self._ahead and canvas.rehearse(self._ahead[0], _AHEAD):
            self._ahead.popleft()
