"""Leaving a game under Continue, and moving at an open table."""

from common.session.autosaver import Autosaver


def save(profile, match):
    """Save a game as a table that was left does. Returns its slot."""
    autosaver = Autosaver(profile)
    autosaver.save(match)
    autosaver.register(match)
    autosaver.close()
    profile.flush()
    return autosaver.slot


def play_a_move(table):
    session = table.session
    session.submit(session.view(session.waiting()[0]).legal_moves()[0])
