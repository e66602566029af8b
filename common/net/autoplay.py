"""A guest without a window, whose moves a program chooses."""

from collections.abc import Callable

from common import catalog
from common.core.errors import Refusal
from common.core.game import Move, View
from common.core.phrase import Phrase
from common.core.record import Record
from common.net import messages, news
from common.net.link import Link, Moment


def play_out(link: Link, choose: Callable[[str, View], Move]) -> Record:
    """Play one game, and return its record. `choose` is given the game's id and a view. Raises Refusal."""
    last_turn, last_number = -1, 0

    def cue() -> Moment | None:
        """The latest moment, if it waits for us and has not been answered."""
        moment = link.latest
        if not moment or link.outage:
            return None
        snapshot = moment.snapshot
        answered = snapshot.turn == last_turn and snapshot.heard < last_number
        wanted = snapshot.yours[0] in snapshot.waiting or news.question(snapshot)
        return moment if moment.state and wanted and not answered else None

    while True:
        link.wait_for(lambda: link.records or cue(), 1)  # Windows cannot interrupt an endless wait
        ended, moment = link.ended, cue()
        if link.records:
            return next(iter(link.records.values()))
        if ended:
            link.raise_any_fault()
            outage = link.outage or Phrase("the host has closed the table")
            raise Refusal(outage.template, **outage.values)
        if moment:
            last_turn, last_number = moment.snapshot.turn, _answer(link, moment, choose)


def _answer(link: Link, moment: Moment, choose: Callable[[str, View], Move]) -> int:
    snapshot = moment.snapshot
    if news.question(snapshot):  # it has taken over a person's seat, and begrudges nobody a take-back
        return link.ask(messages.Answer, snapshot.turn, True)
    assert moment.state
    move = choose(snapshot.game, moment.state.view(snapshot.yours[0]))
    return link.ask(messages.Play, snapshot.turn, catalog.load_game(snapshot.game).write_move(move))
