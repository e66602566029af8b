"""An emblem travels with its owner to every screen at a table."""

import pytest

from tests.support.network import until


@pytest.mark.parametrize(("sent", "shown"), [("moon", "moon"), ("../x", "blossom"), ("", "blossom")])
def test_a_guests_emblem_reaches_the_record_and_the_other_guests(tables, sent, shown):
    host = tables.host("ohanami", "remote,remote")
    tables.guest(host.invitation, "봄", emblem=sent)
    other = tables.guest(host.invitation, "Zoë")
    until(lambda: other.latest.snapshot.started)
    assert (other.latest.players[0].emblem, host.match.record().players[0].emblem) == (shown, shown)
