"""Opening a profile, filling it, and reading it back without a window."""

import os
from dataclasses import replace
from unittest import mock

from common.core.match import new_match_id
from common.features.history.model import every_game
from common.features.players.model import progress
from common.profile import people
from common.profile.people import Person
from common.profile.profile import Profile


def open_profile(folder=None):
    """The profile of the test's per-user folder, or of another computer's. The caller closes it."""
    with mock.patch.dict(os.environ, {"SPRING_TABLE_HOME": str(folder)} if folder else {}):
        profile = Profile()
        profile.opened.result(60)
        profile.flush()
    return profile


def read(profile, function, *arguments, **options):
    return profile.read(function, *arguments, **options).result(60)


def write(profile, function, *arguments, **options):
    profile.write(function, *arguments, **options)
    profile.flush()


def add_person(profile, name, emblem="moon"):
    write(profile, people.add, person := Person.new(name, emblem))
    return profile.people.get(person.id)


def store(profile, match, seated=(), *, rated=False, ended=None):
    """File a game as a new one, with these people in its first seats. None leaves a seat as it is."""
    players = list(match.players)
    for seat, person in enumerate(seated):
        players[seat] = person.player if person else players[seat]
    played = replace(match.record(), players=tuple(players), match_id=new_match_id(), rated=rated)
    profile.finish_game(played, lambda: None, ended)
    profile.flush()
    return played


def past_games(profile):
    """The newest first, with people's present names."""
    profile.flush()
    games = read(profile, lambda db: list(every_game(db)))
    return [replace(past, players=profile.people.as_now(past.players)) for past in games]


def progress_of(profile, person):
    return read(profile, progress, person.id)
