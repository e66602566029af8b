"""The ladder, and the rated games that begin there."""

import pytest

from common import catalog
from tests.support.driver import AWKWARD_NAMES
from tests.support.profiles import past_games, progress_of, store
from tests.support.screens import owner, play_as, play_until, result, table_session, won_by


def test_the_ladder_seats_the_suggested_bird_and_follows_the_result(window):
    window.use("more:garden", "ladder")
    assert "Play Sparrow" in window.text
    window.click("start")
    assert [player.bot for player in window.scene.session.players] == [None, "easy"]
    window.use("menu", "resign", "resign")
    for _ in range(3):
        store(window.profile, won_by(owner(window), "easy"), rated=True)
    window.wait()
    assert "3 games" in window.text and "Play Sparrow" not in window.text
    window.click("rung:easy")
    assert "3 of 3" in window.text
    window.click("start")
    assert [player.bot for player in window.scene.session.players] == ["easy", None]


def test_a_birds_strength_is_its_rung_and_its_rating_shows_only_beside_the_players(window):
    window.use("more:garden", "ladder", "rung:master")
    assert "rung 10 of 10" in window.text and "1380" not in window.text and "Master" not in window.text
    store(window.profile, won_by(owner(window), "easy"), rated=True)
    window.wait()
    window.click("rung:master")
    assert "1380" in window.text


def test_the_ladder_is_that_of_whoever_is_playing_and_of_the_game_that_opened_it(window):
    store(window.profile, won_by(play_as(window, "봄"), "easy", "ohanami-standard-2"), rated=True)
    window.use("more:garden", "ladder")
    assert "Spring Garden ladder" in window.text and "No rating yet" in window.text
    window.use("back", "more:ohanami", "ladder")
    assert "Ohanami ladder" in window.text and "1 game" in window.text
    window.use("players", "switch", "people:1", "choose")
    assert "No rating yet" in window.text
    window.click("start")
    session = table_session(window)
    assert (session.game.id, session.record().players[0].id) == ("ohanami", owner(window).id)


@pytest.mark.parametrize("game", catalog.GAME_IDS)
def test_a_ladder_game_offers_no_help_and_no_way_out_but_resigning(window, game):
    window.use(f"more:{game}", "ladder", "rung:wren", "start")
    session = table_session(window)
    play_until(window, session, lambda: session.would_lose(0) and session.waiting() == (0,))
    before = session.record()
    assert "Rated" in window.text.splitlines()
    assert not {"hint", "undo", "redo"} & set(window.targets)
    window.use("<h>", "<u>", "<y>")
    assert (session.record(), window.scene.table.context.suggestion) == (before, None)
    window.click("menu")
    assert set(window.targets) == {"resume", "rules", "settings", "resign", "leave"}
    assert "Deal code" not in window.text


def test_resigning_a_ladder_game_at_move_32_is_a_loss(window):
    window.use("more:garden", "ladder")
    newcomer = progress_of(window.profile, owner(window)).ratings["garden"].points
    window.click("start")
    session = table_session(window)
    play_until(window, session, lambda: len(session.record().moves) == 32)
    window.use("menu", "resign")
    assert "counts as your loss" in window.text
    window.click("resign")
    assert "First rating" in result(window)
    (past,), progress = past_games(window.profile), progress_of(window.profile, owner(window))
    assert (past.kind, past.summary.winners, progress.games, progress.wins) == ("rated", (1,), 1, 0)
    assert progress.ratings["garden"].points < newcomer
    window.use("leave", "rung:easy")
    assert "0 of 1" in window.text


def test_a_casual_game_on_the_ladder_has_help_and_changes_no_rating(window):
    window.use("more:garden", "ladder", "stakes:casual", "start")
    session = table_session(window)
    assert "Casual" in window.text.splitlines() and {"hint", "undo"} <= set(window.targets)
    play_until(window, session, lambda: False)
    result(window)
    window.click("leave")
    assert "No rating yet" in window.text
    assert [past.kind for past in past_games(window.profile)] == ["casual"]


def test_a_ladder_game_that_was_left_comes_before_another(window):
    window.use("more:garden", "ladder", "start")
    left = table_session(window).record()
    window.use("menu", "leave", "start")
    assert "A rated game is waiting" in window.text
    assert window.audit() == []
    window.click("continue")
    assert window.scene.session.record() == left


@pytest.mark.parametrize("game", catalog.GAME_IDS)
def test_the_ladder_has_no_faults(window, game):
    person = play_as(window, AWKWARD_NAMES[1])
    window.use(f"more:{game}", "ladder")
    assert window.audit([(1024, 640)]) == []
    for rung in catalog.load_game(game).ladder[::2]:
        store(window.profile, won_by(person, rung.level, f"{game}-standard-2"), rated=True)
    window.wait()
    assert window.audit() == []
    window.app.settings.text_size = "large"
    for rung in catalog.load_game(game).ladder:
        window.click(f"rung:{rung.level}")
        assert window.faults() == []
