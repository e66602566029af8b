"""The standings: what counts, for whom and when; their page; and their file for a spreadsheet."""

import csv
import io
import time
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from common import catalog
from common.core.match import new_match_id
from common.core.record import Player
from common.features.standings import model
from common.features.standings.model import Period, Place
from common.features.standings.spreadsheet import as_csv
from common.profile import games, merging, people
from common.profile.people import Person
from common.profile.results import PastGame, Summary
from tests.support.driver import AWKWARD_NAMES, SIZES, example
from tests.support.pads import store_pad, stored_pad
from tests.support.profiles import add_person, read, store, write

PAST = datetime(2026, 4, 1, tzinfo=UTC)
EVERY_PERIOD = pytest.mark.parametrize("period", [Period(), Period(date(2026, 3, 30), date(2026, 4, 2))])


def entry(names, scores, winners, sides=None, *, game="garden", ended=PAST, rated=False, **details):
    """Each name is also its person's id. A `guest` is unnamed, and has none."""
    others = {"bot": Player("Sparrow", "easy"), "guest": Player("Player 2")}
    players = tuple(others.get(name) or Player(name, id=name) for name in names.split())
    summary = Summary(sides or tuple((seat,) for seat in range(len(players))), scores, winners, **details)
    return PastGame(new_match_id(), game, "standard", ended, players, summary, rated)


def keep(profile, *entries):
    write(profile, lambda db: [games.insert(db, each, None) for each in entries])


def rank(profile, period):
    return read(profile, model.rank, profile.people, period)


def table(profile, period):
    places = rank(profile, period).places
    return [(each.rank, each.person.name, each.games, each.wins, each.best) for each in places]


@EVERY_PERIOD
def test_people_are_ranked_by_wins_and_then_by_fewer_games(profile, period):
    keep(
        profile,
        entry("A B C D", (70, 60), (0,), ((0, 2), (1, 3))),
        entry("A E", (150, 150), (0, 1), game="ohanami", score_pad=True),
        entry("bot A guest", (90, 80, 5), (0,)),
    )
    assert table(profile, period) == [
        (1, "A", 3, 2, {"garden": 80, "ohanami": 150}),
        (2, "C", 1, 1, {"garden": 70}),
        (2, "E", 1, 1, {"ohanami": 150}),
        (4, "B", 1, 0, {"garden": 60}),
        (4, "D", 1, 0, {"garden": 60}),
    ]


@EVERY_PERIOD
def test_exactly_the_games_with_a_result_in_which_two_people_met_count(profile, period):
    counting = [
        entry("A B", (9, 1), (0,)),
        entry("A B", (9, 1), (0,), rated=True),
        entry("A B", (9, 1), (0,), score_pad=True),
        entry("A bot B", (9, 1, 1), (0,)),
        entry("A guest", (9, 1), (0,)),
        entry("A B", (1, 99), (0,), rated=True, resigned=(1,), played_to_the_end=False),
    ]
    left_out = [
        entry("A", (99, 1), (0,), ((0,), ())),
        entry("A bot", (99, 1), (0,)),
        entry("A bot bot", (99, 1, 1), (0,), rated=True),
        entry("A B", (99, 1), (), played_to_the_end=False),
        entry("A B", (99, 1), (0,), played_on=True),
    ]
    keep(profile, *counting, *left_out)
    assert table(profile, period) == [(1, "A", 6, 6, {"garden": 9}), (2, "B", 5, 0, {"garden": 1})]
    assert (rank(profile, period).counted, rank(profile, period).left_out) == (6, 5)


@EVERY_PERIOD
def test_a_renamed_or_merged_person_is_one_and_a_removed_one_is_nobody(profile, period):
    keep(profile, entry("A C", (9, 1), (0,)), entry("C B", (1, 20), (1,)), entry("B A", (5, 1), (0,)))
    write(profile, merging.merge, "B", "A")
    write(profile, people.rename, "A", "Ann")
    write(profile, merging.remove, "C")
    assert table(profile, period) == [(1, "Ann", 3, 2, {"garden": 20})]  # no win against herself


