"""The owner's page of a shared computer: all that guests may not do."""

from functools import partial

from common.core.phrase import Phrase
from common.features.guests import model
from common.features.guests.keypad import ask_for_pin, choose_pin
from common.i18n import _
from common.profile import house
from common.saves import pin
from common.saves.files import cause
from common.screens import routes
from common.screens.dialog import Option, ask_first
from common.screens.owner import OwnersScreen
from common.screens.setting_lines import backup_line, draw_lines, line, quit_button
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import Button, Part


def open_owner_page(app: App) -> None:
    """Ask for the PIN first. A computer that is not yet shared becomes so once a PIN is chosen.

    Its present settings then become the house settings, and the owner is no longer who is playing.
    """
    shared = app.profile.people.shared

    def enter() -> None:
        if not shared:
            app.profile.write(house.keep, house.chosen_in(app.settings))
            app.profile.write(model.begin_party)
        app.profile.write(house.set_shared, True)
        app.push(OwnerPage(app))

    (ask_for_pin if shared else choose_pin)(app, enter)


class OwnerPage(OwnersScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._has_pin = pin.is_set()
        self._house: house.Chosen = {}
        self.load(partial(setattr, self, "_house"), house.load)

    def draw(self, canvas: Canvas) -> None:
        link = self.app.link
        lines = [
            self._house_settings(),
            line(
                _("Everybody who has played"),
                _("From here you can rename, merge and remove players, and delete or bring back games."),
                Button("players", _("Players"), link(routes.Everybody()), icon="people", default=True),
                Button("history", _("Games"), link(routes.Games()), icon="history"),
            ),
            backup_line(self.app),
            self._pin(),
            line(
                _("Shared computer"),
                _("Guests still see the standings and past games, and can play under a name that they type."),
                Button("unshare", _("Turn it off"), self._ask_to_turn_off, icon="close"),
            ),
        ]
        draw_lines(canvas, _("Owner's page"), self.back, lines, corner=quit_button(self.app))

    def _house_settings(self) -> Part:
        present = house.chosen_in(self.app.settings)
        if not self._house:
            note = _("Keep the present settings, and New guests will restore them.")
        elif self._house == present:
            note = _("The present settings are kept. New guests restores them.")
        else:
            note = _("New guests restores other settings than the present ones.")
        keep_present = None if self._house == present else partial(self._keep, present)
        keep_none = partial(self._keep, {}) if self._house else None
        return line(
            _("House settings"),
            note,
            Button("house:change", _("Settings"), self.app.link(routes.Settings())),
            Button("house:keep", _("Keep these"), keep_present),
            Button("house:none", _("Keep none"), keep_none),
        )

    def _keep(self, chosen: house.Chosen) -> None:
        self.app.profile.write(house.keep, chosen)

    def _pin(self) -> Part:
        if self._has_pin:
            note, label = _("It guards this page, and not the files on this computer."), _("Change the PIN")
        else:
            note, label = _("There is none yet, so any guest can open this page."), _("Choose a PIN")
        choose = partial(choose_pin, self.app, self._pin_chosen)
        return line(_("PIN"), note, Button("pin", label, choose, icon="pencil", primary=not self._has_pin))

    def _pin_chosen(self) -> None:
        self._has_pin = True
        self.app.notify(_("The new PIN is set."))

    def _ask_to_turn_off(self) -> None:
        text = Phrase("The PIN and New guests go, and anybody can then delete, merge and restore.")
        turn_off = Option("unshare", Phrase("Turn it off"), self._turn_off)
        ask_first(self.app, Phrase("Stop sharing this computer?"), text, turn_off)

    def _turn_off(self) -> None:
        try:
            pin.remove()
        except OSError as error:
            self.app.notify(_("The PIN's file cannot be used: {cause}.", cause=cause(error)))
        else:
            self.app.profile.write(house.set_shared, False)
            self.app.pop()
