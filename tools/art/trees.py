"""Specimen trees. Each stands at the bottom centre of a box of 200 by 240."""

from random import Random

from tools.art import cherry, plants
from tools.art import palette as c
from tools.art.foliage import LEAF, floret, scatter, strewn
from tools.art.shapes import arc, curve, oval, points, polar, ribbon, through
from tools.art.sheet import Sheet

# A mass of foliage: its centre, half its width and half its height.
Mass = tuple[complex, float, float]


def _stem(sheet: Sheet, spine: str, width: float, limbs: str) -> None:
    for limb in limbs.split(";"):
        cherry.limb(sheet, limb, width * 0.48)
    cherry.trunk(sheet, spine, width)
    line = curve(spine)
    sheet.brush(
        through(*(line.at(n / 12) - width * (0.3 - n * 0.02) for n in range(7))), "#83685a", width * 0.2
    )
    for offset, size in ((-24, 11), (21, 13), (-12, 8)):
        plants.grass(sheet, complex(100 + offset, 239), size)


def _blossom_mass(sheet: Sheet, mass: Mass, inks: tuple[str, str, str], random: Random) -> None:
    centre, half, height = mass
    places = scatter(centre, half - 9, height - 6, round(half * height / 75), random)
    puffs = [cherry.billow(place, 14, 10.5, random, 7) for place in places]
    sheet.fill([puff.moved(0.3 + 0.5j, 1) for puff in puffs], inks[0], 1.3, "#b05f7d")
    sheet.fill(puffs, inks[0])
    sheet.fill([cherry.billow(place - 1 - 3j, 12.5, 8.5, random, 7) for place in places], inks[1])
    lit = [place for place in places if (place - centre).imag + (place - centre).real * 0.25 < 1]
    sheet.fill([cherry.billow(place - 2 - 5j, 10, 6, random, 6) for place in lit], inks[2])


def cherry_tree(sheet: Sheet) -> None:
    """An old cherry, its dark boughs showing between clouds of blossom."""
    random = Random(8)
    behind = ((66 + 66j, 42, 28), (136 + 62j, 42, 28), (100 + 108j, 62, 26))
    before = (
        (100 + 34j, 44, 24),
        (47 + 76j, 34, 20),
        (152 + 74j, 36, 21),
        (101 + 76j, 30, 18),
        (39 + 126j, 33, 20),
        (162 + 120j, 32, 20),
        (133 + 146j, 23, 13),
    )
    for mass in behind:
        _blossom_mass(sheet, mass, ("#d9859f", "#e59db2", "#ecb0c0"), random)
    limbs = (
        "98,176 76,150 52,140 30,124; 102,160 124,130 150,122 172,118; 100,138 80,108 52,84;"
        " 102,124 124,100 152,80; 78,152 70,128 74,112; 122,132 130,142 140,146"
    )
    _stem(sheet, "100,235 96,204 101,166 103,116 98,56", 19, limbs)
    for mass in before:
        _blossom_mass(sheet, mass, ("#eea9bc", "#f9cfd8", "#fff0ef"), random)
    places = [at for centre, half, height in before for at in scatter(centre + 3j, half, height, 11, random)]
    sheet.fill(strewn(floret(5), places[::2], 3.7, random), c.WHITE, 0.4, c.ROSE)
    sheet.fill(strewn(floret(5), places[1::2], 3.1, random), "#ea93ad")
    sheet.fill([oval(place, 0.8) for place in places], "#b8466a")
    cherry.falling_petals(sheet, "40,166 62,186 150,180 170,158 138,208 54,222 146,236 68,238", 5)


def _needle_pad(sheet: Sheet, centre: complex, half: float, random: Random) -> None:
    """Three rows of fans, darker towards the underside."""
    sheet.fill(cherry.billow(centre + 4j, half, 8, random, 12), "#1f3d30")
    for rise, share, paint in ((9, 0.42, "#6c9a5c"), (3, 0.72, "#4f8052"), (-4, 0.84, "#386548")):
        count = max(2, round(half * share / 6.5))
        feet = [
            centre + complex(half * share * (2 * n / (count - 1) - 1), random.uniform(-1.5, 1.5) - rise)
            for n in range(count)
        ]
        fans = [
            through(*(foot + polar(10.5, turn) for turn in range(170, 371, 40)), closed=True) for foot in feet
        ]
        sheet.fill(fans, paint, 0.8, "#1f3d30")
        rays = [through(foot, foot + polar(9, turn)) for foot in feet for turn in range(195, 350, 25)]
        sheet.brush(rays, c.mix(paint, c.PALE_LAWN, 0.55), 0.9)


