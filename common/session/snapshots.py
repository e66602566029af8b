"""All that one screen may know of the table."""

from msgspec import structs

from common import catalog
from common.core.match import Match
from common.core.record import Record
from common.saves.settings import Help
from common.session.claims import Claim
from common.session.clients import Client, Roster
from common.session.protocol import Seat, Snapshot
from common.session.table_state import TableState
from common.session.votes import Votes


def snapshot_for(
    client: Client,
    match: Match,
    roster: Roster,
    state: TableState,
    votes: Votes,
    claim: Claim | None,
    allowed: Help,
) -> Snapshot:
    assert match.id
    started, write = state.started, match.game.write_move
    back_to = votes.take_back_step(client) if started else None
    undone = match.steps[back_to : match.cursor] if client.phone and back_to is not None else ()
    return Snapshot(
        match_id=match.id,
        game=match.game.id,
        mode=match.mode,
        seats=tuple(roster.describe(*each) for each in enumerate(match.players)),
        yours=client.seats,
        help=allowed,
        started=started,
        turn=state.first_turn + match.cursor,
        heard=client.heard,
        view=match.view(client.seats[0]) if started and client.remote else None,
        waiting=match.waiting() if started and not match.over else (),
        pending=tuple(map(write, filter(None, map(match.pending, client.seats)))),
        rated=match.rated,
        committed=match.committed() if match.rated else (),
        resigned=match.resigned,
        winners=match.winners(),
        can_take_back=back_to is not None,
        take_back=votes.proposal(votes.take_back),
        rematch=votes.proposal(votes.rematch),
        claim=claim.shown(roster.people(match.players)) if claim else None,
        plan=client.plan,
        undoes=tuple(write(move) for step in undone for move in step),
        rewound=state.rewound,
    )


def final_snapshot(played: Record, seat: int) -> Snapshot:
    """A game that is over as this seat last saw it, from its record alone."""
    match, state = catalog.open_match(played), TableState(keys={seat: None}, started=True)
    roster = Roster(match.players, state)
    votes = Votes(match, roster, (), hosted=True, headless=False)
    snapshot = snapshot_for(roster.guests[0], match, roster, state, votes, None, "scores")
    seats = tuple(
        Seat(each.name, each.bot, "bot" if each.bot else "guest", each.emblem) for each in match.players
    )
    return structs.replace(snapshot, seats=seats)
