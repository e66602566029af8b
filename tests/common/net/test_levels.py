"""Levels that release 0e55ec8 lacks reach this release whole, and that one as the nearest that it has."""

import json

import pytest

from common.core.budget import LEVELS
from common.net import checks, messages
from common.net.autoplay import play_out
from common.net.levels import NEAREST_RELEASED, for_the_wire
from tests.support.network import receive_where, until

RELEASED = {"easy", "normal", "hard", "master"}


def test_every_later_level_has_a_released_one_to_stand_for_it():
    assert NEAREST_RELEASED.keys() == LEVELS.keys() - RELEASED
    assert set(NEAREST_RELEASED.values()) <= RELEASED


def test_only_released_levels_are_named_where_that_release_looks(tables):
    host = tables.host("ohanami", "remote,redstart,easy")
    wire = tables.say_hello(host.invitation, name="봄")
    seats = receive_where(wire, lambda message: message["started"])["seats"]
    assert [(seat["bot"], seat.get("level")) for seat in seats] == [
        (None, None),
        ("normal", "redstart"),
        ("easy", None),
    ]


def test_a_guest_sees_and_keeps_the_true_levels(tables, monkeypatch):
    host = tables.host("garden", "remote,redstart")
    guest = tables.guest(host.invitation, bot="wren")
    results, check = [], checks.check_result
    monkeypatch.setattr(checks, "check_result", lambda result: results.append(result) or check(result))
    played = play_out(guest, lambda _game, view: view.legal_moves()[0])
    assert [player.bot for player in guest.latest.players] == ["wren", "redstart"]
    assert played == host.match.record()
    assert [player["bot"] for player in json.loads(results[0].record)["players"]] == ["easy", "normal"]


def test_a_guest_that_is_a_bot_names_a_released_level_too():
    hello = json.loads(messages.encode(for_the_wire(messages.Hello(1, "code", "t" * 16, bot="owl"))))
    assert (hello["bot"], hello["level"]) == ("master", "owl")


@pytest.mark.parametrize(("bot", "level", "taken"), [("hard", "heron", "hard"), (None, "wren", None)])
def test_an_unknown_level_falls_back_and_a_person_stays_one(tables, bot, level, taken):
    host = tables.host("ohanami", "remote,remote")
    receive_where(tables.say_hello(host.invitation, bot=bot, level=level), lambda message: message["seats"])
    other = tables.guest(host.invitation, "Zoë")
    until(lambda: other.latest.snapshot.started)
    assert other.latest.players[0].bot == taken
