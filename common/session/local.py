"""Reaching an authority that is in this process."""

from common.bots.worker import Runner
from common.core.budget import DEFAULT_BUDGET, Budget
from common.core.match import Match
from common.session.authority import Authority
from common.session.autosaver import Autosaver
from common.session.bots import check_levels
from common.session.link import CheckedSnapshot, Link
from common.session.protocol import Reason, Request, Result, Snapshot


class HomeConnection:
    """From an authority to its own screen, which needs no encoding and no checks."""

    def __init__(self, authority: Authority, link: Link) -> None:
        self._authority = authority
        self._link = link

    def send(self, message: Snapshot | Result) -> None:
        if isinstance(message, Snapshot):
            match = self._authority.match
            if match.over:
                self._link.records[message.match_id] = match.record()
            self.report_saving()
            pending = tuple(filter(None, map(match.pending, message.yours)))
            self._link.post(CheckedSnapshot(message, match.state if message.started else None, pending))

    def close(self, reason: Reason) -> None:
        """An authority never drops its own screen."""

    def report_saving(self) -> None:
        if autosaver := self._authority.autosaver:
            self._link.unsaved, self._link.warning = not autosaver.safe, autosaver.trouble


class LocalLink(Link):
    """A game at one screen. Its authority runs on the screen's thread, and so answers at once."""

    def __init__(
        self,
        match: Match,
        runner: Runner,
        autosaver: Autosaver | None = None,
        budget: Budget = DEFAULT_BUDGET,
    ) -> None:
        """Takes the autosaver over, and closes it. Raises Refusal."""
        super().__init__()
        try:
            check_levels(match)
            self.authority = Authority(match, runner, autosaver, budget=budget)
        except BaseException:
            if autosaver:
                autosaver.close()
            raise
        self._connection = HomeConnection(self.authority, self)
        self.authority.connect(self.authority.roster.home, self._connection)

    def poll(self, *, ready: bool) -> None:
        self.authority.play_for_bots(ready=ready)
        self._connection.report_saving()

    def close(self) -> None:
        self.authority.close()

    def _send(self, request: Request) -> None:
        self.authority.receive(self.authority.roster.home, request)
