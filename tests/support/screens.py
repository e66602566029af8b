"""Starting a game from the menu, and playing it quickly to its result."""

from dataclasses import replace

from common import catalog
from common.core.players import BOT_NAMES
from common.core.record import Player
from common.i18n import say
from common.profile import house, people
from common.screens import routes
from common.screens.owner import OwnersScreen
from common.screens.table.live import LiveTable
from common.screens.table.sheet import ScoreSheet
from tests.support.driver import example
from tests.support.profiles import add_person, write


def bird(level):
    return Player(say(BOT_NAMES[level]), level)


def owner(window):
    """Who is playing at this computer."""
    window.profile.flush()
    return window.profile.people.current


def play_as(window, name, emblem="moon"):
    """List a new person, and make them the one who is playing."""
    person = add_person(window.profile, name, emblem)
    write(window.profile, people.choose, person.id)
    window.wait()
    return person


def names_listed(window):
    window.profile.flush()
    return sorted(person.name for person in window.profile.people.listed)


def start_game(window, game, *steps):
    """Set a table up from the menu. The steps come before Start. Returns the session."""
    window.use(f"play:{game}", *steps, "start")
    return table_session(window)


def table_session(window):
    """The session of the table that is opening, past any card that introduces its mode."""
    while type(window.scene).__name__ == "Card":
        window.key("return")
    assert isinstance(window.scene, LiveTable), window.text
    return window.scene.session


def go_home(window):
    window.app.home()
    window.wait()


def seated_example(name, players, moves=None, **changes):
    """An example game with other players, and other values of its record."""
    return catalog.open_match(replace(example(name, moves).record(), players=tuple(players), **changes))


def won_by(person, level, name="garden-standard-2", **changes):
    """A finished game of two that the person has won against a bird."""
    players = [person.player, bird(level)]
    return seated_example(name, players[:: 1 if example(name).winners() == (0,) else -1], **changes)


def play_saved(window, match):
    """Open a table whose result will be stored. Returns its session."""
    window.use(routes.Play(match))
    return next(scene for scene in reversed(window.app.scenes) if isinstance(scene, LiveTable)).session


def play_until(window, session, done):
    """Make the first legal move for every person, and let the bots make theirs."""
    while not done() and not session.over:
        if seats := [seat for seat in session.waiting() if seat in session.local]:
            session.submit(session.view(seats[0]).legal_moves()[0])
        else:
            session.poll(ready=True)
    window.wait()


def result(window):
    """The text of the result screen, once it is showing and the profile has the game."""
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    table = window.app.scenes[-2]
    if (authority := table.session.authority) and authority.autosaver:
        authority.autosaver.flush()
    window.wait()
    return window.text


def share_the_computer(window):
    write(window.profile, house.set_shared, True)
    window.wait()


class _BehindThePin(OwnersScreen):
    def draw(self, canvas):
        """It only stands under the screens that the owner opens."""


def behind_the_pin(window):
    """From now on the owner of a shared computer is at the window."""
    window.show(_BehindThePin(window.app))
