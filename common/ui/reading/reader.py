"""What to tell a screen reader, and when. While none is listening, nothing is worked out."""

import re
from collections.abc import Iterable
from typing import Literal
from weakref import WeakKeyDictionary

import pygame

from common.i18n import _
from common.ui import keys, window
from common.ui.canvas import Canvas
from common.ui.controls import Controls
from common.ui.reading.outline import Element, Outline, outline
from common.ui.reading.service import AccessKit
from common.ui.stack import Screen

_INTERVAL = 0.15  # seconds between updates; a reader drops some of those that come faster
_FIRST_INTERVAL = 1.0  # in which the reader finds the window
_BYTES_A_SECOND = 15  # of UTF-8, at a usual rate of speech, in English and in Korean alike
_DIGITS = re.compile(r"\d+")


class ScreenReader:
    """A reader stops talking when the focus moves. So a move that the player did not make waits its turn."""

    def __init__(self) -> None:
        self.service: AccessKit | None = None
        self.active = False
        self._scene: Screen | None = None
        self._shown: Outline | None = None
        self._changed = True  # something has been drawn that the reader has not been shown
        self._held = False  # the reader has not been told that the focus has moved on
        self._read: WeakKeyDictionary[Screen, set[str]] = WeakKeyDictionary()  # the lines last on each screen
        self._queue: list[str] = []
        self._next_update = self._quiet_at = 0.0
        self._input: Literal["walk", "other", None] = None  # what the player has done since the last update

    def attach(self, shown_in: pygame.Window) -> None:
        """Offer a window that has not been shown yet to the system's screen readers."""
        if window.is_visible():
            self.service = AccessKit(shown_in)

    def announce(self, lines: Iterable[str]) -> None:
        """Have them spoken after whatever was announced before. A generator runs only if a reader listens."""
        if self.active:
            self._queue += filter(None, lines)

    def read_screen(self) -> None:
        if shown := self._shown:
            self.announce([shown.title, *(line.words for line in shown.lines if line.words != shown.title)])
            fields = (each for each in shown.elements if each.role == "field" and each.value)
            self.announce(f"{each.name}: {each.value}" for each in fields)

    def notice(self, event: pygame.Event) -> None:
        if self.active and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP):
            self._interrupt(walking=event.type == pygame.KEYDOWN and keys.repeats(keys.key_name(event) or ""))

    def notice_frame(self) -> None:
        self._changed = True

    def obey(self, controls: Controls) -> bool:
        """Find out whether a reader listens, and do one thing that it has asked. True if there was one."""
        if not self.service:
            return False
        if self.active != self.service.listening():
            self.active, self._changed, self._scene, self._shown = not self.active, True, None, None
            self._queue, self._quiet_at = [], 0
            self._read.clear()
        request = next(self.service.requests(), None)
        if not request or not (target := controls.targets.get(request.key)):
            return False
        self._interrupt(walking=request.action == "focus")
        controls.go_to(target)
        if request.action == "click" and target.action:
            target.action()
        elif request.action == "set" and target.typing:
            target.typing.select_all()
            target.typing.insert(request.value)
        elif request.action in ("increase", "decrease") and target.on_key:
            less, more = ("up", "down") if target.role == "scrollbar" else ("left", "right")
            target.on_key(more if request.action == "increase" else less)
        return True

    def update(self, scene: Screen, canvas: Canvas, now: float) -> None:
        """Show the reader the last frame, which is of this scene, and say what there is to say."""
        if not (self.active and self.service) or now < self._next_update:
            return
        self.service.follow_window()
        if not (self._changed or self._queue):
            return
        opened, first, talking = scene is not self._scene, self._shown is None, now < self._quiet_at
        if opened and talking and not scene.overlay:
            return
        self._show(self.service, scene, canvas, talking=talking)
        if self._queue and not opened:  # the reader first says where the player is
            words, self._queue = _sentences(self._queue), []
            self.service.announce(words)
            self._quiet_at = max(now, self._quiet_at) + len(words.encode()) / _BYTES_A_SECOND
        self._next_update, self._input = now + (_FIRST_INTERVAL if first else _INTERVAL), None

    def _interrupt(self, *, walking: bool) -> None:
        """Any key silences a reader. `walking` keys move the focus, which is then spoken before all else."""
        if self.service:
            self.service.forget_announcement()
        self._next_update = self._quiet_at = 0
        self._input = "walk" if walking else "other"

    def _show(self, service: AccessKit, scene: Screen, canvas: Canvas, *, talking: bool) -> None:
        before, opened = self._shown, scene is not self._scene
        dialog = scene.overlay and not service.for_orca  # in a dialog Orca would speak no announcement
        shown = outline(canvas, scene.controls.focus, scene.describe, title=scene.title, dialog=dialog)
        self._changed = False
        if not before:  # a reader that has only just found the window speaks the focus alone
            self._queue.insert(0, shown.title)
        self._queue += self._new_lines(scene, shown, opened=opened)
        held, self._held = self._held, False
        if before and not opened:
            busy = self._input != "walk" and (talking or bool(self._queue))
            if shown.focus != before.focus:
                shown, self._changed = _unchanged(before.focused, shown), bool(busy or shown.focused)
                if busy or not shown.focused:
                    shown, self._held = _with_focus_on(shown, before), True
            elif held and self._input and shown.focused:  # to the reader the focus has not moved
                self._queue.append(shown.focused.name)
            elif service.for_orca and self._input == "other" and before.focused and shown.focused:
                self._queue[:0] = _missed_by_orca(before.focused, shown.focused, alone=not self._queue)
        if opened or shown != before:
            service.show(scene, shown)
        self._scene, self._shown = scene, shown

    def _new_lines(self, scene: Screen, shown: Outline, *, opened: bool) -> list[str]:
        """A dialog's first text is left to the reader, and a figure that changes by itself is no news."""
        lines = [line.words for line in shown.lines if line.announced]
        read, self._read[scene] = self._read.get(scene, set()), set(lines)
        focused = shown.focused  # the reader says its name, which may also stand beside it
        control = focused.name.partition(": ")[0] if focused and focused.role != "button" else None
        lines = [each for each in lines if each.partition(", ")[0] != control]
        if opened:
            return [] if shown.dialog else [each for each in lines if each not in (*read, shown.title)]
        if self._input:
            return [each for each in lines if each not in read]
        patterns = {_DIGITS.sub("", each) for each in read}
        return [each for each in lines if _DIGITS.sub("", each) not in patterns]


