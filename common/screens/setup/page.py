"""Before a game: seats round a table, and beside them a card for whatever is being changed."""

import contextlib
from functools import partial
from typing import Any, Literal

from pygame import FRect, Vector2

from common import catalog
from common.core import deal_code
from common.core.errors import Refusal
from common.core.game import AnyGame, Mode
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.shuffle import new_seed
from common.i18n import _, say, sentence
from common.plugin.manifest import Manifest, manifest
from common.screens import routes
from common.screens.introductions import introduce
from common.screens.lawn import paint_lawn
from common.screens.people.listing import PersonPicker
from common.screens.people.naming import identify
from common.screens.setup.party import HERE, PHONE, Party, Seat
from common.screens.setup.seat_form import draw_seat_form
from common.screens.setup.seats import draw_seats, paint_table
from common.screens.stakes import draw_stakes, stakes_note
from common.session.names import short
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.covers import COVER_SHAPE, draw_cover
from common.ui.field import TextField
from common.ui.layout import (
    BIG_BUTTON,
    BUTTON,
    CAPTION,
    FILL,
    GAP,
    LINE,
    TIGHT,
    WIDE,
    centred,
    column,
    inset,
    row,
    rows,
    span,
    top,
)
from common.ui.petals import draw_petals
from common.ui.scene import Scene

_CARD = 312


