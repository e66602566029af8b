"""Every figure of Show why is worked out again here, from the finished games and the rule book's tables."""

import random
from functools import cache, partial
from itertools import product

import pytest

from common import catalog
from common.core.record import Player
from common.features.review.judging import decisions
from common.features.review.turns import turns_of
from garden.board import LINES, NEIGHBOURS
from garden.pieces import tile_name
from ohanami.pieces import colour_of
from ohanami.rules import Place
from tests.support.advice import TABLES, TRIANGLE, GardenFacts
from tests.support.driver import new_match
from tests.support.review import quick_judge  # noqa: F401
from tools.benchmarks import arena
from tools.translations import ROOT, messages

FLOWERS = ("primrose", "plumeria", "tulip", "bluebell")


def games(game):
    played = []
    for (mode, seats), seed in product(TABLES[game], range(2 if game == "garden" else 3)):
        match = new_match(game, ["human"] * seats, mode, seed)
        match.players = tuple(Player(("greedy", "random")[(seat + seed) % 3 == 2]) for seat in range(seats))
        played.append(arena.play_out(match, 1, random.Random(seed)))
    return played


def another_turn(match, turn, rng):
    """Any legal way to play it, with the others' moves as they were."""
    state, moves = match.states[turn.decisions[0].step], []
    for step in match.steps[turn.decisions[0].step : turn.decisions[-1].step + 1]:
        for move in step:
            if move.seat == turn.seat:
                legal = state.view(turn.seat).legal_moves()
                moves.append(rng.choice(legal[:-1] or legal))  # fewer discards
            state = state.play(moves[-1] if move.seat == turn.seat else move)
    return moves


def garden_claims(match, step, played, better, told):
    (played,), (best,) = played, better
    facts, board = GardenFacts(match.states[step], played), dict(match.state.position.board.items())
    log, cell = match.state.position.log, told.ringed[0].cell
    later = [each for each in log[step + 1 :] if facts.position.side_of(each.move.seat) == facts.side]
    made = next((each for each in log if each.move.cell == cell), None)
    instead = board | {played.cell: None, best.cell: best.tile}

    def counted(tiles, tower, at, flowers=FLOWERS):
        (line,) = (line for line in LINES[tower] if at in line)
        return max(
            sum((tiles.get(each) or "").endswith(("koi", flower)) for each in line) for flower in flowers
        )

    def score(tiles, tower, at=cell):
        return TRIANGLE[counted(tiles, tower, at)]

    def added(tower):
        return score(board, tower, played.cell) - score(board | {played.cell: None}, tower, played.cell)

    towers = []  # those of which the first sentence is true

    def flowers(count, flower, koi):
        return any(
            (counted(board, tower, cell, [str(flower)]), bool(counted(board, tower, cell, ["koi"])))
            == (count, koi)
            for tower in towers
        )

    def kept_instead(tile, points):
        before = dict(match.states[log.index(made)].position.board.items())
        gains = (score(before | {cell: played.tile}, tower) - score(before, tower) for tower in LINES)
        return tile == tile_name(played.tile) and points in gains

    def ended(whose, cell, points, flowers=None):
        towers[:] = [tower for tower in facts.towers(whose) if score(board, tower, cell) == points]
        return towers and cell == told.ringed[0].cell and told.view == match.view(played.seat)

    def flock(name, cell, points=0):
        soon = step < log.index(made) < step + facts.position.seats
        return soon and (name.seats, cell, points) == ((made.move.seat,), made.move.cell, made.flock)

    def flock_instead():
        tiles = dict(told.view.position.board.items()) | {played.cell: None, best.cell: best.tile}
        mates = sum((tiles.get(each) or "").startswith(made.move.flock_bird) for each in NEIGHBOURS[cell])
        return 0 if cell == best.cell else mates + bool(mates)

    def with_later(move):
        return score(board | {move.cell: None, played.cell: move.tile}, facts.own)

    def kept(tile, cell, points, whose):
        then = GardenFacts(match.states[log.index(made)], made.move)
        same = made in later and tile == tile_name(made.move.tile) == tile_name(best.tile)
        return same and cell == made.move.cell and points in map(then.gain, then.towers(whose))

    return {
        "In the end, {whose} line through {cell} scored {points}.": ended,
        "In the end, {whose} line through {cell} had {flowers} and scored {points}.": ended,
        "{count} {flower}s": partial(flowers, koi=False),
        "{count} {flower}s, koi included,": partial(flowers, koi=True),
        "The better move keeps the {tile}, which would have added {points} there.": kept_instead,
        "With the better move's tile on {cell}, it would have scored {points}.": lambda cell, points: (
            cell == best.cell and any(score(instead, tower) == points for tower in towers)
        ),
        "The tile on {cell} made {points} of those points.": lambda cell, points: (
            cell == played.cell and points in map(added, towers) and told.costly == (points > 0)
        ),
        "The tile that was played on {cell} was worth {points} to {whose} lines.": (
            lambda cell, points, whose: (
                (cell, points, facts.towers(whose)) == (played.cell, added(facts.own), [facts.own])
            )
        ),
        "{name} later played a {tile}, which on {cell} would have raised it to {points}.": (
            lambda name, tile, cell, points: any(
                (name.seats, tile, cell, points)
                == ((each.move.seat,), tile_name(each.move.tile), played.cell, with_later(each.move))
                and points > score(board, facts.own)
                for each in later
            )
        ),
        "None of {whose} later tiles would have added to it there.": lambda whose: all(
            with_later(each.move) <= score(board, *facts.towers(whose)) for each in later
        ),
        "The {tile} stayed in the hand. It later went on {cell}, and added {points} to {whose} line.": kept,
        "{name} then scored {points} for a flock on {cell}.": flock,
        "{name} played next, on {cell}, and scored {points} for a flock.": flock,
        "{name} played next, on {cell}, for no flock.": flock,
        "The better move fills that place first.": lambda: cell == best.cell,
        "The better move would not have made that less.": lambda: flock_instead() >= made.flock,
        "After the better move, that tile would have scored {points} there.": lambda points: (
            points == flock_instead() < made.flock
        ),
    }


