"""The daily garden in the window."""

import random
import shutil
from datetime import date, timedelta

import pytest

from common import catalog
from common.core import daily as core
from common.core.budget import Budget
from common.core.daily import Deal, Finish
from common.core.match import Match
from common.features.daily import model, streaks
from common.features.unfinished.model import move_saved_games
from common.profile import people
from common.saves.slots import all_slots
from common.screens import routes
from common.ui import clipboard
from tests.support.daily import enter_marks, enter_try
from tests.support.driver import SIZES, Driver
from tests.support.profiles import add_person, past_games, read, store, write
from tests.support.review import quick_judge  # noqa: F401
from tests.support.saving import save

DAY = date(2027, 1, 14)  # in a month of six weeks


@pytest.fixture
def clock(profile, monkeypatch):
    """Sets the date, and gives that day its marks, which would take seconds to work out."""

    def set_to(day):
        monkeypatch.setattr(streaks, "today", lambda: day)
        for game in catalog.games():
            enter_marks(profile, Deal(game, day), (-90, 18, 20))

    set_to(DAY)
    return set_to


@pytest.fixture
def window(profile, clock):
    write(profile, people.rename, profile.people.current.id, "봄")
    driver = Driver(introduced=["lessons", "garden:solo"])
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


def first_try(window, day=DAY, name="봄"):
    window.profile.flush()
    calendar = read(window.profile, model.load, window.profile.people.named(name), day)
    return calendar.first_try(Deal(catalog.load_game("garden"), day))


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
    assert "Marks −90, +18, +20" in window.text
    outcome = core.finish_of(play_out(window))
    onward = f"{18 - outcome.lead} more points to reach Swallow"
    assert onward in window.text and "Dove −90" in window.text
    clicks(window, "see-table")
    assert "1 of 3 marks" in window.text and onward in window.text
    clicks(window, "sheet")
    clicks(window, "copy", "calendar")
    assert screen(window) == "DailyPage" and "1-day streak" in window.text
    assert (first_try(window).finish, first_try(window).rated) == (outcome, True)
    assert [(past.kind, past.summary.daily) for past in past_games(window.profile)] == [("rated", True)]
    assert window.scene.controls.focus != "play:garden"
    assert "1 of 3 marks" in window.text and onward in window.text
    assert f"1 of 3 marks, {onward}" in window.targets["day:14"].tip
    assert window.targets["mark:garden:dove"].label == "Dove −90, reached"
    clicks(window, "copy:garden")
    window.key("f2")
    clicks(window, "copy:garden")
    lead = f"{outcome.lead:+}".replace("-", "−")
    english = f"Spring Garden, daily garden of 2027-01-14: lead {lead}, par +20"
    korean = f"2027-01-14 오늘의 정원(봄의 정원): 점수 차 {lead}, 목표 점수 차 +20"
    assert copied == [
        *[f"{english} · 1 of 3 marks, {onward} · Spring Table"] * 2,
        f"{korean} · 목표 3개 중 1개 달성, 제비까지 {18 - outcome.lead}점 · 스프링 테이블",
    ]


def test_it_is_taken_up_from_the_page_or_from_continue_even_after_midnight(window, clock):
    clicks(window, "play:garden")
    move(window)
    clicks(window, "menu", "leave")
    assert "Under way" in window.text
    clicks(window, "play:garden")
    assert window.scene.session.authority.match.cursor == 1
    clock(DAY + timedelta(1))
    clicks(window, "menu", "leave", "back", "continue")
    play_out(window)
    clicks(window, "calendar")
    assert "Thu 14 January" in window.text
    assert (
        first_try(window).finish
        and not first_try(window).late
        and not first_try(window, day=DAY + timedelta(1))
    )


@pytest.mark.parametrize(
    "way",
    [
        ("stakes:casual", "play:garden", "menu", "restart", "give-up"),
        ("stakes:casual", "play:garden", "menu", "abandon", "give-up", "play:garden"),
        ("play:garden", "menu", "resign", "give-up", "play:garden"),
    ],
    ids=["restart", "abandon", "call off"],
)
def test_giving_up_leaves_only_practice(window, way):
    clicks(window, *way)
    assert "Practice" in window.text
    assert not play_out(window).rated and "Practice" in window.text
    clicks(window, "calendar")
    assert "Given up" in window.text and not first_try(window).finish


@pytest.mark.parametrize("stakes", ["stakes:rated", "stakes:casual"])
def test_giving_up_without_a_result_warns_that_the_first_try_is_used_up(window, stakes):
    clicks(window, stakes, "play:garden", "menu", "resign" if stakes == "stakes:rated" else "abandon")
    assert "Your first try is given up." in window.text
    window.app.home()
    window.app.open(routes.Games("unfinished"))
    window.wait()
    clicks(window, "abandon")
    assert "Your first try is given up." in window.text and window.audit(SIZES[:1]) == []
    clicks(window, "give-up", "back", "daily")
    assert "Given up" in window.text and (all_slots(), past_games(window.profile)) == ([], [])


