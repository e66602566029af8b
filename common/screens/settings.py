"""The settings, which apply at once and are remembered."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from common.core.version import program_version
from common.i18n import LANGUAGES, _
from common.profile import house
from common.screens import routes
from common.screens.owner import may_manage
from common.screens.setting_lines import backup_line, draw_lines, line, quit_button
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.keys import full_screen_key
from common.ui.kit import (
    Button,
    Choice,
    Part,
    Row,
    Sized,
    Slider,
    Text,
)
from common.ui.scene import Scene

_VOLUME_STEP = 10
_FIGURE = 52


class SettingsPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = "playing"
        self._shared = False
        self._version = program_version()
        self.load(partial(setattr, self, "_shared"), house.is_shared)

    def draw(self, canvas: Canvas) -> None:
        names = {"playing": _("Playing"), "computer": _("This computer")}
        tabs = Choice("tab", _("Settings"), names, self._tab, partial(setattr, self, "_tab"))
        lines = self._for_playing() if self._tab == "playing" else self._for_the_computer()
        draw_lines(canvas, _("Settings"), self.back, lines, tabs=tabs, corner=quit_button(self.app))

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
        return [
            self._choice(
                "language", _("Language"), _("{key} switches it at any moment.", key="F2"), LANGUAGES
            ),
            self._choice("text_size", _("Text size"), "", {"normal": _("Regular"), "large": _("Large")}),
            self._switch(
                "full_screen", _("Full screen"), _("{key} switches it at any moment.", key=full_screen_key())
            ),
            *self._for_the_owner(),
            line(_("Version"), "", Text(f"{_('Spring Table')} {self._version}")),
        ]

    def _for_the_owner(self) -> list[Part]:
        label, go = _("Shared computer"), self.app.link(routes.Owner())
        if self._shared and may_manage(self.app):  # opened from the owner's page
            return []
        if self._shared:
            note = _("It is on. Backups, players and the house settings are the owner's.")
            return [line(label, note, Button("owner", _("Owner's page"), go, icon="settings"))]
        note = _("For a café or a club: a fresh start for each party, and a PIN for the owner.")
        return [backup_line(self.app), line(label, note, Button("owner", _("Turn it on"), go, icon="people"))]

    def _choice(self, name: str, label: str, note: str, options: Mapping[Any, str]) -> Part:
        value = getattr(self.app.settings, name)
        return line(label, note, Choice(name, label, options, value, partial(self._set, name)))

    def _switch(self, name: str, label: str, note: str) -> Part:
        return self._choice(name, label, note, {False: _("Off"), True: _("On")})

    def _volume(self, name: str, label: str) -> Part:
        value = getattr(self.app.settings, name)
        slider = Slider(name, label, value, 100, partial(self._set_volume, name), _VOLUME_STEP)
        figure = Sized(Text(f"{value}%", align="right"), _FIGURE)
        return line(label, "", Row(slider.growing(), figure, align="middle"))

    def _set(self, name: str, value: object) -> None:
        if name == "speed":
            self.app.speed_override = None
        setattr(self.app.settings, name, value)
        self.app.settings_changed()

    def _set_volume(self, name: str, percent: int) -> None:
        if percent != getattr(self.app.settings, name):
            self._set(name, percent)
            if name == "volume":
                self.app.sounds.play("place")
