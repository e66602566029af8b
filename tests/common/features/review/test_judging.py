import functools
import json
import random
from concurrent.futures import Future
from dataclasses import replace

import pytest

from common import catalog
from common.bots import think
from common.bots.worker import InProcess
from common.cli import main
from common.core import record
from common.features.review import judging
from common.features.review.judge import Judge
from common.features.review.judging import Verdict, costliest, decisions, judge
from common.features.review.model import Study
from common.features.review.table import StudyTable
from garden.rules import Move
from ohanami.rules import Place
from tests.support.driver import RECORDS, example


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(judging, "judge", functools.partial(judge, thoroughness=0.01))


def run(capsys, tmp_path, match, *options):
    path = tmp_path / "game.json"
    path.write_bytes(record.dumps(match.record()))
    assert main(["review", str(path), *options]) == 0
    return capsys.readouterr().out


def lead(state, side):
    """The side's final lead if everyone plays their best, by trying everything. For two sides."""
    view = state.view(None)
    if not view.to_move:
        return view.sheet().scores[side] - view.sheet().scores[1 - side]
    seat = view.to_move[0]
    best = max if seat in view.sides[side] else min
    return best(lead(state.play(move), side) for move in state.view(seat).legal_moves())


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("garden-standard-3", None),
        ("garden-tournament-4", 6),
        ("garden-solo-hard-1", 9),
        ("ohanami-standard-2", None),
        ("ohanami-standard-4", 14),  # two of the four have picked
    ],
)
def test_one_entry_a_move_with_a_legal_best(capsys, tmp_path, name, moves):
    match = example(name, moves)
    entries = json.loads(run(capsys, tmp_path, match, "--json"))["moves"]
    assert [entry["move"] for entry in entries] == list(match.record().moves)
    for entry, decision in zip(entries, decisions(match), strict=True):
        legal = decision.view.legal_moves()
        assert match.game.read_move(entry["best"]) in legal
        assert entry["best"] == entry["move"] if entry["loss"] == 0 else entry["loss"] > 0 and len(legal) > 1


def test_picks_of_one_turn_are_all_judged_before_any_of_them():
    match = example("ohanami-standard-3", 11)
    picks = decisions(match)[9:]
    assert [each.number for each in picks] == [10, 11]
    assert [each.view for each in picks] == [match.view(each.move.seat) for each in picks]
    assert all(each.view.picked == () for each in picks)


@pytest.mark.parametrize(
    ("name", "pile", "seen"), [("garden-standard-2", "bag", 8), ("ohanami-standard-2", "deck", 20)]
)
def test_what_nobody_has_seen_and_what_came_later_change_nothing(name, pile, seen):
    played = example(name, 4).record()
    hidden = played.deal[pile][seen:]
    random.Random(1).shuffle(hidden)
    other = replace(played, deal=played.deal | {pile: played.deal[pile][:seen] + hidden})
    longer = list(judging.review(example(name, 7)).values())
    shorter = judging.review(catalog.open_match(other))
    for (decision, verdict), later in zip(shorter.items(), longer[:4], strict=True):
        unplaced = decision.view.simultaneous and len(decision.then) < 2  # its faults will tell the placings
        assert verdict == (replace(later, faults=verdict.faults) if unplaced else later)


@pytest.mark.parametrize(
    ("name", "certain"),
    [("garden-standard-2", 4), ("garden-tournament-2", 4), ("garden-tie", 4), ("ohanami-standard-2", 4)],
)
def test_the_loss_is_exact_once_the_rest_is_certain(name, certain):
    match = example(name)
    for each in decisions(match)[-certain:]:
        state = match.states[each.step]
        leads = {move: lead(state.play(move), each.side) for move in each.view.legal_moves()}
        for move, exact in leads.items():
            verdict = judge(match.game.id, each.view, move)
            assert (verdict.lead, verdict.loss) == (exact, max(leads.values()) - exact)
            assert leads[verdict.best] == max(leads.values())


def test_plain_blunders_lose_points():
    no_flock_no_line = Move(1, "flycatcher-primrose", "f3")
    assert judge("garden", example("garden-standard-2", 17).view(1), no_flock_no_line).loss > 3
    wasted = decisions(example("ohanami-standard-2"))[32]
    assert wasted.move == Place(wasted.move.seat, 3, None)  # worth 8, and next to a garden's end
    assert judge("ohanami", wasted.view, wasted.move).loss > 5


def test_the_costliest_are_a_seat_s_three_worst_that_matter():
    moves = decisions(example("garden-standard-2", 10))
    losses = [1, 9, 4, 0.4, 2, 0, 3, 0, 0, 0]
    verdicts = {each: Verdict(each.move, 0, loss) for each, loss in zip(moves, losses, strict=True)}
    assert [each.number for each in costliest(verdicts, 0)] == [3, 7, 5]
    assert [each.number for each in costliest(verdicts, 1)] == [2]
    assert judging.total_loss(verdicts, 1) == 9.4


def test_the_text_names_the_costliest_moves_with_reasons(capsys, tmp_path):
    lines = run(capsys, tmp_path, example("garden-standard-2", 18)).splitlines()
    assert lines[18].split()[0] == "18"
    assert "Player 2: flycatcher with primrose on f3; better: " in lines[18]
    assert any(line.startswith("  Move 18 lost ") for line in lines)
    assert any("f3 - a quiet move" in line for line in lines)


def test_a_game_without_moves(capsys, tmp_path):
    assert run(capsys, tmp_path, example("ohanami-standard-2", 0)) == "No moves yet.\n"
    assert json.loads(run(capsys, tmp_path, example("garden-standard-2", 0), "--json"))["moves"] == []


def test_a_bad_move_is_refused_by_its_number(capsys, tmp_path):
    data = json.loads((RECORDS / "garden-standard-2.json").read_bytes())
    data["moves"][6]["cell"] = "d4"
    (tmp_path / "bad.json").write_text(json.dumps(data))
    assert main(["review", str(tmp_path / "bad.json"), "--json"]) == 1
    assert json.loads(capsys.readouterr().out) == {"error": "move 7: d4 is the pond"}


class Slow:
    def __init__(self):
        self.calls = []

    def submit_spare(self, function, game_id, view):
        self.calls.append((Future(), view))
        return self.calls[-1][0]


def test_in_the_background_it_gives_the_same_verdicts(monkeypatch):
    opinion = think.opinion
    monkeypatch.setattr(think, "opinion", lambda game_id, view, *_more: opinion(game_id, view, 0.01))
    match = example("ohanami-standard-2", 8)
    background, turns = Judge(match.game, InProcess()), Study(match).turns
    while len(background.turns) < len(turns):
        background.poll([], turns)
    in_order = sorted(background.verdicts, key=lambda each: each.number)
    assert [background.verdicts[each] for each in in_order] == list(judging.review(match).values())
    assert not background.poll([], turns)


def test_the_reader_s_seat_goes_first_and_cancelling_stops_every_call(window):
    window.app.runner = runner = Slow()
    table = window.show(StudyTable(window.app, example("garden-standard-3"), 0))
    assert {view.seat for _future, view in runner.calls} == {0}
    table.leave()
    assert all(future.cancelled() for future, _view in runner.calls)
    window.app.runner = InProcess()


def test_a_worker_that_fails_stops_the_review():
    runner, study = Slow(), Study(example("garden-standard-3"))
    background = Judge(study.match.game, runner)
    background.poll([], study.turns)
    runner.calls[0][0].set_exception(RuntimeError("the worker process keeps dying"))
    assert background.poll([], study.turns)
    assert background.failed
    assert all(future.done() for future, _view in runner.calls)
