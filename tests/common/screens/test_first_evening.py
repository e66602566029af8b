"""What people who have not read the manual expect of the seats, the result and the standings."""

from datetime import datetime

import pytest

from common import catalog
from common.core.record import Player
from common.features.guests import model as guests
from common.features.standings import model as standings
from common.features.standings.page import StandingsPage
from common.saves import slots
from common.screens import routes
from common.screens.setup.page import SetupPage
from common.screens.table.live import LiveTable
from common.screens.table.sheet import ScoreSheet
from common.screens.table.tally import named
from common.session.base import Session
from tests.support.audit import RecordingCanvas
from tests.support.driver import AWKWARD_NAMES, SIZES, example
from tests.support.network_screens import host_in, start, started, wait
from tests.support.profiles import add_person, read, store, write
from tests.support.screens import (
    go_home,
    owner,
    play_as,
    play_saved,
    play_until,
    result,
    seated_example,
    share_the_computer,
    start_game,
    table_session,
    won_by,
)


def test_enter_accepts_a_name_and_starts_nothing(window):
    window.use("play:garden", "seat:0", "name", "=Ann", "<return>")
    assert isinstance(window.scene, SetupPage) and "name" not in window.targets
    assert (window.targets["seat:0"].label, window.focus) == ("Seat 1: Ann", "start")


def test_a_new_player_can_type_at_once_above_the_birds(window):
    window.use("play:garden", "seat:1")
    assert "Type a name to be in the standings" in window.text
    window.type("Bo")
    assert window.targets["seat:1"].label == "Seat 2: Bo" and "Drag a seat" in window.text
    assert window.targets["name"].rect.bottom < window.targets["kind:easy"].rect.top


def test_open_hands_are_offered_beside_start_while_a_seat_is_open(window):
    window.use("play:garden", "seat:1", "seat:3")
    bird = window.targets["kind:master"].rect
    assert window.audit(SIZES[:1]) == []
    window.click("kind:master")
    assert window.targets["kind:master"].rect == bird and window.audit(SIZES[:1]) == []
    window.use("open-hands:True", "start")
    assert table_session(window).open_hands


@pytest.mark.parametrize(("answer", "name"), [("same", "Kim"), ("other", "Kim 2")])
def test_a_guest_who_types_a_listed_name_is_who_is_playing(window, answer, name):
    add_person(window.profile, "Kim")
    share_the_computer(window)
    window.use("guests", "not now", "play:ohanami", "seat:0", "name", "=Kim", "start", answer)
    table_session(window)
    assert owner(window).name == name
    go_home(window)
    assert start_game(window, "ohanami").players[0].name == name


def test_each_namesake_is_offered_with_their_last_game(window):
    add_person(window.profile, "김민수")
    second = add_person(window.profile, "김민수 2", "koi")
    add_person(window.profile, "김민수아")
    store(window.profile, won_by(second, "hard"), ended=datetime(2026, 3, 4, 12).astimezone())
    window.use("play:garden", "seat:0", "name", "=김민수", "start")
    assert set(window.targets) == {"same", "same:1", "other", "cancel"} and window.focus == "cancel"
    assert "Last played 2026-03-04" in window.text
    window.click("same:1")
    assert table_session(window).record().players[0] == second.player


def test_many_namesakes_fit(window):
    name = AWKWARD_NAMES[1][:30]
    for number in ("", *(f" {each}" for each in range(2, 8))):
        add_person(window.profile, name + number)
    window.use("play:garden", "seat:0", "name", "=" + name, "start")
    assert "with their number" in " ".join(window.text.split()) and window.audit(SIZES[:1]) == []


def test_the_result_says_under_which_name_a_guest_is_recorded(window, tables):
    add_person(window.profile, "봄")
    add_person(window.profile, "봄 2")
    host = host_in(window, "garden", "human,remote")
    link = tables.guest(host.invitation, "봄")
    wait(window, lambda: "same:1" in window.targets)
    window.click("other")
    session = start(window).session
    wait(window, lambda: link.inbox)
    guest = Session(link)

    def play():
        for each in (session, guest):
            each.poll(ready=True)
            for seat in set(each.waiting()) & set(each.local):
                each.submit(each.view(seat).legal_moves()[0])
        return session.over

    wait(window, play)
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    wait(window, lambda: "봄 is recorded as 봄 3" in window.text)


