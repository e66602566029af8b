"""Beside the real box: choosing the boxed game to set up or to score."""

from functools import partial

from pygame import FRect

from common import catalog
from common.core.game import AnyGame, Mode
from common.i18n import _, say
from common.parts.companion import BoxedGame
from common.parts.guide import COVER_SHAPE
from common.parts.manifest import manifest
from common.screens.companion.setup import SetupGuide, companion_of
from common.screens.teaching.welcome import new_guests
from common.session.names import default_name
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.field import TextField
from common.ui.layout import columns, rows, square
from common.ui.scene import Scene


def _seat_counts(game: AnyGame) -> list[int]:
    return sorted({count for mode in game.modes for count in mode.seats})


class CompanionPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = [game for game in catalog.games() if manifest(game).load_companion]
        self._game = self._games[0]
        self._wanted_seats = max(len(app.settings.names), 2)
        self._wanted_mode = ""
        self._fill_fields()

    @property
    def _seats(self) -> int:
        """As near to the number asked for as this game allows."""
        return min(_seat_counts(self._game), key=lambda count: abs(count - self._wanted_seats))

    @property
    def _modes(self) -> list[Mode]:
        return [mode for mode in self._game.modes if self._seats in mode.seats]

    @property
    def _mode(self) -> Mode:
        return next((mode for mode in self._modes if mode.id == self._wanted_mode), self._modes[0])

    @property
    def boxed(self) -> BoxedGame:
        return BoxedGame(
            self._game, self._mode.id, tuple(field.value for field in self._fields[: self._seats])
        )

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, _("The real box"), self.back)
        shelf = FRect(room.topleft, (364, room.h))
        for game, rect in zip(self._games, rows(shelf, len(self._games), 14), strict=True):
            self._draw_box(canvas, rect, game)
        panel = FRect(shelf.right + 16, room.y, room.w - shelf.w - 16, room.h)
        canvas.shadow(panel, blur=3, drop=2, alpha=0.4)
        canvas.panel(panel)
        inside = panel.inflate(-48, -40)
        self._draw_choices(canvas, inside)
        self._draw_names(canvas, FRect(inside.x, inside.y + 0.47 * inside.h, inside.w, 130))
        self._draw_ways_on(canvas, FRect(inside.x, inside.bottom - 96, inside.w, 96))
        widgets.button(
            canvas,
            "new-guests",
            FRect(canvas.rect.right - 172, 10, 160, 38),
            _("New guests"),
            self._welcome,
            icon="person",
            tip=_("Clears the names and offers the lessons again"),
        )

    def close(self) -> None:
        self._remember_names()

    def _draw_box(self, canvas: Canvas, rect: FRect, game: AnyGame) -> None:
        key, chosen = f"game:{game.id}", game is self._game
        fill = theme.INDIGO if chosen else theme.GLOW if canvas.pointing.hover == key else theme.LIGHT
        canvas.shadow(rect, blur=3, drop=2, alpha=0.4)
        canvas.panel(rect, fill, theme.INDIGO if chosen else theme.EDGE)
        cover = FRect(rect.x + 10, rect.y + 10, rect.w - 20, (rect.w - 20) * COVER_SHAPE)
        canvas.image(f"{game.id}/cover", cover, alpha=1 if chosen else 0.7)
        label = FRect(rect.x + 48, cover.bottom, rect.w - 96, rect.bottom - cover.bottom)
        ink = theme.WHITE if chosen else theme.INK
        title = canvas.text(say(game.title), label, theme.LARGE + 2, ink, bold=True, align="centre")
        if chosen:
            canvas.icon("check", (title.x - 20, title.centery), 22, ink)
        canvas.add(Target(key, rect, partial(setattr, self, "_game", game)))

    def _draw_choices(self, canvas: Canvas, room: FRect) -> None:
        row = FRect(room.x, room.y + 30, room.w, 42)
        _heading(canvas, row, _("How many are playing?"))
        counts = {count: str(count) for count in _seat_counts(self._game)}
        widgets.choice(canvas, "seats", row, counts, self._seats, partial(setattr, self, "_wanted_seats"))
        row = row.move(0, 0.19 * room.h)
        if len(self._game.modes) == 1:
            about = f"{say(self._game.blurb)} {say(self._mode.blurb)}"
            canvas.text(about, row.inflate(0, 24), theme.BODY + 1, theme.SOFT, wrap=True, valign="top")
            return
        _heading(canvas, row, _("Which mode?"))
        modes = {mode.id: say(mode.title) for mode in self._modes}
        widgets.choice(canvas, "mode", row, modes, self._mode.id, partial(setattr, self, "_wanted_mode"))
        blurb = FRect(row.x, row.bottom + 8, row.w, 24)
        canvas.text(say(self._mode.blurb), blurb, theme.SMALL + 1, theme.SOFT)

    def _draw_names(self, canvas: Canvas, room: FRect) -> None:
        boxed, grid = self.boxed, FRect(room.x, room.y + 30, room.w, 94)
        _heading(canvas, grid, _("Names in turn order (optional)"))
        cells = [cell for row in rows(grid, 2, 10) for cell in columns(row, 2, 16)]
        for seat, cell in enumerate(cells[: boxed.seats]):
            mark = square((cell.x + 13, cell.centery), 26)
            if picture := companion_of(boxed.game).seat_picture(boxed, seat):
                canvas.image(picture, mark)
            else:
                canvas.icon("person", mark.center, 24, theme.SOFT)
            following = f"name:{seat + 1}" if seat + 1 < boxed.seats else "set-up"
            self._fields[seat].draw(
                canvas,
                f"name:{seat}",
                FRect(cell.x + 34, cell.y, cell.w - 34, cell.h),
                default_name(seat, None),
                partial(self.controls.focus_on, following),
            )

    def _draw_ways_on(self, canvas: Canvas, room: FRect) -> None:
        canvas.fill(FRect(room.topleft, (room.w, 1)), theme.DEEP)
        before, after = columns(FRect(room.x, room.bottom - 54, room.w, 52), 2, 16)
        for rect, moment in ((before, _("Before you play")), (after, _("When it is time to count"))):
            canvas.text(moment, FRect(rect.x, rect.y - 30, rect.w, 24), colour=theme.SOFT, align="centre")
        size = theme.LARGE
        widgets.button(
            canvas, "set-up", before, _("Set up the box"), self._set_up, icon="box", primary=True, size=size
        )
        widgets.button(canvas, "score", after, _("Score the game"), self._score, icon="chart", size=size)

    def _set_up(self) -> None:
        self._remember_names()
        self.app.push(SetupGuide(self.app, self.boxed))

    def _score(self) -> None:
        self._remember_names()
        self.app.push(companion_of(self.boxed.game).make_scorer(self.app, self.boxed))

    def _welcome(self) -> None:
        new_guests(self.app)
        self._fill_fields()

    def _fill_fields(self) -> None:
        most = max(_seat_counts(game)[-1] for game in self._games)
        names = [*self.app.settings.names, *[""] * most]
        self._fields = [TextField(name) for name in names[:most]]
        self._remembered = self._typed_names()

    def _typed_names(self) -> list[str]:
        return [field.value for field in self._fields if field.value]

    def _remember_names(self) -> None:
        """Only if they were edited here, since another screen may have changed them meanwhile."""
        if self._typed_names() != self._remembered:
            self.app.settings.names = self._remembered = self._typed_names()
            self.app.settings_changed()


def _heading(canvas: Canvas, control: FRect, text: str) -> None:
    canvas.text(text, FRect(control.x, control.y - 32, control.w, 26), theme.BODY + 2, bold=True)
