"""What a phone is sent, and what it may ask for, without a browser."""

import base64
import json
import random
import re
from dataclasses import replace

import msgspec
import pytest

from common import catalog, i18n
from common.bots.worker import InProcess
from common.core.match import Match
from common.features.phone.site import PhoneSite, files
from common.net import messages
from common.session import protocol
from common.session.protocol import Switch
from tests.support.network import LIMITS, FullTable, presence, receive, receive_where, seated, until
from tests.support.network_screens import everything, phone

QUEUED = {"type": "queued", "seats": {}, "claim": None}
TABLES = [
    (game.id, mode.id, seats) for game in catalog.games() for mode in game.modes for seats in mode.seats
]


def page_of(table, seat, language="en"):
    return json.loads(messages.encode(PhoneSite(InProcess()).page(table.seen_by(seat), None, language)))


@pytest.mark.parametrize(("game", "mode", "seats"), TABLES)
def test_every_page_offers_exactly_the_legal_moves_and_only_served_art(tables, game, mode, seats):
    table, chance = tables.authority(game, ",".join(["remote"] * seats), mode), random.Random(seats)
    while True:
        seat = chance.choice([*table.match.waiting(), chance.randrange(seats)])
        page = page_of(table, seat, chance.choice(["en", "ko"]))
        offered = map(table.match.game.read_move, everything(page["play"]["table"], "move"))
        assert list(offered) == list(table.match.view(seat).legal_moves())
        pictures = set(re.findall(rf'"((?:common|{game})/[\w-]+)"', json.dumps(page)))
        assert {f"/art/{name}.svg" for name in pictures} <= set(files())
        if table.match.finished:
            break
        table.move(
            seat := table.match.waiting()[0], chance.randrange(len(table.match.view(seat).legal_moves()))
        )
    assert [side["score"] for side in page["play"]["sides"]] == list(table.match.view(0).sheet().scores)


def pages_for_seat_0(match, remote, moves):
    table = FullTable(match, remote)
    for seat, choice in moves:
        table.move(seat, choice)
    site, sent = PhoneSite(InProcess()), table.client(0).connection.sent
    return [messages.encode(site.page(each, None, "en")).replace(each.match_id, "") for each in sent]


def test_other_hands_and_another_bag_give_a_phone_the_same_bytes():
    match, remote = seated("garden", "remote,remote,remote")
    played = match.record()
    bag = played.deal["bag"]
    kept = [0, 1, 6]  # seat 0's hand, and its first draw
    rest = [tile for index, tile in enumerate(bag) if index not in kept][::-1]
    other = [tile if index in kept else rest.pop(0) for index, tile in enumerate(bag)]
    twin = Match(match.game, replace(played, deal=played.deal | {"bag": other}))
    assert twin.view(1).hand != match.view(1).hand
    assert pages_for_seat_0(twin, remote, [(0, 0)]) == pages_for_seat_0(match, remote, [(0, 0)])


def test_other_hands_and_other_picks_give_a_phone_the_same_bytes():
    match, remote = seated("ohanami", "remote,remote,remote")
    played = match.record()
    deck = played.deal["deck"]
    twin = Match(match.game, replace(played, deal={"deck": deck[:10] + deck[:9:-1]}))
    assert pages_for_seat_0(twin, remote, [(1, 7), (0, 0)]) == pages_for_seat_0(
        match, remote, [(1, 0), (0, 0)]
    )


def test_without_help_a_page_says_nothing_of_what_a_move_would_score(tables):
    garden, ohanami = (
        tables.authority("garden", "remote,remote"),
        tables.authority("ohanami", "remote,remote"),
    )
    for seat in (0, 1, 1, 1, 0, 0):
        ohanami.move(seat)
    assert any(everything(page_of(garden, 0), "preview")) and "skips" in str(page_of(ohanami, 0))
    for table in (garden, ohanami):
        table.set_help("none")
    assert not any(everything(page_of(garden, 0), "preview")) and "skips" not in str(page_of(ohanami, 0))


