"""Choosing and solving a puzzle, and keeping a position from a review to try again."""

import os
import time
from concurrent.futures import Future
from datetime import timedelta

import pytest

from common import catalog, i18n
from common.bots import think
from common.core.record import Player
from common.features.puzzles import model, themes
from common.features.puzzles.page import PuzzlesPage
from common.features.puzzles.puzzle_file import shipped
from common.features.puzzles.sheet import OutcomeSheet
from common.features.puzzles.solving import PuzzleTable
from common.features.review import kept
from common.features.review.table import StudyTable
from common.profile import house
from common.saves.slots import all_slots
from common.screens import routes
from garden import rules as garden
from ohanami.rules import Pick
from tests.support.driver import example
from tests.support.ohanami import place_key
from tests.support.pads import leave_unfinished
from tests.support.profiles import add_person, past_games, read, store, write
from tests.support.review import quick_judge, reviewed  # noqa: F401
from tests.support.saving import save

GAMES = pytest.mark.parametrize("game", ["garden", "ohanami"])


def progress(window, game="garden"):
    window.profile.flush()
    return read(window.profile, model.load, window.profile.people, game)


def words(window):
    return " ".join(window.text.split())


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


def open_page(window, game):
    window.app.open(routes.Puzzles(catalog.load_game(game)))
    window.wait()
    return window.scene


def open_puzzle(window, puzzle):
    page = open_page(window, puzzle.record.game)
    window.app.push(PuzzleTable(window.app, page.progress, puzzle))
    window.wait()
    return window.scene


def middle_game(game):
    """One whose obvious move takes a single decision at the table."""
    return next(each for each in shipped(game, judged=True) if "card" not in each.solution)


def favour(monkeypatch, puzzle):
    """Have the judge put the solution four points above every other move."""
    right = themes.right_moves(puzzle)

    def opinion(game_id, view, thoroughness=1):
        moves = sorted(view.legal_moves(), key=lambda move: move not in right)
        return {move: 4.0 * (move in right) for move in moves}

    monkeypatch.setattr(think, "opinion", opinion)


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
def test_a_solved_ending_is_rated_tells_its_theme_only_then_and_is_followed_by_another(window, game):
    puzzle = shipped(game)[0]
    table, name = open_puzzle(window, puzzle), str(themes.theme_name(puzzle))
    before = table.progress.rating
    assert "A proved ending" in window.text and name not in window.text
    solve(window)
    after = progress(window, game)
    assert isinstance(window.scene, OutcomeSheet) and name in window.text
    assert str(themes.explanation(puzzle).words) in words(window)
    assert f"Puzzle rating {after.rating} (+{after.rating - before})" in window.text and faults(window) == []
    assert after.solved == {puzzle.id} and after.queue == []
    window.key("return")
    assert window.scene.exercise == after.next_puzzle() != puzzle
    window.key("escape")
    assert isinstance(window.scene, PuzzlesPage) and window.scene.offered == after.next_puzzle()
    assert str(themes.theme_name(window.scene.offered)) not in window.text
    assert "from your last puzzle" in window.text and faults(window) == []
    assert (all_slots(), past_games(window.profile)) == ([], [])


@GAMES
def test_a_wrong_move_counts_at_once_and_is_refuted_on_the_table_and_in_words(window, game):
    table = open_puzzle(window, next(each for each in shipped(game) if each.level == 4))
    attempt, start, describe = table.attempt, table.table.view, table.game.describe_move
    table.table.callbacks.submit(attempt.endings.obvious(attempt.match.state, attempt.seat)[0])
    assert not attempt.over and [each.solved for each in progress(window, game).tries] == [False]
    window.until(lambda: window.scene is not table)
    window.wait()
    own, other = (table.table.view.sheet().scores[seat] for seat in (attempt.seat, 1 - attempt.seat))
    assert f"That loses by {other - own} point" in window.text and f"Crane wins, {other} to {own}" in words(
        window
    )
    assert str(describe(attempt.refutation)).lower() in window.text.lower()
    assert str(describe(attempt.solution)).lower() not in window.text.lower()
    assert "Comes back tomorrow" in window.text and faults(window) == []
    window.key("return")
    assert table.table.view == start and attempt.choosing
    solve(window)
    after = progress(window, game)
    assert "Solved" not in window.text and not after.solved and len(after.tries) == 1


@GAMES
def test_a_middle_game_hides_what_its_player_cannot_see_and_is_judged_in_words(window, game, monkeypatch):
    favour(monkeypatch, puzzle := middle_game(game))
    table = open_puzzle(window, puzzle)
    attempt = table.attempt
    assert table.table.view == attempt.match.view(attempt.seat) and table.table.context.open_state is None
    assert "judged" in window.text and "proved" not in window.text and faults(window) == []
    play(window, obvious := themes.middle_games(game).obvious(attempt.view)[0])
    assert "That gives up 4.0 points" in window.text and faults(window) == []
    assert str(table.game.describe_move(attempt.given)).lower() not in window.text.lower()
    assert str(themes.theme_name(puzzle)) not in window.text
    window.click("again")
    play(window, themes.right_moves(puzzle)[-1])
    assert str(themes.theme_name(puzzle)) in window.text and faults(window) == []
    assert window.scene.outcome.cards[1].move == obvious
    assert [each.solved for each in progress(window, game).tries] == [False]
    window.click("study")
    assert isinstance(window.scene, StudyTable) and window.scene.study.view == attempt.view


