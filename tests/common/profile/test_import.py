"""The per-user folders that earlier releases wrote are imported whole and once, even if interrupted."""

import contextlib
import errno
import json
import os
import shutil
import subprocess
import sys
import threading
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path
from unittest import mock

import pytest

from common import catalog
from common.core import record
from common.features.daily import model as daily
from common.features.games.page import GamesPage
from common.features.review import kept
from common.features.unfinished.model import SavedGame, survey
from common.profile import games, house, joined
from common.profile.importer import history
from common.profile.profile import Profile
from common.profile.results import PastGame
from common.saves.settings import load_settings
from tests.support.driver import Driver, example
from tests.support.old_folders import (
    BOM,
    EXPECTED,
    FIRST,
    INDEX,
    MAPLE,
    SAVED,
    SCORES,
    SECOND,
    figures,
    scores,
)
from tests.support.paths import DATA
from tests.support.profiles import past_games, read
from tests.support.stored import copy_release, files_in, opened, refusing_disk, rows_of, told

FIRST_SCORES = [
    *[(55, 57), (55, 57), (152, 179, 144, 165), (51, 60), (85, 72, 56)],
    *[(45, 65, 50), (87, 101), (75, 79), (72, 97)],
]
ORIGINALS = Path("backups/before-profile")


def edit(path, change):
    """Change a JSON file in place, and keep its time."""
    content, status = json.loads(path.read_bytes()), path.stat()
    change(content)
    path.write_text(json.dumps(content))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def test_every_setting_is_kept_and_the_name_becomes_who_is_playing(home):
    copy_release("0e55ec8", home)
    with opened() as profile:
        assert (profile.people.current.name, told(profile)) == ("Maple", [])
    settings, complaint = load_settings()
    stored = json.loads((FIRST / "settings.json").read_bytes())
    del stored["names"]
    assert (json.loads((home / "settings.json").read_bytes()), complaint) == (stored, None)
    assert {key: settings.stored[key] for key in stored} == stored


@pytest.mark.parametrize("path", sorted(FIRST.glob("games/*.json")), ids=lambda path: path.stem)
def test_each_unfinished_game_continues(home, path):
    copy_release("0e55ec8", home)
    with contextlib.closing(Driver()) as window:
        page = window.show(GamesPage(window.app, "unfinished"))
        assert len(page.waiting) == 6
        window.click(f"games:{[game.slot.record.name for game in page.waiting].index(path.name)}")
        if window.scene is page:
            window.click("continue")
        session, before = window.scene.session, record.load(path)
        assert replace(session.record(), players=before.players, match_id=None) == before
        assert [each.name for each in session.players] == [
            each.name.replace("참가자", "Player") for each in before.players
        ]
        window.until(lambda: set(session.waiting()) & set(session.local))
        seat = next(seat for seat in session.waiting() if seat in session.local)
        session.submit(session.view(seat).legal_moves()[0])
        window.app.home()
        after = record.load(home / "games" / path.name)
        assert after.moves[: len(before.moves)] == before.moves != after.moves
        waiting = read(window.profile, survey, window.profile.people)
        assert (len(waiting.games), waiting.damaged) == (6, [])


def test_each_finished_game_is_in_the_history_and_replays_to_its_scores(home):
    copy_release("0e55ec8", home)
    with opened() as profile:
        assert scores(profile) == FIRST_SCORES
        for past, path in zip(past_games(profile)[::-1], sorted(FIRST.glob("history/*.json")), strict=True):
            played, original = read(profile, games.load_content, past, profile.people), record.load(path)
            assert PastGame.of_match(catalog.open_match(played), past.id, past.ended) == past
            assert (played.deal, played.moves) == (original.deal, original.moves)
            assert [each.name for each in played.players] == [each.name for each in original.players]
            assert past.rated == (bool(past.summary.winners) and not original.assisted)


def test_people_come_with_their_ratings_and_progress(old):
    with opened() as profile:
        people = profile.people
        assert {person.name: figures(profile, person) for person in people.listed} == EXPECTED["players"]
        assert (people.current.name, told(profile)) == (EXPECTED["current"], [])
        assert [(each.name, each.emblem) for each in people.party] == [
            ("봄", "blossom"),
            ("Maple B", "maple"),
        ]
        assert [people.named(name) for name in EXPECTED["removed"]] == [None]


