"""The process that `kills` kills. It imports an old folder, or follows an endless script of changes.

It prints `phase TIME NAME` as it enters each phase, and `done COUNT` once that many steps are on the disk.
"""

import contextlib
import itertools
import os
import random
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Any

from common import catalog
from common.core import daily
from common.core.match import Match
from common.core.record import Player, Record
from common.core.scorepad import ScorePad
from common.features.backup import model as backup
from common.features.puzzles import model as puzzles
from common.features.review import kept
from common.features.scorepad import model as pads
from common.profile import backups, games, house, importer, merging, people
from common.profile.people import Person
from common.profile.profile import Profile
from common.saves import slots
from common.saves.files import home
from common.saves.settings import load_settings, save_settings
from common.session.autosaver import Autosaver

IMPORT = READING, WRITING, FIRST_BACKUP, MOVING = (
    "import: reading the old files",
    "import: writing the database",
    "import: its first backup",
    "import: moving the originals",
)
IMPORTED = "import: just after it"
ENDING = LAST_SAVE, TRANSACTION, REMOVAL = (
    "game's end: the last save",
    "game's end: the transaction",
    "game's end: removing its file",
)
OTHER = STARTING, PLAY, PEOPLE, MERGE, PUZZLES, PADS, SETTINGS, DATED_BACKUP, BACKUP_FILE = (
    "starting", "play", "people", "merges", "puzzles", "score pads", "settings", "dated backup",
    "backup file",
)  # fmt: skip
BETWEEN = "between two changes"
BACKUP, OWN_FILE = "backup.zip", "게임"

_PAUSE = 0.001  # seconds at the start of each phase, since some are over before a signal could arrive
_MOVES_LEFT = 4  # when a game is first saved, so that many games end
_REGULAR = Person("a" * 12, "단골", "moon", "a" * 32)


