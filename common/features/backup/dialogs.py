"""Back up and Restore, as the settings offer them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.features.backup import model
from common.saves.files import cause, readable, showable_time
from common.saves.settings import load_settings
from common.screens.dialog import CANCEL, Actions, Dialog, Option, ask_first, report_saved
from common.screens.owner import may_manage
from common.ui.app import App
from common.ui.scene import Scene, ask_profile

T = TypeVar("T")

_OFFERED = 6


def back_up(app: App) -> None:
    job = partial(model.back_up_to_documents, app.profile.database)
    _run(app, job, partial(report_saved, app, Phrase("Backed up")), Phrase("No backup was made"))


def offer_to_restore(app: App, path: Path | None) -> None:
    """Ask about this file, or else list the backups that can be found."""
    if not may_manage(app):
        text = Phrase(
            "This is a shared computer. Drop the file on the owner's page, which is in the settings."
        )
        app.push(Dialog(app, Phrase("Nothing was restored"), text))
    elif path:
        _ask(app, path, readable(path.name))
    else:
        ask_profile(app, lambda db: model.find(), partial(_list, app))


def _list(app: App, found: list[model.Found]) -> None:
    options: list[Option] = []
    for each in found[:_OFFERED]:
        time = f"{showable_time(each.made).astimezone():%Y-%m-%d %H:%M}"
        label = {
            "saved": Phrase("{time}, your backup", time=time),
            "before restore": Phrase("{time}, before a restore", time=time),
            "dated": Phrase("{time}, automatic", time=time),
        }[each.kind]
        options.append(Option(f"backup:{len(options)}", label, partial(_ask, app, each.path, label)))
    note = Phrase("For a backup from another computer, drop its file on this window.")
    app.push(Actions(app, Phrase("Restore which backup?"), [*options, CANCEL], note))


def _ask(app: App, path: Path, name: Phrase | str) -> None:
    text = Phrase(
        "The players, games and progress that are here now are backed up, "
        "and then replaced by those in this one:\n{name}",
        name=name,
    )
    job = partial(model.restore, app.profile.database, path)
    restore = partial(_run, app, job, partial(_restored, app), Phrase("Nothing was restored"))
    ask_first(app, Phrase("Restore this backup?"), text, Option("restore", Phrase("Restore"), restore))


def _restored(app: App, kept: Path) -> None:
    restored = load_settings()[0]
    for name in set(restored.__struct_fields__) - {"window"}:
        setattr(app.settings, name, getattr(restored, name))
    app.home()
    app.settings_changed()
    app.push(
        Dialog(app, Phrase("Restored"), Phrase("What was here before is kept as {path}", path=readable(kept)))
    )


def _run(app: App, job: Callable[[], T], done: Callable[[T], object], failure: Phrase) -> None:
    """Do the job on the profile's thread, while the window waits."""
    running, menu = app.profile.submit(job), app.scenes[0]
    assert isinstance(menu, Scene)

    def finished(_answer: None) -> None:
        del menu.queries[finished]
        try:
            result = running.result()
        except (OSError, Refusal) as error:
            why = error.phrase if isinstance(error, Refusal) else cause(error)
            app.push(Dialog(app, failure, Phrase("{cause}.", cause=why)))
        else:
            done(result)

    # Both are answered after the job. Esc can close the first, so the menu is the one to report the outcome.
    ask_profile(app, lambda db: None, lambda _answer: None)
    menu.load(finished, lambda db: None, needed=False)
