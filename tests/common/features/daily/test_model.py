"""The daily garden without a window: its deals, its opponent, the marks and what is stored."""

import itertools
import random
import subprocess
import sys
import time
from dataclasses import replace
from datetime import date, timedelta
from sqlite3 import connect

import pytest

from common import catalog
from common.bots import think
from common.bots.worker import InProcess
from common.core import daily as core
from common.core import record
from common.core.budget import Budget
from common.core.daily import Deal, Finish, Tag
from common.core.match import Match, new_match_id
from common.core.record import Player
from common.features.daily import marks, model, streaks, words
from common.features.daily.birds import BirdPlaying
from common.features.unfinished.model import move_saved_games
from common.profile import games, merging, people, schema
from common.profile.people import Person
from common.saves.slots import all_slots
from common.session.base import Session
from common.session.local import LocalLink
from common.session.rematch import next_match
from tests.support.daily import enter_marks, enter_try
from tests.support.profiles import add_person, open_profile, past_games, read, store, write
from tests.support.saving import save

DAY = date(2027, 3, 14)
ME = Person.new("봄", "moon")


@pytest.fixture
def profile(profile):
    write(profile, people.add, ME)
    return profile


def deal(game="garden", day=DAY):
    return Deal(catalog.load_game(game), day)


def dealt(game="garden", day=DAY, person=ME, *, rated=False, **tag):
    bots = [Player("Bot", level) for level in deal(game).setup.opponents]
    match = deal(game, day).match([person.player, *bots], Tag(day, **tag), rated=rated)
    match.id = new_match_id()
    return match


def played_out(match, seed=0):
    rng = random.Random(seed)
    while not match.finished:
        match.submit(rng.choice(match.view(match.waiting()[0]).legal_moves()))
    return match


def calendar_of(profile, person=ME):
    return read(profile, model.load, person, DAY)


def next_game(profile, person=ME):
    return read(profile, model.next_game, person, deal(), rated=True)


@pytest.mark.parametrize(
    ("game", "day", "seed", "beginning"),
    [
        ("garden", "2027-01-01", 287974684, ["waxwing-plumeria", "flycatcher-bluebell", "tanager-tulip"]),
        ("garden", "2028-02-29", 386508995, ["whiteeye-tulip", "whiteeye-plumeria", "waxwing-tulip"]),
        ("ohanami", "2027-01-01", 794977554, [58, 108, 80]),
        ("ohanami", "2028-02-29", 361388304, [38, 31, 95]),
    ],
)
def test_a_date_has_one_deal_for_good(game, day, seed, beginning):
    played = dealt(game, date.fromisoformat(day)).record()
    assert (played.seed, [*played.deal.values()][-1][:3]) == (seed, beginning)


def test_days_and_games_differ():
    days = [DAY + timedelta(days) for days in range(1000)]
    assert len({deal(game, day).seed for game in catalog.GAME_IDS for day in days}) == 2000


def test_a_tag_holds_only_for_the_table_and_deal_of_its_date():
    match = dealt("ohanami", late=True)
    played = match.record()
    assert core.tag_of(catalog.open_match(played)) == Tag(DAY, late=True)
    forged = [
        replace(played, extra={"daily": {"date": "2027-03-15"}}),
        replace(played, extra={"daily": {"date": "soon"}}),
        replace(played, extra={"daily": 7}),
        replace(played, deal={"deck": played.deal["deck"][::-1]}),
        replace(played, players=(ME.player, Player("Bot", "easy"))),
        next_match(match, same_deal=True).record(),
    ]
    assert [core.tag_of(catalog.open_match(each)) for each in forged] == [None] * len(forged)


def opponents_moves(*, picking_first, taking_back=False):
    session = Session(LocalLink(match := dealt("ohanami"), InProcess()))
    while not match.finished:
        if 0 in match.waiting() and (picking_first or len(match.waiting()) == 1):
            session.submit(session.view(0).legal_moves()[0])
            if taking_back and match.cursor == 11:
                taking_back = session.undo()
        else:
            session.poll(ready=True)
    return [move for step in match.steps for move in step if move.seat == 1], core.finish_of(match)


