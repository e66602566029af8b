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


def wren(sheet: Sheet) -> None:
    """So small that all of it fits, with its tail in the air."""
    _ground(sheet, "#fde9e4", "#f3b4bf")
    sheet.fill("16,95! 44,95 72,97 107,91! 102,98! 72,103 44,101 22,102!", c.BARK, 1)
    sheet.fill("86,95! 90,83 103,77! 100,89; 32,100! 38,108 49,111! 44,103", c.LEAF, 1)
    sheet.line("54,86 53,97; 68,86 69,98; 49,98 53,96 57,98; 65,99 69,97 73,99", "#c98a52", 2.2)
    sheet.fill("30,68! 23,50 21,31! 29,25 38,25! 39,42 47,56!", "#a15f33", 1.3)
    sheet.brush("22,36 30,32 38,31; 23,44 30,40 38,39; 25,52 32,48 40,47", "#5d3520", 1.8)
    body = "28,66 38,52 50,46 58,34 74,30 88,38 93,54 90,72 78,87 58,91 38,84"
    sheet.fill(body, sheet.fade(30j, 90j, "#b9743f", "#9a5b31"), 1.4)
    sheet.fill("91,54! 89,71 77,86 59,90 48,88! 63,78 69,63 80,58", "#f3dcb4")
    sheet.fill("62,60 60,74 46,81 29,76! 38,64 51,57", "#7d4626", 1.2)
    sheet.brush("53,61 55,68 53,75; 46,64 48,71 46,78; 39,68 41,73 39,77", "#e3b67c", 1.6)
    sheet.brush("71,77 74,80 77,77; 79,68 82,71 85,68; 63,83 66,86 69,83", "#c79f6a", 1.3)
    sheet.fill("90,45! 98,45 106,47! 98,50 91,53!", "#f2bd4e", 1.1)
    sheet.fill(oval(73 + 58j, 5, 0.7), "#f0a08c")
    sheet.brush("62,45 72,37 86,40", "#fbeccb", 3.2)
    _eye(sheet, 77 + 47j, 5.6, "#fbeccb")
    _frame(sheet, "#c9557a")


def dove(sheet: Sheet) -> None:
    """Plump and dozing, with the turtle dove's striped collar."""
    _ground(sheet, "#fdf3c8", "#f3d981")
    body = "11,89 24,76 36,62 39,42 48,27 63,23 77,29 83,43 82,58 92,72 100,86 101,99"
    sheet.fill(_to_rim(body), sheet.fade(24j, 104j, "#a9b0c6", "#c9aeb4", "#e3bcb2"), 1.4)
    sheet.fill(_to_rim("11,89 26,76 45,79 58,95 61,117"), "#d98447", 1.2)
    feather = loop("2,-6 5,-1 2,4 -4,6! -5,0 -3,-4")
    places = (26 + 84j, 38 + 85j, 49 + 92j, 27 + 96j, 38 + 97j, 51 + 105j, 40 + 108j)
    sheet.fill([feather.moved(place) for place in places], "#54495a", 1.2, "#f3b877")
    sheet.fill("40,55! 50,57 59,63! 57,70 52,75! 44,70 35,67!", "#dfe8f6")
    sheet.brush("39,56 49,58 59,65; 37,61 47,63 57,70; 35,66 44,68 53,75", BLACK, 2.4)
    sheet.brush("47,37 53,29 63,27; 80,72 89,81 92,93", "#f6ecec", 2.4)
    sheet.fill("80,41! 90,44 98,52! 89,51 80,51!", "#6d6577", 1.1)
    sheet.fill(oval(83 + 42.5j, 3.6, 0.7), c.WHITE, 0.8)
    sheet.fill(oval(68 + 55j, 5.5, 0.7), "#eeaaa6")
    sheet.disc(66 + 42j, 7, "#ee8a3c", 1.1)
    sheet.disc(66.5 + 43j, 4, BLACK)
    sheet.fill("58,42! 60,35.5 66,33.5 72,35.5 74,42!", "#a4a8c0")
    sheet.brush("56,42 66,41.5 76,42.5", BLACK, 2.2)
    _frame(sheet, "#b98a56")


