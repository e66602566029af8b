"""Sitting down at a table, with a new match or one from a file."""

from pathlib import Path

from common import catalog
from common.core import record
from common.core.match import Match
from common.screens.table import Table
from common.session.local import LocalSession
from common.storage.files import write_atomically
from common.ui.app import App


def sit_down(app: App, match: Match, save: Path | None = None) -> None:
    """Play a match at this screen."""

    def keep(played: record.Record) -> None:
        if save:
            write_atomically(save, record.dumps(played))

    app.push(Table(app, LocalSession(match, app.runner, keep)))


def open_file(app: App, path: Path) -> None:
    sit_down(app, catalog.open_match(record.load(path)), path)
