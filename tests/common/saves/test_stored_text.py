"""Whatever the per-user folder holds, the screens get text and dates that they can show."""

import json
import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from common.storage import history
from common.storage.unfinished import survey
from hypothesis import given
from hypothesis import strategies as st

from common.core import record
from common.core.errors import Malformed
from common.features.history.page import HistoryPage
from common.net.host_state import HostState
from common.net.invitation import Invitation
from common.saves.settings import load_settings
from common.session.autosaver import Autosaver
from tests.support.driver import example


@given(st.text(st.sampled_from("a \n\0\u202e\u0301\u1107\u1169\ud800"), max_size=12), st.integers(1, 9))
def test_cleaning_once_is_enough(text, limit):
    clean = record.clean_name(text, limit)
    assert record.clean_name(clean, limit) == clean
    assert clean.isprintable() and len(clean) <= limit


def test_settings_are_cleaned_as_they_are_loaded(home):
    home.mkdir()
    stored = {"names": ["a\0", "", "\x1b봄\n" + "w" * 9000], "last_invitation": "pc:1/\0 2", "volume": 7}
    (home / "settings.json").write_text(json.dumps(stored))
    settings, complaint = load_settings()
    assert settings.names == ["a", "", "봄 " + "w" * 198]
    assert (settings.last_invitation, settings.volume, complaint) == ("pc:1/ 2", 7, None)


@pytest.mark.parametrize(
    ("column", "value"),
    [
        (1, "9999-12-31T23:59:59-23:00"),
        (1, "0001-01-01T00:00:00"),
        (2, "chess"),
        (3, "\0"),
        (4, [{"name": "a\0"}, {"name": "b"}]),
        (4, [{"name": "a", "bot": "\0"}, {"name": "b"}]),
        (4, [{"name": "a"}, {"name": "a"}]),
        (5, [[0], [7]]),
        (6, []),
        (7, [9]),
    ],
)
def test_a_line_of_the_index_that_cannot_be_shown_is_learnt_again(column, value):
    history.add(example("garden-tie").record())
    (entry,), _none = history.read_index()
    line = json.loads((index := history.folder() / "index.jsonl").read_bytes())
    line[column] = value
    index.write_text(json.dumps(line))
    assert history.read_index() == ([], [entry.path])
    history.learn(entry.path)
    assert history.read_index() == ([entry], [])


@pytest.mark.parametrize(("stamp", "year"), [("99991231T235959Z", "2999"), ("00010101T000000Z", "1970")])
def test_the_history_lists_a_game_of_any_date(window, stamp, year):
    history.folder().mkdir(parents=True)
    (history.folder() / f"{stamp}-0.json").write_bytes(record.dumps(example("garden-tie").record()))
    window.show(HistoryPage(window.app))
    window.until(lambda: f"{year}-" in window.text)


@pytest.mark.parametrize(("saved", "year"), [(1e12, 2999), (-1e12, 1970)])
def test_a_save_of_any_date_is_listed(monkeypatch, saved, year):
    def stat(path, **options):  # few disks can hold such a date
        return SimpleNamespace(st_mtime=saved, st_mode=os.stat(path, **options).st_mode)  # noqa: PTH116

    autosaver = Autosaver()
    autosaver.save(example("garden-tie", 3))
    autosaver.close()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "stat", stat)
        (game,), damaged = survey()
    assert (game.saved.astimezone().year, damaged) == (year, [])


def test_a_saved_invitation_that_could_not_be_shown_is_refused():
    state = HostState(keys={}, invitation=Invitation("pc\0", 1, "2"), listening="127.0.0.1")
    with pytest.raises(Malformed, match="damaged"):
        HostState.read(state.write(), 2)
