"""The ladder: a game's birds from the weakest to the strongest, and where the player stands among them."""

from functools import partial

from pygame import FRect, Vector2

from common import catalog
from common.core.budget import LEVELS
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
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import BIG_BUTTON, CAPTION, FILL, LINE, WIDE, box, centred, column, inset, row, square
from common.ui.petals import draw_petals
from common.ui.portraits import face_art
from common.ui.scene import Scene, ask_profile
from common.ui.widgets import Action, rule

_CARD = 300


def challenge_again(app: App, game: AnyGame, person_id: str, level: str, on_start: Action) -> None:
    """Go from a result straight to the next rated game on the ladder."""

    def start(rating: Rating) -> None:
        if person := app.profile.people.get(person_id):
            app.open(routes.Play(challenge(game, person, rating, level), on_start))

    ask_profile(app, lambda db: ratings.load(db, person_id, game.id), start)


class LadderPage(Scene):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._games = {game.id: game for game in catalog.games()}
        self._game_id: str | None = game.id
        self._rated = True
        self.load(self._show, challenger)

    @property
    def _game(self) -> AnyGame:
        return self._games[self._game_id or next(iter(self._games))]

    @property
    def _rating(self) -> Rating:
        return self._ratings[self._game.id]

    def _show(self, shown: Challenger) -> None:
        self._ratings, self._person = shown.ratings, shown.person
        self._show_game(self._game_id or shown.latest_game or self._game.id)

    def draw(self, canvas: Canvas) -> None:
        game, ladder = manifest(self._game), self._game.ladder
        scene, card = row(inset(centred(canvas.rect, 1140, 680), WIDE), FILL, _CARD, gap=WIDE)
        lawn = FRect(scene.x + 66, scene.bottom - 340, scene.w - 160, 288)
        feet = path.places(lawn, len(ladder))

        def paint(layer: Canvas) -> None:
            paint_lawn(layer, game, Vector2(scene.centerx, lawn.y - 108), 0.68)
            path.paint_path(layer, lawn, feet)
            widgets.paper(layer, card)

        canvas.cached_backdrop(("ladder", game.id), paint)
        draw_petals(canvas, FRect(0, 0, card.x - WIDE, canvas.rect.h))
        widgets.back_button(canvas, self.back)
        titles = {each.id: say(each.title) for each in self._games.values()}
        tabs = box((scene.centerx, widgets.header_controls(canvas).centery), 150 * len(titles), 38)
        widgets.choice(canvas, "game", tabs, titles, game.id, self._show_game)
        path.draw_birds(canvas, feet, ladder, self._person, self._rating, self._chosen, self._choose)
        who, rating, opponent, stakes, play = column(inset(card, 20), 40, 92, FILL, 38, BIG_BUTTON, gap=10)
        draw_stakes(canvas, stakes, self._rated, partial(setattr, self, "_rated"))
        chip(self.app, self._person).draw(canvas, who)
        draw_rating(canvas, rating, self._rating, _("Your rating"))
        self._draw_opponent(canvas, opponent)
        label = _("Play {bird}", bird=BOT_NAMES[self._chosen.level])
        widgets.button(canvas, "start", play, label, self._start, icon="play", primary=True, size=theme.LARGE)

    def _draw_opponent(self, canvas: Canvas, room: FRect) -> None:
        rung, rating = self._chosen, self._rating
        face, name, level, note, *lines = column(room, FILL, 36, CAPTION, 3 * CAPTION, LINE, LINE, gap=2)
        canvas.image(face_art(rung.level), square(face.center, min(face.h, 160)))
        canvas.text(say(BOT_NAMES[rung.level]), name, theme.TITLE, bold=True, align="centre")
        words = _(
            "Rung {number} · {level}", number=self._game.ladder.index(rung) + 1, level=LEVELS[rung.level]
        )
        canvas.text(words, level, theme.BODY, theme.INDIGO, bold=True, align="centre")
        canvas.text(say(rung.note), note, colour=theme.SOFT, align="centre", wrap=True)
        wins, games = rating.record(rung)
        facts = {
            _("Your wins"): _("{wins} of {games}", wins=wins, games=games) if games else _("Not met yet"),
            _("Your chance"): f"{min(max(rating.chance(rung), 0.01), 0.99):.0%}" if rating.games else "–",
        }
        for line, (label, figure) in zip(lines, facts.items(), strict=True):
            rule(canvas, line)
            left, right = row(line, FILL, FILL)
            canvas.text(label, left, colour=theme.SOFT)
            canvas.text(figure, right, bold=True, align="right")

    def _show_game(self, game_id: str) -> None:
        self._game_id = game_id
        self._chosen = self._rating.next_opponent(self._game.ladder)

    def _choose(self, rung: Rung) -> None:
        self._chosen = rung

    def _start(self) -> None:
        introduce(self.app, self._game, mode_of(self._game), SEATS, self._sit_down)

    def _sit_down(self) -> None:
        match = challenge(self._game, self._person, self._rating, self._chosen.level, rated=self._rated)
        self.app.open(routes.Play(match))
