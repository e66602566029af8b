"""Turning the board, and looking at it from a tower."""

import pygame
import pytest
from pygame import Vector2

from common.features.share.still import draw_preview
from common.ui.canvas import Canvas
from garden.board import AXIAL
from garden.ui.table.targets import CellKey
from tests.support.driver import AWKWARD_NAMES, SIZES, example, new_match
from tests.support.garden import gesture, moves


def test_a_drop_on_a_turning_board_hits_what_is_drawn(window, screen):
    window.app.settings.speed = "normal"
    window.resize((1500, 1100))
    hand, cell = gesture(screen)
    window.press(hand)
    window.hover("cell:d4")
    resting = window.pixel(cell)
    window.key("2")
    window.wait(0.35)
    window.hover(cell)
    assert window.pixel(cell) != resting
    window.release(cell)
    assert f"cell:{moves(screen)[0]['cell']}" == cell


def test_the_board_turns_by_tower_key_and_rim(window, screen):
    window.click("tower:green")
    assert screen.table.rig.viewpoint == "green"
    window.send(pygame.KEYDOWN, key=ord("ㄱ"), scancode=pygame.KSCAN_R, mod=0)  # R, in Hangul mode
    assert screen.table.rig.viewpoint == "pink"
    rim = window.targets["rim"].rect
    window.drag((rim.left + 20, rim.centery), (rim.centerx, rim.bottom - 20))
    assert screen.table.rig.viewpoint == "blue"


@pytest.mark.parametrize("size", SIZES[:2])
@pytest.mark.parametrize("switches", [(), ("v",)])
def test_every_cell_is_under_the_pointer_from_every_tower(window, size, switches):
    window.resize(size)
    window.sit(example("garden-standard-3", 30))
    window.click("curtain")
    for key in (*switches, "1", "2", "3"):
        window.key(key)
        window.wait()
        for cell in AXIAL:
            bed = window.targets[f"cell:{cell}"].rect
            for point in (
                bed.center,
                *(Vector2(bed.center).lerp(edge, 0.7) for edge in (bed.midleft, bed.midright)),
            ):
                window.hover(tuple(point))
                assert window.scene.table.now.pointing.hover == CellKey(cell)


def test_a_game_is_played_from_the_tower_and_the_next_starts_there(window, screen):
    window.click("tower:pink")
    window.wait()
    while not screen.finished:
        assert screen.table.rig.descent == 1
        before, (hand, cell) = len(moves(screen)), gesture(screen, -1)
        window.drag(hand, cell)
        assert f"cell:{moves(screen)[before]['cell']}" == cell
        window.wait()
    window.app.home()
    assert window.sit(new_match("garden", ["human", "easy"])).table.rig.descent == 1


def test_the_sweep_and_the_orbit_pass_through_the_places_between(window, screen):
    window.app.settings.speed = "normal"
    for key, measure, end in (("v", "descent", 1), ("2", "angle", -120)):
        window.key(key)
        seen = []
        for _ in range(40):
            window.wait(0.05)
            seen.append(getattr(screen.table.rig, measure) / end)
        assert seen == sorted(seen) and seen[-1] == 1
        assert len(set(seen)) > 10


def test_the_tower_view_has_no_faults(window):
    window.sit(example("garden-solo-hard-1", 12, AWKWARD_NAMES))
    for target in ("tower-view", "reference", "tracker"):
        window.click(target)
    assert window.audit() == []


def test_a_small_picture_of_the_table_leaves_the_large_one_as_it_is(window):
    """Both draw from one cache."""
    match = example("garden-standard-2", 30)

    def large(*, after_small):
        canvas = Canvas(pygame.Surface((1024, 640)))
        for rect in [pygame.FRect(0, 0, 256, 160)] * after_small + [canvas.rect]:
            draw_preview(canvas, rect, match, match.cursor)
        return pygame.image.tobytes(canvas.surface, "RGB")

    assert large(after_small=True) == large(after_small=False)
