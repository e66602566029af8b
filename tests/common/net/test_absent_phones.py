"""What a host keeps for a phone that has vanished, and what a headless table lets phones decide."""

import json
from dataclasses import replace

import pytest

from common.bots.worker import InProcess
from common.features.phone.site import PhoneSite
from common.net.host import resume_table
from common.net.host_state import later_game
from common.session import notices, protocol
from common.session.autosaver import Autosaver
from ohanami.notation import write_move
from ohanami.rules import Place
from tests.support.network import LIMITS, OPTIONS, FullTable, presence, receive, receive_where, seated, until
from tests.support.network_screens import everything, phone
from tests.support.phone_pages import play_at_host

FIRST, SECOND = "1" * 16, "2" * 16


def picked_and_planned(table, seat):
    low, high = table.move(seat).cards
    table.ask(seat, protocol.Plan, (write_move(Place(seat, high, 2)), write_move(Place(seat, low, None))))
    return high


def settle(table):
    while table.play_for_bots():
        pass


def page(wire, condition=lambda page: True):
    return receive_where(wire, lambda message: message["type"] == "page" and condition(message))


def ask(wire, seen, kind, **details):
    """Returns the page that has heard it."""
    wire.send(json.dumps({"type": kind, "number": seen["heard"] + 1, "turn": seen["turn"]} | details))
    return page(wire, lambda later: later["heard"] > seen["heard"])


def play_out(*wires):
    """Spring Garden to its end. Returns each phone's last page."""
    pages = [page(wire, lambda seen: seen["play"]) for wire in wires]
    while not all(seen["play"]["result"] for seen in pages):
        for index, wire in enumerate(wires):
            if moves := everything(pages[index], "move"):
                pages[index] = ask(wire, pages[index], "play", move=moves[0])
            elif not pages[index]["play"]["result"] and not any(everything(pages, "move")):
                pages[index] = page(wire)
    return pages


def reopened(tables, slot):
    autosaver, match = Autosaver.resume(tables.profile, slot)
    options = replace(OPTIONS, headless=True, site=PhoneSite(InProcess(), headless=True))
    return tables.keep(resume_table(match, autosaver, InProcess(), options))


def test_a_plan_is_played_without_its_phone_and_told_to_nobody_else(tables):
    table = tables.authority("ohanami", "remote,remote")
    high = picked_and_planned(table, 0)
    assert (len(table.seen_by(0).plan), table.seen_by(1).plan, table.roster.home.shown.plan) == (2, (), ())
    table.disconnect(table.client(0), table.client(0).connection)
    for _step in range(3):
        table.move(1)
    settle(table)
    assert table.match.view(0).position.gardens[0] == ((), (), (high,))
    assert (table.match.view(0).position.turns_done, table.client(0).plan) == (1, ())


def test_one_take_back_undoes_a_whole_plan_and_a_phone_is_told_which_moves(tables):
    table = tables.authority("ohanami", "remote,remote")
    table.client(1).phone = True
    table.move(0)
    picked_and_planned(table, 1)
    plan = table.seen_by(1).plan
    settle(table)
    assert (table.match.cursor, table.seen_by(1).undoes) == (3, plan)
    table.ask(1, protocol.TakeBack)
    before = table.seen_by(1)
    table.ask(0, protocol.Answer, True)
    settle(table)
    assert (table.match.cursor, table.match.waiting()) == (1, (1,))
    assert list(map(str, notices.between(before, table.seen_by(1)))) == ["The move is taken back."]
    table.receive(table.client(1), protocol.Plan(table.client(1).heard + 1, before.turn, plan))
    assert table.client(1).plan == ()  # it was sent before the take-back


@pytest.mark.parametrize(
    "move", [{"seat": 1, "card": 1, "row": 0}, {"seat": 0}, write_move(Place(0, 120, 0))]
)
def test_a_plan_that_cannot_be_played_leaves_the_turn_to_its_player(tables, move):
    table = tables.authority("ohanami", "remote,remote")
    table.move(1)
    table.move(0)
    table.ask(0, protocol.Plan, (move,))
    settle(table)
    assert (table.match.cursor, table.match.waiting(), table.seen_by(0).plan) == (1, (0,), ())


def test_picking_again_drops_the_plan(tables):
    table = tables.authority("ohanami", "remote,remote")
    picked_and_planned(table, 0)
    table.ask(0, protocol.Withdraw, 0)
    assert table.seen_by(0).plan == ()


def test_a_move_during_a_take_back_is_told(tables):
    table = tables.authority("garden", "remote,remote")
    table.move(0)
    table.ask(0, protocol.TakeBack)
    before = table.seen_by(0)
    table.move(1)
    (notice,) = notices.between(before, table.seen_by(0))
    assert "nothing is taken back" in str(notice)


def test_a_plan_outlives_its_host(tables):
    host = tables.host("ohanami", "phone,phone", headless=True)
    first, second = phone(tables, host, token=FIRST), phone(tables, host, token=SECOND)
    seen = page(first, lambda seen: seen["play"])
    seat = seen["seat"]
    low, high = host.match.view(seat).hand[:2]
    seen = ask(first, seen, "play", move=everything(seen, "move")[0])
    ask(first, seen, "plan", moves=[write_move(Place(seat, low, 1)), write_move(Place(seat, high, 1))])
    slot = host._authority.autosaver.slot
    host.close()
    host = reopened(tables, slot)
    second = phone(tables, host, token=SECOND)
    seen = page(second)
    for _step in range(3):
        seen = ask(second, seen, "play", move=everything(seen, "move")[0])
    until(lambda: host.latest.state.position.gardens[seat] == ((), (low, high), ()))


