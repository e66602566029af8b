"""Lists the text that has no Korean translation yet, as entries to paste into a `.po` file.

python -m tools.translations [PATH ...]
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polib
from babel.messages.extract import extract_from_file

from common.translations import sources

ROOT = Path(__file__).parent.parent
PACKAGES = ("common", "garden", "ohanami")
# Each takes its English template as a literal first argument.
KEYWORDS: dict[str, tuple[int, ...] | None] = {
    **dict.fromkeys(("_", "Phrase", "Refusal", "Malformed", "IllegalMove", "DamagedRecord")),
    "ngettext": (1, 2),
}


@dataclass(frozen=True)
class Message:
    text: str
    plural: str | None
    file: Path


def messages() -> Iterator[Message]:
    for file in sorted(file for package in PACKAGES for file in (ROOT / package).rglob("*.py")):
        for _line, found, _comments, _context in extract_from_file("python", file, KEYWORDS):
            text, plural = (found, None) if isinstance(found, str) else found
            yield Message(text, plural, file)


def entries(language: str) -> list[polib.POEntry]:
    return [entry for file in sources(language) for entry in polib.pofile(str(file))]


def main(paths: list[str]) -> None:
    known, wanted = (
        {entry.msgid for entry in entries("ko") if entry.translated()},
        [Path(path).resolve() for path in paths] or [ROOT],
    )
    for message in messages():
        if message.text not in known and any(message.file.is_relative_to(path) for path in wanted):
            known.add(message.text)
            forms = {"msgid_plural": message.plural, "msgstr_plural": {0: ""}} if message.plural else {}
            print(polib.POEntry(msgid=message.text, **forms))


if __name__ == "__main__":
    main(sys.argv[1:])
