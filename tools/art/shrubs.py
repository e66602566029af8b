"""Shrubs in a box of 120 by 80 and tufts in one of 40 by 30, each standing on its bottom edge."""

from random import Random

from tools.art import cherry, plants
from tools.art import palette as c
from tools.art.foliage import LEAF, floret, puff, scatter, strewn
from tools.art.shapes import oval, points, polar, through
from tools.art.sheet import Sheet


def _mound(sheet: Sheet, centre: complex, half: float, height: float, random: Random) -> None:
    """A clipped dome of small leaves, lit from the upper left and flat where it meets the ground."""
    ground = centre.imag + height * 0.62

    def settle(point: complex) -> complex:
        return complex(point.real, min(point.imag, ground + (point.imag - ground) * 0.15))

    with sheet.bent(settle):
        sheet.fill(puff(centre, half, height * 0.96, 7, random), "#3b6543", 1, "#27452f")
    for share, paint in ((0.84, "#578548"), (0.56, "#7aa556")):
        middle = centre - complex(half * 0.36, height * 1.05) * (1 - share)
        sheet.fill(puff(middle, half * share, height * share * 0.84, 7, random), paint)
        places = scatter(middle, half * share, height * share * 0.8, round(half * share * 1.3), random)
        sheet.fill(strewn(LEAF, places, 4.6, random), c.mix(paint, c.PALE_LAWN, 0.3))


def azalea(sheet: Sheet) -> None:
    """Two mounds, smothered in flower."""
    random = Random(3)
    for centre, half, height, inks in (
        (49 + 49j, 44, 41, ("#e2608f", "#f59ab8")),
        (90 + 62j, 27, 24, ("#f7b9cc", "#fff1f1")),
    ):
        _mound(sheet, centre, half, height, random)
        places = scatter(centre - height * 0.2j, half * 0.86, height * 0.68, half * height // 42, random)
        for first, paint in enumerate(inks):
            sheet.fill(strewn(floret(5), places[first::2], 5, random), paint, 0.4, c.PLUM)
        sheet.fill([oval(place, 1) for place in places], c.PLUM)


def hydrangea(sheet: Sheet) -> None:
    """Round heads of four-petalled florets over broad leaves."""
    random = Random(5)
    _mound(sheet, 60 + 54j, 48, 36, random)
    roots = points("28,62 30,48 44,30 76,30 92,48 92,62 44,64 74,64 60,60")
    spokes = [polar(24, turn) for turn in (160, 200, 230, 310, 340, 20, 155, 25, 150)]
    leaves = [oval(0.5, 0.5, 0.56).moved(*place) for place in zip(roots, spokes, strict=True)]
    sheet.fill(leaves, "#689a55", 0.8, "#27452f")
    sheet.brush([through(a, a + b) for a, b in zip(roots, spokes, strict=True)], c.PALE_LAWN, 0.9)
    inks = ("#8fa6e0", "#b79fdc", "#a3c2ee")
    for index, centre in enumerate(points("58,19 34,32 85,31 60,37 22,53 98,54 47,55 74,56")):
        paint = inks[index % 3]
        sheet.fill(cherry.billow(centre, 14.5, 13, random), c.mix(paint, c.INDIGO, 0.3), 0.7, c.INDIGO)
        places = sorted(scatter(centre - 0.5j, 11, 9.5, 12, random), key=lambda at: -at.imag)
        sheet.fill(strewn(floret(4, 0.3), places[:6], 3.9, random), paint)
        sheet.fill(strewn(floret(4, 0.3), places[6:], 3.9, random), c.mix(paint, c.WHITE, 0.5))


def box_hedge(sheet: Sheet) -> None:
    """Three clipped domes."""
    random = Random(1)
    for centre, half, height in ((58 + 46j, 37, 40), (25 + 62j, 22, 23), (91 + 60j, 26, 27)):
        _mound(sheet, centre, half, height, random)


def tall_tuft(sheet: Sheet) -> None:
    """Long blades, in two greens."""
    sheet.brush("18,30 14,16 6,8; 20,30 20,14 17,2; 22,30 27,16 35,10", "#6f9552", 2.6)
    sheet.brush("17,30 11,22 3,20; 20,30 24,16 27,5; 23,30 29,23 37,22; 19,30 16,19 12,12", "#8ab063", 2.4)


def low_tuft(sheet: Sheet) -> None:
    """Two short clumps."""
    plants.grass(sheet, 13 + 29.5j, 17, "#759b57")
    plants.grass(sheet, 28 + 29.5j, 13, "#86ac61")


def flowering_tuft(sheet: Sheet) -> None:
    """Daisies and a buttercup in the grass."""
    low_tuft(sheet)
    sheet.line("17,29 14,20 10,12; 20,29 21,16 22,7; 23,29 28,22 32,15", "#6f9552", 1)
    heads = points("10,12 22,6 32,15")
    sheet.fill([floret(5).moved(head, 4.6) for head in heads[:2]], c.WHITE)
    sheet.fill(floret(5).moved(heads[2], 3.8), c.YELLOW)
    sheet.fill([oval(head, 1.4) for head in heads], c.GOLD)


SHRUBS = {"azalea": azalea, "hydrangea": hydrangea, "box": box_hedge}
TUFTS = (tall_tuft, low_tuft, flowering_tuft)
