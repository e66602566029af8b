"""The crests that people choose from: one flat shape in one ink, filling a circle in a box of 120."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art import cherry
from tools.art import palette as c
from tools.art.shapes import Knot, Shape, arc, mirrored, oval, points, polar, through
from tools.art.sheet import Sheet


def _blossom(sheet: Sheet, ink: str, ground: str) -> None:
    sheet.fill(cherry.BLOSSOM.moved(1j, 45), ink)
    turns = range(-90, 270, 72)
    sheet.line([through(1j, 1j + polar(22, turn + 36)) for turn in turns], ground, 1.6)
    sheet.line([through(1j, 1j + polar(18, turn)) for turn in turns], ground, 2)
    sheet.fill([oval(1j, 6), *(oval(1j + polar(20, turn), 3) for turn in turns)], ground)


def _maple(sheet: Sheet, ink: str, ground: str) -> None:
    leaf = mirrored("0,-49! 6,-37 12,-25 10,-12! 25,-23 45,-22! 36,-7 22,3! 30,11 35,25! 17,24 6,17! 0,16!")
    with sheet.at(0, turn=24):
        sheet.fill(leaf, ink, 2, ink)
        sheet.line("0,14 1,30 8,43", ink, 3.6)
        sheet.brush("0,14 0,-36; 0,10 34,-16; 0,10 -34,-16; 0,10 26,20; 0,10 -26,20", ground, 2.2)


def _pine(sheet: Sheet, ink: str, ground: str) -> None:
    sheet.fill("-17,43! -9,32 -8,14 -3,-20! 5,-20! 2,12 2,30 9,43!", ink)
    cloud = mirrored("0,-15 10,-10! 18,-8 21,-2! 27,1 28,7! 0,8")
    for place, scale in ((-27j, 1.08), (-21 + 0j, 0.98), (22 + 13j, 0.9)):
        sheet.fill(cloud.moved(place, scale), ground, 2.5, ground)
        sheet.fill(cloud.moved(place, scale), ink)
        sheet.brush(
            [through(place + 6j, place + 6j + polar(14, turn)) for turn in range(210, 340, 30)], ground, 1.6
        )


def _iris(sheet: Sheet, ink: str, ground: str) -> None:
    for flip in (False, True):
        with sheet.at(0, flip=flip):
            sheet.fill("3,45! 13,29 30,22! 18,34 10,45!; 5,-10! 13,-26 26,-32! 22,-17", ink)
            sheet.fill("4,-4! 20,-13 37,-6 42,14! 24,13 14,3", ink)
            sheet.brush("9,-3 22,-3 34,6", ground, 2.6)
    sheet.line("0,20 0,44", ink, 4)
    sheet.fill([mirrored("0,-47! 10,-28 0,-6!"), mirrored("0,-3! 13,13 0,32!")], ink, 2, ground)
    sheet.brush("0,2 0,21", ground, 3)


def _moon(sheet: Sheet, ink: str, ground: str) -> None:
    sheet.disc(-2 - 2j, 41, ink)
    sheet.disc(14 - 13j, 31, ground)
    cloud = "8,8 40,8; -4,18 26,18; 12,28 33,28"
    sheet.line(cloud, ground, 13)
    sheet.line(cloud, "#b9cbe8", 6)


def _koi(sheet: Sheet, ink: str, ground: str) -> None:
    fins = (
        "8,-30! 22,-40 34,-34! 28,-27 20,-20!; -4,-14! -17,-8 -20,4! -9,2 2,-4!; 30,2! 40,10 37,22! 26,14!;"
        " 2,27! -12,15 -38,12! -30,23 -19,28! -23,35 -22,43! -8,39 3,33!"
    )
    sheet.fill(fins, ink)
    body = "-25,-34 -8,-40 13,-32 29,-12 30,12 17,29 -5,33! -5,27! 6,17 7,2 -5,-11 -20,-21"
    sheet.fill(body, ink, 2, ground)
    sheet.fill([oval(-15 - 25j, 2.6), oval(-8 - 34j, 2.6)], ground)
    scales = [arc(at, 5, -20, 150) for at in points("8,-20 16,-15 10,-9 20,-5 15,2 22,6 16,13")]
    sheet.brush([*scales, arc(-12 - 28j, 15, -35, 75)], ground, 2)


def _butterfly(sheet: Sheet, ink: str, ground: str) -> None:
    for flip in (False, True):
        with sheet.at(0, flip=flip):
            sheet.fill("4,-4! 16,-23 38,-28 41,-14 32,1!; 4,1! 30,5! 34,18 26,28! 26,39! 17,32! 8,22", ink)
            sheet.fill([oval(29 - 16j, 5), oval(21 + 17j, 4)], ground)
            sheet.brush("7,-5 21,-13; 7,5 15,12", ground, 1.8)
            sheet.line("1,-16 5,-30 12,-37", ink, 2.2)
    sheet.fill(mirrored("0,-19 4.6,-13 4.4,6 0,27!"), ink, 1.6, ground)


def _fan(sheet: Sheet, ink: str, ground: str) -> None:
    pivot = 27j
    outer, inner = arc(pivot, 60, 219, 321).knots, arc(pivot, 22, 321, 219).knots
    leaf = [Knot(knot.point, n in (0, len(rim) - 1)) for rim in (outer, inner) for n, knot in enumerate(rim)]
    sheet.fill(Shape(leaf), ink)
    sheet.line(
        [through(pivot - polar(10, turn), pivot + polar(26, turn)) for turn in (223, 246, 270, 294, 317)],
        ink,
        3.2,
    )
    sheet.brush(
        [through(pivot + polar(22, turn), pivot + polar(62, turn)) for turn in range(236, 310, 17)],
        ground,
        1.6,
    )
    sheet.disc(-14j, 11, c.VERMILION)
    sheet.disc(pivot, 2, ground)


class Crest(NamedTuple):
    """A shape drawn about the origin, its ink and its ground."""

    device: Callable[[Sheet, str, str], None]
    ink: str
    ground: str

    def paint(self, sheet: Sheet) -> None:
        """The shape inside a thin ring."""
        with sheet.at(60 + 60j):
            sheet.disc(0, 59.5, self.ground)
            self.device(sheet, self.ink, self.ground)
            sheet.ring(0, 54.5, self.ink, 1.8)


CRESTS = {
    "blossom": Crest(_blossom, "#fff4f0", "#cf5582"),
    "maple": Crest(_maple, "#ffe9c4", "#b93a26"),
    "pine": Crest(_pine, "#eef3d6", "#2f6542"),
    "iris": Crest(_iris, "#f5efff", "#6a4fa8"),
    "moon": Crest(_moon, "#f8e29a", "#1f3159"),
    "koi": Crest(_koi, c.WHITE, "#1f869b"),
    "butterfly": Crest(_butterfly, "#3d2c1e", "#f0c04a"),
    "fan": Crest(_fan, c.LIGHT_PAPER, "#4a3a36"),
}
