"""The new-game screen for the real box: its card chooses the box, and leads to the set-up or the pad."""

from collections.abc import Callable
from functools import partial

from common import catalog
from common.core.game import AnyGame
from common.core.scorepad import ScorePad
from common.features.scorepad import model
from common.features.scorepad.party import ScorePadParty
from common.features.scorepad.setup import SetupGuide, score_pad_part
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.screens import routes
from common.screens.owner import new_guests_button
from common.screens.people.naming import identify
from common.screens.setup.seating import Form, SeatingPage
from common.ui.app import App
from common.ui.covers import COVER_SHAPE, cover
from common.ui.kit import TITLE, Button, Choice, Column, Painted, Part, Space, Text
from common.ui.scene import Scene


class ScorePadSeating(SeatingPage):
    _party: ScorePadParty

    def __init__(self, app: App, game: AnyGame | None = None) -> None:
        self._games = [each for each in catalog.games() if manifest(each).load_score_pad]
        game = game or self._games[0]
        party = ScorePadParty(game, app.settings, app.profile.people, hosting=False, together=True)
        super().__init__(app, party)
        self.load(self._show_pads, lambda db: model.unfinished(db, app.profile.people))

    def _show_pads(self, pads: list[model.SavedPad]) -> None:
        self._pads = pads
        if pads:
            self.controls.focus_on("continue")

    def _corner(self) -> Part | None:
        def seat_afresh() -> None:
            self.app.replace(ScorePadSeating(self.app, self._party.game))

        return new_guests_button(self.app, seat_afresh) if self._party.people.shared else None

    def _game_form(self) -> Part:
        boxes = {game.id: say(game.title) for game in self._games}
        return Column(
            Text(_("Score pad"), TITLE, align="centre"),
            Painted(cover(self._game.cover), shape=COVER_SHAPE),
            Choice("game", _("Game"), boxes, self._game.id, self._choose_box),
            *self._mode_lines(),
            Space(),
            self._unfinished() if self._pads else None,
        )

    def _choose_box(self, game_id: str) -> None:
        self._party.set_game(next(game for game in self._games if game.id == game_id))

    def _unfinished(self) -> Part:
        pads = self._pads
        words = _("Continue scoring") if len(pads) == 1 else _("Unfinished games")
        route = routes.Score(pads[0].pad) if len(pads) == 1 else routes.Games("unfinished")
        return Button("continue", words, self.app.link(route), icon="pencil")

    def _ways_on(self) -> Part:
        set_up = Button("start", _("Set up the box"), self._start, icon="box", primary=True, big=True)
        score = partial(self._go_on, score_pad_part(self._party.game).make_scorer)
        if isinstance(self._opened, Form):  # the modes need the room
            return set_up
        return Column(set_up, Button("score", _("Score the game"), score, icon="chart", big=True))

    def _start(self) -> None:
        self._go_on(SetupGuide)

    def _go_on(self, screen: Callable[[App, ScorePad], Scene]) -> None:
        """Find out who the typed names mean, and open a screen for their pad."""

        def go() -> None:
            self._keep()
            self.app.push(screen(self.app, self._party.new_pad()))

        identify(self.app, self._party.names_here, go)
