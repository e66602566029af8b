"""What stands in Ohanami's ponds and gravel, 120 by 120. The game paints the water and the gravel itself."""

from collections.abc import Callable
from functools import partial
from random import Random

from tools.art import cherry, foliage, greenery, ponds, scenery, stonework, turf, water
from tools.art import palette as c
from tools.art.shapes import arc, curve, oval, ribbon
from tools.art.sheet import Sheet

_DEEP = "#2f6599"


def _rings(sheet: Sheet, centre: complex, radius: float) -> None:
    rings = [arc(centre, radius, -30, 200, 0.3), arc(centre + 1j, 1.3 * radius, 20, 130, 0.3)]
    sheet.brush(rings, ponds.FOAM, 1.8)


def lilies(sheet: Sheet) -> None:
    """Two white lilies among their pads."""
    ponds.pads(sheet, "44,88 78,92 58,100 32,100 88,102 66,82", 17)
    ponds.lily(sheet, 46 + 89j, 21)
    ponds.lily(sheet, 78 + 97j, 15)


def lotus(sheet: Sheet) -> None:
    """One lily on three pads."""
    ponds.pads(sheet, "60,94 38,101 82,102", 19)
    ponds.lily(sheet, 60 + 95j, 24)


def koi(sheet: Sheet, patch: str, heading: float) -> None:
    """A koi just under the surface."""
    sheet.fill(oval(60 + 102j, 30, 0.24), _DEEP, opacity=0.3)
    with sheet.at(60 + 94j, 0.86, heading):
        water.koi(sheet, patch)


def irises(sheet: Sheet) -> None:
    """Irises that stand in the shallows."""
    _rings(sheet, 60 + 101j, 22)
    leaves = (
        "52,102 44,84 32,72; 68,102 78,86 90,76; 56,103 52,78 46,58; 64,103 68,78 76,60; 60,104 60,76 61,52"
    )
    for paint, spines in (
        (c.PINE, leaves),
        (c.LEAF, "54,104 48,90 42,82; 60,105 57,88 54,74; 65,104 70,90 76,82"),
    ):
        sheet.fill([ribbon(curve(spine), (4, 6, 5, 0)) for spine in spines.split(";")], paint, 0.7, c.PINE)
    for place in (44 + 64j, 61 + 54j, 78 + 67j):
        with sheet.at(place, 0.85):
            falls = "0,0! 8,-3 13,2 13,9! 6,7; 0,0! -8,-3 -13,2 -13,9! -6,7; 0,0! 5,7 0,14! -5,7"
            sheet.fill(falls, "#6b58b5", 0.8)
            sheet.fill("0,0! 5,-7 0,-14! -5,-7", "#b7a8e4", 0.8)
            sheet.brush("0,1 0,9; 1,0 9,3; -1,0 -9,3", c.YELLOW, 1.8)


def duck(sheet: Sheet) -> None:
    """A mandarin duck."""
    _rings(sheet, 60 + 101j, 29)
    sheet.keyed("38,92 44,84 62,86 78,84 91,78! 85,95 72,103 48,103", "#e9cf9c", 0.9)
    sheet.fill("38,92 43,83! 52,86! 52,95 50,103! 42,100", "#6b3d63", 0.6)
    sheet.fill("55,87! 72,84 88,81! 78,92 64,94", "#35605a", 0.6)
    sheet.fill("66,88! 69,75! 78,78 78,88!", "#e5822f", 0.7)
    sheet.fill("36,73! 26,78! 37,79!", c.SCARLET, 0.6)
    sheet.keyed("35,75 39,66 48,65 59,78! 52,80! 50,87! 39,85", "#e5822f", 0.8)
    sheet.fill("36,73! 41,68 48,69 57,78! 46,76", c.WHITE)
    sheet.brush("37,68 46,64 54,70 60,79", "#27564a", 4)
    sheet.disc(42 + 72j, 1.4, c.INK)
    sheet.brush("53,87 54,95 52,102", c.WHITE, 2.4)


def crane(sheet: Sheet) -> None:
    """A red-crowned crane, wading."""
    _rings(sheet, 61 + 103j, 16)
    sheet.line("60,72 59,88! 59,104; 66,72 69,87! 65,103", c.INK, 1.6)
    sheet.fill("72,58! 86,64 92,78! 84,74! 83,80! 70,72!", c.INK)
    sheet.keyed("45,58 54,51 70,53 84,66! 68,74 52,70", c.WHITE, 0.8)
    sheet.fill(ribbon(curve("50,60 45,49 49,37 46,27"), (9, 5.5, 4, 4.5)), c.INK)
    sheet.fill("45,61! 44,53! 50,51! 56,56! 52,64!", c.WHITE)
    sheet.fill("42,24! 27,30! 43,28!", c.GOLD, 0.5)
    sheet.fill(oval(46 + 25j, 5, 0.8), c.WHITE, 0.7)
    sheet.fill(oval(45 + 22j, 3.2, 0.55), c.SCARLET)
    sheet.disc(44.5 + 25.5j, 0.9, c.INK)
    sheet.brush("56,59 64,66 78,67; 62,58 70,62 79,64", c.STONE, 1)


