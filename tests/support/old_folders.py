"""The per-user folders that earlier releases wrote, and what importing them should give.

Each `expected.json` holds what release ec744d6 itself made of the folder beside it.
"""

import json

from tests.support.paths import DATA
from tests.support.profiles import past_games, progress_of

FIRST, SECOND = (DATA / f"release-{name}" / "home" for name in ("0e55ec8", "ec744d6"))
EXPECTED = json.loads((SECOND.parent / "expected.json").read_bytes())
SCORES = [tuple(game["scores"]) for game in EXPECTED["history"]]
BOM, MAPLE = "c3756af91340", "49ead2b1066b"
OLDEST, INDEX = "history/20261230T021113Z-ff00fe4bf6d5.json", "history/index.jsonl"
SAVED, PAD = "games/e964bb1ec5e0ed39.json", "pads/ba802944c861b191.json"


def figures(profile, person):
    made = progress_of(profile, person)
    ratings = {game: rating.points for game, rating in made.ratings.items() if rating.games}
    return {"ratings": ratings, "puzzles": made.puzzles, "kept": made.kept, "daily": made.daily}


def scores(profile):
    return [past.summary.scores for past in past_games(profile)]
