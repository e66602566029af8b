from dataclasses import replace

import numpy as np
import pytest

from garden.bot import network
from garden.bot.batch import Variant
from garden.bot.encoding import KOI
from garden.bot.evaluator import load, weights_file
from tools import train_garden
from tools import train_garden_expert as expert

TWO, THREE = Variant("standard", 2), Variant("standard", 3)


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(train_garden, "OPENINGS", 8)
    monkeypatch.setattr(train_garden, "GAMES_A_ROUND", 16)
    monkeypatch.setattr(expert, "GAMES", 2)
    monkeypatch.setattr(expert, "DEALS", 2)


def after_turns(variant, turns):
    batch = next(train_garden.new_batches(variant, np.random.default_rng(0)))
    for _turn in range(turns):
        choice = load(weights_file(variant)).choose(batch)
        batch.play(choice.slot, choice.cell)
    return batch


def test_widening_changes_no_value():
    shipped, batch = load(weights_file(THREE)), after_turns(THREE, 7)
    wide = replace(shipped, weights=expert.widened(shipped.weights, np.random.default_rng(0)))
    assert wide.choose(batch).value == pytest.approx(shipped.choose(batch).value, abs=1e-4)


@pytest.mark.parametrize("variant", [TWO, Variant("tournament", 3)], ids=str)
def test_a_new_deal_moves_only_what_the_mover_cannot_see(variant):
    before = after_turns(variant, 4)
    after = expert.redeal(before.take(np.arange(len(before))), np.random.default_rng(0))
    tiles = [np.sort(np.concatenate([each.bag, *each.hands]), axis=0) for each in (before, after)]
    assert np.array_equal(*tiles)
    assert np.array_equal(before.hands[before.seat], after.hands[before.seat])
    assert np.array_equal(before.bag[: before.drawn[0]], after.bag[: before.drawn[0]])
    assert not np.array_equal(before.hands, after.hands)
    assert not variant.tournament or np.array_equal(before.hands == KOI, after.hands == KOI)


def test_a_gamble_suits_whoever_is_behind():
    sure, ahead, behind = expert.sure_lead(np.array([[3.0, 3], [-2, 8], [-8, 2]]), cells_left=4)
    assert sure == pytest.approx(3)
    assert 0 < ahead < 3
    assert -3 < behind < 0


def test_fitting_brings_the_network_nearer_to_its_search():
    rng, shipped = np.random.default_rng(0), load(weights_file(THREE))
    examples = list(expert.expert_play(shipped, after_turns(THREE, 20), rng))
    learner = train_garden.NetworkLearner(expert.widened(shipped.weights, rng), rng)

    def error():
        return sum(((network.forward(learner.weights, at).correction - to) ** 2).sum() for at, to in examples)

    before = error()
    for _pass in range(5):
        learner.fit(examples, expert.RATE_SCALE)
    assert error() < before


def test_a_run_writes_new_layers_beside_the_old_tables(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["train", "--rounds", "1", "--duel", "1", "--out", str(tmp_path)])
    expert.main()
    trained, shipped = load(weights_file(TWO, tmp_path)), load(weights_file(TWO))
    assert all(np.array_equal(trained.tables[name], table) for name, table in shipped.tables.items())
    assert trained.weights["output"][0, -expert.MORE_UNITS :].any()
    assert "of 32 games" in capsys.readouterr().out


def test_a_duel_with_itself_is_even():
    shipped = load(weights_file(THREE))
    assert expert.duel(shipped, shipped, THREE, batches=1) == (pytest.approx(1 / 3), 48)
