"""The score pad for a real game: its score, what it points out, and its screen."""

import random

import pytest

from common.core.record import Player
from common.core.scorepad import ScorePad
from common.screens.table.sheet import ScoreSheet
from ohanami import notation
from ohanami.game import GAME
from ohanami.ui.scorepad.entries import CopiedPad, PadCell
from ohanami.ui.scorepad.scorer import OhanamiScorer
from tests.support.driver import AWKWARD_NAMES, example
from tests.support.pads import RESULTS, copied, stored

GAMES = sorted(name for name in RESULTS if name.startswith("ohanami"))
NAMES = ["Ann", "Bo", "Cy", "Di"]


def problems(entry):
    return {str(problem): set(slots) for problem, slots in entry.problems(NAMES[: entry.seats])}


def open_pad(window, names=("Player 1", "Player 2")):
    return window.show(OhanamiScorer(window.app, ScorePad(GAME, "standard", tuple(map(Player, names)))))


@pytest.mark.parametrize("name", GAMES)
def test_a_stored_game_gets_its_known_score_and_the_real_sheet(name):
    sheet = stored(name).sheet()
    assert (list(sheet.scores), list(sheet.winners)) == (RESULTS[name]["scores"], RESULTS[name]["winners"])
    assert sheet == example(name).view(None).sheet()
    assert problems(stored(name)) == {}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_real_game_is_doubted_in_whatever_order_it_is_entered(seats):
    for seed in range(10):
        rng, state = (
            random.Random(seed),
            notation.start("standard", seats, notation.deal("standard", seats, seed)),
        )
        while to_move := state.view(None).to_move:
            state = state.play(rng.choice(state.view(to_move[0]).legal_moves()))
        whole, entry = copied(state.position), CopiedPad(seats)
        for slot in rng.sample(whole.slots, len(whole.slots)):
            entry.counts[slot] = whole.counts[slot]
            assert problems(entry) == {}
        assert entry.omissions() == []


@pytest.mark.parametrize(
    ("counts", "problem"),
    [
        ({(1, 0, "blue"): 11}, "Ann: 11 cards after round 1, but only 10 can be placed by then."),
        (
            {(2, 1, "blue"): 9, (2, 1, "green"): 12},
            "Bo: 21 cards after round 2, but only 20 can be placed by then.",
        ),
        (
            {(3, 0, "grey"): 11, (3, 0, "pink"): 20},
            "Ann: 31 cards after round 3, but only 30 can be placed by then.",
        ),
        (
            {(1, 0, "blue"): 4, (2, 0, "blue"): 3},
            "Ann: water fell from 4 to 3, but cards never leave a garden.",
        ),
        (
            {(1, 0, "blue"): 4, (3, 0, "blue"): 3},
            "Ann: water fell from 4 to 3, but cards never leave a garden.",
        ),
        ({(3, 0, "grey"): 9, (3, 1, "grey"): 9}, "Round 3: 18 cards of stones in all, but the deck has 17."),
    ],
)
def test_impossible_counts(counts, problem):
    entry = CopiedPad(2, {PadCell(*slot): count for slot, count in counts.items()})
    assert problems(entry) == {problem: set(entry.counts)}
    entry.counts[next(iter(entry.counts))] -= 1
    assert problems(entry) == {}


def test_a_round_brings_ten_cards_at_most():
    before, after = (
        {PadCell(2, 0, "blue"): 1, PadCell(2, 0, "green"): 2},
        {PadCell(3, 0, "blue"): 7, PadCell(3, 0, "green"): 7},
    )
    entry = CopiedPad(2, before | after)
    assert problems(entry) == {"Ann: 11 new cards in round 3, but a round brings only 10.": set(after)}
    entry.counts[PadCell(3, 0, "blue")] = 6
    assert problems(entry) == {}


@pytest.mark.parametrize(
    ("name", "by_touch", "words"),
    [
        ("ohanami-standard-4", False, "The garden belongs to"),
        ("ohanami-tie-on-points", False, "A tie goes to whoever placed more cherry blossom."),
        ("ohanami-shared-win", True, "the win is shared"),
    ],
)
def test_a_stored_game_through_the_window(window, name, by_touch, words):
    game = stored(name)
    pad = open_pad(window, NAMES[: game.seats])
    for slot in game.slots:
        for key in (*str(game.counts[slot]), "return"):
            window.click(f"pad:{key}", touch=True) if by_touch else window.key(key)
    assert pad.entry == game
    window.click("count", touch=True) if by_touch else window.key("return")
    assert isinstance(window.scene, ScoreSheet)
    assert words in window.text
    assert {str(score) for score in RESULTS[name]["scores"]} <= set(window.text.splitlines())


def test_steppers_start_from_the_last_round_and_the_total_runs(window):
    pad = open_pad(window)
    for target in ("figure:0:minus", *["figure:0:plus"] * 4, "pad:return", "pad:return", "figure:2:plus"):
        window.click(target)
    assert list(pad.entry.counts.values()) == [4, 0, 5]
    assert "27" in window.text.splitlines()


def test_digits_replace_then_extend_and_backspace_rubs_out(window):
    pad, seen = open_pad(window), []
    for key in ("1", "2", "backspace", "0", "7", "return", "backspace", "3", "backspace"):
        window.key(key)
        seen.append(pad.entry.counts.get(PadCell(1, 0, "blue")))
    assert seen == [1, 12, 1, 10, 7, 7, 7, 3, None]


def test_a_number_is_not_doubted_while_it_is_half_typed(window):
    open_pad(window)
    for key in ("9", "return", "return", "1"):
        window.key(key)
    assert "fell" not in window.text
    window.key("return")
    assert "Player 1: water fell from 9 to 1" in window.text


def test_the_latest_mistake_is_named_however_many_came_before(window):
    open_pad(window)
    for count in (12, 14, 5, 7, 30):
        for key in (*str(count), "return"):
            window.key(key)
    assert "Player 2: 30 cards after round 2" in window.text and "more" in window.text


def test_the_arrows_take_the_cursor_with_them(window):
    pad = open_pad(window)
    for key in ("right", "down", "down", "6"):
        window.key(key)
    assert pad.entry.counts == {PadCell(2, 1, "green"): 6}


def test_the_fullest_pad_is_tidy(window):
    pad = open_pad(window, AWKWARD_NAMES)
    pad.entry.counts.update(dict.fromkeys(pad.entry.slots, 88))
    window.click("figure:27")
    assert "That cannot be right" in window.text
    assert window.audit() == []
