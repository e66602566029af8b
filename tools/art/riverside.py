"""Ohanami's horizon, 2400 by 300: pale, clear above the skyline, and with ends that join."""

from itertools import pairwise
from random import Random

from tools.art import cherry, distance, foliage
from tools.art import palette as c
from tools.art.horizon import LAWN
from tools.art.shapes import Knot, Shape, box, curve, loop, mirrored, oval, points, polygon, through
from tools.art.sheet import BLEED, Sheet

WIDTH, HEIGHT = 2400, 300
_FORK = loop("-2.6,0! -1.6,-14! -11,-28! 0,-19! 10,-29! 2,-14! 2.8,0!")
# The feet of the trees in each grove on the near bank. None reaches an end of the picture.
_GROVES = (
    "70,250 165,256 262,249 352,255",
    "640,254 735,249 828,256",
    "1090,250 1186,256 1280,250 1378,255",
    "1700,255 1796,249 1890,256",
    "2130,250 2228,256 2326,251",
)


def _band(sheet: Sheet, skyline: str, foot: float, *colours: str) -> None:
    """Land or water under a skyline that repeats, so that it leaves one end as it enters the other."""
    line = loop(skyline)
    knots = [*line.moved(-WIDTH).knots[-2:], *line.knots, *line.moved(WIDTH).knots[:3]]
    base = [Knot(complex(knots[end].point.real, foot + BLEED), True) for end in (-1, 0)]
    top = min(knot.point.imag for knot in knots)
    sheet.fill(Shape(knots + base), sheet.fade(top * 1j, foot * 1j, *colours))


def _mountains(sheet: Sheet) -> None:
    sheet.fill(box(-BLEED, 156, WIDTH + 2 * BLEED, 20), distance.MIST)
    for ridge in (
        "200,166 350,92 420,112 490,96 640,166",
        "960,166 1120,90 1190,108 1290,62 1390,104 1450,94 1600,166",
        "1640,166 1800,84 1870,104 1970,54 2070,100 2140,88 2300,166",
    ):
        distance.mountains(sheet, ridge, "#c6c8e0")
    with sheet.at(800 + 22j, 0.85):
        distance.snow_peak(sheet, 0)
        veil = "-320,170! -190,128 -90,66 -24,2! 0,5! 22,1! 88,64 190,126 320,170!"
        sheet.fill(veil, c.WHITE, opacity=0.36)
    distance.mountains(sheet, "1360,172 1480,116 1540,128 1620,98 1700,130 1840,172", "#b0c2d6")
    for origin in (0, -WIDTH):
        with sheet.at(origin):
            distance.mountains(sheet, "2180,172 2310,104 2380,120 2490,76 2590,122 2740,172", "#b0c2d6")
    for left in points("170,128 850,118 1300,130 1960,122"):
        distance.haze(sheet, left, 230, 7)
    near = (
        "0,160 140,146 300,160 480,148 660,164 900,161 1080,148 1260,162 1500,150 1720,162 1920,155 2200,146"
    )
    _band(sheet, near, 200, "#bdd2bd", "#e6ecd6")


def _far_bank(sheet: Sheet, random: Random) -> None:
    feet = [complex(x + random.uniform(-9, 9), random.uniform(184, 192)) for x in range(34, WIDTH - 20, 22)]
    wood = [foot + step for n, foot in enumerate(feet) if n % 13 < 5 for step in (-4j, 10 - 2j)]
    sheet.fill(distance.firs(wood, 19, random), "#a5bfad")
    for paint, first in (("#efc6cf", 0), ("#fae3e3", 1)):
        crowns = [
            cherry.billow(foot + (first * 6 - 7) * 1j, random.uniform(17, 24), 12, random, 7)
            for n, foot in enumerate(feet)
            if n % 13 > 3 and n % 2 == first
        ]
        sheet.fill(crowns, paint)
    with sheet.at(1560 + 186j):
        sheet.fill(box(-7, -52, 14, 52), "#dbb0a2")
        roof = mirrored("0,-9! 6,-7 12,-3 21,-3! 15,2! 0,2!")
        sheet.fill([roof.moved(-n * 13j - 14j, 1 - n * 0.11) for n in range(4)], "#93a0b3")
        sheet.line("0,-58 0,-72", "#93a0b3", 1.6)


