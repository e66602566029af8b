"""Effects and streamed music, or silence for as long as there is no sound device."""

import contextlib
import math
import os
import sys
import time
from collections.abc import Callable

import pygame

import assets
from common.saves.settings import Settings

RATE = 32000  # of every file, so that nothing need be resampled
MUSIC = assets.ROOT / "sounds" / "music.ogg"
MUSIC_SECONDS = 360

_BUFFER = 2048  # samples; half as many cost twice the processor time, and twice as many lag behind a click
_MIN_GAP = 0.06  # seconds; a skipped animation would otherwise pile one sound up
_LINGER = 5.0  # seconds for which an effect keeps the device open; longer than any of them
_FADE_IN, _FADE_OUT = 2.5, 0.5  # seconds
_RETRY = 2.0  # seconds between tries to open the device
_DRIVER = "SDL_AUDIODRIVER"


class Sounds:
    """The device is opened when something is to be heard, and given back while the window is not in use."""

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self._settings = settings
        self._clock = clock
        self._is_open = False
        self._failed = False  # the last try to open it
        self._retry_at = -math.inf
        self._focused = True
        self._effects: dict[str, pygame.Sound] = {}
        self._played_at: dict[str, float] = {}
        self._music = _Music()

    def play(self, name: str) -> None:
        now = self._clock()
        too_soon = now - self._played_at.get(name, -math.inf) < _MIN_GAP
        if not self._settings.volume or too_soon or not self._open():
            return
        self._played_at[name] = now
        if name not in self._effects:
            self._effects[name] = pygame.Sound(MUSIC.with_name(f"{name}.wav"))
        self._effects[name].set_volume(self._settings.volume / 100)
        self._effects[name].play()

    def update(self, *, focused: bool) -> None:
        """Keep the music in step with its setting and the window. Call it after each frame."""
        now, volume = self._clock(), self._settings.music_volume / 100
        if focused and not self._focused:  # the player may have been away mending the sound
            self._failed, self._retry_at = False, now
        self._focused = focused
        if focused and volume and self._open():
            self._music.fade_in(now, volume)
        elif self._music.playing:
            self._music.fade_out(now, volume)
        elif not focused and all(now - played > _LINGER for played in self._played_at.values()):
            self.close()  # mixing silence costs half as much as playing

    def close(self) -> None:
        """Let go of the device, as when it has gone away. The next sound opens it afresh."""
        if self._is_open:
            self._music.stop()
            self._effects.clear()
            pygame.mixer.quit()
            self._is_open = False

    def _open(self) -> bool:
        if not self._is_open and self._clock() >= self._retry_at:
            self._is_open = _open_mixer(servers_only=self._failed)
            self._failed, self._retry_at = not self._is_open, self._clock() + _RETRY
        return self._is_open


def _open_mixer(*, servers_only: bool) -> bool:
    """A failing ALSA stalls the window for a tenth of a second and fills the terminal, so retries skip it."""
    narrowed = servers_only and sys.platform == "linux" and _DRIVER not in os.environ
    if narrowed:
        os.environ[_DRIVER] = "pulseaudio,pipewire"
    try:
        pygame.mixer.init(frequency=RATE, buffer=_BUFFER)
    except (pygame.error, NotImplementedError):
        return False
    finally:
        if narrowed:
            del os.environ[_DRIVER]
    return True


class _Music:
    """One long loop, which goes on from where it stopped. SDL's own fades would block the window."""

    def __init__(self) -> None:
        self.playing = False
        self._position = 0.0  # seconds into the loop when it last started
        self._fade = 0.0  # from silent to 1
        self._faded_at = 0.0

    def fade_in(self, now: float, volume: float) -> None:
        if not self.playing:
            self.playing, self._fade, self._faded_at = True, 0.0, now
            pygame.mixer.music.set_volume(0)
            with contextlib.suppress(pygame.error):  # an SDL without Vorbis still plays the effects
                pygame.mixer.music.load(MUSIC)
                pygame.mixer.music.play(loops=-1, start=self._position)
        self._step(now, volume, 1 / _FADE_IN)

    def fade_out(self, now: float, volume: float) -> None:
        self._step(now, volume, -1 / _FADE_OUT)
        if not self._fade:
            self.stop()

    def stop(self) -> None:
        if self.playing:
            self.playing = False
            self._position = (self._position + max(pygame.mixer.music.get_pos(), 0) / 1000) % MUSIC_SECONDS
            pygame.mixer.music.unload()

    def _step(self, now: float, volume: float, speed: float) -> None:
        self._fade = min(max(self._fade + speed * (now - self._faded_at), 0), 1)
        self._faded_at = now
        pygame.mixer.music.set_volume(volume * self._fade)
