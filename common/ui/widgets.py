"""Buttons, choices and frames. Each draws itself and declares its target in one call."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect, Vector2
from pygame.typing import Point

from common.i18n import _
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Drag, Key, Role, Target
from common.ui.drawing import drawing
from common.ui.layout import MARGIN, WIDE, bottom, box, centred, columns, inset, left, top

T = TypeVar("T")
Action = Callable[[], object]

ICON_BUTTON = 40
_SNAP = 3  # how near a slider's mark draws the knob to itself
_LANDSCAPE = 1.6  # the title picture's width to its height


def button(
    canvas: Canvas,
    key: Key,
    rect: FRect,
    label: str,
    action: Action | None,
    *,
    icon: str = "",
    primary: bool = False,
    selected: bool = False,
    default: bool | None = None,
    tip: str = "",
    size: float = theme.BODY,
    name: str = "",
    role: Role = "button",
) -> None:
    """Without an action it is drawn disabled. A primary button has the focus unless told otherwise.

    A screen reader calls it by `name`, or else by its label or its tip.
    """
    hovered = bool(action) and canvas.pointing.hover == key
    face = drawing(_draw_button, rect, label, icon, size, bool(action), primary, selected, hovered)
    canvas.cached_drawing(key, face, face)
    is_default = bool(action) and (primary if default is None else default)
    canvas.add(
        Target(
            key,
            rect,
            action,
            tip,
            is_default,
            radius=9,
            role=role,
            label=name or label or tip,
            selected=selected,
        )
    )


def _draw_button(
    canvas: Canvas,
    rect: FRect,
    label: str,
    icon: str,
    size: float,
    enabled: bool,
    primary: bool,
    selected: bool,
    hovered: bool,
) -> None:
    if not enabled:
        fill, border, ink = theme.PAPER, theme.DEEP, theme.SOFT
    elif primary:
        fill, border, ink = theme.EMBER if hovered else theme.VERMILION, theme.EMBER, theme.WHITE
    elif selected:
        fill, border, ink = theme.INDIGO, theme.INDIGO, theme.WHITE
    else:
        fill, border, ink = theme.GLOW if hovered else theme.LIGHT, theme.EDGE, theme.INK
    if enabled and not selected:
        canvas.panel(rect.move(0, 2), border, None, radius=9)
    canvas.panel(rect, fill, border, radius=9)
    room = rect.inflate(-12, -2)
    bold = enabled and (primary or selected)
    if icon:
        width = min(canvas.measure(label, size, bold=bold).x + 27, room.w) if label else 20
        canvas.icon(icon, (room.centerx - width / 2 + 10, room.centery), 20, ink if enabled else theme.FADED)
        room = FRect(room.centerx - width / 2 + 27, room.y, width - 27, room.h)
    canvas.text(label, room, size, ink, bold=bold, align="centre", wrap=not icon)


def icon_buttons(
    canvas: Canvas, end: float, middle: float, buttons: Mapping[str, tuple[str, Action | None]]
) -> float:
    """A row ending at `end`, from icon name to tip and action. Returns its left edge."""
    start = end - len(buttons) * (ICON_BUTTON + 6) + 6
    for index, (icon, (tip, action)) in enumerate(buttons.items()):
        rect = FRect(
            start + index * (ICON_BUTTON + 6), middle - ICON_BUTTON / 2, ICON_BUTTON, ICON_BUTTON - 2
        )
        button(canvas, icon, rect, "", action, icon=icon, tip=tip)
    return start


def choice(
    canvas: Canvas,
    key: str,
    rect: FRect,
    options: Mapping[T, str],
    value: T,
    choose: Callable[[T], object] | None,
    tips: Mapping[T, str] | None = None,
    *,
    name: str = "",
) -> None:
    """One of a few, side by side. The targets are named `key:option`."""
    for cell, (option, label) in zip(columns(rect, len(options), 4), options.items(), strict=True):
        action = partial(choose, option) if choose else None
        tip = tips[option] if tips else ""
        button(
            canvas,
            f"{key}:{option}",
            cell,
            label,
            action,
            selected=option == value,
            tip=tip,
            name=f"{name}: {label}" if name else label,
            role="radio",
        )


def medallion(
    canvas: Canvas, key: Key, rect: FRect, picture: str, action: Action, *, selected: bool, tip: str = ""
) -> None:
    """A round picture to choose. The chosen one is ringed and ticked."""
    canvas.image(picture, rect if canvas.pointing.hover == key and not selected else inset(rect, 3))
    if selected:
        canvas.disc(rect.center, rect.w + 4, None, theme.INDIGO, line=3)
        canvas.disc(inset(rect, 4).bottomright, 18, theme.INDIGO, theme.LIGHT)
        canvas.icon("check", inset(rect, 4).bottomright, 12, theme.WHITE)
    canvas.add(Target(key, rect, action, tip, radius=rect.w / 2, role="radio", label=tip, selected=selected))


def number_badge(
    canvas: Canvas, centre: Point, number: int, size: float = 26, colour: theme.Colour = theme.INDIGO
) -> None:
    badge = box(centre, size + 9 * (len(str(number)) - 1), size)
    canvas.panel(badge, colour, theme.LIGHT, radius=size / 2, line=size / 14)
    canvas.text(str(number), badge, min(0.62 * size, theme.SMALL), theme.WHITE, bold=True, align="centre")


def slider(
    canvas: Canvas,
    key: str,
    rect: FRect,
    value: int,
    last: int,
    change: Callable[[int], object],
    marks: Mapping[int, str] | None = None,
    *,
    name: str,
    step: int = 1,
) -> None:
    """A multiple of `step` from 0 to `last`. `marks` name some values; they are numbered under the track."""
    track = box(rect.center, rect.w - 24, 6).move(0, -5 if marks else 0)

    def slide(position: Vector2) -> None:
        pointed = (position.x - track.x) / track.w * last
        near = (mark for mark in marks or () if abs(mark - pointed) * track.w <= _SNAP * last)
        change(next(near, min(last, max(0, step * round(pointed / step)))))

    def nudge(key: str) -> bool:
        if key in ("left", "right"):
            change(min(last, max(0, value + (step if key == "right" else -step))))
        return key in ("left", "right")

    knob = (track.x + track.w * value / max(last, 1), track.centery)
    for number, mark in enumerate(marks or (), start=1):
        x = track.x + track.w * mark / max(last, 1)
        canvas.fill(FRect(x - 1, track.y - 5, 2, 16), theme.SOFT)
        canvas.text(
            str(number),
            box((x, track.bottom + 16), 24, 18),
            theme.SMALL,
            theme.SOFT,
            bold=True,
            align="centre",
        )
    canvas.panel(track, theme.DEEP, theme.EDGE, radius=3)
    canvas.fill(FRect(track.x + 2, track.y + 1, max(knob[0] - track.x - 2, 0), 4), theme.INDIGO)
    canvas.disc(knob, 22, theme.LIGHT, theme.INDIGO, line=3)
    canvas.add(
        Target(
            key,
            rect,
            tip=next(
                (words for mark, words in sorted((marks or {}).items(), reverse=True) if mark <= value), ""
            ),
            on_click=slide,
            drag=Drag(slide, slide, lambda: None, slide),
            on_key=nudge,
            role="slider",
            label=name,
            value=str(value),
            highest=last,
        )
    )


def progress_bar(canvas: Canvas, rect: FRect, share: float) -> None:
    canvas.panel(rect, theme.DEEP, theme.EDGE, radius=3)
    if share > 0:
        canvas.fill(FRect(rect.x + 2, rect.y + 2, (rect.w - 4) * min(share, 1), rect.h - 4), theme.MOSS)


def rule(canvas: Canvas, rect: FRect, colour: theme.Colour = theme.DEEP, thickness: float = 1) -> None:
    """A line along the top of a rect."""
    canvas.fill(top(rect, thickness), colour)


def raised_panel(
    canvas: Canvas, rect: FRect, fill: theme.Colour = theme.LIGHT, *, radius: float = 10
) -> None:
    canvas.shadow(rect, radius=radius, blur=3, drop=2, alpha=0.4)
    canvas.panel(rect, fill, radius=radius)


def header_controls(canvas: Canvas) -> FRect:
    """The strip of the header in which its buttons stand."""
    return FRect(12, 10, canvas.rect.w - 24, 38)


def back_button(canvas: Canvas, back: Action) -> None:
    button(canvas, "back", left(header_controls(canvas), 104), _("Back"), back, icon="back")


def header_bar(canvas: Canvas) -> FRect:
    bar = top(canvas.rect, theme.HEADER)
    canvas.fill(bar, theme.LIGHT)
    canvas.fill(bottom(bar, 1), theme.EDGE)
    return bar


def landscape_rect(canvas: Canvas) -> FRect:
    """Where the title picture lies, so as to cover the canvas."""
    width = max(canvas.rect.w, canvas.rect.h * _LANDSCAPE) + 2
    return box(canvas.rect.center, width, width / _LANDSCAPE)


def landscape(canvas: Canvas, alpha: float = 1) -> None:
    canvas.image("common/title", landscape_rect(canvas), alpha=alpha)


def faint_landscape(canvas: Canvas) -> None:
    canvas.cached_backdrop("page", partial(landscape, alpha=0.3))


def page(canvas: Canvas, title: str, back: Action, width: float = 976) -> FRect:
    """A whole screen with a title and a way back. Returns the room below them, centred."""
    faint_landscape(canvas)
    bar = header_bar(canvas)
    back_button(canvas, back)
    canvas.text(title, box(bar.center, 560, 44), theme.HEADING, bold=True, align="centre", elide=True)
    return centred(inset(bottom(canvas.rect, canvas.rect.h - bar.h), MARGIN, WIDE), width, 620)


def paper(canvas: Canvas, rect: FRect) -> None:
    canvas.shadow(rect, radius=14, blur=10, drop=6)
    canvas.panel(rect, theme.LIGHT, theme.EDGE, radius=14)
    canvas.panel(rect.inflate(-12, -12), None, theme.DEEP, radius=9)
