"""A frame put on the canvas. Nothing else changes."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

from common.table.animator import Animator
from common.table.camera import Camera
from common.table.frame import Frame, Hotspot, Item, Panel, Piece
from common.ui import widgets
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.drawing import Drawing, drawing


def render(
    canvas: Canvas, frame: Frame, animator: Animator, camera: Camera, bind: Callable[[Hotspot], Target]
) -> None:
    """The animator says where each piece is by now, and `bind` makes a hotspot do its action."""
    airborne: list[Drawing] = []

    def placed(piece: Piece) -> Drawing | None:
        """None for one that is out of sight, or that flies above the rest."""
        if (now := animator.placement(piece.id, camera)) and now.airborne:
            airborne.append(piece.art.at(now))
            return None
        return now and piece.art.at(now)

    def draw(canvas: Canvas, kind: Hashable, each: Drawing) -> None:
        if frame.moving:
            each(canvas)
        else:
            canvas.cached_drawing(kind, each, each)

    def draw_items(items: Iterable[Item], canvas: Canvas) -> None:
        for item in items:
            if isinstance(item, Hotspot):
                canvas.add(bind(item))
            elif isinstance(item, Drawing):
                draw(canvas, item.paint, item)
            elif isinstance(item, Piece):
                if shown := placed(item):
                    draw(canvas, item.id, shown)
            elif isinstance(item, Panel):
                contents = (each if isinstance(each, Drawing) else placed(each) for each in item.contents)
                canvas.cached_panel(item.rect, drawing(_draw_all, tuple(filter(None, contents))))
            else:
                key, rect, label, action, icon, primary, tip, on = item
                act = bind(Hotspot(key, rect, action)).action
                widgets.button(canvas, key, rect, label, act, icon=icon, primary=primary, tip=tip)
                if on is not None:
                    canvas.targets[key].role, canvas.targets[key].selected = "switch", on

    if frame.backdrop:
        canvas.cached_backdrop(frame.backdrop, frame.backdrop, slot=(frame.backdrop.paint, frame.slot))
    first: Sequence[Item]
    if first := frame.items[: frame.coarse]:
        canvas.coarsely(partial(draw_items, first))
    elif first := animator.resting(frame.items[: frame.steady]):
        canvas.cached_drawing("steady items", (first, camera, bind), partial(draw_items, first))
    draw_items(frame.items[len(first) :], canvas)
    _draw_all(canvas, airborne)


def _draw_all(canvas: Canvas, drawings: Iterable[Drawing]) -> None:
    for draw in drawings:
        draw(canvas)
