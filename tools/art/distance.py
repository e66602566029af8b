"""Things a long way off: mountains, cloud, woods and houses, printed pale and without key lines."""

from itertools import pairwise
from random import Random

from tools.art import palette as c
from tools.art.foliage import puff
from tools.art.shapes import Knot, Shape, box, curve, loop, mirrored, oval, points, polygon, through
from tools.art.sheet import Sheet

MIST = "#f7efdf"
FIR = mirrored("0,-1.5! 0.2,-0.95! 0.1,-0.97! 0.31,-0.45! 0.18,-0.48! 0.42,0.1! 0,0.1!")


def _rugged(stops: list[complex], random: Random) -> list[complex]:
    """Return a skyline through `stops`, with a shoulder and a hollow on every slope."""
    skyline = stops[:1]
    for start, end in pairwise(stops):
        run = end - start
        for share in (0.3, 0.5, 0.74):
            skyline.append(start + run * complex(share, random.uniform(-0.055, 0.055)))
        skyline.append(end)
    return skyline


def mountains(sheet: Sheet, ridge: str, colour: str) -> Shape:
    """Print a range that rises out of the mist, each peak shaded on its right, and return its skyline."""
    random = Random(ridge)
    stops = points(ridge)
    skyline = _rugged(stops, random)
    top, foot = min(stop.imag for stop in stops), max(stop.imag for stop in stops)

    def misted(ink: str) -> str:
        return sheet.fade(top * 1j, foot * 1j, ink, c.mix(ink, MIST, 0.3), MIST)

    last = len(skyline) - 1
    sheet.fill(Shape([Knot(stop, n in (0, last)) for n, stop in enumerate(skyline)]), misted(colour))
    shades, gullies = [], []
    for n in range(1, len(stops) - 1):
        peak, col = stops[n], stops[n + 1]
        if peak.imag < min(stops[n - 1].imag, col.imag):
            fall = foot - peak.imag
            zigzag = ((0.3, 1), (0.06, 0.66), (0.15, 0.48), (-0.03, 0.28), (0.04, 0.14))
            spur = [Knot(peak + complex(*step) * fall, corner=True) for step in zigzag]
            slope = [Knot(stop, k in (0, 4)) for k, stop in enumerate(skyline[4 * n : 4 * n + 5])]
            shades.append(Shape([*slope, Knot(complex(col.real + fall * 0.4, foot), corner=True), *spur]))
            for gully in ("-0.06,0.12 -0.15,0.3 -0.32,0.5", "-0.08,0.36 -0.1,0.52 -0.22,0.72"):
                gullies.append(curve(gully).moved(peak, fall))
    sheet.fill(shades, misted(c.mix(colour, "#5d6f9c", 0.2)))
    sheet.brush(gullies, c.mix(colour, MIST, 0.5), 2.2)
    return through(*skyline)


def snow_peak(sheet: Sheet, summit: complex) -> None:
    """A lone cone, about 510 wide and 135 tall."""
    with sheet.at(summit, 0.8):
        cone = "-320,170! -190,128 -90,66 -24,2! -12,4! -3,0! 9,4! 22,1! 88,64 190,126 320,170!"
        sheet.fill(cone, sheet.fade(30j, 170j, "#8399c4", "#aab6d2", MIST))
        shade = "22,1! 88,64 190,126 320,170! 110,170! 52,104 26,50"
        sheet.fill(shade, sheet.fade(30j, 170j, "#7389b8", "#9ba8ca", MIST))
        snow = (
            "-24,2! -12,4! -3,0! 9,4! 22,1! 50,30 78,56! 56,47! 62,68! 38,47! 36,74! 18,50! 8,80! -3,52!"
            " -20,76! -22,48! -48,70! -43,46! -78,56! -52,31"
        )
        sheet.fill(snow, c.WHITE)
        sheet.fill("9,4! 22,1! 50,30 78,56! 56,47! 62,68! 38,47! 36,74! 24,40! 21,24", "#dcdff0")
        sheet.brush("-13,8 -24,28 -38,44; -2,8 -6,26 -14,46; 7,14 9,32 8,54", "#cfd6ea", 2)
        sheet.brush("-56,76 -84,104 -126,128; -18,86 -28,110 -48,134; 66,78 92,104 130,126", "#bcc5dc", 2.4)


def _bar(left: complex, length: float, depth: float) -> Shape:
    r = depth / 2
    end = length - r
    outline = (
        f"{r},0! {end},0! {end + r * 0.7},{r * 0.3} {length},{r} {end + r * 0.7},{r * 1.7} {end},{depth}!"
    )
    return loop(f"{outline} {r},{depth}! {r * 0.3},{r * 1.7} 0,{r} {r * 0.3},{r * 0.3}").moved(left)


