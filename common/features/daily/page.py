"""The daily garden's page: a day's deals, beside the calendar."""

from datetime import date
from functools import partial
from sqlite3 import Connection

from common import catalog
from common.core import daily
from common.core.daily import Deal
from common.core.match import Match
from common.features.daily import comparing, model, streaks, words
from common.features.daily.birds import Birds
from common.features.daily.card import Actions, Card, WithTip, game_card
from common.features.daily.model import Calendar
from common.features.daily.month import Month, month_sheet
from common.features.unfinished.actions import resume
from common.i18n import _, say
from common.profile import people
from common.saves.slots import Slot
from common.screens import routes
from common.screens.introductions import introduce
from common.screens.people.chip import chip
from common.screens.stakes import draw_stakes, stakes_label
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
        self._birds = Birds(app.runner, app.profile)
        self.choose(self._chosen)

    @property
    def title(self) -> str:
        return f"{_('Daily garden')}: {stakes_label(rated=self._rated)}"

    def update(self) -> None:
        if (today := streaks.today()) != self._today:
            self.choose(today if self._chosen == self._today else self._chosen)
            self._today = today
        if self._birds.advance():
            self._show((self._chosen, self._calendar, self._comparable))

    def key(self, name: str) -> bool:
        day = {"page up": self._month.earlier, "page down": self._month.later, "home": self._today}.get(name)
        if day:
            self.choose(day)
        return day is not None

    def close(self) -> None:
        self._birds.cancel()

    def choose(self, day: date) -> None:
        self.load(self._show, partial(self._read, day))

    def draw(self, canvas: Canvas) -> None:
        likeliest = next((card for card in self._cards if card.inviting), self._cards[0])
        actions = Actions(self._play, self._compare, self._copy)
        cards = [game_card(card, actions, default=card is likeliest) for card in self._cards]
        day = Column(self._heading(), *(card.growing() for card in cards))
        explanation = _(
            "Everybody gets the same deal each day. Your lead is your score less your opponent's.\n"
            "Three birds set the marks from your seat. Crane's is par, and earns a star in a rated game."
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
        label = say(streaks.streak_words(streak)) if streak else _("Start a streak today")
        face = Row(
            Image("common/emblem-blossom", 22), Text(label, LABEL if streak else BODY, lines=1), gap=TIGHT
        )
        badge = Panel(face, theme.GLOW if streak else theme.PAPER, theme.GOLD, margin=TIGHT + 2)
        tip = _("Finish either game on its own day. Longest streak so far: {days}", days=longest)
        day = Text(words.day_words(self._chosen), HEADING, lines=1)
        return Row(day.growing(), WithTip("streak", label, tip, badge), align="middle")

    def _read(self, day: date, db: Connection) -> tuple[date, Calendar, set[str]]:
        """The day, its month, and the games of that day whose birds may be looked at."""
        person = people.current(db)
        comparable = {game.id for game in self._games if model.may_compare(db, person, Deal(game, day))}
        return day, model.load(db, person, day), comparable

    def _show(self, answer: tuple[date, Calendar, set[str]]) -> None:
        self._chosen, stored, comparable = answer
        self._comparable: set[str] = comparable
        calendar = self._birds.added_to(stored)
        self._calendar: Calendar = calendar
        self._person = calendar.person
        self._month = Month(self._games, calendar, self._today, self._chosen)
        self._cards = [self._card(Deal(game, self._chosen)) for game in self._games]
        self._seek_marks()
        self.app.redraw()

    def _card(self, deal: Deal) -> Card:
        calendar, first = self._calendar, self._calendar.first_try(deal)
        return Card(
            deal,
            self._person.player,
            calendar.marks(deal),
            first,
            reached_par=calendar.reached_par(deal),
            waiting=bool(first and first.waiting),
            comparable=deal.game.id in self._comparable,
            open=deal.day <= self._today or bool(first),
        )

    def _seek_marks(self) -> None:
        """For the chosen day first, and then for the month's played games whose star is still unsettled."""
        calendar = self._calendar
        month = [Deal(game, day) for day in self._month.days for game in self._games]
        unsettled = [deal for deal in month if calendar.first_try(deal) and not calendar.par(deal)]
        self._birds.seek(calendar, [card.deal for card in self._cards if card.open] + unsettled)

    def _compare(self, deal: Deal) -> None:
        comparing.compare(self.app, self._person, deal, self._birds.played)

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
        if (first := card.first) and first.finish and card.marks:
            streak = 0 if first.late else self._calendar.streak(first.day)
            notes = words.notes(rated=first.rated, late=first.late)
            words.copy(self.app, words.share_line(card.deal, first.finish, card.marks, notes, streak))
