"""Editing a name in a form. The input methods' events are in the order that they come in."""

import sys
from functools import partial

import pygame
import pytest

from common.core.players import NAME_LENGTH
from common.features.title.page import Menu
from common.saves.settings import load_settings
from common.screens.table.live import LiveTable
from common.ui import fonts, text
from common.ui.field import TextField
from common.ui.kit import Column, Field, draw_page
from common.ui.scene import Scene
from common.ui.typing.text_input import TextInput

CTRL, SHIFT, CMD, ALT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI, pygame.KMOD_LALT


class TwoNames(Scene):
    def __init__(self, app):
        super().__init__(app)
        self._fields = [TextField(limit=NAME_LENGTH), TextField(limit=NAME_LENGTH)]

    def draw(self, canvas):
        go_on = partial(self.controls.focus_on, "name:1")
        fields = (Field(f"name:{at}", "Name", each, enter=go_on) for at, each in enumerate(self._fields))
        draw_page(canvas, "Names", self.back, Column(*fields), width=240)


@pytest.fixture
def form(window):
    window.show(TwoNames(window.app))
    window.click("name:0")
    return window


def value(window, key="name:0"):
    return window.targets[key].typing.value


def keys(window, letters, mod=0):
    for letter in letters:
        window.key("space" if letter == " " else letter.lower(), mod)
        window.type(letter)


def compose(window, *stages):
    for stage in stages:
        window.send(pygame.TEXTEDITING, text=stage, start=0, length=0)


def point(window, start):
    """Just after the start of the first name."""
    rect = window.targets["name:0"].rect
    return rect.x + 10 + window.app.canvas.measure(start).x, rect.centery


@pytest.mark.parametrize(
    ("presses", "result"),
    [
        ([("a", CTRL)], "X"),
        ([("left", SHIFT), ("left", SHIFT)], "spring tabX"),
        ([("left", CTRL | SHIFT)], "spring X"),
        ([("home", 0), ("right", CTRL)], "springX table"),
        ([("home", SHIFT), ("right", 0)], "spring tableX"),
        ([("home", 0), ("left", 0), ("delete", 0)], "Xpring table"),
        ([("backspace", CTRL)], "spring X"),
        ([("left", CTRL | SHIFT), ("x", CTRL), ("home", 0), ("v", CTRL)], "tableXspring"),
        ([("a", CTRL), ("insert", CTRL), ("end", 0), ("insert", SHIFT)], "spring tablespring tableX"),
        ([("u", CTRL), ("z", CTRL)], "spring tableX"),
        ([("u", CTRL), ("z", CTRL), ("y", CTRL)], "X"),
        ([("[4]", 0), ("[4]", SHIFT)], "spring tabXe"),
        ([("[4]", pygame.KMOD_NUM)], "spring tableX"),
    ],
)
def test_the_usual_keys_edit(form, presses, result):
    form.type("spring table")
    for press in presses:
        form.key(*press)
    form.type("X")
    assert value(form) == result


@pytest.mark.parametrize(
    ("press", "result"), [(("a", CMD), "X"), (("left", CMD), "Xa b"), (("left", ALT), "a Xb")]
)
def test_macos_has_its_own_keys(form, monkeypatch, press, result):
    monkeypatch.setattr(sys, "platform", "darwin")
    form.type("a b")
    form.key(*press)
    form.type("X")
    assert value(form) == result


def test_the_pointer_places_the_caret_and_selects(form):
    form.type("spring table")
    form.click(point(form, "spr"))
    form.type("-")
    assert value(form) == "spr-ing table"
    form.drag(point(form, "s"), point(form, "spr-in"))
    form.type("a")
    assert value(form) == "sag table"
    form.click(point(form, "sag ta"))
    form.click(point(form, "sag ta"), hasty=True)
    form.type("x")
    assert value(form) == "sag x"


def test_a_long_name_scrolls_to_its_caret_and_stops_at_the_limit(form):
    form.type("W" * 37 + "end, and more")
    assert value(form) == "W" * 37 + "end"
    assert "Wend" in form.text
    form.key("home")
    assert "Wend" not in form.text


