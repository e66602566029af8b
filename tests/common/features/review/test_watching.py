"""Watching a game on the study table, and beginning another from it."""

import pytest

from common.features.players import model as players
from common.features.review.table import StudyTable
from common.features.standings import model as standings
from common.features.title.page import Menu
from common.saves.loading import load_match
from common.saves.slots import all_slots
from common.screens.table.sheet import ScoreSheet
from tests.support.driver import AWKWARD_NAMES, example, new_match
from tests.support.profiles import add_person, past_games, read, store
from tests.support.review import quick_judge  # noqa: F401
from tests.support.saving import play_a_move

GAMES = ["garden-standard-4", "ohanami-standard-2"]


def watch(window, *arguments, **options):
    return window.show(StudyTable(window.app, example(*arguments, **options), from_start=True))


@pytest.mark.parametrize("name", GAMES)
def test_enter_alone_watches_the_game_and_its_count_and_leaves(window, name):
    replay = watch(window, name)
    window.key("return")
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    assert replay.table.view.sheet() == replay.study.match.view(None).sheet()
    window.key("return")
    assert isinstance(window.scene, Menu)


@pytest.mark.parametrize("name", GAMES)
def test_stepping_and_scrubbing_show_that_moment_and_move_no_cursor(window, name):
    replay = watch(window, name)
    track = window.targets["scrub"].rect
    for act, step in (
        (lambda: window.key("right"), 1),
        (lambda: window.click("step-forward"), 2),
        (lambda: window.key("end"), replay.study.last),
        (lambda: window.key("right"), replay.study.last),
        (lambda: window.click("step-back"), replay.study.last - 1),
        (lambda: window.drag(track.center, (track.left + 1, track.centery)), 0),
        (lambda: window.key("left"), 0),
    ):
        act()
        shown = replay.table.view
        assert shown == replay.study.match.states[step].view(shown.seat, open_hands=True)
    assert replay.study.match.finished


def test_autoplay_can_be_followed_even_with_instant_animations(window):
    replay = watch(window, GAMES[0])
    window.key("return")
    window.wait(1)
    assert replay.study.step == 3


def test_pausing_stops_autoplay(window):
    replay = watch(window, GAMES[0])
    window.key("space")
    window.wait()
    window.key("space")
    step = replay.study.step
    window.wait(1)
    assert 0 < step == replay.study.step
    assert not window.app.frame(0.1)


def test_hands_can_be_hidden_and_the_board_turned(window):
    replay = watch(window, GAMES[0])
    window.key("h")
    window.key("3")
    window.key("right")
    assert replay.table.view == replay.study.match.states[1].view(1)
    assert replay.table.rig.viewpoint == "green"


@pytest.mark.parametrize("by_key", [True, False])
def test_playing_on_is_a_new_practice_game(window, by_key):
    replay = watch(window, GAMES[0])
    replay.go_to(9)
    window.wait()
    if by_key:
        window.key("p")
    else:
        window.use("menu", "play-on")
    window.click("people")
    session = window.scene.session
    session.submit(session.view(session.waiting()[0]).legal_moves()[0])
    window.app.home()
    (saved,) = (load_match(slot.record) for slot in all_slots())
    assert (saved.states[-2], saved.record().played_on) == (replay.study.match.states[9], True)
    assert not replay.study.match.record().played_on


def replay_a_rated_game(window):
    """From the history. Returns a way to read its people's games, wins and ratings."""
    profile = window.profile
    seated = [add_person(profile, name) for name in ("Ann", "Bo")]
    store(profile, example("garden-standard-2"), seated, rated=True)
    window.use("night", "history")
    window.click("review")

    def results():
        profile.flush()
        places = read(profile, standings.rank, profile.people, standings.Period()).places
        assert {each.id: read(profile, players.progress, each.id).games for each in seated} == {
            place.person.id: place.games for place in places
        }
        ratings = read(profile, lambda db: db.execute("SELECT * FROM ratings").fetchall())
        return [place.games for place in places], ratings

    return results


def play_out(window):
    table = window.scene
    while not table.session.over:
        play_a_move(table)
    window.app.home()


def test_a_game_played_on_from_a_replay_counts_for_nobody(window):
    results = replay_a_rated_game(window)
    before = results()
    window.scene.go_to(32)
    window.use("<p>", "people")
    play_out(window)
    assert [past.kind for past in past_games(window.profile)] == ["casual", "rated"]
    assert results() == before
    window.wait()
    window.use("night", "history")
    assert "· Practice ·" in window.text


def test_the_same_deal_from_a_replay_is_casual_and_changes_no_rating(window):
    results = replay_a_rated_game(window)
    _games, ratings = results()
    window.key("escape")
    window.click("same-deal")
    play_out(window)
    assert [past.kind for past in past_games(window.profile)] == ["casual", "rated"]
    assert results() == ([2, 2], ratings)


@pytest.mark.parametrize("keys", [["p", "people"], ["escape", "same-deal"]], ids=["play on", "same deal"])
def test_a_game_begun_here_and_left_without_a_move_leaves_no_save(window, keys):
    replay = watch(window, GAMES[0])
    replay.go_to(9)
    window.key(keys[0])
    for target in keys[1:]:
        window.click(target)
    assert window.scene.session.waiting()
    window.app.home()
    assert (all_slots(), past_games(window.profile)) == ([], [])


def test_the_menu_offers_the_same_deal_with_the_seats_swapped(window):
    match = watch(window, "garden-standard-2").study.match
    window.key("escape")
    window.click("same-deal")
    again = window.scene.session.authority.match
    assert (again.state, again.rated) == (match.states[0], False)
    assert [each.name for each in again.players] == [each.name for each in match.players[::-1]]


def test_it_counts_moves_as_the_record_does(window):
    watch(window, "ohanami-standard-2")
    window.key("return")
    window.until(lambda: window.scene.study.step)
    assert "Move 2 of 90" in window.text


def test_the_menu_gives_the_deal_code_even_before_any_move(window):
    window.show(StudyTable(window.app, new_match("garden", ["human", "easy"], seed=20260401)))
    window.key("escape")
    assert "Deal code: 0P3-0KA-9HHQ" in window.text


@pytest.mark.parametrize("name", ["garden-standard-4", "ohanami-standard-4"])
def test_it_is_tidy(window, name):
    replay = watch(window, name, names=AWKWARD_NAMES)
    replay.go_to(replay.study.last - 3)
    window.wait()
    assert window.audit() == []
    window.key("end")
    window.key("return")
    assert window.faults() == []


def test_the_slider_marks_the_rounds_and_the_page_keys_go_to_them(window):
    replay = watch(window, "ohanami-standard-2")
    reached = []
    for key in ("page down", "page down", "page down", "page up"):
        window.key(key)
        reached.append((replay.study.step, window.targets["scrub"].tip))
    assert reached == [(25, "Round 2"), (50, "Round 3"), (75, "Round 3"), (50, "Round 3")]
