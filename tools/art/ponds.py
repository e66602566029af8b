"""Ohanami's water, 120 by 120: broad, low and blue inside a bright shore."""

from collections.abc import Callable
from random import Random

from tools.art import cherry, turf
from tools.art import palette as c
from tools.art.shapes import Knot, Shape, arc, curve, loop, mirrored, oval, points, polar, ribbon, through
from tools.art.sheet import Sheet

FOAM = "#e9f6f6"
_PEBBLE = loop("-1,0.1 -0.6,-0.6 0.3,-0.7 1,0 0.5,0.45 -0.5,0.45")
_WAVELET = curve("-1,0 -0.4,-0.08 0.3,0.06 1,0")
_LILY_PETAL = mirrored("0,0! 0.27,-0.5 0,-1!")


def _pool(sheet: Sheet, outline: str) -> None:
    """Water sunk in the lawn, so that its far bank shows."""
    shore = loop(outline)
    middle = sum(knot.point for knot in shore.knots) / len(shore.knots)
    sheet.fill(shore.moved(middle * -0.08 - 0.5j, 1.08), c.PINE, opacity=0.14)
    sheet.fill(shore.moved(-3j), "#7d7a55", 0.8, "#55683f")
    deep = sheet.fade(middle - 28j, middle + 30j, "#3273b2", "#4896ca", "#73badb")
    sheet.fill(shore, deep, 1.3, "#2b5675")
    laps = [through(*(shore.at(start + n * 0.035) for n in range(6))) for start in (0.02, 0.26, 0.52, 0.74)]
    sheet.brush([lap.moved(middle * 0.1, 0.9) for lap in laps], c.WHITE, 2.4)


def _pebbles(sheet: Sheet, places: str, size: float = 5) -> None:
    spots = [(place, size * (1 - n % 3 * 0.18)) for n, place in enumerate(points(places))]
    sheet.fill([_PEBBLE.moved(*spot) for spot in spots], "#9c9580", 0.7, c.SOFT_INK)
    sheet.fill([_PEBBLE.moved(at - (0.15 + 0.2j) * reach, reach * 0.62) for at, reach in spots], "#d3ccb4")


def _wavelets(sheet: Sheet, places: str, size: float = 9) -> None:
    strokes = [_WAVELET.moved(place + step, size) for place in points(places) for step in (0, 4 + 2.6j)]
    sheet.brush(strokes, FOAM, 1.2)


def _reeds(sheet: Sheet, foot: complex, size: float) -> None:
    with sheet.at(foot, size / 20):
        sheet.brush("-1,0 -4,-9 -10,-14; 0,0 -1,-12 -4,-22; 2,0 5,-9 11,-13; 1,0 3,-11 6,-19", c.PINE, 2.2)
        sheet.brush("-2,1 -4,-6 -6,-16; 1,1 1,-9 1,-18; 3,1 6,-5 11,-7", c.LEAF, 1.8)


def pads(sheet: Sheet, places: str, radius: float) -> None:
    leaves = []
    for n, place in enumerate(points(places)):
        rim = arc(place, radius * (1 - n % 3 * 0.17), n * 97 + 60, n * 97 + 385, 0.55).knots
        leaves.append(
            Shape([Knot(rim[0].point, True), *rim[1:-1], Knot(rim[-1].point, True), Knot(place, True)])
        )
    sheet.fill([pad.moved(0.5 + 1.2j) for pad in leaves], "#2f6599")
    sheet.fill(leaves, "#93bd66", 0.6, c.PINE)


def lily(sheet: Sheet, foot: complex, size: float) -> None:
    for paint, turns in (("#f3e3d0", (-50, 50, 0)), (c.WHITE, (-82, 82, -26, 26))):
        sheet.fill([_LILY_PETAL.moved(foot, polar(size, turn)) for turn in turns], paint, 0.5, "#8d7a68")
    sheet.fill(oval(foot - size * 0.2j, size * 0.24, 0.7), c.YELLOW)


def lily_pond(sheet: Sheet) -> None:
    """A pond with white lilies."""
    _reeds(sheet, 92 + 56j, 27)
    _pool(sheet, "6,78 18,59 42,51 64,57 90,55 112,68 106,86 97,101 66,111 42,106 33,96 14,92")
    _wavelets(sheet, "62,63 84,94 26,84")
    pads(sheet, "38,69 88,74 52,76 57,96 99,81 27,65", 11)
    lily(sheet, 40 + 69j, 13)
    lily(sheet, 59 + 96j, 10)
    _pebbles(sheet, "21,96 30,102 13,64 106,94 64,53", 6)
    turf.tufts(sheet, "16,103 102,106")


