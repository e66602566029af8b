"""Garden plants. Each whole plant stands at about (50, 94) in a box of 100."""

from random import Random

from tools.art import cherry
from tools.art import palette as c
from tools.art.shapes import Knot, Shape, curve, loop, mirrored, points, polar, ribbon, through
from tools.art.sheet import Sheet

BLADE = loop("0,0! 0.35,-0.11 1,0.04! 0.4,0.09")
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
        for foot in points("-13,2.5 -6,-2 1,-4 8,-1.5 13,2.5 0,2.5"):
            rays = [(foot, foot + polar(4.4, turn)) for turn in range(200, 350, 28)]
            fan = Shape([Knot(point, corner=True) for ray in rays for point in ray], closed=False)
            sheet.line(fan, c.LAWN, 0.4)


def pine(sheet: Sheet) -> None:
    """A leaning, cloud-pruned pine."""
    cherry.limb(sheet, "54,66 38,64 22,60", 4.5)
    cherry.limb(sheet, "52,52 66,52 78,46", 4)
    cherry.limb(sheet, "44,94 48,80 57,66 48,46 52,20", 11, 0.3)
    for place, half in ((24 + 58j, 21), (76 + 46j, 21), (33 + 35j, 19), (54 + 18j, 23)):
        needles(sheet, place, half)


def maple(sheet: Sheet) -> None:
    """A red maple."""
    random = Random(5)
    sheet.fill(cherry.billow(50 + 40j, 38, 24, random), "#86302a")
    cherry.limb(sheet, "50,74 62,60 74,48", 4.5)
    cherry.limb(sheet, "48,94 51,76 42,58 36,40", 8, 0.3)
    count = 34
    for index in reversed(range(count)):
        spoke = polar((index / count) ** 0.5, index * 137.5)
        place = 50 + 38j + complex(spoke.real * 38, spoke.imag * 24)
        paint = random.choice((c.VERMILION, "#d4562f", "#e5843c"))
        leaf = MAPLE_LEAF.moved(place, polar(11, 180 - spoke.real * 70 + random.uniform(-25, 25)))
        sheet.fill(leaf, paint, 0.6, "#5c241d")


def azalea(sheet: Sheet) -> None:
    """Two clipped mounds in flower."""
    random = Random(2)
    for centre, half, height in ((42 + 64j, 37, 29), (72 + 77j, 24, 17)):
        paint = sheet.fade(centre - height * 1j, centre + height * 1j, c.LEAF, c.PINE)
        sheet.keyed(cherry.billow(centre, half, height, random, 15), paint, 0.9)
        count = half * height // 60
        for index in range(count):
            spoke = polar(0.82 * ((index + 0.4) / count) ** 0.5, index * 137.5)
            place = centre - 2j + complex(spoke.real * half, spoke.imag * height)
            petals = cherry.BLOSSOM.moved(place, polar(random.uniform(4.2, 5.6), index * 31))
            sheet.fill(petals, random.choice(("#e0608f", "#f29bb8")), 0.5, c.PLUM)
            sheet.disc(place, 1, c.LIGHT_PAPER)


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
    for low, high in zip(joints, joints[1:], strict=False):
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
    for step in range(2, 17):
        share = step / 17
        for side in (-62, 62):
            size = line.heading(share) * polar(reach * (1.08 - share**1.6), side)
            sheet.fill(BLADE.moved(line.at(share), size), paint, 0.5, paint)
    sheet.brush(line, c.PINE, 1.2)
