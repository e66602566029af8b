"""The country round the garden: a full circle, 3600 by 400, whose two ends join.

Each tower faces a third of it: the snow peak, the lake, or the village under its crags.
"""

import math
from random import Random

from tools.art import distance, scenery
from tools.art import palette as c
from tools.art.distance import MIST
from tools.art.foliage import scallops
from tools.art.shapes import Shape, box, curve, loop, oval, points, ribbon, through
from tools.art.sheet import BLEED, Sheet

WIDTH = 3600
LAWN = "#a9c483"
FAR, MIDDLE, NEAR = "#c3c3dc", "#9fb4cc", "#8fb3ae"
# A tree's crown and its lit top.
CHERRY = ("#efb9c6", "#f9d8dd")
PALE_CHERRY = ("#f5cfd4", "#fdeae8")


def _wrapped(shapes: list[Shape]) -> list[Shape]:
    """Return the shapes, and a copy at the other end for each that crosses an end."""
    left = [shape.moved(WIDTH) for shape in shapes if any(point.real < 2 for point, _ in shape.knots)]
    right = [
        shape.moved(-WIDTH) for shape in shapes if any(point.real > WIDTH - 2 for point, _ in shape.knots)
    ]
    return shapes + left + right


def _band(sheet: Sheet, top: float, foot: float, paint: str) -> None:
    sheet.fill(box(-BLEED, top, WIDTH + 2 * BLEED, foot - top), paint)


def _grove(sheet: Sheet, centres: list[complex], half: float, inks: tuple[str, str], random: Random) -> None:
    for layer, ink in zip(zip(*distance.crowns(centres, half, 0.5, random), strict=True), inks, strict=True):
        sheet.fill(_wrapped(list(layer)), ink)


def _wooded_hill(sheet: Sheet, ridge: str, *drifts: str) -> None:
    """A near hill with firs along its crest, and a drift of cherry trees along each of `drifts`."""
    random = Random(ridge)
    stops = points(ridge)
    top, length = min(stop.imag for stop in stops), stops[-1].real - stops[0].real
    crest = distance.along(curve(ridge), round(length / 6), 4, random)
    feet = [foot for foot in crest if foot.real % 130 < 85 and foot.imag < 330]
    sheet.fill(distance.firs(feet, 11, random), "#8fb0a0")
    sheet.fill(loop(ridge), sheet.fade(top * 1j, 345j, "#9fc09f", "#e2e8c8"))
    places = [place for drift in drifts for place in distance.along(curve(drift), 6, 6, random)]
    sheet.fill(distance.firs([place + 9 - 2j for place in places[::2]], 11, random), "#83a892")
    _grove(sheet, places[::2], 16, CHERRY, random)
    _grove(sheet, [place + 2j for place in places[1::2]], 14, PALE_CHERRY, random)


def _sky(sheet: Sheet) -> None:
    sheet.disc(1672 + 231j, 47, "#fde9cc", opacity=0.6)
    sheet.disc(1672 + 231j, 36, sheet.fade(195j, 267j, "#f7c3a0", "#f9d9b2"))
    for left in points("180,96 440,186 900,140 1500,208 1830,150 2200,90 2900,186 3120,110"):
        distance.haze(sheet, left, 190, 6.5)
    for lead in (620 + 222j, 1800 + 206j, 3080 + 196j):
        scenery.far_birds(sheet, lead, 5)


def _ranges(sheet: Sheet) -> None:
    _band(sheet, 284, 352, MIST)
    for ridge in (
        "60,296 230,196 320,232 410,216 500,258 560,250 680,296",
        "900,296 1060,196 1140,216 1260,160 1380,214 1460,200 1600,296",
        "1520,290 1630,246 1710,262 1800,246 1890,262 2030,204 2120,220 2230,166 2480,290",
        "2600,296 2770,190 2870,236 2950,218 3040,244 3150,196 3230,214 3320,170 3520,296",
    ):
        distance.mountains(sheet, ridge, FAR)
    distance.snow_peak(sheet, 740 + 187j)
    # This range stands across the join, so it is printed at both ends.
    for origin in (0, -WIDTH):
        with sheet.at(origin):
            distance.mountains(
                sheet, "3340,316 3490,196 3560,218 3660,156 3760,222 3820,208 4010,316", MIDDLE
            )
    distance.mountains(sheet, "960,316 1110,226 1170,240 1270,200 1350,246 1410,236 1560,316", MIDDLE)
    distance.mountains(sheet, "2010,300 2140,236 2200,250 2320,190 2400,222 2560,300", MIDDLE)
    distance.mountains(sheet, "2840,330 2950,270 3010,282 3090,254 3260,330", NEAR)
    distance.haze(sheet, 775 + 252j, 240, 6.5)
    distance.haze(sheet, 200 + 232j, 260, 6.5)


