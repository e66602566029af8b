"""The two-set composer, against Unicode's own account of each syllable."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.ui.typing import hangul

SYLLABLES = [chr(code) for code in range(ord("가"), ord("힣") + 1)]
# The keys for each initial, vowel and final, in Unicode's order.
INITIALS = "r R s e E f a q Q t T d w W c z x v g"
VOWELS = "k o i O j p u P h hk ho hl y n nj np nl b m ml l"
FINALS = "r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g"
KEYS = {
    chr(first + index): keys
    for first, names in ((0x1100, INITIALS), (0x1161, VOWELS), (0x11A8, FINALS))
    for index, keys in enumerate(names.split())
}


def keys_of(text):
    return "".join(KEYS[jamo] for jamo in unicodedata.normalize("NFD", text))


def typed(keys):
    return hangul.compose(map(hangul.jamo_on, keys))


def test_every_syllable_is_typed_and_erased_a_key_at_a_time():
    assert len(SYLLABLES) == 11_172
    for syllable in SYLLABLES:
        keys = keys_of(syllable)
        assert (typed(keys), hangul.keys_for(syllable)) == (syllable, keys)
        for left in reversed(range(len(keys))):
            syllable = hangul.erase(syllable)
            assert syllable == typed(keys[:left])


@given(st.text(st.sampled_from(SYLLABLES), max_size=8))
def test_any_word_comes_out_as_it_is_spelled(word):
    assert typed(keys_of(word)) == word


@given(st.text("abcdefghijklmnopqrstuvwxyzQWERTOP", max_size=12))
def test_no_key_is_lost_whatever_is_typed(keys):
    assert hangul.keys_for(typed(keys)) == keys


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("zzz", "ㅋㅋㅋ"),
        ("bb", "ㅠㅠ"),
        ("hk", "ㅘ"),
        ("kr", "ㅏㄱ"),
        ("rkE", "가ㄸ"),
        ("AK", "마"),
        ("ekfrl", "달기"),
    ],
)
def test_jamo_that_make_no_syllable_stand_alone(keys, text):
    assert typed(keys) == text
