"""Setting up `.venv`, and the copy that runs under Wine."""

import os
import subprocess
import venv
from pathlib import Path

import pytest

from tools import tasks
from tools.packaging import windows


@pytest.fixture
def environment(tmp_path, monkeypatch):
    root = tmp_path / "봄 식탁"
    python = root / tasks.SCRIPTS.relative_to(tasks.ROOT) / Path(tasks.PYTHON).name
    for name, value in {"ROOT": root, "ENVIRONMENT": root / ".venv", "PYTHON": str(python)}.items():
        monkeypatch.setattr(tasks, name, value)
    venv.create(root / ".venv", symlinks=os.name != "nt")
    return root / ".venv"


def test_a_korean_folder_is_found_by_a_path_that_any_code_page_reads(environment):
    (packages,) = environment.glob("[Ll]ib/**/site-packages")
    (path_file := packages / "_editable_impl_spring_table.pth").write_text(str(tasks.ROOT), "utf-8")
    (tasks.ROOT / "ours.py").touch()
    tasks.make_path_relative()
    assert path_file.read_bytes().isascii()
    assert subprocess.call([tasks.PYTHON, "-I", "-c", "import ours"]) == 0


def test_an_environment_whose_python_has_gone_is_noticed(environment):
    assert tasks.has_its_python()
    (environment / "pyvenv.cfg").write_text(f"home = {environment / 'uninstalled'}\n", "utf-8")
    assert not tasks.has_its_python()
    (environment / "pyvenv.cfg").unlink()
    assert not tasks.has_its_python()


def test_play_notices_a_translation_that_is_newer_than_its_catalogue(tmp_path, monkeypatch):
    monkeypatch.setattr(tasks, "ROOT", tmp_path)
    (korean := tmp_path / "assets" / "locale" / "ko").mkdir(parents=True)
    (source := korean / "common.po").touch()
    assert tasks.catalogues_are_stale()
    korean.with_suffix(".mo").touch()
    assert not tasks.catalogues_are_stale()
    os.utime(source, (source.stat().st_mtime + 60,) * 2)
    assert tasks.catalogues_are_stale()


def test_the_copy_for_wine_follows_the_tree_and_keeps_what_was_built(tmp_path, monkeypatch):
    tree, copy = tmp_path / "tree", tmp_path / "copy"
    for file in (tree / "a" / "봄.py", copy / "a" / "봄.py", copy / "a" / "gone.py", copy / ".venv" / "kept"):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(file.parts[-3])
    monkeypatch.setattr(windows, "ROOT", tree)
    monkeypatch.setattr(subprocess, "check_output", lambda *words, **options: "a/봄.py\0deleted.py\0")
    windows.copy_working_tree(copy)
    assert {file.name: file.read_text() for file in copy.glob("*/*")} == {"봄.py": "tree", "kept": "copy"}
