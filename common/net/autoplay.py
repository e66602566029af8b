"""A guest without a window, whose moves a program chooses."""

from collections.abc import Callable

from common import catalog
from common.core.errors import Refusal
from common.core.game import Move, View
from common.core.phrase import Phrase
from common.core.record import Record
from common.net import messages
from common.net.link import Link


def play_out(link: Link, choose: Callable[[str, View], Move]) -> Record:
    """Play one game, and return its record. `choose` is given the game's id and a view. Raises Refusal."""
    answered = -1, 0  # the turn that was played last, and that request's number

    def our_turn() -> bool:
        if not link.latest or link.outage:
            return False
        snapshot = link.latest.snapshot
        on_its_way = snapshot.turn == answered[0] and snapshot.heard < answered[1]
        return bool(link.latest.state) and snapshot.yours[0] in snapshot.waiting and not on_its_way

    while True:
        link.wait_for(lambda: link.records or our_turn(), 1)  # Windows cannot interrupt an endless wait
        moment = link.latest
        if link.records:
            return next(iter(link.records.values()))
        if link.ended:
            link.raise_any_fault()
            outage = link.outage or Phrase("the host has closed the table")
            raise Refusal(outage.template, **outage.values)
        if moment and moment.state and our_turn() and moment is link.latest:
            snapshot = moment.snapshot
            move = choose(snapshot.game, moment.state.view(snapshot.yours[0]))
            written = catalog.load_game(snapshot.game).write_move(move)
            answered = snapshot.turn, link.ask(messages.Play, snapshot.turn, written)
