"""Round beds from straight above, each filling a box of 100."""

from random import Random

from tools.art import cherry, water
from tools.art import palette as c
from tools.art.flowers import CENTRE
from tools.art.foliage import LEAF, scallops, scatter, strewn
from tools.art.shapes import Knot, Shape, arc, oval, polar
from tools.art.sheet import Sheet

INSIDE = 43
OUTSIDE = 49.3
KERBSTONES = 18
# Each bed's ground and its fallen petal. Like the wreaths, they step from dark to light.
GROUNDS = {
    "primrose": ("#ad8fd3", cherry.PETAL),
    "bluebell": ("#9fc8f0", LEAF),
    "tulip": ("#fed592", LEAF),
    "plumeria": ("#fee2e8", cherry.PETAL),
}


def _kerbstone(start: float, end: float) -> Shape:
    middle = (start + end) / 2
    spokes = (
        (OUTSIDE, start),
        (OUTSIDE, middle),
        (OUTSIDE, end),
        (INSIDE, end),
        (INSIDE, middle),
        (INSIDE, start),
    )
    return Shape([Knot(CENTRE + polar(radius, turn), turn != middle) for radius, turn in spokes])


def _kerb(sheet: Sheet, stone: str, joint: str) -> None:
    step = 360 / KERBSTONES
    stones = [_kerbstone(n * step, (n + 1) * step) for n in range(KERBSTONES)]
    for first, weathering in enumerate((0, 0.16, 0.07)):
        sheet.fill(stones[first::3], c.mix(stone, joint, weathering), 0.7, joint)


def planted(sheet: Sheet, flower: str) -> None:
    """A carpet of one flower's petals, with moss creeping in from the kerb."""
    random = Random(flower)
    ground, petal = GROUNDS[flower]
    deep = c.mix(ground, {"plumeria": c.ROSE, "tulip": "#e07a26"}.get(flower, "#4a4aa0"), 0.2)
    sheet.disc(CENTRE, INSIDE + 1, deep)
    sheet.fill(Shape(scallops([CENTRE + polar(36.5, turn) for turn in range(0, 361, 18)])), ground)
    places = scatter(CENTRE, 37, 37, 46, random)[6:]
    sheet.fill(strewn(petal, places[::2], 5.5, random), c.mix(ground, c.WHITE, 0.45))
    sheet.fill(strewn(petal, places[1::2], 5, random), deep)
    cushions = [
        oval(CENTRE + polar(INSIDE - 1, turn + offset), radius)
        for turn in (20, 95, 150, 228, 305)
        for offset, radius in ((-13, 2.2), (-7, 3.4), (0, 4.6), (8, 3.6), (14, 2.2))
    ]
    sheet.fill(cushions, c.mix("#93b866", ground, 0.18))
    _kerb(sheet, "#f6f0e0", "#8f8672")


def empty(sheet: Sheet) -> None:
    """Bare earth, raked in rings."""
    earth = "#c3c193"
    sheet.disc(CENTRE, INSIDE + 1, earth)
    furrows = [
        arc(CENTRE, radius, radius * 23 + turn, radius * 23 + turn + 172)
        for radius in range(8, 42, 6)
        for turn in (0, 180)
    ]
    sheet.brush(furrows, c.mix(earth, c.BARK, 0.13), 1.7)
    _kerb(sheet, "#d3d9b0", "#93a572")


def pool(sheet: Sheet) -> None:
    """Clear water, with lily pads at its edge."""
    sheet.disc(CENTRE, INSIDE + 1, "#3f93a8")
    sheet.disc(CENTRE + 1.5j, INSIDE - 3, sheet.fade(10j, 90j, "#4ba3b5", "#7fcacb"))
    water.ripples(sheet, CENTRE, 33, "#a9dedc")
    water.lily_pad(sheet, 22 + 66j, 10, -30)
    water.lily_pad(sheet, 35 + 82j, 6, 250)
    water.water_lily(sheet, 20 + 64j, 6)
    _kerb(sheet, "#f6f0e0", "#8f8672")
