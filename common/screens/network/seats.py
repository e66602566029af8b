"""Who sits at a table on the network: the page behind the lobby, and behind the pause menu."""

from functools import partial

from pygame import FRect

from common import catalog
from common.core.budget import LEVELS
from common.core.phrase import Phrase
from common.core.record import Player
from common.i18n import _, say, sentence
from common.net.addresses import LOOPBACK
from common.net.host import Host
from common.net.link import NetworkLink
from common.parts.guide import draw_cover
from common.parts.manifest import manifest
from common.screens.dialog import Option
from common.screens.table.menus import show_pause_menu
from common.session.base import Session
from common.session.names import short, team_note
from common.session.protocol import Seat, Snapshot
from common.storage.settings import Help
from common.ui import clipboard, layout, portraits, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import BUTTON, CAPTION, FILL, LINE, TIGHT, WIDE
from common.ui.scene import Scene

_CARD_WIDTH = 260
_PAD = 12  # inside a panel, between cards, and a panel's corners
_HEADROOM = (52, 38, 16)  # above the portraits, by the number of buttons below them


def pause(app: App, session: Session) -> None:
    show_pause_menu(app, session.game, table_actions(app, session))


def table_actions(app: App, session: Session) -> list[Option]:
    """The pause menu's entries for a table on the network. Each kind names the first seat that it suits."""
    if not isinstance(session.link, NetworkLink):
        return []
    link = session.link
    bot = person = None
    if isinstance(link, Host) and link.latest and not link.latest.finished:
        for number, seat in reversed(list(enumerate(link.latest.snapshot.seats))):
            name = short(seat.name, 12)
            if seat.presence in ("absent", "open"):
                give = partial(link.set_stand_in, number, True)
                bot = Option(Phrase("Let a bot play for {name}", name=name), give, "bot")
            elif seat.presence == "stand-in" and not seat.bot:  # otherwise no person has sat there
                give_back = partial(link.set_stand_in, number, False)
                person = Option(Phrase("Give the seat back to {name}", name=name), give_back, "person")
    seats = Option(Phrase("Invitation and seats"), lambda: app.push(SeatsPage(app, link)), "network")
    return [option for option in (bot, person, seats) if option]


