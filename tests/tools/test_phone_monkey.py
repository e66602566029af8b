"""The phone monkey: a few rough games, and that its check can fail."""

import os
import re

import pytest

from tools.benchmarks.monkey.__main__ import main
from tools.benchmarks.monkey.table import Fault, check_moves
from tools.phones import find_chromium


@pytest.mark.skipif(not os.environ.get("CI") and not find_chromium(), reason="needs Chromium on the PATH")
@pytest.mark.xdist_group("one browser at a time")
def test_a_phone_comes_through_two_rough_games(capsys):
    assert main(["--seed", "0", "--tables", "1", "--games", "2", "--roughness", "4"]) == 0
    printed = capsys.readouterr().out
    assert "2 games" in printed and re.search(r"\d+ move checked", printed)


def test_a_move_that_the_page_did_not_show_is_a_fault():
    moves = [{"seat": 0, "pick": [3, 9]}, {"seat": 1, "pick": [4, 5]}, {"seat": 0, "card": 3, "row": None}]
    shown = {"pick 0": {"pick": [3, 9]}, "card 3": {"card": 3, "row": None}}
    assert check_moves(moves, [shown, None]) == 2
    with pytest.raises(Fault):
        check_moves(moves, [shown | {"card 3": {"card": 3, "row": 1}}, None])
    with pytest.raises(Fault):
        check_moves(moves, [shown, {}])
