"""Before a game: its mode, the seats, their names, and who starts."""

import contextlib
import random
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from common import catalog
from common.core import deal_code
from common.core.budget import LEVELS
from common.core.errors import Refusal
from common.core.game import AnyGame, Mode
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.record import Player
from common.core.shuffle import new_seed
from common.i18n import _, say, sentence
from common.parts.guide import COVER_SHAPE, draw_cover
from common.parts.manifest import manifest
from common.screens import routes
from common.screens.teaching.welcome import introduce
from common.session.names import default_name, team_note
from common.storage.settings import Setup
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.field import TextField
from common.ui.scene import Scene

HERE, ELSEWHERE = "human", "remote"


@dataclass
class Seat:
    kind: str  # HERE, ELSEWHERE or a bot level
    field: TextField

    @property
    def bot(self) -> str | None:
        return self.kind if self.kind in LEVELS else None


class SetupPage(Scene):
    def __init__(self, app: App, game: AnyGame, *, hosting: bool = False) -> None:
        super().__init__(app)
        self._game = game
        self._mode = game.modes[0]
        self._count = self._mode.seats[0]
        self._starter: int | None = 0  # None leaves it to chance
        self._code = TextField(limit=24, latin=True)
        self._refused: tuple[str, Phrase] | None = None  # a deal code, and what is wrong with it
        self._followed = ""  # the deal code that the table was last set by
        opponent = ELSEWHERE if hosting else "easy"
        self._seats = [
            Seat(opponent if index else HERE, TextField())
            for index in range(max(mode.seats[-1] for each in catalog.games() for mode in each.modes))
        ]
        self._seats[0].field = TextField(next(iter(app.settings.names), ""))
        if not hosting and (last := app.settings.setups.get(game.id)):
            self._recall(last)

    def update(self) -> None:
        if self._code.value != self._followed:
            with contextlib.suppress(Refusal):  # it is still being typed
                self._follow_code()

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, say(self._game.title), self.back)
        canvas.panel(room)
        room = room.inflate(-44, -32)
        if self._count < len(self._seats):  # the seats that nobody takes leave room for a picture
            rows = self._count if self._count > 1 else 0
            spare = FRect(room.x + 104, room.y + 182 + 52 * rows, room.w - 240, 0)
            spare.h = min(room.bottom - 76 - spare.y, 220)
            self._draw_band(canvas, spare)
        self._draw_mode(canvas, FRect(room.topleft, (room.w, 132)))
        if self._count > 1:
            self._draw_seats(canvas, FRect(room.x, room.y + 146, room.w, room.h - 216))
        foot = FRect(room.x, room.bottom - 48, room.w, 46)
        canvas.fill(FRect(foot.x, foot.y - 14, foot.w, 1), theme.DEEP)
        _label(canvas, foot, _("Deal code"))
        self._code.draw(
            canvas,
            "code",
            FRect(foot.x + 104, foot.y + 3, 250, 40),
            _("Only to play a friend's deal"),
            self._start,
        )
        if self._refused and self._refused[0] == self._code.value:
            beside = FRect(foot.x + 366, foot.y, foot.w - 618, foot.h)
            canvas.text(sentence(self._refused[1]), beside, theme.SMALL + 1, theme.VERMILION, wrap=True)
        hosting = any(seat.kind == ELSEWHERE for seat in self._seats[: self._count])
        label, icon = (_("Open the table"), "network") if hosting else (_("Start"), "play")
        start = FRect(foot.right - 240, foot.y, 240, foot.h)
        widgets.button(canvas, "start", start, label, self._start, icon=icon, primary=True, size=theme.LARGE)

    def _draw_band(self, canvas: Canvas, rect: FRect) -> None:
        cover, words = layout.row(rect, rect.h / COVER_SHAPE, layout.FILL, gap=layout.WIDE)
        draw_cover(canvas, cover, manifest(self._game).cover)
        canvas.text(say(self._game.blurb), words, colour=theme.SOFT, wrap=True)

    def _draw_mode(self, canvas: Canvas, rect: FRect) -> None:
        row, modes = FRect(rect.topleft, (rect.w, 40)), self._game.modes
        _label(canvas, row, _("Mode"))
        options = FRect(row.x + 104, row.y, min(row.w - 104, 180 * len(modes)), row.h)
        titles = {mode.id: say(mode.title) for mode in modes}
        widgets.choice(
            canvas, "mode", options, titles, self._mode.id, lambda name: self._set_mode(self._game.mode(name))
        )
        canvas.text(
            say(self._mode.blurb), FRect(options.x + 2, row.bottom + 8, row.w - 106, 24), colour=theme.SOFT
        )
        row.y += 88
        if self._count == 1:
            _label(canvas, row, _("Name"))
            name = FRect(options.x, row.y, 250, row.h)
            self._seats[0].field.draw(canvas, "name:0", name, default_name(0, None), self._start)
        else:
            _label(canvas, row, _("Players"))
            counts = {count: str(count) for count in self._mode.seats}
            place = FRect(options.x, row.y, 64 * len(counts), row.h)
            widgets.choice(canvas, "count", place, counts, self._count, self._set_count)

    def _draw_seats(self, canvas: Canvas, rect: FRect) -> None:
        people = {HERE: _("Here"), ELSEWHERE: _("Network")}
        people_tips = {HERE: _("Plays at this screen"), ELSEWHERE: _("Joins over the network")}
        levels = {level: say(title) for level, title in LEVELS.items()}
        name = FRect(rect.x + 104, rect.y, 204, 22)
        person = FRect(name.right + 14, rect.y, 184, 22)
        bots = FRect(person.right + 14, rect.y, 300, 22)
        starts = FRect(bots.right + 14, rect.y, rect.right - bots.right - 14, 22)
        titles = (_("Name"), _("A person"), _("A bot"), _("Who starts"))
        for column, title in zip((name, person, bots, starts), titles, strict=True):
            canvas.text(title, column, theme.SMALL + 1, theme.SOFT, bold=True)
        for index, seat in enumerate(self._seats[: self._count]):
            top = rect.y + 28 + 52 * index
            name, person, bots, starts = (
                FRect(column.x, top, column.w, 40) for column in (name, person, bots, starts)
            )
            self._draw_seat_label(canvas, FRect(rect.x, top, 98, 40), index)
            if seat.kind == ELSEWHERE:
                canvas.text(_("Joins over the network"), name, colour=theme.SOFT)
            else:
                seat.field.draw(
                    canvas,
                    f"name:{index}",
                    name,
                    default_name(index, seat.bot),
                    partial(self._after_name, index),
                )
            choose = partial(self._set_kind, seat)
            widgets.choice(canvas, f"seat{index}", person, people, seat.kind, choose, people_tips)
            widgets.choice(canvas, f"seat{index}", bots, levels, seat.kind, choose, _level_tips())
            chosen, pick = index == self._starter, partial(self._set_starter, index)
            label = _("Starts") if chosen else ""
            widgets.button(canvas, f"starts:{index}", starts, label, pick, selected=chosen)
            if not chosen:
                canvas.disc(starts.center, 16, None, theme.SOFT, line=1.5)
        chance, left_to_it = partial(self._set_starter, None), self._starter is None
        widgets.button(canvas, "starts:any", starts.move(0, 50), _("At random"), chance, selected=left_to_it)

    def _draw_seat_label(self, canvas: Canvas, rect: FRect, index: int) -> None:
        if team := team_note(self._game, self._mode.id, self._count, index):
            canvas.text(team, FRect(rect.x, rect.y + 22, rect.w, 20), theme.SMALL, theme.SOFT)
            rect.h = 22
        _label(canvas, rect, _("Seat {number}", number=index + 1))

    def _recall(self, last: Setup) -> None:
        """Set the table as it was, unless that needs a mode or a level that this version lacks."""
        mode = next((mode for mode in self._game.modes if mode.id == last.mode), None)
        if mode and len(last.bots) in mode.seats and set(last.bots) <= {None, *LEVELS}:
            self._mode, self._count = mode, len(last.bots)
            for seat, bot in zip(self._seats, last.bots, strict=False):
                self._set_kind(seat, bot or HERE)

    def _set_mode(self, mode: Mode) -> None:
        self._mode = mode
        self._set_count(min(max(self._count, mode.seats[0]), mode.seats[-1]))

    def _set_count(self, count: int) -> None:
        self._count = count
        if self._starter is not None and self._starter >= count:
            self._starter = 0
        if count == 1:
            self._set_kind(self._seats[0], HERE)

    def _set_starter(self, seat: int | None) -> None:
        self._starter = seat

    def _set_kind(self, seat: Seat, kind: str) -> None:
        """A seat that turns from a bot into a person takes the next remembered name, and the reverse."""
        names = self.app.settings.names
        if kind == HERE and seat.kind != HERE and not seat.field.value:
            taken = {other.field.value for other in self._seats}
            seat.field = TextField(next((name for name in names if name not in taken), ""))
        elif kind != HERE and seat.field.value in names:
            seat.field = TextField()
        seat.kind = kind

    def _follow_code(self) -> bool:
        """Set the game, mode and players that the deal code names. True if any changed. Raises Refusal."""
        self._followed = self._code.value
        table = deal_code.table_of(self._followed, catalog.games()) if self._followed else None
        if not table or table == deal_code.Table(self._game, self._mode.id, self._count):
            return False
        self._game, self._mode = table.game, table.game.mode(table.mode)
        self._set_count(table.seats)
        self.app.redraw()
        return True

    def _after_name(self, seat: int) -> None:
        later = [index for index in range(seat + 1, self._count) if self._seats[index].kind != ELSEWHERE]
        if later:
            self.controls.focus_on(f"name:{later[0]}")
        else:
            self._start()

    def _start(self) -> None:
        try:
            if self._follow_code():
                raise Refusal("the table is now set as this deal code needs it")
            seed = deal_code.decode(self._code.value) if self._code.value else None
        except Refusal as refusal:
            self._refused = self._code.value, refusal.phrase
            self.controls.focus_on("code")
            return
        introduce(self.app, self._game, self._mode.id, self._count, partial(self._sit_down, seed))

    def _sit_down(self, seed: int | None) -> None:
        app, seats = self.app, self._seats[: self._count]
        app.settings.names = [seat.field.value for seat in seats if seat.kind == HERE and seat.field.value]
        if all(seat.kind != ELSEWHERE for seat in seats):
            app.settings.setups[self._game.id] = Setup(self._mode.id, [seat.bot for seat in seats])
        app.settings_changed()
        players = [
            Player(seat.field.value or default_name(i, seat.bot), seat.bot) for i, seat in enumerate(seats)
        ]
        first = random.randrange(len(seats)) if self._starter is None else self._starter
        order = [*range(first, len(seats)), *range(first)]  # whoever starts takes seat 0
        remote = tuple(seat for seat, index in enumerate(order) if seats[index].kind == ELSEWHERE)
        seed = new_seed(guarded=bool(remote)) if seed is None else seed
        match = Match.new(self._game, self._mode.id, [players[index] for index in order], seed)
        if remote:
            app.open(routes.Host(match, remote, on_start=app.leave))  # Back in the lobby returns here
        else:
            app.leave()
            app.open(routes.Table(match))


def _level_tips() -> dict[str, str]:
    return {
        "easy": _("Makes a beginner's mistakes. Good for a first game."),
        "normal": _("Counts its points, but does not look ahead."),
        "hard": _("Plays from long practice, without thinking twice."),
        "master": _("Searches ahead on every move. It cannot see your hand."),
    }


def _label(canvas: Canvas, row: FRect, text: str) -> None:
    canvas.text(text, FRect(row.x, row.y, 98, row.h), theme.BODY + 1, bold=True)