def test_the_opponent_answers_the_same_moves_in_the_same_way():
    moves, outcome = opponents_moves(picking_first=False)
    assert opponents_moves(picking_first=True) == (moves, outcome)
    assert opponents_moves(picking_first=True, taking_back=True) == (moves, outcome)
    assert outcome == (127, 206)


@pytest.mark.parametrize("game", catalog.GAME_IDS)
def test_par_repeats_and_master_is_given_only_its_view(game, monkeypatch):
    monkeypatch.setattr(core, "BUDGET", Budget(effort=1))
    choose, asked = think.choose, []
    monkeypatch.setattr(think, "choose", lambda *call: asked.append(call) or choose(*call))
    games = [BirdPlaying(InProcess(), deal(game), "master") for _ in range(2)]
    pars = [next(filter(None, (each.advance() for _ in itertools.count()))).finish for each in games]
    assert pars[0] == pars[1] == games[0].match.view(None).sheet().scores
    assert games[0].match.steps == games[1].match.steps
    assert games[0].match.record().deal == dealt(game).record().deal
    views = [state.view(0) for state in games[0].match.states]
    masters = [(view, budget) for _game, view, level, budget, _seed in asked if level == "master"]
    assert masters and all(view in views and budget == Budget(effort=1) for view, budget in masters)


def test_only_the_first_try_is_stored_and_its_end_is_final(profile):
    first, second = dealt(rated=True), played_out(dealt(rated=True), seed=1)
    slot = save(profile, first)
    save(profile, second)
    waiting = calendar_of(profile).first_try(deal())
    assert (waiting.match_id, waiting.finish, waiting.waiting) == (first.id, None, slot)
    assert next_game(profile) == slot
    other_ending = played_out(catalog.open_match(first.record()), seed=2)
    assert core.finish_of(played_out(first)) != core.finish_of(other_ending)
    for ending in (first, other_ending):
        save(profile, ending)
    assert calendar_of(profile).first_try(deal()).finish == core.finish_of(first)
    assert {past.id: past.kind for past in past_games(profile)} == {first.id: "rated", second.id: "casual"}


def test_each_game_and_each_person_has_a_first_try(profile):
    other = add_person(profile, "하루")
    for match in (dealt(), dealt("ohanami"), dealt(person=other)):
        write(profile, games.begin, match.record())
    assert [len(calendar_of(profile, person).tries) for person in (ME, other)] == [2, 1]


