"""A table that is reopened, or whose host was killed, goes on as if it had never closed."""

import contextlib
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from common.bots.worker import InProcess
from common.cli import main
from common.core import record
from common.features.games.page import GamesPage
from common.features.unfinished.model import survey
from common.net.autoplay import play_out
from common.net.host import open_table, resume_table
from common.saves import slots
from common.screens.table.sheet import ScoreSheet
from common.session.autosaver import Autosaver
from common.session.base import Session
from tests.support.driver import example
from tests.support.network import OPTIONS, Tables, receive, until
from tests.support.network_screens import turn_of
from tests.support.profiles import open_profile, past_games, read
from tools.benchmarks.net_soak import without_ids


def polled(session, condition):
    return until(lambda: session.poll(ready=True) or condition())


def sit_down(tables, seats):
    host = tables.host("garden", seats)
    guests = [tables.guest(host.invitation, f"Guest {seat}") for seat in range(seats.count("remote"))]
    until(lambda: all(link.inbox for link in (host, *guests)))
    return host, [Session(link) for link in (host, *guests)]


def reopen(tables, host):
    host.close()
    autosaver, match = Autosaver.resume(tables.profile, *slots.all_slots())
    again = tables.keep(resume_table(match, autosaver, InProcess(), OPTIONS))
    again.match = match
    return again


def ask_after_a_move(session):
    session.submit(session.view(0).legal_moves()[0])
    polled(session, session.can_undo)
    session.undo()


def test_a_guest_is_asked_again_by_a_host_that_forgot_what_it_had_heard(tables):
    """As does a table that was saved by release 0e55ec8."""
    host, (own, guest) = sit_down(tables, "human,remote")
    ask_after_a_move(own)
    polled(guest, lambda: guest.question).answer(True)
    until(lambda: host.match.cursor == 0)
    host.close()
    (slot,) = slots.all_slots()
    state = json.loads(slot.private.read_bytes())
    del state["answered"], state["take_backs"]
    slot.private.write_text(json.dumps(state))
    ask_after_a_move(Session(reopen(tables, host)))
    assert "take back" in str(polled(guest, lambda: guest.question).phrase)


def test_a_host_remembers_the_last_answer_that_it_heard(tables):
    host = tables.host()
    wire = tables.say_hello(host.invitation, token="t" * 16)
    wire.send(json.dumps({"type": "answer", "number": 7, "turn": receive(wire)["turn"], "agreed": True}))
    assert receive(wire)["heard"] == 7
    assert receive(tables.say_hello(reopen(tables, host).invitation, token="t" * 16))["heard"] == 7


@pytest.mark.parametrize("agreed", [True, False])
def test_an_open_take_back_and_a_refusal_both_outlast_the_host(tables, agreed):
    host, (own, first, second) = sit_down(tables, "human,remote,remote")
    ask_after_a_move(own)
    polled(first, lambda: first.question).answer(True)
    until(lambda: host.latest.snapshot.take_back.undecided == (2,))
    host = reopen(tables, host)
    assert host.latest.snapshot.take_back.undecided == (2,)
    polled(second, lambda: second.question).answer(agreed)
    until(lambda: not host.latest.snapshot.take_back)
    host = reopen(tables, host)
    assert (host.match.cursor, host.latest.snapshot.can_take_back) == (0 if agreed else 1, False)


def test_a_move_returns_without_waiting_for_the_host(tables, monkeypatch):
    host, sessions = sit_down(tables, "human,remote")
    for seat, session in enumerate(sessions):
        polled(session, lambda: session.waiting() == (seat,))  # noqa: B023 (called at once)
        before = session.view(seat)
        monkeypatch.setattr(session.link, "wait_for", None)
        session.submit(before.legal_moves()[0])
        assert (session.waiting(), session.view(seat)) == ((), before)
    until(lambda: host.match.cursor == 2)


@pytest.fixture
def states_after_each_write(tmp_path, home, monkeypatch):
    """Plays a last move, and copies the host's files as a kill after each write would have left them.

    The guest is cut off before the move and so has seen nothing of the end.
    """
    with contextlib.ExitStack() as stack:
        return copy_after_each_write(Tables(stack), tmp_path, home, monkeypatch)


