"""Several games of one deal on the study table."""

from common.screens import routes
from tests.support.driver import example
from tests.support.review import quick_judge  # noqa: F401

NAME = "garden-standard-2"


def test_a_shorter_game_does_not_lose_the_step_of_the_longer(window):
    window.app.open(routes.Study(example(NAME), 0, from_start=True, beside=(example(NAME, 4),)))
    table = window.scene
    table.go_to(10)
    window.wait()
    window.click("game:1")
    assert (table.study, table.study.step) == (table.studies[1], 4)
    window.click("game:0")
    assert table.study.step == 10
    window.click("game:1")
    table.go_to(2)
    window.click("game:0")
    assert table.study.step == 2


def test_changing_the_game_ends_a_line(window):
    window.app.open(routes.Study(example(NAME), 0, from_start=True, beside=(example(NAME),)))
    table = window.scene
    table.go_to(1)
    table.try_move(table.study.view.legal_moves()[0])
    window.wait()
    window.click("game:1")
    assert [(each.line, each.seat) for each in table.studies] == [(None, 0)] * 2
