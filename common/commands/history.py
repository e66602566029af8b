"""`spring-table history`: list the past games, or print their records."""

import argparse
import json
from sqlite3 import Connection

from common import catalog
from common.commands.stored import open_usable_profile
from common.commands.streams import warn
from common.core import record
from common.core.errors import Refusal
from common.core.game import Json
from common.core.players import PARTNERS, RIVAL
from common.core.record import Record
from common.features.history.model import every_game
from common.profile import games
from common.profile.people import People
from common.profile.results import PastGame

_AT_ONCE = 500  # records read in one transaction, so that a slow reader of the output holds nobody up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="one game a line")
    form.add_argument("--records", action="store_true", help="one record a line, as `score -` reads them")


def run(arguments: argparse.Namespace) -> int:
    status = 0
    with open_usable_profile() as profile:
        played, people = profile.read(lambda db: list(every_game(db))).result(), profile.people
        if not arguments.records:
            for past in played:
                print(json.dumps(_as_json(past, people)) if arguments.json else _as_text(past, people))
            return 0
        for first in range(0, len(played), _AT_ONCE):
            for found in profile.read(_records, played[first : first + _AT_ONCE], people).result():
                if isinstance(found, Record):
                    print(json.dumps(record.to_json(found)))
                else:
                    warn(f"spring-table: {found}")
                    status = 1
    return status


def _records(db: Connection, played: list[PastGame], people: People) -> list[Record | str]:
    """The record of each game that has moves, or else what is wrong with it."""
    found: list[Record | str] = []
    for past in played:
        try:
            if isinstance(content := games.load_content(db, past, people), Record):
                found.append(content)
        except Refusal as refusal:
            found.append(f"{past.ended.isoformat()}: {refusal}")
    return found


def _as_json(past: PastGame, people: People) -> Json:
    summary = past.summary
    return {
        "game": past.game,
        "mode": past.mode,
        "ended": past.ended.isoformat(),
        "players": [player.name for player in people.as_now(past.players)],
        "scores": summary.scores,
        "winners": summary.winners,
        "rated": past.kind == "rated",
        "box": summary.score_pad,
        "resigned": summary.resigned,
        "daily": summary.daily,
        "played_on": summary.played_on,
    }


def _as_text(past: PastGame, people: People) -> str:
    summary, players = past.summary, people.as_now(past.players)
    names = [PARTNERS.join(players[seat].name for seat in seats) or str(RIVAL) for seats in summary.sides]
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, summary.scores, strict=True))
    winners = f"; won by {', '.join(names[side] for side in summary.winners)}" if summary.winners else ""
    resigned = "".join(f"; {players[seat].name} resigned" for seat in summary.resigned if summary.winners)
    title, kind = catalog.load_game(past.game).title, "score pad" if summary.score_pad else past.kind
    return f"{past.ended.astimezone():%Y-%m-%d %H:%M}  {title}, {kind}: {scores}{resigned}{winners}"