def copy_after_each_write(tables, tmp_path, home, monkeypatch):
    played, file, copies = example("garden-standard-2"), tmp_path / "game.json", []
    match = example("garden-standard-2", 33)
    host = tables.keep(open_table(match, [0], Autosaver(tables.profile, file), InProcess(), OPTIONS))
    wire = tables.say_hello(host.invitation, token="t" * 32)
    receive(wire)
    wire.close()
    until(lambda: host.latest.snapshot.seats[0].presence == "absent")

    tables.profile.flush()

    def then_copy(write):
        def copying(*arguments, **options):
            result = write(*arguments, **options)
            copies.append(copy := tmp_path / f"killed {len(copies)}")
            shutil.copytree(home, copy / "home", ignore=shutil.ignore_patterns("*.lock"))
            shutil.copy(file, copy)
            return result

        return copying

    with monkeypatch.context() as patch:
        for name in ("replace", "unlink"):
            patch.setattr(Path, name, then_copy(getattr(Path, name)))
        Session(host, host.latest).submit(*played.steps[-1])
        until(lambda: host.records)
    then_copy(tables.profile.flush)()
    host.close()

    def restore():
        for copy in copies:
            shutil.rmtree(home)
            shutil.copytree(copy / "home", home)
            shutil.copy(copy / file.name, file)
            yield file, match.record()

    assert len(copies) >= 3
    return restore()


@pytest.mark.parametrize("by_file", [True, False], ids=["--resume", "Continue"])
def test_a_host_killed_at_the_last_move_hands_the_record_over(tables, states_after_each_write, by_file):
    for file, played in states_after_each_write:
        profile = tables.keep(open_profile())
        (waiting,) = read(profile, survey, profile.people).games  # as opening Continue does
        autosaver, match = (
            Autosaver.reopen(profile, file) if by_file else Autosaver.resume(profile, waiting.slot)
        )
        host = tables.keep(resume_table(match, autosaver, InProcess(), replace(OPTIONS, headless=True)))
        wire = tables.say_hello(host.invitation, token="t" * 32)
        result = receive(wire)
        assert (
            record.loads(result["record"].encode()) == without_ids(played) == without_ids(record.load(file))
        )
        wire.send(json.dumps({"type": "receipt", "match_id": result["match_id"]}))
        until(lambda: host.ended)  # noqa: B023 (called at once)
        host.close()
        assert [past.id for past in past_games(profile)] == [played.match_id]
        assert list(slots.folder().iterdir()) == []
        profile.close()


def test_continue_offers_such_a_table_and_shows_its_count(states_after_each_write, request):
    *_earlier, (_file, played) = states_after_each_write
    window = request.getfixturevalue("window")
    window.show(GamesPage(window.app, "unfinished"))
    assert "Host it again" in window.text
    assert window.faults() == []
    window.click("continue")
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    window.app.home()
    assert [past.id for past in past_games(window.profile)] == [played.match_id]
    assert slots.all_slots() == []


def test_once_the_record_is_handed_over_there_is_nothing_to_resume(tables, tmp_path, capsys):
    host = tables.host("garden", "remote,easy", file=tmp_path / "game.json", headless=True)
    play_out(tables.guest(host.invitation), lambda _game, view: view.legal_moves()[0])
    until(lambda: host.ended)
    assert main(["host", "--headless", "--resume", str(tmp_path / "game.json")]) == 1
    assert "the game is over" in capsys.readouterr().err


def test_a_host_who_has_resigned_can_let_the_others_finish_without_a_window(tables, tmp_path):
    host = tables.host("garden", "human,remote,easy", rated=True, file=tmp_path / "game.json")
    guest = tables.guest(host.invitation, "봄")
    sessions = Session(until(lambda: host.inbox and host)), Session(guest)
    for seat in (0, 1, 0):
        turn_of(sessions[seat], seat)
        sessions[seat].submit(sessions[seat].view(seat).legal_moves()[0])
    sessions[0].resign(0)
    until(lambda: host.match.resigned)
    host.close()
    autosaver, match = Autosaver.reopen(tables.profile, tmp_path / "game.json")
    tables.keep(resume_table(match, autosaver, InProcess(), replace(OPTIONS, headless=True)))
    until(lambda: not guest.outage)
    played = play_out(guest, lambda _game, view: view.legal_moves()[0])
    assert (played.rated, played.resigned, match.finished) == (True, (0,), True)
    assert [past.kind for each in (tables.profile, guest.profile) for past in past_games(each)] == [
        "rated"
    ] * 2
