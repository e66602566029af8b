"""The standings: what counts, for whom and when; their page; and their file for a spreadsheet."""

import csv
import io
import time
from datetime import UTC, date, datetime, timedelta

import pytest
from common.storage import history, people, standings
from common.storage.history import Entry
from msgspec.structs import replace

from common import catalog
from common.core.record import Player
from common.features.standings.spreadsheet import as_csv
from tests.common.features.scorepad.test_pads import stored_pad
from tests.support.driver import AWKWARD_NAMES, SIZES, example

PAST = datetime(2026, 4, 1, tzinfo=UTC)


def entry(names, scores, winners, sides=None, **changes):
    players = tuple(Player(name, "easy" if name == "bot" else None) for name in names.split())
    sides = sides or tuple((seat,) for seat in range(len(players)))
    return replace(Entry("", PAST, "garden", "standard", players, sides, scores, winners, False), **changes)


def table(*entries):
    places = standings.rank(entries, people.load()).places
    return [(each.rank, each.person.name, each.games, each.wins, each.best) for each in places]


def keep(*entries):
    """In the index, which is all that the standings read."""
    history.folder().mkdir(parents=True, exist_ok=True)
    entries = [replace(each, name=f"{history.stamp(each.ended)}-{n}.json") for n, each in enumerate(entries)]
    for each in entries:
        each.path.touch()
    history.remember(*entries)


def test_people_are_ranked_by_wins_and_then_by_fewer_games():
    assert table(
        entry("A B C D", (70, 60), (0,), ((0, 2), (1, 3))),
        entry("A E", (150, 150), (0, 1), game="ohanami", boxed=True),
        entry("bot A", (90, 80), (0,)),
    ) == [
        (1, "A", 3, 2, {"garden": 80, "ohanami": 150}),
        (2, "C", 1, 1, {"garden": 70}),
        (2, "E", 1, 1, {"ohanami": 150}),
        (4, "B", 1, 0, {"garden": 60}),
        (4, "D", 1, 0, {"garden": 60}),
    ]


def test_solo_assisted_and_abandoned_games_are_left_out():
    solo = entry("A", (9, 1), (0,), ((0,), ()))
    entries = [solo, entry("A B", (9, 1), (0,), assisted=True), entry("A B", (9, 1), ())]
    assert standings.rank(entries, people.load()) == standings.Standings([], 0, 3)


def test_a_renamed_or_merged_person_is_one_and_a_removed_one_is_nobody():
    people.seat(map(Player, "ABC"))
    a, b, c = people.load().listed
    people.merge(b, into=a)
    people.rename(a, "Ann")
    people.remove(c)
    games = entry("A C", (9, 1), (0,)), entry("C B", (1, 20), (1,)), entry("B A", (5, 1), (0,))
    assert table(*games) == [(1, "Ann", 3, 3, {"garden": 20})]


@pytest.fixture
def in_seoul(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set here")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "KST-9")
        time.tzset()
        yield
    time.tzset()


def test_a_day_and_a_month_begin_at_five_in_the_local_morning(in_seoul):
    times = ["2026-12-01 04:59", "2026-12-01 05:00", "2026-12-31 04:59", "2026-12-31 05:00"]
    times += ["2027-01-01 04:59", "2027-01-01 05:00"]
    entries = [entry("A B", (1, 0), (0,), ended=datetime.fromisoformat(f"{each}+09:00")) for each in times]
    today = standings.day_of(entries[4].ended)
    assert today == date(2026, 12, 31)
    shown = [standings.within(entries, period, today) for period in ("today", "month", "all")]
    assert shown == [entries[3:5], entries[1:5], entries]


def exported(*names):
    entries = [entry("A bot", (9, 1), (0,), players=(Player(name), Player("", "easy"))) for name in names]
    return as_csv(standings.rank(entries, people.load()).places, list(catalog.games()))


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


def test_the_page_covers_screen_and_box_after_a_lost_index_and_saves_what_it_shows(window, home):
    history.add(example("garden-standard-2", names=["Ann", "Eve"]).record())
    history.add_boxed("1", stored_pad("ohanami-standard-2"))
    (history.folder() / "index.jsonl").unlink()
    window.click("standings")
    window.until(lambda: "export" in window.targets)
    assert {"Ann", "Bo", "Eve"} <= set(window.text.splitlines()) and "2 games" in window.text
    window.click("game:ohanami")
    window.click("export")
    (file,) = (home / "shared").glob("standings-today-ohanami-*.csv")
    assert file.read_text("utf-8-sig").splitlines()[1:] == ['1,"Ann",1,1,164', '2,"Bo",1,0,133']


def test_an_empty_page_says_so_and_follows_another_window(window):
    window.click("standings")
    assert "The podium is empty" in window.text and window.targets["export"].action is None
    history.add(example("garden-standard-2", names=["Ann"]).record())
    window.until(lambda: "Ann" in window.text, seconds=6)


def test_thousands_of_names_from_long_ago_open_on_all_time_and_are_tidy(window):
    ended = datetime.now(UTC) - timedelta(days=40)
    crowd = [entry(f"A{n} B{n}", (100, 9), (0,), ended=ended) for n in range(600)]
    named = [replace(crowd[0], players=(Player(name), Player("X"))) for name in AWKWARD_NAMES]
    keep(*crowd, *named * 12)
    window.click("standings")
    assert "All time · 648 games" in window.text and window.audit(SIZES[:1]) == []
    window.scene.controls.focus_on("places")
    window.app.draw()
    window.key("end")
    assert "1205" in window.text.splitlines()
