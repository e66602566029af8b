"""Ohanami's four cherry trees, 120 by 120, each in bud, half open and in full blossom."""

from dataclasses import dataclass
from random import Random

from tools.art import cherry, foliage, turf
from tools.art import palette as c
from tools.art.shapes import Knot, Shape, curve, loop, points, polar, polygon, ribbon, through
from tools.art.sheet import Sheet

KEY = "#b8577d"
BUD = "#dc4f86"
PINK = "#f5abc3"
# These are a few pixels across and printed by the hundred, so they have straight sides, which read fastest.
_FLORET = polygon(
    *(polar(reach, turn + 72 * n) for n in range(5) for reach, turn in ((0.55, 0), (1, 22), (1, 50)))
)
_HEART = polygon(*(polar(0.27, turn) for turn in range(0, 360, 90)))
_BUD = loop("-0.9,0 0.1,-0.66 1.2,0! 0.1,0.66")


@dataclass(frozen=True)
class Tree:
    """The timber, and where it flowers: in `clumps`, listed from the back, and on hanging `strands`."""

    trunk: str
    girth: float
    limbs: str
    clumps: str
    strands: str = ""


@dataclass(frozen=True)
class Stage:
    """How far the blossom has opened. Buds and florets are counted for each clump or strand."""

    spread: float
    tint: tuple[str, str]
    buds: int
    florets: int
    fallen: int


TREES = (
    Tree(
        "60,110 59,92 61,64 59,24",
        9,
        "59,86 47,74 34,62; 60,80 74,70 86,58; 60,66 48,52 42,34; 61,60 72,47 78,32",
        "60,20 43,31 77,29 31,47 89,45 59,40 43,55 77,53 29,67 91,65",
    ),
    Tree(
        "60,110 60,96 57,78 60,40",
        11,
        "59,92 42,80 18,72; 60,88 80,78 102,70; 58,78 42,62 30,48; 58,74 76,60 90,48",
        "51,31 73,33 32,43 90,46 61,47 21,58 99,60 42,58 79,61 22,74 98,75",
    ),
    Tree(
        "58,110 61,92 55,62 61,22",
        9,
        "57,56 48,38 32,32; 57,50 70,32 88,32",
        "61,19 42,26 79,27",
        "42,25 19,43 10,80; 78,25 101,43 110,82; 46,29 29,51 23,97; 75,29 91,51 97,99; 54,26 41,48 36,84;"
        " 67,26 79,48 84,88; 58,24 50,42 48,68; 63,24 70,42 72,72",
    ),
    Tree(
        "46,110 44,97 60,83 52,64 62,34",
        15,
        "58,84 74,77 84,81 100,70; 54,68 38,68 30,58 18,56; 54,58 72,54 78,44 92,40; 56,50 44,42 40,30",
        "62,20 42,27 81,27 97,39 57,38 25,42 78,45 21,57 38,52 100,65 86,70",
    ),
)
STAGES = {
    "bud": Stage(0.72, ("#ffe6ec", "#fbc8d8"), 8, 0, 0),
    "half": Stage(0.9, ("#fdd8e3", "#f2a3be"), 3, 7, 6),
    "full": Stage(1.1, ("#ec97b5", "#dc729b"), 0, 9, 22),
}


def _strands(tree: Tree) -> list[Shape]:
    return [curve(text) for text in tree.strands.split(";") if text]


def _garland(strand: Shape, width: float, random: Random) -> Shape:
    """A scalloped sleeve of blossom that narrows towards the strand's tip."""
    sides: dict[int, list[Knot]] = {1: [], -1: []}
    for side, knots in sides.items():
        for step in range(22):
            share = (step + (side > 0) * 0.7) / 22.5
            reach = width * (1.1 - 0.75 * share**2) * (random.uniform(0.9, 1.2) if step % 2 else 0.7)
            knots.append(Knot(strand.at(share) + strand.heading(share) * 1j * side * reach, not step % 2))
    return Shape([*sides[1], Knot(strand.at(1) + 1j), *sides[-1][::-1]])


def _twigs(tree: Tree) -> list[Shape]:
    """Three for each clump, which fan out from the nearest timber."""
    random = Random(1)
    timber = [curve(text) for text in (tree.trunk, *tree.limbs.split(";"))]
    forks = [line.at(step / 8) for line in timber for step in range(3, 8)]
    twigs = []
    for place in points(tree.clumps):
        fork = min(forks, key=lambda point: abs(point - place - 9j))
        way = (place - fork) / abs(place - fork)
        twigs.append(through(fork, place, place + way * polar(9, random.uniform(-25, 25))))
        knee = twigs[-1].at(0.35)
        twigs += [through(knee, place + way * polar(random.uniform(9, 13), turn)) for turn in (-65, 60)]
    return twigs


