"""A stand-in for a small child, who knows the rules and the plainest aim. It shares no code with the bots."""

from collections.abc import Callable
from typing import Any

from garden import rules as garden
from garden.scoring import flock_points
from ohanami import rules as ohanami

_NEW_GARDEN = 10  # it starts a garden rather than skip more numbers than this


def _garden_appeal(view: garden.View, move: garden.Move) -> float:
    """The largest flock. It never looks at a flower."""
    return flock_points(view.position.board, move.cell, move.flock_bird)


def _ohanami_appeal(view: ohanami.View, move: ohanami.Move) -> float:
    """Any cards that fit, each beside the nearest number. It never looks at a colour."""
    gardens = view.position.gardens[move.seat]
    if isinstance(move, ohanami.Pick):
        return sum(any(ohanami.fits(each, card) for each in gardens) for card in move.cards)
    if move.row is None:
        return float("-inf")
    return -(ohanami.skipped(gardens[move.row], move.card) if gardens[move.row] else _NEW_GARDEN)


APPEAL: dict[str, Callable[[Any, Any], float]] = {"garden": _garden_appeal, "ohanami": _ohanami_appeal}
