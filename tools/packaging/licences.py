"""Gathers the licence of everything that PyInstaller has put in the bundle.

A package's licence comes from its wheel. pygame-ce, AccessKit and Python bring libraries without their
licences, so those are kept in `licence_texts/`.
"""

import functools
import importlib.metadata
import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path

from tools.packaging.product import HERE, NAME, PROJECT, ROOT, TITLE, VERSION, Failure

TEXTS = HERE / "licence_texts"
# The start of a shared library's name, less "lib", and its text. The first match counts.
LIBRARIES = {
    "sdl2_image": "SDL_image",
    "sdl2_mixer": "SDL_mixer",
    "sdl2_ttf": "SDL_ttf",
    "sdl2": "SDL",
    "asound|fluidsynth|sndfile": "LGPL-2.1",
    "brotli": "Brotli",
    "bz2": "bzip2",
    "flac": "FLAC",
    "freetype": "FreeType",
    "harfbuzz": "HarfBuzz",
    "jpeg": "libjpeg",
    "lzma": "liblzma",
    "mpg123": "mpg123",
    "ogg|vorbis": "Ogg-Vorbis",
    "opusfile": "opusfile",
    "opus": "Opus",
    "png": "libpng",
    "portmidi": "PortMidi",
    "sharpyuv|webp": "libwebp",
    "tiff": "libtiff",
    "wavpack": "WavPack",
    "xmp": "libxmp",
    r"z\.|zlib": "zlib",
    "zstd": "Zstandard",
    "crypto|ssl": "Apache-2.0",
    "python|expat|ffi|mpdec": "Python-parts",
}
# What may be compiled into each of these, where no file shows it.
COMPILED_IN = {
    "Python": ("Python-parts", "bzip2", "liblzma", "zlib"),
    "pygame-ce": ("SDL_gfx", "sse2neon", "FreeType", "HarfBuzz"),
    "accesskit": ("AccessKit-crates", "Apache-2.0"),
}
_WITHOUT_TEXT = {
    "sqlite": "in the public domain",
    "api-ms-win|msvcp|ucrtbase|vcruntime": "Microsoft's redistributable C runtime",
}
_COVER_THEIR_LIBRARIES = ("numpy", "pillow")  # their own licence files do
_LICENCE_FILE = re.compile("licen[cs]e|copying|notice|authors|lgpl", re.IGNORECASE)


def owners(files: Iterable[Path]) -> dict[Path, Distribution]:
    """The installed package that each file came with. Python's own files, and ours, are left out."""
    wanted = {_comparable(file): file for file in files}
    return {
        wanted[path]: package
        for package in importlib.metadata.distributions()
        if package.name != NAME
        for file in package.files or ()
        if (path := _comparable(str(file.locate()))) in wanted
    }


def gather(folder: Path, owned: dict[Path, Distribution], libraries: Iterable[Path]) -> None:
    """Fill the folder with the licences of these packages and shared libraries, and with a list of them."""
    files = {Path(Path(path).name): ROOT / path for path in PROJECT["license-files"]}
    files |= _filed_under("Python", _python_licences())
    lines = [f"Python {sys.version.split()[0]}: Python/"]
    for name, package in sorted({each.name.lower(): each for each in owned.values()}.items()):
        files |= _filed_under(name, _package_licences(package))
        source = f"https://pypi.org/project/{name}/{package.version}/"
        lines.append(f"{name} {package.version}: {name}/ (source: {source})")
    texts = {text for inside in COMPILED_IN.values() for text in inside}
    lines += [f"Inside {name}: libraries/{text}.txt" for name in COMPILED_IN for text in COMPILED_IN[name]]
    for library in sorted(libraries, key=lambda file: file.name.lower()):
        if library in owned and (name := owned[library].name.lower()) in _COVER_THEIR_LIBRARIES:
            lines.append(f"{library.name}: {name}/")
        elif text := _look_up(library, LIBRARIES):
            texts.add(text)
            lines.append(f"{library.name}: libraries/{text}.txt")
        elif remark := _look_up(library, _WITHOUT_TEXT):
            lines.append(f"{library.name}: {remark}")
        else:
            raise Failure(f"no licence is known for {library}; add it to tools/packaging/licences.py")
    files |= {Path("libraries", f"{text}.txt"): TEXTS / f"{text}.txt" for text in texts}
    for place, file in files.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / place)
    heading = f"{TITLE} {VERSION} is under LICENSE, and its font under OFL.txt. It comes with:"
    (folder / "README.txt").write_text("\n".join([heading, "", *dict.fromkeys(lines), ""]), "utf-8")


def _comparable(path: str | Path) -> str:
    """Links are followed in the folder only, once for each: a wheel has thousands of files."""
    folder, name = os.path.split(path)
    return os.path.normcase(_real_folder(folder) + os.sep + name)


@functools.cache
def _real_folder(folder: str) -> str:
    return os.path.realpath(folder)


def _look_up(library: Path, table: dict[str, str]) -> str | None:
    name = library.name.lower().removeprefix("lib")
    return next((value for start, value in table.items() if re.match(start, name)), None)


def _filed_under(owner: str, files: dict[str, Path]) -> dict[Path, Path]:
    if not files:
        raise Failure(f"no licence was found for {owner}, so the package could not be passed on")
    return {Path(owner, name): file for name, file in files.items()}


def _python_licences() -> dict[str, Path]:
    places = (sys.base_prefix, sysconfig.get_path("stdlib"))  # on Windows, and elsewhere
    names = ("LICENSE.txt", "LICENSE_PYTHON.txt")  # the second is conda's
    return {name: file for place in places for name in names if (file := Path(place, name)).is_file()}


def _package_licences(package: Distribution) -> dict[str, Path]:
    """By file name. NumPy has a dozen of one name, so all but the first also get their folder's."""
    found: dict[str, Path] = {}
    for file in sorted(package.files or (), key=lambda file: len(file.parts)):
        if _LICENCE_FILE.match(file.name) and file.suffix not in (".py", ".pyc"):
            name = file.name
            for folder in reversed(file.parts[:-1]):
                name = f"{folder}-{name}" if name in found else name
            found[name] = Path(str(file.locate()))
    return found
