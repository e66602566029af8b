"""The garden under the music: a small stream, wind in the leaves and far birds, as one stereo loop."""

import numpy as np

from tools.sounds.birds import CALLS
from tools.sounds.dsp import (
    Signal,
    add_to_loop,
    clock,
    ease,
    gain,
    noise,
    phase,
    reverberate,
    rms,
    samples,
)

_BUBBLES_A_SECOND = 90
_BIRD_PAUSE = (5, 17)  # seconds


def render(random: np.random.Generator, seconds: float) -> Signal:
    loop = _birds(random, seconds)
    loop *= gain(14) / np.abs(loop).max()
    for layer, decibels in ((_water, -1), (_wind, -3)):
        sound = layer(random, seconds)
        loop += sound * (gain(decibels) / rms(sound))
    return loop


def _water(random: np.random.Generator, seconds: float) -> Signal:
    """Running water is mostly bubbles. Each rings at a pitch set by its size, and rises as it surfaces."""
    loop = np.zeros((2, samples(seconds)))
    for start in random.uniform(0, seconds, round(seconds * _BUBBLES_A_SECOND)):
        pitch = float(np.clip(random.lognormal(np.log(1050), 0.5), 350, 4000))
        decay = 0.043 * pitch + 0.0014 * pitch**1.5
        time = clock(7 / decay)
        ring = np.sin(phase(pitch * (1 + random.uniform(0.02, 0.12) * decay * time)))
        strength = (0.1 + random.random() ** 4) * (1000 / pitch) ** 0.5
        bubble = strength * ring * np.exp(-decay * time) * ease(time / 0.002)
        add_to_loop(loop, start, bubble, pan=random.uniform(-0.8, 0.3))
    level = rms(loop)
    for channel in loop:
        channel += 0.4 * level * noise(random, 800, seconds, octaves=1.7)
    loop *= np.exp(0.15 * noise(random, 1 / 40, seconds))
    reverberate(loop, random, seconds=0.7, wet=0.6)
    return loop


def _wind(random: np.random.Generator, seconds: float) -> Signal:
    """Slow gusts cross from left to right, and the stronger ones stir the leaves."""
    gusts = 0.6 + 0.4 * np.tanh(0.7 * noise(random, 1 / 60, seconds, octaves=1.5))
    loop = np.zeros((2, samples(seconds)))
    for channel, delay in zip(loop, (0, 0.7), strict=True):
        gust = np.roll(gusts, samples(delay))
        channel += gust * noise(random, 270, seconds, octaves=1.2)
        channel += 0.25 * gust**3 * noise(random, 2400, seconds, octaves=1.2)
    return loop


def _birds(random: np.random.Generator, seconds: float) -> Signal:
    """Now and then a bird calls a few times from one place. The same kind never follows itself."""
    loop, calls = np.zeros((2, samples(seconds))), list(CALLS.values())
    start, kind = 1.0, 0
    while start < seconds - _BIRD_PAUSE[0]:
        kind = (kind + int(random.integers(1, len(calls)))) % len(calls)
        pan, strength, pitch = random.uniform(-0.9, 0.9), random.uniform(0.35, 1), random.uniform(0.92, 1.1)
        for _ in range(random.integers(1, 4)):
            add_to_loop(loop, start, strength * calls[kind](pitch * random.uniform(0.98, 1.02)), pan)
            start += random.uniform(1.3, 2.6)
        start += random.uniform(*_BIRD_PAUSE)
    reverberate(loop, random, seconds=1.6, wet=1.0)
    return loop
