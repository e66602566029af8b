"""What a guest can learn, judged on the bytes that the host sends."""

import json
from dataclasses import replace

import pytest
from websockets.frames import Frame, Opcode
from websockets.streams import StreamReader

from common.core import record
from common.core.match import Match
from common.net import messages
from common.net.autoplay import play_out
from common.session.base import Session
from tests.support.network import FullTable, receive_where, seated, until
from tests.support.profiles import add_person


def frames(sent):
    reader, texts = StreamReader(), []
    reader.feed_data(bytes(sent).partition(b"\r\n\r\n")[2])
    while reader.buffer:
        try:
            next(Frame.parse(reader.read_exact, mask=False))
            break
        except StopIteration as parsed:
            if parsed.value.opcode is Opcode.TEXT:
                texts.append(json.loads(bytes(parsed.value.data)))
    return texts


@pytest.mark.parametrize("game", ["garden", "ohanami"])
def test_until_the_end_the_wire_carries_the_guests_own_views_and_nothing_more(tables, game):
    host = tables.host(game, "easy,remote,easy", headless=True)
    proxy, invitation = tables.proxy(host)
    play_out(tables.guest(invitation), lambda _game, view: view.legal_moves()[0])
    until(lambda: host.ended)
    sent = frames(proxy.downstream)
    end = [message["type"] for message in sent].index("result")
    own_views = [json.loads(messages.encode(state.view(1))) for state in host.match.states]
    assert end > 30
    for message in sent[:end]:
        assert message.pop("view") in own_views[:-1]
        assert all(move["seat"] == 1 for move in message.pop("pending"))
        assert [message.pop(key) for key in ("plan", "undoes", "claim", "rewound")] == [[], [], None, 0]
        assert set(message) == {
            *("type", "match_id", "game", "mode", "seats", "yours", "help", "started", "turn", "heard"),
            *(
                "waiting",
                "rated",
                "committed",
                "resigned",
                "winners",
                "can_take_back",
                "take_back",
                "rematch",
            ),
        }
    assert record.loads(sent[end]["record"].encode()) == host.match.record()
    assert host.invitation.code.encode() not in proxy.downstream


def bytes_for_seat_0(match, remote, moves):
    authority = FullTable(match, remote)
    for seat, choice in moves:
        authority.move(seat, choice)
    return [messages.encode(sent).replace(sent.match_id, "") for sent in authority.client(0).connection.sent]


def test_other_tiles_in_the_bag_and_in_other_hands_give_the_same_bytes():
    match, remote = seated("garden", "remote,remote,human")
    played = match.record()
    bag = played.deal["bag"]
    kept = {0, 1, 6}  # the first seat's hand, and the tile it draws
    hidden = iter([tile for place, tile in enumerate(bag) if place not in kept][::-1])
    other_bag = [tile if place in kept else next(hidden) for place, tile in enumerate(bag)]
    other = Match(match.game, replace(played, deal=played.deal | {"bag": other_bag}, seed=2))
    assert other.view(1) != match.view(1)
    assert bytes_for_seat_0(match, remote, [(0, 0)]) == bytes_for_seat_0(other, remote, [(0, 0)])


def test_other_cards_and_other_picks_give_the_same_bytes():
    match, remote = seated("ohanami", "remote,remote,human")
    deck = match.record().deal["deck"]
    other = Match(match.game, replace(match.record(), deal={"deck": deck[:10] + deck[:9:-1]}, seed=2))
    assert bytes_for_seat_0(match, remote, [(1, 0), (2, 0)]) == bytes_for_seat_0(
        other, remote, [(1, 7), (2, 3), (2, 9)]
    )


def test_the_code_and_tokens_stay_out_of_the_record(tables, tmp_path, home):
    host = tables.host(file=tmp_path / "game.json")
    tables.guest(host.invitation)
    (ticket,), (private,) = home.glob("tickets/*.ticket"), home.glob("games/*.private")
    saved = (tmp_path / "game.json").read_text("utf-8")
    assert host.invitation.code not in saved
    assert ticket.read_text() not in saved + private.read_text()
    assert set(json.loads(saved)) == {
        "format",
        "game",
        "mode",
        "players",
        "seed",
        "deal",
        "match_id",
        "moves",
    }


def test_nobodys_id_or_visitor_key_reaches_another_guest_or_a_phone(tables, tmp_path):
    owner = add_person(tables.profile, "Host")
    host = tables.host(
        "garden", "remote,remote,phone,human", owner=owner, rated=True, file=tmp_path / "g.json"
    )
    proxy, invitation = tables.proxy(host)
    first, second = tables.guest(host.invitation, "봄"), tables.guest(invitation, "Zoë")
    wire = tables.say_hello(invitation, name="Kim", language="en", visitor="k" * 32)
    until(lambda: host.latest.snapshot.started)
    Session(host).resign(3)
    until(lambda: second.records)
    receive_where(wire, lambda message: message["type"] == "postcard")
    ids = [player.id for player in host.match.players]
    keys = [owner.visitor_key, first.person.visitor_key, second.person.visitor_key, "k" * 32]
    assert all(ids) and b"Kim" in proxy.downstream
    assert [each for each in (*ids, first.person.id, *keys) if each.encode() in proxy.downstream] == []
    assert [key for key in keys if key in (tmp_path / "g.json").read_text("utf-8")] == []
