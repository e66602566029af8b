"""The four birds, each filling a box of 100 by 100."""

from collections.abc import Callable

from tools.art import palette as c
from tools.art.shapes import curve, loop, points, ribbon
from tools.art.sheet import Sheet

FEATHER = loop("0,0! 0.4,-0.085 0.86,-0.075 1,0 0.86,0.075 0.4,0.085")


def eye(sheet: Sheet, centre: complex, radius: float) -> None:
    """A dark eye with a glint."""
    sheet.disc(centre, radius, "#171412")
    sheet.disc(centre + radius * (0.3 - 0.35j), radius * 0.27, c.WHITE)


def _wing(sheet: Sheet, flight: str, coverts: str, edging: str) -> None:
    """A folded wing from the shoulder at the origin to its tip at (50, 0), its back upwards."""
    sheet.keyed("0,0 5,-7 18,-9 33,-7! 50,1! 34,6.5 16,9 4,6", flight, 0.9)
    for root, tip in zip(
        points("12,7 12,5 12,3 11,0 10,-2.5 9,-5"),
        points("44,3.4 50,0.8 45,-1.4 40,-3.4 36,-5.2 31,-7"),
        strict=True,
    ):
        sheet.fill(FEATHER.moved(root, tip - root), flight, 0.55, edging)
    for tip in points("23,6.4 24,3 23.5,-0.5 22,-4 20,-7"):
        root = complex(4, tip.imag * 0.6)
        sheet.fill(FEATHER.moved(root, tip - root), coverts, 0.55, edging)
    sheet.fill("0,0 5,-6.8 13,-8.5! 15,-6 12,-4! 16,-1.5 13,1! 16,4 12,5.5! 13,8.4! 4,5.8", coverts)
    sheet.brush("8,-5.5 11,-4 8,-2; 9,-1 12,1 9,3; 4,-2 7,0 4,2; 6,3 9,5 7,6.4", edging, 0.6)


def tanager(sheet: Sheet) -> None:
    """Scarlet, with a black wing, a notched black tail and a stout pale bill."""
    black, sheen = "#232024", "#7d7884"
    sheet.line("52,68 50,75! 55,83! 53,86; 60,66 59,74! 65,83! 64,87", c.INK, 1.3)
    sheet.keyed("31,57! 17,68 2,78! 9,80! 10,87! 22,77 37,67!", black, 0.9)
    sheet.brush("28,64 18,72 8,78; 29,69 20,76 12,83", sheen, 0.7)
    sheet.keyed("83,19! 91,20.5 97,25! 90,28 82,29!", "#dcc793", 0.8)
    body = "85,19.5! 79,13 68,11 58,16 51,27 39,39 29,54 21,71! 35,70 51,72 67,66 78,52 81,39 85,29! 82,25!"
    sheet.keyed(body, sheet.fade(55 + 15j, 70 + 75j, "#e8502e", "#c02c24"), 1.2)
    sheet.brush("80,25.6 88,24.6 97,25", c.INK, 0.9)
    sheet.brush("79,33 77,44 73,54 65,63", "#f0774a", 4)
    feathers = "72,38 72,43 70,47; 68,50 66,55 63,58; 73,52 70,58 66,62; 60,63 55,67 49,68; 62,21 60,26 61,31"
    sheet.brush(feathers + "; 65,29 70,31 76,29", "#96201c", 0.8)
    with sheet.at(63 + 35j, 1.14, -36, flip=True):
        _wing(sheet, black, black, sheen)
    sheet.disc(74 + 21j, 3, "#f39468")
    eye(sheet, 74 + 21j, 2.5)


def waxwing(sheet: Sheet) -> None:
    """Silky grey, with a swept crest, a black mask and bib, and a red tip to the tail."""
    sheet.line("45,72 46,78! 41,85! 42,88; 53,74 55,79! 51,84! 52,87", c.INK, 1.3)
    sheet.keyed("61,74! 71,68! 83,90! 79,94 73,96!", "#4a4b55", 0.9)
    sheet.fill("69.6,89.6! 80,84.4! 83,90! 79,94 73,96!", c.SCARLET, 0.8)
    sheet.brush("68,78 72,86 76,94; 71,77 75,85 79,92", c.INK, 0.6)
    sheet.keyed("24,25! 18,26 13,29! 18,31 25,31!", c.INK, 0.6)
    body = (
        "23,25! 28,17 39,11 53,8 69,2! 62,9.5! 70,7.5! 63,14! 65,14.5! 55,21! 57,31 66,44 71,61 71,80!"
        " 57,78 41,72 29,60 25,45 24,32!"
    )
    sheet.keyed(body, sheet.fade(30 + 10j, 42 + 62j, "#bd8c70", "#b3aaa8", "#b2b4b9"), 1.2)
    sheet.brush("30,54 41,67 60,77", "#e9e4d6", 5)
    sheet.brush("35,16 47,12 60,7; 45,16 53,14 61,11", "#7e523d", 0.8)
    sheet.brush("32,46 32,51 34,56; 37,44 37,50 39,55; 39,58 42,63 46,66", "#77747a", 0.8)
    sheet.fill("23,25! 33,22 46,21 61,15! 52,23 42,28.5 33,29.5 23,30!", c.INK)
    sheet.fill("24,30! 30,31! 30,38 25.5,44! 24.2,37", c.INK)
    sheet.brush("26,30.6 32,31.6 38,31.4", c.WHITE, 1.5)
    with sheet.at(48 + 38j, 1.08, 53):
        _wing(sheet, "#383a46", "#85868f", "#dcdce0")
        sheet.brush("21,-7.5 25,-1 24,7.5", c.SCARLET, 2.8)
    sheet.disc(35 + 25.5j, 2.8, "#a5664a")
    eye(sheet, 35 + 25.5j, 2.2)


