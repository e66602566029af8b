"""Choosing and solving a puzzle, and keeping a position from a review to try again."""

import os
import time
from concurrent.futures import Future

import pytest

from common import catalog, i18n
from common.core.record import Player
from common.features.puzzles import model
from common.features.puzzles.page import PuzzlesPage
from common.features.puzzles.puzzle_file import shipped
from common.features.puzzles.solution import SolutionSheet
from common.features.puzzles.solving import PuzzleTable
from common.features.review import judging, kept
from common.features.review.table import StudyTable
from common.profile import house, merging, people
from common.saves.slots import all_slots
from common.screens import routes
from garden import rules as garden
from ohanami.rules import Pick
from tests.support.driver import AWKWARD_NAMES, example
from tests.support.ohanami import place_key
from tests.support.pads import leave_unfinished
from tests.support.profiles import add_person, past_games, read, store, write
from tests.support.review import quick_judge, reviewed  # noqa: F401
from tests.support.saving import save

GAMES = pytest.mark.parametrize("game", ["garden", "ohanami"])


def progress(window):
    window.profile.flush()
    return read(window.profile, model.load, window.profile.people)


def faults(window):
    """The audit's tightest case alone, which needs no new window: the least size, with large text."""
    app, found = window.app, []
    app.toast.text, app.pointer.position, app.settings.text_size = "", None, "large"
    for language in reversed(i18n.LANGUAGES):
        i18n.set_language(language)
        app.redraw()
        app.draw()
        found += window.faults()
    return found


def open_page(window, game, level=1):
    window.app.open(routes.Puzzles(catalog.load_game(game)))
    window.wait()
    window.click(f"level:{level}")
    return window.scene


def open_puzzle(window, game, level=1):
    open_page(window, game, level)
    window.click("solve")
    return window.scene


def play(window, move):
    """With the pointer."""
    if isinstance(move, garden.Move):
        window.click(f"hand:{window.scene.table.view.hand.index(move.tile)}")
        if move.bird:
            window.click(f"bird:{move.bird}")
        window.click(f"cell:{move.cell}")
    elif isinstance(move, Pick):
        for key in (*(f"card:{card}" for card in move.cards), "confirm"):
            window.click(key)
    else:
        window.drag(f"card:{move.card}", place_key(move.seat, move.row))


def solve(window):
    table = window.scene
    while window.scene is table:
        if table.attempt.choosing and not table.timeline.busy:
            play(window, table.attempt.winning_move())
        window.wait()


@GAMES
def test_a_solved_puzzle_is_explained_remembered_and_followed_by_the_next(window, game):
    table = open_puzzle(window, game)
    assert "Level 1, puzzle 1" in window.text
    solve(window)
    assert isinstance(window.scene, SolutionSheet)
    endings, state = table.collection.endings, table.attempt.match.states[table.attempt.start]
    assert str(endings.explain(state, table.attempt.solution).words) in " ".join(window.text.split())
    assert faults(window) == []
    assert progress(window).solved == [shipped(game)[0].id]
    window.key("return")
    assert window.scene.puzzle == shipped(game)[1]
    window.key("escape")
    assert isinstance(window.scene, PuzzlesPage) and window.scene.offered == shipped(game)[1]
    assert (all_slots(), past_games(window.profile)) == ([], [])
    assert window.show(PuzzlesPage(window.app, catalog.load_game(game))).offered == shipped(game)[1]


@GAMES
def test_a_wrong_move_is_refuted_to_the_true_score_and_can_be_tried_again(window, game):
    table = open_puzzle(window, game, 4)
    attempt, start = table.attempt, table.table.view
    obvious = table.collection.endings.obvious(attempt.match.state, attempt.seat)[0]
    play(window, obvious)
    window.until(lambda: attempt.match.finished)
    scores = table.table.view.sheet().scores
    assert f"Crane wins, {scores[1 - attempt.seat]} to {scores[attempt.seat]}" in window.text
    assert f"Crane refuted your move: {table.game.describe_move(attempt.refutation)}" in window.text
    assert faults(window) == []
    window.key("return")
    assert table.table.view == start and attempt.choosing and progress(window).solved == []


