"""One seat, opened for changing: who takes it, their name and their emblem."""

from functools import partial

from pygame import FRect

from common.core.budget import LEVELS
from common.i18n import _, say
from common.parts.manifest import manifest
from common.screens.setup.party import HERE, KINDS, PHONE, Party, Seat
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.layout import CAPTION, FILL, TIGHT, bottom, column, columns, grid, span, square, top
from common.ui.portraits import EMBLEMS, emblem_art, face_art
from common.ui.widgets import Action

_FIELD = 40
_EMBLEM = 56


def draw_seat_form(
    canvas: Canvas, room: FRect, party: Party, seat: Seat, enter: Action, remove: Action
) -> None:
    player = party.players()[seat]
    if len(party.seats) > 1:
        kinds, room = column(room, 196, FILL)
        _draw_kinds(canvas, kinds, party, seat)
    name, emblems = column(room, _FIELD, span(2, _EMBLEM, TIGHT))
    if not seat.remote:
        seat.name.draw(canvas, "name", name, _("Name: {name}", name=player.name), enter)
    if seat.kind == HERE:
        for cell, emblem in zip(grid(emblems, len(EMBLEMS) // 2, 2, TIGHT), EMBLEMS, strict=True):
            choose = partial(party.set_emblem, seat, emblem)
            place = square(cell.center, _EMBLEM)
            widgets.medallion(
                canvas,
                f"emblem:{emblem}",
                place,
                emblem_art(emblem),
                choose,
                selected=emblem == player.emblem,
            )
    elif seat.bot:
        canvas.image(face_art(seat.bot), emblems)
    else:
        disc = square(name.union(emblems).center, emblems.h)
        canvas.disc(disc.center, disc.w, theme.PAPER, theme.EDGE, line=2)
        canvas.icon(KINDS[seat.kind].icon, disc.center, disc.w / 2, theme.INDIGO)
    if party.can_spare_a_seat:
        widgets.button(canvas, "remove", bottom(room, 36), _("Remove this seat"), remove, icon="minus")


def _draw_kinds(canvas: Canvas, room: FRect, party: Party, seat: Seat) -> None:
    people, bots, note = column(room, 58, 86, FILL)
    kinds = [kind for kind in KINDS if kind not in LEVELS]
    if not manifest(party.game).load_phone:
        kinds.remove(PHONE)
    for row, offered in ((people, kinds), (bots, list(LEVELS))):
        for cell, kind in zip(columns(row, len(offered), TIGHT), offered, strict=True):
            selected, choose = kind == seat.kind, partial(party.set_kind, seat, kind)
            widgets.button(canvas, f"kind:{kind}", cell, "", choose, selected=selected)
            ink, picture = theme.WHITE if selected else theme.INK, top(cell, cell.h - CAPTION).move(0, 2)
            if icon := KINDS[kind].icon:
                canvas.icon(icon, picture.center, 24, ink)
            else:
                canvas.image(face_art(kind), square(picture.center, 54))
            label = bottom(cell, CAPTION).move(0, -3).inflate(-4, 0)
            canvas.text(say(KINDS[kind].label), label, theme.SMALL + 1, ink, bold=selected, align="centre")
    canvas.text(say(KINDS[seat.kind].note), note, theme.SMALL + 1, theme.SOFT, align="centre", wrap=True)
