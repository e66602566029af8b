"""The country round the garden: a full circle, 3600 by 400, whose two ends join.

Each tower faces a third of it: the snow peak, the lake, or the village under its crags.
"""

from random import Random

from tools.art import distance, scenery
from tools.art import palette as c
from tools.art.distance import MIST
from tools.art.shapes import Shape, box, curve, loop, oval, points, through
from tools.art.sheet import BLEED, Sheet

WIDTH = 3600
LAWN = "#a9c483"
FAR, MIDDLE, NEAR = "#c3c3dc", "#9fb4cc", "#8fb3ae"
# A tree's crown and its lit top.
CHERRY = ("#efb6c4", "#fbdde0")
PALE_CHERRY = ("#f6d2d6", "#fff3ee")
GREENWOOD = ("#9bbb8b", "#bad29b")


def _wrapped(shapes: list[Shape]) -> list[Shape]:
    """Return the shapes, and a copy at the other end for each that crosses an end."""
    left = [shape.moved(WIDTH) for shape in shapes if any(point.real < 2 for point, _ in shape.knots)]
    right = [
        shape.moved(-WIDTH) for shape in shapes if any(point.real > WIDTH - 2 for point, _ in shape.knots)
    ]
    return shapes + left + right


def _band(sheet: Sheet, top: float, foot: float, paint: str) -> None:
    sheet.fill(box(-BLEED, top, WIDTH + 2 * BLEED, foot - top), paint)


def _grove(sheet: Sheet, feet: list[complex], size: float, inks: tuple[str, str], random: Random) -> None:
    for layer, ink in zip(zip(*distance.crowns(feet, size, random), strict=True), inks, strict=True):
        sheet.fill(_wrapped(list(layer)), ink)


def _wooded_hill(sheet: Sheet, ridge: str, cherries: int) -> None:
    """A near hill with firs along its crest and cherry trees on its slope."""
    random = Random(ridge)
    crest = curve(ridge)
    stops = points(ridge)
    top, length = min(stop.imag for stop in stops), stops[-1].real - stops[0].real
    feet = [foot for foot in distance.along(crest, round(length / 6), 4, random) if foot.real % 130 < 85]
    sheet.fill(distance.firs(feet, 12, random), "#87aa98")
    sheet.fill(loop(ridge), sheet.fade(top * 1j, 345j, "#9fc09a", "#dfe6c2"))
    slope = [foot + 9j for foot in distance.along(crest, cherries, 38, random) if foot.imag < 325]
    for first, inks in enumerate((GREENWOOD, CHERRY, PALE_CHERRY)):
        _grove(sheet, slope[first::3], 10.5, inks, random)


def _sky(sheet: Sheet) -> None:
    sheet.disc(1672 + 196j, 58, "#fbe3c6", opacity=0.6)
    sheet.disc(1672 + 196j, 44, sheet.fade(152j, 240j, "#f7c59f", "#f9d9b2"))
    for left, length in (
        (150 + 92j, 260),
        (900 + 120j, 220),
        (1500 + 176j, 200),
        (1960 + 110j, 280),
        (2860 + 140j, 220),
    ):
        distance.haze(sheet, left, length, 10)
    for lead in (500 + 168j, 1880 + 176j, 3110 + 172j):
        scenery.far_birds(sheet, lead, 6)


def _ranges(sheet: Sheet) -> None:
    _band(sheet, 284, 350, MIST)
    for ridge in (
        "60,296 230,190 320,222 410,200 520,250 590,238 720,296",
        "900,296 1060,196 1140,216 1260,160 1380,214 1460,200 1600,296",
        "1520,290 1640,232 1720,252 1810,236 1900,256 2030,196 2120,220 2230,166 2480,290",
        "2600,296 2770,190 2870,236 2950,218 3040,244 3150,196 3230,214 3320,170 3520,296",
    ):
        distance.mountains(sheet, ridge, FAR)
    distance.snow_peak(sheet, 750 + 142j)
    # This range stands across the join, so it is printed at both ends.
    for origin in (0, -WIDTH):
        with sheet.at(origin):
            distance.mountains(
                sheet, "3340,316 3490,196 3560,218 3660,156 3760,222 3820,208 4010,316", MIDDLE
            )
    distance.mountains(sheet, "960,316 1110,226 1170,240 1270,200 1350,246 1410,236 1560,316", MIDDLE)
    distance.mountains(sheet, "2010,300 2140,236 2200,250 2320,190 2400,222 2560,300", MIDDLE)
    distance.haze(sheet, 800 + 232j, 300, 9, MIST)
    distance.haze(sheet, 90 + 236j, 280, 9, MIST)


