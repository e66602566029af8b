"""The table can be read at a glance: one score, a clear track, and seven lines from a tower."""

from itertools import combinations

import pytest
from pygame import FRect, Vector2

from common.table.situation import IF_IT_ENDED
from common.table.table import table_area
from common.ui.layout import square
from garden.board import TOWERS
from garden.preview import preview
from garden.ui.table import marks
from garden.ui.table.board_map import board_map
from garden.ui.table.layout import BoardLayout, TableLayout, angle_of, board_layout, camera
from tests.support.driver import SIZES, example, new_match
from tests.support.garden import drawn, gesture
from tests.support.screens import result

SCREENS = [(1024, 640), (1138, 640), (1024, 768), (1024, 1821)]  # in the canvas's units


def board_in(screen, tower, descent):
    area = table_area(FRect((0, 0), screen))
    return BoardLayout(camera(area, angle_of(tower), descent)), TableLayout(area)


def test_the_plates_and_the_markers_agree_and_the_projection_is_a_switch(window):
    match = example("garden-standard-3", 20)
    view = match.view(None)
    window.sit(match)
    (markers,) = drawn(window, marks.draw_markers)
    assert tuple(score for _art, score in markers.arguments[1]) == view.position.flocks
    projected = {f"{score} if it ended now" for score in view.sheet_if_ended().scores}
    for on in (False, True):
        lines = set(window.text.splitlines())
        assert set(map(str, view.position.flocks)) <= lines
        assert (lines & projected, window.targets[IF_IT_ENDED].selected) == (projected if on else set(), on)
        assert window.audit(SIZES[:1]) == []
        window.click(IF_IT_ENDED)


def test_a_solo_game_always_shows_the_race(window):
    window.sit(new_match("garden", ["human"], "solo-easy"))
    assert window.text.count("if it ended now") == 2 and IF_IT_ENDED not in window.targets


def test_without_scoring_help_there_is_no_projection(window):
    window.app.settings.help, window.app.settings.switches["garden"] = "none", [IF_IT_ENDED]
    window.sit(new_match("garden", ["human", "easy"]))
    assert "ended now" not in window.text


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("tower", TOWERS)
def test_from_above_nothing_covers_the_track_or_a_tower(screen, tower):
    board, layout = board_in(screen, tower, 0)
    stones = [square(board.at(place), 0.36 * board.pitch) for place in board_map().track]
    towers = [board.tower(each).scale_by(0.9) for each in TOWERS]
    controls = [layout.curtain, layout.tray, layout.tools, layout.switch, layout.confirm, *layout.tabs]
    assert all(layout.area.contains(each) and each.collidelist(controls) < 0 for each in stones + towers)
    assert all(each.collidelist(towers) < 0 for each in stones)


@pytest.mark.parametrize("screen", SCREENS)
def test_from_a_tower_the_beds_take_three_quarters_of_the_width_and_stand_apart(screen):
    board, _layout = board_in(screen, "blue", 1)
    first, *others = beds = list(board.beds.values())
    assert first.unionall(others).w >= 0.75 * screen[0]
    assert not any(one.colliderect(other) for one, other in combinations(beds, 2))
    labels = [board.line_value(line) for line in range(7)]
    assert all(label.collidelist(beds) < 0 for label in labels)
    assert not any(one.colliderect(other) for one, other in combinations(labels, 2))


@pytest.mark.parametrize("name", ["garden-standard-3", "garden-tournament-4"])
@pytest.mark.parametrize("folds", [(), ("reference", "tracker")])
def test_from_a_tower_no_panel_covers_a_bed(window, name, folds):
    window.app.settings.switches["garden"] = ["tower-view", IF_IT_ENDED, *folds]
    table = window.sit(example(name, 24)).table
    window.click("curtain")
    frame, layout = table.controller.compose(table.now), TableLayout(table.now.area)
    panels = [item.rect for item in frame.items if hasattr(item, "contents")] + [layout.tray, layout.switch]
    for bed in board_layout(table.now.camera).beds.values():
        rim = [
            bed.center + Vector2(0.48, 0).rotate(turn).elementwise() * Vector2(bed.size)
            for turn in range(0, 360, 30)
        ]
        assert not any(panel.collidepoint(point) for panel in panels for point in rim)


def test_an_upright_window_is_painted_to_its_header_and_gives_the_garden_its_width(window):
    window.resize((768, 1366))
    table = window.sit(example("garden-standard-3", 20)).table
    assert all(window.app.canvas.surface.get_at((384, y))[:3] != (0, 0, 0) for y in range(50, 300, 10))
    assert board_layout(table.now.camera).pitch > 100


def test_a_cell_is_named_only_where_words_name_it(window):
    window.sit(example("garden-standard-2", 6))
    window.use("curtain", "hand:0")
    assert drawn(window, marks.draw_name) == []


@pytest.mark.parametrize("name", ["garden-standard-3", "garden-solo-hard-1"])
def test_the_last_picture_says_what_each_score_is_made_of(window, name):
    match = example(name)
    window.sit(match)
    result(window)
    pairs = zip(match.view(None).position.flocks, match.sheet().scores, strict=True)
    assert {f"flocks {flocks} + lines {score - flocks}" for flocks, score in pairs} <= set(
        window.text.splitlines()
    )
    assert window.audit(SIZES[:1]) == []


def test_the_table_says_whose_lines_it_is_turned_to_unless_they_are_one_s_own(window):
    window.sit(new_match("garden", ["human", "easy"]))
    seen = []
    for tower in "123":
        window.key(tower)
        seen.append([each.arguments[-1] for each in drawn(window, marks.draw_caption)])
    assert seen == [[], ["Lines for Seat 1"], ["Nobody scores these lines"]]


def test_an_aimed_tile_says_in_words_what_each_side_would_gain(window):
    screen = window.sit(new_match("garden", ["human", "easy"]))
    view = screen.table.view
    lines = preview(view.position, view.legal_moves()[0]).lines
    tile, cell = gesture(screen)
    window.click(tile)
    window.hover(cell)
    assert f"+{lines['pink'].gain} · Seat 1 +{lines['blue'].gain}" in window.text
