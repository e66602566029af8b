"""The itemised score, as on the pad in the box."""

from collections.abc import Sequence

from pygame import FRect

from common.core.game import Part, Sheet
from common.i18n import _, say
from common.screens.table.standings import Standing, draw_faces
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.layout import FILL, TIGHT, Flex, bottom, column, columns, inset, row, rows, square

_LABELS = 190
_HEAD, _TOTAL = 92, 48


def draw_pad(canvas: Canvas, pad: FRect, sheet: Sheet, ranked: Sequence[Standing]) -> None:
    """A lane for each side, in the order of play. A side that scores in several parts has one for each."""
    sides = sorted(ranked, key=lambda each: each.side)
    labels, *lanes = row(pad, _LABELS, *(Flex(max(len(each.markers), 1)) for each in sides), gap=0)
    head, body, total = column(pad, _HEAD, FILL, _TOTAL, gap=0)
    for standing, lane in zip(sides, lanes, strict=True):
        if standing.won:
            canvas.panel(lane, theme.GLOW, theme.GOLD)
        faces, name = column(inset(lane.clip(head), TIGHT, 6), 38, FILL, gap=2)
        if len(markers := standing.markers) > 1:
            for place, marker in zip(columns(faces, len(markers), 0), markers, strict=True):
                canvas.image(marker, square(place.center, 32))
        else:
            draw_faces(canvas, faces, standing)
        canvas.text(standing.name, name, bold=True, align="centre", wrap=True, elide=True)
        canvas.text(str(standing.score), lane.clip(total), theme.TITLE, bold=True, align="centre")
    for line, item in zip(rows(body, len(sheet.rows), 0), sheet.rows, strict=True):
        widgets.rule(canvas, line, theme.DEEP)
        canvas.text(say(item.label), inset(labels.clip(line), TIGHT, 0), colour=theme.SOFT)
        for side, lane in enumerate(lanes):
            whole = Part(item.points[side], item.pictures[side] if item.pictures else None)
            shown = item.parts[side] if item.parts else (whole,)
            for cell, part in zip(columns(lane.clip(line), len(shown), 0), shown, strict=True):
                _draw_part(canvas, cell, part)
    widgets.rule(canvas, bottom(pad, _TOTAL), theme.INK, 2)
    canvas.text(_("Total"), inset(labels.clip(total), TIGHT, 0), theme.LARGE, bold=True)


def _draw_part(canvas: Canvas, cell: FRect, part: Part) -> None:
    canvas.text(str(part.points), FRect(cell.centerx - 10, cell.y, 38, cell.h), theme.LARGE, align="right")
    if part.picture:
        canvas.image(part.picture, square((cell.centerx - 20, cell.centery), 22))
