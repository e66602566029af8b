"""The birds of each game's ladder, and the mistakes that set them apart."""

import itertools
import random
import statistics

import pytest

from common import catalog
from common.bots import think
from common.bots.mistakes import lapsing, noticed
from common.core.budget import LEVELS, Budget
from common.core.players import BOT_NAMES
from common.ui.portraits import face_art
from tests.support.driver import example
from tools.art.__main__ import ART
from tools.benchmarks.arena import Arena

GAMES = pytest.mark.parametrize("game_id", catalog.GAME_IDS)


def test_every_level_has_a_name_and_a_portrait_of_its_own():
    assert list(BOT_NAMES) == list(LEVELS)
    assert len({name.template for name in BOT_NAMES.values()}) == len(LEVELS)
    assert len({(ART / f"{face_art(level)}.svg").read_bytes() for level in LEVELS}) == len(LEVELS)


@GAMES
def test_a_ladder_rises_in_the_order_of_the_levels(game_id):
    ladder = catalog.load_game(game_id).ladder
    ratings = {rung.level: rung.rating for rung in ladder}
    assert 8 <= len(ladder) <= 10
    assert list(ratings) == [level for level in LEVELS if level in ratings]
    assert {"easy", "hard", "master"} < ratings.keys()
    assert ratings["normal"] == 1000
    assert all(lower.rating < higher.rating for lower, higher in itertools.pairwise(ladder))


@GAMES
def test_only_master_plays_differently_with_more_time(game_id):
    for state in example(f"{game_id}-standard-2").states[:20:4]:
        view = state.view(state.view(None).to_move[0])
        for level in set(LEVELS) - {"master"}:
            budgets = Budget(seconds=1e-9), Budget(effort=500)
            assert len({think.choose(game_id, view, level, budget, seed=1) for budget in budgets}) == 1, level


@GAMES
def test_the_first_rung_is_well_below_easy_and_well_above_random(game_id):
    arena = Arena(catalog.load_game(game_id), "standard", 2, effort=1, neighbours_only=True)
    results = [result for seed in range(6) for result in arena.deal(["random", "wren", "easy"], seed)]
    for entrant in ("wren", "easy"):
        assert statistics.fmean(each.lead for each in results if each.entrant == entrant) > 10


def test_a_share_is_overlooked_but_never_everything():
    rng = random.Random(0)
    assert len(noticed(range(1000), 0.3, rng)) == pytest.approx(700, abs=40)
    assert len(set(noticed(range(10), 1, rng, at_least=2))) == 2


def test_overlooking_nothing_leaves_the_random_numbers_alone():
    rng = random.Random(0)
    assert noticed("abc", 0, rng) == "abc"
    assert rng.random() == random.Random(0).random()


def test_a_player_lapses_at_its_rate():
    style, rng = lapsing(lambda *_: "usual", lambda *_: "lapse", rate=0.2), random.Random(0)
    assert [style(None, rng) for _move in range(1000)].count("lapse") == pytest.approx(200, abs=40)