def test_a_headless_rematch_waits_for_everybody_and_can_be_withdrawn(tables):
    table = tables.keep(FullTable(*seated("garden", "remote,remote"), headless=True))
    table.finish()
    table.disconnect(table.client(1), table.client(1).connection)
    table.ask(0, protocol.Rematch)
    assert table.seen_by(0).rematch.undecided == (1,)
    table.ask(0, protocol.Answer, False)
    assert (table.seen_by(0).rematch, table.match.over) == (None, True)


def test_a_result_waits_for_its_phone_through_a_rematch_and_a_restart(tables):
    host = tables.host("garden", "phone,easy", headless=True)
    wire = phone(tables, host, "봄", token=FIRST)
    (last,) = play_out(wire)
    assert ask(wire, last, "rematch", switch={"game": "ohanami", "mode": "standard"})["game"] == "Ohanami"
    host.close()
    host = reopened(tables, later_game(last["match_id"]))
    wire = phone(tables, host, "봄", token=FIRST)
    earlier = receive(wire)
    assert (earlier["type"], earlier["page"]["play"]["sides"]) == ("earlier", last["play"]["sides"])
    card = receive_where(wire, lambda message: message["type"] == "postcard")
    assert card["png"] and card["match_id"] == last["match_id"]
    wire.send(json.dumps({"type": "receipt", "match_id": card["match_id"]}))
    until(lambda: not host._authority.roster.guests[0].owed)
    assert receive(phone(tables, host, "봄", token=FIRST))["type"] == "page"


@pytest.mark.parametrize("wait", ["phone_result_wait", "rematch_wait"])
def test_a_headless_table_closes_when_its_time_is_up(tables, wait):
    limits = replace(LIMITS, **{"result_wait": 0, "phone_result_wait": 0, "rematch_wait": 0, wait: 1})
    host = tables.host("garden", "phone,easy", headless=True, limits=limits)
    wire = phone(tables, host)
    play_out(wire)
    assert receive_where(wire, lambda message: message["type"] in ("postcard", "farewell"))["png"]
    until(lambda: host.ended)


@pytest.mark.parametrize("agreed", [True, False])
def test_a_lost_seat_comes_back_only_with_the_others_consent(tables, agreed):
    host = tables.host("garden", "phone,phone", headless=True)
    lost = phone(tables, host, "봄")
    receive(lost)
    other = phone(tables, host, "Zoë")
    hand = page(lost, lambda seen: seen["play"])["play"]["table"]["hand"]
    lost.close()
    until(lambda: presence(host) == ["absent", "guest"])
    assert receive(phone(tables, host))["seats"] == {"0": "봄 (away)", "1": "Zoë (playing now)"}
    back = phone(tables, host, claim=0)
    assert receive(back)["claim"] == 0
    seen = page(other, lambda seen: seen["play"] and seen["play"]["question"])
    question = seen["play"]["question"]
    seen = ask(other, seen, "answer", agreed=True)  # an answer to some take-back is none to this
    assert "봄" in question["text"] and seen["play"]["question"] == question
    ask(other, seen, "answer", agreed=agreed, claim=question["claim"])
    answer = receive(back)
    assert answer["play"]["table"]["hand"] == hand if agreed else answer["reason"] == "refused"
    assert [player.name for player in host.players] == ["봄", "Zoë"]


def test_a_claim_waits_while_nobody_is_there_to_consent(tables):
    host = tables.host("garden", "phone,phone", headless=True)
    for token in (FIRST, SECOND):
        receive(wire := phone(tables, host, token=token))
        wire.close()
    until(lambda: presence(host) == ["absent", "absent"])
    stranger = phone(tables, host, claim=0)
    until(lambda: host.latest.snapshot.claim)
    assert "your seat" in page(phone(tables, host, token=FIRST))["play"]["question"]["text"]
    stranger.close()
    until(lambda: not host.latest.snapshot.claim)


def test_a_guest_who_left_a_lobby_unheard_has_one_seat_under_their_new_name(tables):
    host = tables.host("garden", "phone,phone")
    receive(phone(tables, host, "봄", token=FIRST))
    seen = receive(phone(tables, host, "Zoë", token=FIRST))
    assert [seat["name"] for seat in seen["seats"]] == ["Zoë", "Open seat"]


def test_a_browser_that_waits_for_a_seat_hears_beats(tables):
    host = tables.host("garden", "phone,easy", headless=True, limits=replace(LIMITS, ping_every=0.05))
    receive(phone(tables, host))
    stranger = phone(tables, host)
    assert [json.loads(stranger.recv(10))["type"] for _message in range(3)] == ["queued", "beat", "beat"]


def test_a_headless_table_states_its_own_stay(tables):
    host = tables.host("garden", "phone,easy", headless=True, limits=replace(LIMITS, rematch_wait=180))
    wire = phone(tables, host)
    receive(wire)
    play_at_host(host)
    page = receive_where(wire, lambda message: any(everything(message, "result")))
    assert "3 minutes" in page["play"]["result"]["stays"]


def test_an_absent_browser_is_not_taken_for_a_phone(tables):
    host = tables.host("garden", "phone,phone", headless=True)
    receive(laptop := phone(tables, host, "Kim"))
    receive(other := phone(tables, host))
    laptop.close()
    page = receive_where(other, lambda message: "Kim" in message.get("status", ""))
    assert page["status"] == "Waiting for Kim to open the game's page again…"
