"""A month of the calendar, drawn as a lawn with a bed for each day."""

from calendar import SUNDAY
from calendar import Calendar as Weeks
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from common.core.daily import Deal
from common.core.game import AnyGame
from common.features.daily import words
from common.features.daily.marks import reached
from common.features.daily.model import Calendar
from common.features.daily.plants import BLOOM, BUD, OPEN, draw_plant, growth_of
from common.features.daily.streaks import FIRST_DAY
from common.i18n import _, say
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.kit import (
    CAPTION,
    HEADING,
    Button,
    Column,
    Icon,
    Painted,
    Panel,
    Part,
    Row,
    Space,
    Text,
    Unspoken,
)
from common.ui.layout import GAP, TIGHT, bottom, columns, inset, square

_LAWN, _GROWN, _LAWN_EDGE = "#e3ebc6", "#cfdfa6", "#adc583"
_NUMBER = 20  # the corner that a day's number takes
_KEY_PLANT = 28
_DOT = 7  # one for each mark, under a plant


@dataclass(frozen=True)
class Month:
    games: Sequence[AnyGame]
    calendar: Calendar
    today: date
    chosen: date  # its month is the one on show

    @property
    def days(self) -> list[date]:
        """Whole weeks, so with the ends of the months on either side."""
        return list(Weeks(SUNDAY).itermonthdates(self.chosen.year, self.chosen.month))

    def is_open(self, day: date) -> bool:
        """A day that has been played stays open, whatever the clock says now."""
        return FIRST_DAY <= day <= self.today or day in self.calendar.days

    @property
    def earlier(self) -> date | None:
        """The last open day before this month."""
        eve = self.chosen.replace(day=1) - timedelta(days=1)
        return eve if self.is_open(eve) else max(self._played_before(self.today), default=None)

    @property
    def later(self) -> date | None:
        """Today if it is in the next month, and otherwise the first open day after this one."""
        first = (self.chosen.replace(day=28) + timedelta(days=4)).replace(day=1)
        if first <= self.today:
            return self.today if self.today.replace(day=1) == first else first
        return min((day for day in self.calendar.days if day >= first), default=None)

    @property
    def last_played(self) -> date | None:
        """Before this month. After a clock has jumped ahead, it may be centuries back."""
        return max(self._played_before(), default=None)

    def _played_before(self, *also: date) -> list[date]:
        first = self.chosen.replace(day=1)
        return [day for day in (*self.calendar.days, *also) if day < first]


def month_sheet(month: Month, choose: Callable[[date], object]) -> Part:
    def bed(day: date) -> Part:
        if day.month != month.chosen.month:
            return Space()
        return Painted(lambda canvas, rect: _draw_day(canvas, rect, month, day, choose))

    days = month.days
    names = Row(*(Text(name, CAPTION, align="centre") for name in words.weekdays()), gap=TIGHT, equal=True)
    weeks = [
        Row(*map(bed, days[first : first + 7]), gap=TIGHT, equal=True).growing()
        for first in range(0, len(days), 7)
    ]
    grid = Column(names, *weeks, gap=TIGHT)
    return Panel(Column(_head(month, choose), Unspoken(grid).growing(), Unspoken(_key(month))))


def _head(month: Month, choose: Callable[[date], object]) -> Part:
    def button(key: str, label: str, icon: str, day: date | None) -> Part:
        return Button(key, label, partial(choose, day) if day else None, icon=icon, icon_only=True)

    return Row(
        button("played", _("The last day played before this month"), "first", month.last_played),
        button("earlier", _("The month before"), "back", month.earlier),
        Text(words.month_words(month.chosen), HEADING, align="centre", lines=1).growing(),
        button("later", _("The month after"), "next", month.later),
        button("today", _("Back to today"), "last", None if month.chosen == month.today else month.today),
        gap=TIGHT,
    )


