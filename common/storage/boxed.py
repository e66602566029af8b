"""The score pad of a game played with the real box. It holds the entries, and no total."""

from pathlib import Path
from typing import Literal

import msgspec

from common import catalog
from common.core import record
from common.core.errors import Malformed
from common.core.game import AnyGame, Json, Sheet, View
from common.core.record import MAX_NAME, Player, clean_name


class Pad(msgspec.Struct, frozen=True):
    game_id: str = msgspec.field(name="game")
    mode: str
    players: tuple[Player, ...]  # while it is unfinished, a name that was not given is empty
    entries: Json

    def __post_init__(self) -> None:
        if any(each.bot or each.name != clean_name(each.name, MAX_NAME) for each in self.players):
            raise ValueError("a player is not a person with a plain name")
        try:
            self.sheet()
        except Malformed as fault:
            raise ValueError(str(fault)) from fault

    @property
    def game(self) -> AnyGame:
        return catalog.load_game(self.game_id)

    def opening_view(self) -> View:
        """It tells who plays on which side."""
        view: View = self.game.opening_view(self.mode, len(self.players))
        return view

    def sheet(self) -> Sheet:
        game = self.game
        game.check_seats(self.mode, len(self.players))
        if not game.score_entries:
            raise Malformed("{game} has no score pad", game=game.title)
        return game.score_entries(self.mode, len(self.players), self.entries)


class _Finished(msgspec.Struct):
    format: Literal[1]
    pad: Pad


def dumps(pad: Pad) -> bytes:
    return msgspec.json.encode(_Finished(1, pad)) + b"\n"


def load(path: Path) -> Pad:
    """Raises Refusal."""
    data = record.read_json(record.read_file(path))
    try:
        return msgspec.convert(data, _Finished).pad
    except msgspec.ValidationError as error:
        cause = clean_name(str(error), MAX_NAME)
        raise Malformed("this is not a sound score pad ({cause})", cause=cause) from error
