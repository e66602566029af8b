"""A sheet to print on, which writes only the SVG that pygame's loader draws correctly.

That rules out <use>, clip paths, masks, filters, patterns, text, group opacity, named colours
and gradients in relative units.

The loader sweeps the whole picture once for every element, so marks in one ink are best printed
together, as from one block: give a list of shapes, or several written outlines parted by ";".
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tools.art.palette import INK
from tools.art.shapes import Knot, Shape, box, brushstroke, curve, loop, number

Outline = Shape | list[Shape] | str
Bend = Callable[[complex], complex]

# The loader rounds its size up, so a ground that stops at the edge leaves a clear last row.
BLEED = 4


class Sheet:
    """One picture, painted from the back to the front."""

    def __init__(self, width: int = 100, height: int = 100) -> None:
        self.width = width
        self.height = height
        self._gradients: dict[str, str] = {}
        self._marks: list[str] = []
        self._reserve: tuple[str, float] | None = None
        self._bend: Bend = _straight

    def svg(self) -> str:
        """Return the finished document."""
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}"'
            f' viewBox="0 0 {self.width} {self.height}"'
            ' stroke-linecap="round" stroke-linejoin="round">'
        )
        gradients = [
            f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {body}</linearGradient>'
            for body, name in self._gradients.items()
        ]
        definitions = ["<defs>", *gradients, "</defs>"] if gradients else []
        return "\n".join([head, *definitions, *self._marks, "</svg>", ""])

    @contextmanager
    def at(self, origin: complex, scale: float = 1, turn: float = 0, *, flip: bool = False) -> Iterator[None]:
        """Draw about a new origin: scaled, turned clockwise in degrees, perhaps mirrored."""
        origin = self._bend(origin)
        self._marks.append(
            f'<g transform="translate({number(origin.real)} {number(origin.imag)})'
            f' rotate({number(turn)}) scale({-scale if flip else scale:.4g} {scale:.4g})">'
        )
        with self.bent(_straight):
            yield
        self._marks.append("</g>")

    @contextmanager
    def bent(self, bend: Bend) -> Iterator[None]:
        """Pass every point through `bend`. A disc, and what is drawn with `at`, moves as a whole."""
        outer, self._bend = self._bend, bend
        yield
        self._bend = outer

    @contextmanager
    def reserve(self, paper: str, margin: float) -> Iterator[None]:
        """Print only the silhouette of what is outlined, in `paper` and wider by `margin`."""
        self._reserve = (paper, margin)
        yield
        self._reserve = None

    def fade(self, start: complex, end: complex, *colours: str) -> str:
        """Return a paint that grades evenly through `colours`: the printer's bokashi."""
        stops = "".join(
            f'<stop offset="{number(index / (len(colours) - 1))}" stop-color="{colour}"/>'
            for index, colour in enumerate(colours)
        )
        body = (
            f'x1="{number(start.real)}" y1="{number(start.imag)}"'
            f' x2="{number(end.real)}" y2="{number(end.imag)}">{stops}'
        )
        name = self._gradients.setdefault(body, f"fade{len(self._gradients)}")
        return f"url(#{name})"

    def wash(self, paint: str) -> None:
        """Cover the whole sheet."""
        self.fill(box(-BLEED, -BLEED, self.width + 2 * BLEED, self.height + 2 * BLEED), paint)

    def fill(self, shape: Outline, paint: str, edge: float = 0, ink: str = INK, opacity: float = 1) -> None:
        """Print a flat shape, with an even outline if `edge` gives its width."""
        self._add(_path(_shapes(shape, loop), self._bend), paint, edge, ink, opacity)

    def keyed(self, shape: Outline, paint: str, weight: float = 1.2, ink: str = INK) -> None:
        """Print a shape inside a key line that swells on its shaded side, as a cut line does."""
        self.fill([part.moved(weight * (0.55 + 0.75j)) for part in _shapes(shape, loop)], ink)
        self.fill(shape, paint, weight * 0.8, ink)

    def disc(
        self,
        centre: complex,
        radius: float,
        paint: str,
        edge: float = 0,
        ink: str = INK,
        opacity: float = 1,
    ) -> None:
        """Print a circle."""
        centre = self._bend(centre)
        place = f'cx="{number(centre.real)}" cy="{number(centre.imag)}" r="{number(radius)}"'
        self._add(f"circle {place}", paint, edge, ink, opacity)

    def ring(self, centre: complex, radius: float, ink: str, width: float) -> None:
        """Print a circle's outline."""
        self.disc(centre, radius, "none", width, ink)

    def line(self, strokes: Outline, ink: str = INK, width: float = 1) -> None:
        """Print strokes of even width."""
        self._add(_path(_shapes(strokes, curve), self._bend), "none", width, ink, 1)

    def brush(self, strokes: Outline, ink: str = INK, width: float = 1) -> None:
        """Print strokes that swell from a point and taper to one."""
        self.fill([brushstroke(spine, width) for spine in _shapes(strokes, curve)], ink)

    def _add(self, element: str, paint: str, edge: float, ink: str, opacity: float) -> None:
        if self._reserve:
            if not edge or paint == "none":
                return
            paint, margin = self._reserve
            ink, edge = paint, edge + 2 * margin
        style = f'fill="{paint}"'
        if edge:
            style += f' stroke="{ink}" stroke-width="{number(edge)}"'
        if opacity < 1:
            style += f' fill-opacity="{number(opacity)}"'
        self._marks.append(f"<{element} {style}/>")


def _shapes(outline: Outline, read: Callable[[str], Shape]) -> list[Shape]:
    if isinstance(outline, str):
        return [read(text) for text in outline.split(";")]
    return outline if isinstance(outline, list) else [outline]


def _straight(point: complex) -> complex:
    return point


def _path(shapes: list[Shape], bend: Bend) -> str:
    bent = (Shape([Knot(bend(point), corner) for point, corner in s.knots], s.closed) for s in shapes)
    data = "".join(shape.path_data() for shape in bent)
    return f'path d="{data}"'
