"""A history of many finished games, made quickly."""

import itertools
import random
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import msgspec
from common.storage import history

from common import catalog
from common.core import record
from common.core.record import Player
from tests.support.paths import DATA


def fill_history(count: int, names: Sequence[str] = ()) -> None:
    """Store `count` copies of the example games, an hour apart. Any `names` take their seats at random."""
    games = [catalog.open_match(record.load(path)) for path in sorted((DATA / "records").glob("*.json"))]
    samples = [(record.dumps(match.record()), history.summarise("", match)) for match in games]
    history.folder().mkdir(parents=True, exist_ok=True)
    now, entries = datetime.now(UTC), []
    chance = random.Random(0)
    for hours, (data, sample) in zip(range(count), itertools.cycle(samples)):
        ended = now - timedelta(hours=hours)
        players = tuple(map(Player, chance.sample(names, len(sample.players)))) if names else sample.players
        name = f"{history.stamp(ended)}-0.json"
        entries.append(msgspec.structs.replace(sample, name=name, ended=ended, players=players))
        entries[-1].path.write_bytes(data)
    history.remember(*entries)
