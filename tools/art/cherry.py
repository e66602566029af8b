"""Cherry blossom, from one petal to a whole tree."""

from random import Random

from tools.art import palette as c
from tools.art.shapes import Knot, Shape, curve, loop, mirrored, oval, points, polar, ribbon, through
from tools.art.sheet import Sheet

PETAL = mirrored("0,0! 0.3,-0.4 0.33,-0.74 0.13,-1! 0,-0.86!")
_LOBE = loop("-0.26,-0.36! -0.35,-0.74 -0.12,-1! 0,-0.89! 0.12,-1! 0.35,-0.74")
BLOSSOM = Shape([k for turn in range(0, 360, 72) for k in _LOBE.moved(0, polar(1, turn)).knots])
_STAMENS = Shape([Knot(polar(0.09 if n % 2 else 0.55, 36 * n - 90), True) for n in range(10)])
_LEAF = loop("0,0! 0.5,-0.24 1.2,-0.06! 0.6,0.2")
_BUD = loop("0,0! 0.65,-0.36 1.2,0! 0.65,0.36")

LOOSE_PETALS = (
    "50,94! 26,64 24,32 40,7! 50,19! 61,7! 77,33 73,65",
    "34,93! 24,60 36,27 60,8! 63,21! 77,18! 78,48 62,76",
    "70,92! 38,76 23,46 28,12! 39,22! 47,12! 63,34 66,64",
)


def blossoms(sheet: Sheet, places: list[tuple[complex, complex]], paint: str) -> None:
    """Flowers of one ink. Each place is a centre and a spoke, which gives the size and turn."""
    radius = abs(places[0][1])
    sheet.fill([BLOSSOM.moved(*place) for place in places], paint, radius * 0.05, "#a85570")
    sheet.fill([oval(centre, abs(spoke) * 0.36) for centre, spoke in places], c.mix(paint, c.ROSE, 0.4))
    sheet.fill([_STAMENS.moved(*place) for place in places], "#b8466a")
    sheet.fill([oval(centre, abs(spoke) * 0.11) for centre, spoke in places], c.YELLOW)


def blossom(sheet: Sheet, centre: complex, radius: float, turn: float, paint: str) -> None:
    """Five notched petals and a star of stamens."""
    blossoms(sheet, [(centre, polar(radius, turn))], paint)


def loose_petal(sheet: Sheet, outline: str) -> None:
    """One petal, filling the sheet."""
    sheet.fill(outline, sheet.fade(20j, 95j, c.PALE_BLOSSOM, c.BLOSSOM, c.ROSE), 2.2, "#cf7f96")


def falling_petals(sheet: Sheet, places: str, size: float, paint: str = c.PALE_BLOSSOM) -> None:
    """A petal at each of `places`, each turned its own way."""
    petals = [
        PETAL.moved(place, polar(size * (1 - n % 3 * 0.14), n * 137 + 40))
        for n, place in enumerate(points(places))
    ]
    sheet.fill(petals, paint, size * 0.05, c.ROSE)


def clusters(sheet: Sheet, places: str, radius: float, random: Random) -> None:
    """At each place two or three blossoms of about `radius`, with a young leaf and a bud."""
    sprays = [
        (centre, polar(radius * random.uniform(0.85, 1.1), random.uniform(0, 360)))
        for centre in points(places)
    ]
    sheet.fill([_LEAF.moved(centre, spoke * polar(1.7, 60)) for centre, spoke in sprays], "#9a9a56")
    sheet.line([through(centre, centre - spoke * 1.5) for centre, spoke in sprays], c.BARK, radius * 0.06)
    sheet.fill([_BUD.moved(centre - spoke * 1.4, -spoke * 0.5) for centre, spoke in sprays], c.ROSE)
    layers = ((c.BLOSSOM, sprays[::2]), (c.PALE_BLOSSOM, sprays), ("#fff4f0", sprays))
    for index, (paint, layer) in enumerate(layers):
        flowers = [
            (
                centre + spoke * polar(0.8, 120 * index),
                spoke * polar(random.uniform(0.8, 1), random.uniform(0, 72)),
            )
            for centre, spoke in layer
        ]
        blossoms(sheet, flowers, paint)


def limb(sheet: Sheet, spine: str, width: float) -> None:
    """A tapering branch."""
    _timber(sheet, curve(spine), (width, width * 0.5, width * 0.1))


def trunk(sheet: Sheet, spine: str, width: float) -> None:
    """A stem that spreads into roots at its first point."""
    line = curve(spine)
    roots = loop("-1.15,0.1! -0.6,-0.25 -0.1,-1.3! 0.2,-1.3! 0.6,-0.3 1.2,0.1! 0.4,0.08! 0,0.22! -0.4,0.06!")
    sheet.fill(roots.moved(line.at(0), width), c.BARK)
    _timber(sheet, line, (width, width * 0.7, width * 0.3))


def _timber(sheet: Sheet, line: Shape, widths: tuple[float, float, float]) -> None:
    sheet.fill(ribbon(line, widths), c.BARK)
    marks = []
    for step in range(1, 10):
        share = step / 15
        reach = line.heading(share) * widths[0] * (1 - share) * 0.5
        place = line.at(share) + reach * (0.28j if step % 2 else -0.28j)
        marks.append(through(place - reach, place + reach))
    sheet.brush(marks, "#927566", widths[0] * 0.08)


def bough(sheet: Sheet) -> None:
    """A flowering bough that enters a sheet of 600 by 400 from the top left corner."""
    random = Random(11)
    limb(sheet, "215,100 262,150 330,176 384,226", 12)
    limb(sheet, "70,52 96,130 150,196 166,270 204,326", 17)
    limb(sheet, "104,142 66,196 58,258", 8)
    limb(sheet, "150,78 214,42 300,30", 10)
    limb(sheet, "360,94 420,132 474,144", 7)
    limb(sheet, "-30,6 60,44 130,70 215,100 310,88 400,92 480,62 556,66", 38)
    places = (
        "214,42 290,34 262,146 322,180 378,220 92,116 148,200 168,266 202,320 64,200 56,260"
        " 330,84 410,84 466,144 478,62 546,66 172,104 36,84"
    )
    clusters(sheet, places, 20, random)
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
    sheet.fill([billow(place, 21, 15, random) for place in points("30,31 67,27 52,44")], "#e291a8")
    limb(sheet, "49,70 36,58 22,52", 5)
    limb(sheet, "50,66 64,56 78,50", 5)
    trunk(sheet, "51,94 50,80 53,58 48,28", 9)
    crowns = points("46,19 20,47 80,41 35,34 63,36")
    for place in crowns:
        paint = sheet.fade(place - 10j, place + 12j, "#fff0ee", c.BLOSSOM)
        sheet.fill(billow(place, 17.5, 11, random), paint, 0.5, "#b8627f")
    for paint, offsets in ((c.WHITE, (-9 + 2j, 6 + 4j)), (c.ROSE, (-2 - 4j,))):
        places = [crown + offset + polar(2, random.uniform(0, 360)) for crown in crowns for offset in offsets]
        sheet.fill([BLOSSOM.moved(place, polar(2.8, place.real * 40)) for place in places], paint)