def test_the_rival_s_tiles_and_the_bag_lie_face_up(window):
    open_page(window, "garden", 5)
    window.click(f"puzzle:{len(window.scene.collection.at(5))}")
    attempt = window.scene.attempt
    state = attempt.match.state
    tips = [target.tip.lower() for key, target in window.targets.items() if key[0] == "face up"]
    assert len(state.bag) == 2
    assert tips == [str(garden.tile_name(tile)) for tile in (*state.hands[1 - attempt.seat], *state.bag)]
    assert faults(window) == []


def test_the_rival_s_cards_lie_face_up_even_if_the_score_pad_was_left_open(window):
    window.app.settings.switches["ohanami"] = ["pad"]
    attempt = open_puzzle(window, "ohanami").attempt
    shown = tuple(key[1] for key in window.targets if key[0] == "face up")
    assert shown == attempt.match.state.hands[1 - attempt.seat]
    assert faults(window) == []


def test_a_puzzle_whose_move_was_shown_stays_unsolved(window):
    table = open_puzzle(window, "garden")
    window.key("h")
    assert table.table.context.suggestion == table.attempt.solution
    solve(window)
    assert progress(window).solved == []
    window.click("next")
    assert window.scene.puzzle == shipped("garden")[1]


def test_the_next_puzzle_goes_on_to_another_level_and_ends_with_the_last(window):
    page = open_page(window, "ohanami")
    collection, last = page.collection, shipped("ohanami")[-1]
    collection.solved |= {each.id for each in collection.at(1)}
    assert collection.unsolved_after(collection.at(1)[3]) == collection.at(2)[0]
    others = collection.puzzles[:-1]
    write(window.profile, lambda db: [model.mark_solved(db, page.person.id, each.id) for each in others])
    window.wait()
    window.show(PuzzleTable(window.app, page.collection, last))
    solve(window)
    window.click("next")
    assert window.scene is page and "Solve it again" in window.text
    assert faults(window) == []


def test_a_shown_move_is_remembered_on_reopening_and_counts_only_on_another_day(window, monkeypatch):
    open_puzzle(window, "garden")
    window.click("hint")
    now = time.time()
    for hours, solved in ((0, []), (25, [shipped("garden")[0].id])):
        window.app.home()
        monkeypatch.setattr(time, "time", lambda hours=hours: now + hours * 3600)
        open_page(window, "garden")
        window.click("puzzle:1")
        solve(window)
        assert progress(window).solved == solved and faults(window) == []


def test_progress_is_a_person_s_own_and_follows_a_merge(window):
    profile = window.profile
    first, second = (add_person(profile, name) for name in ("봄", AWKWARD_NAMES[1]))
    write(profile, model.mark_solved, first.id, shipped("ohanami")[0].id)
    write(profile, people.choose, second.id)
    assert window.show(PuzzlesPage(window.app, catalog.load_game("garden"))).offered == shipped("garden")[0]
    write(profile, merging.merge, first.id, second.id)
    assert window.show(PuzzlesPage(window.app, catalog.load_game("ohanami"))).offered == shipped("ohanami")[1]
    assert faults(window) == []


def test_the_page_names_its_game_and_opens_at_the_level_last_solved_in_that_game(window):
    for game, level in (("garden", 4), ("garden", 2), ("ohanami", 3)):
        puzzle = next(each for each in shipped(game) if each.level == level)
        write(window.profile, model.mark_solved, window.profile.people.current.id, puzzle.id)
    for game, title, level in (("garden", "Spring Garden puzzles", 2), ("ohanami", "Ohanami puzzles", 3)):
        window.use(f"more:{game}", "puzzles")
        assert title in window.text and window.targets[f"level:{level}"].selected
        assert window.scene.offered.level == level and window.targets["puzzle:1"].label.endswith("solved")
        window.click("back")


def keep(window, game):
    match = example(f"{game}-standard-2", 12)
    page = reviewed(window, match)
    window.click("keep:1")
    return page, page.figures.mistakes[0].worst(page.judge.verdicts)


