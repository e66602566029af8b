"""What a player's page says, and that it is true."""

from concurrent.futures import Future
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from sqlite3 import connect
from statistics import fmean

import pytest

from common import catalog
from common.core.match import new_match_id
from common.core.record import Player
from common.core.scorepad import ScorePad
from common.features.daily import streaks
from common.features.players import model, points, results
from common.features.players.results import Seating, Tally
from common.features.puzzles import model as puzzles
from common.features.puzzles.choice import every_puzzle
from common.features.puzzles.puzzle_file import shipped
from common.features.review import habits
from common.features.review.habits import Mistake
from common.features.review.table import StudyTable
from common.profile import games, merging, schema
from common.profile.results import PastGame, Summary
from common.screens import routes
from tests.support.driver import AWKWARD_NAMES, SIZES, example
from tests.support.history import fill_history
from tests.support.profiles import add_person, progress_of, read, store, write
from tests.support.screens import owner, play_as, won_by
from tools.training import measure_points

MAGPIE = Player("Magpie", "hard")


def insert(profile, players, scores, winners, sides=None, mode="standard"):
    summary = Summary(sides or tuple((seat,) for seat in range(len(players))), scores, winners)
    past = PastGame(new_match_id(), "garden", mode, datetime.now(UTC), players, summary)
    write(profile, games.insert, past, None)


def lines(window):
    return set(window.text.splitlines())


def compared(profile, person, game_id, seating=None):
    return read(profile, lambda db: points.compare(db, results.latest(db, person.id, game_id), seating))


def test_results_by_player_table_and_opponent(profile):
    bom, zoe = (add_person(profile, name).player for name in ("봄", "Zoë"))
    insert(profile, (bom, MAGPIE), (70, 60), (0,))
    insert(profile, (MAGPIE, bom), (80, 50), (0,))
    insert(profile, (bom, MAGPIE, zoe, MAGPIE), (90, 40), (0,), sides=((0, 2), (1, 3)))
    insert(profile, (bom,), (30, 45), (1,), sides=((0,), ()), mode="solo-hard")
    own, *others = (read(profile, results.load, each, "garden") for each in (bom.id, zoe.id, "hard"))
    assert [each.total for each in (own, *others)] == [
        Tally(4, 2, 90, 60),
        Tally(1, 1, 90, 90),
        Tally(3, 1, 80, 60),
    ]
    assert read(profile, results.opponents, bom.id, "garden") == {"hard": Tally(3, 2, 90, 70)}
    assert own.seatings == {
        ("standard", 2): Tally(2, 1, 70, 60),
        ("standard", 4): Tally(1, 1, 90, 90),
        ("solo-hard", 1): Tally(1, 0, 30, 30),
    }
    assert [(each.score, each.won) for each in own.latest] == [
        (30, False),
        (90, True),
        (50, False),
        (70, True),
    ]


def test_a_game_between_two_who_were_merged_counts_once(profile):
    bom, twin = (add_person(profile, name) for name in ("봄", "Bom"))
    insert(profile, (bom.player, twin.player), (60, 70), (1,))
    write(profile, merging.merge, twin.id, bom.id)
    merged = read(profile, results.load, bom.id, "garden")
    assert (merged.total, len(merged.latest)) == (Tally(1, 0, 60, 60), 1)
    assert read(profile, results.opponents, bom.id, "garden") == {}


def test_a_person_is_one_person_whatever_their_name_and_emblem_were(profile):
    bom = add_person(profile, "봄")
    for name, emblem in (("봄", "moon"), ("Bom", "koi"), ("봄", None)):
        insert(profile, (Player(name, None, emblem, bom.id), MAGPIE), (70, 60), (0,))
    insert(profile, (Player("봄"), MAGPIE), (70, 60), (0,))
    assert [read(profile, results.load, each, "garden").total.games for each in (bom.id, "hard")] == [3, 4]


