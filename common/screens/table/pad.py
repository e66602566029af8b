"""The itemised score, as on the pad in the box."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from common.core.game import AnyGame, Part, Sheet
from common.i18n import _, say
from common.screens.table.standings import Standing, draw_faces, names_by_side
from common.session.names import verdict
from common.ui import kit, theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import FILL, GAP, TIGHT, WIDE, Flex, bottom, column, columns, inset, row, rows, square

_HEAD, _LINE, _TOTAL = 88, 30, 46
_SHEET, _LANE = 440, 80  # the width of the sheet without a lane, and what each adds


def draw_itemised_sheet(
    canvas: Canvas, game: AnyGame, sheet: Sheet, ranked: Sequence[Standing], foot: kit.Part
) -> None:
    """A sheet of paper with the verdict, the itemised score and, below them, `foot`."""
    remark, colour = sheet.tie_break or sheet.note, theme.VERMILION if sheet.tie_break else theme.SOFT
    pad = kit.Painted(partial(_draw_pad, sheet, ranked), tall=_HEAD + _LINE * len(sheet.rows) + _TOTAL)
    note = kit.Text(say(remark), colour=colour, align="centre", lines=2) if remark else None
    body = kit.Column(kit.Column(pad, note, gap=TIGHT), foot, gap=WIDE)
    title = verdict(game, sheet, names_by_side(ranked))
    width = max(_SHEET + _LANE * len(ranked), foot.width(canvas) / canvas.text_scale + 4 * WIDE)
    canvas.add(Target("paper", kit.sheet_rect(canvas, title, body, width)))
    kit.draw_sheet(canvas, title, body, width)


def _draw_pad(sheet: Sheet, ranked: Sequence[Standing], canvas: Canvas, pad: FRect) -> None:
    """A lane for each side, in the order of play. A side that scores in several parts has one for each."""
    sides = sorted(ranked, key=lambda each: each.side)
    widest = max((canvas.measure(say(item.label)).x for item in sheet.rows), default=0)
    labels, *lanes = row(
        pad, max(widest + 2 * GAP, pad.w / 5), *(Flex(max(len(each.markers), 1)) for each in sides), gap=0
    )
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
    for standing, lane in zip(sides, lanes, strict=True):
        canvas.text(str(standing.score), lane.clip(total), theme.TITLE, bold=True, align="centre")


def _draw_part(canvas: Canvas, cell: FRect, part: Part) -> None:
    canvas.text(str(part.points), FRect(cell.centerx - 10, cell.y, 38, cell.h), theme.LARGE, align="right")
    if part.picture:
        canvas.image(part.picture, square((cell.centerx - 20, cell.centery), 22))
