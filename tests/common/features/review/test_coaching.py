"""Every figure of the coach is worked out again here, from the played states and the rule book's tables."""

import json
import random
from functools import partial
from itertools import permutations, product

import pytest

from common import catalog
from common.cli import main
from common.core import record
from common.core.coaching import Fault
from common.core.mentions import Whose
from common.core.phrase import Phrase
from common.core.record import Player
from common.features.review import habits, judging
from common.features.review.chance import Scatter, win_chance
from common.features.review.habits import Cost, Mistake, costliest_habits, mistakes_of
from common.features.review.habits_sheet import HabitsSheet
from common.features.review.judging import Verdict, decisions, judge
from garden.board import LINES
from garden.pieces import BIRD_NAMES
from garden.rules import Move
from ohanami.pieces import colour_of
from ohanami.rules import Pick
from tests.support.advice import TABLES, TRIANGLE, GardenFacts
from tests.support.driver import example, new_match
from tests.support.profiles import add_person, store, write
from tests.support.review import reviewed
from tools.benchmarks import arena
from tools.training import fit_chances
from tools.translations import ROOT, messages


def flocks_open(state, move):
    """{(cell, bird): points}, by placing each tile that the mover does not hold."""
    others = [tile for seat, hand in enumerate(state.hands) if seat != move.seat for tile in hand]
    after, found = state.play(move).position, {}
    for tile in {*state.bag, *others}:
        for cell, bird in product(after.cells_for(tile), BIRD_NAMES if tile == "koi" else [None]):
            reply = Move(0, tile, cell, bird)
            found[cell, str(BIRD_NAMES[reply.flock_bird])] = after.after(reply).log[-1].flock
    return found


def garden_claims(state, played_move, better_move, then):
    ours, best = GardenFacts(state, played_move), GardenFacts(state, better_move)

    def both(figure):
        return figure(ours), figure(best)

    def not_blocked(cell, tower, count, flower):
        apart = not any(cell in line and played_move.cell in line for line in LINES[tower])
        return cell == better_move.cell and apart and best.blocks(tower, str(flower), count)

    def left_open(cell, bird, played, better):
        flocks, fewer = flocks_open(state, played_move), flocks_open(state, better_move)
        return flocks[cell, str(bird)] == played == max(flocks.values()) > better == max(fewer.values())

    def room(facts):
        return len(facts.after.position.cells_for("tanager-tulip"))

    return {
        "It scored {played} for a flock; the better move scores {better}.": lambda played, better: (
            (played, better) == both(lambda facts: facts.flocks[facts.side]) and played < better
        ),
        "It gave the rival {played} for a flock; the better move gives {better}.": lambda played, better: (
            (played, better) == both(lambda facts: facts.flocks[1]) and played > better and ours.position.solo
        ),
        "It added {played} to {whose} lines; the better move adds {better}.": lambda whose, played, better: (
            (played, better) == both(lambda facts: sum(map(facts.gain, ours.towers(whose))))
            and (played < better if ours.towers(whose) == [ours.own] else played > better)
        ),
        "It put another flower in {whose} own line of {count} {flower}s.": lambda whose, count, flower: (
            ours.count(state, ours.own, str(flower)) == count == ours.count(ours.after, ours.own)
            and not played_move.tile.endswith(("koi", str(flower)))
            and ours.towers(whose) == [ours.own]
        ),
        "It left {cell} open in {whose} line of {count} {flower}s; the better move blocks it.": (
            lambda whose, **rest: any(not_blocked(tower=tower, **rest) for tower in ours.towers(whose))
        ),
        "It left {cell} open for a flock of {played} {bird}s; the better move leaves {better} at most.": (
            left_open
        ),
        "It left room to go on in {played} of the places beside it; the better move leaves {better}.": (
            lambda played, better: (played, better) == both(room) and played < better
        ),
        "It spent a koi, which the better move keeps.": lambda: played_move.tile == "koi" != better_move.tile,
    }


def layouts(gardens, cards):
    """(numbers skipped, gardens started) for every way to place all the cards."""
    for order, rows in product(permutations(cards), product(range(3), repeat=len(cards))):
        laid, gaps = [list(garden) for garden in gardens], 0
        for card, row in zip(order, rows, strict=True):
            if laid[row] and min(laid[row]) < card < max(laid[row]):
                break
            gaps += min((abs(card - other) - 1 for other in laid[row]), default=0)
            laid[row].append(card)
        else:
            yield gaps, gardens.count(()) - laid.count([])


