import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect

from common.ui.layout import (
    FILL,
    Flex,
    bottom,
    centred,
    column,
    fit,
    grid,
    inset,
    left,
    right,
    row,
    span,
    top,
)

ROOM = FRect(10, 20, 200, 100)


def test_flexible_places_share_what_the_fixed_ones_leave():
    assert row(ROOM, 60, FILL, Flex(3), gap=10) == [(10, 20, 60, 100), (80, 20, 30, 100), (120, 20, 90, 100)]
    assert column(ROOM, FILL, 30, gap=10) == [(10, 20, 200, 60), (10, 90, 200, 30)]


def test_without_room_a_flexible_place_is_empty_and_never_negative():
    assert [place.w for place in row(ROOM, 150, FILL, 150)] == [150, 0, 150]


@given(st.lists(st.integers(0, 20) | st.builds(Flex, st.integers(1, 5)), max_size=6), st.integers(0, 10))
def test_a_row_with_a_flexible_place_fills_its_rect_exactly(sizes, gap):
    places = row(ROOM, *sizes, FILL, gap=gap)
    assert [place.x for place in places] == pytest.approx([10, *(each.right + gap for each in places[:-1])])
    assert places[-1].right == pytest.approx(ROOM.right)


def test_a_grid_is_in_reading_order():
    assert [cell.topleft for cell in grid(ROOM, 2, 2, 0)] == [(10, 20), (110, 20), (10, 70), (110, 70)]


def test_parts_of_a_rect():
    assert (top(ROOM, 5), bottom(ROOM, 5)) == ((10, 20, 200, 5), (10, 115, 200, 5))
    assert (left(ROOM, 5), right(ROOM, 5)) == ((10, 20, 5, 100), (205, 20, 5, 100))
    assert (inset(ROOM, 5), inset(ROOM, 5, 0)) == ((15, 25, 190, 90), (15, 20, 190, 100))
    assert centred(ROOM, 100, 999) == fit(ROOM, 1) == (60, 20, 100, 100)
    assert [span(count, 10, 2) for count in (0, 1, 3)] == [0, 10, 34]