def _crags(sheet: Sheet) -> None:
    """Steep rocks, and the waterfall between them."""
    random = Random(9)
    for ridge, colour in (
        ("2400,330 2470,190 2506,204 2560,128 2610,196 2650,176 2720,262 2810,330", "#9db5c0"),
        ("2560,336 2620,226 2660,206 2690,218 2728,196 2770,262 2870,336", NEAR),
    ):
        skyline = distance.mountains(sheet, ridge, colour)
        feet = [foot for foot in distance.along(skyline, 44, 3, random) if foot.imag < 250]
        sheet.fill(distance.firs([foot + 2j for foot in feet], 8, random), c.mix(colour, c.PINE, 0.18))
    sheet.fill(
        "2684,217! 2696,216! 2699,260 2704,312! 2678,312! 2683,260",
        sheet.fade(216j, 312j, c.WHITE, "#d9ebee", MIST),
    )
    sheet.brush("2688,222 2687,260 2685,298; 2693,232 2694,266 2697,302", "#aacbd8", 1.4)
    distance.haze(sheet, 2440 + 236j, 210, 8, MIST)


def _lake(sheet: Sheet) -> None:
    random = Random(5)
    sheet.fill(box(1300, 284, 1060, 72), sheet.fade(284j, 350j, "#e3eeea", "#b4d7dc", "#93c4d2"))
    shore = distance.along(curve("1400,286 1620,285"), 40, 1, random)
    shore += distance.along(curve("1860,285 2260,286"), 70, 1, random)
    sheet.fill(distance.firs(shore, 6, random), "#b5c9c4")
    glitter = [
        curve(f"{1672 - half},{y} {1672 + half},{y}")
        for y, half in ((290, 34), (296, 22), (302, 40), (309, 18), (316, 28))
    ]
    sheet.brush(glitter, "#fde6c8", 2.6)
    ripples = points("1540,312 1760,300 1800,326 1590,330 1880,294 2150,300 1720,336")
    sheet.brush([through(place, place + 46) for place in ripples], "#eef7f3", 1.5)
    distance.boats(sheet, "1585,314 1770,304 1818,296", 15)
    sheet.fill(oval(1985 + 325j, 52, 0.2), "#a6c4cc")
    sheet.fill(oval(1985 + 322j, 44, 0.17), "#aad1d9")
    with sheet.at(1985 + 318j, 1.25):
        scenery.bridge(sheet)
    island = "1850,324! 1876,313 1906,310 1934,324! 1892,327; 2036,324! 2066,308 2130,302 2220,326! 2120,330"
    sheet.fill(island, sheet.fade(302j, 328j, "#a5c493", "#cfd8b0"))
    distance.pines(sheet, "1880,315 1902,312 2084,308 2150,308", 34)
    _grove(sheet, points("2110,310 2128,314 2176,318"), 14, CHERRY, random)


def _village(sheet: Sheet) -> None:
    random = Random(12)
    terraces = (
        "2930,330! 3060,290 3180,262 3290,256 3420,330!",
        "2880,336! 3040,300 3170,280 3290,278 3400,336!",
        "2830,342! 2990,312 3150,298 3290,300 3380,342!",
        "2790,348! 2950,326 3130,316 3280,320 3360,348!",
    )
    for terrace, paint in zip(terraces, ("#b5cda0", "#e9e3a4", "#c5d8a2", "#dde4b4"), strict=True):
        sheet.fill(terrace, paint, 1, "#a3bb8e")
    sheet.fill(
        distance.firs(distance.along(curve("3170,265 3290,258"), 14, 2, random), 13, random), "#87aa98"
    )
    _grove(sheet, points("3100,286 3160,276 3236,280 3050,304 3200,300 2930,326"), 13, CHERRY, random)
    sheet.brush("3134,270 3138,256 3132,244 3142,230; 3080,286 3084,274 3079,264 3086,252", c.WHITE, 3)
    distance.houses(
        sheet, "3190,278 3130,288 3262,286 3076,304 3164,304 3226,310 3112,318 3020,320 2968,328", 13
    )
    _grove(sheet, points("3142,322 3192,322 3056,326 3266,316"), 11, PALE_CHERRY, random)


