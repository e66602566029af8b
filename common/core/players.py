"""Names and emblems for the players of one table, chosen so that no two players are confused."""

import itertools
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from common.core.phrase import Phrase
from common.core.record import Player

NAME_LENGTH = 40  # as typed or sent; a record may hold a longer one
# By level. A bot is named after the bird in its portrait.
BOT_NAMES = {
    "wren": Phrase("Wren"),
    "dove": Phrase("Dove"),
    "oriole": Phrase("Oriole"),
    "easy": Phrase("Sparrow"),
    "redstart": Phrase("Redstart"),
    "normal": Phrase("Swallow"),
    "jay": Phrase("Jay"),
    "hard": Phrase("Magpie"),
    "kingfisher": Phrase("Kingfisher"),
    "owl": Phrase("Owl"),
    "master": Phrase("Crane"),
}
# For the second, third and fourth bird of a kind at a table. None is a side's colour in either game.
RIBBONS = {"gold": Phrase("Gold"), "violet": Phrase("Violet"), "ruby": Phrase("Ruby")}
EMBLEMS = ("blossom", "maple", "pine", "iris", "moon", "koi", "butterfly", "fan")  # for people
RIVAL = Phrase("Rival")  # the side that a solo player faces
PARTNERS = " & "  # between the names of a team


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it would be read as one of the others.

    >>> distinct_name("Kim", ["kim", "Kim 2"])
    'Kim 3'
    """
    taken = set(map(as_read, others))
    numbered = (f"{name[: NAME_LENGTH - 2].rstrip()} {number}" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if as_read(each) not in taken)


def free_emblem(taken: Iterable[str | None]) -> str:
    """The first emblem that the fewest others have."""
    return min(EMBLEMS, key=Counter(taken).__getitem__)


def with_emblems(players: Sequence[Player]) -> tuple[Player, ...]:
    """The players, with an unused emblem given to each person who has none."""
    dressed = list(players)
    for seat, player in enumerate(players):
        if not player.bot and not player.emblem:
            dressed[seat] = replace(player, emblem=free_emblem(each.emblem for each in dressed))
    return tuple(dressed)


def as_read(name: str) -> str:
    """A name without its case and other differences that a reader would not notice."""
    return "".join(filter(str.isprintable, unicodedata.normalize("NFKC", name))).casefold()
