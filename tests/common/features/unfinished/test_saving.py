"""Saving, continuing and opening, through the window."""

import errno
import json
import os
from pathlib import Path

import pygame
import pytest

from common import cli, launch
from common.core import record
from common.features.games.page import GamesPage
from common.features.review.table import StudyTable
from common.saves import slots
from common.saves.loading import load_match
from common.screens import open_match, routes
from common.screens.dialog import Dialog
from common.screens.table.live import LiveTable
from common.session.autosaver import Autosaver
from common.ui.app import App
from tests.support import audit
from tests.support.driver import AWKWARD_NAMES, example
from tests.support.profiles import past_games
from tests.support.review import quick_judge  # noqa: F401
from tests.support.saving import play_a_move, save

GAME = "garden-standard-2"


def saved_cursors():
    return [load_match(slot.record).cursor for slot in slots.all_slots()]


def abandon_at_the_table(window):
    window.wait()
    for place in ("menu", "abandon", "abandon"):
        window.click(place)


def write(path, moves, spoil=None):
    data = record.to_json(example(GAME, moves).record())
    if spoil is not None:
        data["moves"][spoil]["cell"] = "d4"
    path.write_text(json.dumps(data))
    return path


def test_continue_returns_to_the_same_move_behind_the_curtain(window):
    assert not slots.all_slots()
    open_match.sit_down(window.app, example(GAME, 4))
    play_a_move(window.scene)
    window.wait()
    left = window.scene.session.record()
    window.app.home()
    window.wait()
    window.click("continue")
    window.wait()
    assert window.scene.session.record() == left
    assert window.scene.seating.curtained


def test_a_secret_pick_that_waits_is_saved(window):
    open_match.sit_down(window.app, example("ohanami-standard-3", 0))
    play_a_move(window.scene)
    window.app.home()
    window.app.open(routes.Continue())
    window.wait()
    assert window.scene.session.waiting() == (1, 2)


def test_a_take_back_is_saved(window):
    open_match.sit_down(window.app, example(GAME, 4))
    window.wait()
    window.key("u")
    window.wait()
    window.click("agree")
    window.app.home()
    assert saved_cursors() == [3]


def test_a_rematch_is_saved_but_not_over_the_file(window, tmp_path):
    open_match.sit_down(window.app, example(GAME, 33), tmp_path / "game.json")
    play_a_move(window.scene)
    window.scene.session.rematch()
    window.wait()
    play_a_move(window.scene)
    window.app.home()
    assert len(record.load(tmp_path / "game.json").moves) == 34
    assert (len(past_games(window.profile)), saved_cursors()) == (1, [1])


def test_a_full_disk_is_said_and_play_goes_on(window, monkeypatch):
    def fail(handle):
        raise OSError(errno.ENOSPC, "full")

    open_match.sit_down(window.app, example(GAME, 4))
    table = window.scene
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        play_a_move(table)
        table.session.authority.autosaver.flush()
        window.wait()
    assert "The game is not being saved: the disk is full" in window.text
    assert window.audit() == []
    play_a_move(table)
    table.session.authority.autosaver.flush()
    window.wait()
    assert (window.app.toast.text, table.session.trouble) == ("The game is being saved again.", None)
    assert saved_cursors() == [6]


def test_several_games_wait_and_abandoning_asks_first(window):
    for age, name in enumerate(("ohanami-standard-4", "garden-standard-4", "garden-solo-hard-1")):
        os.utime(save(window.profile, example(name, 8, AWKWARD_NAMES)).record, (1e9 - age, 1e9 - age))
    window.app.open(routes.Continue())
    window.wait()
    assert window.audit() == []
    window.click("abandon")
    window.key("return")
    assert len(slots.all_slots()) == 3
    window.click("abandon")
    assert window.faults() == []
    window.click("abandon")
    assert [(past.game, past.kind) for past in past_games(window.profile)] == [("ohanami", "abandoned")]
    window.key("down")
    window.key("return")
    assert window.scene.session.mode == "solo-hard"


def test_the_game_on_the_table_can_be_abandoned(window):
    open_match.sit_down(window.app, example(GAME, 4))
    abandon_at_the_table(window)
    assert "continue" not in window.targets
    assert [past.kind for past in past_games(window.profile)] == ["abandoned"]


@pytest.mark.parametrize("failing", [(os, "fsync"), (Path, "mkdir")])
def test_a_game_that_a_full_disk_never_saved_can_be_abandoned(window, monkeypatch, failing):
    def fail(*_arguments, **_options):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(*failing, fail)
    menu = window.scene
    open_match.sit_down(window.app, example(GAME, 4))
    abandon_at_the_table(window)
    assert (window.scene, slots.all_slots()) == (menu, [])


