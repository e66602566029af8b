"""The database survives damage, other versions, disks that refuse it, and other running copies."""

import contextlib
import errno
import os
import random
import sqlite3
import stat
import time
from dataclasses import replace

import pytest

from common.features.games.page import GamesPage
from common.profile import backups, people, schema, sqlite_files
from common.profile.database import FILE
from common.profile.people import Person
from common.profile.profile import Profile
from common.profile.query import Query
from common.saves import slots
from common.ui.app import App
from tests.support.driver import Driver, example
from tests.support.profiles import add_person, past_games, progress_of, read, store, write
from tests.support.saving import save
from tests.support.stored import direct, files_in, opened, refusing_disk, rows_of, set_version, told

GAME = example("garden-standard-2")
PAGE, DAY = 4096, 24 * 3600


def play_on_days(monkeypatch, count):
    """Open the profile on each of so many days, and store a game. Returns its rows after each."""
    start, rows = time.time(), []
    for day in range(count):
        monkeypatch.setattr(time, "time", lambda day=day: start + day * DAY)
        with opened() as profile:
            store(profile, GAME, [profile.people.current], rated=True)
            rows.append(rows_of(profile))
    return rows


def finished_by(person):
    match = example("garden-standard-2")
    match.players, match.id, match.rated = (person.player, match.players[1]), "0" * 16, True
    return match


def page_of(home, table):
    with direct(home) as db:
        return db.execute("SELECT rootpage - 1 FROM sqlite_master WHERE name = ?", (table,)).fetchone()[0]


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def swap(path, before, after):
    """Change the last match: some builds of SQLite leave an unused copy of the schema on the first page."""
    overwrite(path, path.read_bytes().rindex(before), after)


def swap_in_schema(path, before, after):
    """Some versions of SQLite leave an unused copy of the schema in the first page, so that is skipped."""
    overwrite(path, path.read_bytes().index(before, PAGE), after)


DAMAGE = {
    "garbage": lambda path: path.write_bytes(random.Random(0).randbytes(9000)),
    "truncated": lambda path: os.truncate(path, 5 * PAGE + 100),
    "empty": lambda path: path.write_bytes(b""),
    "missing": lambda path: path.unlink(),
    "header": lambda path: overwrite(path, 0, bytes(100)),
    "schema": lambda path: swap_in_schema(path, b"CREATE TABLE seats", b"CREA\xff\xfe"),
    "column": lambda path: swap_in_schema(path, b"visitor_key", b"visitor_kex"),
    "page of people": lambda path: overwrite(path, PAGE * page_of(path.parent, "people"), bytes(PAGE)),
    "page of seats": lambda path: overwrite(path, PAGE * page_of(path.parent, "seats"), b"\xff" * PAGE),
    "text": lambda path: swap(path, b'"winners"', b"\xff"),
    "summary": lambda path: swap(path, b'"winners"', b"]"),
    "fact": lambda path: swap(path, b'current person"', b"current person]"),
}


def test_a_first_start_has_one_unnamed_person_and_nothing_to_say(profile, home):
    assert [(each.label, each) for each in profile.people.listed] == [("Player 1", profile.people.current)]
    assert told(profile) == []
    assert os.name != "posix" or stat.S_IMODE((home / FILE).stat().st_mode) == 0o600


def test_dated_backups_are_one_a_day_and_few(home, monkeypatch):
    play_on_days(monkeypatch, 5)
    with opened() as profile:
        add_person(profile, "봄")
    assert [path.name.split("-")[1] for path in backups.newest_first(home)] == ["5", "4", "3"]
    before = files_in(home)
    monkeypatch.setattr(time, "time", lambda: 0)
    with opened():
        pass
    assert files_in(home) == before


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_newest_backup_restored(home, monkeypatch, kind):
    rows = play_on_days(monkeypatch, 2)
    DAMAGE[kind](home / FILE)
    damaged = files_in(home).get(FILE)
    with opened() as profile:
        assert (len(past_games(profile)), rows_of(profile)) == (2, rows[-1])
        (message,) = told(profile)
        store(profile, GAME)
    assert "its backup has been restored. Games, players and progress from after 2" in message
    assert files_in(home).get(f"damaged/{FILE}") == (damaged or None)
    assert (str(home / "damaged" / FILE) in message) == bool(damaged)
    with opened() as profile:
        assert (len(past_games(profile)), told(profile)) == (3, [])


