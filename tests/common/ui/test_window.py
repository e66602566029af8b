"""The window's manners: its size and place, full screen, and what it asks before it closes."""

import sys
from unittest import mock

import pygame
import pytest
from pygame import Rect

from common.core.phrase import Phrase
from common.features.phone.site import PhoneSite
from common.launch import run_window
from common.saves.settings import Geometry, load_settings
from common.screens.dialog import CANCEL, Dialog, Option
from common.screens.network import lobby
from common.ui import theme
from common.ui import window as os_window
from tests.support.driver import Driver, new_match
from tests.support.network import seated
from tests.support.network_screens import started, wait
from tests.support.pads import unfinished_pads


def close(window):
    """One click on the title bar's button brings both events."""
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    window.send(pygame.QUIT)


def test_a_held_f11_toggles_once_through_the_resize_that_it_causes(window):
    for _ in range(2):
        window.send(pygame.KEYDOWN, key=pygame.K_F11, mod=0)
        window.send(pygame.WINDOWSIZECHANGED)
    assert window.app.settings.full_screen


def test_the_full_screen_key_of_macos_is_ours_only_while_its_menu_item_is_disabled(window, monkeypatch):
    """SDL disables the item in a full screen that the program asked for. Elsewhere both would act."""
    monkeypatch.setattr(sys, "platform", "darwin")
    window.key("f", pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert not window.app.placement.full_screen
    window.app.settings.full_screen = True
    window.app.settings_changed()
    assert window.app.placement.full_screen
    assert "Ctrl+Cmd+F" in window.app.toast.text
    window.key("f", pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert not window.app.placement.full_screen
    assert not window.app.settings.full_screen


def test_a_maximised_window_returns_from_full_screen_and_remembers_its_ordinary_size():
    shown = mock.Mock(position=(40, 50), size=(1100, 700))
    placement = os_window.WindowState(shown)
    shown.position, shown.size = (0, 20), (1920, 1060)
    for kind in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED):
        placement.notice(pygame.Event(kind))
        placement.step(0.1)
    placement.fill_screen(True)
    placement.notice(pygame.Event(pygame.WINDOWRESTORED))
    placement.step(1)
    placement.fill_screen(False)
    shown.maximize.assert_called_once()
    assert placement.geometry == Geometry((40, 50), (1100, 700), maximised=True)


def test_the_window_comes_back_as_it_was(monkeypatch):
    monkeypatch.setattr(os_window, "_screens", lambda sizes: [Rect(0, 0, 1920, 1080)])
    seen = []

    def visit(app):
        seen.append((app.window.position, app.window.size))
        app.window.position, app.window.size = (30, 60), (1100, 700)
        pygame.event.post(pygame.Event(pygame.QUIT))

    run_window(visit)
    assert load_settings()[0].window == Geometry((30, 60), (1100, 700))
    run_window(visit)
    assert seen[0] != seen[1] == ((30, 60), (1100, 700))


def test_a_place_on_a_screen_that_has_gone_is_forgotten():
    first, second = Rect(0, 0, 1366, 768), Rect(1366, 0, 1920, 1080)
    last = Geometry((1500, 100), (1280, 800))
    assert (os_window.fits(last, [first, second]), os_window.fits(last, [first])) == (True, False)


@pytest.mark.parametrize("desktop", [(1024, 600), (768, 1366), (800, 480), (1280, 720)])
def test_a_small_screen_holds_the_window_with_its_title_bar_and_a_whole_table(monkeypatch, desktop):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    window = Driver(size=None)
    try:
        width, height = window.app.window.size
        assert width <= desktop[0] and height + 64 <= desktop[1]
        window.sit(new_match("ohanami", ["human", "easy"]))
        assert all(window.app.canvas.rect.collidepoint(each.rect.center) for each in window.targets.values())
    finally:
        window.close()


def test_the_display_may_sleep(window):
    assert pygame.display.get_allow_screensaver()


def test_the_keypad_has_arrows_without_num_lock(window):
    before = window.focus
    window.key("[6]", pygame.KMOD_NUM)
    assert window.focus == before
    window.key("[6]")
    assert window.focus != before


def test_no_answer_lies_under_the_click_that_asked(window):
    for height in range(250, 480, 10):
        window.app.pointer.keyboard = False
        window.app.pointer.last_click = window.targets["settings"], pygame.Vector2(450, height), 0
        window.show(
            Dialog(
                window.app, Phrase("Restart?"), Phrase("OK"), [Option("restart", Phrase("Restart")), CANCEL]
            )
        )
        assert not any(
            each.rect.inflate(16, 16).collidepoint(450, height) for each in window.targets.values()
        )
        window.key("escape")


@pytest.mark.parametrize("button", ["restart", "abandon"])
def test_a_slow_double_click_gives_no_game_up(window, button):
    for place in ("play:ohanami", "start", "menu"):
        window.click(place)
    point = window.targets[button].rect.move(-60, 0).center
    window.click(point)
    question = window.scene
    window.wait(0.4)
    window.click(point, hasty=True)
    assert isinstance(question, Dialog) and window.scene is question


def test_closing_keeps_a_score_pad_without_asking(window):
    for place in ("night", "box", "game:ohanami", "score"):
        window.click(place)
    window.key("3")
    close(window)
    assert not window.app.scenes
    assert [pad.entries["counts"][0] for pad in unfinished_pads(window.profile)] == [3]


def test_closing_asks_about_guests_in_the_lobby_unless_the_system_insists(window, tables):
    lobby.host_table(window.app, PhoneSite(window.app.runner), *seated("garden", "human,remote"))
    tables.guest(window.scene.link.invitation)
    wait(window, lambda: "start" in window.targets)
    close(window)
    assert "guests lose their seats" in window.text
    window.send(pygame.QUIT, forced=True)
    assert not window.app.scenes


def test_closing_on_a_saved_game_asks_nothing(window):
    window.sit(new_match("garden", ["human", "easy"]))
    close(window)
    assert not window.app.scenes


def test_the_window_flashes_when_a_network_turn_comes(window, tables, monkeypatch):
    host, guest = started(window, tables)
    host.submit(host.view(0).legal_moves()[0])
    wait(window, lambda: guest.poll(ready=True) or guest.waiting() == host.waiting() == (1,))
    monkeypatch.setattr(os_window, "flash", flash := mock.Mock())
    window.wait(0.2)
    flash.assert_not_called()
    guest.submit(guest.view(1).legal_moves()[0])
    wait(window, lambda: flash.called)


@pytest.mark.parametrize("focused", [False, True])
def test_only_a_window_without_the_focus_flashes(focused):
    shown = mock.Mock(focused=focused, **{"flash.side_effect": pygame.error("no task bar")})
    os_window.flash(shown)
    assert shown.flash.called != focused


def test_a_new_window_is_paper_until_its_first_frame(window):
    opened = os_window.open_window((1024, 640))
    colour = opened.get_surface().get_at((500, 300))
    opened.destroy()
    assert colour == pygame.Color(theme.PAPER)


def test_a_resized_window_is_filled_by_its_last_frame_before_the_next_is_drawn(window, monkeypatch):
    corner = window.app.canvas.surface.get_at((1023, 639))
    monkeypatch.setattr(window.app, "draw", lambda: None)
    window.resize((2048, 1280))
    assert window.app.window.get_surface().get_at((2047, 1279)) == corner