def _timber(sheet: Sheet, tree: Tree) -> None:
    twigs = [ribbon(twig, (1.3, 0.4)) for twig in _twigs(tree)]
    limbs = [
        ribbon(curve(text), (tree.girth * 0.5, tree.girth * 0.28, 0.8)) for text in tree.limbs.split(";")
    ]
    sheet.fill(twigs + [ribbon(strand, (1.4, 0.3)) for strand in _strands(tree)] + limbs, c.BARK)
    cherry.trunk(sheet, tree.trunk, tree.girth)


def _canopy(sheet: Sheet, tree: Tree, random: Random) -> None:
    """The lit blossom in front of the timber."""
    garlands = [_garland(strand.moved(-0.6), 4.2, random) for strand in _strands(tree)]
    if garlands:
        sheet.fill(garlands, sheet.fade(24j, 96j, "#f3a9c1", "#fbd3de", "#fff6f4"))
    for centre in points(tree.clumps):
        ink = sheet.fade(centre - 13j, centre + 9j, "#fff8f6", "#fcd7e0", "#f19fba")
        sheet.fill(cherry.billow(centre - 1 - 2.5j, 16, 10.5, random, 12), ink)


def _flowering_places(tree: Tree, count: int, spread: float, random: Random) -> list[complex]:
    """Places round each clump and down each strand."""
    clumps = points(tree.clumps)
    places = [
        at for centre in clumps for at in foliage.scatter(centre, 16 * spread, 12 * spread, count, random)
    ]
    for strand in _strands(tree):
        shares = (0.3 + 0.7 * (n + random.random()) / count for n in range(count))
        places += [strand.at(share) + (-1) ** n * 2.4 * spread for n, share in enumerate(shares)]
    return places


def _buds(sheet: Sheet, tree: Tree, count: int, random: Random) -> None:
    """Buds along the twigs, pointing outwards."""
    buds = [
        _BUD.moved(shoot.at(share) + way, way)
        for shoots, many in ((_twigs(tree), round(count / 3)), (_strands(tree), count))
        for shoot in shoots
        for n, share in enumerate(1 - 0.75 * step / many for step in range(many))
        for way in [shoot.heading(share) * polar(random.uniform(1.7, 2.2), (-1) ** n * 55 if n else 0)]
    ]
    sheet.fill(buds[1::2], "#ec7fa6")
    sheet.fill(buds[::2], BUD)


def paint(sheet: Sheet, tree: Tree, stage: Stage) -> None:
    """One tree at one stage. Its timber is the same at every stage."""
    random = Random(8)
    turf.shade(sheet, 58 + 108j, 26 + 20 * stage.spread)
    if stage.fallen:
        spokes = [polar(random.uniform(0.3, 1), n * 137.5) for n in range(stage.fallen)]
        petals = [
            _BUD.moved(58 + 108j + at.real * 48 + at.imag * 9j, polar(1.4, at.real * 40)) for at in spokes
        ]
        sheet.fill(petals, c.PALE_BLOSSOM)
    width, height = 15.5 * stage.spread, 12 * stage.spread
    tint = sheet.fade(14j, 90j, *stage.tint)
    masses = [cherry.billow(centre, width, height, random, 10) for centre in points(tree.clumps)]
    masses += [_garland(strand, 6.2 * stage.spread, random) for strand in _strands(tree)]
    sheet.fill(masses, "none", 1.2, KEY)
    sheet.fill(masses, tint)
    _timber(sheet, tree)
    if stage.buds:
        _buds(sheet, tree, stage.buds, random)
    else:
        _canopy(sheet, tree, random)
    if stage.florets:
        places = _flowering_places(tree, stage.florets, stage.spread * 0.95, random)
        spokes = [polar(random.uniform(2.3, 3.5), random.uniform(0, 72)) for _ in places]
        florets = [_FLORET.moved(*spot) for spot in zip(places, spokes, strict=True)]
        sheet.fill(florets[::3], PINK)
        sheet.fill(florets[1::3] + florets[2::3], c.WHITE)
        sheet.fill([_HEART.moved(*spot) for spot in zip(places, spokes, strict=True)], "#e56f9a")
