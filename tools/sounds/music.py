"""Performs the score: variation, phrasing and touch, and then the zither in its room."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from tools.sounds import zither
from tools.sounds.dsp import Signal, add_to_loop, convolved, reverberate, samples
from tools.sounds.score import PIECES, Phrase, Piece, Style
from tools.sounds.zither import STRINGS, pitch_of

_NOTE = re.compile(r"(r|[A-G]\d)([~^v]?)(?::([\d.]+))?")
_FIFTH, _OCTAVE = 3, 5  # strings
_LEAD_IN = 2.5  # seconds of the garden alone
_RINGING = 6.0  # seconds
_RITARDANDO = 0.07  # how much longer a phrase takes for slowing towards its end


@dataclass(frozen=True)
class Note:
    start: float  # beats in a phrase, and seconds once performed
    length: float
    string: int
    ornament: str = ""
    force: float = 0.7


def read(melody: str, beats_a_bar: int) -> list[Note]:
    notes, beat = [], 0.0
    for number, bar in enumerate(melody.split("|"), 1):
        for word in bar.split():
            if not (found := _NOTE.fullmatch(word)):
                raise ValueError(f"{word!r} is not a note")
            name, ornament, length = found[1], found[2], float(found[3] or 1)
            if name != "r":
                notes.append(Note(beat, length, STRINGS.index(name), ornament))
            beat += length
        if beat != number * beats_a_bar:
            raise ValueError(f"the bar {bar.strip()!r} does not have {beats_a_bar} beats")
    return notes


def perform(random: np.random.Generator, seconds: float) -> list[Note]:
    """The pieces in turn, with the time left over shared out as silence after each."""
    pieces = [list(_perform_piece(piece, random)) for piece in PIECES]
    lengths = [max(note.start + note.length for note in notes) for notes in pieces]
    pause = (seconds - sum(lengths)) / len(pieces)
    if pause < _RINGING:
        raise ValueError(f"the score does not fit in {seconds} seconds")
    played, start = list[Note](), _LEAD_IN
    for notes, length in zip(pieces, lengths, strict=True):
        played += [replace(note, start=start + note.start) for note in notes]
        start += length + pause
    return sorted(played, key=lambda note: note.start)


def render(random: np.random.Generator, seconds: float) -> Signal:
    loop, notes = np.zeros((2, samples(seconds))), perform(random, seconds)
    for index, note in enumerate(notes):
        again = (later.start - note.start for later in notes[index + 1 :] if later.string == note.string)
        ringing = min(next(again, _RINGING) + 0.04, _RINGING)  # until the finger returns to the string
        place, bend = random.uniform(0.13, 0.21), _bend(note, random)
        sound = zither.pluck(pitch_of(STRINGS[note.string]), ringing, note.force, place, bend)
        add_to_loop(loop, note.start, sound, pan=(note.string - STRINGS.index("E4")) / 24)
    loop = convolved(loop, zither.body(), loop.shape[1])
    reverberate(loop, random, seconds=2.2, wet=0.4)
    return loop


def _perform_piece(piece: Piece, random: np.random.Generator) -> Iterator[Note]:
    """Each phrase swells to its middle and slows to its end, and a breath follows it."""
    start = 0.0
    for number, (name, style) in enumerate(piece.form, 1):
        phrase = piece.phrases[name]
        beats = len(phrase.bass.split()) * piece.beats_a_bar
        length = beats * piece.beat * random.uniform(0.98, 1.03)
        slowing = _RITARDANDO * (2.5 if number == len(piece.form) else 1)
        for note in _arrange(phrase, piece, style, random):
            share = note.start / beats
            swell = (0.82 + 0.22 * np.sin(np.pi * share)) * (0.8 if Style.SOFT in style else 1)
            accent = 0.9 if note.start % piece.beats_a_bar else 1
            yield replace(
                note,
                start=start + length * (share + slowing * share**3) + random.normal(0, 0.009),
                length=note.length * piece.beat,
                force=note.force * swell * accent * random.uniform(0.93, 1.07),
            )
        start += length * (1 + slowing) + random.uniform(0.8, 2.2)


def _arrange(phrase: Phrase, piece: Piece, style: Style, random: np.random.Generator) -> list[Note]:
    melody = read(phrase.melody, piece.beats_a_bar)
    if Style.LOW in style:
        melody = [replace(note, string=note.string - _OCTAVE) for note in melody]
    if Style.GRACED in style:
        melody += _graces(melody, piece.beat, random)
    if not style & (Style.BASS | Style.BROKEN_CHORDS):
        return melody
    notes = list(melody)
    for bar, name in enumerate(phrase.bass.split()):
        start, root = bar * piece.beats_a_bar, STRINGS.index(name)
        notes.append(Note(start - 0.04 / piece.beat, 1, root, force=0.42))  # the thumb comes a little early
        if Style.BROKEN_CHORDS in style:
            beats = range(start + 1, start + piece.beats_a_bar)
            free = [beat for beat in beats if all(abs(note.start - beat) > 0.4 for note in melody)]
            chord = zip(free, (_FIFTH, _OCTAVE), strict=False)
            notes += [Note(beat, 1, root + step, force=0.33) for beat, step in chord]
    return notes


def _graces(melody: list[Note], beat: float, random: np.random.Generator) -> list[Note]:
    """Fill some leaps with the string between, and flick the string above before some long notes."""
    graces = []
    for before, note in pairwise(melody):
        if before.length * beat < 0.8 or before.ornament:
            continue
        if abs(note.string - before.string) == 2:
            graces.append(Note(note.start - 0.5, 0.5, (note.string + before.string) // 2, force=0.45))
        elif note.length > 1 and random.random() < 0.75:
            graces.append(Note(note.start - 0.11 / beat, 0.1, note.string + 1, force=0.36))
    return graces


def _bend(note: Note, random: np.random.Generator) -> zither.Bend:
    if note.ornament == "~":
        return zither.vibrato(speed=random.uniform(3.6, 4.8), depth=random.uniform(0.45, 0.75))
    if not note.ornament:
        return zither.steady
    step = 12 * np.log2(pitch_of(STRINGS[note.string]) / pitch_of(STRINGS[note.string - 1]))
    return zither.pressed_up(step) if note.ornament == "^" else zither.released(step)
