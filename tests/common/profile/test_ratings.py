"""Ratings follow from the history alone, and the ladder and the result screen tell of them."""

import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import msgspec
import pytest
from common.storage import document, history, people
from common.storage.history import Entry

from common import catalog
from common.core.record import Player
from common.profile.people import People
from common.profile.ratings import Ratings
from common.screens.table.sheet import ScoreSheet
from tests.support.driver import AWKWARD_NAMES, example

LADDER = catalog.load_game("garden").ladder
RUNGS = {rung.level: rung for rung in LADDER}
BOM, ZOE = Player("봄"), Player("Zoë")
START = RUNGS["easy"].rating


def bot(level):
    return Player("Bird", level)


def entry(players, scores, sides=None, **changes):
    sides = sides or tuple((seat,) for seat in range(len(players)))
    winners = tuple(side for side, score in enumerate(scores) if score == max(scores))
    made = Entry("", None, "garden", "standard", players, sides, scores, winners, False)
    return msgspec.structs.replace(made, **changes)


def dated(entries):
    """From oldest first to the history's order."""
    first = datetime(2026, 1, 1, tzinfo=UTC)
    return [
        msgspec.structs.replace(each, name=f"{number:06}", ended=first + timedelta(hours=number))
        for number, each in enumerate(entries)
    ][::-1]


def rated(*entries, name="봄"):
    listed = people.load()
    ratings = Ratings(dated(entries), listed)
    ratings.catch_up()
    return ratings.of(listed.named(name), "garden")


@pytest.mark.parametrize("level", ["easy", "normal", "master"])
def test_a_rating_settles_at_the_players_true_strength(level):
    """They play whoever is suggested, and win as often as Elo's formula says."""
    strength, chance, ratings, seen = RUNGS[level].rating, random.Random(1), Ratings([], People()), []
    for _ in range(400):
        rating = ratings.of(People().named("봄"), "garden")
        rung = rating.next_opponent(LADDER)
        won = chance.random() < 1 / (1 + 10 ** ((rung.rating - strength) / 400))
        ratings.count(entry((BOM, bot(rung.level)), (70, 60) if won else (60, 70)))
        seen.append(rating.mean)
    assert sum(seen[30:]) / len(seen[30:]) == pytest.approx(strength, abs=50)


def test_a_newcomer_is_offered_the_easy_bot_and_an_even_chance():
    assert (rated().next_opponent(LADDER).level, rated().chance(RUNGS["easy"])) == ("easy", 0.5)


@pytest.mark.parametrize(
    "game",
    [
        entry((BOM, bot("hard")), (70, 60), assisted=True),
        entry((BOM, bot("hard")), (70, 60), winners=()),
        entry((BOM, ZOE), (70, 60), boxed=True),
        entry((BOM, bot("sage")), (70, 60)),
        entry((BOM,), (70, 60), sides=((0,), ()), mode="solo-hard"),
    ],
)
def test_these_games_are_not_rated(game):
    assert (rated(game).points, rated(game).games, rated(game).highest(LADDER)) == (START, 0, None)


def test_people_gain_what_they_take_from_each_other_and_a_tie_break_counts():
    game = entry((BOM, ZOE), (60, 60), winners=(1,))
    assert rated(game).mean < START
    assert rated(game).mean + rated(game, name="Zoë").mean == pytest.approx(2 * START)


def test_a_rung_is_won_outright_and_without_a_partner():
    shared = entry((BOM, bot("master")), (60, 60))
    team = entry((BOM, bot("hard"), bot("master"), bot("hard")), (90, 40), sides=((0, 2), (1, 3)))
    rating = rated(shared, team, entry((bot("easy"), BOM, bot("normal")), (50, 70, 60)))
    assert (rating.highest(LADDER).level, rating.games) == ("normal", 3)
    assert rating.best == {"standard:2": 60, "standard:4": 90, "standard:3": 70}


def test_the_suggestion_waits_at_a_bird_that_has_not_been_beaten():
    loss, win = (entry((BOM, bot(LADDER[0].level)), scores) for scores in ((40, 70), (70, 40)))
    assert rated(loss).next_opponent(LADDER) == LADDER[0]
    assert rated(loss, win).next_opponent(LADDER) != LADDER[0]


