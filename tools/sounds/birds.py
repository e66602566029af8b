"""The four birds' calls. Each follows the real bird's pattern, pitched lower where that would be shrill."""

from collections.abc import Callable

import numpy as np

from tools.sounds.dsp import Signal, clock, faded, mix, phase


def whistle(contour: tuple[float, ...], seconds: float, trill: float = 0, depth: float = 0) -> Signal:
    """One syllable, gliding through the pitches of `contour`. A trill shakes it so many times a second."""
    time = clock(seconds)
    knots = np.linspace(0, seconds, len(contour))
    pitch = np.exp(np.polynomial.Polynomial.fit(knots, np.log(contour), len(contour) - 1)(time))
    shake = depth * np.sin(2 * np.pi * trill * time)
    angle = phase(pitch * (1 + 0.06 * shake))
    return faded((np.sin(angle) + 0.04 * np.sin(2 * angle)) * (1 + shake), 0.3 * seconds, 0.5 * seconds)


def tanager(pitch: float = 1) -> Signal:
    """The scarlet tanager's "chick-burr": a sharp note, then a lower, hoarse one."""
    return mix(
        (0, 0.8 * whistle((2700 * pitch, 3500 * pitch, 2900 * pitch), 0.055)),
        (0.17, 0.7 * whistle((1950 * pitch, 2200 * pitch, 1900 * pitch), 0.28, trill=68, depth=0.6)),
    )


def waxwing(pitch: float = 1) -> Signal:
    """A thin, even, bell-like trill, "sirrrr", and a shorter one after it."""
    return mix(
        (0, whistle((4100 * pitch, 4400 * pitch, 4200 * pitch), 0.4, trill=31, depth=0.9)),
        (0.45, 0.6 * whistle((4200 * pitch, 4300 * pitch, 4000 * pitch), 0.24, trill=31, depth=0.9)),
    )


def white_eye(pitch: float = 1) -> Signal:
    """The warbling white-eye's quick twitter of slurs, up and down."""
    slurs = ((3900, 3000), (2700, 3700), (4100, 3500, 2900), (2600, 3300), (3800, 2800), (2900, 3900, 3300))
    starts, strengths = (0, 0.085, 0.18, 0.29, 0.37, 0.47), (0.7, 0.8, 1, 0.7, 0.9, 0.8)
    return mix(
        *(
            (start, strength * whistle(tuple(pitch * hertz for hertz in slur), 0.032 * len(slur)))
            for start, strength, slur in zip(starts, strengths, slurs, strict=True)
        )
    )


def flycatcher(pitch: float = 1) -> Signal:
    """The paradise flycatcher's "tsuki-hi-hoshi, hoi-hoi-hoi": a quick figure, then three rising whistles."""
    figure = ((0, (3300, 2900)), (0.08, (2500, 3000)), (0.17, (2300, 2150)), (0.26, (2800, 3200)))
    hoi = whistle((1750 * pitch, 1850 * pitch, 2600 * pitch), 0.12)
    return mix(
        *((start, 0.5 * whistle((first * pitch, last * pitch), 0.065)) for start, (first, last) in figure),
        *((0.42 + 0.16 * count, hoi) for count in range(3)),
    )


CALLS: dict[str, Callable[[float], Signal]] = {
    "tanager": tanager,
    "waxwing": waxwing,
    "whiteeye": white_eye,
    "flycatcher": flycatcher,
}
