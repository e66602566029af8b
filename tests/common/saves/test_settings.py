import ctypes
import json
import plistlib
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from common.saves.language import system_language
from common.saves.settings import Settings, load_settings, save_settings
from tests.support.paths import DATA

FORMAT_1 = DATA / "format-1" / "settings.json"


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


@pytest.fixture
def no_shell(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


def test_a_first_start_has_the_defaults_and_writes_nothing(home):
    assert load_settings() == (Settings(), None)
    assert not home.exists()


def test_format_1_is_read_for_good(file):
    shutil.copy(FORMAT_1, file)
    settings, complaint = load_settings()
    assert complaint is None
    stored = json.loads(FORMAT_1.read_bytes())
    del stored["names"]  # the profile imports those
    assert msgspec.to_builtins(settings).items() >= stored.items()


@pytest.mark.parametrize(
    ("stored", "music"), [({"volume": 0}, 0), ({"volume": 10}, 40), ({"volume": 0, "music_volume": 70}, 70)]
)
def test_whoever_silenced_a_version_without_music_gets_none(file, stored, music):
    file.write_text(json.dumps(stored))
    settings, complaint = load_settings()
    assert (settings.music_volume, complaint) == (music, None)
    settings.volume = 50
    save_settings(settings)
    assert load_settings()[0].music_volume == music


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_not_damaged(file, encoding):
    file.write_text('{\r\n"introduced": ["봄"]}', encoding)
    assert load_settings() == (Settings(introduced=["봄"]), None)


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"speed": "fast", "volume": 2', b"\0" * 99, b"[]", b"[" * 9999, b'{"introduced": ["\\ud800"]}'],
    ids=len,
)
def test_a_damaged_file_is_named_and_kept_aside_each_time(home, file, damage):
    for name in ("settings.json", "settings (2).json"):
        file.write_bytes(damage)
        settings, complaint = load_settings()
        assert settings == Settings()
        assert str(home / "damaged" / name) in str(complaint)
        assert (home / "damaged" / name).read_bytes() == damage
    assert load_settings()[1] is None


def test_one_bad_value_loses_no_other(file):
    file.write_text('{"volume": 900, "speed": "fast"}')
    assert load_settings()[1] is not None
    assert load_settings() == (Settings(speed="fast"), None)


def test_an_unreadable_file_is_reported_and_never_replaced(file):
    file.mkdir()
    settings, complaint = load_settings()
    assert "cannot be read" in str(complaint)
    with pytest.raises(OSError):
        save_settings(settings)


def test_two_copies_keep_each_others_changes_and_a_newer_versions_keys(file):
    file.write_text('{"theme": "dusk"}')
    first, second = load_settings()[0], load_settings()[0]
    first.volume = 10
    first.introduced.append("lessons")
    save_settings(first)
    second.speed = "fast"
    save_settings(second)
    first.introduced.append("garden:solo")
    save_settings(first)
    assert load_settings()[0] == Settings(volume=10, speed="fast", introduced=["lessons", "garden:solo"])
    assert json.loads(file.read_bytes())["theme"] == "dusk"


@pytest.mark.parametrize(
    ("name", "language"),
    [("ko_KR.UTF-8", "ko"), ("ko:en", "ko"), ("ko", "ko"), ("kok_IN", "en"), ("C", "en")],
)
def test_the_language_of_a_shell(no_shell, monkeypatch, name, language):
    monkeypatch.setenv("LANG", name)
    assert system_language() == language


@pytest.mark.parametrize(("number", "language"), [(0x0412, "ko"), (0x0409, "en")])
def test_the_language_of_windows(no_shell, monkeypatch, number, language):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert system_language() == language


@pytest.mark.parametrize(
    ("preferred", "language"), [(["ko-KR", "en"], "ko"), (["en-KR", "ko"], "en"), ([], "en")]
)
def test_the_language_of_macos(no_shell, monkeypatch, tmp_path, preferred, language):
    preferences = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": preferred}, fmt=plistlib.FMT_BINARY))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system_language() == language
