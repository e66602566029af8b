"""A game with its parts for the window. Naming them loads none of them, and no pygame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from common.core.game import Game, M, S, V
from common.core.phrase import Phrase

if TYPE_CHECKING:
    from common.plugin.guide import Guide
    from common.plugin.lesson import Lesson
    from common.plugin.phone import Phone
    from common.plugin.puzzles import Endings, MiddleGames
    from common.plugin.scorepad import ScorePadPart
    from common.table.controller import Controller


@dataclass(frozen=True, kw_only=True)
class Manifest(Game[S, V, M]):
    """The menus leave out whichever of the optional parts a game lacks."""

    cover: str  # a picture, 5 wide to 3 high
    horizon: str  # a picture of its countryside under a clear sky, 8 or 9 wide to 1 high
    landmarks: tuple[str, ...]  # pictures of what stands before that, from left to right
    colours: tuple[str, ...]  # of the sides, dark enough to write on in white
    has_finest_view: bool = False  # whether its controller draws `TableContext.featured`
    picture_width: float = 1024  # of the middle of its table, which holds all of a `TableContext.picture`
    chapter: Callable[[V], Phrase] | None = None  # the name of the stretch of the game that a view is in
    load_controller: Callable[[], Controller[V, M, Any, Any, Any]]
    load_lesson: Callable[[], Lesson] | None = None
    load_guide: Callable[[], Guide] | None = None
    load_score_pad: Callable[[], ScorePadPart] | None = None
    load_phone: Callable[[], Phone[V, M]] | None = None
    load_endings: Callable[[], Endings[S, M]] | None = None  # for a game that ships puzzles
    load_middle_games: Callable[[], MiddleGames[V, M]] | None = None  # if it ships judged ones too

    def colour(self, side: int) -> str:
        return self.colours[side % len(self.colours)]


def manifest(game: Game[S, V, M]) -> Manifest[S, V, M]:
    """The layers below the window know a game of the catalog only by its rules."""
    if not isinstance(game, Manifest):
        raise TypeError(f"{game.id} has no manifest")
    return game
