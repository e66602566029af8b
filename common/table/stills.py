"""Tables on which nothing travels: for previews, results and exports."""

from dataclasses import replace
from typing import Any

from pygame import FRect

from common.core.game import View
from common.saves.settings import Settings
from common.table.controller import AnyController
from common.table.situation import TableContext
from common.table.table import Table
from common.ui.canvas import Canvas
from common.ui.controls import Pointing
from common.ui.motion import Timeline


def still_table(controller: AnyController, view: View, context: TableContext[Any]) -> Table:
    return Table(controller, view, replace(context, picture=True), _no_time())


def featured_table(table: Table, side: int, viewpoint: str | None = None) -> Table:
    """The same game as a picture of one side's finest view. It stays still, but for what lives in it."""
    featured = Table(
        table.controller,
        table.view,
        replace(table.context, featured=side, picture=True, scoring_help=True),
        _no_time(),
    )
    if viewpoint := viewpoint or next(iter(viewpoints_of(table.controller, table.view, side)), None):
        featured.rig.turn_to(viewpoint)
    return featured


def viewpoints_of(controller: AnyController, view: View, side: int) -> list[str]:
    """A side without seats has those that nobody else has."""
    owners = {controller.viewpoint_of(view, seats[0]): each for each, seats in enumerate(view.sides) if seats}
    owner = side if view.sides[side] else None
    return [viewpoint for viewpoint in controller.viewpoints if owners.get(viewpoint) == owner]


def draw_table(canvas: Canvas, table: Table, area: FRect) -> None:
    table.prepare(area, Pointing())
    table.draw(canvas)


def _no_time() -> Timeline:
    return Timeline(lambda: "instant", Settings(language="en"))
