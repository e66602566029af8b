"""Whom the new-game screen seats, and which of its games are rated."""

import pytest

from common.core import deal_code
from common.screens import routes
from common.screens.setup.page import SetupPage
from tests.support.driver import AWKWARD_NAMES, new_match
from tests.support.profiles import add_person, past_games, progress_of, store
from tests.support.screens import (
    go_home,
    names_listed,
    owner,
    play_as,
    play_until,
    result,
    share_the_computer,
    start_game,
    table_session,
    won_by,
)

SECOND_PERSON = ("seat:2", "kind:human")


def seated(window):
    return [(player.name, player.id) for player in table_session(window).record().players]


def id_of(window, name):
    window.profile.flush()
    return window.profile.people.named(name).id


def test_a_friends_name_in_the_second_seat_leaves_the_owner_who_is_playing(window):
    unnamed = owner(window)
    session = start_game(window, "garden", *SECOND_PERSON, "name", "=B")
    assert seated(window) == [("Player 1", unnamed.id), ("B", id_of(window, "B"))]
    play_until(window, session, lambda: False)
    result(window)
    window.click("leave")
    assert (owner(window).id, "Player 1" in window.text.splitlines()) == (unnamed.id, True)
    start_game(window, "ohanami")
    assert seated(window)[0] == ("Player 1", unnamed.id)


def test_watching_two_bots_leaves_the_owner_who_is_playing(window):
    person = play_as(window, "봄")
    start_game(window, "garden", "seat:0", "kind:wren")
    assert seated(window) == [("Wren", None), ("Sparrow", None)]
    go_home(window)
    assert owner(window).id == person.id


def test_somebody_else_in_the_first_seat_leaves_the_owner_who_is_playing(window):
    person = play_as(window, "봄")
    start_game(window, "garden", "seat:0", "name", "<backspace>", "=Zoë")
    assert (seated(window)[0], owner(window).id) == (("Zoë", id_of(window, "Zoë")), person.id)
    go_home(window)
    start_game(window, "garden")
    assert seated(window)[0] == ("봄", person.id)


def test_the_last_party_sits_down_again(window):
    start_game(window, "garden", *SECOND_PERSON, "name", "=B")
    before = seated(window)
    go_home(window)
    start_game(window, "garden")
    assert seated(window) == before


@pytest.mark.parametrize("typed", [(), ("name", "=Player 3")])
def test_an_unnamed_guest_is_nobody(window, typed):
    start_game(window, "garden", *SECOND_PERSON, *typed)
    assert (seated(window)[1], names_listed(window)) == (("Player 2", None), [""])


def test_a_seat_is_given_to_somebody_from_the_list_without_a_question(window):
    add_person(window.profile, "봄", "fan")
    person = add_person(window.profile, "Zoë", "koi")
    session = start_game(window, "garden", "seat:0", "pick", "search", "=zo", "choose")
    assert session.record().players[0] == person.player


@pytest.mark.parametrize("before", [(), ("guests", "not now")], ids=["at home", "after new guests"])
@pytest.mark.parametrize("same", [True, False])
def test_a_typed_name_that_is_listed_asks_whether_it_is_the_same_person(window, before, same):
    listed = add_person(window.profile, "Kim", "koi")
    store(window.profile, won_by(listed, "hard"), rated=True)
    if before:
        share_the_computer(window)
    window.use(*before, "play:garden", "seat:0", "name", "=kim", "start")
    assert "The same Kim?" in window.text
    window.click("same" if same else "other")
    player = table_session(window).record().players[0]
    if same:
        assert (player, names_listed(window)) == (listed.player, ["", "Kim"])
    else:
        assert (player.name, player.id) == ("kim 2", id_of(window, "kim 2"))
        assert player.emblem != "koi"
        assert progress_of(window.profile, player).ratings["garden"].games == 0


def test_cancelling_that_question_changes_nothing(window):
    add_person(window.profile, "Kim")
    window.use("play:garden", "seat:0", "name", "=Kim", "start", "<escape>")
    assert isinstance(window.scene, SetupPage) and names_listed(window) == ["", "Kim"]
    window.click("start")
    assert "The same Kim?" in window.text


def test_a_third_person_of_one_name_gets_the_next_number(window):
    kim = play_as(window, "Kim")
    add_person(window.profile, "Kim 2")
    window.use("play:garden", *SECOND_PERSON, "name", "=Kim", "start")
    assert "The same Kim 2?" in window.text
    window.click("other")
    assert (seated(window)[0], seated(window)[1][0]) == (("Kim", kim.id), "Kim 3")


def test_retyping_ones_own_name_asks_nothing(window):
    person = play_as(window, "Kim")
    window.use("play:garden", "seat:0", "name", "<end>", *["<backspace>"] * 3, "=KIM", "start")
    assert seated(window)[0] == ("Kim", person.id)


