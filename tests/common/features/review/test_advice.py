"""Every claim in a reason is worked out again here, from the rule book's tables and the played states."""

import functools
import random
from itertools import permutations

import pytest

from common import catalog, i18n
from common.core.mentions import Whose
from common.core.phrase import Phrase
from common.core.record import Player
from common.features.review.judging import decisions
from common.session.names import with_names
from common.ui import text, theme
from garden.rules import Move
from ohanami.pieces import colour_of
from ohanami.rules import Pick, Place
from tests.support.advice import NTH, TABLES, TRIANGLE, GardenFacts
from tests.support.driver import example, new_match
from tools.benchmarks.arena import choose
from tools.translations import ROOT, messages

HEADER_ROOM = 680


@functools.cache
def reasons(game):
    """(state, move, the rest of its turn if known, reason) for good and bad moves, all through games."""
    found, reason = [], catalog.load_game(game).load_advice().reason
    for mode, seats in TABLES[game]:
        for seed in range(4):
            match, rng = new_match(game, ["human"] * seats, mode, seed), random.Random(seed)
            while waiting := match.waiting():
                view = match.view(waiting[0])
                moves = view.legal_moves()
                played = choose(game, view, "greedy" if rng.random() < 0.2 * seed else "random", 1, rng)
                for move in [played, *rng.sample(moves, min(3, len(moves)))]:
                    found.append((match.state, move, (), reason(view, move)))
                match.submit(played)
            for each in decisions(match):
                if each.then:
                    found.append(
                        (
                            match.states[each.step],
                            each.move,
                            each.then,
                            reason(each.view, each.move, each.then),
                        )
                    )
    return found


def parts(phrase):
    yield phrase
    for value in phrase.values.values():
        if isinstance(value, Phrase):
            yield from parts(value)


