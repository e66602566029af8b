"""Whose a seat is at a table on the network, at the host's computer and at the guest's."""

import pytest

from common.net.autoplay import play_out
from common.profile import joined, merging
from common.session.base import Session
from common.session.clients import Applicant
from common.session.protocol import Rematch, Resign
from tests.support.network import Screen, receive, until
from tests.support.network_screens import phone
from tests.support.profiles import add_person, past_games, progress_of, read, write


def first_move(_game, view):
    return view.legal_moves()[0]


def visit(tables, *phones):
    """Who the host takes these phones for, each a name and a visitor key, at a new table."""
    host = tables.host("ohanami", ",".join(["phone"] * len(phones) + ["human"]))
    for name, key in phones:
        receive(phone(tables, host, name, visitor=key))
    host.close()
    tables.profile.flush()
    return [tables.profile.people.get(player.id) for player in host.match.players[:-1]]


def test_an_unnamed_guest_is_nobody_at_the_host_and_themselves_at_home(tables):
    host = tables.host("garden", "easy,remote")
    guest = tables.guest(host.invitation)
    play_out(guest, first_move)
    (at_host,), (at_home,) = past_games(tables.profile), past_games(guest.profile)
    assert (at_host.players[1].id, at_home.players[1].id) == (None, guest.person.id)
    assert [progress_of(tables.profile, person).games for person in tables.profile.people.listed] == [0]
    assert (guest.profile.people.listed[1:], progress_of(guest.profile, guest.person).games) == ([], 1)


def test_two_unnamed_owners_have_different_emblems_at_one_table(tables):
    host = tables.host(owner=tables.profile.people.current)
    guest = tables.guest(host.invitation)
    assert guest.person.emblem == host.match.players[0].emblem != host.match.players[1].emblem


@pytest.mark.parametrize("name", ["", "Player 3", "참가자 2", "\u200b"])
def test_a_phone_without_a_real_name_is_nobody(tables, name):
    assert visit(tables, (name, "a")) == [None]
    assert len(tables.profile.people.listed) == 1


def test_a_phone_that_returns_is_the_same_visitor_with_the_same_emblem(tables):
    spring, zoe = visit(tables, ("봄", "a"), ("Zoë", "b"))
    again = visit(tables, ("Zoë", "b"), ("봄", "a"))
    assert [(each.id, each.emblem) for each in again] == [(zoe.id, zoe.emblem), (spring.id, spring.emblem)]
    assert len(tables.profile.people.listed) == 3


def test_two_phones_of_one_name_are_two_people(tables):
    first, second = visit(tables, ("봄", "a"), ("봄", "b"))
    assert (first.name, second.name) == ("봄", "봄 2")
    assert [person.id for person in visit(tables, ("봄", "b"), ("봄", "a"))] == [second.id, first.id]


def test_a_visitor_who_was_removed_starts_afresh(tables):
    (before,) = visit(tables, ("봄", "a"))
    write(tables.profile, merging.remove, before.id)
    (after,), (later,) = visit(tables, ("봄", "a")), visit(tables, ("봄", "a"))
    assert before.id != after.id == later.id


def test_a_seat_taken_up_under_another_name_is_still_filed_under_whoever_began(tables):
    host, computer = tables.host("garden", "remote,easy"), tables.computer("shared")
    first = tables.guest(host.invitation, "봄", at=computer)
    first.close()
    second = tables.guest(host.invitation, "Zoë", at=computer)
    play_out(second, first_move)
    until(lambda: not read(computer, joined.load))
    assert [progress_of(computer, link.person).games for link in (first, second)] == [1, 0]


def test_a_second_window_on_the_hosts_computer_leaves_both_people_their_result(tables):
    owner = add_person(tables.profile, "Host")
    host = tables.host(owner=owner)
    guest = tables.guest(host.invitation, "봄", at=tables.profile)
    sessions = Session(until(lambda: host.inbox and host)), Session(guest)

    def step():
        for seat, session in enumerate(sessions):
            session.poll(ready=True)
            if session.waiting() == (seat,):
                session.submit(first_move(None, session.view(seat)))
        return guest.records

    until(step)
    (past,) = past_games(tables.profile)
    assert [player.id for player in past.players] == [owner.id, guest.person.id]


def rated_table(tables, seats):
    table = tables.authority("garden", seats, rated=True)
    table.play_until(lambda: len(table.match.committed()) == len(table.match.players))
    return table


def test_a_freed_seat_of_a_rated_game_keeps_its_person_until_the_rematch(tables):
    table = rated_table(tables, "human,remote")
    person = table.match.players[1]
    table.free_seat(1)
    table.connect(table.admission.admit("a token of a latecomer", Applicant("Late")), Screen())
    table.ask(1, Resign, table.match_id, 1)
    assert (table.match.players[1], table.match.resigned) == (person, (1,))
    table.ask(0, Rematch), table.ask(1, Rematch)
    late = table.match.players[0]
    assert late.name == "Late" and late.id not in (None, person.id)


def test_a_rated_seat_that_has_not_moved_goes_to_whoever_takes_it(tables):
    table = tables.authority(rated=True)
    table.free_seat(1)
    table.admission.admit("a token of a latecomer", Applicant("Late"))
    assert table.match.players[1].name == "Late"


def test_nobody_is_admitted_to_a_seat_that_has_resigned(tables):
    table = rated_table(tables, "human,remote,remote")
    table.free_seat(1)
    table.set_stand_in(1, True)
    assert (table.match.resigned, table.match.over) == ((1,), False)
    assert table.admission.admit("a token of a latecomer", Applicant("Late")) is None
