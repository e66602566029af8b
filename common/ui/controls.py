"""Pointer and keyboard, routed to the targets that the last frame drew.

A screen declares its targets while it draws, so a click always hits what is on the screen.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from pygame import FRect, Vector2

Key = Hashable  # what a target is called from one frame to the next; compared, never parsed
Role = Literal["button", "switch", "radio", "slider", "field", "list", "item", "scrollbar", "place"]

DRAG_DISTANCE = 6
FINGER_DRAG_DISTANCE = 12  # a finger rolls a little in every tap
DOUBLE_CLICK_SECONDS = 0.35
LONG_PRESS_SECONDS = 0.5
_ARROWS = {"left": Vector2(-1, 0), "right": Vector2(1, 0), "up": Vector2(0, -1), "down": Vector2(0, 1)}


@dataclass(frozen=True)
class Drag:
    """What dragging a target does. Every start is followed by one drop or one cancel."""

    start: Callable[[Vector2], object]  # given the place where the button went down
    drop: Callable[[Vector2], object]
    cancel: Callable[[], object]
    move: Callable[[Vector2], object] = lambda position: None


class Typing(Protocol):
    latin: bool  # it holds a code or an address, and never Hangul
    composing: str

    @property
    def text(self) -> str: ...

    @property
    def editing(self) -> tuple[str, int, int]:
        """The text with the syllable that is being composed, and the selection's anchor and caret."""

    def select_all(self) -> None: ...

    def insert(self, text: str) -> None: ...

    def compose(self, text: str) -> None:
        """Show the syllable that an input method is still building."""

    def commit(self) -> None:
        """Keep that syllable as it stands."""


@dataclass
class Target:
    """Something to point at. One drawn later lies on top of one drawn earlier."""

    key: Key
    rect: FRect
    action: Callable[[], object] | None = None  # a click, or Enter
    tip: str = ""
    default: bool = False  # has the focus until the player moves it; the last one drawn wins
    focusable: bool = True  # if it does anything
    radius: float = 10  # of the focus ring's corners; 0 for a target that draws its own
    contains: Callable[[Vector2], bool] | None = None  # if not the whole rect
    drag: Drag | None = None
    pan: Drag | None = None  # a drag that may also start on whatever lies on top
    on_press: Callable[[Vector2], object] | None = None
    on_double_click: Callable[[], object] | None = None
    on_click: Callable[[Vector2], object] | None = None  # a click whose place matters
    on_key: Callable[[str], bool] | None = None  # while focused; True if the key was used
    on_wheel: Callable[[int], object] | None = None
    typing: Typing | None = None
    role: Role | None = None  # without one it is a button if it does anything, and otherwise text
    label: str = ""  # what a screen reader calls it
    selected: bool = False
    value: str = ""  # what a field or a slider holds
    highest: int = 0  # of a slider whose value is a whole number
    walked: bool = False  # the arrows stop here, even if Tab does not
    neighbours: Mapping[str, Key] | None = None  # where each arrow leads, if not to whatever lies that way

    @property
    def kind(self) -> Role | Literal["text"]:
        return self.role or ("button" if self.enabled else "text")

    @property
    def enabled(self) -> bool:
        return bool(self.action or self.on_click or self.on_key or self.typing or self.drag)

    def holds(self, point: Vector2) -> bool:
        return self.contains(point) if self.contains else self.rect.collidepoint(point)

    @property
    def is_tab_stop(self) -> bool:
        return self.focusable and bool(self.action or self.on_key or self.typing)

    @property
    def takes_focus(self) -> bool:
        return self.walked or self.is_tab_stop


@dataclass
class Pointer:
    """How the player is playing. It outlasts a screen."""

    position: Vector2 | None = None
    keyboard: bool = True  # a key was used last, so the focus shows
    touch: bool = False  # a finger cannot hover
    last_click: tuple[Target, Vector2, float] | None = None


@dataclass(frozen=True)
class Pointing:
    """Where the player's attention is. It is all that drawing knows of the pointer and the keyboard."""

    focus: Key = None
    hover: Key = None
    position: Vector2 | None = None
    keyboard: bool = True
    touch: bool = False
    dragging: bool = False
    asking: bool = False  # a finger has rested on something, or tapped what does nothing else

    @property
    def wants_tip(self) -> bool:
        return not self.dragging and (self.asking or self.keyboard or not self.touch)

    @property
    def pointed(self) -> Key:
        """The focus with a keyboard, and otherwise what is under the pointer."""
        return self.focus if self.keyboard else self.hover


