"""Keys on the screen, for a player who has only a finger."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.i18n import _
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import GAP, Flex, bottom, centred, inset, row, rows, top
from common.ui.typing.hangul import jamo_on

_SIZE = (860, 262)  # less than half the least height, so that one edge is always clear of the field
_SPACING = 6
_ROWS = (
    (*"1234567890", "backspace"),
    (*"qwertyuiop", "-"),
    (*"asdfghjkl", "return"),
    ("shift", *"zxcvbnm", *".:/"),
    ("hangul", *"[]", "space", "left", "right", "hide"),
)
_WIDTHS = {"return": 2.1, "hangul": 1.55, "hide": 1.55, "space": 4.3}
_ICONS = {"backspace": "backspace", "shift": "shift", "left": "back", "right": "next", "hide": "hide-keys"}


def place(screen: FRect, field: FRect) -> FRect:
    """Along the bottom, unless that would hide the field."""
    low, high = (centred(edge(inset(screen, GAP), _SIZE[1]), _SIZE[0]) for edge in (bottom, top))
    return low if field.bottom + GAP <= low.top else high


def draw(
    canvas: Canvas, rect: FRect, press: Callable[[str], object], *, hangul: bool | None, shift: bool
) -> None:
    """`press` gets a character or a key's name. `hangul` is None where there is no choice."""
    widgets.raised_panel(canvas, rect, theme.DEEP, radius=14)
    canvas.add(Target("keyboard", rect))
    words = {"return": "Enter", "hangul": "한/A", "space": ""}
    spoken = {
        "backspace": _("Backspace key"),
        "shift": _("Shift key"),
        "left": _("Cursor left"),
        "right": _("Cursor right"),
        "hide": _("Hide the keyboard"),
        "space": _("Space bar"),
        "hangul": _("Hangul or Latin letters"),
    }
    for line, names in zip(rows(inset(rect, GAP), len(_ROWS), _SPACING), _ROWS, strict=True):
        places = row(line, *(Flex(_WIDTHS.get(name, 1)) for name in names), gap=_SPACING)
        for name, cell in zip(names, places, strict=True):
            typed = name.upper() if shift and len(name) == 1 else name
            label = "" if name in _ICONS else words.get(name, (hangul and jamo_on(typed)) or typed)
            widgets.button(
                canvas,
                key := f"key:{name}",
                cell,
                label,
                None if name == "hangul" and hangul is None else partial(press, typed),
                icon=_ICONS.get(name, ""),
                primary=name == "return",
                selected=name == "shift" and shift,
                default=False,
                size=theme.LARGE,
                name=spoken.get(name, ""),
            )
            canvas.targets[key].focusable = False
