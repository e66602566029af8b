import random

import pytest

from common import catalog
from common.bots.review import Verdict, decisions
from tests.driver import example
from tools import arena, check_review
from tools.arena import Arena, Result, intervals, ratings, wilson


def games(entrant, opponent, wins, losses, rivals=1):
    return [Result(entrant, opponent, rivals, win, 0) for win in [1] * wins + [0] * losses]


def test_ten_to_one_is_four_hundred_points():
    results = games("b", "a", 1000, 100) + games("c", "b", 1000, 100) + games("c", "a", 1000, 10)
    assert ratings(results, "a") == pytest.approx({"a": 0, "b": 400, "c": 800}, abs=5)


def test_an_even_share_among_three_is_an_equal_rating():
    assert ratings(games("b", "a", 10, 20, rivals=2), "a")["b"] == pytest.approx(0, abs=0.01)


def test_an_entrant_who_never_wins_still_has_a_rating():
    assert ratings(games("b", "a", 0, 49), "a")["b"] == pytest.approx(-798, abs=1)  # 0.5 to 49.5


def test_wilson_s_interval():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(1, 50) == pytest.approx((0.9287, 1), abs=1e-4)


def test_the_bootstrap_agrees_with_the_standard_error():
    found = intervals([-1, 1] * 50, lambda sample: {"mean": sum(sample) / len(sample)})
    assert found["mean"] == pytest.approx((0, -0.196, 0.196), abs=0.04)


@pytest.mark.parametrize(
    ("game", "mode", "seats", "count"),
    [
        ("garden", "standard", 4, 2),
        ("garden", "tournament", 3, 3),
        ("garden", "solo-easy", 1, 2),
        ("ohanami", "standard", 2, 2),
    ],
)
def test_a_deal_is_played_from_every_side_and_greedy_beats_random(game, mode, seats, count):
    table = Arena(catalog.load_game(game), mode, seats, effort=1)
    results = table.deal(["random", "greedy"], 5)
    assert len(results) == count
    if seats == 1:
        assert [(each.entrant, each.opponent) for each in results] == [
            ("random", "rival"),
            ("greedy", "rival"),
        ]
    else:
        assert all(each.entrant == "greedy" and each.win == 1 and each.lead > 0 for each in results)


def test_the_report_is_repeatable_and_shows_progress(capsys):
    runs = []
    for _run in range(2):
        arena.main(["garden", "--deals", "1", "--entrants", "random,easy"])
        runs.append(capsys.readouterr())
    assert runs[0] == runs[1]
    assert runs[0].out.splitlines()[1].split()[:5] == ["easy", "v", "random", "2", "100%"]
    assert "1 of 1 deals" in runs[0].err


@pytest.mark.parametrize(
    "wrong", [["--seats", "5"], ["--entrants", "easy"], ["--entrants", "easy,best"], ["--deals", "0"]]
)
def test_a_wrong_call_is_refused(wrong):
    with pytest.raises(SystemExit, match="2"):
        arena.main(["ohanami", *wrong])


def test_greedy_takes_the_most_on_offer():
    view = decisions(example("garden-standard-2"))[18].view
    move = arena.choose("garden", view, "greedy", 1, random.Random(0))
    assert (move.tile, arena.FACE_VALUE["garden"](view, move)) == (
        "tanager-plumeria",
        2 + 4 - 1,
    )  # blue gains 1


def test_the_check_of_review_passes_a_real_judge(capsys):
    assert check_review.main(["ohanami", "--games", "1", "--effort", "1", "--thoroughness", "0.01"]) == 0
    assert "in 1 of 1 games" in capsys.readouterr().out


def test_the_check_of_review_fails_a_judge_who_sees_no_fault(capsys, monkeypatch):
    monkeypatch.setattr(check_review, "judge", lambda game, view, move, _effort: Verdict(move, 0, 0))
    assert not check_review.check_blunders(
        check_review.Trial(catalog.load_game("garden"), "standard", 2, 1, 1), [0]
    )
    assert "in 0 of 1 games" in capsys.readouterr().out
