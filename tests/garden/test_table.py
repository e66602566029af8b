"""Spring Garden's table, played with synthetic events."""

import pygame
import pytest

from common.i18n import say, sentence
from common.screens.table.sheet import ScoreSheet
from garden.board import AXIAL, LINES, NEIGHBOURS, TOWERS
from garden.pieces import tile_name
from garden.ui.table import marks
from garden.ui.table.board_map import board_map
from garden.ui.table.hand import slots
from garden.ui.table.layout import angle_of
from tests.support.driver import AWKWARD_NAMES, example, new_match
from tests.support.garden import drawn, gains, gesture, moves


def test_the_map_has_the_geometry_of_the_rules():
    plan = board_map()
    assert set(plan.cells) == set(AXIAL)
    for cell, others in NEIGHBOURS.items():
        touching = {
            other for other in NEIGHBOURS if 0 < plan.cells[cell].distance_to(plan.cells[other]) < 1.01
        }
        assert touching == set(others)
    for tower in TOWERS:
        turned = [[tuple(plan.cells[cell].rotate(angle_of(tower))) for cell in line] for line in LINES[tower]]
        assert turned == [
            [pytest.approx(plan.cells[cell], abs=0.01) for cell in line] for line in LINES["pink"]
        ]
        assert tuple(plan.towers[tower].rotate(angle_of(tower))) == pytest.approx((0, 4.08), abs=0.01)
    assert len(plan.track) == 50


@pytest.mark.parametrize(
    ("mode", "seats"),
    [("standard", ["human", "easy"]), ("tournament", ["human"] * 4), ("solo-hard", ["human"])],
)
def test_a_whole_game_is_dragged_to_its_score_sheet(window, mode, seats):
    screen, curtains = window.sit(new_match("garden", seats, mode)), 0
    while not screen.finished:
        if "curtain" in window.targets:
            curtains += 1
            window.click("curtain")
        before = len(moves(screen))
        hand, cell = gesture(screen, -1)
        window.drag(hand, cell)
        assert f"cell:{moves(screen)[before]['cell']}" == cell
        window.wait()
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    assert curtains == (32 if len(seats) == 4 else 0)
    assert {str(score) for score in screen.table.view.sheet().scores} <= set(window.text.split())


def test_enter_alone_plays_a_game_between_people_and_its_rematch(window):
    screen = window.sit(new_match("garden", ["human"] * 3))
    for _ in range(33 * 3 + 1):
        window.key("return")
        window.wait()
    assert screen.finished
    assert window.scene.session.players[0].name == "Seat 1"


def test_click_then_click_places_a_tile_after_a_preview(window, screen):
    hand, cell = gesture(screen)
    window.click(hand)
    window.hover(cell)
    assert gains(window) == 2
    window.click(cell)
    assert f"cell:{moves(screen)[0]['cell']}" == cell


def test_arrows_move_the_tile_between_cells(window, screen):
    window.key("return")
    first = window.focus
    window.key("down")
    chosen = window.focus
    window.key("return")
    assert first != chosen == f"cell:{moves(screen)[0]['cell']}"


@pytest.mark.parametrize(
    ("cell", "why"), [("d4", "is the pond"), ("d3", "already has a tile"), ("g1", "does not touch a tile")]
)
def test_a_refused_drop_says_why(window, screen, cell, why):
    window.drag("hand:0", f"cell:{cell}")
    assert (window.app.toast.text, moves(screen)) == (f"That place {why}.", ())


def test_a_koi_on_the_pond_is_refused_like_any_tile(window):
    deals = (new_match("garden", ["human", "easy"], seed=seed) for seed in range(100))
    match = next(match for match in deals if "koi" in slots(match.view(0)))
    screen = window.sit(match)
    window.drag(f"hand:{slots(match.view(0)).index('koi')}", "cell:d4")
    assert (window.app.toast.text, moves(screen)) == ("That place is the pond.", ())


@pytest.mark.parametrize("mishap", ["outside", "focus", "escape", "resize"])
def test_an_interrupted_drag_returns_the_tile(window, screen, mishap):
    hand, cell = gesture(screen)
    window.press(hand)
    window.hover(cell)
    if mishap == "outside":
        window.release((-40, 300))
    elif mishap == "escape":
        window.key("escape")
    else:
        window.send(pygame.WINDOWFOCUSLOST if mishap == "focus" else pygame.WINDOWSIZECHANGED)
    window.release(cell)
    assert (moves(screen), window.scene) == ((), screen)
    assert "Drag a tile to the board" in window.text


def test_very_fast_clicks_make_one_move(window, screen):
    window.app.settings.speed = "normal"
    hand, cell = gesture(screen)
    for place in [hand] * 3 + [cell] * 6:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=window.pixel(place), button=1))
    window.wait(3)
    assert [move["seat"] for move in moves(screen)] == [0, 1]


def test_a_koi_takes_the_best_bird_unless_another_is_chosen(window):
    screen = window.sit(new_match("garden", ["human"], "solo-easy"))
    bird = screen.table.view.position.board["d3"].split("-")[0]
    window.drag("hand:1", "cell:d2")
    window.click("hand:1")
    window.click("bird:flycatcher" if bird != "flycatcher" else "bird:tanager")
    window.click("cell:c2")
    assert moves(screen)[0]["bird"] == bird != moves(screen)[1]["bird"]


