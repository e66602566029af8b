"""The live table of a daily game, which also says how it stands to the marks."""

from dataclasses import replace
from functools import partial

from common.core.daily import Deal, Tag, finish_of
from common.core.phrase import Phrase
from common.features.daily import comparing, model, words
from common.features.daily.birds import Birds
from common.features.daily.marks import Marks
from common.features.daily.model import Calendar
from common.features.daily.page import DailyPage
from common.features.daily.streaks import streak_words
from common.features.unfinished.actions import FIRST_TRY_GIVEN_UP, ask_to_give_up_first_try
from common.i18n import _, say, sentence
from common.screens import routes
from common.screens.dialog import Option, ask_first
from common.screens.table import menus
from common.screens.table.live import LiveTable
from common.screens.table.remarks import Remark
from common.session.base import Session
from common.ui.app import App
from common.ui.widgets import Action


class DailyTable(LiveTable):
    def __init__(self, app: App, session: Session, tag: Tag) -> None:
        assert session.authority
        self._match, self._tag, self._deal = session.authority.match, tag, Deal(session.game, tag.date)
        self._person = app.profile.people.get(self._match.players[0].id) or app.profile.people.current
        self._calendar: Calendar | None = None
        self._marks: Marks = ()
        self._birds = Birds(app.runner, app.profile)
        super().__init__(app, session)
        self.load(self._show_calendar, partial(model.load, person=self._person, day=tag.date), needed=False)

    def update(self) -> None:
        super().update()
        self._work_on_marks()

    def update_covered(self) -> None:
        super().update_covered()
        self._work_on_marks()

    def close(self) -> None:
        self._birds.cancel()
        super().close()

    def pause(self) -> None:
        """It offers no way to share the game, which would give the day's deal away."""
        options = menus.ways_to_give_up(self.app, self.session)
        if options and not self.session.rated:
            restart = partial(self._ask, Phrase("Restart?"), Phrase("Restart"), self._practise)
            abandon = partial(self._ask, Phrase("Abandon this game?"), Phrase("Abandon"))
            options = [
                Option("restart", Phrase("Restart"), restart, "first"),
                Option("abandon", Phrase("Abandon"), abandon, "trash"),
            ]
        elif options and not self.session.would_lose(0):
            call_off = partial(
                ask_to_give_up_first_try, self.app, partial(self.session.resign, 0), rated=True
            )
            options = [Option("resign", Phrase("Resign"), call_off, "flag")]
        date = self._deal.day.isoformat()
        if self._tag.practice:
            note = Phrase("The daily garden of {date}. Practice does not count.", date=date)
        else:
            note = Phrase("The daily garden of {date}. Only this first try counts.", date=date)
        menus.show_pause_menu(self.app, self.game, options, note)

    def result_options(self) -> list[Option]:
        """The daily options replace the two rematches, which would not be daily games."""
        usual = [
            replace(option, label=comparing.LABEL, action=self._compare) if option.id == "review" else option
            for option in super().result_options()
        ]
        return [
            Option("calendar", Phrase("To the calendar"), self._open_calendar, "calendar"),
            *([Option("copy", Phrase("Copy"), self._copy, "copy")] if self._match.finished else []),
            Option("practise", Phrase("Practise this deal"), self._leave_to_practise, "redo"),
            *(option for option in usual if option.id not in ("rematch", "same-deal")),
        ]

    def remarks(self) -> list[Remark]:
        if not self._match.finished:
            return super().remarks()
        remarks = [*self._mark_remarks(), *(Remark("calendar", note) for note in self._notes)]
        progress = super().remarks()
        if self._streak > 1 and not any(each.festive for each in progress):  # one piece of news is enough
            remarks.append(Remark("trophy", streak_words(self._streak), festive=True))
        return [*remarks, *progress]

    def _mark_remarks(self) -> list[Remark]:
        """The marks that were reached, and the way to the next."""
        own, marks = finish_of(self._match), self._marks
        if not marks:
            return [Remark("star", words.NO_MARKS_YET)]
        summary = Phrase(
            "Your lead {lead}: {verdict}", lead=words.lead_words(own), verdict=words.next_words(marks, own)
        )
        remarks = [Remark("chart", summary)]
        for mark in marks:
            done = own.lead >= mark.finish.lead
            star = done and mark.is_par and self.session.rated
            text = Phrase("{bird} {lead}", bird=words.mark_name(mark), lead=words.lead_words(mark.finish))
            remarks.append(Remark("star" if star else "check" if done else "flag", text, festive=done))
        return remarks

    def _prompt(self) -> tuple[str, str]:
        title, instruction = super()._prompt()
        aim = _("Daily garden")
        if self._marks and self._match.finished:
            own = finish_of(self._match)
            aim, instruction = (
                say(words.count_words(self._marks, own)),
                sentence(words.next_words(self._marks, own)),
            )
        elif self._marks:
            aim = _("Marks {leads}", leads=", ".join(words.lead_words(mark.finish) for mark in self._marks))
        return f"{title} · {aim if self._is_first_try else _('Practice')}", instruction

    @property
    def _is_first_try(self) -> bool:
        first = self._calendar.first_try(self._deal) if self._calendar else None
        return not self._tag.practice and (not first or first.match_id == self._match.id)

    @property
    def _notes(self) -> list[Phrase]:
        return (
            words.notes(rated=self.session.rated, late=self._tag.late)
            if self._is_first_try
            else [Phrase("Practice")]
        )

    @property
    def _streak(self) -> int:
        return (
            self._calendar.streak(self._deal.day)
            if self._calendar and self._is_first_try and not self._tag.late
            else 0
        )

    def _show_calendar(self, calendar: Calendar) -> None:
        self._calendar = self._birds.added_to(calendar)
        self._marks = self._calendar.marks(self._deal)
        self._birds.seek(self._calendar, [self._deal])

    def _work_on_marks(self) -> None:
        if self._calendar and self._birds.advance():
            self._show_calendar(self._calendar)
            self.app.redraw(beneath=True)

    def _compare(self) -> None:
        comparing.compare(self.app, self._person, self._deal, self._birds.played, self._match)

    def _copy(self) -> None:
        if self._marks:
            line = words.share_line(
                self._deal, finish_of(self._match), self._marks, self._notes, self._streak
            )
            words.copy(self.app, line)
        else:
            self.app.notify(say(words.NO_MARKS_YET))

    def _open_calendar(self) -> None:
        self.leave()
        if not isinstance(self.app.scene, DailyPage):
            self.app.push(DailyPage(self.app, self._deal.day))

    def _leave_to_practise(self) -> None:
        self.leave()
        self._practise()

    def _practise(self) -> None:
        self.app.open(routes.Play(model.new_game(self._person, self._deal, practice=True)))

    def _ask(self, title: Phrase, label: Phrase, then: Action = lambda: None) -> None:
        def give_up() -> None:
            menus.abandon(self.app, self.session)
            then()

        text = Phrase("This practice game is given up.") if self._tag.practice else FIRST_TRY_GIVEN_UP
        ask_first(self.app, title, text, Option("give-up", label, give_up))
