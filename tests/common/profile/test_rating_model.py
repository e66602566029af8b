import math
import statistics

import pytest
from openskill.models import BradleyTerryFull

from common.profile.rating_model import BOT_SIGMA, NEWCOMER_SIGMA, Skill, rate
from tools.benchmarks import ratings as simulation

NEWCOMER, BOT = Skill(800, NEWCOMER_SIGMA), Skill(800, BOT_SIGMA)


@pytest.mark.parametrize("ranks", [[0, 1], [1, 0], [0, 0]])
@pytest.mark.parametrize("before", [(NEWCOMER, BOT), (Skill(1234.5, 71.25), Skill(611.1, 180.3))])
def test_two_players_are_rated_exactly_as_earlier_releases_rated_them(before, ranks):
    released = BradleyTerryFull(beta=400 / math.log(10) / math.sqrt(2), tau=12.0)
    expected = released.rate([[released.rating(*skill)] for skill in before], ranks=ranks)
    assert rate(before, [[0], [1]], ranks) == [(rating.mu, rating.sigma) for (rating,) in expected]


@pytest.mark.parametrize(("bots", "gain", "worth"), [(1, 129, 171), (2, 172, 211), (3, 192, 235)])
def test_a_first_win_gains_about_what_it_is_worth_and_never_more(bots, gain, worth):
    assert (round(simulation.first_gain(bots)), round(simulation.bayesian_gain(bots))) == (gain, worth)


def test_a_team_is_as_strong_as_the_mean_of_its_players():
    """Two who are each 191 points ahead are expected to win three games in four, as one such player is."""
    before, sides = [Skill(991, 1), Skill(800, 1)] * 2, [[0, 2], [1, 3]]
    won, lost = (rate(before, sides, ranks)[0].mean - 991 for ranks in ([0, 1], [1, 0]))
    assert lost / (lost - won) == pytest.approx(0.75, abs=0.002)


def test_a_shared_place_moves_each_player_by_their_own_uncertainty():
    newcomer, regular, _last = rate([NEWCOMER, Skill(800, 60), BOT], [[0], [1], [2]], [0, 0, 2])
    assert newcomer.mean - 800 > 20 * (regular.mean - 800) > 0


@pytest.mark.parametrize("noise", [simulation.gumbel, simulation.gaussian])
@pytest.mark.parametrize("table", simulation.TABLES)
def test_ratings_find_a_weak_and_a_strong_player_at_every_table(table, noise):
    sides = simulation.TABLES[table]
    for strength in (550, 1250):
        found = simulation.errors(strength, sides, noise, players=20, games=range(100, 151))
        settled = [error for errors in found.values() for error in errors]
        assert abs(statistics.fmean(settled)) < 60
        assert simulation.root_mean_square(settled) < 130
