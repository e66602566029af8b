"""Tries at the daily garden, stored without playing them."""

from common.core.match import new_match_id
from tests.support.profiles import write


def enter_try(profile, person, day, game="garden", *, finish=(50, 40), late=False, rated=True):
    """`finish` is the score and the rival's, or None for a try that was given up."""
    row = (new_match_id(), person.id, game, day.isoformat(), late, rated, *(finish or (None, None)))
    write(profile, lambda db: db.execute("INSERT INTO daily_tries VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row))