def test_games_from_before_the_second_step_of_the_schema_are_found():
    db = connect(":memory:")
    db.executescript(f"{schema.STEPS[0]}; PRAGMA user_version = 1")
    db.execute("INSERT INTO games VALUES (1, 'a', 'ohanami', 'standard', 2, 0, 'casual', 0, '')")
    db.execute("INSERT INTO seats VALUES (1, 0, 0, NULL, 'hard', '', NULL, 1, 1, 1, 1, 150, 0, NULL)")
    schema.upgrade(db)
    assert db.execute(results.LATEST_SEATS, ("hard", "ohanami", "casual", 5)).fetchall() == [
        (1, 0, 0, 1, 150)
    ]
    db.close()


def test_no_query_of_the_page_passes_over_all_of_somebodys_games(profile):
    """Counted in steps of SQLite's machine. The player's one game of Ohanami lies under all the others."""
    person = add_person(profile, "봄")
    store(profile, example("ohanami-standard-2"), [person], rated=True)
    past = PastGame.of_match(won_by(person, "hard"), "", datetime.now(UTC))

    def steps_after(db, more):
        for _ in range(more):
            games.insert(db, replace(past, id=new_match_id(), rated=True), None)
        steps = []
        db.set_progress_handler(lambda: steps.append(1), 1)
        results.last_game(db, person.id)
        for game_id in catalog.GAME_IDS:
            for query in (model.standing, results.load, results.opponents, habits.recent_games):
                query(db, person.id, game_id)
            results.load(db, person.id, game_id, "casual")
        db.set_progress_handler(None, 0)
        costs.append(len(steps))

    costs = []
    for more in (110, 200):
        write(profile, steps_after, more)
    assert costs[0] == costs[1] > 0


def test_a_newcomer_is_told_what_will_come(window):
    window.click("players")
    assert "No rating yet" in window.text and "Finish a game to see its points" in window.text
    assert "Add your name" in lines(window) and window.audit(SIZES[:1]) == []
    window.click("tab:results")
    assert "No finished games yet." in lines(window)


def test_the_figures_are_those_of_the_chosen_game(window):
    profile, person, today = window.profile, owner(window), streaks.today()
    for day in (1, 2):
        store(profile, won_by(person, "normal"), rated=True, ended=datetime(2026, 4, day, 12).astimezone())
    for puzzle in (*shipped("garden")[:3], shipped("ohanami")[0]):
        write(profile, puzzles.mark_solved, person.id, puzzle.id)
    tries = [(str(ago), person.id, str(today - timedelta(ago))) for ago in (0, 1, 5, 6, 7, 8)]
    write(
        profile,
        lambda db: db.executemany("INSERT INTO daily_tries VALUES (?, ?, 'garden', ?, 0, 0, 1, 1)", tries),
    )
    standing, rating = (
        read(profile, model.standing, person.id, "garden"),
        progress_of(profile, person).ratings["garden"],
    )
    assert [each.before for each in standing.course] == rating.recent
    assert standing.course[-1].after == rating.points
    assert (standing.streak, standing.solved) == (2, 3)
    window.click("players")
    dates_and_rungs = {"2026-04-01", "2026-04-02", "Sparrow", "800"}
    assert dates_and_rungs | {
        str(rating.points),
        "Rung 6 of 10",
        "of 2 games",
        "Any game · longest 4",
    } <= lines(window)
    window.click("game:ohanami")
    assert {"of 0 games", f"of {len(every_puzzle('ohanami'))}"} <= lines(
        window
    ) and "No rating yet" in window.text


@pytest.mark.parametrize("game", catalog.games(), ids=lambda game: game.id)
def test_the_bird_is_measured_at_every_table_in_the_categories_of_the_score_sheet(game):
    shipped_points = points.measured(game.id).points
    seatings = [Seating(mode.id, seats) for mode in game.modes for seats in mode.seats]
    assert list(shipped_points) == list(map(points.seating_name, seatings))
    categories = list(map(str, measure_points.play(game, seatings[0], "easy", 0)))
    assert all(list(each) == categories for table in shipped_points.values() for each in table.values())


