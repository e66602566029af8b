"""The language that the user has chosen for their system, which a first start adopts."""

import os
import re
import sys
from pathlib import Path
from typing import Literal

Language = Literal["en", "ko"]

_WINDOWS_KOREAN = 0x12  # the low ten bits of a language id
_KOREAN = re.compile(r"ko(?![a-z])|korean", re.IGNORECASE)


def system_language() -> Language:
    """A shell's choice comes first. A program started by a click on Windows or macOS has none."""
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or _desktop_language()
    return "ko" if _KOREAN.match(name) else "en"


def _desktop_language() -> str:
    name = ""
    if sys.platform == "win32":
        import ctypes

        # The language of the menus, which need not be that of the dates and numbers.
        name = "ko" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_KOREAN else ""
    elif sys.platform == "darwin":
        name = _first_apple_language(Path.home() / "Library/Preferences/.GlobalPreferences.plist")
    return name


def _first_apple_language(preferences: Path) -> str:
    import plistlib

    try:
        return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    except (OSError, ValueError, LookupError, TypeError):
        return ""
