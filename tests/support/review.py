"""Studying a game quickly. Importing `quick_judge` applies it to every test of a module."""

import pytest

from common.bots import think
from common.features.review.table import StudyTable
from tools.benchmarks.arena import FACE_VALUE


def quick_opinion(game_id, view, thoroughness=1):
    """The points that each move scores at once, which is much quicker than asking Crane."""
    leads = {move: FACE_VALUE[game_id](view, move) for move in view.legal_moves()}
    return dict(sorted(leads.items(), key=lambda rated: -rated[1]))


def stern_opinion(game_id, view, thoroughness=1):
    """Each legal move is a point worse than the one before, so nearly any move is a mistake."""
    return {move: -float(place) for place, move in enumerate(view.legal_moves())}


@pytest.fixture(autouse=True)
def quick_judge(monkeypatch):
    monkeypatch.setattr(think, "opinion", quick_opinion)


def reviewed(window, match, seat=None, **options):
    """The study table, once every turn has been judged."""
    table = StudyTable(window.app, match, seat, **options)
    window.app.push(table)
    for _move in range(table.study.moves_in(table.study.last) + len(match.players) + 2):
        table.update()
    assert all(turn in table.judge.turns for turn in table.study.turns)
    window.wait()
    return table
