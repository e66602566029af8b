"""A seat's nameplate: who sits there, their score, and how many cards of each colour they have."""

from typing import NamedTuple

from pygame import FRect

from common.core.record import Player
from common.i18n import _, ngettext
from common.profile.names import shown_name
from common.session.names import bot_note
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import FILL, TIGHT, column, columns, inset, row, square
from common.ui.portraits import portrait
from ohanami.ladder import LADDER
from ohanami.pieces import COLOURS
from ohanami.rules import Garden
from ohanami.scoring import Tally, count_colours
from ohanami.ui.table import cues, scoring_help, words
from ohanami.ui.table.cards import INKS, draw_suit
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.targets import CountsKey, NameplateKey

_ROOMY = 250  # a nameplate this wide has its portrait beside both lines


class Nameplate(NamedTuple):
    seat: int
    player: Player
    gardens: tuple[Garden, ...]
    pad: tuple[Tally, ...]
    counting: cues.Counting | None
    helped: bool
    active: bool


def draw_name(
    canvas: Canvas,
    rect: FRect,
    player: Player,
    seat: int,
    ink: theme.Colour = theme.INK,
    size: float = theme.BODY,
) -> None:
    """Draw a player's name beside a portrait that is as high as the rect."""
    face, name = row(rect, rect.h, FILL, gap=6)
    canvas.image(portrait(player, seat), face)
    canvas.text(shown_name(player), name, size, ink, bold=True, elide=True)


def draw_nameplate(canvas: Canvas, rect: FRect, nameplate: Nameplate) -> None:
    player = nameplate.player
    canvas.panel(
        rect,
        theme.LIGHT,
        theme.VERMILION if nameplate.active else theme.EDGE,
        line=1 + 1.5 * nameplate.active,
    )
    note = f" · {bot_note(LADDER, player.bot)}" if player.bot else ""
    canvas.add(Target(NameplateKey(nameplate.seat), rect, tip=shown_name(player) + note))
    room = inset(rect, 6, 4)
    if rect.w >= _ROOMY:
        face, room = row(room, room.h - 2, FILL, gap=6)
        canvas.image(portrait(player, nameplate.seat), face)
    head, foot = column(room, 25, FILL, gap=0)
    figure = canvas.text(
        str(cues.total(nameplate.counting, nameplate.pad, nameplate.seat)),
        inset(head, 2, 0),
        21,
        bold=True,
        align="right",
    )
    head.w = figure.x - head.x - TIGHT
    if rect.w >= _ROOMY:
        canvas.text(shown_name(player), head, theme.BODY, bold=True, elide=True)
    else:
        draw_name(canvas, head, player, nameplate.seat, size=theme.BODY)
    if nameplate.helped:
        projected = scoring_help.projected(nameplate.pad, nameplate.seat, nameplate.gardens)
        foot, ahead = row(foot, FILL, 44, gap=0)
        canvas.text(f"→{projected}", inset(ahead, 1, 0), theme.SMALL, theme.INDIGO, bold=True, align="right")
        tip = _("The final total would be {points} with no more cards.", points=projected)
        canvas.add(Target((NameplateKey(nameplate.seat), "projected"), ahead, tip=tip))
    _draw_counts(canvas, FRect(foot.topleft, (min(foot.w, 190), foot.h)), nameplate)


def _draw_counts(canvas: Canvas, rect: FRect, nameplate: Nameplate) -> None:
    counts = count_colours(nameplate.gardens)
    canvas.add(Target(CountsKey(nameplate.seat), rect))
    for cell, (colour, count) in zip(columns(rect, len(COLOURS), 0), counts.items(), strict=True):
        if nameplate.counting and nameplate.counting.tally and colour == nameplate.counting.tally.colour:
            canvas.panel(cell, theme.GLOW, theme.GOLD, radius=6)
        mark, figure = row(cell, min(18, 0.42 * cell.w), FILL, gap=0)
        draw_suit(canvas, colour, mark.center, mark.w - 1)
        canvas.text(str(count), figure, theme.SMALL + (cell.w > 34), INKS[colour], bold=True)
        tip = ngettext(
            "{colour}: {count} card", "{colour}: {count} cards", count, colour=words.colour_name(colour)
        )
        canvas.add(Target((CountsKey(nameplate.seat), colour), cell, tip=tip))


def draw_direction(canvas: Canvas, layout: Layout, step: int) -> None:
    """Draw an arrow between neighbours, which shows the way that the hands pass."""
    for seat, following in zip(layout.order, layout.order[1:], strict=False):
        mat = layout.mats[seat]
        mark = square(((mat.rect.right + layout.mats[following].rect.x) / 2, mat.nameplate.centery), 22)
        canvas.disc(mark.center, mark.w, theme.INDIGO, theme.LIGHT)
        canvas.icon("next" if step > 0 else "back", mark.center, 14, theme.WHITE)
