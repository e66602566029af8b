"""What the standings call the period that they show."""

from datetime import date, datetime
from typing import NamedTuple

from common.features.daily.words import day_words, month_words
from common.features.standings.model import DAY_BEGINS, Selection, day_of
from common.i18n import _

_EVENING_BEGINS = 17  # o'clock


class Now(NamedTuple):
    """As much of the time as the names depend on."""

    day: date  # after midnight, still the evening's date
    is_night: bool

    @classmethod
    def at(cls, moment: datetime) -> "Now":
        return cls(day_of(moment), not DAY_BEGINS <= moment.astimezone().hour < _EVENING_BEGINS)


def period_name(shown: Selection, now: Now) -> str:
    day = shown.period.first
    if not day:
        return _("All time")
    if shown.span == "month":
        return month_words(day)
    if day == now.day:
        return _("Tonight") if now.is_night else _("Today")
    return _date_words(day)


def period_limits(shown: Selection, now: Now) -> str:
    """When a day begins or ends, since that is not at midnight. Longer periods need no such line."""
    if shown.span != "day":
        return ""
    if shown.period.first == now.day:
        return _("Since {hour} a.m. on {date}", hour=DAY_BEGINS, date=_date_words(now.day))
    return _("Until {hour} a.m. the next morning", hour=DAY_BEGINS)


def _date_words(day: date) -> str:
    return _("{date} {year}", date=day_words(day), year=day.year)
