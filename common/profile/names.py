"""What to call somebody who has not given a name."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import replace

from common import i18n
from common.core.players import as_read, told_apart
from common.core.record import Player

_NUMBERS = range(1, 9)


def numbered_name(number: int) -> str:
    return i18n._("Player {number}", number=number)


def number_in(name: str) -> int | None:
    """The number of a name such as "Player 2", in any language. None for a real name."""
    return _numbered_names().get(as_read(name)) if name[-1:].isdigit() else None


def guest_name(number: int, others: Iterable[str]) -> str:
    """The name with this number, or with the lowest one that nobody else at the table has."""
    taken = set(map(number_in, others))
    return numbered_name(next(each for each in (number, *_NUMBERS) if each not in taken))


def named_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """The players with a different name each. An unnamed guest gets a number, in the present language."""
    seated = list(players)
    unnamed = [
        seat for seat, each in enumerate(seated) if not each.name or (not each.id and number_in(each.name))
    ]
    names = [each.name for seat, each in enumerate(seated) if seat not in unnamed]
    for seat in unnamed:
        names.append(guest_name(number_in(seated[seat].name) or seat + 1, names))
        seated[seat] = replace(seated[seat], name=names[-1])
    return told_apart(seated)


@functools.cache
def _numbered_names() -> dict[str, int]:
    names: dict[str, int] = {}
    for language in i18n.LANGUAGES:
        with i18n.speaking(language):
            names |= {as_read(numbered_name(number)): number for number in _NUMBERS}
    return names
