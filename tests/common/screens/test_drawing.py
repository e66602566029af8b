"""Drawing changes no state: every screen is used a little, and each of its frames is drawn twice."""

import inspect
import pkgutil
from collections import deque
from contextlib import ExitStack
from dataclasses import is_dataclass
from enum import Enum
from importlib import import_module

import pygame
import pytest
from common.storage import history

from common import catalog
from common.features.phone.site import PhoneSite
from common.features.review import judging
from common.screens import routes
from common.screens.network import lobby
from common.screens.network.seats import SeatsPage
from common.ui.app import App
from common.ui.scene import Scene
from tests.common.features.phone.test_pages import phone
from tests.common.features.phone.test_window import start
from tests.common.features.unfinished.test_saving import save
from tests.common.screens.test_network import host_in, wait
from tests.support.driver import example, new_match
from tests.support.finger import Finger
from tests.support.network import Tables, receive, seated
from tests.walks import WALKS
from tools.translations import PACKAGES

# Other threads write to these, whatever is drawn.
ELSEWHERE = ("common.net.", "common.session.autosaver")


def snapshot(value, path="", seen=None):
    """Everything that can be reached from a value and can change, as {path: plain value}."""
    seen = {} if seen is None else seen
    kind = type(value)
    if isinstance(value, pygame.FRect | pygame.Vector2):
        return {path: tuple(value)}
    if isinstance(value, set | frozenset):
        return {path: frozenset(value)}
    if isinstance(value, dict):
        parts = {repr(key): part for key, part in value.items()}
    elif isinstance(value, list | tuple | deque):
        parts = dict(enumerate(value))
    elif (
        kind.__module__.startswith(("tests", *PACKAGES))
        and not kind.__module__.startswith(ELSEWHERE)
        and not isinstance(value, App | Enum)
        and not (is_dataclass(value) and kind.__dataclass_params__.frozen)
    ):
        if seen.setdefault(id(value), path) != path:
            return {}
        slots = [name for base in kind.__mro__ for name in vars(base).get("__slots__", ())]
        parts = getattr(value, "__dict__", {}) | {name: getattr(value, name, None) for name in slots}
    else:
        return {path: value}
    found = {path: len(parts)}
    for name, part in parts.items():
        found |= snapshot(part, f"{path}.{name}", seen)
    return found


class Watch:
    """Draws every frame twice, and notes which screens it saw and what drawing changed."""

    def __init__(self, monkeypatch):
        self.screens, self.changes = set(), set()
        paint = App.paint

        def paint_twice(app, canvas):
            name, state = type(app.scene).__name__, [app.scene, app.settings, app.toast]
            self.screens.add(name)
            before = snapshot(state)
            paint(app, canvas)
            pixels = canvas.surface.get_buffer().raw
            paint(app, canvas)
            after = snapshot(state)
            changed = [path for path in before | after if before.get(path, ...) != after.get(path, ...)]
            self.changes |= {name + path for path in changed}
            if canvas.surface.get_buffer().raw != pixels:
                self.changes.add(f"{name}: the pixels")

        monkeypatch.setattr(App, "paint", paint_twice)


def use(window, *steps):
    """Open routes, click targets, and press the keys written like `<tab>`."""
    for step in steps:
        if not isinstance(step, str):
            window.app.open(step)
            window.wait()
        elif step.startswith("<"):
            window.key(step.strip("<>"))
        else:
            window.click(step)


def until(window, screen):
    window.until(lambda: type(window.scene).__name__ == screen)
    window.wait()


VISITS = []


def visit(*screens, games=(None,)):
    def register(walk):
        for game in games:
            name = walk.__name__ + (f"-{game}" if game else "")
            VISITS.append(pytest.param(walk, game, set(screens), id=name))

    return register


GAMES = tuple(catalog.GAME_IDS)


@visit("Menu", "SettingsPage", "Welcome")
def menus(window, game):
    use(window, "settings", "help:none", "back", "guests", "<tab>")


@visit("SetupPage", "Card", "JoinPage")
def fields(window, game):
    use(window, "play:garden", "seat:0", "name")
    window.send(pygame.TEXTEDITING, text="루", start=1, length=0)
    use(
        window,
        "done",
        "more",
        "code",
        "done",
        "modes",
        "mode:tournament",
        "start",
        "<escape>",
        routes.Join(),
        "join",
    )


@visit("GuidePage", games=GAMES)
def rules(window, game):
    use(window, f"rules:{game}")
    use(window, *["next"] * (len(window.scene.pages) - 1))


