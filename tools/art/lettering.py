"""The title in each language, 720 by 200, written with a brush.

A stroke is the points that the brush passes through, each with its width there: "x,y,width ...".
"""

from random import Random

from tools.art import cherry
from tools.art import palette as c
from tools.art.shapes import Shape, polar, through
from tools.art.sheet import Sheet

# Each letter's advance and strokes. The baseline is y = 0, and small letters are 62 high.
_LATIN = {
    "S": (
        75,
        "66,-84,3 62,-99,12 44,-106,9 21,-97,12 16,-76,17 36,-54,19 57,-30,19 52,-6,14"
        " 26,3,10 3,-7,12 0,-24,3",
    ),
    "p": (
        63,
        "7,-64,6 11,-55,14 11,-26,14 10,14,13 8,48,3;"
        " 12,-36,3 25,-56,6 42,-60,12 51,-38,15 41,-10,10 26,-2,7 13,-8,3",
    ),
    "r": (49, "7,-64,6 11,-55,14 11,-28,14 10,-2,12; 12,-32,3 23,-54,6 34,-61,10 41,-57,12"),
    "i": (32, "7,-64,6 11,-55,14 10,-30,14 11,-6,12 19,-3,7 28,-13,2"),
    "n": (
        68,
        "7,-64,6 11,-55,14 11,-28,14 10,-2,12;"
        " 12,-32,3 25,-54,6 41,-60,11 47,-42,14 46,-10,13 54,-2,7 64,-13,2",
    ),
    "g": (
        64,
        "44,-55,5 29,-61,7 11,-48,12 5,-22,15 15,-4,11 32,-13,5 44,-36,3;"
        " 47,-61,12 46,-25,14 44,16,13 29,42,10 2,45,10 -16,33,6 -20,24,2",
    ),
    " ": (24, ""),
    "T": (
        61,
        "-16,-86,3 -8,-99,11 16,-102,14 52,-101,12 84,-105,9 100,-113,2;"
        " 36,-100,12 35,-60,17 33,-20,17 30,0,11",
    ),
    "a": (
        68,
        "44,-55,5 29,-61,7 11,-48,12 5,-21,15 15,-3,11 32,-12,5 44,-36,3;"
        " 47,-61,12 45,-32,14 46,-7,12 54,-2,7 64,-13,2",
    ),
    "b": (
        62,
        "7,-92,5 11,-82,14 10,-48,14 9,-14,13 22,-1,9 41,-12,11 50,-40,15 41,-60,11 25,-55,6 12,-35,3",
    ),
    "l": (34, "9,-106,5 13,-95,14 11,-52,14 10,-10,13 19,-2,7 30,-13,2"),
    "e": (56, "9,-28,3 29,-33,6 43,-48,11 33,-61,8 14,-51,11 6,-26,15 16,-4,13 36,-4,8 58,-22,2"),
}
# Each syllable stands on y = 0 and is about 120 high.
_HANGUL = {
    "스": (
        108,
        "47,-110,10 48,-99,17 36,-74,13 19,-55,8 3,-46,2; 43,-82,4 59,-65,11 82,-52,16;"
        " 0,-18,8 12,-17,14 46,-19,10 76,-21,13 89,-19,14",
    ),
    "프": (
        105,
        "10,-101,7 18,-99,14 48,-102,10 76,-104,14; 29,-88,11 32,-74,11 34,-58,7;"
        " 61,-92,13 59,-76,11 55,-58,6;"
        " 7,-52,7 16,-51,13 48,-54,9 80,-55,14; 0,-18,8 12,-17,14 46,-19,10 76,-21,13 89,-19,14",
    ),
    "링": (
        98,
        "4,-108,7 12,-107,13 30,-110,9 44,-111,11; 45,-111,12 43,-99,11 41,-87,8; 42,-87,8 26,-85,8 11,-83,9;"
        " 10,-84,11 10,-72,11 11,-60,11; 11,-59,12 32,-61,10 58,-69,3;"
        " 69,-123,6 76,-117,16 76,-86,14 75,-53,8;"
        " 58,-38,8 46,-38,9 32,-29,11 31,-12,12 49,-1,10 70,-8,12 73,-26,12 60,-37,9 48,-38,7",
    ),
    " ": (30, ""),
    "테": (
        106,
        "1,-96,7 9,-95,13 24,-97,10 38,-99,11; 8,-92,10 7,-62,12 8,-32,11; 10,-64,8 20,-65,9 29,-66,9;"
        " 8,-30,12 26,-32,11 48,-40,3; 45,-69,7 53,-69,9 62,-70,8;"
        " 57,-112,6 63,-106,14 63,-60,12 62,-12,6; 80,-123,6 87,-116,16 87,-66,14 86,-24,11 85,6,3",
    ),
    "이": (
        99,
        "32,-95,8 22,-95,9 10,-83,11 6,-59,13 20,-36,11 39,-42,11 46,-68,13 39,-89,10 27,-96,7;"
        " 67,-123,6 74,-116,17 74,-66,15 73,-24,12 72,6,3",
    ),
    "블": (
        94,
        "18,-120,7 22,-115,13 23,-98,11 24,-82,9; 63,-124,7 68,-119,14 67,-100,12 65,-82,9;"
        " 24,-102,7 44,-103,7 65,-104,7; 24,-82,9 44,-83,9 65,-84,9;"
        " -2,-62,7 10,-61,12 46,-63,9 78,-65,11 90,-63,12;"
        " 18,-42,7 25,-41,11 46,-43,8 66,-44,10; 67,-44,11 66,-34,10 64,-23,8; 65,-23,8 44,-22,8 24,-21,8;"
        " 23,-21,10 23,-11,10 24,-1,10; 24,0,11 48,-1,9 74,-1,12",
    ),
}
# The brush's mark is an oval of this fatness, with its long axis turned this way.
_FATNESS = 0.72
_NIB = polar(1, -28)
_DRY_LENGTH = 85