def whole_game(number: int) -> Record:
    """The script's game of this number. Every fourth is a first try at a daily garden."""
    game, chance = catalog.games()[number // 4 % len(catalog.GAME_IDS)], random.Random(number)
    if number % 4 == 3:
        deal = daily.Deal(game, date(2000, 1, 1) + timedelta(days=number))
        bots = [Player("Bot", level) for level in deal.setup.opponents]
        match = deal.match([_REGULAR.player, *bots], daily.Tag(deal.day), rated=True)
    else:
        players = [_visitor(number).player, _REGULAR.player, Player("Bot", "easy"), Player("Bot 2", "hard")]
        match = Match.new(game, "standard", players[: 2 + number % 4], number, rated=number % 3 > 0)
    while waiting := match.waiting():
        match.submit(chance.choice(match.view(waiting[0]).legal_moves()))
    return replace(match.record(), match_id=f"{number:016x}")


def _visitor(number: int) -> Person:
    return Person(f"{number:012x}", f"손님 {number}", "blossom", f"{number:032x}")


class Round:
    """One game, and one change of every other kind. A step is one change, and always the same one."""

    def __init__(self, profile: Profile, number: int, enter: Callable[[str], object]) -> None:
        self._profile, self._number, self._enter = profile, number, enter
        self._whole = whole_game(number)
        self._table: tuple[Autosaver, Match] | None = None

    @property
    def steps(self) -> list[Callable[[], object]]:
        number, visitor = self._number, _visitor(self._number)
        moment = datetime(2000, 1, 1, tzinfo=UTC)
        opening = replace(self._whole, moves=())
        position = kept.Kept(str(number), opening, self._whole.moves[0], 1, 1.0, moment)
        seated = visitor.player, _REGULAR.player
        pad = ScorePad(
            catalog.load_game("ohanami"), "standard", seated, {"counts": [1] * 14}, f"{number:016}x"
        )

        def write(phase: str, work: Callable[..., object], *arguments: object) -> Callable[[], None]:
            return partial(self._write, phase, work, *arguments)

        database = self._profile.database
        return [
            write(PEOPLE, people.add, visitor),
            write(PLAY, games.begin, opening),
            *(partial(self._play, left) for left in range(_MOVES_LEFT, -1, -1)),
            write(PEOPLE, people.rename, visitor.id, f"친구 {number}"),
            write(PUZZLES, puzzles.mark_solved, visitor.id, f"puzzle-{number}"),
            write(PUZZLES, kept.add, visitor.id, position),
            write(PADS, pads.save, pad),
            write(PADS, pads.finish, pad, moment),
            write(MERGE, merging.merge, visitor.id, _visitor(number - number % 3).id),
            write(PEOPLE, merging.remove, _visitor(number - 3).id if number % 6 == 3 else ""),
            write(SETTINGS, house.keep, {"switches": {"garden": [str(number)]}}),
            self._change_setting,
            partial(self._run, DATED_BACKUP, database.back_up),
            partial(self._run, BACKUP_FILE, lambda: backup.back_up(database, home() / BACKUP)),
        ]

    def close(self) -> None:
        if self._table:
            self._table[0].close()

    def _write(self, phase: str, work: Callable[..., object], *arguments: object) -> None:
        self._enter(phase)
        self._profile.write(work, *arguments)

    def _run(self, phase: str, job: Callable[[], object]) -> None:
        self._enter(phase)
        self._profile.submit(job).result()

    def _play(self, left: int) -> None:
        """Save the game with this many moves to go, in the per-user folder and in a file of its own."""
        autosaver, match = self._table = self._table or self._sit_down()
        for move in self._whole.moves[len(match.record().moves) : len(self._whole.moves) - left]:
            match.submit(match.game.read_move(move))
        self._enter(PLAY if left else LAST_SAVE)
        autosaver.save(match)
        autosaver.flush()
        if autosaver.trouble:
            raise RuntimeError(autosaver.trouble)

    def _sit_down(self) -> tuple[Autosaver, Match]:
        slot = slots.Slot(slots.folder() / f"{self._whole.match_id}.json")
        if slot.exists:
            return Autosaver.resume(self._profile, slot)
        (file := home() / f"{OWN_FILE} {self._whole.match_id}.json").unlink(missing_ok=True)
        return Autosaver(self._profile, file, slot), catalog.open_match(replace(self._whole, moves=()))

    def _change_setting(self) -> None:
        settings = load_settings()[0]
        settings.last_invitation = str(self._number)
        self._enter(SETTINGS)
        save_settings(settings)


STEPS_IN_A_ROUND = 18


def follow_script(
    steps: Iterable[int],
    enter: Callable[[str], object] = lambda phase: None,
    done: Callable[[int], object] = lambda count: None,
) -> None:
    """Take these consecutive steps in the current per-user folder."""
    enter(STARTING)
    with contextlib.closing(Profile()) as profile:
        profile.opened.result()
        profile.flush()
        enter(BETWEEN)
        for number, in_round in itertools.groupby(steps, lambda step: step // STEPS_IN_A_ROUND):
            with contextlib.closing(Round(profile, number, enter)) as current:
                actions = current.steps
                assert len(actions) == STEPS_IN_A_ROUND
                for step in in_round:
                    actions[step % STEPS_IN_A_ROUND]()
                    profile.flush()
                    if profile.trouble:
                        raise RuntimeError(profile.trouble)
                    done(step + 1)
                    enter(BETWEEN)


def _say(line: str) -> None:
    os.write(sys.stdout.fileno(), f"{line}\n".encode())  # in one piece, whichever thread says it


def _enter(phase: str) -> None:
    _say(f"phase {time.perf_counter()} {phase}")
    time.sleep(_PAUSE)


def _announce(owner: object, name: str, phase: str, following: str = "") -> None:
    """Make one of the program's functions say when it is called, and what follows when it returns."""
    function = getattr(owner, name)

    def announced(*arguments: Any, **options: Any) -> Any:
        _enter(phase)
        result = function(*arguments, **options)
        if following:
            _enter(following)
        return result

    setattr(owner, name, announced)


def main(job: str) -> None:
    """`job` is "import", or the number of the first step to take."""
    if job == "import":
        _announce(importer, "import_folder", READING, WRITING)
        _announce(backups, "update", FIRST_BACKUP)
        _announce(importer, "put_originals_away", MOVING)
        Profile().opened.result()
        _enter(IMPORTED)
        sys.stdin.read()  # until it is killed
    else:
        _announce(games, "finish", TRANSACTION)
        _announce(slots.Slot, "remove", REMOVAL)
        follow_script(itertools.count(int(job)), _enter, lambda count: _say(f"done {count}"))


if __name__ == "__main__":
    main(sys.argv[1])
