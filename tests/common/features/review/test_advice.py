"""Every claim in a reason is worked out again here, from the rule book's tables and the played states."""

import functools
import random
from itertools import permutations

import pytest

from common import catalog, i18n
from common.core.phrase import Phrase
from common.ui import text, theme
from garden.rules import Move
from ohanami.pieces import colour_of
from ohanami.rules import Pick
from tests.support.advice import NTH, TABLES, TRIANGLE, GardenFacts
from tests.support.driver import example, new_match
from tools.benchmarks.arena import choose
from tools.translations import ROOT, messages

HEADER_ROOM = 680


@functools.cache
def reasons(game):
    """(state, move, reason) for good and bad moves, all through games of middling play."""
    found, reason = [], catalog.load_game(game).load_advice().reason
    for mode, seats in TABLES[game]:
        for seed in range(4):
            match, rng = new_match(game, ["human"] * seats, mode, seed), random.Random(seed)
            while waiting := match.waiting():
                view = match.view(waiting[0])
                moves = view.legal_moves()
                played = choose(game, view, "greedy" if rng.random() < 0.2 * seed else "random", 1, rng)
                for move in [played, *rng.sample(moves, min(3, len(moves)))]:
                    found.append((match.state, move, reason(view, move)))
                match.submit(played)
    return found


def parts(phrase):
    yield phrase
    for value in phrase.values.values():
        if isinstance(value, Phrase):
            yield from parts(value)


class OhanamiFacts:
    def __init__(self, state, move):
        self.position, self.move = state.position, move
        self.gardens = state.position.gardens[move.seat]
        self.cards = move.cards if isinstance(move, Pick) else (move.card,)
        self.after = state.play(move).position.gardens[move.seat]
        self.rounds_left = 3 - self.position.turns_done // 5

    def worth(self, cards, gardens=None):
        left, pinks = self.rounds_left, self.pinks(gardens or self.gardens)
        each = {"blue": 3 * left, "green": 4 * min(left, 2), "grey": 7, "pink": 0}
        blossom = TRIANGLE[min(pinks + self.pinks([cards]), 15)] - TRIANGLE[min(pinks, 15)]
        return blossom + sum(each[colour_of(card)] for card in cards)

    def pinks(self, gardens):
        return sum(colour_of(card) == "pink" for garden in gardens for card in garden)

    def ways(self, gardens, cards):
        """(gardens started, numbers skipped) for each way to place all the cards."""
        if not cards:
            return {(0, 0)}
        found = set()
        for card, *rest in permutations(cards):
            for row, garden in enumerate(gardens):
                grown = [*garden, card]
                if card in (min(grown), max(grown)):
                    gap = min(abs(card - other) for other in garden) - 1 if garden else 0
                    later = self.ways([*gardens[:row], grown, *gardens[row + 1 :]], rest)
                    found |= {(starts + (not garden), skips + gap) for starts, skips in later}
        return found

    def costs(self, starts, skips=None):
        gardens = self.gardens if isinstance(self.move, Pick) else [self.gardens[self.move.row]]
        ways = self.ways(gardens, self.cards)
        if skips is None:
            return any(started == starts for started, _skipped in ways)
        return skips == min(skipped for started, skipped in ways if not started)

    def close(self, gardens, card):
        return any(not starts and skips <= 10 for starts, skips in self.ways(gardens, [card]))

    def denies(self, move, card, points):
        step = -1 if self.rounds_left == 2 else 1
        theirs = self.position.gardens[(self.move.seat + step) % self.position.seats]
        passes = self.position.turn < 5
        return (
            passes
            and card in self.cards
            and self.close(theirs, card)
            and self.worth([card], theirs) == points
        )

    def claims(self):
        cards, gardens, worth = self.cards, self.gardens, self.worth(self.cards)
        waiting = set(self.position.unplaced(self.move.seat)) - set(cards)

        def fits(card):
            return bool(self.ways(gardens, [card]))

        def scores_again(each, rounds, points, cost):
            return each == {"blue": 3, "green": 4}[colour_of(*cards)] and each * rounds == points == worth

        def in_a_set(move, points, count):
            placed = list(filter(fits, cards))
            others = count - self.pinks([placed])
            return others > self.pinks(gardens) and points == self.worth(placed, [[1] * others])  # 1 is pink

        def gives_up(points):
            return self.move.row is None and fits(*cards) and points == worth

        return {
            "{first} and {second} score {points} by the end, {cost}": lambda first, second, points, cost: (
                (first, second) == cards and self.ways(gardens, cards) and points == worth
            ),
            "{card} scores {points} by the end; {other} fits nowhere": lambda card, points, other: (
                {card, other} == set(cards)
                and fits(card)
                and not fits(other)
                and points == self.worth([card])
            ),
            "neither {first} nor {second} fits your gardens": lambda first, second: (
                (first, second) == cards and not any(map(fits, cards))
            ),
            "{move}; {card} was worth {points} to the next player": self.denies,
            "{move}; {card} then fits closely too": lambda move, card: (
                card in waiting and self.close(self.after, card)
            ),
            "{move}, but shuts out {card}": lambda move, card: (
                card in waiting and fits(card) and not self.ways(self.after, [card])
            ),
            "{card} fits none of your gardens": lambda card: (card,) == cards and not fits(card),
            "gives up {points} to keep a garden empty for a better start": lambda points: (
                gives_up(points) and () in gardens
            ),
            "gives up {points} to save the {count} numbers it would skip": lambda points, count: (
                gives_up(points) and count == min(n for starts, n in self.ways(gardens, cards) if not starts)
            ),
            "gives up {points}, though it fits closely": lambda points: (
                gives_up(points) and self.close(gardens, *cards)
            ),
            "cherry blossom number {count} (+{points}), {cost}": lambda count, points, cost: (
                count == self.pinks(self.after) > self.pinks(gardens) and points == worth
            ),
            "scores {each} in each of {rounds} rounds (+{points}), {cost}": scores_again,
            "scores {points} in the last round, {cost}": lambda points, cost: (
                points == worth == {"blue": 3, "green": 4, "grey": 7}[colour_of(*cards)]
            ),
            "{move}; worth {points} if you reach {count} blossoms": in_a_set,
            "using the last empty garden": lambda: self.costs(1) and sum(map(bool, gardens)) == 2,
            "starting a garden": lambda: self.costs(1),
            "starting two gardens": lambda: self.costs(2),
            "skipping {count} numbers": lambda count: self.costs(0, count),
            "skipping one number": lambda: self.costs(0, 1),
            "skipping no number": lambda: self.costs(0, 0),
        }


