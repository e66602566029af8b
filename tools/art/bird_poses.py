"""The four birds looking up from their twigs, and in flight. Each fills a box of 100."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art import birds
from tools.art import palette as c
from tools.art.shapes import curve, loop, points, polar, ribbon
from tools.art.sheet import Sheet

# Where each perched bird's head pivots, the direction of its neck, and how far it turns.
NECKS = {
    "tanager": (68 + 31j, -62, -27),
    "waxwing": (40 + 35j, -100, 22),
    "whiteeye": (70 + 39j, -52, -24),
    "flycatcher": (35 + 30j, -108, 25),
}
NECK_LENGTH = 14
SHOULDER = 59 + 50j
# For wings up, level and down: where a step out along the near wing leads, then along the far one.
WINGBEATS = ((-0.22 - 1j, 0.3 - 0.94j), (-0.5 + 0.36j, -0.3 - 0.5j), (-0.16 + 0.94j, 0.4 + 0.8j))
_QUILL = loop("0,0! 0.45,-0.11 0.85,-0.1 1,0 0.85,0.1 0.45,0.11")


def looking(sheet: Sheet, name: str) -> None:
    """The perched bird with its head raised."""
    birds.on_twig(sheet, head_raised(name), birds.BIRDS[name][1])


def head_raised(name: str) -> Callable[[Sheet], None]:
    bird, _twig = birds.BIRDS[name]
    pivot, direction, turn = NECKS[name]

    def raise_head(point: complex) -> complex:
        along = ((point - pivot) / polar(NECK_LENGTH, direction)).real + 0.65
        return pivot + (point - pivot) * polar(1, turn * min(max(along, 0), 1))

    def paint(sheet: Sheet) -> None:
        with sheet.bent(raise_head):
            bird(sheet)

    return paint


def _tanager(sheet: Sheet) -> None:
    sheet.keyed("30,51! 16,52 2,50! 7,57! 3,65! 17,62 31,60!", "#232024", 0.9)
    sheet.brush("25,54 16,55 8,54; 25,58 16,59 9,61", "#7d7884", 0.7)
    sheet.keyed("85,42! 92,44 98,48! 91,51 84,52!", "#dcc793", 0.8)
    body = "87,42.5! 81,36 71,34.5 60,40 46,44 33,49 21,55! 34,64 52,70 69,67 80,59 87,52! 84,48!"
    sheet.keyed(body, sheet.fade(35j, 72j, "#e8502e", "#c02c24"))
    sheet.brush("83,48.4 90,47.8 98,48", c.INK, 0.9)
    sheet.brush("80,55 71,62 56,66", "#f0774a", 3.6)
    sheet.disc(76 + 44j, 3, "#f39468")
    birds.eye(sheet, 76 + 44j, 2.5)


def _waxwing(sheet: Sheet) -> None:
    sheet.keyed("28,51! 4,50! 2,57 4,64! 29,61!", "#4a4b55", 0.9)
    sheet.fill("10,50.3! 4,50! 2,57 4,64! 10,63.3! 8.6,57", c.SCARLET, 0.8)
    sheet.keyed("87,44! 93,45 98,48! 93,50 86,51!", c.INK, 0.6)
    body = (
        "88,44! 83,36 73,31 61,28 48,22! 54,30! 47,29! 54,35! 52,36! 58,41! 46,45 33,49 20,55!"
        " 33,65 52,71 70,68 82,60 87,51!"
    )
    sheet.keyed(body, sheet.fade(74 + 30j, 60 + 66j, "#bd8c70", "#b3aaa8", "#b2b4b9"))
    sheet.brush("70,63 52,67 32,61", "#e9e4d6", 4.6)
    sheet.brush("77,36 66,32 55,27", "#7e523d", 0.8)
    sheet.fill(
        "88,44! 79,41 68,40 56,35! 63,42 71,47.5 79,48.5 88,49!; 87,49! 84.6,56 79,62! 79,55 81,50!", c.INK
    )
    sheet.brush("85,49.6 79,50.6 73,50.4", c.WHITE, 1.5)
    sheet.disc(77 + 44.5j, 2.8, "#a5664a")
    birds.eye(sheet, 77 + 44.5j, 2.2)


def _whiteeye(sheet: Sheet) -> None:
    sheet.keyed("30,49! 17,46 5,41! 5,47! 2,52! 14,57 28,60!", "#4d7033", 0.9)
    sheet.brush("8,46 16,50 25,53; 8,52 15,54 23,57", "#c5d977", 0.7)
    sheet.keyed("85,43! 92,43.5 98.5,45.5! 92,48 85,50!", "#5b554e", 0.6)
    body = "86,43! 80,35 69,33 58,38 46,43 34,46 22,52! 30,66 48,75 67,72 80,62 86,50!"
    sheet.keyed(body, sheet.fade(70 + 33j, 45 + 62j, "#9db83f", "#5c8d38"))
    belly = "26.4,61! 40,62 53,57 66,57 80,61! 66.8,71.4 48,74.4 30.4,65.7"
    sheet.fill(belly, sheet.fade(56j, 76j, "#f8f4e2", "#d8cba6"))
    sheet.fill("85.5,50! 80,61 72,68.6! 72,64! 67,66! 68,61! 62,60! 71,57 78,52", "#f0d048")
    sheet.brush("76,45 82,45.6 88,46.4", c.INK, 2)
    sheet.disc(73 + 44.5j, 5.8, c.WHITE)
    birds.eye(sheet, 73 + 44.5j, 3.2)


def _flycatcher(sheet: Sheet) -> None:
    navy, sky, sheen = "#1f2f5e", "#6cc3f0", "#8fa3da"
    for streamer in ("40,55 26,53 14,58 8,70 2,77", "40,57 28,61 22,72 17,84 5,91"):
        sheet.fill(ribbon(curve(streamer), (4.6, 4, 4.2, 3.8, 0.4)), navy, 0.5)
        sheet.brush(streamer, sheen, 0.55)
    sheet.keyed("85,43.5! 92,44.5 98.5,47.5! 92,49 85,49.5!", sky, 0.7)
    body = (
        "86,44! 82,37 74,33 65,32 55,28! 60,35! 54,35! 59,39! 58,43! 46,48 31,55!"
        " 42,63 57,67 72,64 82,57 85,50!"
    )
    sheet.keyed(body, sheet.fade(85 + 30j, 50 + 60j, "#1b264d", "#2f4a8a"), 1.1)
    sheet.fill("75,61.8! 57,66.4 42.3,62.5 35,57.6! 52,56 68,54! 67,57! 72,57! 70,60!", "#f1f0ea")
    sheet.brush("76,37 68,35.5 61,33", sheen, 0.6)
    sheet.disc(76 + 44j, 4.3, sky)
    birds.eye(sheet, 76 + 44j, 2.6)


@dataclass(frozen=True)
class Flier:
    """A body that flies to the right, the inks of its wings, and whether the picture is mirrored."""

    body: Callable[[Sheet], None]
    flight: str
    coverts: str
    edging: str
    bar: str | None = None
    faces_left: bool = False

    def wing(self, sheet: Sheet, outwards: complex, shade: float) -> None:
        """Draw a spread wing, whose x runs forwards from the shoulder and whose y runs out to its tip."""
        flight, coverts = c.mix(self.flight, c.INK, shade), c.mix(self.coverts, c.INK, shade)
        roots = points("-12,0 -9,2 -6,5 -4,8 -2,12 0,15 2,18")
        tips = points("-25,9 -25,17 -24,24 -22,31 -19,38 -15,44 -9,48")
        with sheet.bent(lambda point: SHOULDER + point.real + point.imag * outwards):
            sheet.fill("0,-1! 5,13 3,28 -8,46! -19,30 -23,10! -18,-1!", flight, 1)
            for root, tip in zip(roots, tips, strict=True):
                sheet.fill(_QUILL.moved(root, tip - root), flight, 0.7, self.edging)
            scallops = "0,-1 5,13 3,27! -2,26 -3,21! -8,21 -9,15! -14,15 -14,9! -18,7 -18,-1 -9,-4"
            sheet.fill(scallops, coverts, 0.6, self.edging)
            sheet.brush(
                "2,14 -1,16 -3,12; -3,9 -7,11 -9,7; -8,3 -12,5 -13,1; 0,6 -3,8 -5,4", self.edging, 0.7
            )
            if self.bar:
                sheet.brush("1,31 -10,23 -20,9", self.bar, 3)

    def paint(self, sheet: Sheet, beat: tuple[complex, complex]) -> None:
        """Draw the bird between its wings."""
        near, far = beat
        self.wing(sheet, far, 0.25)
        self.body(sheet)
        self.wing(sheet, near, 0)


FLIERS = {
    "tanager": Flier(_tanager, "#232024", "#232024", "#7d7884"),
    "waxwing": Flier(_waxwing, "#383a46", "#85868f", "#dcdce0", bar=c.SCARLET, faces_left=True),
    "whiteeye": Flier(_whiteeye, "#3f602e", "#5f8c38", "#c5d977"),
    "flycatcher": Flier(_flycatcher, "#1f2f5e", "#37468a", "#8fa3da", faces_left=True),
}


def flying(sheet: Sheet, name: str, beat: tuple[complex, complex]) -> None:
    """A bird at one of the `WINGBEATS`, in the same margin of bare paper as when it perches."""
    flier = FLIERS[name]
    with sheet.at(complex(98 if flier.faces_left else 2, 2), 0.96, flip=flier.faces_left):
        with sheet.reserve(c.LIGHT_PAPER, 2.2):
            flier.paint(sheet, beat)
        flier.paint(sheet, beat)
