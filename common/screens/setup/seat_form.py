"""One seat, opened for changing: who takes it, their name and their emblem, and where it is."""

from functools import partial

from pygame import FRect

from common.core.players import BOT_NAMES
from common.i18n import _, say
from common.profile.names import shown_name
from common.screens.people.emblems import draw_emblems
from common.screens.setup.party import Party
from common.screens.setup.seat import HERE, KINDS, Seat
from common.session.names import bot_note
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.kit import (
    CAPTION,
    Button,
    Clickable,
    Column,
    Field,
    Icon,
    Image,
    Painted,
    Part,
    Row,
    Sized,
    Space,
    Text,
)
from common.ui.layout import BUTTON, TIGHT, WIDE, grid, span, square
from common.ui.portraits import face_art, portrait
from common.ui.widgets import Action

_TWO_ROWS = span(2, 48, TIGHT)  # of emblems, or of birds
_DETAILS = BUTTON + _TWO_ROWS + WIDE  # the same for every kind of seat, so that the birds stay put
_BIRDS_ACROSS = 5


def seat_form(party: Party, seat: Seat, enter: Action, pick: Action, remove: Action) -> Part:
    details = _person(party, seat, enter, pick) if seat.kind == HERE else _other(party, seat, enter)
    if len(party.seats) == 1:
        return details
    if not party.offers_kinds:
        return Column(details, _moves(party, seat, remove), gap=WIDE)
    return Column(
        Row(*(_kind(party, seat, kind) for kind in party.kinds), gap=TIGHT, equal=True),
        Sized(details, tall=_DETAILS),
        Text(_("Or a bot, from the weakest up"), CAPTION),
        Painted(partial(_draw_birds, party, seat), tall=_TWO_ROWS),
        Space(),
        _moves(party, seat, remove),
        gap=TIGHT,
    )


def _kind(party: Party, seat: Seat, kind: str) -> Part:
    label, selected = say(KINDS[kind].label), kind == seat.kind
    ink = theme.WHITE if selected else theme.INK
    face = Column(
        Icon(KINDS[kind].icon, ink, 24), Text(label, CAPTION, colour=ink, align="centre", lines=1), gap=0
    )
    choose = partial(party.set_kind, seat, kind)
    return Clickable(f"kind:{kind}", label, choose, face, selected=selected, margin=TIGHT, role="radio")


def _draw_birds(party: Party, seat: Seat, canvas: Canvas, room: FRect) -> None:
    for cell, rung in zip(grid(room, _BIRDS_ACROSS, 2, TIGHT), party.game.ladder, strict=False):
        level, place = rung.level, square(cell.center, cell.h)
        choose = partial(party.set_kind, seat, level)
        tip = f"{say(BOT_NAMES[level])} · {bot_note(party.game.ladder, level)}"
        widgets.medallion(
            canvas, f"kind:{level}", place, face_art(level), choose, selected=level == seat.kind, tip=tip
        )


def _person(party: Party, seat: Seat, enter: Action, pick: Action) -> Part:
    emblem, choose = party.players()[seat].emblem, partial(party.set_emblem, seat)
    from_list = Button("pick", _("Choose from the players"), pick, icon="people", icon_only=True)
    return Column(
        Row(_name(party, seat, enter).growing(), from_list if party.absent() else None),
        Painted(lambda canvas, room: draw_emblems(canvas, room, 2, emblem, choose), tall=_TWO_ROWS),
        gap=TIGHT,
    )


def _other(party: Party, seat: Seat, enter: Action) -> Part:
    """What a bot or an open seat is like, and a bot's name."""
    notes = {rung.level: rung.note for rung in party.game.ladder}
    note = notes.get(seat.kind) if seat.bot else KINDS[seat.kind].note
    picture = (
        Image(portrait(party.players()[seat], 0), 64)
        if seat.bot
        else Icon(KINDS[seat.kind].icon, theme.INDIGO, 48)
    )
    return Column(
        _name(party, seat, enter) if seat.bot else None,
        Row(picture, Text(say(note) if note else "", CAPTION).growing(), align="middle"),
    )


def _name(party: Party, seat: Seat, enter: Action) -> Part:
    label = _("Name: {name}", name=shown_name(party.players()[seat]))
    return Field("name", _("Name"), seat.name.field, placeholder=label, enter=enter)


def _moves(party: Party, seat: Seat, remove: Action) -> Part:
    before, after = (partial(party.swap_with_neighbour, seat, step) for step in (-1, 1))
    return Row(
        Button("swap:before", _("Swap with the seat before"), before, icon="back", icon_only=True),
        Button("swap:after", _("Swap with the next seat"), after, icon="next", icon_only=True),
        Button("remove", _("Remove this seat"), remove).growing() if party.can_spare_a_seat else None,
        gap=TIGHT,
    )