def test_a_name_typed_over_an_owner_who_has_never_played_is_theirs(window):
    unnamed = owner(window)
    start_game(window, "garden", "seat:0", "name", "=봄")
    assert (seated(window)[0], names_listed(window)) == (("봄", unnamed.id), ["봄"])


@pytest.mark.parametrize(("answer", "listed", "games"), [("same", ["봄"], 1), ("other", ["", "봄"], 0)])
def test_a_name_typed_over_an_owner_who_has_played_asks_whose_those_games_are(window, answer, listed, games):
    unnamed = owner(window)
    store(window.profile, won_by(unnamed, "hard"))
    window.use("play:garden", "seat:0", "name", "=봄", "start")
    assert "Did you play as Player 1?" in window.text
    window.click(answer)
    player = table_session(window).record().players[0]
    assert (player.name, progress_of(window.profile, player).games) == ("봄", games)
    assert (names_listed(window), owner(window).id) == (listed, unnamed.id)


def test_that_question_has_no_faults(window):
    store(window.profile, won_by(owner(window), "hard"))
    window.use("play:garden", "seat:0", "name", "=" + AWKWARD_NAMES[1], "start")
    assert "cancel" in window.targets and window.audit() == []


@pytest.mark.parametrize("listed", [True, False])
def test_two_people_of_one_name_at_one_table_are_two_people(window, listed):
    if listed:
        play_as(window, "봄")
    first = () if listed else ("seat:0", "name", "=봄")
    session = start_game(window, "garden", *first, *SECOND_PERSON, "name", "=봄")
    assert seated(window) == [(name, id_of(window, name)) for name in ("봄", "봄 2")]
    play_until(window, session, lambda: False)
    result(window)
    assert [progress_of(window.profile, player).games for player in session.record().players] == [1, 1]


def test_a_person_keeps_their_emblem_beside_a_newcomer_and_through_a_rematch(window):
    add_person(window.profile, "Regular", "maple")
    steps = ("seat:1", "kind:human", "name", "=New", *SECOND_PERSON, "pick", "search", "=reg", "choose")
    session = start_game(window, "garden", *steps, "seat:3", "kind:human")
    emblems = {player.name: player.emblem for player in session.players}
    assert (emblems["Player 1"], emblems["Regular"], len(set(emblems.values()))) == ("blossom", "maple", 4)
    play_until(window, session, lambda: False)
    result(window)
    window.click("rematch")
    assert window.scene.session is not session
    assert {player.name: player.emblem for player in window.scene.session.players} == emblems
    assert all(emblems[each.label] == each.emblem for each in window.profile.people.listed)


def test_a_person_keeps_their_emblem_in_a_puzzle_and_in_a_lesson(window):
    play_as(window, "봄", "koi")
    window.use("more:garden", "puzzles", "solve")
    context = window.scene.table.context
    assert context.players[context.actor].emblem == "koi"
    window.use(routes.Lesson(window.scene.game))
    assert window.scene.table.context.players[0].emblem == "koi"


def test_a_game_is_casual_unless_it_is_set_as_rated(window):
    assert not start_game(window, "garden").rated and "Casual" in window.text.splitlines()
    go_home(window)
    assert start_game(window, "garden", "stakes:rated").rated and "Rated" in window.text.splitlines()


def test_a_deal_from_a_code_is_never_rated(window):
    known = new_match("garden", ["human", "easy"], seed=7)
    window.use("play:garden", "stakes:rated", "more", "code", "=" + deal_code.code_of(known), "done")
    assert "A deal from a code is never rated." in window.text
    window.use("stakes:rated", "start")
    played = table_session(window).record()
    assert (played.deal, played.rated) == (known.record().deal, False)


def test_swapped_seats_are_never_rated_but_a_rematch_is(window):
    session = start_game(window, "garden", "stakes:rated")
    for steps in (("rematch",), ("details", "same-deal"), ("details", "same-deal"), ()):
        play_until(window, session, lambda: False)
        result(window)
        window.use(*steps)
        session = session.successor
    assert [past.kind for past in past_games(window.profile)] == ["casual", "casual", "rated", "rated"]


def test_an_owner_who_is_typed_over_is_not_seated_a_second_time(window):
    unnamed = owner(window)
    start_game(window, "garden", "seat:0", "name", "=A", *SECOND_PERSON)
    assert seated(window) == [("A", unnamed.id), ("Player 2", None)]


def test_an_owner_who_is_picked_for_another_seat_gives_up_the_first(window):
    unnamed = owner(window)
    start_game(window, "garden", "seat:0", "name", "=A", *SECOND_PERSON, "pick", "choose")
    assert seated(window) == [("A", id_of(window, "A")), ("Player 1", unnamed.id)]
    assert names_listed(window) == ["", "A"]
