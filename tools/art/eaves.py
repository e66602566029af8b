"""The corner of each tower's roof from beneath, in the top left of a box of 420 by 240."""

from tools.art import cherry, towers
from tools.art import palette as c
from tools.art.balconies import FINISHES, Finish, gloss
from tools.art.shapes import Shape, box, curve, loop, mirrored, oval, ribbon, through
from tools.art.sheet import Sheet

# Each roof's edge, from the left of the view to its tip. They curl as the towers' own eaves do.
EDGES = {
    "pink": "-12,84 90,80 190,73 280,60 350,38 398,4",
    "blue": "-12,84 90,74 190,61 270,48 345,31 406,6",
    "green": "-12,92 90,80 180,66 260,54 335,38 394,6",
}
# The rafters fan out from here.
HUB = -70 - 150j
RAFTERS = 17
SCROLL = curve("-26,12 -12,11 4,9 11,0 5,-9 -5,-7 -6,1 0,3 2,-2")


def _paper_lantern(sheet: Sheet, finish: Finish) -> None:
    """Round, with a cherry blossom."""
    sheet.fill(oval(54j, 36, 0.98), sheet.fade(18j, 90j, "#fffaea", "#ffe9c4", "#f5b3ae"), 1.3, finish.ink)
    ribs = [(y, (36**2 - (y - 54) ** 2) ** 0.5) for y in range(26, 86, 7)]
    sheet.line([curve(f"{1 - half},{y} 0,{y + 2.5} {half - 1},{y}") for y, half in ribs], "#e8bda0", 0.7)
    cherry.blossom(sheet, 55j, 19, 0, "#ec8fab")
    sheet.fill([box(-15, 14, 30, 8), box(-15, 86, 30, 7)], finish.ink, 1, finish.metal)
    _tassel(sheet, 94, finish)


def _wind_bell(sheet: Sheet, finish: Finish) -> None:
    """Cast metal, with a slip of paper to catch the wind."""
    sheet.line("0,60 2,78", finish.ink, 1.2)
    with sheet.at(2 + 76j, turn=-10):
        sheet.fill(box(-9, 0, 18, 54), sheet.fade(0, 54j, c.WHITE, "#9fc6ee"), 1, finish.ink)
        sheet.fill([towers.EMBLEMS["blue"].moved(y * 1j, 0.11) for y in (13, 27, 41)], finish.lacquer)
    sheet.ring(14j, 5, finish.ink, 2)
    bell = mirrored("0,17 14,21 20,36 22,54 29,67! 18,63 10,67! 0,63")
    sheet.fill(bell, gloss(sheet, -26, 26, "#93b1c4"), 1.3, finish.ink)
    sheet.line("-19,33 0,35 19,33; -21,53 0,55 21,53", finish.ink, 0.9)
    sheet.fill([oval(complex(x, 44.5), 2) for x in (-14, -5, 5, 14)], finish.metal, 0.7, finish.ink)


def _framed_lantern(sheet: Sheet, finish: Finish) -> None:
    """Six-sided, with bamboo painted on its paper."""
    paper = mirrored("0,34! 29,34! 25,86! 0,86!")
    sheet.fill(paper, sheet.fade(34j, 86j, "#fff9de", "#f6c873"), 1.3, finish.ink)
    sheet.brush(
        "-4,84 -3,64 0,42; -3,62 4,56 11,57; -2,54 -7,49 -11,49; -3,72 4,68 10,72; -3,68 -8,64 -12,66",
        c.MOSS,
        2.6,
    )
    sheet.line("-29,34 -25,86; 29,34 25,86; -16,34 -14,86; 16,34 14,86", c.BARK, 2.4)
    cap = mirrored("0,11! 15,24 39,29! 33,37! 0,38!")
    sheet.fill(
        [cap, mirrored("0,84! 29,84! 22,93! 0,93!")], gloss(sheet, -36, 36, finish.lacquer), 1.2, finish.ink
    )
    _tassel(sheet, 94, finish)


