"""Soft sounds, or silence where there is no sound device."""

import io
import time

import pygame

import assets
from common.storage.settings import Settings

_MIN_GAP = 0.06  # seconds; a skipped animation would otherwise pile one sound up


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._available: bool | None = None  # the device is opened by the first sound, not at launch
        self._sounds: dict[str, pygame.Sound] = {}
        self._played_at: dict[str, float] = {}

    def play(self, name: str) -> None:
        now = time.monotonic()
        if not self._settings.volume or now - self._played_at.get(name, 0) < _MIN_GAP or not self._open():
            return
        self._played_at[name] = now
        if name not in self._sounds:
            self._sounds[name] = pygame.Sound(
                io.BytesIO((assets.ROOT / "sounds" / f"{name}.wav").read_bytes())
            )
        self._sounds[name].set_volume(self._settings.volume / 100)
        self._sounds[name].play()

    def _open(self) -> bool:
        if self._available is None:
            try:
                pygame.mixer.init(frequency=22050, buffer=1024)
                self._available = True
            except (pygame.error, NotImplementedError):
                self._available = False
        return self._available
