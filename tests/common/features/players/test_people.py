"""Adding, choosing, renaming, merging and removing people, at home and on a shared computer."""

import pytest

from common.core.record import Player
from common.profile import house, people
from common.screens import routes
from tests.support.driver import AWKWARD_NAMES, SIZES, example
from tests.support.profiles import add_person, past_games, progress_of, store, write
from tests.support.screens import behind_the_pin, names_listed, owner, play_as, start_game, won_by


def with_a_win(window, person):
    store(window.profile, won_by(person, "hard"), rated=True)
    window.wait()
    return person


def games(window):
    window.profile.flush()
    return {each.label: progress_of(window.profile, each).games for each in window.profile.people.listed}


def lines(window):
    return window.text.splitlines()


def offered(window):
    return [target.label for key, target in window.targets.items() if key.removeprefix("people:").isdigit()]


def test_somebody_added_and_chosen_sits_at_the_next_table(window):
    window.use("players", "switch", "search", "=봄", "add", "edit", "emblem:moon", "save", "back")
    assert "봄" in window.text
    assert start_game(window, "ohanami").record().players[0] == Player("봄", None, "moon", owner(window).id)


def test_choosing_from_the_list_returns_to_where_the_page_was_opened(window):
    add_person(window.profile, "Kim")
    title = window.scene
    window.use("players", "switch", "people:1", "choose")
    assert (window.scene, owner(window).name) == (title, "Kim")


def test_seeing_somebodys_page_does_not_make_them_who_is_playing(window):
    before = owner(window)
    add_person(window.profile, "봄")
    window.use("players", "switch", "people:1", "look")
    assert "봄" in lines(window)
    assert (owner(window), names_listed(window)) == (before, ["", "봄"])


def test_adding_needs_a_real_name(window):
    window.use("players", "switch", "add", "=Player 2", "add")
    assert (names_listed(window), window.app.toast.text) == ([""], "Type the new player's name first.")


def test_adding_a_listed_name_asks_whether_it_is_the_same_person(window):
    add_person(window.profile, "Kim")
    window.use("players", "switch", "search", "=kim", "add")
    assert "The same Kim?" in window.text
    window.click("same")
    assert names_listed(window) == ["", "Kim"] and "Kim" in lines(window)
    window.use("switch", "search", "=Kim", "add", "other")
    assert names_listed(window) == ["", "Kim", "Kim 2"] and owner(window).name == "Kim 2"


def test_the_unnamed_player_takes_a_name_and_keeps_their_games(window):
    before = with_a_win(window, owner(window))
    window.use("players", "edit", "=Minji", "<return>")
    assert (games(window), owner(window).id) == ({"Minji": 1}, before.id)
    window.use("back", "night", "history")
    assert "Minji – Magpie" in window.text


def test_cancelling_changes_nothing_and_a_name_cannot_be_cleared(window):
    before = play_as(window, "K")
    window.use("players", "edit", "emblem:fan", "name", "<end>", "<backspace>", "save")
    assert window.app.toast.text == "Type a name first."
    window.click("back")
    assert owner(window) == before


def test_a_name_that_is_taken_leads_to_the_offer_of_a_merge(window):
    with_a_win(window, owner(window))
    with_a_win(window, add_person(window.profile, "Minji"))
    window.use("players", "edit", "name", "=minji", "save", "same")
    assert "Merge these two?" in window.text and window.targets["second"].label == "Keep Minji"
    assert not window.targets["first"].default
    window.click("second")
    assert (games(window), owner(window).name) == ({"Minji": 2}, "Minji")


def test_somebody_else_of_a_taken_name_gets_a_number(window):
    with_a_win(window, add_person(window.profile, "Minji"))
    window.use("players", "edit", "name", "=Minji", "save", "other")
    assert games(window) == {"Minji": 1, "Minji 2": 0} and "Minji 2" in lines(window)


def test_merging_asks_first_and_keeps_the_chosen_name(window):
    with_a_win(window, play_as(window, "Bom"))
    with_a_win(window, add_person(window.profile, "봄"))
    window.use("players", "edit", "merge", "search", "=봄", "choose", "<return>")
    assert games(window) == {"Bom": 1, "봄": 1, "Player 1": 0}
    window.use("merge", "search", "=봄", "choose", "first")
    assert (games(window), "From 2 games" in window.text) == ({"Bom": 2, "Player 1": 0}, True)


def test_merging_two_who_have_met_says_so_first(window):
    pair = play_as(window, "Bom"), add_person(window.profile, "봄")
    store(window.profile, example("garden-standard-2"), pair)
    window.use("players", "edit", "merge", "search", "=봄", "choose")
    assert "may be two people" in window.text and window.audit(SIZES[:1]) == []


