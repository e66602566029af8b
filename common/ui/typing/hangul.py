"""The standard two-set (두벌식) keyboard: jamo joined into syllables, and taken apart again.

>>> compose(map(jamo_on, "qhadml"))
'봄의'
>>> add("봄", "ㅣ"), erase("왜"), keys_for("뷁 2")
('보미', '오', 'qnpfr 2')
"""

import functools
from collections.abc import Iterable

_FIRST_SYLLABLE = ord("가")
_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
_PAIRS = {
    "ㅘ": "ㅗㅏ", "ㅙ": "ㅗㅐ", "ㅚ": "ㅗㅣ", "ㅝ": "ㅜㅓ", "ㅞ": "ㅜㅔ", "ㅟ": "ㅜㅣ", "ㅢ": "ㅡㅣ",
    "ㄳ": "ㄱㅅ", "ㄵ": "ㄴㅈ", "ㄶ": "ㄴㅎ", "ㄺ": "ㄹㄱ", "ㄻ": "ㄹㅁ", "ㄼ": "ㄹㅂ", "ㄽ": "ㄹㅅ",
    "ㄾ": "ㄹㅌ", "ㄿ": "ㄹㅍ", "ㅀ": "ㄹㅎ", "ㅄ": "ㅂㅅ",
}  # fmt: skip
_JOINED = {pair: jamo for jamo, pair in _PAIRS.items()}
_JAMO = dict(
    zip(
        "qwertyuiopasdfghjklzxcvbnmQWERTOP",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ",
        strict=True,
    )
)
_KEYS = {jamo: key for key, jamo in _JAMO.items()}


def jamo_on(key: str) -> str:
    """The jamo on a letter's key, a capital meaning Shift. Empty for anything but a letter."""
    return _JAMO.get(key) or _JAMO.get(key.lower(), "") if key.isascii() else ""


def add(syllable: str, jamo: str) -> str:
    """The syllable being composed, after one more jamo. Of two characters, the first is finished."""
    initial, vowel, final = _parts(syllable)
    if jamo not in _VOWELS:
        longer = _JOINED.get(final + jamo, "") if final else jamo
        if initial and vowel and longer and longer in _FINALS:
            return _join(initial, vowel, longer)
    elif final:
        consonants = _PAIRS.get(final, final)  # the last one starts the next syllable
        return _join(initial, vowel, consonants[:-1]) + _join(consonants[-1], jamo)
    elif longer := _JOINED.get(vowel + jamo, "") if vowel else jamo:
        return _join(initial, longer)
    return syllable + jamo


def compose(jamo: Iterable[str]) -> str:
    return functools.reduce(lambda text, each: text[:-1] + add(text[-1:], each), jamo, "")


def erase(syllable: str) -> str:
    """The syllable without its last jamo."""
    return compose(strokes(syllable)[:-1])


def strokes(text: str) -> str:
    """The jamo that type the text, one a key. Whatever is not Hangul stays as it is."""
    return "".join(_PAIRS.get(jamo, jamo) for char in text for jamo in "".join(_parts(char)) or char)


def keys_for(text: str) -> str:
    """What the same keys would have typed outside Hangul mode."""
    return "".join(_KEYS.get(jamo, jamo) for jamo in strokes(text))


def _parts(char: str) -> tuple[str, str, str]:
    """Initial, vowel and final, each of which may be missing."""
    if "가" <= char <= "힣":
        rest, final = divmod(ord(char) - _FIRST_SYLLABLE, len(_FINALS))
        initial, vowel = divmod(rest, len(_VOWELS))
        return _INITIALS[initial], _VOWELS[vowel], _FINALS[final]
    return char if char in _INITIALS else "", char if char in _VOWELS else "", ""


def _join(initial: str, vowel: str, final: str = "") -> str:
    if not initial:
        return vowel
    index = (_INITIALS.index(initial) * len(_VOWELS) + _VOWELS.index(vowel)) * len(_FINALS)
    return chr(_FIRST_SYLLABLE + index + _FINALS.index(final))
