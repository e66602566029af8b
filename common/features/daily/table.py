"""The live table of a daily game. It decides whether the try counts, and says how it stands to par."""

import contextlib
from datetime import UTC, datetime
from functools import partial

from common.core.daily import Deal, Tag, outcome
from common.core.phrase import Phrase
from common.features.daily import start, words
from common.features.daily.page import DailyPage
from common.features.daily.par import ParGame
from common.i18n import _, say
from common.screens.dialog import Option, ask_first
from common.screens.table import menus
from common.screens.table.live import LiveTable
from common.screens.table.remarks import Remark
from common.session.base import Session
from common.storage import daily, people
from common.storage.daily import Try
from common.storage.people import Person
from common.ui.app import App
from common.ui.widgets import Action


class DailyTable(LiveTable):
    def __init__(self, app: App, session: Session, tag: Tag) -> None:
        assert session.authority and session.authority.autosaver
        self._match, self._autosaver = session.authority.match, session.authority.autosaver
        self._deal, self._late = Deal(session.game, tag.date), tag.late
        player = self._match.players[0]
        self._person = people.load().at(player, datetime.now(UTC)) or Person(player.id or "", player.name)
        self._counts = not tag.practice
        self._autosaver.flush()  # a try is entered only once it can be taken up again
        self._enter()
        if not self._counts:
            session.mark_assisted()
        self._par = self._calendar.par(self._deal)
        self._par_game = None if self._par else ParGame(app.runner, self._deal)
        super().__init__(app, session)

    def update(self) -> None:
        super().update()
        self._keep_up()

    def update_covered(self) -> None:
        super().update_covered()
        self._keep_up()

    def close(self) -> None:
        self._enter()
        if self._par_game:
            self._par_game.cancel()
        super().close()

    def pause(self) -> None:
        options = [Option(Phrase("Restart"), self._ask_restart, "first")]
        options += [Option(Phrase("Abandon"), self._ask_abandon, "trash")]
        if self._counts:
            note = Phrase(
                "The daily garden of {date}. This first try counts.", date=self._deal.day.isoformat()
            )
        else:
            note = Phrase(
                "The daily garden of {date}. Practice does not count.", date=self._deal.day.isoformat()
            )
        menus.show_pause_menu(self.app, self.game, [] if self.finished else options, note)

    def result_options(self) -> list[Option]:
        """In place of the two rematches, which would drop the tag."""
        return [
            Option(Phrase("To the calendar"), self._show_calendar, "calendar"),
            Option(Phrase("Copy"), self._copy, "copy"),
            Option(Phrase("Practise this deal"), self._practise, "redo"),
            *(option for option in super().result_options() if option.icon not in ("play", "redo")),
        ]

    def remarks(self) -> list[Remark]:
        own = self._try.outcome
        if own and self._par:
            reached = own.lead >= self._par.lead
            text = Phrase(
                "Your lead {lead}, par {par}: {verdict}",
                lead=words.lead_words(own),
                par=words.lead_words(self._par),
                verdict=words.against_par(own, self._par),
            )
            remarks = [Remark("star", text, festive=reached and not self._try.assisted)]
        else:
            remarks = [Remark("star", words.NO_PAR_YET)]
        remarks += [Remark("calendar", mark) for mark in words.marks(self._try, practice=not self._counts)]
        if self._streak > 1:
            remarks.append(Remark("trophy", words.streak_words(self._streak), festive=True))
        return [*remarks, *super().remarks()]

    def _prompt(self) -> tuple[str, str]:
        title, instruction = super()._prompt()
        aim = _("Par {par}", par=words.lead_words(self._par)) if self._par else _("Daily garden")
        return f"{title} · {aim if self._counts else _('Practice')}", instruction

    @property
    def _streak(self) -> int:
        return self._calendar.streak(self._deal.day) if self._counts and not self._late else 0

    def _enter(self) -> None:
        match, slot = self._match, self._autosaver.slot.id
        ended = outcome(match) if match.finished else None
        self._try = Try(
            self._person.id, match.game.id, self._deal.day, slot, self._late, match.assisted, ended
        )
        self._counts = self._counts and daily.enter(self._person, self._try)
        self._calendar = daily.load(self._person)

    def _keep_up(self) -> None:
        if self.finished and not self._try.outcome:
            self._enter()
        if self._par_game and (par := self._par_game.advance()):
            daily.keep_par(self._deal, par)
            self._par, self._par_game = par, None
            self.app.redraw(beneath=True)

    def _copy(self) -> None:
        if self._try.outcome and self._par:
            notes = words.marks(self._try, practice=not self._counts)
            words.copy(
                self.app, words.share_line(self._deal, self._try.outcome, self._par, notes, self._streak)
            )
        else:
            self.app.notify(say(words.NO_PAR_YET))

    def _show_calendar(self) -> None:
        self.leave()
        if not isinstance(self.app.scene, DailyPage):
            self.app.push(DailyPage(self.app, self._deal.day))

    def _practise(self) -> None:
        self.leave()
        start.begin(self.app, self._person, self._deal, practice=True)

    def _ask_restart(self) -> None:
        self._ask(Phrase("Restart?"), Phrase("Restart"), self._practise)

    def _ask_abandon(self) -> None:
        self._ask(Phrase("Abandon this game?"), Phrase("Abandon"), self.leave)

    def _ask(self, title: Phrase, label: Phrase, then: Action) -> None:
        if self._counts:
            text = Phrase("Your first try is given up. You can still play this deal, but only as practice.")
        else:
            text = Phrase("This practice game is given up.")
        ask_first(self.app, title, text, Option(label, partial(self._give_up, then)))

    def _give_up(self, then: Action) -> None:
        with contextlib.suppress(OSError):  # then it only stays among the unfinished games
            self._autosaver.abandon()
        then()
