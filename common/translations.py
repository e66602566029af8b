"""A language's `.po` files, compiled into the catalogue that gettext reads.

The compiled file is not in the repository: a wheel or a bundle gets it when it is built, and a clone when
it is first needed. It carries the checksum of its sources, since neither git nor pip keeps a file's time.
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
    """Compiles anew if the file is missing, damaged or out of date; in a read-only folder, in memory only."""
    if not (files := sources(language, folder)):
        return gettext.NullTranslations()
    checksum = str(zlib.crc32(b"".join(file.read_bytes() for file in files)))
    compiled = folder / f"{language}.mo"
    with contextlib.suppress(OSError, ValueError, LookupError, struct.error):
        found = gettext.GNUTranslations(io.BytesIO(compiled.read_bytes()))
        if found.info()[_CHECKSUM] == checksum:
            return found
    data = _compile(files, checksum)
    with contextlib.suppress(OSError):
        compiled.write_bytes(data)  # another copy that reads half of it only compiles for itself
    return gettext.GNUTranslations(io.BytesIO(data))


def sources(language: str, folder: Path = LOCALE) -> list[Path]:
    return sorted((folder / language).glob("*.po"))


def compile_all() -> list[Path]:
    """Bring every language's compiled file up to date, and return them."""
    for folder in filter(Path.is_dir, LOCALE.iterdir()):
        load(folder.name)
    return sorted(LOCALE.glob("*.mo"))


def _compile(files: list[Path], checksum: str) -> bytes:
    import polib  # an ordinary launch does without it

    merged, *others = (polib.pofile(file.read_text("utf-8")) for file in files)
    for other in others:
        merged.extend(other)
    merged.metadata[_CHECKSUM] = checksum
    return merged.to_binary()
