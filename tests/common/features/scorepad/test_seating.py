"""Seating a party for a score pad, its set-up picture, and new guests."""

from itertools import pairwise

import pytest
from pygame import Vector2

from common import catalog, i18n
from common.core.record import Player
from common.core.scorepad import ScorePad
from common.features.scorepad.seating import ScorePadSeating
from common.features.scorepad.setup import SetupGuide
from common.features.title.welcome import Welcome
from common.profile import people
from common.saves.settings import load_settings
from common.screens import routes
from common.screens.table.sheet import ScoreSheet
from tests.support.driver import AWKWARD_NAMES, SIZES
from tests.support.profiles import add_person, write
from tests.support.screens import share_the_computer
from tests.support.seating import places

TABLES = [
    (game_id, mode.id, seats)
    for game_id in catalog.GAME_IDS
    for mode in catalog.load_game(game_id).modes
    for seats in mode.seats
]


def seat_party(window, names):
    seated = [add_person(window.profile, name) for name in names]
    write(window.profile, people.set_party, [person.id for person in seated])
    return seated


def names_on(window):
    return [label for label in places(window) if label != "Add a player"]


def open_guide(window, game_id, mode, seats):
    return window.show(
        SetupGuide(
            window.app, ScorePad(catalog.load_game(game_id), mode, tuple(map(Player, AWKWARD_NAMES[:seats])))
        )
    )


@pytest.mark.parametrize(
    ("steps", "table"),
    [
        (["modes", "mode:solo-hard"], ("garden", "solo-hard", 1)),
        (["seat:1", "done", "modes", "mode:solo-hard", "game:ohanami"], ("ohanami", "standard", 3)),
        (
            ["seat:1", "seat:3", "done", "modes", "mode:tournament", "game:garden"],
            ("garden", "tournament", 4),
        ),
        (["game:ohanami", "seat:1", "seat:0", "remove", "game:garden"], ("garden", "standard", 2)),
    ],
)
def test_the_choices_always_make_a_real_table(window, steps, table):
    window.use(routes.NewScorePad(), *steps, "score")
    pad = window.scene.pad
    assert (pad.game.id, pad.mode, pad.seats) == table
    assert not any(player.bot for player in pad.players)


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_a_game_s_card_leads_to_its_pad(window, game_id):
    window.use(f"more:{game_id}", "box", "score")
    assert window.scene.pad.game.id == game_id


def test_dragging_changes_the_teams_and_the_other_box_keeps_the_party(window):
    seat_party(window, "ABCD")
    window.use(routes.NewScorePad())
    window.drag("seat:1", "seat:2")
    assert window.text.split("Team with ")[1].startswith("B")
    window.use("game:ohanami", "score")
    assert [player.name for player in window.scene.pad.players] == list("ACBD")


def test_names_are_remembered(window):
    window.show(ScorePadSeating(window.app))
    window.use("seat:0", "name")
    window.type("봄")
    window.key("return")
    window.type("Zoë")
    window.click("start")
    assert {"봄", "Zoë"} <= set(window.text.splitlines())
    assert [person.name for person in window.profile.people.party] == ["봄", "Zoë"]
    window.app.home()
    window.show(ScorePadSeating(window.app))
    assert names_on(window) == ["봄", "Zoë"]


@pytest.mark.parametrize(("answer", "name"), [("same", "Ann"), ("other", "Ann 2")])
def test_a_listed_name_asks_whether_it_is_the_same_person(window, answer, name):
    ann = add_person(window.profile, "Ann")
    window.show(ScorePadSeating(window.app))
    window.use("seat:2", "name")
    window.type("Ann")
    window.click("score")
    assert "The same Ann?" in window.text
    window.click(answer)
    seated = window.scene.pad.players[1]
    assert (seated.name, seated.id == ann.id) == (name, name == "Ann")
    assert window.profile.people.current.name == ""


def test_new_guests_from_the_page(window):
    seat_party(window, ["Ann", "Bo"])
    window.app.settings.introduced = ["lessons", "garden:teams"]
    share_the_computer(window)
    window.show(ScorePadSeating(window.app))
    window.click("guests")
    assert isinstance(window.scene, Welcome)
    assert [person.name for person in window.profile.people.party] == [""]
    assert load_settings()[0].introduced == []
    while not isinstance(window.scene, ScorePadSeating):
        window.key("escape")
    assert names_on(window) == ["Player 1", "Player 2"]


def test_new_guests_from_elsewhere(window):
    write(window.profile, people.choose, add_person(window.profile, "Ann").id)
    share_the_computer(window)
    window.app.open(routes.NewGuests())
    window.wait()
    assert isinstance(window.scene, Welcome)
    assert window.profile.people.current.name == ""


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_enter_gets_through_all_but_the_question_about_an_empty_pad(window, game_id):
    page = window.show(ScorePadSeating(window.app))
    window.click(f"game:{game_id}")
    seen = []
    while not seen or window.scene is not page:
        assert len(seen) < 30
        window.click("count") if window.focus == "correct" else window.key("return")
        seen.append(type(window.scene))
    assert {SetupGuide, ScoreSheet} <= set(seen)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (("garden", "standard", 2), ["Draw 2 tiles", "30 tiles in the bag"]),
        (("garden", "standard", 4), ["Draw 4 tiles", "two teams", "24 tiles in the bag"]),
        (("garden", "tournament", 2), ["2 to each player", "nobody draws", "30 tiles in the bag"]),
        (("garden", "tournament", 3), ["1 to each, but 2 to the last", "green tower", "27 tiles in the bag"]),
        (("garden", "solo-hard", 1), ["repeats a flower", "Flocks move the rival's"]),
        (("ohanami", "standard", 2), ["100 cards left", "swap"]),
        (("ohanami", "standard", 4), ["80 cards left", "in round 2 to the right"]),
    ],
)
def test_the_set_up_tells_the_right_figures(window, table, words):
    open_guide(window, *table)
    assert [phrase for phrase in words if phrase not in window.text] == []


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_four_players_sit_clockwise_in_turn_order(window, game_id):
    window.show(
        SetupGuide(window.app, ScorePad(catalog.load_game(game_id), "standard", tuple(map(Player, "ABCD"))))
    )
    seats = {each.text: Vector2(each.rect.center) for each in window.written}
    a, b, c, d = (seats[name] for name in "ABCD")
    middle = (a + b + c + d) / 4
    assert all((one - middle).cross(after - middle) > 0 for one, after in pairwise((a, b, c, d, a)))


def test_every_set_up_is_tidy_and_shows_each_step_in_its_picture(window):
    window.app.settings.text_size = "large"
    for table in TABLES:
        for language in i18n.LANGUAGES:
            i18n.set_language(language)
            open_guide(window, *table)
            assert (table, window.faults()) == (table, [])
            assert all(window.text.splitlines().count(number) >= 2 for number in "12345")
            window.app.home()


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_the_page_and_the_fullest_set_up_are_tidy(window, game_id):
    seat_party(window, AWKWARD_NAMES)
    share_the_computer(window)
    window.show(ScorePadSeating(window.app))
    window.click(f"game:{game_id}")
    assert window.audit() == []
    for opened in {"seat:0", "modes"} & set(window.targets):
        window.click(opened)
        assert window.audit(SIZES[:1]) == []
        window.click("done")
    window.click("start")
    assert window.audit() == []


def test_a_namesake_has_their_number_beside_the_name(window):
    window.use(routes.NewScorePad(), "seat:0", "name", "=Mina", "<return>", "=Mina")
    assert names_on(window) == ["Mina", "Mina 2"]