def test_a_damaged_backup_is_passed_over(home, monkeypatch):
    rows = play_on_days(monkeypatch, 3)
    DAMAGE["truncated"](backups.newest_first(home)[0])
    DAMAGE["garbage"](home / FILE)
    with opened() as profile:
        assert (rows_of(profile), len(told(profile))) == (rows[-2], 1)


@pytest.mark.parametrize("kind", ["garbage", "missing"])
@pytest.mark.parametrize("with_settings", [False, True])
def test_without_a_valid_backup_it_says_that_everything_is_missing(home, monkeypatch, kind, with_settings):
    play_on_days(monkeypatch, 1)
    DAMAGE["garbage"](backups.newest_first(home)[0])
    DAMAGE[kind](home / FILE)
    if with_settings:
        (home / "settings.json").write_text("{}")
    with opened() as profile:
        assert (past_games(profile), profile.people.current.label) == ([], "Player 1")
        assert ["Its players and past games are missing" in each for each in told(profile)] == [True]


def test_a_game_that_ends_on_a_damaged_file_is_stored_in_its_successor(home, monkeypatch):
    play_on_days(monkeypatch, 1)
    with opened() as profile:
        DAMAGE["page of seats"](home / FILE)
        store(profile, GAME)
        assert (len(past_games(profile)), len(told(profile))) == (2, 1)


def test_damage_that_only_the_closing_backup_meets_is_told_at_the_next_start(home, monkeypatch):
    rows = play_on_days(monkeypatch, 1)
    with opened():
        DAMAGE["page of seats"](home / FILE)
    with opened() as profile:
        assert (len(told(profile)), rows_of(profile)) == (1, rows[0])


def test_a_disk_too_full_to_repair_on_gathers_no_copies_of_the_damaged_file(home, monkeypatch):
    rows = play_on_days(monkeypatch, 1)
    DAMAGE["garbage"](home / FILE)
    before = files_in(home)
    with refusing_disk(errno.ENOSPC), opened() as profile:
        store(profile, GAME)
        assert rows_of(profile) == rows[0]
    assert files_in(home) == before


def test_a_mistake_in_a_query_is_not_taken_for_damage(profile, home):
    with pytest.raises(sqlite3.OperationalError):
        read(profile, lambda db: db.execute("SELECT nothing_at_all"))
    with pytest.raises(ZeroDivisionError):
        write(profile, lambda db: (people.add(db, Person.new("봄", "moon")), 1 / 0))
    assert (len(read(profile, people.load).listed), told(profile)) == (1, [])
    assert not (home / "damaged").exists()


@pytest.mark.parametrize("unknown_syntax", [False, True])
def test_a_newer_profile_is_left_alone_while_the_result_waits(home, unknown_syntax):
    with opened() as profile:
        owner = profile.people.current
    older = (home / FILE).read_bytes()
    set_version(home / FILE, len(schema.STEPS) + 1)
    if unknown_syntax:
        swap(home / FILE, b"CREATE TABLE seats", b"CREATE SHELF seats")
    before = files_in(home)
    with opened() as profile:
        slot = save(profile, finished_by(owner))
        assert ["is from a newer Spring Table" in each for each in told(profile)] == [True]
    assert files_in(home) == before | {f"games/{slot.record.name}": slot.record.read_bytes()}
    (home / FILE).write_bytes(older)
    with opened() as profile:
        assert (progress_of(profile, owner).games, slot.exists) == (1, False)


def test_an_upgrade_keeps_everything_and_a_copy_of_the_old_file(home, monkeypatch):
    (rows,) = play_on_days(monkeypatch, 1)
    before = (home / FILE).read_bytes()
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, "CREATE TABLE medals (name TEXT)"])
    for _ in range(2):
        with opened() as profile:
            assert (rows_of(profile), told(profile)) == (rows | {"medals": []}, [])
    assert [path.read_bytes() for path in home.glob("backups/before-upgrade-*")] == [before]


