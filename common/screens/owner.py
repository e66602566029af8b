"""What only the owner may do on a shared computer."""

from abc import ABC

from common.ui.app import App
from common.ui.scene import Scene


class OwnersScreen(Scene, ABC):
    """A screen behind the PIN. The owner is taken to be there for as long as it is open, even under others."""


def may_manage(app: App) -> bool:
    """Whether the user may see the list of everybody, delete, merge and restore. At home anybody may."""
    return not app.profile.people.shared or any(isinstance(scene, OwnersScreen) for scene in app.scenes)