def _draw_day(canvas: Canvas, bed: FRect, month: Month, day: date, choose: Callable[[date], object]) -> None:
    key, number = f"day:{day.day}", square((bed.x + 14, bed.y + 13), _NUMBER)
    if not month.is_open(day):
        canvas.panel(bed, None, theme.DEEP, radius=8)
        canvas.text(str(day.day), number.inflate(4, 0), theme.SMALL, theme.SOFT, align="centre")
        return
    deals = [Deal(game, day) for game in month.games]
    tries = list(filter(None, map(month.calendar.first_try, deals)))
    late = bool(tries) and all(each.late for each in tries)
    grown = _GROWN if tries and not late else _LAWN
    canvas.panel(bed, theme.GLOW if canvas.pointing.hover == key else grown, _LAWN_EDGE, radius=8)
    side = min(bed.w / len(deals) + 3, bed.h - _NUMBER - _DOT)
    ground = bottom(inset(bed, 3), side).move(0, -_DOT)
    for place, deal in zip(columns(ground, len(deals), 0), deals, strict=True):
        first, marks = month.calendar.first_try(deal), month.calendar.marks(deal)
        if first and first.finish and marks:
            dots = FRect(place.x, place.bottom, place.w, _DOT)
            _draw_dots(canvas, dots, reached=reached(marks, first.finish), count=len(marks))
        if (growth := growth_of(month.calendar, deal)) is not None:
            draw_plant(canvas, square(place.center, side), deal, growth)
        elif day == month.chosen and day <= month.today:  # what playing would grow
            draw_plant(canvas, square(place.center, side), deal, OPEN, alpha=0.35)
    if any(each.late for each in tries):
        canvas.icon("history", (bed.right - 12, number.centery), 13, theme.SOFT)
    if day == month.today:
        canvas.panel(number.inflate(3, 0), theme.VERMILION, None, radius=6)
    ink = theme.WHITE if day == month.today else theme.INK
    canvas.text(str(day.day), number.inflate(4, 0), theme.SMALL, ink, bold=True, align="centre")
    if day == month.chosen:
        canvas.panel(bed.inflate(3, 3), None, theme.INDIGO, radius=9, line=3)
    tip, name, chosen = _tip(month.calendar, deals), words.day_words(day), day == month.chosen
    canvas.add(
        Target(key, bed, partial(choose, day), tip, radius=8, role="radio", label=name, selected=chosen)
    )


def _draw_dots(canvas: Canvas, rect: FRect, *, reached: int, count: int) -> None:
    """A full dot for each mark that was reached, and an empty one for each other."""
    for place in range(count):
        centre = rect.centerx + (place - (count - 1) / 2) * (_DOT + 1), rect.centery
        canvas.disc(centre, _DOT - 1, theme.INDIGO)
        if place >= reached:
            canvas.disc(centre, _DOT - 3, theme.WHITE)


def _tip(calendar: Calendar, deals: Sequence[Deal]) -> str:
    lines = []
    for deal in deals:
        if (first := calendar.first_try(deal)) and first.finish:
            line, marks = f"{say(deal.game.title)} {words.lead_words(first.finish)}", calendar.marks(deal)
            lines.append(f"{line}: {say(words.progress_words(marks, first.finish))}" if marks else line)
    return "\n".join(lines)


def _key(month: Month) -> Part:
    """What the pictures in the beds mean."""
    deal = Deal(month.games[0], month.today)
    grown = {BUD: _("Begun"), OPEN: _("Finished"), BLOOM: _("Par")}
    pictures: dict[str, Part] = {
        label: Painted(partial(draw_plant, deal=deal, growth=growth), wide=_KEY_PLANT, tall=_KEY_PLANT)
        for growth, label in grown.items()
    }
    pictures[_("Marks")] = Painted(partial(_draw_dots, reached=2, count=3), wide=3 * (_DOT + 1))
    pictures[_("Played later")] = Icon("history", theme.SOFT, 15)
    entries = (Row(picture, Text(label, CAPTION, lines=1), gap=TIGHT) for label, picture in pictures.items())
    return Row(Space(), *entries, Space(), gap=GAP)
