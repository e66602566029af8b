"""The command in a real window, played by a client that has only the accessibility tree and the keys."""

import os
import shutil
from itertools import chain

import pytest
from jeepney.io.blocking import open_dbus_connection

from common import catalog
from common.core import record
from common.i18n import say
from tools.screen_reader.desktop import BUS_LAUNCHER, desktop, wait_for
from tools.screen_reader.players import GAMES, Player
from tools.screen_reader.tree import Tree

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI") and not all(map(shutil.which, ["Xvfb", "xdotool", "dbus-daemon", BUS_LAUNCHER])),
    reason="needs Xvfb, xdotool, D-Bus and at-spi2-core",
)


def play(own, game, save):
    options = ["--seats", "human,wren", "--seed", "3", "--speed", "instant", "--save", save]
    return own.open_window("play", game, *options)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end(tmp_path, game):
    with desktop() as own, open_dbus_connection(own.switch_reader_on()) as bus:
        player, save = Player(own, Tree(own, bus).listen), tmp_path / "game.json"
        play(own, game, save)
        GAMES[game](player)
        wait_for(lambda: catalog.open_match(record.load(save)).finished, "the last move to be saved")
    match = catalog.open_match(record.load(save))
    first, second = match.view(None).sheet().scores
    assert player.has_heard(f"Won by {abs(first - second)} points")
    assert player.has_heard(f"The garden belongs to {'Player 1' if first > second else 'Wren'}")
    assert_heard_in_order(match, " ".join(player.transcript))


def assert_heard_in_order(match, heard):
    moves = chain(*match.steps)
    placings = [words for move in moves if "pick" not in (words := say(match.game.describe_move(move)))]
    assert len(placings) >= 32
    for words in placings:
        _before, found, heard = heard.partition(words)
        assert found, words


def test_a_desktop_without_the_accessibility_service_is_no_error(tmp_path, capfd):
    with desktop() as own:
        own.environment["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={tmp_path / 'no bus'}"
        program, save = play(own, "garden", tmp_path / "game.json"), tmp_path / "game.json"
        capfd.readouterr()

        def moved():
            own.press("Return")
            return save.exists() and len(record.load(save).moves) > 1

        wait_for(moved, "two moves")
        assert program.poll() is None
    assert capfd.readouterr().err == ""
