"""A real board copied in: its score, and what is pointed out as impossible."""

import random

import pytest

from garden import notation
from garden.board import CELLS, LINES, TOWERS
from garden.game import GAME
from garden.ui.scorepad.entries import EMPTY, CopiedBoard, reading_order
from tests.support.driver import example
from tests.support.pads import RESULTS, copied, stored

GAMES = sorted(name for name in RESULTS if name.startswith("garden"))
NAMES = ["Ann", "Bo", "Cy"]


def on_board(entry):
    return {str(problem): set(cells) for problem, cells in entry.board_problems().items()}


def in_flocks(entry):
    return {str(problem): set(sides) for problem, sides in entry.flock_problems(NAMES).items()}


@pytest.mark.parametrize("name", GAMES)
def test_a_stored_game_gets_its_known_score_and_the_real_sheet(name):
    sheet = stored(name).sheet()
    assert (list(sheet.scores), list(sheet.winners)) == (RESULTS[name]["scores"], RESULTS[name]["winners"])
    assert sheet == example(name).view(None).sheet()


@pytest.mark.parametrize(("mode", "seats"), [(mode.id, seats) for mode in GAME.modes for seats in mode.seats])
def test_no_real_game_is_doubted_at_any_stage_of_its_entry(mode, seats):
    for seed in range(8):
        rng, state = random.Random(seed), notation.start(mode, seats, notation.deal(mode, seats, seed))
        while moves := state.view(state.position.turn).legal_moves():
            state = state.play(rng.choice(moves))
        whole = copied(state.position)
        entry = CopiedBoard(mode, seats, flocks=whole.flocks)
        for cell in reading_order(TOWERS[seed % 3]):
            entry.marks[cell] = whole.marks[cell]
            assert (on_board(entry), in_flocks(entry)) == ({}, {})
        assert entry.omissions(NAMES) == []


def test_reading_goes_down_each_line_from_the_left():
    assert reading_order("pink")[:6] == ("a4", "a3", "a2", "a1", "b5", "b4")
    for tower in TOWERS:
        assert sorted(reading_order(tower)) == sorted(CELLS)
        assert reading_order(tower)[0] == LINES[tower][0][-1]


def test_the_next_blank_skips_what_is_entered_and_goes_round():
    entry = CopiedBoard("standard", 2, {"a3": "tulip", "g1": "tulip"})
    assert [entry.next_blank("pink", cell) for cell in (None, "a3", "g1")] == ["a4", "a2", "a4"]


@pytest.mark.parametrize(("mark", "most"), [("tulip", 8), ("koi", 4)])
def test_one_more_than_the_box_has(mark, most):
    entry = CopiedBoard("standard", 2, dict.fromkeys(CELLS[:most], mark))
    assert on_board(entry) == {}
    entry.marks[CELLS[most]] = mark
    assert on_board(entry) == {
        f"Too many {mark} tiles: {most + 1}, but the box has {most}.": set(entry.marks)
    }


def test_a_mistake_on_a_full_board_names_both_flowers():
    entry = stored("garden-standard-2")
    entry.marks[entry.cells_with("bluebell")[0]] = "tulip"
    assert list(on_board(entry)) == [
        "Too many tulip tiles: 9, but the box has 8.",
        "Too few bluebell tiles: 7 of 8.",
    ]


@pytest.mark.parametrize(("seats", "doubted"), [(2, []), (3, [{"e4"}]), (4, [{"d5"}])])
def test_a_koi_on_a_starting_cell(seats, doubted):
    assert list(on_board(CopiedBoard("standard", seats, {"e4": "koi", "d5": "koi"})).values()) == doubted


@pytest.mark.parametrize(
    ("seats", "marks", "problem", "cells"),
    [
        (2, {"a1": EMPTY}, "Only a solo game ends with empty places.", {"a1"}),
        (1, {"d3": EMPTY}, "A starting place is never empty.", {"d3"}),
        (
            1,
            {"d3": "tulip", "c4": "bluebell", "e4": "tulip"},
            "A solo game starts with three different flowers.",
            {"d3", "e4"},
        ),
        (
            1,
            {"d1": "tulip"} | dict.fromkeys(("c1", "d2", "e1"), EMPTY),
            "Some tiles have no chain of tiles to a starting place.",
            {"d1"},
        ),
        (
            1,
            dict.fromkeys(CELLS, EMPTY) | {"d3": "tulip", "c4": "bluebell", "e4": "primrose"},
            "The game is not over: a koi can still be placed.",
            set(),
        ),
    ],
)
def test_impossible_boards(seats, marks, problem, cells):
    assert on_board(CopiedBoard("solo-easy" if seats == 1 else "standard", seats, marks)) == {problem: cells}


@pytest.mark.parametrize(
    ("flocks", "problems"),
    [
        ({0: 0, 1: 2, 2: 77}, {}),
        ({1: 1}, {"Bo: 1 flock point, but a flock scores at least 2.": {1}}),
        ({2: 78}, {"Cy: 78 flock points, but no more than 77 can be scored.": {2}}),
        (
            {0: 60, 1: 53},
            {"The flock points add up to 113, but the tiles cannot make more than 112.": {0, 1}},
        ),
    ],
)
def test_impossible_flock_points(flocks, problems):
    assert in_flocks(CopiedBoard("standard", 3, flocks=flocks)) == problems


def test_who_is_asked_for_flock_points():
    asked = [CopiedBoard(mode, 1).flock_sides for mode in ("solo-easy", "solo-normal", "solo-hard")]
    assert asked == [[0], [], [1]]
    assert CopiedBoard("standard", 4).flock_sides == [0, 1]


def test_what_is_missing_is_named():
    entry = CopiedBoard("standard", 2, {"a1": "tulip"}, {0: 12})
    assert list(map(str, entry.omissions(NAMES))) == [
        "Places with nothing entered: 35.",
        "Bo: no flock points are entered.",
    ]