def haze(sheet: Sheet, left: complex, length: float, depth: float) -> None:
    """The woodblock's cloud: level bands with round ends, each joined to the next by a narrow neck."""
    gap = depth * 0.6
    step = (depth + gap) * 1j
    neck = loop(
        "-3.4,-0.1! 3.4,-0.1! 3.4,0! 3,0.16 2.9,0.5 3,0.84 3.4,1! 3.4,1.1!"
        " -3.4,1.1! -3.4,1! -3,0.84 -2.9,0.5 -3,0.16 -3.4,0!"
    )
    bands = [
        _bar(left + length * 0.24, length * 0.42, depth),
        neck.moved(left + length * 0.42 + depth * 1j, gap),
        _bar(left + step, length * 0.6, depth),
        neck.moved(left + length * 0.5 + step + depth * 1j, gap),
        _bar(left + length * 0.38 + 2 * step, length * 0.62, depth),
    ]
    sheet.fill(bands, sheet.fade(left, left + length, "#fffaf0", "#fffaf0", "#fdeee2"), opacity=0.82)


def along(line: Shape, count: int, depth: float, random: Random) -> list[complex]:
    """Return places along a line, and up to `depth` below it."""
    return [line.at((n + random.random()) / count) + random.uniform(0, depth) * 1j for n in range(count)]


def firs(feet: list[complex], size: float, random: Random) -> list[Shape]:
    """Return the outlines of conifers."""
    return [FIR.moved(foot, size * random.uniform(0.65, 1.15)) for foot in feet]


def crowns(centres: list[complex], half: float, squash: float, random: Random) -> list[tuple[Shape, Shape]]:
    """Return the outlines of broad trees: each one's whole crown, and its lit top."""
    sized = [(centre, half * random.uniform(0.75, 1.2)) for centre in centres]
    return [
        (
            puff(centre, size, size * squash, 7.5, random),
            puff(centre - size * complex(0.12, squash * 0.4), size * 0.76, size * squash * 0.62, 7.5, random),
        )
        for centre, size in sized
    ]


def bridge(sheet: Sheet, middle: complex) -> None:
    """A drum bridge about 130 long, and its reflection."""
    deck = curve("-64,0 -34,-17 0,-23 34,-17 64,0")
    piers = "-36,-15 -36,4; 36,-15 36,4; -26,-18 -26,3; 26,-18 26,3; -36,-6 -26,-6; 36,-6 26,-6"
    feet = [deck.at(step / 12) for step in range(13)]
    with sheet.at(middle):
        sheet.brush("-56,6 -30,12 0,14 30,12 56,6", "#c0bcc2", 3)
        sheet.line(piers, "#9a7f78", 2.2)
        sheet.line([through(foot, foot - 10j) for foot in feet], "#cf6a55", 1.5)
        sheet.line([deck.moved(-9j), deck.moved(-5j)], "#d9785f", 1.3)
        sheet.line(deck.moved(1.6j), "#a9584c", 3.6)
        sheet.line(deck, "#dc7a60", 3)
        sheet.fill([oval(foot - 11.4j, 1.4) for foot in feet[::3]], c.PALE_GOLD)


def pines(sheet: Sheet, feet: str, size: float) -> None:
    """Shore pines with level crowns, leaning this way and that."""
    random = Random(feet)
    pad = loop("-1,0.1! -0.7,-0.24 -0.36,-0.28! 0,-0.5 0.4,-0.28! 0.74,-0.22 1,0.1! 0,0.18")
    trunks, pads = [], []
    for foot in points(feet):
        tall, lean = size * random.uniform(0.8, 1.15), random.uniform(-0.25, 0.25)
        top = foot + complex(lean, -1) * tall
        trunks.append(through(foot, foot + complex(-lean * 0.3, -0.45) * tall, top))
        for offset, share in ((0, 0.34), (-0.22 + 0.24j, 0.3), (0.2 + 0.4j, 0.28)):
            pads.append(pad.moved(top + offset * tall, share * tall))
    sheet.line(trunks, "#8a7a70", size * 0.06)
    sheet.fill(pads, "#6b927f")


def houses(sheet: Sheet, feet: str, size: float) -> None:
    """Plastered farmhouses, some thatched and some tiled, each about twice `size` wide."""
    for index, foot in enumerate(points(feet)):
        roof = ("#bfa27c", "#8793a8", "#b39472")[index % 3]
        with sheet.at(foot, size / 10 * (1 - index % 4 * 0.07), flip=index % 2 == 1):
            sheet.fill(box(-9, -7, 18, 7), c.WHITE, 0.4, "#a3937f")
            sheet.fill([box(-6, -4.6, 3, 4.6), box(-1, -4.6, 4, 2.4), box(5, -7, 4, 7)], "#b3a28e")
            sheet.fill("-12,-6! -8.4,-10 -6,-15! 5,-15! 8,-10 12,-6!", roof)
            sheet.fill(
                [polygon(5 - 15j, 12 - 6j, 4 - 6j), box(-6.6, -16, 12.2, 1.6)], c.mix(roof, c.INK, 0.2)
            )


def boats(sheet: Sheet, places: str, size: float) -> None:
    """Fishing boats under square sails."""
    for index, place in enumerate(points(places)):
        with sheet.at(place, size / 10 * (1 - index * 0.17)):
            sheet.fill("-4,-13! 4,-14! 5.6,-8 4.6,-2.6! -3.6,-2.6! -2.8,-8", c.WHITE, 0.3, "#a9a79c")
            sheet.fill("-8,-2! 0,-1.4 9,-3! 6,0.6! -6,0.6!", "#9a8570")
