"""The settings, which apply at once and are remembered."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from common.i18n import LANGUAGES, _
from common.profile import house
from common.screens import routes
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.keys import full_screen_key
from common.ui.kit import (
    CAPTION,
    SUBHEADING,
    Button,
    Choice,
    Column,
    Panel,
    Part,
    Row,
    Rule,
    Sized,
    Slider,
    Space,
    Text,
    draw_page,
)
from common.ui.layout import MARGIN, TIGHT, WIDE
from common.ui.scene import Scene

_VOLUME_STEP = 10
_WIDTH, _CONTROL, _FIGURE = 880, 430, 52


def _line(label: str, note: str, control: Part) -> Part:
    words = Column(Text(label, SUBHEADING), Text(note, CAPTION) if note else None, gap=0)
    return Row(words.growing(), Sized(control, _CONTROL), gap=MARGIN, align="middle")


class SettingsPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = "playing"
        self.load(self._show_house, house.load)

    def draw(self, canvas: Canvas) -> None:
        tabs = {"playing": _("Playing"), "computer": _("This computer")}
        lines = self._for_playing() if self._tab == "playing" else self._for_the_computer()
        ruled = [part for line in lines for part in (Rule(), line)][1:]
        body = Column(
            Choice("tab", _("Settings"), tabs, self._tab, partial(setattr, self, "_tab")),
            Panel(Column(*ruled, gap=WIDE - TIGHT)),
            Space(),
        )
        draw_page(canvas, _("Settings"), self.back, body.growing(), _WIDTH)

    def _for_playing(self) -> list[Part]:
        help_note = {
            "none": _("You count for yourself, as with the boxed game."),
            "scores": _("Shows running scores, and what a move would score."),
            "hints": _("Shows running scores, and Crane's move on request."),
        }[self.app.settings.help]
        helps = {"none": _("None"), "scores": _("Scores"), "hints": _("Scores and hints")}
        speeds = {"normal": _("Calm"), "fast": _("Fast"), "instant": _("Instant")}
        return [
            self._choice("help", _("Help at the table"), help_note, helps),
            self._switch(
                "confirm_moves", _("Confirm each move"), _("A piece stays movable until you confirm it.")
            ),
            self._choice("speed", _("Speed"), "", speeds),
            self._switch(
                "reduced_motion", _("Reduced motion"), _("Pieces appear in place instead of travelling.")
            ),
            self._volume("music_volume", _("Music")),
            self._volume("volume", _("Sound effects")),
        ]

    def _for_the_computer(self) -> list[Part]:
        backups = Row(
            Button("back-up", _("Back up"), self.app.link(routes.BackUp()), icon="share"),
            Button("restore", _("Restore"), self.app.link(routes.Restore()), icon="history"),
            gap=TIGHT,
            equal=True,
        )
        return [
            self._choice(
                "language", _("Language"), _("{key} switches it at any moment.", key="F2"), LANGUAGES
            ),
            self._choice("text_size", _("Text size"), "", {"normal": _("Regular"), "large": _("Large")}),
            self._switch(
                "full_screen", _("Full screen"), _("{key} switches it at any moment.", key=full_screen_key())
            ),
            self._house_settings(),
            _line(
                _("Your games and players"), _("One file, to keep or to take to another computer."), backups
            ),
        ]

    def _choice(self, name: str, label: str, note: str, options: Mapping[Any, str]) -> Part:
        value = getattr(self.app.settings, name)
        return _line(label, note, Choice(name, label, options, value, partial(self._set, name)))

    def _switch(self, name: str, label: str, note: str) -> Part:
        return self._choice(name, label, note, {False: _("Off"), True: _("On")})

    def _volume(self, name: str, label: str) -> Part:
        value = getattr(self.app.settings, name)
        slider = Slider(
            name, label, value // _VOLUME_STEP, 100 // _VOLUME_STEP, partial(self._set_volume, name)
        )
        figure = Sized(Text(f"{value}%", align="right"), _FIGURE)
        return _line(label, "", Row(slider.growing(), figure, align="middle"))

    def _house_settings(self) -> Part:
        present = house.chosen_in(self.app.settings)
        if not self._house:
            note = _("Keep these, and New guests will restore them.")
        elif self._house == present:
            note = _("These are kept. New guests restores them.")
        else:
            note = _("Others are kept. New guests restores those.")
        keep = None if self._house == present else partial(self._keep, present)
        forget = partial(self._keep, {}) if self._house else None
        buttons = Row(
            Button("house:keep", _("Keep these"), keep, icon="check"),
            Button("house:none", _("Keep none"), forget, icon="close"),
            gap=TIGHT,
            equal=True,
        )
        return _line(_("House settings"), note, buttons)

    def _show_house(self, chosen: house.Chosen) -> None:
        self._house = chosen

    def _keep(self, chosen: house.Chosen) -> None:
        self.app.profile.write(house.keep, chosen)

    def _set(self, name: str, value: object) -> None:
        if name == "speed":
            self.app.speed_override = None
        setattr(self.app.settings, name, value)
        self.app.settings_changed()

    def _set_volume(self, name: str, notch: int) -> None:
        if notch * _VOLUME_STEP != getattr(self.app.settings, name):
            self._set(name, notch * _VOLUME_STEP)
            if name == "volume":
                self.app.sounds.play("place")
