"""A match from a file, and what can be rescued from a damaged one."""

import contextlib
from pathlib import Path

from common import catalog
from common.core import record
from common.core.errors import Malformed
from common.core.match import DamagedRecord, Match


def load_match(path: Path) -> Match:
    """Raises DamagedRecord if the game can be followed up to the fault, and otherwise another Refusal."""
    data = record.read_file(path)
    try:
        played = record.loads(data)
    except Malformed as fault:
        with contextlib.suppress(Malformed):  # the fault comes before the moves, so there is no game
            damage = DamagedRecord("{cause}", cause=fault.phrase)
            damage.legal_part = catalog.open_match(record.from_json(record.valid_beginning(data)))
            raise damage from fault
        raise
    return catalog.open_match(played)
