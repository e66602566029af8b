"""The autosaver, without a window."""

import errno
import os
import subprocess
import sys
import threading

import pytest
from common.storage import history
from common.storage.unfinished import survey

from common.core import record
from common.core.errors import Refusal
from common.saves import files, slots
from common.saves.lock import Lock
from common.session.autosaver import Autosaver
from tests.support.driver import example
from tests.support.paths import ROOT
from tools import kill_test

GAME = "garden-standard-2"


def kept(autosaver, moves):
    autosaver.save(example(GAME, moves))
    autosaver.flush()
    return autosaver


def moves_in(path):
    return len(record.load(path).moves)


def waiting():
    return sorted(game.match.cursor for game in survey()[0])


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def test_every_change_reaches_the_folder_and_the_file(file):
    autosaver = Autosaver(file)
    for moves in (0, 1, 2, 1):
        kept(autosaver, moves)
        assert (moves_in(file), waiting()) == (moves, [moves])
    autosaver.close()


def test_keeping_never_waits_for_the_disk_and_closing_does(monkeypatch):
    disk, writers = threading.Event(), set()
    monkeypatch.setattr(os, "fsync", lambda handle: (writers.add(threading.current_thread()), disk.wait(10)))
    autosaver = Autosaver()
    for moves in range(6):
        autosaver.save(example(GAME, moves))
    assert waiting() == []
    disk.set()
    autosaver.close()
    assert waiting() == [5]
    assert writers and threading.current_thread() not in writers


def test_a_finished_game_moves_to_the_history_and_back_if_its_end_is_undone(home):
    autosaver = kept(kept(Autosaver(), 33), None)
    kept(autosaver, None)
    (entry,), unread = history.read_index()
    assert (entry.scores, unread, waiting()) == (example(GAME).view(None).sheet().scores, [], [])
    kept(autosaver, 33)
    assert (history.read_index(), waiting()) == (([], []), [33])
    kept(autosaver, None).close()
    assert list((home / "games").iterdir()) == []


def test_a_game_killed_on_its_way_to_the_history_gets_there():
    slots.folder().mkdir(parents=True)
    slots.Slot.new().record.write_bytes(record.dumps(example(GAME).record()))
    assert (waiting(), len(history.read_index()[0])) == ([], 1)


