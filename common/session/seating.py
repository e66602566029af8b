"""Who is at the screen: whose hand shows, who may move, and when the curtain hides the hands."""

from collections.abc import Sequence


class Seating:
    """One person alone always sees their hand. Among several, nobody does until they ask.

    With open hands there is no curtain, and the screen passes to whoever is to move.
    """

    def __init__(self, local: Sequence[int], *, open_hands: bool = False) -> None:
        self.shared = len(local) > 1
        self.viewer = local[0] if len(local) == 1 or (local and open_hands) else None
        self.called: int | None = None  # the person whom the game waits for
        self._local = local
        self._private = True
        self._open_hands = open_hands

    @property
    def curtained(self) -> bool:
        return self.called is not None and self.viewer is None and self._private

    @property
    def actor(self) -> int | None:
        return None if self.curtained else self.called

    def follow(self, waiting: Sequence[int], *, private: bool) -> None:
        """Catch up with the game. `private` says whether moving needs a look at one's secrets."""
        here = [seat for seat in waiting if seat in self._local]
        self._private = private
        if self.called not in here:
            self.call(here[0] if here else None)
        if not private:
            self.hide()

    def call(self, seat: int | None) -> None:
        self.called = seat
        self.hide()
        if self._open_hands and seat is not None:
            self.viewer = seat

    def hide(self) -> None:
        if self.shared and not self._open_hands:
            self.viewer = None

    def lift_curtain(self) -> None:
        self.viewer = self.called
