"""The koi and the butterfly, from above, in each frame of their motion."""

from tools.art import palette as c
from tools.art.shapes import arc, mirrored, oval, points
from tools.art.sheet import Sheet


def swimming_koi(sheet: Sheet, sway: float, patch: str = c.SCARLET) -> None:
    """A koi with its head up, in a box of 100. Its tail swings from -1 (left) to 1 (right)."""

    def swing(point: complex) -> complex:
        behind = max(point.imag - 30, 0) / 66
        plump = complex(point.real * 1.2, point.imag)
        return plump + sway * (17 * behind**2 - 2.5 * behind - 0.45j * point.real * behind)

    fins = (
        "9,26! 20,27 29,37 26,44 17,41 10,35!; -9,26! -10,35! -17,41 -26,44 -29,37 -20,27;"
        " 7,53! 14,57 16,65! 6,61!; -7,53! -6,61! -16,65! -14,57"
    )
    tail = mirrored("0,70! 6,76 14,84 17,96! 8,93 0,86!")
    rays = (
        "12,30 20,33 26,39; 12,33 17,37 21,41; 1,77 8,84 14,93; 1,79 4,85 8,90;"
        " -12,30 -20,33 -26,39; -12,33 -17,37 -21,41; -1,77 -8,84 -14,93; -1,79 -4,85 -8,90"
    )
    body = mirrored("0,4 7,7.5 11.5,19 13,34 10.5,51 6,66 2.6,78! 0,79")
    patches = (
        "0,9 5.5,12 6,19 1,22 -5,20 -5.5,13;"
        " -12.4,28! -6,26 0,29 7,27 12.7,31! 12.3,41! 7,46 1,43 -5,48 -11.3,46! -12.8,36;"
        " 9.6,54! 6,66! 1,69 -5.6,67! -7.6,60! -2,58 3,53"
    )
    with sheet.at(50 + 1j, 0.94), sheet.bent(swing):
        sheet.fill(fins, "#eef4f2", 0.9, c.INDIGO)
        sheet.fill(tail, "#eef4f2", 0.9, c.INDIGO)
        sheet.brush(rays, "#ee8a6c", 1.2)
        sheet.brush("4,6 9,4 13,7; -4,6 -9,4 -13,7", c.WHITE, 1.1)
        sheet.fill(body, c.WHITE, 1.2, c.INDIGO)
        sheet.fill(patches, patch)
        scales = points("-7,33 -2,34 3,34 8,33 -7,39 -2,39 4,38 -2,62 3,60")
        sheet.line([arc(place, 2, 20, 160) for place in scales], "#f3a184", 0.6)
        sheet.brush("0,33 0,45 0,58", c.INDIGO, 1.4)
        sheet.fill([oval(7.6 + 14j, 1.5), oval(-7.6 + 14j, 1.5)], c.INK)


def butterfly(sheet: Sheet, spread: float) -> None:
    """A yellow swallowtail in a box of 40, its wings open by `spread` (0 to 1)."""
    ink = "#4a3626"

    def fold(point: complex) -> complex:
        return complex(point.real * spread, point.imag - point.real * (1 - spread) * 0.2)

    for flip in (False, True):
        with sheet.at(20 + 20j, flip=flip), sheet.bent(fold):
            sheet.fill("0,0! 11,1 14,7 11,12! 11,17! 7,13! 3,10", "#fbe9a0", 1.1, ink)
            sheet.fill("0,-2! 7,-11 18,-14! 17,-5 13,2! 0,1!", c.YELLOW, 1.1, ink)
            sheet.fill("13,-13.2! 18,-14! 17,-5 13,2! 13.6,-6", ink)
            sheet.brush("2,-2 7,-7 12,-10; 2,-1 7,-2 12,-3", "#c98f2c", 0.9)
            sheet.fill(oval(8.5 + 8j, 2.1), c.SCARLET)
            sheet.line("0,-6 2,-11 5,-14", ink, 0.7)
    sheet.fill(mirrored("0,-7.5 1.8,-3 1.2,6 0,10").moved(20 + 20j), ink)
