"""Before a game: seats round a table, and beside them a card for whatever is being changed."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect, Vector2

from common.core.game import Mode
from common.core.phrase import Phrase
from common.i18n import _, say
from common.plugin.manifest import Manifest, manifest
from common.screens.lawn import paint_lawn
from common.screens.people.listing import PersonPicker
from common.screens.setup.party import Party
from common.screens.setup.seat import HERE, Seat
from common.screens.setup.seat_form import seat_form
from common.screens.setup.seats import Seats, paint_table, seat_label
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    CAPTION,
    HEADING,
    LABEL,
    Button,
    Clickable,
    Column,
    Panel,
    Part,
    ReadOnRequest,
    Row,
    Space,
    Text,
    Unspoken,
)
from common.ui.layout import FILL, GAP, TIGHT, WIDE, centred, inset, row
from common.ui.petals import draw_petals
from common.ui.scene import Scene

_CARD = 312


class Form(NamedTuple):
    """Something that the card shows in place of the game, until Done."""

    title: Phrase
    build: Callable[[], Part]


class SeatingPage(Scene):
    """It seats the party and chooses the mode. A subclass says what they sit down to."""

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self._party = party
        self._seats = Seats(party, self._choose_place)
        self._opened: Seat | Form | None = None  # what the card shows, if not the game

    @abstractmethod
    def _game_form(self) -> Part:
        """The card, while nothing is opened."""

    @abstractmethod
    def _ways_on(self) -> Part:
        """The foot of the card. Its main button has the id `start`."""

    @abstractmethod
    def _start(self) -> None:
        """What the main button does."""

    def _corner(self) -> Part | None:
        """A control to stand beside Shuffle."""
        return None

    @property
    def _game(self) -> Manifest[Any, Any, Any]:
        return manifest(self._party.game)

    def update(self) -> None:
        self._party.people = self.app.profile.people
        self._party.lend_emblems()

    def back(self) -> None:
        if self._opened:
            self._show_game()
        else:
            self._leave()

    def _leave(self) -> None:
        if self._party.changed:
            self._keep()
        self.app.pop()

    def _keep(self) -> None:
        self._party.keep_for_next_time(self.app.profile)
        self.app.settings_changed()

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
        shuffle = Button("shuffle", _("Shuffle seats"), self._party.shuffle, icon="redo")
        tools = Row(Space(), self._corner(), shuffle if len(self._party.seats) > 1 else None)
        tools.draw(canvas, FRect(0, 10, card.x - WIDE, 38))
        if len(self._party.seats) > 1:
            hint = Row(Space(), Panel(self._hint(chosen), border=None, margin=TIGHT))
            hint.draw(canvas, FRect(0, 54, card.x - WIDE, hint.height(canvas, card.x - WIDE)))
        Column(self._card().growing(), self._ways_on()).draw(canvas, inset(card, 20, WIDE))

    def _hint(self, chosen: Seat | None) -> Part:
        if chosen and chosen.kind == HERE and not chosen.name.typed and len(self._party.names_here) > 1:
            return Text(_("Type a name to be in the standings"), CAPTION, lines=1)
        return Unspoken(Text(_("Drag a seat to change places"), CAPTION, lines=1))

    def _card(self) -> Part:
        match self._opened:
            case None:
                return self._game_form()
            case Form() as opened:
                title, form = say(opened.title), opened.build()
            case seat:
                title = _("Seat {number}", number=self._party.order.index(seat) + 1)
                actions = (partial(each, seat) for each in (self._after_name, self._pick, self._remove))
                form = seat_form(self._party, seat, *actions)
        return Column(
            Row(Text(title, HEADING).growing(), Button("done", _("Done"), self._show_game)), form.growing()
        )

    def _mode_lines(self) -> list[Part]:
        """The button that opens the modes, if the game has several, and a few words on what is played."""
        game, mode = self._game, self._party.mode
        if len(game.modes) == 1:
            return [ReadOnRequest(Text(say(game.blurb), CAPTION, align="centre"))]
        show = partial(self._open, Form(Phrase("Mode"), self._modes_form), f"mode:{mode.id}")
        return [
            Button("modes", _("Mode: {mode}", mode=mode.title), show, icon="down"),
            ReadOnRequest(Text(say(mode.blurb), CAPTION, align="centre")),
        ]

    def _modes_form(self) -> Part:
        def option(mode: Mode) -> Part:
            title, selected = say(mode.title), mode is self._party.mode
            ink = theme.WHITE if selected else None
            face = Column(Text(title, LABEL, colour=ink), Text(say(mode.blurb), CAPTION, colour=ink), gap=0)
            choose = partial(self._set_mode, mode)
            return Clickable(
                f"mode:{mode.id}", title, choose, face, selected=selected, margin=GAP, role="radio"
            )

        return Column(*map(option, self._game.modes), gap=TIGHT)

    def _open(self, what: Seat | Form | None, focus: str) -> None:
        self._opened = what
        self.controls.focus_on(focus)

    def _show_game(self) -> None:
        if isinstance(seat := self._opened, Seat) and seat in self._party.seats:
            self.app.reader.announce([seat_label(self._party, seat)])
        self._open(None, "start")

    def _choose_place(self, place: int) -> None:
        """The focus follows into the card. A new person's name gets it, unless a keyboard would come up."""
        added = not self._party.places[place]
        seat = self._party.places[place] or self._party.add(place)
        if seat is self._opened:
            self._show_game()
        elif added and seat.kind == HERE and not seat.name.typed and not self.app.pointer.touch:
            self._open(seat, "name")
        else:
            self._open(seat, f"kind:{seat.kind}" if self._party.offers_kinds else "done")

    def _pick(self, seat: Seat) -> None:
        title, party = Phrase("Who sits here?"), self._party
        self.app.push(PersonPicker(self.app, title, party.absent(), partial(party.set_person, seat)))

    def _remove(self, seat: Seat) -> None:
        self._party.remove(seat)
        self._show_game()

    def _set_mode(self, mode: Mode) -> None:
        self._party.set_mode(mode)
        self._show_game()

    def _after_name(self, seat: Seat) -> None:
        """As Done, unless a later seat still lacks a name."""
        seats = self._party.seats
        later = seats[seats.index(seat) + 1 :]
        if unnamed := [other for other in later if other.kind == HERE and not other.name.typed]:
            self._open(unnamed[0], "name")
        else:
            self._show_game()
