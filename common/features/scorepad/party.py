"""The evening's party at a real table, where there are only people."""

from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.core.scorepad import ScorePad
from common.profile.people import KeptSeat
from common.profile.profile import Profile
from common.saves.settings import Setup
from common.screens.setup.party import Party
from common.screens.setup.seat import HERE, Kind, keep_party


class ScorePadParty(Party):
    """The party's bots and open seats are not shown, and are kept for its next game on the screen."""

    @property
    def kinds(self) -> dict[str, Kind]:
        return {HERE: Kind(Phrase("Here"), Phrase("Plays with the box"), "box")}

    def new_pad(self) -> ScorePad:
        players = self.players()
        return ScorePad(self.game, self.mode.id, tuple(players[seat] for seat in self.order))

    def set_game(self, game: AnyGame) -> None:
        if game is not self.game:
            self.game = game
            self.set_mode(game.modes[0])

    def keep_for_next_time(self, profile: Profile) -> None:
        if len(self.seats) > 1:
            keep_party(profile, (not self.changed and self.people.still_seated) or self._whole_party())
        self._as_kept = self._kept_seats()

    def _whole_party(self) -> list[KeptSeat]:
        """In turn order. A bot or an open seat whose place has been taken gets another, if one is free."""
        table = {self.places.index(seat): seat.kept() for seat in self.seats}
        others = [seat for seat in self.people.still_seated if seat.kind != HERE]
        for seat in sorted(others, key=lambda seat: seat.place in table):
            if free := [place for place in range(len(self.places)) if place not in table]:
                table[seat.place if seat.place in free else free[0]] = seat
        first = self.places.index(self.order[0])
        clockwise = sorted(table, key=lambda place: (place - first) % len(self.places))
        return [table[place]._replace(place=place) for place in clockwise]

    def _take_seats(self) -> None:
        here = [seat for seat in self.people.still_seated if seat.kind == HERE]
        if len(here) == 1:
            here.append(KeptSeat(HERE))
        if not self._seat_party(here, None):
            self._seat_as_last_time(Setup(self.mode.id, [None] * len(self.people.party)))
