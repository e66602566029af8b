"""Keeping a reviewed move's position, to be tried again from the puzzles' page."""

from dataclasses import replace
from datetime import UTC, datetime

from common.core.match import Match
from common.features.review.judging import Decision, Verdict
from common.i18n import _
from common.session.names import short
from common.storage import kept, people
from common.storage.kept import Kept
from common.ui.app import App


class Keeper:
    """A position goes to the person in its seat, or to whoever is playing if that one is not known here."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        known, now = people.load(), datetime.now(UTC)
        seated = {seat: known.at(player, now) for seat, player in enumerate(match.players) if not player.bot}
        self._owners = {
            seat: person if person and person in known.listed else people.current(app.settings, known)
            for seat, person in seated.items()
        }
        self._ids = {each.id for owner in self._owners.values() for each in kept.load(owner)}

    def serves(self, seat: int) -> bool:
        """Nothing is kept for a bot."""
        return seat in self._owners

    def has(self, decision: Decision, verdict: Verdict) -> bool:
        return self._position(decision, verdict).id in self._ids

    def toggle(self, decision: Decision, verdict: Verdict) -> None:
        owner, position = self._owners[decision.move.seat], self._position(decision, verdict)
        if position.id in self._ids:
            kept.remove(owner, position)
        else:
            kept.add(owner, position)
            self._app.notify(_("Kept for {name} to try again, under Puzzles.", name=short(owner.label)))
        self._ids ^= {position.id}

    def _position(self, decision: Decision, verdict: Verdict) -> Kept:
        match, whole = self._match, self._match.record()
        before = replace(whole, moves=whole.moves[: sum(map(len, match.steps[: decision.step]))], extra={})
        return Kept.new(before, match.game.write_move(decision.move), decision.number, verdict.loss)
