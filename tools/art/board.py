"""Spring Garden's board and the pieces that lie flat on it."""

from random import Random

from tools.art import palette as c
from tools.art import water
from tools.art.flowers import CENTRE
from tools.art.shapes import Shape, arc, mirrored, polar, through
from tools.art.sheet import Sheet

STEPPING_STONES = (
    "40,7 66,8 88,20 94,48 87,76 64,92 36,88 12,78 5,50 18,22",
    "22,14 50,9 78,9 92,34 92,66 76,88 44,93 16,82 7,48",
    "54,5 76,20 94,42 89,72 64,88 32,92 12,72 7,40 26,16",
)


def pebble(centre: complex, radius: float, random: Random) -> Shape:
    """Return a rounded outline that is not quite a circle."""
    start = random.uniform(0, 60)
    spokes = (polar(radius * random.uniform(0.82, 1.12), start + 60 * n) for n in range(6))
    return through(*(centre + spoke for spoke in spokes), closed=True)


def koi_tile(sheet: Sheet) -> None:
    """A koi in rippling water. No wreath, so it is never taken for a flower."""
    sheet.disc(CENTRE, 48.4, sheet.fade(10, 90 + 100j, "#7cc0c6", "#3a8aa3"), 1.2, c.INDIGO)
    for radius, start in ((44, 10), (39, 70), (33, 20), (25, 100), (16, 130)):
        for offset in (0, 120, 240):
            sheet.brush(arc(CENTRE, radius, start + offset, start + offset + 95), "#c9e8e6", 1.5)
    water.lily_pad(sheet, 21 + 46j, 8.5, -20)
    with sheet.at(48 + 49j, 1.08, 8):
        water.koi(sheet)


def tile_back(sheet: Sheet) -> None:
    """A gold blossom crest on lacquer."""
    ground = "#7d3329"
    sheet.disc(CENTRE, 48.4, ground, 1.2)
    sheet.ring(CENTRE, 43.5, c.GOLD, 1.6)
    sheet.ring(CENTRE, 31, c.GOLD, 0.8)
    for turn in range(0, 360, 20):
        for radius in (6, 3):
            sheet.line(arc(CENTRE + polar(32, turn), radius, turn - 92, turn + 92), c.GOLD, 0.8)
    for turn in range(0, 360, 72):
        with sheet.at(CENTRE, turn=turn):
            sheet.fill(mirrored("0,-3! 8,-12 9,-20 4,-26! 0,-22!"), c.GOLD)
            sheet.brush("0,-4 0,-16", ground, 1.4)
    sheet.disc(CENTRE, 2, c.GOLD)


def pond(sheet: Sheet) -> None:
    """The centre pond, ringed with uneven stones."""
    random = Random(4)
    shore = through(
        *(CENTRE + polar(r, 45 * n) for n, r in enumerate((41, 40, 36, 41, 41, 37, 40, 38))),
        closed=True,
    )
    sheet.fill(shore, sheet.fade(15j, 85j, c.DEEP_WATER, "#86bccb"), 9, c.MOSS)
    water.ripples(sheet, 58 + 40j, 18, c.PALE_WATER)
    water.lily_pad(sheet, 36 + 56j, 12, -50)
    water.lily_pad(sheet, 60 + 67j, 8, 200)
    water.lily_pad(sheet, 35 + 34j, 5.5, 40)
    water.water_lily(sheet, 44 + 61j, 9)
    sizes = (8.5, 5, 7, 4.5, 8, 6, 9, 4.5, 6.5, 8, 5, 7.5, 5, 9, 5.5, 7, 4.5, 6.5, 5)
    for index, size in enumerate(sizes):
        centre = shore.at((sum(sizes[:index]) + size / 2) / sum(sizes))
        grey = c.mix(c.STONE, c.PALE_STONE, random.random())
        sheet.keyed(pebble(centre, size, random), grey, 0.9, c.SOFT_INK)
        with sheet.at(centre, size / 10, index * 83):
            sheet.brush("-8,2 -2,3! 1,8; -2,3 2,0 4,-5", c.mix(grey, c.INK, 0.35), 0.9)


def stepping_stone(sheet: Sheet, outline: str) -> None:
    """A flat stone, plain in the middle where its number goes."""
    sheet.keyed(outline, sheet.fade(30, 70 + 100j, "#f8f5ec", "#e6e2d6"), 3.4, "#857e70")
    sheet.brush(arc(CENTRE, 35, 15, 95), c.PALE_STONE, 3.5)
