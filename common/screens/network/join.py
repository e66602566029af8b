"""The way into a network game: a name and an invitation, or a table of one's own."""

import contextlib

from pygame import FRect

from common import catalog
from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.i18n import _, sentence
from common.net.guest import Guest
from common.net.invitation import EXAMPLE, Invitation
from common.screens import routes
from common.screens.network import lobby
from common.session.protocol import NAME_LENGTH
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.field import TextField
from common.ui.layout import box, columns, rows
from common.ui.scene import Scene

_INVITATION_LENGTH = 120


class _InvitationField(TextField):
    def insert(self, text: str) -> None:
        """A whole invitation, pasted, replaces the remembered one instead of trailing after it."""
        with contextlib.suppress(Refusal):
            Invitation.parse(text)
            self.clear()
        super().insert(text)

    def clear(self) -> None:
        self._edit("ctrl+u")


class JoinPage(Scene):
    def __init__(self, app: App, invitation: Invitation | None = None, name: str | None = None) -> None:
        """With an invitation it knocks at once."""
        super().__init__(app)
        settings = app.settings
        self._name = TextField(next(iter(settings.names), "") if name is None else name, NAME_LENGTH)
        self._invitation = _InvitationField(str(invitation or settings.last_invitation), _INVITATION_LENGTH)
        self._guest: Guest | None = None
        self._complaint: Phrase | None = None
        if invitation:
            self._join()

    def update(self) -> None:
        guest = self._guest
        if not guest or not (guest.latest or guest.ended):
            return
        guest.raise_any_fault()
        self._guest = None
        if guest.latest:
            self._remember(guest.invitation)
            self.app.pop()
            lobby.enter(self.app, guest)
        else:
            self._complain(guest.outage)

    def draw(self, canvas: Canvas) -> None:
        room = box(widgets.page(canvas, _("Network game"), self.back).center, 900, 512)
        panel = FRect(room.topleft, (room.w, 440))
        canvas.panel(panel, radius=12)
        self._draw_hosting(canvas, FRect(room.x, room.bottom - 60, room.w, 60))
        pictures = FRect(panel.x + 20, panel.y + 20, 322, panel.h - 40)
        for game_id, place in zip(catalog.GAME_IDS, rows(pictures, len(catalog.GAME_IDS), 14), strict=True):
            picture = box(place.center, place.h * 5 / 3, place.h)
            canvas.image(f"{game_id}/cover", picture)
            canvas.panel(picture.inflate(4, 4), None, theme.INK, radius=5, line=2.5)
        left, top, width = pictures.right + 32, panel.y + 22, panel.right - pictures.right - 62

        def row(offset: float, height: float) -> FRect:
            return FRect(left, top + offset, width, height)

        canvas.text(_("Your name"), row(0, 26), theme.LARGE, bold=True)
        self._name.draw(canvas, "name", row(32, 46), _("What the others will call you"), self._next_field)
        canvas.text(_("Invitation"), row(98, 26), theme.LARGE, bold=True)
        canvas.text(self._advice(), row(126, 22), colour=theme.SOFT)
        example = _("like {example}", example=EXAMPLE)
        field = FRect(left, top + 156, width - 56, 56)
        self._invitation.draw(canvas, "invitation", field, example, self._join, default=True, size=22)
        clear = self._clear if self._invitation.text else None
        widgets.icon_buttons(
            canvas, left + width, field.centery, {"close": (_("Clear the invitation"), clear)}
        )
        if self._complaint:
            canvas.icon("warning", (left + 11, top + 237), 20, theme.VERMILION)
            words = FRect(left + 30, top + 226, width - 30, 76)
            canvas.text(
                sentence(self._complaint), words, colour=theme.VERMILION, bold=True, wrap=True, valign="top"
            )
        label, action = (_("Looking for the table…"), None) if self._guest else (_("Join"), self._join)
        widgets.button(
            canvas, "join", row(312, 48), label, action, icon="network", primary=True, default=False
        )
        note = _("Traffic is not encrypted: play on a network that you trust.")
        canvas.text(note, row(374, 22), theme.SMALL, theme.SOFT, align="centre")

    def close(self) -> None:
        if self._guest:
            self._guest.close()
            self._guest = None

    def _draw_hosting(self, canvas: Canvas, strip: FRect) -> None:
        canvas.panel(strip, radius=12)
        words = _("No invitation? Open a table yourself:")
        canvas.text(words, FRect(strip.x + 20, strip.y, 340, strip.h), theme.BODY + 1, bold=True)
        row = FRect(strip.x + 374, strip.y + 9, strip.w - 404, 40)
        for game_id, rect in zip(catalog.GAME_IDS, columns(row, len(catalog.GAME_IDS)), strict=True):
            game = catalog.load_game(game_id)
            host = self.app.link(routes.NewGame(game, hosting=True))
            widgets.button(canvas, f"host:{game_id}", rect, _("Host {game}", game=game.title), host)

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
            self._guest, self._complaint = Guest(invitation, self._name.value), None

    def _complain(self, complaint: Phrase | None) -> None:
        self._complaint = complaint
        self.controls.focus_on("invitation")
        self.app.sounds.play("refuse")
        self.app.redraw()

    def _remember(self, invitation: Invitation) -> None:
        settings, name = self.app.settings, self._name.value
        settings.last_invitation = str(invitation)
        if name:
            settings.names = [name, *(other for other in settings.names[1:] if other != name)]
        self.app.settings_changed()
