"""Back up and Restore, in the settings."""

import contextlib
import errno
import threading

from common.features.title.page import Menu
from common.saves.settings import load_settings
from common.screens import routes
from common.ui.app import App
from tests.support.driver import Driver
from tests.support.profiles import add_person
from tests.support.stored import refusing_disk


def back_up(window, home):
    window.use(routes.Settings(), "tab:computer", "back-up")
    (path,) = home.glob("shared/spring-table-backup-*.zip")
    return path


def test_a_backup_is_made_and_restored_with_its_settings(window, home):
    add_person(window.profile, "봄")
    window.app.settings.text_size = "large"
    window.app.settings_changed()
    back_up(window, home)
    assert "Backed up" in window.text
    assert window.audit() == []
    window.app.settings_changed()
    add_person(window.profile, "Zoë")
    window.use("ok", "restore")
    assert "your backup" in window.text and "automatic" in window.text
    assert window.audit() == []
    window.click("backup:0")
    assert "Restore this backup?" in window.text
    assert window.audit() == []
    window.click("restore")
    assert {each.name for each in window.profile.people.listed} == {"", "봄"}
    assert (window.app.settings.text_size, load_settings()[0].text_size) == ("large", "large")
    assert ("Restored" in window.text, window.audit()) == (True, [])
    window.click("ok")
    assert isinstance(window.scene, Menu)


def test_enter_keeps_what_is_here(window, home):
    path = back_up(window, home)
    add_person(window.profile, "봄")
    window.use(routes.DroppedFile(path))
    assert path.name in window.text.replace("\n", "")
    window.key("return")
    assert window.profile.people.named("봄") and not list(home.glob("backups/before-restore-*"))


def test_a_long_list_of_backups_fits(window, home):
    (home / "shared").mkdir()
    for number in range(9):
        (home / "shared" / f"spring-table-backup-{number}.zip").touch()
    window.use(routes.Settings(), "tab:computer", "restore")
    assert ("cancel" in window.targets, window.audit()) == (True, [])


def test_a_dropped_file_that_is_no_backup_is_explained(window, tmp_path):
    (path := tmp_path / f"{'봄' * 60}.zip").write_bytes(b"PK")
    window.use(routes.DroppedFile(path))
    assert window.audit() == []
    window.click("restore")
    assert "Nothing was restored" in window.text and "not a backup" in window.text
    assert window.audit() == []


def test_escape_does_not_hide_how_a_slow_backup_ended():
    go_on = threading.Event()
    with contextlib.closing(Driver(kind=App)) as window:
        window.profile.submit(lambda: go_on.wait(60))
        window.app.open(routes.BackUp())
        window.wait(0.5)
        window.key("escape")
        go_on.set()
        window.profile.flush()
        window.wait()
        assert "Backed up" in window.text


def test_a_full_disk_is_explained(window, home):
    window.use(routes.Settings(), "tab:computer")
    with refusing_disk(errno.ENOSPC):
        window.click("back-up")
    assert "No backup was made" in window.text and "disk is full" in window.text
    assert (list(home.glob("shared/*")), window.audit()) == ([], [])
