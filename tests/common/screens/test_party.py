"""The party: changing seats, staying seated for the evening, and playing with open hands."""

import time
from dataclasses import replace
from unittest import mock

import pytest

from common import catalog
from common.core import record
from common.core.match import Match
from common.profile import people
from common.screens import routes
from common.session.protocol import Switch
from common.session.rematch import next_match
from common.ui import text
from tests.support.driver import AWKWARD_NAMES, SIZES, new_match
from tests.support.profiles import add_person, write
from tests.support.screens import go_home, names_listed, owner, play_as, start_game, table_session
from tests.support.seating import places

GAMES = catalog.GAME_IDS
THREE = ("seat:0", "name", "=Ann", "seat:1", "name", "=Bo", "seat:3", "name", "=Cy", "done")
SEATED = ["Ann", "Bo", "Sparrow", "Cy"]
OPEN = ("seat:2", "kind:human", "done", "open-hands:True")


def names(session):
    return [player.name for player in session.players]


def settle(window):
    window.profile.flush()
    go_home(window)


def test_an_empty_cushion_seats_a_person(window):
    assert [player.bot for player in start_game(window, "garden", "seat:1").players] == [None, None, "easy"]


@pytest.mark.parametrize(("game", "offered"), [("garden", True), ("ohanami", False)])
def test_only_a_game_with_a_starting_player_offers_the_choice(window, game, offered):
    window.use(f"play:{game}", "more")
    assert ("starts:any" in window.targets, "Starts" in window.text) == (offered, offered)


def test_dragging_a_seat_on_to_another_swaps_them_and_the_teams(window):
    window.use("play:garden", *THREE)
    window.drag("seat:0", "seat:1")
    assert window.text.split("Team with ")[1].startswith("Sparrow")
    window.click("start")
    assert names(table_session(window)) == ["Bo", "Ann", "Sparrow", "Cy"]


def test_a_seat_is_dragged_to_an_empty_place_but_not_off_the_table(window):
    window.click("play:garden")
    window.drag("seat:2", "seat:3")
    window.drag("seat:0", "start")
    assert places(window) == ["Player 1", "Add a player", "Add a player", "Sparrow"]


def test_keys_swap_a_seat_with_its_neighbour(window):
    window.use("play:garden", *THREE, "seat:1")
    while window.focus != "swap:after":
        window.key("tab")
    window.use("<return>", "<return>")
    assert places(window) == ["Ann", "Sparrow", "Cy", "Bo"]


def test_shuffling_always_changes_the_order(window):
    window.use("play:garden", *THREE)
    for _ in range(5):
        before = places(window)
        window.click("shuffle")
        assert places(window) != before and sorted(places(window)) == sorted(before)


def test_the_party_keeps_its_order_in_the_other_game_and_on_the_score_pad(window):
    order = names(start_game(window, "garden", *THREE, "more", "starts:1"))
    assert order == ["Bo", "Sparrow", "Cy", "Ann"]
    settle(window)
    window.use(routes.NewScorePad(), "score")
    assert names(window.scene.pad) == ["Bo", "Cy", "Ann"]
    settle(window)
    assert names(start_game(window, "ohanami")) == order
    assert owner(window).name == "Ann"


def test_esc_keeps_the_party_and_lists_nobody(window):
    window.use("play:garden", *THREE, "<escape>")
    settle(window)
    assert names_listed(window) == [""]
    assert names(start_game(window, "ohanami")) == SEATED


def test_names_typed_on_the_score_pad_sit_down_at_a_game(window):
    window.use(routes.NewScorePad(), "seat:0", "name", "=Ann", "seat:3", "name", "=Cy", "back")
    settle(window)
    assert names(start_game(window, "garden")) == ["Ann", "Player 2", "Cy"]


