"""The house settings: those that the owner chose, and that come back for every new party."""

import copy
from typing import Any

import msgspec

from common.core.phrase import Phrase
from common.saves.settings import Settings
from common.storage.document import Document

Chosen = dict[str, Any]

_KEPT = (
    "language", "help", "confirm_moves", "speed", "reduced_motion", "music_volume", "volume", "text_size",
    "full_screen", "switches",
)  # fmt: skip


class _File(msgspec.Struct):
    settings: Chosen = {}

    def __post_init__(self) -> None:
        try:
            msgspec.convert(self.settings, Settings)
        except msgspec.ValidationError as error:
            raise ValueError(str(error)) from error


_DOCUMENT = Document("house.json", _File, Phrase("The house settings need keeping again, under Settings."))


def chosen_in(settings: Settings) -> Chosen:
    """What would be kept of them: nothing about who played, and not the window's place."""
    return {name: copy.deepcopy(getattr(settings, name)) for name in _KEPT}


def load() -> Chosen:
    """Empty if the owner has kept none."""
    return {name: value for name, value in _DOCUMENT.read().settings.items() if name in _KEPT}


def keep(chosen: Chosen) -> None:
    _DOCUMENT.write(_File(chosen))


def restore(settings: Settings) -> bool:
    """True if that changed any."""
    differing = {name: value for name, value in load().items() if getattr(settings, name) != value}
    for name, value in differing.items():
        setattr(settings, name, value)
    return bool(differing)
