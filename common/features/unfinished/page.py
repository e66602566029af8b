"""The list of unfinished games and score pads, to continue or to give up; and of those that were put away."""

from functools import partial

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
from common.screens.owner import may_manage
from common.screens.stakes import stakes_label
from common.screens.words import table_words
from common.session.names import short
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.kit import Button, Part, draw_page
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
        self._chooser = Chooser("games", 52)
        self.games: list[SavedGame | SavedPad] = []
        self._damaged: list[DamagedGame] = []
        self._look()

    def update(self) -> None:
        damaged, self._damaged = self._damaged, []
        actions.report_damage(self.app, damaged)

    def draw(self, canvas: Canvas) -> None:
        title = _("Put-away games") if self._put_away else _("Unfinished games")
        draw_page(canvas, title, self.back, self._list(), corner=self._corner())

    def _corner(self) -> Part | None:
        if not self._put_away:
            return lists.way_to_put_away(self.app, self._count_away)
        if not self._count_away:
            return None
        tip = _("Continue then offers them again")
        return Button("all", _("Bring all back"), self._bring_all_back, icon="undo", tip=tip)

    def _list(self) -> Part:
        if not self.games:
            seats = _("Only seats at other people's tables are put away.")
            return lists.nothing(seats if self._put_away and self._count_away else _("No game is waiting."))
        game = self.games[self._chooser.index]
        if isinstance(game, SavedGame):
            card = partial(cards.draw_game_card, match=game.match)
            hosted, resigning = game.hosted, actions.must_resign(game)
            give_up = partial(actions.ask_to_give_up, self.app, game, self._look)
        else:
            card = partial(cards.draw_pad_card, pad=game.pad, finished=False)
            hosted, resigning, give_up = False, False, partial(self._ask_to_clear, game.pad)
        icon, label = ("network", _("Host it again")) if hosted else ("play", _("Continue"))
        buttons = [Button("continue", label, self._resume_chosen, icon=icon, primary=True, default=False)]
        if not self._put_away or may_manage(self.app):
            icon, label = ("flag", _("Resign")) if resigning else ("trash", _("Abandon"))
            buttons.append(Button("abandon", label, give_up, icon=icon))
        listing = lists.GameList(
            self._chooser,
            _("Unfinished games"),
            len(self.games),
            lambda index: _row(self.games[index]),
            self._resume_chosen,
        )
        return lists.beside_card(listing, card, buttons)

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


def _row(waiting: SavedGame | SavedPad) -> lists.GameRow:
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
    return lists.GameRow(
        waiting.saved, names, " · ".join(notes), figure, score_pad=isinstance(played, ScorePad)
    )
