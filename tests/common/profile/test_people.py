"""A person keeps their games through a new name and a merge, and a removal changes nobody else."""

import errno
from dataclasses import replace
from datetime import date, timedelta

import pytest

from common import catalog, i18n
from common.core import record
from common.core.daily import Deal, Tag
from common.core.match import new_match_id
from common.core.record import Player
from common.features.daily import model as daily
from common.features.players import model as players
from common.features.players import results
from common.profile import games, joined, merging, people
from common.profile.people import Person
from common.session.autosaver import Autosaver
from tests.support.driver import example
from tests.support.profiles import add_person, past_games, progress_of, read, store, write
from tests.support.saving import save
from tests.support.stored import files_in, opened, refusing_disk

GAME = example("garden-standard-2")
BOT = Player("Magpie", "hard")


def games_by_name(profile):
    profile.flush()
    counts = {person.label: progress_of(profile, person).games for person in profile.people.listed}
    return {name: count for name, count in counts.items() if count}


def leave_waiting(profile, *seated):
    match = example("garden-standard-2", 10)
    match.players, match.id, match.rated = seated, new_match_id(), True
    return save(profile, match)


def finish(profile, slot):
    autosaver, match = Autosaver.resume(profile, slot)
    for (move,) in GAME.steps[match.cursor :]:
        match.submit(move)
    autosaver.save(match)
    autosaver.close()
    profile.flush()


def test_an_id_survives_saving_and_a_strange_one_is_dropped():
    person = Person.new("봄", "moon")
    played = replace(GAME.record(), players=(person.player, Player("Zoë", id="../x")))
    assert [each.id for each in record.loads(record.dumps(played)).players] == [person.id, None]


def test_no_two_names_on_the_list_read_alike(profile):
    first, second = add_person(profile, "Zoë"), add_person(profile, "ZOË")
    assert (second.name, profile.people.named("zoë"), add_person(profile, "").name) == (
        *("ZOË 2", first, "Player 1 2"),
    )
    write(profile, people.rename, first.id, "ZOË")
    assert profile.people.get(first.id).name == "ZOË"


def test_a_name_that_was_given_up_is_free_for_somebody_else(profile):
    first = add_person(profile, "Kim")
    store(profile, GAME, [first])
    write(profile, people.rename, first.id, "Minji")
    store(profile, GAME, [add_person(profile, "Kim")])
    store(profile, GAME, [first])
    assert games_by_name(profile) == {"Minji": 2, "Kim": 1}
    assert [past.players[0].name for past in past_games(profile)] == ["Minji", "Kim", "Minji"]


def test_the_unnamed_player_is_one_person_in_both_languages(profile):
    store(profile, GAME, [profile.people.current])
    i18n.set_language("ko")
    store(profile, GAME, [profile.people.current])
    assert games_by_name(profile) == {"참가자 1": 2}
    i18n.set_language("en")
    assert games_by_name(profile) == {"Player 1": 2}


def test_a_seat_without_an_id_is_nobodys_whatever_its_name(profile):
    add_person(profile, "봄")
    store(profile, example("garden-standard-2", names=["봄", "Player 1"]), rated=True)
    assert (games_by_name(profile), len(profile.people.listed), len(past_games(profile))) == ({}, 2, 1)


def test_a_game_that_waited_through_a_rename_is_the_same_persons(profile):
    person = add_person(profile, "Kim")
    slot = leave_waiting(profile, person.player, BOT)
    write(profile, people.rename, person.id, "Minji")
    finish(profile, slot)
    assert (games_by_name(profile), profile.people.named("Kim")) == ({"Minji": 1}, None)


def test_so_is_one_played_while_another_window_renames_them(profile):
    person = add_person(profile, "Kim")
    with opened() as other:
        write(other, people.rename, person.id, "Minji")
    store(profile, GAME, [person])
    write(profile, people.set_emblem, person.id, "koi")
    assert (games_by_name(profile), profile.people.named("Kim")) == ({"Minji": 1}, None)
    assert profile.people.named("Minji").emblem == "koi"


@pytest.mark.parametrize("restart", [False, True])
def test_a_rename_that_the_disk_refuses_splits_nobody(restart):
    with opened() as profile:
        person = add_person(profile, "Kim")
        slot = leave_waiting(profile, person.player, BOT)
        with refusing_disk(errno.ENOSPC, files=False):
            write(profile, people.rename, person.id, "Minji")
            finish(profile, slot)
            if restart:
                profile.close()
    with opened() as profile:
        assert (games_by_name(profile), len(profile.people.listed)) == ({"Kim" if restart else "Minji": 1}, 2)


