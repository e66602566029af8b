"""The score sheet, with the winner and what to do next."""

import math
import random
from collections.abc import Callable, Sequence
from itertools import zip_longest

from pygame import FRect

from common.core.game import AnyGame, Sheet
from common.core.phrase import Phrase
from common.i18n import _, say
from common.screens.dialog import Option, draw_options
from common.session.names import verdict
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import BUTTON, box, columns, rows, span, square
from common.ui.motion import linear
from common.ui.scene import Scene

_PETALS = 36
_PETAL_SECONDS = 7


class ScoreSheet(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        game: AnyGame,
        sheet: Sheet,
        names: Callable[[], Sequence[str]],
        pictures: Sequence[str | None],
        options: Sequence[Option],
        news: Callable[[], Phrase | None] = lambda: None,
    ) -> None:
        """`news` is what the table underneath has to say, such as who would like a rematch."""
        super().__init__(app)
        self._game = game
        self._sheet = sheet
        self._names = names
        self._pictures = pictures
        self._options = options
        self._news = news
        self._fall = self.timeline.tween(0, 1, _PETAL_SECONDS, linear)
        app.sounds.play("win")

    def draw(self, canvas: Canvas) -> None:
        names = self._names()
        rect = box(canvas.rect.center, 640 + 75 * len(names), 540)
        canvas.cached(rect.inflate(60, 60), drawing(self._draw_sheet, rect, names))
        buttons = FRect(rect.right - 268, rect.y + 106, 240, span(len(self._options), BUTTON + 1))
        draw_options(canvas, rows(buttons, len(self._options)), self._options)
        if news := self._news():
            strip = box((rect.centerx, rect.bottom + 24), rect.w, 36)
            canvas.panel(strip, theme.GLOW, theme.GOLD)
            canvas.text(say(news), strip.inflate(-24, 0), bold=True, align="centre")
        self._draw_petals(canvas, rect)

    def _draw_sheet(self, canvas: Canvas, rect: FRect, names: Sequence[str]) -> None:
        sheet = self._sheet
        room = widgets.sheet_of_paper(canvas, *rect.size)
        title = canvas.text(
            verdict(self._game, sheet, names),
            FRect(room.x + 60, room.y, room.w - 120, 44),
            theme.HEADING,
            bold=True,
            align="centre",
        )
        for x in (title.left - 32, title.right + 32):
            canvas.image("common/laurel", square((x, title.centery), 44))
        line = FRect(room.x, room.y + 46, room.w, 24)
        if sheet.tie_break:
            canvas.text(say(sheet.tie_break), line, colour=theme.VERMILION, bold=True, align="centre")
        elif sheet.note:
            canvas.text(say(sheet.note), line, colour=theme.SOFT, align="centre")
        self._draw_pad(canvas, FRect(room.x, room.y + 78, room.w - 264, room.h - 78), names)

    def _draw_pad(self, canvas: Canvas, pad: FRect, names: Sequence[str]) -> None:
        sheet = self._sheet
        head, total = FRect(pad.topleft, (pad.w, 90)), FRect(pad.x, pad.bottom - 48, pad.w, 48)
        label_width = 190
        lanes = columns(FRect(pad.x + label_width, pad.y, pad.w - label_width, pad.h), len(names), 0)
        height = (total.y - head.bottom) / max(len(sheet.rows), 1)
        for side in sheet.winners:
            canvas.panel(lanes[side], theme.GLOW, theme.GOLD)
        for side, column in enumerate(lanes):
            words = FRect(column.x + 4, head.y + 38, column.w - 8, 48)
            if picture := self._pictures[side]:
                canvas.image(picture, square((column.centerx, head.y + 22), 28))
            canvas.text(names[side], words, bold=True, align="centre", wrap=True, elide=True)
            cell = FRect(column.x, total.y, column.w / 2 + 32, total.h)
            canvas.text(str(sheet.scores[side]), cell, theme.HEADING, bold=True, align="right")
        for index, row in enumerate(sheet.rows):
            top = head.bottom + index * height
            canvas.fill(FRect(pad.x, top, pad.w, 1), theme.EDGE if index == 0 else theme.DEEP)
            canvas.text(say(row.label), FRect(pad.x + 4, top, label_width - 8, height), colour=theme.SOFT)
            for column, points, picture in zip_longest(lanes, row.points, row.pictures):
                figure = FRect(column.centerx - 6, top, 38, height)
                canvas.text(str(points), figure, theme.LARGE, align="right")
                if picture:
                    canvas.image(picture, square((column.centerx - 18, figure.centery), 22))
        canvas.fill(FRect(pad.x, total.y, pad.w, 2), theme.INK)
        canvas.text(_("Total"), FRect(pad.x + 4, total.y, label_width - 8, total.h), theme.LARGE, bold=True)

    def _draw_petals(self, canvas: Canvas, sheet: FRect) -> None:
        if self._fall.done:
            return
        chance = random.Random(0)
        for petal in range(_PETALS):
            across, start, length, sway = (chance.random() for _ in range(4))
            fallen = (self._fall.value - 0.45 * start) / (0.35 + 0.2 * length)
            if 0 < fallen < 1:
                x = across * canvas.rect.w + 40 * math.sin(7 * fallen + 6 * sway) + 80 * (fallen - 0.5)
                rect = square((x, fallen * (canvas.rect.h + 60) - 30), 24)
                turn, alpha = round(30 * (fallen + sway)) * 12, 0.45 if sheet.contains(rect) else 1
                canvas.image(f"common/petal-{petal % 3 + 1}", rect, angle=turn, alpha=alpha)