def test_a_resigned_first_try_is_a_loss_and_no_day_of_a_streak(window):
    clicks(window, "play:garden")
    for _ in range(2):
        move(window)
    clicks(window, "menu", "resign", "resign")
    window.until(lambda: screen(window) == "ScoreSheet")
    window.wait()
    assert "copy" not in window.targets and window.audit(SIZES[:1]) == []
    clicks(window, "calendar")
    assert "Given up" in window.text and "Start a streak" in window.text
    assert [(past.kind, past.summary.winners) for past in past_games(window.profile)] == [("rated", (1,))]


def test_a_second_running_copy_gets_no_second_first_try(window):
    other = Driver(introduced=["garden:solo"])
    other.click("daily")
    clicks(window, "play:garden")
    other.click("play:garden")
    assert "already being played" in other.text
    other.key("escape")
    outcome = core.finish_of(play_out(window))
    other.until(lambda: "Practise" in other.text)
    other.click("play:garden")
    assert not other.scene.session.rated and "Practice" in other.text
    other.close()
    assert first_try(window).finish == outcome


def test_a_copy_of_a_casual_first_try_is_practice(window, tmp_path):
    clicks(window, "stakes:casual", "play:garden", "menu", "leave")
    window.app.open(routes.DroppedFile(shutil.copy(all_slots()[0].record, tmp_path / "copy.json")))
    assert not play_out(window).rated
    assert first_try(window).waiting


def test_a_copy_of_a_rated_first_try_takes_no_move_back(window, tmp_path):
    clicks(window, "play:garden", "menu", "leave")
    copy = shutil.copy(all_slots()[0].record, tmp_path / "copy.json")
    clicks(window, "play:garden")
    move(window)
    clicks(window, "menu", "leave")
    window.app.open(routes.DroppedFile(copy))
    match = window.scene.session.authority.match
    assert (match.cursor, match.rated, len(all_slots())) == (1, True, 1)


def test_a_rated_first_try_offers_no_hint_take_back_or_restart(window):
    clicks(window, "play:garden")
    move(window)
    window.wait()
    table = window.scene
    assert "Rated" in window.text
    assert not [key for key in ("hint", "undo") if key in window.targets and window.targets[key].action]
    for key in ("h", "u"):
        window.key(key)
        window.wait()
    match = table.session.authority.match
    assert (window.scene, table.table.context.suggestion) == (table, None)
    assert (match.cursor, match.rated, match.assisted) == (1, True, False)
    clicks(window, "menu")
    assert {"restart", "abandon", "share"}.isdisjoint(window.targets) and window.audit(SIZES[:1]) == []


def test_a_casual_first_try_is_chosen_beforehand_has_help_and_says_so(window, copied):
    enter_marks(window.profile, Deal(catalog.load_game("garden"), DAY - timedelta(1)), (-502, -501, -500))
    clicks(window, "day:13", "stakes:casual", "play:garden")
    table = window.scene
    assert "Casual" in window.text
    window.key("h")
    window.until(lambda: table.table.context.suggestion)
    move(window)
    window.wait()
    window.key("u")
    assert (window.scene, table.session.authority.match.cursor) == (table, 0)
    play_out(window)
    clicks(window, "copy", "calendar")
    assert copied[0].endswith(" · Casual · Played later · Spring Table")
    assert "Casual · Played later" in window.text and "Start a streak" in window.text
    assert [past.kind for past in past_games(window.profile)] == ["casual"]


def test_the_daily_deal_played_again_through_its_review_sets_no_record(window):
    clicks(window, "play:garden")
    match = play_out(window)
    first = first_try(window)
    window.app.home()
    clicks(window, "night", "history", "review", "menu", "same-deal")
    assert screen(window) == "LiveTable"
    assert play_out(window).record().deal == match.record().deal
    assert [past.kind for past in past_games(window.profile)] == ["casual", "rated"]
    assert first_try(window) == first and "best" not in window.text


def test_a_deal_that_was_begun_by_its_code_is_said_to_be_practice(window):
    deal = Deal(catalog.load_game("garden"), DAY)
    save(
        window.profile,
        Match.new(deal.game, deal.setup.mode, [window.profile.people.current.player], deal.seed),
    )
    clicks(window, "play:garden")
    assert "You have played this deal at another table" in window.app.toast.text
    assert not play_out(window).rated and first_try(window) is None


def test_a_first_try_that_was_put_away_still_waits(window):
    clicks(window, "play:garden")
    move(window)
    clicks(window, "menu", "leave", "back")
    assert move_saved_games(away=True).count == 1
    clicks(window, "daily", "play:garden")
    match = window.scene.session.authority.match
    assert (match.cursor, match.rated, all_slots(away=True)) == (1, True, [])


def test_each_person_has_a_first_try(window):
    clicks(window, "play:garden", "menu", "leave")
    write(window.profile, people.choose, add_person(window.profile, "하루").id)
    window.wait()
    clicks(window, "play:garden", "menu", "leave")
    assert first_try(window, name="하루").waiting not in (None, first_try(window).waiting)


