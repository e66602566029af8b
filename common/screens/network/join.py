"""The way into a network game: a name and an invitation, or a table of one's own."""

import contextlib
from functools import partial

from common import catalog
from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.core.players import NAME_LENGTH
from common.i18n import _, sentence
from common.net.guest import Guest
from common.net.invitation import EXAMPLE
from common.net.public import LONGEST_ADDRESS, AnyInvitation, parse_invitation
from common.plugin.manifest import manifest
from common.profile.people import Person
from common.screens import routes
from common.screens.network import lobby
from common.screens.network.invitation import safety_note
from common.screens.people.naming import SeatName, identify
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.covers import draw_cover
from common.ui.field import TextField
from common.ui.kit import (
    CAPTION,
    LABEL,
    SUBHEADING,
    Button,
    Column,
    Field,
    Icon,
    Painted,
    Panel,
    Part,
    Row,
    Sized,
    Space,
    Text,
    draw_page,
)
from common.ui.layout import MARGIN, TIGHT, WIDE
from common.ui.scene import Scene

_INVITATION_LENGTH = LONGEST_ADDRESS + 100
_WIDTH, _COVER, _FORM = 900, 322, 400  # the widths of the page and of a cover, and the form's least height


class _InvitationField(TextField):
    def insert(self, text: str) -> None:
        """A whole invitation, pasted, replaces the remembered one instead of trailing after it."""
        with contextlib.suppress(Refusal):
            invitation = parse_invitation(text)
            self.clear()
            text = text if text.isascii() else str(invitation)  # or Hangul would be taken for its keys
        super().insert(text)


class JoinPage(Scene):
    def __init__(
        self,
        app: App,
        invitation: AnyInvitation | None = None,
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

    @property
    def _far(self) -> bool:
        return self._invitation.text.lstrip().lower().startswith("https:")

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
        games = catalog.games()
        covers = [
            Painted(partial(draw_cover, name=manifest(game).cover), wide=_COVER, grow=1) for game in games
        ]
        hosting = [
            Button(
                f"host:{game.id}",
                _("Host {game}", game=game.title),
                self.app.link(routes.NewGame(game, hosting=True)),
            )
            for game in games
        ]
        invite = Text(_("No invitation? Open a table yourself:"), LABEL)
        body = Column(
            Panel(Row(Column(*covers, gap=WIDE), Sized(self._form(), tall=_FORM, grow=1), gap=MARGIN)),
            Panel(Row(invite.growing(), *hosting, align="middle"), margin=WIDE - TIGHT),
        )
        draw_page(canvas, _("Network game"), self.back, body, _WIDTH)

    def _form(self) -> Part:
        who, where = _("Your name"), _("Invitation")
        name = Field(
            "name",
            who,
            self._name.field,
            placeholder=_("What the others will call you"),
            enter=self._next_field,
        )
        example = _("like {example}", example=EXAMPLE)
        invitation = Field(
            "invitation",
            where,
            self._invitation,
            placeholder=example,
            enter=self._join,
            default=True,
            size=theme.BODY if self._far else theme.HEADING,
        )
        clear = self._clear if self._invitation.text else None
        entry = Row(
            invitation.growing(),
            Button("close", _("Clear the invitation"), clear, icon="close", icon_only=True),
            align="middle",
        )
        label, action = (_("Looking for the table…"), None) if self._guest else (_("Join"), self._join)
        return Column(
            Column(Text(who, SUBHEADING), name, gap=TIGHT),
            Column(Text(where, SUBHEADING), Text(self._advice(), colour=theme.SOFT), entry),
            self._warning() or Space(),
            Button("join", label, action, icon="network", primary=True, big=True, default=False),
            Text(safety_note(far=self._far), CAPTION, align="centre"),
            gap=WIDE,
        )

    def _warning(self) -> Part | None:
        if not self._complaint:
            return None
        words = Text(sentence(self._complaint), LABEL, colour=theme.VERMILION)
        return Row(Icon("warning", theme.VERMILION), words.growing(), align="top").growing()

    def close(self) -> None:
        if self._guest:
            self._guest.close()
            self._guest = None

    def _advice(self) -> str:
        if self._invitation.text and self._invitation.text == self.app.settings.last_invitation:
            return _("This is your last table. A new one has a new invitation.")
        return _("The host's screen shows it, or they send you a link. Ctrl+V pastes.")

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
            invitation = parse_invitation(self._invitation.text)
        except Refusal as refusal:
            self._complain(refusal.phrase)
            return
        if not self._guest or self._guest.invitation != invitation:
            self.close()
            identify(self.app, [self._name], partial(self._connect, invitation))

    def _connect(self, invitation: AnyInvitation) -> None:
        """Somebody who has cleared the field is unnamed at the table, and the game is still their own."""
        person = self._name.person or self.app.profile.people.current._replace(name="")
        self._guest, self._complaint = Guest(self.app.profile, invitation, person), None

    def _complain(self, complaint: Phrase | None) -> None:
        self._complaint = complaint
        self.controls.focus_on("invitation")
        self.app.sounds.play("refuse")
        self.app.redraw()
