"""Garden plants. Each whole plant stands at about (50, 94) in a box of 100."""

from itertools import pairwise
from random import Random

from tools.art import cherry
from tools.art import palette as c
from tools.art.shapes import Knot, Shape, curve, loop, mirrored, oval, points, polar, ribbon, through
from tools.art.sheet import Sheet

BLADE = loop("0,0! 0.35,-0.11 1,0.04! 0.4,0.09")
_AZALEA = Shape([Knot(polar(1 if n % 3 else 0.45, 24 * n), corner=not n % 3) for n in range(15)])
MAPLE_LEAF = mirrored(
    "0,-1! 0.15,-0.55 0.1,-0.24! 0.36,-0.56 0.72,-0.68! 0.55,-0.32 0.24,-0.08! 0.56,-0.12"
    " 0.86,0.04! 0.52,0.17 0.2,0.12! 0.42,0.42! 0,0.22!"
)


def grass(sheet: Sheet, foot: complex, size: float, ink: str = c.MOSS) -> None:
    """A tuft."""
    with sheet.at(foot, size / 10):
        sheet.brush("0,0 -2,-5 -6,-8; 0,0 0,-6 -1,-11; 0,0 2,-6 5,-9; 1,0 4,-3 8,-4", ink, 1.2)


def needles(sheet: Sheet, centre: complex, half: float) -> None:
    """One clipped cloud of pine needles."""
    with sheet.at(centre, half / 20):
        outline = "-20,3! -18,-2 -13,-4! -10,-8 -4,-8! 1,-11 7,-8! 12,-7 14,-3! 18,-2 20,3! 10,5 0,4 -9,5"
        sheet.keyed(outline, sheet.fade(-10j, 4j, "#5c8a55", "#284a38"), 0.8)
        feet = points("-13,2.5 -6,-2 1,-4 8,-1.5 13,2.5 0,2.5")
        rays = [through(foot, foot + polar(4.4, turn)) for foot in feet for turn in range(200, 350, 28)]
        sheet.line(rays, c.LAWN, 0.4)


def pine(sheet: Sheet) -> None:
    """A leaning, cloud-pruned pine."""
    cherry.limb(sheet, "54,66 38,64 22,60", 4.5)
    cherry.limb(sheet, "52,52 66,52 78,46", 4)
    cherry.trunk(sheet, "46,94 47,81 57,66 48,46 52,20", 10)
    for place, half in ((24 + 58j, 21), (76 + 46j, 21), (33 + 35j, 19), (54 + 18j, 23)):
        needles(sheet, place, half)


def maple(sheet: Sheet) -> None:
    """A red maple, spreading in tiers."""
    random = Random(5)
    cherry.limb(sheet, "51,72 62,60 78,52", 4.5)
    cherry.limb(sheet, "48,66 36,56 22,52", 4)
    cherry.trunk(sheet, "50,94 51,79 46,56 52,26", 7.5)
    tiers = points("50,19 27,44 73,42")
    for paint, offsets in (
        ("#93302a", "-14,7 -3,9 12,8 3,-1"),
        ("#c9472e", "-10,-1 16,2 4,6"),
        ("#e8823e", "-3,-5 8,-3 -17,4"),
    ):
        leaves = [
            MAPLE_LEAF.moved(tier + offset, polar(10, 180 - offset.real * 3 + random.uniform(-25, 25)))
            for tier in tiers
            for offset in points(offsets)
        ]
        sheet.fill(leaves, paint, 0.45, "#5c241d")


def azalea(sheet: Sheet) -> None:
    """Two clipped mounds in flower."""
    random = Random(2)
    for centre, half, height in ((42 + 64j, 37, 29), (72 + 77j, 24, 17)):
        paint = sheet.fade(centre - height * 1j, centre + height * 1j, c.LEAF, c.PINE)
        sheet.keyed(cherry.billow(centre, half, height, random, 15), paint, 0.9)
        count = half * height // 60
        spokes = [polar(0.8 * ((n + 0.4) / count) ** 0.5, n * 137.5) for n in range(count)]
        places = [centre - 2j + complex(spoke.real * half, spoke.imag * height) for spoke in spokes]
        flowers = [_AZALEA.moved(place, polar(random.uniform(4, 5.4), place.real * 31)) for place in places]
        sheet.fill(flowers[::2], "#e8739c")
        sheet.fill(flowers[1::2], "#f7b9cc")
        sheet.fill([oval(place, 1) for place in places], c.PLUM)


