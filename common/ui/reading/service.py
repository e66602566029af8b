"""The window's link to the system's accessibility service, through AccessKit."""

import itertools
import sys
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import partial
from typing import Any, Literal, NamedTuple

import accesskit
import pygame
from accesskit import Action, Live, Node, Rect, Role, Tree, TreeUpdate

from common.i18n import language
from common.ui.controls import Key
from common.ui.reading.nodes import PAGE, SCREEN, nodes
from common.ui.reading.outline import Outline

_WINDOW = 0


class Request(NamedTuple):
    """Something that the player has asked for through the reader."""

    action: Literal["click", "focus", "increase", "decrease", "set"]
    key: Key
    value: str = ""


class AccessKit:
    """On Windows and macOS it must be made before the window is first shown."""

    # Orca speaks no live region before version 45, and no cell's new name. It does speak the window's.
    for_orca = sys.platform == "linux"

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._listening = deque([False], maxlen=1)
        self._requests: deque[accesskit.ActionRequest] = deque()
        self._counter = itertools.count(_WINDOW + 1)
        self._numbers: defaultdict[Key, int] = defaultdict(self._counter.__next__)
        self._screen: object = None
        self._focus = _WINDOW
        self._region: list[tuple[int, Node]] = []  # the live region, while it has something to say
        self._nodes: list[tuple[int, Node]] = []
        self._name: str | None = None  # the window's, if not its title
        self._place: object = None
        self._adapter = self._connect()

    def listening(self) -> bool:
        if not self._listening[0]:
            self._place = None
        return self._listening[0]

    def requests(self) -> Iterator[Request]:
        while self._requests:
            request = self._requests.popleft()
            key = next((key for key, number in self._numbers.items() if number == request.target), None)
            match request.action:
                case Action.CLICK:
                    yield Request("click", key)
                case Action.FOCUS:
                    yield Request("focus", key)
                case Action.INCREMENT:
                    yield Request("increase", key)
                case Action.DECREMENT:
                    yield Request("decrease", key)
                case Action.SET_VALUE:
                    yield Request("set", key, str(request.data[1]))

    def show(self, screen: object, shown: Outline) -> None:
        """Replace what the reader can explore. Keys keep their meaning while `screen` stays the same."""
        if screen is not self._screen:
            self._screen = screen
            self._numbers.clear()
        self._focus = self._numbers[shown.focus if shown.focused else SCREEN]
        self._nodes = list(nodes(shown, self._numbers.__getitem__, for_orca=self.for_orca))
        # Orca takes a node that has once gone for dead, so one that comes back must have a new number.
        present = {number for number, _node in self._nodes}
        for key in [key for key, number in self._numbers.items() if number not in present]:
            del self._numbers[key]
        self._send()

    def announce(self, words: str) -> None:
        if self.for_orca:
            if not self._window.focused:  # Orca follows only the window that has the keyboard
                return
            self._name = words
            self._send()
            self._name = ""  # Orca skips a name that it has already seen while following the focus
        else:
            region = Node(Role.LABEL)
            region.set_value(words)
            region.set_live(Live.POLITE)
            self._region = [(next(self._counter), region)]  # a new one is spoken even with the old words
        self._send()

    def forget_announcement(self) -> None:
        """Leave nothing of it for the next player at this computer to find."""
        if self._region:
            self._region = []
            self._send()

    def follow_window(self) -> None:
        """Tell the system if the window has moved, or has gained or lost the keyboard."""
        window = self._window
        place = window.position, window.size, window.focused
        if place == self._place:
            return
        self._place = place
        if sys.platform == "darwin":
            self._raise(self._adapter.update_view_focus_state(window.focused))
        elif sys.platform != "win32":
            (left, top), (width, height) = window.position, window.size
            bounds = Rect(left, top, left + width, top + height)
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(window.focused)
            if self._name is not None and not window.focused:  # it has its title on the player's return
                self._name = None
                self._send()

    def _connect(self) -> Any:
        # These run on another thread, which may hold a lock that an update needs. Being calls into C, they
        # finish without giving way to this thread, where one written in Python could deadlock.
        start, stop = partial(self._listening.append, True), partial(self._listening.append, False)
        ask = self._requests.append
        if sys.platform == "win32":
            return accesskit.windows.SubclassingAdapter(self._window.handle, start, ask)
        if sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            return accesskit.macos.SubclassingAdapter.for_window(self._window.handle, start, ask)
        return accesskit.unix.Adapter(start, ask, stop)

    def _send(self) -> None:
        """Send the whole tree. AccessKit finds what has changed."""
        root = Node(Role.WINDOW)
        root.set_label(self._window.title if self._name is None else self._name)
        root.set_language(language())
        root.set_children([self._numbers[PAGE], *(number for number, _node in self._region)])
        update = TreeUpdate(self._focus)
        update.tree = Tree(_WINDOW)
        update.nodes.extend([(_WINDOW, root), *self._nodes, *self._region])
        self._raise(self._adapter.update_if_active(lambda: update))

    @staticmethod
    def _raise(events: Any) -> None:
        """Linux's adapter sends its events itself, and gives none."""
        if events:
            events.raise_events()
