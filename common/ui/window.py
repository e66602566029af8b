"""The operating system's window."""

import os
import sys

import pygame
from pygame import Vector2

from common.core.errors import Refusal
from common.ui import art
from common.ui.canvas import LEAST_SIZE

DEFAULT_SIZE = (1280, 800)
_INVISIBLE_DRIVERS = ("offscreen", "dummy")


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The default size, smaller where the screen is, and larger on a screen of very many pixels."""
    room = min(0.92 * desktop[0] / DEFAULT_SIZE[0], 0.86 * desktop[1] / DEFAULT_SIZE[1])
    scale = max(LEAST_SIZE[0] / DEFAULT_SIZE[0], min(room, max(1, 0.75 * room)))
    return round(DEFAULT_SIZE[0] * scale), round(DEFAULT_SIZE[1] * scale)


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if (
        sys.platform == "linux"
        and os.environ.get("DISPLAY")
        and os.environ.get("SDL_VIDEODRIVER") != "wayland"
    ):
        # X11 can show our pixels as they are; going through OpenGL only adds a copy and a driver.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
        if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("no display was found")
        size = size or first_size(pygame.display.get_desktop_sizes()[0])
        window = pygame.Window("Spring Table", size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise Refusal("cannot open a window: {cause}", cause=error) from error
    window.minimum_size = LEAST_SIZE
    window.set_icon(art.picture("common/icon", (64, 64)))
    pygame.key.stop_text_input()
    pygame.key.set_repeat(350, 45)
    return window


def to_pixels(window: pygame.Window, position: tuple[int, int]) -> Vector2:
    """A dense display reports the pointer in points, each several pixels wide."""
    return Vector2(position) * window.get_surface().width / window.size[0]