def test_an_emoji_of_several_parts_is_erased_whole(form):
    form.type("a👩🏽\u200d🌾")
    form.key("backspace")
    assert value(form) == "a"


def test_enter_goes_through_the_names_before_it_starts_the_game(window):
    for place in ("play:ohanami", "seat:1", "kind:human", "seat:2", "kind:human", "seat:0", "name"):
        window.click(place)
    for name in ("Ann", "Bo", "Cy"):
        window.type(name)
        window.key("return")
    assert window.focus == "start"
    window.key("return")
    assert isinstance(window.scene, LiveTable)
    assert {player.name for player in window.scene.session.players} == {"Ann", "Bo", "Cy"}


@pytest.mark.parametrize(
    ("held", "result"),
    [
        (b"ok\xff\xfe" + "봄".encode(), "ok봄"),
        (b"\xff", ""),
        (b" a\nb\x07 ", "a b"),
        (b"x" * 10**6, "x" * 40),
    ],
    ids=["mixed", "unreadable", "lines", "huge"],
)
def test_what_can_be_read_is_pasted(form, monkeypatch, held, result):
    monkeypatch.setattr(pygame.scrap, "get_text", held.decode)
    form.key("v", CTRL)
    assert value(form) == result


def by_button(window):
    window.click("hangul")


def by_shift_space(window):
    keys(window, " ", SHIFT)


def by_hangul_key(window):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        window.send(kind, key=0, scancode=pygame.KSCAN_LANG1, mod=0)


@pytest.mark.parametrize("switch", [by_button, by_shift_space, by_hangul_key])
def test_hangul_is_typed_without_an_input_method(form, monkeypatch, switch):
    monkeypatch.setattr(sys, "platform", "linux")
    switch(form)
    keys(form, "qhadml wjddnjs2")
    switch(form)
    keys(form, "rk")
    assert value(form) == "봄의 정원2rk"


def test_in_korean_hangul_typing_starts_on(form):
    form.key("f2")
    keys(form, "qkrtjwns")
    assert value(form) == "박서준"


def test_the_choice_of_hangul_typing_is_remembered_for_each_language(form):
    def after_a_restart():
        return TextInput(print, load_settings()[0], print).hangul

    form.key("f2")
    assert after_a_restart()
    by_button(form)
    assert not after_a_restart()
    by_button(form)
    assert after_a_restart()
    form.key("f2")
    assert not after_a_restart()


def test_our_syllable_is_erased_by_jamo_cancelled_by_esc_and_stays_in_its_field(form):
    by_button(form)
    keys(form, "wjddnjs")
    form.key("backspace")
    assert value(form) == "정워"
    form.key("escape")
    keys(form, "DNJS", pygame.KMOD_CAPS)
    form.click("name:1")
    keys(form, "k")
    assert (value(form), value(form, "name:1")) == ("정원", "ㅏ")


def test_caps_lock_doubles_no_consonant(form):
    by_button(form)
    keys(form, "RK", pygame.KMOD_CAPS)
    assert value(form) == "가"


def test_a_working_input_method_is_left_alone(form):
    by_button(form)
    compose(form, "ㅂ", "봄")
    form.type("봄")
    by_hangul_key(form)
    by_shift_space(form)
    keys(form, "rk")
    assert value(form) == "봄 rk"


@pytest.mark.parametrize("late_commit", [False, True], ids=["fcitx5", "windows"])
def test_a_syllable_stays_in_its_field(form, late_commit):
    form.type("정")
    compose(form, "원")
    form.click("name:1")
    if late_commit:
        form.type("원")
    compose(form, "", "연")
    form.type("연")
    compose(form, "못")
    assert (value(form), value(form, "name:1")) == ("정원", "연못")


@pytest.mark.parametrize("key", " 2")
def test_a_key_that_overtakes_its_syllable_comes_after_it(form, key):
    compose(form, "보")
    keys(form, key)
    compose(form, "봄")
    form.type("봄")
    compose(form, "", "날")
    assert value(form) == f"봄{key}날"


