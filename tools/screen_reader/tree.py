"""The window's focus and announcements, as any assistive tool gets them from the accessibility tree."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from jeepney import DBusAddress, HeaderFields, MatchRule, Message, Properties, message_bus, new_method_call
from jeepney.io.blocking import DBusConnection
from jeepney.wrappers import DBusErrorResponse, unwrap_msg

from tools.screen_reader.desktop import PATIENCE, Desktop

_ACCESSIBLE = "org.a11y.atspi.Accessible"
_ROLES = {16: "dialog", 23: "window", 39: "panel", 43: "push button"}  # by AT-SPI's numbers
_EVENTS = MatchRule(type="signal", interface="org.a11y.atspi.Event.Object")
_PAUSE = 0.1  # seconds


class Tree:
    """A screen reader at its simplest, for a player who never waits for it to finish a sentence."""

    def __init__(self, desktop: Desktop, bus: DBusConnection) -> None:
        self._desktop, self._bus = desktop, bus
        self._events = bus.filter(_EVENTS, bufsize=100_000).queue
        self._call(message_bus.AddMatch(_EVENTS))
        self._screen = ""

    def listen(self) -> Iterator[str]:
        """Each announcement since the last call, and the name and role of whatever has taken the focus."""
        try:
            yield from self._words(self._bus.recv_until_filtered(self._events, timeout=_PAUSE))
        except TimeoutError:
            self._desktop.press("Control_L")  # it silences a reader, so the window need not wait for one

    def _words(self, event: Message) -> Iterator[str]:
        fields, (detail, on, _more, (_type, value), _properties) = event.header.fields, event.body
        node = DBusAddress(fields[HeaderFields.path], fields[HeaderFields.sender], _ACCESSIBLE)
        with suppress(DBusErrorResponse):  # the node has gone since
            if detail == "focused" and on:
                if (screen := self._screen_of(node)) != self._screen:
                    self._screen = screen
                    yield screen
                yield self._name(node)
            elif detail == "accessible-name" and value and self._role(node) == "window":
                yield value

    def _screen_of(self, node: DBusAddress) -> str:
        """The nearest panel with a name."""
        while self._role(node) not in ("panel", "dialog", "window") or self._name(node) == "panel":
            owner, path = self._call(Properties(node).get("Parent"))[1]
            node = DBusAddress(path, owner, _ACCESSIBLE)
        return self._name(node)

    def _name(self, node: DBusAddress) -> str:
        return f"{self._call(Properties(node).get('Name'))[1]} {self._role(node)}".strip()

    def _role(self, node: DBusAddress) -> str:
        return _ROLES.get(self._call(new_method_call(node, "GetRole")), "")

    def _call(self, message: Message) -> Any:
        return next(iter(unwrap_msg(self._bus.send_and_get_reply(message, timeout=PATIENCE))), None)
