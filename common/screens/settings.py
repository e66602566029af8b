"""The settings, which apply at once and are remembered."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from common.i18n import LANGUAGES, _
from common.profile import house
from common.screens import routes
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.keys import full_screen_key
from common.ui.layout import (
    BUTTON,
    CAPTION,
    FILL,
    GAP,
    MARGIN,
    TIGHT,
    centred,
    column,
    columns,
    inset,
    row,
    rows,
)
from common.ui.scene import Scene

_VOLUME_STEP = 10


def _choices(help_level: str) -> dict[str, tuple[str, str, Mapping[Any, str] | None]]:
    """For each setting: its label, an explanation, and its options; a volume has a slider instead."""
    switch = {False: _("Off"), True: _("On")}
    help_notes = {
        "none": _("You count for yourself, as with the boxed game."),
        "scores": _("Shows running scores, and what a move would score."),
        "hints": _("Shows running scores, and Master's move on request."),
    }
    return {
        "language": (_("Language"), _("{key} switches it at any moment.", key="F2"), LANGUAGES),
        "help": (
            _("Help at the table"),
            help_notes[help_level],
            {"none": _("None"), "scores": _("Scores"), "hints": _("Scores and hints")},
        ),
        "confirm_moves": (_("Confirm each move"), _("A piece stays movable until you confirm it."), switch),
        "speed": (_("Speed"), "", {"normal": _("Calm"), "fast": _("Fast"), "instant": _("Instant")}),
        "reduced_motion": (_("Reduced motion"), _("Pieces appear in place instead of travelling."), switch),
        "music_volume": (_("Music"), "", None),
        "volume": (_("Sound effects"), "", None),
        "text_size": (_("Text size"), "", {"normal": _("Regular"), "large": _("Large")}),
        "full_screen": (
            _("Full screen"),
            _("{key} switches it at any moment.", key=full_screen_key()),
            switch,
        ),
    }


def _draw_label(canvas: Canvas, line: FRect, label: str, note: str) -> FRect:
    """Returns the place of the control."""
    words, control = row(centred(line, height=BUTTON - 2), FILL, 430, gap=MARGIN)
    if note:
        words, under = column(inset(words, 0, -TIGHT), FILL, CAPTION, gap=0)
        canvas.text(note, under, theme.SMALL, theme.SOFT)
    canvas.text(label, words, theme.LARGE, bold=True)
    return control


class SettingsPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.load(self._show_house, house.load)

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, _("Settings"), self.back, width=860)
        canvas.panel(room)
        choices = _choices(self.app.settings.help)
        *lines, kept, backups = rows(inset(room, MARGIN, GAP), len(choices) + 2, 0)
        for line, name in zip(lines, choices, strict=True):
            label, note, options = choices[name]
            if name != "language":
                widgets.rule(canvas, line)
            control = _draw_label(canvas, line, label, note)
            value = getattr(self.app.settings, name)
            if options:
                widgets.choice(canvas, name, control, options, value, partial(self._set, name))
            else:
                track, figure = row(control, FILL, 64, gap=0)
                slide = partial(self._set_volume, name)
                widgets.slider(
                    canvas, name, track, value // _VOLUME_STEP, 100 // _VOLUME_STEP, slide, name=label
                )
                canvas.text(f"{value}%", figure, align="right")
        self._draw_house(canvas, kept)
        self._draw_backups(canvas, backups)

    def _show_house(self, chosen: house.Chosen) -> None:
        self._house = chosen

    def _draw_backups(self, canvas: Canvas, line: FRect) -> None:
        widgets.rule(canvas, line)
        note = _("One file, to keep or to take to another computer.")
        save, restore = columns(_draw_label(canvas, line, _("Your games and players"), note), 2, TIGHT)
        widgets.button(canvas, "back-up", save, _("Back up"), self.app.link(routes.BackUp()), icon="share")
        widgets.button(
            canvas, "restore", restore, _("Restore"), self.app.link(routes.Restore()), icon="history"
        )

    def _draw_house(self, canvas: Canvas, line: FRect) -> None:
        widgets.rule(canvas, line, theme.EDGE, 2)
        present = house.chosen_in(self.app.settings)
        if not self._house:
            note = _("Keep these, and New guests will restore them.")
        elif self._house == present:
            note = _("These are kept. New guests restores them.")
        else:
            note = _("Others are kept. New guests restores those.")
        keep, forget = columns(_draw_label(canvas, line, _("House settings"), note), 2, TIGHT)
        action = None if self._house == present else partial(self._keep, present)
        widgets.button(canvas, "house:keep", keep, _("Keep these"), action, icon="check")
        action = partial(self._keep, {}) if self._house else None
        widgets.button(canvas, "house:none", forget, _("Keep none"), action, icon="close")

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
