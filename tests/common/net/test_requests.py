"""What the authority makes of guests' requests, valid or not, without sockets."""

import contextlib
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from common.core import record
from common.net import messages
from common.net.messages import Farewell
from common.session.clients import Applicant
from common.session.protocol import Answer, Assist, Play, Rematch, Resign, Result, TakeBack, Withdraw
from tests.support.network import FullTable, Screen, seated
from tools.benchmarks.net_soak import without_ids


def written(authority, seat, choice=0):
    return authority.match.game.write_move(authority.match.view(seat).legal_moves()[choice])


def test_stale_out_of_turn_borrowed_and_illegal_moves_change_nothing_and_reach_nobody_else(tables):
    authority = tables.authority("garden", "remote,remote,human")
    first, second, move = authority.client(0), authority.client(1), written(authority, 0)
    before, told = authority.match.record(), len(authority.roster.home.connection.sent)
    authority.receive(first, Play(1, authority.turn + 2, move))
    authority.receive(first, Play(2, authority.turn + 1, move))
    authority.receive(first, Play(3, authority.turn, move | {"cell": "d4"}))
    authority.receive(first, Play(4, authority.turn, {"seat": 0}))
    authority.receive(second, Play(1, authority.turn, move))
    authority.receive(
        second, Play(2, authority.turn, move | {"seat": 1, "tile": authority.match.view(1).hand[0]})
    )
    assert authority.match.record() == before
    assert len(authority.roster.home.connection.sent) == told
    assert (authority.seen_by(0).heard, authority.seen_by(1).heard) == (4, 2)


def test_picks_stand_in_the_order_they_arrive_and_changing_one_goes_last(tables):
    authority = tables.authority("ohanami", "human,remote,remote,remote")
    turn = authority.turn
    authority.move(2), authority.move(0), authority.move(3), authority.move(2, choice=1)
    assert authority.turn == turn
    assert authority.seen_by(3).waiting == (1,)
    authority.move(1)
    assert [move["seat"] for move in authority.match.record().moves] == [0, 3, 2, 1]


def test_a_repeated_pick_neither_loses_its_place_nor_undoes_a_later_one(tables):
    authority = tables.authority("ohanami", "human,remote,remote")
    old, new = (
        Play(1, authority.turn, written(authority, 1)),
        Play(2, authority.turn, written(authority, 1, choice=1)),
    )
    authority.receive(authority.client(1), old)
    authority.receive(authority.client(1), new)
    authority.move(2)
    before = authority.match.record()
    for again in (old, new, Play(3, authority.turn, new.move)):
        authority.receive(authority.client(1), again)
    assert authority.match.record() == before


def test_only_its_owner_withdraws_a_pick(tables):
    authority = tables.authority("ohanami", "human,remote,remote")
    authority.move(1)
    authority.ask(2, Withdraw, 1)
    assert authority.match.pending(1)
    authority.ask(1, Withdraw, 1)
    assert not authority.match.pending(1)


def test_a_take_back_needs_everybody_and_is_noted_in_the_record(tables):
    authority = tables.authority("garden", "remote,human,remote")
    authority.move(0)
    stale = Play(99, authority.turn - 1, authority.match.game.write_move(authority.match.steps[0][0]))
    authority.ask(0, TakeBack)
    authority.ask(0, Answer, True)
    authority.ask(1, Answer, True)
    assert authority.match.cursor == 1
    assert authority.seen_by(0).take_back.undecided == (2,)
    authority.ask(2, Answer, True)
    authority.receive(authority.client(0), stale)
    assert (authority.match.cursor, authority.match.assisted) == (0, True)


def test_a_refused_take_back_cannot_be_asked_again_that_turn(tables):
    authority = tables.authority("garden", "remote,human")
    authority.move(0)
    authority.ask(0, TakeBack)
    authority.ask(1, Answer, False)
    authority.ask(0, TakeBack)
    assert (authority.match.cursor, authority.match.assisted, authority.seen_by(1).take_back) == (
        1,
        False,
        None,
    )


def test_an_absent_player_must_still_agree_and_bots_wait_meanwhile(tables):
    authority = tables.authority("garden", "human,easy,remote")
    authority.move(0)
    authority.disconnect(authority.client(2), authority.client(2).connection)
    authority.ask(0, TakeBack)
    assert not authority.play_for_bots()
    assert authority.match.cursor == 1
    authority.set_stand_in(2, True)
    assert authority.match.cursor == 0


def test_a_hint_marks_its_own_game_however_late_it_arrives(tables):
    authority = tables.authority()
    authority.set_help("hints")
    authority.ask(1, Assist, "another match")
    assert not authority.match.assisted
    authority.receive(authority.client(1), Assist(5, authority.turn + 3, authority.seen_by(1).match_id))
    assert authority.match.assisted


def test_a_bot_stands_in_only_for_the_absent_and_only_until_they_return(tables):
    authority = tables.authority("garden", "remote,human")
    guest, person_id = authority.client(0), authority.match.players[0].id
    authority.set_stand_in(0, True)
    assert not authority.play_for_bots()
    authority.disconnect(guest, guest.connection)
    authority.set_stand_in(0, True)
    assert authority.play_for_bots()
    authority.move(1)
    authority.connect(guest, Screen())
    assert not authority.play_for_bots()
    assert (authority.match.cursor, authority.match.players[0]) == (
        2,
        record.Player("Guest 0", None, "blossom", person_id),
    )


def test_a_game_is_assisted_once_a_bot_has_moved_for_a_person(tables):
    authority = tables.authority("garden", "easy,remote")
    authority.disconnect(authority.client(1), authority.client(1).connection)
    authority.set_stand_in(1, True)
    authority.play_for_bots()
    assert (authority.match.cursor, authority.match.assisted) == (1, False)
    authority.play_for_bots()
    assert (authority.match.cursor, authority.match.assisted) == (2, True)


