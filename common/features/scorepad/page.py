"""Choosing the game and the players for a score pad, or for setting up the real box."""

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
from common.profile.names import named_apart, shown_name
from common.profile.people import KeptSeat
from common.screens import routes
from common.screens.dialog import Dialog
from common.screens.owner import new_guests_button
from common.screens.people.naming import SeatName, identify
from common.screens.setup.seat import HERE, Seat, keep_party, seats_of_party
from common.session.names import short
from common.ui import layout, theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.covers import COVER_SHAPE
from common.ui.kit import (
    CAPTION,
    LABEL,
    SUBHEADING,
    Button,
    Choice,
    Clickable,
    Column,
    Field,
    Icon,
    Image,
    Painted,
    Panel,
    Part,
    Row,
    Rule,
    Space,
    Text,
    draw_page,
)
from common.ui.layout import GAP, TIGHT, WIDE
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
        people = self.app.profile.people
        names = [seat.name for seat in seats_of_party(people) if not seat.bot] or [
            *map(SeatName, people.party)
        ]
        self._wanted_seats = max(len(names), 2)
        self._names = names + [SeatName() for _seat in range(len(names), most)]
        self._as_kept = self._kept_seats()

    def _kept_seats(self) -> list[KeptSeat]:
        return [Seat(HERE, name).kept() for name in self._names[: self._seats]]

    def _keep_party(self) -> None:
        """A party that was not changed here keeps its places, its bots and its phones."""
        seats, profile = self._kept_seats(), self.app.profile
        if len(seats) > 1:
            keep_party(profile, (seats == self._as_kept and profile.people.still_seated) or seats)
        self._as_kept = seats

    def back(self) -> None:
        if self._kept_seats() != self._as_kept:
            self._keep_party()
        super().back()

    def _go_on(self, screen: Callable[[ScorePad], Scene]) -> None:
        """Find out who the typed names mean, and open a screen for their pad."""
        names = self._names[: self._seats]

        def go() -> None:
            self._keep_party()
            self.app.push(screen(self.pad))

        identify(self.app, names, go)

    def _set_up(self) -> None:
        self._go_on(partial(SetupGuide, self.app))

    def _score(self) -> None:
        self._go_on(partial(score_pad_part(self._game).make_scorer, self.app))

    def draw(self, canvas: Canvas) -> None:
        shelf = Column(*(self._box(game).growing() for game in self._games), gap=WIDE)
        counts = {count: str(count) for count in _seat_counts(self._game)}
        question = _("How many are playing?")
        form = Column(
            Text(question, SUBHEADING),
            Choice("seats", question, counts, self._seats, partial(setattr, self, "_wanted_seats")),
            Space(),
            self._mode_form(),
            Space(),
            self._names_form(),
            Space(),
            self._ways_on(),
            gap=TIGHT,
        )
        beside = Column(self._offer() if self._pads else None, Panel(form).growing())
        body = Row(shelf.growing(3), beside.growing(5), gap=WIDE)
        guests = new_guests_button(self.app, self._seat_party) if self.app.profile.people.shared else None
        draw_page(canvas, _("Score pad"), self.back, body.growing(), corner=guests)

    def _offer(self) -> Part:
        """Offer to continue the newest unfinished pad."""
        newest = self._pads[0].pad
        heading = ngettext("A score pad is unfinished", "{count} score pads are unfinished", len(self._pads))
        names = ", ".join(short(shown_name(player), 12) for player in newest.players)
        words = Column(
            Text(heading, LABEL, lines=1),
            Text(f"{say(newest.game.title)} · {names}", CAPTION, lines=1),
            gap=0,
        )
        resume, show_all = self.app.link(routes.Score(newest)), self.app.link(routes.Games("unfinished"))
        line = Row(
            Icon("pencil", theme.VERMILION, 24),
            words.growing(),
            Button("continue", _("Continue"), resume, icon="next", primary=True, default=False),
            Button("unfinished", _("Unfinished games"), show_all, icon="log", icon_only=True),
            align="middle",
        )
        return Panel(line, theme.GLOW, margin=GAP)

    def _box(self, game: AnyGame) -> Part:
        title, chosen = say(game.title), game is self._game
        ink = theme.WHITE if chosen else theme.INK

        def draw_cover(canvas: Canvas, room: FRect) -> None:
            canvas.image(manifest(game).cover, layout.fit(room, COVER_SHAPE), alpha=1 if chosen else 0.7)

        name = Row(
            Space(),
            Icon("check", ink) if chosen else None,
            Text(title, SUBHEADING, colour=ink, lines=1),
            Space(),
        )
        face = Column(Painted(draw_cover, grow=1), name)
        return Clickable(
            f"game:{game.id}", title, partial(setattr, self, "_game", game), face, selected=chosen
        )

    def _mode_form(self) -> Part:
        if len(self._game.modes) == 1:
            return Text(f"{say(self._game.blurb)} {say(self._mode.blurb)}", colour=theme.SOFT)
        question, modes = _("Which mode?"), {mode.id: say(mode.title) for mode in self._modes}
        return Column(
            Text(question, SUBHEADING),
            Choice("mode", question, modes, self._mode.id, partial(setattr, self, "_wanted_mode")),
            Text(say(self._mode.blurb), CAPTION),
            gap=TIGHT,
        )

    def _names_form(self) -> Part:
        pad = self.pad

        def cell(seat: int) -> Part:
            if seat >= pad.seats:
                return Space()
            picture, name = score_pad_part(pad.game).seat_picture(pad, seat), shown_name(pad.players[seat])
            go_on = partial(self.controls.focus_on, f"name:{seat + 1}" if seat + 1 < pad.seats else "set-up")
            label = _("Seat {number}", number=seat + 1)
            field = Field(f"name:{seat}", label, self._names[seat].field, placeholder=name, enter=go_on)
            given = self._names[seat]
            # A second Mina will be Mina 2, so her number stands beside the field.
            number = Text(name.split()[-1], LABEL) if given.typed and name != given.player.name else None
            return Row(
                Image(picture, 26) if picture else Icon("person", theme.SOFT, 26), field.growing(), number
            )

        pairs = (Row(cell(seat), cell(seat + 1), gap=WIDE, equal=True) for seat in range(0, pad.seats, 2))
        return Column(Text(_("Names in turn order (optional)"), SUBHEADING), *pairs, gap=TIGHT)

    def _ways_on(self) -> Part:
        ways = {
            _("Before you play"): Button(
                "set-up", _("Set up the box"), self._set_up, icon="box", primary=True, big=True
            ),
            _("When it is time to count"): Button(
                "score", _("Score the game"), self._score, icon="chart", big=True
            ),
        }
        columns = (Column(Text(when, CAPTION, align="centre"), way, gap=TIGHT) for when, way in ways.items())
        return Column(Rule(), Row(*columns, gap=WIDE, equal=True), gap=TIGHT)
