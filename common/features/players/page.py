"""One player's page, for one game at a time: their progress, and their results."""

from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from common import catalog
from common.core.budget import LEVELS
from common.core.game import AnyGame
from common.features.history import model as history
from common.features.history import opening
from common.features.players import model, points, progress, recent, results, tables
from common.features.players.editing import EditSheet
from common.features.players.habit import HabitPanel, Reviews, load_reviews
from common.features.players.model import Standing
from common.features.players.panels import Leading, section
from common.features.players.picker import Bird, PlayerPicker, within_reach
from common.features.players.points import Comparison
from common.features.players.results import COUNTED, Played, Results, Seating, Tally
from common.i18n import _, say
from common.profile import people
from common.profile.people import Person
from common.profile.results import Kind
from common.screens import lists, routes
from common.screens.owner import may_manage
from common.screens.words import kind_label
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import TITLE, Button, Choice, Column, Image, Part, Row, Sized, Space, Text, draw_page
from common.ui.layout import BUTTON, WIDE
from common.ui.portraits import portrait
from common.ui.scene import Scene, ask_profile
from common.ui.scroll import Scroll

_ALL = "all"  # in place of a kind
_RECENT_WIDTH, _LOWER_HEIGHT = 280, 170


class Asked(NamedTuple):
    """What the page is to show."""

    player: str | None  # a person's id or a bot's level; None for whoever is playing
    game_id: str | None = None  # None for the one that they played last
    tab: str = "progress"
    kind: Kind | None = None  # of the results


@dataclass(frozen=True)
class _Shown:
    who: Person | Bird
    game_id: str
    kind: Kind | None
    results: Results
    standing: Standing | None  # for the progress, which a bot does not have
    opponents: dict[str, Tally]  # for the results


class _Analysis(NamedTuple):
    """What takes replaying some games, and so comes a moment after the rest."""

    about: tuple[str, str]  # the person's id and the game's
    points: Comparison | None
    reviews: Reviews


