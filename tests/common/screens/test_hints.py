import json
from concurrent.futures import Future

import pytest

from common.bots import think
from common.cli import main
from common.core import record
from common.features.review.judging import decisions, judge
from tests.support.driver import example, new_match
from tests.support.profiles import add_person, progress_of
from tests.support.screens import play_saved, result, seated_example, start_game

GAMES = ["garden", "ohanami"]


@pytest.fixture
def searches(window, monkeypatch):
    """The spare calls that the window makes. None is ever answered."""
    made = []
    monkeypatch.setattr(window.app.runner, "submit_spare", lambda *call: made.append(Future()) or made[-1])
    return made


@pytest.mark.parametrize("game", GAMES)
def test_one_search_a_turn_begins_unasked_and_marks_nothing(window, searches, game):
    screen = window.sit(new_match(game, ["human", "easy"]))
    window.wait(1)
    assert len(searches) == 1
    assert not screen.session.record().assisted
    assert "Crane is thinking" not in window.text
    window.key("h")
    assert screen.session.record().assisted
    assert "Crane is thinking" in window.text
    window.key("h")
    assert len(searches) == 1
    screen.table.callbacks.submit(screen.table.view.legal_moves()[0])
    window.until(lambda: len(searches) == 2)
    assert [each.cancelled() for each in searches] == [True, False]


def test_a_finished_search_shows_nothing_until_it_is_asked_for(window, monkeypatch):
    monkeypatch.setattr(window.app.runner, "submit_spare", window.app.runner.submit)
    screen = window.sit(new_match("garden", ["human", "easy"]))
    assert (screen.table.context.suggestion, screen.session.record().assisted) == (None, False)
    screen.key("h")
    assert screen.table.context.suggestion  # without so much as a step between


@pytest.mark.parametrize("level", ["none", "scores"])
def test_nothing_is_searched_with_hints_off(window, searches, level):
    window.app.settings.help = level
    window.sit(new_match("garden", ["human", "easy"]))
    window.key("h")
    assert searches == []


@pytest.mark.parametrize(
    ("name", "moves"), [("garden-standard-2", 22), ("garden-solo-hard-1", 4), ("ohanami-standard-3", 108)]
)
def test_the_review_agrees_with_every_hint_and_its_shading(window, name, moves):
    match, shadings = example(name, moves), {}
    match.players = new_match(match.game.id, ["human", "easy", "easy"]).players[: len(match.players)]
    screen = window.sit(match)
    while len(shadings) < 6 and not match.finished:
        window.until(lambda: screen.table.context.actor == 0 or match.finished)
        if not match.finished:
            window.key("h")
            window.key("h")
            shadings[match.cursor] = screen.table.context.ratings
            screen.table.callbacks.submit(screen.table.context.suggestion)
    followed = [each for each in decisions(match) if each.move.seat == 0 and each.step in shadings]
    assert len(followed) == len(shadings) >= 4
    for each in followed:
        shading = shadings[each.step]
        assert judge(match.game.id, each.view, each.move).loss == 0
        worst = min(shading, key=shading.get)
        assert judge(match.game.id, each.view, worst).loss == round(shading[each.move] - shading[worst], 2)


@pytest.mark.parametrize(("name", "moves"), [("garden-standard-2", 9), ("ohanami-standard-3", 10)])
def test_the_plain_command_gives_the_table_s_hint(capsys, tmp_path, name, moves):
    match, path = example(name, moves), tmp_path / "game.json"
    path.write_bytes(record.dumps(match.record()))
    assert main(["hint", str(path), "--json"]) == 0
    move = match.game.read_move(json.loads(capsys.readouterr().out)["move"])
    assert move == next(iter(think.opinion(match.game.id, match.view(move.seat))))


def test_a_hint_puts_down_the_tile_that_is_held(window):
    screen = window.sit(new_match("garden", ["human", "easy"]))
    window.key("return")
    assert screen.table.selection.held is not None
    window.key("h")
    window.until(lambda: screen.table.context.suggestion)
    assert screen.table.selection.held is None


TWO_PEOPLE = ("seat:2", "kind:human", "done")


def test_the_loser_at_a_table_of_two_has_no_hint_and_the_winners_result_stands(window):
    winner, loser = (add_person(window.profile, name) for name in "AB")
    session = play_saved(window, seated_example("garden-standard-2", [winner.player, loser.player], 33))
    window.use("curtain", "<h>")
    assert "hint" not in window.targets
    assert (window.scene.table.context.suggestion, session.record().assisted) == (None, False)
    session.submit(example("garden-standard-2").steps[-1][0])
    result(window)
    assert [
        (each.games, each.wins) for each in (progress_of(window.profile, p) for p in (winner, loser))
    ] == [
        (1, 1),
        (1, 0),
    ]


@pytest.mark.parametrize("preferred", ["none", "hints"])
def test_people_have_hints_once_their_table_is_set_with_them(window, preferred):
    window.app.settings.help = preferred
    session = start_game(window, "garden", *TWO_PEOPLE, "more", "hints:True")
    window.use("curtain", "hint")
    window.until(lambda: window.scene.table.context.suggestion)
    window.use("menu", "restart", "restart")
    assert window.scene.session is not session and "hint" in window.targets


@pytest.mark.parametrize(
    "steps", [(), (*TWO_PEOPLE, "stakes:rated"), (*TWO_PEOPLE, "seat:1", "kind:remote", "done")]
)
def test_only_people_who_share_a_casual_table_are_offered_the_switch(window, steps):
    window.use("play:garden", *steps, "more")
    assert "code" in window.targets and "hints:True" not in window.targets


@pytest.mark.parametrize("steps", [("stakes:rated",), ("seat:2", "kind:easy")])
def test_the_switch_does_nothing_once_it_is_out_of_sight(window, steps):
    window.app.settings.help = "scores"
    session = start_game(window, "garden", *TWO_PEOPLE, "more", "hints:True", "done", *steps)
    assert not session.record().hints and "hint" not in window.targets
