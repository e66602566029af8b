"""A language's `.po` files, compiled into the catalogue that gettext reads.

The program only reads a compiled `.mo` file. Building a wheel or a bundle writes it, and in a clone
`tools/run.py play` does. It carries the checksum of its sources, so one that is out of date is never used.
"""

import contextlib
import functools
import gettext
import io
import struct
import zlib
from pathlib import Path

import assets

LOCALE = assets.ROOT / "locale"
_CHECKSUM = "x-source-checksum"


@functools.cache
def load(language: str, folder: Path = LOCALE) -> gettext.NullTranslations:
    """A language's catalogue. It is compiled in memory if its file is missing, damaged or out of date."""
    if not (files := sources(language, folder)):
        return gettext.NullTranslations()
    with contextlib.suppress(OSError, ValueError, LookupError, struct.error):
        found = gettext.GNUTranslations(io.BytesIO((folder / f"{language}.mo").read_bytes()))
        if found.info()[_CHECKSUM] == _checksum(files):
            return found
    return gettext.GNUTranslations(io.BytesIO(compile_sources(files)))


def sources(language: str, folder: Path = LOCALE) -> list[Path]:
    return sorted((folder / language).glob("*.po"))


def compile_sources(files: list[Path]) -> bytes:
    """Merge one language's `.po` files into the contents of a `.mo` file."""
    import polib  # an ordinary launch does without it

    merged, *others = (polib.pofile(file.read_text("utf-8")) for file in files)
    for other in others:
        merged.extend(other)
    merged.metadata[_CHECKSUM] = _checksum(files)
    return merged.to_binary()


def _checksum(files: list[Path]) -> str:
    return str(zlib.crc32(b"".join(file.read_bytes() for file in files)))
