"""Spring Garden's two-player endings, with both hands and the order of the bag known."""

from common.plugin.puzzles import TRIES, Level
from garden.puzzles.search import lead, obvious
from garden.puzzles.themes import THEMES, explain

__all__ = ["LEVELS", "THEMES", "explain", "lead", "obvious"]

LEVELS = {
    1: Level(("easy", "normal"), 2),
    2: Level(("hard",), TRIES),
    3: Level(("hard",), 2),
    4: Level(("master",), 3),
    5: Level(),
}
