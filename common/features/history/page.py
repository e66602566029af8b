"""Every game that is over: a list to replay, review and share from, and the statistics."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common import catalog
from common.core.errors import Refusal
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.players import PARTNERS, RIVAL
from common.core.record import Record
from common.core.scorepad import ScorePad
from common.features.history import model
from common.features.history.model import Filter, Opened, Statistics, Stretch
from common.features.history.pad_sheet import PadSheet
from common.features.history.statistics_panel import StatisticsPanel
from common.features.share import cards
from common.features.unfinished.model import count_waiting
from common.i18n import _, say, sentence
from common.profile import games
from common.profile.names import shown_name
from common.profile.results import KINDS, Kind, PastGame
from common.screens import lists, routes
from common.screens.dialog import Option, ask_first
from common.screens.words import table_words, with_count
from common.session.names import short
from common.ui import theme, widgets
from common.ui.app import App, Route
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.layout import FILL, WIDE, column, columns, grid, inset, right, row, rows, top
from common.ui.scene import Scene
from common.ui.widgets import Action

_ALL = "all"  # in place of a game or a kind
_STRIDE = 32  # rows; three times as many are held, so that scrolling never reaches an unread one


class HistoryPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = {game.id: game for game in catalog.games()}
        self._filter = Filter()
        self._tab = "games"
        self._chooser = Chooser("games", 56)
        self._statistics = StatisticsPanel(self._ask_for_statistics)
        self._rows_asked: object = None
        self._game_asked: object = None
        self._read: Opened | None = None
        self._opened: tuple[PastGame, Match | ScorePad | Phrase] | None = None
        self._ask_for_rows()

    @property
    def chosen(self) -> PastGame | None:
        return self._opened[0] if self._opened and self._tab == "games" else None

    def prepare(self, screen: FRect) -> None:
        self._ask_for_rows()
        self._statistics.prepare()

    def key(self, name: str) -> bool:
        if name == "delete" and self.chosen and self.chosen.kind != "rated":
            self._ask_delete(self.chosen)
        return name == "delete"

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, _("History"), self.back)
        lists.draw_way_to_put_away(canvas, self.app, self._put_away)
        if not self._stretch.any_games:
            lists.draw_nothing(canvas, room, _("Every game that you finish is kept here."))
            return
        filters, room = column(room, 38, FILL, gap=12)
        self._draw_filters(canvas, filters)
        if not self._stretch.total:
            lists.draw_nothing(canvas, room, _("There are no games of this kind yet."))
        elif self._tab == "games":
            self._draw_games(canvas, *lists.split(room))
        elif self._filter.kind == "abandoned":
            lists.draw_nothing(canvas, room, _("Abandoned games have no winner, so they are not counted."))
        else:
            self._statistics.draw(canvas, room, self.app.profile.people)

    def _ask_for_rows(self) -> None:
        """Ask for the rows around those in view, and for the moves of the chosen game."""
        shown, chosen, profile = self._filter, self._chooser.index, self.app.profile
        first = max(self._chooser.first // _STRIDE - 1, 0) * _STRIDE
        if (shown, first) != self._rows_asked:
            self._rows_asked = shown, first
            self.load(
                self._show_rows,
                lambda db: (model.stretch(db, shown, first, 3 * _STRIDE), count_waiting(db, put_away=True)),
            )
        if (shown, chosen) != self._game_asked:
            self._game_asked = shown, chosen
            self.load(self._show_game, lambda db: model.open_game(db, shown, chosen, profile.people))

    def _show_rows(self, answer: tuple[Stretch, int]) -> None:
        self._stretch, self._put_away = answer
        self._chooser.keep_within(self._stretch.total)

    def _show_game(self, opened: Opened | None) -> None:
        if opened == self._read:  # a new filter often leaves the same game chosen
            return
        self._read = opened
        if not opened:
            self._opened = None
            return
        past, content = opened
        try:
            self._opened = past, catalog.open_match(content) if isinstance(content, Record) else content
        except Refusal as refusal:
            self._opened = past, refusal.phrase

    def _ask_for_statistics(self, player: str | None) -> None:
        shown = self._filter
        self.load(self._show_statistics, lambda db: (shown.game, model.statistics(db, shown, player)))

    def _show_statistics(self, answer: tuple[str | None, Statistics]) -> None:
        game_id, statistics = answer
        if game_id:
            self._statistics.show(self._games[game_id], statistics)

    def _draw_filters(self, canvas: Canvas, line: FRect) -> None:
        tabs = {"games": _("Games"), "statistics": _("Statistics")}
        corner = right(widgets.header_controls(canvas), 240)
        widgets.choice(canvas, "tab", corner, tabs, self._tab, self._switch_tab)
        titles = {game_id: say(game.title) for game_id, game in self._games.items()}
        if self._tab == "games":
            titles = {_ALL: _("All games")} | titles
        of_game, of_kind = row(line, FILL, 540, gap=WIDE)
        of_game.w = min(of_game.w, 170 * len(titles))
        widgets.choice(canvas, "game", of_game, titles, self._filter.game or _ALL, self._choose_game)
        counts = self._stretch.counts
        kinds = {_ALL: with_count(_("All"), sum(counts.values()))}
        kinds |= {kind: with_count(_kind_label(kind), counts[kind]) for kind in KINDS}
        widgets.choice(canvas, "kind", of_kind, kinds, self._filter.kind or _ALL, self._choose_kind)

    def _draw_games(self, canvas: Canvas, listing: FRect, card: FRect) -> None:
        replay = self._opening(routes.Replay)
        for index, line in self._chooser.rows(canvas, listing, self._stretch.total, replay):
            if past := self._stretch.rows.get(index):
                self._draw_row(canvas, line, past)
        if not self._opened:
            return
        past, played = self._opened
        buttons: dict[str, tuple[str, str, Action | None]] = {}
        if isinstance(played, ScorePad):
            upper, lower = rows(cards.draw_pad_card(canvas, card, played, finished=True), 2)
            places = [upper, *columns(lower, 2)]
            buttons["sheet"] = "log", _("Score sheet"), replay
            buttons["share"] = "share", _("Share"), self.app.link(routes.SharePad(played))
        elif isinstance(played, Match):
            places = grid(cards.draw_game_card(canvas, card, played), 2, 2)
            buttons["replay"] = "play", _("Replay"), replay
            buttons["review"] = "chart", _("Review"), self._opening(routes.Review)
            buttons["share"] = "share", _("Share"), self._opening(routes.Share)
        else:
            places = rows(cards.draw_game_card(canvas, card, None), 2)[1:]
            words = inset(top(card, card.h / 2), WIDE)
            canvas.text(
                sentence(played), words, colour=theme.VERMILION, align="centre", wrap=True, elide=True
            )
        buttons["delete"] = (
            "trash",
            _("Delete"),
            None if past.kind == "rated" else partial(self._ask_delete, past),
        )
        for rect, (key, (icon, label, action)) in zip(places, buttons.items(), strict=True):
            tip = "" if action else _("A rated result stays for good.")
            first = rect is places[0] and key != "delete"
            widgets.button(canvas, key, rect, label, action, icon=icon, primary=first, default=False, tip=tip)

    def _draw_row(self, canvas: Canvas, line: FRect, past: PastGame) -> None:
        summary, game = past.summary, self._games[past.game]
        called = [short(shown_name(player)) for player in self.app.profile.people.as_now(past.players)]
        names = [PARTNERS.join(called[seat] for seat in seats) or say(RIVAL) for seats in summary.sides]
        notes = [
            "" if self._filter.game else say(game.title),
            _("Daily garden") if summary.daily else table_words(game, past.mode, len(past.players)),
            _kind_words(past),
        ]
        if summary.winners and summary.resigned:
            notes.append(_("{names} resigned", names=", ".join(called[seat] for seat in summary.resigned)))
        if summary.winners and summary.played_to_the_end:
            notes.append(_("won by {names}", names=", ".join(names[side] for side in summary.winners)))
        scores = " : ".join(map(str, summary.standing or summary.scores))
        note = " · ".join(filter(None, notes))
        lists.draw_row(canvas, line, past.ended, " – ".join(names), note, scores, score_pad=summary.score_pad)

    def _switch_tab(self, tab: str) -> None:
        """The scores of two games do not compare, so the statistics open on that of the chosen row."""
        game_id = self._filter.game or (self.chosen.game if self.chosen else next(iter(self._games)))
        self._tab = tab
        if tab == "statistics":
            self._choose_game(game_id)

    def _choose_game(self, game_id: str) -> None:
        self._set_filter(self._filter._replace(game=None if game_id == _ALL else game_id))

    def _choose_kind(self, name: str) -> None:
        self._set_filter(self._filter._replace(kind=next((kind for kind in KINDS if kind == name), None)))

    def _set_filter(self, shown: Filter) -> None:
        self._filter = shown
        self._chooser.reset()
        self._ask_for_rows()
        if self._tab == "statistics":
            self._ask_for_statistics(self._statistics.player)

    def _opening(self, route: Callable[[Match], Route]) -> Action:
        """An action that opens the chosen game. One from the score pad has only its sheet to show."""

        def act() -> None:
            played = self._opened[1] if self._opened else None
            if isinstance(played, ScorePad):
                self.app.push(PadSheet(self.app, played))
            elif isinstance(played, Match):
                self.app.open(route(played))

        return act

    def _ask_delete(self, past: PastGame) -> None:
        ask_first(
            self.app,
            Phrase("Delete this game?"),
            Phrase("It is removed for good, and no longer counts in anybody's statistics or standings."),
            Option("delete", Phrase("Delete"), partial(self.app.profile.write, games.delete, past.id)),
        )


def _kind_words(past: PastGame) -> str:
    if past.summary.score_pad:
        return _("Score pad")
    if past.summary.played_on:
        return _("Practice")
    return _kind_label(past.kind)


def _kind_label(kind: Kind) -> str:
    return {"rated": _("Rated"), "casual": _("Casual"), "abandoned": _("Abandoned")}[kind]