def test_a_damaged_game_is_named_and_kept_aside_and_the_other_plays(window, home):
    valid, damaged = save(window.profile, example(GAME, 4)), save(window.profile, example(GAME, 9))
    damaged.record.write_bytes(cut := damaged.record.read_bytes()[:300])
    window.app.open(routes.Continue())
    window.wait()
    aside = home / "damaged" / damaged.record.name
    assert "cut off" in window.text and str(aside) in window.text
    assert (aside.read_bytes(), slots.all_slots()) == (cut, [valid])
    assert window.audit() == []
    window.key("return")
    assert isinstance(window.scene, GamesPage)
    window.key("return")
    assert window.scene.session.authority.match.cursor == 4


def test_a_saved_game_that_is_cut_off_plays_on_from_its_last_whole_move(window, home):
    slot = save(window.profile, example(GAME, 9))
    slot.record.write_bytes(cut := slot.record.read_bytes()[:-20])
    window.app.open(routes.Continue())
    window.wait()
    window.key("return")
    assert window.scene.session.authority.match.cursor == 8
    assert (home / "damaged" / slot.record.name).read_bytes() == cut


def test_a_game_open_in_another_copy_is_not_taken_over(window):
    other = Autosaver.resume(window.profile, save(window.profile, example(GAME, 4)))[0]
    window.app.open(routes.Continue())
    window.wait()
    other.close()
    assert "already being played" in window.text


def test_opening_resumes_a_record_or_replays_a_finished_one(window, tmp_path):
    open_match.open_file(window.app, write(tmp_path / "done.json", None))
    assert isinstance(window.scene, StudyTable)
    open_match.open_file(window.app, file := write(tmp_path / "half.json", 4))
    play_a_move(window.scene)
    window.app.home()
    assert (len(record.load(file).moves), past_games(window.profile)) == (5, [])


def test_the_legal_part_of_a_damaged_file_is_offered_and_the_file_untouched(window, tmp_path):
    before = (file := write(tmp_path / "game.json", None, spoil=6)).read_bytes()
    open_match.open_file(window.app, file)
    window.wait()
    assert "Move 7: d4 is the pond" in window.text
    assert window.faults() == []
    window.key("return")
    play_a_move(window.scene)
    window.app.home()
    assert (file.read_bytes(), saved_cursors()) == (before, [7])


def test_open_refuses_what_is_no_record_before_any_window(tmp_path, monkeypatch, capsys):
    monkeypatch.delattr(App, "__init__")
    (tmp_path / "notes.txt").write_text("milk, eggs")
    assert cli.main(["open", str(tmp_path / "notes.txt")]) == 1
    assert "notes.txt: line 1, column 1: not valid JSON" in capsys.readouterr().err


def test_open_offers_the_legal_part_and_still_exits_with_1(tmp_path, monkeypatch, capsys):
    shown = []
    monkeypatch.setattr(App, "run", lambda app: shown.append(type(app.scene)))
    assert cli.main(["open", str(write(tmp_path / "game.json", None, spoil=6))]) == 1
    assert "game.json: move 7: d4 is the pond" in capsys.readouterr().err
    assert shown == [Dialog]


def test_a_dropped_file_opens_and_a_wrong_one_is_explained(tmp_path, monkeypatch):
    shown = []

    def drop_files(app):
        app.profile.flush()  # the menu takes no input until it has loaded
        for path in (write(tmp_path / "done.json", None), tmp_path, write(tmp_path / "half.json", 4)):
            app.handle(pygame.Event(pygame.DROPFILE, file=str(path)))
            app.frame(0)
            shown.append(type(app.scene))

    monkeypatch.setattr(App, "run", drop_files)
    assert launch.run_window() == 0
    assert shown == [StudyTable, Dialog, LiveTable]


@pytest.mark.parametrize("window_still_works", [True, False])
def test_an_unexpected_error_saves_logs_and_says_where(home, monkeypatch, capsys, window_still_works):
    said = []

    def run(app):
        if isinstance(app.scene, LiveTable):
            play_a_move(app.scene)
            raise KeyError("boom")
        if not window_still_works:
            raise pygame.error("no window")
        app.draw()
        said.extend(written.text for written in audit.record(app).written)

    monkeypatch.setattr(App, "run", run)
    assert launch.run_window(lambda app: open_match.sit_down(app, example(GAME, 4))) == 1
    (log,) = (home / "logs").iterdir()
    assert "KeyError: 'boom'" in log.read_text("utf-8")
    assert str(log) in capsys.readouterr().err
    assert (str(log) in "".join(said)) == window_still_works
    assert saved_cursors() == [5]
