"""The three pagodas and the score markers that share their emblems."""

from tools.art import palette as c
from tools.art.flowers import CENTRE
from tools.art.shapes import box, curve, loop, mirrored
from tools.art.sheet import Sheet

EMBLEMS = {
    "pink": mirrored("0,-43 30.4,-30.4 43,0 30.4,30.4 0,43"),
    "blue": loop("0,-45! 45,0! 0,45! -45,0!"),
    "green": loop("0,-43! 45,38! -45,38!"),
}


def marker(sheet: Sheet, side: str, centre: complex = CENTRE, size: float = 0.96) -> None:
    """A side's emblem in its colour, outlined to stand out on any ground."""
    emblem, colour = EMBLEMS[side].moved(centre, size), c.TOWERS[side]
    sheet.fill(emblem, c.LIGHT_PAPER, 13, c.mix(colour, c.INK, 0.6))
    sheet.fill(emblem, colour, 8, c.LIGHT_PAPER)


def rival_marker(sheet: Sheet) -> None:
    """The solo rival has two towers, so it wears both their emblems."""
    marker(sheet, "green", CENTRE + 14 - 6j, 0.66)
    marker(sheet, "blue", CENTRE - 13 + 10j, 0.7)


def storey(sheet: Sheet, top: float, half: float, height: float, timber: str) -> None:
    """Plaster walls between posts, with a dark door, centred on x = 0."""
    sheet.fill(box(-half, top, 2 * half, height), c.LIGHT_PAPER, 0.8)
    sheet.fill(box(-half * 0.24, top, half * 0.48, height), c.BARK)
    posts = [box(half * share - 0.9, top, 1.8, height) for share in (-0.9, -0.36, 0.36, 0.9)]
    sheet.fill([*posts, box(-half, top + height * 0.56, 2 * half, 1)], timber)
    sheet.fill(box(-half - 2, top + height - 2, 2 * half + 4, 2), timber, 0.7)


def roof(sheet: Sheet, top: float, half: float, rise: float, colour: str, lift: float) -> None:
    """A tiled roof whose eaves end `lift` above their middle, centred on x = 0."""
    eave, neck = top + rise, half * 0.26
    sheet.fill(mirrored(f"0,{eave}! {half * 0.8},{eave - 1}! {half / 2},{eave + 4}! 0,{eave + 4}!"), c.BARK)
    outline = mirrored(
        f"0,{top}! {neck},{top}! {half * 0.6},{top + (rise - lift / 2) * 0.66} {half},{eave - lift - 1}!"
        f" {half * 0.94},{eave - lift * 0.55 + 1} {half * 0.66},{eave + 0.4} 0,{eave + 1}"
    )
    paint = sheet.fade(top * 1j, eave * 1j, c.mix(colour, c.INK, 0.18), c.mix(colour, c.WHITE, 0.12))
    sheet.keyed(outline, paint, 1)
    ends = (half * rib / 4.6 for rib in range(-3, 4))
    ribs = [curve(f"{x * 0.3},{top + 1} {x * 0.56},{top + rise * 0.58} {x},{eave - 0.6}") for x in ends]
    sheet.brush(ribs, c.mix(colour, c.WHITE, 0.5), 0.9)


def _spire(sheet: Sheet, top: float, foot: float) -> None:
    sheet.line(f"0,{top} 0,{foot}", c.INK, 1.6)
    for y in range(round(top) + 5, round(foot), 3):
        sheet.fill(box(-2.8, y, 5.6, 1.8), c.GOLD, 0.6)
    sheet.disc(complex(0, top + 1), 2.3, c.GOLD, 0.8)


def _plinth(sheet: Sheet, half: float) -> None:
    sheet.keyed(box(-half, 111, 2 * half, 6.5), c.STONE, 1.1)
    sheet.keyed(box(4 - half, 106, 2 * half - 8, 5), c.PALE_STONE, 1.1)


def pink_pagoda(sheet: Sheet) -> None:
    """Three tiers with high, curling eaves; centred on x = 0 and 120 tall, like the others."""
    _spire(sheet, 2, 19)
    for top, half, wall in ((64, 46, 30), (40, 38, 16), (18, 30, 14)):
        storey(sheet, top + 12, half * 0.5, wall, c.VERMILION)
        roof(sheet, top, half, 13, c.TOWERS["pink"], 8)
    _plinth(sheet, 33)


def blue_pagoda(sheet: Sheet) -> None:
    """Five slender tiers with flat eaves."""
    _spire(sheet, 2, 16)
    for top, half, wall in ((71, 36, 27), (57, 32, 9), (43, 28, 9), (29, 24, 9), (15, 20, 9)):
        storey(sheet, top + 8, half * 0.55, wall, c.INDIGO)
        roof(sheet, top, half, 8, c.TOWERS["blue"], 2)
    _plinth(sheet, 29)


def green_pagoda(sheet: Sheet) -> None:
    """Two broad tiers under a steep gable."""
    green = c.TOWERS["green"]
    storey(sheet, 76, 29, 30, c.WOOD)
    roof(sheet, 60, 48, 17, green, 4)
    storey(sheet, 46, 19, 15, c.WOOD)
    roof(sheet, 28, 39, 18, green, 4)
    _spire(sheet, 8, 17)
    sheet.keyed(mirrored("0,13! 9,25 24,35! 18,38! 0,38!"), green)
    sheet.fill(mirrored("0,22! 5,29 12,35! 0,35!"), c.PALE_GOLD, 0.7)
    _plinth(sheet, 39)


PAGODAS = {"pink": pink_pagoda, "blue": blue_pagoda, "green": green_pagoda}


def tower(sheet: Sheet, side: str) -> None:
    """A pagoda with its emblem over the door."""
    with sheet.at(50):
        PAGODAS[side](sheet)
    with sheet.at(35 + 82j, 0.3):
        marker(sheet, side)
