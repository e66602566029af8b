"""The short sounds of the tables and the menus."""

import numpy as np

from tools.sounds import zither
from tools.sounds.birds import CALLS
from tools.sounds.dsp import Signal, clock, convolved, ease, faded, mix, noise, phase, room, samples
from tools.sounds.zither import STRINGS, pitch_of

_BLOOMS = ("G4", "A4", "B4", "D5", "E5", "G5")


def struck(pitch: float, seconds: float, partials: dict[float, float]) -> Signal:
    """A struck body. `partials` maps pitch ratio to strength; high ones die first."""
    time = clock(seconds)
    total = np.zeros(len(time))
    for ratio, strength in partials.items():
        decay = np.exp(-5 * ratio**0.7 * time / seconds)
        total += strength * decay * np.sin(2 * np.pi * pitch * ratio * time)
    return faded(total, 0.002, seconds / 4)


def knock(pitch: float, seconds: float) -> Signal:
    """A knock on wood."""
    return struck(pitch, seconds, {1: 1, 1.58: 0.55, 2.71: 0.4, 4.2: 0.2})


def chime(string: str, seconds: float) -> Signal:
    """A small bell; two close partials make it shimmer."""
    return struck(pitch_of(string), seconds, {1: 1, 1.004: 0.4, 2.76: 0.12, 5.4: 0.03})


def glide(start: float, end: float, seconds: float, attack: float) -> Signal:
    """A pure tone that slides between two pitches."""
    return faded(np.sin(phase(np.geomspace(start, end, samples(seconds)))), attack, seconds - attack)


def rustle(random: np.random.Generator, pitch: float, seconds: float) -> Signal:
    """A swell of noise about an octave either side of `pitch`."""
    band = noise(random, pitch, seconds)
    return faded(band / np.abs(band).max(), seconds * 0.35, seconds * 0.65)


def wings(random: np.random.Generator, beats: int) -> Signal:
    """A small bird's wingbeats, going away."""
    return mix(*((beat * 0.06, rustle(random, 800 + 30 * beat, 0.06) * 0.8**beat) for beat in range(beats)))


def rush(random: np.random.Generator, seconds: float) -> Signal:
    """Air that brightens as it gathers speed."""
    speed = 1 - np.abs(2 * ease(clock(seconds) / seconds * 1.1) - 1)
    bands = [noise(random, 300 * 2**octave, seconds) * (0.75 * ease(speed)) ** octave for octave in range(4)]
    return faded(np.sum(bands, axis=0), 0.4 * seconds, 0.55 * seconds)


def plucked(random: np.random.Generator, seconds: float, *notes: tuple[float, str, float]) -> Signal:
    """The music's zither in a small room. A note is its start, its string and its force."""
    strings = mix(*((at, zither.pluck(pitch_of(string), seconds - at, force)) for at, string, force in notes))
    heard = convolved(zither.sounded(strings), room(random, 0.8, wet=0.2), samples(seconds + 1))
    return faded(heard[: samples(seconds)], 0.001, 0.35 * seconds)


def compose(random: np.random.Generator) -> dict[str, tuple[Signal, float]]:
    """Each sound with its peak in dBFS. The most frequent ones are the quietest."""
    chirps = [
        (start, 0.7 * glide(low, high, 0.065, 0.02))
        for start, low, high in ((0, 2100, 3000), (0.09, 2300, 3300), (0.2, 3100, 2400))
    ]
    rising = [(0, "G4"), (0.14, "A4"), (0.28, "B4"), (0.42, "D5"), (0.63, "E5"), (0.77, "D5")]
    rising += [(0.98, "G3"), (1.0, "G4"), (1.03, "D5"), (1.06, "G5")]
    # It steps down, but comes home to the same major chord.
    falling = [(0, "D5"), (0.26, "B4"), (0.54, "A4"), (0.86, "E4"), (1.25, "G3"), (1.3, "D4"), (1.36, "G4")]
    run = STRINGS[STRINGS.index("G3") : STRINGS.index("D6") + 1]
    glissando = [(0.17 * n - 0.002 * n**2, string, 0.45 + 0.015 * n) for n, string in enumerate(run)]
    lift = glide(pitch_of("G4"), pitch_of("D5"), 0.09, 0.02)
    return {
        "tap": (knock(880, 0.05), -20),
        "lift": (mix((0, lift), (0, rustle(random, 1500, 0.08) / 2)), -22),
        "place": (mix((0, knock(330, 0.13)), (0.035, knock(470, 0.07) / 4)), -11),
        "card": (mix((0, rustle(random, 2200, 0.15)), (0.11, knock(240, 0.05) * 0.4)), -17),
        "pass": (mix((0, rustle(random, 1300, 0.26)), (0.13, rustle(random, 1900, 0.24))), -18),
        "refuse": (mix((0, knock(pitch_of("D4"), 0.14)), (0.12, knock(pitch_of("B3"), 0.2))), -17),
        "flock": (mix(*chirps, (0.05, wings(random, 6))), -18),
        "wings": (wings(random, 9), -19),
        "koi": (mix((0, glide(520, 1350, 0.09, 0.005)), (0.15, glide(800, 1700, 0.07, 0.005) * 0.3)), -14),
        "count": (plucked(random, 0.35, (0, "D5", 0.7)), -17),
        "turn": (mix((0, chime("G5", 0.6)), (0.13, chime("D6", 0.75) * 0.7)), -17),
        "sweep": (rush(random, 1.0), -21),
        "blossom": (plucked(random, 3.6, *glissando, (2.15, "G3", 0.5), (2.2, "G5", 0.6)), -13),
        "win": (plucked(random, 2.6, *((at, string, 0.8) for at, string in rising)), -10),
        "lose": (plucked(random, 2.9, *((at, string, 0.5) for at, string in falling)), -14),
        **{f"call-{bird}": (call(1), -23) for bird, call in CALLS.items()},
        **{
            f"bloom-{count}": (plucked(random, 0.7 + 0.06 * count, (0, string, 0.7)), -18 + 0.5 * count)
            for count, string in enumerate(_BLOOMS, 1)
        },
    }
