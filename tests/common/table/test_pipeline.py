"""The camera, the animator, ceremonies and the living picture, apart from either game's rules."""

import gc
import random
import weakref

import pygame
import pytest
from pygame import Vector2

from common import catalog
from common.saves.settings import Settings
from common.table.animator import Animator
from common.table.camera import Camera
from common.table.ceremony import Ceremony, Cue
from common.table.frame import Piece, Pose, art
from common.ui.motion import STEP, Timeline
from tests.support.driver import example, new_match

FLAT = Camera()


@pytest.fixture
def timeline():
    return Timeline(lambda: "normal", Settings())


def run(timeline, seconds):
    for _ in range(round(seconds / STEP)):
        timeline.step()


def piece_at(x, **options):
    return [Piece("tile", art(print), Pose((x, 0), 10), seconds=0.5, **options)]


def test_a_point_leads_back_to_the_place_that_shows_there():
    chance = random.Random(1)
    for _ in range(200):
        camera = Camera(
            (500, 300), 70, chance.uniform(0, 360), chance.uniform(0, 55), 13, chance.uniform(1, 1.3)
        )
        place = Vector2(chance.uniform(0, 5), 0).rotate(chance.uniform(0, 360))
        assert camera.unproject(camera.project(place)[0]).distance_to(place) < 1e-6
        assert camera.outline([place]) == [pytest.approx(tuple(camera.project(place)[0]))]


def test_a_piece_travels_to_its_new_pose_and_turns_back_from_where_it_is(timeline):
    animator = Animator(timeline)
    animator.follow(piece_at(0), FLAT)
    animator.follow(piece_at(100), FLAT)
    run(timeline, 0.1)
    midway = animator.placement("tile", FLAT).centre.x
    assert 0 < midway < 100
    animator.follow(piece_at(0), FLAT)
    assert animator.placement("tile", FLAT).centre.x == midway
    run(timeline, 0.6)
    assert animator.placement("tile", FLAT).centre.x == 0


def test_with_reduced_motion_a_piece_arrives_at_once():
    animator = Animator(Timeline(lambda: "normal", Settings(reduced_motion=True)))
    animator.follow(piece_at(0), FLAT)
    animator.follow(piece_at(100), FLAT)
    assert animator.placement("tile", FLAT).centre.x == 100


def test_frames_between_two_steps_are_interpolated(window):
    window.app.settings.speed = "normal"
    screen = window.sit(new_match("garden", ["human", "easy"]))
    window.key("r")
    window.wait(0.2)
    clock, angles = screen.timeline.time, []
    for _ in range(3):
        assert window.app.frame(STEP / 5)
        angles.append(screen.table.now.camera.angle)
    assert screen.timeline.time == clock
    assert len(set(angles)) == 3


def test_a_cancelled_ceremony_begins_no_further_cue(timeline):
    begun = []
    ceremony = Ceremony(timeline, lambda cue: begun.append(cue.subject))
    ceremony.play(Cue(1, name) for name in "abc")
    run(timeline, 1.5)
    ceremony.cancel()
    assert not timeline.busy
    run(timeline, 3)
    assert (begun, ceremony.cues) == (["a", "b"], ())


def test_a_paused_ceremony_waits_at_each_stop_and_a_skipped_one_ends(timeline):
    ceremony = Ceremony(timeline, lambda cue: None)
    ceremony.play(Cue(1, name, stop=name in "bd") for name in "abcde")
    ceremony.pause(True)
    for stop in "bd":
        run(timeline, 9)
        assert ceremony.cues[0].subject == stop
        ceremony.step()
    ceremony.skip()
    assert (ceremony.cues, timeline.busy) == ((), False)


@pytest.mark.parametrize("name", ["garden-standard-3", "ohanami-standard-4"])
def test_a_few_stray_presses_of_enter_do_not_lose_the_count(window, name):
    window.app.settings.speed = "normal"
    screen = window.sit(example(name))
    window.wait(0.2)
    left = len(screen.table.ceremony.cues)
    for _ in range(3):
        window.key("return")
    assert window.scene is screen and 0 < len(screen.table.ceremony.cues) < left
    assert not screen.table.ceremony.paused
    window.key("escape")
    assert window.scene is not screen


@pytest.mark.parametrize(("name", "keys"), [("garden-standard-3", "v"), ("ohanami-standard-4", "")])
def test_redrawing_only_what_moves_gives_the_whole_picture(window, name, keys):
    window.sit(example(name, 20))
    if "curtain" in window.targets:
        window.click("curtain")
    for key in keys:
        window.key(key)
    window.wait(0.5)
    app, before = window.app, pygame.image.tobytes(window.app.canvas.surface, "RGB")
    for _ in range(40):
        app.idle(moved=app.ambience.advance(0.3, still=False))
    refreshed = pygame.image.tobytes(app.canvas.surface, "RGB")
    app.draw()
    assert before != refreshed == pygame.image.tobytes(app.canvas.surface, "RGB")


@pytest.mark.own_cache
def test_a_resize_frees_the_old_pictures_without_the_collector(window):
    window.sit(new_match("garden", ["human", "easy"]))
    pictures = weakref.ref(window.app.canvas.cache)
    gc.disable()
    try:
        window.resize((1100, 700))
        assert pictures() is None
    finally:
        gc.enable()


def test_nothing_moves_by_itself_unfocused_unattended_or_with_reduced_motion(window):
    ambience = window.app.ambience
    assert ambience.advance(1, still=False) and not ambience.advance(1, still=True)
    window.send(pygame.WINDOWFOCUSLOST)
    assert not ambience.advance(1, still=False)
    window.send(pygame.WINDOWFOCUSGAINED)
    assert ambience.advance(119, still=False) and not ambience.advance(2, still=False)


@pytest.mark.parametrize("game", catalog.GAME_IDS)
def test_a_header_button_goes_out_when_the_pointer_leaves(window, game):
    window.sit(new_match(game, ["human", "easy"]))

    def picture():
        return pygame.image.tobytes(window.app.canvas.surface.subsurface((0, 0, 1024, 60)), "RGB")

    window.hover((500, 2))
    plain = picture()
    window.hover("hint")
    assert picture() != plain
    window.hover((500, 2))
    assert picture() == plain
