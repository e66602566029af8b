"""Tries at the daily garden and its marks, stored without playing them."""

from common.core.daily import Finish
from common.core.match import new_match_id
from common.features.daily import marks, model
from tests.support.profiles import write


def enter_marks(profile, deal, leads=(-5, 8, 20)):
    """The leads of the weak bird, the middling one and Crane. Their games have no moves."""
    for level, lead in zip(marks.levels(deal), leads, strict=True):
        write(profile, model.keep_bird_game, model.BirdGame(deal, level, Finish(100, 100 - lead), ()))


def enter_try(profile, person, day, game="garden", *, finish=(50, 40), late=False, rated=True):
    """`finish` is the score and the rival's, or None for a try that was given up."""
    row = (new_match_id(), person.id, game, day.isoformat(), late, rated, *(finish or (None, None)))
    write(profile, lambda db: db.execute("INSERT INTO daily_tries VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row))
