import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.paths import DATA
from tools.benchmarks import kills_child as child
from tools.benchmarks.kills import RELEASES, Killer
from tools.benchmarks.kills_check import contents, differences


@pytest.mark.parametrize("release", RELEASES)
def test_a_killed_import_ends_as_an_uninterrupted_one(tmp_path, release):
    killer = Killer(tmp_path)
    killer.kill_imports(release, [child.WRITING, child.MOVING], added_games=10)
    assert (killer.phases.total(), killer.faults) == (2, [])


def test_kills_at_a_games_end_and_in_other_changes_lose_nothing(tmp_path):
    killer = Killer(tmp_path)
    killer.kill_play([child.TRANSACTION, child.REMOVAL, child.MERGE])
    assert (killer.phases.total(), killer.faults) == (3, [])


def test_the_script_changes_every_store_and_the_check_notices_a_loss(home):
    shutil.copytree(DATA / RELEASES[0] / "home", home)
    before = contents(home, times=False)
    child.follow_script(range(child.STEPS_IN_A_ROUND))
    after = contents(home, times=False)
    assert len(after["games"]) == len(before["games"]) + 2  # one was played, and one counted on a pad
    changed = {"people", "solved_puzzles", "kept_positions", "facts", "settings.json"}
    assert changed <= set(differences(before, after))
    with closing(sqlite3.connect(home / "profile.db", isolation_level=None)) as db:
        db.execute("DELETE FROM solved_puzzles WHERE puzzle = 'puzzle-0'")
    (home / child.BACKUP).write_bytes(b"PK")
    assert differences(contents(home, times=False), after) == ["solved_puzzles", "damage: ['backup.zip']"]
