"""The card that shows a game or a score pad beside a list: a picture, and each side's score."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from common.core.match import Match
from common.core.scorepad import ScorePad
from common.features.share.postcard import draw_postcard, likeliest_sharer
from common.features.share.still import draw_preview, draw_small
from common.i18n import _
from common.plugin.manifest import manifest
from common.profile.names import named_apart
from common.screens.lists import GUTTER
from common.screens.table.standings import Standing, draw_faces, faces_width, standings
from common.ui import layout, theme, widgets
from common.ui.canvas import Canvas
from common.ui.covers import draw_cover
from common.ui.drawing import drawing
from common.ui.layout import BUTTON, FILL, GAP, LINE, TIGHT, bottom, centred, inset, row

_PREVIEW_SHAPE = 5 / 8
_CORNER = 7
_FACE = 28


def draw_game_card(canvas: Canvas, card: FRect, match: Match | None) -> FRect:
    """The table or its postcard, and each side's score. Returns the room for the buttons."""
    picture, scores, buttons = _card_places(canvas, card)
    if match and match.winners():
        draw_small(canvas, picture, drawing(draw_postcard, match, likeliest_sharer(match)))
    elif match:
        draw_preview(canvas, picture, match, match.cursor)
    if match:
        view = match.view(None)
        _draw_scores(canvas, scores, standings(match.game, view, match.sheet(), match.players))
    return buttons


def draw_pad_card(canvas: Canvas, card: FRect, pad: ScorePad, *, finished: bool) -> FRect:
    """As `draw_game_card`. Until the pad is finished, its picture is the box's cover."""
    picture, scores, buttons = _card_places(canvas, card)
    if finished:
        draw_small(canvas, picture, drawing(draw_postcard, pad, likeliest_sharer(pad)))
    else:
        _draw_box(canvas, picture, pad)
    _draw_scores(canvas, scores, pad_standings(pad, finished=finished))
    return buttons


def _draw_box(canvas: Canvas, picture: FRect, pad: ScorePad) -> None:
    draw_cover(canvas, picture, manifest(pad.game).cover)
    label = centred(bottom(inset(picture, GAP), LINE), 232)
    widgets.raised_panel(canvas, label, radius=LINE / 2)
    icon, words = row(inset(label, 12, 0), 20, FILL)
    canvas.icon("box", icon.center, icon.w, theme.INDIGO)
    canvas.text(_("Played with the real box"), words, bold=True, align="centre")


def pad_standings(pad: ScorePad, *, finished: bool) -> list[Standing]:
    sheet = pad.sheet() if finished else replace(pad.sheet(), winners=())
    return standings(pad.game, pad.opening_view(), sheet, named_apart(pad.players))


def _card_places(canvas: Canvas, card: FRect) -> list[FRect]:
    """Draw the frame, and return the places of a picture, the scores and two rows of buttons."""
    canvas.panel(card)
    room = layout.inset(card, GUTTER)
    return layout.column(room, room.w * _PREVIEW_SHAPE, FILL, layout.span(2, BUTTON), gap=10)


def _draw_scores(canvas: Canvas, room: FRect, ranked: Sequence[Standing]) -> None:
    lines = layout.rows(layout.top(room, min(room.h, 44 * len(ranked))), len(ranked), 0)
    for standing, line in zip(ranked, lines, strict=True):
        faces = faces_width(standing, _FACE) + GAP
        mark, label, laurel, figure, _margin = layout.row(line, faces, FILL, 24, 42, TIGHT, gap=TIGHT)
        if standing.won:
            canvas.panel(layout.inset(line, -2, 1), theme.GLOW, None, radius=_CORNER)
            canvas.image("common/laurel", layout.square(laurel.center, laurel.w))
        draw_faces(canvas, layout.centred(mark, height=_FACE), standing)
        canvas.text(standing.name, label, bold=standing.won, elide=True)
        canvas.text(str(standing.score), figure, theme.LARGE, bold=True, align="right")
