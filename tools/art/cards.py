"""Ohanami's sixteen card scenes, each 100 by 100 and ruled by its suit's colour."""

from random import Random

from tools.art import cherry, plants, scenery, towers, water
from tools.art import palette as c
from tools.art.shapes import curve, oval, points, polar, through
from tools.art.sheet import Sheet


def _sky(sheet: Sheet, *colours: str) -> None:
    sheet.wash(sheet.fade(0, 100j, *colours))


def _moonlit_sea(sheet: Sheet) -> None:
    _sky(sheet, "#356aa0", "#c4e0e6", "#c4e0e6")
    sheet.disc(68 + 24j, 14, c.LIGHT_PAPER)
    scenery.mist(sheet, 34 + 29j, 46, 3.6, "#d5e8ec")
    water.seigaiha(sheet, 42, 14, ("#6eabc9", "#24508a"), "#e3f1f2")


def _koi_pool(sheet: Sheet) -> None:
    _sky(sheet, "#6db0d0", "#28599a")
    water.ripples(sheet, 48 + 50j, 47, c.PALE_WATER)
    water.ripples(sheet, 90 + 8j, 20, c.PALE_WATER)
    with sheet.at(47 + 48j, 0.95, 40):
        water.koi(sheet)
    water.lily_pad(sheet, 88 + 88j, 14, 220)
    water.lily_pad(sheet, 10 + 14j, 9, 30)


def _waterfall(sheet: Sheet) -> None:
    _sky(sheet, "#35619a", c.INDIGO)
    fall = "34,-2! 70,-2! 73,36 80,84! 22,84! 28,36"
    sheet.fill(fall, sheet.fade(0, 70j, "#4f8fc4", "#b7dbea", c.WHITE), 0.8, c.INDIGO)
    for step in range(7):
        x, drift = 37 + step * 5, (step - 3.2) * 0.8
        stream = through(complex(x, step % 3 * 9 - 14), x + drift + 34j, x + drift * 2.6 + 80j)
        sheet.brush(stream, c.WHITE if step % 2 else "#3f7cb8", 2.2)
    sheet.brush("22,2 14,16 17,34; 8,30 12,48 6,66; 84,22 90,38 86,58; 94,44 97,56 93,70", c.WATER, 1.6)
    water.seigaiha(sheet, 76, 10, ("#5b9cc6", "#2c5c98"), "#e3f1f2")
    random = Random(1)
    for place in points("30,76 72,76 51,78"):
        sheet.fill(cherry.billow(place, 14, 7, random, 8), c.WHITE, 0.6, c.DEEP_WATER)
    for place in points("18,66 24,62 80,63 86,68"):
        sheet.disc(place, 1.3, c.WHITE)
    plants.needles(sheet, 88 + 14j, 20)


def _breaker(sheet: Sheet) -> None:
    _sky(sheet, "#7fb5d5", "#e6f1ee")
    scenery.far_birds(sheet, 76 + 12j, 4.5)
    water.seigaiha(sheet, 66, 9, ("#7ab3d0", "#3d76ad"), "#e3f1f2")
    crest = "-2,58! 10,36 28,19 50,16 66,27 68,42! 58,36 48,42 48,60 66,80 102,88! 102,102! -2,102!"
    sheet.keyed(crest, sheet.fade(16j, 100j, "#3f7fbd", "#203f78"), 0.8, c.INDIGO)
    lines = "0,74 16,44 34,28 54,27; 8,92 20,58 32,39 48,32; 30,100 28,70 38,46; 62,98 42,78 40,54"
    sheet.brush(lines + "; 96,96 66,87 50,72", "#a9d3e6", 2)
    lip = curve("8,39 26,20 48,15 64,24 69,40")
    for step in range(12):
        with sheet.at(lip.at(step / 11), 0.55 + step * 0.04, step * 11 - 50):
            claw = "-7,3! -4,-3 3,-4 9,0 9,6! 5,2! 4,8! 1,3! -2,8! -3,3!"
            sheet.fill(claw, c.WHITE, 0.6, c.INDIGO)
    for place in points("78,36 77,48 83,44 70,56 74,26"):
        sheet.disc(place, 1.3, c.WHITE, 0.3, c.DEEP_WATER)


