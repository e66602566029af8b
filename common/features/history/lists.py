"""What the lists of unfinished and finished games share: rows to choose from, and a card beside them."""

from collections.abc import Sequence
from datetime import datetime

from pygame import FRect

from common.core.match import DamagedRecord, Match
from common.core.phrase import Phrase
from common.features.share.postcard import draw_postcard, likeliest_sharer
from common.features.share.still import draw_preview, draw_small
from common.i18n import _
from common.saves.files import readable
from common.screens import routes
from common.screens.dialog import Dialog
from common.screens.open_match import offer_legal_part
from common.screens.table.standings import Standing, draw_faces, faces_width, standings
from common.screens.words import level_words
from common.storage.unfinished import Damaged
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import BUTTON, CAPTION, FILL, GAP, TIGHT, WIDE

GUTTER = 14  # between a list and what stands beside it, and inside the card
_CARD_WIDTH = 332
_PREVIEW_SHAPE = 5 / 8
_CORNER = 7
_FACE = 28


def split(room: FRect) -> list[FRect]:
    """The places of the list and of the card."""
    return layout.row(room, FILL, _CARD_WIDTH, gap=GUTTER)


def draw_row(
    canvas: Canvas, line: FRect, moment: datetime, title: str, note: str, figure: str, *, boxed: bool = False
) -> None:
    when, rest = layout.row(layout.centred(layout.inset(line, 12, 0), height=2 * CAPTION), 96, FILL, gap=10)
    used = canvas.text(figure, layout.right(rest, 200), theme.BODY + 2, bold=True, align="right")
    date, time = layout.rows(when, 2, 0)
    heading, under = layout.rows(layout.left(rest, used.x - rest.x - 12), 2, 0)
    canvas.text(f"{moment.astimezone():%Y-%m-%d}", date, theme.SMALL + 1)
    canvas.text(f"{moment.astimezone():%H:%M}", time, theme.SMALL, theme.SOFT)
    if boxed:
        mark, heading = layout.row(heading, 20, FILL, gap=6)
        canvas.icon("box", mark.center, mark.w, theme.INDIGO)
    canvas.text(title, layout.inset(heading, 0, -1), theme.BODY + 1, bold=True, elide=True)
    canvas.text(note, under, theme.SMALL, theme.SOFT, elide=True)


def card_places(canvas: Canvas, card: FRect) -> list[FRect]:
    """Draw the frame, and return the places of a picture, the scores and two rows of buttons."""
    canvas.panel(card)
    room = layout.inset(card, GUTTER)
    return layout.column(room, room.w * _PREVIEW_SHAPE, FILL, layout.span(2, BUTTON), gap=10)


def draw_card(canvas: Canvas, card: FRect, match: Match | None) -> FRect:
    """The table or its postcard, and each side's score. Returns the room for the buttons."""
    picture, scores, buttons = card_places(canvas, card)
    if match and match.finished:
        draw_small(canvas, picture, drawing(draw_postcard, match, likeliest_sharer(match)))
    elif match:
        draw_preview(canvas, picture, match, match.cursor)
    if match:
        view = match.view(None)
        draw_scores(canvas, scores, standings(match.game, view, view.sheet(), match.players))
    return buttons


def draw_scores(canvas: Canvas, room: FRect, ranked: Sequence[Standing]) -> None:
    lines = layout.rows(layout.top(room, min(room.h, 44 * len(ranked))), len(ranked), 0)
    for standing, line in zip(ranked, lines, strict=True):
        faces = faces_width(standing, _FACE) + GAP
        mark, label, laurel, figure, _margin = layout.row(line, faces, FILL, 24, 42, TIGHT, gap=TIGHT)
        levels = [level_words(player.bot) for _seat, player in standing.players if player.bot]
        if standing.won:
            canvas.panel(layout.inset(line, -2, 1), theme.GLOW, None, radius=_CORNER)
            canvas.image("common/laurel", layout.square(laurel.center, laurel.w))
        draw_faces(canvas, layout.centred(mark, height=_FACE), standing)
        words = (
            f"{standing.name} · {levels[0]}" if len(standing.players) == len(levels) == 1 else standing.name
        )
        canvas.text(words, label, bold=standing.won, elide=True)
        canvas.text(str(standing.score), figure, theme.LARGE, bold=True, align="right")


def draw_nothing(canvas: Canvas, room: FRect, words: str) -> None:
    canvas.panel(room)
    picture, text = layout.column(layout.centred(room, 560, 340), 200, FILL, gap=WIDE)
    canvas.image("common/bough", layout.centred(picture, 300))
    canvas.text(words, text, theme.LARGE, theme.SOFT, align="centre", valign="top", wrap=True)


def draw_way_to_put_away(canvas: Canvas, app: App, count: int) -> None:
    """A button beside Back, while any games are put away."""
    if count:
        place = layout.row(widgets.header_controls(canvas), 104, 200)[1]
        label, go = f"{_('Put-away games')} ({count:,})", app.link(routes.Unfinished(away=True))
        widgets.button(
            canvas, "put-away", place, label, go, icon="people", tip=_("Left unfinished by earlier guests")
        )


def report_damage(app: App, damaged: Sequence[Damaged]) -> None:
    for file in damaged:
        whereabouts = Phrase("The file is kept as {path}", path=readable(file.path))
        if isinstance(file.refusal, DamagedRecord):
            offer_legal_part(app, file.refusal, whereabouts)
        else:
            text = Phrase("{cause}.\n{whereabouts}", cause=file.refusal.phrase, whereabouts=whereabouts)
            app.push(Dialog(app, Phrase("A saved game cannot be read"), text))
