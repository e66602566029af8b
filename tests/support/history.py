"""A history of many finished games, made quickly."""

import itertools
import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from common import catalog
from common.core import record
from common.core.match import new_match_id
from common.profile import games
from common.profile.results import PastGame
from tests.support.paths import DATA
from tests.support.profiles import add_person, write


def fill_history(profile, count, names=()):
    """Store `count` casual copies of the example games, an hour apart and the first example last.

    Any `names` are listed as people, and take the seats at random.
    """
    now, chance = datetime.now(UTC), random.Random(0)
    matches = [catalog.open_match(record.load(path)) for path in sorted((DATA / "records").glob("*.json"))]
    samples = [(PastGame.of_match(match, "", now), record.to_json(match.record())) for match in matches]
    listed = [add_person(profile, name).player for name in names]

    def insert(db):
        for hours, (sample, content) in reversed(list(zip(range(count), itertools.cycle(samples)))):
            players = tuple(chance.sample(listed, len(sample.players))) if listed else sample.players
            past = replace(sample, id=new_match_id(), ended=now - timedelta(hours=hours), players=players)
            games.insert(db, past, content | {"match_id": past.id})

    write(profile, insert)