def pine_tree(sheet: Sheet) -> None:
    """A black pine, trained into level pads."""
    random = Random(2)
    limbs = (
        "110,176 84,166 62,170 36,162; 112,150 138,146 166,130; 94,118 70,116 40,106;"
        " 92,96 120,92 152,82; 96,74 80,70 62,62"
    )
    spine = "100,235 98,208 114,168 98,126 92,88 106,36"
    _stem(sheet, spine, 21, limbs)
    plates = [arc(curve(spine).at(n / 26) + (3 if n % 2 else -2), 3.6, 10, 170) for n in range(1, 17)]
    sheet.brush(plates, "#33261f", 1.1)
    for centre, half in ((64 + 58j, 30), (148 + 76j, 38), (44 + 102j, 38), (160 + 126j, 34), (42 + 156j, 35)):
        _needle_pad(sheet, centre, half, random)
    _needle_pad(sheet, 108 + 28j, 40, random)


def maple_tree(sheet: Sheet) -> None:
    """A red maple, in tiers that catch the light along their tops."""
    random = Random(6)
    tiers = (
        (104 + 44j, 36, 17),
        (60 + 80j, 38, 16),
        (144 + 84j, 38, 16),
        (102 + 96j, 24, 11),
        (42 + 130j, 31, 14),
        (156 + 134j, 32, 14),
    )
    shade = scatter(100 + 92j, 66, 42, 34, random)
    sheet.fill(strewn(plants.MAPLE_LEAF, shade, 16, random), "#9c3a30")
    limbs = "100,186 78,156 44,136; 101,172 126,150 158,138; 98,140 82,108 58,86; 99,130 122,106 146,88"
    _stem(sheet, "100,235 102,204 98,160 100,110 104,52", 14, limbs)
    sheet.fill(
        [cherry.billow(centre + 2j, half, height, random) for centre, half, height in tiers], "#8a2d28"
    )
    for drop, paint, count in ((7j, "#b5382b", 10), (0, "#d9552f", 10), (-8j, "#f08f45", 6)):
        leaves = [
            plants.MAPLE_LEAF.moved(
                at, polar(random.uniform(8.5, 11), 180 - (at - centre).real * 1.6 + random.uniform(-25, 25))
            )
            for centre, half, height in tiers
            for at in scatter(centre + drop, half * (0.4 + count * 0.06), height * 0.7, count, random)
        ]
        sheet.fill(leaves, paint, 0.45, "#74271f")
    sheet.fill(strewn(plants.MAPLE_LEAF, points("52,176 146,192 136,234 64,233"), 5.5, random), "#d9552f")


def _withies(sheet: Sheet, crowns: str, drop: float, inks: tuple[str, str], random: Random) -> None:
    """From each crown, shoots that arch outwards and hang for about `drop`."""
    shoots = []
    for crown in points(crowns):
        lean = (crown.real - 100) * 0.14
        for reach in (-22, -12, -3, 7, 15, 23):
            out, fall = reach + lean, drop * random.uniform(0.72, 1.1)
            stops = (0, complex(out * 0.6, 2), complex(out, fall * 0.34), complex(out * 1.1 + 2, fall))
            shoots.append(through(*(crown + stop for stop in stops)))
    curtains = [ribbon(shoot, (4, 9, 8, 6, 0)) for shoot in shoots]
    sheet.fill(curtains, inks[0], 1.2, "#4d7444")
    sheet.fill(curtains, inks[0])
    leaves = [
        LEAF.moved(shoot.at(share), shoot.heading(share) * polar(9, 22 if step % 2 else -22))
        for shoot in shoots
        for step, share in enumerate((0.25, 0.45, 0.58, 0.7, 0.77, 0.84, 0.91))
    ]
    sheet.fill(leaves, inks[1])


def willow_tree(sheet: Sheet) -> None:
    """A weeping willow in new leaf."""
    random = Random(4)
    _withies(sheet, "62,48 138,44 100,40", 140, ("#6c9653", "#86ad5f"), random)
    _stem(sheet, "100,235 104,204 94,160 100,104 104,40", 18, "96,156 72,112 46,84; 97,136 128,100 154,80")
    _withies(sheet, "42,76 156,72", 122, ("#93b962", "#c3d983"), random)
    _withies(sheet, "68,32 134,28", 88, ("#a3c56a", "#d3e493"), random)
    _withies(sheet, "100,10", 80, ("#b2cf74", "#e2eca6"), random)


TREES = {"cherry": cherry_tree, "pine": pine_tree, "maple": maple_tree, "willow": willow_tree}
