"""Specimen trees. Each stands at the bottom centre of a box of 200 by 240."""

from random import Random

from tools.art import cherry, plants
from tools.art import palette as c
from tools.art.foliage import LEAF, floret, puff, scatter, strewn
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
    """A cloud of blossom in three tints, with single flowers breaking its edge."""
    centre, half, height = mass
    cloud = puff(centre, half, height, 9, random)
    rim = [cloud.at(step / 11) for step in range(11)]
    sheet.fill([cloud.moved(0.3 + 0.6j), *strewn(floret(5), rim, 4.6, random)], inks[0], 0.6, "#b8627f")
    sheet.fill(cloud, sheet.fade(centre - height * 0.6j, centre + height * 0.8j, inks[1], inks[0]))
    tops = [
        puff(centre + complex(half * across, -height * rise), half * 0.4, height * 0.42, 7, random)
        for across, rise in ((-0.48, 0.12), (-0.04, 0.52), (0.42, 0.1))
    ]
    sheet.fill(tops, sheet.fade(centre - height * 1j, centre + height * 0.4j, inks[2], inks[2], inks[1]))


def cherry_tree(sheet: Sheet) -> None:
    """An old cherry, its dark boughs showing between clouds of blossom."""
    random = Random(8)
    behind = ((68 + 66j, 42, 32), (134 + 64j, 42, 32), (62 + 116j, 42, 26), (138 + 112j, 42, 28))
    before = (
        (98 + 34j, 38, 24),
        (142 + 54j, 28, 18),
        (52 + 66j, 32, 20),
        (104 + 76j, 27, 17),
        (162 + 94j, 29, 19),
        (34 + 108j, 26, 18),
        (152 + 138j, 33, 18),
        (50 + 146j, 29, 16),
    )
    for mass in behind:
        _blossom_mass(sheet, mass, ("#d9859f", "#e7a0b5", "#efb5c4"), random)
    limbs = (
        "96,186 78,164 60,156 40,146; 102,172 122,150 142,144 166,138; 101,150 78,122 56,116 34,108;"
        " 102,138 126,110 160,96; 101,118 78,94 54,70; 120,116 130,88 142,58"
    )
    _stem(sheet, "100,235 95,206 101,168 102,120 98,50", 19, limbs)
    for mass in before:
        _blossom_mass(sheet, mass, ("#eea6ba", "#f9d0d9", "#fff3f1"), random)
    places = [
        at
        for centre, half, height in before
        for at in scatter(centre + 3j, half * 0.9, height * 0.7, 8, random)
    ]
    sheet.fill(strewn(floret(5), places[::2], 3.9, random), c.WHITE, 0.4, c.ROSE)
    sheet.fill(strewn(floret(5), places[1::2], 3.1, random), "#ec9ab2")
    sheet.fill([oval(place, 0.8) for place in places], "#c9557a")
    cherry.falling_petals(sheet, "36,178 62,194 150,184 172,168 138,210 54,222 146,234 68,233", 5)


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
    for centre, half in ((64 + 58j, 30), (148 + 76j, 38), (44 + 102j, 38), (158 + 126j, 34), (42 + 156j, 35)):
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
        for reach in (-22, -13, -4, 4, 13, 22):
            out, fall = reach + lean, drop * random.uniform(0.72, 1.1)
            stops = (0, complex(out * 0.6, 2), complex(out, fall * 0.34), complex(out * 1.1 + 2, fall))
            shoots.append(through(*(crown + stop for stop in stops)))
    curtains = [ribbon(shoot, (4, 9, 8, 6, 0)) for shoot in shoots]
    sheet.fill(curtains, inks[0], 1.6, "#35593c")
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
    _withies(sheet, "62,48 138,44 100,40", 140, ("#4f7d4c", "#6c9a56"), random)
    _stem(sheet, "100,235 104,204 94,160 100,104 104,40", 18, "96,156 72,112 46,84; 97,136 128,100 154,80")
    _withies(sheet, "44,76 153,72", 122, ("#74a356", "#b5d278"), random)
    _withies(sheet, "72,26 130,24", 88, ("#88b45c", "#cde28c"), random)
    _withies(sheet, "100,12", 92, ("#92bc61", "#d5e696"), random)


TREES = {"cherry": cherry_tree, "pine": pine_tree, "maple": maple_tree, "willow": willow_tree}
