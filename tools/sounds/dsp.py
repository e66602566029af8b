"""Envelopes, filters, mixing and reverberation. Time is the last axis; stereo has two rows."""

import numpy as np
from numpy.typing import NDArray

from common.ui.sound import RATE

Signal = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def ease(share: Signal) -> Signal:
    """From 0 to 1 without a corner, as `share` goes from 0 to 1."""
    return np.asarray(np.sin(share.clip(0, 1) * np.pi / 2) ** 2)


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Ease both ends to silence over the given seconds, since a sudden edge clicks."""
    time = clock(len(signal) / RATE)
    return signal * ease(np.minimum(time / attack, time[::-1] / release))


def phase(pitch: Signal) -> Signal:
    """The angle of an oscillator whose pitch is given for each sample."""
    return 2 * np.pi * np.cumsum(pitch) / RATE


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Add mono signals together, each starting at its own time."""
    placed = [(samples(start), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def add_to_loop(loop: Signal, start: float, signal: Signal, pan: float) -> None:
    """Add a mono signal between left (-1) and right (1). What runs off the end comes in at the start."""
    angle = (pan + 1) * np.pi / 4
    places = (samples(start) + np.arange(len(signal))) % loop.shape[1]
    loop[:, places] += np.outer([np.cos(angle), np.sin(angle)], signal)


def noise(random: np.random.Generator, pitch: float, seconds: float, octaves: float = 1) -> Signal:
    """Noise about `octaves` either side of `pitch`, with an RMS of 1. Its end joins its start."""
    count = samples(seconds)
    distance = np.log2(np.fft.rfftfreq(count, 1 / RATE).clip(min=1e-6) / pitch) / octaves
    band = np.fft.irfft(np.fft.rfft(random.normal(size=count)) * np.exp(-(distance**2)), count)
    return band / rms(band)


def convolved(signal: Signal, response: Signal, count: int) -> Signal:
    """`count` samples of a signal through an impulse response. Any more wrap round to the start."""
    return np.fft.irfft(np.fft.rfft(signal, count) * np.fft.rfft(response, count), count)


def room(random: np.random.Generator, seconds: float, wet: float) -> Signal:
    """An impulse response: the direct sound, then echoes that die in `seconds`, the high ones sooner."""
    time = clock(seconds)
    echoes = np.zeros(len(time))
    for pitch, lasting in ((250, 1.0), (700, 0.9), (1800, 0.65), (4500, 0.35)):
        echoes += pitch**0.4 * noise(random, pitch, seconds) * 1000 ** (-time / (seconds * lasting))
    echoes *= ease((time - 0.012) / 0.03)
    response = echoes * wet / np.linalg.norm(echoes)
    response[0] = 1
    return np.asarray(response)


def reverberate(loop: Signal, random: np.random.Generator, seconds: float, wet: float) -> None:
    """Put a stereo loop in a room, in place. Each ear gets echoes of its own."""
    for channel in loop:
        channel[:] = convolved(channel, room(random, seconds, wet), len(channel))
