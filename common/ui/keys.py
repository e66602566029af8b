"""Key presses as names, such as `r`, `left` or `ctrl+z`."""

import string

import pygame

_NAMES = {
    pygame.K_RETURN: "return",
    pygame.K_KP_ENTER: "return",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_F1: "f1",
    pygame.K_F2: "f2",
    pygame.K_F11: "f11",
    **{ord(char): char for char in string.ascii_lowercase + string.digits},
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in string.digits},
}
# In Hangul mode a letter key reports a jamo or nothing, but its place on the keyboard stays.
_BY_PLACE = {
    getattr(pygame, f"KSCAN_{char.upper()}"): char for char in string.ascii_lowercase + string.digits
}

REPEATING = {"backspace", "delete", "left", "right", "up", "down", "tab", "shift+tab", "page up", "page down"}


def key_name(event: pygame.Event) -> str | None:
    name = _NAMES.get(event.key) or _BY_PLACE.get(event.dict.get("scancode"))
    modifiers = event.dict.get("mod", 0)
    if name is None or modifiers & pygame.KMOD_ALT:
        return None
    control = "ctrl+" if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
    return control + ("shift+" if modifiers & pygame.KMOD_SHIFT else "") + name
