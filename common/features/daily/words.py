"""How the daily garden words a date, a result, and the line to share."""

from datetime import date

from common.core.daily import Deal, Finish
from common.core.phrase import Phrase
from common.i18n import _, say
from common.screens.words import table_words
from common.session.names import default_name
from common.ui import clipboard
from common.ui.app import App

NO_PAR_YET = Phrase("Crane is still playing this deal for par…")


def weekdays() -> list[str]:
    """From Sunday."""
    return _("Sun Mon Tue Wed Thu Fri Sat").split()


def month_words(day: date) -> str:
    return _("{month} {year}", month=_month(day), year=day.year)


def day_words(day: date) -> str:
    return _(
        "{weekday} {day} {month}", weekday=weekdays()[day.isoweekday() % 7], day=day.day, month=_month(day)
    )


def setup_words(deal: Deal) -> str:
    opponents = [default_name(0, level) for level in deal.setup.opponents]
    if opponents:
        return _("Against {bots}", bots=", ".join(opponents))
    return table_words(deal.game, deal.setup.mode, 1)


def lead_words(outcome: Finish) -> str:
    return f"{outcome.lead:+}".replace("-", "−") if outcome.lead else "0"


def against_par(outcome: Finish, par: Finish) -> Phrase:
    points = outcome.lead - par.lead
    if points < 0:
        return Phrase("{points} short of par", points=-points)
    return Phrase("{points} better than par", points=points) if points else Phrase("Level with par")


def streak_words(days: int) -> Phrase:
    return Phrase("{days}-day streak", days=days)


def marks(*, rated: bool, late: bool) -> list[Phrase]:
    """What sets a first try apart from the usual one."""
    return [
        phrase
        for phrase, applies in ((Phrase("Casual"), not rated), (Phrase("Played later"), late))
        if applies
    ]


def share_line(deal: Deal, outcome: Finish, par: Finish, notes: list[Phrase], streak: int) -> str:
    """Leads alone, which tell nothing of the deal."""
    result = _(
        "{game}, daily garden of {date}: lead {lead}, par {par}",
        game=deal.game.title,
        date=deal.day.isoformat(),
        lead=lead_words(outcome),
        par=lead_words(par),
    )
    return " · ".join([result, *map(say, notes + [streak_words(streak)] * (streak > 1)), _("Spring Table")])


def copy(app: App, line: str) -> None:
    app.notify(_("Copied: {line}", line=line) if clipboard.copy(line) else _("It could not be copied."))


def _month(day: date) -> str:
    months = _("January February March April May June July August September October November December")
    return months.split()[day.month - 1]
