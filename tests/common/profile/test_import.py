"""A per-user folder that release 0e55ec8 wrote opens whole."""

import json
import shutil

import pytest
from common.storage import history
from common.storage.unfinished import survey

from common.core import record
from common.features.unfinished.page import SavedPage
from common.saves.settings import load_settings
from tests.support.paths import DATA

RELEASED = DATA / "release-0e55ec8" / "home"
SCORES = [
    *[(55, 57), (55, 57), (152, 179, 144, 165), (51, 60), (85, 72, 56)],
    *[(45, 65, 50), (87, 101), (75, 79), (72, 97)],
]


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(RELEASED, home, dirs_exist_ok=True)


def test_every_setting_is_kept():
    settings, complaint = load_settings()
    stored = json.loads((RELEASED / "settings.json").read_bytes())
    assert complaint is None
    assert {key: settings.stored[key] for key in stored} == stored


@pytest.mark.parametrize("path", sorted(RELEASED.glob("games/*.json")), ids=lambda path: path.stem)
def test_each_unfinished_game_continues(window, home, path):
    page = window.show(SavedPage(window.app))
    assert (len(page.games), page.damaged) == (6, [])
    page.resume(next(game for game in page.games if game.slot.id == path.stem))
    session, before = window.scene.session, record.load(path)
    assert session.record() == before
    window.until(lambda: set(session.waiting()) & set(session.local))
    seat = next(seat for seat in session.waiting() if seat in session.local)
    session.submit(session.view(seat).legal_moves()[0])
    window.app.home()
    after = record.load(home / "games" / path.name)
    assert after.moves[: len(before.moves)] == before.moves != after.moves
    assert len(survey()[0]) == 6


def test_each_finished_game_is_in_the_history_and_replays_to_its_scores():
    entries, unread = history.read_index()
    assert ([entry.scores for entry in entries], unread) == (SCORES, [])
    assert [history.learn(entry.path) for entry in entries] == entries
