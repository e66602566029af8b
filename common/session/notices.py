"""Words for who has come or gone, and for what is being asked. Each screen makes its own."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from common import catalog
from common.core.phrase import Phrase
from common.session.names import Names
from common.session.protocol import Proposal, Seat, Snapshot
from common.session.rematch import switches


def between(before: Snapshot, now: Snapshot) -> Iterator[Phrase]:
    """What has happened that the table itself does not show."""
    for was, seat in zip(before.seats, now.seats, strict=True):
        name = Names([seat])
        # A phone disconnects whenever its screen goes off, which is not worth a notice.
        dozing = seat.phone and {was.presence, seat.presence} == {"guest", "absent"}
        if seat.presence == was.presence or dozing or before.started != now.started:
            continue
        if seat.presence == "guest":
            yield Phrase("{name} is at the table.", name=name)
        elif seat.presence == "stand-in":
            yield Phrase("A bot is playing for {name}.", name=name)
        elif seat.presence == "absent" and not seat.bot:
            yield Phrase("{name} is away from the table.", name=name)
    if before.take_back and not now.take_back and not _asks_itself(before):
        if now.rewound != before.rewound:
            yield Phrase("The move is taken back.")
        elif now.turn == before.turn:
            yield Phrase("The move stands.")
        else:
            yield Phrase("Somebody has moved meanwhile, so nothing is taken back.")
    if before.rematch and not now.rematch:
        yield Phrase("The offer of a rematch is withdrawn.")
    if now.rematch and now.rematch != before.rematch:
        yield rematch_reminder(now) or _rematch_offer(now, now.rematch)
    for number in now.resigned[len(before.resigned) :] if not now.over else ():
        yield resignation(now, number)


def name_and_presence(seat: Seat) -> Phrase:
    """For choosing a lost seat among others, of which one may have nearly the same name."""
    if seat.presence == "guest":
        return Phrase("{name} (playing now)", name=Names([seat], 10))
    return Phrase("{name} (away)", name=Names([seat], 10))


def resignation(snapshot: Snapshot, seat: int) -> Phrase:
    """For a game that goes on without this seat's person."""
    return Phrase("{name} has resigned. A bot plays the seat to the end.", name=_names(snapshot, [seat]))


def cost_of_resigning(sides: Sequence[Sequence[int]], seat: int, *, committed: bool) -> Phrase:
    """What giving up a rated game would mean for this seat."""
    if not committed:
        return Phrase("Before your second move, giving up ends the game with no result for anybody.")
    if len(sides) > 2:
        return Phrase(
            "It counts as your loss. If other people are still playing, a bot plays your seat to the end."
        )
    if any(seat in seats and len(seats) > 1 for seats in sides):
        return Phrase("The game ends, and counts as a loss for you and your partner.")
    return Phrase("The game ends, and counts as your loss.")


def called_off(snapshot: Snapshot) -> Phrase | None:
    """Why a game has ended without a result, if it has."""
    if not snapshot.over or snapshot.winners:
        return None
    return Phrase(
        "{name} gave up before their second move, so this game has no result.",
        name=_names(snapshot, snapshot.resigned[-1:]),
    )


class Asked(NamedTuple):
    """Something that this screen must agree to or refuse."""

    title: Phrase
    text: Phrase
    claim: int = 0  # for the answer to name


def question(snapshot: Snapshot) -> Asked | None:
    """A claim comes first, since a take-back may be waiting for the very seat that is claimed."""
    if (claim := snapshot.claim) and set(snapshot.yours) & set(claim.undecided):
        text = Phrase(
            "Somebody on another browser says that they are {name}. "
            "If you agree, they get that seat and see its hand.",
            name=_names(snapshot, [claim.seat]),
        )
        if claim.seat in snapshot.yours:
            text = Phrase(
                "Somebody on another browser asks for your seat. If you agree, the game goes on there."
            )
        return Asked(Phrase("Hand over the seat?"), text, claim.number)
    take_back = _take_back_question(snapshot)
    return Asked(Phrase("Take back?"), take_back) if take_back else None


