"""Who takes a guest's seat, and as which player."""

from collections import deque
from dataclasses import replace
from typing import Protocol

from common.core.match import Match
from common.core.players import as_read
from common.core.record import Player
from common.profile.people import People
from common.session.autosaver import Autosaver
from common.session.clients import Applicant, Client, Roster, digest, guest_player
from common.session.protocol import tidy_name


class SeatedTable(Protocol):
    """What is needed of the authority. Its match and autosaver change with each rematch."""

    match: Match
    roster: Roster
    autosaver: Autosaver | None

    @property
    def started(self) -> bool: ...


class Admission:
    def __init__(self, table: SeatedTable) -> None:
        self.newcomers: deque[Player] = deque(maxlen=8)  # guests whom this computer has not met before
        self._table = table

    def admit(self, token: str, applicant: Applicant) -> Client | None:
        """Give an open seat to a guest who knows the code. None if there is none."""
        match, roster = self._table.match, self._table.roster
        guest = None if match.over else roster.open_seat(match.resigned, phone=applicant.phone)
        if guest:
            self.hand_over(guest, token, applicant)
        return guest

    def hand_over(self, guest: Client, token: str, applicant: Applicant) -> None:
        """Whoever held the seat loses it. The others are told when the newcomer connects.

        In the middle of a game the seat stays its person's if they have moved in a rated game, or if they
        seem to be back on another device.
        """
        guest.drop("removed")
        guest.key, guest.heard, guest.answered, guest.phone = digest(token), 0, 0, applicant.phone
        guest.substitute, guest.applicant = None, applicant
        match, seat = self._table.match, guest.seats[0]
        if self._table.started and as_read(applicant.name) == as_read(match.players[seat].name):
            return
        guest.plan = ()
        applicant = replace(applicant, visitor_key=applicant.visitor_key or token)
        if match.over or (match.rated and any(move.seat == seat for step in match.steps for move in step)):
            guest.substitute = applicant
        else:
            self._seat_applicant(seat, applicant)

    def welcome_back(self, guest: Client, token: str, applicant: Applicant) -> None:
        """Until the game starts, the holder of a token may return under another name."""
        known = guest.applicant or self._table.match.players[guest.seats[0]]
        if not self._table.started and as_read(known.name) != as_read(applicant.name):
            guest.applicant = applicant
            self._seat_applicant(
                guest.seats[0], replace(applicant, visitor_key=applicant.visitor_key or token)
            )

    def seat_substitutes(self) -> None:
        """In a new game, whoever finished another's plays as themselves."""
        for guest in self._table.roster.guests:
            if guest.substitute:
                self._seat_applicant(guest.seats[0], guest.substitute)
                guest.substitute = None

    def _seat_applicant(self, seat: int, applicant: Applicant) -> None:
        people = self._table.autosaver.profile.people if self._table.autosaver else People()
        person_id = people.visitor_id(applicant.visitor_key or "")
        known = people.get(person_id)
        wanted = Player(applicant.name, applicant.bot, known.emblem if known else applicant.emblem, person_id)
        self.reseat(seat, player := guest_player(wanted, seat, self._table.match.players))
        if player.id and not known:
            self.newcomers.append(replace(player, name=tidy_name(applicant.name)))

    def reseat(self, seat: int, player: Player) -> None:
        players = self._table.match.players
        self._table.match.players = (*players[:seat], player, *players[seat + 1 :])
