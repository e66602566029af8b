"""Plays the window with synthetic events, and audits what it draws."""

from dataclasses import astuple, is_dataclass

import pygame

from common import catalog, i18n
from common.bots.worker import InProcess
from common.core import record
from common.core.budget import Budget
from common.core.match import Match
from common.core.record import Player
from common.features.title.page import Menu
from common.router import open_route
from common.saves.settings import Settings
from common.screens.table.live import LiveTable
from common.session.base import Session
from common.session.local import LocalLink
from common.ui.app import App
from common.ui.motion import STEP
from tests.support import audit
from tests.support.paths import DATA
from tests.support.profiles import open_profile

RECORDS = DATA / "records"
SIZES = [(1024, 640), (1920, 1080), (3840, 2160)]
AWKWARD_NAMES = ["똠얌 Zoë", "W" * 40, "봄" * 40, "{name} <b>%s"]


def example(name, moves=None, names=()):
    """A stored game, cut to its first `moves` and with other names if given."""
    data = record.to_json(record.load(RECORDS / f"{name}.json"))
    data["moves"] = data["moves"][:moves]
    for player, other in zip(data["players"], names, strict=False):
        player["name"] = other
    return catalog.open_match(record.from_json(data))


def new_match(game, seats, mode="standard", seed=1):
    players = [Player(f"Seat {i}", None if kind == "human" else kind) for i, kind in enumerate(seats)]
    return Match.new(catalog.load_game(game), mode, players, seed)


def name_of(key):
    """A target's key as the tests spell it: `CellKey("d3")` is `cell:d3`."""
    if not is_dataclass(key):
        return key
    return ":".join([type(key).__name__.removesuffix("Key").lower(), *map(str, astuple(key))])


class PatientApp(App):
    """It waits for the profile's thread before each frame, so that a test sees every answer at once."""

    enter_guard_seconds = 0

    def take_answers(self):
        while True:
            self.profile.flush()
            super().take_answers()
            if not any(query.pending for scene in self.scenes for query in scene.queries.values()):
                return


class Driver:
    def __init__(self, size=SIZES[0], *, profile=None, kind=PatientApp, **settings):
        """It closes the profile, even one that it was given."""
        self.profile = profile or open_profile()
        self.app = kind(
            Settings(**{"language": "en", "speed": "instant", "volume": 0, "music_volume": 0} | settings),
            InProcess(),
            self.profile,
            size,
            router=open_route,
        )
        self.app.push(Menu(self.app))
        pygame.event.clear()
        self.wait()

    def close(self):
        self.app.quit()
        self.app.window.destroy()
        self.profile.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def targets(self):
        return {name_of(key): target for key, target in self.scene.controls.targets.items()}

    @property
    def names(self):
        """What a screen reader calls each target."""
        return {name_of(each.key): each.name for each in audit.heard(self.app, self.app.canvas).elements}

    @property
    def focus(self):
        return name_of(self.scene.controls.focus)

    @property
    def written(self):
        return audit.record(self.app).written

    @property
    def text(self):
        return "\n".join(written.text for written in self.written)

    def show(self, scene):
        self.app.push(scene)
        self.wait()
        return scene

    def sit(self, match):
        return self.show(
            LiveTable(self.app, Session(LocalLink(match, self.app.runner, budget=Budget(effort=1))))
        )

    def wait(self, seconds=2 * STEP):
        for _ in range(round(seconds / STEP)):
            self.app.frame(STEP)
        self.app.frame(0)

    def until(self, condition, seconds=60):
        """Let the window's own time pass, a quarter of a second a frame, until the condition holds."""
        for _ in range(4 * seconds):
            if condition():
                return
            self.app.frame(0.25)
        raise AssertionError(f"still waiting, with this on the screen:\n{self.text}")

    def send(self, kind, **values):
        pygame.event.post(pygame.Event(kind, values))
        self.app.frame(STEP)
        self.app.frame(0)  # if the focus has moved, to show it

    def pixel(self, place):
        """A target's centre, or a point in the canvas's units, in pixels."""
        point = self.targets[place].rect.center if isinstance(place, str) else place
        return tuple(round(value * self.app.canvas.scale) for value in point)

    def hover(self, place):
        self.send(pygame.MOUSEMOTION, pos=self.pixel(place))

    def press(self, place, **values):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.pixel(place), button=1, **values)

    def release(self, place, **values):
        self.send(pygame.MOUSEBUTTONUP, pos=self.pixel(place), button=1, **values)

    def click(self, place, *, hasty=False, **values):
        """A deliberate click, unless `hasty` makes it the second half of a double one."""
        assert not isinstance(place, str) or place in self.targets, f"no {place} among:\n{self.text}"
        point = self.targets[place].rect.center if isinstance(place, str) else place
        if not hasty:
            self.app.pointer.last_click = None
        self.press(point, **values)
        self.release(point, **values)

    def use(self, *steps):
        """Open routes, click targets, press the keys written like `<tab>`, and type what follows a `=`."""
        for step in steps:
            if not isinstance(step, str):
                self.app.open(step)
                self.wait()
            elif step.startswith("<"):
                self.key(step.strip("<>"))
            elif step.startswith("="):
                self.type(step[1:])
            else:
                self.click(step)

    def drag(self, start, end):
        self.press(start)
        self.hover(end)
        self.release(end)

    def key(self, name, mod=0):
        code = pygame.key.key_code(name)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=code, mod=mod))
        self.send(pygame.KEYUP, key=code, mod=mod)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def resize(self, size):
        self.app.window.size = size
        self.app.redraw()
        self.wait()

    def screenshot(self, path):
        pygame.image.save(self.app.canvas.surface, path)

    def faults(self):
        """Clipped, overlapping or faint text, and targets too small or off the screen."""
        return audit.faults(self.app)

    def audit(self, sizes=SIZES):
        """The faults of the screen on top, in both languages, at these sizes and with large text."""
        app, found = self.app, []
        app.toast.text, app.pointer.position, app.pointer.keyboard = "", None, False
        for size, text_size in [(SIZES[0], "large"), *((size, "normal") for size in reversed(sizes))]:
            app.window.size, app.settings.text_size = size, text_size
            for language in reversed(i18n.LANGUAGES):
                i18n.set_language(language)
                app.redraw()
                app.draw()
                found += [f"{language} {size} {text_size}: {fault}" for fault in self.faults()]
        return found
