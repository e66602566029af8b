"""Where a screen can ask to go, with `app.open(route)`. Only `router` knows which screen answers."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from common.core.game import AnyGame
from common.core.match import Match
from common.ui.app import Route

if TYPE_CHECKING:  # the menu opens sooner without these
    from common.core.daily import Tag
    from common.core.record import Player
    from common.core.scorepad import ScorePad
    from common.session.autosaver import Autosaver
    from common.session.base import Session
    from common.session.link import Link


class _OfGame(Route):
    game: AnyGame


class _OfMatch(Route):
    match: Match


class _OfSession(Route):
    session: Session


class Settings(Route):
    pass


class Owner(Route):
    """The owner's page of a shared computer, after its PIN."""


class Continue(Route):
    """Offer the tables at which this user is a guest, if there are any, or else the saved games."""


GamesShown = Literal["unfinished", "put-away", "past", "rated", "casual", "abandoned"]


class Games(Route):
    """The list of games."""

    shown: GamesShown = "past"


class Score(Route):
    """Go on with an unfinished score pad."""

    pad: ScorePad


class NewGuests(Route):
    then: Callable[[], object] = lambda: None  # called once the new party has its own player


class PlayerPage(Route):
    """The page of a person, by their id, or else of whoever is playing."""

    person_id: str | None = None


class Everybody(Route):
    """The list of all who have played, where a row opens their page."""


class Daily(Route):
    pass


class DailyTable(_OfSession):
    tag: Tag


class GameMenu(_OfGame):
    """What there is of a game besides playing it: its lesson, rules, ladder, puzzles and score pad."""

    ladder_first: bool = False


class Quit(Route):
    """Ask whether to quit."""


class GameNight(Route):
    """The menu of the network, the score pad, the standings and the list of games."""


class Puzzles(_OfGame):
    pass


class Ladder(_OfGame):
    pass


class Standings(Route):
    pass


class Join(Route):
    pass


class NewScorePad(Route):
    game: AnyGame | None = None  # the box to begin with


class NewGame(Route):
    game: AnyGame
    hosting: bool = False
    together: bool = False  # with two people at this screen, whoever played last


class Lesson(_OfGame):
    pass


class Rules(_OfGame):
    pass


class Play(_OfMatch):
    """Play a match at this screen, as a new saved game. `on_start` is called just before its table opens."""

    on_start: Callable[[], object] = lambda: None
    file: Path | None = None  # a new file of the player's, to keep it in as well


class Challenge(_OfGame):
    """A rated game of one person against a bird of the ladder."""

    person_id: str
    level: str
    on_start: Callable[[], object]


class Host(Route):
    """The lobby of a new table. `on_start` is called between the lobby and the game."""

    match: Match
    remote_seats: tuple[int, ...]
    on_start: Callable[[], object]
    phone_seats: tuple[int, ...] = ()


class HostAgain(Route):
    """A saved table, under its old invitation. Opening it raises Refusal if it cannot listen."""

    autosaver: Autosaver
    match: Match


class NetworkPause(_OfSession):
    """The pause menu of a table on the network."""


class Arrival(_OfSession):
    """Ask the host about a phone that has found the table full."""


class Newcomer(Route):
    """Ask the host whether a guest is the listed person of their name, if there is one."""

    link: Link
    guest: Player


class BackUp(Route):
    pass


class Restore(Route):
    """Restore this backup after asking, or else offer those that can be found."""

    path: Path | None = None


class Study(_OfMatch):
    """The study table, at a seat's costliest turn or else `from_start`."""

    seat: int | None = None
    from_start: bool = False
    beside: tuple[Match, ...] = ()  # other games of the same deal, to compare it with


class Share(_OfMatch):
    sharers: tuple[int, ...] = ()  # the seats of this screen, if they are known


class SharePad(Route):
    """The postcard of a game that was scored on the pad."""

    pad: ScorePad


class DroppedFile(Route):
    path: Path
