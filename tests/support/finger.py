"""Plays the window by touch alone."""

import itertools

import pygame


class Finger:
    def __init__(self, window):
        self.window = window
        self.screens = set()

    @property
    def screen(self):
        return type(self.window.scene).__name__

    def spot(self, name):
        """A point of the target that is on the screen, and under nothing else."""
        targets = list(self.window.targets.values())
        assert name in self.window.targets, f"{self.screen} has no {name}"
        target = self.window.targets[name]
        for across, down in itertools.product((0.5, 0.3, 0.7, 0.1, 0.9), repeat=2):
            point = pygame.Vector2(target.rect.size).elementwise() * (across, down) + target.rect.topleft
            on_top = next((each for each in reversed(targets) if each.holds(point)), None)
            if on_top is target and self.window.app.canvas.rect.collidepoint(point):
                return point
        raise AssertionError(f"no finger can reach {name} on {self.screen}")

    def move(self, point):
        self.window.send(pygame.MOUSEMOTION, pos=self.window.pixel(point), touch=True)

    def tap(self, *names):
        for name in names:
            self.window.click(self.spot(name), touch=True)
            self.screens.add(self.screen)

    def rest_on(self, name):
        self.window.press(point := self.spot(name), touch=True)
        self.window.wait(0.6)
        self.window.release(point, touch=True)

    def drag(self, start, end):
        self.window.press(start, touch=True)
        self.move(end)
        self.window.release(end, touch=True)

    def type(self, keys):
        for key in keys:
            self.tap(*["key:shift"] * key.isupper(), "key:space" if key == " " else f"key:{key.lower()}")

    def until(self, screen):
        self.window.until(lambda: self.screen == screen)
        self.window.wait()
        self.screens.add(screen)

    def play_on(self, done=lambda: False):
        """Tap whatever the table suggests, until the game is over or `done` says so."""
        for _ in range(400):
            if self.screen == "ScoreSheet" or done():
                return
            if self.window.scene.controls.focused.rect:
                self.tap(self.window.focus)
            else:
                self.window.wait(0.1)
        raise AssertionError(f"stuck at:\n{self.window.text}")
