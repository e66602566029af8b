"""A table's invitation: as a code for a phone's camera, and in words for another computer."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from common.i18n import _, say, sentence
from common.net.addresses import LOOPBACK
from common.net.advice import NO_NETWORK, checks_for_host
from common.net.host import Host
from common.net.invitation import Invitation
from common.net.link import NetworkLink
from common.net.public import AnyInvitation, PublicLink
from common.screens.network.qr import draw_qr_code
from common.ui import clipboard, layout, theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    CAPTION,
    LABEL,
    SUBHEADING,
    TITLE,
    Button,
    Column,
    Painted,
    Panel,
    Part,
    ReadOnRequest,
    Row,
    Space,
    Text,
)
from common.ui.layout import GAP
from common.ui.widgets import Action

_MARGIN = 12


def for_phones(invitation: AnyInvitation, *, nobody_comes: bool) -> Part:
    def draw_code(canvas: Canvas, rect: FRect) -> None:
        draw_qr_code(canvas, layout.fit(rect, 1), invitation.url)

    advice = _("Join this computer's Wi-Fi, and point the camera here. There is nothing to install.")
    if isinstance(invitation, PublicLink):
        advice = _("Point the camera here. There is nothing to install.")
    return Panel(
        Column(
            ReadOnRequest(Text(_("Scan to play from your phone"), SUBHEADING, align="centre")),
            Painted(draw_code, grow=1),
            _what_to_check(invitation.port)
            if nobody_comes
            else ReadOnRequest(Text(advice, colour=theme.SOFT, align="centre")),
        )
    )


def without_network() -> Part:
    """Stands in place of a code that would lead nowhere."""
    heading = Text(_("Nobody in the room can join yet"), SUBHEADING, colour=theme.VERMILION, align="centre")
    return Panel(Column(Space(), heading, Text(sentence(NO_NETWORK), align="centre"), Space()))


def for_computers(
    app: App, link: NetworkLink, invitation: AnyInvitation, next_address: Action | None
) -> Part:
    if link.outage:
        advice = Text(sentence(link.outage), LABEL, colour=theme.VERMILION, lines=1)
    elif isinstance(link, Host) and link.no_network:
        advice = Text(_("A second window on this computer can join with this."))
    elif link.hosting:
        advice = Text(_("On another computer, choose “Network game” and type this in."))
    else:
        advice = Text(_("You have your seat. Others can join with the same invitation."))
    other = Button("next", _("Try another address"), next_address, icon="next", icon_only=True)
    copy = partial(copy_invitation, app, invitation)
    line = Row(
        (
            _Address(invitation.spaced) if isinstance(invitation, Invitation) else link_box(invitation)
        ).growing(),
        other if next_address else None,
        Button("copy", _("Copy"), copy, icon="copy", default=True, subject=_("The invitation")),
        align="middle",
    )
    note = Text(_note(link, invitation), CAPTION, lines=1)
    return Panel(Column(advice, line, note, gap=6), margin=_MARGIN)


def link_box(link: PublicLink) -> Part:
    """A link is copied and not read out, so a long one may be cut short."""
    lines = (Text(words, CAPTION, colour=theme.INDIGO, lines=1) for words in (f"{link.base}/", link.code))
    return Panel(Column(*lines, gap=0), theme.WHITE, margin=GAP)


def safety_note(*, far: bool) -> str:
    if far:
        return _("Traffic is encrypted as far as the host's proxy.")
    return _("Traffic is not encrypted: play on a network that you trust.")


@dataclass
class _Address(Part):
    """The invitation on one line, as large as fits, since it is read from across a table."""

    words: str

    def width(self, canvas: Canvas) -> float:
        return Text(self.words, TITLE).width(canvas) + 2 * _MARGIN

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.measure("", TITLE.size).y + 2 * GAP

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.WHITE, theme.GOLD, line=2)
        style = TITLE._replace(size=TITLE.size * min(1, rect.w / self.width(canvas)))
        words = Text(self.words, style, colour=theme.INDIGO, align="centre", lines=1)
        words.draw(canvas, layout.inset(rect, GAP, 0))


def _what_to_check(port: int) -> Part:
    checks = Text(say(checks_for_host(port)), CAPTION, colour=theme.INK)
    return Column(Text(_("Nobody has arrived. Check that:"), LABEL, colour=theme.VERMILION), checks, gap=0)


def _note(link: NetworkLink, invitation: AnyInvitation) -> str:
    if isinstance(link, Host) and link.addresses == [LOOPBACK]:
        return _("Only this computer can reach this address.")
    if isinstance(link, Host) and len(link.addresses) > 1:
        others = [address for address in link.addresses if address != invitation.host]
        return _("If that leads nowhere, try another address: {others}", others=", ".join(others[:3]))
    return safety_note(far=isinstance(invitation, PublicLink))


def copy_invitation(app: App, invitation: AnyInvitation) -> None:
    copied = clipboard.copy(str(invitation))
    app.notify(_("The invitation is copied.") if copied else _("It could not be copied."))