@pytest.mark.parametrize(("number", "words"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failing_disk_is_reported_keeps_the_old_save_and_recovers(monkeypatch, number, words):
    def fail(handle):
        raise OSError(number, os.strerror(number))

    autosaver = kept(Autosaver(), 3)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        kept(autosaver, 4)
    assert words in str(autosaver.trouble)
    assert (autosaver.safe, waiting(), list(slots.folder().glob("*.tmp"))) == (False, [3], [])
    autosaver.close()
    assert (autosaver.trouble, waiting()) == (None, [4])


def test_either_place_is_saved_when_the_other_cannot_be(home, file):
    autosaver = kept(Autosaver(file.parent / "unplugged" / "game.json"), 2)
    autosaver.close()
    assert (autosaver.safe, waiting()) == (True, [2])
    assert "game.json cannot be written" in str(autosaver.trouble)
    home.rename(home.with_name("elsewhere"))
    home.write_text("not a folder")
    autosaver = kept(Autosaver(file), 3)
    autosaver.close()
    assert (autosaver.safe, moves_in(file)) == (True, 3)
    assert "its own file only" in str(autosaver.trouble)


def test_a_game_is_played_by_one_copy_at_a_time(file):
    first, other = kept(Autosaver(file), 2), kept(Autosaver(), 5)
    assert waiting() == [2, 5]
    for second in (
        lambda: Autosaver.resume(first.slot),
        lambda: Autosaver.reopen(file),
        lambda: Autosaver.reopen(first.slot.record),
    ):
        with pytest.raises(Refusal, match="already being played"):
            second()
    first.close()
    other.close()
    autosaver, match = Autosaver.resume(first.slot)
    autosaver.close()
    assert match.cursor == 2


@pytest.mark.skipif(os.name == "nt", reason="Windows has no flock")
def test_the_lock_is_the_one_that_release_0e55ec8_takes(tmp_path):
    import fcntl

    lock = Lock(path := tmp_path / "game.lock")
    with path.open("ab") as theirs:
        assert lock.acquire()
        with pytest.raises(BlockingIOError):
            fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        lock.release()
        fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        assert not lock.acquire()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no flock")
@pytest.mark.parametrize("number", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_a_disk_without_locks_is_still_saved_to(monkeypatch, number):
    def fail(*_arguments):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr("fcntl.flock", fail)
    autosaver = kept(Autosaver(), 3)
    autosaver.close()
    assert (autosaver.trouble, waiting()) == (None, [3])


def test_a_file_that_something_else_wrote_is_left_alone(file):
    first, second = kept(Autosaver(file), 2), kept(Autosaver(file), 7)
    assert moves_in(file) == 2
    file.write_text("notes")
    kept(first, 3).close()
    second.close()
    assert (file.read_text(), waiting()) == ("notes", [3, 7])
    assert "left alone" in str(first.trouble)


def test_opening_a_file_leaves_it_untouched_until_a_move(file):
    text = record.dumps(example(GAME, 4).record()).decode().replace("-tulip", "-Tulip").encode("utf-16")
    file.write_bytes(text)
    autosaver, match = Autosaver.reopen(file)
    autosaver.save(match)
    autosaver.flush()
    assert (file.read_bytes(), waiting()) == (text, [4])
    kept(autosaver, 5).close()
    assert moves_in(file) == 5


def test_a_file_and_its_saved_game_stay_one_game(file):
    first = kept(Autosaver(file), 2)
    first.close()
    kept(Autosaver.reopen(file)[0], 3).close()
    kept(Autosaver.resume(first.slot)[0], 4).close()
    assert (moves_in(file), waiting()) == (4, [4])


def test_whichever_of_the_two_is_ahead_loses_no_move(file):
    first = kept(Autosaver(file), 5)
    first.close()
    file.write_bytes(record.dumps(example(GAME, 6).record()))
    autosaver, match = Autosaver.resume(first.slot)
    kept(autosaver, 7).close()
    assert (match.cursor, moves_in(file)) == (6, 7)
    file.write_bytes(record.dumps(example(GAME, 2).record()))
    kept(Autosaver.reopen(file)[0], 3).close()
    assert waiting() == [3, 7]


def test_a_hosts_secrets_stay_beside_the_game_until_it_ends(file):
    autosaver = Autosaver(file)
    autosaver.private = b"tokens"
    kept(autosaver, 2).close()
    assert b"tokens" not in file.read_bytes() + autosaver.slot.record.read_bytes()
    assert os.name == "nt" or autosaver.slot.private.stat().st_mode & 0o077 == 0
    autosaver = Autosaver.reopen(file)[0]
    assert autosaver.private == b"tokens"
    kept(autosaver, None).close()
    assert not autosaver.slot.private.exists()


def test_an_abandoned_game_joins_the_history_only_if_it_had_begun():
    kept(Autosaver(), 0).abandon()
    kept(Autosaver(), 6).abandon()
    assert ([entry.abandoned for entry in history.read_index()[0]], waiting()) == ([True], [])


def test_a_new_file_never_replaces_another(file):
    paths = [files.write_new(file, text) for text in (b"one", b"two")]
    assert [(path.name, path.read_bytes()) for path in paths] == [
        ("game.json", b"one"),
        ("game (2).json", b"two"),
    ]


def test_a_path_is_shown_as_its_owner_reads_it():
    undecoded = "내 게임/\x1b.json".encode().decode("ascii", "surrogateescape")
    assert files.readable(undecoded) == "내 게임/.json"


def test_a_damaged_link_costs_only_the_link(file):
    first = kept(Autosaver(file), 2)
    first.close()
    first.slot.link.write_bytes(bytes(40))
    kept(Autosaver.resume(first.slot)[0], 3).close()
    assert (moves_in(file), waiting()) == (2, [3])


def test_only_stale_drafts_are_swept(tmp_path):
    stale, fresh, other = (
        tmp_path / name for name in (".spring-table-a.tmp", ".spring-table-b.tmp", "c.tmp")
    )
    for path in (stale, fresh, other):
        path.touch()
    for path in (stale, other):
        os.utime(path, (0, 0))
    files.sweep_drafts(tmp_path)
    assert set(tmp_path.iterdir()) == {fresh, other}


def test_kills_at_random_moments_lose_nothing():
    reports, lost = kill_test.kill_repeatedly(5, ROOT)
    assert reports.begun
    assert lost == []


def test_saving_under_a_korean_folder_in_a_locale_without_utf8(tmp_path):
    folder = tmp_path / "내 게임"
    folder.mkdir()
    (folder / "봄.json").write_bytes(record.dumps(example(GAME, 4).record()))
    script = """
import sys, pathlib
from common.storage import settings, slots
from common.session.autosaver import Autosaver
file = pathlib.Path(sys.argv[1])
for take_up in (lambda: Autosaver.reopen(file), lambda: Autosaver.resume(*slots.all_slots())):
    kept, match = take_up()
    match.submit(match.view(match.waiting()[0]).legal_moves()[0])
    kept.save(match)
    kept.close()
settings.save_settings(settings.Settings(names=[match.players[0].name]))
"""
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONPATH": str(ROOT)}
    environment = os.environ | plain | {"SPRING_TABLE_HOME": str(folder / "집")}
    subprocess.run([sys.executable, "-c", script, "봄.json"], cwd=folder, env=environment, check=True)
    assert moves_in(folder / "봄.json") == 6
    assert "봄" in (folder / "집" / "settings.json").read_text("utf-8")
