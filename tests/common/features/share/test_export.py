"""Pictures and sharing, from the command line and from the window."""

import os
import subprocess
import sys
from concurrent.futures import Future
from unittest.mock import Mock

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from common import cli
from common.core import record
from common.features.share.panel import share
from common.features.share.still import draw_still
from tests.support.audit import RecordingCanvas
from tests.support.driver import AWKWARD_NAMES, RECORDS, example, new_match

GARDEN = RECORDS / "garden-standard-2.json"


def export(source, out, *options):
    assert cli.main(["export", str(source), str(out), "--size", "512x320", "--lang", "en", *options]) == 0
    with Image.open(out) as image:
        image.seek(getattr(image, "n_frames", 1) - 1)
        return image.convert("RGB")


def write(path, played):
    path.write_bytes(record.dumps(played))
    return path


def test_it_needs_no_display_and_no_sound_device(tmp_path):
    bare = {name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "DRIVER"))}
    command = [sys.executable, "-m", "common", "export", GARDEN, tmp_path / "봄.PNG"]
    done = subprocess.run(command, env=bare, capture_output=True, check=True)
    with Image.open(tmp_path / "봄.PNG") as image:
        assert (image.format, image.size, done.stdout, done.stderr) == ("PNG", (1600, 1000), b"", b"")


@pytest.mark.parametrize(
    ("name", "moves"), [("garden-solo-tie", None), ("ohanami-standard-2", 8), ("garden-tie", 0)]
)
def test_the_animation_has_every_step_and_ends_on_the_picture(tmp_path, name, moves):
    match = example(name, moves)
    source = write(tmp_path / "game.json", match.record())
    ending, picture = export(source, tmp_path / "a.gif"), export(source, tmp_path / "a.png")
    with Image.open(tmp_path / "a.gif") as film:
        assert (film.n_frames, film.size, film.info["loop"]) == (match.cursor + 1, (512, 320), 0)
    assert max(ImageStat.Stat(ImageChops.difference(ending, picture)).mean) < 4


def test_the_postcard_is_another_scene_from_any_tower(tmp_path):
    views = [("--scene", "view", "--view", tower) for tower in ("pink", "blue", "green")]
    options = [(), ("--scene", "table"), ("--scene", "view"), *views]
    table, named, winners, *towers = (export(GARDEN, tmp_path / "a.png", *each).tobytes() for each in options)
    assert (table, winners, len({table, *towers})) == (named, towers[0], 4)


def test_language_and_view_change_the_picture(tmp_path):
    options = [(), ("--lang", "ko"), ("--view", "blue"), ("--view", "green"), ("--view", "pink")]
    pictures = [export(GARDEN, tmp_path / "a.png", *chosen).tobytes() for chosen in options]
    assert len(set(pictures)) == 4
    assert pictures[0] == pictures[-1]


@pytest.mark.parametrize(("name", "pile"), [("garden-standard-2", "bag"), ("ohanami-standard-2", "deck")])
@pytest.mark.parametrize("scene", ["--scene=table", "--scene=view"])
def test_the_picture_shows_no_secret(tmp_path, name, pile, scene):
    played = example(name, 0).record()
    first = export(write(tmp_path / "a.json", played), tmp_path / "a.png", scene)
    played.deal[pile].reverse()
    assert export(write(tmp_path / "b.json", played), tmp_path / "b.png", scene).tobytes() == first.tobytes()


@pytest.mark.parametrize("name", ["garden-standard-4", "ohanami-standard-4"])
@pytest.mark.parametrize("size", [(64, 64), (2000, 64), (333, 777)])
@pytest.mark.parametrize("scene", ["--scene=table", "--scene=view"])
def test_any_size_is_exact(tmp_path, name, size, scene):
    assert (
        export(RECORDS / f"{name}.json", tmp_path / "a.png", scene, "--size", "{}x{}".format(*size)).size
        == size
    )


@pytest.mark.parametrize(
    "words",
    [
        ["a.jpg"],
        ["a.png", "--size", "big"],
        ["a.png", "--size", "0x9"],
        ["a.png", "--view", "red"],
        ["a.gif", "--scene", "view"],
    ],
)
def test_a_wrong_call_exits_with_2(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as stop:
        cli.main(["export", str(GARDEN), *words])
    assert (stop.value.code, list(tmp_path.iterdir())) == (2, [])


def test_bad_input_names_its_cause_and_loses_nothing(tmp_path, capsys):
    misnamed = write(tmp_path / "record.png", example("garden-tie").record())
    for source, out, cause in (
        (tmp_path / "none.json", misnamed, "cannot be read"),
        (GARDEN, tmp_path / "none" / "a.png", "does not exist"),
        (misnamed, misnamed, "its own record"),
    ):
        assert cli.main(["export", str(source), str(out)]) == 1
        assert cause in capsys.readouterr().err
    assert record.load(misnamed).game == "garden"


def test_sharing_says_where_never_overwrites_and_takes_no_name_from_a_player(window, home):
    match = example("garden-standard-2", 3, names=["../../evil", "C:\\nul"])
    share(window.app, match)
    window.wait()
    for kind in ("json", "json", "png", "postcard", "gif"):
        window.click(kind)
        window.until(lambda: "Saved as" in window.text)
    files = sorted((home / "shared").iterdir(), key=lambda path: path.suffix)
    assert [path.suffix for path in files] == [".gif", ".json", ".json", ".png", ".png"]
    assert all(path.name.startswith("garden-2") and "evil" not in path.name for path in files)
    assert record.load(files[1]) == match.record()
    assert str(files[0]) in window.text


@pytest.mark.skipif(os.name == "nt", reason="Windows opens a folder without a program")
def test_the_folder_of_a_saved_file_can_be_opened(window, home, monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", start := Mock())
    share(window.app, example("garden-standard-2", 3))
    window.wait()
    assert "folder" not in window.targets
    window.click("json")
    window.click("folder")
    assert start.call_args.args[0][1] == home / "shared"
    start.side_effect = FileNotFoundError
    window.click("folder")
    assert "No file manager was found" in window.text


def test_the_picture_names_both_partners_of_a_team(window):
    match = example("garden-standard-4")
    draw_still(canvas := RecordingCanvas(window.app.canvas), match, match.cursor)
    assert any("Player 2 & Player 4: " in written.text for written in canvas.written)


def test_an_animation_shows_progress_and_can_be_cancelled(window, home, monkeypatch):
    slow = Future()
    monkeypatch.setattr(window.app.runner, "submit", lambda *call: slow)
    share(window.app, example("garden-standard-4", names=AWKWARD_NAMES))
    window.wait()
    window.click("gif")
    window.wait()
    assert "Drawing frame 1 of 33" in window.text
    window.key("escape")
    assert slow.cancelled() and "gif" in window.targets and not (home / "shared").exists()


def test_the_widest_deal_code_fits(window):
    share(window.app, new_match("garden", ["human"] * 4, "tournament", seed=int("S" * 12, 32) + 13 * 2**60))
    window.wait()
    assert "DWWWWWW-WWWWWW" in window.text
    assert window.audit() == []


def test_the_deal_code_is_copied_and_a_failed_save_is_said(window, home):
    (home / "shared").write_text("not a folder")
    share(window.app, new_match("garden", ["human"] * 4, "tournament", seed=20260401))
    window.wait()
    window.click("copy")
    assert pygame.scrap.get_text() == "0Q3-0KA-9HHT"
    window.click("json")
    assert "It could not be saved" in window.text
    assert window.audit() == []
