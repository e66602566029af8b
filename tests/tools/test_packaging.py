"""What goes into the packages. Freezing the program takes minutes, so these use a folder in its place."""

import configparser
import importlib.metadata
import plistlib
import shutil
import sys
from pathlib import Path

import pytest
from PIL import Image

from tools.packaging import contents, deb, dmg, licences, nsis
from tools.packaging.product import NAME, VERSION, Failure


@pytest.fixture
def build(tmp_path):
    for file in (f"{NAME}/{NAME}", f"{NAME}/_internal/data", "licences/Python/LICENSE.txt"):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).touch(0o600)
    return tmp_path


def test_the_bundle_is_given_what_is_loaded_by_name():
    assert {"garden.game", "ohanami.game", "accesskit", "truststore"} <= set(contents.modules())
    places = {Path(folder, Path(file).name).as_posix() for file, folder in contents.data()}
    assert {f"spring_table-{VERSION}.dist-info/METADATA", "assets/board.tmx"} <= places
    assert not any(place.endswith(".py") for place in places)


def test_a_bundled_file_brings_the_licences_of_its_package(tmp_path):
    file = Path(importlib.metadata.distribution("accesskit").locate_file("accesskit/__init__.py"))
    owned = licences.owners([file, Path(__file__)])
    assert [package.name for package in owned.values()] == ["accesskit"]
    licences.gather(tmp_path, owned, [Path("libopusfile.0.dylib"), Path("SDL2.dll")])
    for text in ("LICENSE", "OFL.txt", "accesskit/LICENSE-MIT", "libraries/AccessKit-crates.txt"):
        assert (tmp_path / text).stat().st_size
    listed = (tmp_path / "README.txt").read_text("utf-8").splitlines()
    assert {"libopusfile.0.dylib: libraries/opusfile.txt", "SDL2.dll: libraries/SDL.txt"} <= set(listed)


def test_a_library_of_unknown_licence_stops_the_build(tmp_path):
    with pytest.raises(Failure, match="no licence is known for libreadline"):
        licences.gather(tmp_path, {}, [Path("libreadline.so.8")])


def test_the_bundle_takes_condas_licence_and_fails_without_any(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(licences.sysconfig, "get_path", lambda name: str(tmp_path))
    with pytest.raises(Failure, match="no licence was found for Python,"):
        licences.gather(tmp_path / "out", {}, [])
    (tmp_path / "LICENSE_PYTHON.txt").touch()
    licences.gather(tmp_path / "out", {}, [])
    assert (tmp_path / "out" / "Python" / "LICENSE_PYTHON.txt").exists()


def test_every_kept_licence_is_used_and_every_named_one_is_kept():
    named = {*licences.LIBRARIES.values()}.union(*licences.COMPILED_IN.values())
    assert named == {file.stem for file in licences.TEXTS.glob("*.txt")}


@pytest.mark.skipif(sys.platform != "linux", reason="it needs links and modes")
def test_the_linux_menu_entry_finds_its_program_and_icon_and_anyone_may_read_them(build):
    deb.lay_out(build, tree := build / "tree")
    menu = configparser.ConfigParser()
    menu.read(tree / "usr/share/applications" / deb.MENU_ENTRY.name, "utf-8")
    entry = menu["Desktop Entry"]
    assert (tree / "usr/bin" / entry["Exec"]).stat().st_mode & 0o777 == 0o755
    with Image.open(tree / f"usr/share/icons/hicolor/48x48/apps/{entry['Icon']}.png") as icon:
        assert icon.size == (48, 48) and icon.getbbox()
    assert (tree / "usr/lib" / NAME / "licences/Python/LICENSE.txt").stat().st_mode & 0o777 == 0o644
    control = deb.describe(tree, "amd64", ["libc6 (>= 2.36)"])
    assert f"Version: {VERSION}\n" in control and "Depends: libc6 (>= 2.36), libx11-6" in control


def test_the_app_is_sharp_and_asks_for_the_newest_macos_that_a_wheel_needs():
    wheels = [
        "Tag: py3-none-any",
        "Tag: macosx_10_9_x86_64\nTag: macosx_14_0_arm64",
        "Tag: macosx_11_0_arm64",
    ]
    properties = plistlib.loads(plistlib.dumps(dmg.properties(wheels)))
    assert properties["LSMinimumSystemVersion"] == "11.0"
    assert properties["NSHighResolutionCapable"] is True


def test_the_app_carries_its_licences_and_asks_for_the_network_in_both_languages(build):
    files = {place: Path(file) for place, file, _kind in dmg.resources(build, build / "licences")}
    assert "licences/Python/LICENSE.txt" in files
    for language, words in {"en": "your network", "ko": "로컬 네트워크"}.items():
        strings = files[f"{language}.lproj/InfoPlist.strings"].read_text("utf-16")
        assert strings.startswith('"NSLocalNetworkUsageDescription" = "') and words in strings


@pytest.mark.skipif(not shutil.which("makensis"), reason="NSIS is not installed")
def test_the_windows_installer_compiles_without_a_warning_and_asks_for_no_administrator(build):
    assert b'level="asInvoker"' in nsis.package(build, build).read_bytes()
