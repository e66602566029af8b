"""A frame put on the canvas. Nothing else changes."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from common.table.frame import Button, Frame, Hotspot, Panel, Piece, ScreenPose
from common.ui import widgets
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.drawing import Drawing, drawing


def render(
    canvas: Canvas,
    frame: Frame,
    placement: Callable[[Hashable], ScreenPose | None],
    bind: Callable[[Hotspot], Target],
) -> None:
    """`placement` says where each piece is by now, and `bind` makes a hotspot do its action."""
    airborne: list[Drawing] = []

    def placed(contents: Iterable[Drawing | Piece]) -> Iterator[Drawing]:
        for each in contents:
            if isinstance(each, Drawing):
                yield each
            elif (now := placement(each.id)) and now.airborne:
                airborne.append(each.art.at(now))
            elif now:
                yield each.art.at(now)

    canvas.wanted = frame.wanted
    if frame.backdrop:
        canvas.cached_backdrop(frame.backdrop, frame.backdrop, slot=frame.backdrop.paint)
    for item in frame.items:
        match item:
            case Panel(rect, contents):
                canvas.cached_panel(rect, drawing(_draw_all, tuple(placed(contents))))
            case Hotspot():
                canvas.add(bind(item))
            case Button(key, rect, label, action, icon, primary, tip, on):
                act = bind(Hotspot(key, rect, action)).action
                widgets.button(canvas, key, rect, label, act, icon=icon, primary=primary, tip=tip)
                canvas.targets[key].selected = on
            case _:
                _draw_all(canvas, placed([item]))
    _draw_all(canvas, airborne)


def _draw_all(canvas: Canvas, drawings: Iterable[Drawing]) -> None:
    for draw in drawings:
        draw(canvas)
