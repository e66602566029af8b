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
from common.session.base import Session
from tests.support.network import presence, until

WITHOUT_PYGAME = "import sys; sys.modules['pygame'] = None; from common.cli import main; sys.exit(main())"
LOOPBACK = ["--listen", "127.0.0.1", "--port", "0"]


@pytest.fixture
def start():
    processes = []

    def run(*arguments, home=None):
        processes.append(
            subprocess.Popen(
                [sys.executable, "-c", WITHOUT_PYGAME, *map(str, arguments)],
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
    assert record.dumps(played) == save.read_bytes() == copy.read_bytes()
    assert json.loads(copy.read_bytes())["players"] == [{"name": "봄"}, {"name": "Sparrow", "bot": "easy"}]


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
