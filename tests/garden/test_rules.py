from collections import Counter

import pytest

from common.core.errors import IllegalMove, Malformed
from garden import notation
from garden.board import CELLS, LINES, NEIGHBOURS, Board
from garden.pieces import FLOWER_OF, GARDEN_TILES
from garden.preview import best_move, preview
from garden.rules import Move, Placement, Position, State
from garden.scoring import flock_points, score_line


def board(**tiles):
    result = Board()
    for cell, tile in tiles.items():
        result = result.with_tile(cell, tile)
    return result


def dealt(mode, seats, seed=1):
    return notation.start(mode, seats, notation.deal(mode, seats, seed))


def test_the_middle_lines_run_through_the_pond():
    middles = {tower: " ".join(lines[3]) for tower, lines in LINES.items()}
    assert middles == {"pink": "d1 d2 d3 d5 d6 d7", "blue": "a4 b4 c4 e3 f2 g1", "green": "g4 f4 e4 c3 b2 a1"}


def test_each_tower_sees_every_cell_once():
    for lines in LINES.values():
        assert [len(line) for line in lines] == [4, 5, 6, 6, 6, 5, 4]
        assert sorted(cell for line in lines for cell in line) == sorted(CELLS)


def test_nothing_touches_across_the_pond():
    assert set(NEIGHBOURS["d3"]) == {"d2", "c2", "c3", "e2", "e3"}


def test_a_flock_counts_touching_birds_but_not_a_chain_or_a_koi():
    garden = board(
        d3="tanager-tulip", e3="tanager-tulip", c2="tanager-bluebell", d1="koi", c1="waxwing-tulip"
    )
    birds = ("tanager", "waxwing", "whiteeye")
    assert [flock_points(garden, "d2", bird) for bird in birds] == [3, 2, 0]


@pytest.mark.parametrize(
    ("flowers", "points"),
    [
        ("", 0),
        ("tulip primrose bluebell", 1),
        ("tulip primrose tulip primrose", 3),
        ("tulip koi primrose primrose koi", 10),
        ("koi koi", 3),
        ("tulip tulip tulip tulip koi tulip", 21),
    ],
)
def test_a_line_scores_its_commonest_flower_with_the_koi(flowers, points):
    line = LINES["pink"][3]
    tiles = [flower if flower == "koi" else f"tanager-{flower}" for flower in flowers.split()]
    assert score_line(board(**dict(zip(line, tiles, strict=False))), line).points == points


@pytest.mark.parametrize(("seats", "koi"), [(2, [2, 2]), (3, [1, 1, 2]), (4, [1, 1, 1, 1])])
def test_tournament_koi_are_dealt_face_up_into_hands_of_two(seats, koi):
    hands = dealt("tournament", seats).view(None).hands
    assert [hand.count("koi") for hand in hands] == koi
    assert all(len(hand) == 2 and set(hand) <= {"koi", None} for hand in hands)


def test_partners_share_a_tower_but_not_their_hands():
    view = dealt("standard", 4).view(0)
    assert [view.position.tower_of(seat) for seat in range(4)] == ["pink", "blue", "pink", "blue"]
    assert view.hands[2] == (None, None)


def test_a_solo_game_starts_with_three_flowers():
    for seed in range(30):
        assert len({FLOWER_OF[tile] for tile in notation.deal("solo-easy", 1, seed)["board"]}) == 3


def test_solo_tiles_follow_the_last_and_koi_need_a_garden_tile():
    last = Placement(Move(0, "koi", "d2", "tanager"), 0)
    position = Position("solo-easy", 1, board(d3="tanager-tulip", d2="koi"), (last,))
    assert set(position.cells_for("waxwing-tulip")) == {"d1", "c1", "c2", "e1", "e2"}
    assert set(position.cells_for("koi")) == {"c2", "c3", "e2", "e3"}


def test_a_solo_koi_draws_nothing():
    state = dealt("solo-easy", 1)
    assert state.play(Move(0, "koi", "d2", "tanager")).bag == state.bag


@pytest.mark.parametrize(("mode", "bird"), [("solo-easy", "tanager"), ("solo-hard", "waxwing")])
def test_a_koi_takes_the_bird_that_is_best_for_its_player(mode, bird):
    assert best_move(Position(mode, 1, board(d3="tanager-tulip")), 0, "koi", "d2").bird == bird


def test_a_preview_gives_the_flock_and_each_towers_line():
    position = Position("standard", 2, board(d3="tanager-tulip", d5="waxwing-tulip"))
    outcome = preview(position, Move(0, "tanager-tulip", "d2"))
    assert (outcome.flock, outcome.mates) == (2, ("d3",))
    assert {tower: change.gain for tower, change in outcome.lines.items()} == {
        "pink": 3,
        "blue": 1,
        "green": 1,
    }


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (Move(1, "koi", "d2", "tanager"), "turn of seat 0"),
        (Move(0, "waxwing-tulip", "d2"), "holds no waxwing with tulip"),
        (Move(0, "koi", "d2"), "needs a bird"),
        (Move(0, "tanager-tulip", "d2", "waxwing"), "only a koi"),
        (Move(0, "tanager-tulip", "d4"), "d4 is the pond"),
        (Move(0, "tanager-tulip", "d3"), "already has a tile"),
        (Move(0, "tanager-tulip", "a1"), "does not touch a tile"),
    ],
)
def test_an_illegal_move_names_its_cause(move, cause):
    state = State(
        Position("standard", 2, board(d3="tanager-tulip")), (("koi", "tanager-tulip"), ("koi",)), ()
    )
    with pytest.raises(IllegalMove, match=cause):
        state.play(move)


def test_an_impossible_deal_names_the_tile():
    deal = notation.deal("tournament", 2, 1)
    with pytest.raises(Malformed, match="count of koi must be 0, not 1"):
        notation.start("tournament", 2, deal | {"bag": [*deal["bag"], "koi"]})


@pytest.mark.parametrize(("mode", "seats"), [("solo-easy", 1), ("standard", 3), ("tournament", 2)])
def test_the_discards_are_the_tiles_that_the_deal_lacks(mode, seats):
    for seed in range(20):
        deal, state = notation.deal(mode, seats, seed), dealt(mode, seats, seed)
        lacking = Counter(GARDEN_TILES) - Counter(deal["board"] + deal["bag"])
        later = state.play(state.view(0).legal_moves()[0])
        assert Counter(state.view(0).discards) == Counter(later.view(None).discards) == lacking
