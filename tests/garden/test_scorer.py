"""Scoring a real Spring Garden board in the window."""

import pytest

from common.core.record import Player
from common.core.scorepad import ScorePad
from common.screens.dialog import Dialog
from common.screens.table.sheet import ScoreSheet
from garden.board import CELLS
from garden.game import GAME
from garden.ui.scorepad.count import PadCount
from garden.ui.scorepad.entries import reading_order
from garden.ui.scorepad.palette import KEYS
from garden.ui.scorepad.scorer import GardenScorer
from tests.support.driver import AWKWARD_NAMES
from tests.support.pads import RESULTS, stored
from tests.support.profiles import past_games


def open_scorer(window, mode="standard", seats=2, names=None):
    players = tuple(map(Player, names or [f"Player {seat + 1}" for seat in range(seats)]))
    return window.show(GardenScorer(window.app, ScorePad(GAME, mode, players)))


def filled_scorer(window, name, names=None):
    """With everything entered, and the focus on the count."""
    game = stored(name)
    scorer = open_scorer(window, game.mode, game.seats, names)
    scorer.entry.marks.update(game.marks)
    scorer.entry.flocks.update(game.flocks)
    window.key("return")
    return scorer


def totals_on_sheet(window, sides):
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    window.wait(1)
    window.click("details")
    return [
        int(written.text) for written in window.written if written.rect.h > 28 and written.text.isdigit()
    ][:sides]


@pytest.mark.parametrize(
    ("name", "tower"),
    [("garden-standard-3", "pink"), ("garden-tie", "blue"), ("garden-solo-hard-1", "green")],
)
def test_one_key_a_cell_from_any_tower(window, name, tower):
    game = stored(name)
    scorer = open_scorer(window, game.mode, game.seats)
    for _ in range(["pink", "blue", "green"].index(tower)):
        window.key("r")
    for cell in reading_order(tower):
        window.key(KEYS[game.marks[cell]])
    for points in game.flocks.values():
        for key in (*str(points), "return"):
            window.key(key)
    assert scorer.entry == game
    window.key("return")
    if name == "garden-tie":
        assert "Who started?" in window.text
        window.key("return")
    assert totals_on_sheet(window, len(game.flock_points)) == RESULTS[name]["scores"]
    assert ("A tie goes to the side later" in window.text) == (name == "garden-tie")


@pytest.mark.parametrize(("starter", "winner"), [(0, 1), (1, 0), (2, 1)], ids=["pink", "blue", "green"])
def test_a_tie_for_three_asks_who_started_and_goes_to_the_later_player(window, starter, winner):
    scorer = filled_scorer(window, "garden-standard-3", AWKWARD_NAMES[:3])
    pink, blue, _green = scorer.entry.sheet().scores
    scorer.entry.flocks[0] += blue - pink
    window.click("count")
    assert "Who started?" in window.text and past_games(window.profile) == []
    if not starter:
        assert window.audit() == []
    window.click(f"side:{starter}")
    assert totals_on_sheet(window, 3) == [72, 72, 68]
    assert [past.summary.winners for past in past_games(window.profile)] == [(winner,)]
    window.app.home()
    window.wait()
    window.use("night", "history")
    assert window.scene._opened[1].sheet().winners == (winner,)


def test_one_tap_a_cell(window):
    game = stored("garden-tournament-4")
    open_scorer(window, game.mode, game.seats, ["Ann", "Bo", "Cy", "Di"])
    window.click("tower:blue", touch=True)
    for cell in reading_order("blue"):
        window.click(f"mark:{game.marks[cell]}", touch=True)
    for points in game.flocks.values():
        for key in (*str(points), "return"):
            window.click(f"pad:{key}", touch=True)
    window.click("count", touch=True)
    assert totals_on_sheet(window, 2) == RESULTS["garden-tournament-4"]["scores"]
    assert "Ann & Cy" in window.text


