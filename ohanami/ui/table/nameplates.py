"""A seat's nameplate: who sits there, their score, and how many cards of each colour they have."""

from typing import NamedTuple

from pygame import FRect

from common.core.record import Player
from common.i18n import ngettext
from common.profile.names import shown_name
from common.session.names import bot_note
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import FILL, TIGHT, Flex, column, inset, left, row
from common.ui.portraits import portrait
from ohanami import scoring_help, wording
from ohanami.ladder import LADDER
from ohanami.rules import Garden
from ohanami.scoring import Tally, count_colours
from ohanami.ui.table import cues, words
from ohanami.ui.table.cards import INKS, draw_suit
from ohanami.ui.table.targets import CountsKey, NameplateKey

_ROOMY = 250  # a nameplate this wide has its portrait beside both lines


class Nameplate(NamedTuple):
    seat: int
    player: Player
    gardens: tuple[Garden, ...]
    pad: tuple[Tally, ...]
    counting: cues.Counting | None
    projects: bool
    zoom: float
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
    zoom, roomy = nameplate.zoom, rect.w >= nameplate.zoom * _ROOMY
    room = inset(rect, 6, 4)
    if nameplate.projects:
        room, line = column(room, FILL, 16 * zoom, gap=0)
        score = scoring_help.projected(nameplate.pad, nameplate.seat, nameplate.gardens)
        canvas.text(
            words.projected(score), inset(line, 2, 0), zoom * theme.SMALL, theme.INDIGO, align="right"
        )
    total = str(cues.total(nameplate.counting, nameplate.pad, nameplate.seat))
    if roomy:
        face, room, figure = row(room, room.h - 2, FILL, 62 * zoom, gap=6)
        canvas.image(portrait(player, nameplate.seat), face)
        canvas.text(total, inset(figure, 2, 0), 31 * zoom, bold=True, align="right")
    head, foot = column(room, 25 * zoom, FILL, gap=0)
    if roomy:
        canvas.text(shown_name(player), head, zoom * theme.LARGE, bold=True, elide=True)
    else:
        head.w = (
            canvas.text(total, inset(head, 2, 1.5), 21 * zoom, bold=True, align="right").x - head.x - TIGHT
        )
        draw_name(canvas, head, player, nameplate.seat, size=zoom * theme.BODY)
    _draw_counts(canvas, left(foot, min(foot.w, 190 * zoom)), nameplate)


def _draw_counts(canvas: Canvas, rect: FRect, nameplate: Nameplate) -> None:
    counts, zoom = count_colours(nameplate.gardens), nameplate.zoom
    canvas.add(Target(CountsKey(nameplate.seat), rect))
    shares = [2.6 + len(str(count)) for count in counts.values()]  # a second digit gets room of its own
    cells, suit = row(rect, *map(Flex, shares), gap=0), min(18 * zoom, 1.65 * rect.w / sum(shares))
    for cell, (colour, count) in zip(cells, counts.items(), strict=True):
        if nameplate.counting and nameplate.counting.tally and colour == nameplate.counting.tally.colour:
            canvas.panel(cell, theme.GLOW, theme.GOLD, radius=6)
        mark, figure, _space = row(cell, suit, FILL, 3, gap=0)
        draw_suit(canvas, colour, mark.center, mark.w - 1)
        canvas.text(str(count), inset(figure, 0, 2), zoom * (theme.SMALL + 1), INKS[colour], bold=True)
        tip = ngettext(
            "{colour}: {count} card", "{colour}: {count} cards", count, colour=wording.colour_name(colour)
        )
        canvas.add(Target((CountsKey(nameplate.seat), colour), cell, tip=tip))
