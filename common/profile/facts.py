"""Single values in the profile, each stored as JSON under a name."""

import json
from sqlite3 import Connection
from typing import Any

UNFINISHED_IMPORT = "unfinished import"  # what the importer has yet to do to the files that it has read


def get(db: Connection, name: str, default: Any = None) -> Any:
    row = db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return json.loads(row[0]) if row else default


def put(db: Connection, name: str, value: object) -> None:
    db.execute("REPLACE INTO facts VALUES (?, ?)", (name, json.dumps(value)))


def remove(db: Connection, name: str) -> None:
    db.execute("DELETE FROM facts WHERE name = ?", (name,))
