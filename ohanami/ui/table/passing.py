"""Which way the hands pass, and to whom. The table and the rules show the same picture and words."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from common.i18n import _
from common.profile.names import shown_name
from common.session.names import short
from common.table.frame import Item, panel
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.drawing import drawing
from common.ui.layout import FILL, GAP, column, inset, row, square
from common.ui.portraits import portrait
from ohanami.rules import TURNS, direction
from ohanami.ui.table.cards import card_rect, draw_card
from ohanami.ui.table.hand import Hand
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.targets import Area

_SHAPE = 3.2  # the picture's width to its height


class Neighbours(NamedTuple):
    """The portraits of a player and of the one who gets their hand, and that one's name."""

    giver: str
    receiver: str
    name: str


def way(number: int) -> str:
    return _("Pass left") if direction(number) > 0 else _("Pass right")


def compose(hand: Hand, layout: Layout) -> Iterator[Item]:
    position, seat, players = hand.now.view.position, hand.seat, hand.now.context.players
    if position.turn == TURNS:
        yield panel(layout.passing, drawing(_draw_last_turn, layout.passing, layout.zoom))
        return
    neighbours = None
    if seat is not None:
        other = (seat + direction(position.round)) % position.seats
        name = short(shown_name(players[other]), 12)
        neighbours = Neighbours(portrait(players[seat], seat), portrait(players[other], other), name)
        if position.seats == 2 and layout.order[0] != seat:  # the faces are in the order of the gardens
            neighbours = Neighbours(neighbours.receiver, neighbours.giver, name)
    note = drawing(draw_note, layout.passing, position.round, neighbours, swap=position.seats == 2)
    yield panel(layout.passing, note)
    if position.seats > 2:
        yield drawing(_draw_arrows, layout, position.round)


def draw_note(
    canvas: Canvas, rect: FRect, number: int, neighbours: Neighbours | None = None, *, swap: bool = False
) -> None:
    """Two players `swap` hands, so left and right mean nothing to them."""
    canvas.panel(rect)
    canvas.add(Target(Area.PASSING, rect))
    zoom = rect.h / 46
    picture, words = row(inset(rect, 6, 3), _SHAPE * 30 * zoom, FILL, gap=GAP)
    draw_pass(canvas, picture, number, neighbours, swap=swap)
    head, foot = column(words, FILL, 18 * zoom, gap=0)
    canvas.text(_("Swap hands") if swap else way(number), head, zoom * theme.BODY, theme.INDIGO, bold=True)
    if swap:
        whom = _("with {name}", name=neighbours.name) if neighbours else _("with each other")
    else:
        whom = _("to {name}", name=neighbours.name) if neighbours else _("to your neighbour")
    canvas.text(whom, foot, zoom * theme.SMALL, elide=True)


def draw_pass(
    canvas: Canvas, rect: FRect, number: int, neighbours: Neighbours | None = None, *, swap: bool = False
) -> None:
    """Two players side by side, and a hand on its way from one to the other."""
    size, centre = rect.w / _SHAPE, Vector2(rect.center)
    ahead = Vector2(size if swap else -direction(number) * size, 0)
    for side, face in ((-1, neighbours and neighbours.giver), (1, neighbours and neighbours.receiver)):
        place = centre + 1.1 * side * ahead
        if face:
            canvas.image(face, square(place, size))
        else:
            canvas.disc(place, size, theme.INDIGO if side < 0 else theme.SOFT)
            canvas.icon("person", place, 0.6 * size, theme.WHITE)
    for angle in (-14, 0, 14):
        draw_card(
            canvas, None, card_rect(centre + (0.01 * angle * size, -0.2 * size), 0.42 * size), angle=angle
        )
    middle, wing = centre + (0, 0.36 * size), Vector2(0, 0.19 * size)
    canvas.line(middle - (0.2 if swap else 0.48) * ahead, middle + 0.2 * ahead, theme.VERMILION, 0.11 * size)
    for towards in (ahead, -ahead) if swap else (ahead,):
        neck = middle + 0.2 * towards
        canvas.polygon((neck + wing, middle + 0.54 * towards, neck - wing), theme.VERMILION)


def _draw_last_turn(canvas: Canvas, rect: FRect, zoom: float) -> None:
    canvas.panel(rect)
    canvas.add(Target(Area.PASSING, rect))
    canvas.text(
        _("Last turn: nothing to pass"), inset(rect, GAP, 0), zoom * theme.BODY, theme.SOFT, align="centre"
    )


def _draw_arrows(canvas: Canvas, layout: Layout, number: int) -> None:
    """Between the nameplates of the near row, where the players' left is the screen's."""
    for mat, following in pairwise(layout.terraces[-1].mats):
        centre = (mat.rect.right + following.rect.x) / 2, mat.nameplate.centery
        canvas.disc(centre, 22, theme.VERMILION, theme.LIGHT)
        canvas.icon("back" if direction(number) > 0 else "next", centre, 14, theme.WHITE)