@pytest.mark.parametrize(("kind", "name"), [("easy", "Sparrow"), ("phone", "Open seat")])
def test_a_bird_or_a_phone_is_not_at_the_real_table_and_keeps_a_seat(window, kind, name):
    window.use("play:garden", *THREE, "seat:2", f"kind:{kind}", "back")
    settle(window)
    window.use(routes.NewScorePad(), "seat:0")
    assert places(window) == ["Ann", "Bo", "Add a player", "Cy"]
    assert [key for key in window.targets if key.startswith("kind:")] == []
    window.drag("seat:0", "seat:2")
    window.click("score")
    assert names(window.scene.pad) == ["Ann", "Cy", "Bo"]
    settle(window)
    window.click("play:garden")
    assert places(window) == [name, "Bo", "Ann", "Cy"]


def test_a_party_of_one_person_and_a_phone_is_not_changed_by_the_score_pad(window):
    window.use("play:garden", "seat:2", "kind:phone", "back")
    settle(window)
    window.use(routes.NewScorePad(), "score")
    assert names(window.scene.pad) == ["Player 1", "Player 2"]
    settle(window)
    window.click("play:garden")
    assert places(window) == ["Player 1", "Add a player", "Open seat", "Add a player"]


def test_the_party_sits_down_at_a_hosted_table_and_keeps_its_open_seat(window):
    window.use("play:garden", *THREE, "back")
    settle(window)
    window.use(routes.NewGame(catalog.load_game("ohanami"), hosting=True))
    assert places(window) == ["Ann", "Bo", "Open seat", "Cy"]
    window.use("seat:2", "kind:phone", "back")
    settle(window)
    window.click("play:garden")
    assert places(window) == ["Ann", "Bo", "Open seat", "Cy"]


def test_the_party_outlasts_a_solo_game(window):
    window.use("play:garden", *THREE, "modes", "mode:solo-hard", "modes", "mode:standard")
    assert places(window) == SEATED
    window.click("start")
    table_session(window)
    settle(window)
    assert names(start_game(window, "garden", "modes", "mode:solo-hard")) == ["Ann"]
    settle(window)
    assert names(start_game(window, "garden")) == SEATED


def test_a_bird_that_does_not_play_the_other_game_is_replaced(window):
    start_game(window, "garden", "seat:1", "seat:2", "kind:oriole")
    settle(window)
    session = start_game(window, "ohanami")
    assert session.players[2].bot in {"dove", "easy"}


