"""The puzzle rating, the choice of the next puzzle, and the queue of what comes back."""

import sqlite3
from dataclasses import replace
from datetime import date, timedelta

import pytest

from common.core.coaching import Fault
from common.core.phrase import Phrase
from common.features.puzzles import choice, model, rating
from common.features.puzzles.outcome import gives_away
from common.features.puzzles.puzzle_file import shipped
from common.features.review import kept
from common.features.review.judging import decisions
from common.features.review.kept import Kept
from common.profile import merging, people, schema
from tests.support.driver import example
from tests.support.profiles import add_person, read, write
from tools.benchmarks import puzzles as benchmark

DAY = date(2026, 4, 1)
PUZZLE, OTHER = shipped("garden")[:2]


def progress(profile, game="garden"):
    """Without when the person last played, which any try changes."""
    profile.flush()
    found = read(profile, model.load, profile.people, game)
    return replace(found, person=found.person._replace(last_played=0))


def attempt(profile, exercise, day, solved):
    write(profile, model.record_try, profile.people.current.id, exercise, day, solved)
    return progress(profile)


def keep(profile, **changes):
    match = example("garden-standard-2", 3)
    position = replace(Kept.of(match, decisions(match)[-1], 2.5), **changes)
    write(profile, kept.add, profile.people.current.id, position)
    return position


def waits(found, day):
    return [each.days_left(day) for each in found.coming(day)]


def test_only_a_first_try_is_rated_and_each_game_has_its_own_rating(profile):
    missed = attempt(profile, PUZZLE, DAY, False)
    assert missed.rating < missed.tries[0].before and missed.next_puzzle() != PUZZLE
    assert attempt(profile, PUZZLE, DAY, True) == missed
    solved = attempt(profile, OTHER, DAY, True)
    assert solved.rating > missed.rating and solved.solved == {OTHER.id}
    assert attempt(profile, OTHER, DAY + timedelta(9), False) == solved
    assert progress(profile, "ohanami").rating == round(rating.start("ohanami").mean)


@pytest.mark.parametrize("kind", ["puzzle", "kept"])
def test_the_intervals_grow_a_miss_starts_again_and_an_early_try_changes_nothing(profile, kind):
    exercise, day = keep(profile) if kind == "kept" else PUZZLE, DAY
    for solved, wait in ((False, 1), (True, 3), (False, 1), (True, 3), (True, 7), (True, 21)):
        found = attempt(profile, exercise, day, solved)
        assert waits(found, day) == [wait]
        day += timedelta(wait)
        assert attempt(profile, exercise, day - timedelta(1), not solved) == found
        assert [each.id for each in found.due(day)] == [exercise.id]
    found = attempt(profile, exercise, day, True)
    assert found.queue == [] and [*found.solved, *(each.id for each in found.put_right)] == [exercise.id]
    assert attempt(profile, exercise, day + timedelta(1), False) == found


def test_a_position_that_was_put_right_stays_right_and_a_removed_one_forgets_its_tries(profile):
    assert attempt(profile, keep(profile, solved=True), DAY, False).queue == []
    position = keep(profile)
    assert waits(attempt(profile, position, DAY, True), DAY) == [3]
    write(profile, kept.remove, profile.people.current.id, position.id)
    attempt(profile, position, DAY, False)
    keep(profile)
    assert waits(progress(profile), DAY) == [0]


@pytest.mark.parametrize("wrong", [date(1970, 1, 2), date(2999, 1, 1), date.max])
def test_after_a_wrong_clock_everything_is_still_in_the_queue_and_due(profile, wrong):
    attempt(profile, PUZZLE, DAY, False)
    attempt(profile, OTHER, wrong, False)
    found = attempt(profile, PUZZLE, wrong, True)
    assert waits(found, DAY) == [0, 0] and len(waits(found, wrong)) == 2
    assert waits(attempt(profile, PUZZLE, DAY, True), DAY) == [0, 3]