def ohanami_claims(state, played_move, better_move, then):
    position, seat = state.position, played_move.seat
    gardens, rounds = position.gardens[seat], 3 - position.turns_done // 5

    def worth(cards, owner=seat):
        colours = [colour_of(card) for card in cards]
        pinks = sum(colour_of(card) == "pink" for garden in position.gardens[owner] for card in garden)
        each = {"blue": 3 * rounds, "green": 4 * min(rounds, 2), "grey": 7, "pink": 0}
        blossom = TRIANGLE[min(pinks + colours.count("pink"), 15)] - TRIANGLE[min(pinks, 15)]
        return sum(each[colour] for colour in colours) + blossom

    def kept(pick):
        if then and pick == played_move:
            return [place.card for place in then if place.row is not None]
        return [card for card in pick.cards if any(layouts(gardens, [card]))]

    def room(move):
        if then and move == played_move and isinstance(move, Pick):
            laid, gaps = [list(garden) for garden in gardens], 0
            for place in (place for place in then if place.row is not None):
                gaps += min((abs(place.card - other) - 1 for other in laid[place.row]), default=0)
                laid[place.row].append(place.card)
            return gaps, gardens.count(()) - laid.count([])
        if isinstance(move, Pick):  # the closest fit, with a new garden counted as ten numbers
            return min(layouts(gardens, kept(move)), key=lambda way: (way[0] + 10 * way[1], way[1]))
        if move.row is None:
            return 0, 0
        garden = gardens[move.row]
        return min((abs(move.card - other) - 1 for other in garden), default=0), int(not garden)

    def both(figure):
        return figure(played_move), figure(better_move)

    def blossoms(pick):
        return [*map(colour_of, kept(pick))].count("pink")

    def more_room(kind, played, better, whose=None):
        return (
            (played, better) == both(lambda move: room(move)[kind])
            and played > better
            and whose in (None, Whose((seat,)))
        )

    def passed(card, points, name):
        heir = (seat + (-1 if position.round == 2 else 1)) % position.seats
        close = any(gaps <= 10 and not started for gaps, started in layouts(position.gardens[heir], [card]))
        taken = card in better_move.cards and card not in played_move.cards
        return (
            name.seats == (heir,) and taken and close and position.turn < 5 and points == worth([card], heir)
        )

    def shut_out(card, points):
        after = state.play(played_move).position
        fitted, fits = (any(layouts(each.gardens[seat], [card])) for each in (position, after))
        return card in after.unplaced(seat) and fitted and not fits and points == worth([card])

    return {
        "It scores {played} by the end; the better choice scores {better}.": lambda played, better: (
            (played, better) == both(lambda pick: worth(kept(pick))) and played < better
        ),
        "It places one cherry blossom; the better choice places two.": lambda: both(blossoms) == (1, 2),
        "It places no cherry blossom; the better choice places {better}.": lambda better: (
            both(blossoms) == (0, better)
        ),
        "It passed on {card}, a close fit worth {points} to {name}.": passed,
        "It discarded {card}, which fitted and was worth {points}.": lambda card, points: (
            (played_move.card, played_move.row, points) == (card, None, worth([card]))
            and any(layouts(gardens, [card]))
        ),
        "It shut out {card}, worth {points}.": shut_out,
        "It skips {played} numbers; the better choice skips {better}.": partial(more_room, 0),
        "It skips {count} numbers, which is more than this card is worth.": lambda count: (
            better_move.row is None and count == room(played_move)[0]
        ),
        "It skips one number; the better choice skips none.": lambda: more_room(0, 1, 0),
        "It uses {played} of {whose} empty gardens; the better choice uses {better}.": partial(more_room, 1),
    }


def random_games(game):
    for (mode, seats), seed in product(TABLES[game], range(3)):
        match = new_match(game, ["human"] * seats, mode, seed)
        match.players = tuple(Player(("random", "greedy")[seat % 2]) for seat in range(seats))
        yield arena.play_out(match, 1, random.Random(seed))


@pytest.mark.parametrize(("game", "claims"), [("garden", garden_claims), ("ohanami", ohanami_claims)])
def test_every_figure_of_a_fault_is_true(game, claims):
    coaching, rng, said, named = catalog.load_game(game).load_coaching(), random.Random(0), set(), set()
    for match in random_games(game):
        for each in decisions(match):
            others = [move for move in each.view.legal_moves() if move != each.move]
            for better, then in zip(rng.sample(others, min(2, len(others))), ((), each.then), strict=False):
                for fault in coaching.faults(each.view, each.move, [better], then):
                    claim = claims(match.states[each.step], each.move, better, then)[fault.words.template]
                    assert claim(**fault.words.values), (each, better, fault)
                    said.add(fault.words.template)
                    named.add(fault.habit)
    written = {each.text for each in messages() if each.file == ROOT / game / "coaching.py"}
    names = {phrase.template for habit in coaching.HABITS.values() for phrase in habit}
    assert said == written - names - {"Round {round}, turn {turn}"}
    assert named == set(coaching.HABITS)


@pytest.mark.parametrize("game", ["garden", "ohanami"])
def test_every_table_has_a_chance_that_grows_with_the_lead(game):
    rules = catalog.load_game(game)
    for mode in rules.modes:
        for seats in mode.seats:
            view = new_match(game, ["human"] * seats, mode.id).view(0)
            behind, level, ahead = (win_chance(rules, view, lead) for lead in (-10, 0, 10))
            assert 0 <= behind < level < ahead <= 1


@pytest.mark.parametrize("name", ["garden-standard-2", "garden-standard-3", "garden-tie"])
def test_the_last_move_s_chance_is_the_result(name):
    match = example(name)
    last = decisions(match)[-1]
    assert judge("garden", last.view, last.move).chance == (last.side in match.view(None).sheet().winners)


