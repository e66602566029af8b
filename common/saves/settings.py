"""The player's settings, and their file."""

import contextlib
import functools
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from common.core import record
from common.core.errors import Malformed
from common.core.fields import expect
from common.core.phrase import Phrase
from common.saves.files import home, readable, set_aside, sweep_drafts, write_atomically
from common.saves.language import Language, system_language
from common.saves.lock import Lock

Speed = Literal["normal", "fast", "instant"]
Help = Literal["none", "scores", "hints"]  # each includes the one before
Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]
Pixels = Annotated[int, msgspec.Meta(ge=-(2**20), le=2**20)]
Length = Annotated[int, msgspec.Meta(ge=1, le=2**20)]

_LOCK_SECONDS = 0.2
_MAX_TEXT = 200  # characters; no field takes more


class Setup(msgspec.Struct):
    """How a game was set up."""

    mode: str
    bots: list[str | None]  # each seat's level, or None for a person


class Geometry(msgspec.Struct):
    """The window as it was closed. Its position and size are those it has when not maximised."""

    position: tuple[Pixels, Pixels]
    size: tuple[Length, Length]
    maximised: bool = False


class Settings(msgspec.Struct, dict=True):
    format: int = 1
    language: Language = msgspec.field(default_factory=system_language)
    speed: Speed = "normal"
    reduced_motion: bool = False
    volume: Percent = 60  # of the effects
    music_volume: Percent = 40
    full_screen: bool = False
    window: Geometry | None = None
    text_size: Literal["normal", "large"] = "normal"
    help: Help = "hints"
    confirm_moves: bool = False
    setups: dict[str, Setup] = {}  # the last one at this screen, by game
    switches: dict[str, list[str]] = {}  # the preferences that are on at each game's table
    introduced: list[str] = []  # the lessons and modes that have been offered
    last_invitation: str = ""
    last_public_address: str = ""  # only suggested; each table is given its link by hand
    hangul_typing: dict[Language, bool] = {}  # whether the built-in keyboard was left on, by language

    @functools.cached_property
    def stored(self) -> dict[str, Any]:
        """The values as this copy last read or wrote them. Whatever differs is its own change."""
        return {}


def load_settings() -> tuple[Settings, Phrase | None]:
    """The settings, and what to tell the player if their file was damaged. Every valid value is kept."""
    complaint = None
    try:
        values, valid = _read()
    except OSError as error:
        values, valid = {}, True
        complaint = Phrase("{path} cannot be read: {cause}", path=readable(_path()), cause=error.strerror)
    if values.get("volume") == 0:  # whoever silenced a version without music wants none
        values.setdefault("music_volume", 0)
    settings = msgspec.convert(_cleaned(values), Settings)
    settings.stored.update(msgspec.to_builtins(settings))
    if not valid:
        aside = set_aside(_path())
        complaint = Phrase("The settings file was damaged. It is kept as {path}", path=readable(aside))
        if aside != _path():
            with contextlib.suppress(OSError):
                _write(settings.stored | values)
    return settings, complaint


def save_settings(settings: Settings) -> None:
    """Write the values that this program changed, keeping the changes of any other copy. Raises OSError."""
    ours = msgspec.to_builtins(settings)
    changed = {key: value for key, value in ours.items() if settings.stored.get(key) != value}
    lock = Lock(_path().with_suffix(".lock"))
    try:
        lock.acquire(_LOCK_SECONDS)  # after that, a copy that is stuck is not waited for
        theirs, valid = _read()
        if not valid:
            set_aside(_path())
        _write(ours | theirs | changed)
    finally:
        lock.release()
    settings.stored.update(ours)


def _path() -> Path:
    return home() / "settings.json"


def _read() -> tuple[dict[str, Any], bool]:
    """The file's valid values, and whether all of it was valid. Unknown keys are kept. Raises OSError."""
    try:
        data = record.read_capped(_path())
    except (FileNotFoundError, NotADirectoryError):
        return {}, True
    try:
        values = expect(record.read_json(data), dict, "settings")
    except Malformed:
        return {}, False
    kept = {key: value for key, value in values.items() if _valid({key: value})}
    return kept, len(kept) == len(values)


def _cleaned(value: Any) -> Any:
    """A copy of a JSON value in which every string is safe to draw."""
    if isinstance(value, dict):
        return {key: _cleaned(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    return record.clean_name(value, _MAX_TEXT) if isinstance(value, str) else value


def _valid(values: dict[str, Any]) -> bool:
    try:
        msgspec.json.decode(msgspec.json.encode(values), type=Settings)
    except (msgspec.MsgspecError, UnicodeError):
        return False
    return True


def _write(values: dict[str, Any]) -> None:
    sweep_drafts(home())
    write_atomically(_path(), msgspec.json.format(msgspec.json.encode(values)) + b"\n")
