"""Protocol 1, as release 0e55ec8 spoke it.

Each sample is a real game between its host and two of its guests: every frame from a guest, and some of
those to the first guest.
"""

import json
import re

import pytest

from common.bots.worker import InProcess
from common.net import checks, messages
from common.session import protocol
from common.session.authority import Authority
from common.session.table_state import TableState
from tests.support.network import Screen, seated
from tests.support.paths import DATA

SAMPLES = DATA / "release-0e55ec8"


@pytest.fixture(params=["garden", "ohanami"])
def game(request):
    return request.param


@pytest.fixture
def sample(game):
    return list(map(json.loads, (SAMPLES / f"{game}-messages.jsonl").read_text("utf-8").splitlines()))


def read(entry):
    usual = messages.FROM_HOST if "to" in entry else messages.FROM_GUEST
    decoder = messages.HELLO if entry["frame"]["type"] == "hello" else usual
    return messages.decode(json.dumps(entry["frame"]), decoder)


def test_every_message_is_read_and_written_back_the_same(sample):
    for entry in sample:
        assert json.loads(messages.encode(read(entry))) == entry["frame"]
    assert {entry["frame"]["type"] for entry in sample} >= {
        *("hello", "play", "takeback", "answer", "assist", "rematch", "receipt", "leave"),
        *("snapshot", "result", "farewell"),
    }


def test_a_guest_believes_that_hosts_views_and_record(sample):
    sent = [read(entry) for entry in sample if "to" in entry]
    started = [each for each in sent if isinstance(each, protocol.Snapshot) and each.started]
    assert len(started) > 10
    for snapshot in started:
        view = checks.check_snapshot(snapshot, checks.Reconstructor()).state.view(*snapshot.yours)
        assert json.loads(messages.encode(view)) == snapshot.view
    (result,) = [each for each in sent if isinstance(each, protocol.Result)]
    assert [player.name for player in checks.check_result(result).players] == ["봄", "Zoë"]


def test_a_host_answers_those_guests_with_the_same_messages(game, sample):
    match, remote = seated(game, "remote,remote")
    state = TableState(keys=dict.fromkeys(remote), match_id=sample[1]["frame"]["match_id"])
    authority, screens = (
        Authority(match, InProcess(), None, state, start_when_full=True),
        [Screen(), Screen()],
    )
    for entry in (entry for entry in sample if "from" in entry):
        message, sender = read(entry), entry["from"]
        client = authority.roster.home if sender == "host" else authority.roster.guests[sender]
        if isinstance(message, messages.Hello):
            authority.connect(authority.admit(message.token, message.name, message.bot), screens[sender])
        else:
            authority.receive(client, message)
        if isinstance(message, protocol.Leave):
            authority.disconnect(client, client.connection)
        while authority.play_for_bots():
            pass  # the picks that leave no choice
    authority.close()

    def comparable(frame):
        return frame | {"match_id": bool(re.fullmatch("[0-9a-f]{16}", frame.get("match_id", "")))}

    ours = (comparable(json.loads(messages.encode(message))) for message in screens[0].sent)
    for entry in (entry for entry in sample if "to" in entry):
        assert comparable(entry["frame"]) in ours  # which moves on, so they come in the same order
