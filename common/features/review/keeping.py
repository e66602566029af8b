"""The review's Keep buttons: whose position a move is, and whether they have kept it."""

from sqlite3 import Connection

from common.core.match import Match
from common.features.review import kept
from common.features.review.judging import Decision, Verdict
from common.features.review.kept import Kept
from common.i18n import _
from common.session.names import short
from common.ui.app import App


class Keeper:
    """A position goes to the person in its seat, or to whoever is playing if that seat is nobody's."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        people = app.profile.people
        self._owners = {
            seat: people.get(each.id) or people.current
            for seat, each in enumerate(match.players)
            if not each.bot
        }
        self.ids: frozenset[tuple[str, str]] = frozenset()  # of each kept position, after its owner's
        self._position_ids: dict[Decision, str] = {}

    def read(self, db: Connection) -> set[tuple[str, str]]:
        return kept.ids(db, {owner.id for owner in self._owners.values()})

    def show(self, ids: set[tuple[str, str]]) -> None:
        self.ids = frozenset(ids)

    def prepare(self, decisions: list[Decision]) -> None:
        """Work out the ids of the positions that are about to be drawn, once."""
        for each in decisions:
            if each not in self._position_ids:
                self._position_ids[each] = Kept.of(self._match, each, 0).id

    def serves(self, seat: int) -> bool:
        """Whether positions can be kept for this seat. None are kept for a bot."""
        return seat in self._owners

    def has(self, decision: Decision) -> bool:
        return (self._owners[decision.move.seat].id, self._position_ids.get(decision)) in self.ids

    def toggle(self, decision: Decision, verdict: Verdict) -> None:
        owner, position = self._owners[decision.move.seat], Kept.of(self._match, decision, verdict.loss)
        if self.has(decision):
            self._app.profile.write(kept.remove, owner.id, position.id)
        else:
            self._app.profile.write(kept.add, owner.id, position)
            self._app.notify(_("Kept for {name} to try again, under Puzzles.", name=short(owner.label)))
        self.ids ^= {(owner.id, position.id)}
