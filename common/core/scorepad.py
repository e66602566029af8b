"""The score pad of a game that is played with the real box. It holds what was entered, and no total."""

from dataclasses import dataclass, field

from common.core.errors import Malformed
from common.core.game import AnyGame, Json, Sheet, View
from common.core.match import new_match_id
from common.core.record import Player


@dataclass(frozen=True)
class ScorePad:
    game: AnyGame
    mode: str
    players: tuple[Player, ...]
    entries: Json = field(default_factory=dict)  # only the game can read them
    id: str = field(default_factory=new_match_id)

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def seats(self) -> int:
        return len(self.players)

    def opening_view(self) -> View:
        """A view of some deal at this table, which tells who plays on which side."""
        view: View = self.game.opening_view(self.mode, self.seats)
        return view

    def sheet(self) -> Sheet:
        """The score that the entries come to. Raises Malformed."""
        self.game.check_seats(self.mode, self.seats)
        if not self.game.score_entries:
            raise Malformed("{game} has no score pad", game=self.game.title)
        return self.game.score_entries(self.mode, self.seats, self.entries)
