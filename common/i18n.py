"""The translation layer. English is the source; Korean comes from assets/locale, through gettext.

Call `_` when the text is drawn, not before, and switching language needs no rebuilding.
"""

import contextlib
import functools
import re
import string
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVarTuple

from common import translations
from common.core.phrase import Phrase
from common.core.players import BOT_NAMES, PARTNERS, RIBBONS, RIVAL

LANGUAGES = {"en": "English", "ko": "한국어"}

_language = "en"
_spoken: ContextVar[str | None] = ContextVar("spoken", default=None)

Values = TypeVarTuple("Values")

_HANGUL = range(0xAC00, 0xD7A4)
_RIEUL = 8  # the final consonant ㄹ, which takes 로 as a vowel does
# How the last digit, or the last letters of a foreign name, are read in Korean.
_READINGS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True)) | {
    "l": "엘", "le": "엘", "m": "엠", "n": "엔", "ne": "엔", "ng": "잉", "ck": "익",
}  # fmt: skip
_HONORIFIC = "님"
_FORMER_BOT_NAMES = ("Heron", "왜가리")  # still in saved games


def language() -> str:
    return _spoken.get() or _language


def set_language(code: str) -> None:
    global _language
    if code not in LANGUAGES:
        raise ValueError(f"no such language: {code}")
    _language = code


@contextlib.contextmanager
def speaking(code: str) -> Iterator[None]:
    """Another language for this thread alone, as when a host words something for a phone."""
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


def particle(word: str, pair: str) -> str:
    """The Korean particle that follows a word, from a pair written with its after-consonant form first.

    >>> particle("봄", "이/가"), particle("하루", "이/가"), particle("7", "으로/로")
    ('이', '가', '로')
    """
    after_consonant, after_vowel = pair.split("/")
    letters = "".join(filter(str.isalnum, word.lower()))
    last = _READINGS.get(letters[-2:]) or _READINGS.get(letters[-1:]) or letters[-1:] or " "
    final = (ord(last) - _HANGUL.start) % 28 if ord(last) in _HANGUL else 0
    return after_vowel if final == 0 or (final == _RIEUL and after_consonant == "으로") else after_consonant


def addressed(name: str) -> str:
    """A name as a Korean sentence has it: a person's with 님, a team's with 팀, a bot's or the rival's bare.

    It goes by the name alone, in either language, since that is all that a phrase holds. In a list, the last
    name decides.

    >>> [addressed(name) for name in ("봄", "봄 & 참새", "노랑 참새", "Crane", "사장님", "참새, 봄")]
    ['봄 님', '봄 & 참새 팀', '노랑 참새', 'Crane', '사장님', '참새, 봄 님']
    """
    if PARTNERS in name:
        return f"{name} 팀"
    last = re.sub(r" \d$", "", name.rpartition(", ")[2])
    bare = {*_in_both_languages([*BOT_NAMES.values(), RIVAL]), *_FORMER_BOT_NAMES}
    ribbon, _space, bird = last.removesuffix("…").partition(" ")  # it may have been cut short
    if (
        bird
        and ribbon in _in_both_languages(RIBBONS.values())
        and any(each.startswith(bird) for each in bare)
    ):
        return name
    return name if last in bare or last.endswith(_HONORIFIC) else f"{name} {_HONORIFIC}"


def _in_both_languages(phrases: Iterable[Phrase]) -> set[str]:
    english = [phrase.template for phrase in phrases]
    return {*english, *map(translations.load("ko").gettext, english)}


class _Formatter(string.Formatter):
    """Translates nested phrases, and reads Korean's two formats, alone or as in `{name:님 이/가}`.

    `님` addresses a name. A phrase, such as "the host", is no name. A pair like `이/가` adds its particle.
    """

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec.startswith(_HONORIFIC):
            format_spec = format_spec.removeprefix(_HONORIFIC).lstrip()
            value = value if isinstance(value, Phrase) else addressed(str(value))
        if isinstance(value, Phrase):
            value = say(value)
        if "/" in format_spec:
            return f"{value}{particle(str(value), format_spec)}"
        return format(value, format_spec)


_FORMATTER = _Formatter()


def _(template: str, /, **values: object) -> str:
    """A template in the current language, filled in. Values are never read as templates."""
    # To gettext, the empty text is the catalogue's header.
    return _filled(template and translations.load(language()).gettext(template), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """As `_`, for a template with `{count}`."""
    return _filled(
        translations.load(language()).ngettext(singular, plural, count), {"count": count, **values}
    )


def _filled(template: str, values: dict[str, object]) -> str:
    if (
        "/" in template
        or _HONORIFIC in template
        or any(isinstance(value, Phrase) for value in values.values())
    ):
        return _FORMATTER.vformat(template, (), values)
    return template.format_map(values)


def say(phrase: Phrase) -> str:
    return _(phrase.template, **phrase.values)


def sentence(phrase: Phrase) -> str:
    """A phrase that stands alone, so with a capital."""
    text = say(phrase)
    return text[:1].upper() + text[1:] if language() == "en" else text


def cached_words(word: Callable[[*Values], str]) -> Callable[[*Values], str]:
    """Remember a function's words in each language, for labels that every frame asks for."""

    @functools.lru_cache(maxsize=512)
    def remembered(_language: str, values: tuple[*Values]) -> str:
        return word(*values)

    def ask(*values: *Values) -> str:
        return remembered(language(), values)

    return ask
