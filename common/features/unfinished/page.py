"""The unfinished games and score pads, to continue or to abandon; and those that were put away."""

from functools import partial
from pathlib import Path

from pygame import FRect

from common.core import daily
from common.core.errors import Refusal
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.history import lists
from common.features.history.pad_card import draw_pad_card
from common.i18n import _, ngettext, say
from common.plugin.scorepad import BoxedGame
from common.saves.autosaver import Autosaver
from common.saves.files import cause
from common.saves.slots import IN_USE, WAITING, Slot
from common.screens import routes
from common.screens.dialog import Dialog, Option, ask_first
from common.screens.open_match import take_up
from common.screens.words import table_words
from common.session.base import Session
from common.session.names import short
from common.storage import away, pads
from common.storage.pads import PadFile, UnfinishedPad
from common.storage.unfinished import Damaged, Unfinished, survey
from common.ui import widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.layout import right, rows
from common.ui.scene import Scene
from common.ui.widgets import Action

Waiting = Unfinished | UnfinishedPad


class SavedPage(Scene):
    def __init__(self, app: App, *, put_away: bool = False) -> None:
        super().__init__(app)
        self._put_away = put_away
        self._chooser = Chooser("games", 58)
        self.games: list[Waiting] = []
        self.damaged: list[Damaged] = []
        self._look()

    def uncovered(self) -> None:
        self._outdated = True  # the game just left has moved on, or ended

    def prepare(self, screen: FRect) -> None:
        if self._outdated:
            self._look()
            self._chooser.reset()

    def update(self) -> None:
        damaged, self.damaged = self.damaged, []
        lists.report_damage(self.app, damaged)

    def resume(self, game: Waiting) -> None:
        path = game.slot.record if isinstance(game, Unfinished) else game.file.path
        if self._put_away and not self._bring_back(path):
            return
        if isinstance(game, Unfinished):
            resume_saved(self.app, Slot(path.with_suffix(WAITING)))
        else:
            self.app.open(routes.ScorePad(path.with_suffix(WAITING)))

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(
            canvas, _("Put-away games") if self._put_away else _("Unfinished games"), self.back
        )
        if not self._put_away:
            lists.draw_way_to_put_away(canvas, self.app, self._count_away)
        elif self._count_away:
            corner, tip = right(widgets.header_controls(canvas), 190), _("Continue then offers them again")
            widgets.button(
                canvas, "all", corner, _("Bring all back"), self._bring_all_back, icon="undo", tip=tip
            )
        if not self.games:
            seats = _("Only seats at other people's tables are put away.")
            lists.draw_nothing(
                canvas, room, seats if self._put_away and self._count_away else _("No game is waiting.")
            )
            return
        listing, card = lists.split(room)
        for index, line in self._chooser.rows(canvas, listing, len(self.games), self._resume_chosen):
            _draw_row(canvas, line, self.games[index])
        game = self.games[self._chooser.index]
        if isinstance(game, Unfinished):
            first, second = rows(lists.draw_card(canvas, card, game.match), 2)
            abandon = partial(_ask_abandon, self.app, partial(self._abandon, game))
        else:
            first, second = rows(draw_pad_card(canvas, card, game.pad, finished=False), 2)
            abandon = partial(_ask_clear, self.app, partial(self._abandon, game))
        icon, label = ("network", _("Host it again")) if _hosted(game) else ("play", _("Continue"))
        widgets.button(
            canvas, "continue", first, label, self._resume_chosen, icon=icon, primary=True, default=False
        )
        widgets.button(canvas, "abandon", second, _("Abandon"), abandon, icon="trash")

    def _look(self) -> None:
        games, self.damaged = survey(away=self._put_away)
        self.games = [*games, *pads.unfinished(away=self._put_away)]
        self.games.sort(key=lambda game: game.saved, reverse=True)
        self._count_away = away.count(away=True)
        self._outdated = False

    def _resume_chosen(self) -> None:
        self.resume(self.games[self._chooser.index])

    def _bring_back(self, path: Path | None) -> bool:
        outcome, self._outdated = away.bring_back(path), True
        if why := outcome.failure or (IN_USE if outcome.in_use else None):
            self.app.push(Dialog(self.app, Phrase("Put-away games"), Phrase("{cause}.", cause=why)))
        return not why

    def _bring_all_back(self) -> None:
        if self._bring_back(None):
            self.app.pop()
            self.app.notify(_("They are under Continue again."))

    def _abandon(self, game: Waiting) -> None:
        if _abandon(self.app, game.slot if isinstance(game, Unfinished) else game.file):
            self.games.remove(game)
            self._count_away = away.count(away=True)
            self._chooser.keep_within(len(self.games))


def _hosted(game: Waiting) -> bool:
    return isinstance(game, Unfinished) and game.slot.hosted


def _draw_row(canvas: Canvas, line: FRect, waiting: Waiting) -> None:
    played: Match | BoxedGame
    if isinstance(waiting, Unfinished):
        played = waiting.match
        marks = [_("Daily garden")] * bool(daily.tag_of(played)) + [_("Assisted")] * played.assisted
        figure = ngettext("{count} move", "{count} moves", sum(map(len, played.steps)))
    else:
        played, marks, figure = BoxedGame.of(waiting.pad), [_("Real box")], _("Score pad")
    notes = [say(played.game.title), table_words(played.game, played.mode, len(played.players)), *marks]
    names = ", ".join(short(player.name) for player in played.players)
    lists.draw_row(
        canvas, line, waiting.saved, names, " · ".join(notes), figure, boxed=isinstance(played, BoxedGame)
    )


def resume_saved(app: App, slot: Slot) -> None:
    try:
        autosaver, match = Autosaver.resume(slot)
        try:
            if autosaver.private is None:
                take_up(app, autosaver, match)
            else:
                app.open(routes.HostAgain(autosaver, match))
        except Refusal:
            autosaver.close()
            raise
    except Refusal as refusal:
        app.push(Dialog(app, Phrase("This game cannot be played"), refusal.phrase))


def continue_game(app: App) -> None:
    """Go straight to the game if there is only one, and otherwise to the list."""
    page = SavedPage(app)
    if len(page.games) == 1 and not page.damaged and not _hosted(page.games[0]):
        page.resume(page.games[0])  # a hosted table is never reopened unasked: it listens on the network
    elif page.games or page.damaged:
        app.push(page)


def abandon_table(app: App, session: Session) -> None:
    """Give up the game being played, after asking. A lone saved game never comes to the list."""

    def leave() -> None:
        app.leave()
        if session.authority and (autosaver := session.authority.autosaver):
            _abandon(app, autosaver.slot)

    _ask_abandon(app, leave)


def _ask_abandon(app: App, action: Action) -> None:
    text = Phrase("It can no longer be continued. Once begun, it stays in the history as abandoned.")
    ask_first(app, Phrase("Abandon this game?"), text, Option(Phrase("Abandon"), action))


def _ask_clear(app: App, action: Action) -> None:
    text = Phrase("What is on its score pad is removed for good.")
    ask_first(app, Phrase("Abandon this game?"), text, Option(Phrase("Abandon"), action))


def _abandon(app: App, saved: Slot | PadFile) -> bool:
    try:
        if isinstance(saved, Slot):
            Autosaver.abandon_slot(saved)
        else:
            saved.abandon()
    except Refusal as refusal:
        why = refusal.phrase
    except OSError as error:
        why = Phrase("{cause}.", cause=cause(error))
    else:
        return True
    app.push(Dialog(app, Phrase("This game cannot be abandoned"), why))
    return False