def _tassel(sheet: Sheet, top: float, finish: Finish) -> None:
    with sheet.at(top * 1j):
        sheet.line("0,0 0,10", finish.ink, 1.2)
        sheet.fill(mirrored("0,10! 3.5,12 6,34! 0,35"), c.VERMILION, 0.9, finish.ink)
        sheet.brush("-2,15 -3,33; 2,15 3,33", "#e58a6c", 0.9)
        sheet.disc(10j, 3.6, finish.metal, 0.9, finish.ink)


HANGINGS = {"pink": _paper_lantern, "blue": _wind_bell, "green": _framed_lantern}


def _inset(edge: Shape, depth: float) -> Shape:
    """Return a line that follows the edge, `depth` nearer the hub."""
    stops = (edge.at(step / 6) for step in range(7))
    return through(*(stop + (HUB - stop) / abs(HUB - stop) * depth for stop in stops))


def _rafters(sheet: Sheet, edge: Shape, timber: str, finish: Finish) -> None:
    ends = [edge.at((step + 0.6) / (RAFTERS + 0.5)) for step in range(RAFTERS)]
    spines = [through(end + (HUB - end) * (end.imag + 8) / (end - HUB).imag, end) for end in ends]
    sheet.fill([ribbon(spine.moved(2.5j), (8, 9)) for spine in spines], finish.ink)
    sheet.fill([ribbon(spine, (7, 8)) for spine in spines], timber, 0.9, finish.ink)
    caps = [
        ribbon(through(end - spine.heading(1) * 7, end), (8, 8))
        for end, spine in zip(ends, spines, strict=True)
    ]
    sheet.fill(caps, finish.metal, 0.9, finish.ink)


def eave(sheet: Sheet, side: str) -> None:
    """Two tiers of rafters, a row of tile ends, and what hangs beneath."""
    finish, edge = FINISHES[side], curve(EDGES[side])
    sheet.line("84,70 84,116", finish.ink, 1.6)
    with sheet.at(84 + 102j):
        HANGINGS[side](sheet, finish)
    boards = loop(f"-12,-8! {EDGES[side].replace(' ', '! ', 1)}! 380,-8!")
    sheet.fill(boards, sheet.fade(0, 22 + 100j, "#a8906f", "#f3e6c8"))
    timber = c.mix(finish.timber, finish.lacquer, 0.5) if side == "blue" else finish.timber
    _rafters(sheet, _inset(edge, 9), timber, finish)
    purlin = curve("-12,44 80,37 170,20 250,-10")
    sheet.fill("-12,-8! -12,44! 80,37 170,20 250,-10!", c.mix(finish.lacquer, c.INK, 0.55))
    scrolls = [SCROLL.moved(purlin.at(n / 8) - (22 - n) * 1j, 1.1 - n * 0.07) for n in range(1, 6)]
    sheet.line(scrolls, c.mix(finish.metal, finish.ink, 0.2), 1.7)
    sheet.fill(ribbon(purlin, (15, 13, 10)), finish.lacquer, 1.2, finish.ink)
    studs = [towers.EMBLEMS[side].moved(purlin.at(step / 9), 0.085) for step in range(1, 8)]
    sheet.fill(studs, finish.metal)
    tiles = [edge.at((step + 0.5) / 24) + 7j for step in range(23)]
    sheet.fill(ribbon(edge.moved(5j), (10, 10, 8)), c.mix(finish.lacquer, c.INK, 0.4), 1.1, finish.ink)
    sheet.fill([oval(tile, 6.2) for tile in tiles], c.mix(finish.lacquer, c.WHITE, 0.16), 1.1, finish.ink)
    sheet.fill([oval(tile + 1j, 2.3) for tile in tiles], finish.metal)
    sheet.fill(ribbon(edge.moved(-3j), (11, 11, 10, 9)), finish.lacquer, 1.2, finish.ink)
    sheet.brush(edge.moved(-4.5j), c.mix(finish.lacquer, c.WHITE, 0.45), 2.2)
    with sheet.at(edge.at(1), turn=-30):
        sheet.fill("-22,-8! 4,-8! 12,-2 6,8! -22,8! -17,0!", finish.metal, 1.1, finish.ink)
