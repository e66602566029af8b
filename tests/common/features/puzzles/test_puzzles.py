"""The shipped puzzles, the searches that prove them, and an attempt at one."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from common import catalog
from common.bots import think
from common.cli import main
from common.core import record
from common.core.errors import Refusal
from common.features.puzzles import puzzle_file
from common.features.puzzles.attempt import Attempt
from common.features.puzzles.puzzle_file import shipped
from common.features.review.judging import lead_of
from garden.preview import preview
from ohanami.advice import worth
from ohanami.pieces import colour_of
from ohanami.rules import fits
from ohanami.scoring import count_colours
from tests.support.driver import example
from tools.benchmarks.arena import FACE_VALUE
from tools.training import mine_puzzles
from tools.training.plain_search import objection

GAMES = pytest.mark.parametrize("game", ["garden", "ohanami"])
PROVED_THEMES = {
    "garden": ["koi", "patience", "block", "flock", "other-tile", "sacrifice"],
    "ohanami": ["sacrifice", "blossom", "deny", "room"],
}


def endings_of(game):
    return catalog.load_game(game).load_endings()


def attempt_at(puzzle):
    game = catalog.load_game(puzzle.record.game)
    return Attempt(game, game.load_endings(), puzzle)


def sample(game, count, theme=None):
    return random.Random(0).sample([each for each in shipped(game) if theme in (None, each.theme)], count)


def finish(attempt):
    while not attempt.match.finished:
        attempt.submit(attempt.winning_move()) if attempt.choosing else attempt.play_on()
    return lead_of(attempt.view.sheet().scores, attempt.seat)


@pytest.mark.parametrize(("game", "least"), [("garden", 300), ("ohanami", 100)])
def test_five_levels_are_well_filled_and_every_theme_occurs(game, least):
    found = shipped(game)
    levels = Counter(each.level for each in found)
    assert list(levels) == list(endings_of(game).LEVELS) == [1, 2, 3, 4, 5]
    assert min(levels.values()) >= least / 5
    assert {each.theme for each in found} == set(PROVED_THEMES[game])
    assert (
        len({each.id for each in found})
        == len({json.dumps(each.record.deal) for each in found})
        == len(found)
    )


@GAMES
def test_a_plain_search_proves_one_of_each_level_again(game):
    for level in endings_of(game).LEVELS:
        assert (
            objection(random.Random(level).choice([each for each in shipped(game) if each.level == level]))
            is None
        )


@GAMES
def test_the_plain_search_objects_to_a_wrong_solution(game):
    puzzle = shipped(game)[0]
    attempt = attempt_at(puzzle)
    other = next(move for move in attempt.view.legal_moves() if move != attempt.solution)
    assert objection(replace(puzzle, solution=attempt.match.game.write_move(other)))


@GAMES
def test_the_solution_alone_wins_on_points_and_the_greedy_move_is_not_it(game):
    endings = endings_of(game)
    for puzzle in sample(game, 30):
        attempt = attempt_at(puzzle)
        state, view = attempt.match.state, attempt.view
        assert mine_puzzles.only_winner(endings, state, attempt.seat) == attempt.solution
        assert endings.explain(state, attempt.solution).theme == puzzle.theme
        values = {move: FACE_VALUE[game](view, move) for move in view.legal_moves()}
        assert values[attempt.solution] < max(values.values())


def minimax(state, seat):
    table = state.view(None)
    if not table.to_move:
        sheet = table.sheet()
        return lead_of(sheet.scores, seat) or ((seat in sheet.winners) - (1 - seat in sheet.winners)) / 2
    mover = seat if seat in table.to_move else table.to_move[0]
    choose = max if mover == seat else min
    return choose(minimax(state.play(move), seat) for move in state.view(mover).legal_moves())


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        *(
            (f"garden-{name}", moves)
            for name in ("standard-2", "tournament-2", "tie")
            for moves in (30, 31, 33)
        ),
        *(
            (f"ohanami-{name}", moves)
            for name in ("shared-win", "tie-on-points", "pink-cap")
            for moves in (83, 87, 89)
        ),
    ],
)
def test_the_search_gives_the_leads_that_the_real_rules_do(name, moves):
    match = example(name, moves)
    state, seat, endings = match.state, match.waiting()[0], match.game.load_endings()
    for move in state.view(seat).legal_moves():
        lead = minimax(state.play(move), seat)
        assert endings.lead(state, move) == lead
        assert max(-1, min(endings.lead(state, move, 1), 1)) == max(-1, min(lead, 1))


@GAMES
def test_every_first_move_ends_with_the_lead_that_was_proved(game):
    for puzzle in sample(game, 3):
        attempt = attempt_at(puzzle)
        for move in attempt.view.legal_moves():
            proved = endings_of(game).lead(attempt.match.state, move)
            attempt.submit(move)
            assert finish(attempt) == proved
            assert attempt.solved == (move == attempt.solution) == (proved > 0)
            assert attempt.solved or attempt.refutation.seat != attempt.seat
            attempt.take_back()


@GAMES
def test_a_later_mistake_is_refuted_and_taken_back_alone(game):
    def mistakes():
        for attempt in map(attempt_at, shipped(game)):
            attempt.submit(attempt.solution)
            while not attempt.choosing:
                attempt.play_on()
            state = attempt.match.state
            yield from (
                (attempt, move)
                for move in attempt.view.legal_moves()
                if endings_of(game).lead(state, move) < 0
            )

    attempt, mistake = next(mistakes())
    before = attempt.view
    attempt.submit(mistake)
    assert finish(attempt) <= 0 and not attempt.solved
    attempt.take_back()
    assert attempt.view == before
    assert finish(attempt) > 0 and attempt.solved


@GAMES
def test_an_illegal_move_is_refused_and_is_no_mistake(game):
    attempt = attempt_at(shipped(game)[0])
    with pytest.raises(Refusal):
        attempt.submit(attempt.match.steps[0][0])
    assert attempt.choosing


@pytest.mark.parametrize("theme", PROVED_THEMES["garden"])
def test_a_garden_theme_is_true(theme):
    for attempt in map(attempt_at, sample("garden", 2, theme)):
        view, solution = attempt.view, attempt.solution
        obvious = max(view.legal_moves(), key=lambda move: FACE_VALUE["garden"](view, move))
        figures = endings_of("garden").explain(attempt.match.state, solution).words.values
        given_up = FACE_VALUE["garden"](view, obvious) - FACE_VALUE["garden"](view, solution)
        attempt.submit(obvious if theme == "block" else solution)
        before = attempt.view
        attempt.play_on()
        match theme:
            case "koi" | "patience":
                assert (solution if theme == "koi" else obvious).tile == "koi" and figures[
                    "points"
                ] == given_up
            case "block":
                assert attempt.refutation.cell == solution.cell
                assert FACE_VALUE["garden"](before, attempt.refutation) == figures["points"]
            case "flock":
                sequel = preview(attempt.view.position, attempt.winning_move())
                assert solution.cell in sequel.mates and sequel.flock == figures["count"]
            case "other-tile":
                assert obvious.cell == solution.cell and obvious.tile != solution.tile
            case _:
                assert figures["points"] == given_up > 1


@pytest.mark.parametrize("theme", PROVED_THEMES["ohanami"])
def test_an_ohanami_theme_is_true(theme):
    for attempt in map(attempt_at, sample("ohanami", 2, theme)):
        state, seat, rival, cards = (
            attempt.match.state,
            attempt.seat,
            1 - attempt.seat,
            attempt.solution.cards,
        )
        position, obvious = state.position, endings_of("ohanami").obvious(state, seat)[0]
        figures = endings_of("ohanami").explain(state, attempt.solution).words.values
        if theme == "room":
            left = tuple(
                card for card in state.hands[rival] if card not in (figures["first"], figures["second"])
            )
            scores = []
            for pick in (attempt.solution, obvious):
                attempt.match.submit(pick)
                attempt.match.submit(replace(pick, seat=rival, cards=left))
                while not attempt.match.finished:
                    attempt.play_on()
                scores.append(attempt.view.sheet().scores[seat])
                attempt.take_back()
            assert scores[0] - scores[1] == figures["points"] > 0
            continue
        card = figures["card"]
        placeable = [any(fits(garden, card) for garden in gardens) for gardens in position.gardens]
        assert card in cards and card not in obvious.cards
        assert placeable[rival] and worth(position, rival, [card]) == figures["points"]
        assert placeable[seat] == (theme != "sacrifice")
        if theme == "blossom":
            own, other = (count_colours(position.gardens[each])["pink"] for each in (seat, rival))
            assert colour_of(card) == "pink" and own + 1 == figures["own"] and other > own


@GAMES
def test_the_command_lists_records_that_score_and_take_their_solution(game, capsys, tmp_path):
    assert main(["puzzles", game, "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [list(each) for each in listed] == [["id", "record", "solution", "theme", "level"]] * len(
        shipped(game)
    )
    for each in listed[::12]:
        each["record"]["moves"].append(each["solution"])
        (file := tmp_path / "puzzle.json").write_text(json.dumps(each["record"]), "utf-8")
        assert main(["score", str(file), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["finished"] is False
    assert main(["puzzles", game]) == 0
    assert capsys.readouterr().out.startswith(f"{listed[0]['id']}  level 1  ")


def test_the_command_refuses_a_game_without_puzzles_or_an_unknown_one(pebbles, capsys):
    assert main(["puzzles", "pebbles"]) == 1
    assert "has no puzzles" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main(["puzzles", "chess"])


@pytest.mark.parametrize(
    ("successes", "level"),
    [
        ({"normal": 2}, 1),
        ({"easy": 1, "hard": 5}, 2),
        ({"hard": 4, "master": 5}, 3),
        ({"hard": 1, "master": 3}, 4),
        ({"master": 2}, 5),
    ],
)
def test_a_level_is_the_first_whose_bots_find_the_move(monkeypatch, successes, level):
    attempt = attempt_at(shipped("garden")[0])

    def choose(game, view, bot, budget, seed):
        assert not any(view.hands[1 - attempt.seat])
        return attempt.solution if seed < successes.get(bot, 0) else None

    monkeypatch.setattr(think, "choose", choose)
    assert (
        mine_puzzles.level_of("garden", attempt.match.state, attempt.solution, endings_of("garden").LEVELS)
        == level
    )


@GAMES
def test_the_miner_repeats_itself_and_its_finds_are_proved(game, tmp_path, capsys):
    recipe = mine_puzzles.RECIPES[game]
    recipe = replace(recipe, endings=20, levels={max(recipe.levels): range(1, 6)})

    def first_find(seeds):
        miner = mine_puzzles.Miner(catalog.load_game(game), recipe)
        return next((seed, miner.found) for seed in seeds if miner.try_deal(seed) or miner.found)

    seed, found = first_find(range(200))
    assert first_find([seed]) == (seed, found)
    puzzle_file.write(file := tmp_path / "found.jsonl.gz", found)
    assert record.dumps(puzzle_file.read(file)[0].record) == record.dumps(found[0].record)
    assert mine_puzzles.main([game, "--verify", "--out", str(file)]) == 0
    assert capsys.readouterr().out.startswith("1 puzzles")
