"""`spring-table players`: list the people who play at this computer."""

import argparse
import json

from common import catalog
from common.commands.stored import open_usable_profile
from common.features.players import model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="one person a line")


def run(arguments: argparse.Namespace) -> int:
    with open_usable_profile() as profile:
        listed = profile.people
        progress = profile.read(lambda db: {key: model.progress(db, key) for key in listed.by_id}).result()
    for person in listed.listed:
        made, current = progress[person.id], person.id == listed.current_id
        ratings = {game: rating.points for game, rating in made.ratings.items() if rating.games}
        if arguments.json:
            who = {"id": person.id, "name": person.label, "current": current}
            print(json.dumps(who | vars(made) | {"ratings": ratings}))
        else:
            figures = [f"{catalog.load_game(game).title} {points}" for game, points in ratings.items()]
            name = f"{person.label} (playing)" if current else person.label
            print(", ".join([f"{name}: won {made.wins} of {made.games}", *figures]))
    return 0
