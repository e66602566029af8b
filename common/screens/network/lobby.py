"""A table on the network before its game, as its host and its guests see it."""

from collections.abc import Collection

from common.core.errors import Refusal
from common.core.match import Match
from common.core.phrase import Phrase
from common.i18n import _
from common.net import host
from common.net.link import NetworkLink
from common.net.phones import Site
from common.saves.settings import Help
from common.screens.dialog import CANCEL, Dialog, Option
from common.screens.network.seats import SeatsPage
from common.screens.table.live import LiveTable
from common.session.autosaver import Autosaver
from common.session.base import Session
from common.ui import theme
from common.ui.app import App
from common.ui.kit import (
    LABEL,
    Button,
    Part,
    Text,
)
from common.ui.motion import STEP
from common.ui.widgets import Action

_PATIENCE = 40  # seconds without a guest, before the lobby says what to check


def usual_help(preferred: Help) -> Help:
    """What a new table allows: between people, hints are off until the host turns them on."""
    return "scores" if preferred == "hints" else preferred


def host_table(
    app: App,
    site: Site,
    match: Match,
    remote_seats: Collection[int],
    on_start: Action | None = None,
    phone_seats: tuple[int, ...] = (),
) -> None:
    """Open a new table. This, and `resume_table`, are the only ways in which the window starts to listen."""
    options = host.Options(help=usual_help(app.settings.help), site=site, phone_seats=phone_seats)
    try:
        link = host.open_table(match, remote_seats, Autosaver(app.profile), app.runner, options)
    except Refusal as refusal:
        app.push(Dialog(app, Phrase("The table cannot be opened"), refusal.phrase))
    else:
        enter(app, link, on_start)


def resume_table(app: App, site: Site, autosaver: Autosaver, match: Match) -> None:
    """Reopen a saved table under its old invitation, and take its autosaver over. Raises Refusal."""
    enter(app, host.resume_table(match, autosaver, app.runner, host.Options(site=site)))


def enter(app: App, link: NetworkLink, on_start: Action | None = None) -> None:
    """Go to the lobby, or to the game if it has started. That screen takes the link over."""
    app.push(LiveTable(app, Session(link)) if link.inbox else Lobby(app, link, on_start))


class Lobby(SeatsPage):
    def __init__(self, app: App, link: NetworkLink, on_start: Action | None = None) -> None:
        super().__init__(app, link)
        self._on_start = on_start
        self._handed_over = False
        self._waited = 0.0  # seconds
        self._filled = self._count_filled()

    @property
    def nobody_comes(self) -> bool:
        """A friend far away may take days, and advice about the Wi-Fi would not help them."""
        return self._alone and self._waited > _PATIENCE and not (self.host and self.host.public_link)

    @property
    def _alone(self) -> bool:
        presences = {seat.presence for seat in self.snapshot.seats}
        return "open" in presences and "guest" not in presences

    def update(self) -> None:
        app, link = self.app, self.link
        self._mind_the_wait()
        if link.inbox:
            self._handed_over = True
            app.pop()
            if self._on_start:
                self._on_start()
            app.push(LiveTable(app, Session(link)))
        elif link.ended and link.outage:
            app.replace(Dialog(app, Phrase("You have left the table"), link.outage))
        else:
            super().update()
            filled = self._count_filled()
            if filled > self._filled:
                app.sounds.play("turn")
                app.call_player()
            self._filled = filled

    def next_step(self) -> Part:
        full = self._count_filled() == len(self.snapshot.seats)
        if self.host and full:
            return Button("start", _("Start"), self.host.start, icon="play", primary=True)
        words = _("Waiting for the host to start…") if full else _("Waiting for every seat to fill…")
        return Text(words, LABEL, colour=theme.INDIGO, align="right")

    def back(self) -> None:
        if not self._ask_first(self.app.pop):
            super().back()

    def ask_before_quitting(self) -> bool:
        return self._ask_first(self.app.quit)

    def close(self) -> None:
        if self._handed_over:
            return
        if self.host:
            self.host.close(for_good=not self.snapshot.started)
        else:
            self.link.close()

    def _mind_the_wait(self) -> None:
        said = self.nobody_comes
        self._waited = self._waited + STEP if self._alone else 0
        if self.nobody_comes != said:
            self.app.redraw()

    def _ask_first(self, close: Action) -> bool:
        """A new table has a new code, so after one mistaken click every guest would have to type it again."""
        seated = any(seat.presence in ("guest", "absent") for seat in self.snapshot.seats)
        guests = bool(self.host and (seated or self.host.public_link))  # a link may be on its way to somebody
        if guests:
            text = Phrase("Your guests lose their seats, and this invitation stops working.")
            options = [Option("close", Phrase("Close the table"), close), CANCEL]
            self.app.push(Dialog(self.app, Phrase("Close the table?"), text, options))
        return guests

    def _count_filled(self) -> int:
        return sum(seat.presence != "open" for seat in self.snapshot.seats)
