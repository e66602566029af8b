"""A game that `common` has never heard of gets the menu, a table, saving, replay and the network."""

import pytest

from common.features.review.table import StudyTable
from common.screens import routes
from common.screens.table.live import LiveTable
from tests.support.driver import Driver, new_match
from tests.support.network_screens import started, turn_of, wait


@pytest.fixture
def window(pebbles):
    driver = Driver()
    yield driver
    driver.close()


def lay_a_pebble(window):
    move = window.scene.table.view.legal_moves()[0]
    window.drag(f"pebble:{move.pebble}", f"step:{move.step}")
    window.wait()


def test_it_is_started_from_the_menu_saved_continued_and_finished(window):
    assert window.faults() == []
    window.click("play:pebbles")
    window.click("start")
    lay_a_pebble(window)
    left = window.scene.session.record()
    assert (left.game, len(left.moves)) == ("pebbles", 2)
    window.app.home()
    window.wait()
    window.click("continue")
    window.wait()
    assert window.scene.session.record() == left
    while isinstance(window.scene, LiveTable):
        lay_a_pebble(window)
    assert " wins" in window.text and "Rematch" in window.text


def test_it_is_replayed(window):
    match = new_match("pebbles", ["human", "human"])
    while not match.finished:
        match.submit(match.view(match.waiting()[0]).legal_moves()[0])
    window.app.open(routes.Study(match, from_start=True))
    window.wait()
    assert isinstance(window.scene, StudyTable)
    for key, laid in (("home", 0), ("right", 1), ("end", 6)):
        window.key(key)
        assert len(window.scene.table.view.moves) == laid


def test_it_is_played_with_a_guest(window, tables):
    host, guest = started(window, tables, "pebbles")
    for _ in range(3):
        wait(window, lambda: window.scene.table.context.actor == 0)
        lay_a_pebble(window)
        turn_of(guest, 1)
        guest.submit(guest.view(1).legal_moves()[0])
    wait(window, lambda: not host.waiting())
    assert len(host.record().moves) == 6
