"""A zither after the gayageum: silk strings as sums of their modes, on a resonant wooden body."""

from collections.abc import Callable

import numpy as np

from common.ui.sound import RATE
from tools.sounds.dsp import Signal, clock, convolved, ease, faded, phase, samples

# One pentatonic scale, so that sounds which overlap still agree. Strings are numbered up from the lowest.
_SEMITONES_FROM_A = {"D": -7, "E": -5, "G": -2, "A": 0, "B": 2}
STRINGS = [f"{letter}{octave}" for octave in range(2, 7) for letter in _SEMITONES_FROM_A]

# What the left hand does behind the bridge: from the time since the pluck, semitones above the note.
Bend = Callable[[Signal], Signal]

_STIFFNESS = 6e-5  # sharpens the high modes
_HIGHEST_MODE = 9000  # Hz
# The body's resonances: pitch, quality factor and strength.
_BODY = ((105, 9, 0.7), (196, 12, 1.0), (310, 13, 0.8), (455, 15, 0.9), (690, 16, 0.6), (1020, 18, 0.6),
         (1540, 18, 0.45), (2350, 20, 0.35))  # fmt: skip


def pitch_of(string: str) -> float:
    return float(440 * 2 ** (_SEMITONES_FROM_A[string[0]] / 12 + int(string[1]) - 4))


def steady(time: Signal) -> Signal:
    return np.zeros_like(time)


def vibrato(speed: float, depth: float) -> Bend:
    """The note sounds plain, and then the hand begins to rock. Pressing can only sharpen it."""
    return lambda time: depth * ease((time - 0.15) / 0.45) * np.sin(np.pi * speed * time) ** 2


def pressed_up(semitones: float) -> Bend:
    """A lower string is plucked, and pressed up to the note."""
    return lambda time: semitones * (ease((time - 0.1) / 0.2) - 1)


def released(semitones: float) -> Bend:
    """A lower string is pressed up to the note, plucked, and slowly let go."""
    return lambda time: -semitones * ease((time - 0.4) / 0.35)


def pluck(
    pitch: float, seconds: float, force: float = 0.7, place: float = 0.17, bend: Bend = steady
) -> Signal:
    """The force on the bridge from a string plucked at `place` along it, and stopped after `seconds`."""
    time = clock(seconds)
    stretch = 0.12 * force**2 * np.exp(-time / 0.07)  # a wide swing tightens the string
    angle = phase(pitch * 2 ** ((bend(time) + stretch) / 12))
    brightness = (900 + 1900 * force) * (pitch / 400) ** 0.3  # a soft fingertip rounds the string's corner
    total = np.zeros(len(time))
    for mode in range(1, int(_HIGHEST_MODE / pitch) + 1):
        ratio = mode * np.sqrt((1 + _STIFFNESS * mode**2) / (1 + _STIFFNESS))
        hertz = pitch * ratio
        strength = np.sin(mode * np.pi * place) / mode / (1 + (hertz / brightness) ** 2)
        damping = 0.9 + hertz / 1000 + (hertz / 1900) ** 2  # by the air, the bridge and the silk itself
        # Swinging towards the board is loud and brief. Swinging along it lingers, a little out of tune.
        for share, detuning, decay in ((0.58, 1, 1.8 * damping), (0.42, 1.0007, 0.55 * damping)):
            heard = slice(samples(9 / decay))
            total[heard] += (
                share * strength * np.exp(-decay * time[heard]) * np.sin(ratio * detuning * angle[heard])
            )
    return force * faded(total, 0.003, min(0.25, seconds / 3))


def body() -> Signal:
    """The impulse response from the bridge to the air."""
    time = clock(0.25)
    response = np.zeros(len(time))
    for pitch, quality, strength in _BODY:
        decay = np.pi * pitch / quality
        response += 2 * strength * decay / RATE * np.exp(-decay * time) * np.cos(2 * np.pi * pitch * time)
    response[0] += 0.8
    return response


def sounded(strings: Signal) -> Signal:
    """Pass the strings' signal through the instrument's body."""
    return faded(convolved(strings, body(), len(strings) + samples(0.05)), 0.001, 0.05)
