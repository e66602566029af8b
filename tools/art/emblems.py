"""Suit marks, crests and the games' containers."""

from tools.art import cherry, water
from tools.art import palette as c
from tools.art.flowers import CENTRE
from tools.art.shapes import box, mirrored, points, polar
from tools.art.sheet import Sheet


def _drop(sheet: Sheet) -> None:
    sheet.fill(mirrored("0,3! 15,28 32,60 25,86 0,96").moved(50), "#2f66ad", 3, c.INDIGO)
    sheet.brush("32,54 31,72 46,85", c.WHITE, 7)


def _leaf(sheet: Sheet) -> None:
    sheet.line("7,94 26,73", c.PINE, 7)
    sheet.fill("19,80! 15,46 42,17 94,6! 86,52 58,81", "#3d8546", 3, c.PINE)
    sheet.brush("22,77 46,49 78,21", c.WHITE, 6)


def _stones(sheet: Sheet) -> None:
    # Flat, offset and well parted, so that at a few pixels the pile is not taken for the drop.
    slabs = (
        "3,84 16,73 50,71 86,73 97,85 82,96 20,96; 22,50 34,39 66,38 92,44 88,59 62,63 32,61;"
        " 14,19 26,7 54,5 70,16 60,28 28,30"
    )
    sheet.fill(slabs, "#686762", 2, "#45433f")


def _blossom(sheet: Sheet) -> None:
    sheet.fill(cherry.BLOSSOM.moved(50 + 53j, 47.5), "#d9578a", 3, c.PLUM)
    for turn in range(0, 360, 72):
        sheet.fill(mirrored("0,0! 4,-16 0,-23").moved(50 + 53j, polar(1, turn)), c.WHITE)


SUITS = {"blue": _drop, "green": _leaf, "grey": _stones, "pink": _blossom}


def card_back(sheet: Sheet) -> None:
    """A blossom crest on indigo waves, 100 by 140."""
    water.seigaiha(sheet, -14, 12.5, (c.INDIGO, "#1e3257"), "#4d6c9c")
    sheet.fill(box(6, 6, 88, 128), "none", 1.2, c.GOLD)
    sheet.disc(50 + 70j, 29, c.INDIGO, 1, c.GOLD)
    sheet.disc(50 + 70j, 25.5, c.PAPER)
    cherry.blossom(sheet, 50 + 70j, 21, 0, c.BLOSSOM)


def discard_box(sheet: Sheet) -> None:
    """An open lacquer box."""
    sheet.keyed("20,24! 80,24! 94,50! 6,50!", "#5f211b", 1.6)
    sheet.fill("20,24! 80,24! 78,42! 22,42!", c.VERMILION, 1)
    for place, turn, paint in ((42 + 44j, -13, "#1e3257"), (58 + 46j, 10, c.INDIGO)):
        with sheet.at(place, turn=turn):
            sheet.fill(box(-14, -28, 28, 40), paint, 1.4, c.PAPER)
            sheet.fill(cherry.BLOSSOM.moved(-12j, 8), c.BLOSSOM)
    sheet.keyed("6,50! 94,50! 90,88! 10,88!", sheet.fade(50j, 88j, "#8f382c", "#5f211b"), 1.6)
    sheet.line("9,54 91,54; 13,84 87,84", c.GOLD, 1.3)
    sheet.fill(cherry.BLOSSOM.moved(50 + 70j, 11), c.GOLD)


def bag(sheet: Sheet) -> None:
    """An indigo drawstring bag, dyed with blossom."""
    sheet.keyed("38,31! 27,12! 36,8 44,11 52,6 62,10 73,11! 62,31!", "#3b5b92", 1.5)
    sheet.brush("38,12 41,20 44,30; 52,9 51,20 50,30; 64,13 60,21 56,30", "#1b2c4d", 1.8)
    body = "38,30! 62,30! 79,46 89,70 80,90 50,95 20,90 11,70 21,46"
    sheet.keyed(body, sheet.fade(20 + 30j, 70 + 95j, "#456aa6", c.INDIGO), 1.6)
    sheet.brush("41,33 31,45 25,60; 48,34 44,44 43,54; 60,33 69,44 74,56", "#1b2c4d", 2)
    for index, place in enumerate(points("33,74 58,81 75,69 21,64 47,63")):
        sheet.fill(cherry.BLOSSOM.moved(place, polar(9 - index * 1.3, index * 25)), c.PAPER)
        sheet.disc(place, 1.6 - index * 0.2, c.ROSE)
    cord = "36,30 50,33 64,30; 55,33 55,44 59,54; 55,33 64,40 68,50"
    sheet.line(cord, c.INK, 4.4)
    sheet.line(cord, c.SCARLET, 2.8)
    for bead in points("55,33 59,55 68,51"):
        sheet.disc(bead, 3, c.GOLD, 0.9)


def window_icon(sheet: Sheet) -> None:
    """One blossom over waves."""
    sheet.disc(CENTRE, 47, sheet.fade(0, 100j, "#3b639c", c.INDIGO), 4, c.GOLD)
    cherry.blossom(sheet, 50 + 51j, 39, 0, c.PALE_BLOSSOM)


def laurel(sheet: Sheet) -> None:
    """The winner's gold rosette."""
    ink = "#7a5417"
    for flip in (False, True):
        with sheet.at(50, flip=flip):
            sheet.keyed("2,62! 18,56! 31,90! 20,87! 13,97!", c.VERMILION, 1.1)
            sheet.line("12,66 20,85", c.GOLD, 1.4)
    centre = 50 + 41j
    for turn in range(0, 360, 20):
        sheet.disc(centre + polar(32, turn), 6.2, c.GOLD, 1.1, ink)
    sheet.disc(centre, 31, "#b57f26", 1.1, ink)
    sheet.fill(cherry.BLOSSOM.moved(centre, 28), sheet.fade(14j, 66j, "#fff1bd", "#e8b84e"), 1.1, ink)
    for turn in range(-90, 270, 72):
        with sheet.at(centre, turn=turn):
            sheet.brush("2,0 14,0", ink, 1.6)
            sheet.disc(15, 1.7, ink)