class OhanamiFacts:
    def __init__(self, state, move, then):
        self.position, self.move, self.then = state.position, move, then
        self.discarded = {each.card for each in (move, *then) if getattr(each, "row", 0) is None}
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

    def really(self):
        """(gardens started, numbers skipped) by the placings that followed a pick."""
        gardens, starts, skips = [list(garden) for garden in self.gardens], 0, 0
        for place in self.then:
            ((started, skipped),) = self.ways([gardens[place.row]], [place.card])
            starts, skips = starts + started, skips + skipped
            gardens[place.row].append(place.card)
        return starts, skips

    def costs(self, starts, skips=None):
        if self.then and isinstance(self.move, Pick):
            return self.really()[0] == starts and skips in (None, self.really()[1])
        gardens = self.gardens if isinstance(self.move, Pick) else [self.gardens[self.move.row]]
        ways = self.ways(gardens, self.cards)
        if skips is None:
            return any(started == starts for started, _skipped in ways)
        return skips == min(skipped for started, skipped in ways if not started)

    def close(self, gardens, card):
        return any(not starts and skips <= 10 for starts, skips in self.ways(gardens, [card]))

    def denies(self, move, card, points, name):
        step = -1 if self.rounds_left == 2 else 1
        heir = (self.move.seat + step) % self.position.seats
        theirs = self.position.gardens[heir]
        passes = self.position.turn < 5
        return (
            passes
            and name.seats == (heir,)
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
            placed = [card for card in cards if fits(card) and card not in self.discarded]
            others = count - self.pinks([placed])
            return others > self.pinks(gardens) and points == self.worth(placed, [[1] * others])  # 1 is pink

        def gives_up(points):
            return self.move.row is None and fits(*cards) and points == worth

        return {
            "{first} and {second} score {points} by the end, {cost}": lambda first, second, points, cost: (
                (first, second) == cards
                and self.ways(gardens, cards)
                and points == worth
                and not self.discarded
            ),
            "{card} scores {points} by the end; {other} fits nowhere": lambda card, points, other: (
                {card, other} == set(cards)
                and fits(card)
                and not fits(other)
                and card not in self.discarded
                and points == self.worth([card])
            ),
            "{card} scores {points} by the end; {other} is discarded": lambda card, points, other: (
                {card, other} == set(cards) and self.discarded == {other} and points == self.worth([card])
            ),
            "{first} and {second} are both discarded": lambda first, second: (
                self.discarded == {first, second}
            ),
            "starting a garden and skipping {count} numbers": lambda count: self.really() == (1, count),
            "neither {first} nor {second} fits {whose} gardens": lambda first, second, whose: (
                whose.seats == (self.move.seat,) and (first, second) == cards and not any(map(fits, cards))
            ),
            "{move}; {card} was worth {points} to {name}": self.denies,
            "{move}; {card} then fits closely too": lambda move, card: (
                card in waiting - self.discarded and self.close(self.after, card)
            ),
            "{move}, but shuts out {card}": lambda move, card: (
                card in waiting and fits(card) and not self.ways(self.after, [card])
            ),
            "{card} fits none of {whose} gardens": lambda card, whose: (
                (whose.seats, (card,)) == ((self.move.seat,), cards) and not fits(card)
            ),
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
            "{move}; worth {points} in a set of {count} blossoms": in_a_set,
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


@pytest.mark.parametrize(
    ("game", "facts"),
    [("garden", lambda state, move, _then: GardenFacts(state, move)), ("ohanami", OhanamiFacts)],
)
def test_every_claim_is_true_and_every_kind_of_claim_is_checked(game, facts):
    checked = set()
    for state, move, then, reason in reasons(game):
        claims = facts(state, move, then).claims()
        made = [part for part in parts(reason) if part.template in claims]
        assert made, reason
        for part in made:
            assert claims[part.template](**part.values), (part, move)
            checked.add(part.template)
    written = {message.text for message in messages() if message.file == ROOT / game / "advice.py"}
    assert checked == written - FILLING


@pytest.mark.parametrize("game", TABLES)
@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("name", ["Wolfgang Amadeus Mozart", "남궁봄바람꽃잎하늘바다"])
def test_a_hint_fits_the_header_with_long_names(game, language, name):
    i18n.set_language(language)
    hints = {(reason, move.seat) for _state, move, then, reason in reasons(game) if not then}
    lines = {i18n.sentence(with_names(reason, [Player(name)] * 4, seat)) for reason, seat in hints}
    widest = max(lines, key=lambda line: text.width_of(line, theme.BODY, False))
    assert text.width_of(widest, theme.BODY, False) <= HEADER_ROOM, widest


def test_a_reason_reads_as_a_sentence():
    view = example("garden-standard-2", 18).view(0)
    reason = catalog.load_game("garden").load_advice().reason(view, Move(0, "tanager-plumeria", "c6"))
    players = [Player("Bom"), Player("Haru")]
    own, other = (i18n.sentence(with_names(reason, players, reader)) for reader in (0, 1))
    assert own == "Flock of 2, and a fourth plumeria in your line (+4)"
    assert other == "Flock of 2, and a fourth plumeria in Bom's line (+4)"


@pytest.mark.parametrize(
    ("seats", "english", "korean"),
    [
        ((0,), "봄's line", "봄 님의 세로줄"),
        ((1,), "Sparrow's line", "참새의 세로줄"),
        ((0, 1), "봄 & Sparrow's line", "봄 & 참새 팀의 세로줄"),
        ((2,), "your line", "내 세로줄"),
        ((), "the rival's line", "상대의 세로줄"),
    ],
)
def test_a_side_is_named_in_the_reader_s_language(seats, english, korean):
    players = [Player("봄"), Player("참새", "easy"), Player("Haru")]
    words = with_names(Phrase("nothing for {whose} lines", whose=Whose(seats)), players, 2)
    assert english in i18n.say(words)
    i18n.set_language("ko")
    assert korean in i18n.say(words)


def test_a_pick_is_described_as_it_was_placed():
    view = new_match("ohanami", ["human"] * 2).view(0)
    reason, pick = catalog.load_game("ohanami").load_advice().reason, Pick(0, (7, 19))
    together = str(reason(view, pick, [Place(0, 7, 0), Place(0, 19, 0)]))
    assert together.startswith("7 and 19 score 8 by the end, starting a garden and skipping 11 numbers")
    discarding = reason(view, pick, [Place(0, 7, 0), Place(0, 19, None)])
    assert str(discarding) == "7 scores 7 by the end; 19 is discarded"
