"""The part of the puzzles' page that lists a person's kept positions of one game."""

from functools import partial

from pygame import FRect

from common.core.errors import Refusal
from common.core.game import Move
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.puzzles.card import draw_card
from common.features.puzzles.retry import RetryTable, open_position
from common.features.review import kept
from common.features.review.kept import Kept
from common.features.review.move import lost
from common.i18n import _, sentence
from common.profile.people import Person
from common.screens.dialog import Option, ask_first
from common.screens.lists import GameList, GameRow, nothing
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.layout import FILL, WIDE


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

    def draw(self, canvas: Canvas, listing: FRect, card: FRect) -> None:
        if not self.positions:
            words = _(
                "In a game's review, click Keep beside a costly move. It will wait here for another try."
            )
            nothing(words).draw(canvas, listing.union(card))
            return
        chosen = self.positions[self._chooser.index]
        retry = self._draw_chosen(canvas, card, chosen)
        GameList(self._chooser, _("Kept positions"), len(self.positions), self._row, retry).draw(
            canvas, listing
        )

    def _row(self, index: int) -> GameRow:
        each = self.positions[index]
        note = _("Put right") if each.solved else _("Not yet put right")
        return GameRow(each.since, _title(each), note, lost(each.loss))

    def _draw_chosen(self, canvas: Canvas, card: FRect, position: Kept) -> widgets.Action | None:
        """Returns the way to try it, if it can be opened."""
        retry = None
        assert self._opened
        if isinstance(opened := self._opened[1], Phrase):
            canvas.panel(card)
            words, buttons = layout.column(layout.inset(card, WIDE), FILL, layout.BIG_BUTTON)
            text = _("This position cannot be opened. {cause}.", cause=sentence(opened))
            canvas.text(text, words, colour=theme.VERMILION, align="centre", wrap=True, elide=True)
        else:
            (match, played), retry = opened, partial(self._retry, position)
            note = _("Played: {move}", move=match.game.describe_move(played))
            buttons = draw_card(canvas, card, match, played.seat, _title(position), note)
        start, remove = layout.row(buttons, FILL, buttons.h)
        widgets.button(
            canvas, "retry", start, _("Try again"), retry, icon="play", primary=True, size=theme.LARGE
        )
        ask = partial(self._ask_to_remove, position)
        widgets.button(canvas, "remove", remove, "", ask, icon="trash", tip=_("Remove this position"))
        return retry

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
