"""Who sits at a table on the network: the page behind the lobby, and behind the pause menu."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from common import catalog
from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.core.record import Player
from common.i18n import _, say
from common.net.host import Host
from common.net.link import NetworkLink
from common.profile.names import shown_name
from common.saves.settings import Help
from common.screens.dialog import Dialog, Option, ask_first
from common.screens.network.arrival import ask_about_arrival
from common.screens.network.far import for_far_friends
from common.screens.network.invitation import for_computers, for_phones, without_network
from common.screens.network.newcomer import ask_about_newcomer
from common.screens.stakes import stakes_label
from common.screens.table.menus import show_pause_menu, ways_to_give_up
from common.session.base import Session
from common.session.names import Names, bot_note, team_note
from common.session.protocol import Seat, Snapshot
from common.ui import layout, portraits, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    LABEL,
    SUBHEADING,
    Button,
    Choice,
    Column,
    Painted,
    Panel,
    Part,
    Row,
    Sized,
    Text,
    draw_page,
)
from common.ui.layout import GAP, WIDE
from common.ui.scene import Scene

_PAD = 12  # inside a panel, and between panels
_NEXT_STEP = 240  # the width of Start, and of what stands in its place
_PORTRAIT, _PORTRAITS = 100, 216  # the most width of one portrait, and of all the seats' together


def pause(app: App, session: Session) -> None:
    options = table_actions(app, session) + ways_to_give_up(app, session)
    show_pause_menu(app, session.game, options, leave=partial(_leave, app, session))


def _leave(app: App, session: Session) -> None:
    """A host is asked first while a guest is still playing."""
    link = session.link
    seats = link.latest.snapshot.seats if isinstance(link, Host) and link.latest else ()
    if session.over or not (guests := [seat for seat in seats if seat.presence == "guest"]):
        app.leave()
        return
    text = Phrase(
        "Still playing: {names}. The game stops for everybody until you open it again from Continue.",
        names=Names(guests),
    )
    ask_first(app, Phrase("Leave the table?"), text, Option("leave", Phrase("Leave the table"), app.leave))


def table_actions(app: App, session: Session) -> list[Option]:
    """The pause menu's entries for a table on the network. Each kind names the first seat that it suits."""
    if not isinstance(session.link, NetworkLink):
        return []
    link = session.link
    bot = person = None
    if isinstance(link, Host) and link.latest and not link.latest.snapshot.over:
        for number, seat in reversed(list(enumerate(link.latest.snapshot.seats))):
            name = Names([seat], 12)
            if seat.presence in ("absent", "open") and number not in link.latest.snapshot.resigned:
                give = partial(_give_to_bot, app, link, number)
                label = (
                    Phrase("Resign for {name}", name=name)
                    if _resigning_ends_the_game(link.latest.snapshot)
                    else Phrase("Let a bot play for {name}", name=name)
                )
                bot = Option("stand-in", label, give, "bot")
            elif seat.presence == "stand-in" and not seat.bot:  # otherwise no person has sat there
                give_back = partial(link.set_stand_in, number, False)
                person = Option(
                    "give-back", Phrase("Give the seat back to {name}", name=name), give_back, "person"
                )
    seats = Option("seats", Phrase("Invitation and seats"), lambda: app.push(SeatsPage(app, link)), "network")
    return [option for option in (bot, person, seats) if option]


def _resigning_ends_the_game(snapshot: Snapshot) -> bool:
    """Whether giving up an absent guest's seat leaves nothing for a bot to play."""
    return snapshot.rated and snapshot.started and len(snapshot.seats) == 2