def test_of_two_running_copies_one_has_each_first_try(profile):
    script = """
import sys
from dataclasses import replace
from datetime import date
from common import catalog
from common.core.daily import Deal, Tag
from common.profile import games
from tests.support.profiles import open_profile

profile = open_profile()
for day in (date(2027, 3, n) for n in range(1, 21)):
    match = Deal(catalog.load_game("garden"), day).match([profile.people.get(sys.argv[2]).player], Tag(day))
    profile.write(games.begin, replace(match.record(), match_id=f"{sys.argv[1]}{day.day}"))
profile.close()
"""
    copies = [subprocess.Popen([sys.executable, "-c", script, name, ME.id]) for name in "ab"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert len(calendar_of(profile).days) == 20
    assert read(profile, lambda db: db.execute("SELECT count(*) FROM daily_tries").fetchone()) == (20,)


def test_merged_people_keep_the_earlier_try_and_share_a_streak(profile):
    other = add_person(profile, "하루")
    enter_try(profile, other, DAY, finish=Finish(1, 2))
    enter_try(profile, ME, DAY)
    enter_try(profile, ME, DAY - timedelta(1))
    write(profile, merging.merge, other.id, ME.id)
    calendar = calendar_of(profile)
    assert (calendar.first_try(deal()).finish, calendar.streak(DAY)) == ((1, 2), 2)
    assert core.tag_of(next_game(profile)).practice


@pytest.mark.parametrize("into_me", [True, False])
def test_a_merge_keeps_a_streak_through_a_day_on_which_the_other_name_only_began(profile, into_me):
    other = add_person(profile, "하루")
    write(profile, games.begin, dealt(day=DAY - timedelta(1), person=other).record())
    for back in (2, 1, 0):
        save(profile, played_out(dealt(day=DAY - timedelta(back))))
    gone, kept = (other, ME) if into_me else (ME, other)
    write(profile, merging.merge, gone.id, kept.id)
    calendar = calendar_of(profile, kept)
    assert calendar.streak(DAY) == 3 and calendar.first_try(deal(day=DAY - timedelta(1))).finish


@pytest.mark.parametrize("how", ["finished", "waiting", "waiting under a merged name"])
def test_a_deal_first_played_by_its_code_is_practice(profile, how):
    other = add_person(profile, "하루")
    assert next_game(profile).rated
    player = other.player if "merged" in how else ME.player
    by_code = Match.new(deal().game, deal().setup.mode, [player], deal().seed)
    if how == "finished":
        store(profile, played_out(by_code))
    else:
        save(profile, by_code)
    stranger = add_person(profile, "나리")
    write(profile, merging.merge, other.id, ME.id)
    assert (next_game(profile).rated, core.tag_of(next_game(profile)).practice) == (False, True)
    assert next_game(profile, stranger).rated


def test_a_streak_is_of_games_finished_and_begun_on_their_own_day(profile):
    for back in (0, 1, 5, 6, 7):
        enter_try(profile, ME, DAY - timedelta(back), "ohanami" if back % 2 else "garden")
    enter_try(profile, ME, DAY - timedelta(2), late=True)
    enter_try(profile, ME, DAY - timedelta(4), finish=None)
    calendar = calendar_of(profile)
    assert [calendar.streak(DAY + timedelta(on)) for on in (-1, 0, 1, 2)] == [1, 2, 2, 0]
    assert calendar.longest_streak == 3


@pytest.mark.parametrize(
    ("finish", "rated", "reached"), [((50, 40), True, True), ((90, 81), True, False), ((90, 0), False, False)]
)
def test_par_is_reached_by_the_lead_in_a_rated_try(profile, finish, rated, reached):
    for par in (10, 0):  # the first one stays
        enter_marks(profile, deal(), (-5, 30, par))
    enter_try(profile, ME, DAY, finish=finish, rated=rated)
    assert calendar_of(profile).reached_par(deal()) == reached


@pytest.mark.parametrize(
    ("leads", "birds", "told"),
    [
        ((11, 20, 30), ["dove", "normal", "master"], "0 of 3 marks, 1 more point to reach Dove"),
        ((10, 20, 30), ["dove", "normal", "master"], "1 of 3 marks, 10 more points to reach Swallow"),
        ((12, 40, 5), ["master", "dove", "normal"], "1 of 3 marks, 2 more points to reach Dove"),
        ((3, 3, 30), ["dove", "normal", "master"], "2 of 3 marks, 20 more points to reach Crane"),
        ((3, 10, 10), ["dove", "normal", "master"], "3 of 3 marks, level with Crane"),
        ((-9, 6, 4), ["dove", "master", "normal"], "3 of 3 marks, 4 ahead of Swallow"),
    ],
)
def test_the_marks_rise_and_each_bird_keeps_its_own_lead(profile, leads, birds, told):
    enter_marks(profile, deal(), leads)
    found, scored = calendar_of(profile).marks(deal()), dict(zip(marks.levels(deal()), leads, strict=True))
    assert [(mark.level, mark.finish.lead) for mark in found] == [(bird, scored[bird]) for bird in birds]
    assert str(words.progress_words(found, Finish(50, 40))) == told


def test_a_stored_par_keeps_its_figure_and_star_and_is_not_put_beside_a_crane_that_differs(profile):
    write(profile, lambda db: db.execute("INSERT INTO daily_pars VALUES (?, 'garden', 70, 60)", (str(DAY),)))
    enter_try(profile, ME, DAY, finish=(50, 40))
    assert calendar_of(profile).reached_par(deal()) and not calendar_of(profile).marks(deal())
    enter_marks(profile, deal(), (0, 25, 50))
    calendar = calendar_of(profile)
    shown = [(str(words.mark_name(mark)), mark.finish.lead) for mark in calendar.marks(deal())]
    assert shown == [("Dove", 0), ("Par", 10), ("Swallow", 25)] and calendar.reached_par(deal())


def test_a_database_from_before_the_marks_keeps_its_pars():
    db = connect(":memory:")
    db.executescript(f"{';'.join(schema.STEPS[:3])}; PRAGMA user_version = 3")
    db.execute("INSERT INTO daily_pars VALUES (?, 'garden', 70, 60)", (str(DAY),))
    schema.upgrade(db)
    calendar = model.load(db, ME, DAY)
    db.close()
    assert (calendar.par(deal()), calendar.marks(deal())) == ((70, 60), ())


def compared(profile, person=ME):
    found = read(profile, model.games_to_compare, person, deal(), profile.people)
    return [match.players[0].bot or match.players[0].name for match in found]


def test_the_birds_games_open_only_to_somebody_whose_first_try_is_over(profile):
    enter_marks(profile, deal())
    other, first = add_person(profile, "하루"), dealt(rated=True)
    assert compared(profile) == []
    save(profile, first)
    save(profile, played_out(dealt(practice=True)))
    assert compared(profile) == []
    assert move_saved_games(away=True).count and compared(profile) == []
    slot = all_slots(away=True)[0]
    profile.finish_game(played_out(first).record(), slot.remove)
    profile.flush()
    assert compared(profile) == ["봄", "dove", "normal", "master"]
    assert compared(profile, other) == []
    waiting = save(profile, dealt(person=other, rated=True))
    write(profile, merging.merge, other.id, ME.id)
    assert compared(profile) == []
    waiting.remove()
    assert compared(profile)[0] == "봄"


def test_the_birds_games_open_to_somebody_who_can_have_no_first_try(profile):
    enter_marks(profile, deal())
    store(profile, played_out(Match.new(deal().game, deal().setup.mode, [ME.player], deal().seed)))
    assert compared(profile) == ["dove", "normal", "master"]


def test_a_damaged_bird_s_game_is_left_out(profile):
    enter_marks(profile, deal())
    enter_try(profile, ME, DAY)
    write(profile, lambda db: db.execute("UPDATE daily_birds SET moves = x'00' WHERE level = 'dove'"))
    assert compared(profile) == ["normal", "master"]


@pytest.mark.parametrize(("seconds", "year"), [(-1e12, 1970), (0, 1970), (1e15, 2999)])
def test_an_absurd_clock_gives_a_day(seconds, year, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: seconds)
    assert streaks.today().year == year


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no tzset")
def test_the_day_is_the_local_one(monkeypatch):
    days = []
    for zone in ("KST-9", "HST10"):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: 1_805_054_400)  # 20:00 UTC on DAY
            patch.setenv("TZ", zone)
            time.tzset()
            days.append(streaks.today())
        time.tzset()
    assert days == [DAY + timedelta(1), DAY]


def test_a_game_that_ended_just_before_a_crash_is_found_at_the_next_start(profile):
    finished, lost = (dealt(game) for game in ("garden", "ohanami"))
    slot = save(profile, finished)
    save(profile, lost).remove()
    slot.record.write_bytes(record.dumps(played_out(finished).record()))
    open_profile().close()
    tries = [calendar_of(profile).first_try(deal(game)) for game in ("garden", "ohanami")]
    assert [(each.finish, each.waiting) for each in tries] == [(core.finish_of(finished), None), (None, None)]


def test_tries_at_the_ends_of_time_harm_nothing(profile):
    for day in (date.min, date.max, DAY):
        enter_try(profile, ME, day)
    calendar = calendar_of(profile)
    assert (calendar.days, calendar.longest_streak, calendar.streak(DAY)) == ({DAY}, 1, 1)