@visit("HistoryPage", "SharePanel", "Dialog")
def archive(window, game):
    for seats in (2, 3, 4):
        history.add(example(f"garden-standard-{seats}").record())
    use(window, "history", "<end>", "share", "close", "delete", "option:0", "tab:statistics", "players:1")
    use(window, "by:opponent")


@visit("SavedPage")
def unfinished(window, game):
    for each in GAMES:
        save(example(f"{each}-standard-2", 4))
    use(window, routes.Continue(), "<down>", "abandon", "option:0")


@visit("Lobby", "SeatsPage")
def network(window, game):
    lobby.host_table(window.app, PhoneSite(window.app.runner), *seated("garden", "human,remote"))
    window.wait()
    window.show(SeatsPage(window.app, window.scene.link))


@visit("ArrivalQuestion")
def arrival(window, game):
    with ExitStack() as stack:
        tables, host = Tables(stack), host_in(window, "garden", "human,phone")
        receive(phone(tables, host, "First"))
        start(window)
        phone(tables, host, "Second")
        wait(window, lambda: type(window.scene).__name__ == "ArrivalQuestion")


@visit("ScorePadPage", "SetupGuide", "OhanamiScorer")
def score_pad(window, game):
    use(window, "box", "game:ohanami", "set-up", "score", "<3>", "<tab>", "<tab>", "<return>")


@visit("GardenScorer", "PadCount")
def copied_board(window, game):
    window.app.settings.speed = "fast"
    use(
        window, "box", "set-up", "score", "<1>", "<r>", "<2>", "figure:0", "<tab>", "<5>", "count", "option:0"
    )


@visit("LiveTable", games=GAMES)
def table(window, game):
    window.app.settings.speed = "fast"
    window.sit(new_match(game, ["human", "human"]))
    use(window, *["<return>"] * 6)


@visit("ScoreSheet", "MoveLog", "Actions")
def after_a_game(window, game):
    window.sit(example("garden-standard-2"))
    until(window, "ScoreSheet")
    use(window, "side:0", "details", "eye", "log", "moves", "close", "menu")


@visit("Replay", games=GAMES)
def replay(window, game):
    use(window, routes.Replay(example(f"{game}-standard-2", 12)), "<right>", "<end>", "<h>")


@visit("LessonTable", games=GAMES)
def lesson(window, game):
    use(window, f"learn:{game}", *["<return>"] * 5)


def stern_judge(game_id, view, move):
    """Any other move would have been a point better."""
    other = next((each for each in view.legal_moves() if each != move), move)
    return judging.Verdict(other, 0, float(other != move))


@visit("ReviewPage", "FullTable", games=GAMES)
def reviewing(window, game):
    use(window, routes.Review(example(f"{game}-standard-2", 6)), "step-forward", "fullscreen")


@visit("WhyPage", "HabitsSheet", games=GAMES)
def coaching(window, game):
    use(window, routes.Review(example(f"{game}-standard-2", 2)), "why", "step-forward", "next")


def by_finger(window, name):
    WALKS[name].walk(Finger(window))


FURTHER_VISITS = [pytest.param(by_finger, name, walk.SCREENS, id=name) for name, walk in WALKS.items()]


@pytest.mark.parametrize(("walk", "game", "screens"), VISITS + FURTHER_VISITS)
def test_drawing_twice_changes_nothing(window, monkeypatch, walk, game, screens):
    monkeypatch.setattr(judging, "judge", stern_judge)
    watch = Watch(monkeypatch)
    walk(window, game)
    assert screens <= watch.screens
    assert sorted(change for change in watch.changes if change.startswith(tuple(screens))) == []


def test_every_screen_is_visited():
    screens = {
        name
        for package in PACKAGES
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
        if ".ui." in module.name or ".screens." in module.name
        for name, kind in inspect.getmembers(import_module(module.name), inspect.isclass)
        if issubclass(kind, Scene) and not inspect.isabstract(kind)
    }
    assert screens == {screen for each in VISITS + FURTHER_VISITS for screen in each.values[2]}


def test_the_watch_notices_a_screen_that_changes_as_it_draws(window, monkeypatch):
    class Restless(Scene):
        def __init__(self, app):
            super().__init__(app)
            self.frames = {"drawn": [0]}

        def draw(self, canvas):
            self.frames["drawn"][0] += 1
            canvas.surface.fill((self.frames["drawn"][0], 0, 0))

    watch = Watch(monkeypatch)
    window.show(Restless(window.app))
    assert watch.changes == {"Restless.0.frames.'drawn'.0", "Restless: the pixels"}
