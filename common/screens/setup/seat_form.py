"""One seat, opened for changing: who takes it, their name and their emblem."""

from functools import partial

from pygame import FRect

from common.core.budget import LEVELS
from common.core.players import BOT_NAMES
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.screens.people.emblems import draw_emblems
from common.screens.setup.party import HERE, KINDS, PHONE, Party, Seat
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.layout import CAPTION, FILL, TIGHT, bottom, column, columns, grid, row, span, square, top
from common.ui.portraits import face_art
from common.ui.widgets import Action

_FIELD = 40
_EMBLEM = 50
_BIRD = 50
_BIRDS_ACROSS = 5


def draw_seat_form(
    canvas: Canvas, room: FRect, party: Party, seat: Seat, enter: Action, pick: Action, remove: Action
) -> None:
    player = party.players()[seat]
    if len(party.seats) > 1:
        kinds, caption, birds, note, room = column(
            room, 56, CAPTION, span(2, _BIRD, TIGHT), 2 * CAPTION, FILL, gap=TIGHT
        )
        _draw_kinds(canvas, kinds, party, seat)
        canvas.text(_("Or a bot, from the weakest up"), caption.move(0, 1), theme.SMALL, theme.SOFT)
        _draw_birds(canvas, birds, party, seat)
        _draw_note(canvas, note, party, seat)
    name, emblems = column(room, _FIELD, span(2, _EMBLEM, TIGHT))
    if seat.kind == HERE:
        if party.absent():
            name, button = row(name, FILL, widgets.ICON_BUTTON, gap=6)
            widgets.button(canvas, "pick", button, "", pick, icon="people", tip=_("Choose from the players"))
        draw_emblems(canvas, emblems, 2, player.emblem, partial(party.set_emblem, seat))
    elif seat.bot:
        canvas.image(face_art(seat.bot), emblems)
    else:
        disc = square(name.union(emblems).center, emblems.h)
        canvas.disc(disc.center, disc.w, theme.PAPER, theme.EDGE, line=2)
        canvas.icon(KINDS[seat.kind].icon, disc.center, disc.w / 2, theme.INDIGO)
    if not seat.remote:
        seat.name.field.draw(canvas, "name", name, _("Name: {name}", name=player.name), enter)
    if party.can_spare_a_seat:
        widgets.button(canvas, "remove", bottom(room, 36), _("Remove this seat"), remove, icon="minus")


def _draw_kinds(canvas: Canvas, line: FRect, party: Party, seat: Seat) -> None:
    kinds = [kind for kind in KINDS if kind != PHONE or manifest(party.game).load_phone]
    for cell, kind in zip(columns(line, len(kinds), TIGHT), kinds, strict=True):
        selected, choose = kind == seat.kind, partial(party.set_kind, seat, kind)
        widgets.button(canvas, f"kind:{kind}", cell, "", choose, selected=selected)
        ink = theme.WHITE if selected else theme.INK
        canvas.icon(KINDS[kind].icon, top(cell, cell.h - CAPTION).move(0, 2).center, 24, ink)
        label = bottom(cell, CAPTION).move(0, -3).inflate(-4, 0)
        canvas.text(say(KINDS[kind].label), label, theme.BODY, ink, bold=selected, align="centre")


def _draw_birds(canvas: Canvas, room: FRect, party: Party, seat: Seat) -> None:
    """Numbered by their rungs, the weakest first."""
    cells = grid(room, _BIRDS_ACROSS, 2, TIGHT)
    for number, (cell, rung) in enumerate(zip(cells, party.game.ladder, strict=False), start=1):
        level, place = rung.level, square(cell.center, _BIRD)
        choose, tip = partial(party.set_kind, seat, level), f"{say(BOT_NAMES[level])} · {say(LEVELS[level])}"
        widgets.medallion(
            canvas, f"kind:{level}", place, face_art(level), choose, selected=level == seat.kind, tip=tip
        )
        widgets.number_badge(canvas, (place.x + 7, place.y + 9), number, 24)


def _draw_note(canvas: Canvas, rect: FRect, party: Party, seat: Seat) -> None:
    if seat.kind == HERE:
        widgets.rule(canvas, rect.move(0, 10))
        canvas.text(_("Name and emblem"), bottom(rect, CAPTION), theme.SMALL, theme.SOFT)
        return
    notes = {rung.level: rung.note for rung in party.game.ladder} | {
        key: kind.note for key, kind in KINDS.items()
    }
    if note := notes.get(seat.kind):
        canvas.text(say(note), rect, theme.BODY, theme.SOFT, align="centre", wrap=True)