def test_a_wrong_move_counts_even_if_the_table_is_left_before_the_judge_answers(window, monkeypatch):
    monkeypatch.setattr(window.app.runner, "submit", lambda *call: Future())
    attempt = open_puzzle(window, middle_game("garden")).attempt
    play(window, themes.middle_games("garden").obvious(attempt.view)[0])
    assert "Crane is thinking" in window.text
    window.key("escape")
    assert "Comes back tomorrow" in window.text and len(progress(window).tries) == 1


def test_the_rival_s_tiles_and_the_bag_lie_face_up(window):
    attempt = open_puzzle(window, shipped("garden")[-1]).attempt
    state = attempt.match.state
    tips = [target.tip.lower() for key, target in window.targets.items() if key[0] == "face up"]
    assert len(state.bag) == 2
    assert tips == [str(garden.tile_name(tile)) for tile in (*state.hands[1 - attempt.seat], *state.bag)]
    assert faults(window) == []


@pytest.mark.parametrize("sheet", ["pad", "numbers"])
def test_an_ending_shows_the_cards_in_play_whichever_sheet_was_left_open(window, sheet):
    window.app.settings.switches["ohanami"] = [sheet]
    attempt = open_puzzle(window, shipped("ohanami")[0]).attempt
    shown = tuple(key[1] for key in window.targets if key[0] == "face up")
    assert shown == attempt.match.state.hands[1 - attempt.seat]
    assert " left" not in window.text and "Still out" not in window.text and faults(window) == []


def test_the_light_bulb_is_a_miss_and_the_puzzle_leads_the_page_the_next_day(window, monkeypatch):
    table = open_puzzle(window, puzzle := shipped("garden")[0])
    window.key("h")
    assert table.table.context.suggestion == table.attempt.solution
    window.key("escape")
    page, rating = window.scene, progress(window).rating
    assert (
        "Nothing is due today" in window.text
        and page.offered != puzzle
        and rating < table.progress.tries[0].before
    )
    tomorrow = model.today() + timedelta(1)
    monkeypatch.setattr(model, "today", lambda: tomorrow)
    window.wait()
    assert "Due today: 1" in window.text and page.offered == puzzle and faults(window) == []
    window.click("new")
    assert window.scene.exercise.id not in page.progress.seen
    window.key("escape")
    window.click("solve")
    solve(window)
    assert "Comes back in 3 days" in window.text and "Puzzle rating" not in window.text
    assert progress(window).solved == {puzzle.id} and progress(window).rating == rating


def test_with_every_puzzle_solved_an_old_one_is_offered(window):
    person, puzzles = window.profile.people.current.id, shipped("ohanami") + shipped("ohanami", judged=True)
    write(window.profile, lambda db: [model.mark_solved(db, person, each.id) for each in puzzles])
    window.use("more:ohanami", "puzzles")
    assert "Ohanami puzzles" in window.text and "Solve it again" in window.text and faults(window) == []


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
    listing = open_page(window, game)
    assert "Due today: 1" in window.text and faults(window) == []
    window.click("solve")
    table = window.scene
    assert table.table.view == mistake.view and table.table.context.open_state is None
    assert faults(window) == []
    play(window, mistake.move)
    assert (
        table.attempt.verdict.loss == verdict.loss
        and f"That gives up {verdict.loss:.1f} points" in window.text
    )
    assert table.table.view == mistake.view and faults(window) == []
    window.click("study")
    assert isinstance(window.scene, StudyTable) and window.scene.study.decision.move == mistake.move
    window.use("menu", "leave")
    window.click("again")
    play(window, verdict.best)
    assert "That is the best move" in window.text and faults(window) == []
    window.use("back", "back")
    assert window.scene is listing and "Comes back tomorrow" in window.text
    assert progress(window, game).tries == []
    window.use("remove:0", "remove")
    assert progress(window, game).queue == [] and faults(window) == []


def test_keep_is_undone_by_a_second_click_and_is_not_offered_for_a_bot(window):
    keep(window, "garden")
    assert len(progress(window).queue) == 1
    page, _mistake = keep(window, "garden")
    assert progress(window).queue == []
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
    open_page(window, "garden")
    (failed := Future()).set_exception(RuntimeError())
    with monkeypatch.context() as broken:
        broken.setattr(window.app.runner, "submit", lambda *call: failed)
        window.click("solve")
        play(window, mistake.move)
    assert "could not be judged" in window.text and window.focus == "again"
    assert progress(window).queue[0].repeat is None
    window.click("again")
    play(window, mistake.move)
    assert "That gives up" in window.text


def test_a_position_with_an_illegal_move_says_so_holds_nothing_up_and_can_be_removed(window):
    keep(window, "garden")
    spoil = "UPDATE kept_positions SET record = json_set(record, '$.moves[0].cell', 'd4')"
    write(window.profile, lambda db: db.execute(spoil))
    assert open_page(window, "garden").offered == progress(window).next_puzzle()
    window.click("queued:0")
    assert "d4 is the pond" in words(window)
    window.click("remove")
    assert progress(window).queue == []


def test_under_a_clock_at_january_1970_a_position_is_kept_and_every_page_opens(window, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 0.0)
    profile = window.profile
    store(profile, example("garden-standard-2"), [profile.people.current, add_person(profile, "Bo")])
    os.utime(save(profile, example("garden-standard-2", 4)).record, (0, 0))
    leave_unfinished(profile)
    keep(window, "garden")
    monkeypatch.setattr(window.app.runner, "submit_spare", lambda *call: Future())  # par can wait
    assert [each.exercise.since.year for each in progress(window).queue] == [1970]
    for places, words in (
        (["more:garden", "puzzles"], "Due today: 1"),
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
