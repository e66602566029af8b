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
from common.screens import routes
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


def exported(name, *days):
    return as_csv(
        [Place(Person.new(name, "moon"), 1, 1, 1, {"garden": 9})], list(catalog.games()), Period(*days)
    )


def test_the_file_is_for_korean_excel():
    assert (
        exported('김, "봄"')
        == (
            '\ufeff"Rank","Name","Games","Wins","Best score in Spring Garden","Best score in Ohanami",'
            '"Period"\r\n1,"김, ""봄""",1,1,9,"","All time"\r\n'
        ).encode()
    )


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+82", "-x", "@a", "007", "1-2", "3/4", "1e5", "true", "Mar-5", "＝A1", "오후 3시", '",=1'),
        *("참", "거짓", "TRUE", "False", "#N/A"),
    ],
)
def test_a_name_that_a_spreadsheet_would_interpret_follows_a_tab(name):
    _header, line = csv.reader(io.StringIO(exported(name).decode("utf-8-sig")))
    assert line[:4] == ["1", f"\t{name}", "1", "1"]


@pytest.mark.parametrize(
    ("first", "last", "words"),
    [
        ("2027-01-14", "2027-01-14", "2027-01-14"),
        ("2028-02-01", "2028-02-29", "2028-02"),
        ("2028-02-01", "2028-02-28", "2028-02-01 to 2028-02-28"),
        ("9999-12-01", "9999-12-31", "9999-12"),
        ("2027-01-14", None, "From 2027-01-14"),
        (None, "2027-01-14", "Up to 2027-01-14"),
    ],
)
def test_the_file_states_its_period_as_text(first, last, words):
    data = exported("A", *(day and date.fromisoformat(day) for day in (first, last)))
    _header, line = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert line[-1] == f"\t{words}"


def test_the_page_covers_screen_and_box_and_saves_what_it_shows(window, home):
    ann, bo, eve = (add_person(window.profile, name) for name in ("Ann", "Bo", "Eve"))
    store(window.profile, example("garden-standard-2"), [ann, eve])
    store_pad(window.profile, stored_pad("ohanami-standard-2", [ann, bo]))
    window.use(routes.Standings())
    assert {"Ann", "Bo", "Eve"} <= set(window.text.splitlines()) and "2 games" in window.text
    window.click("game:ohanami")
    window.click("export")
    (file,) = (home / "shared").glob("standings-*-ohanami-saved-*.csv")
    day = f'"\t{file.name[10:20]}"'
    assert file.read_text("utf-8-sig").splitlines()[1:] == [f'1,"Ann",1,1,164,{day}', f'2,"Bo",1,0,133,{day}']


def test_there_are_no_standings_until_two_people_have_met_in_any_window(window, profile):
    keep(window.profile, entry("A bot", (9, 1), (0,)), entry("guest guest", (9, 1), (0,)))
    assert not read(window.profile, model.people_have_met)
    window.use(routes.Standings())
    assert "once two people have finished" in window.text and list(window.targets) == ["back"]
    assert window.audit(SIZES[:1]) == []
    store(profile, example("garden-standard-2"), [add_person(profile, "Ann")])
    window.until(lambda: "Ann" in window.text, seconds=6)


def test_thousands_of_names_from_long_ago_open_on_all_time_and_are_tidy(window):
    ended = datetime.now(UTC) - timedelta(days=40)
    crowd = [entry(f"A{n} B{n}", (100, 9), (0,), ended=ended) for n in range(600)]
    pairs = [(Player(name, id=str(n)), Player("X", id="X")) for n, name in enumerate(AWKWARD_NAMES)]
    keep(window.profile, *crowd, *(replace(crowd[0], id=new_match_id(), players=pair) for pair in pairs * 12))
    window.use(routes.Standings())
    assert "All time · 648 games" in window.text and window.audit(SIZES[:1]) == []
    window.scene.controls.focus_on("places")
    window.app.draw()
    window.key("end")
    assert "1205" in window.text.splitlines()


def seoul(moment):
    return datetime.fromisoformat(f"{moment}+09:00")


@pytest.fixture
def set_clock(in_seoul, monkeypatch):
    return lambda moment: monkeypatch.setattr(time, "time", seoul(moment).timestamp)


def banner(window):
    return next(line for line in window.text.splitlines() if " · " in line)


def podium(window):
    """What is written beside the list, between the banner and the explanation."""
    edge = window.targets["game:all"].rect.left
    lines = [each.text for each in window.written if each.rect.right < edge and each.text != "Back"]
    return lines[2:-1]


