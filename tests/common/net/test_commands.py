"""`host` and `join` as programs."""

import json
import os
import subprocess
import sys

import pytest

from common.cli import main
from common.core import record
from common.net.autoplay import play_out
from common.net.invitation import Invitation
from common.profile import people
from common.session.base import Session
from tests.support.network import presence, until
from tests.support.network_screens import turn_of
from tests.support.profiles import write
from tools.benchmarks.net_soak import without_ids

WITHOUT_PYGAME = "import sys; sys.modules['pygame'] = None; from common.cli import main; sys.exit(main())"
RESIGNS = """
import sys
from common.cli import main
from common.screens.table.live import LiveTable

def update(table):
    session = table.session
    session.poll(ready=True)
    if session.record():
        table.app.quit()
    elif session.would_lose(1):
        session.resign(1)
    elif session.waiting() == (1,):
        session.submit(session.view(1).legal_moves()[0])

LiveTable.update = update
sys.exit(main())
"""
LOOPBACK = ["--listen", "127.0.0.1", "--port", "0"]


@pytest.fixture
def start():
    processes = []

    def run(*arguments, home=None, script=WITHOUT_PYGAME):
        processes.append(
            subprocess.Popen(
                [sys.executable, "-c", script, *map(str, arguments)],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                env=os.environ | ({"SPRING_TABLE_HOME": str(home)} if home else {}),
            )
        )
        return processes[-1]

    yield run
    for process in processes:
        process.kill()
        process.communicate()


def test_a_killed_host_and_a_killed_guest_both_come_back_and_finish(start, tables, tmp_path):
    save, copy = tmp_path / "내 게임.json", tmp_path / "copy.json"
    host = start("host", "garden", "--headless", "--save", save, *LOOPBACK)
    invitation = host.stdout.readline().strip()
    link = tables.guest(Invitation.parse(invitation), "봄")
    bot = start("join", invitation, "--bot", "easy", home=tmp_path / "bot")
    until(lambda: link.inbox)
    person = Session(link)
    person.submit(person.view(0).legal_moves()[0])
    until(lambda: person.poll(ready=True) or person.waiting() == (0,))
    for process in (bot, host):
        process.kill()
        process.wait()
    until(lambda: link.outage)
    assert len(record.load(save).moves) == 2

    host = start("host", "--resume", save, "--headless")
    assert host.stdout.readline().strip() == invitation
    until(lambda: not link.outage and presence(link) == ["guest", "absent"])
    spoken = invitation.replace("/", " / ").split()
    bot = start("join", *spoken, "--bot", "easy", "--save", copy, home=tmp_path / "bot")
    played = play_out(link, lambda _game, view: view.legal_moves()[0])
    assert [process.communicate(timeout=30) for process in (host, bot)] == [("", "")] * 2
    assert (host.returncode, bot.returncode) == (0, 0)
    assert without_ids(played) == without_ids(record.load(save)) == record.load(copy)
    players = [{"name": "봄", "emblem": "moon"}, {"name": "Sparrow", "bot": "easy"}]
    assert json.loads(copy.read_bytes())["players"] == players


@pytest.mark.parametrize(
    "call",
    [
        "host",
        "host garden --resume game.json",
        "host --resume game.json --seats remote,remote",
        "host garden --headless --seats human,remote",
        "host garden --headless --seats remote",
        "host garden --headless --port 70000",
        "host garden --headless --listen nowhere",
        "host garden --headless --rated --seed 1",
        "host garden --headless --rated --allow hints",
        "host --resume game.json --rated",
        "join 127.0.0.1:1/1 --save game.json",
    ],
)
def test_a_wrong_call_exits_with_2(call):
    with pytest.raises(SystemExit, match="2"):
        main(call.split())


def test_refusals_name_their_cause(tables, tmp_path, capsys):
    host = tables.host(file=tmp_path / "game.json")
    address, port = host.invitation.address, host.invitation.port

    def refusal(call):
        assert main([*call.split()]) == 1
        return capsys.readouterr().err

    assert "looks like" in refusal("join nonsense --bot easy")
    assert "code is wrong" in refusal(f"join {address}/WRONG --bot easy")
    assert "in use" in refusal(f"host garden --headless --listen 127.0.0.1 --port {port}")
    assert "already being played" in refusal(f"host --headless --resume {tmp_path}/game.json")
    host.close()
    assert "no table answers" in refusal(f"join {host.invitation} --bot easy")
    assert "needs a window" in refusal(f"host --headless --resume {tmp_path}/game.json")
    (tmp_path / "copy.json").write_bytes((tmp_path / "game.json").read_bytes())
    assert "not hosted here" in refusal(f"host --headless --resume {tmp_path}/copy.json")


@pytest.mark.parametrize("name", ["", "봄"], ids=["no names", "one name on both sides"])
def test_a_guest_who_loses_has_their_loss_and_the_host_their_win(start, tables, tmp_path, name):
    """The guest is a `join` window in a process and a folder of its own, and resigns when it is told to."""
    profile, folder = tables.profile, tmp_path / "guest"
    write(profile, people.rename, profile.people.current_id, name)
    host = tables.host(owner=profile.people.current, rated=True)
    guest = start("join", host.invitation, *["--name", name] * bool(name), home=folder, script=RESIGNS)
    until(lambda: host.inbox or guest.poll() is not None, 60)
    session = Session(host)
    for _ in range(2):
        turn_of(session, 0)
        session.submit(session.view(0).legal_moves()[0])
    assert (guest.communicate(timeout=60)[1], guest.returncode) == ("", 0)

    def listed(home):
        lines = start("players", "--json", home=home).communicate(timeout=60)[0].splitlines()
        return sorted((each["current"], each["games"], each["wins"]) for each in map(json.loads, lines))

    assert listed(folder) == [(True, 1, 0)]
    assert listed(None) == [(False, 1, 0)] * bool(name) + [(True, 1, 1)]
