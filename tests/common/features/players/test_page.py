"""The list of players: adding, choosing, renaming, merging and removing."""

from common.core.record import Player
from common.profile import people
from tests.support.driver import AWKWARD_NAMES, example
from tests.support.profiles import add_person, past_games, progress_of, store, write
from tests.support.screens import names_listed, owner, play_as, start_game, won_by


def with_a_win(window, person):
    store(window.profile, won_by(person, "hard"), rated=True)
    window.wait()
    return person


def games(window):
    window.profile.flush()
    return {each.label: progress_of(window.profile, each).games for each in window.profile.people.listed}


def test_somebody_added_and_chosen_sits_at_the_next_table(window):
    window.use("players", "search", "=봄", "add", "emblem:moon", "choose")
    assert "봄" in window.text
    assert start_game(window, "ohanami").record().players[0] == Player("봄", None, "moon", owner(window).id)


def test_adding_somebody_does_not_make_them_who_is_playing(window):
    before = owner(window)
    window.use("players", "search", "=봄", "add", "back")
    assert (owner(window), names_listed(window)) == (before, ["", "봄"])


def test_adding_needs_a_real_name(window):
    window.use("players", "add", "=Player 2", "add")
    assert (names_listed(window), window.app.toast.text) == ([""], "Type the new player's name first.")


def test_adding_a_listed_name_asks_whether_it_is_the_same_person(window):
    add_person(window.profile, "Kim")
    window.use("players", "search", "=kim", "add")
    assert "The same Kim?" in window.text
    window.click("same")
    assert (names_listed(window), window.targets["name"].typing.value) == (["", "Kim"], "Kim")
    window.use("search", "=Kim", "add", "other")
    assert (names_listed(window), window.targets["name"].typing.value) == (["", "Kim", "Kim 2"], "Kim 2")


def test_the_unnamed_player_takes_a_name_and_keeps_their_games(window):
    before = with_a_win(window, owner(window))
    window.use("players", "name", "=Minji", "rename")
    assert (games(window), owner(window).id) == ({"Minji": 1}, before.id)


def test_a_name_that_is_taken_leads_to_the_offer_of_a_merge(window):
    with_a_win(window, owner(window))
    with_a_win(window, add_person(window.profile, "Minji"))
    window.use("players", "name", "=minji", "rename", "same")
    assert "Merge these two?" in window.text
    window.click("second")
    assert (games(window), owner(window).name) == ({"Minji": 2}, "Minji")


def test_somebody_else_of_a_taken_name_gets_a_number(window):
    with_a_win(window, add_person(window.profile, "Minji"))
    window.use("players", "name", "=Minji", "rename", "other")
    assert (games(window), window.targets["name"].typing.value) == ({"Minji": 1, "Minji 2": 0}, "Minji 2")


def test_merging_asks_first_and_keeps_the_chosen_name(window):
    with_a_win(window, play_as(window, "Bom"))
    with_a_win(window, add_person(window.profile, "봄"))
    window.use("players", "merge", "search", "=봄", "choose", "<return>")
    assert games(window) == {"Bom": 1, "봄": 1, "Player 1": 0}
    window.use("merge", "search", "=봄", "choose", "first")
    assert (games(window), "2 games" in window.text) == ({"Bom": 2, "Player 1": 0}, True)


def test_merging_two_who_have_met_says_so_first(window):
    pair = play_as(window, "Bom"), add_person(window.profile, "봄")
    store(window.profile, example("garden-standard-2"), pair)
    window.use("players", "merge", "search", "=봄", "choose")
    assert "may be two people" in window.text and window.audit() == []


def test_the_name_field_and_the_history_follow_the_person(window):
    with_a_win(window, owner(window))
    window.use("players", "name", "=Mina", "rename", "search", "=Joon", "add")
    assert window.targets["name"].typing.value == "Joon"
    window.use("back", "night", "history")
    assert "Mina – Magpie" in window.text


def test_the_card_shows_the_ratings_of_whoever_is_chosen_in_the_list(window):
    with_a_win(window, add_person(window.profile, "Minji"))
    window.click("players")
    assert "1 game" not in window.text
    window.click("people:1")
    assert "1 game" in window.text


def test_a_name_being_typed_survives_a_change_from_elsewhere(window):
    window.use("players", "name", "=Min")
    write(window.profile, people.set_emblem, owner(window).id, "koi")
    window.wait()
    window.use("=ji", "rename")
    assert (owner(window).name, owner(window).emblem) == ("Minji", "koi")


def test_removing_asks_first(window):
    with_a_win(window, add_person(window.profile, "Minji"))
    window.use("players", "people:1", "remove", "<return>")
    assert games(window) == {"Minji": 1, "Player 1": 0}
    window.use("remove", "remove")
    assert (games(window), "Minji" in window.text) == ({"Player 1": 0}, False)
    assert [[each.name for each in past.players] for past in past_games(window.profile)] == [
        ["Player 1", "Magpie"]
    ]


def test_removing_who_is_playing_leaves_an_unnamed_player_with_no_past(window):
    before = with_a_win(window, owner(window))
    window.use("players", "remove", "remove", "back")
    assert (games(window), owner(window).id == before.id) == ({"Player 1": 0}, False)


def test_the_list_has_no_faults(window):
    for name in AWKWARD_NAMES:
        with_a_win(window, play_as(window, name))
    window.use("players", "people:1")
    for steps in ((), ("merge", "choose"), ("<escape>", "remove"), ("<escape>", "search", "=" + "X" * 40)):
        window.use(*steps)
        assert window.audit() == []
