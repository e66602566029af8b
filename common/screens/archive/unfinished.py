"""The unfinished games, to continue or to abandon."""

from functools import partial

from pygame import FRect

from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.i18n import _, ngettext, say
from common.screens import routes
from common.screens.archive import lists
from common.screens.archive.words import table_words
from common.screens.dialog import Dialog, Option, ask_first
from common.screens.open_match import take_up
from common.session.base import Session
from common.session.names import short
from common.storage.autosaver import Autosaver
from common.storage.files import cause
from common.storage.slots import Slot
from common.storage.unfinished import Unfinished, survey
from common.ui import widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import rows
from common.ui.scene import Scene
from common.ui.widgets import Action


class SavedPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games, self.damaged = survey()
        self._outdated = False
        self._chooser = lists.Chooser("games", 58)

    def uncovered(self) -> None:
        self._outdated = True  # the game just left has moved on, or ended

    def prepare(self, screen: FRect) -> None:
        if self._outdated:
            self.games, self.damaged = survey()
            self._outdated = False
            self._chooser.reset()

    def update(self) -> None:
        damaged, self.damaged = self.damaged, []
        lists.report_damage(self.app, damaged)

    def resume(self, game: Unfinished) -> None:
        try:
            autosaver, match = Autosaver.resume(game.slot)
            try:
                if autosaver.private is None:
                    take_up(self.app, autosaver, match)
                else:
                    self.app.open(routes.HostAgain(autosaver, match))
            except Refusal:
                autosaver.close()
                raise
        except Refusal as refusal:
            self.app.push(Dialog(self.app, Phrase("This game cannot be played"), refusal.phrase))

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, _("Unfinished games"), self.back)
        if not self.games:
            lists.draw_nothing(canvas, room, _("No game is waiting."))
            return
        listing, card = lists.split(room)
        for index, line in self._chooser.rows(canvas, listing, len(self.games), self._resume_chosen):
            self._draw_row(canvas, line, self.games[index])
        game = self.games[self._chooser.index]
        first, second = rows(lists.draw_card(canvas, card, game.match), 2)
        abandon = partial(_ask_abandon, self.app, partial(self._abandon, game))
        icon, label = ("network", _("Host it again")) if game.slot.hosted else ("play", _("Continue"))
        widgets.button(
            canvas, "continue", first, label, self._resume_chosen, icon=icon, primary=True, default=False
        )
        widgets.button(canvas, "abandon", second, _("Abandon"), abandon, icon="trash")

    def _draw_row(self, canvas: Canvas, line: FRect, game: Unfinished) -> None:
        match = game.match
        notes = [say(match.game.title), table_words(match.game, match.mode, len(match.players))]
        notes += [_("Assisted")] * match.assisted
        names = ", ".join(short(player.name) for player in match.players)
        moves = ngettext("{count} move", "{count} moves", sum(map(len, match.steps)))
        lists.draw_row(canvas, line, game.saved, names, " · ".join(notes), moves)

    def _resume_chosen(self) -> None:
        self.resume(self.games[self._chooser.index])

    def _abandon(self, game: Unfinished) -> None:
        if _abandon(self.app, game.slot):
            self.games.remove(game)
            self._chooser.keep_within(len(self.games))


def continue_game(app: App) -> None:
    """Go straight to the game if there is only one, and otherwise to the list."""
    page = SavedPage(app)
    if len(page.games) == 1 and not page.damaged and not page.games[0].slot.hosted:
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


def _abandon(app: App, slot: Slot) -> bool:
    try:
        Autosaver.abandon_slot(slot)
    except Refusal as refusal:
        why = refusal.phrase
    except OSError as error:
        why = Phrase("{cause}.", cause=cause(error))
    else:
        return True
    app.push(Dialog(app, Phrase("This game cannot be abandoned"), why))
    return False
