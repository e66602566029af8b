"""`spring-table standings`: rank the people by their wins against each other."""

import argparse
import json
import sys
from datetime import date

from common import catalog
from common.commands.stored import open_usable_profile
from common.features.standings import model
from common.features.standings.spreadsheet import as_csv


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from", dest="first", type=day, metavar="DATE", help="the first day, such as 2027-01-14"
    )
    parser.add_argument(
        "--to", dest="last", type=day, metavar="DATE", help="the last day; each runs until 5 a.m."
    )
    parser.add_argument(
        "--game", choices=catalog.GAME_IDS, metavar="GAME", help=" or ".join(catalog.GAME_IDS)
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="one person a line")
    form.add_argument("--csv", action="store_true", help="for a spreadsheet")


def day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError as error:
        raise argparse.ArgumentTypeError("must be a date like 2027-01-14") from error


def run(arguments: argparse.Namespace) -> int:
    period = model.Period(arguments.first, arguments.last)
    if period.first and period.last and period.first > period.last:
        raise argparse.ArgumentError(None, "--from is after --to")
    with open_usable_profile() as profile:
        places = profile.read(model.rank, profile.people, period, arguments.game).result().places
    if arguments.csv:
        games = [each for each in catalog.games() if arguments.game in (None, each.id)]
        sys.stdout.buffer.write(as_csv(places, games, period))
        return 0
    for place in places:
        line = {"rank": place.rank, "name": place.person.label, "games": place.games, "wins": place.wins}
        print(
            json.dumps(line) if arguments.json else "{rank:3}  won {wins} of {games}  {name}".format_map(line)
        )
    return 0
