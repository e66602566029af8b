"""A seed as a few characters to read aloud, so that a friend can play the same deal.

>>> encode(20260401)
'0KA-9HH5'
>>> decode(" oka 9hh5 ")
20260401
"""

import unicodedata

from common.core.errors import Malformed
from common.core.match import Match

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_BITS = 5
_LEAST_DIGITS = 6
_SEEDS = 1 << 64  # the shuffler takes a seed modulo this
_POLYNOMIAL = 0b100101


def encode(seed: int) -> str:
    """Seven characters for a game at one screen, and up to fourteen for any other."""
    seed %= _SEEDS
    count = max(_LEAST_DIGITS, -(-seed.bit_length() // _BITS))
    digits = [seed >> _BITS * place & len(_ALPHABET) - 1 for place in reversed(range(count))]
    code = "".join(_ALPHABET[digit] for digit in [*digits, _check(digits)])
    half = len(code) // 2
    return f"{code[:half]}-{code[half:]}"


def decode(code: str) -> int:
    """The seed, whatever the case, spaces and dashes, and with O for 0 or I for 1. Raises Malformed."""
    letters = (
        "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code))).upper().translate(_LOOK_ALIKES)
    )
    if not set(letters) <= set(_ALPHABET):
        raise Malformed("a deal code has only digits and the letters A to Z")
    if len(letters) <= _LEAST_DIGITS:
        raise Malformed("a deal code has at least seven letters and digits")
    *digits, check = map(_ALPHABET.index, letters)
    seed = sum(digit << _BITS * place for place, digit in enumerate(reversed(digits)))
    if check != _check(digits) or seed >= _SEEDS:
        raise Malformed("this deal code has a mistake in it")
    return seed


def code_of(match: Match) -> str | None:
    """The code of a match's deal. There is none if the record has no seed, or one that deals otherwise."""
    played = match.record()
    if played.seed is None:
        return None
    seats = len(played.players)
    dealt = match.game.start(played.mode, seats, match.game.deal(played.mode, seats, played.seed))
    return encode(played.seed) if dealt == match.states[0] else None


def _check(digits: list[int]) -> int:
    """A polynomial over GF(32), which notices any one wrong character and any two swapped."""
    total = 1
    for digit in digits:
        total = (total ^ digit) << 1
        if total >> _BITS:
            total ^= _POLYNOMIAL
    return total
