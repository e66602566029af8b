"""Choosing the game and the players for a score pad, or for setting up the real box."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from common import catalog
from common.core.errors import Refusal
from common.core.game import AnyGame, Mode
from common.core.phrase import Phrase
from common.core.players import with_emblems
from common.core.scorepad import ScorePad
from common.features.scorepad import model
from common.features.scorepad.model import SavedPad
from common.features.scorepad.setup import SetupGuide, score_pad_part
from common.i18n import _, ngettext, say
from common.plugin.manifest import manifest
from common.profile import people
from common.profile.names import named_apart
from common.profile.people import Person
from common.screens import routes
from common.screens.dialog import Dialog
from common.screens.people.naming import SeatName, identify
from common.screens.words import GUESTS_TIP
from common.session.names import short
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.covers import COVER_SHAPE
from common.ui.layout import BIG_BUTTON, BUTTON, CAPTION, FILL, LINE, MARGIN, TIGHT, WIDE, Flex
from common.ui.scene import Scene


def _seat_counts(game: AnyGame) -> list[int]:
    return sorted({count for mode in game.modes for count in mode.seats})


def resume_pad(app: App, pad: ScorePad) -> None:
    try:
        app.push(score_pad_part(pad.game).make_scorer(app, pad))
    except Refusal as refusal:
        app.push(Dialog(app, Phrase("This game cannot be played"), refusal.phrase))


class ScorePadPage(Scene):
    def __init__(self, app: App, game: AnyGame | None = None) -> None:
        super().__init__(app)
        self._games = [game for game in catalog.games() if manifest(game).load_score_pad]
        self._game = game or self._games[0]
        self._wanted_seats = max(len(app.profile.people.party), 2)
        self._wanted_mode = ""
        self._seat_party()
        self.load(self._show_pads, lambda db: model.unfinished(db, app.profile.people))

    @property
    def _seats(self) -> int:
        """The number of seats: as near to the one asked for as this game allows."""
        return min(_seat_counts(self._game), key=lambda count: abs(count - self._wanted_seats))

    @property
    def _modes(self) -> list[Mode]:
        return [mode for mode in self._game.modes if self._seats in mode.seats]

    @property
    def _mode(self) -> Mode:
        return next((mode for mode in self._modes if mode.id == self._wanted_mode), self._modes[0])

    @property
    def pad(self) -> ScorePad:
        """A new, blank pad for the table as it is set."""
        players = with_emblems(named_apart([name.player for name in self._names[: self._seats]]))
        return ScorePad(self._game, self._mode.id, players)

    def _show_pads(self, pads: list[SavedPad]) -> None:
        self._pads = pads
        if pads:
            self.controls.focus_on("continue")

    def _seat_party(self) -> None:
        most = max(_seat_counts(game)[-1] for game in self._games)
        party: list[Person | None] = [*self.app.profile.people.party, *[None] * most]
        self._names = [SeatName(person) for person in party[:most]]

    def _go_on(self, screen: Callable[[ScorePad], Scene]) -> None:
        """Find out who the typed names mean, and open a screen for their pad."""
        names = self._names[: self._seats]

        def go() -> None:
            if seated := [name.person.id for name in names if name.person]:
                self.app.profile.write(people.set_party, seated)
            self.app.push(screen(self.pad))

        identify(self.app, names, go)

    def _set_up(self) -> None:
        self._go_on(partial(SetupGuide, self.app))

    def _score(self) -> None:
        self._go_on(partial(score_pad_part(self._game).make_scorer, self.app))

    def _welcome(self) -> None:
        self.app.open(routes.NewGuests(then=self._seat_party))

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, _("Score pad"), self.back)
        shelf, panel = layout.row(room, 364, FILL, gap=WIDE)
        for game, rect in zip(self._games, layout.rows(shelf, len(self._games), WIDE), strict=True):
            self._draw_box(canvas, rect, game)
        if self._pads:
            offer, panel = layout.column(panel, 60, FILL, gap=10)
            self._draw_offer(canvas, offer, self._pads)
        widgets.raised_panel(canvas, panel)
        seats, mode, names, ways_on = layout.column(
            layout.inset(panel, MARGIN, 20), FILL, Flex(1.5), Flex(1.8), 96, gap=0
        )
        self._draw_seats(canvas, seats)
        self._draw_mode(canvas, mode)
        self._draw_names(canvas, names)
        self._draw_ways_on(canvas, ways_on)
        corner, tip = layout.right(widgets.header_controls(canvas), 160), say(GUESTS_TIP)
        widgets.button(canvas, "new-guests", corner, _("New guests"), self._welcome, icon="people", tip=tip)

    def _draw_offer(self, canvas: Canvas, rect: FRect, waiting: list[SavedPad]) -> None:
        """Offer to continue the newest unfinished pad."""
        newest = waiting[0]
        widgets.raised_panel(canvas, rect, theme.GLOW)
        mark, words, go_on, others = layout.row(layout.inset(rect, 12, 9), 28, FILL, 132, widgets.ICON_BUTTON)
        canvas.icon("pencil", mark.center, 24, theme.VERMILION)
        title, note = layout.column(words, CAPTION, FILL, gap=0)
        heading = ngettext("A score pad is unfinished", "{count} score pads are unfinished", len(waiting))
        canvas.text(heading, title, theme.BODY, bold=True)
        names = ", ".join(short(player.name, 12) for player in newest.pad.players)
        canvas.text(f"{say(newest.pad.game.title)} · {names}", note, theme.SMALL, theme.SOFT, elide=True)
        resume = self.app.link(routes.Score(newest.pad))
        widgets.button(
            canvas, "continue", go_on, _("Continue"), resume, icon="next", primary=True, default=False
        )
        show_all = self.app.link(routes.Unfinished())
        widgets.button(canvas, "unfinished", others, "", show_all, icon="log", tip=_("Unfinished games"))

    def _draw_box(self, canvas: Canvas, rect: FRect, game: AnyGame) -> None:
        key, chosen = f"game:{game.id}", game is self._game
        fill = theme.INDIGO if chosen else theme.GLOW if canvas.pointing.hover == key else theme.LIGHT
        widgets.raised_panel(canvas, rect, fill)
        room = layout.inset(rect, 10)
        cover, label = layout.column(room, min(room.w * COVER_SHAPE, room.h - LINE), FILL, gap=0)
        canvas.image(manifest(game).cover, layout.fit(cover, COVER_SHAPE), alpha=1 if chosen else 0.7)
        label = layout.inset(label, LINE, 0).move(0, 5)
        ink = theme.WHITE if chosen else theme.INK
        title = canvas.text(say(game.title), label, theme.LARGE, ink, bold=True, align="centre")
        if chosen:
            canvas.icon("check", (title.x - 20, title.centery), 22, ink)
        canvas.add(Target(key, rect, partial(setattr, self, "_game", game)))

    def _draw_seats(self, canvas: Canvas, room: FRect) -> None:
        control = layout.top(_under_heading(canvas, room, _("How many are playing?")), BUTTON)
        counts = {count: str(count) for count in _seat_counts(self._game)}
        widgets.choice(canvas, "seats", control, counts, self._seats, partial(setattr, self, "_wanted_seats"))

    def _draw_mode(self, canvas: Canvas, room: FRect) -> None:
        if len(self._game.modes) == 1:
            about = f"{say(self._game.blurb)} {say(self._mode.blurb)}"
            canvas.text(about, layout.inset(room, 0, WIDE), theme.BODY, theme.SOFT, wrap=True, valign="top")
            return
        control, blurb = layout.column(_under_heading(canvas, room, _("Which mode?")), BUTTON, MARGIN)
        modes = {mode.id: say(mode.title) for mode in self._modes}
        widgets.choice(canvas, "mode", control, modes, self._mode.id, partial(setattr, self, "_wanted_mode"))
        canvas.text(say(self._mode.blurb), blurb, theme.BODY, theme.SOFT)

    def _draw_names(self, canvas: Canvas, room: FRect) -> None:
        pad, room = self.pad, _under_heading(canvas, room, _("Names in turn order (optional)"))
        down = math.ceil(pad.seats / 2)
        cells = layout.grid(layout.top(room, min(room.h, layout.span(down, BUTTON, 12))), 2, down, 12)
        for seat, cell in enumerate(cells[: pad.seats]):
            mark, field = layout.row(cell, 26, FILL)
            if picture := score_pad_part(pad.game).seat_picture(pad, seat):
                canvas.image(picture, layout.square(mark.center, mark.w))
            else:
                canvas.icon("person", mark.center, 24, theme.SOFT)
            following = f"name:{seat + 1}" if seat + 1 < pad.seats else "set-up"
            go_on = partial(self.controls.focus_on, following)
            self._names[seat].field.draw(canvas, f"name:{seat}", field, pad.players[seat].name, go_on)

    def _draw_ways_on(self, canvas: Canvas, room: FRect) -> None:
        widgets.rule(canvas, room)
        before, after = layout.columns(layout.bottom(room, BIG_BUTTON), 2, WIDE)
        for rect, moment in ((before, _("Before you play")), (after, _("When it is time to count"))):
            canvas.text(moment, layout.top(rect, MARGIN).move(0, -LINE), colour=theme.SOFT, align="centre")
        size = theme.LARGE
        widgets.button(
            canvas, "set-up", before, _("Set up the box"), self._set_up, icon="box", primary=True, size=size
        )
        widgets.button(canvas, "score", after, _("Score the game"), self._score, icon="chart", size=size)


def _under_heading(canvas: Canvas, room: FRect, text: str) -> FRect:
    """Write a heading, and return the room below it."""
    heading, rest = layout.column(room, LINE - TIGHT, FILL, gap=TIGHT)
    canvas.text(text, heading, theme.LARGE, bold=True)
    return rest
