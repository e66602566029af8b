"""What can be measured of the shipped sounds: size, peaks, loudness, tuning and joins."""

import numpy as np
import pytest
import soundfile

from common.ui.sound import MUSIC, MUSIC_SECONDS, RATE
from garden.pieces import BIRDS
from tools.sounds import effects, music, zither
from tools.sounds.__main__ import SEED, write_effect

EFFECTS = sorted(MUSIC.parent.glob("*.wav"))


def decibels(amplitude):
    return 20 * np.log10(amplitude)


def loudness(signal, seconds):
    """RMS in dBFS, for each stretch of that length."""
    size = round(seconds * RATE)
    stretches = signal[: len(signal) // size * size].reshape(-1, signal[:size].size)
    return decibels(np.sqrt((stretches**2).mean(axis=1)) + 1e-9)


def share_above(signal, hertz):
    power = np.abs(np.fft.rfft(signal)) ** 2
    return power[np.fft.rfftfreq(len(signal), 1 / RATE) > hertz].sum() / power.sum()


def semitones(signal, pitch):
    """How far from `pitch` the strongest partial near it lies."""
    spectrum = np.abs(np.fft.rfft(signal * np.hanning(len(signal)), 4 * RATE))
    low = round(4 * 0.7 * pitch)
    return 12 * np.log2((low + spectrum[low : 2 * low].argmax()) / 4 / pitch)


@pytest.fixture(scope="module")
def track():
    signal, rate = soundfile.read(MUSIC, dtype="float32")
    assert (rate, signal.shape) == (RATE, (MUSIC_SECONDS * RATE, 2))
    return signal


def test_all_the_sounds_are_under_5_mb():
    assert sum(path.stat().st_size for path in MUSIC.parent.iterdir()) < 5_000_000


def test_the_shipped_effects_are_those_that_the_script_makes(tmp_path):
    made = effects.compose(np.random.default_rng(SEED))
    assert set(made) == {path.stem for path in EFFECTS} >= {f"call-{bird}" for bird in BIRDS}
    for path in EFFECTS:
        write_effect(tmp_path / path.name, *made[path.stem])
        assert np.allclose(soundfile.read(tmp_path / path.name)[0], soundfile.read(path)[0], atol=1e-4)


@pytest.mark.parametrize("path", EFFECTS, ids=lambda path: path.stem)
def test_an_effect_is_short_and_gentle_and_does_not_click(path):
    signal, rate = soundfile.read(path)
    assert rate == RATE
    assert len(signal) < 4 * RATE
    assert -24 < decibels(np.abs(signal).max()) < -9.9
    assert loudness(signal, 0.05).max() < -16
    assert np.abs(signal[[0, 1, -2, -1]]).max() == 0
    assert abs(signal.mean()) < 1e-4
    assert share_above(signal, 6000) < 0.03


def test_the_blooms_climb_the_scale():
    for count, pitch in enumerate((392.0, 440.0, 493.9, 587.3, 659.3, 784.0), 1):
        signal = soundfile.read(MUSIC.with_name(f"bloom-{count}.wav"))[0]
        assert abs(semitones(signal, pitch)) < 0.05


def test_a_pressed_note_starts_flat_and_ends_in_tune():
    signal = zither.pluck(440, 1.5, bend=zither.pressed_up(2))
    assert semitones(signal[: RATE // 10], 440) == pytest.approx(-2, abs=0.1)
    assert semitones(signal[RATE // 2 :], 440) == pytest.approx(0, abs=0.05)


def test_the_music_is_quiet_and_even_and_never_drops_out(track):
    assert decibels(np.abs(track).max()) < -8
    assert -32 < loudness(track, 60).min() <= loudness(track, 60).max() < -26
    assert -55 < loudness(track, 0.5).min() <= loudness(track, 0.5).max() < -18
    assert share_above(track[: 60 * RATE, 0], 4000) < 0.01


def test_the_music_loses_little_on_one_speaker(track):
    assert loudness(track.mean(axis=1), MUSIC_SECONDS) > loudness(track, MUSIC_SECONDS) - 1.5


def test_the_end_of_the_music_joins_its_start(track):
    join = np.concatenate([track[-RATE:], track[:RATE]])
    steps = np.abs(np.diff(join, axis=0))
    assert steps[RATE - 1].max() < np.quantile(steps, 0.999)
    assert np.ptp(loudness(join, 0.25)[3:5]) < 3


def test_no_stretch_of_the_music_comes_again(track):
    """Even a phrase that returns is played differently, so the rises in loudness never line up."""
    rises = np.diff(loudness(track, 0.02)).clip(min=0)
    likeness = np.fft.irfft(np.abs(np.fft.rfft(rises - rises.mean())) ** 2)
    assert likeness[250:-250].max() < 0.2 * likeness[0]


def test_the_playing_is_sparse_and_repeats_from_its_seed():
    notes = music.perform(np.random.default_rng(SEED), MUSIC_SECONDS)
    assert notes == music.perform(np.random.default_rng(SEED), MUSIC_SECONDS)
    assert len(notes) < 1.5 * MUSIC_SECONDS
    assert (np.diff([note.start for note in notes]) > 2.5).sum() >= 20


def test_a_slip_in_the_score_is_named():
    with pytest.raises(ValueError, match="'A4 B4' does not have 3 beats"):
        music.read("G4:3 | A4 B4", 3)
    with pytest.raises(ValueError, match="'H4' is not a note"):
        music.read("H4", 1)
