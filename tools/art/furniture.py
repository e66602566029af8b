"""The table and cushions that the players sit round."""

import math
from random import Random

from tools.art import cherry
from tools.art import palette as c
from tools.art.shapes import arc, mirrored, oval, through
from tools.art.sheet import Sheet

_TOP = 300 + 158j
_RADIUS = 280
_SQUASH = 0.47
_KEY = "#4a2e20"


def _boards(sheet: Sheet, radius: float) -> None:
    """The joints and grain of the boards inside the rim."""
    random = Random(4)

    def half(y: float) -> float:
        return math.sqrt(radius**2 - (y / _SQUASH) ** 2)

    joints = [
        through(_TOP + complex(-half(y), y), _TOP + complex(half(y), y)) for y in (-84, -46, -3, 44, 90)
    ]
    sheet.line(joints, "#b0804c", 1.3)
    for ink, first in (("#c99c64", -110), ("#ebcb98", -105)):
        grain = []
        for y in range(first, 112, 9):
            left = random.uniform(-0.95, 0.3)
            span = random.uniform(0.35, 0.62)
            stops = (
                complex((left + span * n / 3) * half(y), y + random.uniform(-1.3, 1.3)) for n in range(4)
            )
            grain.append(through(*stops).moved(_TOP))
        sheet.brush(grain, ink, 1.6)


def _teapot(sheet: Sheet) -> None:
    glaze = sheet.fade(-24 - 44j, 24 + 4j, "#c4dccb", "#6d9c8c")
    sheet.fill(oval(7 - 1j, 38, 0.3), _KEY, opacity=0.22)
    sheet.keyed("-24,-27! -35,-30 -40,-41! -49,-41! -43,-22 -24,-10!", glaze, 1.3)
    sheet.keyed(mirrored("0,-44 20,-39 31,-22 25,-4 0,3"), glaze, 1.4)
    sheet.fill(oval(-38j, 16, 0.38), "#d7e8d9", 1.1)
    sheet.disc(-43j, 4, "#6d9c8c", 1.1)
    sheet.brush("-20,-31 -25,-21 -21,-10", c.WHITE, 3)
    sheet.fill([cherry.BLOSSOM.moved(4 - 15j, 8), cherry.BLOSSOM.moved(17 - 21j, 4.5)], c.WHITE)
    for ink, width in ((_KEY, 5.4), (c.GOLD, 3.2)):
        sheet.line("-21,-37 -21,-58 0,-70 21,-58 21,-37", ink, width)


def _cup(sheet: Sheet) -> None:
    sheet.fill(oval(3, 16, 0.35), _KEY, opacity=0.22)
    sheet.keyed(mirrored("0,-17! 13,-17! 11,-4 0,2"), sheet.fade(-12, 12, "#c4dccb", "#6d9c8c"), 1.1)
    sheet.fill(oval(-17j, 13, 0.42), "#e9f1e4", 1)
    sheet.fill(oval(-16.2j, 9.6, 0.36), "#a5b552")


def table(sheet: Sheet) -> None:
    """A low round table, 600 by 360, whose top is centred on (300, 158) and clear in the middle."""
    sheet.fill(oval(302 + 238j, 272, 0.42), c.INK, opacity=0.16)
    for place, flip in ((140 + 262j, True), (460 + 262j, False)):
        with sheet.at(place, flip=flip):
            leg = "-24,0! 20,-14! 24,16 15,46 22,66! 6,72 -10,68! -10,44 -16,20"
            sheet.keyed(leg, sheet.fade(10j, 70j, "#553421", "#8f5d36"), 1.8, _KEY)
    side = sheet.fade(20, 580, "#8a5732", "#a86f3f", "#8a5732", "#64402a")
    sheet.keyed(oval(_TOP + 17j, _RADIUS, _SQUASH), side, 2, _KEY)
    sheet.fill(oval(_TOP, _RADIUS, _SQUASH), sheet.fade(30j, 290j, "#b47d48", "#c99558"), 2, _KEY)
    sheet.fill(
        oval(_TOP, _RADIUS - 20, _SQUASH - 0.008), sheet.fade(40j, 280j, "#d2a56c", "#e6c28c"), 1.4, "#94633a"
    )
    _boards(sheet, _RADIUS - 25)
    sheet.brush(arc(_TOP, _RADIUS - 6, 40, 170, _SQUASH), "#f0d6a6", 3.4)
    for painter, place in ((_teapot, 462 + 100j), (_cup, 514 + 136j), (_cup, 398 + 78j)):
        with sheet.at(place):
            painter(sheet)
    sheet.brush("58,176 96,206 140,228 206,252", "#b98a56", 12)
    cherry.limb(sheet, "94,200 116,192 138,194", 4)
    cherry.limb(sheet, "52,166 90,198 136,220 200,244", 7)
    cherry.clusters(sheet, "90,196 138,194 146,228 194,242", 12, Random(5))
    cherry.falling_petals(sheet, "240,262 84,140 452,232", 11)


def cushion(sheet: Sheet) -> None:
    """A square floor cushion, 140 by 80, in greys that take a colour when multiplied by it."""
    key = "#6e6e6e"
    sheet.fill(oval(71 + 58j, 66, 0.31), "#000000", opacity=0.13)
    with sheet.at(70):
        sheet.fill(
            mirrored("0,20 58,40 61,55! 52,66 0,72"), sheet.fade(52j, 72j, "#cfcfcf", "#a3a3a3"), 1.3, key
        )
        top = mirrored("0,7 28,8 46,11! 55,30 61,55! 34,60 0,62")
        sheet.fill(top, sheet.fade(6j, 62j, "#dedede", "#f7f7f7", "#e2e2e2"), 1.3, key)
        sheet.fill(mirrored("0,13 26,13.5 40,16! 47,31 52,50! 30,54 0,55.5"), "none", 0.9, "#c2c2c2")
        sheet.brush(
            "3,31 12,26 24,23; -3,31 -12,26 -24,23; 3,34 15,39 29,43; -3,34 -15,39 -29,43", "#c2c2c2", 2
        )
        sheet.fill(oval(32.5j, 4, 0.6), "#9a9a9a")
    tassels = "9,55! 2,62! 7,66!; 131,55! 133,66! 138,62!; 24,11! 17,6! 15,11!; 116,11! 125,11! 123,6!"
    sheet.fill(tassels, "#cfcfcf", 1, key)
