"""Finding the daily garden's tries among the records, for when its own file lacks them."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from common import catalog
from common.core import daily, record
from common.core.errors import Refusal
from common.saves import slots
from common.storage import history
from common.storage.daily import Try
from common.storage.people import People

_MARK = f'"{daily.KEY}"'.encode()


def search() -> list[Try]:
    """Oldest first, and without practice. It writes nothing, so it may be interrupted."""
    setups = {game.id: game.daily for game in catalog.games() if game.daily}
    tables = {(game, setup.mode, 1 + len(setup.opponents)) for game, setup in setups.items()}
    entries, unknown = history.read_index()
    likely = [entry.path for entry in entries if (entry.game, entry.mode, len(entry.players)) in tables]
    over = [each for path in sorted(likely + unknown) for each in _try_in(path)]
    saved = slots.all_slots() + slots.all_slots(away=True)
    return over + [each for slot in saved for each in _try_in(slot.record, slot.id)]


def _try_in(path: Path, slot: str = "") -> Iterator[Try]:
    try:
        if _MARK not in (data := record.read_file(path)):
            return
        match = catalog.open_match(record.loads(data))
    except Refusal:
        return  # the history and Continue say what is wrong with it
    tag = daily.tag_of(match)
    if tag and not tag.practice and (person := People().at(match.players[0], datetime.now(UTC))):
        outcome = daily.outcome(match) if match.finished else None
        given_up = not (outcome or slot)
        yield Try(person.id, match.game.id, tag.date, slot, tag.late, match.assisted, outcome, given_up)
