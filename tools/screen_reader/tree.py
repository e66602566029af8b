"""The window's accessibility tree and announcements, as any assistive tool gets them over D-Bus."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from jeepney import DBusAddress, HeaderFields, MatchRule, Message, Properties, message_bus, new_method_call
from jeepney.io.blocking import DBusConnection
from jeepney.wrappers import DBusErrorResponse, unwrap_msg

from tools.screen_reader.desktop import PATIENCE

_ACCESSIBLE = "org.a11y.atspi.Accessible"
_ROLES = {16: "dialog", 23: "window", 29: "text", 39: "pane", 43: "button", 56: "place", 83: "heading"}
_EVENTS = MatchRule(type="signal", interface="org.a11y.atspi.Event.Object")


class Node(NamedTuple):
    role: str
    name: str


class Tree:
    def __init__(self, bus: DBusConnection) -> None:
        self._bus = bus
        self._events = bus.filter(_EVENTS, bufsize=100_000).queue
        self._call(message_bus.AddMatch(_EVENTS))
        self._focus: DBusAddress | None = None
        self.announced: list[str] = []

    def follow(self, seconds: float) -> Node | None:
        """Take in what has happened, waiting that long for the first event. Gives the node with the focus."""
        with suppress(TimeoutError):
            while True:
                self._note(self._bus.recv_until_filtered(self._events, timeout=seconds))
                seconds = 0
        return self._node(self._focus) if self._focus else None

    def nodes(self) -> Iterator[Node]:
        """Every node of every program, each before its children."""
        return self._below(
            DBusAddress("/org/a11y/atspi/accessible/root", "org.a11y.atspi.Registry", _ACCESSIBLE)
        )

    def _below(self, parent: DBusAddress) -> Iterator[Node]:
        with suppress(DBusErrorResponse):  # it has just gone
            for owner, path in self._call(new_method_call(parent, "GetChildren")):
                child = DBusAddress(path, owner, _ACCESSIBLE)
                yield from filter(None, [self._node(child)])
                yield from self._below(child)

    def _note(self, event: Message) -> None:
        fields, (detail, on, _more, (_type, value), _properties) = event.header.fields, event.body
        source = DBusAddress(fields[HeaderFields.path], fields[HeaderFields.sender], _ACCESSIBLE)
        if detail == "focused" and on:
            self._focus = source
        elif detail == "accessible-name" and value and (node := self._node(source)) and node.role == "window":
            self.announced.append(value)

    def _node(self, address: DBusAddress) -> Node | None:
        with suppress(DBusErrorResponse):  # it has just gone
            role = _ROLES.get(self._call(new_method_call(address, "GetRole")), "other")
            return Node(role, self._call(Properties(address).get("Name"))[1])
        return None

    def _call(self, message: Message) -> Any:
        return next(iter(unwrap_msg(self._bus.send_and_get_reply(message, timeout=PATIENCE))), None)