def test_at_one_in_the_morning_the_screen_and_the_file_agree_on_the_evening(set_clock, window, home):
    set_clock("2027-01-01 01:00")
    ends = seoul("2026-12-31 22:00"), seoul("2027-01-01 00:30")
    keep(window.profile, *(entry("참 거짓", (9, 1), (0,), ended=ended) for ended in ends))
    window.use(routes.Standings())
    assert banner(window) == "Tonight · 2 games" and "Today" not in window.text
    assert "Since 5 a.m. on Thu 31 December 2026" in window.text
    window.use("export", "ok", "period:month")
    assert banner(window) == "December 2026 · 2 games"
    window.use("export", "ok")
    for period in ("2026-12-31", "2026-12"):
        (file,) = (home / "shared").glob(f"standings-{period}-saved-*.csv")
        _header, *lines = csv.reader(io.StringIO(file.read_text("utf-8-sig")))
        assert [(line[1], line[-1]) for line in lines] == [("\t참", f"\t{period}"), ("\t거짓", f"\t{period}")]


def test_left_open_it_renames_the_evening_and_moves_on_with_the_next_game(set_clock, window):
    set_clock("2027-01-14 16:59")
    keep(window.profile, entry("A B", (9, 1), (0,), ended=seoul("2027-01-14 12:00")))
    window.use(routes.Standings(), "period:day")
    for moment, name in [("14 16:59", "Today"), ("14 17:00", "Tonight"), ("15 05:00", "Thu 14 January 2027")]:
        set_clock(f"2027-01-{moment}")
        window.wait()
        assert banner(window) == f"{name} · 1 game"
    keep(window.profile, entry("C D", (9, 1), (0,), ended=seoul("2027-01-15 05:00")))
    window.wait()
    assert banner(window) == "Today · 1 game"


def test_the_arrows_step_among_the_days_and_months_that_have_games(set_clock, window):
    set_clock("2027-01-14 20:00")
    keep(
        window.profile,
        entry("A B", (9, 1), (0,), ended=seoul("2026-10-03 20:00"), game="ohanami"),
        entry("A B", (9, 1), (0,), ended=seoul("2026-11-01 02:00")),
        entry("A bot", (9, 1), (0,), ended=seoul("2026-12-05 20:00")),
        entry("guest guest", (9, 1), (0,), ended=seoul("2026-12-06 20:00")),
        entry("A B", (9, 1), (0,), ended=seoul("2027-01-14 19:00")),
    )
    window.use(routes.Standings())
    for target, words, arrows in [
        ("period:day", "Tonight · 1 game", ["earlier"]),
        ("earlier", "Sat 31 October 2026 · 1 game", ["earlier", "later"]),
        ("earlier", "Sat 3 October 2026 · 1 game", ["later"]),
        ("period:month", "October 2026 · 2 games", ["later"]),
        ("later", "January 2027 · 1 game", ["earlier"]),
        ("earlier", "October 2026 · 2 games", ["later"]),
        ("period:day", "Sat 31 October 2026 · 1 game", ["earlier", "later"]),
        ("later", "Tonight · 1 game", ["earlier"]),
        ("game:ohanami", "Tonight · Ohanami · 0 games", ["earlier"]),
        ("earlier", "Sat 3 October 2026 · Ohanami · 1 game", []),
    ]:
        window.click(target)
        assert banner(window) == words
        assert [key for key in ("earlier", "later") if window.targets[key].action] == arrows
        assert bool(window.targets["export"].action) == ("0 games" not in words)


def test_games_from_a_clock_that_ran_ahead_can_be_reached(profile):
    keep(profile, entry("A B", (9, 1), (0,)))
    shown = read(profile, model.select, profile.people, "day", date(2020, 1, 1))
    assert (shown.period.first, shown.standings.counted) == (model.day_of(PAST), 1)


@pytest.mark.parametrize(
    ("wins", "expected"),
    [
        ("", ["Nobody on the list won a game."]),
        ("A", ["A", "1", "1 win"]),
        ("AAABBCD", ["B", "2", "2 wins", "A", "1", "3 wins", "C", "D", "3", "1 win"]),
        ("AABBC", ["A", "B", "1", "2 wins", "C", "3", "1 win"]),
        ("AAABBCDEFGH", ["B", "2", "2 wins", "A", "1", "3 wins", *"CDEFGH", "3", "1 win"]),
        ("ABCDEFG", ["7 people are level", "1", "1 win"]),
    ],
)
def test_the_podium_holds_all_who_are_level_and_nobody_without_a_win(window, wins, expected):
    lost_to_a_bot = entry("bot Y Z", (9, 1, 1), (0,))
    keep(window.profile, lost_to_a_bot, *(entry(f"{name} Z", (9, 1), (0,)) for name in wins))
    window.use(routes.Standings(), "period:day")
    assert podium(window) == expected
    assert window.audit(SIZES[:1]) == []


def test_the_column_heads_are_words(window):
    keep(window.profile, entry("A B", (9, 1), (0,)))
    window.use(routes.Standings())
    below = window.targets["period:all"].rect.bottom
    heads = {each.text for each in window.written if each.rect.top > below}
    assert {"Rank", "Name", "Games", "Wins", "Best score", "Spring Garden", "Ohanami"} <= heads
