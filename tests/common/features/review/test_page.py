from concurrent.futures import Future

import pytest

from common.core.record import Player
from common.features.review.habits_sheet import HabitsSheet
from common.features.review.move import FullTable
from common.features.review.page import ReviewPage
from common.features.review.why import WhyPage
from common.screens.table.live import LiveTable
from common.ui.layout import box
from tests.support.driver import AWKWARD_NAMES, SIZES, example
from tests.support.profiles import add_person
from tests.support.review import quick_judge, reviewed  # noqa: F401


def test_it_opens_on_the_loser_s_costliest_move(window):
    page = reviewed(window, example("garden-standard-2"))
    worst = max(page.moves, key=lambda each: page.review.verdicts[each].loss)
    assert (page.seat, page.comparison.decision) == (1, worst)
    assert page.comparison.decision.view == worst.view
    assert page.comparison.context.suggestion == page.review.verdicts[worst].best
    assert "Finished 16 behind." in window.text
    window.click("played")
    assert page.comparison.context.suggestion == worst.move
    window.click("seat:0")
    assert page.comparison.decision.move.seat == 0
    assert "Finished 16 ahead." in window.text


def test_the_board_labels_the_played_move_with_its_loss_and_only_the_better_as_best(window):
    page = reviewed(window, example("garden-standard-2"))
    comparison, label = page.comparison, f"−{page.comparison.verdict.loss:.1f}"
    window.show(FullTable(comparison))
    window.click("played")
    written = {each.text: each.rect.center for each in window.written}
    bed = window.targets[f"cell:{comparison.decision.move.cell}"].rect
    rim = box(bed.midtop, bed.w, 20)  # so that the label does not hide the tile
    assert rim.collidepoint(written[label]) and not rim.collidepoint(written.get("Best", (0, 0)))


def test_a_person_is_reviewed_before_a_bot(window):
    match = example("garden-standard-2")
    match.players = (Player("Bom"), Player("Heron", "easy"))
    assert ReviewPage(window.app, match).seat == 0


def test_enter_walks_through_the_costliest_moves_and_leaves(window):
    page, seen = reviewed(window, example("ohanami-standard-2")), []
    for _press in range(3):
        seen.append(page.comparison.decision)
        window.key("return")
    assert seen == page.mistakes
    assert page not in window.app.scenes


def test_the_graph_and_the_arrows_choose_any_move(window):
    page = reviewed(window, example("garden-standard-3"))
    graph = window.targets["graph"].rect
    window.click((graph.left + 6, graph.centery))
    assert page.comparison.decision is page.moves[0]
    assert window.targets["step-back"].action is None
    window.click("step-forward")
    assert page.comparison.decision is page.moves[1]
    window.drag("graph", (graph.right + 40, graph.centery))
    assert page.comparison.decision is page.moves[-1]
    page.controls.focus_on("graph")
    window.hover("graph")
    window.key("left")
    assert page.comparison.decision is page.moves[-2]


@pytest.mark.parametrize("name", ["garden-standard-2", "ohanami-standard-2"])
def test_trying_it_seats_a_person_in_a_practice_game(window, name):
    match = example(name)
    match.players = (Player("Other", "some program"), Player("Heron", "easy"))
    before, page = match.record(), reviewed(window, match)
    window.click("seat:1")
    decision = page.comparison.decision
    page.comparison.try_it()
    assert isinstance(window.scene, LiveTable)
    session = window.scene.session
    assert session.view(1) == decision.view
    assert [(each.name, each.bot) for each in session.players] == [("Other", "master"), ("Heron", None)]
    assert session.record().played_on
    assert match.record() == before


@pytest.mark.parametrize(("option", "others"), [("master", "master"), ("people", None)])
def test_master_can_stand_in_for_the_other_people(window, option, others):
    match = example("garden-standard-3", 6)
    match.players = tuple(add_person(window.profile, name).player for name in ("Ann", "Bo", "Cy"))
    page = reviewed(window, match)
    window.click("try")
    assert window.audit(SIZES[:1]) == []
    window.click(option)
    levels = [player.bot for player in window.scene.session.players]
    assert levels == [None if seat == page.seat else others for seat in range(3)]
    people = [player for player in window.scene.session.record().players if player.id]
    assert [player.name for player in people] == [
        player.name for seat, player in enumerate(match.players) if seat == page.seat or not others
    ]


def test_progress_shows_and_leaving_cancels(window, monkeypatch):
    asked = []
    monkeypatch.setattr(window.app.runner, "submit", lambda *call: asked.append(Future()) or asked[-1])
    window.show(ReviewPage(window.app, example("garden-standard-2")))
    assert "Judging moves: 0 of 34" in window.text
    assert not window.app.frame(1)  # nothing is drawn while waiting
    asked[0].set_exception(RuntimeError())
    window.wait()
    assert "The review stopped" in window.text
    window.key("escape")
    window.show(ReviewPage(window.app, example("garden-standard-2")))
    window.key("escape")
    assert all(future.cancelled() for future in asked[1:])


@pytest.mark.parametrize("moves", [0, 1, 3])
@pytest.mark.parametrize("name", ["garden-standard-4", "ohanami-standard-3"])
def test_a_game_that_has_barely_begun(window, name, moves):
    reviewed(window, example(name, moves))
    for seat in range(3 if moves else 0):
        window.click(f"seat:{seat}")
        assert window.faults() == []
    assert ("The game is not over." if moves else "No moves yet.") in window.text


@pytest.mark.parametrize("name", ["garden-solo-hard-1", "ohanami-standard-4"])
def test_the_page_and_its_full_table_are_legible(window, name):
    page = reviewed(window, example(name, names=AWKWARD_NAMES[::-1]))
    assert window.audit() == []
    window.click("fullscreen")
    assert isinstance(window.scene, FullTable)
    window.click("played")
    assert window.scene.comparison.context.suggestion == page.comparison.decision.move
    assert window.audit() == []
    window.key("return")
    assert window.scene is page
    window.click("why")
    window.click("last")
    assert window.audit() == []
    window.key("escape")
    window.click("habits")
    assert window.audit() == []


@pytest.mark.parametrize("name", ["garden-standard-2", "ohanami-standard-3"])
def test_show_why_plays_out_each_costly_move_and_ends_with_the_habits(window, name):
    page = reviewed(window, example(name))
    assert "31% to win" in window.text
    window.click("why")
    for mistake in page.mistakes:
        why, verdict = window.scene, page.review.verdicts[mistake]
        assert isinstance(why, WhyPage)
        assert [each.table.context.suggestion for each in why.playouts] == [mistake.move, verdict.best]
        assert all(str(fault.words) in window.text for fault in verdict.faults)
        assert ">99% to win" in window.text
        if mistake is page.mistakes[0]:
            window.until(lambda why=why: why.step == why.last > 0)
            assert [each.table.view for each in why.playouts] == [e.moments[-1].view for e in why.playouts]
        window.key("return")
    assert isinstance(window.scene, HabitsSheet)
    assert f"−{window.scene.costs[0].points:.1f}" in window.text
    window.key("return")
    assert window.scene is page


def test_a_failed_worker_costs_only_the_playouts_and_the_earlier_games(window, monkeypatch):
    reviewed(window, example("garden-standard-2"))
    failed = Future()
    failed.set_exception(RuntimeError())
    monkeypatch.setattr(window.app.runner, "submit", lambda *call: failed)
    window.click("why")
    assert "could not be played out" in window.text
    window.key("escape")
    window.click("habits")
    assert "in this game" in window.text
