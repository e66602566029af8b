"""The shipped middle games, the difficulty of every puzzle, and the tools that make them."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from common import catalog
from common.bots import think
from common.cli import main
from common.features.puzzles import puzzle_file
from common.features.puzzles.puzzle_file import shipped
from common.features.puzzles.themes import explanation, middle_games, right_moves, theme_name
from garden.pieces import BIRD_NAMES, BIRDS
from garden.preview import preview
from garden.scoring import flock_points
from ohanami.advice import snuggest, worth
from ohanami.pieces import colour_of
from ohanami.rules import Pick, direction, fits, skipped
from ohanami.scoring import count_colours
from tools.training import difficulty, mine_middle_games
from tools.training.candidates import Candidate
from tools.training.mine_middle_games import RECIPES, behind, objection, view_of

GAMES = pytest.mark.parametrize("game", ["garden", "ohanami"])
JUDGED_THEMES = {
    "garden": [
        "koi", "patience", "take-flock", "flock", "give-up-line", "long-line", "block", "no-flock",
        "other-tile",
    ],
    "ohanami": [
        "start-garden", "keep-empty", "discard", "far-end", "sacrifice", "begin-blossom", "comes-back",
        "deny", "close-fit", "blossom",
    ],
}  # fmt: skip


def judged(game, theme=None):
    return [each for each in shipped(game, judged=True) if theme in (None, each.theme)]


def solution_of(puzzle):
    return catalog.load_game(puzzle.record.game).read_move(puzzle.solution)


@GAMES
def test_the_command_lists_the_middle_games_apart_and_in_the_same_form(game, capsys):
    assert main(["puzzles", game, "--judged", "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert {tuple(each) for each in listed} == {("id", "record", "solution", "theme", "level")}
    assert [each["id"] for each in listed] == [each.id for each in judged(game)]
    assert {each["id"] for each in listed}.isdisjoint(each.id for each in shipped(game))
    assert main(["puzzles", game, "--judged"]) == 0
    first = judged(game)[0]
    assert capsys.readouterr().out.startswith(f"{first.id}  level {first.level}  {theme_name(first)}\n")


@GAMES
def test_a_proved_puzzle_and_a_judged_one_are_worded_in_the_same_way(game):
    for puzzle in (shipped(game)[0], judged(game)[0]):
        assert explanation(puzzle).theme == puzzle.theme
        assert solution_of(puzzle) in right_moves(puzzle)
    assert not any(each.judged for each in shipped(game)) and all(each.judged for each in judged(game))


@GAMES
def test_there_are_enough_from_all_through_the_game_and_each_from_a_game_of_its_own(game):
    found = judged(game)
    assert len(found) == len({each.id for each in found}) >= 200
    assert len({json.dumps(each.record.moves[:2]) for each in found}) == len(found)
    themes = Counter(each.theme for each in found)
    assert set(themes) == set(JUDGED_THEMES[game]) and max(themes.values()) <= len(found) / 5
    assert set(catalog.load_game(game).load_endings().THEMES) == {*themes, *(e.theme for e in shipped(game))}
    assert {len(each.record.players) for each in found} >= {2, 3}


@GAMES
def test_the_solution_is_legal_and_not_obvious_and_has_its_theme(game):
    middle, stages = middle_games(game), Counter()
    for puzzle in judged(game):
        view, solution = view_of(puzzle), solution_of(puzzle)
        assert solution in view.legal_moves()
        assert set(middle.equivalents(view, solution)).isdisjoint(middle.obvious(view))
        assert middle.explain(view, solution).theme == puzzle.theme
        stages[RECIPES[game].stage(view)] += 1
    assert len(stages) == 3 and min(stages.values()) >= 10


@GAMES
def test_long_searches_judge_a_position_again_and_the_hint_agrees(game):
    """The clearest of a few is taken, since another processor's arithmetic may play out other games."""
    few = judged(game)[100:104]
    opinions = {each.id: think.opinion(game, view_of(each)) for each in few}
    assert all(next(iter(opinions[each.id])) in right_moves(each) for each in few)
    puzzle = max(few, key=lambda each: min(behind(opinions[each.id], right_moves(each)).values()))
    rules, view = catalog.load_game(game), view_of(puzzle)
    assert objection(rules, view, solution_of(puzzle)) is None
    obvious = middle_games(game).obvious(view)
    assert objection(rules, view, obvious[0]) == "the move is obvious"
    poor = next(move for move in reversed(opinions[puzzle.id]) if move not in obvious)
    assert "nearly as good" in objection(rules, view, poor)


