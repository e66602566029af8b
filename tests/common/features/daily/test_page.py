"""The daily garden in the window."""

import random
import shutil
from datetime import date, timedelta

import pytest
from common.storage import away, daily, history, people
from common.storage.daily import Try

from common import catalog
from common.core import daily as core
from common.core.budget import Budget
from common.core.daily import Deal, Finish
from common.saves.slots import all_slots
from common.screens import routes
from common.ui import clipboard
from tests.support.driver import Driver

DAY = date(2027, 1, 14)  # in a month of six weeks
PAR = Finish(100, 80)


@pytest.fixture
def clock(monkeypatch):
    """Sets the date, and gives that day its pars, which would take seconds to work out."""

    def set_to(day):
        monkeypatch.setattr(daily, "today", lambda: day)
        for game in catalog.games():
            daily.keep_par(Deal(game, day), PAR)

    set_to(DAY)
    return set_to


@pytest.fixture
def window(clock):
    driver = Driver(names=["봄"], introduced=["lessons", "garden:solo"])
    driver.click("daily")
    yield driver
    driver.close()


@pytest.fixture
def copied(monkeypatch):
    lines = []
    monkeypatch.setattr(clipboard, "copy", lambda line: not lines.append(line))
    return lines


def screen(window):
    return type(window.scene).__name__


def first_try(game="garden", day=DAY, name="봄"):
    return daily.load(people.load().named(name)).first_try(Deal(catalog.load_game(game), day))


def clicks(window, *names):
    for name in names:
        window.click(name)


def move(window):
    session = window.scene.session
    session.submit(random.Random(session.revision).choice(session.view(0).legal_moves()))


def play_out(window):
    """A solo game, at random."""
    match = window.scene.session.authority.match
    while not match.finished:
        move(window)
    window.until(lambda: screen(window) == "ScoreSheet")
    window.wait()
    return match


def test_a_first_try_from_the_page_to_the_calendar(window, copied):
    window.key("return")
    assert "Par +20" in window.text
    outcome = core.outcome(play_out(window))
    assert f"par +20: {20 - outcome.lead} short of par" in window.text
    clicks(window, "copy", "calendar")
    assert screen(window) == "DailyPage" and "1-day streak" in window.text
    assert (first_try().outcome, first_try().assisted) == (outcome, False)
    assert [entry.assisted for entry in history.read_index()[0]] == [False]
    assert window.scene.controls.focus != "play:garden"
    clicks(window, "copy:garden")
    window.key("f2")
    clicks(window, "copy:garden")
    lead = f"{outcome.lead:+}".replace("-", "−")
    assert copied == [
        *[f"Spring Garden, daily garden of 2027-01-14: lead {lead}, par +20 · Spring Table"] * 2,
        f"2027-01-14 오늘의 정원(봄의 정원): 점수 차 {lead}, 목표 점수 차 +20 · 스프링 테이블",
    ]


def test_it_is_taken_up_from_the_page_or_from_continue_even_after_midnight(window, clock):
    clicks(window, "play:garden")
    move(window)
    clicks(window, "menu", "close")
    assert "Under way" in window.text
    clicks(window, "play:garden")
    assert window.scene.session.authority.match.cursor == 1
    clock(DAY + timedelta(1))
    clicks(window, "menu", "close", "back", "continue")
    play_out(window)
    clicks(window, "calendar")
    assert "Thu 14 January" in window.text
    assert first_try().outcome and not first_try().late and not first_try(day=DAY + timedelta(1))


@pytest.mark.parametrize(
    "way", [("first", "option:0"), ("trash", "option:0", "play:garden")], ids=["restart", "abandon"]
)
def test_giving_up_leaves_only_practice(window, way):
    clicks(window, "play:garden", "menu", *way)
    assert "Practice" in window.text
    assert play_out(window).assisted and "Practice" in window.text
    clicks(window, "calendar")
    assert "Given up" in window.text and not first_try().outcome


def test_a_second_running_copy_gets_no_second_first_try(window):
    other = Driver(names=["봄"], introduced=["garden:solo"])
    other.click("daily")
    clicks(window, "play:garden")
    other.click("play:garden")
    assert "already being played" in other.text
    other.key("escape")
    outcome = core.outcome(play_out(window))
    other.click("play:garden")
    assert other.scene.session.authority.match.assisted and "Practice" in other.text
    other.close()
    assert first_try().outcome == outcome


