"""What is drawn over every scene: the focus ring, a tip, and a passing message."""

from pygame import FRect, Vector2

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box

_TALL = 120  # a taller target's tip goes by the pointer, since above it would hide the target's heading


def draw_focus(canvas: Canvas) -> None:
    pointing = canvas.pointing
    focused = canvas.targets.get(pointing.focus)
    if focused and focused.radius and pointing.keyboard:
        # Two rings, so that one stands out on any ground.
        canvas.panel(focused.rect.inflate(11, 11), None, theme.WHITE, radius=focused.radius + 5.5, line=5)
        canvas.panel(focused.rect.inflate(9, 9), None, theme.INDIGO, radius=focused.radius + 4.5, line=3)


def draw_tip(canvas: Canvas) -> None:
    pointing = canvas.pointing
    pointed = canvas.targets.get(pointing.pointed)
    if pointed and pointed.tip and pointing.wants_tip:
        rect = _bubble_rect(canvas, pointed.tip, theme.SMALL, 260, Vector2(18, 10))
        anchor = pointed.rect
        if anchor.h > _TALL and pointing.position is not None and not pointing.keyboard:
            anchor = box(pointing.position, 0, 16)
        rect.midbottom = (anchor.centerx, anchor.top - 8)
        if rect.top < 0:
            rect.top = anchor.bottom + 8
        _bubble(canvas, pointed.tip, rect.clamp(canvas.rect.inflate(-8, -8)), theme.SMALL)


class Toast:
    """One message at a time, under the header, for as long as it takes to read."""

    def __init__(self) -> None:
        self.text = ""
        self._until = 0.0

    def show(self, text: str, now: float) -> None:
        self.text, self._until = text, now + 2.5 + 0.05 * len(text)

    def expire(self, now: float) -> bool:
        """True if the message has just gone."""
        gone = bool(self.text) and now > self._until
        if gone:
            self.text = ""
        return gone

    def draw(self, canvas: Canvas) -> None:
        if self.text:
            rect = _bubble_rect(canvas, self.text, theme.BODY, 560, Vector2(36, 20))
            rect.midtop = (canvas.rect.centerx, theme.HEADER + 6)
            _bubble(canvas, self.text, rect, theme.BODY)


def _bubble_rect(canvas: Canvas, text: str, size: float, width: float, padding: Vector2) -> FRect:
    return box((0, 0), *(canvas.measure(text, size, width=width) + padding))


def _bubble(canvas: Canvas, text: str, rect: FRect, size: float) -> None:
    canvas.panel(rect, theme.INK, theme.LIGHT, radius=8)
    canvas.text(text, rect.inflate(-16, 0), size, theme.LIGHT, align="centre", wrap=True)
