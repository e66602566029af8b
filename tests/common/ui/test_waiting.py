"""The window while the profile keeps it waiting. Unlike other tests' windows, these do not wait for it."""

import contextlib
import shutil
import threading

import pygame
import pytest

from common.core import record
from common.features.title.page import Menu
from common.launch import run_window
from common.profile import importer
from common.profile.profile import Profile
from common.ui import waiting
from common.ui.app import App
from common.ui.motion import STEP
from common.ui.scene import ask_profile
from tests.support.audit import RecordingCanvas
from tests.support.driver import Driver, example
from tests.support.paths import DATA
from tests.support.screens import names_listed
from tools.staging import wait_for_answers


@pytest.fixture
def window():
    with contextlib.closing(Driver(kind=App)) as driver:
        answer(driver)
        yield driver


@contextlib.contextmanager
def busy(window):
    """The profile's thread answers nothing meanwhile."""
    free = threading.Event()
    window.profile.submit(lambda: free.wait(60))
    try:
        yield
    finally:
        free.set()


def answer(window):
    for _ in range(3):  # input that was waiting may lead to another question
        wait_for_answers(window.app)
        window.wait()


def screen(window):
    return type(window.scene).__name__


def pixels(window):
    return pygame.image.tobytes(window.app.canvas.surface, "RGB")


def drawn(app):
    """What `App.draw` writes, which unlike `Driver.text` includes the words of waiting."""
    written = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app.canvas, "text", lambda text, *place, **options: written.append(text))
        app.draw()
    return written


def test_a_short_wait_keeps_the_last_frame(window):
    window.click("more:garden")
    with busy(window):
        window.click("ladder")
        before = pixels(window)
        assert not any(window.app.frame(STEP) for _ in range(12))
        assert (window.app.loading, pixels(window)) == (True, before)
    answer(window)
    assert "Play Sparrow" in window.text


def test_input_during_a_short_wait_goes_to_the_screen_that_it_was_meant_for(window):
    window.click("more:garden")
    with busy(window):
        window.use("ladder", "<return>")
        assert screen(window) == "LadderPage"
    answer(window)
    assert (screen(window), window.scene.session.rated) == ("LiveTable", True)


def test_so_does_input_that_came_in_the_same_frame(window):
    window.click("more:garden")
    with busy(window):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=window.pixel("ladder"), button=1))
        window.key("return")
    answer(window)
    assert screen(window) == "LiveTable"


def test_a_long_wait_says_so_takes_no_input_and_is_left_with_esc(window):
    point = window.targets["play:garden"].rect.center
    window.click("more:garden")
    with busy(window):
        window.click("ladder")
        window.wait(0.5)
        assert "Reading your profile…" in drawn(window.app)
        window.click(point)
        window.key("return")
        assert screen(window) == "LadderPage"
        window.key("escape")
        assert "play:garden" in window.targets
    answer(window)
    assert isinstance(window.scene, Menu)


def test_a_long_wait_can_be_left_without_a_keyboard(window):
    window.click("more:garden")
    with busy(window):
        window.click("ladder")
        window.wait(0.5)
        window.click("back")
        assert isinstance(window.scene, Menu)


def test_an_action_that_is_left_with_esc_never_happens_and_its_field_gets_no_keys(window):
    window.use("play:garden", "seat:0", "name", "=Min")
    done = []
    with busy(window):
        ask_profile(window.app, lambda db: None, done.append)
        window.wait(0.5)
        window.use("=x", "<backspace>", "<backspace>", "<escape>")
    answer(window)
    assert (screen(window), done, window.targets["name"].typing.value) == ("SetupPage", [], "Min")


def test_a_second_click_on_start_begins_no_second_game(window):
    window.use("play:garden", "seat:0", "name", "=봄", "done", "stakes:rated")
    point = window.targets["start"].rect.center
    with busy(window):
        window.click(point)
        window.click(point, hasty=True)
    answer(window)
    assert [type(scene).__name__ for scene in window.app.scenes] == ["Menu", "LiveTable"]
    assert names_listed(window) == ["봄"]


def test_the_window_can_be_closed_during_a_long_wait(window):
    window.click("more:garden")
    with busy(window):
        window.click("ladder")
        window.wait(0.5)
        window.send(pygame.QUIT)
        assert not window.app.scenes


@pytest.fixture
def slow_import(home, monkeypatch):
    """A folder of an earlier release, whose import stops half way until the event is set."""

    shutil.copytree(DATA / "release-0e55ec8" / "home", home)
    go_on, real = threading.Event(), importer.import_folder

    def import_folder(db, folder, report):
        report(0.5)
        go_on.wait(60)
        return real(db, folder, report)

    monkeypatch.setattr(importer, "import_folder", import_folder)
    yield go_on
    go_on.set()


def test_the_import_shows_its_progress_before_anything_else_opens(slow_import, monkeypatch):
    shown, real = [], waiting.draw_waiting

    def draw_waiting(canvas, imported, trouble):
        real(recording := RecordingCanvas(canvas), imported, trouble)
        shown.append((imported, recording.written[0].text))
        if imported == 0.5:
            slow_import.set()

    def first(app):
        shown.append(bool(app.profile.people.current))
        pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(waiting, "draw_waiting", draw_waiting)
    assert run_window(first) == 0
    assert (0.5, "Moving your games to the new profile…") in shown and True in shown


def test_a_file_dropped_during_the_import_opens_after_it(slow_import, tmp_path):
    (path := tmp_path / "game.json").write_bytes(record.dumps(example("garden-tie", 4).record()))
    with contextlib.closing(Driver(profile=Profile(), kind=App)) as window:
        window.app.on_file_dropped = (dropped := []).append
        window.wait(0.5)
        window.send(pygame.DROPFILE, file=str(path))
        window.key("escape")
        early = list(dropped)
        slow_import.set()
        answer(window)
        assert (early, dropped, isinstance(window.app.scenes[0], Menu)) == ([], [path], True)
