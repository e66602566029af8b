import re
import shutil
import string
import sys
from collections import Counter

import pytest
from fontTools.ttLib import TTFont

import assets
from common import i18n, translations
from common.core.phrase import Phrase
from tools.packaging.catalogues import compile_all
from tools.translations import entries, messages

MESSAGES = list(messages())
ENTRIES = entries("ko")
KOREAN = {entry.msgid: entry.msgstr or entry.msgstr_plural[0] for entry in ENTRIES if entry.translated()}
RETIRED = {
    r"잉어(?!\)|가 그려진)": "연못 타일",
    "(?<!끌어다 )(?<!늘어)놓(?![치친침쳤])": "배치하다",
    "클릭|터치|탭하": "누르다",
    "점수표": "점수 용지",
    "버리는 곳": "버리기 상자",
    "게임판": "보드",
    "(?<!천)주머니": "천주머니",
    "마커": "점수 말",
    "플레이어": "참가자",
    "(^| )패[는를가 ]": "손패",
    "우승": "승리",
    "빛나는|밝은 ": "밝게 표시된",
    "새 무리 점수": "무리 점수",
    "(?<!1인 )도전 모드": "1인 도전",
    "접속 중": "접속됨",
    "자리 비우기": "내보내기",
    "머무르기": "계속 입력하기",
    "고수": "두루미",
    "가려져 있던": "새로운",
    "첫째|둘째|셋째|넷째": "the names, or 1번 자리",
    r"세로줄 \{|세로줄 계산": "꽃 점수, or 1번째 줄",
    r"\} 건너뜀": "개 건너뜀",
    " 세요": "세어요",
    "니다|십시오": "해요체",
}


def fields(template):
    return {name for _text, name, _format, _conversion in string.Formatter().parse(template) if name}


def test_every_message_is_translated():
    assert sorted({message.text for message in MESSAGES} - set(KOREAN)) == []


def test_gettext_reads_what_the_po_files_say():
    catalogue = translations.load("ko")
    for message in MESSAGES:
        if message.plural:
            read = {catalogue.ngettext(message.text, message.plural, count) for count in (0, 1, 2)}
        else:
            read = {catalogue.gettext(message.text)}
        assert read == {KOREAN[message.text]}


def test_plurals_and_the_empty_text():
    for language, one, two in (("en", "1 move", "2 moves"), ("ko", "1수", "2수")):
        i18n.set_language(language)
        assert [i18n.ngettext("{count} move", "{count} moves", count) for count in (1, 2)] == [one, two]
        assert i18n._("") == ""


@pytest.fixture
def locale(tmp_path):
    """A copy of the sources, with nothing compiled."""
    shutil.copytree(translations.LOCALE / "ko", tmp_path / "ko")
    return tmp_path


def at_launch(locale, text="Crane"):
    return translations.load.__wrapped__("ko", locale).gettext(text)


def test_a_launch_without_a_compiled_catalogue_translates_and_writes_nothing(locale):
    before = set(locale.rglob("*"))
    assert (at_launch(locale), set(locale.rglob("*"))) == ("두루미", before)


def test_a_compiled_catalogue_is_used_until_a_source_changes(locale, monkeypatch):
    (compiled,) = compile_all(locale)
    built = compiled.read_bytes()
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "polib", None)
        assert at_launch(locale) == "두루미"
    with (locale / "ko" / "common.po").open("a", encoding="utf-8") as file:
        file.write('\nmsgid "Snow"\nmsgstr "눈"\n')
    assert (at_launch(locale, "Snow"), compiled.read_bytes()) == ("눈", built)


@pytest.mark.parametrize("kept", [0, 3, 30, 20_000, -1])
def test_a_catalogue_that_is_cut_off_is_passed_over(locale, kept):
    (compiled,) = compile_all(locale)
    compiled.write_bytes(cut := compiled.read_bytes()[:kept])
    assert (at_launch(locale), compiled.read_bytes()) == ("두루미", cut)


def test_no_translation_is_unused_or_doubled():
    assert sorted(set(KOREAN) - {message.text for message in MESSAGES}) == []
    assert [text for text, count in Counter(entry.msgid for entry in ENTRIES).items() if count > 1] == []