def test_a_freed_seat_goes_to_a_new_token_and_the_old_one_is_void(tables):
    authority = tables.authority()
    line, late = authority.client(1).connection, "a token of a latecomer"
    assert authority.admission.admit(late, Applicant("Late")) is None
    authority.free_seat(1)
    assert line.sent[-1] == Farewell("removed")
    assert authority.roster.holder("token of seat    1") is None
    assert (
        authority.admission.admit(late, Applicant("Late"))
        is authority.roster.holder(late)
        is authority.client(1)
    )


@pytest.mark.parametrize(
    ("given_name", "kept"),
    [
        (" 똠얌\n\x1b Zoë\u202e ", "똠얌 Zoë"),
        ("봄" * 200, "봄" * 40),
        ("\u200b\x00", "Player 2"),
        ("Seat 0", "Seat 0 2"),
    ],
)
def test_names_are_cleaned_limited_and_told_apart(tables, given_name, kept):
    authority = tables.authority()
    authority.free_seat(1)
    authority.admission.admit("a token of a latecomer", Applicant(given_name, bot="\x1b[2J"))
    assert (authority.match.players[1].name, authority.match.players[1].bot) == (kept, None)


def test_a_rematch_waits_for_those_present_moves_everyone_on_and_still_owes_the_old_record(tables):
    authority = tables.authority("garden", "human,remote,remote")
    present, absent = authority.client(1), authority.client(2)
    authority.ask(1, Rematch)
    assert authority.seen_by(0).rematch is None
    authority.finish()
    finished = authority.match.record()
    authority.disconnect(absent, absent.connection)
    authority.ask(0, Rematch, True)
    assert authority.match.finished
    authority.ask(1, Rematch)
    assert [player.name for player in authority.match.players] == ["Guest 1", "Guest 2", "Seat 0"]
    assert (present.seats, absent.seats, authority.roster.home.seats) == ((0,), (1,), (2,))
    assert (authority.match.record().deal, authority.match.cursor) == (finished.deal, 0)
    authority.connect(absent, Screen())
    assert isinstance(absent.connection.sent[0], Result)
    assert record.loads(absent.connection.sent[0].record.encode()) == without_ids(finished)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 125) | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
KINDS = ["play", "withdraw", "takeback", "answer", "assist", "resign", "rematch", "receipt", "leave", "hello"]
KEYS = ["number", "turn", "move", "seat", "agreed", "match_id", "tile", "cell", "bird", "pick", "card", "row"]
SPOILS = st.dictionaries(st.sampled_from(KEYS), JSON, max_size=2)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from(["garden", "ohanami"]),
    st.lists(
        st.tuples(st.integers(0, 1), st.sampled_from(KINDS + ["play"] * 8), SPOILS, SPOILS),
        min_size=5,
        max_size=20,
    ),
)
def test_nearly_right_messages_never_stop_a_game(game, script):
    authority = FullTable(*seated(game, "remote,remote"))
    for seat, kind, outer, inner in script:
        client, moves = authority.client(seat), authority.match.view(seat).legal_moves()
        move = (written(authority, seat) if moves else {}) | inner
        valid = {
            "number": client.heard + 1,
            "turn": authority.turn,
            "move": move,
            "seat": seat,
            "agreed": True,
        }
        frame = json.dumps({"type": kind, "match_id": ""} | valid | outer)
        with contextlib.suppress(messages.BadMessage):
            authority.receive(client, messages.decode(frame, messages.FROM_GUEST))
    cursor = authority.match.cursor
    for seat in authority.match.waiting():
        authority.client(seat).heard = 0
        authority.move(seat)
    assert authority.match.cursor == cursor + 1


def rated_table(tables, game, seats):
    authority = tables.authority(game, seats, rated=True)
    authority.play_until(lambda: len(authority.match.committed()) == len(authority.match.players))
    return authority


def test_a_resignation_counts_from_a_stale_turn_but_not_for_another_seat_or_game(tables):
    authority = rated_table(tables, "garden", "remote,remote")
    authority.ask(1, Resign, authority.match_id, 0)
    authority.ask(1, Resign, authority.match_id, 7)
    authority.ask(1, Resign, "another match", 1)
    assert authority.match.resigned == ()
    authority.receive(authority.client(1), Resign(99, authority.turn - 1, authority.match_id, 1))
    authority.ask(0, Resign, authority.match_id, 0)
    assert (authority.match.resigned, authority.seen_by(0).winners) == ((1,), (0,))


def test_whoever_has_resigned_moves_no_more_and_the_last_person_to_resign_ends_the_game(tables):
    authority = rated_table(tables, "garden", "remote,remote,easy")
    authority.ask(0, Resign, authority.match_id, 0)
    authority.move(0)
    assert (authority.match.cursor, authority.match.over) == (6, False)
    authority.ask(1, Resign, authority.match_id, 1)
    assert (authority.seen_by(0).winners, authority.play_for_bots()) == ((2,), False)


def test_a_rated_table_that_is_told_to_allow_hints_does_not(tables):
    authority = rated_table(tables, "garden", "remote,human")
    authority.set_help("hints")
    authority.ask(0, Assist, authority.match_id)
    assert (authority.seen_by(0).help, authority.match.assisted) == ("scores", False)


def test_a_bot_is_not_given_the_rated_seat_of_a_guest_who_is_there(tables):
    authority = rated_table(tables, "garden", "remote,human")
    authority.set_stand_in(0, True)
    assert authority.match.resigned == ()