@pytest.mark.parametrize("end", ["new guests", "next day", "somebody else", "the others leave"])
def test_once_the_party_is_over_one_person_meets_a_bot(window, monkeypatch, end):
    start_game(window, "garden", "seat:2", "kind:human")
    settle(window)
    if end == "new guests":
        window.use(routes.NewGuests())
    elif end == "next day":
        tomorrow = time.time() + 20 * 3600
        monkeypatch.setattr(time, "time", lambda: tomorrow)
    elif end == "somebody else":
        play_as(window, "Zoë")
    else:
        start_game(window, "ohanami", "seat:2", "kind:easy")
    settle(window)
    assert [player.bot for player in start_game(window, "garden").players] == [None, "easy"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("steps", [(), ("more",), ("seat:1",), ("seat:1", "kind:owl")])
def test_the_fullest_table_has_no_faults(window, game, steps):
    party = [add_person(window.profile, name).id for name in (*AWKWARD_NAMES, "Spare")]
    write(window.profile, people.set_party, party, [people.KeptSeat("human", each) for each in party[:4]])
    window.use(f"play:{game}", *steps)
    assert window.audit() == []


@pytest.mark.parametrize("game", GAMES)
def test_open_hands_show_each_hand_in_turn_with_no_curtain(window, game):
    session = start_game(window, game, "seat:1", "kind:wren", *OPEN)
    table, movers = window.scene.table, set()
    for _ in range(8):
        window.until(lambda: table.context.actor is not None and not window.scene.timeline.busy)
        actor = table.context.actor
        assert "curtain" not in window.targets and "look away" not in window.text
        assert table.view.seat == actor and all(table.view.hands)
        assert session.authority.match.view(1) == session.authority.match.state.view(1, open_hands=False)
        movers.add(actor)
        table.callbacks.submit(table.view.legal_moves()[0])
    assert movers == {0, 2}


@pytest.mark.parametrize("open_hands", [True, False])
def test_only_with_open_hands_does_pointing_at_another_hand_list_its_cards(window, open_hands):
    session = start_game(window, "ohanami", *OPEN, f"open-hands:{open_hands}")
    tips = "".join(target.tip for key, target in window.targets.items() if key == ("hidden hand", 1))
    assert [int(word) for word in tips.split() if word.isdigit()] == (
        list(session.view(1).hand) if open_hands else []
    )


def test_a_name_is_not_cut_short_beside_its_open_tiles(window):
    with mock.patch.object(text, "render", wraps=text.render) as render:
        start_game(window, "garden", "seat:1", "done", "open-hands:True")
    assert "Sparrow" in window.text
    assert [call.args[0].lines for call in render.call_args_list if call.args[0].cut] == []


def test_with_open_hands_a_pick_that_waits_is_taken_back(window):
    session = start_game(window, "ohanami", *OPEN)
    table = window.scene.table
    table.callbacks.submit(table.view.legal_moves()[0])
    assert table.view.seat == 1
    window.key("u")
    assert (table.view.seat, table.context.actor, session.pending(0)) == (0, 0, None)


@pytest.mark.parametrize("steps", [("stakes:rated",), ("seat:2", "kind:easy", "done")])
def test_open_hands_need_several_people_in_a_casual_game(window, steps):
    window.use("play:garden", *OPEN, *steps)
    assert not any(each.enabled for key, each in window.targets.items() if key.startswith("open-hands"))
    window.click("start")
    assert not table_session(window).record().open_hands


def test_a_hosted_table_is_not_offered_open_hands(window):
    window.use("play:garden", *OPEN, "open-hands:False", "seat:1", "kind:remote", "done")
    assert "open-hands:True" not in window.targets


@pytest.mark.parametrize("steps", [("stakes:rated",), ("seat:1", "kind:remote", "done")])
def test_what_rules_open_hands_out_says_so(window, steps):
    window.use("play:garden", *OPEN, *steps)
    assert "hands stay secret" in window.text and not window.targets["open-hands:True"].enabled
    assert window.audit(SIZES[:1]) == []


def test_the_card_explains_its_choices_in_place_and_no_tip_covers_it(window):
    window.use("play:garden", *OPEN)
    assert "Nobody looks away" in window.text
    assert not any(each.tip for key, each in window.targets.items() if key.startswith(("open-", "stakes")))
    window.click("more")
    assert "hints are off until you all agree" in window.text
    assert window.audit(SIZES[:1]) == []


def test_namesakes_keep_their_numbers_and_emblems_when_seats_move(window):
    window.use("play:garden", "seat:1", "name", "=Mina", "seat:3", "name", "=Mina", "done")
    window.drag("seat:1", "seat:3")
    assert places(window) == ["Player 1", "Mina 2", "Sparrow", "Mina"]
    window.click("start")
    _first, second, _bird, fourth = table_session(window).players
    assert [(each.name, each.emblem) for each in (fourth, second)] == [("Mina", "maple"), ("Mina 2", "pine")]


def test_open_hands_last_through_saving_and_every_rematch_but_never_into_a_rated_game():
    played = replace(new_match("garden", ["human", "human"]).record(), open_hands=True)
    assert record.to_json(played)["open_hands"] is True
    match = catalog.open_match(record.loads(record.dumps(played)))
    following = [{}, {"same_deal": True}, {"switch": Switch("ohanami", "standard")}]
    assert all(next_match(match, **how).record().open_hands for how in following)
    assert not Match(match.game, replace(played, rated=True)).open_hands