def test_the_history_is_as_it_was_and_its_unassisted_games_are_rated(old):
    with opened() as profile:
        for past, game in zip(past_games(profile), EXPECTED["history"], strict=True):
            summary, assisted = past.summary, game["assisted"]
            assert past.rated == (bool(game["winners"]) and not assisted and not game["box"])
            assert game == {
                "game": past.game,
                "ended": past.ended.isoformat(),
                "scores": list(summary.scores),
                "winners": list(summary.winners),
                "box": summary.score_pad,
                "assisted": assisted,
                "players": [player.name for player in past.players],
            }


def test_what_was_waiting_still_waits_for_the_same_people(old):
    with opened() as profile:
        waiting, away = (read(profile, survey, profile.people, put_away=each) for each in (False, True))
    (game,) = (each for each in waiting.games if isinstance(each, SavedGame))
    (pad,) = (each.pad for each in waiting.games if each is not game)
    assert {"games": 1, "put away": len(away.games), "pads": 1} == EXPECTED["unfinished"]
    assert (game.match.players[0].id, game.match.rated) == (BOM, False)
    assert (old / SAVED).stat().st_mtime == pytest.approx((SECOND / SAVED).stat().st_mtime, abs=0.01)
    assert ([each.id for each in pad.players], pad.entries["counts"][0]) == ([BOM, MAPLE], 4)
    assert waiting.tables == [joined.Joined("pc:1/23", BOM, "garden")]


def test_daily_gardens_kept_positions_habits_and_house_settings_come_too(old):
    with opened() as profile:
        calendar = read(profile, daily.load, profile.people.current, date(2026, 12, 23))
        assert [each.finish for each in calendar.tries.values() if each.rated] == [
            (76, 47),
            (70, 39),
            (38, 25),
        ]
        assert (calendar.longest_streak, list(calendar.pars.values())) == (3, [(100, 80)] * 6)
        assert [each.id for each in read(profile, kept.load, BOM, profile.people)] == ["561331dc76d6f8d5"]
        assert rows_of(profile)["habits"] == [("0123456789abcdef", '[["tempo", 2.5]]')]
        assert read(profile, house.load) == json.loads((SECOND / "house.json").read_bytes())["settings"]


def test_after_renames_merges_removals_and_new_guests_every_seat_and_rating_is_as_it_was(home):
    """Some of its games have no ids, and some of its names were borne by several people in turn."""
    copy_release("ec744d6-renames", home)
    expected = json.loads((DATA / "release-ec744d6-renames" / "expected.json").read_bytes())
    with opened() as profile:
        assert [[each.id for each in past.players] for past in past_games(profile)] == expected["seats"]
        assert profile.people.current_id == expected["current"]
        assert {
            person.id: {"name": person.label} | figures(profile, person) for person in profile.people.listed
        } == {key: value | {"kept": 0, "daily": 0} for key, value in expected["players"].items()}


def test_a_game_that_waited_through_a_rename_belongs_to_whoever_had_the_name_then(old):
    edit(old / SAVED, lambda played: played["players"].__setitem__(0, {"name": "Maple"}))
    os.utime(old / SAVED, (datetime(2026, 12, 29, tzinfo=UTC).timestamp(),) * 2)
    with opened() as profile:
        assert (record.load(old / SAVED).players[0].id, len(profile.people.listed)) == (MAPLE, 2)


