"""The shipped middle games, the difficulty of every puzzle, and the tools that make them."""

import json

import pytest

from common import catalog
from common.cli import main
from common.features.puzzles.puzzle_file import shipped
from common.features.puzzles.themes import explanation, right_moves, theme_name

GAMES = pytest.mark.parametrize("game", ["garden", "ohanami"])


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
