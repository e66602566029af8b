"""What differs on a shared computer: New guests is offered, and some things are the owner's alone."""

from abc import ABC

from common.i18n import _
from common.screens import routes
from common.ui.app import App
from common.ui.kit import Button
from common.ui.scene import Scene
from common.ui.widgets import Action


class OwnersScreen(Scene, ABC):
    """A screen behind the PIN. The owner is there for as long as it is open, even under other screens."""


def may_manage(app: App) -> bool:
    """Whether the user may see the list of everybody, delete, merge and restore. At home anybody may."""
    return not app.profile.people.shared or any(isinstance(scene, OwnersScreen) for scene in app.scenes)


def new_guests_button(app: App, then: Action = lambda: None) -> Button:
    """`then` is called once the new party has its own player."""
    tip = _("Clears the names, puts unfinished games away, and restores the house settings")
    return Button("guests", _("New guests"), app.link(routes.NewGuests(then)), icon="people", tip=tip)
