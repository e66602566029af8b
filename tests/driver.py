"""Plays the window with synthetic events, and audits what it draws."""

from itertools import combinations
from pathlib import Path

import pygame

from common import catalog, i18n
from common.bots.budget import Budget
from common.bots.worker import InProcess
from common.core import record
from common.core.match import Match
from common.core.record import Player
from common.screens.menu import Menu
from common.screens.table.live import Table
from common.session.local import LocalSession
from common.storage.settings import Settings
from common.ui import theme
from common.ui.app import App
from common.ui.motion import STEP

RECORDS = Path(__file__).parent / "data" / "records"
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


class Driver:
    def __init__(self, size=SIZES[0], **settings):
        self.app = App(
            Settings(**{"language": "en", "speed": "instant", "volume": 0} | settings), InProcess(), size
        )
        self.app.push(Menu(self.app))
        pygame.event.clear()
        self.wait()

    def close(self):
        self.app.quit()
        self.app.window.destroy()

    @property
    def scene(self):
        return self.app.scene

    @property
    def targets(self):
        return self.scene.controls.targets

    @property
    def text(self):
        return "\n".join(written.text for written in self.app.canvas.written)

    def show(self, scene):
        self.app.push(scene)
        self.wait()
        return scene

    def sit(self, match):
        return self.show(Table(self.app, LocalSession(match, self.app.runner, budget=Budget(effort=1))))

    def wait(self, seconds=2 * STEP):
        for _ in range(round(seconds / STEP)):
            self.app.frame(STEP)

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
        point = self.targets[place].rect.center if isinstance(place, str) else place
        if not hasty:
            self.app.pointer.last_click = None
        self.press(point, **values)
        self.release(point, **values)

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
        canvas, found = self.app.canvas, []
        for written in canvas.written:
            if written.clipped or not canvas.rect.contains(written.rect):
                found.append(f"clipped: {written.text!r}")
            if (ratio := _contrast(canvas, written)) < 4.5:
                found.append(f"contrast {ratio:.1f}: {written.text!r}")
        for first, second in combinations(canvas.written, 2):
            if first.rect.inflate(-1, -3).colliderect(second.rect.inflate(-1, -3)):
                found.append(f"overlap: {first.text!r} and {second.text!r}")
        for target in self.targets.values():
            small = min(target.rect.size) < theme.TARGET - 0.01
            if target.action and target.rect and (small or not canvas.rect.collidepoint(target.rect.center)):
                found.append(f"target: {target.key} {target.rect}")
        return found

    def audit(self):
        """The faults of the screen on top, in both languages, at three sizes and with large text."""
        app, found = self.app, []
        app.toast.text, app.pointer.position, app.pointer.keyboard = "", None, False
        for size, text_size in [(SIZES[0], "large"), *((size, "normal") for size in reversed(SIZES))]:
            app.window.size, app.settings.text_size = size, text_size
            for language in reversed(i18n.LANGUAGES):
                i18n.set_language(language)
                app.redraw()
                app.draw()
                found += [f"{language} {size} {text_size}: {fault}" for fault in self.faults()]
        return found


def _contrast(canvas, written):
    """Against the median of pixels along the top and bottom of the text's box."""
    rect = canvas.pixels(written.rect).clip(canvas.surface.get_rect())
    if not rect:
        return 0
    points = [(rect.x + (rect.w - 1) * i // 6, y) for i in range(7) for y in (rect.top, rect.bottom - 1)]
    ground = sorted(_luminance(canvas.surface.get_at(point)) for point in points)[len(points) // 2]
    darker, lighter = sorted((ground, _luminance(pygame.Color(written.colour))))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour):
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in colour.normalized[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
