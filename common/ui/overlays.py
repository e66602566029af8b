"""What is drawn over every scene: the focus ring, a tip, and a passing message."""

import math
from operator import itemgetter

from pygame import FRect, Vector2

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import box

_FILLED, _CENTRED = "message line", "message place"
_TIP, _MESSAGE = (theme.INK, theme.LIGHT, theme.LIGHT), (theme.GLOW, theme.VERMILION, theme.INK)
_GAP = 8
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
        _bubble(canvas, pointed.tip, _clearest_place(canvas, rect, anchor), theme.SMALL, _TIP)


def keep_for_messages(canvas: Canvas, rect: FRect, *, fill: bool = True) -> None:
    """Name the place on this screen where a passing message hides least. It may `fill` it, to hide a line."""
    canvas.add(Target(_FILLED if fill else _CENTRED, rect, contains=lambda point: False))


def _clearest_place(canvas: Canvas, tip: FRect, anchor: FRect) -> FRect:
    """Of the places round the anchor, the first that hides least: of itself, of text, and of controls."""
    across, down = (anchor.w + tip.w) / 2 + _GAP, (anchor.h + tip.h) / 2 + _GAP
    steps = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
    screen = canvas.rect.inflate(-8, -8)
    places = [box(anchor.center, *tip.size).move(x * across, y * down).clamp(screen) for x, y in steps]
    weighted = [(anchor, 100.0), *((FRect(*label), 10.0) for label in canvas.labels)]
    weighted += [(each.rect, 1) for each in canvas.targets.values() if each.action and each.rect.h <= _TALL]

    def hidden(place: FRect) -> int:
        touched = place.collideobjectsall(weighted, key=itemgetter(0))
        return round(sum(weight * math.prod(place.clip(rect).size) for rect, weight in touched))

    return min(places, key=hidden)


class Toast:
    """One message at a time, for as long as it takes to read: where the screen says, or else at its foot.

    It belongs to the scene over which it first appears, and shows over no other.
    """

    def __init__(self) -> None:
        self.text = ""
        self._until = 0.0
        self._scene: object = None

    def show(self, text: str, now: float) -> None:
        self.text, self._until = text, now + 2.5 + 0.05 * len(text)
        self._scene = None

    def settle(self, scene: object) -> None:
        """Give a new message to the scene that is about to be drawn."""
        if self.text and self._scene is None:
            self._scene = scene

    def scene_closed(self, closed: object, beneath: object) -> None:
        """Its message passes to the scene `beneath`, which stayed in sight. Without one, the message ends."""
        if closed is self._scene:
            self._scene = beneath
            if beneath is None:
                self.text = ""

    def expire(self, now: float) -> bool:
        """True if the message has just gone."""
        gone = bool(self.text) and now > self._until
        if gone:
            self.text = ""
        return gone

    def draw(self, canvas: Canvas, scene: object) -> None:
        if not self.text or self._scene not in (None, scene):
            return
        rect = _bubble_rect(canvas, self.text, theme.BODY, 720, Vector2(36, 16))
        rect.midbottom = canvas.rect.move(0, -_GAP).midbottom
        if kept := canvas.targets.get(_CENTRED):
            rect.midtop = kept.rect.midtop
        elif kept := canvas.targets.get(_FILLED):
            rect = kept.rect.copy()
            if canvas.measure(self.text).x + 16 > rect.w:  # then it takes the line above as well
                rect = FRect(rect.x, 4, max(rect.w, 520), theme.HEADER - 8)
        _bubble(canvas, self.text, rect, theme.BODY, _MESSAGE)


def _bubble_rect(canvas: Canvas, text: str, size: float, width: float, padding: Vector2) -> FRect:
    return box((0, 0), *(canvas.measure(text, size, width=width) + padding))


def _bubble(canvas: Canvas, text: str, rect: FRect, size: float, colours: tuple[theme.Colour, ...]) -> None:
    fill, border, ink = colours
    canvas.panel(rect, fill, border, radius=8, line=1.5)
    with canvas.read("never"):  # a tip is its control's description, and a message is announced
        canvas.text(text, rect.inflate(-16, 0), size, ink, align="centre", wrap=True)
