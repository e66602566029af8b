"""Asking the host which seat belongs to a phone that has found the table full."""

from functools import partial

from common.core.phrase import Phrase
from common.net.arrivals import Arrival
from common.net.host import Host
from common.screens.dialog import Actions, Option
from common.session.link import Link
from common.session.names import short
from common.session.notices import name_and_presence
from common.ui.app import App


def ask_about_arrival(app: App, link: Link) -> None:
    """About one at a time."""
    asking = any(isinstance(scene, ArrivalQuestion) for scene in app.scenes)
    if isinstance(link, Host) and not asking and (arrivals := link.arrivals):
        app.push(ArrivalQuestion(app, link, arrivals[0]))
        app.call_player()


class ArrivalQuestion(Actions):
    """It may open under a finger that is pressing Enter, so refusal has the focus."""

    def __init__(self, app: App, host: Host, arrival: Arrival) -> None:
        assert host.latest
        self._host, self._arrival = host, arrival
        seats = dict(enumerate(host.latest.snapshot.seats))
        remote = [number for number, seat in seats.items() if seat.presence not in ("host", "bot")]
        remote.sort(
            key=lambda number: (seats[number].presence == "guest", seats[number].name != arrival.name)
        )
        options = [
            Option(
                f"seat:{number}",
                name_and_presence(seats[number]),
                partial(host.answer_arrival, arrival, number),
            )
            for number in remote
        ]
        options.append(
            Option("refuse", Phrase("Turn them away"), partial(host.answer_arrival, arrival, None), "close")
        )
        name = short(arrival.name, 8) or Phrase("Somebody")
        note = Phrase(
            "Every seat is taken. They may be a player who has changed browser or phone. "
            "Whose seat and hand should they get?"
        )
        super().__init__(app, Phrase("A seat for {name}?", name=name), options, note)
        self.controls.focus_on("refuse")

    def update(self) -> None:
        if self._arrival not in self._host.arrivals:
            self.app.pop()

    def back(self) -> None:
        self._options[-1].action()
