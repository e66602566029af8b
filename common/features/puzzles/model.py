"""How far a person has got with a game's puzzles, what they should try next, and which tries count."""

import random
import time
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from common.features.puzzles import choice, rating, repeats
from common.features.puzzles.puzzle_file import Puzzle
from common.features.puzzles.repeats import Repeat
from common.features.review import kept
from common.features.review.kept import Kept
from common.profile import people
from common.profile.people import People, Person
from common.saves.files import showable_time

Exercise = Puzzle | Kept


class FirstTry(NamedTuple):
    puzzle: str
    solved: bool
    before: int  # the rating
    after: int


class Queued(NamedTuple):
    exercise: Exercise
    repeat: Repeat | None  # None for a kept position that has yet to be tried

    def days_left(self, day: date) -> int:
        return self.repeat.days_left(day) if self.repeat else 0


@dataclass(frozen=True)
class Progress:
    person: Person
    game_id: str
    rating: int
    tries: list[FirstTry]  # the rated ones, the latest last
    solved: frozenset[str]
    seen: frozenset[str]  # solved or missed, and so no longer new
    queue: list[Queued]
    put_right: list[Kept]  # the kept positions that no longer come back

    def coming(self, day: date) -> list[Queued]:
        """The soonest first. Of those that are due, the kept positions lead, and then the longest untried."""
        return sorted(
            self.queue, key=lambda each: (each.days_left(day), each.repeat.day if each.repeat else date.min)
        )

    def due(self, day: date) -> list[Exercise]:
        return [each.exercise for each in self.coming(day) if not each.days_left(day)]

    def next_puzzle(self, leaving: Exercise | None = None) -> Puzzle:
        """It stays the same until it is tried. Once none is new, it is an old one for practice."""
        puzzles = {each.id: each for each in choice.every_puzzle(self.game_id)}
        earlier = [puzzles[each.puzzle] for each in self.tries if each.puzzle in puzzles]
        others = [each for each in puzzles.values() if not (leaving and each.id == leaving.id)]
        if new := [each for each in others if each.id not in self.seen]:
            return choice.choose(new, self.rating, earlier, f"{self.person.id} {len(self.seen)}")
        return random.Random(f"{leaving and leaving.id} {today()}").choice(others)


def today() -> date:
    return showable_time(time.time()).astimezone().date()


def load(db: Connection, listed: People, game_id: str) -> Progress:
    """The progress of whoever is playing."""
    person, puzzles = people.current(db), {each.id: each for each in choice.every_puzzle(game_id)}
    query = "SELECT puzzle FROM solved_puzzles WHERE person = ?"
    solved = frozenset(each for (each,) in db.execute(query, (person.id,)) if each in puzzles)
    tries = db.execute(
        "SELECT puzzle, difficulty, solved FROM puzzle_tries "
        "WHERE person = ? AND puzzle LIKE ? ORDER BY number",
        (person.id, f"{game_id}-%"),
    ).fetchall()
    tried = {puzzle for puzzle, _difficulty, _solved in tries}
    rated = [(puzzle, difficulty, bool(won)) for puzzle, difficulty, won in tries if difficulty is not None]
    start = rating.start(game_id, [puzzles[each].difficulty for each in solved - tried])
    course = rating.course(start, (each[1:] for each in rated))
    positions = [each for each in kept.load(db, person.id, listed) if each.record.game == game_id]
    waiting = _repeats(db, person.id)
    queue = [Queued(each, waiting.get(each.id)) for each in reversed(positions) if not each.solved]
    queue += [Queued(puzzles[item], repeat) for item, repeat in waiting.items() if item in puzzles]
    return Progress(
        person,
        game_id,
        course[-1],
        [FirstTry(each[0], each[2], *course[index : index + 2]) for index, each in enumerate(rated)],
        solved,
        solved | tried,
        queue,
        [each for each in positions if each.solved],
    )


def record_try(db: Connection, person_id: str, exercise: Exercise, day: date, solved: bool) -> None:
    """A first try at a puzzle is rated, and a try at what is due moves it in the queue. No other counts."""
    if not (person := people.mark_played(db, person_id)):
        return
    repeat = _repeats(db, person).get(exercise.id)
    due = bool(repeat and not repeat.days_left(day))
    if isinstance(exercise, Kept):
        if kept.is_waiting(db, person, exercise.id) and (due or not repeat):
            following = repeats.after(repeat, day, solved=solved)
            _set_repeat(db, person, exercise.id, following)
            if not following:
                kept.mark_solved(db, person, exercise.id)
    elif due or _add_first_try(db, person, exercise, solved):
        if solved:
            mark_solved(db, person, exercise.id)
        if due or not solved:
            _set_repeat(db, person, exercise.id, repeats.after(repeat, day, solved=solved))


def mark_solved(db: Connection, person_id: str, puzzle_id: str) -> None:
    if person := people.mark_played(db, person_id):
        db.execute("REPLACE INTO solved_puzzles VALUES (?, ?)", (person, puzzle_id))


def _add_first_try(db: Connection, person: str, puzzle: Puzzle, solved: bool) -> bool:
    """False if they have tried or solved it before."""
    added = db.execute(
        "INSERT OR IGNORE INTO puzzle_tries (person, puzzle, difficulty, solved) "
        "SELECT :person, :puzzle, :difficulty, :solved "
        "WHERE NOT EXISTS (SELECT * FROM solved_puzzles WHERE person = :person AND puzzle = :puzzle)",
        {"person": person, "puzzle": puzzle.id, "difficulty": puzzle.difficulty, "solved": solved},
    )
    return added.rowcount > 0


def _repeats(db: Connection, person: str) -> dict[str, Repeat]:
    rows = db.execute("SELECT item, successes, day FROM repeats WHERE person = ? ORDER BY rowid", (person,))
    return {item: Repeat(successes, date.fromisoformat(day)) for item, successes, day in rows}


def _set_repeat(db: Connection, person: str, item: str, repeat: Repeat | None) -> None:
    db.execute("DELETE FROM repeats WHERE person = ? AND item = ?", (person, item))
    if repeat:
        row = person, item, repeat.successes, repeat.day.isoformat()
        db.execute("INSERT INTO repeats VALUES (?, ?, ?, ?)", row)
