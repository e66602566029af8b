"""The list of unfinished games and score pads, to continue or to give up; and of those that were put away."""

from functools import partial

from pygame import FRect

from common.core import daily
from common.core.errors import Refusal
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.scorepad import ScorePad
from common.features.scorepad import model as pads
from common.features.scorepad.model import SavedPad
from common.features.share import cards
from common.features.unfinished import actions, model
from common.features.unfinished.model import DamagedGame, Moved, SavedGame, Waiting
from common.i18n import _, ngettext, say
from common.profile.names import shown_name
from common.saves.slots import IN_USE
from common.screens import lists, routes
from common.screens.dialog import Dialog, Option, ask_first
from common.screens.stakes import stakes_label
from common.screens.words import table_words
from common.session.names import short
from common.ui import widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.layout import right, rows
from common.ui.scene import Scene, ask_profile


def resume(app: App, game: SavedGame | SavedPad) -> None:
    """Go on with a game or a score pad. One that was put away is thereby brought back."""
    if isinstance(game, SavedGame):
        actions.resume(app, game.slot)
    else:
        app.open(routes.Score(game.pad))


class SavedPage(Scene):
    def __init__(self, app: App, *, put_away: bool = False) -> None:
        super().__init__(app)
        self._put_away = put_away
        self._chooser = Chooser("games", 58)
        self.games: list[SavedGame | SavedPad] = []
        self._damaged: list[DamagedGame] = []
        self._look()

    def update(self) -> None:
        damaged, self._damaged = self._damaged, []
        actions.report_damage(self.app, damaged)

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
        if isinstance(game, SavedGame):
            first, second = rows(cards.draw_game_card(canvas, card, game.match), 2)
            hosted, resigning = game.hosted, actions.must_resign(game)
            give_up = partial(actions.ask_to_give_up, self.app, game, self._look)
        else:
            first, second = rows(cards.draw_pad_card(canvas, card, game.pad, finished=False), 2)
            hosted, resigning, give_up = False, False, partial(self._ask_to_clear, game.pad)
        icon, label = ("network", _("Host it again")) if hosted else ("play", _("Continue"))
        widgets.button(
            canvas, "continue", first, label, self._resume_chosen, icon=icon, primary=True, default=False
        )
        icon, label = ("flag", _("Resign")) if resigning else ("trash", _("Abandon"))
        widgets.button(canvas, "abandon", second, label, give_up, icon=icon)

    def _look(self) -> None:
        self.load(self._show, lambda db: model.survey(db, self.app.profile.people, put_away=self._put_away))

    def _show(self, waiting: Waiting) -> None:
        if waiting.games[:1] != self.games[:1]:  # the game that was just left has moved to the top
            self._chooser.reset()
        self.games, self._count_away = waiting.games, waiting.put_away
        self._damaged += waiting.damaged
        self._chooser.keep_within(len(self.games))

    def _resume_chosen(self) -> None:
        resume(self.app, self.games[self._chooser.index])

    def _bring_all_back(self) -> None:
        def done(moved: Moved) -> None:
            if why := moved.failure or (IN_USE if moved.in_use else None):
                self._look()
                self.app.push(Dialog(self.app, Phrase("Put-away games"), Phrase("{cause}.", cause=why)))
            else:
                self.app.pop()
                self.app.notify(_("They are under Continue again."))

        self.app.profile.write(model.bring_back_pads_and_tables)
        ask_profile(self.app, lambda db: model.move_saved_games(away=False), done)

    def _ask_to_clear(self, pad: ScorePad) -> None:
        def clear() -> None:
            try:
                pads.abandon(self.app.profile, pad)
            except Refusal as refusal:
                self.app.push(Dialog(self.app, Phrase("This game cannot be given up"), refusal.phrase))

        text = Phrase("What is on its score pad is removed for good.")
        ask_first(self.app, Phrase("Abandon this game?"), text, Option("abandon", Phrase("Abandon"), clear))


def _draw_row(canvas: Canvas, line: FRect, waiting: SavedGame | SavedPad) -> None:
    played: Match | ScorePad
    if isinstance(waiting, SavedGame):
        played = waiting.match
        marks = [_("Daily garden")] if daily.tag_of(played) else []
        marks.append(stakes_label(rated=played.rated))
        figure = ngettext("{count} move", "{count} moves", sum(map(len, played.steps)))
    else:
        played, marks, figure = waiting.pad, [], _("Score pad")
    notes = [say(played.game.title), table_words(played.game, played.mode, len(played.players)), *marks]
    names = ", ".join(short(shown_name(player)) for player in played.players)
    lists.draw_row(
        canvas, line, waiting.saved, names, " · ".join(notes), figure, score_pad=isinstance(played, ScorePad)
    )
