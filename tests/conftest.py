import contextlib
import functools
import gc
import io
import os
from unittest import mock

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the product sets it; threads only slow small batches
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # so that the collector does not go through every test and module again and again


@pytest.fixture(autouse=True, scope="session")
def pictures_drawn_once():
    """Every test has a new window, and drawing the same art for each would take a third of the run."""
    import pygame

    load = pygame.image.load_sized_svg

    def draw(svg, size):
        return load(io.BytesIO(svg), size)

    small, large = functools.lru_cache(6000)(draw), functools.lru_cache(150)(draw)

    def remembered(file, size):
        area = size[0] * size[1]
        return (small if area < 40_000 else large if area < 1_100_000 else draw)(file.read(), tuple(size))

    with mock.patch("pygame.image.load_sized_svg", remembered):
        yield


@functools.lru_cache(6)
def _shared_cache(kind, limit):
    return kind(min(8 * limit, 600 * 2**20))


@pytest.fixture(autouse=True)
def pictures_shared(request, monkeypatch):
    """Canvases of one size share their pictures from test to test, unless a test is about the cache."""
    from common.ui.canvas import art

    if not request.node.get_closest_marker("own_cache"):
        monkeypatch.setattr(art, "SurfaceCache", functools.partial(_shared_cache, art.SurfaceCache))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a per-user folder of its own, and starts in English."""
    from common import i18n

    monkeypatch.setenv("SPRING_TABLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SPRING_TABLE_LISTEN", "127.0.0.1")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)  # the test command sets it for its workers alone
    i18n.set_language("en")
    return tmp_path / "home"


@pytest.fixture
def profile(home):
    """The profile in this test's per-user folder, opened."""
    from tests.support.profiles import open_profile

    with contextlib.closing(open_profile()) as opened:
        yield opened


@pytest.fixture
def window():
    """The application at its menu, in a window that nobody sees."""
    from tests.support.driver import Driver

    driver = Driver()
    yield driver
    driver.close()


@pytest.fixture
def pebbles(monkeypatch):
    """The one catalog entry that a third game needs."""
    from common import catalog

    monkeypatch.setitem(catalog.MANIFESTS, "pebbles", "tests.pebbles.game")


@pytest.fixture
def tables(home):
    """Opens hosts, guests and proxies on loopback, and closes them all afterwards."""
    from tests.support.network import Tables

    with contextlib.ExitStack() as stack:
        yield Tables(stack)
