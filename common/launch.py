"""Opening the window, and closing it in good order whatever has happened."""

import argparse
import contextlib
import signal
import sys
from collections.abc import Callable
from concurrent import futures

import pygame

from common.bots.worker import Worker
from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.features.title.page import Menu
from common.profile.profile import Profile
from common.router import open_route
from common.saves.files import readable
from common.saves.settings import Speed, load_settings, save_settings
from common.screens import routes
from common.ui.app import App
from common.ui.window import configure_sdl

_USUAL_OPENING = 0.2  # seconds


def run_window(first: Callable[[App], object] = lambda app: None, speed: Speed | None = None) -> int:
    """Show the menu, let `first` put something on top of it, and run until the window closes."""
    configure_sdl()
    with contextlib.closing(Profile()) as profile, contextlib.closing(Worker()) as worker:
        settings, complaint = load_settings()
        app = App(settings, worker, profile, router=open_route)
        app.speed_override = speed
        app.on_file_dropped = lambda path: app.open(routes.DroppedFile(path))
        usual = signal.signal(signal.SIGTERM, _terminate)
        started = False
        try:
            app.push(Menu(app))
            if not _wait_for_profile(app):
                return 0
            first(app)
            if complaint:
                from common.screens.dialog import Dialog  # the menu opens sooner without dialogs

                app.push(Dialog(app, Phrase("Settings"), complaint))
            started = True
            app.run()
            _remember_window(app)
        except Exception as error:
            if not started and isinstance(error, Refusal | argparse.ArgumentError):
                raise  # the command's own input, which the command line reports
            _apologise(app, error)
            return 1
        finally:
            _close_scenes(app)
            signal.signal(signal.SIGTERM, usual or signal.SIG_DFL)
    return 0


def _wait_for_profile(app: App) -> bool:
    """Show the progress of an import, if there is one. False if the window was closed meanwhile."""
    opened = app.profile.opened
    if not futures.wait([opened], _USUAL_OPENING).done:
        app.run_until(opened.done)
    if app.scenes:
        opened.result()
    return bool(app.scenes)


def _terminate(*signal_and_frame: object) -> None:
    """Close in good order, but without the questions that a player would be asked."""
    pygame.event.post(pygame.Event(pygame.QUIT, forced=True))


def _remember_window(app: App) -> None:
    app.settings.window = app.placement.geometry
    with contextlib.suppress(OSError):
        save_settings(app.settings)


def _close_scenes(app: App) -> None:
    """Closing a table saves its game, so one scene's failure must not keep the others open."""
    while app.scenes:
        with contextlib.suppress(Exception):
            app.pop()


def _apologise(app: App, error: Exception) -> None:
    """Save, write a log, and say where it is: on the terminal, and in the window if that still works."""
    from common.saves.crash import write_log
    from common.screens.dialog import Dialog, Option

    _close_scenes(app)
    path = write_log(error)
    text = (
        Phrase("Any game in progress waits under Continue. The details are in {path}", path=readable(path))
        if path
        else Phrase("No log could be written. The error was {error}", error=repr(error))
    )
    print(f"spring-table: an unexpected error. {text}", file=sys.stderr)
    with contextlib.suppress(Exception):
        app.push(Menu(app))
        app.push(
            Dialog(app, Phrase("Something went wrong"), text, [Option("quit", Phrase("Quit"), app.quit)])
        )
        app.run()
