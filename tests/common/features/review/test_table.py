"""The study table's review: the costliest turns, the graph, Show why and the habits."""

from concurrent.futures import Future

import pytest

from common.core.record import Player
from common.features.review import words
from common.features.review.habits_sheet import HabitsSheet
from common.features.review.table import StudyTable
from common.features.review.turns import turn_verdict
from common.i18n import sentence
from common.screens import routes
from common.screens.table.live import LiveTable
from common.table.shading import lost
from common.ui.layout import box
from tests.support.driver import AWKWARD_NAMES, SIZES, example
from tests.support.profiles import add_person
from tests.support.review import quick_judge, reviewed  # noqa: F401

UPRIGHT = (900, 1400)


def test_it_opens_on_the_loser_s_costliest_move(window):
    table = reviewed(window, example("garden-standard-2"))
    study, verdicts = table.study, table.judge.verdicts
    (worst,) = max(study.turns_by(1), key=lambda each: table.judge.turns[each].loss).decisions
    assert (study.seat, study.decision, table.table.view) == (1, worst, worst.view)
    assert table.table.context.suggestion == verdicts[worst].best
    assert "Finished 16 behind." in window.text
    assert table.table.rig.viewpoint == worst.view.position.tower_of(1)
    window.click("played")
    assert table.table.context.suggestion == worst.move
    window.click("seat:0")
    assert study.turn == table.figures.mistakes[0] and study.decision.move.seat == 0
    assert "Finished 16 ahead." in window.text
    assert table.table.rig.viewpoint == worst.view.position.tower_of(0)


def test_the_board_labels_the_played_move_with_its_loss_and_only_the_better_as_best(window):
    table = reviewed(window, example("garden-standard-2"))
    decision = table.study.decision
    label = lost(table.judge.verdicts[decision].loss)
    window.click("played")
    bed = window.targets[f"cell:{decision.move.cell}"].rect
    rim = box(bed.midtop, bed.w, 20)  # so that the label does not hide the tile
    on_the_rim = [each.text for each in window.written if rim.collidepoint(each.rect.center)]
    assert label in on_the_rim and "Best" not in on_the_rim
    assert window.targets["played"].label.startswith(f"Played  {label}:")


def test_a_person_is_reviewed_before_a_bot(window):
    match = example("garden-standard-2")
    match.players = (Player("Bom"), Player("Heron", "easy"))
    assert StudyTable(window.app, match).study.seat == 0


def test_enter_walks_through_the_costliest_turns_and_leaves(window):
    table, seen = reviewed(window, example("ohanami-standard-2")), []
    for _press in range(3):
        seen.append(table.study.turn)
        window.key("return")
    assert seen == table.figures.mistakes
    assert table not in window.app.scenes


def test_the_graph_and_the_arrows_choose_any_move(window):
    table = reviewed(window, example("garden-standard-3"), 0)
    study, turns, graph = table.study, table.study.turns_by(0), window.targets["graph"].rect
    window.click((graph.left + 6, graph.centery))
    assert study.turn is turns[0]
    assert window.targets["step-back"].action is None
    window.click("step-forward")
    assert study.turn is study.turns[1]
    window.drag("graph", (graph.right + 40, graph.centery))
    assert study.turn is turns[-1]
    table.controls.focus_on("graph")
    window.hover("graph")
    window.key("left")
    assert study.turn is turns[-2]


def test_an_ohanami_turn_is_one_decision_whose_parts_can_be_stepped_to(window):
    table = reviewed(window, example("ohanami-standard-2", 24))
    turn = table.study.turn
    assert str(turn.name) in window.text and f"This turn {lost(table.judge.turns[turn].loss)}" in window.text
    for number, decision in enumerate(turn.decisions, 1):
        window.click(f"part:{number}")
        part = window.targets[f"part:{number}"]
        assert part.selected and part.label.endswith(lost(table.judge.verdicts[decision].loss))
        assert (table.study.turn, table.table.view) == (turn, decision.view)


