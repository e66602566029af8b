"""What a host must remember besides the record, and never puts in it."""

import secrets
from dataclasses import dataclass, field

import msgspec

from common.core.errors import Malformed
from common.net.invitation import Invitation
from common.storage.settings import Help


def new_match_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Papers:
    invitation: Invitation
    listening: str
    keys: dict[int, str | None]  # each remote seat, and the digest of the token that holds it
    help: Help = "hints"
    started: bool = False
    first_turn: int = 0  # the number of the turn before any step; take-backs and rematches move it on
    stand_ins: tuple[int, ...] = ()
    match_id: str = field(default_factory=new_match_id)

    @classmethod
    def read(cls, data: bytes, seats: int) -> "Papers":
        damaged = Malformed("the saved invitation is damaged")
        try:
            papers = msgspec.json.decode(data, type=cls)
        except (msgspec.MsgspecError, UnicodeError) as error:
            raise damaged from error
        if not set(papers.keys) <= set(range(seats)) or not 0 < papers.invitation.port < 2**16:
            raise damaged
        return papers

    def write(self) -> bytes:
        return msgspec.json.encode(self)