def stream(sheet: Sheet) -> None:
    """A bend of a stream under a vermilion footbridge."""
    _reeds(sheet, 32 + 54j, 24)
    _pool(
        sheet,
        "36,56 46,42 72,36 98,38 104,49 90,58 86,70 98,82 111,96 90,108 54,111 20,107 9,95 24,83 37,72",
    )
    sheet.brush("92,46 76,45 60,47; 58,82 54,92 34,98; 68,82 72,92 56,100; 78,84 85,93 79,100", FOAM, 1.5)
    bridge(sheet)
    _pebbles(sheet, "96,107 106,102 20,84 92,36 102,40", 6)
    turf.tufts(sheet, "108,82 22,112")


def waterfall(sheet: Sheet) -> None:
    """A fall in two steps between mossy boulders."""
    _reeds(sheet, 88 + 46j, 24)
    _pool(sheet, "6,90 18,73 44,66 80,66 104,73 114,88 100,101 78,104 56,111 22,105")
    fall(sheet)
    _pebbles(sheet, "84,107 94,105 14,101", 5.5)
    turf.tufts(sheet, "26,112 108,104")


def bridge(sheet: Sheet) -> None:
    """A vermilion footbridge and its shadow."""
    sheet.fill("40,74! 62,67 85,73! 90,78! 62,74 36,80!", c.INDIGO, opacity=0.35)
    deck = curve("22,76 41,63 62,59 83,63 102,76")
    for shift, rail in ((-7j, "#9c3526"), (0, "#d24a30")):
        feet = [deck.at(share) + shift for share in (0.04, 0.27, 0.5, 0.73, 0.96)]
        if not shift:
            sheet.fill(ribbon(deck.moved(-3.5j), (5, 7, 7, 7, 5)), "#e0bb83", 0.6)
            planks = [deck.at(step / 14) for step in range(1, 14)]
            sheet.line([through(plank, plank - 6.5j) for plank in planks], c.WOOD, 0.6)
        frame = [deck.moved(shift - 8j), *(through(foot, foot - 10j) for foot in feet)]
        sheet.line(frame, "#5f211b", 2.8)
        sheet.line(frame, rail, 1.8)
        sheet.fill([oval(foot - 11j, 1.5) for foot in feet], c.GOLD)
    sheet.fill(ribbon(deck.moved(1j), (4, 4)), "#c64c36", 0.7)


def fall(sheet: Sheet) -> None:
    """The boulders, the falling water and its foam."""
    boulder = sheet.fade(22j, 80j, "#8c9a68", "#55634f")
    sheet.keyed("28,66! 29,42 38,28 56,25 76,26 87,37 92,66!", boulder, 0.8)
    sheet.fill("30,40! 36,28 50,24! 46,33 38,35; 72,25! 82,29 89,42! 80,37", "#79a356", 0.6, c.PINE)
    for fall, top, streaks in (
        (
            "48,24! 60,23 72,24! 76,36 77,54! 43,54! 44,36",
            22j,
            "52,27 49,38 49,52; 60,26 60,38 59,50; 68,27 71,38 71,52",
        ),
        (
            "42,51! 60,48 79,51! 85,64 87,83! 37,83! 38,63",
            47j,
            "47,54 44,66 43,80; 56,53 54,66 54,78; 66,53 68,66 68,80; 75,54 79,66 80,79",
        ),
    ):
        sheet.fill(fall, sheet.fade(top, top + 34j, "#3f82bd", "#7fc0e0", "#d5eef2"), 0.7, "#35607c")
        sheet.brush(streaks, c.WHITE, 2.2)
    sheet.keyed(
        "16,78! 17,63 27,53 38,55 41,68 38,80! 27,82; 84,79! 82,66 88,57 99,60 105,77! 95,81", boulder, 0.8
    )
    sheet.fill("17,64! 26,53 37,54! 32,60 24,61; 85,60! 92,56 100,61 102,67! 94,63", "#79a356", 0.6, c.PINE)
    sheet.brush("30,64 33,71 31,79; 94,67 97,72 96,79", "#3f4842", 1)
    sheet.brush([arc(61 + 86j, 34, 10, 100, 0.34), arc(61 + 87j, 42, 80, 170, 0.36)], c.WHITE, 1.5)
    sheet.fill(cherry.billow(62 + 83j, 28, 7, Random(2), 11), c.WHITE)
    sheet.fill([oval(at, 1.3) for at in points("36,75 42,72 84,73 89,77 60,73")], c.WHITE)


PIECES: tuple[Callable[[Sheet], None], ...] = (lily_pond, stream, waterfall)