@pytest.mark.parametrize(
    ("passed", "answers", "result"),
    [
        (" 2 3", "ㅂ 보 봄 =봄 ㅇ 의 =의 _ ㅈ 정 =정 ㅇ 원 =원 _ _ ㄱ 가 =가 _", "봄의 정원2 가3"),
        ("0-", "_ ㅏ =ㅏ ㅁ =ㅁ _ ㅗ", "0ㅏㅁ-ㅗ"),
        ("1", "ㄱ _ ㄴ 나 =나 _", "나1"),
    ],
)
def test_what_is_typed_during_one_slow_frame_keeps_its_order(form, monkeypatch, passed, answers, result):
    """As fcitx5 sends it: the keys that it passes on, and then its compositions and `=` commits."""
    monkeypatch.setattr(sys, "platform", "linux")
    for key in passed:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(key), mod=0))
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=key))
    for answer in answers.split():
        kind = pygame.TEXTINPUT if answer[0] == "=" else pygame.TEXTEDITING
        pygame.event.post(pygame.Event(kind, text=answer.strip("=_")))
    form.wait()
    assert value(form) == result


def test_enter_that_overtakes_its_syllable_goes_on_after_it(form):
    compose(form, "봄")
    form.key("return")
    form.type("봄")
    assert (value(form), value(form, "name:1"), form.focus) == ("봄", "", "name:1")


def test_keys_that_the_input_method_used_do_nothing_more(form):
    form.type("봄")
    compose(form, "ㄴ")
    form.key("backspace")
    compose(form, "", "날")
    form.key("left")
    form.wait(0.3)
    form.type("날")
    form.type("!")
    assert value(form) == "봄날!"


@pytest.mark.parametrize("order", [["esc"], ["esc", "commit"], ["commit", "esc"]], ids=" ".join)
def test_esc_cancels_the_syllable_and_only_then_leaves(form, order):
    form.type("봄")
    compose(form, "날")
    for step in order:
        form.key("escape") if step == "esc" else form.type("날")
    assert value(form) == "봄"
    form.key("escape")
    assert isinstance(form.scene, Menu)


def test_switching_to_another_window_keeps_the_syllable(form):
    compose(form, "봄")
    form.send(pygame.WINDOWFOCUSLOST)
    compose(form, "")
    assert value(form) == "봄"


@pytest.mark.parametrize(
    ("path", "key"), [(["play:garden", "more"], "code"), (["night", "join"], "invitation")]
)
def test_a_code_in_hangul_mode_gets_the_letters_on_the_keys(window, path, key):
    for place in (*path, key):
        window.click(place)
    window.app.settings.hangul_typing["en"] = True
    keys(window, "0k")
    compose(window, "ㅁ")
    keys(window, "-")
    window.type("ㅁ")
    compose(window, "뷁")
    assert value(window, key) == "0ka-qnpfr"


@pytest.fixture
def system_fonts(monkeypatch, tmp_path):
    """A computer with a damaged font, and one that draws 庭 as a square."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (700, 700), (700, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap({ord("庭"): "square"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "square": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "square": (2000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular"})
    builder.save(tmp_path / "square.ttf")
    (tmp_path / "damaged.ttf").write_bytes(b"no font")
    asked = []
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: asked.append(True) or ["damaged", "square"])
    monkeypatch.setattr(pygame.font, "match_font", lambda name: str(tmp_path / f"{name}.ttf"))
    monkeypatch.setattr(fonts, "_found", {})
    text.width_of.cache_clear()
    yield asked
    text.width_of.cache_clear()
    text.fit.cache_clear()


def test_a_system_font_is_sought_only_for_what_ours_lacks(system_fonts, form):
    form.type("똠얌 Zoë ㅋ…")
    assert not system_fonts
    form.type("庭")
    assert text.width_of("a庭", 50, False) == text.width_of("a", 50, False) + 100
    picture = text.render(text.Fit(("庭",), 50), False, "#000000", 0)
    assert picture.get_bounding_rect(128).size == (35, 35)
    assert not form.app.toast.text


def test_a_character_that_no_font_has_is_pointed_out(system_fonts, form):
    form.type("ก")
    assert "no font" in form.app.toast.text
    assert value(form) == "ก"
