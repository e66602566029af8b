"""The large pictures: the title, the two covers and the folding screen."""

from collections.abc import Callable

from tools.art import birds, cherry, plants, scenery, towers, water
from tools.art import palette as c
from tools.art.shapes import Shape, box, curve, points, polygon
from tools.art.sheet import Sheet

HAZE = "#f7eedb"


def _stand(sheet: Sheet, painter: Callable[[Sheet], None], foot: complex, scale: float) -> None:
    """Plant something drawn in a box of 100 with its foot at `foot`."""
    with sheet.at(foot - (50 + 94j) * scale, scale):
        painter(sheet)


def _wavelets(sheet: Sheet, places: str, size: float) -> None:
    for place in points(places):
        with sheet.at(place, size / 40):
            sheet.brush("-20,0 -8,-1.2 6,0.8 20,0; -8,4 4,3.2 16,4.6 28,4", "#e9f3ee", 1.1)


def title(sheet: Sheet) -> None:
    """A spring garden, 1600 by 1000, left calm in the middle for the menu."""
    # Gradients are slow to rasterise, so each covers no more than it must.
    sheet.fill(box(0, 0, 1600, 170), sheet.fade(0, 170j, "#f3d5cc", HAZE))
    sheet.fill(box(0, 169, 1600, 640), HAZE)
    sheet.disc(1420 + 440j, 92, "#efb9a0")
    scenery.hill(sheet, "0,520! 90,470 190,410 270,450 400,560 620,670!", 680, ("#8ea7bd", HAZE))
    scenery.hill(sheet, "980,680! 1190,590 1320,500 1420,530 1600,460!", 690, ("#8ea7bd", HAZE))
    scenery.mist(sheet, -20 + 540j, 400, 26, c.LIGHT_PAPER)
    scenery.mist(sheet, 1240 + 560j, 420, 26, c.LIGHT_PAPER)
    ridge = "0,640! 160,620 420,710 800,750 1160,720 1420,630 1600,650!"
    scenery.hill(sheet, ridge, 800, ("#9db58d", "#e6e8cb"))
    sheet.fill(box(0, 799, 1600, 201), sheet.fade(800j, 1000j, "#d7e6dc", c.WATER))
    _wavelets(sheet, "560,836 800,822 1000,850 700,900 920,960 460,975 1130,900", 130)
    _title_left_bank(sheet)
    _title_right_bank(sheet)
    with sheet.at(620 + 940j, 1.35, 100):
        water.koi(sheet)
    with sheet.at(1000 + 930j, 1.15, -70):
        water.koi(sheet, c.GOLD)
    for place, radius in ((770 + 975j, 27), (818 + 950j, 17), (1130 + 975j, 24)):
        water.lily_pad(sheet, place, radius, place.real)
    water.water_lily(sheet, 790 + 968j, 20)
    with sheet.at(20j, 0.86):
        cherry.bough(sheet)
    with sheet.at(1610 - 10j, 0.8, -8, flip=True):
        cherry.bough(sheet)
    with sheet.at(1490 + 238j, 1.05, flip=True):
        birds.whiteeye(sheet)


def _title_left_bank(sheet: Sheet) -> None:
    bank = "-5,760! 140,750 300,790 410,840 350,880 400,930 300,1005! -5,1005!"
    sheet.keyed(bank, sheet.fade(750j, 1000j, "#b9cb8c", "#6f9256"), 2, c.PINE)
    with sheet.at(165 + 440j, 3):
        towers.pink_pagoda(sheet)
    _stand(sheet, cherry.tree, 30 + 850j, 2.3)
    _stand(sheet, plants.azalea, 270 + 850j, 1.3)
    scenery.rock(sheet, 370 + 868j, 1.7)
    _stand(sheet, plants.iris, 300 + 1005j, 1.5)
    scenery.rock(sheet, 110 + 960j, 2.4)
    for foot in points("180,965 40,930 200,895"):
        plants.grass(sheet, foot, 28, c.PINE)


def _title_right_bank(sheet: Sheet) -> None:
    bank = "1605,750! 1470,765 1350,810 1300,860 1240,910 1300,960 1330,1005! 1605,1005!"
    with sheet.at(1270 + 820j, 2.3):
        scenery.bridge(sheet)
    scenery.rock(sheet, 1150 + 836j, 1.3)
    sheet.keyed(bank, sheet.fade(750j, 1000j, "#b9cb8c", "#6f9256"), 2, c.PINE)
    _stand(sheet, plants.pine, 1500 + 850j, 3.2)
    _stand(sheet, scenery.lantern, 1370 + 930j, 1.6)
    scenery.rock(sheet, 1275 + 935j, 1.7)
    _stand(sheet, plants.azalea, 1520 + 1000j, 1.9)