def oriole(sheet: Sheet) -> None:
    """Golden and masked, singing with its head thrown back among the willows."""
    _ground(sheet, "#2f6b52", "#6ea468")
    sheet.line("24,17 19,38 18,62; 115,54 105,64 102,86", "#b5d48a", 1.2)
    sheet.brush("22,25 15,32 12,41; 20,34 25,41 25,50; 19,45 12,52 10,61; 18,56 22,62 22,70", "#b5d48a", 3.4)
    sheet.brush("108,60 111,66 110,74; 104,67 98,72 96,80; 102,79 106,84 105,91", "#b5d48a", 3.4)
    sheet.fill("80,35! 93,32! 90,37 93,42! 83,47!", "#a8323a")
    body = "14,93 26,78 30,56 36,35 54,23 72,25 83,34! 84,46! 86,60 91,78 94,94 91,108"
    sheet.fill(_to_rim(body), sheet.fade(24j, 110j, "#fde154", "#f3b723"), 1.4)
    sheet.fill("78,30! 90,25 103,25! 95,33 80,41!; 80,44! 92,41 105,40! 96,47 84,50!", "#f08d92", 1.1)
    sheet.fill("79,31! 81,42! 70,49 56,51 42,57 30,63! 31,48! 44,42 58,35 68,33", BLACK)
    sheet.fill(_to_rim("14,93 26,79 42,80 52,96 52,116"), "#2a2730", 1.2, BLACK)
    sheet.brush("43,88 42,100 37,111; 35,86 33,96 28,105; 27,86 25,93 21,99", "#fbd843", 2)
    sheet.brush("41,36 51,28 64,26", "#fff6b8", 2.6)
    sheet.brush(
        "66,78 69,82 72,79; 77,86 80,90 83,87; 63,94 66,98 69,95; 74,102 77,106 80,103", "#d6931c", 1.4
    )
    _eye(sheet, 66 + 41j, 5.6, "#fdeec0")
    _frame(sheet, "#e0b12f")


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


def redstart(sheet: Sheet) -> None:
    """Dapper in a silver cap, with a berry that it means to keep."""
    _ground(sheet, "#eef7ee", "#a9d8c8")
    with sheet.at(120, flip=True):
        body = "11,89 22,73 27,50 38,29 58,21 77,28 87,43 87,60 94,78 97,92 94,105"
        sheet.fill(_to_rim(body), sheet.fade(64j, 116j, "#f08a34", "#dd5f24"), 1.4)
        sheet.fill("84,37! 87,46 87,60 90,70! 74,75 56,72 40,74 23,72! 28,50! 52,36", "#26242c")
        cap = "26,58! 28,44 38,29 58,21 77,28 85,39! 73,35 59,36 48,45 39,55"
        sheet.fill(cap, sheet.fade(21j, 58j, "#eef0f4", "#9aa1b2"), 1.2)
        sheet.brush("58,27 47,31 40,39; 44,39 37,44 33,51; 72,30 64,29 56,32", "#8189a0", 1.3)
        sheet.fill(_to_rim("11,89 23,72 42,73 54,91 52,116"), "#26242c", 1.2, BLACK)
        sheet.fill("28,86! 38,82 46,88! 42,96 35,103! 33,94", c.WHITE)
        sheet.brush("68,86 71,90 74,87; 80,92 83,96 86,93; 65,101 68,105 71,102", "#fbc27e", 1.5)
        sheet.disc(102 + 53j, 6, c.SCARLET, 1.1)
        sheet.disc(104 + 51j, 1.6, "#ffc9b4")
        sheet.fill(
            "85,43! 94,43.5 103,47! 95,49 85,51!; 85,51! 94,54 101,59! 92,58 85,57!", "#55535f", 1, BLACK
        )
        _eye(sheet, 69 + 47j, 6.2, "#e9ecf2")
    _frame(sheet, "#3f8f7c")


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


