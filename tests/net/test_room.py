"""The host's rules, without sockets."""

import contextlib
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from common.core import record
from common.net import messages
from common.net.messages import Answer, Assist, Farewell, Hello, Play, Rematch, Result, TakeBack, Withdraw
from tests.net.tables import Parlour, Screen, seated


def written(room, seat, choice=0):
    return room.match.game.write_move(room.match.view(seat).legal_moves()[choice])


def test_stale_out_of_turn_borrowed_and_illegal_moves_change_nothing_and_reach_nobody_else(tables):
    room = tables.room("garden", "remote,remote,human")
    first, second, move = room.party(0), room.party(1), written(room, 0)
    before, told = room.match.record(), len(room.home.line.sent)
    room.receive(first, Play(1, room.turn + 2, move))
    room.receive(first, Play(2, room.turn + 1, move))
    room.receive(first, Play(3, room.turn, move | {"cell": "d4"}))
    room.receive(first, Play(4, room.turn, {"seat": 0}))
    room.receive(second, Play(1, room.turn, move))
    room.receive(second, Play(2, room.turn, move | {"seat": 1, "tile": room.match.view(1).hand[0]}))
    assert room.match.record() == before
    assert len(room.home.line.sent) == told
    assert (room.seen_by(0).heard, room.seen_by(1).heard) == (4, 2)


def test_picks_stand_in_the_order_they_arrive_and_changing_one_goes_last(tables):
    room = tables.room("ohanami", "human,remote,remote,remote")
    turn = room.turn
    room.move(2), room.move(0), room.move(3), room.move(2, choice=1)
    assert room.turn == turn
    assert room.seen_by(3).waiting == (1,)
    room.move(1)
    assert [move["seat"] for move in room.match.record().moves] == [0, 3, 2, 1]


def test_a_repeated_pick_neither_loses_its_place_nor_undoes_a_later_one(tables):
    room = tables.room("ohanami", "human,remote,remote")
    old, new = Play(1, room.turn, written(room, 1)), Play(2, room.turn, written(room, 1, choice=1))
    room.receive(room.party(1), old)
    room.receive(room.party(1), new)
    room.move(2)
    before = room.match.record()
    for again in (old, new, Play(3, room.turn, new.move)):
        room.receive(room.party(1), again)
    assert room.match.record() == before


def test_only_its_owner_withdraws_a_pick(tables):
    room = tables.room("ohanami", "human,remote,remote")
    room.move(1)
    room.ask(2, Withdraw, 1)
    assert room.match.pending(1)
    room.ask(1, Withdraw, 1)
    assert not room.match.pending(1)


def test_a_take_back_needs_everybody_and_marks_the_game(tables):
    room = tables.room("garden", "remote,human,remote")
    room.move(0)
    stale = Play(99, room.turn - 1, room.match.game.write_move(room.match.steps[0][0]))
    room.ask(0, TakeBack)
    room.ask(0, Answer, True)
    room.ask(1, Answer, True)
    assert room.match.cursor == 1
    assert room.seen_by(0).take_back.undecided == (2,)
    room.ask(2, Answer, True)
    room.receive(room.party(0), stale)
    assert (room.match.cursor, room.match.assisted) == (0, True)


def test_a_refused_take_back_cannot_be_asked_again_that_turn(tables):
    room = tables.room("garden", "remote,human")
    room.move(0)
    room.ask(0, TakeBack)
    room.ask(1, Answer, False)
    room.ask(0, TakeBack)
    assert (room.match.cursor, room.match.assisted, room.seen_by(1).take_back) == (1, False, None)


def test_an_absent_player_must_still_agree_and_bots_wait_meanwhile(tables):
    room = tables.room("garden", "human,easy,remote")
    room.move(0)
    room.disconnect(room.party(2), room.party(2).line)
    room.ask(0, TakeBack)
    assert not room.play_for_bots()
    assert room.match.cursor == 1
    room.set_stand_in(2, True)
    assert room.match.cursor == 0


def test_a_hint_marks_its_own_game_however_late_it_arrives(tables):
    room = tables.room()
    room.ask(1, Assist, "another match")
    assert not room.match.assisted
    room.receive(room.party(1), Assist(5, room.turn + 3, room.seen_by(1).match_id))
    assert room.match.assisted
    assert room.seen_by(0).assisted


def test_a_bot_stands_in_only_for_the_absent_and_only_until_they_return(tables):
    room = tables.room("garden", "remote,human")
    guest = room.party(0)
    room.set_stand_in(0, True)
    assert not room.play_for_bots()
    room.disconnect(guest, guest.line)
    room.set_stand_in(0, True)
    assert room.play_for_bots()
    room.move(1)
    room.connect(guest, Screen())
    assert not room.play_for_bots()
    assert (room.match.cursor, room.match.players[0]) == (2, record.Player("Guest 0"))


def test_a_game_is_assisted_once_a_bot_has_moved_for_a_person(tables):
    room = tables.room("garden", "easy,remote")
    room.disconnect(room.party(1), room.party(1).line)
    room.set_stand_in(1, True)
    room.play_for_bots()
    assert (room.match.cursor, room.match.assisted) == (1, False)
    room.play_for_bots()
    assert (room.match.cursor, room.match.assisted) == (2, True)


def test_a_freed_seat_goes_to_a_new_token_and_the_old_one_is_void(tables):
    room = tables.room()
    line, late = room.party(1).line, Hello(1, "0", "a token of a latecomer", "Late")
    assert room.admit(late) is None
    room.free_seat(1)
    assert line.sent[-1] == Farewell("removed")
    assert room.holder("token of seat    1") is None
    assert room.admit(late) is room.holder(late.token) is room.party(1)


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
    room = tables.room()
    room.free_seat(1)
    room.admit(Hello(1, "0", "a token of a latecomer", given_name, bot="\x1b[2J"))
    assert room.match.players[1] == record.Player(kept)


def test_a_rematch_waits_for_those_present_moves_everyone_on_and_still_owes_the_old_record(tables):
    room = tables.room("garden", "human,remote,remote")
    present, absent = room.party(1), room.party(2)
    room.ask(1, Rematch)
    assert room.seen_by(0).rematch is None
    room.finish()
    finished = room.match.record()
    room.disconnect(absent, absent.line)
    room.ask(0, Rematch, True)
    assert room.match.finished
    room.ask(1, Rematch)
    assert [player.name for player in room.match.players] == ["Guest 1", "Guest 2", "Seat 0"]
    assert (present.seats, absent.seats, room.home.seats) == ((0,), (1,), (2,))
    assert (room.match.record().deal, room.match.cursor) == (finished.deal, 0)
    room.connect(absent, Screen())
    assert isinstance(absent.line.sent[0], Result)
    assert record.loads(absent.line.sent[0].record.encode()) == finished


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 125) | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
KINDS = ["play", "withdraw", "takeback", "answer", "assist", "rematch", "receipt", "leave", "hello"]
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
    room = Parlour(*seated(game, "remote,remote"))
    for seat, kind, outer, inner in script:
        party, moves = room.party(seat), room.match.view(seat).legal_moves()
        move = (written(room, seat) if moves else {}) | inner
        sound = {"number": party.heard + 1, "turn": room.turn, "move": move, "seat": seat, "agreed": True}
        frame = json.dumps({"type": kind, "match_id": ""} | sound | outer)
        with contextlib.suppress(messages.Nonsense):
            room.receive(party, messages.decode(frame, messages.FROM_GUEST))
    cursor = room.match.cursor
    for seat in room.match.waiting():
        room.party(seat).heard = 0
        room.move(seat)
    assert room.match.cursor == cursor + 1
