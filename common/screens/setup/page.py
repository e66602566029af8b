"""A new game on the screen: its stakes, its hands, who starts and its deal."""

import contextlib
from functools import partial

from common import catalog
from common.core import deal_code
from common.core.errors import Refusal
from common.core.game import AnyGame
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.shuffle import new_seed
from common.i18n import _, say, sentence
from common.profile.names import shown_name
from common.screens import routes
from common.screens.introductions import introduce
from common.screens.people.naming import identify
from common.screens.setup.party import Party
from common.screens.setup.seat import PHONE, Seat
from common.screens.setup.seating import Form, SeatingPage
from common.screens.setup.seats import seat_name
from common.screens.stakes import draw_stakes, stakes_note
from common.session.names import short
from common.ui import theme
from common.ui.app import App
from common.ui.covers import cover
from common.ui.field import TextField
from common.ui.kit import (
    CAPTION,
    LABEL,
    TITLE,
    Button,
    Choice,
    Column,
    Field,
    Painted,
    Part,
    Row,
    Text,
)
from common.ui.layout import BUTTON, TIGHT


class SetupPage(SeatingPage):
    def __init__(self, app: App, game: AnyGame, *, hosting: bool = False, together: bool = False) -> None:
        party = Party(game, app.settings, app.profile.people, hosting=hosting, together=together)
        super().__init__(app, party)
        self._more = Form(Phrase("More options"), self._more_form)
        self._code = TextField(limit=24, latin=True)
        self._refused: tuple[str, Phrase] | None = None  # a deal code, and what is wrong with it
        self._followed = ""  # the deal code that the table was last set by

    @property
    def _rated(self) -> bool:
        """A deal from a code may be known, and so is never rated."""
        return self._party.rated and not self._code.value

    @property
    def _casual_together(self) -> bool:
        """Hints and open hands are for people who share this screen to agree on, in a casual game."""
        return len(self._party.names_here) > 1 and not self._party.hosted and not self._rated

    def update(self) -> None:
        super().update()
        if self._code.value != self._followed:
            with contextlib.suppress(Refusal):  # it is still being typed
                self._follow_code()

    def _ways_on(self) -> Part:
        label, icon = (_("Open the table"), "network") if self._party.hosted else (_("Start"), "play")
        start = Button("start", label, self._start, icon=icon, primary=True, big=True)
        if isinstance(self._opened, Seat) and self._casual_together:  # nobody should start without seeing it
            return Column(self._hands_choice(), start, gap=TIGHT)
        return start

    def _game_form(self) -> Part:
        game, party, code = self._game, self._party, self._code.value
        solo = len(party.seats) == 1
        choose = None if code else party.set_rated
        stakes = partial(draw_stakes, rated=self._rated, choose=choose, explained=True)
        note = _("A deal from a code is never rated.") if code else stakes_note(rated=self._rated, solo=solo)
        more = _("Deal code: {code}", code=short(code, 12)) if code else _("More options")
        return Column(
            Painted(cover(game.cover), grow=1),
            Text(say(game.title), TITLE, align="centre"),
            *self._mode_lines(),
            Painted(stakes, tall=BUTTON),
            Text(note, CAPTION, align="centre"),
            self._hands_form() if len(party.names_here) > 1 else None,
            Button("more", more, partial(self._open, self._more, "done"), icon="settings"),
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
        colour = theme.VERMILION if party.open_hands and not allowed else None
        return Column(self._hands_choice(), Text(note, CAPTION, colour=colour, align="centre"))

    def _hands_choice(self) -> Part:
        party, allowed = self._party, self._casual_together
        options = {False: _("Secret hands"), True: _("Open hands")}
        choose = party.set_open_hands if allowed else None
        return Choice("open-hands", options[True], options, party.open_hands and allowed, choose)

    def _hints_form(self) -> Part:
        party = self._party
        choice = Choice("hints", _("Hints"), {False: _("Off"), True: _("On")}, party.hints, party.set_hints)
        if party.hints:
            note = _("Everybody may ask for the best move on their turn.")
        else:
            note = _("Between people, hints are off until you all agree to turn them on.")
        return Column(Row(Text(_("Hints"), LABEL).growing(), choice), Text(note, CAPTION), gap=TIGHT)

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

    def _follow_code(self) -> bool:
        """Set the game, mode and players that the deal code names. True if any changed. Raises Refusal."""
        party, self._followed = self._party, self._code.value
        table = deal_code.table_of(self._followed, catalog.games()) if self._followed else None
        if not table or table == deal_code.DealSetup(party.game, party.mode.id, len(party.seats)):
            return False
        party.set_table(table.game, table.game.mode(table.mode), table.seats)
        self.app.redraw()
        return True

    def _start(self) -> None:
        try:
            if self._follow_code():
                raise Refusal("the table is now set as this deal code needs it")
            seed = deal_code.decode(self._code.value) if self._code.value else None
        except Refusal as refusal:
            self._refused = (self._code.value, refusal.phrase)
            self._open(self._more, "code")
            return
        party = self._party
        sit_down = partial(self._sit_down, seed)
        names = [shown_name(player) for player in party.players().values()]
        identify(
            self.app,
            party.names_here,
            partial(introduce, self.app, self._game, party.mode.id, len(party.seats), sit_down, names),
        )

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