def jay(sheet: Sheet) -> None:
    """Crest up and eyes wide: it has found an acorn."""
    _ground(sheet, "#8f2f45", "#c9584c")
    crest = "29,38! 23,29! 34,28! 32,18! 44,21! 47,12! 57,19"
    body = f"10,88 22,72 26,52 {crest} 73,25 83,39! 81,56 82,70 91,88 91,108"
    sheet.fill(_to_rim(body), sheet.fade(18j, 110j, "#e89a52", "#e2a878", "#d9c2b8"), 1.4)
    sheet.brush("37,25 43,28 47,32; 49,19 53,24 56,29; 60,23 65,26 68,31; 31,34 37,35 41,39", "#5d3520", 1.8)
    sheet.fill("81,52! 82,68 85,77! 74,76 66,68! 74,60", "#fdf3df")
    sheet.fill("77,47! 76,56 68,65 58,67! 60,58 68,52", BLACK)
    sheet.fill(_to_rim("10,88 24,76 44,79 57,96 57,117"), "#26242c", 1.2, BLACK)
    sheet.fill("13,88! 25,78 43,81 53,95! 40,100 24,102!", "#6db7f0")
    sheet.brush(
        "24,79 22,88 24,101; 32,78 30,89 32,101; 40,80 38,90 40,100; 47,85 45,92 47,98", "#1d3f8a", 2.6
    )
    sheet.brush("34,107 43,106 53,102", c.WHITE, 3.4)
    with sheet.at(99 + 55j, turn=-16):
        sheet.fill(mirrored("0,-2! 7,-2! 7,7 0,15!"), "#f0c463", 1.1)
        sheet.fill(mirrored("0,-7 6,-5 8.5,1! 0,2"), "#8a5a34", 1.1)
        sheet.brush("-3.5,4 -3.5,8 -1.5,11", "#fff0c0", 1.6)
    sheet.fill("78,36! 91,38 102,46! 90,47 77,48!; 77,48! 93,52! 88,56 76,55!", "#474755", 1.1, BLACK)
    sheet.brush("81,39 90,40 97,44", "#b3b6c6", 1.6)
    sheet.disc(63 + 41j, 7.4, "#fff6dc", 2, BLACK)
    _eye(sheet, 65 + 42j, 4, "#fff6dc")
    _frame(sheet, "#6e2338")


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


def kingfisher(sheet: Sheet) -> None:
    """Intent on the water, down the length of its bill."""
    _ground(sheet, "#fbf1d8", "#bfe0dc")
    sheet.brush("86,88 96,86 107,88; 88,96 94,95 101,96; 92,80 101,79 110,80", c.WATER, 2)
    body = "10,87 18,72 17,52 25,32 44,22 63,26 74,41! 70,58 71,72 80,90 81,113"
    sheet.fill(_to_rim(body), sheet.fade(22j, 100j, "#1596b4", "#12628f"), 1.4)
    sheet.fill(
        _to_rim("43,114 44,94 52,76! 71,72! 80,90 81,113"), sheet.fade(72j, 116j, "#f59a38", "#dd6424"), 1.2
    )
    sheet.fill("70,55! 71,72! 62,76 53,75! 59,63", c.WHITE, 1)
    sheet.fill("71,42! 66,49 52,54 36,59! 35,49! 48,44 60,40", "#f08a34")
    sheet.fill("36,48! 37,59! 29,65 19,66! 23,55", c.WHITE)
    sheet.brush("31,35 33,37 32,41; 40,29 42,32 41,36; 50,27 52,30 51,33; 59,30 61,32 60,35", "#9ff0f2", 2)
    sheet.brush("24,44 26,46 25,49; 46,62 48,64 47,67; 37,66 39,68 38,71", "#9ff0f2", 2)
    sheet.brush("22,75 20,86 23,99", "#5fe0ee", 5)
    sheet.brush("37,80 36,94 32,107; 30,82 29,92 27,102", "#0d4468", 1.4)
    sheet.fill("67,51! 90,59 112,69! 88,65 66,58!", "#e2603a", 1.1, BLACK)
    sheet.fill("72,41! 93,53 112,69! 89,60 64,52!", "#34333f", 1.1, BLACK)
    sheet.brush("74,45 88,53 101,61", "#b3b6c6", 1.6)
    _eye(sheet, 55 + 45j, 5.8, "#fdeec0")
    sheet.brush("45,37 55,38.5 65,43", "#0d3552", 3.4)
    _frame(sheet, "#17748f")


