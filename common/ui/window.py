"""The operating system's window: opening it where it was, and knowing where it is."""

import contextlib
import os
import sys
from collections.abc import Callable

import pygame
from pygame import Rect, Vector2

from common.core.errors import Refusal
from common.saves.settings import Geometry
from common.ui import art, theme
from common.ui.canvas import LEAST_SIZE

DEFAULT_SIZE = (1280, 800)
_INVISIBLE_DRIVERS = ("offscreen", "dummy")
_SETTLE = 0.4  # seconds; a window manager reports the new size before it says that it has maximised
_OVERHANG = 16  # pixels by which a window may pass a screen's edge, as one snapped to it does


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The default size, smaller where the screen is, and larger on a screen of very many pixels."""
    room = min(0.98 * desktop[0] / DEFAULT_SIZE[0], 0.86 * desktop[1] / DEFAULT_SIZE[1])
    scale = min(room, max(1, 0.75 * room))
    return round(DEFAULT_SIZE[0] * scale), round(DEFAULT_SIZE[1] * scale)


def fits(geometry: Geometry, screens: list[Rect]) -> bool:
    rect = Rect(geometry.position, geometry.size)
    return any(screen.inflate(2 * _OVERHANG, 2 * _OVERHANG).contains(rect) for screen in screens)


def configure_sdl() -> None:
    """Call it before any thread starts: adding to the environment can crash a thread that is reading it."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_APP_NAME", "Spring Table")  # a desktop lists who is keeping it awake
    if (
        sys.platform == "linux"
        and os.environ.get("DISPLAY")
        and os.environ.get("SDL_VIDEODRIVER") != "wayland"
    ):
        # X11 can show our pixels as they are; going through OpenGL only adds a copy and a driver.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def open_window(
    size: tuple[int, int] | None = None,
    last: Geometry | None = None,
    before_showing: Callable[[pygame.Window], object] = lambda window: None,
) -> pygame.Window:
    """Without a size it opens as it was `last`, if that still fits a screen."""
    configure_sdl()
    try:
        pygame.display.init()
        if not is_visible() and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("no display was found")
        desktops = pygame.display.get_desktop_sizes()
        least = min(LEAST_SIZE, *map(first_size, desktops))  # the canvas scales down to a small screen
        place = last if last and not size and fits(last, _screens(desktops)) else None
        window = pygame.Window(
            "Spring Table",
            size or (place.size if place else first_size(desktops[0])),
            place.position if place else pygame.WINDOWPOS_UNDEFINED,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,
        )
    except pygame.error as error:
        raise Refusal("cannot open a window: {cause}", cause=error) from error
    before_showing(window)
    window.show()
    if place:  # X11 has put the title bar there, so the window would creep down at every launch
        window.position = place.position
    window.minimum_size = least
    window.get_surface().fill(theme.PAPER)  # it would be black until the first frame
    window.flip()
    window.set_icon(art.picture("common/icon", (64, 64)))
    pygame.key.stop_text_input()
    pygame.key.set_repeat(350, 45)
    return window


def is_visible() -> bool:
    """Whether windows are shown on a real display."""
    return pygame.display.get_driver() not in _INVISIBLE_DRIVERS


def _screens(sizes: list[tuple[int, int]]) -> list[Rect]:
    """pygame tells only their sizes, so a hidden window is centred on each to find where it lies."""
    if len(sizes) == 1:
        return [Rect((0, 0), sizes[0])]
    screens = []
    for index, size in enumerate(sizes):
        centred = pygame.WINDOWPOS_CENTERED | index
        probe = pygame.Window(size=(2, 2), position=(centred, centred), hidden=True, borderless=True)
        screens.append(Rect((0, 0), size).move_to(center=Rect(probe.position, probe.size).center))
        probe.destroy()
    return screens


class WindowState:
    """Where the window is, and where it returns to from being maximised or filling the screen."""

    def __init__(self, window: pygame.Window, *, maximised: bool = False) -> None:
        self.full_screen = False
        self._window = window
        self._maximised = maximised
        self.minimised = False
        self._ordinary = window.position, window.size
        self._settling = 0.0
        if maximised:
            window.maximize()

    @property
    def geometry(self) -> Geometry:
        self._measure()
        return Geometry(*self._ordinary, self._maximised)

    def notice(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            self._settling = _SETTLE
        elif event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            if not self.full_screen and not self.minimised:
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
            self.minimised = False

    def step(self, seconds: float) -> None:
        if 0 < self._settling <= seconds:
            self._measure()
        self._settling = max(0, self._settling - seconds)

    def fill_screen(self, full: bool) -> None:
        self._measure()
        self.full_screen = full
        if full:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            if self._maximised:
                self._window.maximize()

    def _measure(self) -> None:
        if not (self.full_screen or self._maximised or self.minimised):
            self._ordinary = self._window.position, self._window.size


def flash(window: pygame.Window) -> None:
    """Light up in the task bar, if the player is elsewhere and the system has one."""
    if not window.focused:
        with contextlib.suppress(pygame.error):
            window.flash(pygame.FLASH_UNTIL_FOCUSED)


def keep_awake(awake: bool) -> None:
    """Hold off the screen saver, and with it the sleep of an idle computer, or allow them again."""
    if pygame.display.get_allow_screensaver() == awake:
        pygame.display.set_allow_screensaver(not awake)


def to_pixels(window: pygame.Window, position: tuple[int, int]) -> Vector2:
    """A dense display reports the pointer in points, each several pixels wide."""
    return Vector2(position) * window.get_surface().width / window.size[0]
