"""The daily garden's page: a day's deals, beside the calendar."""

from dataclasses import replace
from datetime import date
from functools import partial

from common import catalog
from common.core import daily
from common.core.daily import Deal, Finish
from common.core.match import Match
from common.features.daily import model, streaks, words
from common.features.daily.card import Card, WithTip, game_card
from common.features.daily.model import Calendar
from common.features.daily.month import Month, month_sheet
from common.features.daily.par import ParGame
from common.features.unfinished.actions import resume
from common.i18n import _, say
from common.profile import people
from common.saves.slots import Slot
from common.screens import routes
from common.screens.introductions import introduce
from common.screens.people.chip import chip
from common.screens.stakes import draw_stakes
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    BODY,
    HEADING,
    LABEL,
    Column,
    Image,
    Painted,
    Panel,
    Part,
    Row,
    Sized,
    Text,
    draw_page,
)
from common.ui.layout import BUTTON, TIGHT, WIDE
from common.ui.petals import draw_petals
from common.ui.scene import Scene, ask_profile

_CARDS = 0.46  # their share of the width
_STAKES = 190  # its width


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
        likeliest = next((card for card in self._cards if card.inviting), self._cards[0])
        cards = [game_card(card, self._play, self._copy, default=card is likeliest) for card in self._cards]
        day = Column(self._heading(), *(card.growing() for card in cards))
        explanation = _(
            "Everybody gets the same deal each day. Your lead is your score less your opponent's.\n"
            "Par is Crane's lead from your seat. Only a rated first try earns a star for reaching it."
        )
        stakes = partial(draw_stakes, rated=self._rated, choose=partial(setattr, self, "_rated"))
        foot = Row(
            Sized(Painted(stakes, tall=BUTTON), _STAKES),
            Panel(
                Text(explanation, colour=theme.SOFT, align="centre"), border=theme.DEEP, margin=TIGHT
            ).growing(),
            align="middle",
        )
        upper = Row(day.growing(_CARDS), month_sheet(self._month, self.choose).growing(1 - _CARDS), gap=WIDE)
        petals = Painted(lambda canvas, _rect: draw_petals(canvas, canvas.rect.move(0, theme.HEADER)))
        body = Column(petals, Column(upper.growing(), foot).growing(), gap=0)
        draw_page(canvas, _("Daily garden"), self.back, body.growing(), corner=chip(self.app, self._person))

    def _heading(self) -> Part:
        streak, longest = self._calendar.streak(self._today), self._calendar.longest_streak
        label = say(words.streak_words(streak)) if streak else _("Start a streak today")
        face = Row(
            Image("common/emblem-blossom", 22), Text(label, LABEL if streak else BODY, lines=1), gap=TIGHT
        )
        badge = Panel(face, theme.GLOW if streak else theme.PAPER, theme.GOLD, margin=TIGHT + 2)
        tip = _("Finish either game on its own day. Longest streak so far: {days}", days=longest)
        day = Text(words.day_words(self._chosen), HEADING, lines=1)
        return Row(day.growing(), WithTip("streak", label, tip, badge), align="middle")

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
