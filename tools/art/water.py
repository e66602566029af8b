"""Water and what lives in it."""

from tools.art import palette as c
from tools.art.shapes import Knot, Shape, arc, mirrored, polar
from tools.art.sheet import Sheet


def koi(sheet: Sheet, patch: str = c.SCARLET, skin: str = c.WHITE) -> None:
    """A koi from above, about 76 long, curling round the origin with its head at the top."""
    fin = c.mix(skin, c.PALE_WATER, 0.25)
    for outline in (
        "13,-19! 24,-23 32,-18 28,-12 19,-10!",
        "1,-8! -8,-4 -10,4 -3,4 5,-2!",
        "20,7! 26,11 25,18! 17,14!",
        "0,23! -9,16 -20,14 -29,17! -21,21 -16,26! -20,31 -22,37! -11,35 0,28!",
    ):
        sheet.fill(outline, fin, 0.8, c.INDIGO)
    sheet.brush("-3,25 -12,20 -23,17; -3,26 -11,29 -18,34; 19,-16 24,-18 29,-17", patch, 1.2)
    sheet.brush("1,-4 -4,-1 -7,2; -4,25 -9,25 -14,25", patch, 1.1)
    sheet.line("-13,-28 -17,-27 -19,-24; -9,-33 -10,-36 -8,-38", fin, 0.8)
    body = "-12,-31 -2,-32 11,-25 21,-11 22,5 15,20 5,27 -4,27! -3,23! 4,17 6,6 1,-6 -8,-16 -13,-24"
    sheet.keyed(body, skin, 1, c.INDIGO)
    sheet.fill("-6,-26 0,-27 5,-22 2,-17 -4,-19", patch)
    sheet.fill("13,-22.3! 20.4,-11 21.6,0! 16,2 11,-3 4,-2! 1,-7! 7,-12 9,-18", patch)
    sheet.fill("20.4,9! 14.6,19.6 8,25! 7,20 5,16! 7,10 13,10", patch)
    sheet.brush("9,-14 14,-2 12,13", c.INK, 1.3)
    sheet.brush("-5,-13 3,-14 9,-24", c.INDIGO, 0.7)
    sheet.disc(-10.3 - 22.5j, 1.3, c.INK)
    sheet.disc(-2.5 - 30j, 1.3, c.INK)


def lily_pad(sheet: Sheet, centre: complex, radius: float, turn: float = 0) -> None:
    """A round leaf with one notch."""
    rim = arc(centre, radius, turn + 16, turn + 344)
    ends = [Knot(rim.at(1), corner=True), Knot(centre, corner=True), Knot(rim.at(0), corner=True)]
    sheet.fill(Shape([*rim.knots[1:-1], *ends]), c.LEAF, radius * 0.08, c.PINE)
    with sheet.at(centre, radius / 10, turn):
        sheet.brush("0,0 4,6; 0,0 -3,7; 0,0 -8,0; 0,0 -3,-7; 0,0 4,-6", c.MOSS, 0.8)


def water_lily(sheet: Sheet, centre: complex, radius: float) -> None:
    """A pointed flower from above."""
    petal = mirrored("0,0! 0.26,-0.55 0,-1!")
    for size, start, paint in ((radius, 0, c.BLOSSOM), (radius * 0.7, 22, c.WHITE)):
        for turn in range(start, 360, 45):
            sheet.fill(petal.moved(centre, polar(size, turn)), paint, radius * 0.05, c.PLUM)
    sheet.disc(centre, radius * 0.2, c.YELLOW)


def wave_scale(sheet: Sheet, centre: complex, radius: float, ground: str, ink: str) -> None:
    """One fan of the seigaiha pattern."""
    sheet.disc(centre, radius, ground, radius * 0.08, ink)
    for share in (0.74, 0.48, 0.22):
        sheet.line(arc(centre, radius * share, 185, 355), ink, radius * 0.07)


def seigaiha(sheet: Sheet, top: float, radius: float, grounds: tuple[str, str], ink: str) -> None:
    """Overlapping waves from `top` to the foot of the sheet, grading between two grounds."""
    rows = int((sheet.height - top) / (radius / 2)) + 2
    for row in range(rows):
        ground = c.mix(*grounds, row / rows)
        for column in range(int(sheet.width / (2 * radius)) + 2):
            centre = complex((2 * column - row % 2) * radius, top + radius + row * radius / 2)
            wave_scale(sheet, centre, radius, ground, ink)


def ripples(sheet: Sheet, centre: complex, radius: float, ink: str, squash: float = 1) -> None:
    """Three broken rings."""
    for share, start in ((1, 20), (0.7, 140), (0.4, 260)):
        for offset in (0, 180):
            ring = arc(centre, radius * share, start + offset, start + offset + 160, squash)
            sheet.brush(ring, ink, radius * 0.045)
