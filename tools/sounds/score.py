"""The music: three short pieces, each on another degree of the one pentatonic scale.

A note is a string, an ornament and `:beats`; `r` is a rest and `|` a bar line. The ornaments are `~` for
vibrato, `^` for a note pressed up from the string below, and `v` for one let down to it.
"""

from dataclasses import dataclass
from enum import Flag, auto


class Style(Flag):
    """How a phrase is played this time."""

    PLAIN = 0
    BASS = auto()  # a low string under each bar
    BROKEN_CHORDS = auto()  # and its fifth and octave, where the melody leaves room
    GRACED = auto()  # grace notes and passing notes
    LOW = auto()  # an octave down
    SOFT = auto()


@dataclass(frozen=True)
class Phrase:
    melody: str
    bass: str  # a string for each bar


@dataclass(frozen=True)
class Piece:
    beat: float  # seconds
    beats_a_bar: int
    phrases: dict[str, Phrase]
    form: tuple[tuple[str, Style], ...]


MORNING = Piece(
    beat=0.84,
    beats_a_bar=3,
    phrases={
        "call": Phrase("D4 G4 A4 | B4~:2 A4:.5 G4:.5 | A4 B4 D5 | A4~:3", "G2 G2 E3 D3"),
        "answer": Phrase("D4 G4 A4 | B4~:2 D5:.5 B4:.5 | A4:1.5 E4:.5 D4 | G4~:3", "G2 E3 D3 G2"),
        "rise": Phrase("B4 D5 E5 | E5^:1.5 D5:.5 B4 | D5 B4:.5 A4:.5 G4 | E4~:3", "E3 G3 D3 A2"),
        "summit": Phrase("G5~:2 E5 | D5:1.5 E5:.5 B4 | A4 B4^ A4:.5 G4:.5 | A4~:3", "E3 G3 A2 D3"),
        "close": Phrase("r A4 B4 | D5~:3 | r E4 D4 | G4~:3", "D3 G2 A2 G2"),
    },
    form=(
        ("call", Style.PLAIN),
        ("answer", Style.BASS),
        ("rise", Style.BASS),
        ("call", Style.BASS | Style.GRACED),
        ("rise", Style.BROKEN_CHORDS | Style.GRACED),
        ("summit", Style.BROKEN_CHORDS),
        ("answer", Style.BROKEN_CHORDS | Style.GRACED),
        ("close", Style.BASS | Style.SOFT),
    ),
)

POND = Piece(
    beat=0.98,
    beats_a_bar=4,
    phrases={
        "call": Phrase("E4~:2 G4 A4 | B4^:3 A4:.5 G4:.5 | A4~:3 r", "E3 G2 A2"),
        "answer": Phrase("E4~:2 G4 A4 | G4:1.5 E4:.5 D4 B3 | E4~:3 r", "A2 G2 E2"),
        "rise": Phrase("B4 D5 E5~:2 | D5:.5 B4:.5 A4 B4v:2 | r G4 A4~:2", "E3 G3 D3"),
        "depths": Phrase("B3 D4 E4^:2 | D4:.5 B3:.5 A3 G3 A3 | B3~:3 r", "E2 G2 E2"),
        "close": Phrase("r B4 A4v:2 | r G4 D4:2 | E4~:4", "D3 G2 E2"),
    },
    form=(
        ("depths", Style.SOFT),
        ("call", Style.BASS),
        ("answer", Style.BASS),
        ("rise", Style.BROKEN_CHORDS),
        ("call", Style.LOW | Style.GRACED),
        ("rise", Style.BASS | Style.GRACED | Style.SOFT),
        ("answer", Style.BROKEN_CHORDS | Style.GRACED),
        ("close", Style.BASS | Style.SOFT),
    ),
)

PETALS = Piece(
    beat=0.41,
    beats_a_bar=6,
    phrases={
        "call": Phrase("A4:2 A4 B4:2 D5 | A4~:3 G4:2 E4 | G4:2 A4 E4:2 D4 | E4~:6", "D3 D3 G2 A2"),
        "answer": Phrase("A4:2 A4 B4:2 D5 | E5~:3 D5:2 B4 | A4:2 G4 E4 G4 E4 | D4~:6", "D3 E3 A2 D3"),
        "rise": Phrase("D5:2 D5 E5:2 G5 | E5v:3 r:3 | B4:2 D5 B4 A4 G4 | A4~:6", "G3 E3 G2 D3"),
        "aside": Phrase("D4:2 E4 G4:3 | r:3 A4 G4 E4 | G4:2 A4 B4^:3 | A4~:6", "G2 A2 E3 D3"),
        "close": Phrase("A4:2 A4 B4:2 D5 | A4~:6 | r:3 G4:2 E4 | D4~:6", "G2 D3 A2 D3"),
    },
    form=(
        ("call", Style.BASS | Style.SOFT),
        ("answer", Style.BASS),
        ("aside", Style.PLAIN),
        ("rise", Style.BROKEN_CHORDS),
        ("call", Style.LOW | Style.SOFT),
        ("aside", Style.BROKEN_CHORDS | Style.GRACED),
        ("rise", Style.BASS | Style.GRACED),
        ("answer", Style.BROKEN_CHORDS | Style.GRACED),
        ("close", Style.BASS | Style.SOFT),
    ),
)

PIECES = (MORNING, POND, PETALS)
