"""The daily garden's page: a day's deals, beside the calendar."""

from concurrent.futures import Future
from datetime import date
from functools import partial

from pygame import FRect

from common import catalog
from common.core.daily import Deal
from common.features.daily import start, words
from common.features.daily.card import Card, draw_card
from common.features.daily.month import Month, draw_month
from common.features.daily.par import ParGame
from common.i18n import _, say
from common.screens.introductions import introduce
from common.screens.people.chip import draw_chip
from common.storage import daily, people
from common.storage.daily import Calendar, Try
from common.storage.daily_search import search
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import FILL, GAP, WIDE, column, inset, row, rows
from common.ui.petals import draw_petals
from common.ui.scene import Scene

_CARDS = 436  # their width


class DailyPage(Scene):
    def __init__(self, app: App, day: date | None = None) -> None:
        super().__init__(app)
        self._games = [game for game in catalog.games() if game.daily]
        self._today = daily.today()
        self._chosen = day or self._today
        self._par: ParGame | None = None
        self._search: Future[list[Try]] | None = None
        self._read()

    def uncovered(self) -> None:
        self._read()

    def update(self) -> None:
        if (today := daily.today()) != self._today:
            self._chosen = today if self._chosen == self._today else self._chosen
            self._today = today
            self._read()
        if self._search and self._search.done():
            self._take_in(self._search.result())
        if self._par and (par := self._par.advance()):
            daily.keep_par(self._par.deal, par)
            self._calendar.note_par(self._par.deal, par)
            self._show(self._calendar)

    def key(self, name: str) -> bool:
        day = {"page up": self._month.earlier, "page down": self._month.later, "home": self._today}.get(name)
        if day:
            self.choose(day)
        return day is not None

    def close(self) -> None:
        if self._par:
            self._par.cancel()
        if self._search:
            self._search.cancel()

    def choose(self, day: date) -> None:
        self._chosen = day
        self._show(self._calendar)

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, _("Daily garden"), self.back)
        draw_chip(canvas, self.app, self._person)
        draw_petals(canvas, canvas.rect.move(0, theme.HEADER))
        body, foot = column(room, FILL, 44, gap=12)
        day, month = row(body, _CARDS, FILL, gap=WIDE)
        heading, shelf = column(day, 38, FILL, gap=GAP)
        self._draw_heading(canvas, heading)
        likeliest = next((card for card in self._cards if card.inviting), self._cards[0])
        for place, card in zip(rows(shelf, len(self._cards), 12), self._cards, strict=True):
            draw_card(canvas, place, card, self._play, self._copy, default=card is likeliest)
        draw_month(canvas, month, self._month, self.choose)
        canvas.panel(foot, theme.LIGHT, theme.DEEP)
        explanation = _(
            "Everybody gets the same deal each day, and earlier days stay open. "
            "Your lead is your score less your opponent's.\n"
            "Par is the lead that Master ends with on that deal, from your seat and seeing only what you see."
        )
        canvas.text(explanation, inset(foot, WIDE, 2), theme.SMALL + 1, theme.SOFT, align="centre", wrap=True)

    def _draw_heading(self, canvas: Canvas, rect: FRect) -> None:
        streak, longest = self._calendar.streak(self._today), self._calendar.longest_streak
        label = say(words.streak_words(streak)) if streak else _("Start a streak today")
        day, badge = row(inset(rect, 0, 2), FILL, min(canvas.measure(label, bold=True).x + 56, 200))
        canvas.text(words.day_words(self._chosen), inset(day, 4, -2), theme.HEADING - 2, bold=True)
        canvas.panel(badge, theme.GLOW if streak else theme.PAPER, theme.GOLD, radius=badge.h / 2)
        icon, text = row(inset(badge, 12, 0), 22, FILL, gap=6)
        canvas.image("common/emblem-blossom", icon, alpha=1 if streak else 0.45)
        canvas.text(label, text, bold=bool(streak), align="centre")
        tip = _("Finish either game on its own day. Longest streak so far: {days}", days=longest)
        canvas.add(Target("streak", badge, tip=tip))

    def _read(self) -> None:
        self._person = people.current(self.app.settings)
        self._show(daily.load(self._person))
        if self._calendar.incomplete and not self._search:
            self._search = self.app.runner.submit_spare(search)

    def _take_in(self, found: list[Try]) -> None:
        self._search = None
        self._show(daily.take_in(self._person, found))

    def _show(self, calendar: Calendar) -> None:
        self._calendar = calendar
        self._month = Month(self._games, calendar, self._today, self._chosen)
        self._cards = [self._card(Deal(game, self._chosen)) for game in self._games]
        self._seek_par()
        self.app.redraw()

    def _card(self, deal: Deal) -> Card:
        calendar, first = self._calendar, self._calendar.first_try(deal)
        return Card(
            deal,
            self._person.player,
            calendar.par(deal),
            first,
            reached_par=calendar.reached_par(deal),
            waiting=bool(first and first.waiting),
            open=deal.day <= self._today or bool(first),
        )

    def _seek_par(self) -> None:
        """For the cards first, and then for any game of the month that lacks it."""
        calendar = self._calendar
        month = [Deal(game, day) for day in self._month.days for game in self._games]
        wanted = [card.deal for card in self._cards if card.open] + list(filter(calendar.first_try, month))
        deal = next((each for each in wanted if not calendar.par(each)), None)
        if self._par and self._par.deal != deal:
            self._par.cancel()
            self._par = None
        if deal and not self._par:
            self._par = ParGame(self.app.runner, deal)

    def _play(self, deal: Deal) -> None:
        introduce(
            self.app, deal.game, deal.setup.mode, 1 + len(deal.setup.opponents), partial(self._sit, deal)
        )

    def _sit(self, deal: Deal) -> None:
        if self._search:  # it may be about to find the first try
            self._search.cancel()
            self._take_in(search())
        first = daily.load(self._person).first_try(deal) or self._calendar.first_try(deal)
        if first and (slot := first.waiting):
            start.resume(self.app, slot)
        else:
            start.begin(self.app, self._person, deal, practice=bool(first))

    def _copy(self, card: Card) -> None:
        if (first := card.first) and first.outcome and card.par:
            streak = 0 if first.late else self._calendar.streak(first.day)
            words.copy(
                self.app, words.share_line(card.deal, first.outcome, card.par, words.marks(first), streak)
            )
