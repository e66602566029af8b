"""The four birds, each filling a box of 100 by 100."""

from tools.art import palette as c
from tools.art.shapes import curve, ribbon
from tools.art.sheet import Sheet


def _eye(sheet: Sheet, centre: complex, radius: float) -> None:
    sheet.disc(centre, radius, "#171412")
    sheet.disc(centre + radius * (0.3 - 0.35j), radius * 0.3, c.WHITE)


def _perch(sheet: Sheet, twig: str, legs: str) -> None:
    sheet.fill(ribbon(curve(twig), (4.2, 3.4, 1.4)), c.BARK)
    sheet.line(legs, c.INK, 1.7)


def tanager(sheet: Sheet) -> None:
    """Scarlet, with a black wing, a notched black tail and a stout pale bill."""
    black = "#232024"
    _perch(sheet, "32,90 50,86 66,86 80,81", "50,70 53,79! 55,86! 52,88; 60,68 63,85! 66,87")
    sheet.keyed("30,57! 15,69 2,78! 9,81! 11,88! 23,78 38,69!", black)
    sheet.brush("26,68 17,75 10,80", c.STONE, 1)
    sheet.keyed("82,20! 91,22 98,28! 91,31 82,32!", "#dcc793")
    sheet.brush("83,27 90,27.4 97,28", c.INK, 1)
    body = "84,21! 78,13 67,10 56,15 49,27 37,40 27,56 20,72! 34,72 51,75 68,68 79,53 81,40 84,32!"
    sheet.keyed(body + " 82,27!", sheet.fade(55 + 15j, 70 + 75j, "#ea5230", "#c62f25"), 1.6)
    sheet.brush("75,42 74,48 71,53; 70,54 67,59 63,63; 75,54 72,60 68,64", "#f58a5c", 1.4)
    sheet.keyed("56,32 64,39 62,51 50,61 34,67 16,69! 27,54 41,38", black)
    sheet.brush("53,51 42,60 25,66; 47,48 38,57 26,62; 42,46 35,52 29,57", c.STONE, 1.1)
    sheet.brush("46,41 48,45 53,44; 52,45 55,49 60,46", c.STONE, 1.1)
    _eye(sheet, 73 + 22.5j, 3.1)


def waxwing(sheet: Sheet) -> None:
    """Silky grey, with a swept crest, a black mask and bib, and a red tip to the tail."""
    _perch(sheet, "22,85 36,87 52,86 66,88", "44,74 42,86! 39,88; 53,76 51,86! 48,88")
    sheet.keyed("60,74! 73,68! 86,90! 81,95 74,97!", "#55565f")
    sheet.fill("70.5,91! 82.5,84.5! 86,90! 81,95 74,97!", c.SCARLET, 1)
    sheet.keyed("23,25! 16,27 10,31! 17,33 24,33!", c.INK, 0.8)
    body = (
        "22,26! 28,16 41,9 55,6 71,1! 64,10! 69,9! 63,16 57,22! 60,32 69,45 73,62 72,80!"
        " 58,80 41,75 28,62 23,46 23,34!"
    )
    sheet.keyed(body, sheet.fade(30 + 12j, 42 + 70j, "#c98e69", "#b5aaa4", "#b9babd"), 1.6)
    sheet.fill("31,60! 42,66 54,74 60,78.5! 42,73.5", "#ece6d2")
    sheet.brush("36,15 48,11 60,7", "#8e5a41", 1.2)
    sheet.fill("22,25! 33,22 46,20 63,13! 53,23 42,30 33,31 22,31!", c.INK)
    sheet.fill("22,31! 30,33! 30,40 24,46! 22.5,38", c.INK)
    sheet.brush("26,32 32,33.5 38,33", c.WHITE, 2)
    sheet.keyed("52,39 63,42 72,55 78,70 81,82! 66,76 51,65 44,51", "#7e808b")
    sheet.fill("56,66! 64,63 73,60! 78,70 81,82! 66,76", "#33343f")
    sheet.brush("50,60 58,60 69,54", c.SCARLET, 3.4)
    sheet.brush("63,67 66,71 68,75; 68,66 71,72 73,77; 73,66 75,72 78,79", c.WHITE, 1.3)
    sheet.disc(36 + 26j, 3.3, "#9b5b40")
    _eye(sheet, 36 + 26j, 2.5)