def _bamboo_grove(sheet: Sheet) -> None:
    _sky(sheet, "#dbe7ae", "#6f9f5a")
    for x in (8, 36, 62, 92):
        plants.cane(sheet, f"{x},{104 + x % 9} {x + 1},50 {x + 3},-8", 4.5, "#9cbd76", "#7ca362")
    for spine in ("22,112 21,50 17,-12", "50,104 52,50 56,-20", "78,118 78,50 81,-4"):
        plants.cane(sheet, spine, 9, "#5f9a4c")
    for root, turn in ((20 + 16j, 10), (80 + 40j, 150), (22 + 62j, 20), (80 + 8j, 30)):
        plants.bamboo_spray(sheet, root, 29, turn, "#2f6340")


def _old_pine(sheet: Sheet) -> None:
    _sky(sheet, "#9fc487", "#edf0c8", "#edf0c8")
    scenery.hill(sheet, "0,66! 20,56 48,68 78,54 100,60!", 90, ("#8fb57f", "#dfe8b8"))
    scenery.hill(sheet, "0,88! 40,80 100,90!", 100, (c.LEAF, "#4c7a44"))
    with sheet.at(2 + 1j, 0.96):
        plants.pine(sheet)
    plants.grass(sheet, 76 + 95j, 10, c.PINE)


def _ferns(sheet: Sheet) -> None:
    _sky(sheet, "#5c9455", "#24503a")
    for spine in ("30,104 12,66 6,18", "66,104 86,70 98,26", "50,104 60,50 52,0"):
        plants.fern(sheet, spine, 15, "#74a65c")
    plants.fern(sheet, "44,106 34,56 14,16", 18, "#b3d17c")
    plants.fern(sheet, "48,106 62,56 90,20", 19, "#dbe9a6")


def _iris_bank(sheet: Sheet) -> None:
    _sky(sheet, "#d6e5a9", "#77a55c", "#3f7346")
    for x in range(-4, 108, 7):
        lean = x * 7 % 17 - 8
        blade = through(x + 150j, complex(x + lean / 3, 66), complex(x + lean, 18 + x * 5 % 26))
        sheet.brush(blade, "#4a8048" if x % 2 else "#8fb866", 5)
    with sheet.at(1 + 8j, 0.98):
        plants.iris(sheet)


def _raked_gravel(sheet: Sheet) -> None:
    _sky(sheet, "#d9d8d2", "#b9b8b3")
    for y in range(2, 102, 5):
        sheet.line(f"0,{y} 25,{y - 1.5} 75,{y + 1.5} 100,{y}", "#94938e", 0.8)
    for radius in (47, 41, 35):
        sheet.fill(oval(50 + 69j, radius, 0.5), "#d6d5cf", 0.8, "#85847f")
    with sheet.at(12 + 5j, 0.76):
        scenery.rocks(sheet)


def _lantern_at_dusk(sheet: Sheet) -> None:
    _sky(sheet, "#6f7178", "#d8d6cf")
    sheet.disc(76 + 22j, 11, "#efede4")
    scenery.mist(sheet, 58 + 29j, 44, 3.4, "#b4b4b3")
    scenery.hill(sheet, "0,84! 40,78 100,84!", 100, (c.STONE, c.DARK_STONE))
    scenery.rock(sheet, 80 + 90j, 0.7)
    with sheet.at(-4 + 5j, 0.92):
        scenery.lantern(sheet)


def _cairn(sheet: Sheet) -> None:
    _sky(sheet, "#a3a4a6", "#e6e4dd", "#9d9c98")
    scenery.hill(sheet, "0,44! 14,34 36,50 64,52 86,36 100,42!", 66, ("#85868a", "#cfcec8"))
    water.ripples(sheet, 50 + 86j, 48, c.WHITE, 0.24)
    with sheet.at(6 + 3j, 0.88):
        _stacked_stones(sheet)