def test_an_upgrade_that_fails_changes_nothing(home, monkeypatch):
    play_on_days(monkeypatch, 1)
    before = (home / FILE).read_bytes()
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, "DELETE FROM games; DROP TABLE medals"])
    with contextlib.closing(Profile()) as profile, pytest.raises(sqlite3.OperationalError):
        profile.opened.result(60)
    assert (home / FILE).read_bytes() == before


@pytest.mark.parametrize(("number", "words"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_result_waits_for_the_disk_and_the_player_is_told_once(profile, number, words):
    owner = profile.people.current
    with refusing_disk(number):
        save(profile, finished_by(owner))
        store(profile, GAME, [owner])
        assert ([words in each for each in told(profile)], words in str(profile.trouble)) == ([True], True)
        assert past_games(profile) == []
    assert (len(past_games(profile)), progress_of(profile, owner).games, profile.trouble) == (2, 2, None)


def test_sqlite_running_out_of_room_is_a_full_disk(profile, home):
    with pytest.raises(OSError) as caught, sqlite_files.connect(home / FILE) as db:
        db.execute("PRAGMA max_page_count = 1")
        db.execute("INSERT INTO habits VALUES ('a', ?)", ("a" * 99_999,))
    assert caught.value.errno == errno.ENOSPC


def test_a_result_waits_across_a_restart_and_is_stored_once():
    with opened() as profile:
        owner = profile.people.current
    with refusing_disk(errno.ENOSPC, files=False), opened() as profile:
        slot = save(profile, finished_by(owner))
    text = slot.record.read_bytes()
    for _ in range(2):
        slot.record.write_bytes(text)  # the second time, as after a kill just before it was removed
        with opened() as profile:
            assert (progress_of(profile, owner).ratings["garden"].games, slots.all_slots()) == (1, [])


def test_a_first_start_on_a_read_only_disk_works_and_is_stored_later(home):
    with contextlib.ExitStack() as disk:
        disk.enter_context(refusing_disk())
        with opened() as profile:
            store(profile, GAME, [owner := profile.people.current])
            assert files_in(home) == {}
            disk.close()
    with opened() as profile:
        assert (profile.people.current_id, progress_of(profile, owner).games) == (owner.id, 1)


def test_two_copies_share_the_folder(profile):
    person, match = add_person(profile, "봄"), finished_by(profile.people.current)
    with opened() as other:
        for copy in (profile, other):
            copy.finish_game(match.record(), lambda: None)
            for number in range(5):
                played = replace(match.record(), match_id=f"{id(copy):015x}{number}")
                copy.finish_game(replace(played, players=(person.player, match.players[1])), lambda: None)
        other.flush()
    assert len(past_games(profile)) == 11
    assert progress_of(profile, person).ratings["garden"].games == 10


def test_a_query_is_answered_again_when_another_copy_writes(profile):
    shown = []
    query = Query(profile, lambda db: len(people.load(db).listed), shown.append)
    for name in ("봄", "Zoë"):
        for _ in range(2):
            profile.flush()
            query.poll()
        with opened() as other:
            add_person(other, name)
    assert shown == [1, 2]


def test_the_window_keeps_drawing_while_another_program_holds_the_file(home, monkeypatch):
    monkeypatch.setattr(sqlite_files, "_BUSY_SECONDS", 60)
    with contextlib.closing(Driver(kind=App)) as window:
        window.profile.flush()
        with direct(home) as other:
            other.execute("BEGIN EXCLUSIVE")
            window.profile.finish_game(GAME.record(), lambda: None)
            page = window.show(GamesPage(window.app))
            window.wait(0.5)
            assert [window.app.frame(0.1) for _ in range(3)] == [True] * 3
            assert page.loading
        window.profile.flush()
        window.wait()
        assert (page.loading, len(past_games(window.profile))) == (False, 1)


def test_a_write_outlasts_another_programs_lock_without_a_complaint(profile, home, monkeypatch):
    monkeypatch.setattr(sqlite_files, "_BUSY_SECONDS", 0)
    with direct(home) as other:
        other.execute("BEGIN EXCLUSIVE")
        store(profile, GAME)
        assert str(profile.trouble) == "another program has the file open"
    assert (len(past_games(profile)), told(profile), profile.trouble) == (1, [], None)
