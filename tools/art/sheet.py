"""A sheet to print on, which writes only the SVG that pygame's loader draws correctly.

That rules out <use>, clip paths, masks, filters, patterns, text, group opacity, named colours
and gradients in relative units. Several open strokes can be given at once, parted by ";".
"""

from collections.abc import Iterator
from contextlib import contextmanager

from tools.art.palette import INK
from tools.art.shapes import Shape, curve, loop, number, ribbon

Outline = Shape | str


class Sheet:
    """One picture, painted from the back to the front."""

    def __init__(self, width: int = 100, height: int = 100) -> None:
        self.width = width
        self.height = height
        self._gradients: dict[str, str] = {}
        self._marks: list[str] = []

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
        self._marks.append(
            f'<g transform="translate({number(origin.real)} {number(origin.imag)})'
            f' rotate({number(turn)}) scale({-scale if flip else scale:.4g} {scale:.4g})">'
        )
        yield
        self._marks.append("</g>")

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
        self._marks.append(f'<rect width="{self.width}" height="{self.height}" fill="{paint}"/>')

    def fill(self, shape: Outline, paint: str, edge: float = 0, ink: str = INK, opacity: float = 1) -> None:
        """Print a flat shape, with an even outline if `edge` gives its width."""
        self._add(f'path d="{_closed(shape).path_data()}"', paint, edge, ink, opacity)

    def keyed(self, shape: Outline, paint: str, weight: float = 1.2, ink: str = INK) -> None:
        """Print a shape inside a key line that swells on its shaded side, as a cut line does."""
        self.fill(_closed(shape).moved(weight * (0.25 + 0.45j)), ink, weight, ink)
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
        place = f'cx="{number(centre.real)}" cy="{number(centre.imag)}" r="{number(radius)}"'
        self._add(f"circle {place}", paint, edge, ink, opacity)

    def ring(self, centre: complex, radius: float, ink: str, width: float) -> None:
        """Print a circle's outline."""
        self.disc(centre, radius, "none", width, ink)

    def line(self, strokes: Outline, ink: str = INK, width: float = 1) -> None:
        """Print strokes of even width."""
        data = "".join(stroke.path_data() for stroke in _open(strokes))
        self._add(f'path d="{data}"', "none", width, ink, 1)

    def brush(self, strokes: Outline, ink: str = INK, width: float = 1) -> None:
        """Print strokes that swell from a point and taper to one."""
        widths = (0, width * 0.8, width, width * 0.65, 0)
        data = "".join(ribbon(stroke, widths).path_data() for stroke in _open(strokes))
        self._add(f'path d="{data}"', ink, 0, ink, 1)

    def _add(self, element: str, paint: str, edge: float, ink: str, opacity: float) -> None:
        style = f'fill="{paint}"'
        if edge:
            style += f' stroke="{ink}" stroke-width="{number(edge)}"'
        if opacity < 1:
            style += f' fill-opacity="{number(opacity)}"'
        self._marks.append(f"<{element} {style}/>")


def _closed(shape: Outline) -> Shape:
    return loop(shape) if isinstance(shape, str) else shape


def _open(strokes: Outline) -> list[Shape]:
    return [curve(text) for text in strokes.split(";")] if isinstance(strokes, str) else [strokes]
