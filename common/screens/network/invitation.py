"""A table's invitation: as a code for a phone's camera, and in words for another computer."""

from functools import partial

from pygame import FRect

from common.i18n import _, sentence
from common.net.addresses import LOOPBACK
from common.net.host import Host
from common.net.invitation import Invitation
from common.net.link import NetworkLink
from common.screens.network.qr import draw_qr_code
from common.ui import clipboard, layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import BUTTON, CAPTION, FILL, GAP, LINE, TIGHT, WIDE
from common.ui.widgets import Action

_CODE = 272


def draw_for_phones(canvas: Canvas, panel: FRect, invitation: Invitation, *, nobody_comes: bool) -> None:
    canvas.panel(panel, radius=12)
    heading, code, below = layout.column(layout.inset(panel, WIDE, 10), LINE, _CODE, FILL, gap=GAP)
    canvas.text(_("Scan to play from your phone"), heading, theme.LARGE, bold=True, align="centre")
    draw_qr_code(canvas, layout.centred(code, _CODE), invitation.url)
    if not nobody_comes:
        advice = _("Join this computer's Wi-Fi, and point the camera here. There is nothing to install.")
        canvas.text(advice, below, colour=theme.SOFT, align="centre", wrap=True)
        return
    heading, checks = layout.column(below, CAPTION, FILL, gap=0)
    canvas.text(_("Nobody has arrived. Check that:"), heading, colour=theme.VERMILION, bold=True)
    words = _(
        "• everyone is on the same Wi-Fi;\n"
        "• the firewall lets Spring Table through;\n"
        "• the Wi-Fi does not keep guests apart, as a café's may. If so, all join one phone's hotspot "
        "and open the table again."
    )
    canvas.text(words, checks, theme.BODY, wrap=True, valign="top")


def draw_for_computers(
    canvas: Canvas,
    panel: FRect,
    app: App,
    link: NetworkLink,
    invitation: Invitation,
    next_address: Action | None,
) -> None:
    canvas.panel(panel, radius=12)
    advice, line, note = layout.column(layout.inset(panel, WIDE, 10), LINE, FILL, CAPTION, gap=TIGHT)
    if link.outage:
        canvas.text(sentence(link.outage), advice, colour=theme.VERMILION, bold=True, elide=True)
    elif link.hosting:
        canvas.text(_("On another computer, choose “Network game” and type this in."), advice)
    else:
        canvas.text(_("You have your seat. Others can join with the same invitation."), advice)
    plate, copy = layout.row(line, FILL, 104, gap=12)
    if next_address:
        plate.w -= widgets.ICON_BUTTON + GAP
        widgets.icon_buttons(
            canvas, copy.x - GAP, line.centery, {"next": (_("Try another address"), next_address)}
        )
    canvas.panel(plate, theme.WHITE, theme.GOLD, line=2)
    words = invitation.spaced
    size = 30 * min(1.0, (plate.w - 24) / canvas.measure(words, 30, bold=True).x)
    canvas.text(words, plate.inflate(-16, -4), size, theme.INDIGO, bold=True, align="centre", elide=True)
    button = layout.centred(copy, height=BUTTON)
    widgets.button(
        canvas, "copy", button, _("Copy"), partial(_copy, app, invitation), icon="copy", default=True
    )
    canvas.text(_note(link, invitation), note, theme.SMALL, theme.SOFT, elide=True)


def _note(link: NetworkLink, invitation: Invitation) -> str:
    if isinstance(link, Host) and link.addresses == [LOOPBACK]:
        return _("Only this computer can reach this address.")
    if isinstance(link, Host) and len(link.addresses) > 1:
        others = [address for address in link.addresses if address != invitation.host]
        return _("If that leads nowhere, try another address: {others}", others=", ".join(others[:3]))
    return _("Traffic is not encrypted: play on a network that you trust.")


def _copy(app: App, invitation: Invitation) -> None:
    copied = clipboard.copy(str(invitation))
    app.notify(_("The invitation is copied.") if copied else _("It could not be copied."))