class PlayerPage(Scene):
    def __init__(self, app: App, asked: Asked, *, from_list: bool = False) -> None:
        """A page that was opened from the list of everybody returns there after a merge or a removal."""
        super().__init__(app)
        self._from_list = from_list
        self._habit = HabitPanel(app)
        self._seating: Seating | None = None
        self._analysis: _Analysis | None = None
        self._ask(asked)

    def update(self) -> None:
        self._habit.update()

    def close(self) -> None:
        self._habit.cancel()

    def draw(self, canvas: Canvas) -> None:
        shown, game = self._shown, catalog.load_game(self._shown.game_id)
        half = self._progress(game, shown.standing) if shown.standing else self._results(game)
        body = Column(self._head(), half.growing()).growing()
        draw_page(canvas, _("Player's page"), self.back, body, corner=self._corner())

    def _corner(self) -> Part:
        who, play = self._shown.who, None
        if isinstance(who, Person) and who.id != self.app.profile.people.current_id and self._reaches(who):
            play = Button(
                "choose", _("Play as them"), partial(self._play_as, who), icon="check", primary=True
            )
        return Row(play, Button("switch", _("Change player"), self._pick, icon="people"))

    def _head(self) -> Part:
        shown, who = self._shown, self._shown.who
        edit = other_half = None
        if isinstance(who, Person):
            tab, words, icon = (
                ("results", _("Results"), "log") if shown.standing else ("progress", _("Progress"), "chart")
            )
            other_half = Button(f"tab:{tab}", words, partial(self._set_tab, tab), icon=icon)
            edit = self._edit_button(who) if self._reaches(who) else None
        titles = {game.id: say(game.title) for game in catalog.games()}
        name = Leading(Text(who.label, TITLE, lines=1), edit)
        games = Choice("game", _("Game"), titles, shown.game_id, self._set_game)
        return Row(
            Row(Image(portrait(who.player, 0), BUTTON), name).growing(),
            games,
            other_half,
            gap=WIDE,
            align="middle",
        )

    def _edit_button(self, person: Person) -> Part:
        label, tip = _("Name and emblem"), ""
        if may_manage(self.app):
            label, tip = (
                _("Edit or remove"),
                _("Change the name or emblem, merge with another player, or remove"),
            )
        if not person.name and not self._from_list:
            label = _("Add your name")
        return Button("edit", label, partial(self._edit, person), icon="pencil", tip=tip)

    def _progress(self, game: AnyGame, standing: Standing) -> Part:
        shown, analysis = self._shown, self._analysis
        if analysis and analysis.about == (shown.who.id, game.id):
            sources = progress.points_section(game, analysis.points, self._set_seating, shown.who.label)
            habit = self._habit.part(game, analysis.reviews)
        else:
            sources, habit = section(""), section("")
        lower = Sized(Row(sources.growing(5), habit.growing(4)), tall=_LOWER_HEIGHT)
        listed, link = self.app.profile.people, self.app.link
        latest = recent.recent_games(
            shown.results.latest, listed, self._scrolls[0], self._open_game, link(routes.Games())
        )
        ladder = link(routes.Ladder(game)) if shown.who.id == listed.current_id else None
        middle = Column(progress.rating_chart(game, standing, listed, ladder).growing(), lower)
        return Column(
            progress.headline(game, standing, shown.results),
            Row(middle.growing(), Sized(latest, _RECENT_WIDTH)).growing(),
        )

    def _results(self, game: AnyGame) -> Part:
        shown = self._shown
        kinds = {_ALL: _("All")} | {kind: kind_label(kind) for kind in COUNTED}
        choice = Choice("kind", _("Kind of game"), kinds, shown.kind or _ALL, self._set_kind)
        if not shown.results.total.games:
            words = _("There are no games of this kind yet.") if shown.kind else _("No finished games yet.")
            return Column(Row(Space(), choice) if shown.kind else None, lists.nothing(words))
        seatings = tables.by_seating(game, shown.results, self._scrolls[0])
        met = tables.by_opponent(shown.opponents, self.app.profile.people, self._scrolls[1], self._look_at)
        return Column(
            Row(tables.totals(game, shown.results).growing(), choice, gap=WIDE, align="middle"),
            tables.latest_scores(shown.results.latest).growing(1),
            Row(seatings, met, equal=True).growing(4),
        )

    def _reaches(self, person: Person) -> bool:
        return any(each.id == person.id for each in within_reach(self.app))

    def _ask(self, asked: Asked) -> None:
        self._asked, self._scrolls = asked, (Scroll(), Scroll())
        self.load(self._show, partial(_read, asked=asked))

    def _show(self, shown: _Shown) -> None:
        self._shown = shown
        if shown.standing:
            self._ask_for_analysis()

    def _ask_for_analysis(self) -> None:
        about, latest, seating = (
            (self._shown.who.id, self._shown.game_id),
            self._shown.results.latest,
            self._seating,
        )
        self.load(
            self._show_analysis,
            lambda db: _Analysis(about, points.compare(db, latest, seating), load_reviews(db, *about)),
            needed=False,
        )

    def _show_analysis(self, analysis: _Analysis) -> None:
        if self._analysis and self._analysis.about != analysis.about:
            self._habit.cancel()
        self._analysis = analysis

    def _set_game(self, game_id: str) -> None:
        self.app.profile.write(results.note_looked_at, self._shown.who.id, game_id)
        self._ask(self._asked._replace(game_id=game_id))

    def _set_tab(self, tab: str) -> None:
        self._ask(self._asked._replace(tab=tab))

    def _set_kind(self, name: str) -> None:
        self._ask(self._asked._replace(kind=next((kind for kind in COUNTED if kind == name), None)))

    def _set_seating(self, seating: Seating) -> None:
        self._seating = seating
        self._ask_for_analysis()

    def _look_at(self, player: str) -> None:
        """On a page of its own, so that Back returns to this one."""
        self.app.push(PlayerPage(self.app, Asked(player, self._shown.game_id, "results", self._shown.kind)))

    def _open_game(self, played: Played) -> None:
        ask_profile(
            self.app,
            lambda db: history.read_content(db, played.past, self.app.profile.people),
            lambda opened: opening.show(self.app, opening.replayed(opened.content), played.seat),
        )

    def _edit(self, person: Person) -> None:
        self.app.push(EditSheet(self.app, person, self.back if self._from_list else lambda: None))

    def _pick(self) -> None:
        def show(picked: Person) -> None:
            self._ask(self._asked._replace(player=picked.id))

        self.app.push(PlayerPicker(self.app, self._play_as, show))

    def _play_as(self, person: Person) -> None:
        self.app.profile.write(people.choose, person.id)
        self.app.pop()


def _read(db: Connection, asked: Asked) -> _Shown:
    """After a merge it is the page of whoever is left, and after a removal that of whoever is playing."""
    who: Person | Bird
    if asked.player and asked.player in LEVELS:
        who = Bird(asked.player)
    else:
        who = people.find(db, people.resolve(db, asked.player) or people.current_id(db))
    game_id = asked.game_id or results.last_game(db, who.id) or next(iter(catalog.GAME_IDS))
    if asked.tab == "progress" and isinstance(who, Person):
        return _Shown(
            who, game_id, None, results.load(db, who.id, game_id), model.standing(db, who.id, game_id), {}
        )
    own = who.id, game_id, asked.kind
    return _Shown(who, game_id, asked.kind, results.load(db, *own), None, results.opponents(db, *own))
