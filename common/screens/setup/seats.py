"""The low table on the lawn, and the seats round it."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from common.core.budget import LEVELS
from common.core.record import Player
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.screens.lawn import draw_cushion
from common.screens.setup.party import KINDS, Party, Seat
from common.session.names import team_note
from common.ui import art, theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.covers import COVER_SHAPE
from common.ui.layout import FILL, box, column, inset, square
from common.ui.portraits import draw_portrait

_TABLE = (384, 230)
_REACH = Vector2(356, 152)  # of the oval that the cushions lie on
_FOREGROUND = (("rocks", 40, 76), ("azalea", -60, 104), ("iris", 104, 92))  # from the middle, and size
_FACE = 92
_PLATE = (168, 54)
_BOX = 156  # the width of the game's box


def paint_table(canvas: Canvas, centre: Vector2, cover: str) -> None:
    """With the game's box lying on it, and flowers before it."""
    for name, across, size in _FOREGROUND:
        canvas.image(f"common/ornament-{name}", square((centre.x + across, canvas.rect.h - 0.3 * size), size))
    canvas.image("common/table", box(centre, *_TABLE))
    lid = box(centre - (0, 26), _BOX, 0.72 * _BOX * COVER_SHAPE)
    side = FRect(lid.x, lid.bottom - 2, lid.w, 20)
    canvas.shadow(side.inflate(6, 0), radius=4, blur=4, drop=4)
    canvas.panel(side, theme.INDIGO, theme.INK, radius=3, line=1.5)
    canvas.fill(FRect(side.x + 2, side.y + 11, side.w - 4, 1.5), theme.GOLD)
    canvas.put(_lying(cover, canvas.pixel_size(lid.size)), lid.center)


def _lying(name: str, size: art.Pixels) -> Surface:
    """A framed picture as it looks on a table: narrower towards its far edge."""
    width, height = 2 * size[0], 2 * size[1]  # drawn large and shrunk, for smooth edges
    flat = pygame.transform.smoothscale(
        art.picture(name, (width, round(width * COVER_SHAPE))), (width, height)
    )
    pygame.draw.rect(flat, theme.INK, flat.get_rect(), width // 90)
    lying = art.blank((width, height))
    for y in range(height):
        margin = round(0.08 * width * (1 - y / height))
        lying.blit(
            pygame.transform.scale(flat.subsurface(0, y, width, 1), (width - 2 * margin, 1)), (margin, y)
        )
    return pygame.transform.smoothscale(lying, size)


def draw_seats(
    canvas: Canvas, centre: Vector2, party: Party, chosen: Seat | None, choose: Callable[[int], object]
) -> None:
    """`choose` is given the place that was clicked, empty or not."""
    players = party.players()
    for place, seat in enumerate(party.places):
        turn = math.tau * (place + 0.5) / len(party.places)
        foot = centre + Vector2(-math.sin(turn), math.cos(turn)).elementwise() * _REACH - (0, 14)
        key, area = f"seat:{place}", box(foot + Vector2(0, -4), _PLATE[0], 176)
        if seat:
            lit = seat is chosen or canvas.pointing.hover == key
            _draw_seat(canvas, foot, party, seat, players[seat], lit=lit)
        elif party.has_room:
            _draw_vacancy(canvas, foot, lit=canvas.pointing.hover == key)
        else:
            continue
        canvas.add(Target(key, area, partial(choose, place), radius=16))


def _draw_vacancy(canvas: Canvas, foot: Vector2, *, lit: bool) -> None:
    draw_cushion(canvas, foot, theme.LIGHT, alpha=0.9 if lit else 0.55)
    canvas.disc(foot - (0, 24), 52, theme.GLOW if lit else theme.LIGHT, theme.MOSS, line=2)
    canvas.icon("plus", foot - (0, 24), 26, theme.MOSS)
    canvas.text(_("Add a player"), box(foot + Vector2(0, 50), _PLATE[0], 26), bold=True, align="centre")


def _draw_seat(canvas: Canvas, foot: Vector2, party: Party, seat: Seat, player: Player, *, lit: bool) -> None:
    game, number, count = party.game, party.order.index(seat), len(party.seats)
    side = min((number, *game.partners(party.mode.id, count, number)))
    colour = manifest(game).colour(side) if party.starter or count == 1 else theme.SOFT
    draw_cushion(canvas, foot, colour)
    face = square(foot - (0, 44 + 4 * lit), _FACE)
    if lit:
        canvas.disc(face.center, face.w + 20, theme.GLOW, theme.GOLD, line=2)
    if seat.remote:
        canvas.disc(face.center, face.w, theme.PAPER, theme.SOFT, line=3)
        canvas.icon(KINDS[seat.kind].icon, face.center, face.w / 2, theme.SOFT)
    else:
        draw_portrait(canvas, face, player, number)
    team = team_note(game, party.mode.id, count, number)
    plate = FRect(foot.x - _PLATE[0] / 2, foot.y + 28, _PLATE[0], _PLATE[1] + 18 * bool(team))
    widgets.raised_panel(canvas, plate, theme.GLOW if lit else theme.LIGHT, radius=12)
    canvas.panel(plate, None, colour, radius=12, line=2)
    name, role, partner = column(inset(plate, 8, 4), 26, 19, FILL, gap=0)
    words = _("Open seat") if seat.remote else player.name
    canvas.text(words, name, theme.LARGE, bold=True, align="centre", elide=True)
    label = LEVELS[seat.bot] if seat.bot else KINDS[seat.kind].label
    words = _("Bot: {level}", level=label) if seat.bot else say(KINDS[seat.kind].note)
    if canvas.measure(words, theme.SMALL).x > role.w * canvas.text_scale:
        words = say(label)
    canvas.text(words, role, theme.SMALL, theme.SOFT, align="centre")
    canvas.text(team, partner, theme.SMALL, colour, bold=True, align="centre")
    if count > 1:
        _draw_turn(canvas, face, number, colour, starts=seat is party.starter)


def _draw_turn(canvas: Canvas, face: FRect, number: int, colour: theme.Colour, *, starts: bool) -> None:
    words = _("1 · Starts") if starts else str(number + 1)
    badge = FRect(
        face.right - 22, face.y + 2, max(28, canvas.measure(words, theme.SMALL, bold=True).x + 18), 28
    )
    canvas.panel(badge, colour, theme.LIGHT, radius=14, line=2)
    canvas.text(words, badge, theme.SMALL, theme.WHITE, bold=True, align="centre")
