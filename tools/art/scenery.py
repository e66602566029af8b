"""Stone, timber, hills and mist. Ornaments stand at about (50, 94) in a box of 100."""

from tools.art import palette as c
from tools.art import plants
from tools.art.shapes import Knot, Shape, box, curve, loop, mirrored, polygon
from tools.art.sheet import BLEED, Sheet


def rock(sheet: Sheet, foot: complex, scale: float, *, tall: bool = False) -> None:
    """A weathered rock about 40 wide, lit from the left."""
    if tall:
        outline = "-17,0! -19,-18! -14,-30 -13,-46! -4,-60! 7,-57! 12,-42 13,-30! 19,-19! 19,0! 1,3"
        shade = "7,-57! 12,-42 13,-30! 19,-19! 19,0! 3,2.6! 7,-16! 1,-29! 4,-42"
        cracks = "-4,-58 -6,-46 -3,-36; -13,-30 -8,-22 -9,-8; 1,-29 -2,-20 0,-10; 13,-30 10,-22 13,-8"
    else:
        outline = "-22,0! -20,-11! -13,-16 -8,-23! 7,-24! 14,-17 20,-13! 23,0! 0,3"
        shade = "7,-24! 14,-17 20,-13! 23,0! 4,2.6! 8,-8! 3,-15!"
        cracks = "-8,-22 -4,-17 3,-15; -18,-11 -11,-9 -9,-2; 14,-16 13,-9 16,-3"
    with sheet.at(foot, scale):
        sheet.keyed(outline, sheet.fade(-40j, 4j, "#dad7cd", c.STONE), 1.1)
        sheet.fill(shade, "#76756f")
        sheet.brush(cracks, "#45433f", 1.1)


def rocks(sheet: Sheet) -> None:
    """The classic group of three."""
    rock(sheet, 46 + 86j, 1.1, tall=True)
    rock(sheet, 73 + 91j, 0.95)
    rock(sheet, 23 + 93j, 0.72)
    plants.grass(sheet, 46 + 95j, 13)


def lantern(sheet: Sheet) -> None:
    """A stone lantern, lit."""
    stone = sheet.fade(-14, 18, "#dedbd1", "#8d8a82")
    with sheet.at(50):
        for half in (
            "0,85! 13,85! 19,89! 19,95! 0,95!",
            "0,60! 8,60! 6,72 9,85! 0,85!",
            "0,52! 18,52! 18,57! 10,63! 0,63!",
            "0,33! 12,33! 12,52! 0,52!",
            "0,16! 6,16! 15,26 29,27! 25,34 14,35 0,35",
            "0,3! 3,7 6,12 3,16! 0,16!",
        ):
            sheet.keyed(mirrored(half), stone, 1.1)
        sheet.fill(box(-6, 39, 12, 10), sheet.fade(39j, 49j, "#fff0b3", "#eda23c"), 1)
        sheet.line("0,39 0,49; -6,44 6,44; -6,72 6,72", c.SOFT_INK, 0.9)
        sheet.brush("-3,18 -7,27 -14,33; 3,18 7,27 14,33", c.DARK_STONE, 1)
    plants.grass(sheet, 30 + 95j, 11)


def bridge(sheet: Sheet) -> None:
    """A vermilion arch, 100 wide, whose ends rest at y = 0 either side of the origin."""
    deck = curve("-50,0 -26,-13 0,-17 26,-13 50,0")
    sheet.line("-28,-11 -28,8; 28,-11 28,8; -20,-13 -20,5; 20,-13 20,5", c.BARK, 2.4)
    for rise, width in ((-10j, 1.7), (-5.5j, 1)):
        sheet.line(deck.moved(rise), c.INK, width + 0.8)
        sheet.line(deck.moved(rise), c.VERMILION, width)
    for step in range(9):
        foot = deck.at(0.02 + step * 0.12)
        sheet.fill(box(foot.real - 1, foot.imag - 12, 2, 12), c.VERMILION, 0.4)
        sheet.disc(foot - 13j, 1.3, c.GOLD, 0.4)
    beam = "-52,0! -26,-14 0,-18 26,-14 52,0! 49,3! 25,-9.5 0,-13 -25,-9.5 -49,3!"
    sheet.keyed(beam, "#c64c36", 0.6)


def hill(sheet: Sheet, ridge: str, foot: float, colours: tuple[str, str]) -> None:
    """Land under a skyline, fading from the first colour to the second at `foot`."""
    skyline = loop(ridge).knots
    top = min(knot.point.imag for knot in skyline)
    first, last = skyline[0].point, skyline[-1].point + BLEED
    base = polygon(last, complex(last.real, foot + BLEED), complex(first.real, foot + BLEED))
    sheet.fill(Shape([*skyline, *base.knots]), sheet.fade(top * 1j, foot * 1j, *colours))


def mist(sheet: Sheet, left: complex, length: float, depth: float, paint: str) -> None:
    """A drift of mist, drawn out to points at both ends."""
    drift = loop(
        "0,0! 0.14,-0.35 0.36,-0.75 0.58,-0.45 0.8,-0.2! 0.62,0.1 0.6,0.4 0.8,0.6 1,0.95! 0.74,1.3 0.48,1.35"
        " 0.2,1.05! 0.36,0.75 0.34,0.42 0.16,0.3"
    )
    knots = [
        Knot(left + complex(point.real * length, point.imag * depth), corner) for point, corner in drift.knots
    ]
    sheet.fill(Shape(knots), paint)


def far_birds(sheet: Sheet, lead: complex, size: float) -> None:
    """Three birds, a long way off."""
    for offset in (0, 2.6 + 1.1j, 1.2 + 2.3j):
        with sheet.at(lead + offset * size, size / 10, -10):
            sheet.brush("0,0 -4,-4 -10,-4; 0,0 4,-5 10,-6", c.SOFT_INK, 1.5)
