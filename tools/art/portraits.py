"""The bots' faces: a bird for each level, filling a circle in a box of 120."""

import cmath
import math

from tools.art import cherry
from tools.art import palette as c
from tools.art.shapes import Knot, Shape, arc, loop, mirrored, oval
from tools.art.sheet import Sheet

CENTRE = 60 + 60j
RADIUS = 57
BLACK = "#1f1d24"


def _to_rim(outline: str) -> Shape:
    """Close an outline that starts and ends at the rim by following the rim clockwise."""
    knots = loop(outline).knots
    start, end = (math.degrees(cmath.phase(knots[n].point - CENTRE)) for n in (-1, 0))
    rim = arc(CENTRE, RADIUS, start, start + (end - start) % 360).knots
    return Shape([Knot(rim[-1].point, True), *knots[1:-1], Knot(rim[0].point, True), *rim[1:-1]])


def _ground(sheet: Sheet, top: str, foot: str) -> None:
    sheet.disc(CENTRE, RADIUS, sheet.fade(0, 120j, top, foot))


def _frame(sheet: Sheet, ink: str) -> None:
    sheet.ring(CENTRE, RADIUS + 0.5, ink, 4)


def _eye(sheet: Sheet, centre: complex, radius: float, rim: str) -> None:
    sheet.disc(centre, radius, "#141114", radius * 0.24, rim)
    glints = [
        oval(centre + radius * (0.28 - 0.34j), radius * 0.32),
        oval(centre - radius * (0.36 - 0.38j), radius * 0.14),
    ]
    sheet.fill(glints, c.WHITE)


def sparrow(sheet: Sheet) -> None:
    """Round and eager, with a blossom on its head."""
    _ground(sheet, "#dcebac", "#a5c874")
    body = _to_rim("16,96 16,78 23,60 32,35 60,23 88,33 99,58 104,78 103,97")
    sheet.fill("53,26! 48,19 44,17! 52,16 57,21! 57,15 61,11! 63,17 63,25!", "#b96a37", 1.2)
    sheet.fill(body, sheet.fade(66j, 116j, c.WHITE, "#e6d0a8"), 1.4)
    sheet.fill(_to_rim("15,95 15,80 20,69! 30,80 35,96 32,109"), "#a5683a", 1.2)
    sheet.fill(_to_rim("90,108 88,94 93,78 102,68! 105,80 104,96"), "#a5683a", 1.2)
    sheet.brush("20,79 22,87 22,96; 27,86 29,94 28,102; 100,79 99,87 99,96; 94,86 93,94 94,102", "#4f3020", 2)
    sheet.brush(
        "44,96 47,100 51,97; 57,103 61,107 65,103; 70,95 74,99 77,95; 50,86 53,90 57,87; 64,86 68,90 71,86",
        "#cdb48c",
        1.4,
    )
    cap = "22,62! 32,35 60,23 88,33 99,57! 90,47 76,44 67,49 62,55! 56,50 45,47 32,52"
    sheet.fill(cap, sheet.fade(23j, 60j, "#cb7b40", "#934a27"), 1.2)
    sheet.brush("50,30 46,35 45,41; 60,28 60,35 61,42; 38,37 34,42 33,46", "#7a3c20", 1.4)
    with sheet.at(62 + 60j, turn=-5):
        for side in (-1, 1):
            sheet.fill(oval(side * 25 + 10j, 7, 0.7), "#f8cdbd")
            sheet.fill(oval(side * 27 + 9j, 3.4, 0.8), "#6b4536")
            _eye(sheet, side * 16 - 2j, 6.2, c.WHITE)
        sheet.fill(mirrored("0,3! 5.5,4! 3.6,10 0,13"), "#e9815c", 1)
        sheet.fill(mirrored("0,-4 5,-1 8,4! 0,8!"), "#f2bd4e", 1.1)
    cherry.blossom(sheet, 84 + 31j, 11, 10, c.PALE_BLOSSOM)
    _frame(sheet, "#5f7f4a")


