"""How the daily garden words a date, a result, and the line to share."""

from datetime import date

from common.core.daily import Deal, Finish
from common.core.phrase import Phrase
from common.core.players import BOT_NAMES
from common.features.daily.marks import Mark, Marks, reached
from common.features.daily.streaks import streak_words
from common.features.review.words import signed
from common.i18n import _, say
from common.screens.words import table_words
from common.session.names import default_name
from common.ui import clipboard
from common.ui.app import App

NO_MARKS_YET = Phrase("The birds are still playing this deal…")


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
    return signed(outcome.lead, 0)


def mark_name(mark: Mark) -> Phrase:
    return BOT_NAMES[mark.level] if mark.level else Phrase("Par")


def mark_tip(mark: Mark) -> str:
    score, rival = mark.finish
    if not mark.level:
        return _(
            "Par was stored as {score} points to {rival}. Crane now plays this deal differently.",
            score=score,
            rival=rival,
        )
    return _("{bird} ended with {score} points to {rival}.", bird=mark_name(mark), score=score, rival=rival)


def count_words(marks: Marks, own: Finish) -> Phrase:
    return Phrase("{reached} of {count} marks", reached=reached(marks, own), count=len(marks))


def next_words(marks: Marks, own: Finish) -> Phrase:
    """How far the next mark is, or else how far the last has been passed."""
    mark = marks[min(reached(marks, own), len(marks) - 1)]
    points, bird = own.lead - mark.finish.lead, mark_name(mark)
    if points == -1:
        return Phrase("1 more point to reach {bird}", bird=bird)
    if points < 0:
        return Phrase("{points} more points to reach {bird}", points=-points, bird=bird)
    if points:
        return Phrase("{points} ahead of {bird}", points=points, bird=bird)
    return Phrase("level with {bird}", bird=bird)


def progress_words(marks: Marks, own: Finish) -> Phrase:
    return Phrase("{marks}, {next}", marks=count_words(marks, own), next=next_words(marks, own))


def notes(*, rated: bool, late: bool) -> list[Phrase]:
    """What sets a first try apart from the usual one."""
    return [
        phrase
        for phrase, applies in ((Phrase("Casual"), not rated), (Phrase("Played later"), late))
        if applies
    ]


def share_line(deal: Deal, outcome: Finish, marks: Marks, remarks: list[Phrase], streak: int) -> str:
    """Leads alone, which tell nothing of the deal."""
    result = _(
        "{game}, daily garden of {date}: lead {lead}, par {par}",
        game=deal.game.title,
        date=deal.day.isoformat(),
        lead=lead_words(outcome),
        par=lead_words(next(mark.finish for mark in marks if mark.is_par)),
    )
    news = [progress_words(marks, outcome), *remarks, *([streak_words(streak)] if streak > 1 else [])]
    return " · ".join([result, *map(say, news), _("Spring Table")])


def copy(app: App, line: str) -> None:
    app.notify(_("Copied: {line}", line=line) if clipboard.copy(line) else _("It could not be copied."))


def _month(day: date) -> str:
    months = _("January February March April May June July August September October November December")
    return months.split()[day.month - 1]
