"""One set of rules, met by the same tests in process and over a loopback socket."""

import contextlib
from dataclasses import replace

import pytest

from common import i18n
from common.bots.worker import InProcess
from common.core.errors import IllegalMove, Refusal
from common.core.players import EMBLEMS
from common.features.unfinished.model import survey
from common.net.host import open_table, resume_table
from common.saves import slots
from common.session import protocol
from common.session.autosaver import Autosaver
from common.session.base import Session
from common.session.local import LocalLink
from common.session.series import Played
from tests.support.driver import new_match
from tests.support.network import OPTIONS, Tables, until
from tests.support.profiles import past_games, read
from tools.benchmarks.net_soak import without_ids


class Table:
    """`at[seat]` is a person's session, and `match` the truth."""

    def wait(self, condition):
        """Let the screens run until the condition holds and each shows the game as it stands."""

        def caught_up(session):
            link = session.link
            heard = not link.outage and link.latest.snapshot.heard >= link._number
            waiting = () if self.match.over else self.match.waiting()
            shown = session.view(None) == self.match.view(None) and session.waiting() == waiting
            return heard and (shown or session.successor)

        def step():
            for session in self.sessions:
                session.poll(ready=True)
            return all(map(caught_up, self.sessions)) and condition()

        until(step)

    def wait_for_everybody(self, condition):
        self.wait(lambda: all(map(condition, self.sessions)))

    @property
    def sessions(self):
        return list(dict.fromkeys(self.at.values()))

    @property
    def profile(self):
        return self._tables.profile

    def move(self, seat, choice=0):
        self.wait(lambda: seat in self.at[seat].view(None).to_move)
        move = self.at[seat].view(seat).legal_moves()[choice]
        self.at[seat].submit(move)
        self.wait(lambda: True)
        return move

    def play_until(self, condition):
        def asked():
            forced = [move.seat for move in self.match.forced_moves()]
            unasked = (*forced, *self.match.resigned)
            return [seat for seat in self.match.waiting() if seat in self.at and seat not in unasked]

        while True:
            self.wait(lambda: condition() or asked())
            if condition():
                return
            self.move(asked()[0])

    def question(self):
        self.wait(lambda: any(session.question for session in self.sessions))
        return next(session.question for session in self.sessions if session.question)

    def picks(self):
        return [move["seat"] for move in self.match.record().moves if "pick" in move]


class AtOneScreen(Table):
    def __init__(self, tables, match):
        self._tables = tables
        self._open(Autosaver(tables.profile), match)

    def reopen(self):
        self.close()
        self._open(*Autosaver.resume(self._tables.profile, *slots.all_slots()))

    def close(self):
        self._link.close()

    def rematch_for_the_host(self):
        """There is no host apart from the players."""

    def _open(self, autosaver, match):
        self.match = match
        self._link = self._tables.keep(LocalLink(match, InProcess(), autosaver, OPTIONS.budget))
        session = Session(self._link)
        self.at = dict.fromkeys(session.local, session)


class OverSockets(Table):
    """Every person is a guest, and the host only watches."""

    def __init__(self, tables, match):
        self._tables, self.match = tables, match
        people = [seat for seat, player in enumerate(match.players) if not player.bot]
        options = replace(OPTIONS, help="hints" if match.hints else "scores")
        self._host = tables.keep(open_table(match, people, Autosaver(tables.profile), InProcess(), options))
        invitation = self._host.invitation
        guests = {
            seat: tables.guest(invitation, match.players[seat].name, emblem=EMBLEMS[-seat]) for seat in people
        }
        until(lambda: all(guest.inbox for guest in guests.values()))
        self.at = {seat: Session(guest) for seat, guest in guests.items()}

    def reopen(self):
        self.close()
        until(lambda: all(session.link.outage for session in self.sessions))
        autosaver, self.match = Autosaver.resume(self._tables.profile, *slots.all_slots())
        self._host = self._tables.keep(resume_table(self.match, autosaver, InProcess(), OPTIONS))
        self.wait(lambda: True)

    def close(self):
        self._host.close()

    def rematch_for_the_host(self):
        Session(self._host, self._host.latest).rematch()


@pytest.fixture(params=[AtOneScreen, OverSockets])
def sit(request):
    with contextlib.ExitStack() as stack:

        def sit_down(game, *seats, rated=False, hints=False):
            match = new_match(game, seats)
            match.rated, match.hints = rated, hints
            return request.param(Tables(stack), match)

        yield sit_down


def test_bots_answer_a_move(sit):
    table = sit("garden", "human", "easy", "easy")
    move = table.move(0)
    table.wait(lambda: table.at[0].waiting() == (0,))
    assert (table.match.steps[0], table.match.cursor) == ((move,), 3)


