"""The pair of painted sliding doors that close before Ohanami's last count."""

from tools.art import cherry, scenery, water
from tools.art import palette as c
from tools.art.shapes import box
from tools.art.sheet import Sheet

WIDTH, HEIGHT = 512, 640
_SHORE = 500
_LACQUER = "#7d3329"


def left(sheet: Sheet) -> None:
    """A bough in blossom over low hills."""
    _gold_leaf(sheet)
    scenery.mist(sheet, 40 + 392j, 330, 20, "#fbf0cc")
    scenery.hill(sheet, "-4,440! 90,408 200,446 330,424 430,452 516,450!", 540, ("#7f9f86", "#eed9a0"))
    with sheet.at(-6 + 50j, 0.84):
        cherry.bough(sheet)
    _finish(sheet, WIDTH - 48)


def right(sheet: Sheet) -> None:
    """The moon over a snowy peak."""
    _gold_leaf(sheet)
    sheet.disc(360 + 170j, 72, "#fffaea")
    scenery.mist(sheet, 210 + 205j, 290, 18, "#d9a94e")
    scenery.far_birds(sheet, 120 + 140j, 15)
    scenery.hill(sheet, "-4,450! 140,396 246,290! 296,290! 400,392 516,440!", 540, ("#6683ad", "#eed9a0"))
    sheet.fill("246,290! 296,290! 334,334! 308,324! 298,347! 277,326! 256,349! 244,326! 209,336!", c.WHITE)
    scenery.mist(sheet, 250 + 400j, 250, 15, "#fbf0cc")
    _finish(sheet, 48)


def _gold_leaf(sheet: Sheet) -> None:
    sheet.wash(sheet.fade(0, HEIGHT * 1j, "#e2b85e", "#f5e2ab", "#e6c273"))


def _finish(sheet: Sheet, pull: float) -> None:
    """The waves, the frame, and the round pull at `pull` across."""
    water.seigaiha(sheet, _SHORE, 32, ("#7fb5cc", "#2f5e96"), "#e3f1f2")
    for width, ink in ((22, c.INK), (16, _LACQUER)):
        sheet.fill(box(0, 0, WIDTH, HEIGHT), "none", width, ink)
    sheet.disc(complex(pull, 350), 21, c.GOLD, 2.5, c.INK)
    sheet.disc(complex(pull, 350), 14, c.BARK, 1.5, c.INK)
