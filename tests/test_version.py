"""The version is stated in pyproject.toml, and everything that shows it agrees."""

import re
import subprocess
import sys
import tomllib
from importlib import metadata
from unittest import mock

import pytest

from common.cli import main
from common.saves.crash import write_log
from common.screens import routes
from tests.support.driver import SIZES
from tests.support.paths import ROOT

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def test_the_option_prints_it(capsys):
    with pytest.raises(SystemExit) as ended:
        main(["--version"])
    assert (ended.value.code, capsys.readouterr().out) == (0, f"spring-table {VERSION}\n")


def test_the_settings_show_it(window):
    window.use(routes.Settings(), "tab:computer")
    assert f"Spring Table {VERSION}" in window.text
    assert window.audit(SIZES[:1]) == []


def test_a_crash_log_begins_with_it_and_is_written_even_if_it_is_unknown():
    assert write_log(KeyError()).read_text("utf-8").startswith(f"Spring Table {VERSION}, ")
    with mock.patch.object(metadata, "version", side_effect=metadata.PackageNotFoundError):
        assert write_log(KeyError()).read_text("utf-8").startswith("Spring Table 0+unknown, ")


def test_the_changelogs_headings_are_versions_counting_down_from_it():
    headings = re.findall("^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)
    numbers = [tuple(map(int, heading.split("."))) for heading in headings]
    assert headings[0] == VERSION
    assert numbers == sorted(set(numbers), reverse=True)


def test_the_launch_does_not_look_it_up():
    script = (
        "import sys; from common.commands import dispatch; dispatch.parse([]); import common.launch; "
        "sys.exit('importlib.metadata' in sys.modules)"
    )
    assert subprocess.call([sys.executable, "-c", script], cwd=ROOT) == 0
