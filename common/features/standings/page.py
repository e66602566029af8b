"""Who has won most: a podium and the whole list. Left open, it follows the games of other windows."""

import time
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect, Vector2

from common import catalog
from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.features.standings import model
from common.features.standings.model import Period, Selection, Span
from common.features.standings.podium import draw_podium
from common.features.standings.ranking import Ranking
from common.features.standings.spreadsheet import as_csv
from common.features.standings.words import Now, period_limits, period_name
from common.i18n import _, ngettext, say
from common.plugin.manifest import manifest
from common.saves.files import cause, showable_time
from common.saves.shared import save_shared
from common.screens import routes
from common.screens.dialog import Dialog, report_saved
from common.screens.lawn import paint_lawn
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    CAPTION,
    SUBHEADING,
    TITLE,
    Button,
    Choice,
    Column,
    Image,
    Painted,
    Panel,
    Part,
    Row,
    Sized,
    Space,
    Text,
    draw_sheet,
)
from common.ui.layout import FILL, GAP, MARGIN, WIDE, centred, inset, row, square
from common.ui.petals import draw_petals
from common.ui.scene import Scene
from common.ui.scroll import Scroll

_ALL = "all"  # in place of a game
_PAPER = 530  # the list's width
_TREES = ((-190, -20, 190), (180, -6, 170))  # from the middle of the lawn's far edge, and their sizes


class StandingsPage(Scene):
    def __init__(self, app: App) -> None:
        """It opens on today, this month or all time: the shortest of them in which a game counts."""
        super().__init__(app)
        self._now = _now()
        self._span: Span | None = None
        self._day: date | None = None  # the one that the player has stepped to; otherwise it follows today
        self._game_id: str | None = None
        self._scroll = Scroll()
        self._ask()

    def update(self) -> None:
        if _now() != self._now:
            self._now = _now()
            self._ask()

    def draw(self, canvas: Canvas) -> None:
        shown = self._shown
        if not shown:
            self._draw_invitation(canvas)
            return
        lawn, paper = row(inset(centred(canvas.rect, 1140, 720), WIDE), FILL, _PAPER, gap=WIDE)
        _draw_country(canvas, _games_of(shown)[0], lawn, paper)
        draw_petals(canvas, FRect(0, 0, paper.x - WIDE, canvas.rect.h))
        podium = Painted(partial(_draw_winners, shown), grow=1)
        below_back = Sized(Space(), tall=max(theme.HEADER - GAP - lawn.y, 0))
        Column(below_back, self._banner(shown), podium, _explanation()).draw(canvas, lawn)
        widgets.back_button(canvas, self.back)
        listing = Column(*self._choices(shown), self._stepper(shown), self._list(shown), self._foot(shown))
        listing.draw(canvas, inset(paper, 18))

    def _draw_invitation(self, canvas: Canvas) -> None:
        _draw_country(canvas, next(iter(catalog.games())), centred(canvas.rect, 720, 720))
        words = _("The standings begin once two people have finished a game together, here or with the box.")
        draw_sheet(canvas, _("Standings"), Column(Image("common/bough", 180), Text(words, align="centre")))
        widgets.back_button(canvas, self.back)

    def _banner(self, shown: Selection) -> Part:
        titles = [say(game.title) for game in catalog.games() if game.id == shown.game_id]
        games = ngettext("{count} game", "{count} games", shown.standings.counted)
        words = " · ".join([period_name(shown, self._now), *titles, games])
        title = Text(_("Standings"), TITLE, align="centre")
        lines = Column(title, Text(words, colour=theme.SOFT, align="centre"), gap=0)
        return Row(Space(), Sized(Panel(lines, border=theme.GOLD, margin=GAP), 380), Space(), gap=0)

    def _choices(self, shown: Selection) -> list[Part]:
        spans: dict[Span, str] = {"day": _("By day"), "month": _("By month"), "all": _("All time")}
        games = {_ALL: _("All games")} | {game.id: say(game.title) for game in catalog.games()}
        return [
            Choice("game", _("Game"), games, shown.game_id or _ALL, partial(self._set_game, shown)),
            Choice("period", _("Period"), spans, shown.span, self._set_span),
        ]

    def _stepper(self, shown: Selection) -> Part | None:
        if shown.span == "all":
            return None

        def step(key: str, label: str, icon: str, day: date | None) -> Part:
            action = partial(self._step_to, shown.span, day) if day else None
            return Button(key, label, action, icon=icon, icon_only=True)

        limits = period_limits(shown, self._now)
        name = Column(
            Text(period_name(shown, self._now), SUBHEADING, align="centre"),
            Text(limits, CAPTION, align="centre") if limits else None,
            gap=0,
        )
        return Row(
            step("earlier", _("Earlier games"), "back", shown.earlier),
            name.growing(),
            step("later", _("Later games"), "next", shown.later),
            align="middle",
        )

    def _list(self, shown: Selection) -> Part:
        if places := shown.standings.places:
            return Ranking(places, _games_of(shown), self._scroll, self._open_page)
        words = _("Nobody has a place in {game} for this period.", game=_games_of(shown)[0].title)
        if shown.standings.counted:
            words = _("Nobody in these games typed a name.")
        note = Text(words, colour=theme.SOFT, align="centre")
        return Column(Space(), Image("common/bough", 180), note, Space()).growing()

    def _foot(self, shown: Selection) -> Part:
        count = shown.standings.left_out
        left_out = ngettext(
            "Left out: {count} game with only one person, or no result.",
            "Left out: {count} games with only one person, or no result.",
            count,
        )
        save = partial(self._export, shown) if shown.standings.places else None
        tip = _("A file for Excel and other spreadsheets")
        return Row(
            Text(left_out, CAPTION).growing() if count else Space(),
            Button("export", _("Save as CSV"), save, icon="share", tip=tip),
            align="middle",
        )

    def _open_page(self, person_id: str) -> None:
        self.app.open(routes.PlayerPage(person_id))

    def _set_span(self, span: Span) -> None:
        self._span, self._scroll.first = span, 0
        self._ask()

    def _set_game(self, shown: Selection, game_id: str) -> None:
        self._game_id = None if game_id == _ALL else game_id
        self._set_span(shown.span)

    def _step_to(self, span: Span, day: date) -> None:
        period = Period.around(day, span)
        self._day = None if period == Period.around(self._now.day, span) else period.last
        self._set_span(span)

    def _ask(self) -> None:
        span, day, game_id = self._span, self._day or self._now.day, self._game_id
        self.load(self._show, lambda db: model.select(db, self.app.profile.people, span, day, game_id))

    def _show(self, answer: Selection | None) -> None:
        self._shown = answer

    def _export(self, shown: Selection) -> None:
        """The time of saving ends the file's name, so the word before it tells that from the period."""
        name = "-".join(filter(None, ["standings", shown.period.iso or "all-time", shown.game_id, "saved"]))
        try:
            path = save_shared(name, ".csv", as_csv(shown.standings.places, _games_of(shown), shown.period))
        except OSError as error:
            why = Phrase("It could not be saved: {cause}.", cause=cause(error))
            self.app.push(Dialog(self.app, Phrase("Standings"), why))
        else:
            report_saved(self.app, Phrase("Standings"), path)