def owl(sheet: Sheet) -> None:
    """A scops owl, wide awake under the stars."""
    _ground(sheet, "#16234a", "#35558a")
    for star in (60 + 13j, 48 + 19j, 73 + 18j, 12 + 54j, 108 + 56j, 15 + 72j, 106 + 72j):
        sheet.disc(star, 1.4, c.PALE_GOLD)
    body = "19,99 23,80 21,58 26,40! 26,19! 44,30! 60,27 76,30! 94,19! 94,40! 99,58 97,80 101,99"
    sheet.fill(_to_rim(body), sheet.fade(20j, 116j, "#a08468", "#c9b596"), 1.4)
    sheet.fill(_to_rim("19,99 23,80! 33,91 37,112"), "#77604c", 1.2)
    sheet.fill(_to_rim("83,112 87,91 97,80! 101,99"), "#77604c", 1.2)
    sheet.brush(
        "47,88 46,95 48,103; 60,91 60,100 60,110; 73,88 74,95 72,103; 60,30 60,35 60,41", "#54403a", 2.2
    )
    sheet.brush("42,96 47,98 52,96; 55,102 60,104 65,102; 68,96 73,98 78,96", "#77604c", 1.3)
    with sheet.at(60 + 58j):
        sheet.fill(mirrored("0,-7! 12,-16 27,-13 34,1 28,17 14,24 0,22!"), "#eadcc0", 1.8, "#54403a")
    for flip in (False, True):
        with sheet.at(60 + 58j, flip=flip):
            sheet.disc(16, 11, "#f8c82e", 1.8, BLACK)
            sheet.brush("2,-2 13,-13 24,-22 31,-34", c.WHITE, 4.4)
            sheet.brush("4,-5 16,-11 29,-11", "#3a2c28", 3)
    for centre in (45 + 58j, 75 + 58j):
        _eye(sheet, centre, 5.6, "#141114")
    sheet.fill("60,61! 64.5,66 60,77! 55.5,66", "#55535f", 1.1, BLACK)
    _frame(sheet, "#b9c2d8")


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


def ribbon(sheet: Sheet, silk: str, fold: str) -> None:
    """To lay over any portrait: a band round its frame, and a bow large enough to see on a score pad."""
    sheet.ring(CENTRE, RADIUS - 3, fold, 11.5)
    sheet.ring(CENTRE, RADIUS - 3, silk, 8.5)
    for flip in (False, True):
        with sheet.at(60 + 101j, flip=flip):
            sheet.fill("2,-4! 15,-14 28,-16 32,-3 27,11 14,10 2,4!", silk, 1.6)
            sheet.brush("7,-2 14,-6 22,-8; 7,2 14,3 21,3", fold, 2.2)
    sheet.disc(60 + 101j, 7.5, silk, 1.6)


RIBBONS = {"gold": ("#f7c52b", "#a87410"), "violet": ("#9a62d6", "#55308a"), "ruby": ("#e03535", "#86161f")}
LEVELS = {
    "wren": wren,
    "dove": dove,
    "oriole": oriole,
    "easy": sparrow,
    "redstart": redstart,
    "normal": swallow,
    "jay": jay,
    "hard": magpie,
    "kingfisher": kingfisher,
    "owl": owl,
    "master": crane,
}
