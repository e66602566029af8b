"""What only a game at one screen has: redo, answers at once, bots that wait, and games begun from another."""

import subprocess
import sys

import pytest

from common.bots.worker import InProcess
from common.core.budget import Budget
from common.saves import slots
from common.session.autosaver import Autosaver
from common.session.base import Session
from common.session.local import LocalLink
from tests.support.driver import example, new_match
from tests.support.profiles import past_games


def first_move(table, seat, index=0):
    return table.view(seat).legal_moves()[index]


def session(game, *seats):
    return Session(LocalLink(new_match(game, seats), InProcess(), budget=Budget(effort=1)))


def move_and_let_bots_reply(table):
    table.submit(first_move(table, table.waiting()[0]))
    while table.waiting()[0] not in table.local:
        table.poll(ready=True)


def test_undo_goes_back_past_the_bots_to_your_own_decision_and_redo_returns():
    table = session("garden", "human", "easy", "easy")
    assert not table.can_undo()
    move_and_let_bots_reply(table)
    move_and_let_bots_reply(table)
    latest = table.record().moves
    table.undo()
    assert len(table.record().moves) == 3
    table.undo()
    assert (table.record().moves, table.can_undo()) == ((), False)
    table.redo()
    table.redo()
    assert (table.record().moves, table.can_redo()) == (latest, False)


def test_a_new_move_after_undo_ends_redo():
    table = session("garden", "human", "easy")
    move_and_let_bots_reply(table)
    table.undo()
    table.submit(first_move(table, 0, -1))
    assert not table.can_redo()


def test_undo_after_seeing_the_next_tile_is_noted_in_the_record():
    table = session("garden", "human", "easy")
    move_and_let_bots_reply(table)
    table.undo()
    assert table.record().assisted
    assert table.question is None


@pytest.mark.parametrize("agreed", [True, False])
def test_between_people_such_an_undo_needs_consent(agreed):
    table = session("garden", "human", "human")
    move_and_let_bots_reply(table)
    table.undo()
    assert len(table.record().moves) == 1
    table.question.answer(agreed)
    assert (len(table.record().moves), table.record().assisted) == (0 if agreed else 1, agreed)


def test_an_undo_that_hides_nothing_again_needs_consent_too_but_is_not_noted():
    table = session("ohanami", "human", "human")
    for _ in range(3):  # two picks, and one card placed
        table.submit(first_move(table, table.waiting()[0]))
    table.undo()
    assert (len(table.record().moves), "Hidden" in str(table.question.phrase)) == (3, False)
    table.question.answer(True)
    assert (len(table.record().moves), table.question, table.record().assisted) == (2, None, False)


@pytest.mark.parametrize("same_deal", [True, False])
def test_a_rematch_moves_everyone_on_one_seat(same_deal):
    table = Session(LocalLink(example("garden-standard-3", names="abc"), InProcess()))
    table.rematch(same_deal=same_deal)
    again = table.successor.record()
    assert ([player.name for player in again.players], again.moves) == (["b", "c", "a"], ())
    assert (again.deal == table.record().deal) == same_deal


def test_a_move_changes_the_view_before_submit_returns_and_bots_wait_until_the_screen_is_ready():
    table = session("garden", "human", "easy")
    table.submit(first_move(table, 0))
    assert table.view(0).to_move == (1,)
    table.poll(ready=False)
    assert len(table.record().moves) == 1
    table.poll(ready=True)
    assert (table.view(0).to_move, table.notices, table.help("hints")) == ((0,), [], "hints")


def test_a_refused_take_back_can_be_asked_again():
    table = session("garden", "human", "human")
    move_and_let_bots_reply(table)
    for agreed in (False, True):
        assert table.notices == []
        table.undo()
        assert "Does everyone agree" in str(table.question.phrase)
        table.question.answer(agreed)
    assert table.record().moves == ()


def test_people_are_asked_to_pick_in_rotation():
    table, first_asked = session("ohanami", "human", "human", "human"), []
    while len(first_asked) < 4:
        if table.view(None).simultaneous and len(table.waiting()) == 3:
            first_asked.append(table.waiting()[0])
        table.submit(first_move(table, table.waiting()[0]))
    assert first_asked == [0, 1, 2, 0]


@pytest.mark.parametrize("game", ["garden", "ohanami"])
def test_a_branch_is_saved_only_while_it_holds_a_move_of_ones_own(profile, game):
    match = new_match(game, ["easy", "human", "easy"])
    while match.cursor < 6 or 0 not in match.waiting():
        match.submit(first_move(match, match.waiting()[0]))
    autosaver, inherited = Autosaver(profile, branch=match), len(match.record().moves)
    table = Session(LocalLink(match, InProcess(), autosaver, Budget(effort=1)))

    def saves():
        autosaver.flush()
        return len(slots.all_slots())

    for _ in range(3):
        table.poll(ready=True)
    assert len(table.record().moves) > inherited
    assert saves() == 0
    table.submit(first_move(table, 1))
    assert saves() == 1
    table.undo()
    assert saves() == 0
    table.redo()
    table.close()
    assert (saves(), past_games(profile)) == (1, [])


def test_playing_at_one_screen_imports_no_network_and_a_menu_no_locks():
    script = """
import sys
import common.launch, common.screens.open_match, common.features.games.page
print(*{"asyncio", "websockets", "ifaddr", "filelock", "common.net"} & set(sys.modules), end="")
"""
    assert subprocess.check_output([sys.executable, "-c", script]) == b""
