"""Opening the window."""

from collections.abc import Callable

from common.bots.worker import Worker
from common.i18n import say
from common.screens.menu import Menu
from common.storage.settings import Speed, load_settings
from common.ui.app import App


def run_window(first: Callable[[App], object] = lambda app: None, speed: Speed | None = None) -> int:
    """Show the menu, let `first` put something on top of it, and run until the window closes."""
    settings, complaint = load_settings()
    worker = Worker()
    app = App(settings, worker)
    app.speed_override = speed
    try:
        app.push(Menu(app))
        if complaint:
            app.notify(say(complaint))
        first(app)
        app.run()
    finally:
        app.quit()
        worker.close()
    return 0
