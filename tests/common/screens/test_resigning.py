"""Resigning at one screen, and all that the result then leads to."""

from dataclasses import replace

import pytest

from common.features.title.page import Menu
from common.saves.slots import all_slots
from common.screens.table.live import LiveTable
from common.screens.table.standings import standings
from tests.support.driver import AWKWARD_NAMES, SIZES
from tests.support.profiles import add_person, past_games, progress_of
from tests.support.review import quick_judge  # noqa: F401
from tests.support.screens import bird, play_saved, play_until, result, seated_example


def rated_table(window, name, seats, moves):
    """In `seats`, a dot is a bot and anything else is a person's name."""
    players = [bird("wren") if each == "." else add_person(window.profile, each).player for each in seats]
    return play_saved(window, seated_example(name, players, moves, rated=True))


def resign(window, session, seat):
    window.use("menu", "resign")
    if len(session.local) > 1:
        assert "Who resigns?" in window.text
        window.click(f"seat:{seat}")
    window.click("resign")


@pytest.mark.parametrize(
    ("name", "seats", "moves", "goes_on"),
    [
        ("garden-standard-2", "A.", 8, False),
        ("garden-standard-2", "AB", 9, False),
        ("garden-standard-3", "AB.", 24, True),
        ("garden-standard-3", "A..", 9, False),
        ("garden-standard-4", "AB..", 12, False),
        ("garden-solo-hard-1", "A", 4, False),
        ("ohanami-standard-2", "AB", 12, False),
        ("ohanami-standard-3", "AB.", 108, True),
        ("ohanami-standard-3", "A..", 45, False),
        ("ohanami-standard-4", "ABC.", 156, True),
    ],
)
def test_resigning_is_a_loss_whose_result_leads_everywhere(window, name, seats, moves, goes_on):
    session = rated_table(window, name, seats, moves)
    resign(window, session, 0)
    assert session.over != goes_on
    if goes_on:
        assert window.app.toast.text == "A has resigned. A bot plays the seat to the end."
        play_until(window, session, lambda: False)
    assert "A resigned." in result(window)
    (past,) = past_games(window.profile)
    assert (past.kind, past.summary.resigned, past.summary.played_to_the_end) == ("rated", (0,), goes_on)
    assert past.summary.winners == session.sheet().winners and 0 not in past.summary.winners
    ranked = standings(session.game, session.view(None), session.sheet(), session.players)
    assert {each.side: each.rank - 1 for each in ranked} == dict(enumerate(past.summary.ranks()))
    assert (progress_of(window.profile, past.players[0]).games, all_slots()) == (1, [])
    window.use("side:0", "details")
    assert "A resigned." in window.text
    window.click("back")
    for steps, reached in (
        (("share",), "SharePanel"),
        (("review", "step-forward", "<end>"), "StudyTable"),
    ):
        sheet = window.scene
        window.use(*steps)
        assert reached in [type(scene).__name__ for scene in window.app.scenes]
        if reached == "StudyTable":
            replayed, live = window.scene.sheet(), session.sheet()
            assert replace(replayed, tie_break=None) == replace(live, tie_break=None)
            assert (
                str(replayed.tie_break) == str(live.tie_break) == "A resigned."
                and "A resigned." in window.text
            )
        window.app.pop_to(sheet)
        window.wait()
    window.click("see-table")
    assert ("first" in window.targets) == goes_on
    assert (window.scene.table.context.actor, "sheet" in window.targets) == (None, True)
    assert "A resigned." in window.text


def test_a_garden_that_is_resigned_scores_its_lines_as_they_stand(window):
    session = rated_table(window, "garden-standard-2", "AB", 20)
    position = session.view(None).position
    resign(window, session, 0)
    (past,) = past_games(window.profile)
    assert past.summary.scores == session.sheet().scores == position.final_sheet(position.flocks).scores
    assert past.summary.scores != position.flocks


def test_each_person_at_a_rated_table_sees_their_rating(window):
    resign(window, rated_table(window, "garden-standard-2", "AB", 9), 0)
    words = result(window)
    assert "A\n17\nFirst rating\n702\n" in words and "B\n17\nFirst rating\n898\n" in words
    assert window.audit() == []


def test_whoever_resigned_stands_last_even_with_the_best_score(window):
    session = rated_table(window, "garden-standard-3", "ABC", -1)
    resign(window, session, 1)
    play_until(window, session, lambda: False)
    ranked = standings(session.game, session.view(None), session.sheet(), session.players)
    assert (ranked[-1].name, ranked[-1].rank) == ("B", 3)
    assert ranked[-1].score > ranked[1].score


@pytest.mark.parametrize(("name", "moves"), [("garden-standard-3", 9), ("ohanami-standard-3", 18)])
def test_the_hand_of_somebody_who_resigned_is_never_shown_again(window, name, moves):
    session = rated_table(window, name, "AB.", moves)
    window.click("curtain")
    leaving = window.scene.table.view.seat
    resign(window, session, leaving)
    window.wait(0.5)
    assert (window.scene.table.view.seat, window.scene.table.context.actor) == (1 - leaving, 1 - leaving)
    resign(window, session, 1 - leaving)
    result(window)
    assert session.sheet().winners == (2,)


@pytest.mark.parametrize(("name", "moves"), [("garden-standard-2", 2), ("ohanami-standard-3", 0)])
def test_before_ones_second_move_the_game_is_called_off(window, name, moves):
    session = rated_table(window, name, "A.."[: int(name[-1])], moves)
    window.use("menu", "resign")
    assert "Call this game off?" in window.text
    window.click("resign")
    assert isinstance(window.scene, Menu) and "continue" not in window.targets
    assert progress_of(window.profile, session.record().players[0]).games == 0


@pytest.mark.parametrize("key", ["<return>", "<escape>"])
def test_enter_and_esc_keep_playing(window, key):
    session = rated_table(window, "garden-standard-2", "A.", 8)
    window.use("menu", "resign", key)
    assert isinstance(window.scene, LiveTable) and session.resigned == ()


def test_a_rematch_after_resigning_is_a_new_rated_game_for_everybody(window):
    session = rated_table(window, "garden-standard-3", "AB.", -3)
    resign(window, session, 0)
    play_until(window, session, lambda: False)
    result(window)
    window.click("rematch")
    again = window.scene.session
    assert (again.rated, again.resigned, again.local) == (True, (), (0, 2))


@pytest.mark.parametrize(("name", "moves"), [("garden-standard-4", 12), ("ohanami-standard-3", 45)])
def test_resigning_has_no_faults(window, name, moves):
    session = rated_table(window, name, AWKWARD_NAMES[1:3] + ["."] * (int(name[-1]) - 2), moves)
    window.use("menu", "resign", "seat:0")
    assert window.audit(SIZES[:1]) == []
    window.click("resign")
    if not session.over:
        resign(window, session, 1)
    result(window)
    for steps in ((), ("details",), ("back", "see-table")):
        window.use(*steps)
        assert window.audit(SIZES[:1]) == []


def test_no_seat_is_the_default_answer_to_who_resigns(window):
    session = rated_table(window, "garden-standard-2", "AB", 9)
    window.use("menu", "resign")
    assert window.focus == "cancel"
    assert len({each.colour for each in window.written if each.text in ("A", "B")}) == 1
    window.key("return")
    assert isinstance(window.scene, LiveTable) and not session.resigned
