"""The tables of the profile, as a list of upgrade steps. A step that has been released never changes.

`PRAGMA user_version` is the number of steps that a database has had. Times are in seconds since 1970, and
days are ISO dates.
"""

from sqlite3 import Connection

_FIRST = """
-- Single values, as JSON.
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE people (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,                 -- empty for somebody who has not given one yet
    name_as_read TEXT NOT NULL UNIQUE,
    emblem TEXT NOT NULL,
    visitor_key TEXT NOT NULL,          -- a secret by which other computers recognise them
    last_played INTEGER NOT NULL DEFAULT 0  -- rises with every game; 0 if they have played nothing
);
CREATE INDEX people_by_last_played ON people (last_played);

-- Ids that a game in progress may still hold, and whom they have become: nobody, after a removal.
CREATE TABLE former_ids (id TEXT PRIMARY KEY, person TEXT REFERENCES people ON DELETE SET NULL);

CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    size INTEGER NOT NULL,              -- the number of seats
    ended INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('rated', 'casual', 'abandoned')),
    in_standings INTEGER NOT NULL,
    summary TEXT NOT NULL               -- the sides, scores and winners, as JSON
);
CREATE INDEX games_by_time ON games (ended, game, kind, in_standings);
CREATE INDEX games_in_standings ON games (ended, game) WHERE in_standings;

-- How many games there are of each sort. A row of `games` is never updated.
CREATE TABLE game_counts (
    game TEXT NOT NULL, kind TEXT NOT NULL, in_standings INTEGER NOT NULL, games INTEGER NOT NULL,
    PRIMARY KEY (game, kind, in_standings)
) WITHOUT ROWID;
CREATE TRIGGER count_game AFTER INSERT ON games BEGIN
    INSERT INTO game_counts VALUES (new.game, new.kind, new.in_standings, 1)
    ON CONFLICT (game, kind, in_standings) DO UPDATE SET games = games + 1;
END;
CREATE TRIGGER uncount_game AFTER DELETE ON games BEGIN
    UPDATE game_counts SET games = games - 1
    WHERE game = old.game AND kind = old.kind AND in_standings = old.in_standings;
END;

-- The moves of a game, or the entries of its score pad, as compressed JSON. Only `seats` has the names.
CREATE TABLE records (number INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, data BLOB NOT NULL);

CREATE TABLE seats (
    number INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    side INTEGER NOT NULL,
    person TEXT REFERENCES people ON DELETE SET NULL,
    bot TEXT,
    player TEXT GENERATED ALWAYS AS (coalesce(person, bot)),
    name TEXT NOT NULL,                 -- empty for a person, whose name is in `people`
    emblem TEXT,
    counted INTEGER NOT NULL,           -- a game counts for one seat of each player
    won INTEGER NOT NULL,
    alone INTEGER NOT NULL,             -- without a partner
    won_outright INTEGER NOT NULL,      -- alone, and not sharing the win
    score INTEGER,                      -- only if the seat played to the end
    new_best INTEGER NOT NULL DEFAULT 0,
    new_rung TEXT,
    PRIMARY KEY (number, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person, number);
CREATE INDEX seats_by_player ON seats (player, number);

-- The rating of each seat before and after a rated game. A person's latest row is their rating.
CREATE TABLE ratings (
    number INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    person TEXT REFERENCES people ON DELETE SET NULL,
    game TEXT NOT NULL,
    games INTEGER NOT NULL,             -- how many they have had rated, with this one
    mean_before REAL NOT NULL,
    sigma_before REAL NOT NULL,
    mean REAL NOT NULL,
    sigma REAL NOT NULL,
    PRIMARY KEY (number, seat)
) WITHOUT ROWID;
CREATE INDEX ratings_by_person ON ratings (person, game, number);

-- Running sums over `seats`, so that no page has to read every game.
CREATE TABLE totals (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    mode TEXT NOT NULL,
    size INTEGER NOT NULL,
    in_standings INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    scored INTEGER NOT NULL,            -- the games that `points` adds up
    points INTEGER NOT NULL,
    best INTEGER,
    PRIMARY KEY (player, game, kind, mode, size, in_standings)
) WITHOUT ROWID;
CREATE INDEX totals_by_game ON totals (game, player, kind, games);

-- The same sums over the games that count in the standings.
CREATE TABLE standings (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    scored INTEGER NOT NULL,
    points INTEGER NOT NULL,
    best INTEGER,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;

CREATE TABLE meetings (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    opponent TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    scored INTEGER NOT NULL,
    points INTEGER NOT NULL,
    best INTEGER,
    games_alone INTEGER NOT NULL,
    wins_outright INTEGER NOT NULL,
    PRIMARY KEY (player, game, kind, opponent)
) WITHOUT ROWID;

-- The deals that each person has sat down to, so that none of them can be their daily first try.
CREATE TABLE seen_deals (
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, game TEXT NOT NULL, seed TEXT NOT NULL,
    PRIMARY KEY (person, game, seed)
) WITHOUT ROWID;

-- Two people who were merged may each bring a try at one deal.
CREATE TABLE daily_tries (
    match_id TEXT PRIMARY KEY,
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    late INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    score INTEGER,
    rival INTEGER
);
CREATE INDEX daily_tries_by_day ON daily_tries (person, day, late, score);

CREATE TABLE daily_pars (
    day TEXT NOT NULL, game TEXT NOT NULL, score INTEGER NOT NULL, rival INTEGER NOT NULL,
    PRIMARY KEY (day, game)
) WITHOUT ROWID;

CREATE TABLE solved_puzzles (
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, puzzle TEXT NOT NULL, UNIQUE (person, puzzle)
);

CREATE TABLE shown_puzzles (
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, puzzle TEXT NOT NULL, day TEXT NOT NULL,
    UNIQUE (person, puzzle, day)
);

CREATE TABLE kept_positions (
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    record TEXT NOT NULL,               -- up to the position, without people's names
    move TEXT NOT NULL,
    move_number INTEGER NOT NULL,
    loss REAL NOT NULL,
    since INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    UNIQUE (person, id)
);

-- What the review found in one seat's moves of a game, so that it need not judge them again.
CREATE TABLE habits (key TEXT PRIMARY KEY, mistakes TEXT NOT NULL);

CREATE TABLE score_pads (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    players TEXT NOT NULL,              -- without people's names
    entries TEXT NOT NULL,
    saved INTEGER NOT NULL,
    put_away INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE joined_tables (
    invitation TEXT NOT NULL,
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    joined INTEGER NOT NULL,
    put_away INTEGER NOT NULL DEFAULT 0,
    UNIQUE (invitation, person)
);
"""

