"""The player's settings, and their file."""

import locale
import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from common.core.phrase import Phrase
from common.storage.files import home, write_atomically

Language = Literal["en", "ko"]
Speed = Literal["normal", "fast", "instant"]
Help = Literal["none", "scores", "hints"]  # each includes the one before


def system_language() -> Language:
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        name = next(filter(None, variables), None) or locale.getlocale()[0] or ""
    except ValueError:
        name = ""
    return "ko" if name.lower().startswith(("ko_", "ko.", "ko-", "ko:", "korean")) or name == "ko" else "en"


class Settings(msgspec.Struct):
    format: int = 1
    language: Language = msgspec.field(default_factory=system_language)
    speed: Speed = "normal"
    reduced_motion: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 60
    full_screen: bool = False
    text_size: Literal["normal", "large"] = "normal"
    help: Help = "hints"
    confirm_moves: bool = False
    names: list[str] = []  # the people who played last
    introduced: list[str] = []  # the lessons and modes that have been offered
    last_invitation: str = ""


def _path() -> Path:
    return home() / "settings.json"


def load_settings() -> tuple[Settings, Phrase | None]:
    """The settings, and what to tell the player if their file was damaged."""
    try:
        return msgspec.json.decode(_path().read_bytes(), type=Settings), None
    except OSError:
        return Settings(), None
    except (msgspec.MsgspecError, UnicodeError):
        aside = _path().replace(_path().with_suffix(".damaged"))
        return Settings(), Phrase("The settings file was damaged. It is kept as {path}", path=aside)


def save_settings(settings: Settings) -> None:
    """Raises OSError."""
    home().mkdir(parents=True, exist_ok=True)
    write_atomically(_path(), msgspec.json.format(msgspec.json.encode(settings)))
