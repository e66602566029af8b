"""The part of the puzzles' page that lists a person's kept positions of one game."""

from functools import partial

from pygame import FRect

from common.core.errors import Refusal
from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.features.history.lists import draw_nothing, draw_row
from common.features.puzzles.card import draw_card
from common.features.puzzles.retry import RetryTable, open_position
from common.features.review.move import lost
from common.i18n import _, sentence
from common.screens.dialog import Option, ask_first
from common.storage import kept
from common.storage.kept import Kept
from common.storage.people import Person
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.layout import FILL, WIDE


class KeptList:
    def __init__(self, app: App, game: AnyGame, person: Person) -> None:
        self._app, self._game, self._person = app, game, person
        self._chooser = Chooser("kept", 58)
        self.positions: list[Kept] = []
        self.reload()

    def reload(self) -> None:
        self.positions = [
            each for each in kept.load(self._person) if each.record.get("game") == self._game.id
        ]
        self._chooser.keep_within(len(self.positions))

    def draw(self, canvas: Canvas, listing: FRect, card: FRect) -> None:
        if not self.positions:
            words = _(
                "In a game's review, click Keep beside a costly move. It will wait here for another try."
            )
            draw_nothing(canvas, listing.union(card), words)
            return
        chosen = self.positions[self._chooser.index]
        retry = self._draw_chosen(canvas, card, chosen)
        for index, line in self._chooser.rows(canvas, listing, len(self.positions), retry):
            each = self.positions[index]
            note = _("Put right") if each.mended else _("Not yet put right")
            draw_row(canvas, line, each.since, _title(each), note, lost(each.loss))

    def _draw_chosen(self, canvas: Canvas, card: FRect, position: Kept) -> widgets.Action | None:
        """Returns the way to try it, if it can be opened."""
        retry = None
        try:
            match, played = open_position(position)
        except Refusal as refusal:
            canvas.panel(card)
            words, buttons = layout.column(layout.inset(card, WIDE), FILL, layout.BIG_BUTTON)
            text = _("This position cannot be opened. {cause}.", cause=sentence(refusal.phrase))
            canvas.text(text, words, colour=theme.VERMILION, align="centre", wrap=True, elide=True)
        else:
            retry = partial(self._retry, position)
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
        def remove() -> None:
            kept.remove(self._person, position)
            self.reload()

        text = Phrase("The game itself is not touched, and its review can keep the position again.")
        ask_first(self._app, Phrase("Remove this position?"), text, Option(Phrase("Remove"), remove))


def _title(position: Kept) -> str:
    return _("Move {number}", number=position.number)