def ohanami_claims(match, step, played, better, told):
    seat, start, end = played[0].seat, match.states[step].position, match.state.position
    where = {each.card: (index, each) for index, turn in enumerate(end.turns) for each in turn.places}
    ours, others = ([each.card for each in turn[1:] if each.row is not None] for turn in (played, better))
    subject, shown = told.ringed[-1].card if told.ringed else None, told.view.position

    def pinks(cards):
        return [*map(colour_of, cards)].count("pink")

    def held(position, owner=seat):
        return pinks(card for garden in position.gardens[owner] for card in garden)

    def blossom(count):
        return TRIANGLE[min(count, 15)]

    def worth(cards, other_pinks, round_number=start.round):
        each = {"blue": 3 * (4 - round_number), "green": 4 * min(4 - round_number, 2), "grey": 7, "pink": 0}
        plain = sum(each[colour_of(card)] for card in cards)
        return plain + blossom(other_pinks + pinks(cards)) - blossom(other_pinks)

    def fits(gardens, card):
        return any(not garden or not min(garden) < card < max(garden) for garden in gardens)

    def laid(places):
        return [
            [*garden, *(each.card for each in places if each.row == row)]
            for row, garden in enumerate(start.gardens[seat])
        ]

    def passed(card, name, turn):
        index, place = where[card]
        real = (name.seats, turn) == ((place.seat,), index % 5 + 1)
        return real and card in better[0].cards and card not in played[0].cards and told.ringed == (place,)

    def scored(whose, points, count=None):
        place = where[subject][1]
        lies_there = subject in shown.gardens[place.seat][place.row] and whose.seats == (place.seat,)
        return (
            lies_there
            and count in (None, held(end, place.seat))
            and points == worth([subject], max(held(end, place.seat) - 1, 0))
        )

    def shut_out(card, number, low, high=None):
        (index,) = (i for i, each in enumerate(played) if each == Place(seat, card, number - 1))
        garden = laid(played[1:index])[number - 1]
        return (low - 1, (high or low) + 1) in ((max(garden), card), (card, min(garden)))

    def lost(round, turn, card, whose, points):
        then = (round, turn, whose.seats, card) == (shown.round, shown.turn, (seat,), subject)
        visible = card in (*told.view.hand, *shown.unplaced(seat))
        return (
            then
            and visible
            and not fits(shown.gardens[seat], card)
            and points == worth([card], held(shown), round)
        )

    def jumped(round, turn, card, count):
        index, place = where[card]
        gap = min(abs(card - other) - 1 for other in shown.gardens[seat][place.row])
        return (index, place.seat, count) == (5 * round + turn - 6, seat, gap) and all(shown.gardens[seat])

    def none_lost(last_round, among):
        views = (state.view(seat) for state in match.states[step + 1 :])
        return not any(
            card in among and not fits(view.position.gardens[seat], card)
            for view in views
            if view.simultaneous and view.position.round <= last_round
            for card in view.hand
        )

    def saved():
        place = told.ringed[0]
        open_after, open_before = (
            laid(better[1:])[place.row],
            laid(played[1 : played.index(place)])[place.row],
        )
        shut = [
            card
            for card in range(121)
            if fits([open_before], card) and not fits([[*open_before, place.card]], card)
        ]
        return [card for card in shut if fits([open_after], card)]

    rest = held(end) - pinks(ours)
    return {
        "{card} was passed on, and {name} picked it in turn {turn}.": passed,
        "It was then discarded.": lambda: where[subject][1].row is None and not told.costly,
        "It was worth {points} in the end, when {whose} cherry blossoms made a set of {count}.": scored,
        "In {whose} garden it scored {points} by the end.": scored,
        "{whose} cherry blossoms ended as a set of {count}, which scored {points}.": (
            lambda whose, count, points: (
                (whose.seats, count, points) == ((seat,), held(end), end.pad[-1].points[seat])
            )
        ),
        "With the better turn's, a set of {count} would have scored {points}.": lambda count, points: (
            (count, points) == (rest + pinks(others), blossom(count))
        ),
        "So in the end this turn's cards were worth {played}, and the better turn's {better}.": (
            lambda played, better: (
                (played, better, told.costly) == (worth(ours, rest), worth(others, rest), played < better)
            )
        ),
        "Placing {card} shut {low} out of garden {number}.": shut_out,
        "Placing {card} shut {low} to {high} out of garden {number}.": shut_out,
        "The better turn leaves room for it.": lambda: subject in others or fits(laid(better[1:]), subject),
        "No later card was lost that the better turn would have saved.": lambda: none_lost(3, saved()),
        "{card} started garden {number}. The better turn leaves more gardens empty, to take any card.": (
            lambda card, number: (
                laid(played[1:])[number - 1][0] == card
                and laid(better[1:]).count([]) > laid(played[1:]).count([])
            )
        ),
        "Up to the end of round {round}, no card was left without a place for that.": lambda round: none_lost(
            round, range(121)
        ),
        "In round {round}, turn {turn}, no garden was empty, and {card} skipped {count} numbers.": jumped,
        "In round {round}, turn {turn}, {card} was in {whose} hand and fitted no garden. "
        "It was worth {points}.": lost,
        "In round {round}, turn {turn}, {card} fitted none of {whose} gardens and was discarded. "
        "It was worth {points}.": lambda **figures: (
            lost(**figures) and where[subject] == (shown.turns_done, Place(seat, subject, None))
        ),
    }


