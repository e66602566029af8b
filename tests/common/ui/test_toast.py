"""A passing message stays with the screen on which it was said."""

from unittest import mock

import pytest

from common.ui import overlays
from tests.support.driver import new_match

NEWS = "That place is taken."


@pytest.fixture
def table(window):
    return window.sit(new_match("garden", ["human", "easy"]))


def showing(window):
    with mock.patch.object(overlays, "_bubble") as bubble:
        window.app.draw()
    return NEWS in [call.args[1] for call in bubble.call_args_list]


def say(window):
    window.app.notify(NEWS)
    window.wait()
    assert showing(window)


def test_it_hides_under_a_dialog_and_returns(window, table):
    say(window)
    window.key("escape")
    assert not showing(window)
    window.key("escape")
    assert showing(window)


@pytest.mark.parametrize(("before", "after"), [((), ("menu", "leave")), (("menu",), ("leave",))])
def test_it_does_not_follow_the_player_to_the_title(window, table, before, after):
    window.use(*before)
    say(window)
    window.use(*after)
    assert table not in window.app.scenes and not showing(window)


def test_one_that_is_said_on_leaving_shows_on_the_next_screen(window, table):
    window.app.notify(NEWS)
    table.leave()
    window.wait()
    assert showing(window)
