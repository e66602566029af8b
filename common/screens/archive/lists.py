"""What the lists of unfinished and finished games share: rows to choose from, and a card beside them."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from pygame import FRect

from common.core.match import DamagedRecord, Match
from common.core.phrase import Phrase
from common.screens.archive.still import draw_preview
from common.screens.archive.words import level_words
from common.screens.dialog import Dialog
from common.screens.open_match import offer_legal_part
from common.session.names import side_names
from common.storage.files import readable
from common.storage.unfinished import Damaged
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import square
from common.ui.scroll import Scroll
from common.ui.widgets import Action

CARD_WIDTH = 332


class Chooser:
    """A list with one row chosen. It is one stop for the keyboard, and the arrows move the choice."""

    def __init__(self, key: str, row_height: float) -> None:
        self.index = 0
        self._key = key
        self._height = row_height
        self._scroll = Scroll()

    def reset(self) -> None:
        self.index = self._scroll.first = 0

    def rows(
        self, canvas: Canvas, rect: FRect, count: int, enter: Action | None = None
    ) -> list[tuple[int, FRect]]:
        """Draw the frame, and return the rows in view. `enter` is for Enter, or a click on the chosen row."""
        self.index = max(0, min(self.index, count - 1))
        room = rect.inflate(-16, -16)
        shown = int(room.h // self._height)
        canvas.panel(rect)
        on_key = partial(self._key_pressed, count, shown)
        canvas.add(Target(self._key, rect, enter, default=True, on_key=on_key, contains=_nowhere))
        rows = self._scroll.rows(canvas, f"{self._key}:bar", room, count, room.h / shown - 1e-3)
        for index, row in rows:
            key, chosen = f"{self._key}:{index}", index == self.index
            if chosen:
                canvas.panel(row.inflate(0, -2), theme.GLOW, theme.GOLD, radius=7)
            elif canvas.pointing.hover == key:
                canvas.panel(row.inflate(0, -2), theme.PAPER, None, radius=7)
            elif index + 1 not in (self.index, rows[-1][0] + 1):
                canvas.fill(FRect(row.x + 8, row.bottom - 1, row.w - 16, 1), theme.DEEP)
            action = enter if chosen else partial(setattr, self, "index", index)
            canvas.add(Target(key, row, action, focusable=False))
        return rows

    def _key_pressed(self, count: int, shown: int, name: str) -> bool:
        steps = {"up": -1, "down": 1, "page up": -shown, "page down": shown, "home": -count, "end": count}
        before, self.index = self.index, max(0, min(self.index + steps.get(name, 0), count - 1))
        if self.index != before:
            self._scroll.first = min(max(self._scroll.first, self.index - shown + 1), self.index)
        return self.index != before


def _nowhere(point: object) -> bool:
    return False


def split(room: FRect) -> tuple[FRect, FRect]:
    """The places of the list and of the card."""
    return (
        FRect(room.topleft, (room.w - CARD_WIDTH - 14, room.h)),
        FRect(room.right - CARD_WIDTH, room.y, CARD_WIDTH, room.h),
    )


def draw_row(canvas: Canvas, row: FRect, moment: datetime, title: str, note: str, figure: str) -> None:
    local, top = moment.astimezone(), row.centery - 22
    canvas.text(f"{local:%Y-%m-%d}", FRect(row.x + 12, top + 1, 96, 22), theme.SMALL + 1)
    canvas.text(f"{local:%H:%M}", FRect(row.x + 12, top + 24, 96, 20), theme.SMALL, theme.SOFT)
    score = FRect(row.right - 212, row.y, 200, row.h)
    used = canvas.text(figure, score, theme.BODY + 2, bold=True, align="right")
    words = FRect(row.x + 118, top, used.x - row.x - 130, 24)
    canvas.text(title, words, theme.BODY + 1, bold=True, elide=True)
    canvas.text(note, FRect(words.x, top + 24, words.w, 20), theme.SMALL, theme.SOFT, elide=True)


def draw_card(canvas: Canvas, card: FRect, match: Match) -> None:
    """The table, and each side's score. The lowest 110 units are left for buttons."""
    picture = FRect(card.x + 14, card.y + 14, card.w - 28, (card.w - 28) * 5 / 8)
    draw_preview(canvas, picture, match, match.cursor)
    view = match.view(None)
    sheet, top = view.sheet(), picture.bottom + 12
    height = min(44, (card.bottom - 116 - top) / len(view.sides))
    for side, name in enumerate(side_names(view, match.players)):
        row = FRect(picture.x, top + side * height, picture.w, height)
        levels = [level_words(bot) for seat in view.sides[side] if (bot := match.players[seat].bot)]
        won = side in sheet.winners
        if won:
            canvas.panel(row.inflate(4, -2), theme.GLOW, None, radius=7)
            canvas.image("common/laurel", square((row.x + 17, row.centery), 28))
        else:
            icon = "person" if len(levels) < len(view.sides[side]) else "bot"
            canvas.icon(icon, (row.x + 17, row.centery), 20, theme.SOFT)
        words = f"{name} · {levels[0]}" if len(view.sides[side]) == len(levels) == 1 else name
        canvas.text(words, FRect(row.x + 38, row.y, row.w - 96, row.h), bold=won, elide=True)
        figure = FRect(row.right - 58, row.y, 50, row.h)
        canvas.text(str(sheet.scores[side]), figure, theme.LARGE, bold=True, align="right")


def draw_nothing(canvas: Canvas, room: FRect, words: str) -> None:
    canvas.panel(room)
    canvas.image("common/bough", FRect(room.centerx - 150, room.centery - 170, 300, 200))
    text = FRect(room.centerx - 280, room.centery + 44, 560, 60)
    canvas.text(words, text, theme.LARGE, theme.SOFT, align="centre", valign="top", wrap=True)


def report_damage(app: App, damaged: Sequence[Damaged]) -> None:
    for file in damaged:
        whereabouts = Phrase("The file is kept as {path}", path=readable(file.path))
        if isinstance(file.refusal, DamagedRecord):
            offer_legal_part(app, file.refusal, whereabouts)
        else:
            text = Phrase("{cause}.\n{whereabouts}", cause=file.refusal.phrase, whereabouts=whereabouts)
            app.push(Dialog(app, Phrase("A saved game cannot be read"), text))
