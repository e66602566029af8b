"""The four flowers as upright plants: in bud, open and in full bloom. Each stands at (40, 100).

They are shown a few dozen pixels tall, so heads are large, stems short and key lines heavy.
"""

from collections.abc import Callable

from tools.art import flowers
from tools.art import palette as c
from tools.art.shapes import curve, mirrored, ribbon
from tools.art.sheet import Sheet

LEAF_INK = "#27452f"
# A head's centre, radius and tilt in degrees.
Head = tuple[complex, float, float]


def _heads(sheet: Sheet, head: Callable[[Sheet], None], *places: Head) -> None:
    for centre, radius, tilt in places:
        with sheet.at(centre, radius / 50, tilt):
            head(sheet)


def _stems(sheet: Sheet, stems: str, paint: str = "#6f9f4c", width: float = 2.6) -> None:
    sheet.line(stems, LEAF_INK, width + 1.8)
    sheet.line(stems, paint, width)


def _leaves(sheet: Sheet, spines: str, widths: tuple[float, ...], paint: str, ink: str = LEAF_INK) -> None:
    for spine in spines.split(";"):
        sheet.fill(ribbon(curve(spine), widths), paint, 1.2, ink)
    sheet.brush(spines, c.mix(paint, c.WHITE, 0.45), 1.5)


def _primrose_leaves(sheet: Sheet, reach: float) -> None:
    leaf = mirrored("0,0! 4,-9 8.5,-18 8,-28 0,-35")
    for tilt, size, paint in (
        (-46, 1, c.PINE),
        (46, 1, c.PINE),
        (-72, 0.98, "#56874a"),
        (72, 0.98, "#56874a"),
    ):
        with sheet.at(40 + 95j, size * reach, tilt):
            sheet.fill(leaf, paint, 1.3, LEAF_INK)
            sheet.brush("0,-2 0,-31; 0,-13 5,-21; 0,-13 -5,-21; 0,-21 4,-28; 0,-21 -4,-28", c.LAWN, 1.3)


def _primrose_bud(sheet: Sheet) -> None:
    sheet.fill(mirrored("0,-36! 13,-47 31,-35 34,-5 18,30 0,38"), "#8a4dbd", 5, "#2f1747")
    sheet.brush("-10,-36 -18,-12 -8,16", "#c39be6", 11)
    sheet.fill(mirrored("0,12! 10,26! 29,12! 20,38 0,50"), "#86b25a", 4.5, LEAF_INK)


def primrose_bud(sheet: Sheet) -> None:
    """Three round buds over a rosette."""
    _primrose_leaves(sheet, 0.85)
    _stems(sheet, "40,97 40,76; 40,96 34,87 27,81; 40,96 46,87 53,81")
    _heads(sheet, _primrose_bud, (23 + 73j, 13, -30), (57 + 73j, 13, 30), (40 + 66j, 16, 0))


def primrose_open(sheet: Sheet) -> None:
    """One broad face."""
    _primrose_leaves(sheet, 1)
    _stems(sheet, "40,97 40,70")
    _heads(sheet, flowers.primrose, (40 + 58j, 31, 0))


def primrose_bloom(sheet: Sheet) -> None:
    """A posy of three faces and two buds."""
    _primrose_leaves(sheet, 1.1)
    _stems(sheet, "40,97 40,40; 40,96 33,80 24,68; 40,96 47,80 56,68")
    _heads(sheet, _primrose_bud, (15 + 33j, 13, -32), (66 + 35j, 13, 32))
    _heads(sheet, flowers.primrose, (41 + 26j, 26, 0), (57 + 62j, 22.5, 24), (26 + 60j, 26, -12))


def _plumeria_leaves(sheet: Sheet, fork: float, spines: str) -> None:
    _stems(sheet, f"40,96.5 40,{fork}", "#9a8570", 4.6)
    _leaves(sheet, spines, (2, 10, 14, 11, 0), "#3c7450")


def _plumeria_bud(sheet: Sheet) -> None:
    sheet.fill(mirrored("0,-50! 20,-24 24,4 11,34 0,48!"), "#f283a8", 5, "#a53560")
    sheet.brush("3,-44 -12,-14 -10,20; 17,-18 6,6 0,38", c.WHITE, 11)


def plumeria_bud(sheet: Sheet) -> None:
    """Three furled spindles on a stout stem."""
    _plumeria_leaves(sheet, 82, "40,92 25,85 7,88; 40,92 55,85 73,88")
    _heads(sheet, _plumeria_bud, (27 + 73j, 16, -36), (53 + 73j, 16, 36), (40 + 68j, 18, 0))


