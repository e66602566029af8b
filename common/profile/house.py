"""Whether the computer is shared, and its house settings, which come back for every new party."""

import copy
from sqlite3 import Connection
from typing import Any

import msgspec

from common.profile import facts
from common.saves import pin
from common.saves.settings import Settings

Chosen = dict[str, Any]
_FACT, _SHARED = "house settings", "shared computer"
_KEPT = (
    "language", "help", "confirm_moves", "speed", "reduced_motion", "music_volume", "volume", "text_size",
    "full_screen", "switches",
)  # fmt: skip


def is_shared(db: Connection) -> bool:
    """Until the owner has chosen, one with house settings is. So is one with a PIN, whatever is restored."""
    return pin.is_set() or bool(facts.get(db, _SHARED, load(db)))


def set_shared(db: Connection, shared: bool) -> None:
    facts.put(db, _SHARED, shared)


def chosen_in(settings: Settings) -> Chosen:
    """The part of the settings that can be kept: nothing about who played, and not the window's place."""
    return {name: copy.deepcopy(getattr(settings, name)) for name in _KEPT}


def load(db: Connection) -> Chosen:
    """Empty if the owner has kept none."""
    chosen: Chosen = facts.get(db, _FACT, {})
    return chosen


def keep(db: Connection, chosen: Chosen) -> None:
    """Raises msgspec.ValidationError for a value that no setting can have."""
    msgspec.convert(chosen, Settings)
    facts.put(db, _FACT, {name: value for name, value in chosen.items() if name in _KEPT})


def apply(chosen: Chosen, settings: Settings) -> bool:
    """Put the house settings in force. True if that changed any."""
    differing = {name: value for name, value in chosen.items() if getattr(settings, name) != value}
    for name, value in differing.items():
        setattr(settings, name, value)
    return bool(differing)
