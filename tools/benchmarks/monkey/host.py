"""`spring-table host` in a process of its own, made cheap and repeatable.

For each number on its input it waits until the bots have moved, sends every phone a beat with that mark,
and prints how the table stands.
"""

import asyncio
import json
import re
import sys
import threading
from dataclasses import replace
from functools import partial
from typing import Any
from unittest.mock import patch

from common import cli
from common.bots.think import choose
from common.bots.worker import InProcess
from common.commands import host as command
from common.core.budget import Budget
from common.core.game import Move, View
from common.core.match import Match
from common.features.phone.site import _read
from common.net.host import Host, Options
from common.net.limits import LIMITS
from common.net.phones import File
from common.net.sender import Sender
from common.session.protocol import Message
from common.session.rematch import next_match

_PLENTY = (10**6, 10**6)  # the monkey plays in seconds what takes people an hour
_LIMITS = replace(LIMITS, guest_messages=_PLENTY, guest_bytes=_PLENTY, requests=_PLENTY)
_POSTCARD = (320, 200)


class Marked(Message, frozen=True, tag="beat"):
    mark: int


async def _report(host: Host, mark: int) -> None:
    authority = host._authority
    while host._changed.is_set() or not (
        authority._bots_idle or not authority.started or authority._votes.take_back or authority.match.over
    ):
        await asyncio.sleep(0.001)
    for guest in authority.roster.guests:
        if isinstance(guest.connection, Sender):
            guest.connection.send(Marked(mark))
    match = authority.match
    standing = {
        "match": match.id,
        "kind": f"{match.game.id} {match.mode}",
        "over": match.over,
        "names": [None if player.bot else player.name for player in match.players],
        "moves": match.record().moves if match.over else (),
    }
    print(json.dumps(standing), flush=True)


def _answer(host: Host) -> None:
    for line in sys.stdin:
        host._thread.call(asyncio.ensure_future, _report(host, int(line)))
    host.close()  # the monkey has gone


def _announce(host: Host, _arguments: object) -> None:
    print(host.invitation, flush=True)
    threading.Thread(target=_answer, args=(host,), daemon=True).start()


def _next_match(match: Match, **choices: Any) -> Match:
    with patch("common.session.rematch.new_seed", return_value=(match.record().seed or 0) + 1):
        return next_match(match, **choices)


def _choose(game_id: str, view: View, level: str, budget: Budget, _seed: int | None = None) -> Move:
    return choose(game_id, view, level, budget, seed=1)


def _blank_art(name: str) -> File:
    """Each picture keeps its size. Reading what is in it would be most of the work of a reload."""
    file = _read(name)
    root = re.search(rb"<svg[^>]*>", file.body) if name.endswith(".svg") else None
    return replace(file, body=root[0] + b"</svg>") if root else file


if __name__ == "__main__":
    with (
        patch.multiple(
            command,
            Options=partial(Options, budget=Budget(effort=1), limits=_LIMITS),
            Worker=InProcess,
            _announce=_announce,
        ),
        patch("common.bots.think.choose", _choose),
        patch("common.features.phone.site._read", _blank_art),
        patch("common.session.authority.next_match", _next_match),
        patch("common.features.phone.postcard._SIZE", _POSTCARD),
    ):
        cli.main()
