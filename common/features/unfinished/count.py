"""How many games wait. The title asks this as it opens, so it stands apart from all that reads them."""

from sqlite3 import Connection

from common.profile import joined
from common.saves.slots import all_slots


def count_waiting(db: Connection, *, put_away: bool = False) -> int:
    (pad_count,) = db.execute("SELECT count(*) FROM score_pads WHERE put_away = ?", (put_away,)).fetchone()
    return len(all_slots(away=put_away)) + int(pad_count) + len(joined.load(db, put_away=put_away))
