"""Show why, as it is told on the study table and by the command."""

import json

import pytest

from common import i18n
from common.cli import main
from common.core import record
from common.features.review import why
from common.features.review.judging import Verdict, decisions
from ohanami.rules import Place
from tests.support.driver import example
from tests.support.review import quick_judge, reviewed  # noqa: F401


def explained(match, number, **options):
    """The points for a move, as if the first other legal one were better."""
    decision = decisions(match)[number - 1]
    other = next(move for move in decision.view.legal_moves() if move != decision.move)
    return why.explain(match.record(), decision, Verdict(other, 0, 2), **options)


def text_of(points):
    return " ".join(i18n.say(each) for point in points for each in (point.heading, *point.lines))


@pytest.mark.parametrize(
    ("name", "moves", "number"),
    [
        ("garden-standard-3", None, 9),
        ("garden-standard-4", 30, 30),
        ("garden-solo-hard-1", None, 5),
        ("ohanami-standard-3", None, 11),
        ("ohanami-standard-4", 158, 158),  # two of the four have picked
    ],
)
def test_it_takes_two_to_four_steps_as_the_mover_sees_them(name, moves, number):
    match = example(name, moves)
    points = explained(match, number)
    assert 2 <= len(points) <= 4
    assert {point.view.seat for point in points} == {decisions(match)[number - 1].move.seat}
    assert all(point.marked or point.ringed for point in points)
    assert "your" not in text_of(points)
    assert all(("a bot has played the rest" in text_of([point])) == bool(moves) for point in points[1:-1])


def test_an_ohanami_turn_is_told_whole_from_what_really_happened():
    match = example("ohanami-standard-3")
    pick = decisions(match)[45]
    played, *sequel, better = explained(match, pick.number)
    assert played.ringed == pick.then and len(better.ringed) == 2
    real = [state.view(pick.move.seat) for state in match.states]
    assert sequel and all(point.view in real for point in (played, *sequel))
    for place in better.ringed:
        assert place.row is None or place.card in better.view.position.gardens[place.seat][place.row]


def test_a_costly_placing_keeps_its_pick():
    match = example("ohanami-standard-2")
    discard = decisions(match)[32]
    played, *_sequel, better = explained(match, discard.number)
    assert discard.move.row is None and discard.move in played.ringed
    assert str(better.heading) == "Better: the same choice, placed differently"
    assert {each.card for each in better.ringed} == {each.card for each in played.ringed}


def test_a_tried_pick_says_which_moves_a_bot_made():
    text = text_of(explained(example("ohanami-standard-2", 74), 74, tried=True))
    assert text.startswith("Tried: pick") and "Crane finishes the turn" in text and "Then" in text


@pytest.mark.parametrize("name", ["garden-standard-4", "ohanami-standard-2"])
def test_the_table_rings_what_a_point_speaks_of(window, name):
    table = reviewed(window, example(name), 0)
    table.explain_turn(table.figures.mistakes[0])
    window.until(lambda: table.explanation.point)
    for point in table.explanation.points:
        window.wait()
        assert (table.table.view, table.table.context.ringed) == (point.view, point.ringed)
        assert window.faults() == []
        window.key("right")
    window.key("escape")
    assert table.table.context.ringed == ()


def test_a_tried_pick_s_card_follows_its_placings(window):
    table = reviewed(window, example("ohanami-standard-2", 2), 0)
    study = table.study
    table.go_to(0)
    table.try_move(study.view.legal_moves()[0])
    pick = study.decision
    for card in pick.move.cards:
        window.until(lambda: study.mover == 0)
        table.try_move(Place(0, card, None))
    table.look_at(pick)
    window.wait()
    text = " ".join(window.text.split())
    assert "are both discarded" in text or "It scores 0 by the end" in text


def test_the_command_tells_ohanami_by_turns(capsys, tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(record.dumps(example("ohanami-standard-2", 12).record()))
    assert main(["review", str(path)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line[:15] for line in lines[1:6]] == [*["Round 1, turn 1"] * 2, *["Round 1, turn 2"] * 2, ""]
    told = [line for line in lines if line.startswith(("    Played:", "    Better:"))]
    assert told and all(line.count("into garden") + line.count("discard ") == 2 for line in told)
    assert main(["review", str(path), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert sorted(number for turn in data["turns"] for number in turn["moves"]) == [*range(1, 13)]
    for turn in data["turns"]:
        assert turn["loss"] == pytest.approx(
            sum(data["moves"][number - 1]["loss"] for number in turn["moves"])
        )
