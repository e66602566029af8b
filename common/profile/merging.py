"""Making two people one, and removing somebody. Neither changes anybody else's results or rating."""

from sqlite3 import Connection

from common.profile import house, people, ratings, schema, totals


def merge(db: Connection, gone_id: str, kept_id: str) -> None:
    """Give one person everything of another's. That other may be a visitor who is not listed yet."""
    gone, kept = people.resolve(db, gone_id), people.resolve(db, kept_id)
    if not kept or gone == kept:
        return
    if not gone:
        db.execute("INSERT OR IGNORE INTO former_ids VALUES (?, ?)", (gone_id, kept))
        return
    met = games_together(db, gone, kept)
    for table in schema.tables_with_people(db):  # what both have, such as a solved puzzle, is kept once
        db.execute(f"UPDATE OR IGNORE {table} SET person = ? WHERE person = ?", (kept, gone))
    for number in met:
        totals.count_each_player_once(db, number)
    db.execute(
        "UPDATE people SET last_played = (SELECT max(last_played) FROM people WHERE id IN (?, ?)) "
        "WHERE id = ?",
        (gone, kept, kept),
    )
    _delete(db, gone, kept)
    totals.recount(db, [gone, kept])
    ratings.rate_again(db, kept)


def games_together(db: Connection, first_id: str, second_id: str) -> list[int]:
    """The numbers of the games in which both people had a seat."""
    query = "SELECT number FROM seats WHERE person = ? INTERSECT SELECT number FROM seats WHERE person = ?"
    return [number for (number,) in db.execute(query, (first_id, second_id))]


def remove(db: Connection, person_id: str) -> None:
    """Delete a person with their name and progress. In the games that they played, their seat is nobody's."""
    if gone := people.resolve(db, person_id):
        _delete(db, gone, None)
        totals.recount(db, [gone])


def _delete(db: Connection, gone: str, successor: str | None) -> None:
    db.execute("DELETE FROM people WHERE id = ?", (gone,))
    db.execute("INSERT INTO former_ids VALUES (?, ?)", (gone, successor))
    if people.current_id(db) == gone:
        if following := successor or _latest_at_home(db):
            people.choose(db, following)
        else:
            people.choose_unnamed(db)


def _latest_at_home(db: Connection) -> str | None:
    """Whoever played last. On a shared computer that is nobody, since they may have left."""
    row = db.execute("SELECT id FROM people ORDER BY last_played DESC, rowid DESC LIMIT 1").fetchone()
    return row[0] if row and not house.is_shared(db) else None
