"""The large pictures: the title, the two covers and the folding screen."""

from collections.abc import Callable
from random import Random

from tools.art import bird_poses, birds, cherry, flowers, plants, scenery, towers, water
from tools.art import palette as c
from tools.art.shapes import Shape, box, curve, loop, mirrored, oval, points, polar, polygon, through
from tools.art.sheet import Sheet

HAZE = "#f7eedb"


def _stand(sheet: Sheet, painter: Callable[[Sheet], None], foot: complex, scale: float) -> None:
    """Plant something drawn in a box of 100 with its foot at `foot`."""
    with sheet.at(foot - (50 + 94j) * scale, scale):
        painter(sheet)


def _wavelets(sheet: Sheet, places: str, size: float) -> None:
    strokes = (curve("-20,0 -8,-1.2 6,0.8 20,0"), curve("-8,4 4,3.2 16,4.6 28,4"))
    sheet.brush(
        [stroke.moved(place, size / 40) for place in points(places) for stroke in strokes],
        "#e9f3ee",
        size / 40,
    )


def _far_wood(sheet: Sheet, edge: str, size: float, count: int) -> None:
    """Firs and flowering crowns along a line, too distant for a key line."""
    random = Random(count)
    line = curve(edge)
    feet = [line.at((n + random.random() * 0.8) / count) for n in range(count)]
    fir = mirrored("0,-1.5! 0.2,-0.95! 0.1,-0.97! 0.33,-0.45! 0.18,-0.48! 0.45,0.1! 0,0.1!")
    sheet.fill([fir.moved(foot, size * random.uniform(0.7, 1.2)) for foot in feet], "#86a591")
    for paint, first in (("#ebb7bf", 0), ("#f8dcda", 2)):
        crowns = [
            cherry.billow(foot - size * 0.1j, size * 0.8, size * 0.5, random, 7) for foot in feet[first::5]
        ]
        sheet.fill(crowns, paint)


def title(sheet: Sheet) -> None:
    """A spring garden, 1600 by 1000, left calm in the middle for the menu. What moves is apart."""
    # Painting over paint costs time at this size, so each ground covers no more than it must.
    sheet.fill(box(0, 0, 1604, 170), sheet.fade(0, 170j, "#f3d5cc", HAZE))
    sheet.fill(box(0, 165, 1604, 609), HAZE)
    sheet.disc(1410 + 480j, 78, "#f3cda6")
    left = (
        "0,480! 50,446 78,442 112,456! 160,410 196,372 218,368 246,396 272,404"
        " 316,466! 352,470 400,520 480,596 640,670!"
    )
    right = (
        "960,680! 1130,612 1216,552 1240,546 1284,498 1306,496 1350,524"
        " 1396,540! 1460,508 1484,502 1534,450 1558,448 1600,474!"
    )
    scenery.hill(sheet, left, 680, ("#8ea7bd", HAZE))
    scenery.hill(sheet, right, 690, ("#8ea7bd", HAZE))
    gullies = (
        "212,378 222,420 256,462 268,506; 268,412 280,452 312,496; 70,452 62,490 36,526;"
        " 1296,506 1288,540 1258,574; 1546,458 1536,498 1504,534; 1566,466 1576,504 1598,530"
    )
    sheet.brush(gullies, "#c9d1d3", 5)
    scenery.mist(sheet, 60 + 520j, 480, 24, c.LIGHT_PAPER)
    scenery.mist(sheet, 1120 + 570j, 500, 24, c.LIGHT_PAPER)
    scenery.far_birds(sheet, 400 + 400j, 15)
    _far_wood(sheet, "0,650 160,636 420,716 560,748", 40, 23)
    _far_wood(sheet, "1060,748 1200,712 1420,646 1600,660", 40, 22)
    ridge = "0,650! 160,636 420,716 640,748 800,738 1000,752 1200,712 1420,646 1600,660!"
    scenery.hill(sheet, ridge, 800, ("#a9bf94", "#e6e8cb"))
    sheet.fill(box(0, 799, 1604, 205), sheet.fade(800j, 1000j, "#dfe8d8", "#8fbcc6", c.WATER))
    _wavelets(sheet, "560,836 800,822 960,850 720,890 880,950 470,975 1150,905", 130)
    _title_left_bank(sheet)
    _title_right_bank(sheet)
    for place, radius in ((770 + 965j, 27), (818 + 940j, 17), (1170 + 968j, 22)):
        water.lily_pad(sheet, place, radius, place.real)
    water.water_lily(sheet, 790 + 958j, 20)
    with sheet.at(20j, 0.72):
        cherry.bough(sheet)
    _title_perch(sheet)
    cherry.falling_petals(sheet, "60,380 330,340 1300,380 1540,400 1220,300 420,640 1180,660", 15)