@GAMES
def test_a_kept_position_is_retried_as_it_was_seen_and_judged_as_in_the_review(window, game):
    page, mistake = keep(window, game)
    verdict = page.judge.verdicts[mistake]
    assert faults(window) == []
    listing = open_page(window, game, "kept")
    assert "Not yet put right" in window.text and faults(window) == []
    window.click("retry")
    table = window.scene
    assert table.table.view == mistake.view and table.table.context.open_state is None
    assert faults(window) == []
    play(window, mistake.move)
    assert table.verdict == verdict and f"That gives up {verdict.loss:.1f} points" in window.text
    assert table.table.view == mistake.view and faults(window) == []
    window.click("why")
    assert isinstance(window.scene, StudyTable)
    window.use("menu", "leave")
    window.click("again")
    play(window, verdict.best)
    assert "That is the best move" in window.text
    window.click("done")
    assert window.scene is listing and "Put right" in window.text
    window.click("remove")
    window.click("remove")
    assert progress(window).kept == [] and faults(window) == []


def test_keep_is_undone_by_a_second_click_and_is_not_offered_for_a_bot(window):
    keep(window, "garden")
    assert len(progress(window).kept) == 1
    page, _mistake = keep(window, "garden")
    assert progress(window).kept == []
    page.study.match.players = (Player("봄"), Player("Crane", "master"))
    reviewed(window, page.study.match)
    window.click("seat:1")
    assert "mistake:1" in window.targets and "keep:1" not in window.targets


def test_a_position_goes_to_the_listed_person_who_played_it(window):
    match = example("garden-standard-2", 12, ["봄", "여름"])
    match.players = tuple(add_person(window.profile, player.name).player for player in match.players)
    page = reviewed(window, match)
    window.click("keep:1")
    counts = [
        len(read(window.profile, kept.load, player.id, window.profile.people)) for player in match.players
    ]
    assert counts == [seat == page.study.seat for seat in (0, 1)]


def test_a_judge_that_fails_leaves_another_try(window, monkeypatch):
    _page, mistake = keep(window, "garden")
    open_page(window, "garden", "kept")
    window.click("retry")
    (failed := Future()).set_exception(RuntimeError())
    monkeypatch.setattr(window.app.runner, "submit", lambda call, *values: call is judging.judge and failed)
    play(window, mistake.move)
    assert "could not be judged" in window.text and window.focus == "again"


def test_a_position_with_an_illegal_move_says_so_and_can_be_removed(window):
    keep(window, "garden")
    spoil = "UPDATE kept_positions SET record = json_set(record, '$.moves[0].cell', 'd4')"
    write(window.profile, lambda db: db.execute(spoil))
    open_page(window, "garden", "kept")
    assert "d4 is the pond" in " ".join(window.text.split()) and window.targets["retry"].action is None
    window.click("remove")
    window.click("remove")
    assert progress(window).kept == []


def test_under_a_clock_at_january_1970_a_position_is_kept_and_every_page_opens(window, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 0.0)
    profile = window.profile
    store(profile, example("garden-standard-2"), [profile.people.current, add_person(profile, "Bo")])
    os.utime(save(profile, example("garden-standard-2", 4)).record, (0, 0))
    leave_unfinished(profile)
    keep(window, "garden")
    monkeypatch.setattr(window.app.runner, "submit_spare", lambda *call: Future())  # par can wait
    assert [each.since.year for each in progress(window).kept] == [1970]
    for places, words in (
        (["more:garden", "puzzles", "level:kept"], "Not yet put right"),
        (["night", "history"], "won by"),
        (["players", "tab:results"], "Latest scores"),
        (["night", "standings"], "1 game"),
        (["night", "standings", "period:month"], "1 game"),
        (["daily"], "January 1970"),
        (["continue"], "4 moves"),
        (["night", "box"], "Continue scoring"),
        (["more:garden", "ladder"], "Sparrow"),
        (["players"], "Bo"),
    ):
        window.app.home()
        window.wait()
        for place in places:
            window.click(place)
        assert words in window.text, places
    write(profile, house.set_shared, True)
    window.app.home()
    window.wait()
    window.click("guests")
    assert "put away: 2." in window.text