def test_the_panel_is_not_laid_out_again_during_a_drag(window, monkeypatch):
    table, drawn = reviewed(window, example("garden-standard-2", 6)), []
    window.press("hand:0")
    window.hover("cell:d1")
    graph = table.figures.graph
    monkeypatch.setattr(table.figures, "graph", lambda: drawn.append(1) or graph())
    for cell in ("d2", "d3", "c3"):
        window.hover(f"cell:{cell}")
    assert table.table.selection.carried is not None and not drawn


@pytest.mark.parametrize("name", ["garden-standard-2", "ohanami-standard-2"])
def test_trying_it_seats_a_person_in_a_practice_game(window, name):
    match = example(name)
    match.players = (Player("Other", "some program"), Player("Heron", "easy"))
    before, page = match.record(), reviewed(window, match)
    window.click("seat:1")
    decision = page.study.decision
    window.key("p")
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
    window.key("p")
    assert window.audit(SIZES[:1]) == []
    window.click(option)
    levels = [player.bot for player in window.scene.session.players]
    assert levels == [None if seat == page.study.seat else others for seat in range(3)]
    people = [player for player in window.scene.session.record().players if player.id]
    assert [player.name for player in people] == [
        player.name for seat, player in enumerate(match.players) if seat == page.study.seat or not others
    ]


def test_progress_shows_and_leaving_cancels(window, monkeypatch):
    asked = []
    monkeypatch.setattr(window.app.runner, "submit_spare", lambda *call: asked.append(Future()) or asked[-1])
    window.show(StudyTable(window.app, example("garden-standard-2")))
    assert "Judging moves: 0 of 17" in window.text
    assert not window.app.frame(1)  # nothing is drawn while waiting
    asked[0].set_exception(RuntimeError())
    window.wait()
    assert "The review stopped" in window.text
    window.click("leave")
    window.show(StudyTable(window.app, example("garden-standard-2")))
    window.click("leave")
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
def test_the_table_and_its_explanation_are_legible(window, name):
    reviewed(window, example(name, names=AWKWARD_NAMES[::-1]))
    window.click("played")
    assert window.audit([*SIZES, UPRIGHT]) == []
    window.click("why")
    assert window.audit([*SIZES, UPRIGHT]) == []
    window.key("escape")
    window.click("habits")
    assert window.audit() == []


@pytest.mark.parametrize("name", ["garden-standard-2", "ohanami-standard-3"])
def test_show_why_goes_through_each_costly_turn_and_ends_with_the_habits(window, name):
    table = reviewed(window, example(name))
    assert words.prospects(table.judge.turns[table.study.turn]) in window.text and "to win" in window.text
    window.click("why")
    for turn in table.figures.mistakes:
        points = table.explanation.points
        verdict = turn_verdict(table.game, turn.since(table.study.decision), table.judge.verdicts)
        assert table.study.turn == turn and points[0].heading.template.startswith("Played")
        assert points[-1].heading.template.startswith("Better")
        assert turn.decisions[1:] or (points[0].marked, points[-1].marked) == (
            turn.decisions[0].move,
            verdict.best,
        )
        for point in points:
            assert (table.table.view, table.table.context.suggestion) == (point.view, point.marked)
            told = " ".join(window.text.split())
            assert all(sentence(line) in told for line in point.lines)
            assert words.prospects(verdict) in told and words.prospects(verdict, best=True) in told
            window.key("return")
    assert isinstance(window.scene, HabitsSheet)
    assert lost(window.scene.costs[0].points) in window.text
    window.key("return")
    assert window.scene is table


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


@pytest.mark.parametrize("name", ["garden-standard-4", "ohanami-standard-4"])
def test_the_panel_fits_a_wide_screen_with_large_text(window, name):
    window.app.settings.text_size = "large"
    window.resize((1366, 768))
    window.use(routes.Study(example(name, 12)))
    assert window.app.canvas.rect.contains(window.targets["why"].rect)