class SeatsPage(Scene):
    """Guests see what the host sees, without the buttons."""

    def __init__(self, app: App, link: NetworkLink) -> None:
        """The link must have had its first snapshot."""
        super().__init__(app)
        self.link = link
        self.host = link if isinstance(link, Host) else None
        self._drawn: object = None

    @property
    def snapshot(self) -> Snapshot:
        assert self.link.latest
        return self.link.latest.snapshot

    def update(self) -> None:
        self.link.raise_any_fault()
        if (news := (self.link.latest, self.link.outage)) != self._drawn:
            self._drawn = news
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        snapshot = self.snapshot
        game = catalog.load_game(snapshot.game)
        title = say(game.title) + (f" · {say(game.mode(snapshot.mode).title)}" if game.modes[1:] else "")
        room = widgets.page(canvas, title, self.back)
        invitation, seats, foot = layout.column(layout.centred(room, height=548), 206, FILL, 66, gap=WIDE)
        self._draw_invitation(canvas, invitation, manifest(game).cover)
        count = len(snapshot.seats)
        most_buttons = max(len(self._seat_buttons(*each)) for each in enumerate(snapshot.seats))
        for number, card in enumerate(
            layout.columns(layout.centred(seats, layout.span(count, _CARD_WIDTH, _PAD)), count, _PAD)
        ):
            self._draw_seat(canvas, card, _HEADROOM[most_buttons], number, snapshot)
        canvas.panel(foot)
        level, next_step = layout.row(layout.inset(foot, WIDE, _PAD), FILL, 320, gap=LINE)
        self._draw_help(canvas, level, snapshot)
        self.draw_next_step(canvas, next_step)

    def draw_next_step(self, canvas: Canvas, rect: FRect) -> None:
        widgets.button(canvas, "resume", rect, _("Resume"), self.back, icon="play", primary=True)

    def _draw_invitation(self, canvas: Canvas, panel: FRect, cover: str) -> None:
        canvas.panel(panel, radius=_PAD)
        picture, room, _margin = layout.row(layout.inset(panel, 10), 310, FILL, 0, gap=WIDE)
        draw_cover(canvas, picture, cover)
        heading, plate, below, note = layout.column(room, LINE, 68, FILL, CAPTION, gap=6)
        canvas.text(_("Invitation"), heading, theme.LARGE, bold=True)
        canvas.panel(plate, theme.WHITE, theme.GOLD, line=2)
        words = self.link.invitation.spaced
        size = 36 * min(1.0, (plate.w - 24) / canvas.measure(words, 36, bold=True).x)
        canvas.text(words, plate.inflate(-16, -4), size, theme.INDIGO, bold=True, align="centre", elide=True)
        advice, copy = layout.row(below, FILL, 130, gap=WIDE)
        widgets.button(
            canvas,
            "copy",
            layout.centred(copy, height=BUTTON),
            _("Copy"),
            self._copy,
            icon="copy",
            default=True,
        )
        if self.link.outage:
            canvas.text(sentence(self.link.outage), advice, colour=theme.VERMILION, bold=True, wrap=True)
        elif self.host:
            canvas.text(
                _("Guests on your network choose “Network game” and type this in."), advice, wrap=True
            )
        else:
            canvas.text(_("You have your seat. Others can join with the same invitation."), advice, wrap=True)
        canvas.text(self._note(), note, theme.SMALL, theme.SOFT, elide=True)

    def _note(self) -> str:
        if self.host and self.host.addresses == [LOOPBACK]:
            return _("Only this computer can reach this address.")
        if self.host and len(self.host.addresses) > 1:
            others = [address for address in self.host.addresses if address != self.link.invitation.host]
            return _("If that leads nowhere, try another address: {others}", others=", ".join(others[:3]))
        return _("Traffic is not encrypted: play on a network that you trust.")

    def _draw_seat(
        self, canvas: Canvas, card: FRect, headroom: float, number: int, snapshot: Snapshot
    ) -> None:
        seat, own = snapshot.seats[number], number in snapshot.yours
        empty = seat.presence in ("open", "absent")
        fill, border = theme.PAPER if empty else theme.LIGHT, theme.GOLD if own else theme.EDGE
        canvas.panel(card, fill, border, radius=_PAD, line=3 if own else 1)
        room = layout.inset(card, _PAD, 10)
        caption = layout.top(room, CAPTION)
        canvas.text(_("Seat {number}", number=number + 1), caption, theme.SMALL, theme.SOFT)
        if team := team_note(catalog.load_game(snapshot.game), snapshot.mode, len(snapshot.seats), number):
            canvas.text(team, caption, theme.SMALL, theme.SOFT, align="right")
        buttons = self._seat_buttons(number, seat)
        portrait = layout.square((room.centerx, card.y + headroom + 42), 84)
        canvas.disc(portrait.center, portrait.w, theme.DEEP if empty else theme.GLOW)
        if seat.presence != "open":
            face = portraits.portrait(Player(seat.name, seat.bot, seat.emblem), number)
            canvas.image(face, portrait, alpha=0.4 if empty else 1)
        icon, status, colour = _status(seat, own)
        badge = (portrait.right - 6, portrait.bottom - 14)
        canvas.disc(badge, 30, colour, theme.LIGHT, line=2)
        canvas.icon(icon, badge, 17, theme.WHITE)
        name = _("Open seat") if seat.presence == "open" else seat.name
        line, under = layout.column(room.move(0, portrait.bottom + 1 - room.y), LINE, CAPTION, gap=0)
        canvas.text(name, line, theme.LARGE + 1, bold=True, align="centre", elide=True)
        canvas.text(status, under, colour=colour, align="centre")
        for index, (key, (label, action)) in enumerate(reversed(buttons.items())):
            rect = layout.bottom(room, 33).move(0, -39 * index)
            widgets.button(canvas, f"{key}:{number}", rect, label, action, size=theme.SMALL + 1)

    def _seat_buttons(self, number: int, seat: Seat) -> dict[str, tuple[str, widgets.Action]]:
        host = self.host
        if not host or (host.latest and host.latest.finished):
            return {}
        give = {"bot": (_("Let a bot play"), partial(host.set_stand_in, number, True))}
        free = {"free": (_("Free the seat"), partial(host.free_seat, number))}
        words = _("Wait for a guest") if seat.bot else _("Give the seat back")
        give_back = {"person": (words, partial(host.set_stand_in, number, False))}
        by_presence = {
            "open": give,
            "absent": give | free,
            "stand-in": give_back if seat.bot else give_back | free,  # they may be back on another computer
        }
        if not self.snapshot.started:
            by_presence["guest"] = free
        return dict(by_presence.get(seat.presence, {}))

    def _draw_help(self, canvas: Canvas, line: FRect, snapshot: Snapshot) -> None:
        label, rest = layout.row(layout.centred(line, height=BUTTON - 2), 160, FILL, gap=TIGHT)
        canvas.text(_("Help at the table"), label, bold=True)
        options: dict[Help, str] = {"none": _("None"), "scores": _("Scores"), "hints": _("Scores and hints")}
        if self.host:
            widgets.choice(canvas, "help", rest, options, snapshot.help, self.host.set_help)
        else:
            canvas.text(_("{help}, as the host has chosen", help=options[snapshot.help]), rest)

    def _copy(self) -> None:
        copied = clipboard.copy(str(self.link.invitation))
        self.app.notify(_("The invitation is copied.") if copied else _("It could not be copied."))


def _status(seat: Seat, own: bool) -> tuple[str, str, theme.Colour]:
    """An icon, words and a colour, so that none has to carry the meaning alone."""
    if own:
        return "person", _("At this screen"), theme.MOSS
    if seat.presence == "bot" and seat.bot:
        return "bot", _("Bot, {level}", level=LEVELS[seat.bot]), theme.INDIGO
    return {
        "host": ("person", _("At the host's screen"), theme.MOSS),
        "guest": ("network", _("Connected"), theme.MOSS),
        "absent": ("warning", _("Not connected"), theme.VERMILION),
        "open": ("plus", _("Waiting for a guest…"), theme.SOFT),
    }.get(seat.presence, ("bot", _("A bot stands in"), theme.INDIGO))
