"""Asking before somebody gives up a rated game."""

from collections.abc import Callable, Sequence
from functools import partial

from common.core.phrase import Phrase
from common.core.record import Player
from common.screens.dialog import Dialog, OneOf, Option
from common.session.names import Names
from common.session.notices import cost_of_resigning
from common.ui.app import App


def ask_to_resign(
    app: App,
    players: Sequence[Player],
    sides: Sequence[Sequence[int]],
    seats: Sequence[int],
    would_lose: Callable[[int], bool],
    resign: Callable[[int], object],
) -> None:
    """Ask before resigning for one of `seats`. If there are several, first ask which."""

    def confirm(seat: int) -> None:
        losing = would_lose(seat)
        title = (
            Phrase("Resign, {name}?", name=Names([players[seat]], 14))
            if losing
            else Phrase("Call this game off?")
        )
        options = [
            Option("resign", Phrase("Resign") if losing else Phrase("Call it off"), partial(resign, seat)),
            Option("cancel", Phrase("Keep playing")),
        ]
        dialog = Dialog(app, title, cost_of_resigning(sides, seat, committed=losing), options)
        dialog.controls.focus_on("cancel")
        app.push(dialog)

    if len(seats) == 1:
        confirm(seats[0])
    else:
        options = [
            Option(f"seat:{seat}", Phrase("{name}", name=Names([players[seat]])), partial(confirm, seat))
            for seat in seats
        ]
        app.push(OneOf(app, Phrase("Who resigns?"), options))