def test_points_are_compared_at_like_tables_against_like_opponents(profile):
    person = add_person(profile, "봄")
    for level in ("wren", "master"):
        store(profile, match := won_by(person, level))
    store(profile, example("garden-solo-tie"), [person])
    usual, birds = compared(profile, person, "garden"), points.measured("garden").points
    assert (usual.seating, usual.games, usual.bird) == (("standard", 2), 2, "owl")
    assert sum(each.own for each in usual.sources) == max(match.sheet().scores)
    assert usual.sources[0].birds == fmean(birds["standard-2"][level]["Flocks"] for level in ("dove", "hard"))
    solo = compared(profile, person, "garden", usual.others[0])
    assert [each.birds for each in solo.sources] == list(birds["solo-normal-1"][points.ALONE].values())


def test_the_points_step_through_the_kinds_of_table(window):
    for seats in (2, 2, 4):
        store(window.profile, example(f"ohanami-standard-{seats}"), [owner(window)])
    window.click("players")
    assert {"2 players", "Average of the last 2 games", "Cherry blossom", "Owl"} <= lines(window)
    window.click("seating")
    assert {"4 players", "The last game"} <= lines(window)


def test_the_habit_comes_from_reviewed_games_and_the_rest_are_judged_on_request(window, monkeypatch):
    monkeypatch.setattr(habits, "_judge", lambda match, seat: [Mistake("koi", 3), Mistake("room", 2)])
    store(window.profile, example("garden-standard-2"), [owner(window)])
    window.click("players")
    assert "The last game has not been reviewed yet." in lines(window)
    window.click("habit")
    window.until(lambda: "Spending a koi too soon" in window.text)
    assert "3.0 points a game · See where" in lines(window) and "habit" not in window.targets
    store(window.profile, example("garden-standard-3"), [owner(window)])
    window.wait()
    window.click("habit")
    window.until(lambda: "In 2 reviewed games" in window.text)
    assert "3.0 points a game · See where" in lines(window)


def test_a_recent_game_opens_or_says_why_it_cannot(window):
    store(window.profile, won_by(owner(window), "hard"))
    insert(window.profile, (owner(window).player, MAGPIE), (50, 60), (1,))
    window.use("players", "recent:0")
    assert "only its result is left" in window.text
    window.use("ok", "recent:1")
    assert isinstance(window.scene, StudyTable)


def test_results_narrow_to_a_kind_and_lead_to_an_opponents_page(window):
    store(window.profile, won_by(owner(window), "hard"), rated=True)
    store(window.profile, example("garden-standard-3"), [owner(window)])
    window.use("players", "tab:results")
    assert {"Standard · 2 players", "Standard · 3 players"} <= lines(window)
    window.click("kind:rated")
    assert "Standard · 3 players" not in lines(window) and "100% of the games" in lines(window)
    window.click("opponent:0")
    assert {"Magpie", "0% of the games"} <= lines(window) and "edit" not in window.targets


def test_a_line_of_the_standings_opens_that_persons_page(window):
    store(
        window.profile,
        example("garden-standard-2"),
        [add_person(window.profile, name) for name in ("Ann", "Bo")],
    )
    window.use(routes.Standings())
    assert window.targets["place:1"].label.startswith("Bo, Rank 2")
    window.click("place:1")
    assert {"Bo", "Player's page", "Play as them"} <= lines(window)