def _crags(sheet: Sheet) -> None:
    """Steep rocks, and the waterfall between them."""
    random = Random(9)
    for ridge, colour in (
        ("2400,330 2470,206 2506,218 2560,158 2610,210 2650,192 2720,262 2810,330", "#9db5c0"),
        ("2560,336 2620,226 2660,206 2690,218 2728,196 2770,266 2850,336", NEAR),
    ):
        skyline = distance.mountains(sheet, ridge, colour)
        feet = [foot for foot in distance.along(skyline, 44, 3, random) if foot.imag < 232]
        sheet.fill(distance.firs([foot + 4.5j for foot in feet], 9, random), c.mix(colour, c.PINE, 0.18))
    sheet.fill(
        "2684,217! 2696,216! 2699,260 2704,312! 2678,312! 2683,260",
        sheet.fade(216j, 312j, c.WHITE, "#d9ebee", MIST),
    )
    sheet.brush("2688,222 2687,260 2685,298; 2693,232 2694,266 2697,302", "#aacbd8", 1.4)
    spray = points("2670,318 2690,311 2712,318 2650,330 2732,330 2690,330 2672,340 2714,340")
    _grove(sheet, spray, 17, ("#e4ece6", "#f9f7ee"), random)
    distance.haze(sheet, 2420 + 240j, 200, 6)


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
    distance.boats(sheet, "1585,314 1745,306 1790,296", 15)
    island = "1816,324! 1840,314 1872,311 1900,324! 1858,327; 1990,324! 2024,308 2100,302 2220,326! 2100,330"
    sheet.fill(island, sheet.fade(302j, 328j, "#a5c493", "#cfd8b0"))
    distance.bridge(sheet, 1945 + 316j)
    distance.pines(sheet, "1846,316 1866,313 2044,308 2120,310", 34)
    _grove(sheet, points("2072,302 2092,308 2150,310"), 14, CHERRY, random)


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
    _grove(
        sheet,
        points("3104,280 3160,270 3230,273 3050,298 3198,295 2940,320 2996,312 3290,290"),
        13,
        CHERRY,
        random,
    )
    sheet.brush("3134,270 3138,256 3132,244 3142,230; 3080,286 3084,274 3079,264 3086,252", c.WHITE, 3)
    distance.houses(
        sheet, "3190,278 3130,288 3262,286 3076,304 3164,304 3226,310 3112,318 3020,320 2968,328", 13
    )
    _grove(sheet, points("3142,316 3192,314 3052,320 3260,308"), 11, PALE_CHERRY, random)


def _tea_fields(sheet: Sheet) -> None:
    """Clipped rows under the snow peak, and the gate of its shrine."""
    sheet.fill("330,346! 470,314 620,308 800,318 960,346!", sheet.fade(306j, 346j, "#c3d6a4", "#dfe6c2"))
    rows = [
        curve(f"{430 - n * 14},{326 + n * 6} 540,{314 + n * 6} 680,{314 + n * 6} 840,{328 + n * 5}")
        for n in range(5)
    ]
    sheet.brush(rows, "#a5c291", 3.2)
    distance.pines(sheet, "436,322 462,317 790,319 816,324 846,328", 30)
    with sheet.at(722 + 318j):
        sheet.line("-9,0 -8,-21; 9,0 8,-21; -12,-16 12,-16", "#d3745e", 2.4)
        sheet.fill("-16,-25! 0,-23.6 16,-25! 14,-21! -14,-21!", "#c9604c")


def _thicket(sheet: Sheet, top: float, swell: float, lobe: float, inks: tuple[str, str]) -> None:
    """A band of foliage round the whole circle, whose top rises and falls by `swell`."""
    random = Random(top)
    count = round(WIDTH / lobe)
    stops = [complex(0, top)]
    for step in range(1, count):
        x = (step + random.uniform(-0.25, 0.25)) * WIDTH / count
        rise = abs(math.sin(x / WIDTH * math.pi * 47)) * (1 + math.sin(x / WIDTH * math.tau * 11 + top)) / 2
        stops.append(complex(x, top - swell * rise + random.uniform(-1, 1)))
    ends = loop(f"{WIDTH},{top}! {WIDTH + BLEED},{top}! {WIDTH + BLEED},{top + 24}! {-BLEED},{top + 24}!")
    outline = Shape([*scallops([*stops, complex(WIDTH, top)]), *ends.knots])
    sheet.fill(outline, sheet.fade((top - swell) * 1j, (top + 16) * 1j, *inks))


