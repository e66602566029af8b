"""Tables that an earlier release was hosting, or had joined, go on after the import.

Each case is what `spring-table host garden --seats remote,human --save game.json` and `spring-table join`
left when both were killed: in `named` and `unnamed` after 26 moves, and in `owed` after the host's last move,
which the guest never saw. In `guest-put-away` the guest's table was put away afterwards.
"""

import json
import shutil
import socket
from dataclasses import replace

import pytest

from common.bots.worker import InProcess
from common.core import record
from common.core.errors import Refusal
from common.net.guest import Guest
from common.net.host import resume_table
from common.net.invitation import Invitation
from common.profile import joined
from common.saves import slots
from common.session.autosaver import Autosaver
from common.session.base import Session
from tests.support.network import LIMITS, OPTIONS, until
from tests.support.paths import DATA
from tests.support.profiles import open_profile, past_games, progress_of, read


class Case:
    """A copy of one case, with this test's path for the saved file and a port that is free now."""

    def __init__(self, tables, folder, monkeypatch, release, name, guest="guest"):
        self._tables, self._monkeypatch = tables, monkeypatch
        shutil.copytree(DATA / f"release-{release}" / "hosted" / name, folder, copy_function=shutil.copy)
        self.file, self._guest_home = folder / "game.json", folder / guest
        for link in folder.glob("host/games/*.link"):
            link.write_bytes(bytes(self.file))
        for private in folder.glob("host/games/*.private"):
            old = Invitation(**json.loads(private.read_bytes())["invitation"])
            with socket.create_server(("127.0.0.1", 0)) as free:
                self.invitation = replace(old, port=free.getsockname()[1])
            port = self.invitation.port
            private.write_text(private.read_text().replace(f'"port":{old.port}', f'"port":{port}'))
            for note in folder.glob("*/joined/*"):
                note.write_text(note.read_text().replace(str(old), str(self.invitation)))
        self.at_host = tables.keep(open_profile(folder / "host"))
        self.at_guest = tables.keep(open_profile(self._guest_home))
        monkeypatch.setenv("SPRING_TABLE_HOME", str(folder / "host"))

    def host(self, *, by_file):
        profile = self.at_host
        if by_file:
            autosaver, match = Autosaver.reopen(profile, self.file)
        else:
            autosaver, match = Autosaver.resume(profile, *slots.all_slots())
        self.slot = self._tables.keep(autosaver).slot
        return self._tables.keep(resume_table(match, autosaver, InProcess(), replace(OPTIONS, port=None)))

    def join(self):
        self._monkeypatch.setenv("SPRING_TABLE_HOME", str(self._guest_home))
        person = self.at_guest.people.current
        guest = self._tables.keep(Guest(self.at_guest, self.invitation, person, limits=LIMITS))
        until(lambda: guest.latest or guest.ended)
        return guest


@pytest.fixture
def case(tables, tmp_path, monkeypatch):
    return lambda *which: Case(tables, tmp_path / "case", monkeypatch, *which)


def assert_counted_once(profile, person, seat, played):
    (past,) = past_games(profile)
    progress = progress_of(profile, person)
    assert (past.id, past.players[seat].id) == (played.match_id, person.id)
    assert (progress.games, progress.wins) == (1, seat in past.summary.winners)
    assert past.players[1 - seat].id != person.id


@pytest.mark.parametrize(
    ("release", "name", "guest_folder", "by_file"),
    [
        ("ec744d6", "named", "guest", True),
        ("ec744d6", "named", "guest-put-away", False),
        ("ec744d6", "unnamed", "guest", False),
        ("0e55ec8", "named", "guest", False),
        ("0e55ec8", "unnamed", "guest", True),
    ],
)
def test_a_table_reopens_and_its_game_counts_once_on_both_sides(case, release, name, guest_folder, by_file):
    table = case(release, name, guest_folder)
    before, visitor, away = record.load(table.file), table.at_guest.people.current, "away" in guest_folder
    noted = [joined.Joined(str(table.invitation), visitor.id, "garden")] if release == "ec744d6" else []
    assert read(table.at_guest, joined.load, put_away=away) == noted
    host = table.host(by_file=by_file)
    guest = table.join()
    assert (host.invitation, guest.latest.snapshot.yours) == (table.invitation, (0,))
    sessions = Session(guest), Session(host)

    def play_on():
        for seat, session in enumerate(sessions):
            session.poll(ready=True)
            if session.waiting() == (seat,):
                session.submit(session.view(seat).legal_moves()[0])
        return all(session.record() for session in sessions)

    until(play_on)
    guest.close(), host.close()
    played = record.load(table.file)
    assert (played.moves[:26], len(played.moves), played.rated) == (before.moves, 34, False)
    assert_counted_once(table.at_guest, visitor, 0, played)
    assert_counted_once(table.at_host, table.at_host.people.current, 1, played)
    assert {person.name for person in table.at_host.people.listed} == {"", visitor.name}
    assert visitor.name == ("봄" if name == "named" else "")
    assert [read(table.at_guest, joined.load, put_away=each) for each in (True, False)] == [[], []]
    assert not table.slot.exists


@pytest.mark.parametrize("by_file", [True, False], ids=["--resume", "Continue"])
def test_a_record_that_was_still_owed_reaches_its_guest_and_is_not_counted_again(case, by_file):
    table = case("ec744d6", "owed")
    imported = past_games(table.at_host)
    host = table.host(by_file=by_file)
    guest = table.join()
    (played,) = guest.records.values()
    guest.close(), host.close()
    assert (host.invitation, played.moves) == (table.invitation, record.load(table.file).moves)
    assert_counted_once(table.at_guest, table.at_guest.people.current, 0, played)
    assert_counted_once(table.at_host, table.at_host.people.named("봄"), 0, played)
    assert past_games(table.at_host) == imported
    assert [past.kind for past in past_games(table.at_guest)] == [imported[0].kind] == ["rated"]
    assert not table.slot.exists


def test_the_first_release_kept_no_table_for_an_owed_record_and_the_host_has_it_once(case):
    table = case("0e55ec8", "owed")
    with pytest.raises(Refusal, match="the game is over"):
        table.host(by_file=True)
    (past,) = past_games(table.at_host)
    assert (past.kind, past.players[0].id) == ("rated", table.at_host.people.named("봄").id)
