"""Mistakes that the type checker must refuse, each beside the right code, which it must accept."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paths import ROOT

pytestmark = pytest.mark.xdist_group("types")  # mypy runs once, and no two runs write its cache together

IMPORTS = """
from dataclasses import replace
import garden.advice, garden.game, ohanami.game
from common.core.fields import known_id
from common.core.game import Advice, Game
from garden.board import CELLS
from garden.pieces import KINDS, TILE_OF
from garden.rules import Move, State, View
from ohanami.scoring import colour_points
"""
ADVICE = """
class Renamed:
    {} = staticmethod(garden.advice.reason)
    review_effort = staticmethod(garden.advice.review_effort)
advice: Advice[View, Move] = Renamed()
"""
# Each mistake: the code, what rightly fills its gap, what wrongly does, and the error that mypy gives.
MISTAKES = {
    "tile_for_cell": ('Move(0, {}, "tanager")', '"koi", "d3"', '"d3", "koi"', "arg-type"),
    "tower_for_bird": ('Move(0, "koi", "d3", {})', '"tanager"', '"pink"', "arg-type"),
    "flower_for_bird": ("TILE_OF[{}]", '"tanager", "tulip"', '"tulip", "tanager"', "index"),
    "cell_read_as_tile": ('Move(0, known_id("koi", {}, "tile"), "d3")', "KINDS", "CELLS", "arg-type"),
    "misspelt_colour": ("colour_points({}, 1)", '"grey"', '"gray"', "arg-type"),
    "renamed_advice": (ADVICE, "reason", "explain", "assignment"),
    "other_games_bot": (
        "replace(garden.game.GAME, load_bot={}.game.GAME.load_bot)",
        "garden",
        "ohanami",
        "arg-type",
    ),
}


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    """The codes of mypy's errors by file name, from one run that shares the project's cache."""
    folder = tmp_path_factory.mktemp("snippets")
    for name, (code, right, wrong, _error) in MISTAKES.items():
        (folder / f"{name}_right.py").write_text(IMPORTS + code.format(right))
        (folder / f"{name}_wrong.py").write_text(IMPORTS + code.format(wrong))
    command = [sys.executable, "-X", "utf8", "-m", "mypy", "--output", "json", str(folder)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 1, done.stdout + done.stderr
    found = {}
    for error in map(json.loads, done.stdout.splitlines()):
        found.setdefault(Path(error["file"]).stem, set()).add(error["code"])
    return found


@pytest.mark.parametrize("name", MISTAKES)
def test_mypy_refuses_the_mistake_and_only_the_mistake(errors, name):
    assert errors.get(f"{name}_wrong") == {MISTAKES[name][3]}
    assert f"{name}_right" not in errors
