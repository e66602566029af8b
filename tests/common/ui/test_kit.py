"""The kit's parts take their size from their content."""

import pygame
import pytest
from pygame import FRect

from common.core.phrase import Phrase
from common.screens.dialog import Actions, Dialog, Option
from common.ui import kit, text
from common.ui.canvas import Canvas
from common.ui.kit import Button, Choice, Column, Painted, Panel, Row, Slider, Space, Text
from tests.support.driver import SIZES

LONG = "봄날의 정원에서 새들이 모여 앉아 꽃을 바라봐요. " * 4


@pytest.fixture
def canvas():
    pygame.font.init()
    return Canvas(pygame.Surface((1024, 640), depth=32))


def noting(places, **size):
    return Painted(lambda canvas, rect: places.append(tuple(rect)), **size)


def test_a_column_is_as_high_as_its_parts_and_gives_the_spare_room_to_those_that_grow(canvas):
    places = []
    column = Column(noting(places, tall=30), None, noting(places, tall=10, grow=1), Space(3), gap=10)
    assert column.height(canvas, 100) == 60
    column.draw(canvas, FRect(0, 0, 100, 140))
    assert places == [(0, 0, 100, 30), (0, 40, 100, 30)]


def test_a_row_keeps_each_part_its_own_width_and_shrinks_them_alike_when_it_must(canvas):
    places = []
    row = Row(noting(places, wide=60, tall=10), noting(places, wide=20, tall=30), gap=10, align="middle")
    assert (row.width(canvas), row.height(canvas, 90)) == (90, 30)
    row.draw(canvas, FRect(0, 0, 200, 30))
    row.draw(canvas, FRect(0, 0, 50, 30))
    assert places == [(0, 10, 60, 10), (70, 0, 20, 30), (0, 10, 30, 10), (40, 0, 10, 30)]


def test_text_grows_downwards_when_it_is_narrower_or_larger_unless_its_lines_are_limited(canvas):
    text, one_line = Panel(Text(LONG)), Text("봄").height(canvas, 300)
    regular = text.height(canvas, 300)
    assert text.height(canvas, 200) > regular > 4 * one_line
    assert Text(LONG, lines=2).height(canvas, 300) == pytest.approx(2 * one_line, abs=1)
    canvas.text_scale = 1.18
    assert text.height(canvas, 300) > regular


def test_a_control_carries_its_role_label_and_state(canvas):
    body = Column(
        Button("close", "Close", print, icon="close", icon_only=True),
        Button("save", "Save", None),
        Choice("speed", "Speed", {"calm": "Calm", "fast": "Fast"}, "fast", print),
        Slider("music", "Music", 4, 10, print),
    )
    kit.draw_sheet(canvas, "Settings", body)
    assert {
        key: (each.role, each.label, each.enabled, each.selected, each.value)
        for key, each in canvas.targets.items()
    } == {
        "close": ("button", "Close", True, False, ""),
        "save": ("button", "Save", False, False, ""),
        "speed:calm": ("radio", "Speed: Calm", True, False, ""),
        "speed:fast": ("radio", "Speed: Fast", True, True, ""),
        "music": ("slider", "Music", True, False, "4"),
    }


@pytest.mark.parametrize(
    "popup", [Dialog, lambda app, title, text, options: Actions(app, title, options, text)]
)
def test_long_words_fit_a_dialog_and_a_menu(window, popup):
    words = Phrase("{name}", name=LONG)
    options = [Option(str(number), Phrase("{name}", name=LONG[:40])) for number in range(3)]
    window.show(popup(window.app, Phrase("{name}", name=LONG[:30]), words, options))
    assert window.audit(SIZES[:2]) == []


@pytest.mark.parametrize("separator", ["/", "\\", "-"])
def test_a_long_path_breaks_after_its_separators(canvas, separator):
    path = separator.join(["home", "somebody", "Documents", "postcards", "evenings", "garden.png"])
    *lines, last = text.fit(path, (150, 999), 16, 16, False, True).lines
    assert lines and all(line.endswith(separator) for line in lines)
    assert "".join([*lines, last]) == path