def whiteeye(sheet: Sheet) -> None:
    """Round and leaf green, with a yellow throat, a cocked tail and the white eye ring."""
    sheet.line("47,76 44,81! 47,87! 46,90; 57,76 55,81! 60,88! 59,91", c.INK, 1.3)
    sheet.keyed("29,47! 17,38 7,27! 5,32! 1,35! 9,47 22,60!", "#4d7033", 0.9)
    sheet.brush("6,33 14,43 23,51; 5,38 11,46 19,54", "#c5d977", 0.7)
    sheet.keyed("85,26! 92,24.5 99,24.5! 93,28 86,32!", "#5b554e", 0.6)
    body = "86,26! 79,19 68,17 57,21 47,31 34,39 19,46! 22,61 34,75 52,80 70,74 81,60 85,45 87,32!"
    sheet.keyed(body, sheet.fade(60 + 15j, 40 + 60j, "#9db83f", "#5c8d38"), 1.2)
    belly = "22.6,60.5! 40,56 62,48 84.2,47! 80.5,59.8 69.7,73.5 52,79.4 34.3,74.5"
    sheet.fill(belly, sheet.fade(66 + 52j, 48 + 80j, "#f8f4e2", "#d8cba6"))
    throat = "86.4,32! 84.5,45 81.6,56! 79,52! 76,57! 74,51! 69,54! 69,49! 62,49! 72,43 79,36"
    sheet.fill(throat, "#f0d048")
    feathers = "42,71 49,74 56,74; 58,67 64,65 68,61; 61,72 67,69 72,64; 48,68 53,69 58,68"
    sheet.brush(feathers, "#a3946c", 0.8)
    sheet.brush("60,25 57,29 56,34; 63,36 66,39 71,39", "#4d7033", 0.8)
    with sheet.at(60 + 44j, 1.02, -18, flip=True):
        _wing(sheet, "#3f602e", "#5f8c38", "#c5d977")
    sheet.brush("75,29 81,29 88,28.6", c.INK, 2)
    sheet.disc(72 + 28.5j, 5.8, c.WHITE)
    eye(sheet, 72 + 28.5j, 3.2)


def flycatcher(sheet: Sheet) -> None:
    """Navy, with a short crest, a sky-blue bill and eye ring, and two long streamers."""
    navy, sky, sheen = "#1f2f5e", "#6cc3f0", "#8fa3da"
    for streamer in (
        "64,53 82,58 93,70 88,86 68,95 44,94 24,85",
        "62,55 75,63 79,74 69,83 50,84 31,78 13,78",
    ):
        sheet.fill(ribbon(curve(streamer), (4.6, 4, 4.2, 3.8, 0.4)), navy, 0.5)
        sheet.brush(streamer, sheen, 0.55)
    sheet.keyed("62,46! 75,51 86,60! 77,59! 77,65! 68,60 58,56!", navy, 0.9)
    sheet.line("38,55 39,61! 35,67! 36,70; 46,57 47,62! 44,67! 45,70", c.INK, 1.3)
    sheet.keyed("21,19.5! 14,20.5 7,23.5! 14,25 21,25.5!", sky, 0.7)
    body = (
        "20,20! 24,13 33,9 43,8 53,5! 48,11! 55,11! 49,15! 52,17! 47,19! 49,25 58,33 66,44 70,55!"
        " 56,58 41,59 28,51 22,38 21,26!"
    )
    sheet.keyed(body, sheet.fade(20 + 5j, 50 + 50j, "#1b264d", "#2f4a8a"), 1.1)
    sheet.fill("24.6,44! 28,46! 29,42! 33,45! 35,41! 46,44! 64,55.6! 55,57.5 41,58.4 28.5,50.8", "#f1f0ea")
    sheet.brush("32,49 36,53 41,55; 39,49 43,52 48,54", c.STONE, 0.7)
    sheet.brush("31,13 39,11.5 47,9.5; 38,15 43,14 48,13; 27,30 27,35 29,39; 32,30 32,34 34,38", sheen, 0.6)
    with sheet.at(40 + 31j, 0.88, 33):
        _wing(sheet, navy, "#37468a", sheen)
    sheet.disc(30.5 + 20j, 4.3, sky)
    eye(sheet, 30.5 + 20j, 2.6)


BIRDS = {
    "tanager": (tanager, "34,89 50,84 66,85 82,79"),
    "waxwing": (waxwing, "66,86 52,85 36,86 20,81"),
    "whiteeye": (whiteeye, "76,86 60,89 46,88 28,83"),
    "flycatcher": (flycatcher, "60,70 46,68 30,68 13,62"),
}


def perched(sheet: Sheet, name: str) -> None:
    """One of the four, looking ahead."""
    on_twig(sheet, *BIRDS[name])


def on_twig(sheet: Sheet, bird: Callable[[Sheet], None], twig: str) -> None:
    """A bird on its twig, in a margin of bare paper that parts it from the wreath behind."""
    with sheet.at(2 + 2j, 0.96):
        with sheet.reserve(c.LIGHT_PAPER, 2.2):
            bird(sheet)
        sheet.fill(ribbon(curve(twig), (3.8, 3, 0.8)), "#7a5c49", 0.6)
        bird(sheet)
