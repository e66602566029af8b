"""At a table for two where nothing is hidden: the cards that are not on the veranda, in the notes' place."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from common.i18n import _
from common.profile.names import shown_name
from common.session.names import short
from common.table.frame import Hotspot, Item, panel
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import CAPTION, FILL, GAP, TIGHT, centred, column, grid, inset, rows, span
from ohanami.pieces import Card
from ohanami.rules import Hand, fits
from ohanami.ui.table.cards import HEIGHT, card_name, draw_card
from ohanami.ui.table.hand import Now
from ohanami.ui.table.layout import HAND_CARD

_FOOT = 56


class Group(NamedTuple):
    title: str
    cards: Hand
    seat: int  # who has the cards, or is about to get them


def compose(now: Now, rect: FRect) -> Iterator[Item]:
    room, foot = column(inset(rect, GAP), FILL, _FOOT, gap=TIGHT)
    note = _("You each keep two cards, and get the other's last two.")
    contents = [
        drawing(Canvas.panel, rect),
        drawing(Canvas.text, note, foot, theme.BODY, theme.SOFT, align="centre", wrap=True),
    ]
    groups, spots = _groups(now), []
    for group, part in zip(groups, rows(room, len(groups)), strict=True):
        heading, body = column(part, CAPTION + TIGHT, FILL, gap=TIGHT)
        contents.append(drawing(Canvas.text, group.title, heading, bold=True, align="centre"))
        for card, place in _places(body, group.cards).items():
            dead = not any(fits(garden, card) for garden in now.view.position.gardens[group.seat])
            contents.append(drawing(draw_card, card, place, dead=dead))
            label = _("{card}: fits no garden", card=card_name(card)) if dead else card_name(card)
            spots.append(Hotspot(("face up", card), place, label=label))
    yield panel(rect, *contents)
    yield from spots


def _groups(now: Now) -> list[Group]:
    own, hands = now.view.seat or 0, [hand or () for hand in now.view.hands]
    rival, name = 1 - own, short(shown_name(now.context.players[1 - own]), 12)
    if not now.view.position.placing:
        return [Group(_("{name} holds", name=name), hands[rival], rival)]
    return [
        Group(_("Coming to you"), hands[rival], own),
        Group(_("Going to {name}", name=name), hands[own], rival),
    ]


def _places(room: FRect, cards: Hand) -> dict[Card, FRect]:
    down = len(cards) // 2
    block = centred(room, span(2, HAND_CARD + GAP), span(down, HEIGHT * (HAND_CARD + GAP)))
    return dict(zip(cards, grid(block, 2, down), strict=True))
