"""Each tower's balustrade and corner post, seen from its balcony.

A bay is 240 by 90 and repeats side by side. A post is 90 by 220. They share a scale and a floor.
Each tower's emblem sets its pattern: circles for pink, diamonds for blue and triangles for green.
"""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art import cherry, towers
from tools.art import palette as c
from tools.art.shapes import Shape, arc, box, curve, mirrored, oval
from tools.art.sheet import BLEED, Sheet

BAY = 240


@dataclass(frozen=True)
class Finish:
    """A tower's lacquer, the timber of its lighter work, and the metal of its fittings."""

    lacquer: str
    timber: str
    metal: str

    @property
    def ink(self) -> str:
        """The key line."""
        return c.mix(self.lacquer, "#171412", 0.72)


FINISHES = {
    "pink": Finish("#bd486e", "#c9503c", "#e3b352"),
    "blue": Finish("#30609f", c.INDIGO, "#d5dde2"),
    "green": Finish("#397548", "#c2955e", "#d0a04e"),
}


def gloss(sheet: Sheet, start: complex, end: complex, colour: str) -> str:
    """Return the paint of something round and polished, lit on the side of `start`."""
    light, dark = c.mix(colour, c.WHITE, 0.32), c.mix(colour, c.INK, 0.36)
    return sheet.fade(start, end, colour, light, colour, c.mix(colour, dark, 0.4), dark)


def _bars(sheet: Sheet, bars: list[Shape], finish: Finish, width: float) -> None:
    sheet.line(bars, finish.ink, width + 2)
    sheet.line(bars, finish.timber, width)
    sheet.line([bar.moved(-0.4 - 0.6j) for bar in bars], c.mix(finish.timber, c.WHITE, 0.35), width * 0.25)


def _moon_gates(sheet: Sheet, finish: Finish) -> None:
    """Rings that each hold a cherry blossom, between turned balusters."""
    rings = [complex(x, 58) for x in (46, 120, 194)]
    _bars(sheet, [oval(centre, 18) for centre in rings], finish, 4)
    baluster = mirrored("0,37! 4.5,37! 4.5,42! 2,45 5.5,58 2,71 4.5,74! 4.5,79! 0,79!")
    for x in (83, 157):
        _bars(sheet, [curve(f"{x - 18},58 {x + 18},58")], finish, 2.6)
        sheet.fill(baluster.moved(x), gloss(sheet, x - 6, x + 6, finish.timber), 1, finish.ink)
    _bars(sheet, [curve("0,58 27,58"), curve("213,58 240,58")], finish, 2.6)
    for centre in rings:
        cherry.blossom(sheet, centre, 16, 0, c.PALE_BLOSSOM)


def _diamond_lattice(sheet: Sheet, finish: Finish) -> None:
    """Crossed laths, studded where they meet."""
    starts = range(0, BAY, 40)
    _bars(sheet, [curve(f"{x},{y} {x + 40},{116 - y}") for x in starts for y in (38, 78)], finish, 3.6)
    studs = [towers.EMBLEMS["blue"].moved(complex(x + 20, 58), 0.15) for x in starts]
    sheet.fill(studs, finish.metal, 0.9, finish.ink)
    sheet.fill([oval(complex(x + 20, 58), 1.8) for x in starts], finish.lacquer)


def _gable_truss(sheet: Sheet, finish: Finish) -> None:
    """Struts in gables, each over a carved pine."""
    middles = (40, 120, 200)
    _bars(sheet, [curve(f"{x - 38},79! {x},38! {x + 38},79!") for x in middles], finish, 4.6)
    _bars(sheet, [curve(f"{x},38 {x},78") for x in (80, 160)], finish, 3)
    pine = mirrored("0,-19! 6,-17 8,-12! 14,-10 17,-4 15,1! 0,1!")
    sheet.fill([pine.moved(complex(x, 77)) for x in middles], "#5c9460", 1, finish.ink)
    rays = ("0,0 0,-16", "0,0 -6,-12", "0,0 6,-12", "0,0 -13,-6", "0,0 13,-6")
    sheet.brush([curve(ray).moved(complex(x, 76)) for x in middles for ray in rays], c.PALE_GOLD, 1.2)


def _onion(sheet: Sheet, finish: Finish) -> None:
    for half in (
        "0,58! 13,58! 13,68 24,76! 0,76!",
        "0,54! 19,54! 21,57 19,61! 0,61!",
        "0,3! 5,13 19,25 23,40 14,54! 0,54!",
    ):
        sheet.fill(mirrored(half), gloss(sheet, -24, 24, finish.metal), 1.3, finish.ink)
    sheet.brush("-5,20 -14,31 -13,45", c.WHITE, 3)


