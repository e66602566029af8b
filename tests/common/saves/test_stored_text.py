"""Whatever the per-user folder holds, the screens get text and dates that they can show."""

import json
import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.core import record
from common.core.errors import Malformed
from common.features.unfinished.model import survey
from common.net.host_state import HostState
from common.net.invitation import Invitation
from common.saves.settings import load_settings
from tests.support.driver import example
from tests.support.profiles import read
from tests.support.saving import save


@given(st.text(st.sampled_from("a \n\0\u202e\u0301\u1107\u1169\ud800"), max_size=12), st.integers(1, 9))
def test_cleaning_once_is_enough(text, limit):
    clean = record.clean_name(text, limit)
    assert record.clean_name(clean, limit) == clean
    assert clean.isprintable() and len(clean) <= limit


def test_settings_are_cleaned_as_they_are_loaded(home):
    home.mkdir()
    stored = {"introduced": ["a\0", "", "\x1b봄\n" + "w" * 9000], "last_invitation": "pc:1/\0 2", "volume": 7}
    (home / "settings.json").write_text(json.dumps(stored))
    settings, complaint = load_settings()
    assert settings.introduced == ["a", "", "봄 " + "w" * 198]
    assert (settings.last_invitation, settings.volume, complaint) == ("pc:1/ 2", 7, None)


@pytest.mark.parametrize(("saved", "year"), [(1e12, 2999), (-1e12, 1970)])
def test_a_save_of_any_date_is_listed(profile, monkeypatch, saved, year):
    def stat(path, **options):  # few disks can hold such a date
        status = os.stat(path, **options)  # noqa: PTH116
        return SimpleNamespace(st_mtime=saved, st_mode=status.st_mode) if path.suffix == ".json" else status

    save(profile, example("garden-tie", 3))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "stat", stat)
        waiting = read(profile, survey, profile.people)
    assert ([game.saved.astimezone().year for game in waiting.games], waiting.damaged) == ([year], [])


def test_a_saved_invitation_that_could_not_be_shown_is_refused():
    state = HostState(keys={}, invitation=Invitation("pc\0", 1, "2"), listening="127.0.0.1")
    with pytest.raises(Malformed, match="damaged"):
        HostState.read(state.write(), 2)
