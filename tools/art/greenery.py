"""Ohanami's plants, 120 by 120: upright masses much darker than the lawn."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from tools.art import cherry, foliage, turf
from tools.art import palette as c
from tools.art.shapes import curve, loop, points, polar, polygon, ribbon, through
from tools.art.sheet import Sheet

DEEP = "#1f4631"
MIDDLE = "#3b7a45"
LIGHT = "#8dba55"
_LEAF = loop("0,0! 0.4,-0.15 1,0.03! 0.45,0.12")


def _sprays(sheet: Sheet, roots: str, size: float, paint: str, edge: float = 0) -> None:
    """Fans of bamboo leaves that hang away from the middle of the stand."""
    leaves = [
        _LEAF.moved(root, polar(size * share, (155 if root.real < 60 else 25) + spread + n * 17 % 24 - 12))
        for n, root in enumerate(points(roots))
        for spread, share in ((-52, 0.8), (-18, 1), (16, 0.95), (50, 0.75))
    ]
    sheet.fill(leaves, paint, edge, DEEP)


def bamboo(sheet: Sheet) -> None:
    """A leafy stand of five canes."""
    turf.shade(sheet, 60 + 107j, 42)
    _sprays(
        sheet, "40,28 55,18 64,16 80,30 38,50 82,54 58,42 62,40 44,72 78,74 59,64 61,62", 26, "#2c5a33", 0.4
    )
    for spines, paint in (
        ("50,104 48,60 44,20; 71,104 73,62 77,22", MIDDLE),
        ("40,108 38,72 33,38; 60,111 60,60 61,9; 80,108 83,76 88,42", LIGHT),
    ):
        canes = [curve(spine) for spine in spines.split(";")]
        sheet.fill([ribbon(cane, (6.5, 5.5, 3.5)) for cane in canes], paint, 0.9, DEEP)
        sheet.brush([cane.moved(-1) for cane in canes], c.mix(paint, c.WHITE, 0.4), 1.2)
        joints = [cane.at(step / 6) for cane in canes for step in range(1, 6)]
        sheet.line([through(joint - 2.8, joint + 0.6j, joint + 2.8) for joint in joints], DEEP, 1.3)
    _sprays(sheet, "34,40 87,44 62,12 46,22 76,26 40,62 80,66", 22, "#4f8c3f")
    _sprays(sheet, "59,14 62,34 52,46", 18, "#7db04f")
    turf.tufts(sheet, "34,111 50,112 70,113 87,111", 12, DEEP)


def pine(sheet: Sheet) -> None:
    """A pine pruned into clouds."""
    turf.shade(sheet, 60 + 108j, 44)
    cherry.limb(sheet, "62,84 46,82 28,76", 6)
    cherry.limb(sheet, "64,70 78,70 92,64", 5)
    cherry.limb(sheet, "56,54 46,52 34,48", 4)
    cherry.trunk(sheet, "54,110 55,96 67,78 56,54 62,24", 12)
    for place, half in ((82 + 42j, 22), (38 + 47j, 26), (59 + 26j, 28), (88 + 66j, 26), (32 + 75j, 26)):
        with sheet.at(place, half / 20):
            cloud = (
                "-20,3! -19,-3 -14,-6! -11,-10 -5,-10.5! 1,-13.5 7,-10! 12,-9 15,-5! 19,-2 20,3!"
                " 10,6 0,5.5 -9,6"
            )
            sheet.keyed(cloud, sheet.fade(-13j, 5j, "#4a9266", "#245a44", "#1a4236"), 0.7, "#182f22")
            feet = points("-13,2 -6,-3.5 1,-6 8,-2.5 13,2.5 0,2.5")
            rays = [through(foot, foot + polar(4.4, turn)) for foot in feet for turn in range(205, 350, 32)]
            sheet.line(rays, "#9ccb78", 0.4)
    turf.tufts(sheet, "38,112 74,112", 9, DEEP)


def _fronds(sheet: Sheet, spines: str, reach: float, paint: str) -> None:
    """Each is one toothed outline, with a pale rib."""
    stems = [curve(spine) for spine in spines.split(";")]
    outlines = []
    for stem in stems:
        sides: dict[int, list[complex]] = {62: [], -62: []}
        for turn, teeth in sides.items():
            for share in (step / 12 for step in range(1, 12)):
                leaflet = stem.heading(share) * polar(reach * math.sin(math.pi * share**0.8) + 1.5, turn)
                root, ahead = stem.at(share), stem.heading(share) * 1.7
                teeth += [root + leaflet * 0.2 - ahead, root + leaflet * 0.7 - ahead, root + leaflet + ahead]
        outlines.append(polygon(stem.at(0), *sides[62], stem.at(1), *sides[-62][::-1]))
    sheet.fill(outlines, paint, 0.6, "#182f22")
    sheet.brush(stems, c.mix(paint, c.PALE_LAWN, 0.55), 1.1)


def ferns(sheet: Sheet) -> None:
    """Ferns round a clump of iris leaves."""
    turf.shade(sheet, 60 + 105j, 52)
    for paint, spines in (
        (
            DEEP,
            "52,104 40,66 20,42; 68,104 82,66 102,44; 56,104 48,60 40,24; 64,104 72,60 82,24;"
            " 60,104 58,60 54,30",
        ),
        (MIDDLE, "54,106 44,68 30,34; 66,106 76,70 92,36; 60,106 61,60 63,14"),
        ("#5c9c4f", "57,106 54,72 47,42; 63,106 67,74 73,44"),
    ):
        blades = [ribbon(curve(spine), (5, 9, 7.5, 0)) for spine in spines.split(";")]
        sheet.fill(blades, paint, 0.7, DEEP)
    _fronds(sheet, "56,108 34,70 6,70; 64,108 86,70 114,73", 9, "#2b5e3a")
    _fronds(sheet, "57,110 34,90 7,101; 63,110 86,91 113,103", 8.5, MIDDLE)
    _fronds(sheet, "60,112 52,86 36,68; 60,112 70,90 90,80", 8, "#5c9c4f")


def shrubs(sheet: Sheet) -> None:
    """Three clipped mounds."""
    random = Random(6)
    turf.shade(sheet, 60 + 104j, 57)
    for centre, half, height in ((62 + 62j, 38, 35), (33 + 88j, 27, 21), (85 + 92j, 28, 19)):
        paint = sheet.fade(centre - 8 - height * 1j, centre + 4 + height * 0.9j, "#6aa854", "#33703f", DEEP)
        sheet.keyed(cherry.billow(centre, half, height, random, 17), paint, 0.8, "#182f22")
        places = foliage.scatter(centre, half * 0.82, height * 0.82, half * height // 26, random)
        for ink, lit in (("#a5d07c", True), ("#4f9150", False)):
            leaves = [
                _LEAF.moved(place, polar(5, (place - centre).real * 1.6 + random.uniform(-120, -60)))
                for place in places
                if (place.imag < centre.imag - (place - centre).real * 0.4) == lit
            ]
            sheet.fill(leaves, ink)
    turf.tufts(sheet, "57,113 10,108", 8, DEEP)


PIECES: tuple[Callable[[Sheet], None], ...] = tuple(
    partial(turf.parted, plant=plant) for plant in (bamboo, pine, ferns)
)
