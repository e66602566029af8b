"""The Games page: a filter, one list, and the card of the chosen game."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from pygame import FRect

from common import catalog
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.scorepad import ScorePad
from common.features.games.card import GUTTER, GameCard, ask_to_delete, past_card, waiting_card
from common.features.games.rows import past_row, waiting_row
from common.features.history import model as history
from common.features.history import opening
from common.features.unfinished import actions
from common.features.unfinished import model as unfinished
from common.i18n import _, say
from common.profile.results import KINDS, PastGame
from common.screens import lists
from common.screens.dialog import OneOf, Option
from common.screens.owner import may_manage
from common.screens.routes import GamesShown
from common.screens.words import kind_label
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.kit import Button, Choice, Column, Part, Row, draw_page
from common.ui.layout import GAP, TIGHT
from common.ui.scene import Scene

_WAITING = ("unfinished", "put-away")
_STRIDE = 32  # rows; three times as many are held, so that scrolling never reaches an unread one


class _Listing(NamedTuple):
    shown: GamesShown
    counts: dict[GamesShown, int]  # of each list on offer
    past: history.Stretch
    waiting: unfinished.Waiting | None  # read only while it is shown


class GamesPage(Scene):
    def __init__(self, app: App, shown: GamesShown = "past") -> None:
        super().__init__(app)
        self._chooser = Chooser("games", 52)
        self._rows_asked: object = None
        self._game_asked: object = None
        self._read: history.Opened | None = None
        self._opened: tuple[PastGame, Match | ScorePad | Phrase] | None = None
        self._damaged: list[unfinished.DamagedGame] = []
        self._owner = may_manage(app)  # what earlier guests have left is for the owner alone
        self.waiting: list[unfinished.WaitingGame] = []
        self._narrow(shown, None)

    @property
    def chosen(self) -> PastGame | None:
        """The chosen past game."""
        return self._opened[0] if self._opened else None

    def prepare(self, screen: FRect) -> None:
        self._ask()

    def update(self) -> None:
        damaged, self._damaged = self._damaged, []
        actions.report_damage(self.app, damaged)

    def key(self, name: str) -> bool:
        if name == "delete" and self.chosen and self.chosen.kind != "rated" and self._owner:
            ask_to_delete(self.app, self.chosen)
        return name == "delete"

    def draw(self, canvas: Canvas) -> None:
        options = {each: f"{_label(each)} ({count:,})" for each, count in self._listing.counts.items()}
        choose = partial(self._narrow, game=self._game)
        kinds = Choice("kind", _("Kind of game"), options, self._listing.shown, choose)
        body = Column(kinds, self._list(), gap=GAP + TIGHT).growing()
        draw_page(canvas, _("Games"), self.back, body, corner=self._corner())

    def _corner(self) -> Part | None:
        shown = self._listing.shown
        if shown == "put-away":
            bring_back = partial(actions.bring_back, self.app, then=self._read_again)
            tip = _("Continue then offers them again")
            return Button("all", _("Bring all back"), bring_back, icon="undo", tip=tip)
        if shown not in _WAITING and (self._game or len(self._listing.past.played) > 1):
            title = say(catalog.load_game(self._game).title) if self._game else _("All games")
            return Button("game", title, self._ask_which_game, icon="down")
        return None

    def _list(self) -> Part:
        if not self._count:
            return lists.nothing(self._why_empty())
        listing = lists.GameList(
            self._chooser, _("Games"), self._count, self._row, lambda: self._card().open()
        )
        return Row(listing, self._card(), gap=GUTTER).growing()

    def _card(self) -> GameCard:
        if not self.waiting:
            return past_card(self.app, *self._opened) if self._opened else GameCard()
        game = self.waiting[self._chooser.index]
        return waiting_card(self.app, game, self._read_again)

    def _row(self, index: int) -> lists.GameRow | None:
        if self.waiting:
            return waiting_row(self.waiting[index])
        game = self._listing.past.rows.get(index)
        return past_row(game, self.app.profile.people) if game else None

    def _why_empty(self) -> str:
        if self._listing.shown == "unfinished":
            return _("No game is waiting.")
        if self._listing.shown == "put-away":
            return _("Only seats at other people's tables are put away.")
        if self._listing.past.played:
            return _("There are no games of this kind yet.")
        return _("Every game that you finish is kept here.")

    def _ask_which_game(self) -> None:
        titles = [(None, Phrase("All games")), *((game.id, game.title) for game in catalog.games())]
        narrow = partial(self._narrow, self._shown)
        options = [Option(f"game:{game or 'all'}", title, partial(narrow, game)) for game, title in titles]
        self.app.push(OneOf(self.app, Phrase("Game"), options))

    def _narrow(self, shown: GamesShown, game: str | None) -> None:
        self._shown, self._game = shown, None if shown in _WAITING else game
        self._chooser.reset()
        self._ask()

    def _read_again(self) -> None:
        """A saved game is a file, so the profile does not announce a change to it."""
        self.queries[self._show_rows].ask_again()

    def _ask(self) -> None:
        """Ask for the rows around those in view, and for the moves of the chosen past game."""
        shown, people, is_past = self._shown, self.app.profile.people, self._shown not in _WAITING
        narrowed = history.Filter(self._game, next((kind for kind in KINDS if kind == shown), None))
        first = max(self._chooser.first // _STRIDE - 1, 0) * _STRIDE if is_past else 0
        chosen = self._chooser.index

        def read_rows(db: Connection) -> _Listing:
            stretch = history.stretch(db, narrowed, first, 3 * _STRIDE if is_past else 0)
            found = None if is_past else unfinished.survey(db, people, put_away=shown == "put-away")
            return _Listing(shown, _counts(db, stretch, owner=self._owner), stretch, found)

        def read_game(db: Connection) -> history.Opened | None:
            return history.open_game(db, narrowed, chosen, people) if is_past else None

        if (shown, narrowed, first) != self._rows_asked:
            self._rows_asked = shown, narrowed, first
            self.load(self._show_rows, read_rows)
        if (shown, narrowed, chosen) != self._game_asked:
            self._game_asked = shown, narrowed, chosen
            self.load(self._show_game, read_game)

    def _show_rows(self, listing: _Listing) -> None:
        games = listing.waiting.games if listing.waiting else []
        if games[:1] != self.waiting[:1]:  # the game that was just left has moved to the top
            self._chooser.reset()
        self._listing, self.waiting = listing, games
        self._damaged += listing.waiting.damaged if listing.waiting else []
        self._count = len(games) if listing.waiting else listing.past.total
        self._chooser.keep_within(self._count)
        if listing.shown not in listing.counts:  # its last game has gone
            self._narrow("unfinished" if listing.waiting else "past", None)

    def _show_game(self, opened: history.Opened | None) -> None:
        if opened != self._read:  # a new filter often leaves the same game chosen
            self._read = opened
            self._opened = (opened.past, opening.replayed(opened.content)) if opened else None


def _counts(db: Connection, stretch: history.Stretch, *, owner: bool) -> dict[GamesShown, int]:
    counts: dict[GamesShown, int] = {"unfinished": unfinished.count_saved(db)}
    if owner and (put_away := unfinished.count_waiting(db, put_away=True)):
        counts["put-away"] = put_away
    counts["past"] = sum(stretch.counts.values())
    if stretch.played:
        counts.update(stretch.counts.items())
    return counts


def _label(shown: GamesShown) -> str:
    labels = {"unfinished": _("Unfinished"), "put-away": _("Put away"), "past": _("Past")}
    return labels.get(shown) or kind_label(shown)
