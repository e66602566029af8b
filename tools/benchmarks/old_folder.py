"""Writes a long history in the files of release ec744d6, for the profile to import."""

import functools
import hashlib
import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from common import catalog
from common.core import daily, record
from common.core.match import Match
from common.core.players import EMBLEMS
from common.core.record import Player, Record

DATA = Path(__file__).parent.parent.parent / "tests" / "data"
_BETWEEN_GAMES = timedelta(days=3650) / 50_000


class _Played(NamedTuple):
    record: Record
    result: tuple[object, ...]  # the sides, scores and winners, as the index has them

    @classmethod
    def of(cls, match: Match) -> "_Played":
        view = match.view(None)
        return cls(match.record(), (view.sides, view.sheet().scores, view.sheet().winners))


def write_folder(home: Path, games: int, crowd: int) -> None:
    """A per-user folder with this many games until now, at a rate of 50,000 in ten years.

    The first of the listed people is playing, and has played both daily gardens on each of those days.
    """
    people = [Player(f"봄 {n}", None, EMBLEMS[n % len(EMBLEMS)], f"{n + 1:012x}") for n in range(crowd)]
    now, owner = datetime.now(UTC), people[0]
    moments = [now - timedelta(days=back) for back in range((games * _BETWEEN_GAMES).days)]
    gardens, tries = [], []
    pars: dict[str, dict[str, daily.Finish]] = {game_id: {} for game_id in catalog.GAME_IDS}
    for ended in moments:
        for game_id in catalog.GAME_IDS:
            played, finish = _daily_garden(game_id, day := ended.astimezone().date())
            seated = replace(played.record, players=(owner, *played.record.players[1:]))
            gardens.append((ended, _Played(seated, played.result)))
            tries.append({"person": owner.id, "game": game_id, "day": day.isoformat(), "outcome": finish})
            pars[game_id][day.isoformat()] = finish
    _write_history(home, iter(gardens))
    add_games(home, games - len(gardens), people, games * _BETWEEN_GAMES)
    files: dict[str, dict[str, object]] = {
        "daily.json": {"searched": True, "tries": tries, "pars": pars},
        "players.json": {"people": [{"id": p.id, "name": p.name, "emblem": p.emblem} for p in people]},
        "settings.json": {"names": [owner.name]},
    }
    for name, content in files.items():
        (home / name).write_text(json.dumps({"format": 1} | content), "utf-8")


def add_games(home: Path, games: int, people: Sequence[Player], period: timedelta) -> None:
    """The tests' stored games over and over, spread over the period until now, with people seated by lot.

    In every third game one person plays against bots.
    """
    samples = [_Played.of(catalog.open_match(record.load(path))) for path in sorted(DATA.glob("records/*"))]
    samples = [sample for sample in samples if sample.result[-1]]  # those that are finished
    now, chance = datetime.now(UTC), random.Random(0)

    def game(number: int) -> tuple[datetime, _Played]:
        played, result = chance.choice(samples)
        players = chance.sample(people, len(played.players))
        if number % 3 == 2:
            rungs = chance.choices(catalog.load_game(played.game).ladder, k=len(players) - 1)
            players[1:] = [Player(f"Bot {seat}", rung.level) for seat, rung in enumerate(rungs)]
        played = replace(played, players=tuple(players), seed=number, assisted=number % 10 == 9)
        return now - period * number / games, _Played(played, result)

    _write_history(home, map(game, range(games)))


@functools.cache
def _daily_garden(game_id: str, day: date) -> tuple[_Played, daily.Finish]:
    deal = daily.Deal(catalog.load_game(game_id), day)
    bots = [Player("Bot", level) for level in deal.setup.opponents]
    match = deal.match([Player("봄"), *bots], daily.Tag(day))
    while waiting := match.waiting():
        match.submit(match.view(waiting[0]).legal_moves()[0])
    return _Played.of(match), daily.finish_of(match)


def _write_history(home: Path, games: Iterator[tuple[datetime, _Played]]) -> None:
    folder = home / "history"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "index.jsonl").open("a", encoding="utf-8") as index:
        for ended, (played, result) in games:
            text = record.dumps(played)
            name = f"{ended:%Y%m%dT%H%M%SZ}-{hashlib.sha256(text).hexdigest()[:12]}.json"
            (folder / name).write_bytes(text)
            table = [played.game, played.mode, list(map(asdict, played.players))]
            line = [name, f"{ended:%Y-%m-%dT%H:%M:%SZ}", *table, *result, played.assisted, False]
            print(json.dumps(line, ensure_ascii=False), file=index)
