"""The way into a network game: a name and an invitation, or a table of one's own."""

import contextlib
from functools import partial

from pygame import FRect

from common import catalog
from common.core.errors import Refusal
from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.core.players import NAME_LENGTH
from common.i18n import _, sentence
from common.net.guest import Guest
from common.net.invitation import EXAMPLE, Invitation
from common.plugin.manifest import manifest
from common.profile.people import Person
from common.screens import routes
from common.screens.network import lobby
from common.screens.people.naming import SeatName, identify
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.covers import draw_cover
from common.ui.field import TextField
from common.ui.layout import CAPTION, FILL, LINE, MARGIN, TIGHT, WIDE
from common.ui.scene import Scene

_INVITATION_LENGTH = 120


class _InvitationField(TextField):
    def insert(self, text: str) -> None:
        """A whole invitation, pasted, replaces the remembered one instead of trailing after it."""
        with contextlib.suppress(Refusal):
            Invitation.parse(text)
            self.clear()
        super().insert(text)


class JoinPage(Scene):
    def __init__(
        self,
        app: App,
        invitation: Invitation | None = None,
        name: str | None = None,
        person: Person | None = None,
    ) -> None:
        """The seat is `person`'s, or else whoever is playing. With an invitation it connects at once."""
        super().__init__(app)
        settings = app.settings
        self._name = SeatName(person or app.profile.people.current)
        if name is not None:
            self._name.field = TextField(name, NAME_LENGTH)
        self._invitation = _InvitationField(
            str(invitation or settings.last_invitation), _INVITATION_LENGTH, latin=True
        )
        self._guest: Guest | None = None
        self._complaint: Phrase | None = None
        self._join_at_once = invitation is not None

    def update(self) -> None:
        if self._join_at_once:
            self._join_at_once = False
            self._join()
        guest = self._guest
        if not guest or not (guest.latest or guest.ended):
            return
        guest.raise_any_fault()
        self._guest = None
        if guest.latest:
            self.app.settings.last_invitation = str(guest.invitation)
            self.app.settings_changed()
            self.app.pop()
            lobby.enter(self.app, guest)
        else:
            self._complain(guest.outage)

    def draw(self, canvas: Canvas) -> None:
        room = layout.centred(widgets.page(canvas, _("Network game"), self.back), 900, 512)
        panel, hosting = layout.column(room, FILL, 60, gap=12)
        canvas.panel(panel, radius=12)
        games = catalog.games()
        self._draw_hosting(canvas, hosting, games)
        pictures, form, _margin = layout.row(layout.inset(panel, 20), 322, FILL, 0, gap=WIDE + TIGHT)
        for game, place in zip(games, layout.rows(pictures, len(games), 14), strict=True):
            draw_cover(canvas, place, manifest(game).cover)
        self._draw_form(canvas, form.move(10, 0))

    def _draw_form(self, canvas: Canvas, room: FRect) -> None:
        who, where, complaint, join, note = layout.column(room, 88, 114, FILL, 48, CAPTION, gap=12)
        heading, field = layout.column(who, LINE, 46, gap=TIGHT)
        canvas.text(_("Your name"), heading, theme.LARGE, bold=True)
        self._name.field.draw(canvas, "name", field, _("What the others will call you"), self._next_field)
        heading, advice, entry = layout.column(where, 26, LINE, FILL, gap=0)
        canvas.text(_("Invitation"), heading, theme.LARGE, bold=True)
        canvas.text(self._advice(), layout.top(advice, CAPTION + TIGHT), colour=theme.SOFT)
        field, example = layout.left(entry, entry.w - 56), _("like {example}", example=EXAMPLE)
        self._invitation.draw(canvas, "invitation", field, example, self._join, default=True, size=22)
        clear = self._clear if self._invitation.text else None
        widgets.icon_buttons(
            canvas, entry.right, entry.centery, {"close": (_("Clear the invitation"), clear)}
        )
        if self._complaint:
            mark, words = layout.row(complaint, CAPTION, FILL)
            canvas.icon("warning", layout.top(mark, mark.w).center, colour=theme.VERMILION)
            text = sentence(self._complaint)
            canvas.text(text, words, colour=theme.VERMILION, bold=True, wrap=True, valign="top")
        label, action = (_("Looking for the table…"), None) if self._guest else (_("Join"), self._join)
        widgets.button(canvas, "join", join, label, action, icon="network", primary=True, default=False)
        caution = _("Traffic is not encrypted: play on a network that you trust.")
        canvas.text(caution, note, theme.SMALL, theme.SOFT, align="centre")

    def close(self) -> None:
        if self._guest:
            self._guest.close()
            self._guest = None

    def _draw_hosting(self, canvas: Canvas, strip: FRect, games: list[AnyGame]) -> None:
        canvas.panel(strip, radius=12)
        words, buttons = layout.row(layout.inset(strip, MARGIN, 10), 340, FILL)
        canvas.text(_("No invitation? Open a table yourself:"), words, theme.BODY, bold=True)
        for game, rect in zip(games, layout.columns(buttons, len(games)), strict=True):
            host = self.app.link(routes.NewGame(game, hosting=True))
            widgets.button(canvas, f"host:{game.id}", rect, _("Host {game}", game=game.title), host)

    def _advice(self) -> str:
        if self._invitation.text and self._invitation.text == self.app.settings.last_invitation:
            return _("This is your last table. A new one has a new invitation.")
        return _("The host's screen shows it. Ctrl+V pastes.")

    def _clear(self) -> None:
        self._invitation.clear()
        self._complaint = None
        self.controls.focus_on("invitation")

    def _next_field(self) -> None:
        if self._invitation.value:
            self._join()
        else:
            self.controls.focus_on("invitation")

    def _join(self) -> None:
        try:
            invitation = Invitation.parse(self._invitation.value)
        except Refusal as refusal:
            self._complain(refusal.phrase)
            return
        if not self._guest or self._guest.invitation != invitation:
            self.close()
            identify(self.app, [self._name], partial(self._connect, invitation))

    def _connect(self, invitation: Invitation) -> None:
        """Somebody who has cleared the field is unnamed at the table, and the game is still their own."""
        person = self._name.person or self.app.profile.people.current._replace(name="")
        self._guest, self._complaint = Guest(self.app.profile, invitation, person), None

    def _complain(self, complaint: Phrase | None) -> None:
        self._complaint = complaint
        self.controls.focus_on("invitation")
        self.app.sounds.play("refuse")
        self.app.redraw()