class SetupPage(Scene):
    def __init__(self, app: App, game: AnyGame, *, hosting: bool = False, together: bool = False) -> None:
        super().__init__(app)
        self._party = Party(game, app.settings, app.profile.people, hosting=hosting, together=together)
        self._opened: Seat | Literal["modes", "more"] | None = None  # what the card shows, if not the game
        self._code = TextField(limit=24, latin=True)
        self._refused: tuple[str, Phrase] | None = None  # a deal code, and what is wrong with it
        self._followed = ""  # the deal code that the table was last set by

    @property
    def _game(self) -> Manifest[Any, Any, Any]:
        return manifest(self._party.game)

    @property
    def _rated(self) -> bool:
        """A deal from a code may be known, and so is never rated."""
        return self._party.rated and not self._code.value

    @property
    def _offers_hints(self) -> bool:
        """Only people who share this screen have to agree on hints, and only in a casual game."""
        return len(self._party.names_here) > 1 and not self._party.hosted and not self._rated

    def update(self) -> None:
        self._party.people = self.app.profile.people
        if self._code.value != self._followed:
            with contextlib.suppress(Refusal):  # it is still being typed
                self._follow_code()

    def back(self) -> None:
        if self._opened:
            self._open(None)
        else:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        lawn, card = row(inset(centred(canvas.rect, 1140, 680), WIDE), FILL, _CARD, gap=0)
        centre = Vector2(lawn.centerx - GAP, lawn.bottom - 216)

        def paint(layer: Canvas) -> None:
            paint_lawn(layer, self._game, centre - (0, 208))
            paint_table(layer, centre, self._game.cover)
            widgets.paper(layer, card)

        canvas.cached_backdrop(("new game", self._game.id), paint)
        draw_petals(canvas, FRect(0, 0, card.x - WIDE, canvas.rect.h))
        widgets.back_button(canvas, self.app.pop)
        chosen = self._opened if isinstance(self._opened, Seat) else None
        draw_seats(canvas, centre, self._party, chosen, self._choose_place)
        room, start = column(inset(card, 20), FILL, BIG_BUTTON, gap=WIDE)
        self._draw_card(canvas, room)
        label, icon = (_("Open the table"), "network") if self._party.hosted else (_("Start"), "play")
        widgets.button(canvas, "start", start, label, self._start, icon=icon, primary=True, size=theme.LARGE)

    def _draw_card(self, canvas: Canvas, room: FRect) -> None:
        heading, body = column(room, 38, FILL, gap=12)
        match self._opened:
            case None:
                self._draw_game(canvas, room)
                return
            case "modes":
                title = _("Mode")
                self._draw_modes(canvas, body)
            case "more":
                title = _("More options")
                self._draw_more(canvas, body)
            case seat:
                title = _("Seat {number}", number=self._party.order.index(seat) + 1)
                actions = (partial(each, seat) for each in (self._after_name, self._pick, self._remove))
                draw_seat_form(canvas, body, self._party, seat, *actions)
        words, done = row(heading, FILL, 92)
        canvas.text(title, words, theme.HEADING, bold=True)
        widgets.button(canvas, "done", done, _("Done"), self.back, icon="check")

    def _draw_game(self, canvas: Canvas, room: FRect) -> None:
        game, mode = self._game, self._party.mode
        cover, title, modes, about, stakes, note, more = column(
            room, room.w * COVER_SHAPE, 40, BUTTON, FILL, BUTTON, 2 * CAPTION, BUTTON, gap=6
        )
        draw_cover(canvas, cover, game.cover)
        canvas.text(say(game.title), title, theme.TITLE, bold=True, align="centre")
        if len(game.modes) > 1:
            label = _("Mode: {mode}", mode=mode.title)
            widgets.button(canvas, "modes", modes, label, partial(self._open, "modes"), icon="down")
            canvas.text(
                say(mode.blurb), about, theme.SMALL, theme.SOFT, align="centre", valign="top", wrap=True
            )
        else:
            canvas.text(
                say(game.blurb),
                modes.union(about),
                colour=theme.SOFT,
                align="centre",
                valign="top",
                wrap=True,
            )
        solo = len(self._party.seats) == 1
        draw_stakes(
            canvas, stakes, self._rated, None if self._code.value else self._party.set_rated, solo=solo
        )
        words = (
            _("A deal from a code is never rated.")
            if self._code.value
            else stakes_note(rated=self._rated, solo=solo)
        )
        canvas.text(words, note, theme.SMALL, theme.SOFT, align="centre", valign="top", wrap=True)
        label = (
            _("Deal code: {code}", code=short(self._code.value, 12))
            if self._code.value
            else _("More options")
        )
        widgets.button(canvas, "more", more, label, partial(self._open, "more"), icon="settings")

    def _draw_modes(self, canvas: Canvas, room: FRect) -> None:
        modes = self._game.modes
        for cell, mode in zip(
            rows(top(room, min(room.h, span(len(modes), 84))), len(modes)), modes, strict=True
        ):
            selected = mode is self._party.mode
            widgets.button(
                canvas, f"mode:{mode.id}", cell, "", partial(self._set_mode, mode), selected=selected
            )
            title, blurb = column(inset(cell, 12, 6), CAPTION + 2, FILL, gap=0)
            canvas.text(say(mode.title), title, theme.BODY, theme.WHITE if selected else theme.INK, bold=True)
            canvas.text(
                say(mode.blurb), blurb, theme.SMALL, theme.WHITE if selected else theme.SOFT, wrap=True
            )

    def _draw_more(self, canvas: Canvas, room: FRect) -> None:
        party = self._party
        if len(party.seats) > 1:
            starters: dict[Seat | None, str] = {
                seat: _("Open seat") if seat.remote else short(player.name, 20)
                for seat, player in party.players().items()
            }
            starters[None] = _("At random")
            heading, choices, room = column(room, LINE, span(len(starters), 38, TIGHT), FILL, gap=TIGHT)
            canvas.text(_("Who starts"), heading, bold=True)
            for cell, (seat, name) in zip(rows(choices, len(starters), TIGHT), starters.items(), strict=True):
                key = f"starts:{party.places.index(seat) if seat else 'any'}"
                widgets.button(
                    canvas, key, cell, name, partial(party.set_starter, seat), selected=seat is party.starter
                )
        if self._offers_hints:
            _space, line, room = column(room, 0, 38, FILL, gap=TIGHT)
            label, switch = row(line, FILL, 160)
            canvas.text(_("Hints"), label, bold=True)
            widgets.choice(
                canvas, "hints", switch, {False: _("Off"), True: _("On")}, party.hints, party.set_hints
            )
        heading, field, complaint = column(inset(room, 0, GAP), LINE, 40, FILL, gap=TIGHT)
        canvas.text(_("Deal code"), heading, bold=True)
        self._code.draw(canvas, "code", field, _("Only to play a friend's deal"), self._start)
        if self._refused and self._refused[0] == self._code.value:
            words = sentence(self._refused[1])
            canvas.text(words, complaint, theme.BODY, theme.VERMILION, valign="top", wrap=True)

    def _open(self, what: Seat | Literal["modes", "more"] | None) -> None:
        """The focus follows into the card, but not into a field: a finger would bring up a keyboard."""
        self._opened = what
        if isinstance(what, Seat):
            self.controls.focus_on(f"kind:{what.kind}" if len(self._party.seats) > 1 else "done")
        else:
            self.controls.focus_on(
                {"modes": f"mode:{self._party.mode.id}", "more": "done", None: "start"}[what]
            )

    def _choose_place(self, place: int) -> None:
        seat = self._party.places[place] or self._party.add(place)
        self._open(None if seat is self._opened else seat)

    def _pick(self, seat: Seat) -> None:
        title, party = Phrase("Who sits here?"), self._party
        self.app.push(PersonPicker(self.app, title, party.absent(), partial(party.set_person, seat)))

    def _remove(self, seat: Seat) -> None:
        self._party.remove(seat)
        self._open(None)

    def _set_mode(self, mode: Mode) -> None:
        self._party.set_mode(mode)
        self._open(None)

    def _follow_code(self) -> bool:
        """Set the game, mode and players that the deal code names. True if any changed. Raises Refusal."""
        party, self._followed = self._party, self._code.value
        table = deal_code.table_of(self._followed, catalog.games()) if self._followed else None
        if not table or table == deal_code.DealSetup(party.game, party.mode.id, len(party.seats)):
            return False
        party.set_table(table.game, table.game.mode(table.mode), table.seats)
        self.app.redraw()
        return True

    def _after_name(self, seat: Seat) -> None:
        """On to the next person's name, or to the game."""
        seats = self._party.seats
        if later := [other for other in seats[seats.index(seat) + 1 :] if other.kind == HERE]:
            self._opened = later[0]
            self.controls.focus_on("name")
        else:
            self._start()

    def _start(self) -> None:
        try:
            if self._follow_code():
                raise Refusal("the table is now set as this deal code needs it")
            seed = deal_code.decode(self._code.value) if self._code.value else None
        except Refusal as refusal:
            self._refused, self._opened = (self._code.value, refusal.phrase), "more"
            self.controls.focus_on("code")
            return
        party = self._party
        sit_down = partial(self._sit_down, seed)
        names = [player.name for player in party.players().values()]
        identify(
            self.app,
            party.names_here,
            partial(introduce, self.app, self._game, party.mode.id, len(party.seats), sit_down, names),
        )

    def _sit_down(self, seed: int | None) -> None:
        app, party = self.app, self._party
        players, order = party.players(), party.draw_lots()
        party.keep_for_next_time(app.profile)
        app.settings_changed()
        remote = tuple(number for number, seat in enumerate(order) if seat.remote)
        seed = new_seed(guarded=bool(remote)) if seed is None else seed
        match = Match.new(
            self._game,
            party.mode.id,
            [players[seat] for seat in order],
            seed,
            rated=self._rated,
            hints=party.hints and self._offers_hints,
        )
        if remote:
            phones = tuple(number for number, seat in enumerate(order) if seat.kind == PHONE)
            app.open(routes.Host(match, remote, app.leave, phones))  # Back in the lobby returns here
        else:
            app.open(routes.Play(match, app.leave))
