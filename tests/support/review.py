"""Reviewing a game quickly. Importing `quick_judge` applies it to every test of a module."""

import functools

import pytest

from common import catalog
from common.features.review import judging
from common.features.review.judging import Verdict
from common.features.review.page import ReviewPage
from tools.benchmarks.arena import FACE_VALUE


@pytest.fixture(autouse=True)
def quick_judge(monkeypatch):
    """Judge a move by the points that it scores at once, which is much quicker than asking Crane."""

    def judge(game_id, view, move):
        value = functools.partial(FACE_VALUE[game_id], view)
        best = max([move, *view.legal_moves()], key=value)
        loss = value(best) - value(move)
        faults = catalog.load_game(game_id).load_coaching().faults(view, move, [best]) if loss else []
        return Verdict(best, value(move), loss, 0.314, 0.999, tuple(faults[: judging.MOST_FAULTS]))

    monkeypatch.setattr(judging, "judge", judge)


def reviewed(window, match):
    page = ReviewPage(window.app, match)
    window.app.push(page)
    while not page.review.done:
        page.update()
    window.wait()
    return page