def test_an_illegal_move_and_a_move_for_a_bot_are_refused_and_change_nothing(sit):
    table = sit("garden", "human", "easy")
    session = table.at[0]
    move = session.view(0).legal_moves()[0]
    with pytest.raises(IllegalMove):
        session.submit(replace(move, cell="d4"))
    with pytest.raises(Refusal, match="seat 1 may not move"):
        session.submit(replace(move, seat=1))
    assert (session.waiting(), table.match.cursor) == ((0,), 0)


def test_whoever_waits_for_the_bots_picks_places_first(sit):
    table = sit("ohanami", "human", "easy", "easy")
    table.wait(lambda: table.at[0].waiting() == (0,))
    table.move(0)
    assert (table.picks(), table.at[0].waiting()) == ([1, 2, 0], (0,))


def test_picks_stand_in_the_order_they_were_made_and_a_changed_one_goes_last(sit):
    table = sit("ohanami", "human", "human", "human", "human")
    table.move(3), table.move(2), table.move(0)
    changed = table.move(3, choice=1)
    assert table.at[3].pending(3) == changed
    table.move(1)
    assert (table.picks(), table.at[1].waiting()) == ([2, 0, 3, 1], (1,))


def test_a_pick_can_be_withdrawn(sit):
    table = sit("ohanami", "human", "human")
    table.move(1)
    table.at[1].withdraw(1)
    table.wait(lambda: table.picks() == [])
    assert (table.at[1].pending(1), table.at[0].waiting()) == (None, (0, 1))


def test_a_pick_without_a_choice_makes_itself_and_assists_nobody(sit):
    table = sit("ohanami", "human", "human")
    table.play_until(lambda: len(table.picks()) == 10)
    assert not table.match.assisted


def test_a_person_alone_takes_back_past_the_bots_unasked_and_only_the_record_notes_it(sit):
    table = sit("garden", "human", "easy")
    session = table.at[0]
    assert not session.can_undo()
    table.move(0)
    table.wait(lambda: session.waiting() == (0,) and session.can_undo())
    session.undo()
    table.wait(lambda: table.match.cursor == 0)
    assert (table.match.assisted, session.question) == (True, None)
    assert session.notices == []


@pytest.mark.parametrize(
    ("game", "moves", "words"), [("garden", [0], "새로운 타일이"), ("ohanami", [0, 1], "새로운 카드가")]
)
def test_a_take_back_names_the_games_own_pieces(sit, game, moves, words):
    table = sit(game, "human", "human")
    for seat in moves:
        table.move(seat)
    table.at[moves[-1]].undo()
    phrase = table.question().phrase
    with i18n.speaking("ko"):
        assert words in i18n.say(phrase)


@pytest.mark.parametrize("agreed", [True, False])
def test_between_people_a_take_back_needs_consent(sit, agreed):
    table = sit("garden", "human", "human", "easy")
    table.move(0)
    table.at[0].undo()
    question = table.question()
    assert ("Hidden tiles have been seen" in str(question.phrase), table.match.cursor) == (True, 1)
    question.answer(agreed)
    table.wait(lambda: not any(session.question for session in table.sessions))
    assert (table.match.cursor, table.match.assisted) == (0 if agreed else 1, agreed)


@pytest.mark.parametrize("hints", [True, False])
def test_between_people_there_are_hints_only_if_the_table_was_set_with_them(sit, hints):
    table = sit("garden", "human", "human", hints=hints)
    table.at[1].note_hint()
    table.wait(lambda: True)
    table.reopen()
    assert {session.help("hints") for session in table.sessions} == {"hints" if hints else "scores"}
    assert table.match.assisted == hints


def test_a_reopened_table_has_its_moves_and_the_picks_that_wait(sit):
    table = sit("ohanami", "human", "human", "human")
    pick = table.move(2)
    table.move(0)
    table.reopen()
    assert (table.at[2].pending(2), table.at[1].waiting(), table.picks()) == (pick, (1,), [2, 0])


def test_a_reopened_table_still_asks_those_who_have_answered_before(sit):
    table = sit("garden", "human", "human")
    for _ in range(2):
        table.move(0)
        table.at[0].undo()
        table.question().answer(True)
        table.wait(lambda: table.match.cursor == 0)
        table.reopen()


