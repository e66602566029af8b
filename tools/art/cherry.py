"""Cherry blossom, from one petal to a whole tree."""

from random import Random

from tools.art import palette as c
from tools.art.shapes import Knot, Shape, curve, loop, mirrored, points, polar, ribbon, through
from tools.art.sheet import Sheet

PETAL = mirrored("0,0! 0.3,-0.4 0.33,-0.74 0.13,-1! 0,-0.86!")
_LOBE = loop("-0.26,-0.36! -0.35,-0.72 -0.13,-1! 0,-0.88! 0.13,-1! 0.35,-0.72")
BLOSSOM = Shape([k for turn in range(0, 360, 72) for k in _LOBE.moved(0, polar(1, turn)).knots])
_STAMENS = Shape([Knot(polar(0.1 if n % 2 else 0.5, 18 * n - 90), True) for n in range(20)])
_LEAF = loop("0,0! 0.5,-0.24 1.2,-0.06! 0.6,0.2")

LOOSE_PETALS = (
    "50,94! 26,64 24,32 40,7! 50,19! 61,7! 77,33 73,65",
    "34,93! 24,60 36,27 60,8! 63,21! 77,18! 78,48 62,76",
    "62,94! 38,72 30,40 38,8! 47,18! 55,11! 62,36 60,64",
)


def blossom(sheet: Sheet, centre: complex, radius: float, turn: float, paint: str) -> None:
    """Five notched petals and a star of stamens."""
    size = polar(radius, turn)
    sheet.fill(BLOSSOM.moved(centre, size), paint, radius * 0.055, "#a85570")
    sheet.disc(centre, radius * 0.36, c.mix(paint, c.ROSE, 0.4))
    sheet.fill(_STAMENS.moved(centre, size), "#b8466a")
    sheet.disc(centre, radius * 0.1, c.YELLOW)


def loose_petal(sheet: Sheet, outline: str) -> None:
    """One petal, filling the sheet."""
    sheet.fill(outline, sheet.fade(20j, 95j, c.PALE_BLOSSOM, c.BLOSSOM, c.ROSE), 2.2, "#cf7f96")


def falling_petals(sheet: Sheet, places: str, size: float, paint: str = c.PALE_BLOSSOM) -> None:
    """A petal at each of `places`, each turned its own way."""
    for index, place in enumerate(points(places)):
        petal = PETAL.moved(place, polar(size * (1 - index % 3 * 0.14), index * 137 + 40))
        sheet.fill(petal, paint, size * 0.05, c.ROSE)


def cluster(sheet: Sheet, centre: complex, radius: float, random: Random) -> None:
    """Up to three blossoms of the given radius, with a young leaf and a bud."""
    turn = random.uniform(0, 360)
    sheet.fill(_LEAF.moved(centre, polar(radius * 1.9, turn + 60)), "#a3944f", radius * 0.04)
    bud = centre + polar(radius * 1.9, turn + 190)
    sheet.line(through(centre, bud), c.BARK, radius * 0.07)
    sheet.fill(_LEAF.moved(bud, polar(radius * 0.55, turn + 190)), c.ROSE, radius * 0.16, c.ROSE)
    paints = (c.BLOSSOM, c.PALE_BLOSSOM, "#fff4f0")[-random.choice((2, 3, 3)) :]
    for index, paint in enumerate(paints):
        place = centre + polar(radius * 0.85, turn + 120 * index)
        blossom(sheet, place, radius * random.uniform(0.8, 1.05), random.uniform(0, 72), paint)


def limb(sheet: Sheet, spine: str, width: float, tip: float = 0.14) -> None:
    """A tapering branch with light marks across its bark."""
    line = curve(spine)
    sheet.fill(ribbon(line, (width, width * (0.45 + tip * 0.45), width * tip)), c.BARK, width * 0.07)
    for step in range(1, 12):
        share = step / 17
        reach = line.heading(share) * width * (1 - share) * 0.36
        place = line.at(share) + reach * (0.35j if step % 2 else -0.35j)
        sheet.brush(through(place - reach, place + reach * 0.1j, place + reach), "#927566", width * 0.08)


def bough(sheet: Sheet) -> None:
    """A flowering bough that enters a sheet of 600 by 400 from the top left corner."""
    random = Random(11)
    limb(sheet, "215,100 262,150 330,176 384,226", 12)
    limb(sheet, "70,52 96,130 150,196 166,270 204,326", 17)
    limb(sheet, "104,142 66,196 58,258", 8)
    limb(sheet, "150,78 214,42 300,30", 10)
    limb(sheet, "360,94 420,132 474,144", 7)
    limb(sheet, "-30,6 60,44 130,70 215,100 310,88 400,92 480,62 556,66", 40, 0.06)
    places = (
        "214,42 290,34 262,146 322,180 378,220 92,116 148,200 168,266 202,320 64,200 56,260"
        " 330,84 410,84 466,144 478,62 546,66 172,104 36,84"
    )
    for place in points(places):
        cluster(sheet, place, random.uniform(16, 21), random)
    falling_petals(sheet, "280,262 440,246 330,330 520,200 110,340", 15)


def billow(centre: complex, width: float, height: float, random: Random, lobes: int = 11) -> Shape:
    """Return a scalloped oval: a mass of blossom or leaves."""
    knots = []
    for step in range(2 * lobes):
        reach = random.uniform(0.97, 1.08) if step % 2 else random.uniform(0.84, 0.92)
        spoke = polar(reach, 180 * step / lobes)
        knots.append(Knot(centre + complex(spoke.real * width, spoke.imag * height), not step % 2))
    return Shape(knots)


def tree(sheet: Sheet) -> None:
    """A tree in full flower, standing at (50, 94) in a box of 100."""
    random = Random(3)
    for place in points("30,30 68,28 50,44"):
        sheet.fill(billow(place, 21, 15, random), c.ROSE, 0.7, c.PLUM)
    limb(sheet, "49,70 36,58 22,52", 5)
    limb(sheet, "50,66 64,56 78,50", 5)
    limb(sheet, "52,94 48,76 52,56 48,28", 10, 0.3)
    for place in points("49,20 21,44 79,43 38,36 62,38"):
        paint = sheet.fade(place - 10j, place + 12j, "#fff0ee", c.BLOSSOM)
        sheet.fill(billow(place, 17.5, 12, random), paint, 0.7, c.PLUM)
        for index, offset in enumerate((-9 + 1j, -1 - 5j, 8 - 1j, 1 + 4j)):
            size = polar(random.uniform(2.2, 3.2), random.uniform(0, 72))
            sheet.fill(BLOSSOM.moved(place + offset, size), c.ROSE if index % 2 else c.WHITE)