def test_a_name_being_typed_survives_a_change_from_elsewhere(window):
    window.use("players", "edit", "name", "=Min")
    write(window.profile, people.set_emblem, owner(window).id, "koi")
    window.wait()
    window.use("=ji", "save")
    assert (owner(window).name, owner(window).emblem) == ("Minji", "koi")


def test_removing_asks_first(window):
    with_a_win(window, add_person(window.profile, "Minji"))
    window.use("players", "switch", "people:1", "look", "edit", "remove", "<return>")
    assert games(window) == {"Minji": 1, "Player 1": 0}
    window.use("remove", "remove")
    assert (games(window), "Minji" in window.text) == ({"Player 1": 0}, False)
    assert [[each.name for each in past.players] for past in past_games(window.profile)] == [
        ["Player 1", "Magpie"]
    ]
    window.use(routes.Games())
    assert "Former player – Magpie" in window.text and "Player 1" not in window.text


def test_removing_who_is_playing_hands_over_to_whoever_played_last(window):
    for name in ("Ann", "Bo"):
        with_a_win(window, add_person(window.profile, name))
    window.use("players", "switch", "search", "=Kim", "add", "edit", "remove", "remove")
    assert (owner(window).name, window.app.toast.text) == ("Bo", "Kim has been removed.")


def test_removing_who_is_playing_leaves_an_unnamed_player_with_no_past(window):
    before = with_a_win(window, owner(window))
    window.use("players", "edit", "remove", "remove", "back")
    assert (games(window), owner(window).id == before.id) == ({"Player 1": 0}, False)


def test_the_sheets_have_no_faults(window):
    for name in AWKWARD_NAMES:
        with_a_win(window, play_as(window, name))
    window.use("players", "switch", "people:1")
    for steps in ((), ("look", "edit"), ("merge", "choose"), ("<escape>", "remove")):
        window.use(*steps)
        assert window.audit(SIZES[:1]) == []


@pytest.fixture
def earlier_guest(window):
    """They have played at a shared computer, where somebody without a name is playing now."""
    write(window.profile, house.set_shared, True)
    return with_a_win(window, add_person(window.profile, "Minji"))


def test_a_guest_picks_only_from_their_party_and_can_add_to_it(window, earlier_guest):
    window.use(routes.PlayerPage(), "switch")
    assert offered(window) == ["Player 1"]
    window.use("search", "=Joon")
    assert "Only your party is listed" in window.text
    window.click("add")
    assert owner(window).name == "Joon"


def test_a_guest_can_only_look_at_an_earlier_guests_page(window, earlier_guest):
    window.use(routes.PlayerPage(earlier_guest.id))
    assert "Minji" in lines(window) and not {"edit", "choose"} & window.targets.keys()


def test_a_guest_cannot_merge_even_by_taking_a_listed_name(window, earlier_guest):
    with_a_win(window, owner(window))
    window.use(routes.PlayerPage(), "edit")
    assert not {"merge", "remove"} & window.targets.keys()
    window.use("=Minji", "save", "other")
    assert games(window) == {"Minji": 1, "Minji 2": 1}
    window.click("edit")
    assert "emblem:moon" in window.targets and not {"name", "merge", "remove"} & window.targets.keys()


def test_the_owner_of_a_shared_computer_may_do_everything(window, earlier_guest):
    behind_the_pin(window)
    window.use(routes.PlayerPage(), "switch")
    assert offered(window) == ["Player 1", "Minji"]
    window.use("people:1", "look", "edit")
    assert {"name", "merge", "remove"} <= window.targets.keys()


@pytest.mark.parametrize(("answer", "name"), [("same", "Minji 2"), ("other", "Minji 3")])
def test_a_guest_who_takes_a_listed_name_is_asked(window, earlier_guest, answer, name):
    add_person(window.profile, "Minji 2")
    window.use(routes.PlayerPage(), "edit", "=Minji 2", "save", answer)
    assert owner(window).name == name


def test_the_owner_merges_and_removes_from_the_list_of_everybody(window, earlier_guest):
    add_person(window.profile, "Minji 2")
    behind_the_pin(window)
    window.use(routes.Everybody(), "search", "=Minji")
    everybody = window.scene
    assert window.targets["person:0"].label.startswith("Minji, 1 game · Last played 20")
    assert window.targets["person:1"].label == "Minji 2, 0 games" and window.audit(SIZES[:1]) == []
    window.use("person:1", "edit", "merge", "choose", "second")
    assert (window.scene, window.app.toast.text) == (everybody, "The two are now one player: Minji")
    window.use("person:0", "edit", "remove", "remove")
    assert (window.scene, names_listed(window)) == (everybody, [""])
