"""A backup holds everything that is stored, and a restore that is refused changes nothing."""

import contextlib
import errno
import os
import random
import sqlite3
import stat
import zipfile
from functools import partial
from pathlib import Path

import pytest

from common.core.errors import Refusal
from common.features.backup import model
from common.profile import backups, schema
from common.profile.database import FILE
from common.session.autosaver import Autosaver
from tests.support.driver import example
from tests.support.profiles import add_person, store
from tests.support.saving import save
from tests.support.stored import files_in, opened, rows_of, set_version

SMALL = {"settings.json": b'{"volume": 7}', "games/a.private": b"{}", "tickets/a-b-c.ticket": b"0" * 32}


def back_up(profile, path):
    profile.submit(partial(model.back_up, profile.database, path)).result()
    return path


def restore(profile, path):
    return profile.submit(partial(model.restore, profile.database, path)).result()


def stored(profile):
    files = files_in(profile.database.path.parent)
    return rows_of(profile), {name: files[name] for name in files if not name.startswith(("backups", FILE))}


@pytest.fixture
def archive(profile, home, tmp_path):
    """A backup of a folder that has since gained a person and a saved game."""
    store(profile, example("garden-tie"), [add_person(profile, "봄")], rated=True)
    save(profile, example("garden-tie", 3))
    for name, data in SMALL.items():
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_bytes(data)
    path = back_up(profile, tmp_path / "backup.zip")
    add_person(profile, "Zoë")
    save(profile, example("garden-tie", 5))
    return path


def add_to(archive, entries):
    with zipfile.ZipFile(archive, "a") as zipped:
        for name, data in entries.items():
            zipped.writestr(name, data)


def with_database(change):
    def rewrite(archive):
        with zipfile.ZipFile(archive) as zipped:
            database = Path(zipped.extract(FILE, archive.parent))
        change(database)
        with zipfile.ZipFile(archive, "w") as zipped:
            zipped.write(database, FILE)

    return rewrite


def forget_who_is_playing(path):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("DELETE FROM facts")


def test_everything_arrives_at_another_computer_and_secrets_stay_private(profile, archive, tmp_path):
    everything, path = stored(profile), back_up(profile, tmp_path / "all.zip")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPRING_TABLE_HOME", str(new := tmp_path / "new"))
        with opened() as other:
            restore(other, path)
            assert (stored(other), other.people) == (everything, profile.people)
    private = (path, new / FILE, new / "games/a.private", new / "tickets/a-b-c.ticket")
    assert os.name != "posix" or {stat.S_IMODE(each.stat().st_mode) for each in private} == {0o600}


def test_a_restore_can_be_undone_and_only_a_few_such_copies_are_kept(profile, archive, home):
    later = stored(profile)
    kept = restore(profile, archive)
    assert (profile.people.named("Zoë"), len(list(home.glob("games/*.json")))) == (None, 1)
    for _ in range(5):
        kept = restore(profile, kept)
    assert (stored(profile), len(list(home.glob("backups/before-restore-*")))) == (later, 3)


def test_a_dated_backup_replaces_the_profile_and_leaves_the_other_files(profile, archive, home):
    files = stored(profile)[1]
    restore(profile, backups.newest_first(home)[0])
    assert (len(profile.people.listed), stored(profile)[1]) == (1, files)


def test_a_backup_from_an_older_version_is_upgraded(profile, archive, monkeypatch):
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, "CREATE TABLE medals (name TEXT)"])
    restore(profile, archive)
    assert (rows_of(profile)["medals"], len(profile.people.listed)) == ([], 2)


BAD = {
    "garbage": lambda path: path.write_bytes(random.Random(0).randbytes(9000)),
    "empty": lambda path: path.write_bytes(b""),
    "truncated": lambda path: os.truncate(path, path.stat().st_size // 2),
    "headless": lambda path: path.write_bytes(path.read_bytes()[200:]),
    "no database": lambda path: zipfile.ZipFile(path, "w").close(),
    "a huge file": lambda path: add_to(path, {"games/b.json": bytes(2_000_000)}),
    "a truncated database": with_database(lambda path: os.truncate(path, 9000)),
    "another program's database": with_database(lambda path: set_version(path, 0)),
    "nobody playing": with_database(forget_who_is_playing),
    "newer": with_database(lambda path: set_version(path, len(schema.STEPS) + 1)),
}


@pytest.mark.parametrize("kind", BAD)
def test_what_is_not_a_valid_backup_is_refused(profile, archive, home, kind):
    BAD[kind](archive)
    before = files_in(home)
    with pytest.raises(Refusal, match="from a newer" if kind == "newer" else "not a backup"):
        restore(profile, archive)
    assert files_in(home) == before


def test_no_name_in_an_archive_leads_outside_the_saved_games(profile, archive, tmp_path):
    restore(profile, archive)
    before = stored(profile)
    names = ["../a.json", "games/../../a.json", "games/..\\a.json", "games/c:a.json", "games/.a.json", "a.py"]
    add_to(archive, dict.fromkeys([*names, str(tmp_path / "a.json"), "games/a/a.json", "games/"], b"{}"))
    restore(profile, archive)
    assert (stored(profile), sorted(path.name for path in tmp_path.iterdir())) == (
        before,
        ["backup.zip", "home"],
    )


def test_a_name_that_the_disk_refuses_changes_nothing(profile, archive):
    before = stored(profile)
    add_to(archive, {f"games/{'a' * 300}.json": b"{}"})
    with pytest.raises(OSError):
        restore(profile, archive)
    assert stored(profile) == before


def test_a_disk_that_fills_up_on_the_way_changes_nothing(profile, archive, monkeypatch):
    before, write_bytes = stored(profile), Path.write_bytes

    def fill_up(path, data):
        if path.parent.name == "tickets":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(OSError):
        restore(profile, archive)
    assert stored(profile) == before


def test_an_oversized_file_among_the_saved_games_spoils_no_backup(profile, home, tmp_path):
    (home / "games").mkdir()
    (home / "games/huge.json").write_bytes(bytes(2_000_000))
    restore(profile, back_up(profile, tmp_path / "a.zip"))
    assert (home / "games/huge.json").stat().st_size == 2_000_000


def test_nothing_is_restored_under_a_game_that_is_being_played(profile, archive):
    with contextlib.closing(Autosaver(profile)) as autosaver:
        autosaver.save(example("garden-tie", 7))
        autosaver.flush()
        before = stored(profile)
        with pytest.raises(Refusal, match="a game is being played"):
            restore(profile, archive)
        assert stored(profile) == before