def plumeria_open(sheet: Sheet) -> None:
    """One pale pinwheel against dark leaves."""
    _plumeria_leaves(sheet, 70, "40,80 22,68 4,62; 40,80 58,68 76,62; 40,91 24,85 6,90; 40,91 56,85 74,90")
    _heads(sheet, flowers.plumeria, (40 + 59j, 32, -8))


def plumeria_bloom(sheet: Sheet) -> None:
    """A truss of three pinwheels."""
    _plumeria_leaves(sheet, 50, "34,50 18,36 5,22; 46,50 62,36 75,22; 40,88 22,83 3,91; 40,88 58,83 77,91")
    _heads(sheet, flowers.plumeria, (40 + 28j, 27.5, -8), (56 + 61j, 24, 10), (27 + 61j, 27, -20))


def _tulip_leaves(sheet: Sheet, spines: str) -> None:
    """Paler than the other plants' leaves, so that a bed of tulips is light in grey too."""
    _leaves(sheet, spines, (4, 11, 10, 6, 0), "#a3c47c", c.MOSS)


def _tulip_bud(sheet: Sheet) -> None:
    ink = "#9a3a10"
    sheet.fill(mirrored("0,-50! 23,-24 30,14 18,40 0,46"), "#f27420", 4.4, ink)
    sheet.fill("2,-48! 23,-24 30,14 18,40 -2,46! -9,14 -6,-20", "#fb9a35", 3.6, ink)
    sheet.brush("10,-26 16,4 10,32", "#ffcf70", 8)


def tulip_bud(sheet: Sheet) -> None:
    """One closed, pointed cup."""
    _stems(sheet, "40,97 40,80")
    _tulip_leaves(sheet, "39,95.5 25,88 14,70; 41,95.5 55,88 66,70")
    _heads(sheet, _tulip_bud, (40 + 70j, 21, 0))


def tulip_open(sheet: Sheet) -> None:
    """One full cup."""
    _stems(sheet, "40,97 40,76", width=3.2)
    _tulip_leaves(sheet, "39,95.5 20,86 6,62; 41,95.5 60,86 74,62")
    _heads(sheet, flowers.tulip, (40 + 58j, 31, 0))


def tulip_bloom(sheet: Sheet) -> None:
    """A sheaf of three cups."""
    _stems(sheet, "40,97 40,40; 39,97 31,84 24,70; 41,97 49,85 56,72", width=3)
    _tulip_leaves(sheet, "39,95.5 19,87 3,70; 41,95.5 61,87 77,70")
    _heads(sheet, flowers.tulip, (40 + 28j, 27.5, 0), (57 + 60j, 24, 13), (24 + 59j, 25, -13))


def _bluebell_leaves(sheet: Sheet) -> None:
    _leaves(sheet, "39,96 26,87 9,87; 41,96 54,87 71,87", (3, 9, 8, 0), "#5f9552")


def _bluebell_bud(sheet: Sheet) -> None:
    sheet.fill(mirrored("0,-42 24,-28 33,4 22,32 0,50!"), "#4d86dc", 4, "#162c5c")
    sheet.brush("-6,-26 -13,4 -3,36", "#cfe4fb", 12)
    sheet.fill(mirrored("0,-50! 20,-26! 6,-30! 0,-20!"), c.PINE)


def bluebell_bud(sheet: Sheet) -> None:
    """Two drops nodding from one stem."""
    _stems(sheet, "40,97 39,70 42,55 50,52 54,56; 39,72 34,59 27,57 24,61", width=1.8)
    _bluebell_leaves(sheet)
    _heads(sheet, _bluebell_bud, (22 + 74j, 16, 10), (56 + 72j, 19, -8))


def bluebell_open(sheet: Sheet) -> None:
    """One bell on a crook."""
    _stems(sheet, "40,97 34,70 27,44 29,31 37,29 41,35", width=2)
    _bluebell_leaves(sheet)
    _heads(sheet, flowers.bluebell, (41 + 62j, 33, -4))


def bluebell_bloom(sheet: Sheet) -> None:
    """A peal of three bells."""
    _stems(sheet, "40,97 38,60 24,26 27,7 37,3 43,7", width=2.2)
    _bluebell_leaves(sheet)
    _heads(sheet, flowers.bluebell, (44 + 29j, 27, -6), (57 + 63j, 23, -9), (26 + 62j, 26, 7))


PLANTS = {
    "primrose": (primrose_bud, primrose_open, primrose_bloom),
    "plumeria": (plumeria_bud, plumeria_open, plumeria_bloom),
    "tulip": (tulip_bud, tulip_open, tulip_bloom),
    "bluebell": (bluebell_bud, bluebell_open, bluebell_bloom),
}