def fall(sheet: Sheet) -> None:
    """A fall, at the foot of its picture."""
    with sheet.at(18j):
        ponds.fall(sheet)


def bridge(sheet: Sheet) -> None:
    """A bridge that rests on a mossy landing at each end."""
    for x in (19, 104):
        sheet.keyed(oval(x + 103j, 14, 0.5), c.STONE, 0.6)
        sheet.fill(oval(x + 100j, 13.5, 0.46), "#98bb70", 0.6, c.MOSS)
    with sheet.at(26j):
        ponds.bridge(sheet)


def gate(sheet: Sheet) -> None:
    """A roofed gate that stands open, in the garden's wall."""
    sheet.fill("28,62! 41,65! 41,103! 28,108!; 92,62! 79,65! 79,103! 92,108!", c.WOOD, 0.7, c.BARK)
    sheet.line("32,64 32,106; 37,65 37,104; 88,64 88,106; 83,65 83,104", c.BARK, 0.5)
    posts = "20,52! 28,52! 28,110! 20,110!; 92,52! 100,52! 100,110! 92,110!; 14,54! 106,54! 106,60! 14,60!"
    sheet.fill(posts, "#8a6644", 0.8, c.BARK)
    sheet.keyed("22,30! 98,30! 105,43 117,48! 113,54! 7,54! 3,48! 15,43", "#6c7a8e", 0.8, "#36415a")
    ribs = [curve(f"{60 + 6 * n},32 {60 + 6.8 * n},43 {60 + 8.2 * n},52") for n in range(-6, 7)]
    sheet.line(ribs, "#a3aebd", 1.6)
    sheet.fill("17,23! 24,26! 96,26! 103,23! 100,32! 20,32!", "#4d5a70", 0.7, "#36415a")


def standing_stone(sheet: Sheet) -> None:
    """A tall rock and its companion."""
    stonework.shadow(sheet, 64 + 100j, 30)
    scenery.rock(sheet, 56 + 99j, 1.05, tall=True)
    scenery.rock(sheet, 77 + 104j, 0.55)
    sheet.fill("38,100! 39,93 45,92! 48,89 52,94! 53,100 46,101", "#7f9c5a")


def low_stone(sheet: Sheet) -> None:
    """A broad rock with a cap of moss."""
    stonework.shadow(sheet, 64 + 101j, 36)
    scenery.rock(sheet, 60 + 101j, 1.4)
    sheet.fill("42,79! 49,68! 66,67! 61,73 54,74! 50,79", "#7f9c5a")


def mound(sheet: Sheet) -> None:
    """A clipped azalea with white flowers."""
    random = Random(4)
    turf.shade(sheet, 60 + 106j, 48)
    paint = sheet.fade(52 + 60j, 64 + 110j, "#8dba55", "#4c8a45", "#27553a")
    sheet.keyed(cherry.billow(60 + 86j, 41, 24, random, 17), paint, 0.8, "#182f22")
    places = foliage.scatter(60 + 84j, 33, 17, 15, random)
    sheet.fill([oval(place + step, 1.7) for place in places for step in (-1.6, 1.6, -1.8j, 1.8j)], c.WHITE)
    sheet.fill([oval(place, 0.9) for place in places], c.GOLD)


PIECES: dict[str, Callable[[Sheet], None]] = {
    "lilies": lilies,
    "lotus": lotus,
    "koi": partial(koi, patch=c.SCARLET, heading=96),
    "goldkoi": partial(koi, patch="#ec8a26", heading=-84),
    "irises": irises,
    "duck": duck,
    "crane": crane,
    "fall": fall,
    "bridge": bridge,
    "rocks": stonework.rock_group,
    "lantern": stonework.lantern,
    "pagoda": stonework.pagoda,
    "basin": stonework.basin,
    "pillar": standing_stone,
    "boulder": low_stone,
    "bamboo": greenery.bamboo,
    "pine": greenery.pine,
    "ferns": greenery.ferns,
    "shrubs": greenery.shrubs,
    "azalea": mound,
}
