"""A guest without a window, whose moves a program chooses."""

from collections.abc import Callable

from common import catalog
from common.core.errors import Refusal
from common.core.game import Move, View
from common.core.phrase import Phrase
from common.core.record import Record
from common.net.link import NetworkLink
from common.session import notices, protocol
from common.session.link import CheckedSnapshot


def play_out(link: NetworkLink, choose: Callable[[str, View], Move]) -> Record:
    """Play one game, and return its record. `choose` is given the game's id and a view. Raises Refusal."""
    last_turn, last_number = -1, 0

    def unanswered() -> CheckedSnapshot | None:
        """The latest snapshot, if it waits for us and has not been answered."""
        checked = link.latest
        if not checked or link.outage:
            return None
        snapshot = checked.snapshot
        answered = snapshot.turn == last_turn and snapshot.heard < last_number
        wanted = snapshot.yours[0] in set(snapshot.waiting) - set(snapshot.resigned) or notices.question(
            snapshot
        )
        return checked if checked.state and wanted and not answered else None

    while True:
        link.wait_for(lambda: link.records or unanswered(), 1)  # Windows cannot interrupt an endless wait
        ended, checked = link.ended, unanswered()
        if link.records:
            return next(iter(link.records.values()))
        if ended:
            link.raise_any_fault()
            outage = link.outage or Phrase("the host has closed the table")
            raise Refusal(outage.template, **outage.values)
        if checked:
            last_turn, last_number = checked.snapshot.turn, _answer(link, checked, choose)


def _answer(link: NetworkLink, checked: CheckedSnapshot, choose: Callable[[str, View], Move]) -> int:
    snapshot = checked.snapshot
    if asked := notices.question(snapshot):  # it has taken over a person's seat, and agrees to everything
        return link.ask(protocol.Answer, snapshot.turn, True, asked.claim)
    assert checked.state
    move = choose(snapshot.game, checked.state.view(snapshot.yours[0]))
    return link.ask(protocol.Play, snapshot.turn, catalog.load_game(snapshot.game).write_move(move))