def _tea_fields(sheet: Sheet) -> None:
    """Clipped rows under the snow peak, and the gate of its shrine."""
    sheet.fill("330,346! 470,314 620,308 800,318 960,346!", sheet.fade(306j, 346j, "#c3d6a4", "#dfe6c2"))
    rows = [
        curve(f"{430 - n * 14},{326 + n * 6} 540,{314 + n * 6} 680,{314 + n * 6} 840,{328 + n * 5}")
        for n in range(5)
    ]
    sheet.brush(rows, "#a5c291", 3.2)
    distance.pines(sheet, "436,322 462,317 790,319 816,324 846,328", 30)
    with sheet.at(742 + 318j):
        sheet.line("-9,0 -8,-21; 9,0 8,-21; -12,-16 12,-16", "#d3745e", 2.4)
        sheet.fill("-16,-25! 0,-23.6 16,-25! 14,-21! -14,-21!", "#c9604c")


def _belt(sheet: Sheet) -> None:
    """Blossom and hedges at the garden's edge, low in the middle of each view and tall between views."""
    random = Random(21)

    def row(y: float, step: float, gap: float) -> list[complex]:
        places = (x * step + random.uniform(0, step * 0.7) for x in range(round(WIDTH / step)))
        return [complex(x, y + random.uniform(-4, 4)) for x in places if abs(x % 1200 - 600) >= gap]

    _band(sheet, 344, 404, sheet.fade(344j, 392j, "#c9d9a8", LAWN))
    sheet.fill(_wrapped(distance.firs(row(358, 26, 380), 26, random)), "#78a089")
    _grove(sheet, row(358, 30, 0), 14, GREENWOOD, random)
    _grove(sheet, row(362, 62, 0), 17, PALE_CHERRY, random)
    feet = row(366, 74, 130)
    trunks = [curve(fork).moved(foot) for foot in feet for fork in ("0,14 1,4 -5,-6", "1,6 7,-4")]
    sheet.line(_wrapped(trunks), "#8a7068", 2.4)
    _grove(sheet, feet, 24, ("#eba7b9", "#f9d3da"), random)
    specks = [
        oval(foot + complex(random.uniform(-16, 16), random.uniform(-20, -2)), 1.5) for foot in feet * 7
    ]
    sheet.fill(_wrapped(specks), "#fff6f2")
    _grove(sheet, row(388, 17, 0), 12.5, ("#82a76e", "#9bbd7b"), random)
    _grove(sheet, row(389, 150, 0), 10, ("#e596b0", "#f6c3d0"), random)
    verge = [oval(complex(x, 395), 48, 0.19) for x in range(0, WIDTH, 72)]
    sheet.fill(_wrapped(verge), LAWN)
    _band(sheet, 391, 404, LAWN)


def panorama(sheet: Sheet) -> None:
    """The whole circle, from the sky to the lawn."""
    _sky(sheet)
    _ranges(sheet)
    _lake(sheet)
    _crags(sheet)
    _tea_fields(sheet)
    _wooded_hill(sheet, "30,348! 130,292 230,274 340,302 460,348!", 54)
    _wooded_hill(sheet, "860,348! 1000,296 1130,280 1260,268 1380,296 1520,348!", 84)
    _wooded_hill(sheet, "2170,348! 2280,286 2380,272 2500,300 2660,348!", 60)
    _village(sheet)
    _wooded_hill(sheet, "3270,348! 3350,282 3440,262 3520,292 3590,348!", 54)
    _belt(sheet)
