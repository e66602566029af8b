"""What a host's link and a guest's have in common: an invitation, and a thread for the sockets."""

import threading
from abc import abstractmethod
from collections.abc import Callable

from common.net.limits import Limits
from common.net.loop import LoopThread
from common.net.public import AnyInvitation
from common.session.link import CheckedSnapshot, Link
from common.session.protocol import Request


class NetworkLink(Link):
    networked = True
    _thread: LoopThread

    def __init__(self, invitation: AnyInvitation, limits: Limits) -> None:
        super().__init__(limits.backlog)
        self.invitation = invitation
        self.limits = limits
        self.ended = False  # for good; `outage` says why
        self._updated = threading.Condition()

    def post(self, checked: CheckedSnapshot) -> None:
        super().post(checked)
        self._notify()

    def poll(self, *, ready: bool) -> None:
        self.raise_any_fault()

    def wait_for(self, condition: Callable[[], object], seconds: float | None = None) -> bool:
        """Sleep until an update makes the condition true, the link ends, or the time is up."""
        with self._updated:
            self._updated.wait_for(lambda: self.ended or condition(), seconds)
        return bool(condition())

    def raise_any_fault(self) -> None:
        """A fault of ours on the network's thread must not pass for a quiet table."""
        if self._thread.outcome.done():
            self._thread.outcome.result()

    def _send(self, request: Request) -> None:
        self._thread.call(self._forward, request)

    @abstractmethod
    def _forward(self, request: Request) -> None:
        """On the network's thread."""

    def _notify(self) -> None:
        with self._updated:
            self._updated.notify_all()

    def _end(self) -> None:
        self.ended = True
        self._notify()