def test_people_are_merged_with_all_that_was_stored_for_either(profile):
    kept, second, third = (add_person(profile, name) for name in ("봄", "Bom", "Spring"))
    for person in (kept, second, third):
        store(profile, GAME, [person])
        rows = [(person.id, puzzle) for puzzle in ("shared", person.name)]
        write(profile, lambda db, rows=rows: db.executemany("INSERT INTO solved_puzzles VALUES (?, ?)", rows))
    slot = leave_waiting(profile, third.player, BOT)
    write(profile, people.choose, third.id)
    write(profile, merging.merge, third.id, second.id)
    write(profile, merging.merge, second.id, kept.id)
    write(profile, merging.merge, kept.id, third.id)  # from a window that has not seen the others
    finish(profile, slot)
    assert (games_by_name(profile), progress_of(profile, kept).puzzles) == ({"봄": 4}, 4)
    assert profile.people.current_id == kept.id


def test_a_game_between_two_who_are_merged_counts_once_as_no_win_and_is_not_rated(profile):
    kept, gone = add_person(profile, "봄"), add_person(profile, "Bom")
    store(profile, GAME, [kept, gone], rated=True)
    write(profile, merging.merge, gone.id, kept.id)
    figures = read(profile, results.load, kept.id, "garden")
    met = read(profile, results.opponents, kept.id, "garden")
    assert (figures.total.games, figures.total.wins, len(figures.latest), met) == (1, 0, 1, {})
    assert progress_of(profile, kept).ratings["garden"].games == 0


def test_a_merge_keeps_the_streak_through_a_day_that_the_other_only_began(profile):
    kept, gone, last = add_person(profile, "봄"), add_person(profile, "Bom"), date(2026, 5, 3)
    for days, person in [(2, kept), (1, gone), (1, kept), (0, kept)]:
        day = last - timedelta(days=days)
        match = Deal(catalog.load_game("garden"), day).match([person.player], Tag(day), rated=True)
        match.id = new_match_id()
        write(profile, games.begin, match.record())
        if person is kept:
            while not match.finished:
                match.submit(match.view(0).legal_moves()[0])
            profile.finish_game(match.record(), lambda: None)
    write(profile, merging.merge, gone.id, kept.id)
    assert (read(profile, daily.load, kept, last).streak(last), progress_of(profile, kept).daily) == (3, 3)


def test_a_removed_person_leaves_no_name_or_progress_and_nobody_else_changes(profile, home):
    gone, other = add_person(profile, "Minji"), add_person(profile, "봄")
    for seated in ([gone], [gone, other], [other, gone]):
        store(profile, GAME, seated, rated=True)
    write(profile, lambda db: db.execute("INSERT INTO solved_puzzles VALUES (?, 'a')", (gone.id,)))
    write(profile, joined.add, joined.Joined("pc:1/23", gone.id, "garden"))
    write(profile, people.choose, gone.id)
    slot, before = leave_waiting(profile, gone.player, BOT), progress_of(profile, other).ratings["garden"]
    players.remove(profile, gone.id)
    finished = progress_of(profile, other).ratings["garden"]
    live = {name: data for name, data in files_in(home).items() if not name.startswith("backups/")}
    assert [name for name, data in live.items() if b"minji" in data.lower()] == []
    assert replace(finished, against={}) == replace(before, against={})
    finish(profile, slot)
    assert (games_by_name(profile), len(past_games(profile)), read(profile, joined.load)) == (
        {"봄": 2},
        4,
        [],
    )
    assert (progress_of(profile, gone).puzzles, profile.people.current.name) == (0, "봄")


def test_a_game_that_ends_after_its_player_was_removed_does_not_bring_them_back(profile, home):
    gone = add_person(profile, "Minji")
    write(profile, merging.remove, gone.id)
    store(profile, GAME, [gone], rated=True)
    assert (games_by_name(profile), b"Minji" in files_in(home)["profile.db"]) == ({}, False)
    store(profile, GAME, [add_person(profile, "Minji")])
    assert games_by_name(profile) == {"Minji": 1}


def test_a_visitor_keeps_their_id_until_they_are_removed(profile):
    first = profile.people.visitor_id("key")
    store(profile, GAME, [Person.new("Zoë", "koi", first)])
    assert profile.people.visitor_id("key") == first != profile.people.visitor_id("another key")
    write(profile, merging.remove, first)
    assert profile.people.visitor_id("key") != first
