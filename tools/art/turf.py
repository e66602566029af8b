"""The ground under a piece of Ohanami's scenery, which lets it sit on the lawn without an edge."""

from collections.abc import Callable

from tools.art import palette as c
from tools.art.horizon import LAWN
from tools.art.shapes import curve, loop, points
from tools.art.sheet import Sheet

_SHADE = loop(
    "-1,0.02 -0.8,-0.06 -0.74,-0.13 -0.3,-0.19 0.3,-0.19 0.7,-0.14 0.76,-0.07 1,-0.01 0.8,0.06 0.78,0.13"
    " 0.3,0.19 -0.2,0.2 -0.6,0.15 -0.68,0.09"
)
_TUFT = [curve(text) for text in ("0,0 -0.2,-0.5 -0.6,-0.8", "0,0 0,-0.6 0.1,-1.1", "0,0 0.3,-0.5 0.7,-0.7")]


def shade(sheet: Sheet, centre: complex, radius: float) -> None:
    """Dappled shade, in level streaks."""
    sheet.fill(_SHADE.moved(centre, radius), c.PINE, opacity=0.13)
    sheet.fill(_SHADE.moved(centre, -0.62 * radius), c.PINE, opacity=0.13)


def parted(sheet: Sheet, plant: Callable[[Sheet], None]) -> None:
    """A plant inside a margin of lawn, which parts it from a plant behind so that both can be counted."""
    with sheet.reserve(LAWN, 1.3):
        plant(sheet)
    plant(sheet)


def tufts(sheet: Sheet, feet: str, size: float = 8, ink: str = c.MOSS) -> None:
    """Grass at each of `feet`."""
    sheet.brush([blade.moved(foot, size) for foot in points(feet) for blade in _TUFT], ink, size * 0.15)
