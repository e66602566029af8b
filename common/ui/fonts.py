"""Our own font, and the system's for the characters that it lacks. Those are sought only when one appears."""

import functools
import io
import itertools
import unicodedata
import warnings
from collections.abc import Iterator

import pygame
import pygame.freetype

import assets
from common.ui.characters import attaches

OURS = ""  # in place of a system font's path
# Tried before the rest: Hanja in their Korean forms, emoji in colour, and plain faces like ours.
_PREFERRED = (
    "notosanscjkkr", "notosanscjkjp", "malgungothic", "applesdgothicneo", "nanumgothic", "nanumbarungothic",
    "notocoloremoji", "segoeuiemoji", "applecoloremoji",
    "notosans", "notosansthai", "segoeui", "leelawadeeui", "thonburi", "dejavusans",
)  # fmt: skip
_PLACEHOLDERS = "lastresort"  # macOS's font of boxes, which claims every character

_found: dict[str, str | None] = {}  # the font that has each character


@functools.lru_cache(maxsize=32)
def font(size: int, bold: bool, path: str = OURS) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(path or io.BytesIO(_our_file(bold)), max(size, 1))


def runs(text: str) -> list[tuple[str, str]]:
    """The text in stretches, each with the path of the font that draws it."""
    if text.isascii():
        return [(text, OURS)]
    _seek(text)
    paths: list[str] = []
    for char in text:
        paths.append(paths[-1] if paths and attaches(char) else _found.get(char) or OURS)
    stretches = itertools.groupby(zip(text, paths, strict=True), key=lambda pair: pair[1])
    return [("".join(char for char, _ in pairs), path) for path, pairs in stretches]


def missing(text: str) -> str:
    """The characters that no font on this computer has."""
    _seek(text)
    return "".join(char for char in text if _found.get(char, OURS) is None)


def _seek(text: str) -> None:
    wanted = {char for char in text if char not in _found and not _certain(char)}
    if not wanted:
        return
    for path in itertools.chain([OURS], _system_fonts()):
        _found.update(dict.fromkeys(had := _glyphs_in(path, wanted), path))
        if not (wanted := wanted - had):
            return
    _found.update(dict.fromkeys(wanted))


def _certain(char: str) -> bool:
    """Ours has it, or it needs no glyph of its own."""
    return char.isascii() or "가" <= char <= "힣" or attaches(char) or unicodedata.category(char)[0] in "CZ"


def _glyphs_in(path: str, chars: set[str]) -> set[str]:
    pygame.freetype.init()
    try:
        face = pygame.freetype.Font(path or io.BytesIO(_our_file(False)))
        size = 16 if face.scalable else face.get_sizes()[0][3]
        return {char for char in chars if face.get_metrics(char, size=size)[0]}
    except (OSError, IndexError, pygame.error):  # a damaged font has nothing to offer
        return set()


def _system_fonts() -> Iterator[str]:
    with warnings.catch_warnings(action="ignore"):  # about a system that cannot list its fonts
        names = set(pygame.font.get_fonts())
    for name in [*filter(names.__contains__, _PREFERRED), *sorted(names - {*_PREFERRED, _PLACEHOLDERS})]:
        if path := pygame.font.match_font(name):
            yield path


@functools.cache
def _our_file(bold: bool) -> bytes:
    return (assets.ROOT / "fonts" / f"Pretendard-{'Bold' if bold else 'Regular'}.otf").read_bytes()