def iris(sheet: Sheet) -> None:
    """Sword leaves and three violet flowers."""
    sheet.line("44,93 36,66 28,40; 50,93 52,56 54,22; 56,93 68,70 76,50", c.PINE, 1.8)
    leaves = "42,94 28,70 8,58; 58,94 74,74 94,68; 46,94 42,60 40,28; 54,94 62,62 68,30"
    for index, spine in enumerate((leaves + "; 46,94 36,72 20,56; 51,94 54,72 60,52").split(";")):
        sheet.fill(ribbon(curve(spine), (3, 5.5, 4.5, 0)), c.LEAF if index > 1 else c.MOSS, 0.7)
    for place, turn in ((27 + 37j, -12), (54 + 19j, 2), (77 + 47j, 14)):
        with sheet.at(place, turn=turn):
            sheet.fill(mirrored("0,0! 4,-7 0,-15!"), "#a493d6", 0.7)
            for flip in (False, True):
                with sheet.at(0, flip=flip):
                    sheet.fill("0,0! 3,-7 8,-10! 7,-3", "#8672c4", 0.7)
                    sheet.fill("0,0! 8,-3 14,2 14,10! 6,7", "#5a4ba3", 0.7)
                    sheet.brush("1,0 6,1 10,4", c.YELLOW, 1.4)
            sheet.fill(mirrored("0,0! 5.5,7 0,15!"), "#6b58b5", 0.7)
            sheet.brush("0,1 0,9", c.YELLOW, 1.7)


def cane(sheet: Sheet, spine: str, width: float, paint: str, ink: str = c.PINE) -> None:
    """A jointed bamboo stem."""
    line = curve(spine)
    joints = [line.at(step / 5) for step in range(6)]
    for low, high in pairwise(joints):
        section = through(low, (low + high) / 2, high)
        sheet.fill(ribbon(section, (width, width * 0.82, width)), paint, width * 0.11, ink)
        sheet.brush(section.moved(-width * 0.16), c.mix(paint, c.WHITE, 0.45), width * 0.18)
        sheet.line(through(high - width * 0.56, high + width * 0.56), ink, width * 0.2)


def bamboo_spray(sheet: Sheet, root: complex, size: float, turn: float, paint: str) -> None:
    """Four narrow leaves fanning from one twig."""
    for spread, share in ((-38, 0.8), (-6, 1), (26, 0.92), (60, 0.7)):
        sheet.fill(BLADE.moved(root, polar(size * share, turn + spread)), paint, size * 0.02, c.PINE)


def bamboo(sheet: Sheet) -> None:
    """A stand of three canes."""
    for spine in ("39,94 36,58 29,22", "61,94 64,62 71,30", "50,95 50,50 52,7"):
        cane(sheet, spine, 6, "#9bb85f")
    for root, turn in ((30 + 24j, 170), (52 + 12j, 0), (70 + 36j, 5), (36 + 54j, 150)):
        bamboo_spray(sheet, root, 25, turn, c.MOSS)
    bamboo_spray(sheet, 51 + 18j, 20, 200, c.LEAF)
    bamboo_spray(sheet, 64 + 62j, 23, 15, c.LEAF)


def fern(sheet: Sheet, spine: str, reach: float, paint: str) -> None:
    """One frond."""
    line = curve(spine)
    leaflets = [
        BLADE.moved(line.at(share), line.heading(share) * polar(reach * (1.08 - share**1.6), side))
        for share in (step / 19 for step in range(2, 19))
        for side in (-62, 62)
    ]
    sheet.fill(leaflets, paint, 0.6, paint)
    sheet.brush(line, paint, 1.3)
