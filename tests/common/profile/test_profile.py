"""Whatever is done to a profile, in any order, no result is lost, doubled or moved to another person."""

import copy
import functools
import os
import tempfile
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from unittest import mock

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from common import catalog
from common.core.budget import LEVELS
from common.core.record import Player
from common.features.backup import model as backup
from common.features.players import model as players
from common.profile import games, merging, people, ratings
from common.profile.people import Person
from common.saves import slots
from common.session.autosaver import Autosaver
from tests.support.driver import example
from tests.support.profiles import open_profile, past_games, progress_of, read, write
from tests.support.saving import save

EXAMPLES = [
    *("garden-standard-2", "garden-standard-3", "garden-standard-4"),  # the last is played in teams
    *("ohanami-shared-win", "ohanami-standard-4"),
]
OPENING = {"garden": 12, "ohanami": 36}  # moves, by which every seat has made its second
NAMES = st.sampled_from(["봄", "Kim", "kim", "Zoë"])
PICKS = st.integers(0, 11)
played_out = functools.cache(example)


@dataclass
class Game:
    example: str
    seats: list[str | None]  # each seat's person
    rated: bool
    winners: frozenset[int] = frozenset()  # seats

    def seats_of(self, person_id):
        return {seat for seat, person in enumerate(self.seats) if person == person_id}


@dataclass
class Model:
    people: list[str]
    waiting: dict[str, Game] = field(default_factory=dict)  # by match id
    results: dict[str, Game] = field(default_factory=dict)

    def hand_over(self, gone, successor):
        self.people.remove(gone)
        for game in (*self.waiting.values(), *self.results.values()):
            game.seats = [successor if person == gone else person for person in game.seats]


def pick(choices, number):
    return list(choices)[number % len(choices)]


def recount(db):
    """What `totals` and `meetings` should hold, worked out from `seats` without SQL's help."""
    totals, meetings = {}, {}
    for number, game, kind, mode, size, in_standings in db.execute(
        "SELECT number, game, kind, mode, size, in_standings FROM games WHERE kind != 'abandoned'"
    ).fetchall():
        query = (
            "SELECT player, side, won, score, alone, won_outright FROM seats WHERE number = ? ORDER BY seat"
        )
        seats = [seat for seat in db.execute(query, (number,)) if seat[0]]
        for player in {seat[0] for seat in seats}:
            own = (seat for seat in seats if seat[0] == player)
            prefers_wins = 1 if player in LEVELS else -1
            _, side, *result = max(
                own, key=lambda seat: (prefers_wins * seat[2], -1 if seat[3] is None else seat[3])
            )
            totals.setdefault((player, game, kind, mode, size, in_standings), []).append(result)
            for opponent in {seat[0] for seat in seats if seat[1] != side} - {player}:
                meetings.setdefault((player, game, kind, opponent), []).append(result)

    def sums(results):
        won, scores, alone, outright = zip(*results, strict=True)
        scores = [score for score in scores if score is not None]
        return (
            len(won),
            sum(won),
            len(scores),
            sum(scores),
            max(scores, default=None),
            sum(alone),
            sum(outright),
        )

    return (
        {(*key, *sums(results)[:5]) for key, results in totals.items()},
        {(*key, *sums(results)) for key, results in meetings.items()},
    )


