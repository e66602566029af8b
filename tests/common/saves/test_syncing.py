"""What is saved must outlast a power cut, also on macOS, where `fsync` stops at the drive's cache."""

import errno
import os
import sys
from types import SimpleNamespace

import pytest

from common.profile import sqlite_files
from common.saves import files


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot sync a folder")
@pytest.mark.parametrize("allowed", [True, False])
def test_macos_flushes_the_file_and_then_its_folder_where_the_disk_allows(tmp_path, monkeypatch, allowed):
    path, flushed = tmp_path / "game.json", []

    def fcntl(handle, command):
        flushed.append((os.fstat(handle).st_ino, command, path.exists()))
        if not allowed:
            raise OSError(errno.ENOTSUP, "not supported")

    monkeypatch.setattr(files, "_MACOS", True)
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    files.write_atomically(path, b"{}")
    assert path.read_bytes() == b"{}"
    assert flushed == [(path.stat().st_ino, 51, False), (tmp_path.stat().st_ino, 51, True)]


def test_the_database_asks_for_full_syncs(profile, home):
    with sqlite_files.connect(home / "profile.db") as db:
        names = "fullfsync", "synchronous", "journal_mode"
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == [1, 3, "delete"]