@pytest.mark.parametrize("touch", [True, False])
def test_a_first_tap_or_the_setting_waits_for_confirmation(window, screen, touch):
    window.app.settings.confirm_moves = not touch
    hand, cell = gesture(screen)
    window.click(hand, touch=touch)
    window.click(cell, touch=touch)
    assert moves(screen) == ()
    assert gains(window) == 2
    window.click("confirm", touch=touch)
    assert f"cell:{moves(screen)[0]['cell']}" == cell


def test_no_hand_shows_before_its_owner_asks_and_the_board_faces_them(window):
    screen = window.sit(new_match("garden", ["human"] * 2))
    for seat, tower in enumerate(["pink", "blue"]):
        assert {tile for hand in screen.table.view.hands for tile in hand} == {None}
        assert f"For the eyes of Seat {seat} only" in window.text
        assert screen.table.rig.viewpoint == tower
        window.click("curtain")
        window.drag(*gesture(screen))


def test_a_bots_move_waits_for_the_table_and_is_logged(window, screen):
    window.app.settings.speed = "normal"
    window.drag(*gesture(screen))
    assert len(moves(screen)) == 1
    assert "Seat 1's turn" in window.text
    window.until(lambda: len(moves(screen)) == 2)
    window.key("l")
    assert f"on {moves(screen)[1]['cell']}" in window.text.split("Seat 1: ")[1]


def test_scoring_help_can_be_turned_off(window, screen):
    window.app.settings.help = "none"
    hand, cell = gesture(screen)
    window.click(hand)
    window.hover(cell)
    assert gains(window) == 0
    assert not {"hint", "line:0", "tracker"} & set(window.targets)


def test_a_hint_points_out_a_move_then_shades_and_marks_the_game(window, screen):
    window.key("h")
    window.wait()
    suggestion = screen.table.context.suggestion
    assert screen.session.record().assisted
    window.key("h")
    assert "Best" in window.text
    window.key("return")
    window.key("return")
    assert (moves(screen)[0]["tile"], moves(screen)[0]["cell"]) == (suggestion.tile, suggestion.cell)
    assert (screen.table.context.suggestion, screen.table.context.ratings) == (None, {})


@pytest.mark.parametrize(("name", "played"), [("garden-tournament-4", 30), ("garden-solo-hard-1", 12)])
def test_the_fullest_tables_have_no_faults(window, name, played):
    window.sit(example(name, played, AWKWARD_NAMES))
    assert window.audit() == []
    if "curtain" in window.targets:
        window.click("curtain")
    window.app.settings.confirm_moves = True
    window.drag(*gesture(window.scene))
    assert window.audit() == []


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("solo-easy", "1 point for each bird"),
        ("solo-normal", "score nothing"),
        ("solo-hard", "for the rival"),
    ],
)
def test_the_reminder_says_who_scores_a_solo_flock(window, mode, words):
    window.sit(new_match("garden", ["human"], mode))
    assert words not in window.text
    window.click("reference")
    assert words in window.text


@pytest.mark.parametrize(
    ("mode", "shown"), [("solo-easy", ["+2"]), ("solo-normal", []), ("solo-hard", ["Rival +2"])]
)
def test_a_solo_flock_is_credited_to_whoever_scores_it(window, mode, shown):
    screen = window.sit(new_match("garden", ["human"], mode))
    bird = screen.table.view.position.board["d3"].split("-")[0]
    window.click("hand:1")
    window.click(f"bird:{bird}")
    window.hover("cell:d2")
    assert [item.arguments[-1] for item in drawn(window, marks.draw_points)] == shown


def test_a_click_on_the_hint_plays_it(window, screen):
    window.key("h")
    window.wait()
    suggestion = screen.table.context.suggestion
    window.click(f"cell:{suggestion.cell}")
    assert screen.table.view.position.log[0].move == suggestion


def test_pointing_names_a_tile_without_hiding_the_places_to_choose_from(window):
    window.sit(example("garden-solo-easy-1", 0))
    name = sentence(tile_name(slots(window.scene.table.view)[0]))
    assert window.targets["hand:0"].tip == name
    window.hover("cell:d3")
    assert window.targets["cell:d3"].tip == sentence(tile_name(window.scene.table.view.position.board["d3"]))
    window.click("hand:0")
    window.hover("cell:d3")
    assert window.targets["cell:d3"].tip == ""


def test_a_tile_left_out_of_a_solo_game_is_shown(window):
    matches = (new_match("garden", ["human"], "solo-easy", seed) for seed in range(20))
    match = next(match for match in matches if len(match.view(0).discards) == 1)
    (tile,) = match.view(0).discards
    screen = window.sit(match)
    window.click("tracker")
    assert window.targets[f"unseen:{tile}"].tip.endswith(", 1 left out at the start")
    assert screen.table.log() == [(f"Left out at the start: {say(tile_name(tile))}", None, None)]