def _title_perch(sheet: Sheet) -> None:
    cherry.limb(sheet, "1584,104 1470,70 1390,96 1290,70 1180,84", 20)
    cherry.limb(sheet, "1500,226 1486,286 1436,330", 10)
    cherry.limb(sheet, "1630,50 1560,120 1516,212 1440,250 1370,246 1280,270", 36)
    places = "1190,84 1270,66 1330,92 1400,84 1474,62 1575,170 1500,270 1440,328 1286,268 1530,130"
    cherry.clusters(sheet, places, 19, Random(4))


def songbird(sheet: Sheet, *, looking: bool) -> None:
    """The bird that sits on the title's bough, in a box of 100."""
    with sheet.at(100, flip=True):
        (bird_poses.head_raised("whiteeye") if looking else birds.whiteeye)(sheet)


def _bank(sheet: Sheet, outline: str) -> None:
    """A grassy shore with an earthen edge."""
    shore = loop(outline)
    sheet.fill(shore.moved(9j), "#8a7a5c", 1.2, c.BARK)
    sheet.fill(shore, sheet.fade(750j, 1000j, "#b9cb8c", "#6f9256"), 1.2, c.MOSS)


def _title_left_bank(sheet: Sheet) -> None:
    _bank(sheet, "-5,750! 140,742 300,776 420,836 356,882 404,930 300,1005! -5,1005!")
    path = ((160 + 822j, 26), (178 + 850j, 29), (166 + 884j, 32), (192 + 924j, 36), (176 + 972j, 41))
    sheet.keyed([oval(place, radius, 0.36) for place, radius in path], c.PALE_STONE, 1.6, c.SOFT_INK)
    with sheet.at(165 + 440j, 3):
        towers.pink_pagoda(sheet)
    _stand(sheet, cherry.tree, 30 + 850j, 2.3)
    _stand(sheet, plants.azalea, 262 + 840j, 1.3)
    scenery.rock(sheet, 370 + 868j, 1.7)
    _stand(sheet, plants.iris, 300 + 1005j, 1.5)
    scenery.rock(sheet, 62 + 970j, 2.2)
    for foot in points("128,935 90,890 250,900"):
        plants.grass(sheet, foot, 28, c.PINE)


def _title_right_bank(sheet: Sheet) -> None:
    bank = "1605,750! 1470,765 1350,810 1300,860 1240,910 1300,960 1330,1005! 1605,1005!"
    islet = "1052,830 1090,814 1150,811 1186,828 1160,839 1090,840"
    _bank(sheet, islet)
    scenery.rock(sheet, 1092 + 828j, 0.9)
    _bank(sheet, bank)
    with sheet.at(1258 + 818j, 2.4):
        scenery.bridge(sheet)
    _stand(sheet, plants.pine, 1500 + 850j, 3.2)
    _stand(sheet, scenery.lantern, 1390 + 962j, 1.45)
    scenery.rock(sheet, 1275 + 935j, 1.7)
    _stand(sheet, plants.azalea, 1520 + 1000j, 1.9)


def garden_cover(sheet: Sheet) -> None:
    """A tanager among the game's flowers, across a koi pond from three pagodas; 400 by 240."""
    sheet.fill(box(0, 0, 404, 140), sheet.fade(0, 110j, "#9cc6d4", HAZE))
    ridge = "60,130! 150,92 200,62 236,74 290,40 330,56 400,70!"
    scenery.hill(sheet, ridge, 130, ("#7f9fb5", "#e9ebd3"))
    scenery.mist(sheet, 140 + 84j, 270, 8, c.LIGHT_PAPER)
    _far_wood(sheet, "0,128 120,126 260,118 400,116", 15, 34)
    scenery.hill(sheet, "0,128! 120,126 260,118 400,116!", 160, ("#c3d397", c.LEAF))
    for side, place, scale in (
        ("blue", 222 + 56j, 0.64),
        ("green", 358 + 66j, 0.58),
        ("pink", 288 + 32j, 0.9),
    ):
        with sheet.at(place, scale):
            towers.PAGODAS[side](sheet)
    shore = "-2,146! 90,140 180,146 250,154 330,150 404,154! 404,244! -2,244!"
    sheet.fill(shore, sheet.fade(142j, 240j, "#b5d8d6", c.DEEP_WATER), 0.8, c.PINE)
    for foot, scale in ((232 + 156j, 0.4), (216 + 155j, 0.26), (376 + 158j, 0.46)):
        scenery.rock(sheet, foot, scale)
    water.ripples(sheet, 280 + 200j, 72, "#d5ebe8", 0.42)
    with sheet.at(280 + 193j, 0.85, 100):
        water.koi(sheet)
    water.lily_pad(sheet, 368 + 214j, 16, 140)
    water.water_lily(sheet, 374 + 206j, 11)
    cherry.limb(sheet, "12,146 18,96 14,60 38,24", 7)
    cherry.limb(sheet, "-8,158 44,132 96,114 134,110 176,88", 14)
    cherry.clusters(sheet, "16,92 16,56 38,22 172,90 146,108 18,140", 10, Random(2))
    with sheet.at(36 + 12j, 1.19):
        birds.tanager(sheet)
    _flower_bed(sheet)