def test_an_unnamed_guest_keeps_their_emblem_when_others_get_up(window):
    window.use("play:garden", "seat:0", "name", "=Mum", "seat:1", "=Sam", "seat:3")
    (before,) = [key for key, each in window.targets.items() if key.startswith("emblem:") and each.selected]
    window.use("seat:0", "kind:wren", "seat:1", "kind:dove", "start")
    assert [f"emblem:{each.emblem}" for each in table_session(window).players if not each.bot] == [before]


def test_an_unnamed_guest_avoids_the_emblems_of_listed_people(window):
    add_person(window.profile, "Sam", "maple")
    window.use(routes.NewScorePad(), "score")
    assert [each.emblem for each in window.scene.pad.players] == ["blossom", "pine"]


def test_nobody_without_a_name_is_in_the_standings_and_the_page_says_so(window):
    profile, ann = window.profile, add_person(window.profile, "Ann")
    store(
        profile, seated_example("garden-standard-3", [owner(window).player, ann.player, Player("Player 3")])
    )
    store(profile, won_by(ann, "hard"))
    for _ in ("unnamed", "under a dated label"):
        places = read(profile, standings.rank, profile.people, standings.Period()).places
        assert [place.person.name for place in places] == ["Ann"]
        write(profile, guests.welcome, [])
    window.show(StandingsPage(window.app))
    text = " ".join(window.text.split())
    assert "Type a name at your seat" in text and "1 game with only one person, or no result" in text


def test_the_result_ignores_enter_for_a_moment(window):
    window.app.enter_guard_seconds = 1
    window.sit(example("garden-standard-2"))
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    window.use("<return>", "<space>")
    assert isinstance(window.scene, ScoreSheet)
    window.wait(1)
    window.key("return")
    assert isinstance(window.scene, LiveTable) and not window.scene.finished


def test_the_medal_is_clear_of_the_winners_name(window, monkeypatch):
    window.sit(example("garden-standard-2", names=["Golden Sparrow", "Violet Sparrow"]))
    result(window)
    pictures = []
    monkeypatch.setattr(RecordingCanvas, "image", lambda _, *drawn, **options: pictures.append(drawn))
    names = [each.rect for each in window.written if each.text.endswith("Sparrow")]
    medals = [rect for name, rect, *_ in pictures if name == "common/laurel"]
    assert (len(names), len(medals)) == (3, 3)
    assert not any(medal.collidelistall(names) for medal in medals)


def test_the_tally_names_partners_in_the_order_of_their_plate():
    players = [Player(name) for name in ("Sam", "Bo", "Mum", "Cy")]
    assert named({frozenset(["Mum", "Sam"]): 1}, players) == [("Sam & Mum", 1)]


def test_the_way_back_from_the_table_is_called_the_result(window):
    window.sit(example("garden-standard-2"))
    result(window)
    window.click("see-table")
    assert window.targets["sheet"].label == "Result"


@pytest.mark.parametrize("moved", [False, True])
def test_a_rematch_waits_under_continue_only_once_somebody_has_moved(window, moved):
    play_saved(window, won_by(play_as(window, "Ann"), "easy"))
    result(window)
    window.click("rematch")
    session = window.scene.session
    play_until(window, session, lambda: not moved or len(session.record().moves) > 1)
    go_home(window)
    window.profile.flush()
    assert len(slots.all_slots()) == moved


def test_a_half_empty_score_pad_is_not_counted_by_enter(window):
    window.use(routes.NewScorePad(catalog.load_game("ohanami")), "score", "<3>", "<return>", "<4>", "count")
    assert "You have filled in 2 of the 14 counts." in " ".join(window.text.split())
    assert window.focus == "correct"


def test_a_host_who_leaves_is_told_that_a_guest_is_still_playing(window, tables):
    started(window, tables)
    window.use("menu", "leave")
    assert "Still playing: 봄." in window.text and window.audit(SIZES[:1]) == []
    window.key("return")
    assert isinstance(window.scene, LiveTable)
    window.use("menu", "leave", "leave")
    assert len(window.app.scenes) == 1