def _river(sheet: Sheet, random: Random) -> None:
    _band(sheet, "0,192 400,190 800,194 1200,191 1600,188 2000,193", 204, "#c9d9ad", "#d5e0b9")
    _band(sheet, "0,201 300,204 640,199 1000,203 1400,200 1800,204 2150,199", 250, "#dcecea", "#a9d0dc")
    places = [complex(x, random.uniform(207, 226)) for x in range(50, WIDTH - 40, 62)]
    sheet.brush([curve("-24,0 -8,-1 8,1 24,0").moved(place) for place in places], "#f5faf6", 1.8)
    for place in points("980,217 2010,216"):
        with sheet.at(place):
            sheet.fill("-30,-6! 0,-2 32,-8! 22,4! -22,4!", "#b79c80")
            sheet.fill("-16,-10! -11,-17! 9,-17! 14,-10!", "#d9bf94")
            sheet.line("-11,-10 -11,-3; 9,-10 9,-3; 21,-20 30,8", "#a08770", 1.2)
    with sheet.at(495 + 228j):
        deck = curve("-84,4 -42,-15 0,-21 42,-15 84,4")
        posts = [deck.at(step / 10) for step in range(11)]
        sheet.line("-44,-14 -44,2; 44,-14 44,2; -16,-20 -16,-1; 16,-20 16,-1", "#b5978a", 3)
        sheet.line([deck.moved(-10j), *(through(post, post - 12j) for post in posts)], "#dc9583", 2)
        sheet.line(deck, "#dc9583", 5)
    bank = "0,236 200,232 400,228 495,238 590,228 900,237 1250,231 1550,238 1850,231 2150,236"
    _band(sheet, bank, 280, "#c6d8a2", LAWN)
    sheet.fill(box(-BLEED, 280, WIDTH + 2 * BLEED, HEIGHT), LAWN)


def _groves(sheet: Sheet, random: Random) -> None:
    groves = [points(grove) for grove in _GROVES]
    trees = [(foot, random.uniform(0.9, 1.2)) for grove in groves for foot in grove]
    sheet.fill([oval(foot, 34 * size, 0.14) for foot, size in trees], "#d9dcb8")

    def crowns(offsets: str, half: float) -> list[Shape]:
        return [
            cherry.billow(foot + offset * size, half * size, half * size * 0.64, random, 8)
            for foot, size in trees
            for offset in points(offsets)
        ]

    sheet.fill(crowns("-21,-39 22,-40 0,-52", 24), "#eeb9c7")
    sheet.fill([_FORK.moved(foot, size * 1.2) for foot, size in trees], "#a08a80")
    sheet.fill(crowns("-25,-44 24,-46 0,-58", 20), "#f8d6dc")
    sheet.fill(crowns("-26,-49 -4,-62 18,-52", 12), "#fdeeed")
    specks = [at for foot, size in trees for at in foliage.scatter(foot - 48j * size, 36, 15, 12, random)]
    sheet.fill([polygon(at - 1.8, at - 1.8j, at + 1.8, at + 1.8j) for at in specks], c.WHITE)
    strings = [
        through(left - 29j, (left + right) / 2 - 19j, right - 29j)
        for grove in groves
        for left, right in pairwise(grove)
    ]
    sheet.line(strings, "#a08a80", 0.9)
    lanterns = [oval(string.at(step / 6) + 4.5j, 3.8, 1.25) for string in strings for step in range(1, 6)]
    sheet.fill(lanterns[::2], "#e88f7c")
    sheet.fill(lanterns[1::2], "#fff6d8")
    rug = polygon(-17, 13 + 0j, 20 + 7j, -12 + 7j)
    sheet.fill([rug.moved(grove[1] + 36 + 1j) for grove in groves], "#dfa592")


def horizon(sheet: Sheet) -> None:
    """Mountains, a river, and groves hung with lanterns."""
    random = Random(9)
    _mountains(sheet)
    _far_bank(sheet, random)
    _river(sheet, random)
    _groves(sheet, random)
