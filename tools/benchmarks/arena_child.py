"""A stand-in for a small child, who knows the rules and the plainest aim. It shares no code with the bots."""

from collections.abc import Callable
from typing import Any

from garden import rules as garden
from garden.scoring import flock_points
from ohanami import rules as ohanami

_NEW_GARDEN = 10  # it starts a garden rather than skip more numbers than this


def _garden_appeal(view: garden.View, move: garden.Move) -> float:
    """The child likes the move that makes the largest flock, and ignores the flowers."""
    return flock_points(view.position.board, move.cell, move.flock_bird)


def _ohanami_appeal(view: ohanami.View, move: ohanami.Move) -> float:
    """The child picks cards that fit, puts each beside the nearest number, and ignores the colours."""
    gardens = view.position.gardens[move.seat]
    if isinstance(move, ohanami.Pick):
        return sum(any(ohanami.fits(each, card) for each in gardens) for card in move.cards)
    if move.row is None:
        return float("-inf")
    return -(ohanami.skipped(gardens[move.row], move.card) if gardens[move.row] else _NEW_GARDEN)


APPEAL: dict[str, Callable[[Any, Any], float]] = {"garden": _garden_appeal, "ohanami": _ohanami_appeal}
