import pytest

from tests.support.driver import new_match


@pytest.fixture
def screen(window):
    return window.sit(new_match("garden", ["human", "easy"]))
