"""Where a screen can ask to go, with `app.open(route)`. Only `router` knows which screen answers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from common.core.game import AnyGame
from common.core.match import Match
from common.ui.app import Route

if TYPE_CHECKING:  # the menu opens sooner without these
    from common.session.base import Session
    from common.storage.autosaver import Autosaver


class Settings(Route):
    pass


class Continue(Route):
    """The one unfinished game, or the list of them."""


class History(Route):
    pass


class Join(Route):
    pass


class Companion(Route):
    pass


@dataclass(frozen=True)
class NewGame(Route):
    game: AnyGame
    hosting: bool = False


@dataclass(frozen=True)
class Lesson(Route):
    game: AnyGame


@dataclass(frozen=True)
class Rules(Route):
    game: AnyGame


@dataclass(frozen=True)
class Table(Route):
    """Play a match at this screen, as a new saved game."""

    match: Match


@dataclass(frozen=True)
class Host(Route):
    """The lobby of a new table. `on_start` is called between the lobby and the game."""

    match: Match
    remote_seats: tuple[int, ...]
    on_start: Callable[[], object]


@dataclass(frozen=True)
class HostAgain(Route):
    """A saved table, under its old invitation. Opening it raises Refusal if it cannot listen."""

    autosaver: Autosaver
    match: Match


@dataclass(frozen=True)
class NetworkPause(Route):
    """The pause menu of a table on the network."""

    session: Session


@dataclass(frozen=True)
class Abandon(Route):
    """Ask whether to give up the game on the table."""

    session: Session


@dataclass(frozen=True)
class Review(Route):
    match: Match


@dataclass(frozen=True)
class Replay(Route):
    match: Match


@dataclass(frozen=True)
class Share(Route):
    match: Match


@dataclass(frozen=True)
class DroppedFile(Route):
    path: Path