@pytest.mark.parametrize("same_deal", [True, False])
def test_a_finished_game_is_in_the_history_once_and_its_rematch_moves_everyone_on(sit, same_deal):
    table = sit("garden", "human", "easy", "human")
    table.play_until(lambda: table.match.finished)
    finished = without_ids(table.match.record())
    table.wait(
        lambda: all(
            session.record() and without_ids(session.record()) == finished for session in table.sessions
        )
    )
    for session in table.sessions:
        session.rematch(same_deal=same_deal)
    table.wait(lambda: True)
    table.rematch_for_the_host()
    table.wait(lambda: all(session.successor for session in table.sessions))
    assert [player.name for player in table.at[0].successor.players] == ["Seat 1", "Seat 2", "Seat 0"]
    emblems = [player.emblem for player in table.at[0].successor.players]
    assert emblems == [None, finished.players[2].emblem, finished.players[0].emblem] and all(emblems[1:])
    assert 2 in table.at[0].successor.local
    played = Played.of(table.match.view(None), table.match.sheet(), table.match.players, table.match.record())
    assert all(session.successor.series() == (played,) for session in table.sessions)
    if (rematch := table.at[0].successor).authority:  # at one screen, it is saved from a person's first move
        table.wait(lambda: rematch.poll(ready=True) or set(rematch.waiting()) & set(rematch.local))
        rematch.submit(rematch.view(rematch.waiting()[0]).legal_moves()[0])
    table.close()
    (entry,), (again,) = past_games(table.profile), read(table.profile, survey, table.profile.people).games
    assert (again.match.record().deal == table.match.record().deal) == same_deal
    assert entry.summary.scores == table.match.view(None).sheet().scores


def commit(table):
    table.play_until(lambda: len(table.match.committed()) == len(table.match.players))


def resign(table, seat):
    table.at[seat].resign(seat)
    table.wait_for_everybody(lambda session: seat in session.resigned)


def test_a_rated_game_has_no_hint_or_take_back_even_for_one_who_asks_anyway(sit):
    table = sit("garden", "human", "easy", rated=True, hints=True)
    commit(table)
    session, cursor = table.at[0], table.match.cursor
    assert (session.help("hints"), session.can_undo(), session.can_redo()) == ("scores", False, False)
    session.note_hint()
    session.link.ask(protocol.TakeBack, session.link.latest.snapshot.turn)
    table.wait(lambda: True)
    assert (table.match.cursor, table.match.assisted, table.match.rated) == (cursor, False, True)


@pytest.mark.parametrize(("game", "seats"), [("garden", 2), ("ohanami", 2), ("garden", 4)])
def test_with_two_sides_resigning_ends_the_game_as_a_loss(sit, game, seats):
    table = sit(game, *["human"] * seats, rated=True)
    commit(table)
    assert table.at[1].would_lose(1)
    resign(table, 1)
    assert all(session.over and session.sheet().winners == (0,) for session in table.sessions)
    table.close()
    (past,) = past_games(table.profile)
    assert (past.kind, past.summary.winners, past.summary.resigned) == ("rated", (0,), (1,))


@pytest.mark.parametrize(("game", "bots"), [("garden", ["easy"]), ("ohanami", ["easy", "easy"])])
def test_with_more_sides_a_bot_plays_the_seat_out_even_after_reopening(sit, game, bots):
    table = sit(game, "human", "human", *bots, rated=True)
    commit(table)
    resign(table, 1)
    assert "Seat 1 has resigned. A bot plays" in str(list(map(str, table.at[0].notices)))
    table.reopen()
    assert all(1 not in session.local for session in table.sessions)
    table.play_until(lambda: table.match.over)
    table.wait_for_everybody(Session.record)
    table.close()
    (past,) = past_games(table.profile)
    assert (past.kind, past.summary.played_to_the_end, table.match.assisted) == ("rated", True, False)
    assert past.summary.ranks()[1] == len(bots) + 1


def test_giving_up_before_the_second_move_calls_the_game_off(sit):
    table = sit("garden", "human", "human", "human", rated=True)
    table.play_until(lambda: table.match.cursor == 4)
    assert (table.at[0].would_lose(0), table.at[1].would_lose(1)) == (True, False)
    resign(table, 1)
    assert all("Seat 1 gave up before" in str(session.called_off) for session in table.sessions)
    table.close()
    assert [past.kind for past in past_games(table.profile)] == ["abandoned"]


def test_a_casual_game_cannot_be_resigned(sit):
    table = sit("garden", "human", "human")
    commit(table)
    table.at[1].resign(1)
    table.wait(lambda: True)
    assert (table.match.resigned, table.at[1].over) == ((), False)


@pytest.mark.parametrize("same_deal", [True, False])
def test_the_rematch_of_a_rated_game_is_rated_unless_it_has_the_same_deal(sit, same_deal):
    table = sit("garden", "human", "human", rated=True)
    commit(table)
    resign(table, 0)
    for session in table.sessions:
        session.rematch(same_deal=same_deal)
    table.wait(lambda: True)
    table.rematch_for_the_host()
    table.wait(lambda: all(session.successor for session in table.sessions))
    again = table.at[0].successor
    assert (again.rated, again.resigned, again.over) == (not same_deal, (), False)
    assert again.match_id != table.match.id
