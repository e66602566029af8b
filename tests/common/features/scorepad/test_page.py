"""Choosing a boxed game, its set-up picture, and new guests."""

from itertools import pairwise

import pytest
from pygame import Vector2

from common import catalog, i18n
from common.features.guests.dialog import new_guests
from common.features.lessons.welcome import Welcome
from common.features.scorepad.page import ScorePadPage
from common.features.scorepad.setup import SetupGuide
from common.plugin.scorepad import BoxedGame
from common.saves.settings import load_settings
from common.screens.table.sheet import ScoreSheet
from tests.support.driver import AWKWARD_NAMES

TABLES = [
    (game_id, mode.id, seats)
    for game_id in catalog.GAME_IDS
    for mode in catalog.load_game(game_id).modes
    for seats in mode.seats
]


def open_guide(window, game_id, mode, seats):
    return window.show(
        SetupGuide(window.app, BoxedGame(catalog.load_game(game_id), mode, tuple(AWKWARD_NAMES[:seats])))
    )


def test_the_choices_always_make_a_real_table(window):
    page, made = window.show(ScorePadPage(window.app)), []
    for target in ("seats:1", "mode:solo-hard", "game:ohanami", "seats:4", "game:garden", "mode:tournament"):
        window.click(target)
        made.append((page.boxed.game.id, page.boxed.mode, page.boxed.seats))
    assert set(made) <= set(TABLES)
    assert (made[1], made[-1]) == (("garden", "solo-hard", 1), ("garden", "tournament", 4))


def test_names_are_remembered(window):
    window.show(ScorePadPage(window.app))
    window.click("name:0")
    window.type("봄")
    window.key("return")
    window.type("Zoë")
    window.click("set-up")
    assert {"봄", "Zoë"} <= set(window.text.splitlines())
    assert load_settings()[0].names == ["봄", "Zoë"]
    window.app.home()
    assert window.show(ScorePadPage(window.app)).boxed.names == ("봄", "Zoë")


def test_new_guests_from_the_page(window):
    window.app.settings.names, window.app.settings.introduced = ["Ann", "Bo"], ["lessons", "garden:teams"]
    page = window.show(ScorePadPage(window.app))
    window.click("new-guests")
    assert isinstance(window.scene, Welcome)
    assert page.boxed.names == ("", "")
    window.app.home()
    saved = load_settings()[0]
    assert (saved.names, saved.introduced) == ([], [])


def test_new_guests_from_elsewhere(window):
    window.app.settings.names = ["Ann"]
    new_guests(window.app)
    assert isinstance(window.scene, Welcome)
    assert load_settings()[0].names == []


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_enter_alone_gets_through(window, game_id):
    page = window.show(ScorePadPage(window.app))
    window.click(f"game:{game_id}")
    seen = []
    while not seen or window.scene is not page:
        assert len(seen) < 30
        window.key("return")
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
    window.show(SetupGuide(window.app, BoxedGame(catalog.load_game(game_id), "standard", tuple("ABCD"))))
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
    window.app.settings.names = list(AWKWARD_NAMES)
    window.show(ScorePadPage(window.app))
    window.click(f"game:{game_id}")
    assert window.audit() == []
    window.click("set-up")
    assert window.audit() == []
