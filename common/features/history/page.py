"""Every game that is over: a list to replay, review and share from."""

from functools import partial

from pygame import FRect

from common import catalog
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.players import PARTNERS, RIVAL
from common.core.scorepad import ScorePad
from common.features.history import model, opening
from common.features.history.model import Filter, Opened, Stretch
from common.features.share import cards
from common.features.unfinished.model import count_waiting
from common.i18n import _, say, sentence
from common.profile import games
from common.profile.names import shown_name
from common.profile.results import KINDS, PastGame
from common.screens import lists, routes
from common.screens.dialog import Option, ask_first
from common.screens.owner import may_manage
from common.screens.words import kind_label, table_words, with_count
from common.session.names import short
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.kit import Button, Choice, Column, Part, Row, Text, draw_page
from common.ui.layout import GAP, TIGHT, WIDE, inset, top
from common.ui.scene import Scene

_ALL = "all"  # in place of a game or a kind
_STRIDE = 32  # rows; three times as many are held, so that scrolling never reaches an unread one


class HistoryPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = {game.id: game for game in catalog.games()}
        self._filter = Filter()
        self._chooser = Chooser("games", 52)
        self._rows_asked: object = None
        self._game_asked: object = None
        self._read: Opened | None = None
        self._opened: tuple[PastGame, Match | ScorePad | Phrase] | None = None
        self._ask_for_rows()

    @property
    def chosen(self) -> PastGame | None:
        return self._opened[0] if self._opened else None

    def prepare(self, screen: FRect) -> None:
        self._ask_for_rows()

    def key(self, name: str) -> bool:
        if name == "delete" and self.chosen and self.chosen.kind != "rated" and may_manage(self.app):
            self._ask_delete(self.chosen)
        return name == "delete"

    def draw(self, canvas: Canvas) -> None:
        if not self._stretch.any_games:
            body = lists.nothing(_("Every game that you finish is kept here."))
        else:
            body = Column(self._filters(), self._list(), gap=GAP + TIGHT).growing()
        draw_page(
            canvas, _("History"), self.back, body, corner=lists.way_to_put_away(self.app, self._put_away)
        )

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
        self._opened = (opened.past, opening.replayed(opened.content)) if opened else None

    def _filters(self) -> Part:
        titles = {_ALL: _("All games")} | {game_id: say(game.title) for game_id, game in self._games.items()}
        counts = self._stretch.counts
        kinds = {_ALL: with_count(_("All"), sum(counts.values()))}
        kinds |= {kind: with_count(kind_label(kind), counts[kind]) for kind in KINDS}
        return Row(
            Choice("game", _("Game"), titles, self._filter.game or _ALL, self._choose_game).growing(
                len(titles)
            ),
            Choice("kind", _("Kind of game"), kinds, self._filter.kind or _ALL, self._choose_kind).growing(
                len(kinds)
            ),
            gap=WIDE,
        )

    def _list(self) -> Part:
        if not self._stretch.total:
            return lists.nothing(_("There are no games of this kind yet."))
        listing = lists.GameList(
            self._chooser, _("History"), self._stretch.total, self._row, self._open_chosen
        )
        return lists.beside_card(
            listing, self._draw_card, self._buttons(*self._opened) if self._opened else []
        )

    def _draw_card(self, canvas: Canvas, card: FRect) -> FRect:
        played = self._opened[1] if self._opened else None
        if isinstance(played, ScorePad):
            return cards.draw_pad_card(canvas, card, played, finished=True)
        buttons = cards.draw_game_card(canvas, card, played if isinstance(played, Match) else None)
        if isinstance(played, Phrase):
            cause = Text(sentence(played), colour=theme.VERMILION, align="centre", lines=8)
            cause.draw(canvas, inset(top(card, card.h / 2), WIDE))
        return buttons

    def _buttons(self, past: PastGame, played: Match | ScorePad | Phrase) -> list[Part]:
        """In rows."""
        link, delete = self.app.link, self._delete_button(past)
        if isinstance(played, ScorePad):
            sheet = Button(
                "sheet", _("Score sheet"), self._open_chosen, icon="log", primary=True, default=False
            )
            share = Button("share", _("Share"), link(routes.SharePad(played)), icon="share")
            return [sheet, Row(share, delete, equal=True)]
        if isinstance(played, Match):
            replay = Button(
                "replay", _("Replay"), self._open_chosen, icon="play", primary=True, default=False
            )
            review = Button("review", _("Review"), link(routes.Review(played)), icon="chart")
            share = Button("share", _("Share"), link(routes.Share(played)), icon="share")
            return [Row(replay, review, equal=True), Row(share, delete, equal=True)]
        return [Row(delete, equal=True)]

    def _delete_button(self, past: PastGame) -> Part | None:
        if not may_manage(self.app):
            return None
        if past.kind == "rated":
            return Button("delete", _("Delete"), None, icon="trash", tip=_("A rated result stays for good."))
        return Button("delete", _("Delete"), partial(self._ask_delete, past), icon="trash")

    def _row(self, index: int) -> lists.GameRow | None:
        if not (past := self._stretch.rows.get(index)):
            return None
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
        scores = " : ".join(map(str, summary.scores))
        note = " · ".join(filter(None, notes))
        return lists.GameRow(past.ended, " – ".join(names), note, scores, score_pad=summary.score_pad)

    def _choose_game(self, game_id: str) -> None:
        self._set_filter(self._filter._replace(game=None if game_id == _ALL else game_id))

    def _choose_kind(self, name: str) -> None:
        self._set_filter(self._filter._replace(kind=next((kind for kind in KINDS if kind == name), None)))

    def _set_filter(self, shown: Filter) -> None:
        self._filter = shown
        self._chooser.reset()
        self._ask_for_rows()

    def _open_chosen(self) -> None:
        if self._opened:
            opening.show(self.app, self._opened[1])

    def _ask_delete(self, past: PastGame) -> None:
        ask_first(
            self.app,
            Phrase("Delete this game?"),
            Phrase("It is removed for good, and no longer counts in anybody's results or standings."),
            Option("delete", Phrase("Delete"), partial(self.app.profile.write, games.delete, past.id)),
        )


def _kind_words(past: PastGame) -> str:
    if past.summary.score_pad:
        return _("Score pad")
    if past.summary.played_on:
        return _("Practice")
    return kind_label(past.kind)
