"""Painting only what has changed gives the same pixels as painting everything."""

import random

import pygame
import pytest
from pygame import FRect

from common.ui import art
from common.ui.canvas import Canvas
from common.ui.controls import Pointing, Target
from tests.support.audit import alike
from tests.support.driver import example

SIZE = (320, 200)


def pixels(canvas):
    return pygame.image.tobytes(canvas.surface, "RGB")


def new_canvas():
    return Canvas(pygame.Surface(SIZE, depth=32), size=SIZE)


def random_shape(chance):
    rect = FRect(
        chance.uniform(-30, 300), chance.uniform(-30, 190), chance.uniform(5, 90), chance.uniform(5, 60)
    )
    colour, picture = f"#{chance.getrandbits(24):06x}", art.picture("common/icon", (40, 40))
    return chance.choice(
        [
            lambda canvas: canvas.fill(rect, colour),
            lambda canvas: canvas.panel(rect, colour, alpha=0.5),
            lambda canvas: canvas.text("봄 42", rect),
            lambda canvas: canvas.polygon([rect.topleft, rect.midright, rect.bottomleft], colour),
            lambda canvas: canvas.line(rect.topleft, rect.bottomright, colour, 3),
            lambda canvas: canvas.stretch(picture, tuple(rect), 0.7),
            lambda canvas: canvas.inset(FRect(40, 40, 160, 100), SIZE).panel(rect, colour),
        ]
    )


@pytest.mark.parametrize("seed", range(5))
def test_whatever_comes_goes_repeats_or_changes_its_order(seed):
    chance, canvas = random.Random(seed), new_canvas()
    shapes = [random_shape(chance) for _ in range(25)]

    def draw(on):
        on.cached_backdrop("paper")
        for shape in shapes:
            shape(on)

    for _ in range(40):
        taken = shapes.pop(chance.randrange(len(shapes)))
        for added in chance.choice([[], [taken], [taken, taken], [random_shape(chance)]]):
            shapes.insert(chance.randrange(len(shapes) + 1), added)
        canvas.frame(Pointing(), draw)
        draw(whole := new_canvas())
        assert alike(canvas.surface, whole.surface)


@pytest.mark.parametrize(("name", "moves"), [("garden-standard-3", 12), ("ohanami-standard-2", 10)])
def test_a_drag_leaves_no_trail(window, name, moves):
    window.sit(example(name, moves))
    if "curtain" in window.targets:
        window.click("curtain")
    window.press(next(key for key, target in reversed(window.targets.items()) if target.drag))
    for step in range(12):
        window.hover((250 + 45 * step, 480 - 30 * step))
        canvas = window.app.canvas
        window.app.paint(whole := Canvas(canvas.surface.copy(), cache=canvas.cache))
        assert alike(canvas.surface, whole.surface)


def test_only_the_patch_that_differs_is_painted():
    canvas = new_canvas()

    def frame(x):
        canvas.frame(
            Pointing(), lambda on: (on.fill(on.rect, "#ffffff"), on.fill(FRect(x, 0, 9, 9), "#000000"))
        )

    frame(0)
    canvas.surface.set_at((200, 100), "red")
    frame(20)
    colours = [canvas.surface.get_at(point) for point in ((4, 4), (24, 4), (200, 100))]
    assert colours == [pygame.Color(name) for name in ("white", "black", "red")]


def test_an_equal_drawing_is_not_run_again_and_keeps_its_targets():
    canvas, runs = new_canvas(), []

    def draw(on):
        runs.append(1)
        on.add(Target("key", FRect(0, 0, 40, 40)))

    for value, count in (("a", 1), ("a", 1), ("b", 2)):
        canvas.frame(Pointing(), lambda on, value=value: on.cached_drawing("kind", value, draw))
        assert (len(runs), list(canvas.targets)) == (count, ["key"])


@pytest.mark.own_cache
def test_a_rehearsal_shows_nothing_and_gets_on_with_however_little_time():
    canvas, painted = new_canvas(), []
    before = pixels(canvas)

    def draw(on):
        for number in range(3):
            on.cached_picture(
                number, on.rect, lambda layer: (painted.append(1), layer.fill(layer.rect, "#ff0000"))
            )

    assert [canvas.rehearse(draw, 1e-9) for _ in range(3)] == [False, False, True]
    assert pixels(canvas) == before
    draw(canvas)
    assert len(painted) == 3 and not alike(canvas.surface, new_canvas().surface)


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_sliding_doors_leave_the_same_pixels_as_painting_everything(flags):
    canvas = Canvas(pygame.Surface((200, 100), depth=32), size=(200, 100))
    door = pygame.Surface((102, 110), flags, 32)
    door.fill((200, 40, 40, 128))
    for gap in (0, 10, 55, 120, 30, 0):

        def draw(canvas, gap=gap):
            canvas.fill(canvas.rect, "#204060")
            canvas.disc((100 + gap / 2, 50), 60, "#40c040")
            canvas.blit(door, (-gap, -5))
            canvas.blit(door, (98 + gap, -5))
            canvas.disc((40, 50), 20, "#ffffff80")

        canvas.frame(Pointing(), draw)
        canvas.display_list.repaint(whole := pygame.Surface((200, 100), depth=32))
        assert pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(whole, "RGB")
