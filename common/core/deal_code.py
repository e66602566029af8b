"""A deal as a few characters to read aloud, so that a friend can play the same one.

A code is a 0, two characters for the table, the seed, and a check character. The first codes held the seed
alone; those of more than seven characters never start with 0.

>>> encode(20260401)
'0KA-9HH5'
>>> decode(" oka 9hh5 ")
20260401
"""

import unicodedata
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

from common.core.errors import Malformed
from common.core.game import AnyGame
from common.core.match import Match

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_BITS = 5
_LEAST_DIGITS = 6
_SEEDS = 1 << 64  # the shuffler takes a seed modulo this
_POLYNOMIAL = 0b100101
_TABLE_DIGITS = 2
# The leading 0 is checked as this, so that a release that knows only bare seeds refuses the code.
_MARK = len(_ALPHABET) - 1


@dataclass(frozen=True)
class DealSetup:
    """All that a deal depends on besides its seed."""

    game: AnyGame
    mode: str
    seats: int

    @property
    def digits(self) -> list[int]:
        """From the ids, so that adding a game or a mode changes no code."""
        digest = zlib.crc32(f"{self.game.id}/{self.mode}/{self.seats}".encode())
        return _digits(digest, _TABLE_DIGITS)


def encode(seed: int, table: DealSetup | None = None) -> str:
    """With its table, ten characters for a game at one screen and up to seventeen for any other."""
    seed %= _SEEDS
    digits = _digits(seed, max(_LEAST_DIGITS, -(-seed.bit_length() // _BITS)))
    check = _check([_MARK, *table.digits, *digits] if table else digits)
    half = (len(digits) + 1) // 2
    groups = [*([[0, *table.digits]] if table else []), digits[:half], [*digits[half:], check]]
    return "-".join("".join(_ALPHABET[digit] for digit in group) for group in groups)


def decode(code: str) -> int:
    """The seed, whatever the case, spaces and dashes, and with O for 0 or I for 1. Raises Malformed."""
    return _read(code)[1]


def table_of(code: str, games: Iterable[AnyGame]) -> DealSetup | None:
    """None for a code that holds a seed alone. Raises Malformed."""
    if not (digits := _read(code)[0]):
        return None
    for table in tables(games):
        if table.digits == digits:
            return table
    raise Malformed("this deal code has a mistake in it, or is from a newer Spring Table")


def tables(games: Iterable[AnyGame]) -> list[DealSetup]:
    return [DealSetup(game, mode.id, seats) for game in games for mode in game.modes for seats in mode.seats]


def code_of(match: Match) -> str | None:
    """The code of a match's deal. There is none if the record has no seed, or one that deals otherwise."""
    played = match.record()
    if played.seed is None:
        return None
    seats = len(played.players)
    dealt = match.game.start(played.mode, seats, match.game.deal(played.mode, seats, played.seed))
    return (
        encode(played.seed, DealSetup(match.game, played.mode, seats)) if dealt == match.states[0] else None
    )


def _read(code: str) -> tuple[list[int], int]:
    """The table's digits, if there are any, and the seed."""
    letters = (
        "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code))).upper().translate(_LOOK_ALIKES)
    )
    if not set(letters) <= set(_ALPHABET):
        raise Malformed("a deal code has only digits and the letters A to Z")
    if len(letters) <= _LEAST_DIGITS:
        raise Malformed("a deal code has at least seven letters and digits")
    *digits, check = map(_ALPHABET.index, letters)
    table: list[int] = []
    if digits[0] == 0 and len(digits) > _TABLE_DIGITS + _LEAST_DIGITS:
        table, digits = digits[1 : 1 + _TABLE_DIGITS], digits[1 + _TABLE_DIGITS :]
    seed = sum(digit << _BITS * place for place, digit in enumerate(reversed(digits)))
    if check != _check([_MARK, *table, *digits] if table else digits) or seed >= _SEEDS:
        raise Malformed("this deal code has a mistake in it")
    return table, seed


def _digits(number: int, count: int) -> list[int]:
    return [number >> _BITS * place & len(_ALPHABET) - 1 for place in reversed(range(count))]


def _check(digits: list[int]) -> int:
    """A polynomial over GF(32), which notices any one wrong character and any two swapped."""
    total = 1
    for digit in digits:
        total = (total ^ digit) << 1
        if total >> _BITS:
            total ^= _POLYNOMIAL
    return total
