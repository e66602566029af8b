"""Every game that is over: a list to replay, review and share from, and the statistics."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common import catalog
from common.core.errors import Refusal
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.players import PARTNERS, RIVAL
from common.features.history import lists
from common.features.history.pad_card import BoxedSheet, draw_pad_card
from common.features.history.records import Records
from common.features.history.statistics_panel import StatisticsPanel
from common.i18n import _, say
from common.saves.files import cause
from common.saves.loading import load_match
from common.screens import routes
from common.screens.dialog import Dialog, Option, ask_first
from common.screens.words import table_words
from common.session.names import short
from common.storage import away, boxed, history, people
from common.storage.boxed import Pad
from common.storage.history import Entry
from common.ui import widgets
from common.ui.app import App, Route
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.layout import FILL, WIDE, column, grid, right, row, rows
from common.ui.scene import Scene
from common.ui.widgets import Action

_ALL = "all"  # in place of a game or a kind


def _kind(entry: Entry) -> str:
    return "abandoned" if entry.abandoned else "assisted" if entry.assisted else "counted"


class HistoryPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = {game_id: catalog.load_game(game_id) for game_id in catalog.GAME_IDS}
        self._records = Records(app, self._sort_out)
        self._put_away = away.count(away=True)
        self._people = people.load()
        self._outdated = False
        self._tab = "games"
        self._chooser = Chooser("games", 56)
        self._opened: tuple[Entry, Match | Pad] | None = None
        self._statistics: StatisticsPanel | None = None
        self._filter(_ALL, _ALL)

    def uncovered(self) -> None:
        self._outdated = True  # a game played on from a replay may have ended

    def prepare(self, screen: FRect) -> None:
        if self._outdated:
            self._read_again()
        if self._records.reading:
            return
        if self._tab == "statistics" and self._shown and self._kind != "abandoned":
            self._statistics = self._statistics or StatisticsPanel(self._games[self._game_id], self._shown)
            self._statistics.prepare()

    def update(self) -> None:
        self._records.update()
        if self._chosen and not self._played:
            self._open(self._chosen)

    def key(self, name: str) -> bool:
        if name == "delete" and self._chosen:
            self._ask_delete(self._chosen)
        return name == "delete"

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, _("History"), self.back)
        lists.draw_way_to_put_away(canvas, self.app, self._put_away)
        if self._records.reading:
            self._records.draw_progress(canvas, room)
            return
        if not self._records.entries:
            lists.draw_nothing(canvas, room, _("Every game that you finish is kept here."))
            return
        filters, room = column(room, 38, FILL, gap=12)
        self._draw_filters(canvas, filters)
        if not self._shown:
            lists.draw_nothing(canvas, room, _("There are no games of this kind yet."))
        elif self._tab == "games":
            self._draw_games(canvas, *lists.split(room))
        elif self._kind == "abandoned":
            lists.draw_nothing(canvas, room, _("Abandoned games have no winner, so they are not counted."))
        elif self._statistics:
            self._statistics.draw(canvas, room)

    @property
    def _chosen(self) -> Entry | None:
        if self._tab != "games" or not self._shown or self._records.reading:
            return None
        return self._shown[self._chooser.index]

    @property
    def _played(self) -> Match | Pad | None:
        return self._opened[1] if self._opened and self._opened[0] == self._chosen else None

    def _draw_filters(self, canvas: Canvas, line: FRect) -> None:
        tabs = {"games": _("Games"), "statistics": _("Statistics")}
        corner = right(widgets.header_controls(canvas), 240)
        widgets.choice(canvas, "tab", corner, tabs, self._tab, self._switch_tab)
        titles = {game_id: say(game.title) for game_id, game in self._games.items()}
        labels = {"counted": _("Unassisted"), "assisted": _("Assisted"), "abandoned": _("Abandoned")}
        if self._tab == "games":
            titles, labels = {_ALL: _("All games")} | titles, {_ALL: _("All")} | labels
        of_game, of_kind = row(line, FILL, 540, gap=WIDE)
        of_game.w = min(of_game.w, 170 * len(titles))
        widgets.choice(
            canvas, "game", of_game, titles, self._game_id, lambda game: self._filter(game, self._kind)
        )
        kinds = {kind: f"{label} ({len(self._by_kind[kind]):,})" for kind, label in labels.items()}
        tips = {
            _ALL: "",
            "counted": _("Played to the end without help"),
            "assisted": _("With a hint, a take-back past something newly seen, or played on from a replay"),
            "abandoned": _("Given up before the end"),
        }
        widgets.choice(canvas, "kind", of_kind, kinds, self._kind, partial(self._filter, self._game_id), tips)

    def _draw_games(self, canvas: Canvas, listing: FRect, card: FRect) -> None:
        replay = self._opening(routes.Replay)
        for index, line in self._chooser.rows(canvas, listing, len(self._shown), replay):
            self._draw_row(canvas, line, self._shown[index])
        buttons: dict[str, tuple[str, str, Action]]
        if isinstance(played := self._played, Pad):
            places = rows(draw_pad_card(canvas, card, played, finished=True), 2)
            buttons = {"sheet": ("log", _("Score sheet"), replay)}
        else:
            places = grid(lists.draw_card(canvas, card, played), 2, 2)
            buttons = {
                "replay": ("play", _("Replay"), replay),
                "review": ("chart", _("Review"), self._opening(routes.Review)),
                "share": ("share", _("Share"), self._opening(routes.Share)),
            }
        buttons["delete"] = "trash", _("Delete"), partial(self._ask_delete, self._shown[self._chooser.index])
        for rect, (key, (icon, label, action)) in zip(places, buttons.items(), strict=True):
            widgets.button(
                canvas, key, rect, label, action, icon=icon, primary=rect is places[0], default=False
            )

    def _draw_row(self, canvas: Canvas, line: FRect, entry: Entry) -> None:
        called = [short(self._people.label(player, entry.ended)) for player in entry.players]
        names = [PARTNERS.join(called[seat] for seat in seats) or say(RIVAL) for seats in entry.sides]
        game = self._games[entry.game]
        notes = [say(game.title)] * (self._game_id == _ALL) + [
            table_words(game, entry.mode, len(entry.players))
        ]
        notes += [_("Real box")] * entry.boxed
        if self._kind == _ALL and (entry.abandoned or entry.assisted):
            notes.append(_("Abandoned") if entry.abandoned else _("Assisted"))
        if entry.winners:
            notes.append(_("won by {names}", names=", ".join(names[side] for side in entry.winners)))
        scores = " : ".join(map(str, entry.scores))
        lists.draw_row(
            canvas, line, entry.ended, " – ".join(names), " · ".join(notes), scores, boxed=entry.boxed
        )

    def _switch_tab(self, tab: str) -> None:
        """Statistics mix neither games nor kinds, so they open on those of the newest finished game."""
        self._tab = tab
        if tab == "statistics":
            newest = next(
                (entry for entry in self._shown if not entry.abandoned),
                (self._shown or self._records.entries)[0],
            )
            self._filter(
                newest.game if self._game_id == _ALL else self._game_id,
                _kind(newest) if self._kind == _ALL else self._kind,
            )

    def _filter(self, game_id: str, kind: str) -> None:
        self._game_id, self._kind = game_id, kind
        self._chooser.reset()
        self._sort_out()

    def _sort_out(self) -> None:
        self._by_kind: dict[str, list[Entry]] = {_ALL: [], "counted": [], "assisted": [], "abandoned": []}
        for entry in self._records.entries:
            if self._game_id in (_ALL, entry.game):
                self._by_kind[_ALL].append(entry)
                self._by_kind[_kind(entry)].append(entry)
        self._shown = self._by_kind[self._kind]
        self._chooser.keep_within(len(self._shown))
        self._statistics = None
        self.app.redraw(beneath=True)

    def _read_again(self) -> None:
        chosen, self._outdated = self._chosen, False
        self._records.read_again()
        self._put_away = away.count(away=True)
        if chosen in self._shown:
            self._chooser.index = self._shown.index(chosen)

    def _open(self, entry: Entry) -> None:
        try:
            self._opened = entry, boxed.load(entry.path) if entry.boxed else load_match(entry.path)
        except Refusal as refusal:
            self._records.forget(entry, refusal)
        self.app.redraw()

    def _opening(self, route: Callable[[Match], Route]) -> Action:
        """Of the chosen game. A boxed one has only its score sheet to show."""

        def act() -> None:
            if self._chosen and not self._played:
                self._open(self._chosen)
            if isinstance(self._played, Pad):
                self.app.push(BoxedSheet(self.app, self._played))
            elif self._played:
                self.app.open(route(self._played))

        return act

    def _ask_delete(self, entry: Entry) -> None:
        ask_first(
            self.app,
            Phrase("Delete this game?"),
            Phrase("Its record is removed for good, and no longer counts in the statistics."),
            Option(Phrase("Delete"), partial(self._delete, entry)),
        )

    def _delete(self, entry: Entry) -> None:
        try:
            history.delete(entry)
        except OSError as error:
            why = Phrase("{cause}.", cause=cause(error))
            self.app.push(Dialog(self.app, Phrase("This game cannot be deleted"), why))
        else:
            self._records.forget(entry)
