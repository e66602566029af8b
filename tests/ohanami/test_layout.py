"""Where Ohanami's table puts things: who sits where, columns of cards, upright and shared screens."""

from itertools import combinations, pairwise

import pytest
from pygame import SRCALPHA, FRect, Surface

from common.table.situation import TableContext
from common.table.table import Table, table_area
from common.ui.canvas import Canvas
from common.ui.layout import bottom, centred, top
from common.ui.scene import Scene
from ohanami.ui.table import cues, places, poses
from ohanami.ui.table.cards import BAND
from ohanami.ui.table.controller import TableController
from ohanami.ui.table.layout import Layout
from tests.support.driver import AWKWARD_NAMES, example
from tests.support.ohanami import alone, ladder

WIDE, UPRIGHT = FRect(0, 60, 1024, 580), FRect(0, 60, 1024, 1761)


class SharedWindow(Scene):
    """The table as a host with only phones shows it."""

    def __init__(self, app, match, *switches):
        super().__init__(app)
        context = TableContext(match.players, switches=frozenset(switches))
        self.table = Table(TableController(), match.view(None), context, self.timeline)

    def prepare(self, area):
        self.table.prepare(table_area(area), self.app.canvas.pointing)

    def draw(self, canvas):
        self.table.draw(canvas)

    def describe(self, key):
        return self.table.describe(key)


@pytest.mark.parametrize("seats", [3, 4])
def test_the_player_on_my_left_sits_on_my_left(seats):
    for own in range(seats):
        order = Layout(WIDE, seats, own).order
        place = order.index(own)
        assert order[place - 1 : place + 2] == [(own + 1) % seats, own, (own - 1) % seats]


@pytest.mark.parametrize(
    ("turns", "words"), [(1, "Pass left\nto B"), (5, "Pass right\nto D"), (10, "Pass left\nto B")]
)
def test_the_table_names_who_gets_my_hand(window, turns, words):
    alone(window, turns)
    assert words in window.text


@pytest.mark.parametrize("count", [1, 2, 7, 14, 30])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_column_of_any_length_keeps_its_width_its_lane_and_both_ends(count, seat):
    mat, garden = Layout(WIDE, 4, 0, [0]).mats[seat], tuple(range(1, count + 1))
    plot = poses.in_column(mat, 0, garden)
    rects = [poses.rect_of(plot.ends[card]) for card in reversed(garden)]
    assert {rect.w for rect in rects} == {poses.in_column(mat, 0, ()).between.w}
    assert all(map(mat.lanes[0].contains, rects))
    steps = [lower.y - upper.y for upper, lower in pairwise(rects)]
    assert all(step >= BAND * rects[0].w - 0.01 for step in steps[:1])
    assert all(step >= 11 for step in steps) or set(plot.tags) == set(garden[1:-1])


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("own", [0, None])
def test_an_upright_table_has_two_rows_and_reaches_the_foot_of_the_screen(seats, own):
    layout = Layout(UPRIGHT, seats, own, notes=True)
    parts = [*(mat.rect for mat in layout.mats.values()), layout.notes, layout.hand, layout.tabs]
    assert len(layout.terraces) == 2 and layout.discard.bottom == pytest.approx(UPRIGHT.bottom)
    assert all(map(UPRIGHT.contains, parts)) and not any(a.colliderect(b) for a, b in combinations(parts, 2))


@pytest.mark.parametrize("key", ["n", "s"])
def test_the_fullest_upright_table_passes_the_audit_with_every_switch_on(window, key):
    window.sit(ladder(13, bots=(1, 2, 3), names=AWKWARD_NAMES))
    window.use("<c>", f"<{key}>", "if-it-ended")
    assert window.audit([(768, 1366)]) == []


def test_a_shared_windows_score_pad_names_everybody(window):
    names = ("Minjun", "하늘", "Ada", "Noor")
    window.show(SharedWindow(window.app, ladder(11, names=names), "pad"))
    pad = window.targets["score pad"].rect
    assert set(names) <= {each.text for each in window.written if pad.contains(each.rect)}
    assert window.audit([(768, 1366)]) == []


def test_a_dragged_table_is_painted_as_it_would_be_afresh(window):
    """Most of it is remembered from frame to frame."""
    alone(window)
    window.press("card:4")
    for place in ("garden:0:0", "discard", "garden:0:1"):
        window.hover(place)
    window.key("f2")
    assert "숫자 1개 건너뜀" in window.text
    canvas = window.app.canvas
    remembered = canvas.surface.copy()
    canvas.frame(canvas.pointing, lambda blank: blank.fill(blank.rect, "#000000"))
    window.app.draw()
    assert canvas.surface.get_buffer().raw == remembered.get_buffer().raw


@pytest.mark.parametrize("area", [WIDE, UPRIGHT])
def test_a_tag_of_two_lines_keeps_clear_of_the_notes_and_the_nameplate(area):
    layout = Layout(area, 4, 0, [0], notes=True)
    mat, canvas = layout.mats[0], Canvas(Surface((1024, area.bottom), SRCALPHA))
    for on_top, end in ((True, top), (False, bottom)):
        room = centred(end(mat.lanes[0], mat.lane_end), 60, mat.lane_end - 2)
        places._draw_label(canvas, room, "skips 26 numbers", mat.zoom, on_top=on_top)
    painted = canvas.surface.get_bounding_rect()
    assert painted.top >= layout.passing.bottom + 4 and painted.bottom < mat.nameplate.top


def test_an_upright_finale_has_larger_figures(window):
    def names_height(size):
        window.app.home()
        window.resize(size)
        screen = window.sit(example("ohanami-standard-2", names=["Ann", "Bo"]))
        while not isinstance(screen.table.now.cue, cues.Blossoming):
            screen.timeline.step()
        window.app.redraw()
        window.app.frame(0)
        return min(each.rect.h for each in window.written if each.text == "Ann")

    window.app.settings.speed = "normal"
    assert names_height((1024, 1821)) > 1.3 * names_height((1024, 640))