@pytest.mark.parametrize("game", catalog.games(), ids=lambda game: game.id)
def test_the_fullest_page_is_tidy_with_the_longest_habit(window, monkeypatch, game):
    known = game.load_coaching().HABITS
    longest = max(known, key=lambda habit: len(f"{known[habit].name}{known[habit].remedy}"))
    monkeypatch.setattr(habits, "_judge", lambda match, seat: [Mistake(longest, 12.5)] * 12)
    fill_history(window.profile, 60, AWKWARD_NAMES)
    person = window.profile.people.named(AWKWARD_NAMES[1])
    for level in ("wren", "master", "master"):
        store(window.profile, won_by(person, level, f"{game.id}-standard-2"), rated=True)
    play_as(window, "Kim")
    window.use(routes.PlayerPage(person.id), "habit")
    window.until(lambda: "points a game" in window.text)
    assert window.audit(SIZES[:2]) == []
    window.click("tab:results")
    assert window.audit(SIZES[:2]) == []


def test_only_games_that_change_the_rating_are_called_rated(window):
    for name in ("garden-solo-tie", "garden-standard-2", "garden-standard-3"):
        store(window.profile, example(name), [owner(window)], rated=True)
    window.click("players")
    three, two, solo = (window.targets[f"recent:{index}"].label for index in range(3))
    assert "From 2 games" in lines(window) and "Rated" in two and "Rated" not in solo
    assert " : " in two and " : " not in three


def test_the_chart_names_its_start_and_each_games_opponent_and_change(window):
    store(window.profile, won_by(owner(window), "hard"), rated=True)
    window.click("players")
    points = progress_of(window.profile, owner(window)).ratings["garden"].points
    assert window.targets["rating:0"].tip == "At first · 800"
    assert window.targets["rating:1"].tip.endswith(f"v. Magpie · +{points - 800} · {points}")


def test_the_page_keeps_to_the_game_last_looked_at_until_another_is_played(window):
    window.use("players", "game:ohanami", "back", "players", "ladder")
    assert "Ohanami ladder" in window.text
    store(window.profile, won_by(owner(window), "hard"))
    window.use("back", "back", "players", "ladder")
    assert "Spring Garden ladder" in window.text


@pytest.mark.parametrize("game", catalog.games(), ids=lambda game: game.id)
def test_a_score_pad_with_blanks_is_not_averaged(profile, game):
    person = add_person(profile, "봄")
    entries = {}
    pad = ScorePad(game, "standard", (person.player, Player("Bo")), entries)
    write(profile, games.insert, PastGame.of_pad(pad, datetime.now(UTC)), {"entries": entries})
    assert pad.sheet().has_blanks and compared(profile, person, game.id) is None


def test_a_habit_outlasts_later_games_and_opens_the_review_of_its_seat(window, monkeypatch):
    monkeypatch.setattr(habits, "_judge", lambda match, seat: [Mistake("koi", 3)])
    store(window.profile, example("garden-standard-2"), [add_person(window.profile, "Bo"), owner(window)])
    window.use("players", "habit")
    window.until(lambda: "habit:review" in window.targets)
    monkeypatch.setattr("common.features.players.habit.RECENT_GAMES", 1)
    store(window.profile, example("garden-standard-3"), [owner(window)])
    window.wait()
    assert {"habit", "habit:review"} <= window.targets.keys()
    window.click("habit:review")
    assert (window.scene.study.seat, window.scene.study.match.players[0].name) == (1, "Bo")


def test_the_search_for_a_habit_shows_its_progress_and_can_be_stopped(window, monkeypatch):
    for seats in (2, 3):
        store(window.profile, example(f"garden-standard-{seats}"), [owner(window)])
    window.click("players")
    search = Future()
    monkeypatch.setattr(window.app.runner, "submit", lambda *_job: search)
    window.click("habit")
    assert "Reviewing game 1 of 2…" in lines(window)
    window.click("habit:stop")
    assert search.cancelled() and "habit" in window.targets


def test_an_analysis_that_a_newer_answer_has_replaced_is_not_awaited(window):
    window.click("players")
    own, analysis = window.scene.queries.values()
    own._last, own._answer, analysis._answer = [], Future(), Future()
    own._answer.set_result((window.profile.revision, window.scene._shown))
    window.app.take_answers()
    assert analysis not in window.scene.queries.values()
