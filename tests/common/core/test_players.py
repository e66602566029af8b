"""Two seats under one name."""

import pytest

from common.bots.worker import InProcess
from common.core.players import with_emblems
from common.core.record import Player
from common.profile.names import named_apart, told_apart
from common.profile.people import People
from common.session.base import Session
from common.session.local import LocalLink
from common.session.names import short
from tests.support.driver import example


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["봄", "봄", "봄"], ["봄", "봄 2", "봄 3"]),
        (["봄", "봄", "봄 2"], ["봄", "봄 3", "봄 2"]),
        (["Kim", "ｋim\u200b"], ["Kim", "ｋim\u200b 2"]),
        (["봄", "여름"], ["봄", "여름"]),
    ],
)
def test_a_repeated_name_gets_a_number(given, shown):
    assert [player.name for player in told_apart(list(map(Player, given)))] == shown


def test_a_person_keeps_the_name_before_a_bot():
    assert told_apart([Player("Heron", "easy"), Player("Heron")]) == (
        Player("Heron 2", "easy"),
        Player("Heron"),
    )


@pytest.mark.parametrize("name", ["W" * 40, "봄" * 40, "봄" * 8])
def test_the_number_survives_shortening(name):
    first, second = (short(player.name) for player in told_apart([Player(name)] * 2))
    assert first != second and second.endswith("… 2")


def test_a_table_at_one_screen_tells_them_apart():
    session = Session(LocalLink(example("garden-tie", 2, names=["봄", "봄"]), InProcess()))
    assert [player.name for player in session.record().players] == ["봄", "봄 2"]


def test_an_unnamed_guest_gets_a_number_that_nobody_has():
    named = named_apart([Player("Player 2", id="0123456789ab"), Player("")])
    assert [player.name for player in named] == ["Player 2", "Player 1"]


def test_a_past_game_under_one_name_tells_them_apart():
    assert [player.name for player in People().as_now([Player("봄")] * 2)] == ["봄", "봄 2"]


def test_a_person_without_an_emblem_gets_one_that_nobody_at_the_table_has():
    players = with_emblems([Player("A"), Player("B", emblem="blossom"), Player("Owl", "owl"), Player("C")])
    assert [player.emblem for player in players] == ["maple", "blossom", None, "pine"]


def test_a_listed_person_keeps_their_name_beside_a_guest_who_has_it_too():
    players = told_apart([Player("Joon"), Player("Joon", id="0123456789ab")])
    assert [player.name for player in players] == ["Joon 2", "Joon"]