def whiteeye(sheet: Sheet) -> None:
    """Round and leaf green, with a yellow throat, a cocked tail and the white eye ring."""
    _perch(sheet, "76,88 60,91 46,90 30,86", "47,78 46,90! 49,92; 58,78 59,90! 62,92")
    sheet.keyed("27,46! 16,35 9,25! 6,30! 1,33! 8,46 20,61!", "#4d7033")
    sheet.brush("8,33 14,43 21,51", c.PALE_LAWN, 1)
    sheet.keyed("85,27! 93,26 99,26! 93,31 87,35!", "#4a4540", 0.8)
    body = "86,27! 79,18 67,15 55,19 46,29 33,38 17,46! 20,62 32,77 51,83 71,77 83,62 87,46 87,34!"
    sheet.keyed(body, sheet.fade(60 + 15j, 40 + 60j, "#98b83e", "#5f9138"), 1.6)
    sheet.fill("21,61! 40,58 62,50 85,50! 82,62 70.6,76.2 51,82.2 32.5,76.3", "#efead2")
    sheet.fill("86.3,34! 86.3,46 83,59! 73,57 63,49! 73,44 80,39", c.YELLOW)
    sheet.brush("42,74 50,76 58,75; 58,70 65,68 70,64; 62,75 68,72 73,67", "#c2b48c", 1.3)
    sheet.keyed("52,38 60,45 57,57 44,65 28,65 12,58! 26,50 40,41", "#4f7f35")
    sheet.brush("50,56 36,61 20,59; 47,51 35,56 24,55; 44,46 37,49 30,51", "#c5d977", 1.3)
    sheet.brush("76,30 81,30 87,31", c.INK, 2.6)
    sheet.disc(70 + 30j, 7.6, c.WHITE, 0.6, c.PINE)
    _eye(sheet, 70 + 30j, 4.1)


def flycatcher(sheet: Sheet) -> None:
    """Navy, with a short crest, a sky-blue bill and eye ring, and two long streamers."""
    navy, sky = "#1f2f5e", "#6cc3f0"
    for streamer in (
        "62,51 80,55 93,67 90,85 70,96 44,95 24,86",
        "60,54 73,62 79,73 70,83 50,84 30,77 12,76",
    ):
        sheet.fill(ribbon(curve(streamer), (6, 5.2, 4.6, 3.8, 0.4)), navy, 0.7)
    sheet.keyed("60,45! 74,50 85,60! 76,60! 77,66! 66,61 55,56!", navy)
    _perch(sheet, "14,64 28,68 42,68 56,71", "36,56 34,68! 31,69; 44,58 43,68! 40,70")
    sheet.keyed("17,18! 9,20 2,24! 10,26 17,26!", sky, 1)
    body = (
        "16,19! 21,10 32,5 43,4 53,3! 48,9! 54,10! 47,15! 48,22 57,31 65,43 68,54!"
        " 54,59 38,60 24,52 17,39 17,27!"
    )
    sheet.keyed(body, sheet.fade(20 + 5j, 50 + 50j, "#1b264d", "#2f4a8a"), 1.5)
    sheet.fill("20.5,44! 30,43 42,44 62,55! 53,58.3 38,59.2 25,51.7", "#f1f0ea")
    sheet.keyed("43,28 54,31 65,42 74,54! 57,52 43,46 37,36", "#3b4488")
    sheet.brush("46,42 56,48 68,52; 49,38 58,44 66,48; 51,34 57,38 62,43", "#98a9dd", 1.1)
    sheet.disc(28 + 18.5j, 5.6, sky)
    _eye(sheet, 28 + 18.5j, 3.2)


BIRDS = {"tanager": tanager, "waxwing": waxwing, "whiteeye": whiteeye, "flycatcher": flycatcher}
