"""A screen reader in the test's own process. It is sent the very nodes that the system would get."""

from types import SimpleNamespace
from unittest.mock import Mock

from common.ui.reading.service import AccessKit


class Listener(AccessKit):
    """It hears announcements as Windows and macOS do, from a live region."""

    for_orca = False

    def __init__(self, window):
        self.updates, self._driver = [], window
        super().__init__(window.app.window)
        window.app.reader.service = self
        window.wait()
        self._listening.append(True)
        window.wait(1.2)

    def _connect(self):
        return Mock(
            update_if_active=lambda make: self.updates.append(make()), update_view_focus_state=lambda on: None
        )

    @property
    def nodes(self):
        return dict(self.updates[-1].nodes)

    @property
    def focused(self):
        return self.nodes[self.updates[-1].focus]

    @property
    def sent(self):
        """Every word of every update."""
        return [[words_of(node) for _number, node in update.nodes] for update in self.updates]

    @property
    def announced(self):
        regions = {number: node.value for each in self.updates for number, node in each.nodes if node.live}
        return list(regions.values())

    def stop(self):
        self._listening.append(False)
        self._driver.wait()

    def find(self, name, role=None):
        (number,) = (
            key for key, node in self.nodes.items() if node.label == name and role in (None, node.role)
        )
        return number

    def press(self, *keys):
        """Gives what is announced after the keys."""
        before = len(self.announced)
        for key in keys:
            self._driver.key(key)
        self._driver.wait(0.2)
        return " ".join(self.announced[before:])

    def catch_up(self):
        """Stop the speech, so that the focus need not wait for it."""
        self.press("left ctrl")
        return self.focused.label

    def ask(self, action, name, value=None):
        self._requests.append(SimpleNamespace(action=action, target=self.find(name), data=(None, value)))
        self._driver.wait(0.2)


def words_of(node):
    return " | ".join(filter(None, [node.label, node.value, node.description]))
