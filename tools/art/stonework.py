"""Ohanami's stones, 120 by 120: alone, and for a phone each on its own bed of white gravel."""

from collections.abc import Callable
from functools import partial

from tools.art import palette as c
from tools.art import scenery, turf
from tools.art.shapes import box, loop, mirrored, oval, points
from tools.art.sheet import Sheet

KEY = "#3a3733"
_BED = loop("-54,2 -44,-12 -20,-18 12,-22 42,-16 54,-2 44,11 20,16 -8,21 -40,16")


def _on_gravel(sheet: Sheet, stone: Callable[[Sheet], None]) -> None:
    centre = 60 + 93j
    sheet.fill(_BED.moved(centre + 1j, 1.07), c.PINE, opacity=0.15)
    sheet.fill(_BED.moved(centre), "#faf7ee", 0.8, "#a9a58f")
    for share in (0.88, 0.74, 0.6):
        sheet.fill(_BED.moved(centre, share), "none", 0.9, "#d2cdbe")
    stone(sheet)


def shadow(sheet: Sheet, centre: complex, radius: float) -> None:
    sheet.fill(oval(centre, radius, 0.3), "#4b4c58", opacity=0.3)


def _blocks(sheet: Sheet, halves: tuple[str, ...], reach: float) -> None:
    """Dressed stones, lit from the left. Each is given as its right half."""
    paint = sheet.fade(-reach, reach, "#ebe8df", "#d5d2c8", "#b0aea6", "#7c7b75")
    for half in halves:
        sheet.keyed(mirrored(half), paint, 1.1, KEY)


def _weather(sheet: Sheet, pits: str, moss: str) -> None:
    sheet.fill([oval(place, 0.6) for place in points(pits)], "#6b6a66")
    sheet.fill(moss, "#7f9c5a")


def rock_group(sheet: Sheet) -> None:
    """Three rocks."""
    shadow(sheet, 64 + 96j, 38)
    scenery.rock(sheet, 55 + 92j, 1.15, tall=True)
    scenery.rock(sheet, 82 + 98j, 0.92)
    scenery.rock(sheet, 34 + 101j, 0.7)
    _weather(sheet, "45,48 47,53 43,72 52,34 70,88 73,91", "48,98! 49,92 54,91! 57,88 61,92! 61,97 55,99")


def lantern(sheet: Sheet) -> None:
    """A snow-viewing lantern, broad in the roof, on three legs."""
    shadow(sheet, 64 + 98j, 30)
    with sheet.at(60):
        legs = "0,73! 15,73! 23,84 26,99! 18,100! 14,88 7,82! 4,84! 4.5,103! 0,103!"
        _blocks(sheet, (legs, "0,66! 23,64! 24,70! 12,76! 0,76!", "0,44! 16,44! 16,64! 8,67! 0,67!"), 24)
        sheet.fill(box(-7, 52, 14, 12), sheet.fade(52j, 64j, "#fff6cd", "#f0b553"), 1, KEY)
        sheet.line("0,52 0,64; -7,58 7,58; -11,51 -11,65; 11,51 11,65", KEY, 0.8)
        roof = "0,24! 8,25! 21,35 39,39! 38,45! 18,50! 0,50!"
        _blocks(sheet, (roof, "0,11! 3,15 7,20 4,26! 0,27!"), 36)
        sheet.brush("-4,27 -10,37 -17,46; 4,27 10,37 17,46; -38,41 -17,46 0,46 17,46 38,41", "#5d5b56", 1.1)
    _weather(
        sheet, "56,36 62,41 65,38 78,39 41,86 40,91 46,69", "25,40! 38,36 48,29! 46,35 41,38! 39,42 32,42"
    )
    scenery.rock(sheet, 96 + 101j, 0.36)


def pagoda(sheet: Sheet) -> None:
    """A stone pagoda of three storeys."""
    shadow(sheet, 65 + 100j, 31)
    with sheet.at(60):
        _blocks(sheet, ("0,90! 20,90! 24,95! 24,103! 0,103!",), 26)
        sheet.line("-24,95 24,95", KEY, 0.7)
        for foot, scale in ((93, 1), (67, 0.85), (45, 0.7)):
            with sheet.at(foot * 1j, scale):
                wall = "0,-18! 14,-18! 14,0! 0,0!"
                _blocks(sheet, (wall, "0,-28! 12,-28! 21,-23 32,-23! 28,-16 14,-14.5 0,-14.5"), 26)
                sheet.fill(mirrored("0,-11 3.6,-8 4,-1! 0,-1!"), KEY)
                sheet.brush("-30,-21 -14,-18.5 14,-18.5 30,-21", "#5d5b56", 1)
        _blocks(sheet, ("0,7! 3.5,12 1.6,16! 5,18 2,21! 6,23 6,26! 0,26!",), 7)
    _weather(sheet, "50,84 51,88 69,83 66,99 71,98 52,70", "37,102! 37,96! 42,96 45,99! 50,99 53,102!")
    scenery.rock(sheet, 26 + 100j, 0.42)


def basin(sheet: Sheet) -> None:
    """A stone basin with its ladle, and stepping stones that lead to it."""
    shadow(sheet, 68 + 92j, 36)
    scenery.rock(sheet, 42 + 85j, 0.92, tall=True)
    with sheet.at(72):
        _blocks(sheet, ("0,52 23,58! 27,72 22,88 0,95",), 28)
        sheet.fill(oval(58j, 23, 0.4), "#dddcd7", 1, KEY)
        sheet.fill(oval(58j, 15, 0.36), sheet.fade(52j, 64j, "#3d4752", "#8497a3"), 0.9, KEY)
        sheet.brush("-18,70 -19,78 -14,86; 12,72 14,80 9,89; -4,71 -5,77 -3,82", "#5d5b56", 1)
        sheet.line("-6,53 27,62", c.BARK, 2.8)
        sheet.line("-6,53 27,62", c.PALE_GOLD, 1.5)
        sheet.fill("-13,47! -4,47! -4,54! -8.5,55.5 -13,54!", c.PALE_GOLD, 0.7, c.BARK)
        sheet.fill(oval(47j - 8.5, 4.5, 0.4), c.WOOD, 0.7, c.BARK)
    _weather(sheet, "60,74 62,79 76,82 79,76 88,72", "55,86! 60,84 64,88! 70,88 74,94! 63,93")
    steps = (
        "15,96 22,91 33,92 35,97 25,100; 35,104 42,99 54,100 56,105 46,108;"
        " 62,104 70,100 82,101 82,106 70,108"
    )
    sheet.fill([loop(step).moved(2j) for step in steps.split(";")], "#75746f", 0.8, KEY)
    sheet.fill(steps, "#c4c1b8", 0.7, KEY)
    turf.tufts(sheet, "100,92", 9)


PIECES: tuple[Callable[[Sheet], None], ...] = tuple(
    partial(_on_gravel, stone=stone) for stone in (rock_group, lantern, pagoda)
)