# A seat repeats its game's `game` and `kind`, so that an index finds a player's latest games of one sort.
_SEATS_BY_GAME = """
ALTER TABLE seats ADD COLUMN of_game TEXT;
ALTER TABLE seats ADD COLUMN of_kind TEXT;
UPDATE seats SET (of_game, of_kind) = (SELECT game, kind FROM games WHERE games.number = seats.number);
CREATE INDEX seats_by_game ON seats (player, of_game, of_kind, number) WHERE counted;
"""

_PUZZLE_TRIES = """
-- Each person's first try at a puzzle. Their puzzle rating follows from these, in the order of `number`.
CREATE TABLE puzzle_tries (
    number INTEGER PRIMARY KEY,
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    difficulty INTEGER,                 -- as it was then; none for a try from before puzzles were rated
    solved INTEGER NOT NULL,
    UNIQUE (person, puzzle)
);

-- The missed puzzles and kept positions that come back.
CREATE TABLE repeats (
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    item TEXT NOT NULL,                 -- the id of a puzzle or of a kept position
    successes INTEGER NOT NULL,         -- since the last miss
    day TEXT NOT NULL,                  -- of the last try that counted
    UNIQUE (person, item)
);

INSERT INTO repeats SELECT person, puzzle, 0, max(day) FROM shown_puzzles
WHERE (person, puzzle) NOT IN (SELECT person, puzzle FROM solved_puzzles) GROUP BY person, puzzle;
INSERT INTO puzzle_tries (person, puzzle, solved) SELECT person, item, 0 FROM repeats;
DROP TABLE shown_puzzles;
"""

_DAILY_BIRDS = """
-- How each bird played a day's deal. Par stays in `daily_pars`, where it may be older than Crane's game here.
CREATE TABLE daily_birds (
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    score INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    moves BLOB NOT NULL,                -- as compressed JSON
    UNIQUE (day, game, level)
);
"""

STEPS = [_FIRST, _SEATS_BY_GAME, _PUZZLE_TRIES, _DAILY_BIRDS]


def version_of(db: Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def upgrade(db: Connection) -> None:
    """Apply the steps that this database lacks, each in a transaction of its own."""
    for version in range(version_of(db), len(STEPS)):
        db.executescript(f"BEGIN; {STEPS[version]}; PRAGMA user_version = {version + 1}; COMMIT;")


def tables_with_people(db: Connection) -> list[str]:
    """The tables that have a `person` column, so that a merge cannot forget one."""
    query = """
        SELECT tables.name FROM sqlite_master AS tables, pragma_foreign_key_list(tables.name) AS keys
        WHERE tables.type = 'table' AND keys."table" = 'people'
    """
    return [name for (name,) in db.execute(query)]
