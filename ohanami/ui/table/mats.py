"""The seats' mats: who sits there, their colour counts, and the tray with their hand and their picks."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from common.core.budget import LEVELS
from common.core.record import Player
from common.i18n import _, ngettext, say
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import box, columns, rows, square
from ohanami.pieces import Card, Colour
from ohanami.rules import HAND_SIZE, Garden
from ohanami.scoring import count_colours
from ohanami.ui.table import words
from ohanami.ui.table.cards import FRAMES, INKS, WASHES, card_name, card_rect, draw_band, draw_card, draw_suit
from ohanami.ui.table.layout import STACK_CARD, TRAY_CARD, Layout, Mat
from ohanami.ui.table.scenery import emblem
from ohanami.ui.table.targets import CardKey, CountsKey


def paint_paper(canvas: Canvas, rect: FRect) -> None:
    canvas.shadow(rect, blur=3, drop=2, alpha=0.6)
    canvas.panel(rect)


def draw_sign(
    canvas: Canvas,
    mat: Mat,
    seat: int,
    player: Player,
    score: int,
    gardens: tuple[Garden, ...],
    lit: Colour | None,
    *,
    active: bool,
) -> None:
    if active:
        canvas.panel(mat.sign, theme.LIGHT, theme.VERMILION, line=2.5)
    _draw_head(canvas, mat, player, seat, score)
    _draw_counts(canvas, mat, seat, gardens, lit)


def _draw_head(canvas: Canvas, mat: Mat, player: Player, seat: int, score: int) -> None:
    head = mat.head
    canvas.image(emblem(seat), square((head.x + 14, head.centery), 28))
    figure = canvas.text(str(score), head, 21, bold=True, align="right")
    room = FRect(head.x + 32, head.y, figure.x - head.x - 38, head.h)
    name = canvas.text(
        player.name, room.inflate(-20 * bool(player.bot), 0).move_to(x=room.x), bold=True, elide=True
    )
    tip = player.name
    if player.bot:
        canvas.icon("bot", (name.right + 12, head.centery), 16, theme.SOFT)
        tip += f" · {say(LEVELS[player.bot]) if player.bot in LEVELS else player.bot}"
    canvas.add(Target(("seat", seat), head, tip=tip))


def _draw_counts(
    canvas: Canvas, mat: Mat, seat: int, gardens: tuple[Garden, ...], lit: Colour | None
) -> None:
    counts = count_colours(gardens)
    canvas.add(Target(CountsKey(seat), mat.counts))
    for cell, (colour, count) in zip(mat.count_cells, counts.items(), strict=True):
        if colour == lit:
            canvas.panel(cell, theme.GLOW, theme.GOLD, radius=6)
        draw_suit(canvas, colour, (cell.centerx - 10, cell.centery), 16)
        canvas.text(str(count), FRect(cell.centerx, cell.y, cell.w / 2, cell.h), 14, INKS[colour], bold=True)
        tip = ngettext(
            "{colour}: {count} card", "{colour}: {count} cards", count, colour=words.colour_name(colour)
        )
        canvas.add(Target((CountsKey(seat), colour), cell, tip=tip))


def draw_stack(canvas: Canvas, centre: Vector2, cards: int) -> None:
    """A hand, face down, with its size."""

    def paint(layer: Canvas) -> None:
        middle = Vector2(layer.rect.center)
        for angle in (-10, 0, 10):
            draw_card(layer, None, card_rect(middle + (0.4 * angle, 0), STACK_CARD), angle=angle)
        badge = square(middle + (13, 14), 20)
        layer.disc(badge.center, badge.w, theme.LIGHT, theme.INDIGO)
        layer.text(str(cards), badge, 12, theme.INDIGO, bold=True, align="centre")

    if cards:
        canvas.sprite(("stack", cards), square(centre, 56), paint)


def draw_picking(canvas: Canvas, mat: Mat) -> None:
    label = box(mat.picks.center, 2 * TRAY_CARD + 14, 48)
    canvas.panel(label, theme.LIGHT + "cc", None, radius=6)
    canvas.text(_("Picking…"), label.inflate(-6, 0), theme.SMALL + 1, theme.SOFT, align="centre")


def draw_gain(canvas: Canvas, mat: Mat, colour: Colour, points: int) -> None:
    """In the tray, while a colour is counted: what it has brought this seat."""
    rect = box((mat.tray.centerx, mat.picks.centery), 100, 40)
    canvas.panel(rect, WASHES[colour], FRAMES[colour], radius=20)
    draw_suit(canvas, colour, (rect.x + 23, rect.centery), 22)
    canvas.text(
        f"+{points}", FRect(rect.x + 36, rect.y, 56, rect.h), 20, INKS[colour], bold=True, align="centre"
    )


def draw_result(canvas: Canvas, mat: Mat, score: int, *, won: bool) -> None:
    """In the tray, once the game is over."""
    rect = box((mat.tray.centerx, mat.picks.centery), 104, 52)
    canvas.panel(rect, theme.GLOW if won else theme.LIGHT, theme.GOLD if won else theme.EDGE)
    if won:
        canvas.image("common/laurel", square((rect.x + 26, rect.centery), rect.h - 10))
        rect = FRect(rect.x + 46, rect.y, rect.w - 50, rect.h)
    canvas.text(str(score), rect, theme.HEADING, theme.INK if won else theme.SOFT, bold=True, align="centre")


def draw_seal(canvas: Canvas, centre: Vector2, icon: str, colour: theme.Colour, size: float) -> None:
    canvas.disc(centre, size, colour, theme.WHITE, line=1.5)
    canvas.icon(icon, centre, 0.65 * size, theme.WHITE)


def draw_direction(canvas: Canvas, layout: Layout, step: int) -> None:
    """An arrow between neighbours, for the way that the hands pass."""
    for seat in layout.order[:-1]:
        mat = layout.mats[seat]
        centre = (mat.rect.right + 5, mat.picks.centery)
        canvas.disc(centre, 22, theme.LIGHT, theme.EDGE)
        canvas.icon("next" if step > 0 else "back", centre, 15, theme.INDIGO)


def draw_discards(canvas: Canvas, mat: Mat, seat: int, cards: list[Card]) -> None:
    """What the seat has just thrown away."""
    label = box((mat.gardens.centerx, mat.gardens.bottom - 10), 32 + 45 * len(cards), 23)
    canvas.panel(label, theme.LIGHT, theme.VERMILION, radius=6)
    canvas.image("ohanami/box", square((label.x + 15, label.centery), 21))
    for index, card in enumerate(cards):
        draw_band(canvas, card, FRect(label.x + 30 + 45 * index, label.y + 2.5, 43, 18))
    tip = _("Just discarded: {cards}", cards=", ".join(map(card_name, cards)))
    canvas.add(Target(("discarded", seat), label, tip=tip))


def draw_open_hands(
    canvas: Canvas, layout: Layout, players: Sequence[Player], hands: dict[int, tuple[Card, ...]]
) -> None:
    """A replay's open hands: a row of numbers for each seat."""
    paint_paper(canvas, layout.hand)
    room = box(layout.hand.center, min(layout.hand.w - 20, 760), min(layout.hand.h - 12, 44 * len(hands)))
    for row, seat in zip(rows(room, len(hands), 3), layout.order, strict=True):
        canvas.image(emblem(seat), box((row.x + 13, row.centery), 26, 26))
        canvas.text(players[seat].name, FRect(row.x + 30, row.y, 86, row.h), 14, bold=True, elide=True)
        cells = columns(box((row.centerx + 60, row.centery), row.w - 120, 27), HAND_SIZE, 3)
        for cell, card in zip(cells, hands[seat], strict=False):
            draw_band(canvas, card, cell)
            canvas.add(Target(CardKey(card), cell, tip=card_name(card)))
