"""The installed command in a real window under Xvfb, played to the end with xdotool's pointer."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from common import catalog
from common.core import record
from common.screens.table.live import LiveTable
from common.session.base import Session
from common.session.local import LocalLink
from common.ui.window import DEFAULT_SIZE
from garden.ui.table.hand import slots
from ohanami.rules import TURNS, Pick, fits
from tools.staging import virtual_screen

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI") and not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool",
)
PATIENCE = 60


class RealWindow:
    def __init__(self, display, process):
        self._environment = os.environ | {"DISPLAY": display}
        self._id = self._send("search", "--sync", "--onlyvisible", "--pid", process.pid).split()[-1]
        self._send("windowfocus", self._id)

    def _send(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self._environment, text=True, timeout=PATIENCE)

    def drag(self, start, end):
        to = ("mousemove", "--window", self._id)
        self._send(*to, *start, "mousedown", 1, *to, *end, "mouseup", 1)

    def click(self, point):
        self._send("mousemove", "--window", self._id, *point, "click", 1)


def saved_match(path, ready):
    """The saved game, once it is in a state that `ready` accepts."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if path.exists() and ready(match := catalog.open_match(record.load(path))):
            return match
        time.sleep(0.02)
    raise AssertionError("the game did not go on")


def garden_turn(real, twin, view):
    move = view.legal_moves()[0]
    real.drag(twin.pixel(f"hand:{slots(view).index(move.tile)}"), twin.pixel(f"cell:{move.cell}"))


def ohanami_turn(real, twin, view):
    """Two drags and a confirmation; in a round's last turn, when the pick makes itself, one card."""
    move = view.legal_moves()[0]
    if not isinstance(move, Pick):
        real.drag(twin.pixel(f"card:{move.card}"), twin.pixel(place_of(move.row)))
        return
    row = next(
        (row for row, garden in enumerate(view.position.gardens[0]) if fits(garden, move.cards[0])), None
    )
    for card, place in zip(move.cards, (place_of(row), place_of(None)), strict=True):
        real.drag(twin.pixel(f"card:{card}"), twin.pixel(place))
        twin.drag(f"card:{card}", place)
    real.click(twin.pixel("confirm"))


def place_of(row):
    return "discard" if row is None else f"garden:0:{row}"


def needs_the_pointer(match):
    view = match.view(0)
    if match.game.id == "ohanami" and view.simultaneous == (view.position.turn == TURNS):
        return False  # the forced pick and the planned cards play themselves
    return match.waiting() == (0,)


@pytest.mark.parametrize(("game", "turn"), [("garden", garden_turn), ("ohanami", ohanami_turn)])
def test_a_game_is_played_to_its_end(window, tmp_path, game, turn):
    """A twin of the window, in this process, says where things are; the save file says what happened."""
    save, made = tmp_path / "game.json", -1
    window.resize(DEFAULT_SIZE)
    options = ["--seats", "human,easy", "--seed", "5", "--speed", "instant", "--save", save]
    with virtual_screen() as display:
        environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        with subprocess.Popen(
            [sys.executable, "-m", "common", "play", game, *options], env=environment
        ) as process:
            try:
                real = RealWindow(display, process)
                while True:
                    match = saved_match(
                        save,
                        lambda match, made=made: (
                            match.finished or (match.cursor > made and needs_the_pointer(match))
                        ),
                    )
                    if match.finished:
                        break
                    made = match.cursor
                    window.app.home()
                    window.show(LiveTable(window.app, Session(LocalLink(match, window.app.runner))))
                    turn(real, window, match.view(0))
                assert process.poll() is None
            finally:
                process.terminate()
    assert match.view(None).sheet().winners