def test_a_translation_asks_only_for_values_that_it_is_given():
    given = {message.text: fields(message.text) | fields(message.plural or "") for message in MESSAGES}
    assert [text for text, korean in KOREAN.items() if not fields(korean) <= given.get(text, set())] == []


def test_new_is_never_the_word_for_a_bird():
    new = [korean for text, korean in KOREAN.items() if re.search(r"\bnew", text, re.IGNORECASE)]
    assert new and [korean for korean in new if re.search(r"(^|\s)새 ", korean)] == []


def test_no_particle_after_a_value_is_fixed():
    fixed = re.compile(r"\}(이|가|은|는|을|를|과|와|으로|로)(\s|$|[.,])")
    assert [korean for korean in KOREAN.values() if fixed.search(korean)] == []


@pytest.mark.parametrize("weight", ["Regular", "Bold"])
def test_the_font_has_every_glyph(weight):
    glyphs = TTFont(assets.ROOT / "fonts" / f"Pretendard-{weight}.otf").getBestCmap()
    needed = set("".join([*KOREAN, *KOREAN.values(), *i18n.LANGUAGES.values(), "똠얌 Zoë ㄱㅏ×−–→·…"])) - {
        "\n"
    }
    assert sorted(char for char in needed if ord(char) not in glyphs) == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("봄", "봄이"),
        ("하루", "하루가"),
        ("참가자 1", "참가자 1이"),
        ("참가자 2", "참가자 2가"),
        ("Zoë", "Zoë가"),
        ("Heron", "Heron이"),
        ("똠얌!", "똠얌!이"),
        ("?", "?가"),
    ],
)
def test_a_name_takes_the_right_particle(name, expected):
    assert i18n._("{name:이/가}", name=name) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("하루", "하루 님이"),
        ("Zoë", "Zoë 님이"),
        ("참가자 2", "참가자 2 님이"),
        ("봄, 하루", "봄, 하루 님이"),
        ("선생님", "선생님이"),
        ("봄 & 하루", "봄 & 하루 팀이"),
        ("두루미", "두루미가"),
        ("참새 3", "참새 3이"),
        ("Magpie", "Magpie가"),
        ("Heron", "Heron이"),
        ("상대", "상대가"),
        (Phrase("the host"), "방장이"),
    ],
)
def test_only_a_person_is_addressed_with_nim(name, expected):
    i18n.set_language("ko")
    assert i18n._("The garden belongs to {name}", name=name) == f"{expected} 이겼어요!"


def test_no_name_is_bare_in_a_sentence():
    bare = re.compile(r"\{name(:[^님]|\}[가-힣]|\} (대신|자리))")
    assert [text for text, korean in KOREAN.items() if bare.search(korean)] == []


@pytest.mark.parametrize(("retired", "instead"), RETIRED.items())
def test_one_thing_has_one_word(retired, instead):
    assert [korean for korean in KOREAN.values() if re.search(retired, korean)] == [], f"write {instead}"


def test_only_a_seat_is_called_jari():
    seat = re.compile(r"seat|away from the table|other people|play for", re.IGNORECASE)
    about_jari = [text for text, korean in KOREAN.items() if re.search("(?<![제장])자리", korean)]
    assert [text for text in about_jari if not seat.search(text)] == []


def test_a_hint_puts_its_condition_first():
    i18n.set_language("ko")
    hint = "{first} and {second} score {points} by the end, {cost}"
    words = i18n._(hint, first=26, second=110, points=18, cost=Phrase("starting two gardens"))
    assert words == "26과 110으로 정원 두 곳을 시작하면 모두 18점이에요"


def test_players_text_is_never_a_template_and_phrases_nest():
    i18n.set_language("ko")
    assert i18n._("{name}'s turn", name="{name!r} %s") == "{name!r} %s 님의 차례"
    nested = Phrase("move {number}: {cause}", number=7, cause=Phrase("{cell} is the pond", cell="d4"))
    assert i18n.say(nested) == "7번째 수: d4는 연못이에요"
