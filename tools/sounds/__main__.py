"""Writes every sound. The same seed gives the same audio."""

import argparse
from pathlib import Path

import numpy as np
import soundfile

import assets
from common.ui.sound import MUSIC, MUSIC_SECONDS, RATE
from tools.sounds import ambience, effects, music
from tools.sounds.dsp import Signal, gain, rms

SEED = 2024
MUSIC_PEAK = -9  # dBFS
AMBIENCE_BELOW_STRINGS = 16  # dB, in RMS
VORBIS_COMPRESSION = 0.86


def write_effect(path: Path, signal: Signal, peak: float) -> None:
    """Save a signal as 16-bit mono, centred on zero and scaled to `peak` dBFS."""
    # Taking the offset out under a window leaves the ends silent.
    window = np.hanning(len(signal))
    centred = np.pad(signal - window * signal.sum() / window.sum(), RATE // 250)
    soundfile.write(path, centred / np.abs(centred).max() * gain(peak), RATE, "PCM_16")


def write_music(path: Path, random: np.random.Generator) -> None:
    """Save the strings over the garden. Both are rendered as loops, so the end runs into the start."""
    track, garden = music.render(random, MUSIC_SECONDS), ambience.render(random, MUSIC_SECONDS)
    track += garden * (rms(track) / rms(garden) * gain(-AMBIENCE_BELOW_STRINGS))
    track *= gain(MUSIC_PEAK) / np.abs(track).max()
    with soundfile.SoundFile(path, "w", RATE, 2, "VORBIS", compression_level=VORBIS_COMPRESSION) as file:
        for second in np.split(track.T, MUSIC_SECONDS):  # the encoder overflows its stack on a long block
            file.write(second)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=assets.ROOT / "sounds", help="the folder to write to")
    folder = parser.parse_args().out
    folder.mkdir(parents=True, exist_ok=True)
    for name, (signal, peak) in effects.compose(np.random.default_rng(SEED)).items():
        write_effect(folder / f"{name}.wav", signal, peak)
    write_music(folder / MUSIC.name, np.random.default_rng(SEED))


if __name__ == "__main__":
    main()