def _with_focus_on(shown: Outline, before: Outline) -> Outline:
    """The focus stays where it was. If that element has gone, a nameless one like it stands in."""
    kept, left = shown._replace(focus=before.focus), before.focused
    if not left or kept.focused:
        return kept
    stand_in = Element(left.key, left.role, "", (0, 0, 0, 0), selected=left.selected, focusable=True)
    return kept._replace(elements=(*kept.elements, stand_in))


def _unchanged(left: Element | None, shown: Outline) -> Outline:
    """The element that the reader is about to leave stays as it was, since any change would be spoken."""
    elements = (left if left and each.key == left.key else each for each in shown.elements)
    return shown._replace(elements=tuple(elements))


def _missed_by_orca(old: Element, new: Element, *, alone: bool) -> list[str]:
    """A radio button that has been chosen, or a place's new name if nothing else is being announced."""
    if new.role == "radio" and new.selected and not old.selected:
        return [_("{choice}, chosen", choice=new.name)]
    return [new.name] if alone and new.role == "place" and old.name != new.name else []


def _sentences(lines: Iterable[str]) -> str:
    """Each ends in a stop, where a voice pauses."""
    parts = (part.strip() for line in lines for part in line.splitlines())
    return " ".join(part if part[-1] in ".!?…:" else f"{part}." for part in parts if part)
