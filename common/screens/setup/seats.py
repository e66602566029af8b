"""The low table on the lawn, and the seats round it."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from common.core.record import Player
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.profile.names import shown_name
from common.screens.lawn import draw_cushion
from common.screens.setup.party import Party
from common.screens.setup.seat import KINDS, Seat
from common.session.names import bot_note, short
from common.ui import art, theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Drag, Target
from common.ui.covers import COVER_SHAPE
from common.ui.kit import CAPTION, SUBHEADING, Column, Panel, Style, Text, Unspoken
from common.ui.layout import box, inset, square
from common.ui.portraits import draw_portrait

_TABLE = (384, 230)
_REACH = Vector2(356, 152)  # of the oval that the cushions lie on
_FOREGROUND = (("rocks", 40, 76), ("azalea", -60, 104), ("iris", 104, 92))  # from the middle, and size
_FACE = 92
_PLATE = 168  # its width
_ON_COLOUR = Style(theme.SMALL, bold=True, colour=theme.WHITE)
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


class Seats:
    """The places round the table. One is chosen by a click, and a seat can be dragged on to another."""

    def __init__(self, party: Party, choose: Callable[[int], object]) -> None:
        self._party = party
        self._choose = choose
        self._carried: Seat | None = None

    def draw(self, canvas: Canvas, centre: Vector2, chosen: Seat | None) -> None:
        party, players = self._party, self._party.players()
        feet = [_foot(centre, place, len(party.places)) for place in range(len(party.places))]
        areas = [box(foot + Vector2(0, 6), _PLATE, 196) for foot in feet]
        for place, (seat, foot) in enumerate(zip(party.places, feet, strict=True)):
            key = f"seat:{place}"
            lit = canvas.pointing.hover == key
            target = Target(key, areas[place], partial(self._choose, place), radius=16)
            if seat:
                lit = lit or (seat is chosen and not self._carried)
                _draw_seat(canvas, foot, party, seat, players, lit=lit)
                if seat is not self._carried:
                    _draw_face(canvas, foot - (0, 44 + 4 * lit), seat, players[seat], lit=lit)
                target.label, target.selected = seat_label(party, seat), seat is chosen
                if len(party.seats) > 1:
                    carry = partial(self._carry, seat)
                    target.drag = Drag(carry, partial(self._drop, areas), self._let_go)
            elif party.has_room:
                target.label = _("Add a player on cushion {number}", number=place + 1)
                with canvas.read("never"):
                    _draw_vacancy(canvas, foot, "" if self._carried else _("Add a player"), lit=lit)
            else:
                continue
            canvas.add(target)
        if self._carried and (pointer := canvas.pointing.position):
            _draw_face(canvas, pointer, self._carried, players[self._carried], lit=False)

    def _carry(self, seat: Seat, _origin: Vector2) -> None:
        self._carried = seat

    def _drop(self, areas: list[FRect], point: Vector2) -> None:
        place = next((place for place, area in enumerate(areas) if area.collidepoint(point)), None)
        if self._carried and place is not None:
            self._party.move(self._carried, place)
        self._let_go()

    def _let_go(self) -> None:
        self._carried = None


def seat_name(seat: Seat, player: Player) -> str:
    return _("Open seat") if seat.remote else shown_name(player)


def seat_label(party: Party, seat: Seat) -> str:
    """What a screen reader calls it."""
    number = _("Seat {number}", number=party.order.index(seat) + 1)
    return f"{number}: {seat_name(seat, party.players()[seat])}"


def _foot(centre: Vector2, place: int, places: int) -> Vector2:
    """The middle of a place's cushion."""
    turn = math.tau * (place + 0.5) / places
    return centre + Vector2(-math.sin(turn), math.cos(turn)).elementwise() * _REACH - (0, 14)


def _draw_vacancy(canvas: Canvas, foot: Vector2, words: str, *, lit: bool) -> None:
    draw_cushion(canvas, foot, theme.LIGHT, alpha=0.9 if lit else 0.55)
    canvas.disc(foot - (0, 24), 52, theme.GLOW if lit else theme.LIGHT, theme.MOSS, line=2)
    canvas.icon("plus", foot - (0, 24), 26, theme.MOSS)
    canvas.text(words, box(foot + Vector2(0, 50), _PLATE, 26), bold=True, align="centre")


def _draw_face(canvas: Canvas, centre: Vector2, seat: Seat, player: Player, *, lit: bool) -> None:
    face = square(centre, _FACE)
    if lit:
        canvas.disc(centre, _FACE + 20, theme.GLOW, theme.GOLD, line=2)
    if seat.remote:
        canvas.disc(centre, _FACE, theme.PAPER, theme.SOFT, line=3)
        canvas.icon(KINDS[seat.kind].icon, centre, _FACE / 2, theme.SOFT)
    else:
        draw_portrait(canvas, face, player, 0)


def _draw_seat(
    canvas: Canvas, foot: Vector2, party: Party, seat: Seat, players: dict[Seat, Player], *, lit: bool
) -> None:
    """The cushion and the plate, in the colour of the seat's side."""
    order, partners = party.order, party.partners(seat)
    side = min(map(order.index, (seat, *partners)))
    colour = manifest(party.game).colour(side) if party.starter or partners or len(order) == 1 else theme.SOFT
    draw_cushion(canvas, foot, colour)
    kind = (KINDS | party.kinds).get(seat.kind)
    role = say(kind.note) if kind else bot_note(party.game.ladder, seat.kind)
    if kind and canvas.measure(role, CAPTION.size).x > _PLATE - 12:
        role = say(kind.label)
    names = ", ".join(short(seat_name(each, players[each]), 12) for each in partners)
    team = Text(_("Team with {name}", name=names), _ON_COLOUR, align="centre", lines=1)
    lines = Column(
        Text(seat_name(seat, players[seat]), SUBHEADING, align="centre", lines=1),
        Text(role, CAPTION, align="centre", lines=1),
        Panel(team, colour, None, margin=2) if partners else None,
        gap=0,
    )
    plate = FRect(foot.x - _PLATE / 2, foot.y + 30, _PLATE, lines.height(canvas, _PLATE - 8) + 8)
    widgets.raised_panel(canvas, plate, theme.GLOW if lit else theme.LIGHT, radius=12)
    canvas.panel(plate, None, colour, radius=12, line=2)
    lines.draw(canvas, inset(plate, 4))
    if len(order) > 1 and party.starter and party.game.has_starting_player:
        words = _("1 · Starts") if seat is party.starter else str(order.index(seat) + 1)
        turn = Text(words, _ON_COLOUR, align="centre", lines=1)
        badge = box((foot.x, foot.y + 20), max(26, turn.width(canvas) + 18), 26)
        canvas.panel(badge, colour, theme.LIGHT, radius=13, line=2)
        (turn if seat is party.starter else Unspoken(turn)).draw(canvas, badge)
