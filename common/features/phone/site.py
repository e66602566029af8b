"""The fixed list of files that phones are served, and the way to their pages and postcards."""

import functools
import json
import re
from concurrent.futures import Future

import assets
from common import catalog, i18n
from common.bots.worker import Runner
from common.core.budget import LEVELS
from common.core.players import EMBLEMS, RIBBONS
from common.core.record import Record
from common.features.phone import page, postcard
from common.features.phone.words import words
from common.net.limits import LIMITS, Limits
from common.net.phones import File
from common.plugin.manifest import manifest
from common.session.notices import name_and_presence
from common.session.protocol import Message, Seat, Snapshot
from common.session.snapshots import final_snapshot
from common.ui.portraits import face_art, ribbon_art

_KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_ART = (
    *(f"common/{name}" for name in ("bough", "icon", "petal-1", "petal-2", "petal-3")),
    *(f"common/lettering-{language}" for language in i18n.LANGUAGES),
    *(f"common/emblem-{emblem}" for emblem in EMBLEMS),
    *map(face_art, LEVELS),
    *map(ribbon_art, RIBBONS),
    *(f"icons/{name}" for name in ("close", "flag", "rules", "undo")),
)
_POSTCARDS_KEPT = 8
_ANY_CODE = r"(?:[A-Za-z0-9-]|%20){0,40}"  # with the spaces that the lobby shows
_PAGE = re.compile(f"/{_ANY_CODE}/?")
# The page's folder, if its address was given with a slash at the end.
_CODE_FOLDER = re.compile(f"^/{_ANY_CODE}(?<!/)(?=/)")


class PhoneSite:
    def __init__(self, runner: Runner, *, headless: bool = False) -> None:
        self._runner = runner
        self._headless = headless
        self._postcards: dict[tuple[str | None, int, str], Future[bytes]] = {}  # by game, seat and language

    def file(self, path: str) -> File | None:
        """The same page answers for every code, so that asking for it tells nothing."""
        return files().get("/" if _PAGE.fullmatch(path) else path) or files().get(_CODE_FOLDER.sub("", path))

    def page(
        self, snapshot: Snapshot, before: Snapshot | None, language: str, limits: Limits = LIMITS
    ) -> page.Page:
        with i18n.speaking(_known(language)):
            return page.compose(snapshot, before, stay=limits.rematch_wait if self._headless else None)

    def last_page(self, played: Record, seat: int, language: str) -> Message:
        return self.page(final_snapshot(played, seat), None, language)

    def label(self, seat: Seat, language: str) -> str:
        with i18n.speaking(_known(language)):
            return i18n.say(name_and_presence(seat))

    def postcard(self, played: Record, seat: int, language: str) -> Future[bytes]:
        if (key := (played.match_id, seat, _known(language))) not in self._postcards:
            self._postcards = dict(list(self._postcards.items())[-_POSTCARDS_KEPT:])
            self._postcards[key] = self._runner.submit(postcard.draw, played, *key[1:])
        return self._postcards[key]


@functools.cache
def files() -> dict[str, File]:
    """Read when the first phone asks. Nothing in a request ever reaches the disk."""
    parts = [load() for game in catalog.games() if (load := manifest(game).load_phone)]
    scripts = [file for ending in ("js", "css") for file in (assets.ROOT / "phone").rglob(f"*.{ending}")]
    names = [file.relative_to(assets.ROOT).as_posix() for file in scripts]
    pictures = [*_ART, *(name for part in parts for name in part.art)]
    return {
        "/": _read("phone/index.html"),
        "/words.json": File("application/json", json.dumps(_every_language(), ensure_ascii=False).encode()),
        **{f"/{name}": _read(name) for name in names},
        **{f"/art/{name}.svg": _read(f"art/{name}.svg") for name in pictures},
    }


def _read(name: str) -> File:
    ending = name.rpartition(".")[2]
    return File(_KINDS[ending], (assets.ROOT / name).read_bytes(), lasting=ending == "svg")


def _every_language() -> dict[str, dict[str, str]]:
    found = {}
    for language in i18n.LANGUAGES:
        with i18n.speaking(language):
            found[language] = words()
    return found


def _known(language: str) -> str:
    return language if language in i18n.LANGUAGES else next(iter(i18n.LANGUAGES))
