"""The autosaver, without a window."""

import contextlib
import errno
import os
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from common.bots.worker import InProcess
from common.core import record
from common.core.errors import Refusal
from common.saves import files, slots
from common.saves.lock import Lock
from common.session.autosaver import Autosaver
from common.session.base import Session
from common.session.local import LocalLink
from tests.support.driver import example
from tests.support.paths import ROOT
from tests.support.profiles import add_person, open_profile, past_games, progress_of

GAME = "garden-standard-2"


def kept(autosaver, moves):
    autosaver.save(example(GAME, moves))
    autosaver.flush()
    autosaver.profile.flush()
    return autosaver


def moves_in(path):
    return len(record.load(path).moves)


def waiting():
    return sorted(moves_in(slot.record) for slot in slots.all_slots())


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def test_every_change_reaches_the_folder_and_the_file(profile, file):
    autosaver = Autosaver(profile, file)
    for moves in (0, 1, 2, 1):
        kept(autosaver, moves)
        assert (moves_in(file), waiting()) == (moves, [moves])
    autosaver.close()


def test_keeping_never_waits_for_the_disk_and_closing_does(profile, monkeypatch):
    disk, writers = threading.Event(), set()
    monkeypatch.setattr(os, "fsync", lambda handle: (writers.add(threading.current_thread()), disk.wait(10)))
    autosaver = Autosaver(profile)
    for moves in range(6):
        autosaver.save(example(GAME, moves))
    assert waiting() == []
    disk.set()
    autosaver.close()
    assert waiting() == [5]
    assert writers and threading.current_thread() not in writers


def test_a_finished_game_moves_to_the_history_for_good(profile, home):
    autosaver = kept(kept(Autosaver(profile), 33), None)
    kept(autosaver, None)
    (past,) = past_games(profile)
    assert (past.summary.scores, waiting()) == (example(GAME).view(None).sheet().scores, [])
    kept(autosaver, 33).close()
    assert (past_games(profile), list((home / "games").iterdir())) == ([past], [])


def test_a_game_killed_on_its_way_to_the_history_gets_there():
    slots.folder().mkdir(parents=True)
    slots.Slot.new().record.write_bytes(record.dumps(example(GAME).record()))
    with contextlib.closing(open_profile()) as opened:
        assert (waiting(), len(past_games(opened))) == ([], 1)


