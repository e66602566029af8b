"""The title screen."""

import pygame

from common.profile import people
from common.saves.settings import load_settings
from tests.support.driver import example
from tests.support.profiles import open_profile, write
from tests.support.saving import save
from tests.support.screens import owner, play_as


def test_the_title_lives_between_frames(window):
    surface = window.app.canvas.surface
    pond, sky = surface.subsurface(250, 530, 500, 110), surface.subsurface(0, 0, 1024, 160)
    before = [pygame.image.tobytes(part, "RGB") for part in (pond, sky)]
    window.app.ambience.time += 3
    window.app.idle(moved=True)
    assert not {pygame.image.tobytes(part, "RGB") for part in (pond, sky)} & set(before)


def test_new_guests_are_welcomed_from_the_menu(window):
    play_as(window, "봄")
    window.app.settings.introduced = ["lessons"]
    window.click("guests")
    assert (owner(window).name, load_settings()[0].introduced) == ("", [])
    assert "Welcome to Spring Table" in window.text


def test_the_menu_shows_who_is_playing_even_if_another_window_chose_them(window):
    assert "Player 1" in window.text.splitlines()
    other = open_profile()
    write(other, people.rename, other.people.current_id, "봄")
    other.close()
    window.wait()
    assert "봄" in window.text.splitlines()


def test_continue_is_offered_once_a_game_is_waiting(window):
    assert "continue" not in window.targets
    save(window.profile, example("garden-standard-2", 4))
    window.wait()
    assert "continue" in window.targets
