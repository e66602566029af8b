"""The four flowers, each of radius 50 about the origin, and their wreaths."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art import palette as c
from tools.art.shapes import mirrored, polar
from tools.art.sheet import Sheet

CENTRE = 50 + 50j
BLOOMS = 7


def primrose(sheet: Sheet) -> None:
    """Five heart-notched purple petals round a yellow eye."""
    petal = mirrored("0,0! 14,-18 22,-33 19,-44 9,-46 0,-38!")
    for turn in range(0, 360, 72):
        sheet.fill(petal.moved(0, polar(1, turn)), "#9a5fc9", 3.2, "#2f1747")
    for turn in range(0, 360, 72):
        ray = mirrored("0,0! 9,-12 0,-21!").moved(0, polar(1, turn))
        sheet.fill(ray, c.YELLOW)
    sheet.disc(0, 4.5, "#a8641c")


def plumeria(sheet: Sheet) -> None:
    """Five pink petals that overlap like a pinwheel."""
    for turn in range(0, 360, 72):
        with sheet.at(0, turn=turn):
            sheet.fill("0,0! -11,-16 -11,-35 8,-48! 21,-34 18,-15", c.WHITE, 2.6, "#bb4570")
            sheet.fill("0,-2! 3,-22 0,-36 7.5,-46! 19.4,-33.5 16.6,-15.6", "#f283a8")
    sheet.disc(0, 5, "#c93f6e")


def tulip(sheet: Sheet) -> None:
    """An orange cup with three points."""
    ink = "#9a3a10"
    sheet.fill(mirrored("0,-47! 14,-32 19,-8 0,20"), "#dc5518", 3.2, ink)
    for flip, paint in ((True, "#f27420"), (False, "#fb8c2c")):
        with sheet.at(0, flip=flip):
            sheet.fill("34,-39! 36,-10 33,18 18,38 -2,41 -12,24 -6,-4 12,-26", paint, 3.2, ink)
            sheet.brush("25,-22 22,2 12,28", "#ffcf70", 6)


def bluebell(sheet: Sheet) -> None:
    """A hanging blue bell with a flared, curling lip."""
    ink = "#162c5c"
    sheet.line("0,24 0,42", ink, 3.2)
    sheet.disc(43j, 4.6, c.WHITE, 2, ink)
    bell = mirrored("0,-39 16,-33 23,-14 26,7 34,20 46,21! 36,33 24,32 15,24! 9,33 0,38!")
    sheet.fill(bell, sheet.fade(-36j, 34j, "#4d86dc", "#bcd9f8"), 3.4, ink)
    sheet.brush("8,-28 12,-4 15,24; -8,-28 -12,-4 -15,24", "#2d56a5", 3.4)
    sheet.fill(mirrored("0,-48! 4,-42! 14,-34! 5,-34! 0,-28!"), c.PINE, 2, ink)


@dataclass(frozen=True)
class Wreath:
    """A flower and its ring. The four rings step from dark to light, to differ in grey too."""

    bloom: Callable[[Sheet], None]
    ground: str
    foliage: str
    turn: float = 0

    def icon(self, sheet: Sheet) -> None:
        """Draw one bloom."""
        with sheet.at(CENTRE):
            self.bloom(sheet)

    def face(self, sheet: Sheet) -> None:
        """Draw a tile's face, without its bird."""
        sheet.disc(CENTRE, 48.4, self.ground, 1.2, c.mix(self.ground, c.INK, 0.65))
        sheet.disc(CENTRE, 29.5, c.LIGHT_PAPER, 0.8, c.mix(self.ground, c.INK, 0.4))
        step = 360 / BLOOMS
        for index in range(BLOOMS):
            with sheet.at(CENTRE, turn=(index + 0.5) * step):
                sheet.fill("-8,-37! -2,-44 7,-45.5! 2,-39", self.foliage)
                sheet.fill("-8,-37! 0,-37.4 7,-32.5! -1,-32", self.foliage)
        for index in range(BLOOMS):
            angle = index * step
            with sheet.at(CENTRE + polar(37.5, angle - 90), 0.235, angle + self.turn):
                self.bloom(sheet)


WREATHS = {
    "primrose": Wreath(primrose, "#3d1b62", "#4f5f52"),
    "plumeria": Wreath(plumeria, "#fde2e9", "#f5bccd"),
    "tulip": Wreath(tulip, "#fdc25f", "#c2ad48"),
    "bluebell": Wreath(bluebell, "#2e72c2", "#4d9bb8", turn=180),
}
