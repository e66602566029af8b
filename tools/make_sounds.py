"""Synthesise the game's sounds into assets/sounds: `python tools/make_sounds.py`."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

SOUNDS = Path(__file__).resolve().parents[1] / "assets" / "sounds"
RATE = 22050
SEED = 2024
FULL_SCALE = 32767

# One pentatonic scale, so that sounds which overlap still agree.
D4, G4, A4, B4, D5, E5, G5, D6 = 293.66, 392.0, 440.0, 493.88, 587.33, 659.26, 783.99, 1174.66


def clock(seconds: float) -> Signal:
    """Return the time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Ease both ends to silence over the given seconds, since a sudden edge clicks."""
    time = clock(len(signal) / RATE)
    ramp = np.minimum(time / attack, time[::-1] / release).clip(0, 1)
    return np.asarray(signal * np.sin(ramp * np.pi / 2) ** 2)


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Add signals together, each starting at its own time."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def struck(pitch: float, seconds: float, partials: dict[float, float]) -> Signal:
    """Return a struck body. `partials` maps pitch ratio to strength; high ones die first."""
    time = clock(seconds)
    total = np.zeros(len(time))
    for ratio, strength in partials.items():
        decay = np.exp(-5 * ratio**0.7 * time / seconds)
        total += strength * decay * np.sin(2 * np.pi * pitch * ratio * time)
    return faded(total, 0.002, seconds / 4)


def knock(pitch: float, seconds: float) -> Signal:
    """Return a knock on wood."""
    return struck(pitch, seconds, {1: 1, 1.58: 0.55, 2.71: 0.4, 4.2: 0.2})


def pluck(pitch: float, seconds: float) -> Signal:
    """Return a silk string, plucked a fifth of the way along."""
    return struck(pitch, seconds, {n: np.sin(n * np.pi / 5) / n**1.4 for n in range(1, 10)})


def chime(pitch: float, seconds: float) -> Signal:
    """Return a small bell; two close partials make it shimmer."""
    return struck(pitch, seconds, {1: 1, 1.004: 0.4, 2.76: 0.12, 5.4: 0.03})


def glide(start: float, end: float, seconds: float, attack: float) -> Signal:
    """Return a pure tone that slides between two pitches."""
    pitch = np.geomspace(start, end, round(seconds * RATE))
    return faded(np.sin(2 * np.pi * np.cumsum(pitch) / RATE), attack, seconds - attack)


def rustle(random: np.random.Generator, pitch: float, seconds: float) -> Signal:
    """Return a swell of noise about an octave either side of `pitch`."""
    count = round(seconds * RATE)
    octaves = np.log2(np.fft.rfftfreq(count, 1 / RATE).clip(min=1) / pitch)
    noise = np.fft.irfft(np.fft.rfft(random.normal(size=count)) * np.exp(-(octaves**2)), count)
    return faded(noise / np.abs(noise).max(), seconds * 0.35, seconds * 0.65)


def compose() -> dict[str, tuple[Signal, float]]:
    """Return each sound with its peak in dBFS. The most frequent ones are the quietest."""
    random = np.random.default_rng(SEED)
    chirps = [
        (start, 0.7 * glide(low, high, 0.065, 0.02))
        for start, low, high in ((0, 2100, 3000), (0.09, 2300, 3300), (0.2, 3100, 2400))
    ]
    wings = [(0.05 + beat * 0.06, rustle(random, 800, 0.06) * 0.8**beat) for beat in range(6)]
    phrase = [
        (start, pluck(pitch, 1.1))
        for start, pitch in ((0, G4), (0.14, A4), (0.28, B4), (0.42, D5), (0.63, E5), (0.77, D5))
    ]
    chord = [(0.98 + n * 0.025, pluck(pitch, 1.3)) for n, pitch in enumerate((G4, D5, G5))]
    drop = glide(520, 1350, 0.09, 0.005)
    return {
        "tap": (knock(880, 0.05), -20),
        "lift": (mix((0, glide(G4, D5, 0.09, 0.02)), (0, rustle(random, 1500, 0.08) / 2)), -22),
        "place": (mix((0, knock(330, 0.13)), (0.035, knock(470, 0.07) / 4)), -11),
        "card": (mix((0, rustle(random, 2200, 0.15)), (0.11, knock(240, 0.05) * 0.4)), -17),
        "pass": (mix((0, rustle(random, 1300, 0.26)), (0.13, rustle(random, 1900, 0.24))), -18),
        "refuse": (mix((0, knock(D4, 0.14)), (0.12, knock(B4 / 2, 0.2))), -17),
        "flock": (mix(*chirps, *wings), -18),
        "koi": (mix((0, drop), (0.15, glide(800, 1700, 0.07, 0.005) * 0.3)), -14),
        "count": (pluck(D5, 0.35), -16),
        "turn": (mix((0, chime(G5, 0.6)), (0.13, chime(D6, 0.75) * 0.7)), -17),
        "win": (mix(*phrase, *chord), -10),
    }


def write(path: Path, signal: Signal, peak: float) -> None:
    """Save a signal as 16-bit mono, centred on zero and scaled to `peak` dBFS."""
    # Taking the offset out under a window leaves the ends silent.
    window = np.hanning(len(signal))
    centred = np.pad(signal - window * signal.sum() / window.sum(), RATE // 250)
    samples = centred / np.abs(centred).max() * 10 ** (peak / 20) * FULL_SCALE
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.round().astype("<i2").tobytes())


def main() -> None:
    """Rebuild every sound."""
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for name, (signal, peak) in compose().items():
        write(SOUNDS / f"{name}.wav", signal, peak)


if __name__ == "__main__":
    main()
