"""The choice between a rated game and a casual one, in the same words wherever it is made or shown."""

from collections.abc import Callable

from pygame import FRect

from common.i18n import _
from common.ui import widgets
from common.ui.canvas import Canvas


def stakes_label(*, rated: bool) -> str:
    return _("Rated") if rated else _("Casual")


def stakes_note(*, rated: bool, solo: bool = False) -> str:
    if rated and solo:
        return _("Counts for your personal best. No hints or take-backs.")
    if rated:
        return _("Counts for ratings and personal bests. No hints or take-backs.")
    return _("Changes no rating. Moves can be taken back.")


def draw_stakes(
    canvas: Canvas,
    rect: FRect,
    rated: bool,
    choose: Callable[[bool], object] | None,
    *,
    explained: bool = False,
) -> None:
    """The targets are `stakes:casual` and `stakes:rated`. They have tips, unless `explained` beside them."""
    kinds = {"casual": False, "rated": True}
    labels = {key: stakes_label(rated=value) for key, value in kinds.items()}
    tips = None if explained else {key: stakes_note(rated=value) for key, value in kinds.items()}
    act = (lambda key: choose(kinds[key])) if choose else None
    widgets.choice(canvas, "stakes", rect, labels, "rated" if rated else "casual", act, tips)