def test_the_garden_s_running_score_is_the_box_s_with_or_without_help(tables):
    table = tables.authority("garden", "remote,remote")
    for seat in (0, 1) * 6:
        table.move(seat)
    view = table.match.view(0)
    assert view.sheet_if_ended().scores != view.position.flocks
    for level in ("scores", "none"):
        table.set_help(level)
        play = page_of(table, 0)["play"]
        assert tuple(side["score"] for side in play["sides"]) == view.position.flocks
        assert play["result"] is None and not any(side["won"] for side in play["sides"])


def test_each_seat_sees_the_board_from_its_own_tower(tables):
    table = tables.authority("garden", "remote,remote,remote")
    nearest = [min(page_of(table, seat)["play"]["table"]["cells"], key=lambda c: c["y"]) for seat in range(3)]
    assert [cell["id"] for cell in nearest] == ["d1", "a4", "g4"]


def test_phones_read_their_own_language_and_the_window_keeps_its_own(tables):
    host = tables.host("ohanami", "phone,phone,phone")
    wires = [phone(tables, host, language=language) for language in ("ko", "en", "tlh")]
    assert [receive(wire)["game"] for wire in wires] == ["오하나미", "Ohanami", "Ohanami"]
    assert i18n.language() == "en"


def test_each_kind_of_guest_takes_a_seat_meant_for_it_while_there_is_one(tables):
    host = tables.host("ohanami", "remote,phone,remote")
    assert receive(phone(tables, host))["seat"] == 1
    assert tables.guest(host.invitation).latest.snapshot.yours == (0,)
    assert receive(phone(tables, host))["seat"] == 2
    assert [seat.phone for seat in until(lambda: host.inbox)[0].snapshot.seats] == [False, True, True]


def test_a_phone_hears_a_beat_and_its_illegal_move_counts_for_nothing(tables):
    host = tables.host("garden", "phone,human", limits=replace(LIMITS, ping_every=0.05))
    wire = phone(tables, host)
    page = receive(wire)
    move = everything(page, "move")[0] | {"cell": "d4"}
    wire.send(json.dumps({"type": "play", "number": 1, "turn": page["turn"], "move": move}))
    assert receive_where(wire, lambda message: message.get("heard"))["turn"] == page["turn"]
    assert receive_where(wire, lambda message: message["type"] != "page") == {"type": "beat"}
    assert host.match.cursor == 0


def test_a_headless_host_stays_until_the_phone_has_its_postcard(tables):
    host = tables.host("garden", "phone,easy", headless=True)
    wire, number = phone(tables, host), 0
    while (message := receive(wire))["type"] != "postcard":
        assert message["type"] in ("page", "beat")  # never the record
        if (moves := everything(message, "move")) and message["heard"] == number:
            number += 1
            wire.send(
                json.dumps({"type": "play", "number": number, "turn": message["turn"], "move": moves[0]})
            )
    assert base64.b64decode(message["png"]).startswith(b"\x89PNG") and not host.ended
    wire.send(json.dumps({"type": "receipt", "match_id": message["match_id"]}))
    wire.send(json.dumps({"type": "leave"}))
    until(lambda: host.ended)


def test_a_phone_at_a_full_table_learns_nothing_until_the_host_hands_it_a_seat(tables):
    host = tables.host("garden", "phone,human")
    old = phone(tables, host, "봄", token="t" * 16)
    hand = receive(old)["play"]["table"]["hand"]
    assert receive(phone(tables, host, code="1"))["reason"] == "code"
    stranger, new = phone(tables, host, "Kim"), phone(tables, host, "봄")
    assert [receive(stranger), receive(new)] == [QUEUED] * 2
    until(lambda: len(host.arrivals) == 2)
    arrivals = {arrival.name: arrival for arrival in host.arrivals}
    host.answer_arrival(arrivals["Kim"], 1)  # the host's own seat is nobody's to take
    host.answer_arrival(arrivals["봄"], 0)
    assert (receive(stranger)["reason"], receive(old)["reason"]) == ("full", "removed")
    assert receive(new)["play"]["table"]["hand"] == hand
    assert receive(phone(tables, host, token="t" * 16)) == QUEUED