@pytest.fixture
def in_seoul(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set here")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "KST-9")
        time.tzset()
        yield
    time.tzset()


def test_a_day_and_a_month_begin_at_five_in_the_local_morning(in_seoul, profile):
    times = ["2026-12-01 04:59", "2026-12-01 05:00", "2026-12-31 04:59", "2026-12-31 05:00"]
    times += ["2027-01-01 04:59", "2027-01-01 05:00"]
    ends = [datetime.fromisoformat(f"{each}+09:00") for each in times]
    keep(profile, *(entry(f"{n} guest", (1, 0), (0,), ended=ended) for n, ended in enumerate(ends)))
    today = model.day_of(ends[4])
    assert today == date(2026, 12, 31)
    periods = Period(today, today), Period.month_of(today), Period(), Period(date.min, date.max)
    shown = ["".join(line[1] for line in table(profile, period)) for period in periods]
    assert shown == ["34", "1234", "012345", "012345"]


def exported(name):
    return as_csv([Place(Person.new(name, "moon"), 1, 1, 1, {"garden": 9})], list(catalog.games()))


def test_the_file_is_for_korean_excel():
    assert (
        exported('김, "봄"')
        == (
            '\ufeff"Rank","Name","Games","Wins","Best score in Spring Garden","Best score in Ohanami"\r\n'
            '1,"김, ""봄""",1,1,9,""\r\n'
        ).encode()
    )


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+82", "-x", "@a", "007", "1-2", "3/4", "1e5", "true", "Mar-5", "＝A1", "오후 3시", '",=1'],
)
def test_a_name_that_a_spreadsheet_would_interpret_follows_a_tab(name):
    _header, line = csv.reader(io.StringIO(exported(name).decode("utf-8-sig")))
    assert line[:4] == ["1", f"\t{name}", "1", "1"]


def test_the_page_covers_screen_and_box_and_saves_what_it_shows(window, home):
    ann, bo, eve = (add_person(window.profile, name) for name in ("Ann", "Bo", "Eve"))
    store(window.profile, example("garden-standard-2"), [ann, eve])
    store_pad(window.profile, stored_pad("ohanami-standard-2", [ann, bo]))
    window.click("standings")
    assert {"Ann", "Bo", "Eve"} <= set(window.text.splitlines()) and "2 games" in window.text
    window.click("game:ohanami")
    window.click("export")
    (file,) = (home / "shared").glob("standings-today-ohanami-*.csv")
    assert file.read_text("utf-8-sig").splitlines()[1:] == ['1,"Ann",1,1,164', '2,"Bo",1,0,133']


def test_an_empty_page_says_so_and_follows_another_window(window, profile):
    window.click("standings")
    assert "The podium is empty" in window.text and window.targets["export"].action is None
    store(profile, example("garden-standard-2"), [add_person(profile, "Ann")])
    window.until(lambda: "Ann" in window.text, seconds=6)


def test_thousands_of_names_from_long_ago_open_on_all_time_and_are_tidy(window):
    ended = datetime.now(UTC) - timedelta(days=40)
    crowd = [entry(f"A{n} B{n}", (100, 9), (0,), ended=ended) for n in range(600)]
    pairs = [(Player(name, id=str(n)), Player("X", id="X")) for n, name in enumerate(AWKWARD_NAMES)]
    keep(window.profile, *crowd, *(replace(crowd[0], id=new_match_id(), players=pair) for pair in pairs * 12))
    window.click("standings")
    assert "All time · 648 games" in window.text and window.audit(SIZES[:1]) == []
    window.scene.controls.focus_on("places")
    window.app.draw()
    window.key("end")
    assert "1205" in window.text.splitlines()