def _avenue(sheet: Sheet, feet: list[complex], inks: tuple[str, str], random: Random) -> None:
    """Cherry trees near enough to show their boughs."""
    sized = [(foot, random.uniform(0.85, 1.15)) for foot in feet]
    _grove(
        sheet,
        [foot - 25j * size for foot, size in sized],
        25,
        (c.mix(inks[0], c.ROSE, 0.25), inks[0]),
        random,
    )
    forks = [
        ribbon(curve(fork), (3.6, 2.2, 0.6))
        for fork in ("0,0 0,-11 -3,-30", "0,-8 -8,-16 -18,-22", "0,-10 8,-17 17,-24")
    ]
    sheet.fill(_wrapped([fork.moved(foot, size) for foot, size in sized for fork in forks]), "#8a7068")
    tufts = [foot + offset * size for foot, size in sized for offset in (-20 - 24j, 19 - 26j, -1 - 35j)]
    _grove(sheet, tufts, 14, inks, random)


def _belt(sheet: Sheet) -> None:
    """Blossom and hedges at the garden's edge, kept low in the middle of each tower's view."""
    random = Random(21)

    def row(y: float, step: float, gap: float) -> list[complex]:
        places = (x * step + random.uniform(0, step * 0.6) for x in range(round(WIDTH / step)))
        return [complex(x, y + random.uniform(-2, 2)) for x in places if abs(x % 1200 - 600) >= gap]

    sheet.fill(_wrapped(distance.firs(row(356, 22, 420), 22, random)), "#7fa590")
    _thicket(sheet, 346, 9, 9, ("#a9c6a0", "#cbdbb0"))
    _thicket(sheet, 358, 15, 9, ("#fdeeea", "#efc0ca"))
    _thicket(sheet, 371, 7, 9, ("#b4cd96", "#8db07c"))
    feet = row(383, 66, 120)
    _avenue(sheet, feet[::2], ("#f3c3ce", "#fff0ee"), random)
    _avenue(sheet, feet[1::2], ("#efb0c1", "#fad8de"), random)
    _thicket(sheet, 382, 3, 7.5, ("#8fb474", "#739b66"))
    bushes = row(388, 60, 0)
    _grove(sheet, bushes[::3] + bushes[1::3], 14, ("#86ab6e", "#a3c380"), random)
    _grove(sheet, bushes[2::3], 13, ("#e79ab3", "#f5c0cf"), random)
    verge = [oval(complex(x, 396), 60, 0.11) for x in range(0, WIDTH, 90)]
    sheet.fill(_wrapped(verge), LAWN)
    _band(sheet, 393, 404, LAWN)


def panorama(sheet: Sheet) -> None:
    """The whole circle, from the sky to the lawn."""
    _sky(sheet)
    _ranges(sheet)
    _lake(sheet)
    with sheet.at(112):
        _crags(sheet)
    _tea_fields(sheet)
    _wooded_hill(
        sheet,
        "30,348! 130,292 230,274 340,302 460,348!",
        "150,296 210,284 270,288",
        "90,322 150,314 210,316",
        "260,312 320,312 380,326",
    )
    _wooded_hill(
        sheet,
        "860,348! 1000,296 1130,280 1260,268 1380,296 1520,348!",
        "980,312 1040,298 1110,294",
        "1190,284 1250,278 1320,288",
        "1110,320 1170,312 1240,314",
        "1320,312 1380,310 1440,326",
    )
    _wooded_hill(
        sheet,
        "2170,348! 2280,286 2380,272 2500,300 2660,348!",
        "2270,300 2330,284 2400,284",
        "2380,314 2450,306 2530,318",
        "2220,328 2270,320 2330,322",
    )
    _village(sheet)
    _wooded_hill(
        sheet,
        "3270,348! 3350,282 3440,262 3520,292 3590,348!",
        "3370,286 3420,272 3480,282",
        "3330,316 3380,308 3430,312",
        "3450,304 3500,304 3550,324",
    )
    _belt(sheet)