def _take_back_question(snapshot: Snapshot) -> Phrase | None:
    proposal = snapshot.take_back
    if not proposal or not _is_asked(snapshot, proposal):
        return None
    pieces = catalog.load_game(snapshot.game).pieces
    if _asks_itself(snapshot):
        if proposal.foreknown:
            return Phrase(
                "Hidden {pieces} have been seen since the last move. Does everyone agree to take it back?",
                pieces=pieces,
            )
        return Phrase("Does everyone agree to take the last move back?")
    name = _names(snapshot, [proposal.seat])
    if proposal.foreknown:
        return Phrase(
            "{name} would like to take back their last move. Hidden {pieces} have been seen since.",
            name=name,
            pieces=pieces,
        )
    return Phrase("{name} would like to take back their last move.", name=name)


def delay(snapshot: Snapshot, *, hosting: bool) -> Phrase | None:
    """Why the game is standing still, if it is not just somebody thinking."""
    if snapshot.take_back and not _is_asked(snapshot, snapshot.take_back):
        names = _names(snapshot, snapshot.take_back.undecided)
        return Phrase("Waiting for {name} to agree to the take-back…", name=names)
    if snapshot.rematch:
        return rematch_reminder(snapshot) or _rematch_offer(snapshot, snapshot.rematch)
    if set(snapshot.yours) & set(snapshot.waiting):
        return None
    away = [
        seat
        for seat in snapshot.waiting
        if snapshot.seats[seat].presence in ("absent", "open") and seat not in snapshot.resigned
    ]
    if away and all(
        snapshot.seats[seat].phone and snapshot.seats[seat].presence == "absent" for seat in away
    ):
        return Phrase("Waiting for {name} to open the game's page again…", name=_names(snapshot, away))
    if away and hosting:
        return Phrase("Waiting for {name} to return. The menu can seat a bot.", name=_names(snapshot, away))
    return Phrase("Waiting for {name} to return…", name=_names(snapshot, away)) if away else None


def rematch_reminder(snapshot: Snapshot) -> Phrase | None:
    """For a screen that has chosen a rematch already."""
    if not snapshot.rematch or not snapshot.yours or _is_asked(snapshot, snapshot.rematch):
        return None
    names = _names(snapshot, snapshot.rematch.undecided)
    if title := _proposed_game(snapshot):
        return Phrase("Waiting for {name} to agree to {game}…", name=names, game=title)
    return Phrase("Waiting for {name} to choose a rematch too…", name=names)


def acceptance(snapshot: Snapshot) -> Phrase | None:
    """What the rematch's button says while it would agree to another game or mode."""
    title = _proposed_game(snapshot)
    return Phrase("Play {game}", game=title) if title else None


def _proposed_game(snapshot: Snapshot) -> Phrase | None:
    switch = snapshot.rematch.switch if snapshot.rematch else None
    return switches(len(snapshot.seats)).get(switch) if switch else None


def _rematch_offer(snapshot: Snapshot, proposal: Proposal) -> Phrase:
    name = _names(snapshot, [proposal.seat])
    if title := _proposed_game(snapshot):
        return Phrase("{name} would like to play {game} next.", name=name, game=title)
    if proposal.foreknown:
        return Phrase("{name} would like a rematch with the same deal.", name=name)
    return Phrase("{name} would like a rematch.", name=name)


def _is_asked(snapshot: Snapshot, proposal: Proposal) -> bool:
    return any(seat in proposal.undecided for seat in snapshot.yours)


def _asks_itself(snapshot: Snapshot) -> bool:
    """Whether a take-back waits for the others at the very screen that asked for it."""
    return snapshot.take_back is not None and snapshot.take_back.seat in snapshot.take_back.undecided


def _names(snapshot: Snapshot, seats: Iterable[int | None]) -> Names | Phrase:
    """A host who only watches has no seat, and so no name."""
    named = [snapshot.seats[seat] for seat in seats if seat is not None]
    return Names(named) if named else Phrase("the host")
