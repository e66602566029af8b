"""The daily garden without a window: its deals, its opponent, par and what is stored."""

import itertools
import json
import random
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta

import pytest
from common.storage import daily, document, history
from common.storage.daily import Try
from common.storage.daily_search import search

from common import catalog
from common.bots import think
from common.bots.worker import InProcess
from common.core import daily as core
from common.core.budget import Budget
from common.core.daily import Deal, Finish, Tag
from common.core.record import Player
from common.features.daily.par import ParGame
from common.profile.people import People, Person
from common.session.autosaver import Autosaver
from common.session.base import Session
from common.session.local import LocalLink
from common.session.rematch import next_match

DAY = date(2027, 3, 14)
ME = People().named("봄")


def deal(game="garden", day=DAY):
    return Deal(catalog.load_game(game), day)


def dealt(game="garden", day=DAY, **tag):
    bots = [Player("Bot", level) for level in deal(game).setup.opponents]
    return deal(game, day).match([ME.player, *bots], Tag(day, **tag))


def played_out(match, seed=0):
    rng = random.Random(seed)
    while not match.finished:
        match.submit(rng.choice(match.view(match.waiting()[0]).legal_moves()))
    return match


def finish(day, person=ME, game="garden", **details):
    return daily.enter(person, Try(person.id, game, day, "a", **{"outcome": Finish(50, 40)} | details))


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
    return [move for step in match.steps for move in step if move.seat == 1], core.outcome(match)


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
    games = [ParGame(InProcess(), deal(game)) for _ in range(2)]
    pars = [next(filter(None, (each.advance() for _ in itertools.count()))) for each in games]
    assert pars[0] == pars[1] == games[0].match.view(None).sheet().scores
    assert games[0].match.steps == games[1].match.steps
    assert games[0].match.record().deal == dealt(game).record().deal
    views = [state.view(0) for state in games[0].match.states]
    masters = [(view, budget) for _game, view, level, budget, _seed in asked if level == "master"]
    assert masters and all(view in views and budget == Budget(effort=1) for view, budget in masters)


def test_only_the_first_try_is_stored_and_its_end_is_final():
    first = Try(ME.id, "garden", DAY, "a")
    assert daily.enter(ME, first)
    assert not daily.enter(ME, Try(ME.id, "garden", DAY, "b", outcome=Finish(99, 0)))
    assert daily.load(ME).first_try(deal()) == first
    assert finish(DAY)
    assert not finish(DAY, outcome=Finish(99, 0))
    assert daily.load(ME).first_try(deal()).outcome == (50, 40)
    assert finish(DAY, game="ohanami") and finish(DAY, People().named("하루"))


def test_of_two_running_copies_one_has_each_first_try():
    script = (
        "import sys, datetime; from common.storage import daily, people; me = people.Person('me', 'Me')\n"
        "days = [datetime.date(2027, 1, n) for n in range(1, 21)]\n"
        "print(sum(daily.enter(me, daily.Try('me', 'garden', day, sys.argv[1])) for day in days))"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script, slot], stdout=subprocess.PIPE) for slot in "ab"]
    assert sum(int(copy.communicate()[0]) for copy in copies) == 20
    assert len(daily.load(Person("me", "Me")).days) == 20


def test_merged_people_keep_the_earlier_try_and_share_a_streak():
    other = People().named("하루")
    finish(DAY, other, outcome=Finish(1, 2))
    finish(DAY)
    finish(DAY - timedelta(1))
    calendar = daily.load(both := Person(ME.id, ME.name, merged=(other.id,)))
    assert (calendar.first_try(deal()).outcome, calendar.streak(DAY)) == ((1, 2), 2)
    assert not daily.enter(both, Try(ME.id, "garden", DAY, "c"))


def test_a_streak_is_of_games_finished_and_begun_on_their_own_day():
    for back in (0, 1, 5, 6, 7):
        finish(DAY - timedelta(back), game="ohanami" if back % 2 else "garden")
    finish(DAY - timedelta(2), late=True)
    finish(DAY - timedelta(4), outcome=None)
    calendar = daily.load(ME)
    assert [calendar.streak(DAY + timedelta(on)) for on in (-1, 0, 1, 2)] == [1, 2, 2, 0]
    assert calendar.longest_streak == 3


@pytest.mark.parametrize(
    ("outcome", "assisted", "reached"),
    [((50, 40), False, True), ((90, 81), False, False), ((90, 0), True, False)],
)
def test_par_is_reached_by_the_lead_unassisted(outcome, assisted, reached):
    daily.keep_par(deal(), Finish(70, 60))
    finish(DAY, outcome=Finish(*outcome), assisted=assisted)
    assert daily.load(ME).reached_par(deal()) == reached


@pytest.mark.parametrize(("seconds", "year"), [(-1e12, 1970), (0, 1970), (1e15, 2999)])
def test_an_absurd_clock_gives_a_day(seconds, year, monkeypatch):
    monkeypatch.setattr(daily.time, "time", lambda: seconds)
    assert daily.today().year == year


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no tzset")
def test_the_day_is_the_local_one(monkeypatch):
    days = []
    for zone in ("KST-9", "HST10"):
        with monkeypatch.context() as patch:
            patch.setattr(daily.time, "time", lambda: 1_805_054_400)  # 20:00 UTC on DAY
            patch.setenv("TZ", zone)
            daily.time.tzset()
            days.append(daily.today())
        daily.time.tzset()
    assert days == [DAY + timedelta(1), DAY]


@pytest.mark.parametrize(
    "damage", ['{"format": 1, "tri', json.dumps({"format": 1, "tries": [{"day": "2027-02-30"}]})]
)
def test_a_damaged_file_is_set_aside_and_the_records_restore_it(damage, home):
    yesterday = DAY - timedelta(1)
    first = played_out(dealt(day=yesterday, late=True))
    history.add(first.record())
    history.add(played_out(dealt(day=yesterday, practice=True), seed=1).record())
    history.add(replace(played_out(dealt()).record(), extra={}))
    (autosaver := Autosaver()).save(dealt("ohanami"))
    autosaver.close()
    (home / "daily.json").write_text(damage)
    assert daily.load(ME).incomplete
    assert "daily.json was damaged" in str(document.complaints.popleft())
    assert [path.read_text() for path in (home / "damaged").iterdir()] == [damage]
    daily.take_in(ME, search())
    calendar = daily.load(ME)
    restored = calendar.first_try(deal(day=yesterday))
    assert (restored.outcome, restored.late, restored.assisted) == (core.outcome(first), True, False)
    assert calendar.first_try(deal("ohanami")).waiting == autosaver.slot
    assert (calendar.first_try(deal()), calendar.incomplete) == (None, False)


def test_a_game_that_ended_just_before_a_crash_is_found_in_the_history():
    daily.take_in(ME, [])
    for game in catalog.GAME_IDS:
        daily.enter(ME, Try(ME.id, game, DAY, "gone"))
    history.add((match := played_out(dealt())).record())
    assert daily.load(ME).incomplete
    calendar = daily.take_in(ME, search())
    assert calendar.first_try(deal()).outcome == core.outcome(match)
    assert calendar.first_try(deal("ohanami")).given_up and not calendar.incomplete


def test_the_ends_of_time_in_the_file_harm_nothing():
    for day in (date.min, date.max, DAY):
        finish(day)
    assert (daily.load(ME).days, daily.load(ME).longest_streak) == ({DAY}, 1)
