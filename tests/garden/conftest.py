import pytest

from tests.driver import new_match


@pytest.fixture
def screen(window):
    return window.sit(new_match("garden", ["human", "easy"]))
