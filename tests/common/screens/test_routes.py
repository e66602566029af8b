"""Going from screen to screen, and back; and the menus with a third game in the catalog."""

import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from common import catalog, cli
from common.features.games.page import GamesPage
from common.features.title.page import Menu
from common.screens import routes
from common.screens.table.live import LiveTable
from common.ui.app import App, Route
from tests.support.driver import example, new_match
from tests.support.profiles import store
from tests.support.review import quick_judge  # noqa: F401
from tests.support.saving import play_a_move, save
from tests.support.screens import result, share_the_computer


def leave_the_table(window):
    window.wait()
    assert isinstance(window.scene, LiveTable)
    window.click("menu")
    window.click("leave")


def test_the_menu_opens_without_any_table_or_the_network():
    script = "import sys, common.commands.menu; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    heavy = ("common.screens.table", "common.features.history", "common.net", "websockets", "numpy", "polib")
    assert [name for name in loaded.split() if name.startswith(heavy)] == []


def test_a_route_that_no_screen_answers_is_an_error(window):
    with pytest.raises(TypeError, match="no screen answers"):
        window.app.open(Route())


def test_a_game_tried_from_a_review_returns_to_the_review(window):
    window.app.open(routes.Study(example("garden-standard-2", 6)))
    page = window.scene
    window.wait()
    window.use("<p>", "people")
    leave_the_table(window)
    assert window.scene is page


def test_a_restarted_or_abandoned_game_returns_to_where_it_was_opened(window):
    window.click("settings")
    page = window.scene
    for way in ("restart", "abandon"):
        window.app.open(routes.Play(example("garden-standard-2", 4)))
        window.wait()
        for place in ("menu", way, way):
            window.click(place)
        if way == "restart":
            leave_the_table(window)
        assert window.scene is page


def test_the_list_of_unfinished_games_is_up_to_date_on_returning(window):
    for moves in (4, 4):
        save(window.profile, example("garden-standard-2", moves))
    window.app.open(routes.Continue())
    window.wait()
    window.click("continue")
    play_a_move(window.scene)
    leave_the_table(window)
    assert isinstance(window.scene, GamesPage)
    assert {"4 moves", "5 moves"} <= set(window.text.splitlines())


def test_the_history_has_a_game_that_ended_above_it(window):
    store(window.profile, example("garden-standard-3"))
    window.use("night", "history")
    window.app.open(routes.Play(example("garden-standard-2", 33)))
    play_a_move(window.scene)
    result(window)
    window.click("leave")
    assert isinstance(window.scene, GamesPage)
    assert "Casual (2)" in window.text


@pytest.fixture
def add_game(monkeypatch):
    """Puts a copy of Ohanami in the catalog under another id."""

    def add(**changes):
        game = replace(catalog.load_game("ohanami"), id="third", **changes)
        monkeypatch.setitem(sys.modules, "third_game", SimpleNamespace(GAME=game))
        monkeypatch.setitem(catalog.MANIFESTS, "third", "third_game")
        return game

    return add


@pytest.mark.parametrize(
    ("path", "target"),
    [
        ([], "more:third"),
        (["more:third"], "rules"),
        (["more:third"], "box"),
        (["guests"], "learn:third"),
        (["night", "join"], "host:third"),
        (["night", "history", "game"], "game:third"),
        (["night", "box"], "game:third"),
        (["play:third"], "start"),
    ],
)
def test_a_third_game_fits(window, add_game, path, target):
    add_game()
    for name in ("garden-standard-2", "ohanami-standard-2"):
        store(window.profile, example(name))
    share_the_computer(window)
    window.show(Menu(window.app))
    window.use(*path)
    assert window.app.canvas.rect.contains(window.targets[target].rect)
    assert window.audit() == []


def test_the_parts_that_a_game_lacks_are_not_offered(window, add_game):
    add_game(load_lesson=None, load_guide=None, load_score_pad=None)
    share_the_computer(window)
    window.show(Menu(window.app))
    window.click("more:third")
    assert set(window.targets) == {"back", "ladder", "puzzles"}
    window.click("back")
    for path in (["guests"], ["night", "box"]):
        window.use(*path)
        assert [name for name in window.targets if "third" in name] == []
        window.key("escape")
    window.sit(new_match("third", ["human", "human"]))
    assert "rules" not in window.targets
    window.click("menu")
    assert "rules" not in window.targets


def test_the_default_mode_is_the_game_s_first(monkeypatch):
    garden, played = catalog.load_game("garden"), []
    monkeypatch.setattr("garden.game.GAME", replace(garden, modes=garden.modes[1:]))
    monkeypatch.setattr(App, "run", lambda app: played.append(app.scene.session.mode))
    assert (cli.main(["play", "garden"]), played) == (0, ["tournament"])
