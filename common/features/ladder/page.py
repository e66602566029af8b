"""The ladder: a game's birds from the weakest to the strongest, and where the player stands among them."""

from functools import partial

from pygame import FRect, Vector2

from common.core.game import AnyGame
from common.core.ladder import Rung
from common.core.players import BOT_NAMES
from common.features.ladder import path
from common.features.ladder.model import SEATS, Challenger, challenge, challenger, mode_of
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.profile import ratings
from common.profile.ratings import Rating
from common.screens import routes
from common.screens.introductions import introduce
from common.screens.lawn import paint_lawn
from common.screens.people.chip import chip
from common.screens.people.rating import draw_rating
from common.screens.stakes import draw_stakes
from common.session.names import bot_note
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    CAPTION,
    HEADING,
    LABEL,
    TITLE,
    Button,
    Column,
    Image,
    Painted,
    Panel,
    Part,
    Row,
    Rule,
    Sized,
    Space,
    Text,
    in_the_middle,
)
from common.ui.layout import BUTTON, FILL, GAP, TIGHT, WIDE, centred, inset, row
from common.ui.petals import draw_petals
from common.ui.portraits import face_art
from common.ui.scene import Scene, ask_profile
from common.ui.widgets import Action

_CARD, _CARD_MARGIN = 300, 20
_RATING, _NOTE, _LARGEST_FACE = 92, 48, 160  # heights


def challenge_again(app: App, game: AnyGame, person_id: str, level: str, on_start: Action) -> None:
    """Go from a result straight to the next rated game on the ladder."""

    def start(rating: Rating) -> None:
        if person := app.profile.people.get(person_id):
            app.open(routes.Play(challenge(game, person, rating, level), on_start))

    ask_profile(app, lambda db: ratings.load(db, person_id, game.id), start)


class LadderPage(Scene):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._game = game
        self._rated = True
        self.load(self._show, partial(challenger, game=game))

    def _show(self, shown: Challenger) -> None:
        self._rating, self._person = shown.rating, shown.person
        self._chosen = shown.rating.next_opponent(self._game.ladder)

    def draw(self, canvas: Canvas) -> None:
        game, ladder = manifest(self._game), self._game.ladder
        scene, card = row(inset(centred(canvas.rect, 1140, 680), WIDE), FILL, _CARD, gap=WIDE)
        lawn = FRect(scene.x + 66, scene.bottom - 330, scene.w - 160, 288)
        feet = path.places(lawn, len(ladder))

        def paint(layer: Canvas) -> None:
            paint_lawn(layer, game, Vector2(scene.centerx, lawn.y - 108), 0.68)
            path.paint_path(layer, lawn, feet)
            widgets.paper(layer, card)

        canvas.cached_backdrop(("ladder", game.id), paint)
        draw_petals(canvas, FRect(0, 0, card.x - WIDE, canvas.rect.h))
        widgets.back_button(canvas, self.back)
        title = Text(_("{game} ladder", game=self._game.title), HEADING, align="centre", lines=1)
        note = Text(_("Play any bird. The marked one suits your rating."), CAPTION, align="centre", lines=1)
        words = Column(title, note, gap=0)
        heading = in_the_middle(Panel(Row(Sized(Space(), GAP), words, Sized(Space(), GAP)), margin=GAP))
        Column(heading).draw(canvas, scene)
        path.draw_birds(canvas, feet, ladder, self._person, self._rating, self._chosen, self._choose)
        self._card().draw(canvas, inset(card, _CARD_MARGIN))

    def _card(self) -> Part:
        rung, bird = self._chosen, BOT_NAMES[self._chosen.level]
        return Column(
            chip(self.app, self._person),
            Painted(partial(draw_rating, rating=self._rating, title=_("Your rating")), tall=_RATING),
            Painted(self._draw_face, grow=1),
            Column(
                Text(say(bird), TITLE, align="centre"),
                Text(bot_note(self._game.ladder, rung.level), LABEL, colour=theme.INDIGO, align="centre"),
                # Room for the longest note, so that nothing moves as one bird after another is chosen.
                Sized(Text(say(rung.note), colour=theme.SOFT, align="centre"), tall=_NOTE),
                gap=0,
            ),
            Column(*(Column(Rule(), _fact(*each), gap=TIGHT) for each in self._facts().items()), gap=TIGHT),
            Painted(partial(draw_stakes, rated=self._rated, choose=self._set_rated), tall=BUTTON),
            Button("start", _("Play {bird}", bird=bird), self._start, icon="play", primary=True, big=True),
        )

    def _draw_face(self, canvas: Canvas, room: FRect) -> None:
        Image(face_art(self._chosen.level), _LARGEST_FACE).draw(canvas, room)

    def _facts(self) -> dict[str, str]:
        """The player against the chosen bird. Its rating shows only beside one of their own."""
        rung, rating = self._chosen, self._rating
        wins, games = rating.record(rung)
        won = _("{wins} of {games}", wins=wins, games=games) if games else _("Not met yet")
        if not rating.games:
            return {_("Your wins"): won}
        return {
            _("Your wins"): won,
            _("Its rating"): str(rung.rating),
            _("Your chance"): f"{min(max(rating.chance(rung), 0.01), 0.99):.0%}",
        }

    def _set_rated(self, rated: bool) -> None:
        self._rated = rated

    def _choose(self, rung: Rung) -> None:
        self._chosen = rung

    def _start(self) -> None:
        introduce(self.app, self._game, mode_of(self._game), SEATS, self._sit_down)

    def _sit_down(self) -> None:
        match = challenge(self._game, self._person, self._rating, self._chosen.level, rated=self._rated)
        self.app.open(routes.Play(match))


def _fact(label: str, figure: str) -> Part:
    return Row(Text(label, colour=theme.SOFT).growing(), Text(figure, LABEL, lines=1))