def _crags(sheet: Sheet) -> None:
    _sky(sheet, "#8d8f94", "#e6e4dd", "#c4c3be")
    scenery.far_birds(sheet, 12 + 14j, 4)
    scenery.rock(sheet, 82 + 78j, 0.85, tall=True)
    scenery.rock(sheet, 52 + 88j, 1.3, tall=True)
    scenery.mist(sheet, 40 + 62j, 76, 6, "#f0eee7")
    scenery.rock(sheet, 18 + 100j, 0.95, tall=True)
    scenery.mist(sheet, -16 + 82j, 90, 6, "#f0eee7")
    scenery.rock(sheet, 76 + 103j, 1.15)


def _sprig(sheet: Sheet) -> None:
    _sky(sheet, "#e287a3", "#f9d5d8")
    cherry.limb(sheet, "30,68 54,74 84,70", 4)
    cherry.limb(sheet, "40,54 30,42 27,28", 3.4)
    cherry.limb(sheet, "-6,94 28,68 48,44 86,18", 10)
    cherry.clusters(sheet, "74,26 72,72 26,28", 13, Random(8))
    cherry.falling_petals(sheet, "12,14 46,90 90,50", 7)


def _tree_on_a_hill(sheet: Sheet) -> None:
    _sky(sheet, "#e592aa", "#fbe6dd", "#fbe6dd")
    scenery.hill(sheet, "0,70! 22,64 52,74 82,62 100,66!", 90, ("#d9a0b4", "#fbe0dc"))
    scenery.hill(sheet, "0,92! 50,83 100,90!", 100, (c.BLOSSOM, "#cf6d8e"))
    with sheet.at(1 + 1j, 0.98):
        cherry.tree(sheet)
    cherry.falling_petals(sheet, "18,72 78,70 68,84 30,88", 4.5, c.WHITE)


def _pagoda_in_blossom(sheet: Sheet) -> None:
    _sky(sheet, "#dd7c9b", "#fbe0dc", "#fbe0dc")
    sheet.disc(30 + 32j, 19, "#fff3e6")
    with sheet.at(60 + 6j, 0.72):
        towers.pink_pagoda(sheet)
    scenery.hill(sheet, "0,84! 50,86 100,90!", 100, ("#e291a8", "#cf6d8e"))
    for place in (-22 + 54j, 28 + 68j, -30 + 76j):
        with sheet.at(place, 0.88):
            cherry.tree(sheet)


def _weeping_cherry(sheet: Sheet) -> None:
    _sky(sheet, "#b84f78", "#f0aebd")
    sheet.disc(52 + 54j, 29, "#fde9dc")
    random = Random(6)
    for x, length in ((2, 84), (22, 56), (44, 34), (62, 62), (82, 88)):
        strand = through(x - 6 - 4j, complex(x + 5, length * 0.4), complex(x + 9, length))
        sheet.line(strand, c.BARK, 0.9)
        for step in range(length // 11):
            place = strand.at(1 - step * 11 / length) + polar(3, step * 180)
            paint = random.choice((c.BLOSSOM, c.PALE_BLOSSOM, c.WHITE))
            cherry.blossom(sheet, place, 4.6 + step * 0.45, random.uniform(0, 72), paint)
    cherry.falling_petals(sheet, "40,78 56,90 28,92", 6)


def _stacked_stones(sheet: Sheet) -> None:
    greys = ("#aeaca6", "#74736f")
    for outline, top, vein in (
        ("5,83 18,68 50,63 82,66 95,78 80,93 26,94", 63, "62,65 56,80 38,93; 68,66 63,80 50,93"),
        ("17,47 30,37 58,36 81,45 78,59 54,63 28,59", 34, "20,48 48,53 80,50"),
        ("31,26 41,12 58,9 69,21 62,34 42,35", 7, "46,12 51,23 61,33"),
    ):
        sheet.keyed(outline, sheet.fade(top * 1j, (top + 30) * 1j, *greys), 1.3)
        sheet.brush(vein, c.mix(greys[0], c.WHITE, 0.5), 1.3)


SCENES = {
    "blue": (_moonlit_sea, _koi_pool, _waterfall, _breaker),
    "green": (_bamboo_grove, _old_pine, _ferns, _iris_bank),
    "grey": (_raked_gravel, _lantern_at_dusk, _cairn, _crags),
    "pink": (_sprig, _tree_on_a_hill, _pagoda_in_blossom, _weeping_cherry),
}
