from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import catalog
from common.core import deal_code
from common.core.errors import Malformed
from common.core.shuffle import SEED_BITS
from tests.support.driver import example, new_match

TABLES = deal_code.tables(catalog.games())


def test_codes_never_change():
    assert deal_code.encode(20260401) == "0KA-9HH5"


@given(st.integers(0, 2**SEED_BITS - 1))
def test_a_chosen_seed_has_seven_characters_and_comes_back(seed):
    code = deal_code.encode(seed)
    assert (len(code.replace("-", "")), deal_code.decode(code)) == (7, seed)


@given(st.integers(-(2**80), 2**80))
def test_any_seed_has_a_code_for_the_same_deal(seed):
    deal = catalog.load_game("ohanami").deal
    assert deal("standard", 2, deal_code.decode(deal_code.encode(seed))) == deal("standard", 2, seed)


@pytest.mark.parametrize("typed", ["0ka9hh5", " OKA – 9hh5\n", "０ＫＡ９ＨＨ５", "o k a 9 h h 5"])
def test_case_spaces_and_look_alikes_are_forgiven(typed):
    assert deal_code.decode(typed) == 20260401


@pytest.mark.parametrize("seed", [0, 20260401, 2**SEED_BITS - 1, 2**64 - 1])
def test_one_wrong_character_or_two_swapped_is_noticed(seed):
    code = deal_code.encode(seed).replace("-", "")
    slips = {
        code[:i] + char + code[i + 1 :]
        for i in range(len(code))
        for char in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
    }
    for i, j in combinations(range(len(code)), 2):
        slips.add(code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :])
    for slip in slips - {code}:
        with pytest.raises(Malformed, match="mistake"):
            deal_code.decode(slip)


@pytest.mark.parametrize(
    ("typed", "cause"), [("", "seven"), ("0KA-9H", "seven"), ("ㅁㄴㅇㄹ123", "only digits")]
)
def test_what_is_no_code_says_why(typed, cause):
    with pytest.raises(Malformed, match=cause):
        deal_code.decode(typed)


def test_a_record_has_a_code_only_if_its_seed_makes_its_deal():
    match = new_match("garden", ["human", "easy"], seed=20260401)
    assert deal_code.code_of(match) == "0P3-0KA-9HHQ"
    assert deal_code.code_of(catalog.open_match(replace(match.record(), seed=7))) is None
    assert deal_code.code_of(example("garden-standard-2")) is None


def test_a_code_with_its_table_never_changes():
    table = deal_code.table_of("0T0-0KA-9HHR", catalog.games())
    assert (table.game.id, table.mode, table.seats) == ("garden", "tournament", 3)
    assert deal_code.encode(20260401, table) == "0T0-0KA-9HHR"


@given(st.integers(0, 2**64 - 1))
def test_every_table_comes_back_and_an_old_code_names_none(seed):
    for table in (*TABLES, None):
        code = deal_code.encode(seed, table)
        assert (deal_code.table_of(code, catalog.games()), deal_code.decode(code)) == (table, seed)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: f"{table.game.id}-{table.mode}-{table.seats}")
def test_a_slip_in_a_code_with_its_table_is_noticed(table):
    code = deal_code.encode(20260401, table).replace("-", "")
    places = range(len(code))
    slips = {code[:i] + char + code[i + 1 :] for i in places for char in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"}
    slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in places[:-1]}
    for slip in slips - {code, "Z" + code[1:]}:  # which is the old code of a long seed
        with pytest.raises(Malformed, match="mistake"):
            deal_code.decode(slip)


def test_a_table_that_this_version_lacks_is_named_as_such():
    code = deal_code.encode(1, deal_code.DealSetup(catalog.load_game("garden"), "blitz", 2))
    with pytest.raises(Malformed, match="newer"):
        deal_code.table_of(code, catalog.games())


@pytest.mark.parametrize(
    ("code", "game", "mode", "seats"),
    [
        ("0T0-0KA-9HHR", "garden", "tournament", 3),
        ("06F-0KA-9HHJ", "ohanami", "standard", 4),
        ("0KA-9HH5", "garden", "standard", 2),
    ],
)
@pytest.mark.parametrize("meddling", [False, True])
def test_entering_a_code_sets_the_table(window, code, game, mode, seats, meddling):
    window.click("play:garden")
    window.click("more")
    window.click("code")
    window.type(code)
    if meddling and seats > 2:
        window.click("seat:2")
        window.click("remove")
        window.click("start")
        assert "as this deal code needs" in window.text
        assert window.audit() == []
    window.click("start")
    while not hasattr(window.scene, "session"):  # the card that introduces a mode
        window.key("return")
    played = window.scene.session.record()
    assert (played.game, played.mode, len(played.players), played.seed) == (game, mode, seats, 20260401)
