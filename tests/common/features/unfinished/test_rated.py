"""A rated game that was left: it can only be finished or resigned."""

import pytest

from common import catalog
from common.core.match import Match
from common.core.record import Player
from common.features.games.page import GamesPage
from common.features.unfinished.model import move_saved_games
from common.profile import house, people
from common.saves.loading import load_match
from common.saves.slots import all_slots
from common.screens import routes
from common.screens.table.live import LiveTable
from common.session.autosaver import Autosaver
from tests.support.driver import AWKWARD_NAMES, SIZES, example
from tests.support.profiles import add_person, past_games, read, write
from tests.support.saving import save
from tests.support.screens import behind_the_pin

SPARROW = Player("Sparrow", "easy")


@pytest.fixture
def me(window):
    write(window.profile, people.rename, window.profile.people.current.id, AWKWARD_NAMES[1])
    return window.profile.people.current.player


def leave_rated(window, players, moves=32):
    match = example(f"garden-standard-{len(players)}", moves)
    match.players, match.rated, match.id = players, True, "0123456789abcdef"
    return save(window.profile, match)


def start(window, player, game="garden", *, rated=True):
    match = Match.new(catalog.load_game(game), "standard", (player, SPARROW), 5, rated=rated)
    window.app.open(routes.Play(match))
    window.wait()
    return match


def at_the_table(window):
    return window.scene.session.authority.match if isinstance(window.scene, LiveTable) else None


def click(window, *places):
    for place in places:
        window.click(place)


def results(window):
    return [(past.kind, past.summary.winners, past.summary.resigned) for past in past_games(window.profile)]


def rating_rows(window):
    query = "SELECT person, mean < mean_before FROM ratings WHERE person IS NOT NULL"
    return read(window.profile, lambda db: db.execute(query).fetchall())


@pytest.mark.parametrize("seat", [0, 1], ids=["ahead", "behind"])
def test_giving_up_a_ladder_game_from_the_list_is_a_loss(window, me, seat):
    leave_rated(window, (SPARROW, me) if seat else (me, SPARROW))
    window.show(GamesPage(window.app, "unfinished"))
    assert "Resign" in window.text and "Abandon" not in window.text and window.audit(SIZES[:1]) == []
    window.click("abandon")
    assert window.audit(SIZES[:1]) == []
    window.key("return")
    assert (len(all_slots()), results(window)) == (1, [])
    click(window, "abandon", "resign")
    assert (results(window), all_slots()) == ([("rated", (1 - seat,), (seat,))], [])
    assert rating_rows(window) == [(me.id, True)] and "No game is waiting." in window.text


def test_before_one_s_second_move_it_is_called_off(window, me):
    leave_rated(window, (me, SPARROW), moves=2)
    window.show(GamesPage(window.app, "unfinished"))
    window.click("abandon")
    assert "Call this game off?" in window.text
    window.click("resign")
    assert (results(window), rating_rows(window), all_slots()) == ([("abandoned", (), (0,))], [], [])


def test_of_several_people_one_resigns_and_the_others_can_play_on(window, me):
    slot = leave_rated(window, (me, add_person(window.profile, "Bo").player, SPARROW), moves=9)
    window.show(GamesPage(window.app, "unfinished"))
    window.click("abandon")
    assert "Who resigns?" in window.text and window.audit(SIZES[:1]) == []
    click(window, "seat:0", "resign")
    assert (load_match(slot.record).resigned, results(window)) == ((0,), [])
    assert start(window, me) is at_the_table(window)


@pytest.mark.parametrize("put_away", [False, True])
def test_a_new_rated_game_first_offers_to_continue_the_one_that_waits(window, me, put_away):
    leave_rated(window, (me, SPARROW))
    if put_away:
        move_saved_games(away=True)
    menu = window.scene
    start(window, me)
    assert "A rated game is waiting" in window.text
    window.key("escape")
    assert window.scene is menu and len(all_slots(away=put_away)) == 1
    start(window, me)
    window.click("continue")
    assert (at_the_table(window).id, at_the_table(window).cursor, len(all_slots())) == (
        "0123456789abcdef",
        32,
        1,
    )


def test_the_new_rated_game_begins_once_the_one_that_waits_is_resigned(window, me):
    leave_rated(window, (me, SPARROW))
    match = start(window, me)
    assert window.audit() == []
    click(window, "resign", "resign")
    assert at_the_table(window) is match and results(window) == [("rated", (1,), (0,))]


def test_a_rated_game_that_is_open_in_another_window_cannot_be_resigned_here(window, me):
    other, _match = Autosaver.resume(window.profile, leave_rated(window, (me, SPARROW)))
    start(window, me)
    click(window, "resign", "resign")
    other.close()
    assert "already being played" in window.text and (results(window), len(all_slots())) == ([], 1)


def test_it_holds_up_no_casual_game_no_other_game_and_nobody_else(window, me):
    leave_rated(window, (me, SPARROW))
    other = add_person(window.profile, "Bo").player
    for player, game, rated in ((me, "garden", False), (me, "ohanami", True), (other, "garden", True)):
        assert start(window, player, game, rated=rated) is at_the_table(window)
        window.app.home()


def test_on_a_shared_computer_only_the_owner_gives_up_a_game_that_was_put_away(window, me):
    leave_rated(window, (me, SPARROW))
    move_saved_games(away=True)
    write(window.profile, house.set_shared, True)
    start(window, me)
    assert set(window.targets) == {"continue", "cancel"}
    window.use("cancel", routes.Games("put-away"))
    assert not {"continue", "abandon"} & set(window.targets)
    behind_the_pin(window)
    window.use(routes.Games("put-away"))
    assert window.targets["abandon"].label == "Resign"
