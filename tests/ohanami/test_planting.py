"""Gardens are laid out to a design, and grow without anything moving."""

from itertools import combinations
from random import Random

import pygame
import pytest

from ohanami.pieces import CARDS, COLOURS, colour_of
from ohanami.ui.table import garden_view, poses, terrain
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.planting import placing_order
from ohanami.ui.table.scenery import standing
from tests.support.driver import example

VIEWPORT = garden_view.Viewport(0, 46, 1138, 468)
ONE_COLOUR = [tuple(card for card in CARDS if colour_of(card) == colour)[:30] for colour in COLOURS]


def grown_at_either_end(seed):
    """Thirty cards, in an order in which one garden could take them."""
    random = Random(seed)
    left = sorted(random.sample(CARDS, 30))
    return tuple(reversed([left.pop(random.choice((0, -1))) for _ in range(30)]))


def at_the_table(seed, cards, planned=()):
    random = Random(seed)
    seats, (width, height) = random.randint(2, 4), random.choice([(1024, 580), (1138, 580), (1024, 900)])
    seat = random.randrange(seats)
    mat = Layout(pygame.FRect(0, 60, width, height), seats, 0, [0]).mats[seat]
    return poses.in_garden(mat, random.randrange(3), cards, tuple(sorted((*cards, *planned))), seat)


def real_gardens():
    for seats in (2, 3, 4):
        position = example(f"ohanami-standard-{seats}").state.position
        for seat in range(seats):
            yield garden_view.arrange(VIEWPORT, placing_order(position, seat))


@pytest.mark.parametrize("seed", range(16))
def test_a_card_at_either_end_moves_nothing_that_stands(seed):
    cards = ONE_COLOUR[seed] if seed < len(ONE_COLOUR) else grown_at_either_end(seed)
    bed, view = at_the_table(seed, cards), garden_view.arrange(VIEWPORT, cards)
    assert list(bed.scenery) == list(cards) and len(view.planted) == len(cards)
    for count in range(1, len(cards)):
        earlier = at_the_table(seed, cards[:count], planned=cards[count : count + 2])
        assert earlier.scenery == {card: bed.scenery[card] for card in cards[:count]}
        assert earlier.bed == bed.bed
        assert garden_view.arrange(VIEWPORT, cards[:count]) == view._replace(planted=view.planted[:count])


@pytest.mark.parametrize("seed", range(16))
def test_one_pond_one_court_and_a_place_for_every_card(seed):
    cards = ONE_COLOUR[seed] if seed < len(ONE_COLOUR) else grown_at_either_end(seed)
    plot, view = at_the_table(seed, cards), garden_view.arrange(VIEWPORT, cards)
    upright = garden_view.arrange(VIEWPORT._replace(w=1024, h=1500), cards)
    for planted, size in ((tuple(plot.scenery.values()), plot.bed.ground.size), view[:2], upright[:2]):
        assert [each.colour for each in planted] == [colour_of(card) for card in cards]
        for colour in {"blue", "grey"} & {each.colour for each in planted}:
            assert len(terrain.outlines([each for each in planted if each.colour == colour], size)) == 1
        pictures = [each.picture for each in planted]
        assert pictures.count("bridge") <= 1 and pictures.count("fall") <= 1
        assert all(pygame.Vector2(a.foot).distance_to(b.foot) > 4 for a, b in combinations(planted, 2))
    assert all(plot.rect.collidepoint(point) for point in plot.points_at.values())


def test_in_real_games_the_cherry_trees_stand_behind_the_water_and_the_stones():
    for garden in real_gardens():
        trees = [each.foot[1] for each in garden.planted if each.is_tree]
        low = [each.foot[1] for each in garden.planted if each.colour in ("blue", "grey")]
        assert max(trees, default=0) < min(low)


def test_real_gardens_differ_in_their_design():
    assert len({garden.path for garden in real_gardens()}) >= 3


@pytest.mark.parametrize(
    "area", [(0, 0, 1024, 400), (0, 0, 1024, 640), (380, 60, 644, 580), (0, 0, 1500, 640)]
)
def test_the_close_view_keeps_every_card_inside_its_area(area):
    for cards in (*ONE_COLOUR, grown_at_either_end(0), grown_at_either_end(1)):
        planted = garden_view.arrange(garden_view.Viewport(*area), cards).planted
        assert all(pygame.FRect(area).contains(standing(each.foot, 0.8 * each.size)) for each in planted)


def test_the_stream_under_a_bridge_runs_from_the_pond_out_of_the_picture():
    bridged = [garden for garden in real_gardens() if "bridge" in {each.picture for each in garden.planted}]
    assert bridged
    for garden in bridged:
        water = [each for each in terrain.with_outflow(garden.planted, 640) if each.colour == "blue"]
        (shore,) = terrain.outlines(water, garden.size)
        assert max(point.y for point in shore) > 640


@pytest.mark.parametrize("seed", range(8))
def test_thirty_plants_in_one_bed_are_a_few_tall_ones_and_low_bushes(seed):
    plot = at_the_table(seed, ONE_COLOUR[COLOURS.index("green")])
    later = list(plot.scenery.values())[5:]
    assert {each.picture for each in later} == {"azalea"}
    assert max(each.size for each in later) < 0.55 * plot.bed.ground.size