def test_the_marks_are_worked_out_once_while_the_page_or_the_table_is_open(window, monkeypatch):
    monkeypatch.setattr(core, "BUDGET", Budget(effort=1))
    clicks(window, "day:13", "play:ohanami")
    assert "Marks " not in window.text
    me, deal = window.profile.people.current, window.scene._deal
    window.until(lambda: read(window.profile, model.load, me, deal.day).marks(deal))
    assert "Marks " in window.text
    clicks(window, "menu", "leave")
    assert window.text.splitlines().count("…") == 3
    window.until(lambda: all(card.marks for card in window.scene._cards))
    monkeypatch.setattr(window.app.runner, "submit_spare", None)
    clicks(window, "back", "daily", "day:13")
    assert "…" not in window.text


@pytest.mark.parametrize("game", catalog.GAME_IDS)
def test_the_birds_games_lie_beside_the_first_try_at_the_same_step(window, game, monkeypatch):
    monkeypatch.setattr(core, "BUDGET", Budget(effort=1))
    deal, me = Deal(catalog.load_game(game), DAY - timedelta(1)), window.profile.people.current
    clicks(window, "day:13")
    window.until(lambda: all(card.marks for card in window.scene._cards))
    assert not window.targets[f"compare:{game}"].action
    own, rng = model.new_game(me, deal, practice=False, rated=True), random.Random(1)
    while not own.finished:
        own.submit(rng.choice(own.view(own.waiting()[0]).legal_moves()))
    store(window.profile, own)
    window.wait()
    clicks(window, f"compare:{game}")
    table, marks = window.scene, read(window.profile, model.load, me, deal.day).marks(deal)
    assert [(each.match.players[0].bot, each.final_lead()) for each in table.studies] == [
        (None, core.finish_of(own).lead),
        *((mark.level, mark.finish.lead) for mark in marks),
    ]
    turn = table.study.turns_by(0)[6]
    table.go_to(turn.decisions[0].step)
    clicks(window, "game:3")
    assert table.study is table.studies[3] and table.study.turn.name == turn.name
    assert table.table.view.position == table.study.state.view(0).position
    assert table.table.context.players == table.study.match.players
    window.until(lambda: all(one in table.judge.turns for each in table.studies for one in each.turns_by(0)))
    assert "keep:1" not in window.targets
    clicks(window, "game:0")
    assert table.study.turn == turn and "keep:1" in window.targets
    window.key("end")
    clicks(window, "game:1")
    assert table.study.step == table.study.last and window.audit(SIZES[:1]) == []
    clicks(window, "leave")
    write(window.profile, people.choose, add_person(window.profile, "하루").id)
    window.wait()
    assert not window.targets[f"compare:{game}"].action


@pytest.mark.parametrize("ending", ["played out", "resigned"])
def test_the_result_leads_to_the_birds_games(window, ending):
    clicks(window, "play:garden")
    if ending == "played out":
        play_out(window)
    else:
        for _ in range(2):
            move(window)
        clicks(window, "menu", "resign", "resign")
        window.until(lambda: screen(window) == "ScoreSheet")
        window.wait()
    clicks(window, "review")
    assert [each.match.players[0].bot for each in window.scene.studies] == [None, "dove", "normal", "master"]


def test_practice_shows_no_bird_s_game_while_the_first_try_waits(window, tmp_path):
    clicks(window, "stakes:casual", "play:garden", "menu", "leave")
    assert not window.targets["compare:garden"].action
    window.app.open(routes.DroppedFile(shutil.copy(all_slots()[0].record, tmp_path / "copy.json")))
    play_out(window)
    clicks(window, "review")
    assert len(window.scene.studies) == 1 and "once your first try is over" in window.app.toast.text


def test_midnight_turns_the_page(window, clock):
    assert "day:15" not in window.targets and not window.targets["later"].action
    clock(DAY + timedelta(1))
    window.wait()
    assert "Fri 15 January" in window.text and "day:15" in window.targets


@pytest.mark.parametrize(
    ("wrong", "way"),
    [(streaks.FIRST_DAY, "later"), (DAY - timedelta(3), "day:14"), (streaks.LAST_DAY, "played")],
)
def test_a_day_played_is_a_click_away_whatever_the_clock_says(window, clock, wrong, way):
    enter_try(window.profile, window.profile.people.current, DAY, finish=(77, 66))
    clock(wrong)
    window.wait()
    clicks(window, way)
    assert "77 : 66" in window.text
    assert bool(window.targets["play:ohanami"].action) == (wrong > DAY)
    window.key("home")
    assert str(wrong.year) in window.text


def test_the_fullest_page_and_result_can_be_read(window):
    me = window.profile.people.current
    for back in range(1, 120):
        outcome, old = Finish(188, 60 + 150 * (back % 2)), back == 119
        enter_try(
            window.profile, me, DAY - timedelta(back), "ohanami", finish=outcome, late=old, rated=not old
        )
    clicks(window, "stakes:casual", "play:garden")
    play_out(window)
    assert "119-day streak" in window.text
    for step in (lambda: window.key("f2"), lambda: window.click("details"), lambda: window.key("f2")):
        assert window.faults() == []
        step()
    clicks(window, "back", "calendar")
    assert window.audit() == []
