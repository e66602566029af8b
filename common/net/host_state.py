"""The private file beside a hosted game: the table's state, and where it listens."""

import contextlib
from dataclasses import dataclass

import msgspec

from common.core.errors import Malformed
from common.net.invitation import Invitation
from common.saves.slots import Slot, all_slots
from common.session.table_state import TableState


@dataclass(frozen=True, kw_only=True)
class HostState(TableState):
    invitation: Invitation
    listening: str

    @classmethod
    def read(cls, data: bytes, seats: int) -> "HostState":
        damaged = Malformed("the saved invitation is damaged")
        try:
            state = msgspec.json.decode(data, type=cls)
            invitation = Invitation.parse(str(state.invitation))
        except (msgspec.MsgspecError, UnicodeError, Malformed) as error:
            raise damaged from error
        if not set(state.keys) <= set(range(seats)) or invitation != state.invitation:
            raise damaged
        return state


def later_game(match_id: str) -> Slot | None:
    """The saved rematch of the table that began with this game, if there is one."""
    for slot in all_slots():
        with contextlib.suppress(msgspec.MsgspecError, UnicodeError):
            if msgspec.json.decode(slot.read_private() or b"", type=TableState).first_game == match_id:
                return slot
    return None