GAMES = [entry((BOM, [ZOE, bot("normal")][n % 2]), (n * 7 % 11, 5)) for n in range(20)]


def test_stored_ratings_are_taken_up_where_they_ended(home):
    rated(*GAMES[:15])
    assert Ratings(dated(GAMES), People()).share == 0.75
    resumed = rated(*GAMES)
    (home / "ratings.json").unlink()
    assert rated(*GAMES) == resumed


def test_they_are_worked_out_again_when_a_game_goes_or_people_change():
    rated(*GAMES)
    assert Ratings(dated(GAMES), people.load()).ready
    assert Ratings(dated(GAMES)[:5] + dated(GAMES)[6:], people.load()).share == 0
    people.merge(people.load().named("Zoë"), people.load().named("봄"))
    assert rated(*GAMES).games == 10  # nobody is rated against themselves


@pytest.mark.parametrize("damage", [lambda text: text[:40], lambda text: text.replace(":[", ":[1e99,", 1)])
def test_damaged_ratings_are_set_aside_and_rebuilt(home, damage):
    before, path = rated(*GAMES), home / "ratings.json"
    path.write_text(damage(path.read_text()))
    assert (rated(*GAMES), len(document.complaints)) == (before, 1)


def finished(level, name="garden-standard-2", person=BOM, **changes):
    """A game that the person wins."""
    match = example(name)
    players = (person, bot(level)) if match.view(None).sheet().winners == (0,) else (bot(level), person)
    return replace(match.record(), players=players, **changes)


def result_of(window, played):
    window.sit(catalog.open_match(played))
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    window.wait()
    return window.text


@pytest.mark.parametrize("arrived", [False, True])
def test_the_result_tells_of_a_new_rung_and_a_personal_best(window, arrived):
    earlier = finished("normal")
    history.add(replace(earlier, players=earlier.players[::-1]))
    if arrived:
        history.add(finished("hard"))
    text = result_of(window, finished("hard"))
    assert "New rung: 봄 beat Magpie" in text
    assert "Personal best for 봄: 80" in text
    assert "Rating" in text
    assert arrived or window.audit() == []


def test_it_is_silent_about_what_is_not_new_or_was_assisted(window):
    history.add(finished("master"))
    text = result_of(window, finished("hard"))
    assert ("New rung" in text, "Personal best" in text, "Rating" in text) == (False, False, True)
    assert "Assisted, so not rated" in result_of(window, finished("hard", assisted=True))


def test_a_result_leads_to_the_next_bird(window):
    assert "Your first rating" in result_of(window, finished("easy"))
    window.click("remark:next")
    first, second = window.scene.session.players
    assert (first.name, len(window.app.scenes)) == ("봄", 2)
    assert RUNGS[second.bot].rating > START


def test_the_ladder_seats_the_suggested_bird_and_follows_the_result(window):
    window.click("ladder")
    assert "Play Sparrow" in window.text
    window.click("start")
    assert [player.bot for player in window.scene.session.players] == [None, "easy"]
    for seed in range(3):
        history.add(finished("easy", person=people.current(window.app.settings).player, seed=seed))
    window.app.pop()
    window.until(lambda: "3 games" in window.text)
    assert "Play Sparrow" not in window.text
    window.click("rung:easy")
    assert "3 of 3" in window.text
    window.click("start")
    assert [player.bot for player in window.scene.session.players] == ["easy", None]


@pytest.mark.parametrize("game", catalog.GAME_IDS)
def test_the_ladder_has_no_faults(window, game):
    window.app.settings.names = [AWKWARD_NAMES[1]]
    for rung in catalog.load_game(game).ladder[::2]:
        history.add(finished(rung.level, f"{game}-standard-2", Player(AWKWARD_NAMES[1])))
    window.click("ladder")
    window.until(lambda: "start" in window.targets)
    assert window.audit() == []
    window.app.settings.text_size = "large"
    for rung in catalog.load_game(game).ladder:
        window.click(f"rung:{rung.level}")
        assert window.faults() == []
