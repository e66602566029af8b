"""Water and what lives in it."""

from tools.art import palette as c
from tools.art.shapes import Knot, Shape, arc, curve, mirrored, oval, polar
from tools.art.sheet import Sheet


def koi(sheet: Sheet, patch: str = c.SCARLET) -> None:
    """A koi from above, about 76 long, curling round the origin with its head at the top."""
    fins = (
        "11,-21! 21,-24 32,-16! 26,-13 18,-13!; 1,-11! -7,-6 -8,6! -2,2 5,-4!;"
        " 20,6! 24,12 22,21! 16,14!; 1,23! -8,17 -19,16 -31,12! -25,21 -15,26! -20,31 -25,39! -11,35 1,27!"
    )
    sheet.fill(fins, "#e6eff0", 0.6, c.INDIGO)
    rays = (
        "-2,24 -13,20 -26,16; -3,25 -11,23 -19,22; -2,26 -11,29 -20,35; -3,27 -9,31 -15,34;"
        " 15,-20 22,-21 29,-17; 16,-18 22,-18 27,-15; 1,-8 -4,-3 -7,3; 2,-6 -1,-2 -4,2; 20,10 21,14 21,18"
    )
    sheet.brush(rays, c.mix(patch, c.WHITE, 0.25), 0.7)
    sheet.brush("-13,-28 -18,-27 -20,-22; -10,-32 -10,-36 -5,-39", c.WHITE, 0.9)
    body = "-13,-31 -3,-32 10,-25 20,-11 21.5,5 15,19 5,26 -4,26.5! -3,24! 5,18 8,6 2,-7 -7,-17 -13,-25"
    sheet.keyed(body, c.WHITE, 0.8, c.INDIGO)
    patches = (
        "-7,-27 -1,-28 4,-24 3,-20 -1,-20 -5,-22; 11.5,-23! 19.6,-11 21.2,0! 18,-2 15,2 12,-4 6,-2! 2.4,-7!"
        " 5,-12 9,-13 9,-19; 20.6,8! 14.7,18.8 8,24! 9,19 6.5,16! 8,11 11,8 15,11"
    )
    sheet.fill(patches, patch)
    back = curve("5,-19 13,-7 14.5,6 10,18")
    scales = []
    for step in range(9):
        place, along = back.at(step / 9), back.heading(step / 9)
        for side in (-3.4, 0, 3.4) if step % 2 else (-1.7, 1.7):
            scales.append(arc(0, 1.6, -75, 75).moved(place + along * side * 1j, along))
    sheet.line(scales, c.mix(patch, c.PAPER, 0.55), 0.4)
    sheet.brush("11,-12 15,-1 13,13; -5,-15 -1,-15 1,-17; 8,-26 9,-23 7,-20", c.INDIGO, 0.9)
    sheet.fill([oval(-10.3 - 23j, 1.1), oval(-3.5 - 30.2j, 1.1)], c.INK)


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
        whorl = [petal.moved(centre, polar(size, turn)) for turn in range(start, 360, 45)]
        sheet.fill(whorl, paint, radius * 0.05, c.PLUM)
    sheet.disc(centre, radius * 0.2, c.YELLOW)


def _wave_row(sheet: Sheet, centres: list[complex], radius: float, ground: str, ink: str) -> None:
    sheet.fill([oval(centre, radius) for centre in centres], ground)
    shares = (0.97, 0.72, 0.47, 0.22)
    sheet.line(
        [arc(centre, radius * share, 180, 360) for centre in centres for share in shares], ink, radius * 0.075
    )


def seigaiha(sheet: Sheet, top: float, radius: float, grounds: tuple[str, str], ink: str) -> None:
    """Overlapping waves from `top` to the foot of the sheet, grading between two grounds."""
    rows = int((sheet.height - top) / (radius / 2)) + 2
    for row in range(rows):
        y = top + radius + row * radius / 2
        columns = range(int(sheet.width / (2 * radius)) + 2)
        centres = [complex((2 * column - row % 2) * radius, y) for column in columns]
        _wave_row(sheet, centres, radius, c.mix(*grounds, row / rows), ink)


def ripples(sheet: Sheet, centre: complex, radius: float, ink: str, squash: float = 1) -> None:
    """Three broken rings."""
    for share, start in ((1, 20), (0.7, 140), (0.4, 260)):
        for offset in (0, 180):
            ring = arc(centre, radius * share, start + offset, start + offset + 160, squash)
            sheet.brush(ring, ink, radius * 0.045)
