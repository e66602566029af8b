"""Mouse, finger and keyboard events, turned into calls on the controls of the scene on top."""

from collections.abc import Callable

import pygame

from common.i18n import _
from common.saves.settings import Settings
from common.ui import fonts, keys, window
from common.ui.canvas import Canvas
from common.ui.controls import Controls
from common.ui.typing import order
from common.ui.typing.text_input import TextInput

# Several events can arrive in one frame, and each of these must meet the result of the one before.
NEED_TARGETS = (
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
)


class Input:
    def __init__(
        self,
        shown_in: pygame.Window,
        press_key: Callable[[str], object],
        notify: Callable[[str], object],
        settings: Settings,
        save_settings: Callable[[], object],
    ) -> None:
        """`press_key` gets the name of each key that is not for composing text."""
        self.text = TextInput(self._press, settings, save_settings)
        self._window = shown_in
        self._press_key = press_key
        self._notify = notify
        self._held_keys: set[int] = set()
        self._caps_lock = False
        self._pumped: list[pygame.Event] = []

    def pump(self) -> None:
        # Windows stops inside the event pump while the window is dragged. Only `wait` lets other threads,
        # such as a hosted table's, run meanwhile, so it does the pumping.
        if (event := pygame.event.wait(1)).type != pygame.NOEVENT:
            self._pumped.append(event)

    def take(self) -> list[pygame.Event]:
        """Every event that has arrived."""
        events, self._pumped = self._pumped + pygame.event.get(pump=False), []
        return order.as_typed(events, composing=bool(self.text.field and self.text.field.composing))

    def handle(self, event: pygame.Event, controls: Controls, canvas: Canvas, time: float) -> None:
        field = self.text.field
        before = field.text if field else ""
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._handle_pointer(event, controls, canvas, time)
            case pygame.MOUSEWHEEL:
                controls.wheel(-event.y)
            case pygame.KEYDOWN:
                self._handle_key(event)
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
            case pygame.TEXTINPUT:
                self.text.text(event.text, caps_lock=self._caps_lock)
            case pygame.TEXTEDITING:
                self.text.editing(event.text)
            case pygame.WINDOWLEAVE if not controls.dragging and not controls.pointer.touch:
                controls.pointer.position = None
            case pygame.WINDOWSIZECHANGED:
                controls.cancel()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                controls.cancel()
                self.text.finish()
                self._held_keys.clear()
        if field and set(fonts.missing(field.text)) - set(before):
            self._notify(_("This computer has no font for that character, so it shows as a box."))

    def follow(self, controls: Controls, canvas: Canvas) -> bool:
        """After each frame: give the focused field the keys. True if that needs another frame."""
        if (focused := controls.focused) and focused.typing:
            points = self._window.size[0] / canvas.rect.w
            pygame.key.set_text_input_rect([edge * points for edge in focused.rect])
        return self.text.follow(controls)

    def _handle_pointer(self, event: pygame.Event, controls: Controls, canvas: Canvas, time: float) -> None:
        position = window.to_pixels(self._window, event.pos) / canvas.scale
        controls.pointer.touch = event.dict.get("touch", False)
        if event.type == pygame.MOUSEMOTION:
            controls.move(position)
        elif event.button == pygame.BUTTON_RIGHT:
            controls.cancel()
        elif event.button != pygame.BUTTON_LEFT:
            return
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self.text.finish()
            controls.press(position)
            self.text.follow(controls)
        elif canvas.rect.collidepoint(position):
            if not controls.pressed:
                self.text.hide_keyboard()
            elif controls.pointer.touch and controls.pressed.typing:
                self.text.show_keyboard()
            controls.release(position, time)
        else:
            controls.cancel()

    def _handle_key(self, event: pygame.Event) -> None:
        name, repeated = keys.key_name(event), event.key in self._held_keys
        self._held_keys.add(event.key)
        self._caps_lock = bool(event.dict.get("mod", 0) & pygame.KMOD_CAPS)
        if name and (not repeated or keys.repeats(name)):
            self.text.hide_keyboard()  # there is a real one
            self._press(name)

    def _press(self, name: str) -> None:
        if not self.text.key(name):
            self._press_key(name)