def _flower_bed(sheet: Sheet) -> None:
    for paint, start, height in ((c.PINE, 0, 90), (c.MOSS, 7, 74), (c.LEAF, 3, 52)):
        leaves = [
            plants.BLADE.moved(complex(x, 252), polar(height * (1 - x / 420), x * 7 % 44 - 106))
            for x in range(start, 200, 13)
        ]
        sheet.fill(leaves, paint)
    for bloom, places in (
        (flowers.tulip, "24,182 62,190"),
        (flowers.bluebell, "104,196 172,220"),
        (flowers.plumeria, "80,222 136,220"),
        (flowers.primrose, "12,222 44,218"),
    ):
        for index, place in enumerate(points(places)):
            sheet.line(through(place, place + 2 + 30j, place + 70j), c.LAWN, 1.8)
            with sheet.at(place, 0.34 - index * 0.04, index * 24 - 10):
                bloom(sheet)


def ohanami_cover(sheet: Sheet) -> None:
    """Blossom over a bridge and waves, with plants and stones; 400 by 240."""
    sheet.wash(sheet.fade(0, 170j, "#eba9b6", "#fcefdc"))
    sheet.disc(326 + 54j, 30, "#fff8ea")
    peak = "110,160! 190,122 238,76! 262,76! 316,124 400,152!"
    scenery.hill(sheet, peak, 176, ("#6683ad", "#f3e3dc"))
    sheet.fill("238,76! 262,76! 281,97! 268,92! 263,103! 253,93! 243,104! 237,93! 220,98!", c.WHITE)
    scenery.mist(sheet, 268 + 116j, 140, 8, c.LIGHT_PAPER)
    _far_wood(sheet, "0,168 60,168 110,178", 17, 11)
    _stand(sheet, plants.bamboo, 372 + 190j, 1.05)
    sheet.fill(box(0, 172, 404, 30), c.PALE_WATER)
    with sheet.at(200 + 178j, 1.7):
        scenery.bridge(sheet)
    scenery.hill(sheet, "0,166! 70,168 124,180 140,200!", 200, (c.LAWN, c.MOSS))
    scenery.hill(sheet, "262,200! 280,180 340,168 400,168!", 200, (c.LAWN, c.MOSS))
    _stand(sheet, scenery.rocks, 322 + 190j, 0.62)
    water.seigaiha(sheet, 184, 20, ("#7fb5cc", "#2f5e96"), "#e3f1f2")
    with sheet.at(-4j, 0.46):
        cherry.bough(sheet)


def curtain(sheet: Sheet) -> None:
    """A six-fold gold screen, 600 by 300."""
    folds = [12 + 96 * index for index in range(7)]
    top = [complex(x, 8 if index % 2 else 18) for index, x in enumerate(folds)]
    foot = [complex(x, 282 if index % 2 else 292) for index, x in enumerate(folds)]
    frame = polygon(*top, *reversed(foot))
    sheet.fill(frame, sheet.fade(0, 290j, "#e2b85e", "#f5e2ab", "#e6c273"))
    sheet.disc(452 + 84j, 36, "#fffaea")
    scenery.mist(sheet, 370 + 100j, 190, 11, "#d9a94e")
    ridge = "12,214! 110,178 200,200 320,150 410,186 500,160 588,190!"
    scenery.hill(sheet, ridge, 240, ("#7f9f86", "#eed9a0"))
    shore = curve("12,240! 120,226 300,222 470,232 588,226!")
    stream = Shape([*shore.knots, *polygon(*reversed(foot)).knots])
    sheet.fill(stream, sheet.fade(220j, 290j, c.WATER, c.INDIGO))
    _wavelets(sheet, "70,258 180,246 250,268 350,244 420,266", 70)
    sheet.fill("430,252! 470,238 530,232 586,234! 586,280! 520,274 480,260", c.MOSS)
    _stand(sheet, plants.pine, 510 + 250j, 1.4)
    _stand(sheet, scenery.rocks, 545 + 272j, 0.65)
    _stand(sheet, plants.iris, 84 + 280j, 0.95)
    scenery.far_birds(sheet, 330 + 60j, 9)
    with sheet.at(26 + 26j, 0.5):
        cherry.bough(sheet)
    for index in range(6):
        panel = polygon(top[index], top[index + 1], foot[index + 1], foot[index])
        sheet.fill(panel, c.BARK if index % 2 else "none", 1, c.BARK, opacity=0.13)
    sheet.fill(frame, "none", 11, c.INK)
    sheet.fill(frame, "none", 6, "#7d3329")
