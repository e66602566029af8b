"""The part of the puzzles' page that lists a person's kept positions of one game."""

from functools import partial

from common.core.errors import Refusal
from common.core.game import Move
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.puzzles.card import position_card
from common.features.puzzles.retry import RetryTable, open_position
from common.features.review import kept
from common.features.review.kept import Kept
from common.i18n import _, sentence
from common.profile.people import Person
from common.screens.dialog import Option, ask_first
from common.screens.lists import GameList, GameRow, nothing
from common.table.shading import lost
from common.ui import theme
from common.ui.app import App
from common.ui.chooser import Chooser
from common.ui.kit import (
    Button,
    Column,
    Panel,
    Part,
    Row,
    Text,
)

_MOST_LINES = 16


class KeptList:
    def __init__(self, app: App) -> None:
        self._app = app
        self._chooser = Chooser("kept", 58)
        self.positions: list[Kept] = []
        self._opened: tuple[Kept, tuple[Match, Move] | Phrase] | None = None

    def show(self, person: Person, positions: list[Kept]) -> None:
        self._person, self.positions = person, positions
        self._chooser.keep_within(len(positions))

    def prepare(self) -> None:
        """Replay the game of the chosen position, once."""
        chosen = self.positions[self._chooser.index] if self.positions else None
        if chosen and not (self._opened and self._opened[0] == chosen):
            try:
                self._opened = chosen, open_position(chosen)
            except Refusal as refusal:
                self._opened = chosen, refusal.phrase

    def parts(self) -> tuple[Part, Part | None]:
        """The list, and the card of the chosen position if there is one."""
        if not self.positions:
            words = _(
                "In a game's review, click Keep beside a costly move. It will wait here for another try."
            )
            return nothing(words), None
        assert self._opened
        position, opened = self._opened
        retry = None if isinstance(opened, Phrase) else partial(self._retry, position)
        ask = partial(self._ask_to_remove, position)
        buttons = Row(
            Button("retry", _("Try again"), retry, icon="play", primary=True, big=True).growing(),
            Button("remove", _("Remove this position"), ask, icon="trash", icon_only=True),
        )
        if isinstance(opened, Phrase):
            words = _("This position cannot be opened. {cause}.", cause=sentence(opened))
            cause = Text(words, colour=theme.VERMILION, align="centre", lines=_MOST_LINES)
            card: Part = Panel(Column(cause.growing(), buttons))
        else:
            match, played = opened
            note = _("Played: {move}", move=match.game.describe_move(played))
            card = position_card(match, played.seat, _title(position), note, buttons)
        return GameList(self._chooser, _("Kept positions"), len(self.positions), self._row, retry), card

    def _row(self, index: int) -> GameRow:
        each = self.positions[index]
        note = _("Put right") if each.solved else _("Not yet put right")
        return GameRow(each.since, _title(each), note, lost(each.loss))

    def _retry(self, position: Kept) -> None:
        self._app.push(RetryTable(self._app, self._person, position))

    def _ask_to_remove(self, position: Kept) -> None:
        remove = partial(self._app.profile.write, kept.remove, self._person.id, position.id)
        text = Phrase("The game itself is not touched, and its review can keep the position again.")
        ask_first(
            self._app, Phrase("Remove this position?"), text, Option("remove", Phrase("Remove"), remove)
        )


def _title(position: Kept) -> str:
    return _("Move {number}", number=position.number)