def test_a_position_kept_from_other_peoples_game_does_not_list_them(old):
    strangers = [{"name": "Lee"}, {"name": "Park", "id": "0123456789ab"}]
    edit(old / "kept.json", lambda file: file["people"][BOM][0]["record"].update(players=strangers))
    with opened() as profile:
        assert (len(profile.people.listed), len(read(profile, kept.load, BOM, profile.people))) == (2, 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_every_file_may_have_been_saved_by_notepad(old, whole, encoding):
    for name, data in files_in(old).items():
        status = (old / name).stat()
        text = data.decode() if name == INDEX else json.dumps(json.loads(data), ensure_ascii=False, indent=1)
        (old / name).write_text(text, encoding, newline="\r\n")
        os.utime(old / name, ns=(status.st_atime_ns, status.st_mtime_ns))
    with opened() as profile:
        assert (rows_of(profile), told(profile)) == (whole, [])


def assert_originals_kept(home, before):
    now = files_in(home)
    assert {name: now.get(f"{ORIGINALS.as_posix()}/{name}") for name in before} == before
    live = {name for name in now if not name.startswith(("backups/", "games/", "."))}
    assert live == {"profile.db", "settings.json"}


def test_the_originals_are_kept_byte_for_byte_and_never_read_again(old, whole):
    before = files_in(old)
    with opened():
        assert_originals_kept(old, before)
    shutil.copytree(old / ORIGINALS / "history", old / "history")
    with opened() as profile:
        assert (rows_of(profile), told(profile)) == (whole, [])


def test_a_kill_at_any_step_loses_nothing(old, whole, tmp_path):
    """The folder is copied before every change to it, which is how a kill at that moment leaves it."""
    before, stages, copying = files_in(old), [], threading.Lock()

    def copy_first(function):
        def step(*arguments, **options):
            if copying.acquire(blocking=False):
                if (state := files_in(old)) not in stages:
                    stages.append(state)
                    shutil.copytree(old, tmp_path / str(len(stages)))
                copying.release()
            return function(*arguments, **options)

        return step

    steps = {name: copy_first(getattr(os, name)) for name in ("replace", "unlink", "fsync", "utime")}
    with mock.patch.multiple(os, **steps), opened():
        pass
    assert len(stages) > 20
    for folder in (tmp_path / str(number + 1) for number in range(len(stages))):
        with opened(folder) as profile:
            assert (rows_of(profile), told(profile)) == (whole, [])
        assert (folder / SAVED).read_bytes() == (old / SAVED).read_bytes()
        assert_originals_kept(folder, before)


def test_it_shows_its_progress_and_closing_the_window_meanwhile_changes_nothing(old, monkeypatch):
    before, halfway, go_on, insert = files_in(old), threading.Event(), threading.Event(), games.insert

    def pause(db, past, content):
        if past.summary.scores == SCORES[5]:
            halfway.set()
            go_on.wait(60)
        insert(db, past, content)

    monkeypatch.setattr(history.games, "insert", pause)
    profile = Profile()
    assert halfway.wait(60)
    assert profile.import_progress == 0.5
    join = profile._thread.join
    monkeypatch.setattr(profile._thread, "join", lambda: (go_on.set(), join()))
    profile.close()
    assert (profile.opened.cancelled(), files_in(old)) == (True, before)


def test_two_copies_that_start_at_once_import_once(old, whole):
    before = files_in(old)
    command = [sys.executable, "-m", "common", "history", "--json"]
    copies = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
    with opened() as profile:
        first, second = (copy.communicate(timeout=120)[0] for copy in copies)
        assert (first, len(first.splitlines()), rows_of(profile)) == (second, len(SCORES), whole)
    assert_originals_kept(old, before)


@pytest.mark.parametrize("number", [errno.EROFS, errno.ENOSPC])
def test_a_folder_that_cannot_be_written_is_read_now_and_imported_when_it_can_be(old, number):
    ended = replace(example("garden-tie").record(), players=record.load(old / SAVED).players)
    (old / "games/ended.json").write_bytes(record.dumps(ended))  # killed on its way to the history
    before = files_in(old)
    with contextlib.ExitStack() as disk:
        disk.enter_context(refusing_disk(number))
        with opened() as profile:
            assert figures(profile, profile.people.current) == EXPECTED["players"]["봄"]
            assert (scores(profile), files_in(old)) == (SCORES, before)
            disk.close()
            profile.flush()
            (last,) = (past for past in past_games(profile) if past.summary.scores == (85, 85))
            assert (last.players[0].id, last.rated, len(scores(profile))) == (BOM, True, len(SCORES) + 1)
    assert_originals_kept(old, before)
