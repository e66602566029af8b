"""Which games change a rating, by how much, and what they add to a person's rungs and bests."""

import random
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace as replace_fields

from common import catalog
from common.core.match import new_match_id
from common.core.record import Player
from common.profile import achievements, games, merging, people, ratings, sqlite_files
from common.profile.people import Person
from common.profile.results import PastGame, Summary
from tests.support.driver import example

LADDER = catalog.load_game("garden").ladder
RUNGS = {rung.level: rung for rung in LADDER}
BOM, ZOE, KIM = (Person.new(name, "moon").player for name in ("봄", "Zoë", "Kim"))
START = RUNGS["easy"].rating
NOW = datetime(2026, 1, 1, tzinfo=UTC)


@pytest.fixture
def db():
    db = sqlite_files.in_memory()
    people.choose_unnamed(db)
    yield db
    db.close()


def bot(level):
    return Player("Bird", level)


def game(players, scores, sides=None, *, rated=True, **changes):
    sides = sides or tuple((seat,) for seat in range(len(players)))
    winners = tuple(side for side, score in enumerate(scores) if score == max(scores))
    summary = replace_fields(Summary(sides, scores, winners), **changes)
    return PastGame("", "garden", "standard", NOW, players, summary, rated)


def rating_after(db, *played, of=BOM):
    for past in played:
        games.insert(db, replace(past, id=new_match_id()), None)
    return ratings.load(db, of.id, "garden")


@pytest.mark.parametrize("level", ["easy", "normal", "master"])
def test_a_rating_settles_at_the_players_true_strength(db, level):
    """They play whoever is suggested, and win as often as Elo's formula says."""
    strength, chance, rating, seen = RUNGS[level].rating, random.Random(1), rating_after(db), []
    for _ in range(400):
        rung = rating.next_opponent(LADDER)
        won = chance.random() < 1 / (1 + 10 ** ((rung.rating - strength) / 400))
        rating = rating_after(db, game((BOM, bot(rung.level)), (70, 60) if won else (60, 70)))
        seen.append(rating.mean)
    assert sum(seen[30:]) / len(seen[30:]) == pytest.approx(strength, abs=50)


def test_a_newcomer_is_offered_the_easy_bot_and_an_even_chance(db):
    rating = rating_after(db)
    assert (rating.next_opponent(LADDER).level, rating.chance(RUNGS["easy"])) == ("easy", 0.5)


@pytest.mark.parametrize(
    "played",
    [
        game((BOM, bot("hard")), (70, 60), rated=False),
        game((BOM, bot("hard")), (70, 60), winners=()),
        game((BOM, ZOE), (70, 60), rated=False, score_pad=True),
        game((BOM, bot("sage")), (70, 60)),
        game((BOM,), (70, 60), sides=((0,), ())),
        game((BOM, BOM), (70, 60)),
    ],
)
def test_these_games_change_no_rating(db, played):
    rating = rating_after(db, played)
    assert (rating.points, rating.games, rating.highest(LADDER)) == (START, 0, None)


def test_people_gain_what_they_take_from_each_other_and_a_tie_break_counts(db):
    loser = rating_after(db, game((BOM, ZOE), (60, 60), winners=(1,)))
    assert loser.mean < START
    assert loser.mean + rating_after(db, of=ZOE).mean == pytest.approx(2 * START)


def test_whoever_resigns_comes_last_whatever_their_seat_scored(db):
    played = game((BOM, ZOE, KIM), (90, 60, 50), winners=(1,), resigned=(0,))
    assert rating_after(db, played).mean < rating_after(db, of=KIM).mean < rating_after(db, of=ZOE).mean


def test_a_rung_is_won_outright_and_without_a_partner(db):
    shared = game((BOM, bot("master")), (60, 60))
    team = game((BOM, bot("hard"), bot("master"), bot("hard")), (90, 40), sides=((0, 2), (1, 3)))
    rating = rating_after(db, shared, team, game((bot("easy"), BOM, bot("normal")), (50, 70, 60)))
    assert (rating.highest(LADDER).level, rating.games) == ("normal", 3)
    assert dict(db.execute("SELECT size, best FROM totals WHERE player = ?", (BOM.id,))) == {
        2: 60,
        3: 70,
        4: 90,
    }


def test_the_suggestion_waits_at_a_bird_that_has_not_been_beaten(db):
    loss, win = (game((BOM, bot(LADDER[0].level)), scores) for scores in ((40, 70), (70, 40)))
    assert rating_after(db, loss).next_opponent(LADDER) == LADDER[0]
    assert rating_after(db, win).next_opponent(LADDER) != LADDER[0]


def test_no_stronger_bird_is_suggested_straight_after_a_loss(db):
    weakest = bot(LADDER[0].level)
    rating_after(db, *[game((BOM, bot("hard")), (70, 40))] * 3)
    assert rating_after(db, game((BOM, weakest), (40, 70))).next_opponent(LADDER) == LADDER[0]
    assert rating_after(db, game((BOM, weakest), (70, 40))).next_opponent(LADDER) != LADDER[0]


def test_a_merge_rates_both_peoples_games_in_order_as_one_persons(db):
    def series(*seated):
        return [game((seated[n % len(seated)], bot("normal")), (n * 7 % 11, 5)) for n in range(20)]

    alone = rating_after(db, *series(KIM), of=KIM)
    rating_after(db, *series(BOM, ZOE), game((BOM, ZOE), (70, 60)))
    merging.merge(db, ZOE.id, BOM.id)
    assert rating_after(db) == alone  # nobody is rated against themselves


def finished(db, level, *, won=True, rated=True):
    """Store an example game between 봄 and a bird. Its winner has 80 points."""
    match = example("garden-standard-2")
    first = (match.winners() == (0,)) == won
    players = (BOM, bot(level)) if first else (bot(level), BOM)
    played = replace(match.record(), players=players, match_id=new_match_id(), rated=rated)
    games.finish(db, played, NOW)
    return played


def test_a_new_rung_and_a_personal_best_are_noted_only_when_they_are_new(db):
    played = [finished(db, "normal", won=False), finished(db, "hard"), finished(db, "normal")]
    noted = [each for one in played for each in achievements.load(db, one).by_seat.values()]
    assert [(each.first_rating, each.rung, each.best_score) for each in noted] == [
        *[(True, None, None), (False, "hard", 80), (False, None, None)]
    ]
    assert [each.before for each in noted] == [START, noted[0].after, noted[1].after]
    assert achievements.load(db, finished(db, "master", rated=False)).by_seat == {}


def test_a_game_has_one_result_and_a_rated_one_cannot_be_deleted(db):
    played = finished(db, "hard")
    before = rating_after(db)
    games.finish(db, other := replace(played, moves=played.moves[:10], resigned=(0,)), NOW)
    games.delete(db, played.match_id)
    assert (rating_after(db), before.games, achievements.load(db, other).repeated) == (before, 1, True)
