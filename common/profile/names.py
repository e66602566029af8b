"""What to call a player who was given no name: a bot, or a person who typed none.

A record and a snapshot hold such a name in whatever language it was made, as "Sparrow 2", "참새" or
"Player 2". The commands print it as it is. Everything that a player reads goes through `shown_name`.
"""

import functools
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from common import i18n
from common.core.players import BOT_NAMES, RIBBONS, as_read, distinct_name
from common.core.record import Player

_NUMBERS = range(1, 9)


class Named(Protocol):
    """A record's player, or a snapshot's seat."""

    @property
    def name(self) -> str: ...

    @property
    def bot(self) -> str | None: ...


class _Bird(NamedTuple):
    level: str
    ribbon: str | None  # the first of a kind at a table has none

    @property
    def name(self) -> str:
        bird = i18n.say(BOT_NAMES[self.level])
        return f"{i18n.say(RIBBONS[self.ribbon])} {bird}" if self.ribbon else bird


def shown_name(player: Named) -> str:
    """The name in the reader's language. One that somebody chose stays as it is.

    >>> [shown_name(Player(name, "easy")) for name in ("참새", "Sparrow 2", "Crane", "참가자 3")]
    ['Sparrow', 'Gold Sparrow', 'Crane', 'Player 3']
    """
    if bird := _bird_of(player):
        return bird.name
    number = number_in(player.name)
    return numbered_name(number) if number else player.name


def ribbon_of(player: Named) -> str | None:
    """What tells a bot from another of its kind at the table."""
    bird = _bird_of(player)
    return bird.ribbon if bird else None


def numbered_name(number: int) -> str:
    return i18n._("Player {number}", number=number)


def number_in(name: str) -> int | None:
    """The number of a name such as "Player 2", in any language. None for a real name."""
    return _numbered_names().get(as_read(name)) if name[-1:].isdigit() else None


def guest_name(number: int, others: Iterable[str]) -> str:
    """The name with this number, or with the lowest one that nobody else at the table has."""
    taken = set(map(number_in, others))
    return numbered_name(next(each for each in (number, *_NUMBERS) if each not in taken))


def name_beside(player: Player, others: Sequence[str]) -> str:
    """The player's name, with a number after it if a reader in any language would take it for another."""
    if not (bird := _bird_of(player)):
        return distinct_name(player.name, others)
    taken = {_birds().get(as_read(name)) for name in others}
    if bird not in taken:
        return player.name
    spellings = [name for name, each in _birds().items() if each in taken]
    return distinct_name(_Bird(bird.level, None).name, [*others, *spellings])


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """The first under each name keeps it. A listed person comes before a guest, and a bot comes last."""
    names = [player.name for player in players]
    seen: list[str] = []
    for seat in sorted(range(len(players)), key=lambda seat: (bool(players[seat].bot), not players[seat].id)):
        if name_beside(players[seat], seen) != names[seat]:
            names[seat] = name_beside(players[seat], names)
        seen.append(names[seat])
    return tuple(replace(player, name=name) for player, name in zip(players, names, strict=True))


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


def _bird_of(player: Named) -> _Bird | None:
    """None for a person, and for a bot with a name of its own."""
    bird = _birds().get(as_read(player.name)) if player.bot else None
    return bird if bird and bird.level == player.bot else None


@functools.cache
def _birds() -> dict[str, _Bird]:
    """By every name that one is stored or shown under, in every language."""
    birds: dict[str, _Bird] = {}
    for language, level in itertools.product(i18n.LANGUAGES, BOT_NAMES):
        with i18n.speaking(language):
            first = _Bird(level, None)
            birds[first.name] = first
            for number, ribbon in enumerate(RIBBONS, start=2):
                bird = _Bird(level, ribbon)
                birds[bird.name] = birds[f"{first.name} {number}"] = bird
    return {as_read(name): bird for name, bird in birds.items()}


@functools.cache
def _numbered_names() -> dict[str, int]:
    names: dict[str, int] = {}
    for language in i18n.LANGUAGES:
        with i18n.speaking(language):
            names |= {as_read(numbered_name(number)): number for number in _NUMBERS}
    return names
