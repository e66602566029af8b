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
from common.profile.names import shown_name
from common.screens import routes
from common.screens.introductions import introduce
from common.screens.lawn import paint_lawn
from common.screens.people.listing import PersonPicker
from common.screens.people.naming import identify
from common.screens.setup.party import Party
from common.screens.setup.seat import HERE, PHONE, Seat
from common.screens.setup.seat_form import seat_form
from common.screens.setup.seats import Seats, paint_table, seat_name
from common.screens.stakes import draw_stakes, stakes_note
from common.session.names import short
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.covers import cover
from common.ui.field import TextField
from common.ui.kit import (
    CAPTION,
    HEADING,
    LABEL,
    TITLE,
    Button,
    Choice,
    Clickable,
    Column,
    Field,
    Painted,
    Part,
    Row,
    Space,
    Text,
)
from common.ui.layout import BUTTON, FILL, GAP, TIGHT, WIDE, centred, inset, row
from common.ui.petals import draw_petals
from common.ui.scene import Scene

_CARD = 312


class SetupPage(Scene):
    def __init__(self, app: App, game: AnyGame, *, hosting: bool = False, together: bool = False) -> None:
        super().__init__(app)
        self._party = Party(game, app.settings, app.profile.people, hosting=hosting, together=together)
        self._seats = Seats(self._party, self._choose_place)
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
    def _casual_together(self) -> bool:
        """Hints and open hands are for people who share this screen to agree on, in a casual game."""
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
            self._leave()

    def _leave(self) -> None:
        if self._party.changed:
            self._keep()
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
        widgets.back_button(canvas, self._leave)
        chosen = self._opened if isinstance(self._opened, Seat) else None
        self._seats.draw(canvas, centre, chosen)
        label, icon = (_("Open the table"), "network") if self._party.hosted else (_("Start"), "play")
        start = Button("start", label, self._start, icon=icon, primary=True, big=True)
        if len(self._party.seats) > 1:
            tip = _("Or drag a seat on to another place")
            shuffle = Button("shuffle", _("Shuffle seats"), self._party.shuffle, icon="redo", tip=tip)
            Row(Space(), shuffle).draw(canvas, FRect(0, 10, card.x - WIDE, 38))
        Column(self._card().growing(), start).draw(canvas, inset(card, 20, WIDE))

    def _card(self) -> Part:
        match self._opened:
            case None:
                return self._game_form()
            case "modes":
                title, form = _("Mode"), self._modes_form()
            case "more":
                title, form = _("More options"), self._more_form()
            case seat:
                title = _("Seat {number}", number=self._party.order.index(seat) + 1)
                actions = (partial(each, seat) for each in (self._after_name, self._pick, self._remove))
                form = seat_form(self._party, seat, *actions)
        return Column(
            Row(Text(title, HEADING).growing(), Button("done", _("Done"), self.back)), form.growing()
        )

    def _game_form(self) -> Part:
        game, party, code = self._game, self._party, self._code.value
        solo, has_modes = len(party.seats) == 1, len(game.modes) > 1
        modes = Button(
            "modes", _("Mode: {mode}", mode=party.mode.title), partial(self._open, "modes"), icon="down"
        )
        choose = None if code else party.set_rated
        stakes = partial(draw_stakes, rated=self._rated, choose=choose, explained=True)
        note = _("A deal from a code is never rated.") if code else stakes_note(rated=self._rated, solo=solo)
        more = _("Deal code: {code}", code=short(code, 12)) if code else _("More options")
        return Column(
            Painted(cover(game.cover), grow=1),
            Text(say(game.title), TITLE, align="centre"),
            modes if has_modes else None,
            Text(say(party.mode.blurb if has_modes else game.blurb), CAPTION, align="centre"),
            Painted(stakes, tall=BUTTON),
            Text(note, CAPTION, align="centre"),
            self._hands_form() if len(party.names_here) > 1 else None,
            Button("more", more, partial(self._open, "more"), icon="settings"),
        )

    def _hands_form(self) -> Part | None:
        """Where hands cannot be open, it says why. A hosted table says so only to those who chose them."""
        party, allowed = self._party, self._casual_together
        if party.hosted and not party.open_hands:
            return None
        if party.hosted:
            note = _("With a phone or a network seat, hands stay secret.")
        elif self._rated:
            note = _("In a rated game, hands stay secret.")
        elif party.open_hands:
            note = _("Nobody looks away. Good for teaching.")
        else:
            note = _("The others look away on your turn.")
        options = {False: _("Secret hands"), True: _("Open hands")}
        choose = party.set_open_hands if allowed else None
        colour = theme.VERMILION if party.open_hands and not allowed else None
        return Column(
            Choice("open-hands", options[True], options, party.open_hands and allowed, choose),
            Text(note, CAPTION, colour=colour, align="centre"),
        )

    def _hints_form(self) -> Part:
        party = self._party
        choice = Choice("hints", _("Hints"), {False: _("Off"), True: _("On")}, party.hints, party.set_hints)
        if party.hints:
            note = _("Everybody may ask for the best move on their turn.")
        else:
            note = _("Between people, hints are off until you all agree to turn them on.")
        return Column(Row(Text(_("Hints"), LABEL).growing(), choice), Text(note, CAPTION), gap=TIGHT)

    def _modes_form(self) -> Part:
        def option(mode: Mode) -> Part:
            title, selected = say(mode.title), mode is self._party.mode
            ink = theme.WHITE if selected else None
            face = Column(Text(title, LABEL, colour=ink), Text(say(mode.blurb), CAPTION, colour=ink), gap=0)
            choose = partial(self._set_mode, mode)
            return Clickable(f"mode:{mode.id}", title, choose, face, selected=selected, margin=GAP)

        return Column(*map(option, self._game.modes), gap=TIGHT)

    def _more_form(self) -> Part:
        party, refused = self._party, self._refused
        placeholder = _("Only to play a friend's deal")
        return Column(
            self._starters() if len(party.seats) > 1 and party.game.has_starting_player else None,
            self._hints_form() if self._casual_together else None,
            Text(_("Deal code"), LABEL),
            Field("code", _("Deal code"), self._code, placeholder=placeholder, enter=self._start),
            Text(sentence(refused[1]), colour=theme.VERMILION)
            if refused and refused[0] == self._code.value
            else None,
        )

    def _starters(self) -> Part:
        party = self._party

        def option(key: object, label: str, seat: Seat | None) -> Part:
            return Button(
                f"starts:{key}", label, partial(party.set_starter, seat), selected=seat is party.starter
            )

        options = [
            option(party.places.index(seat), short(seat_name(seat, player), 10), seat)
            for seat, player in party.players().items()
        ]
        options.append(option("any", _("At random"), None))
        pairs = (Row(*options[at : at + 2], gap=TIGHT, equal=True) for at in range(0, len(options), 2))
        return Column(Text(_("Who starts"), LABEL), *pairs, gap=TIGHT)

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
        names = [shown_name(player) for player in party.players().values()]
        identify(
            self.app,
            party.names_here,
            partial(introduce, self.app, self._game, party.mode.id, len(party.seats), sit_down, names),
        )

    def _keep(self) -> None:
        self._party.keep_for_next_time(self.app.profile)
        self.app.settings_changed()

    def _sit_down(self, seed: int | None) -> None:
        app, party = self.app, self._party
        players, order = party.players(), party.draw_lots()
        self._keep()
        remote = tuple(number for number, seat in enumerate(order) if seat.remote)
        seed = new_seed(guarded=bool(remote)) if seed is None else seed
        match = Match.new(
            self._game,
            party.mode.id,
            [players[seat] for seat in order],
            seed,
            rated=self._rated,
            hints=party.hints and self._casual_together,
            open_hands=party.open_hands and self._casual_together,
        )
        if remote:
            phones = tuple(number for number, seat in enumerate(order) if seat.kind == PHONE)
            app.open(routes.Host(match, remote, app.leave, phones))  # Back in the lobby returns here
        else:
            app.open(routes.Play(match, app.leave))
