import contextlib

import pytest

from tests.net.tables import Tables


@pytest.fixture
def tables():
    """Opens hosts, guests and proxies on loopback, and closes them all afterwards."""
    with contextlib.ExitStack() as stack:
        yield Tables(stack)
