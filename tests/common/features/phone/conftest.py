import pytest

from tests.support.phone_pages import wait
from tools.phones import Phone, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phones(browser):
    """Makes phones, none of which may have met a fault of the page's, or a breach of its policy."""
    made = []

    def make(url=None, name="", kind=Phone, **options):
        made.append(phone := kind(browser, **options))
        if url:
            phone.join(url, name)
            phone.page.wait_for_selector(".seats, .table, .status.trying:not(:empty)")
            wait(phone, lambda: phone.received)
        return phone

    yield make
    for phone in made:
        phone.close()
    assert [fault for phone in made for fault in phone.faults] == []