def test_the_fit_finds_a_known_scatter_and_the_check_fails_a_wrong_one():
    rng, samples = random.Random(0), []
    for seed in range(6000):
        lead, left = rng.gauss(0, 6), rng.uniform(0.1, 1)
        final = rng.gauss(lead + (2 - 0.3 * lead) * left, 8 * left**0.5)
        samples.append(fit_chances.Sample("table", seed, lead, left, 0, final, final > 0))
    fitted = fit_chances.fit(samples)
    assert (fitted.fade, fitted.drift, fitted.variance) == pytest.approx((0.3, 2, 64), rel=0.2)
    assert fit_chances.check(samples, {"table": fitted})
    assert not fit_chances.check(samples, {"table": Scatter(0.3, 2, 8, 0)})


def test_a_habit_costs_the_notable_losses_whose_chief_fault_it_is():
    def verdict(loss, *names):
        return Verdict(None, 0, loss, faults=tuple(Fault(name, 1, Phrase("")) for name in names))

    made = [verdict(2, "koi", "room"), verdict(1.5, "koi"), verdict(3, "room"), verdict(1, "own-line")]
    costs = costliest_habits(mistakes_of([*made, verdict(0.4, "room"), verdict(9)]))
    assert costs == [Cost("koi", 3.5, 2), Cost("room", 3, 1)]


@pytest.fixture
def judged(monkeypatch):
    """The moves that have been judged. Each loses a point, for a koi."""
    moves = []

    def judge(game_id, view, move, then):
        moves.append(move)
        return Verdict(move, 0, 1.0, faults=(Fault("koi", 1, Phrase("")),))

    monkeypatch.setattr(judging, "judge", judge)
    return moves


def archived(window, seed, names=("Bom", "Haru"), game="garden"):
    match, profile = new_match(game, ["human"] * 2, seed=seed), window.profile
    while waiting := match.waiting():
        match.submit(match.view(waiting[0]).legal_moves()[0])
    seated = [profile.people.named(name) or add_person(profile, name) for name in names]
    return catalog.open_match(store(profile, match, seated))


def recent_mistakes(window, match, own):
    """Game by game, as the sheet of habits finds them for the first seat."""
    return window.show(HabitsSheet(window.app, match, 0, own)).games


def test_recent_games_are_the_player_s_own_and_each_is_judged_once(window, judged):
    own = [Mistake("room", 2)]
    match = archived(window, 0)
    archived(window, 1, ("Haru", "Bom"))
    archived(window, 2, ("Haru", "Nari"))
    archived(window, 3, game="ohanami")
    archived(window, 4)
    write(window.profile, lambda db: db.execute("UPDATE records SET data = x'00' WHERE number = 5"))
    assert recent_mistakes(window, match, own) == [own, [Mistake("koi", 1)] * 17]
    assert [move.seat for move in judged] == [1] * 17
    assert recent_mistakes(window, match, own) == [own, [Mistake("koi", 1)] * 17]
    assert len(judged) == 17
    for seed in range(5, 10):
        archived(window, seed)
    assert len(recent_mistakes(window, match, own)) == habits.RECENT_GAMES


def test_a_game_stored_with_a_habit_that_the_coach_no_longer_knows_is_judged_again(window, judged):
    match, earlier = archived(window, 0), archived(window, 1)
    write(window.profile, habits.store, {habits.moves_key(earlier.record(), 0): [Mistake("unheard-of", 7)]})
    assert recent_mistakes(window, match, []) == [[], [Mistake("koi", 1)] * 17]


def test_the_command_gives_chances_reasons_and_habits_and_stores_nothing(capsys, tmp_path, home):
    path = tmp_path / "game.json"
    path.write_bytes(record.dumps(example("garden-standard-2", 18).record()))
    assert main(["review", str(path), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    blunder = data["moves"][17]
    assert 0 < blunder["chance"] < blunder["best_chance"] < 1
    assert blunder["why"]
    for cost in data["players"][1]["habits"]:
        own = [
            each for each in data["moves"][1::2] if each["why"] and each["why"][0]["habit"] == cost["habit"]
        ]
        assert (cost["points"], cost["moves"]) == (pytest.approx(sum(each["loss"] for each in own)), len(own))
    assert data["players"][1]["habits"]
    assert not home.exists()


def test_a_game_without_coaching_is_still_reviewed(window, pebbles):
    match = new_match("pebbles", ["human", "human"])
    while waiting := match.waiting():
        match.submit(match.view(waiting[0]).legal_moves()[0])
    reviewed(window, match)
    assert "Expected lead" in window.text
    assert "to win" not in window.text
    assert not {"why", "habits"} & set(window.targets)


def test_a_solo_dead_end_is_a_certain_result():
    match = new_match("garden", ["human"], "solo-easy")
    while not match.finished:
        view = match.view(0)
        match.submit(move := view.legal_moves()[-1])
    assert match.view(0).position.board.tiles.count(None) > 1
    assert [win_chance(match.game, view, lead, move) for lead in (-1, 0, 1)] == [0, 0, 1]