class Household(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.home = mock.patch.dict(os.environ, {"SPRING_TABLE_HOME": f"{self.scratch.name}/home"})
        self.home.start()
        self.profile = open_profile()
        self.model = Model([self.profile.people.current_id])
        self.backups = []
        self.ids_made = 0

    def teardown(self):
        self.profile.close()
        self.home.stop()
        self.scratch.cleanup()

    def new_id(self, digits):
        self.ids_made += 1
        return f"{self.ids_made:0{digits}x}"

    def ratings(self, *except_for):
        def load(db):
            found = {
                (person, game): ratings.load(db, person, game)
                for person in set(self.model.people) - set(except_for)
                for game in catalog.GAME_IDS
            }
            return {key: (rating.mean, rating.games, rating.recent) for key, rating in found.items()}

        return read(self.profile, load)

    @initialize()
    def begin_with_a_family(self):
        for name in ("봄", "Kim", "Zoë"):
            self.add(name)

    @rule(name=NAMES)
    def add(self, name):
        write(self.profile, people.add, person := Person.new(name, "moon", self.new_id(12)))
        self.model.people.append(person.id)

    @rule(name=st.sampled_from(EXAMPLES), order=st.randoms(use_true_random=True), rated=st.booleans())
    def begin(self, name, order, rated):
        match = example(name, OPENING[name.partition("-")[0]])
        listed = [self.profile.people.get(person).player for person in self.model.people]
        candidates = [*listed, Player("Guest"), Player("Sparrow", "easy"), Player("Magpie", "hard")]
        match.players = tuple(order.sample(candidates, len(match.players)))
        match.id, match.rated = self.new_id(16), rated
        save(self.profile, match)
        self.model.waiting[match.id] = Game(name, [player.id for player in match.players], rated)

    @rule(name=st.sampled_from(EXAMPLES), order=st.randoms(use_true_random=True), rated=st.booleans())
    def play(self, name, order, rated):
        self.begin(name, order, rated)
        self.finish(-1, resigning=None)

    @precondition(lambda self: self.model.waiting)
    @rule(which=PICKS, resigning=st.none() | PICKS)
    def finish(self, which, resigning):
        match_id = pick(self.model.waiting, which)
        game = self.model.results[match_id] = self.model.waiting.pop(match_id)
        (slot,) = (slot for slot in slots.all_slots() if match_id.encode() in slot.record.read_bytes())
        autosaver, match = Autosaver.resume(self.profile, slot)
        whole = played_out(game.example)
        humans = [seat for seat, player in enumerate(match.players) if not player.bot]
        if game.rated and humans and resigning is not None:
            match.resign(pick(humans, resigning))
        if not match.over:
            match = catalog.open_match(replace(match.record(), moves=whole.record().moves))
        autosaver.save(match)
        autosaver.close()
        sides = whole.view(None).sides
        game.winners = frozenset(seat for side in match.winners() for seat in sides[side])
        assert game.winners and game.winners.isdisjoint(match.resigned)

    @rule(who=PICKS, name=NAMES)
    def rename(self, who, name):
        before = self.ratings()
        write(self.profile, people.rename, pick(self.model.people, who), name)
        assert self.ratings() == before

    @precondition(lambda self: len(self.model.people) > 1)
    @rule(who=PICKS, into=PICKS)
    def merge(self, who, into):
        gone = pick(self.model.people, who)
        kept = pick([person for person in self.model.people if person != gone], into)
        before = self.ratings(gone, kept)
        write(self.profile, merging.merge, gone, kept)
        self.model.hand_over(gone, kept)
        assert self.ratings(kept) == before

    @rule(who=PICKS)
    def remove(self, who):
        gone = pick(self.model.people, who)
        before = self.ratings(gone)
        players.remove(self.profile, gone)
        self.model.hand_over(gone, None)
        assert self.ratings() == before
        if (current := self.profile.people.current).id not in self.model.people:
            assert current.name == ""
            self.model.people.append(current.id)

    @precondition(lambda self: self.model.results)
    @rule(which=PICKS)
    def delete(self, which):
        match_id, before = pick(self.model.results, which), self.ratings()
        write(self.profile, games.delete, match_id)
        if not self.model.results[match_id].rated:
            del self.model.results[match_id]
        assert self.ratings() == before

    @rule()
    def reopen(self):
        before = self.ratings()
        self.profile.close()
        self.profile = open_profile()
        assert self.ratings() == before

    @rule()
    def back_up(self):
        path = Path(self.scratch.name) / f"{len(self.backups)}.zip"
        self.profile.submit(partial(backup.back_up, self.profile.database, path)).result()
        self.backups.append((path, copy.deepcopy(self.model), self.ratings()))

    @precondition(lambda self: self.backups)
    @rule(which=PICKS)
    def restore(self, which):
        path, model, rated = pick(self.backups, which)
        replaced = self.model, self.ratings()
        kept = self.profile.submit(partial(backup.restore, self.profile.database, path)).result()
        self.backups.append((kept.rename(path.with_stem(str(len(self.backups)))), *replaced))
        self.model = copy.deepcopy(model)
        assert self.ratings() == rated

    @invariant()
    def every_result_is_stored_once_for_the_right_people(self):
        stored = past_games(self.profile)
        assert Counter(past.id for past in stored) == Counter(list(self.model.results))
        for past in stored:
            game, sides = self.model.results[past.id], past.summary.sides
            assert ([player.id for player in past.players], past.rated) == (game.seats, game.rated)
            assert {seat for side in past.summary.winners for seat in sides[side]} == game.winners
        assert len(slots.all_slots()) == len(self.model.waiting)
        assert (set(self.profile.people.by_id), list(self.profile.messages)) == (set(self.model.people), [])

    @invariant()
    def each_person_has_their_games_and_wins(self):
        for person in self.profile.people.listed:
            played = [game for game in self.model.results.values() if person.id in game.seats]
            won = [game for game in played if game.seats_of(person.id) <= game.winners]
            made = progress_of(self.profile, person)
            assert (made.games, made.wins) == (len(played), len(won))

    @invariant()
    def the_running_sums_equal_a_recount(self):
        def sums(db):
            return set(db.execute("SELECT * FROM totals")), set(db.execute("SELECT * FROM meetings"))

        assert read(self.profile, sums) == read(self.profile, recount)

    @invariant()
    def the_standings_and_the_counts_of_games_equal_a_recount(self):
        def rows(query):
            return read(self.profile, lambda db: set(db.execute(query)))

        assert rows("SELECT * FROM standings") == rows(
            "SELECT player, game, sum(games), sum(wins), sum(scored), sum(points), max(best) "
            "FROM totals WHERE in_standings GROUP BY 1, 2"
        )
        assert rows("SELECT * FROM game_counts WHERE games") == rows(
            "SELECT game, kind, in_standings, count(*) FROM games GROUP BY 1, 2, 3"
        )


TestHousehold = Household.TestCase
TestHousehold.settings = settings(max_examples=12, stateful_step_count=40)
