"""A round's colours, counted out on to the score pad one seat at a time."""

from collections.abc import Sequence

from common.ui.controller import Desk
from common.ui.motion import Script, linear
from ohanami.scoring import Tally


class Count:
    def __init__(self, desk: Desk, order: Sequence[int]) -> None:
        self.round: int | None = None  # while it is being counted
        self.tally: Tally | None = None  # the line that is being written
        self.seat: int | None = None
        self.marks = desk.timeline.still(1)  # that seat's suit marks, on their way to the pad
        self._desk = desk
        self._order = order
        self._unwritten: set[tuple[Tally, int]] = set()
        self._run = object()

    @property
    def state(self) -> object:
        """Changes whenever the pad does."""
        return self.round, self.tally, self.seat, len(self._unwritten)

    def points(self, tally: Tally, seat: int) -> int | None:
        """What the pad shows in that place by now."""
        return None if self._unwritten and (tally, seat) in self._unwritten else tally.points[seat]

    def total(self, pad: Sequence[Tally], seat: int) -> int:
        return sum(self.points(tally, seat) or 0 for tally in pad)

    def start(self, pad: Sequence[Tally]) -> Script:
        """Rub out the pad's last round, and return the script that writes it again."""
        self.stop()
        self.round = pad[-1].round
        tallies = [tally for tally in pad if tally.round == self.round]
        self._unwritten = {(tally, seat) for tally in tallies for seat in self._order}
        return self._unless_stopped(self._script(tallies), self._run)

    def stop(self) -> None:
        self.round = self.tally = self.seat = None
        self._unwritten = set()
        self._run = object()

    def _unless_stopped(self, script: Script, run: object) -> Script:
        while run is self._run and (wait := next(script, None)) is not None:
            yield wait

    def _script(self, tallies: Sequence[Tally]) -> Script:
        yield 0.5
        for tally in tallies:
            self.tally = tally
            finale = tally.colour == "pink"
            yield 0.9 if finale else 0.5
            for seat in self._order:
                seconds = (0.45 + 0.03 * tally.counts[seat]) * (1.5 if finale else 1)
                self.seat, self.marks = seat, self._desk.timeline.tween(0, 1, seconds, linear)
                yield seconds
                self._unwritten.discard((tally, seat))
                self._desk.sound("count")
                yield 0.35
            self.seat = None
        yield 0.8
        self.stop()
