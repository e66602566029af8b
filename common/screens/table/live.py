"""The screen of a game in progress. It shows a session's game, and sends it the moves made here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from common.core.game import Move, Sheet
from common.core.phrase import Phrase
from common.core.record import Record
from common.i18n import _, sentence
from common.plugin.manifest import manifest
from common.profile import achievements
from common.profile.achievements import Achievement, Stored
from common.saves.settings import Help
from common.screens import routes
from common.screens.dialog import Dialog, Option
from common.screens.stakes import stakes_label, stakes_note
from common.screens.table import menus
from common.screens.table.curtain import draw_curtain
from common.screens.table.hints import Hint
from common.screens.table.log import MoveLog
from common.screens.table.progress import listed_as_remarks, new_ratings, progress_remarks
from common.screens.table.remarks import Remark
from common.screens.table.sheet import ScoreSheet
from common.screens.table.stage import Stage, draw_prompt, hurry_on_enter
from common.screens.table.tally import same_deal_remarks
from common.session.base import Question, Session
from common.session.seating import Seating
from common.session.series import Played
from common.table.actions import Hurry
from common.table.situation import TableContext
from common.ui import widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.widgets import Action


class LiveTable(Stage):
    def __init__(self, app: App, session: Session) -> None:
        self.session = session
        self.seating = Seating(session.local, open_hands=session.open_hands)
        super().__init__(
            app,
            session.game,
            session.table_view(self.seating.viewer),
            TableContext(session.players, session.local, names_places=False, open_hands=session.open_hands),
        )
        self.table.callbacks.submit = self._submit
        self.table.callbacks.withdraw = self._withdraw
        self._revision = -1
        self._faced_seat: int | None = None
        self._last_mover: int | None = None  # of the people at this screen
        self._hint: Hint | None = None
        self._asking: tuple[Question, Dialog] | None = None
        self._can_undo = self._can_redo = False
        self._counted = False
        self._announced_turn = ""
        self._played: Record | None = None  # once the game is over
        self._stored: Stored | None = None
        self._sync()

    @property
    def finished(self) -> bool:
        return self.session.over

    @property
    def keeps_awake(self) -> bool:
        return self.session.link.hosts_guests

    def update(self) -> None:
        self.session.poll(ready=not self.timeline.busy)
        if self._follow_session():
            return
        self._follow_progress()
        super().update()
        self.app.reader.announce(self._new_turn())
        self._prepare_hint()
        if self._hint and self._hint.arrived:
            self._show_hint(self._hint)
            self.app.redraw()

    def update_covered(self) -> None:
        self.session.poll(ready=False)
        if not self._follow_session():
            self._follow_progress()

    def prepare(self, screen: FRect) -> None:
        self.update_context(scoring_help=self._help != "none", confirm_moves=self.app.settings.confirm_moves)
        super().prepare(screen)

    def draw(self, canvas: Canvas) -> None:
        # With nothing else to do, Enter hurries the table along instead of landing on some button.
        hurry_on_enter(canvas, partial(self.table.act, Hurry()))
        self.table.draw(canvas)
        if self._curtain_hangs and self.seating.called is not None:
            again = {
                seat: (self.table.context.name(seat), partial(self._choose_again, seat))
                for seat in self.session.local
                if self.session.pending(seat)
            }
            name = self.table.context.name(self.seating.called)
            draw_curtain(
                canvas, self.table.controller.hand_rect(self.table.now), name, self._lift_curtain, again
            )
        (self.draw_count_controls if self.counting else self._draw_header)(canvas)

    def key(self, name: str) -> bool:
        tools = self._tools()
        icon = {
            "u": "undo", "ctrl+z": "undo", "y": "redo", "ctrl+y": "redo", "ctrl+shift+z": "redo",
            "h": "hint", "l": "log", "f1": "rules",
        }.get(name)  # fmt: skip
        if icon in tools and (action := tools[icon][1]):
            action()
            return True
        used = super().key(name)
        if name == "k":  # each tip names its key
            self.app.reader.announce(tip for tip, _action in tools.values())
        return used

    def back(self) -> None:
        if self.counting:
            self.table.ceremony.skip()
        elif not self.table.cancel():
            self.pause()

    def pause(self) -> None:
        menus.pause(self.app, self.session)

    def result_options(self) -> list[Option]:
        return menus.after_the_game(self.app, self.session, self._played, self.leave)

    def series(self) -> Sequence[Played]:
        return self.session.series()

    def new_ratings(self) -> dict[int, Achievement]:
        return new_ratings(self._stored, self.session.seats) if self._stored else {}

    def remarks(self) -> list[Remark]:
        session, remarks = self.session, same_deal_remarks(self.series())
        if self._played and self._stored:
            challenge = self._challenge if session.authority else None
            winners = [seat for side in self.sheet().winners for seat in self.table.view.sides[side]]
            remarks += progress_remarks(self._played, self._stored, session.seats, winners, challenge)
            remarks += listed_as_remarks(self._played, self._stored, self.app.profile.people)
        elif self._played and (trouble := self.app.profile.trouble):
            remarks.append(
                Remark("warning", Phrase("The result waits to be stored: {cause}.", cause=trouble))
            )
        return remarks

    def sheet(self) -> Sheet:
        return self.session.sheet()

    def own_seats(self) -> Sequence[int]:
        return self.session.seats

    def news(self) -> Phrase | None:
        return self.session.trouble

    def close(self) -> None:
        self._drop_hint()
        self.session.close()

    @property
    def _help(self) -> Help:
        return self.session.help(self.app.settings.help)

    @property
    def _hinting(self) -> bool:
        return self._hint is not None and self._hint.asked

    @property
    def _curtain_hangs(self) -> bool:
        return self.seating.curtained and not self.timeline.busy

    def _draw_header(self, canvas: Canvas) -> None:
        title, instruction = self._prompt()
        bar = widgets.header_bar(canvas)
        widgets.icon_buttons(canvas, 52, bar.centery, {"menu": (_("Menu (Esc)"), self.pause)})
        right = widgets.icon_buttons(canvas, bar.right - 12, bar.centery, self._tools())
        if self.finished:
            rect = FRect(right - 178, 10, 170, 38)
            right = rect.x
            widgets.button(canvas, "sheet", rect, _("Result"), self.open_result, primary=True)
        icon = "hint" if self._hinting else ""
        if trouble := self.session.trouble:
            instruction, icon = sentence(trouble), "warning"
        rated = self.session.rated
        badge = stakes_label(rated=rated), stakes_note(rated=rated, solo=len(self.session.players) == 1)
        with canvas.read("on request"):  # whose turn it is gets announced
            draw_prompt(canvas, 66, right - 8, title, instruction, icon=icon, badge=badge)
            if move := self.table.context.suggestion:
                canvas.read_as(_("The move to play: {move}", move=self.game.describe_move(move)), bar)

    def _prompt(self) -> tuple[str, str]:
        title, instruction = self.table.prompt()
        if self.finished and self.session.resigned and (why := self.sheet().tie_break):
            return _("The game is over"), sentence(why)
        if self._curtain_hangs and self.seating.called is not None:
            name = self.table.context.name(self.seating.called)
            return title, _("Pass the screen to {name}. Everyone else, look away.", name=name)
        if self._hint and self._hinting and self.table.selection.staged is None:
            if self.table.context.ratings:
                title = _("Each figure is the points that a choice gives up")
            return title, sentence(self._hint.reason) if self._hint.reason else _("Crane is thinking…")
        return title, instruction

    def _new_turn(self) -> Iterator[str]:
        """The header's title, once the table is at rest and it has become the turn of somebody here."""
        if self.table.context.actor is not None and not self.timeline.busy:
            before, (self._announced_turn, _instruction) = self._announced_turn, self.table.prompt()
            if self._announced_turn != before:
                yield self._announced_turn

    def _tools(self) -> dict[str, tuple[str, Action | None]]:
        session = self.session
        tools: dict[str, tuple[str, Action | None]] = {}
        if session.local and not self.finished and not session.rated:
            tools["undo"] = _("Take back (U)"), self._take_back_action()
            redo = partial(self._travel, session.redo, Phrase("The move is played again."))
            tools["redo"] = _("Redo (Y)"), redo if self._can_redo else None
            if self._help == "hints":
                tip = _("Shade every place by its value (H)") if self._hinting else _("Hint (H)")
                tools["hint"] = tip, None if self.table.context.actor is None else self._ask_hint
        if self.finished:
            tools |= self.count_tool()
        tools["log"] = _("Move log (L)"), lambda: self.app.push(MoveLog(self.app, self.table.log))
        if manifest(self.game).load_guide:
            tools["rules"] = _("Rules (F1)"), self.app.link(routes.Rules(self.game))
        return tools

    def _take_back_action(self) -> Action | None:
        """With open hands there is no curtain to choose again at, so a waiting choice comes back first."""
        seat = self._last_mover
        if self.session.open_hands and seat is not None and self.session.pending(seat):
            return partial(self._choose_again, seat)
        undo = partial(self._travel, self.session.undo, Phrase("The move is taken back."))
        return undo if self._can_undo else None

    def _follow_session(self) -> bool:
        """Take up whatever is new. True if this table has closed, or given way to its rematch."""
        session, app = self.session, self.app
        while session.notices:
            notice = session.notices.pop(0)
            if notice != self.news() or not isinstance(app.scenes[-1], ScoreSheet):  # which shows the news
                app.notify(sentence(notice))
        if session.successor:
            app.pop_to(self)
            app.replace(LiveTable(app, session.successor))
            return True
        if why := session.called_off:
            self.leave()
            if session.resigned[-1] not in session.seats:
                app.push(Dialog(app, Phrase("The game is called off"), why))
            return True
        if session.revision != self._revision:
            self._sync()
        if self._asking and self._asking[0] is not session.question:
            if self._asking[1] in app.scenes:  # withdrawn before it was answered
                app.pop_to(self)
            self._asking = None
        if session.question and not self._asking:
            answer = session.question.answer
            options = [
                Option("agree", Phrase("Agree"), partial(answer, True)),
                Option("refuse", Phrase("Refuse"), partial(answer, False)),
            ]
            self._asking = (
                session.question,
                Dialog(app, session.question.title, session.question.phrase, options),
            )
            app.push(self._asking[1])
            app.call_player()
        if session.link.arrivals:
            app.open(routes.Arrival(session))
        if newcomer := session.link.take_newcomer():
            app.open(routes.Newcomer(session.link, newcomer))
        return False

    def _follow_progress(self) -> None:
        if self.finished and not self._played and (played := self.session.record()):
            self._played = played
            self.load(self._take_stored, lambda db: achievements.load(db, played), needed=False)

    def _take_stored(self, stored: Stored | None) -> None:
        self._stored = stored

    def _challenge(self, person_id: str, level: str) -> None:
        self.app.open(routes.Challenge(self.game, person_id, level, on_start=self.leave))

    def _sync(self) -> None:
        session, table = self.session, self.table
        self._revision = session.revision
        if session.local != table.context.local:  # a seat has gone to a bot, or come back
            self.seating = Seating(session.local, open_hands=session.open_hands)
        seating, was_acting, waiting = self.seating, table.context.actor is not None, session.waiting()
        self._can_undo, self._can_redo = session.can_undo(), session.can_redo()
        seating.follow(waiting, private=table.controller.is_private(session.view(None)))
        if self._hint and (seating.actor is None or self._hint.view != session.view(seating.actor)):
            self._drop_hint()
        context = replace(
            table.context,
            players=session.players,
            local=session.local,
            called=seating.called,
            actor=seating.actor,
            waiting=waiting,
            pending=None if seating.viewer is None else session.pending(seating.viewer),
        )
        table.show(session.table_view(seating.viewer), context)
        # With no hand of its own this is the table in the middle, and turns to whoever is to move.
        shared_turn = not session.local and waiting and not table.view.simultaneous
        faced = waiting[0] if shared_turn else seating.called
        if faced is not None and faced != self._faced_seat:
            self._faced_seat = faced
            self.table.face_seat(faced)
        if not was_acting:
            self._announced_turn = ""
        if seating.called is not None and not was_acting:
            self.app.call_player()
        if seating.actor is not None and not was_acting and not seating.shared:
            self.app.sounds.play("turn")
        if self.finished and not self._counted:
            if table.view.to_move:  # somebody has resigned, so there is nothing to count
                self.counting = True
            else:
                self.count()
        self._counted = self.finished
        self.app.redraw(beneath=True)

    def _submit(self, move: Move) -> None:
        self.session.submit(move)
        self._last_mover = move.seat
        self._sync()

    def _withdraw(self, seat: int) -> None:
        self.session.withdraw(seat)
        self._sync()

    def _choose_again(self, seat: int) -> None:
        self.seating.call(seat)
        self._withdraw(seat)

    def _lift_curtain(self) -> None:
        self.seating.lift_curtain()
        self._sync()

    def _travel(self, through_time: Action, done: Phrase) -> None:
        before = self.session.view(None)
        self.controls.cancel()
        self.timeline.hurry()
        self.seating.hide()
        through_time()
        if self.session.view(None) != before:  # a take-back that must be agreed to has a notice of its own
            self.app.reader.announce([sentence(done)])
            self._announced_turn = ""
        self._sync()

    def _prepare_hint(self) -> None:
        actor = self.table.context.actor
        if self._help != "hints":
            self._drop_hint()
        elif actor is not None and not self._hint:
            self._hint = Hint(self.app.runner, self.game.id, self.session.view(actor))

    def _ask_hint(self) -> None:
        self._prepare_hint()
        if hint := self._hint:
            self.session.note_hint()
            if not hint.asked and self.table.selection.held is not None:  # it would cover the hinted piece
                self.table.cancel()
            hint.ask()
            self._show_hint(hint)

    def _show_hint(self, hint: Hint) -> None:
        self.table.context = hint.lay_out(self.table.context)
        if move := self.table.context.suggestion:
            self.app.reader.announce([sentence(self.game.describe_move(move))])
            self.controls.focus_on_default()  # so that Enter follows the hint

    def _drop_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
            self.update_context(suggestion=None, ratings={})
            self._hint = None
