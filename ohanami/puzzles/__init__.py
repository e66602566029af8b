"""Ohanami's last two turns for two players, each of whom knows both hands by then."""

from common.plugin.puzzles import TRIES, Level
from ohanami.puzzles.search import lead, obvious
from ohanami.puzzles.themes import THEMES, explain

__all__ = ["LEVELS", "THEMES", "explain", "lead", "obvious"]

LEVELS = {
    1: Level(("easy", "normal"), 2),
    2: Level(("hard",), TRIES),
    3: Level(("hard",), 3),
    4: Level(("hard",), 1),
    5: Level(("master",), 3),  # it knows both hands by now, and solves the ending
}
