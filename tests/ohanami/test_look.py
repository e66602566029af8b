"""What Ohanami's table shows, and that all of it can be read."""

from itertools import combinations
from unittest import mock

import pygame

from common.i18n import _
from common.table.table import table_area
from common.ui import theme
from common.ui.scene import Scene
from ohanami import wording
from ohanami.rules import Pick
from ohanami.ui.table import places, poses
from ohanami.ui.table.layout import Layout
from tests.support.driver import AWKWARD_NAMES, new_match
from tests.support.ohanami import alone, ladder, pieces


def test_the_numbers_skipped_fit_the_narrowest_garden_in_korean(window):
    mat = Layout(table_area(window.app.canvas.rect), 4, large=range(4), notes=True).mats[0]
    window.key("f2")
    label, rect = wording.fit_label((1,), 110, helped=True), pygame.FRect(0, 0, mat.lanes[0].w, 20)

    class Label(Scene):
        def draw(self, canvas):
            places._draw_label(canvas, rect.move(100, 100), label, 1, on_top=True)

    window.show(Label(window.app))
    assert (window.text, window.faults()) == ("숫자 108개 건너뜀", [])


def test_skips_count_the_other_plan_and_show_only_with_help(window):
    match, _table = alone(window)
    high = match.view(0).hand[-1]
    window.hover(f"card:{high}")
    assert f"skips {high - 3}" in window.text
    window.drag("card:4", "garden:0:0")
    window.click(f"card:{high}", touch=True)
    assert f"skips {high - 5}" in window.text
    window.app.settings.help = "none"
    window.hover(f"card:{high}")
    assert "skips" not in window.text and "fits" in window.text


def test_picks_are_shaded_by_the_best_that_goes_with_the_chosen_card(window):
    match, screen = alone(window)
    other = match.view(0).hand[-1]
    values = {Pick(0, (3, 4)): 10, Pick(0, (3, other)): 8.5}
    screen.update_context(
        ratings=dict.fromkeys(match.view(0).legal_moves(), 3) | values, suggestion=Pick(0, (3, 4))
    )
    window.hover((1, 1))
    assert [window.text.count(label) for label in ("Best", "−1.5", "−7.0")] == [2, 1, 5]
    screen.timeline.hurry()
    cards = [
        poses.rect_of(piece.pose)
        for piece in pieces(screen)
        if piece.id[0] == 0 and piece.pose.zone == "hand"
    ]
    ratings = [each.rect for each in window.written if each.text in ("Best", "−1.5", "−7.0")]
    assert len(cards) == 8 and all(rating.collidelist(cards) < 0 for rating in ratings)
    window.click(f"card:{other}")
    assert [window.text.count(label) for label in ("Best", "−1.5", "−7.0")] == [0, 2, 6]


def test_both_ends_of_a_garden_of_thirty_are_whole_and_inside_the_lane():
    view, layout = ladder(15).view(0), Layout(pygame.FRect(0, 60, 1024, 580), 4, 0, [0])
    for seat, (garden, *_empty) in enumerate(view.position.gardens):
        mat = layout.mats[seat]
        plot = poses.in_garden(mat, 0, garden, garden)
        high, low = (poses.rect_of(pose, mat.end_height) for pose in plot.ends.values())
        assert len(garden) == 30 and list(plot.ends) == [garden[-1], garden[0]] and mat.end_height >= 20
        assert mat.lanes[0].contains(low.union(high)) and not low.colliderect(high)
        tags = list(plot.tags.values())
        assert len(tags) == 28 and min(tag.h for tag in tags) >= 14
        assert not any(a.inflate(-1, -1).colliderect(b) for a, b in combinations([high, low, *tags], 2))


def test_the_fullest_table_passes_the_audit(window):
    match = ladder(13, bots=(1, 2, 3), names=AWKWARD_NAMES)
    window.sit(match)
    window.drag("card:27", "garden:0:0")
    window.click(f"card:{match.view(0).hand[-1]}")
    assert window.audit() == []


def test_the_final_count_of_the_fullest_table_passes_the_audit(window):
    window.app.settings.speed = "normal"
    screen = window.sit(ladder(15, names=AWKWARD_NAMES))
    while not ((count := screen.table.now.cue).tally and count.tally.colour == "pink" and count.seat == 1):
        screen.timeline.step()
    assert window.audit() == []


def test_long_names_fit_the_prompt_at_the_smallest_size_with_large_text(window):
    window.app.settings.text_size = "large"
    match = ladder(13, names=["W" * 40] * 4)
    screen = window.sit(match)
    while match.state.position.turns_done == 13:
        for _language in range(2):
            window.key("f2")
            titles = set(screen.table.prompt())
            assert not [each.text for each in window.written if each.clipped and each.text in titles]
        window.key("return")


def test_nothing_is_written_over_a_card_that_is_pointed_at(window):
    match = new_match("ohanami", ["human", "easy"])
    window.sit(match)
    window.hover(key := f"card:{match.view(0).hand[1]}")
    card = window.targets[key]
    assert not card.tip and not [each.text for each in window.written if each.rect.colliderect(card.rect)]
    assert window.faults() == []


def test_a_gardens_tip_counts_a_planned_card(window):
    alone(window)
    window.drag("card:3", "garden:0:1")
    window.hover("garden:0:1")
    assert "higher ones above 3" in window.targets["garden:0:1"].tip
    window.drag("card:4", "garden:0:1")
    window.hover("garden:0:1")
    assert window.targets["garden:0:1"].tip == "Takes cards below 3 or above 4."


def test_the_prompt_calls_the_confirm_button_by_its_label_in_both_languages(window):
    _match, screen = alone(window)
    window.click("card:3")
    window.click("card:4")
    for _language in range(2):
        window.key("f2")
        assert screen.table.prompt()[1].startswith(_("Confirm"))


def test_the_seat_behind_the_curtain_is_the_one_whose_nameplate_is_framed(window):
    screen = window.sit(ladder(1))
    canvas = window.app.canvas
    nameplates = {seat: mat.nameplate for seat, mat in Layout(table_area(canvas.rect), 4).mats.items()}
    edges = {
        seat: canvas.surface.get_at(window.pixel(nameplate.move(0, 1).midtop))
        for seat, nameplate in nameplates.items()
    }
    framed = [seat for seat, colour in edges.items() if colour == pygame.Color(theme.VERMILION)]
    assert "curtain" in window.targets and framed == [screen.seating.called]


def test_labels_that_show_together_are_equally_high(window):
    texts, heights = ("fits", "skips 108 numbers"), set()

    class Labels(Scene):
        def draw(self, canvas):
            for text in texts:
                with mock.patch.object(canvas, "panel") as panel:
                    places._draw_label(
                        canvas, pygame.FRect(99, 99, 80, 20), text, 1, on_top=True, beside=texts
                    )
                heights.add(panel.call_args.args[0].h)

    window.show(Labels(window.app))
    assert len(heights) == 1