def _ringed_spire(sheet: Sheet, finish: Finish) -> None:
    rings = [
        f"0,{y}! {half},{y}! {half + 2},{y + 3} {half},{y + 6}! 0,{y + 6}!"
        for y, half in ((29, 9), (39, 13), (49, 17))
    ]
    for half in ("0,20! 4,20! 4,62! 0,62!", *rings, "0,59! 12,61 22,68 25,76! 0,76!", "0,2! 10,14! 0,26!"):
        sheet.fill(mirrored(half), gloss(sheet, -22, 24, finish.metal), 1.3, finish.ink)


def _lamp_house(sheet: Sheet, finish: Finish) -> None:
    sheet.fill(box(-20, 42, 40, 34), sheet.fade(44j, 76j, "#fff3c4", "#f2b65a"), 1.3, finish.ink)
    _bars(
        sheet,
        [curve(bar) for bar in ("-20,44 -20,76", "20,44 20,76", "0,44 0,76", "-20,61 20,61")],
        finish,
        2.6,
    )
    sheet.disc(9j, 5, finish.metal, 1.2, finish.ink)
    sheet.fill(
        mirrored("0,12! 17,30 41,38! 35,47 0,48"), gloss(sheet, -40, 40, finish.lacquer), 1.3, finish.ink
    )
    sheet.fill(mirrored("0,24! 7,33 16,40! 0,40!"), c.PALE_GOLD, 1, finish.ink)


Carving = Callable[[Sheet, Finish], None]
PANELS: dict[str, Carving] = {"pink": _moon_gates, "blue": _diamond_lattice, "green": _gable_truss}
FINIALS: dict[str, Carving] = {"pink": _onion, "blue": _ringed_spire, "green": _lamp_house}


def _beam(sheet: Sheet, top: float, depth: float, finish: Finish) -> None:
    paint = gloss(sheet, top * 1j, (top + depth) * 1j, finish.lacquer)
    sheet.fill(box(-BLEED, top, BAY + 2 * BLEED, depth), paint, 1.2, finish.ink)


def rail(sheet: Sheet, side: str) -> None:
    """One bay: a handrail on cloud brackets, over an openwork panel."""
    finish = FINISHES[side]
    PANELS[side](sheet, finish)
    bracket = mirrored("0,16! 21,16! 19,22 12,23! 9,27 6,28! 10,33! 0,33!")
    sheet.fill([bracket.moved(x) for x in (0, 120, BAY)], finish.timber, 1.1, finish.ink)
    _beam(sheet, 32, 7, finish)
    for x in (0, BAY):
        sheet.fill(box(x - 7, 30, 14, 52), gloss(sheet, x - 7, x + 7, finish.lacquer), 1.2, finish.ink)
    _beam(sheet, 77, 15, finish)
    _beam(sheet, 2, 16, finish)
    for top, depth in ((1.4, 17.2), (77, 14)):
        points = f"0,0! 24,0! 19,{depth * 0.25} 27,{depth / 2}! 19,{depth * 0.75} 24,{depth}! 0,{depth}!"
        plates = [mirrored(points).moved(complex(x, top)) for x in (0, BAY)]
        sheet.fill(plates, gloss(sheet, top * 1j, (top + depth) * 1j, finish.metal), 1, finish.ink)
        marks = [towers.EMBLEMS[side].moved(complex(x, top + depth / 2), depth / 140) for x in (0, BAY)]
        sheet.fill(marks, finish.lacquer, 0.8, finish.ink)
    sheet.fill([oval(complex(x, 84), 2.4) for x in (80, 120, 160)], finish.metal, 0.8, finish.ink)


def post(sheet: Sheet, side: str) -> None:
    """The corner post, with its finial and the tower's emblem."""
    finish = FINISHES[side]
    with sheet.at(45):
        metal = gloss(sheet, -27, 27, finish.metal)
        sheet.fill(box(-24, 90, 48, 134), gloss(sheet, -24, 24, finish.lacquer), 1.4, finish.ink)
        FINIALS[side](sheet, finish)
        collar = mirrored("0,78! 26,78! 26,108! 19,101 13,106! 7,104 0,114!")
        shoe = mirrored("0,190! 7,199 13,197! 19,202 27,195! 27,224! 0,224!")
        sheet.fill([collar, shoe], metal, 1.2, finish.ink)
        sheet.fill([box(-29, y, 58, 6) for y in (75, 212)], metal, 1.2, finish.ink)
        scallops = [arc(complex(x, 86), 5, 0, 180) for x in range(-20, 21, 10)]
        sheet.line(scallops, c.mix(finish.metal, finish.ink, 0.5), 1)
    with sheet.at(28 + 134j, 0.34):
        towers.marker(sheet, side)