def test_correcting_a_cell_returns_to_where_the_entry_stopped(window):
    scorer = open_scorer(window)
    for key in "1234":
        window.key(key)
    window.click("cell:a3")
    window.click("mark:koi")
    assert (scorer.entry.marks["a3"], scorer.cursor) == ("koi", "b5")
    for key in ("left", "down", "down", "1"):
        window.key(key)
    assert (scorer.entry.marks["a2"], scorer.cursor) == ("primrose", "b5")
    window.key("backspace")
    assert (set(scorer.entry.marks), scorer.cursor) == ({"a4", "a3", "a1"}, "a2")


def test_a_full_board_with_a_mistake_waits_for_its_correction(window):
    game, scorer = stored("garden-standard-2"), open_scorer(window)
    mistake, last = game.cells_with("bluebell")[0], reading_order("pink")[-1]
    scorer.entry.marks.update(game.marks | {mistake: "tulip"})
    del scorer.entry.marks[last]
    window.click(f"cell:{last}")
    for key in (KEYS[game.marks[last]], "2", "5"):  # and on into the flock points, without looking
        window.key(key)
    assert scorer.entry.marks == game.marks | {mistake: "tulip"}
    assert "Too many tulip tiles: 9" in window.text and "Check the entries" in window.text
    window.click(f"cell:{mistake}")
    window.click("mark:bluebell")
    assert "Too many" not in window.text
    assert "Flock points of Player 1" in window.text
    window.key("backspace")  # from the first blank number, back to the board
    assert scorer.cursor == mistake


def test_flock_points_may_come_first(window):
    scorer = open_scorer(window)
    window.click("figure:0")
    for key in ("3", "4", "return", "3", "0", "return", "3"):
        window.key(key)
    assert (scorer.entry.flocks, scorer.entry.marks) == ({0: 34, 1: 30}, {"a4": "tulip"})


def test_only_solo_offers_empty_places(window):
    scorer = open_scorer(window)
    window.key(KEYS["empty"])
    assert "mark:empty" not in window.targets
    assert not scorer.entry.marks


def test_doubts_are_named_before_the_count(window):
    scorer = open_scorer(window)
    window.click("figure:1:plus")
    window.click("count")
    assert isinstance(window.scene, Dialog)
    assert "Player 2: 1 flock point" in window.text
    assert "Places with nothing entered: 36." in window.text
    window.key("return")
    assert window.scene is scorer
    window.click("count")
    window.click("count")
    assert totals_on_sheet(window, 2) == [0, 1]


def test_the_count_plays_and_can_be_skipped_watched_again_and_corrected(window):
    window.app.settings.speed = "normal"
    scorer = filled_scorer(window, "garden-standard-2")
    window.key("return")
    window.until(lambda: "Line 2: " in window.text)
    assert "Counting for Player 2 from the blue tower" in window.text
    window.click("skip")
    assert totals_on_sheet(window, 2) == RESULTS["garden-standard-2"]["scores"]
    window.use("back", "see-table", "first")
    assert isinstance(window.scene, PadCount)
    window.key("escape")
    window.until(lambda: isinstance(window.scene, ScoreSheet), seconds=1)
    window.wait(1)
    window.click("details")
    window.click("correct")
    assert window.scene is scorer
    assert scorer.entry == stored("garden-standard-2")


def test_the_fullest_screens_are_tidy(window):
    scorer = filled_scorer(window, "garden-standard-3", AWKWARD_NAMES[1:])
    window.key("return")
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    window.click("see-table")
    assert window.audit() == []
    window.click("back")
    scorer.entry.marks.update(dict.fromkeys(CELLS[:20], "koi"))
    scorer.entry.flocks.update({0: 999, 1: 1})
    window.click("figure:1")
    assert window.audit() == []
    window.click("count")
    assert window.audit() == []


def test_the_solo_palette_is_tidy(window):
    open_scorer(window, "solo-hard", 1, AWKWARD_NAMES[:1])
    assert window.audit() == []
