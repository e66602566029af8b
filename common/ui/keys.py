"""Key presses as names, such as `r`, `left` or `ctrl+z`. On macOS, `ctrl` stands for Cmd too."""

import string
import sys

import pygame

_FROM_SCANCODE = 1 << 30  # marks the key code of a key that has no character
_NAMES = {
    pygame.K_RETURN: "return",
    pygame.K_KP_ENTER: "return",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_INSERT: "insert",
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
    _FROM_SCANCODE | pygame.KSCAN_LANG1: "hangul",
    **{ord(char): char for char in string.ascii_lowercase + string.digits},
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in string.digits},
}
_WITHOUT_NUM_LOCK = {
    pygame.K_KP7: "home", pygame.K_KP8: "up", pygame.K_KP9: "page up",
    pygame.K_KP4: "left", pygame.K_KP5: None, pygame.K_KP6: "right",
    pygame.K_KP1: "end", pygame.K_KP2: "down", pygame.K_KP3: "page down",
    pygame.K_KP0: "insert", pygame.K_KP_PERIOD: "delete",
}  # fmt: skip
# In Hangul mode a letter key reports a jamo or nothing, but its place on the keyboard stays.
_BY_PLACE = {
    pygame.KSCAN_LANG1: "hangul",
    **{getattr(pygame, f"KSCAN_{char.upper()}"): char for char in string.ascii_lowercase + string.digits},
}
_WITH_CMD = {"left": "home", "right": "end"}
_REPEATING = {"backspace", "delete", "left", "right", "up", "down", "tab", "page up", "page down"}


def full_screen_key() -> str:
    """As it is written for the player. macOS keeps F11 for itself."""
    return "Ctrl+Cmd+F" if _on_a_mac() else "F11"


def key_name(event: pygame.Event) -> str | None:
    name = _NAMES.get(event.key) or _BY_PLACE.get(event.dict.get("scancode"))
    modifiers = event.dict.get("mod", 0)
    control, command, alt = (modifiers & key for key in (pygame.KMOD_CTRL, pygame.KMOD_GUI, pygame.KMOD_ALT))
    if not _on_a_mac():
        name = name if modifiers & pygame.KMOD_NUM else _WITHOUT_NUM_LOCK.get(event.key, name)
    elif name == "f" and control and command:
        return "ctrl+cmd+f"
    elif command and name in _WITH_CMD:
        name, command = _WITH_CMD[name], 0
    elif alt and name in ("left", "right", "backspace", "delete"):  # by words
        control, alt = alt, 0
    if name == "hangul":  # many keyboards have it on the right Alt
        return name
    if name is None or alt:
        return None
    return (
        ("ctrl+" if control or command else "") + ("shift+" if modifiers & pygame.KMOD_SHIFT else "") + name
    )


def repeats(name: str) -> bool:
    """Whether holding it down should act again. A held Enter must not play a move, or lift a curtain."""
    return name.rpartition("+")[2] in _REPEATING


def _on_a_mac() -> bool:
    return sys.platform == "darwin"
