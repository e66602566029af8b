"""A game's puzzles, and how far one person has got with them."""

from common.core.game import AnyGame
from common.core.record import Player
from common.features.puzzles import model
from common.features.puzzles.model import Progress
from common.features.puzzles.puzzle_file import Puzzle, shipped
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.plugin.puzzles import TRIES
from common.profile.profile import Profile
from common.session.names import default_name

STRONGEST = "master"


class Collection:
    def __init__(self, profile: Profile, game: AnyGame, progress: Progress) -> None:
        load = manifest(game).load_endings
        assert load
        self.game, self.person, self.endings = game, progress.person, load()
        self._profile = profile
        self.puzzles = shipped(game.id)
        self.solved, self.shown = set(progress.solved), set(progress.shown)

    def at(self, level: int) -> list[Puzzle]:
        return [puzzle for puzzle in self.puzzles if puzzle.level == level]

    def is_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self.solved

    def solve(self, puzzle: Puzzle) -> None:
        """Mark a puzzle as solved, unless its move was shown today."""
        if not self.was_shown(puzzle):
            self.solved.add(puzzle.id)
            self._profile.write(model.mark_solved, self.person.id, puzzle.id)

    def was_shown(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self.shown

    def show(self, puzzle: Puzzle) -> None:
        self.shown.add(puzzle.id)
        self._profile.write(model.mark_shown, self.person.id, puzzle.id)

    def unsolved_from(self, start: Puzzle) -> Puzzle | None:
        """The next puzzle to offer: the rest of this level first, then its start, then the others."""
        level = self.at(start.level)
        harder = [puzzle for puzzle in self.puzzles if puzzle.level > start.level]
        order = [*level[level.index(start) :], *level, *harder, *self.puzzles]
        return next(
            (puzzle for puzzle in order if not self.is_solved(puzzle) and not self.was_shown(puzzle)), None
        )

    def unsolved_after(self, last: Puzzle) -> Puzzle | None:
        level = self.at(last.level)
        return self.unsolved_from(level[(level.index(last) + 1) % len(level)])

    def players(self, puzzle: Puzzle) -> tuple[Player, ...]:
        """The person in the solver's seat, and the strongest bot's name and face for the defence."""
        players = [Player(default_name(0, STRONGEST), STRONGEST)]
        players.insert(puzzle.solution["seat"], self.person.player)
        return tuple(players)

    def title(self, puzzle: Puzzle) -> str:
        number = self.at(puzzle.level).index(puzzle) + 1
        return _("Level {level}, puzzle {number}", level=puzzle.level, number=number)

    def theme(self, puzzle: Puzzle) -> str:
        return say(self.endings.THEMES[puzzle.theme])

    def solvers(self, level: int) -> str:
        """Which bots find a level's moves."""
        bots, successes = self.endings.LEVELS[level]
        if not bots:
            return _("Even {bot} misses these", bot=default_name(0, STRONGEST))
        name = default_name(0, bots[0])
        if len(bots) > 1:
            return _("{bot} or {other} can find these", bot=name, other=default_name(0, bots[1]))
        if bots[0] == STRONGEST:
            return _("It takes {bot} to find these", bot=name)
        if successes == TRIES:
            return _("{bot} always finds these", bot=name)
        if successes > TRIES / 2:
            return _("{bot} usually finds these", bot=name)
        return _("{bot} sometimes finds these", bot=name)