def _give_to_bot(app: App, host: Host, seat: int) -> None:
    """In a rated game that is the guest's resignation, which the host is told first."""
    assert host.latest
    snapshot, give = host.latest.snapshot, partial(host.set_stand_in, seat, True)
    if not (snapshot.rated and snapshot.started):
        give()
        return
    name = Names([snapshot.seats[seat]])
    if seat in snapshot.committed:
        text = Phrase(
            "This game is rated, so that counts as {name} resigning: a loss, which cannot be undone.",
            name=name,
        )
    else:
        text = Phrase(
            "This game is rated, and {name} has not made two moves, so it ends with no result.", name=name
        )
    dialog = Dialog(
        app,
        Phrase("Resign for {name}?", name=replace(name, width=12)),
        text,
        [Option("resign", Phrase("Resign"), give), Option("cancel", Phrase("Keep waiting"))],
    )
    dialog.controls.focus_on("cancel")
    app.push(dialog)


class SeatsPage(Scene):
    """Guests see what the host sees, without the buttons."""

    def __init__(self, app: App, link: NetworkLink) -> None:
        """The link must have had its first snapshot."""
        super().__init__(app)
        self.link = link
        self.host = link if isinstance(link, Host) else None
        self._invitation = link.invitation  # as shown, perhaps at another of this computer's addresses
        self._drawn: object = None

    @property
    def snapshot(self) -> Snapshot:
        assert self.link.latest
        return self.link.latest.snapshot

    @property
    def nobody_comes(self) -> bool:
        return False

    @property
    def keeps_awake(self) -> bool:
        return self.link.hosts_guests

    def update(self) -> None:
        self.link.raise_any_fault()
        ask_about_arrival(self.app, self.link)
        if newcomer := self.link.take_newcomer():
            ask_about_newcomer(self.app, self.link, newcomer)
        if (news := (self.link.latest, self.link.outage)) != self._drawn:
            self._drawn = news
            self.app.redraw(beneath=True)

    def draw(self, canvas: Canvas) -> None:
        snapshot = self.snapshot
        game = catalog.load_game(snapshot.game)
        title = say(game.title) + (f" · {say(game.mode(snapshot.mode).title)}" if game.modes[1:] else "")
        several = self.host and len(self.host.addresses) > 1
        next_address = self._show_next_address if several else None
        phones = for_phones(self._invitation, nobody_comes=self.nobody_comes)
        if self.host and self.host.no_network:
            phones = without_network()
        if self.host:
            phones = Column(phones.growing(), for_far_friends(self.app, self.host))
        seats = Column(*(self._seat(number, snapshot).growing() for number in range(len(snapshot.seats))))
        side = Column(for_computers(self.app, self.link, self._invitation, next_address), seats.growing())
        foot = Row(self._help(snapshot).growing(), Sized(self.next_step(), _NEXT_STEP), gap=WIDE)
        upper = Row(phones.growing(3), side.growing(5), gap=_PAD)
        body = Column(upper.growing(), Panel(foot, margin=_PAD), gap=_PAD)
        draw_page(canvas, f"{title} · {stakes_label(rated=snapshot.rated)}", self.back, body.growing())

    def next_step(self) -> Part:
        return Button("resume", _("Resume"), self.back, icon="play", primary=True)

    def _show_next_address(self) -> None:
        assert self.host
        addresses, shown = self.host.addresses, self._invitation
        following = addresses[(addresses.index(shown.host) + 1) % len(addresses)]
        self._invitation = replace(self.host.invitation, host=following)

    def _seat(self, number: int, snapshot: Snapshot) -> Part:
        seat, own = snapshot.seats[number], number in snapshot.yours
        empty = seat.presence in ("open", "absent")
        game = catalog.load_game(snapshot.game)
        icon, status, colour = _status(game, seat, own)

        def draw_portrait(canvas: Canvas, rect: FRect) -> None:
            place = layout.fit(rect, 1)
            canvas.disc(place.center, place.w, theme.DEEP)
            if seat.presence != "open":
                face = portraits.portrait(Player(seat.name, seat.bot, seat.emblem), number)
                canvas.image(face, place, alpha=0.4 if empty else 1)
            badge = (place.right - 8, place.bottom - 12)
            canvas.disc(badge, 28, colour, theme.LIGHT, line=2)
            canvas.icon(icon, badge, 16, theme.WHITE)

        team = team_note(game, snapshot.mode, len(snapshot.seats), number)
        notes = filter(None, (status, _("Seat {number}", number=number + 1), team))
        words = Column(
            Text(_("Open seat") if seat.presence == "open" else shown_name(seat), SUBHEADING, lines=1),
            Text(" · ".join(notes), colour=colour, lines=1),
            gap=0,
        )
        offers = self._seat_buttons(number, seat)
        buttons: Part = Row(
            *(Button(f"{key}:{number}", label, action) for key, (label, action) in offers.items()), equal=True
        )
        if len(offers) > 1:  # they wrap, and leave half the room to the words
            buttons = buttons.growing()
        portrait = Painted(draw_portrait, wide=min(_PORTRAIT, _PORTRAITS / len(snapshot.seats)))
        line = Row(portrait, words.growing(), buttons if offers else None, gap=_PAD, align="middle")
        return _SeatCard(line, theme.PAPER if empty else theme.LIGHT, margin=GAP, own=own)

    def _seat_buttons(self, number: int, seat: Seat) -> dict[str, tuple[str, widgets.Action]]:
        host = self.host
        snapshot = self.snapshot
        if not host or snapshot.over or number in snapshot.resigned:
            return {}
        label = _("Resign for them") if _resigning_ends_the_game(snapshot) else _("Let a bot play")
        give = {"bot": (label, partial(_give_to_bot, self.app, host, number))}
        free = {"free": (_("Free the seat"), partial(host.free_seat, number))}
        words = _("Wait for a guest") if seat.bot else _("Give the seat back")
        give_back = {"person": (words, partial(host.set_stand_in, number, False))}
        by_presence = {
            "open": give,
            "absent": give | free,
            "stand-in": give_back if seat.bot else give_back | free,  # they may be back on another computer
        }
        if not snapshot.started:
            by_presence["guest"] = free
        elif snapshot.rated:  # nobody takes over from a bot in a rated game
            del by_presence["stand-in"]
        return dict(by_presence.get(seat.presence, {}))

    def _help(self, snapshot: Snapshot) -> Part:
        label = _("Help at the table")
        options: dict[Help, str] = {"none": _("None"), "scores": _("Scores"), "hints": _("Scores and hints")}
        if snapshot.rated:
            del options["hints"]
        if self.host and not snapshot.started:
            level: Part = Choice("help", label, options, snapshot.help, self.host.set_help)
        else:
            level = Text(_("{help}, as the host has chosen", help=options.get(snapshot.help, "")))
        return Sized(Row(Text(label, LABEL), level.growing(), gap=WIDE), tall=layout.BUTTON)


@dataclass
class _SeatCard(Panel):
    own: bool = False  # a seat at this screen has a gold rim

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        super().draw(canvas, rect)
        if self.own:
            canvas.panel(rect, None, theme.GOLD, line=3)


def _status(game: AnyGame, seat: Seat, own: bool) -> tuple[str, str, theme.Colour]:
    """An icon, words and a colour, so that none has to carry the meaning alone."""
    if own:
        return "person", _("At this screen"), theme.MOSS
    if seat.presence == "bot" and seat.bot:
        return "bot", bot_note(game.ladder, seat.bot), theme.INDIGO
    if seat.phone and seat.presence in ("guest", "open"):
        here = seat.presence == "guest"
        return (
            "phone",
            _("On a phone") if here else _("Waiting for a phone…"),
            theme.MOSS if here else theme.SOFT,
        )
    return {
        "host": ("person", _("At the host's screen"), theme.MOSS),
        "guest": ("network", _("Connected"), theme.MOSS),
        "absent": ("warning", _("Not connected"), theme.VERMILION),
        "open": ("plus", _("Waiting for a guest…"), theme.SOFT),
    }.get(seat.presence, ("bot", _("A bot stands in"), theme.INDIGO))
