"""Small things that move across a scene: rings on water, a distant swallow and a paper lantern."""

from tools.art import palette as c
from tools.art.shapes import arc, box, oval
from tools.art.sheet import Sheet

# The far and the near wing: up, level and down.
WINGBEATS = (
    ("33,20! 38,12 33,3! 31,12 28,20!", "38,21! 33,11 24,5 13,2! 23,12 28,22!"),
    ("37,20! 33,14 19,11! 26,16 28,21!", "39,21! 33,26 22,28 10,28! 22,24 28,20!"),
    ("34,22! 39,28 36,36! 33,29 29,22!", "38,20! 35,30 27,36 18,39! 25,30 28,20!"),
)


def ripple(sheet: Sheet) -> None:
    """Three broken white rings, 120 by 40."""
    for radius, start, width in ((57, 10, 1.3), (39, 130, 1.6), (20, 250, 1.8)):
        halves = [arc(60 + 20j, radius, start + turn, start + turn + 174, 0.31) for turn in (0, 180)]
        sheet.brush(halves, "#ffffff", width)


def paper_lantern(sheet: Sheet) -> None:
    """A lit red lantern with a tassel, 60 by 60. It hangs from the middle of the top."""
    sheet.fill(box(29.2, 46, 1.6, 6), c.GOLD)
    sheet.fill("30,50! 33,59! 27,59!", c.VERMILION)
    sheet.fill(oval(30 + 27j, 17, 1.12), c.VERMILION)
    for radius, share in ((15.6, 0), (12, 0.3), (8, 0.6)):
        sheet.fill(oval(30 + 27j, radius, 1.14 + share / 2), c.mix(c.SCARLET, c.YELLOW, share))
    for y, radius in ((14, 12.6), (20, 15.8), (26, 17), (32, 16.2), (38, 13.6)):
        sheet.brush(arc(complex(30, y), radius, 0, 180, 0.16), c.VERMILION, 0.9)
    for y in (6, 44):
        sheet.fill(box(22, y, 16, 4), c.INK)


def swallow(sheet: Sheet, wings: tuple[str, str]) -> None:
    """A swallow flying to the right, 60 by 40. Its body is in the same place at every beat."""
    far, near = wings
    sheet.fill(far, "#56688c")
    sheet.fill(
        "51,20! 46,18.6 42,17 34,18 22,20! 4,17! 16,22! 4,27! 22,23.4! 34,25 43,23.4 47,21.2", c.INDIGO
    )
    sheet.fill("24,23! 34,22 42,21.4! 42,23.4! 34,24.8", c.LIGHT_PAPER)
    sheet.fill("42,21! 47,20.6! 45,22.6 42,23.6!", c.VERMILION)
    sheet.fill(near, c.INDIGO)
