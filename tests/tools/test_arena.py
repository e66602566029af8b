import math
import random
import shutil

import pytest

from common import catalog
from common.features.review.judging import Verdict, decisions
from tests.support.driver import example
from tools.benchmarks import arena, check_review
from tools.benchmarks.arena import Arena, Result, intervals, ratings, wilson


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


def test_on_a_ladder_each_rung_plays_only_the_one_below(monkeypatch, capsys):
    game = catalog.load_game("ohanami")
    assert arena.ladder_entrants(game)[-2:] == ["owl", "master:0.1s"]
    monkeypatch.setattr(arena, "ladder_entrants", lambda _game: ["child", "wren", "normal"])
    arena.main(["ohanami", "--ladder", "--deals", "1"])
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [line[:3] for line in lines if "v" in line] == [["wren", "v", "child"], ["normal", "v", "wren"]]
    assert ["normal", "1000", "(1000", "to", "1000)"] in lines


def test_a_long_chain_of_pairings_adds_up():
    results = [each for low in range(10) for each in games(str(low + 1), str(low), 150, 50)]
    assert ratings(results, "0")["10"] == pytest.approx(10 * 400 * math.log10(150.5 / 50.5), abs=1)


@pytest.mark.parametrize(
    "wrong",
    [
        ["--seats", "5"],
        ["--entrants", "easy"],
        ["--deals", "0"],
        ["--ladder", "--entrants", "easy,normal"],
        *(
            ["--entrants", f"easy,{entrant}"]
            for entrant in ("best", "master:0", "master:0.0s", "master:0.1", "search:1s", "hard:5")
        ),
    ],
)
def test_a_wrong_call_is_refused(wrong):
    with pytest.raises(SystemExit, match="2"):
        arena.main(["ohanami", *wrong])


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
@pytest.mark.parametrize(
    ("game", "mode", "seats"),
    [
        ("garden", "standard", 2),
        ("garden", "tournament", 3),
        ("garden", "standard", 4),
        ("garden", "solo-easy", 1),
        ("ohanami", "standard", 2),
        ("ohanami", "standard", 4),
    ],
)
def test_the_search_in_c_plays_legally_and_outscores_random(game, mode, seats):
    results = Arena(catalog.load_game(game), mode, seats, effort=1).deal(["random", "search:200"], 5)
    to_beat = max([0, *(each.lead for each in results if each.entrant == "random")])
    assert min(each.lead for each in results if each.entrant == "search:200") > to_beat


def test_the_search_without_a_compiler_is_refused(monkeypatch, capsys):
    monkeypatch.setattr(arena, "COMPILER", "no-such-compiler")
    with pytest.raises(SystemExit, match="2"):
        arena.main(["garden", "--entrants", "easy,search:10"])
    assert "needs a C compiler" in capsys.readouterr().err


def test_master_takes_an_effort_or_seconds_from_its_name(monkeypatch):
    budgets, view = [], decisions(example("garden-standard-2"))[0].view
    monkeypatch.setattr(
        arena.think, "choose", lambda _game, _view, _level, budget, _seed: budgets.append(budget)
    )
    for entrant in ("master", "master:7", "master:0.25s"):
        arena.choose("garden", view, entrant, 3, random.Random(0))
    assert [(each.seconds, each.effort) for each in budgets] == [(None, 3), (None, 7), (0.25, None)]


def test_an_interrupted_match_reports_the_deals_that_were_finished(monkeypatch, capsys):
    def interrupted(seeds, _noun):
        yield from seeds[:2]
        raise KeyboardInterrupt

    monkeypatch.setattr(arena, "with_progress", interrupted)
    arena.main(["garden", "--entrants", "random,greedy"])
    assert capsys.readouterr().out.splitlines()[1].split()[:4] == ["greedy", "v", "random", "4"]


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