def test_few_phones_may_wait_and_one_takes_a_seat_that_is_freed(tables):
    host = tables.host("garden", "phone,human", limits=replace(LIMITS, arrivals=1))
    receive(phone(tables, host))
    gone = phone(tables, host)
    until(lambda: host.arrivals)
    assert receive_where(phone(tables, host), lambda message: "reason" in message)["reason"] == "full"
    gone.close()
    until(lambda: not host.arrivals)
    waiting = phone(tables, host)
    until(lambda: host.arrivals)
    host.free_seat(0)
    assert receive_where(waiting, lambda message: message["type"] == "page")["seat"] == 0
    until(lambda: presence(host) == ["guest", "host"])


def test_the_table_switches_game_when_everybody_has_agreed_to_that_one(tables):
    table = tables.authority("garden", "human,remote,remote")
    table.finish()
    names, clients = [player.name for player in table.match.players], [table.client(n) for n in range(3)]
    for impossible in (Switch("chess", "standard"), Switch("garden", "solo-easy"), Switch("ohanami", "x")):
        table.ask(1, protocol.Rematch, False, impossible)
    assert table.seen_by(1).rematch is None
    table.ask(2, protocol.Rematch, True)
    table.ask(1, protocol.Rematch, False, Switch("ohanami", "standard"))
    table.ask(0, protocol.Rematch)
    page = page_of(table, 2)
    assert (page["status"], page["play"]["result"]["rematch"]) == (
        "Guest 1 would like to play Ohanami next.",
        "Play Ohanami",
    )
    assert page_of(table, 1)["status"] == "Waiting for Guest 2 to agree to Ohanami…"
    table.ask(2, protocol.Rematch)
    assert table.match.game.id == "ohanami"
    assert [table.match.players[client.seats[0]].name for client in clients] == names


def test_a_plain_rematch_is_written_without_a_switch():
    assert set(msgspec.to_builtins(protocol.Rematch(1, 2))) == {"type", "number", "turn", "same_deal"}


@pytest.mark.parametrize(
    ("game", "seats"), [("garden", 2), ("garden", 3), ("garden", 4), ("ohanami", 2), ("ohanami", 4)]
)
def test_a_phone_that_has_resigned_is_offered_no_move_and_sees_the_result(tables, game, seats):
    table = tables.authority(game, ",".join(["remote"] * seats), rated=True)
    assert "no result" in page_of(table, 0)["play"]["resigning"]
    table.play_until(lambda: len(table.match.committed()) == seats and 0 in table.match.waiting())
    play = page_of(table, 0)["play"]
    assert "loss" in play["resigning"] and "Rated" in play["stage"] and not play["can_take_back"]
    table.ask(0, protocol.Resign, table.match_id, 0)
    page = page_of(table, 0)
    assert (everything(page, "move"), page["seats"][0]["waited"], page["play"]["resigning"]) == (
        [],
        False,
        "",
    )
    assert ("A bot plays" in page["play"]["out"]) == (len(page["play"]["sides"]) > 2) != table.match.over
    table.finish()
    play = page_of(table, 0)["play"]
    assert (play["result"]["note"], play["sides"][0]["won"], play["out"]) == ("Guest 0 resigned.", False, "")


def test_a_headless_host_closes_once_its_phone_knows_that_the_game_is_called_off(tables):
    host = tables.host(
        "garden", "phone,easy", rated=True, headless=True, limits=replace(LIMITS, result_wait=99)
    )
    wire = phone(tables, host, "봄")
    page = receive(wire)
    request = {"number": 1, "turn": page["turn"], "match_id": page["match_id"], "seat": 0}
    wire.send(json.dumps({"type": "resign"} | request))
    play = receive_where(wire, lambda message: message.get("heard"))["play"]
    assert (play["called_off"], play["result"]) == (True, None) and "봄 gave up" in play["out"]
    assert receive(wire) == {"type": "postcard", "match_id": page["match_id"], "png": None}
    wire.send(json.dumps({"type": "receipt", "match_id": page["match_id"]}))
    until(lambda: host.ended)
