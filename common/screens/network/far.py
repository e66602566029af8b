"""A host's link for friends far away: its panel, and the sheet that takes the proxy's address."""

import contextlib
from functools import partial

from common.core.errors import Malformed
from common.core.phrase import Phrase
from common.i18n import _, sentence
from common.net.host import Host
from common.net.public import EXAMPLE, LONGEST_ADDRESS, PublicAddress
from common.screens.dialog import Option, ask_first
from common.screens.network.invitation import copy_invitation, link_box
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.field import TextField
from common.ui.kit import (
    CAPTION,
    LABEL,
    WIDE_SHEET,
    Button,
    Column,
    Field,
    Panel,
    Part,
    Row,
    Text,
    draw_sheet,
)
from common.ui.layout import GAP, TIGHT, WIDE
from common.ui.scene import Scene


def for_far_friends(app: App, host: Host) -> Part:
    def ask() -> None:
        app.push(PublicAddressSheet(app, host))

    if not (link := host.public_link):
        return Button("far", _("Invite a friend far away…"), ask, icon="network")
    buttons = Row(
        Button("copy-link", _("Copy the link"), partial(copy_invitation, app, link), icon="copy").growing(),
        Button("far", _("Change…"), ask),
    )
    return Panel(
        Column(link_box(link), Text(_where_to_point(host), CAPTION), buttons, gap=TIGHT + 2), margin=GAP
    )


class _AddressField(TextField):
    def insert(self, text: str) -> None:
        """An address pasted in Hangul must not be taken for the letters on the same keys."""
        if not text.isascii():
            with contextlib.suppress(Malformed):
                text = str(PublicAddress.parse(text))
        super().insert(text)


class PublicAddressSheet(Scene):
    overlay = True

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self._host = host
        known = str(host.public_link.base) if host.public_link else app.settings.last_public_address
        self._field = _AddressField(known, 2 * LONGEST_ADDRESS, latin=True)  # so that none is cut unseen
        self._field.select_all()
        self._complaint: Phrase | None = None

    def draw(self, canvas: Canvas) -> None:
        about = _(
            "Put an HTTPS proxy or tunnel of your own in front of this table, and give its address here. "
            "Whoever has the link can take an open seat, and whoever runs the proxy can read the hands."
        )
        field = Field(
            "address",
            _("The proxy's address"),
            self._field,
            placeholder=_("like {example}", example=EXAMPLE),
            enter=self._accept,
            default=True,
        )
        linked = self._host.public_link
        answers = Row(
            Button("accept", _("Use this address"), self._accept, primary=True, default=False),
            Button("remove", _("Remove the link"), self._ask_to_remove) if linked else None,
            Button("cancel", _("Cancel"), self.back),
            equal=True,
        )
        complaint = (
            Text(sentence(self._complaint), LABEL, colour=theme.VERMILION) if self._complaint else None
        )
        entry = Column(Text(field.label, LABEL), field, complaint, gap=TIGHT)
        body = Column(Text(about), Text(_where_to_point(self._host), LABEL), entry, answers, gap=WIDE)
        draw_sheet(canvas, _("A friend far away"), body, WIDE_SHEET)

    def _accept(self) -> None:
        try:
            address = PublicAddress.parse(self._field.text)
        except Malformed as error:
            self._complaint = error.phrase
            self.controls.focus_on("address")
            self.app.sounds.play("refuse")
            self.app.redraw()
            return
        self._host.set_public_address(address)
        self.app.settings.last_public_address = str(address)
        self.app.settings_changed()
        self.app.pop()
        self.app.scene.controls.focus_on("copy-link")

    def _ask_to_remove(self) -> None:
        text = Phrase("It never works again, and whoever came by it is disconnected.")
        remove = Option("remove", Phrase("Remove the link"), partial(self._host.set_public_address, None))
        self.app.pop()
        ask_first(self.app, Phrase("Remove the link?"), text, remove)


def _where_to_point(host: Host) -> str:
    return _("Point the proxy at {address}", address=host.proxy_target)