@pytest.mark.parametrize(("number", "words"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failing_disk_is_reported_keeps_the_old_save_and_recovers(profile, monkeypatch, number, words):
    def fail(handle):
        raise OSError(number, os.strerror(number))

    autosaver = kept(Autosaver(profile), 3)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        kept(autosaver, 4)
    assert words in str(autosaver.trouble)
    assert (autosaver.safe, waiting(), list(slots.folder().glob("*.tmp"))) == (False, [3], [])
    autosaver.close()
    assert (autosaver.trouble, waiting()) == (None, [4])


def test_either_place_is_saved_when_the_other_cannot_be(profile, home, file):
    autosaver = kept(Autosaver(profile, file.parent / "unplugged" / "game.json"), 2)
    autosaver.close()
    assert (autosaver.safe, waiting()) == (True, [2])
    assert "game.json cannot be written" in str(autosaver.trouble)
    home.rename(home.with_name("elsewhere"))
    home.write_text("not a folder")
    autosaver = kept(Autosaver(profile, file), 3)
    autosaver.close()
    assert (autosaver.safe, moves_in(file)) == (True, 3)
    assert "its own file only" in str(autosaver.trouble)


def test_a_game_is_played_by_one_copy_at_a_time(profile, file):
    first, other = kept(Autosaver(profile, file), 2), kept(Autosaver(profile), 5)
    assert waiting() == [2, 5]
    for second in (
        lambda: Autosaver.resume(profile, first.slot),
        lambda: Autosaver.reopen(profile, file),
        lambda: Autosaver.reopen(profile, first.slot.record),
    ):
        with pytest.raises(Refusal, match="already being played"):
            second()
    first.close()
    other.close()
    autosaver, match = Autosaver.resume(profile, first.slot)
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
def test_a_disk_without_locks_is_still_saved_to(profile, monkeypatch, number):
    def fail(*_arguments):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr("fcntl.flock", fail)
    autosaver = kept(Autosaver(profile), 3)
    autosaver.close()
    assert (autosaver.trouble, waiting()) == (None, [3])


def test_a_file_that_something_else_wrote_is_left_alone(profile, file):
    first, second = kept(Autosaver(profile, file), 2), kept(Autosaver(profile, file), 7)
    assert moves_in(file) == 2
    file.write_text("notes")
    kept(first, 3).close()
    second.close()
    assert (file.read_text(), waiting()) == ("notes", [3, 7])
    assert "left alone" in str(first.trouble)


def test_opening_a_file_leaves_it_untouched_until_a_move(profile, file):
    text = record.dumps(example(GAME, 4).record()).decode().replace("-tulip", "-Tulip").encode("utf-16")
    file.write_bytes(text)
    autosaver, match = Autosaver.reopen(profile, file)
    autosaver.save(match)
    autosaver.flush()
    assert (file.read_bytes(), waiting()) == (text, [4])
    kept(autosaver, 5).close()
    assert moves_in(file) == 5


def test_a_file_and_its_saved_game_stay_one_game(profile, file):
    first = kept(Autosaver(profile, file), 2)
    first.close()
    kept(Autosaver.reopen(profile, file)[0], 3).close()
    kept(Autosaver.resume(profile, first.slot)[0], 4).close()
    assert (moves_in(file), waiting()) == (4, [4])


def test_whichever_of_the_two_is_ahead_loses_no_move(profile, file):
    first = kept(Autosaver(profile, file), 5)
    first.close()
    file.write_bytes(record.dumps(example(GAME, 6).record()))
    autosaver, match = Autosaver.resume(profile, first.slot)
    kept(autosaver, 7).close()
    assert (match.cursor, moves_in(file)) == (6, 7)
    file.write_bytes(record.dumps(example(GAME, 2).record()))
    kept(Autosaver.reopen(profile, file)[0], 3).close()
    assert waiting() == [3, 7]


def test_a_hosts_secrets_stay_beside_the_game_until_it_ends(profile, file):
    autosaver = Autosaver(profile, file)
    autosaver.private = b"tokens"
    kept(autosaver, 2).close()
    assert b"tokens" not in file.read_bytes() + autosaver.slot.record.read_bytes()
    assert os.name == "nt" or autosaver.slot.private.stat().st_mode & 0o077 == 0
    autosaver = Autosaver.reopen(profile, file)[0]
    assert autosaver.private == b"tokens"
    kept(autosaver, None).close()
    assert not autosaver.slot.private.exists()


def test_an_abandoned_game_joins_the_history_only_if_it_had_begun(profile):
    for moves in (0, 6):
        kept(Autosaver(profile), moves).abandon(example(GAME, moves))
    assert ([past.kind for past in past_games(profile)], waiting()) == (["abandoned"], [])


def test_a_new_file_never_replaces_another(file):
    paths = [files.write_new(file, text) for text in (b"one", b"two")]
    assert [(path.name, path.read_bytes()) for path in paths] == [
        ("game.json", b"one"),
        ("game (2).json", b"two"),
    ]


def test_a_path_is_shown_as_its_owner_reads_it():
    undecoded = "내 게임/\x1b.json".encode().decode("ascii", "surrogateescape")
    assert files.readable(undecoded) == "내 게임/.json"


def test_a_damaged_link_costs_only_the_link(profile, file):
    first = kept(Autosaver(profile, file), 2)
    first.close()
    first.slot.link.write_bytes(bytes(40))
    kept(Autosaver.resume(profile, first.slot)[0], 3).close()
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


def test_saving_under_a_korean_folder_in_a_locale_without_utf8(tmp_path):
    folder = tmp_path / "내 게임"
    folder.mkdir()
    (folder / "봄.json").write_bytes(record.dumps(example(GAME, 4).record()))
    script = """
import sys, pathlib
from common.commands.stored import open_profile
from common.profile import people
from common.saves import slots
from common.session.autosaver import Autosaver
file = pathlib.Path(sys.argv[1])
with open_profile() as profile:
    for again in (False, True):
        take_up, source = (Autosaver.resume, *slots.all_slots()) if again else (Autosaver.reopen, file)
        kept, match = take_up(profile, source)
        match.submit(match.view(match.waiting()[0]).legal_moves()[0])
        kept.save(match)
        kept.close()
    profile.write(people.rename, profile.people.current_id, match.players[0].name)
"""
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONPATH": str(ROOT)}
    environment = os.environ | plain | {"SPRING_TABLE_HOME": str(folder / "집")}
    subprocess.run([sys.executable, "-c", script, "봄.json"], cwd=folder, env=environment, check=True)
    assert moves_in(folder / "봄.json") == 6
    with contextlib.closing(open_profile(folder / "집")) as opened:
        assert opened.people.current.name == "봄"


def begun(profile, moves, file=None, *, rated=False):
    """The example, played so far by two people of this computer and then left. Returns its winner too."""
    match, pair = example(GAME, moves), [add_person(profile, name) for name in ("Ann", "Bo")]
    match.players, match.rated = tuple(person.player for person in pair), rated
    link = LocalLink(match, InProcess(), autosaver := Autosaver(profile, file))
    autosaver.flush()
    return link, pair[example(GAME).winners()[0]]


def finish(autosaver, match):
    session = Session(LocalLink(match, InProcess(), autosaver))
    for step in example(GAME).steps[match.cursor :]:
        session.submit(*step)
    session.close()
    autosaver.profile.flush()


def results(profile, person):
    return [past.kind for past in past_games(profile)], progress_of(profile, person).wins


def test_a_won_game_abandoned_at_its_last_move_and_finished_three_times_counts_once(profile, file):
    link, winner = begun(profile, 33, file)
    link.authority.autosaver.abandon(link.authority.match)
    assert results(profile, winner) == (["abandoned"], 0)
    text = file.read_bytes()
    for _ in range(3):
        file.write_bytes(text)
        finish(*Autosaver.reopen(profile, file))
    assert (results(profile, winner), waiting()) == ((["casual"], 1), [])


@pytest.mark.parametrize("copy_first", [True, False])
def test_a_game_that_is_shared_midway_and_finished_twice_counts_once(profile, file, copy_first):
    link, winner = begun(profile, 20)
    file.write_bytes(record.dumps(link.authority.match.record()))
    link.close()
    (slot,) = slots.all_slots()
    ways = [lambda: Autosaver.resume(profile, slot), lambda: Autosaver.reopen(profile, file)]
    for take_up in reversed(ways) if copy_first else ways:
        finish(*take_up())
    assert (results(profile, winner), waiting()) == ((["casual"], 1), [])


def test_an_earlier_copy_of_a_rated_game_takes_nothing_back_before_or_after_its_end(profile, file):
    link, winner = begun(profile, 20, rated=True)
    earlier = replace(played := link.authority.match.record(), moves=played.moves[:10])
    file.write_bytes(record.dumps(earlier))
    with pytest.raises(Refusal, match="already being played"):
        Autosaver.reopen(profile, file)
    link.close()
    autosaver, match = Autosaver.reopen(profile, file)
    assert (match.cursor, match.rated) == (20, True)
    match.resign(example(GAME).winners()[0])
    LocalLink(match, InProcess(), autosaver).close()
    assert results(profile, winner) == (["rated"], 0)
    autosaver, match = Autosaver.reopen(profile, file)
    assert (match.cursor, match.rated) == (10, False)
    finish(autosaver, match)
    assert results(profile, winner) == (["rated"], 0)


def test_a_rated_record_from_another_computer_is_casual_and_lists_nobody(tables, file):
    link, _winner = begun(tables.computer("elsewhere"), 20, file, rated=True)
    link.close()
    link.authority.autosaver.slot.remove()
    finish(*Autosaver.reopen(tables.profile, file))
    (past,) = past_games(tables.profile)
    assert (past.kind, [player.id for player in past.players]) == ("casual", [None, None])
    assert len(tables.profile.people.listed) == 1