# Words that claim nothing themselves, or are checked as part of another claim.
FILLING = {
    *NTH,
    *("pink's", "blue's", "green's", "{nth} {flower}"),
    *("{merits}, but {drawback}", "{first}, and {last}", "{first}, {second}, and {last}"),
}


@pytest.mark.parametrize(("game", "facts"), [("garden", GardenFacts), ("ohanami", OhanamiFacts)])
def test_every_claim_is_true_and_every_kind_of_claim_is_checked(game, facts):
    checked = set()
    for state, move, reason in reasons(game):
        claims = facts(state, move).claims()
        made = [part for part in parts(reason) if part.template in claims]
        assert made, reason
        for part in made:
            assert claims[part.template](**part.values), (part, move)
            checked.add(part.template)
    written = {message.text for message in messages() if message.file == ROOT / game / "advice.py"}
    assert checked == written - FILLING


@pytest.mark.parametrize("game", TABLES)
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_reason_fits_the_header(game, language):
    i18n.set_language(language)
    lines = {i18n.sentence(reason) for _state, _move, reason in reasons(game)}
    widest = max(lines, key=lambda line: text.width_of(line, theme.BODY, False))
    assert text.width_of(widest, theme.BODY, False) <= HEADER_ROOM, widest


def test_a_reason_reads_as_a_sentence():
    view = example("garden-standard-2", 18).view(0)
    reason = catalog.load_game("garden").load_advice().reason(view, Move(0, "tanager-plumeria", "c6"))
    assert i18n.sentence(reason) == "Flock of 2, and a fourth plumeria in your line (+4)"
