"""Drawing changes no state and labels every control: each screen is used, and each frame drawn twice."""

import inspect
import pkgutil
from collections import deque
from dataclasses import is_dataclass
from enum import Enum
from importlib import import_module

import pygame
import pytest

from common.bots import think
from common.ui.app import App
from common.ui.controls import Target
from common.ui.scene import Scene
from tests.support import audit
from tests.support.finger import Finger
from tests.support.review import stern_opinion
from tests.support.visits import VISITS
from tests.walks import WALKS
from tools.translations import PACKAGES

# Other threads write to these, whatever is drawn.
ELSEWHERE = ("common.net.", "common.profile.", "common.session.autosaver")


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
    """Draws every frame twice, and notes the screens, what drawing changed, and controls with no name."""

    def __init__(self, monkeypatch):
        self.screens, self.changes, self.unnamed = set(), set(), set()
        paint = App.paint

        def paint_twice(app, canvas):
            name, state = type(app.scene).__name__, [app.scene, app.settings, app.toast]
            self.screens.add(name)
            before = snapshot(state)
            paint(app, canvas)
            patched, whole = canvas.surface.copy(), []
            for _ in range(2):
                canvas.fill(canvas.rect, "#ff00ff")  # so that all is painted, and not only the changes
                paint(app, canvas)
                whole.append(canvas.surface.get_buffer().raw)
            shown = audit.heard(app, canvas)
            untitled = [] if shown.title or app.loading else ["no title"]
            faults = (*audit.unnamed(shown), *audit.namesakes(shown), *untitled)
            self.unnamed |= {f"{name}: {fault}" for fault in faults}
            after = snapshot(state)
            changed = [path for path in before | after if before.get(path, ...) != after.get(path, ...)]
            self.changes |= {name + path for path in changed}
            if whole[0] != whole[1] or not audit.alike(canvas.surface, patched):
                self.changes.add(f"{name}: the pixels")

        monkeypatch.setattr(App, "paint", paint_twice)


def by_finger(window, name):
    WALKS[name].walk(Finger(window))


FURTHER_VISITS = [pytest.param(by_finger, name, walk.SCREENS, id=name) for name, walk in WALKS.items()]


@pytest.mark.parametrize(("walk", "game", "screens"), VISITS + FURTHER_VISITS)
def test_drawing_twice_changes_nothing_and_every_control_has_a_name(window, monkeypatch, walk, game, screens):
    monkeypatch.setattr(think, "opinion", stern_opinion)
    watch = Watch(monkeypatch)
    walk(window, game)
    assert screens <= watch.screens
    assert sorted(change for change in watch.changes if change.startswith(tuple(screens))) == []
    assert sorted(watch.unnamed) == []


def test_every_screen_is_visited():
    screens = {
        name
        for package in PACKAGES
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
        if any(part in module.name for part in (".ui.", ".screens.", ".features."))
        for name, kind in inspect.getmembers(import_module(module.name), inspect.isclass)
        if issubclass(kind, Scene) and not inspect.isabstract(kind) and name != "_Asking"  # never drawn
    }
    assert screens == {screen for each in VISITS + FURTHER_VISITS for screen in each.values[2]}


def test_the_watch_notices_a_screen_that_changes_as_it_draws(window, monkeypatch):
    class Restless(Scene):
        def __init__(self, app):
            super().__init__(app)
            self.frames = {"drawn": [0]}

        def draw(self, canvas):
            self.frames["drawn"][0] += 1
            canvas.fill(canvas.rect, f"#{self.frames['drawn'][0] * 10:02x}0000")

    watch = Watch(monkeypatch)
    window.show(Restless(window.app))
    assert watch.changes == {"Restless.0.frames.'drawn'.0", "Restless: the pixels"}


def test_the_watch_and_the_audit_notice_a_usable_control_without_a_name(window, monkeypatch):
    class Nameless(Scene):
        def draw(self, canvas):
            canvas.add(Target("shield", canvas.rect))
            canvas.add(Target("named", canvas.rect, self.back, label="Back"))
            canvas.add(Target("nameless", canvas.rect, self.back))

    watch = Watch(monkeypatch)
    window.show(Nameless(window.app))
    assert watch.unnamed == {"Nameless: no name: nameless", "Nameless: no title"}
    assert window.faults() == ["no name: nameless"]
