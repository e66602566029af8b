"""The close of a round, the cherry trees' opening, and the picture that is left."""

import pygame
import pytest

from common.table.frame import Hotspot, Panel
from common.table.stills import draw_table, featured_table
from ohanami.scoring import colour_points, count_colours
from ohanami.ui.table import cues, garden_view
from ohanami.ui.table.scenery import standing
from tests.support.driver import AWKWARD_NAMES, example
from tests.support.ohanami import ladder


def run_to(window, screen, reached):
    while not reached(screen.table.now.cue):
        assert screen.table.ceremony.cues
        screen.timeline.step()
    window.app.redraw()
    window.app.frame(0)


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        (5, {"After round 1", "Round 2 scores", "Plants", "Pass right (anticlockwise)"}),
        (10, {"After round 2", "Round 3 scores", "Stones", "Cherry blossom", "Pass left (clockwise)"}),
    ],
)
def test_a_round_closes_with_standings_and_what_comes_next(window, turns, words):
    window.app.settings.speed = "normal"
    screen = window.sit(ladder(turns, names=AWKWARD_NAMES))
    screen.table.count()
    run_to(window, screen, lambda cue: isinstance(cue, cues.Standings))
    assert words <= set(window.text.splitlines())
    assert window.audit() == []


@pytest.mark.parametrize("name", ["ohanami-standard-2", "ohanami-standard-3", "ohanami-shared-win"])
def test_each_tree_opens_in_turn_and_the_winner_is_last(name):
    position = example(name).state.position
    blossom, script = position.pad[-1], list(cues.count(position))
    for seat, trees in enumerate(blossom.counts):
        own = [cue.subject for cue in script if "bloom" in "".join(cue.sounds) and cue.subject.seat == seat]
        before = position.scores[seat] - blossom.points[seat]
        totals = [before + colour_points("pink", opened) for opened in range(1, trees + 1)]
        assert [cues.total(cue, position.pad, seat) for cue in own] == totals
    assert script[-1].subject.phase == "won" and script[-1].subject.seat in position.sheet().winners


def test_three_players_with_every_cherry_card_are_counted_within_thirty_seconds():
    position = example("ohanami-standard-3").state.position
    unplayed = 34 - sum(position.pad[-1].counts)
    assert sum(cue.seconds for cue in cues.count(position)) + unplayed * cues.TREE < 30


def test_with_reduced_motion_the_stills_tell_the_same(window):
    window.app.settings.speed, window.app.settings.reduced_motion = "normal", True
    screen = window.sit(example("ohanami-standard-3", names=AWKWARD_NAMES))
    run_to(window, screen, lambda cue: isinstance(cue, cues.Blossoming) and cue.opened == 4)
    assert {"In blossom: 4 of 13", "+10"} <= set(window.text.splitlines())
    assert window.audit() == []
    run_to(window, screen, lambda cue: cue.phase == "won")
    assert "The garden belongs to" in window.text and window.audit() == []


@pytest.mark.parametrize(
    "area", [(0, 0, 1024, 400), (0, 0, 1024, 640), (380, 60, 644, 580), (0, 0, 1500, 640)]
)
@pytest.mark.parametrize("turns", [0, 3, 15])
def test_the_picture_keeps_every_card_inside_its_area(area, turns):
    for gardens in ladder(turns).state.position.gardens:
        arrangement = garden_view.arrange(garden_view.Viewport(*area), gardens)
        colours = [placed.ornament.colour for placed in arrangement]
        assert all(colours.count(colour) == count for colour, count in count_colours(gardens).items())
        assert all(pygame.FRect(area).contains(standing(s.foot, 0.88 * s.size)) for s in arrangement)


def test_the_featured_side_is_only_a_picture_and_its_own(window):
    screen, canvas, seen = window.sit(example("ohanami-standard-2", 40)), window.app.canvas, set()
    for side in (0, 1):
        table = featured_table(screen.table, side)
        draw_table(canvas, table, canvas.rect)
        seen.add(pygame.image.tobytes(canvas.surface, "RGB"))
        assert not any(
            isinstance(item, Hotspot | Panel) for item in table.controller.compose(table.now).items
        )
    assert len(seen) == 2
