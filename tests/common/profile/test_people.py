"""A person keeps their games through a new name, another language, a merge and a lost list."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from common.storage import document, history, people, statistics

from common import i18n
from common.core import record
from common.core.record import Player
from common.saves.settings import Settings, load_settings
from tests.support.driver import AWKWARD_NAMES, example
from tests.support.paths import DATA

BOT = Player("Magpie", "hard")
EARLIER, LATER = datetime.now(UTC) - timedelta(days=1), datetime.now(UTC) + timedelta(days=1)


def play(*players):
    """A finished game that the first seat wins, unlike any other in the history."""
    seed = len(history.read_index()[0])
    history.add(replace(example("garden-standard-2").record(), players=players, seed=seed))


def sit_and_play(name):
    play(*people.seat([Player(name), BOT]))


def games():
    results = statistics.by_player(history.read_index()[0], people.load())
    return {player.name: len(played) for player, played in results.items() if not player.bot}


def named(name):
    return people.load().named(name)


def test_an_id_survives_saving_and_a_strange_one_is_dropped():
    played = replace(example("garden-tie").record(), players=(named("봄").player, Player("Zoë", id="../x")))
    assert [each.id for each in record.loads(record.dumps(played)).players] == [named("봄").id, None]


def test_a_name_has_its_id_before_it_is_listed_however_it_is_written():
    before = named("Zoë").id
    assert people.seat([Player("ZOË"), BOT]) == [Player("ZOË", id=before), BOT]
    assert [person.id for person in people.load().listed] == [before]


def test_earlier_games_are_attributed_by_name_and_no_record_changes(home):
    shutil.copytree(DATA / "release-0e55ec8" / "home", home)
    records = {path: path.read_bytes() for path in history.folder().glob("*.json")}
    before = games()
    name = max(before, key=before.get)
    people.rename(named(name), "새 이름")
    assert games() == {"새 이름" if each == name else each: count for each, count in before.items()}
    assert records == {path: path.read_bytes() for path in history.folder().glob("*.json")}


def test_a_name_that_was_given_up_is_free_for_somebody_else():
    play(Player("Kim"), BOT)
    sit_and_play("Kim")
    first = named("Kim")
    people.rename(first, "Minji")
    sit_and_play("Kim")
    sit_and_play("Minji")
    assert games() == {"Minji": 3, "Kim": 1}
    bearers = [people.load().at(Player("Kim"), moment).name for moment in (EARLIER, LATER)]
    assert (bearers, named("Minji").id) == (["Minji", "Kim"], first.id)


def test_the_unnamed_player_is_one_person_in_both_languages():
    play(Player("Player 1"), BOT)
    i18n.set_language("ko")
    sit_and_play("참가자 1")
    assert games() == {"참가자 1": 2}
    i18n.set_language("en")
    assert (games(), people.current(Settings()).label) == ({"Player 1": 2}, "Player 1")


def test_two_are_merged_with_all_that_was_stored_for_either():
    play(Player("Bom"), BOT)
    for name in ("Bom", "봄", "Spring"):
        sit_and_play(name)
    ids = [named(name).id for name in ("봄", "Bom", "Spring")]
    people.merge(named("Spring"), named("Bom"))
    people.merge(named("Bom"), named("봄"))
    assert (games(), list(named("봄").keys)) == ({"봄": 4}, ids)


def test_a_removed_person_counts_nowhere_and_leaves_no_name(home):
    play(Player("Minji"), BOT)
    sit_and_play("Minji")
    people.remove(named("Minji"))
    assert (games(), people.adopt(history.read_index()[0]).listed) == ({}, [])
    assert "Minji" not in (home / "players.json").read_text()
    sit_and_play("Minji")
    assert games() == {"Minji": 1}


def test_a_change_made_with_an_old_list_keeps_what_another_copy_did():
    sit_and_play("Kim")
    stale = named("Kim")
    people.rename(stale, "Minji")
    people.set_emblem(stale, "moon")
    assert [(each.name, each.emblem) for each in people.load().listed] == [("Minji", "moon")]


@pytest.mark.parametrize("text", ["{", '{"format":1,"people":[{"id":"a","name":"\\u0000"}]}'])
def test_a_damaged_list_is_made_again_from_the_history(home, text):
    sit_and_play("Kim")
    first = named("Kim")
    people.rename(first, "Minji")
    history.delete(history.read_index()[0][0])
    sit_and_play("Minji")
    (home / "players.json").write_text(text)
    assert [(each.id, each.name) for each in people.load().listed] == [(first.id, "Minji")]
    assert (len(document.complaints), (home / "damaged" / "players.json").read_text()) == (1, text)


def use(window, *steps):
    for step in steps:
        if step.startswith("="):
            window.type(step[1:])
        else:
            window.click(step)


def test_somebody_added_and_chosen_sits_at_the_next_table(window):
    use(window, "players", "search", "=봄", "add", "emblem:moon", "choose")
    assert "봄" in window.text
    use(window, "play:ohanami", "start")
    assert window.scene.session.record().players[0] == Player("봄", None, "moon", named("봄").id)


def test_the_unnamed_player_takes_a_name_and_keeps_their_games(window):
    sit_and_play("Player 1")
    use(window, "players", "name", "=Minji", "rename")
    assert (games(), load_settings()[0].names) == ({"Minji": 1}, ["Minji"])


def test_a_name_that_is_taken_leads_to_the_offer_of_a_merge(window):
    sit_and_play("Player 1")
    sit_and_play("Minji")
    use(window, "players", "name", "=minji", "rename")
    assert "Merge these two?" in window.text
    window.click("option:1")
    assert (games(), load_settings()[0].names) == ({"Minji": 2}, ["Minji"])


def test_the_name_field_and_the_history_follow_the_person(window):
    sit_and_play("Player 1")
    use(window, "players", "name", "=Mina", "rename", "search", "=Joon", "add")
    assert window.targets["name"].typing.value == "Joon"
    use(window, "back", "history")
    assert "Mina – Magpie" in window.text


def test_new_guests_do_not_inherit_from_the_unnamed_before_them(window):
    sit_and_play("Player 1")
    before = named("Player 1")
    use(window, "guests", "not now")
    sit_and_play("Player 1")
    assert (sorted(games().values()), games()["Player 1"]) == ([1, 1], 1)
    assert people.current(window.app.settings).id != before.id


def test_removing_asks_first(window):
    sit_and_play("Minji")
    use(window, "players", "people:1", "remove")
    window.key("return")
    assert games() == {"Minji": 1}
    use(window, "remove", "option:0")
    assert (games(), "Minji" in window.text) == ({}, False)


def test_a_seat_is_given_to_somebody_from_the_list(window):
    people.seat([Player("봄", emblem="fan"), Player("Zoë", emblem="koi")])
    use(window, "play:garden", "seat:0", "pick", "search", "=zo", "choose", "start")
    assert window.scene.session.record().players[0] == named("Zoë").player


def test_the_list_has_no_faults(window):
    for name in AWKWARD_NAMES:
        sit_and_play(name)
    window.app.settings.names = [AWKWARD_NAMES[2]]
    window.click("players")
    assert window.audit() == []
    use(window, "merge", "choose")
    assert window.audit() == []