def _games_of(shown: Selection) -> list[AnyGame]:
    return [game for game in catalog.games() if shown.game_id in (None, game.id)]


def _draw_country(canvas: Canvas, game: AnyGame, lawn: FRect, paper: FRect | None = None) -> None:
    """What stands still: the game's countryside, two trees, and the paper for the list."""
    far = Vector2(lawn.centerx, lawn.bottom - 258)

    def paint(layer: Canvas) -> None:
        paint_lawn(layer, replace(manifest(game), landmarks=()), far, 1.25)
        for across, down, size in _TREES:
            layer.image("common/ornament-cherry", square(far + Vector2(across, down), size))
        if paper:
            widgets.paper(layer, paper)

    canvas.cached_backdrop(("standings", game.id, bool(paper)), paint)


def _draw_winners(shown: Selection, canvas: Canvas, room: FRect) -> None:
    places = shown.standings.places
    draw_podium(canvas, inset(room, WIDE, MARGIN), places)
    if places and not places[0].wins:
        note = Panel(Text(_("Nobody on the list won a game."), SUBHEADING, align="centre"))
        width = min(note.width(canvas), room.w)
        note.draw(canvas, centred(room, width, note.height(canvas, width)))


def _explanation() -> Part:
    words = _(
        "Ranked by wins, then by fewer games. Games between people count, here or with the box. "
        "Type a name at your seat to be in the standings."
    )
    return Panel(Text(words, CAPTION, align="centre"), border=None, margin=GAP)


def _now() -> Now:
    return Now.at(showable_time(time.time()))