def _edge(outward: complex, width: float) -> complex:
    """Return the point of the brush's mark that lies furthest in the direction `outward`."""
    way = outward / _NIB
    reach = complex(way.real, way.imag * _FATNESS**2) / abs(complex(way.real, way.imag * _FATNESS))
    return reach * _NIB * width * 0.58


def _stroke(text: str, origin: complex, slant: float) -> tuple[Shape, list[Shape]]:
    """Return the outline of the ink that one stroke leaves, and the streaks where a long one runs dry."""
    stops = [[float(value) for value in word.split(",")] for word in text.split()]
    spine = through(*(origin + complex(x - y * slant, y) for x, y, _ in stops))
    pressure = through(*(complex(40 * n, width) for n, (_, _, width) in enumerate(stops)))

    def bristle(share: float, turn: float, reach: float = 1) -> complex:
        return spine.at(share) + reach * _edge(spine.heading(share) * polar(1, turn), pressure.at(share).imag)

    steps = 4 * (len(stops) - 1)
    shares = [step / steps for step in range(steps + 1)]
    outline = through(
        *(bristle(share, -90) for share in shares),
        *(bristle(1, turn) for turn in (-45, 0, 45)),
        *(bristle(share, 90) for share in reversed(shares)),
        *(bristle(0, turn) for turn in (135, 180, 225)),
        closed=True,
    )
    if abs(spine.at(1) - spine.at(0)) < _DRY_LENGTH:
        return outline, []
    random = Random(text)
    streaks = []
    for reach in (-0.55, -0.1, 0.3, 0.62):
        start, length = random.uniform(0.45, 0.68), random.uniform(0.16, 0.3)
        streaks.append(through(*(bristle(start + length * n / 6, 90, reach) for n in range(7))))
    return outline, streaks


def _write(sheet: Sheet, text: str, letters: dict[str, tuple[int, str]], pen: complex, slant: float) -> None:
    strokes = []
    for letter in text:
        advance, written = letters[letter]
        strokes += [_stroke(stroke, pen, slant) for stroke in written.split(";") if stroke]
        pen += advance
    sheet.fill([outline for outline, _ in strokes], sheet.fade(30j, 180j, "#231f20", c.INK, "#4a3235"))
    sheet.brush([streak for _, streaks in strokes for streak in streaks], "#a8988c", 0.8)


def _seal(sheet: Sheet, centre: complex) -> None:
    with sheet.at(centre, turn=3):
        sheet.fill(
            "-17,-14! -16,-16.6 -13,-17.6! 14,-17! 16.6,-16 17.4,-13! 17,14! 16,16.6"
            " 13,17.4! -14,17! -16.8,16 -17.6,13!",
            "#c23a28",
        )
        sheet.fill(cherry.BLOSSOM.moved(0.6j, 13), "none", 1.8, c.LIGHT_PAPER)
        sheet.brush([through(0.6j, 0.6j + polar(8, turn)) for turn in range(-90, 270, 72)], c.LIGHT_PAPER, 2)


def english(sheet: Sheet) -> None:
    """Spring Table, under a sprig that has let a blossom fall to dot the i."""
    _write(sheet, "Spring Table", _LATIN, 16 + 142j, 0.14)
    cherry.limb(sheet, "358,50 326,32 280,22 220,27 168,22 130,30", 6.5)
    cherry.clusters(sheet, "322,36 290,26 258,27 170,29", 12.5, Random(7))
    cherry.blossom(sheet, 227 + 57j, 12.5, 12, "#d9578a")
    cherry.falling_petals(sheet, "380,112 372,160 420,180", 11)
    _seal(sheet, 697 + 166j)


def korean(sheet: Sheet) -> None:
    """스프링 테이블, under a sprig."""
    _write(sheet, "스프링 테이블", _HANGUL, 26 + 172j, 0.03)
    cherry.limb(sheet, "6,92 20,54 54,32 110,28 160,34 222,22", 7)
    cherry.clusters(sheet, "22,62 50,36 92,30 146,32 204,29", 12, Random(7))
    cherry.falling_petals(sheet, "262,30 318,20", 11)
    _seal(sheet, 698 + 160j)


TITLES = {"en": english, "ko": korean}
