"""The README's commands, met by a Python that is too old or lacks a part."""

import ast
import importlib.util
import os
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.paths import ROOT
from tools import run, tasks

shell_scripts = pytest.mark.skipif(os.name == "nt", reason="the stand-ins for Python are shell scripts")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes this Python seem old and alone. Each stand-in that it then installs prints how it was run."""
    monkeypatch.setattr(run, "LEAST", (3, 98))
    monkeypatch.setattr(run, "ROOT", str(tmp_path))
    monkeypatch.setattr(run, "USUAL_FOLDERS", [str(tmp_path / "Versions" / "*")])
    monkeypatch.setenv("PATH", os.pathsep.join([str(tmp_path / "gone"), str(tmp_path / "bin")]))

    def install(name, *, works=True):
        (file := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        answer = f'case "$*" in *"-c import"*) exit {int(not works)};; esac'
        file.write_text(f'#!/bin/sh\n{answer}\necho {name} "$@"\nexit 7\n')
        file.chmod(0o755)

    return install


@shell_scripts
@pytest.mark.parametrize(
    "command", ["bin/python3.98", "bin/py.exe -3", "Versions/3.98/python3.98", ".venv/bin/python3.98"]
)
def test_a_newer_python_gets_the_arguments_and_gives_the_status(install, command, capfd):
    install("bin/python3.99", works=False)
    install("bin/python3.99-config")
    install(command.split()[0])
    assert run.main(["play", "--version"]) == 7
    assert capfd.readouterr().out == f"{command} {run.SCRIPT} play --version\n"


def test_without_a_newer_python_one_sentence_says_what_to_install(install):
    install("bin/python3.99", works=False)
    with pytest.raises(SystemExit, match=r"^Spring Table needs Python 3\.98 or later: install it from"):
        run.main(["play"])


def test_the_script_asks_for_the_projects_python_in_words_that_python_2_reads():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == ">={}.{}".format(*run.LEAST)
    tree = ast.parse(Path(run.SCRIPT).read_text("ascii"), feature_version=(3, 4))
    for node in ast.walk(tree):
        assert not isinstance(node, ast.JoinedStr)
        assert not getattr(node, "annotation", None) and not getattr(node, "returns", None)


def test_debians_python_without_its_venv_package_gets_one_sentence(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(tasks, "ENVIRONMENT", tmp_path / ".venv")
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match=rf"sudo apt install python3\.{sys.version_info.minor}-venv"):
        tasks.set_up(None)
    assert capsys.readouterr().err == ""
    assert not tasks.ENVIRONMENT.exists()