def garden_cover(sheet: Sheet) -> None:
    """Three pagodas round a koi pond, with birds in front; 400 by 240."""
    sheet.wash(sheet.fade(0, 120j, "#a5cbd6", HAZE))
    scenery.hill(sheet, "0,84! 60,58 130,88 250,84 330,52 400,76!", 124, ("#7f9fb5", "#e9ebd3"))
    scenery.mist(sheet, 250 + 80j, 150, 7, c.LIGHT_PAPER)
    scenery.hill(sheet, "0,122! 90,110 200,106 310,110 400,122!", 240, ("#c3d397", "#739655"))
    for side, place, scale in (
        ("blue", 128 + 44j, 0.7),
        ("green", 274 + 48j, 0.66),
        ("pink", 200 + 20j, 0.95),
    ):
        with sheet.at(place, scale):
            towers.PAGODAS[side](sheet)
    _stand(sheet, cherry.tree, 48 + 134j, 0.95)
    _stand(sheet, plants.pine, 352 + 132j, 0.9)
    shore = "96,190 130,156 200,148 276,156 308,192 276,232 196,240 122,228"
    sheet.keyed(shore, sheet.fade(148j, 240j, "#9ccbd3", c.DEEP_WATER), 1.2, c.PINE)
    water.ripples(sheet, 200 + 194j, 74, "#d5ebe8", 0.45)
    with sheet.at(200 + 188j, 0.85, 100):
        water.koi(sheet)
    water.lily_pad(sheet, 258 + 178j, 10, 140)
    water.water_lily(sheet, 262 + 174j, 7)
    for foot in points("140,158 266,158 284,168"):
        scenery.rock(sheet, foot, 0.45)
    _stand(sheet, plants.azalea, 60 + 262j, 1.15)
    _stand(sheet, plants.azalea, 350 + 264j, 1.1)
    with sheet.at(8 + 122j, 1.02):
        birds.tanager(sheet)
    with sheet.at(298 + 122j, 1):
        birds.waxwing(sheet)


def ohanami_cover(sheet: Sheet) -> None:
    """Blossom over a bridge and waves, with plants and stones; 400 by 240."""
    sheet.wash(sheet.fade(0, 170j, "#eba9b6", "#fcefdc"))
    sheet.disc(300 + 66j, 36, "#fff8ea")
    peak = "110,160! 190,122 238,76! 262,76! 316,124 400,152!"
    scenery.hill(sheet, peak, 176, ("#6683ad", "#f3e3dc"))
    sheet.fill("238,76! 262,76! 281,97! 268,92! 263,103! 253,93! 243,104! 237,93! 220,98!", c.WHITE)
    scenery.mist(sheet, 268 + 116j, 140, 8, c.LIGHT_PAPER)
    _stand(sheet, cherry.tree, 56 + 190j, 0.9)
    _stand(sheet, plants.bamboo, 372 + 190j, 1.05)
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
    sheet.disc(452 + 84j, 36, "#cf5a3f")
    scenery.mist(sheet, 370 + 100j, 190, 13, "#faf0cf")
    ridge = "12,214! 110,178 200,200 320,150 410,186 500,160 588,190!"
    scenery.hill(sheet, ridge, 240, ("#7f9f86", "#eed9a0"))
    shore = curve("12,240! 120,226 300,222 470,232 588,226!")
    stream = Shape([*shore.knots, *polygon(*reversed(foot)).knots])
    sheet.fill(stream, sheet.fade(220j, 290j, c.WATER, c.INDIGO))
    _wavelets(sheet, "70,258 180,246 250,268 350,244 420,266", 70)
    _stand(sheet, plants.pine, 510 + 250j, 1.4)
    _stand(sheet, scenery.rocks, 545 + 272j, 0.65)
    _stand(sheet, plants.iris, 84 + 280j, 0.95)
    scenery.far_birds(sheet, 330 + 60j, 9)
    with sheet.at(26 + 24j, 0.5):
        cherry.bough(sheet)
    for index in range(6):
        panel = polygon(top[index], top[index + 1], foot[index + 1], foot[index])
        sheet.fill(panel, c.BARK if index % 2 else "none", 1, c.BARK, opacity=0.13)
    sheet.fill(frame, "none", 11, c.INK)
    sheet.fill(frame, "none", 6, "#7d3329")
