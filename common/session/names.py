"""What to call a side."""

from collections.abc import Sequence

from common.core.game import View
from common.core.record import Player
from common.i18n import _


def side_names(view: View, players: Sequence[Player]) -> list[str]:
    """A player's name, a team's two, or the rival that a solo player faces."""
    return [" & ".join(players[seat].name for seat in seats) or _("Rival") for seats in view.sides]
