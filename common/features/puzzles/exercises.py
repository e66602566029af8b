"""Opening an exercise of any kind: a proved ending, a judged middle game or a kept position."""

from contextlib import suppress

from common import catalog
from common.core.errors import Refusal
from common.core.record import Player
from common.features.puzzles import model, themes
from common.features.puzzles.attempt import Attempt
from common.features.puzzles.judged_attempt import JudgedAttempt
from common.features.puzzles.model import Exercise, Progress
from common.features.review.kept import Kept
from common.i18n import _, ngettext
from common.profile.people import Person
from common.session.names import default_name

AnyAttempt = Attempt | JudgedAttempt


def begin(exercise: Exercise, person: Person) -> AnyAttempt:
    """In a puzzle the person sits opposite the ladder's strongest birds. Raises Refusal."""
    if isinstance(exercise, Kept):
        return JudgedAttempt(exercise)
    game = catalog.load_game(exercise.record.game)
    attempt = JudgedAttempt(exercise) if exercise.judged else Attempt(game, themes.endings(game.id), exercise)
    rivals = game.ladder[::-1][: len(exercise.record.players) - 1]
    players = [Player(default_name(0, rung.level), rung.level) for rung in rivals]
    players.insert(attempt.seat, person.player)
    attempt.match.players = tuple(players)
    return attempt


def following(progress: Progress, leaving: Exercise | None = None) -> Exercise:
    """What is due comes first, unless it cannot be opened. Then comes a new puzzle."""
    for exercise in progress.due(model.today()):
        if not (leaving and exercise.id == leaving.id):
            with suppress(Refusal):
                begin(exercise, progress.person)
                return exercise
    return progress.next_puzzle(leaving)


def title(exercise: Exercise) -> str:
    """It never tells the theme."""
    if isinstance(exercise, Kept):
        return _("Kept from a game: move {number}", number=exercise.number)
    return _("A judged middle game") if exercise.judged else _("A proved ending")


def task(exercise: Exercise) -> str:
    if isinstance(exercise, Kept):
        return _("Find a better move than the one that was played.")
    if exercise.judged:
        return _("Find the move that Crane judges clearly the best.")
    return _("Nothing is hidden. Find the one move that wins against every reply.")


def comes_back(days: int) -> str:
    if days <= 1:
        return _("Comes back tomorrow") if days else _("Due today")
    return ngettext("Comes back in {count} day", "Comes back in {count} days", days)
