"""The daily garden's page: a day's deals, beside the calendar."""

from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from common import catalog
from common.core import daily
from common.core.daily import Deal, Finish
from common.core.match import Match
from common.features.daily import model, streaks, words
from common.features.daily.card import Card, draw_card
from common.features.daily.model import Calendar
from common.features.daily.month import Month, draw_month
from common.features.daily.par import ParGame
from common.features.unfinished.actions import resume
from common.i18n import _, say
from common.profile import people
from common.saves.slots import Slot
from common.screens import routes
from common.screens.introductions import introduce
from common.screens.people.chip import chip
from common.screens.stakes import draw_stakes
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import FILL, GAP, WIDE, column, inset, right, row, rows
from common.ui.petals import draw_petals
from common.ui.scene import Scene, ask_profile

_CARDS = 436  # their width


class DailyPage(Scene):
    def __init__(self, app: App, day: date | None = None) -> None:
        super().__init__(app)
        self._games = [game for game in catalog.games() if game.daily]
        self._today = streaks.today()
        self._chosen = day or self._today
        self._rated = True
        self._par: ParGame | None = None
        self._new_pars: dict[tuple[str, date], Finish] = {}  # they show even if the disk will not take them
        self.choose(self._chosen)

    def update(self) -> None:
        if (today := streaks.today()) != self._today:
            self.choose(today if self._chosen == self._today else self._chosen)
            self._today = today
        if self._par and (par := self._par.advance()):
            deal = self._par.deal
            self.app.profile.write(model.keep_par, deal, par)
            self._new_pars[deal.game.id, deal.day] = par
            self._show((self._chosen, self._calendar))

    def key(self, name: str) -> bool:
        day = {"page up": self._month.earlier, "page down": self._month.later, "home": self._today}.get(name)
        if day:
            self.choose(day)
        return day is not None

    def close(self) -> None:
        if self._par:
            self._par.cancel()

    def choose(self, day: date) -> None:
        self.load(self._show, lambda db: (day, model.load(db, people.current(db), day)))

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, _("Daily garden"), self.back)
        chip(self.app, self._person).draw(canvas, right(widgets.header_controls(canvas), 170))
        draw_petals(canvas, canvas.rect.move(0, theme.HEADER))
        body, foot = column(room, FILL, 44, gap=12)
        day, month = row(body, _CARDS, FILL, gap=WIDE)
        heading, shelf = column(day, 38, FILL, gap=GAP)
        self._draw_heading(canvas, heading)
        likeliest = next((card for card in self._cards if card.inviting), self._cards[0])
        for place, card in zip(rows(shelf, len(self._cards), 12), self._cards, strict=True):
            draw_card(canvas, place, card, self._play, self._copy, default=card is likeliest)
        draw_month(canvas, month, self._month, self.choose)
        stakes, foot = row(foot, 190, FILL, gap=GAP)
        draw_stakes(canvas, inset(stakes, 0, 3), self._rated, partial(setattr, self, "_rated"))
        canvas.panel(foot, theme.LIGHT, theme.DEEP)
        explanation = _(
            "Everybody gets the same deal each day. Your lead is your score less your opponent's.\n"
            "Par is Master's lead from your seat. Only a rated first try earns a star for reaching it."
        )
        canvas.text(explanation, inset(foot, WIDE, 2), theme.BODY, theme.SOFT, align="centre", wrap=True)

    def _draw_heading(self, canvas: Canvas, rect: FRect) -> None:
        streak, longest = self._calendar.streak(self._today), self._calendar.longest_streak
        label = say(words.streak_words(streak)) if streak else _("Start a streak today")
        day, badge = row(inset(rect, 0, 2), FILL, min(canvas.measure(label, bold=True).x + 56, 200))
        canvas.text(words.day_words(self._chosen), inset(day, 4, -2), theme.HEADING, bold=True)
        canvas.panel(badge, theme.GLOW if streak else theme.PAPER, theme.GOLD, radius=badge.h / 2)
        icon, text = row(inset(badge, 12, 0), 22, FILL, gap=6)
        canvas.image("common/emblem-blossom", icon, alpha=1 if streak else 0.45)
        canvas.text(label, text, bold=bool(streak), align="centre")
        tip = _("Finish either game on its own day. Longest streak so far: {days}", days=longest)
        canvas.add(Target("streak", badge, tip=tip))

    def _show(self, answer: tuple[date, Calendar]) -> None:
        self._chosen, stored = answer
        calendar = replace(stored, pars=self._new_pars | stored.pars)
        self._calendar: Calendar = calendar
        self._person = calendar.person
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
        """Work out a missing par: for the chosen day first, and then for the month's played games."""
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
        def start(game: Slot | Match) -> None:
            if isinstance(game, Slot):
                resume(self.app, game)
                return
            tag = daily.tag_of(game)
            if tag and tag.practice and not self._calendar.first_try(deal):
                self.app.notify(_("You have played this deal at another table, so this is practice."))
            self.app.open(routes.Play(game))

        ask_profile(
            self.app, partial(model.next_game, person=self._person, deal=deal, rated=self._rated), start
        )

    def _copy(self, card: Card) -> None:
        if (first := card.first) and first.finish and card.par:
            streak = 0 if first.late else self._calendar.streak(first.day)
            words.copy(
                self.app,
                words.share_line(
                    card.deal, first.finish, card.par, words.marks(rated=first.rated, late=first.late), streak
                ),
            )