@pytest.mark.parametrize("doubting_seed", mine_middle_games.SEEDS)
def test_either_long_search_refuses_a_margin_under_three_points(monkeypatch, doubting_seed):
    puzzle, rules = judged("garden", "block")[0], catalog.load_game("garden")
    view, solution = view_of(puzzle), solution_of(puzzle)

    def rate(view, budget, rng, focus=None):
        margin = 2.9 if rng.getstate() == random.Random(doubting_seed).getstate() else 5
        return {move: margin * (move == solution) for move in view.legal_moves()}

    monkeypatch.setattr(rules.load_bot(), "rate", rate)
    assert f"seed {doubting_seed}" in objection(rules, view, solution)


def test_any_empty_garden_and_any_bird_with_as_large_a_flock_are_right():
    for puzzle in judged("ohanami", "start-garden"):
        gardens = view_of(puzzle).position.gardens[puzzle.solution["seat"]]
        assert [move.row for move in right_moves(puzzle)] == [row for row in range(3) if not gardens[row]]
    for puzzle in judged("garden", "koi"):
        view, solution = view_of(puzzle), solution_of(puzzle)
        flocks = {
            move: preview(view.position, move).flock
            for move in view.legal_moves()
            if (move.tile, move.cell) == ("koi", solution.cell)
        }
        assert set(right_moves(puzzle)) == {move for move in flocks if flocks[move] == max(flocks.values())}


@pytest.mark.parametrize("theme", JUDGED_THEMES["garden"])
def test_a_garden_theme_is_true(theme):
    for puzzle in judged("garden", theme)[::4]:
        view, solution = view_of(puzzle), solution_of(puzzle)
        position, obvious = view.position, middle_games("garden").obvious(view)[0]
        figures = middle_games("garden").explain(view, solution).words.values
        best, tempting = preview(position, solution), preview(position, obvious)
        tower = position.tower_of(solution.seat)
        own = best.lines[tower]
        match theme:
            case "koi":
                assert solution.tile == "koi" and figures["points"] == own.gain
            case "patience":
                assert obvious.tile == "koi" != solution.tile
            case "take-flock":
                assert figures["count"] == best.flock > tempting.flock
            case "flock":
                assert {tile.split("-")[0] for tile in view.hand} == {solution.flock_bird}
                assert largest_flock(position.after(solution), solution.flock_bird) == figures["count"]
            case "give-up-line":
                assert not own.gain and len(own.before.counted) == figures["count"] >= 2
            case "long-line":
                assert tempting.flock > best.flock and own.gain > tempting.lines[tower].gain
            case "block":
                rivals = [best.lines[position.tower_of(seat)] for seat in range(position.seats)]
                assert any(
                    line is not own and not line.gain and len(line.before.counted) == figures["count"]
                    for line in rivals
                )
            case "no-flock":
                bird = next(bird for bird in BIRDS if BIRD_NAMES[bird] == figures["bird"])
                left = [largest_flock(position.after(move), bird) for move in (obvious, solution)]
                assert left[0] == figures["count"] > left[1]
            case _:
                assert solution.tile != obvious.tile


def largest_flock(position, bird):
    return max(flock_points(position.board, cell, bird) for cell in position.cells_for("koi"))


