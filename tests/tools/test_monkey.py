"""A short run of the monkey. `python -m tools.monkey` makes a long one."""

import pytest

from tools import monkey


@pytest.mark.parametrize("seed", range(4))
def test_random_input_breaks_nothing_and_gets_on_with_the_game(seed):
    assert monkey.run(seed, acts=120) > 0