class Controls:
    def __init__(self, pointer: Pointer | None = None) -> None:
        self.pointer = pointer or Pointer()
        self.targets: dict[Key, Target] = {}
        self.focus: Key = None
        self.hover: Key = None
        self.dragging: Drag | None = None
        self._default: Key = None
        self._wanted: Key = None
        self._press: tuple[Target, Vector2] | None = None
        self._pressed_for = 0.0
        self._asking = False

    @property
    def pointing(self) -> Pointing:
        pointer, dragging = self.pointer, bool(self.dragging)
        return Pointing(
            self.focus, self.hover, pointer.position, pointer.keyboard, pointer.touch, dragging, self._asking
        )

    @property
    def pressed(self) -> Target | None:
        return self._press[0] if self._press else None

    @property
    def focused(self) -> Target | None:
        return self.targets.get(self.focus)

    def focus_on(self, key: Key) -> None:
        """Move the focus to a target of the next frame."""
        self._wanted = key

    def focus_on_default(self) -> None:
        """Move the focus to the default target of the next frame."""
        self._default = None

    def go_to(self, target: Target) -> None:
        """Move the focus as the keyboard would, if the target takes it."""
        if target.takes_focus:
            self.focus, self.pointer.keyboard = target.key, True

    def settle(self, targets: dict[Key, Target]) -> bool:
        """Take the targets just drawn, and find focus and hover among them. True if either has changed."""
        self.targets = targets
        before = self.focus, self.hover
        default = next((target.key for target in reversed(self.targets.values()) if target.default), None)
        if self._wanted in self.targets:
            self.focus = self._wanted
        elif default != self._default or not (self.focused and self.focused.takes_focus):
            self.focus = default or next((key for key, target in targets.items() if target.is_tab_stop), None)
        self._default, self._wanted = default, None
        self._find_hover()
        return (self.focus, self.hover) != before

    def move(self, position: Vector2 | None) -> None:
        self.pointer.position = position
        self.pointer.keyboard = False
        self._find_hover()
        if position is None or not self._press:
            return
        target, origin = self._press
        if not self.dragging and position.distance_to(origin) > self._slack:
            pans = (each.pan for each in reversed(self.targets.values()) if each.pan and each.holds(origin))
            self.dragging = target.drag or next(pans, None)
            if self.dragging:
                self.dragging.start(origin)
        if self.dragging:
            self.dragging.move(position)

    def press(self, position: Vector2) -> None:
        self.cancel()
        self.move(position)
        self._pressed_for, self._asking = 0, False
        if target := self._under(position):
            self._press = target, position
            if target.typing:
                self.focus = target.key
            if target.on_press:
                target.on_press(position)

    def hold(self, seconds: float) -> bool:
        """Let time pass. True if a finger has now rested long enough to ask for a tip."""
        target = self.pressed
        if not (target and target.tip and self.pointer.touch) or self.dragging or self._asking:
            return False
        self._pressed_for += seconds
        self._asking = self._pressed_for >= LONG_PRESS_SECONDS
        return self._asking

    def release(self, position: Vector2, time: float) -> None:
        self.move(position)
        pressed, drag = self.pressed, self.dragging
        self._press = self.dragging = None
        target = self._under(position)
        if drag:
            drag.drop(position)
        elif pressed and target and target.key == pressed.key:
            if not self._asking:
                self._click(target, position, time)
            if self._asking or not (target.action or target.on_click):
                self._asking = self.pointer.touch
                return
        if self.pointer.touch:  # a lifted finger points at nothing
            self.move(None)

    def cancel(self) -> bool:
        """Let go of whatever is held. True if that ended a drag."""
        drag, self.dragging, self._press = self.dragging, None, None
        if drag:
            drag.cancel()
        return drag is not None

    def wheel(self, steps: int) -> None:
        position = self.pointer.position
        for target in reversed(self.targets.values()):
            if target.on_wheel and position is not None and target.holds(position):
                target.on_wheel(steps)
                return

    def key(self, name: str) -> bool:
        """Move or use the focus. True if the key was used."""
        focused = self.focused
        if focused and focused.on_key and focused.on_key(name):
            return True
        if name in ("return", "space"):
            if focused and focused.action and not self.dragging:
                focused.action()
        elif name in ("tab", "shift+tab"):
            self._step(1 if name == "tab" else -1)
        elif name in _ARROWS and focused and focused.neighbours is not None:
            self.focus = focused.neighbours.get(name, self.focus)
        elif name in _ARROWS:
            self._move_towards(_ARROWS[name])
        else:
            return False
        self.pointer.keyboard = True
        return True

    def _find_hover(self) -> None:
        under = self._under(self.pointer.position)
        self.hover = under.key if under else None

    @property
    def _slack(self) -> float:
        return FINGER_DRAG_DISTANCE if self.pointer.touch else DRAG_DISTANCE

    def _click(self, target: Target, position: Vector2, time: float) -> None:
        first_half = self._first_half(position, time)
        if first_half and first_half.key != target.key:
            return  # a double click, whose second half has landed on something that the first brought up
        self.pointer.last_click = target, position, time
        if target.takes_focus and self.focused and self.focused.typing:
            self.focus = target.key
        if first_half and target.on_double_click:
            target.on_double_click()
        elif target.on_click:
            target.on_click(position)
        elif target.action and not target.typing:
            target.action()

    def _first_half(self, position: Vector2, time: float) -> Target | None:
        """What was clicked just before, if this click makes it a double one."""
        if not self.pointer.last_click:
            return None
        last, where, when = self.pointer.last_click
        quick = time - when < DOUBLE_CLICK_SECONDS and position.distance_to(where) <= self._slack
        return last if quick else None

    def _under(self, position: Vector2 | None) -> Target | None:
        if position is None:
            return None
        return next((target for target in reversed(self.targets.values()) if target.holds(position)), None)

    def _step(self, step: int) -> None:
        keys = [key for key, target in self.targets.items() if target.is_tab_stop or key == self.focus]
        if keys:
            self.focus = keys[(keys.index(self.focus) + step) % len(keys) if self.focus in keys else 0]

    def _move_towards(self, direction: Vector2) -> None:
        if not self.focused:
            return
        origin = Vector2(self.focused.rect.center)
        costs = {}
        for target in self.targets.values():
            offset = target.rect.center - origin
            ahead, aside = offset.dot(direction), abs(offset.cross(direction))
            if ahead > 1 and target.takes_focus and target.rect:
                costs[target.key] = ahead + 2.5 * aside
        self.focus = min(costs, key=costs.__getitem__, default=self.focus)
