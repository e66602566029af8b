"""What lies behind a game's card on the title, behind Game night, and behind Esc."""

from collections.abc import Iterable

from common import catalog
from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.features.standings.model import people_have_met
from common.plugin.manifest import manifest
from common.screens import routes
from common.screens.dialog import Actions, Card, Option, ask_first
from common.ui.app import App, Route
from common.ui.covers import cover
from common.ui.scene import ask_profile


def open_game_menu(app: App, game: AnyGame, *, ladder_first: bool) -> None:
    parts = manifest(game)
    offers = [
        (parts.load_lesson, "learn", Phrase("Learn by playing"), routes.Lesson(game), "lesson"),
        (parts.load_guide, "rules", Phrase("Rules"), routes.Rules(game), "rules"),
        (game.ladder, "ladder", Phrase("Ladder"), routes.Ladder(game), "ladder"),
        (parts.load_endings, "puzzles", Phrase("Puzzles"), routes.Puzzles(game), "puzzle"),
        (parts.load_score_pad, "box", Phrase("Score pad"), routes.NewScorePad(game), "box"),
    ]
    options = _options(app, offers)
    options.sort(key=lambda option: ladder_first and option.id not in ("ladder", "puzzles"))
    app.push(Card(app, game.title, game.blurb, cover(parts.cover), options))


def open_game_night(app: App) -> None:
    has_pad = any(manifest(game).load_score_pad for game in catalog.games())

    def offer(have_met: bool) -> None:
        offers = [
            (True, "join", Phrase("Network game"), routes.Join(), "network"),
            (has_pad, "box", Phrase("Score pad"), routes.NewScorePad(), "box"),
            (have_met, "standings", Phrase("Standings"), routes.Standings(), "trophy"),
            (True, "history", Phrase("Games, past and unfinished"), routes.Games(), "history"),
        ]
        options = _options(app, offers)
        app.push(Actions(app, Phrase("Game night"), [*options, Option("back", Phrase("Close"))]))

    ask_profile(app, people_have_met, offer)


def ask_whether_to_quit(app: App) -> None:
    text = Phrase("Every unfinished game is saved, and waits under Continue.")
    ask_first(app, Phrase("Quit Spring Table?"), text, Option("quit", Phrase("Quit"), app.quit))


def _options(app: App, offers: Iterable[tuple[object, str, Phrase, Route, str]]) -> list[Option]:
    """Each offer is whether to make it, and its id, label, route and icon."""
    return [Option(key, label, app.link(route), icon) for has, key, label, route, icon in offers if has]
