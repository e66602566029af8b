"""The keeper, without a window."""

import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from common.core import record
from common.core.errors import Refusal
from common.storage import files, history, slots
from common.storage.keeper import Keeper
from common.storage.unfinished import survey
from tests.driver import example
from tools import kill_test

GAME = "garden-standard-2"
ROOT = Path(__file__).parent.parent.parent


def kept(keeper, moves):
    keeper.keep(example(GAME, moves))
    keeper.flush()
    return keeper


def moves_in(path):
    return len(record.load(path).moves)


def waiting():
    return sorted(game.match.cursor for game in survey()[0])


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def test_every_change_reaches_the_folder_and_the_file(file):
    keeper = Keeper(file)
    for moves in (0, 1, 2, 1):
        kept(keeper, moves)
        assert (moves_in(file), waiting()) == (moves, [moves])
    keeper.close()


def test_keeping_never_waits_for_the_disk_and_closing_does(monkeypatch):
    disk, writers = threading.Event(), set()
    monkeypatch.setattr(os, "fsync", lambda handle: (writers.add(threading.current_thread()), disk.wait(10)))
    keeper = Keeper()
    for moves in range(6):
        keeper.keep(example(GAME, moves))
    assert waiting() == []
    disk.set()
    keeper.close()
    assert waiting() == [5]
    assert writers and threading.current_thread() not in writers


def test_a_finished_game_moves_to_the_history_and_back_if_its_end_is_undone(home):
    keeper = kept(kept(Keeper(), 33), None)
    kept(keeper, None)
    (entry,), unread = history.read_index()
    assert (entry.scores, unread, waiting()) == (example(GAME).view(None).sheet().scores, [], [])
    kept(keeper, 33)
    assert (history.read_index(), waiting()) == (([], []), [33])
    kept(keeper, None).close()
    assert list((home / "games").iterdir()) == []


def test_a_game_killed_on_its_way_to_the_history_gets_there():
    slots.folder().mkdir(parents=True)
    slots.Slot.new().record.write_bytes(record.dumps(example(GAME).record()))
    assert (waiting(), len(history.read_index()[0])) == ([], 1)


@pytest.mark.parametrize(("number", "words"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failing_disk_is_reported_keeps_the_old_save_and_recovers(monkeypatch, number, words):
    def fail(handle):
        raise OSError(number, os.strerror(number))

    keeper = kept(Keeper(), 3)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        kept(keeper, 4)
    assert words in str(keeper.trouble)
    assert (keeper.safe, waiting(), list(slots.folder().glob("*.tmp"))) == (False, [3], [])
    keeper.close()
    assert (keeper.trouble, waiting()) == (None, [4])


def test_either_place_is_saved_when_the_other_cannot_be(home, file):
    keeper = kept(Keeper(file.parent / "unplugged" / "game.json"), 2)
    keeper.close()
    assert (keeper.safe, waiting()) == (True, [2])
    assert "game.json cannot be written" in str(keeper.trouble)
    home.rename(home.with_name("elsewhere"))
    home.write_text("not a folder")
    keeper = kept(Keeper(file), 3)
    keeper.close()
    assert (keeper.safe, moves_in(file)) == (True, 3)
    assert "its own file only" in str(keeper.trouble)


def test_a_game_is_played_by_one_copy_at_a_time(file):
    first, other = kept(Keeper(file), 2), kept(Keeper(), 5)
    assert waiting() == [2, 5]
    for second in (
        lambda: Keeper.resume(first.slot),
        lambda: Keeper.reopen(file),
        lambda: Keeper.reopen(first.slot.record),
    ):
        with pytest.raises(Refusal, match="already being played"):
            second()
    first.close()
    other.close()
    keeper, match = Keeper.resume(first.slot)
    keeper.close()
    assert match.cursor == 2


def test_a_file_that_something_else_wrote_is_left_alone(file):
    first, second = kept(Keeper(file), 2), kept(Keeper(file), 7)
    assert moves_in(file) == 2
    file.write_text("notes")
    kept(first, 3).close()
    second.close()
    assert (file.read_text(), waiting()) == ("notes", [3, 7])
    assert "left alone" in str(first.trouble)


def test_opening_a_file_leaves_it_untouched_until_a_move(file):
    text = record.dumps(example(GAME, 4).record()).decode().replace("-tulip", "-Tulip").encode("utf-16")
    file.write_bytes(text)
    keeper, match = Keeper.reopen(file)
    keeper.keep(match)
    keeper.flush()
    assert (file.read_bytes(), waiting()) == (text, [4])
    kept(keeper, 5).close()
    assert moves_in(file) == 5


def test_a_file_and_its_saved_game_stay_one_game(file):
    first = kept(Keeper(file), 2)
    first.close()
    kept(Keeper.reopen(file)[0], 3).close()
    kept(Keeper.resume(first.slot)[0], 4).close()
    assert (moves_in(file), waiting()) == (4, [4])


def test_whichever_of_the_two_is_ahead_loses_no_move(file):
    first = kept(Keeper(file), 5)
    first.close()
    file.write_bytes(record.dumps(example(GAME, 6).record()))
    keeper, match = Keeper.resume(first.slot)
    kept(keeper, 7).close()
    assert (match.cursor, moves_in(file)) == (6, 7)
    file.write_bytes(record.dumps(example(GAME, 2).record()))
    kept(Keeper.reopen(file)[0], 3).close()
    assert waiting() == [3, 7]


def test_a_hosts_secrets_stay_beside_the_game_until_it_ends(file):
    keeper = Keeper(file)
    keeper.private = b"tokens"
    kept(keeper, 2).close()
    assert b"tokens" not in file.read_bytes() + keeper.slot.record.read_bytes()
    assert os.name == "nt" or keeper.slot.private.stat().st_mode & 0o077 == 0
    keeper = Keeper.reopen(file)[0]
    assert keeper.private == b"tokens"
    kept(keeper, None).close()
    assert not keeper.slot.private.exists()


def test_an_abandoned_game_joins_the_history_only_if_it_had_begun():
    kept(Keeper(), 0).abandon()
    kept(Keeper(), 6).abandon()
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
    first = kept(Keeper(file), 2)
    first.close()
    first.slot.link.write_bytes(bytes(40))
    kept(Keeper.resume(first.slot)[0], 3).close()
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
    witness, lost = kill_test.kill_repeatedly(5, ROOT)
    assert witness.begun
    assert lost == []


def test_saving_under_a_korean_folder_in_a_locale_without_utf8(tmp_path):
    folder = tmp_path / "내 게임"
    folder.mkdir()
    (folder / "봄.json").write_bytes(record.dumps(example(GAME, 4).record()))
    script = """
import sys, pathlib
from common.storage import keeper, settings, slots
file = pathlib.Path(sys.argv[1])
for take_up in (lambda: keeper.Keeper.reopen(file), lambda: keeper.Keeper.resume(*slots.all_slots())):
    kept, match = take_up()
    match.submit(match.view(match.waiting()[0]).legal_moves()[0])
    kept.keep(match)
    kept.close()
settings.save_settings(settings.Settings(names=[match.players[0].name]))
"""
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONPATH": str(ROOT)}
    environment = os.environ | plain | {"SPRING_TABLE_HOME": str(folder / "집")}
    subprocess.run([sys.executable, "-c", script, "봄.json"], cwd=folder, env=environment, check=True)
    assert moves_in(folder / "봄.json") == 6
    assert "봄" in (folder / "집" / "settings.json").read_text("utf-8")