@cache
def written():
    return list(messages())


def sentences(phrase):
    yield phrase
    if inner := phrase.values.get("flowers"):
        yield inner


@pytest.mark.parametrize(("game", "claims"), [("garden", garden_claims), ("ohanami", ohanami_claims)])
def test_every_figure_of_a_consequence_is_true_and_every_kind_is_checked(game, claims):
    coaching, rng, said = catalog.load_game(game).load_coaching(), random.Random(0), set()
    for match in games(game):
        views = [[state.view(seat) for state in match.states] for seat in range(len(match.players))]
        for turn in turns_of(match.game, decisions(match)):
            step, played = turn.decisions[0].step, [each.move for each in turn.decisions]
            better = another_turn(match, turn, rng)
            faults = coaching.faults(views[turn.seat][step], played[0], better[:1], played[1:], better[1:])
            for told in coaching.consequences(
                views[turn.seat][step:], played, better, [each.habit for each in faults]
            ):
                checks = claims(match, step, played, better, told)
                for line in (each for whole in told.lines for each in sentences(whole)):
                    assert checks[line.template](**line.values), (line, played, better)
                    said.add(line.template)
                assert told.view in views[turn.seat][step:]
                said.add(told.heading.template)
    assert said == {each.text for each in written() if each.file == ROOT / game / "consequences.py"}
