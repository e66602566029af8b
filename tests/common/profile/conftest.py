"""Fixtures for the tests of importing an earlier release's per-user folder."""

import json
import shutil

import pytest

from tests.support.stored import copy_release, opened, rows_of


@pytest.fixture
def old(home):
    """The folder of ec744d6, with the two stores that it lacks."""
    copy_release("ec744d6", home)
    (home / "joined").mkdir()
    (home / "joined/0.json").write_text(json.dumps(["pc:1/23", "봄", "garden"]))
    (home / "habits.json").write_text('{"format":1,"games":{"0123456789abcdef":[["tempo",2.5]]}}')
    return home


@pytest.fixture
def whole(old, tmp_path):
    """The rows that importing that folder gives."""
    with opened(shutil.copytree(old, tmp_path / "whole")) as profile:
        return rows_of(profile)