def test_puzzles_solved_before_they_were_rated_lift_the_start_and_are_not_new(profile):
    person, beginner, old = profile.people.current.id, progress(profile), shipped("garden")[:200]
    write(profile, lambda db: [model.mark_solved(db, person, each.id) for each in old])
    found = progress(profile)
    assert found.rating > beginner.rating + 150 and found.next_puzzle() not in old
    assert attempt(profile, PUZZLE, DAY, False) == found


def test_a_merge_rates_both_people_s_tries_in_order_and_a_removal_leaves_none(profile):
    first, second = (add_person(profile, name).id for name in ("봄", "여름"))
    for person, puzzle, solved in ((first, OTHER, False), (second, PUZZLE, True), (first, PUZZLE, True)):
        write(profile, model.record_try, person, puzzle, DAY, solved)
    write(profile, people.choose, second)
    assert len(progress(profile).tries) == 1 and progress(profile).queue == []
    write(profile, merging.merge, first, second)
    found = progress(profile)
    assert [each[:2] for each in found.tries] == [(OTHER.id, False), (PUZZLE.id, True)]
    assert waits(found, DAY) == [1]
    write(profile, merging.remove, second)
    left = "SELECT person FROM puzzle_tries UNION SELECT person FROM repeats"
    assert read(profile, lambda db: db.execute(left).fetchall()) == []


def test_an_earlier_database_keeps_what_is_solved_and_queues_what_was_only_shown():
    db = sqlite3.connect(":memory:")
    db.executescript(f"{';'.join(schema.STEPS[:2])}; PRAGMA user_version = 2")
    db.execute("INSERT INTO people VALUES ('a', 'Bo', 'bo', 'koi', '', 1)")
    people.choose(db, "a")
    db.execute("INSERT INTO solved_puzzles VALUES ('a', ?)", (PUZZLE.id,))
    shown = [(PUZZLE.id, "2026-03-01"), (OTHER.id, "2026-03-01"), (OTHER.id, str(DAY))]
    db.executemany("INSERT INTO shown_puzzles VALUES ('a', ?, ?)", shown)
    schema.upgrade(db)
    found = model.load(db, people.load(db), "garden")
    assert (found.solved, found.seen, found.tries) == ({PUZZLE.id}, {PUZZLE.id, OTHER.id}, [])
    assert found.due(DAY) == [] and found.due(DAY + timedelta(1)) == [OTHER]
    db.close()


@pytest.mark.parametrize(
    ("values", "tried", "solution", "told"),
    [
        ({"cell": "f3", "count": 3}, {"cell": "a1"}, {"cell": "f3"}, False),
        ({"cell": "b2", "count": 3}, {"cell": "a1"}, {"cell": "f3"}, True),
        ({"card": 28, "points": 7}, {"pick": [7, 10]}, {"pick": [10, 28]}, False),
        ({"card": 10, "points": 28}, {"pick": [7, 10]}, {"pick": [10, 28]}, True),
    ],
)
def test_a_fault_that_names_the_solution_is_not_told(values, tried, solution, told):
    assert gives_away(Fault("", 1, Phrase("", **values)), tried, solution) != told


@pytest.mark.parametrize("game", benchmark.STRENGTHS)
def test_simulated_solvers_settle_near_their_strength_and_meet_a_mixture(game):
    for strength in benchmark.STRENGTHS[game]:
        runs = [benchmark.run(game, benchmark.simulated(strength), 50, seed) for seed in range(20)]
        assert benchmark.error(runs, strength, 50) < 100
        short = 0.17 if strength < 1000 else 0.1  # too few puzzles are easy enough for the weakest
        assert -short < benchmark.solving_rate(runs, 50) - choice.AIM < 0.1
        assert benchmark.repeated_themes(runs) < 0.1 and 0.1 < benchmark.judged_share(runs) < 0.9