@pytest.mark.parametrize("theme", JUDGED_THEMES["ohanami"])
def test_an_ohanami_theme_is_true(theme):
    for puzzle in judged("ohanami", theme)[::4]:
        view, solution = view_of(puzzle), solution_of(puzzle)
        position, seat, obvious = view.position, solution.seat, middle_games("ohanami").obvious(view)[0]
        figures = middle_games("ohanami").explain(view, solution).words.values
        gardens, card = position.gardens[seat], figures.get("card")
        heir = (seat + direction(position.round)) % position.seats
        if not isinstance(solution, Pick):
            assert position.unplaced(seat) == (card,)
        match theme:
            case "start-garden" | "discard":
                assert solution.row is None if theme == "discard" else not gardens[solution.row]
                assert figures["count"] == min(skipped(g, card) for g in gardens if g and fits(g, card))
            case "far-end":
                assert figures["far"] in gardens[solution.row]
                assert abs(figures["near"] - card) < abs(figures["far"] - card)
            case "keep-empty" if isinstance(solution, Pick):
                assert () in gardens and card in obvious.cards and snuggest(started(gardens), solution.cards)
            case "keep-empty":
                assert not gardens[obvious.row] and (solution.row is None or gardens[solution.row])
            case "begin-blossom" | "blossom":
                held = count_colours(gardens)["pink"]
                assert colour_of(card) == "pink" and card in solution.cards and figures["points"] == held + 1
                assert (held <= 2) == (theme == "begin-blossom")
            case "sacrifice" | "deny":
                assert card in solution.cards and card not in obvious.cards
                assert snuggest(position.gardens[heir], [card])
                assert figures["points"] == worth(position, heir, [card])
                assert bool(snuggest(gardens, [card])) == (theme == "deny")
            case "comes-back":
                assert card in obvious.cards and card not in solution.cards
                assert view.hand_size - 2 * position.seats >= 2
            case _:
                placed = [[c for c in pick.cards if snuggest(gardens, [c])] for pick in (obvious, solution)]
                assert worth(position, seat, placed[0]) > worth(position, seat, placed[1])
                more, fewer = (snuggest(gardens, cards).skipped for cards in placed)
                assert more - fewer == figures["count"]


def started(gardens):
    return tuple(filter(None, gardens))


@GAMES
def test_the_difficulties_reach_from_below_the_weakest_bird_to_the_strong_ones(game):
    ladder = catalog.load_game(game).ladder
    ratings = [each.difficulty for each in (*shipped(game), *judged(game))]
    assert min(ratings) < ladder[0].rating and max(ratings) > ladder[-3].rating
    assert [each.level for each in judged(game)] == sorted(
        difficulty.level_of(ladder, each.difficulty) for each in judged(game)
    )


@pytest.mark.parametrize(
    ("weakest_solver", "least", "most"), [(0, 0, 300), (880, 750, 900), (9999, 1700, 2000)]
)
@pytest.mark.parametrize("is_judged", [False, True])
def test_a_difficulty_lies_between_the_birds_that_fail_and_those_that_solve(
    monkeypatch, is_judged, weakest_solver, least, most
):
    puzzle = shipped("garden", judged=is_judged)[0]
    ratings = {rung.level: rung.rating for rung in catalog.load_game("garden").ladder}

    def choose(game, view, level, budget, seed):
        assert all(map(all, view.hands)) != is_judged  # the birds see the hands that the puzzle shows
        return solution_of(puzzle) if ratings[level] >= weakest_solver else None

    monkeypatch.setattr(think, "choose", choose)
    measured = difficulty.measured(puzzle)
    assert least <= measured.difficulty <= most
    assert measured.level == ({0: 1, 880: 2, 9999: 5}[weakest_solver] if is_judged else puzzle.level)


@pytest.mark.parametrize(("game", "games"), [("garden", 300), ("ohanami", 1)])
def test_the_candidates_are_legal_positions_and_repeat(game, games):
    found, again = (list(RECIPES[game].sources[0](range(games))) for _ in range(2))
    assert found and found == again
    for written, move in found:
        assert move in catalog.open_match(written).view(move.seat).legal_moves()


def test_the_miner_saves_each_find_goes_on_from_its_file_and_takes_one_from_a_game(monkeypatch, tmp_path):
    first, second = (judged("ohanami", theme)[0] for theme in ("discard", "far-end"))
    offered = [Candidate(each.record, solution_of(each)) for each in (first, first, second)]
    recipe = replace(RECIPES["ohanami"], sources=[lambda seeds: iter(offered)])
    monkeypatch.setitem(RECIPES, "ohanami", recipe)
    monkeypatch.setattr(mine_middle_games, "objection", lambda game, view, move: None)
    file = tmp_path / "found.jsonl.gz"
    for count in (1, 2):
        assert mine_middle_games.main(["ohanami", "--count", str(count), "--out", str(file)]) == 0
        assert {each.id for each in puzzle_file.read(file)} == {each.id for each in (first, second)[:count]}