def swallow(sheet: Sheet) -> None:
    """Sleek and cheerful, in mid song."""
    _ground(sheet, "#9fd2e8", "#e6f4f2")
    sheet.brush("94,74 102,72 112,74; 97,81 103,80 109,82; 9,50 16,48 24,50", c.WHITE, 2.6)
    sheet.fill("88,44! 99,45! 98,52! 88,54!", "#e9815c")
    sheet.fill("88,39! 98,39 107,42! 99,45 89,48!; 88,50! 103,52! 97,55 87,55!", "#3a3844", 0.9)
    body = "11,90 24,72 29,48 42,27 64,20 82,27 91,40! 88,48! 89,56 88,70 93,88 90,108"
    sheet.fill(_to_rim(body), sheet.fade(40 + 20j, 60 + 90j, "#4573c0", "#1f3468"), 1.4)
    sheet.fill(_to_rim("44,115 47,98 54,82! 70,86 91,80! 94,94 90,108"), "#fdf3df", 1.2)
    rust = sheet.fade(24j, 80j, "#e8683f", "#bf3d28")
    sheet.fill("88,49! 89,56 88,72! 74,78 61,75 55,63! 66,58 78,53", rust, 1)
    sheet.fill("78,25! 86,31 91,40! 87,44! 82,36 74,31", rust, 1)
    sheet.brush("36,48 45,31 63,25; 22,84 31,74 42,71", "#8fb8ee", 3)
    sheet.brush("42,82 37,97 28,106; 35,82 29,93 21,100; 48,86 43,102 37,111", "#5f87c9", 1.4)
    sheet.brush("66,96 69,100 72,97; 78,99 81,103 84,100; 59,105 62,109 65,106", "#d6c3a0", 1.3)
    _eye(sheet, 69 + 43j, 7, "#e3eefa")
    sheet.brush("88,49 83,51 78,49", BLACK, 1.6)
    _frame(sheet, "#3c7099")


def magpie(sheet: Sheet) -> None:
    """Sharp, with a sidelong look."""
    _ground(sheet, "#f8d27e", "#ec9247")
    body = "9,86 22,70 26,50 28,36! 20,31! 31,29! 26,21! 40,22 58,18 75,25 84,38! 81,56 80,68 90,86 92,107"
    sheet.fill(_to_rim(body), sheet.fade(20j, 100j, "#33323f", "#17161c"), 1.4, BLACK)
    sheet.fill(_to_rim("54,116 56,102 64,92! 68,98! 74,91! 79,97! 85,90! 91,93! 92,107"), c.WHITE, 1.2, BLACK)
    wing = _to_rim("15,95 30,84 48,88 52,102 49,116")
    sheet.fill(wing, sheet.fade(20 + 86j, 50 + 116j, "#3c6fd0", "#1f9a9a"), 1.2, BLACK)
    sheet.fill("10,86! 22,73 38,72 50,84! 42,83! 42,90! 33,87! 30,94! 23,91! 17,97!", c.WHITE, 1.1, BLACK)
    sheet.brush("44,94 42,104 38,112; 35,96 33,102 29,108", "#14264d", 1.4)
    sheet.brush("36,32 48,24 64,24; 33,48 34,56 31,64; 66,66 72,74 76,84", "#5d74b0", 2.6)
    sheet.fill("78,35! 94,37 106,43 112,51! 96,52 76,56! 73,48", "#474755", 1.2, BLACK)
    sheet.brush("81,38 95,40 106,46", "#b3b6c6", 2)
    sheet.brush("67,47 74,50 90,48 111,50", BLACK, 1.8)
    sheet.fill("49,35! 70,41! 66,47 58,48 51,43", "#fff6dc")
    sheet.disc(61.5 + 42j, 4.6, BLACK)
    sheet.fill("46,31! 73,38! 72,42! 47,35.5!", BLACK)
    sheet.disc(63 + 42j, 1.3, c.WHITE)
    sheet.brush("45,30 58,33 73,39", "#9fb0da", 2)
    _frame(sheet, "#a85a26")


def crane(sheet: Sheet) -> None:
    """Grave and still, before the moon."""
    _ground(sheet, "#4a3f7e", "#8a6a9e")
    sheet.disc(56 + 52j, 39, sheet.fade(14j, 92j, "#f4dc98", "#dcae55"))
    body = "14,94 26,88 35,80 31,62 30,42 36,26 52,20 66,26 74,39! 70,50! 58,57 54,68 59,83 72,96 80,113"
    sheet.fill(_to_rim(body), sheet.fade(50j, 118j, c.WHITE, c.WHITE, "#dcdae6"), 1.3)
    throat = (
        "49,21! 66,26 74,39! 70,50! 58,57 54,68 59,83 64,89! 56,87! 55,94! 49,88! 45,93!"
        " 41,80 39,62 44,49 51,39"
    )
    sheet.fill(throat, BLACK, 1, BLACK)
    sheet.fill("43,22! 53,17.5 64,21 70,31! 60,30 51,28", "#e03528", 1)
    sheet.brush("49,22 55,21 62,24", "#ff9477", 1.6)
    sheet.fill("72,37! 90,47 111,63! 88,56 67,50! 68,43", "#cfc58f", 1.1)
    sheet.brush("64,44 86,51 109,62", c.INK, 1.2)
    sheet.fill("51,35! 63,37! 61,42 55,42", "#f6e7b4")
    sheet.disc(58 + 38.2j, 2.7, BLACK)
    sheet.brush("47,32 56,34.5 67,37", BLACK, 3)
    sheet.brush(
        "22,96 28,99 31,105; 36,104 42,107 44,113; 54,104 60,107 62,113; 36,38 34,50 35,62", "#b9b6c4", 1.3
    )
    _frame(sheet, c.GOLD)


LEVELS = {"easy": sparrow, "normal": swallow, "hard": magpie, "master": crane}