def test_a_copy_of_the_saved_game_is_practice(window, tmp_path):
    clicks(window, "play:garden", "menu", "close")
    window.app.open(routes.DroppedFile(shutil.copy(all_slots()[0].record, tmp_path / "copy.json")))
    assert play_out(window).assisted
    assert first_try().waiting


@pytest.mark.parametrize("help_key", ["h", "u"])
def test_help_is_shown(window, copied, help_key):
    daily.keep_par(Deal(catalog.load_game("garden"), DAY - timedelta(1)), Finish(0, 500))
    clicks(window, "day:13", "play:garden")
    session = window.scene.session
    while not session.authority.match.seen_since(max(session.authority.match.cursor - 1, 0), [0]):
        move(window)
    window.wait()
    window.key(help_key)
    if session.question:
        clicks(window, "option:0")
    play_out(window)
    clicks(window, "copy", "calendar")
    assert copied[0].endswith(" · Assisted · Played later · Spring Table")
    assert "Assisted · Played later" in window.text and "Start a streak" in window.text


def test_a_first_try_that_was_put_away_still_waits(window):
    clicks(window, "play:garden")
    move(window)
    clicks(window, "menu", "close", "back")
    assert away.put_all_away().moved == 1
    clicks(window, "daily", "play:garden")
    match = window.scene.session.authority.match
    assert (match.cursor, match.assisted, away.count(away=True)) == (1, False, 0)


def test_each_person_has_a_first_try(window):
    clicks(window, "play:garden", "menu", "close")
    clicks(window, "players")
    window.app.settings.names = ["하루"]
    clicks(window, "back", "play:garden")
    assert first_try(name="하루").waiting not in (None, first_try().waiting)


def test_a_lost_file_gives_no_second_first_try(window, home, clock):
    clicks(window, "play:garden")
    outcome = core.outcome(play_out(window))
    window.app.home()
    (home / "daily.json").unlink()
    clock(DAY)
    window.app.open(routes.Daily())
    window.app.draw()
    window.targets["play:garden"].action()  # before the search has answered
    assert window.scene.session.authority.match.assisted
    assert first_try().outcome == outcome


def test_par_is_worked_out_once_while_the_page_or_the_table_is_open(window, monkeypatch):
    monkeypatch.setattr(core, "BUDGET", Budget(effort=1))
    clicks(window, "day:13", "play:ohanami")
    assert "Par " not in window.text
    window.until(lambda: daily.load(people.load().named("봄")).par(window.scene._deal))
    assert "Par " in window.text
    clicks(window, "menu", "close")
    assert window.text.splitlines().count("…") == 1
    window.until(lambda: not window.scene._par)
    monkeypatch.setattr(window.app.runner, "submit_spare", None)
    clicks(window, "back", "daily", "day:13")
    assert "…" not in window.text


def test_midnight_turns_the_page(window, clock):
    assert "day:15" not in window.targets and not window.targets["later"].action
    clock(DAY + timedelta(1))
    window.wait()
    assert "Fri 15 January" in window.text and "day:15" in window.targets


@pytest.mark.parametrize(
    ("wrong", "way"), [(daily.FIRST_DAY, "later"), (DAY - timedelta(3), "day:14"), (daily.LAST_DAY, "played")]
)
def test_a_day_played_is_a_click_away_whatever_the_clock_says(window, clock, wrong, way):
    me = people.load().named("봄")
    daily.enter(me, Try(me.id, "garden", DAY, outcome=Finish(77, 66)))
    clock(wrong)
    window.wait()
    clicks(window, way)
    assert "77 : 66" in window.text
    assert bool(window.targets["play:ohanami"].action) == (wrong > DAY)
    window.key("home")
    assert str(wrong.year) in window.text


def test_the_fullest_page_and_result_can_be_read(window):
    me = people.load().named("봄")
    for back in range(1, 120):
        outcome, old = Finish(188, 60 + 150 * (back % 2)), back == 119
        daily.enter(me, Try(me.id, "ohanami", DAY - timedelta(back), late=old, assisted=old, outcome=outcome))
    clicks(window, "play:garden")
    window.scene.session.mark_assisted()
    play_out(window)
    assert "119-day streak" in window.text
    for step in (lambda: window.key("f2"), lambda: window.click("details"), lambda: window.key("f2")):
        assert window.faults() == []
        step()
    clicks(window, "calendar")
    assert window.audit() == []
