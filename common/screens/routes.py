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
    from common.core.daily import Tag
    from common.saves.autosaver import Autosaver
    from common.session.base import Session


# Routes with the same fields share a base: every dataclass made adds to the launch.
@dataclass(frozen=True)
class _OfGame(Route):
    game: AnyGame


@dataclass(frozen=True)
class _OfMatch(Route):
    match: Match


@dataclass(frozen=True)
class _OfSession(Route):
    session: Session


class Settings(Route):
    pass


class Continue(Route):
    """The tables at which this user is a guest, if there are any, or else `SavedGames`."""


class SavedGames(Route):
    """The one unfinished game, or the list of them."""


@dataclass(frozen=True)
class Unfinished(Route):
    """The list of unfinished games, or of those that were put away."""

    away: bool = False


@dataclass(frozen=True)
class ScorePad(Route):
    """Go on with an unfinished one."""

    path: Path


class History(Route):
    pass


class NewGuests(Route):
    pass


class Players(Route):
    pass


class Daily(Route):
    pass


@dataclass(frozen=True)
class DailyTable(_OfSession):
    tag: Tag


class Puzzles(Route):
    pass


class Ladder(Route):
    pass


class Standings(Route):
    pass


class Join(Route):
    pass


@dataclass(frozen=True)
class NewScorePad(Route):
    game: AnyGame | None = None  # the box to begin with


@dataclass(frozen=True)
class NewGame(Route):
    game: AnyGame
    hosting: bool = False
    together: bool = False  # with two people at this screen, whoever played last


class Lesson(_OfGame):
    pass


class Rules(_OfGame):
    pass


class Play(_OfMatch):
    """Play a match at this screen, as a new saved game."""


@dataclass(frozen=True)
class Host(Route):
    """The lobby of a new table. `on_start` is called between the lobby and the game."""

    match: Match
    remote_seats: tuple[int, ...]
    on_start: Callable[[], object]
    phone_seats: tuple[int, ...] = ()


@dataclass(frozen=True)
class HostAgain(Route):
    """A saved table, under its old invitation. Opening it raises Refusal if it cannot listen."""

    autosaver: Autosaver
    match: Match


class NetworkPause(_OfSession):
    """The pause menu of a table on the network."""


class Arrival(_OfSession):
    """Ask the host about a phone that has found the table full."""


class Abandon(_OfSession):
    """Ask whether to give up the game on the table."""


class Review(_OfMatch):
    pass


class Replay(_OfMatch):
    pass


@dataclass(frozen=True)
class Share(_OfMatch):
    sharers: tuple[int, ...] = ()  # the seats of this screen, if they are known


@dataclass(frozen=True)
class DroppedFile(Route):
    path: Path
