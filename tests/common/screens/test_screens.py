"""The menus and the frame round the table."""

import pygame
import pytest

from common import catalog, i18n
from common.core.phrase import Phrase
from common.features.title.page import Menu
from common.profile import people
from common.saves.settings import Setup, load_settings
from common.screens.dialog import Dialog
from common.screens.settings import SettingsPage
from common.screens.table.sheet import ScoreSheet
from common.ui import window as os_window
from common.ui.controls import Target
from common.ui.motion import STEP
from tests.support.driver import AWKWARD_NAMES, example, new_match
from tests.support.profiles import add_person, write
from tests.support.screens import names_listed, owner, start_game


@pytest.mark.parametrize("game", catalog.GAME_IDS)
def test_enter_alone_leads_from_the_menu_to_a_score_sheet(window, game):
    window.click(f"play:{game}")
    for _ in range(400):
        if isinstance(window.scene, ScoreSheet):
            break
        window.key("return")
    assert "Rematch" in window.text


def test_the_new_game_screen_sets_mode_seats_names_and_who_starts(window):
    window.click("play:garden")
    window.use("seat:0", "name")
    window.type("똠얌 Zoë")
    window.use("done", "modes", "mode:tournament", "seat:1", "kind:human", "seat:2", "kind:master")
    window.use("done", "more", "starts:2", "start")
    window.key("return")
    session = window.scene.session
    assert session.mode == "tournament"
    assert [(player.name, player.bot) for player in session.players] == [
        ("Crane", "master"),
        ("똠얌 Zoë", None),
        ("Player 2", None),
    ]
    assert names_listed(window) == ["똠얌 Zoë"]


def test_bots_are_named_after_their_portraits_and_told_apart(window):
    players = start_game(window, "ohanami", "seat:1", "kind:easy", "seat:3", "kind:hard").players
    assert [player.name for player in players] == ["Player 1", "Sparrow", "Sparrow 2", "Magpie"]
    assert "Gold Sparrow" in window.text and "Sparrow 2" not in window.text


def test_a_seat_can_be_removed_but_not_the_last_opponents(window):
    window.use("play:garden", "seat:2")
    assert "remove" not in window.targets
    window.use("seat:3", "kind:master", "seat:0", "remove", "start")
    assert [player.bot for player in window.scene.session.players] == ["easy", "master"]


def test_an_emblem_follows_its_owner_into_the_next_game(window):
    window.use("play:garden", "seat:0", "name")
    window.type("봄")
    window.use("emblem:moon", "start")
    assert window.scene.session.record().players[0] == owner(window).player
    assert [(each.name, each.emblem) for each in window.profile.people.listed] == [("봄", "moon")]
    window.app.home()
    window.wait()
    assert start_game(window, "ohanami").players[0].emblem == "moon"


def test_taking_somebody_elses_emblem_leaves_them_theirs(window):
    players = start_game(window, "garden", "seat:2", "kind:human", "emblem:blossom").players
    assert [player.emblem for player in players] == ["blossom", "blossom"]


def test_the_new_game_screen_shows_the_teams(window):
    window.click("play:garden")
    assert "Team with" not in window.text
    window.use("seat:1", "seat:3")
    teams = [line.removeprefix("Team with ") for line in window.text.splitlines() if "Team with" in line]
    assert teams == ["Sparrow", "Player 4", "Player 1", "Player 2"]


def test_each_game_offers_the_table_as_somebody_alone_set_it_last(window):
    start_game(window, "garden", "seat:1", "kind:master")
    assert load_settings()[0].setups == {"garden": Setup("standard", [None, "master", "easy"])}
    for game, bots in (("ohanami", [None, "easy"]), ("garden", [None, "master", "easy"])):
        window.app.home()
        window.wait()
        assert [player.bot for player in start_game(window, game).players] == bots


@pytest.mark.parametrize(
    "setup", [Setup("blitz", [None, None]), Setup("standard", [None] * 9), Setup("standard", [None, "sage"])]
)
def test_a_remembered_table_that_cannot_be_set_gives_way_to_the_usual_one(window, setup):
    window.app.settings.setups["garden"] = setup
    assert [player.bot for player in start_game(window, "garden").players] == [None, "easy"]


def test_a_wrong_deal_code_is_explained_beside_its_field_until_it_is_changed(window):
    window.use("play:garden", "more", "code")
    before = set(window.text.splitlines())
    window.type("nonsense")
    window.key("return")
    (complaint,) = set(window.text.splitlines()) - before - {"nonsense"}
    assert "deal code" in complaint
    assert window.audit() == []
    window.key("backspace")
    assert complaint not in window.text


def test_a_deal_code_brings_back_the_deal(window):
    first = start_game(window, "ohanami").record().deal
    window.key("escape")
    code = window.text.split("Deal code ")[1].split(":")[0]
    window.click("leave")
    window.use("play:ohanami", "more", "code")
    window.type(code.lower())
    window.key("return")
    assert window.scene.session.record().deal == first


def test_a_name_shows_the_syllable_being_composed(window):
    window.use("play:garden", "seat:0", "name")
    window.type("하")
    window.send(pygame.TEXTEDITING, text="루", start=1, length=0)
    assert "하루" in window.text
    window.click("start")
    assert window.scene.session.players[0].name == "하루"


def test_a_syllable_is_kept_when_the_focus_leaves_its_field(window):
    window.use("play:garden", "seat:0", "name")
    window.send(pygame.TEXTEDITING, text="하", start=1, length=0)
    window.use("done", "seat:0", "name")
    window.type("루")
    assert "하루" in window.text.splitlines()


def test_restart_keeps_the_players_and_deals_again(window):
    before = start_game(window, "garden", "seat:1").record()
    window.key("escape")
    window.click("restart")
    window.key("return")
    after = window.scene.session.record()
    assert (after.players, after.deal == before.deal) == (before.players, False)


def test_a_game_that_is_left_waits_under_continue(window):
    assert "continue" not in window.targets
    session = start_game(window, "garden", "seat:2", "kind:human")
    for _ in range(3):
        window.key("return")
    window.key("escape")
    window.click("leave")
    assert isinstance(window.scene, Menu)
    window.key("return")
    assert window.scene.session.record() == session.record()
    assert "curtain" in window.targets


def test_taking_back_between_people_asks_them(window):
    table = window.sit(new_match("garden", ["human"] * 2))
    for _ in range(3):
        window.key("return")
    window.key("u")
    assert isinstance(window.scene, Dialog) and "Does everyone agree" in window.text
    window.click("refuse")
    assert (window.scene, len(table.session.record().moves)) == (table, 1)
    window.use("<u>", "agree")
    assert table.session.record().moves == ()
    assert "For the eyes of Seat 0 only" in window.text


def test_a_held_enter_and_a_double_click_act_once(window):
    table = window.sit(new_match("garden", ["human"] * 2))
    for _ in range(5):
        window.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    assert (table.seating.viewer, table.session.record().moves) == (0, ())
    window.click("menu")
    window.click(point := window.targets["settings"].rect.center)
    before = load_settings()[0]
    window.click(point, hasty=True)
    assert load_settings()[0] == before


def test_settings_apply_at_once_and_are_remembered(window):
    window.use("settings", "tab:computer", "language:ko", "text_size:large")
    window.use("tab:playing", "speed:fast", "reduced_motion:True", "help:none")
    window.click(window.targets["volume"].rect.move(-5, 0).midright)
    assert "설정" in window.text
    saved = load_settings()[0]
    assert (saved.language, saved.speed, saved.reduced_motion, saved.volume) == ("ko", "fast", True, 100)
    assert (saved.text_size, saved.help) == ("large", "none")


def test_the_language_switches_in_the_middle_of_a_game(window):
    window.sit(new_match("garden", ["human", "easy"]))
    window.key("f2")
    assert i18n.language() == "ko"
    assert {"Seat 0 님의 차례", "아직 못 본 타일"} <= set(window.text.splitlines())


def test_full_screen_shows_the_way_back(window):
    window.key("f11")
    assert "F11" in window.app.toast.text


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1366, 768), (1057, 660)), ((1920, 1080), (1280, 800)), ((3840, 2160), (2229, 1393))],
)
def test_the_first_window_fits_the_screen(desktop, size):
    assert os_window.first_size(desktop) == size


@pytest.mark.parametrize("game", catalog.GAME_IDS)
def test_a_table_left_alone_draws_nothing(window, game):
    window.app.settings.speed = "normal"
    window.sit(new_match(game, ["human", "easy"]))
    window.wait(6)
    assert not any(window.app.frame(STEP) for _ in range(120))


@pytest.mark.parametrize(
    "path",
    [
        [],
        ["settings"],
        ["play:garden", "seat:1", "seat:3", "kind:remote"],
        ["play:garden", "seat:1", "seat:3", "kind:human"],
        ["play:garden", "seat:1", "seat:3", "kind:human", "done", "more"],
        [
            "play:garden",
            "seat:1",
            "kind:human",
            "seat:2",
            "kind:human",
            "seat:3",
            "kind:human",
            "done",
            "more",
        ],
        ["play:garden", "stakes:rated"],
        ["play:garden", "more", "code", "=" + "W" * 24, "done"],
        ["play:garden", "seat:0", "pick"],
        ["play:garden", "seat:0", "name", "=" + AWKWARD_NAMES[2], "start"],
        ["play:garden", "modes", "mode:tournament"],
        ["play:garden", "modes"],
        ["play:ohanami", "seat:1", "kind:phone"],
        ["play:garden", "modes", "mode:solo-hard"],
        ["play:ohanami"],
        ["play:ohanami", "start", "menu"],
        ["play:garden", "start", "menu", "restart"],
        ["play:garden", "start"],
        ["play:ohanami", "stakes:rated", "start"],
        ["play:ohanami", "stakes:rated", "start", "menu"],
        ["play:ohanami", "stakes:rated", "start", "menu", "resign"],
        ["play:ohanami", "stakes:rated", "seat:2", "kind:human", "start", "menu", "resign"],
        ["settings", "tab:computer", "text_size:large"],
        ["night"],
        ["more:garden"],
    ],
    ids=lambda path: "/".join(step for step in path if step[0] != "=") or "menu",
)
def test_the_menus_have_no_faults(window, path):
    party = [add_person(window.profile, name).id for name in AWKWARD_NAMES[1:]]
    write(window.profile, people.choose, party[0])
    write(window.profile, people.set_party, party)
    window.wait()
    window.use(*path)
    assert window.audit() == []


@pytest.mark.parametrize(
    "name", ["garden-standard-4", "garden-solo-tie", "ohanami-standard-4", "ohanami-shared-win"]
)
def test_the_end_of_a_game_has_no_faults(window, name):
    window.sit(example(name, names=AWKWARD_NAMES))
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    assert window.audit() == []
    window.click("details")
    assert window.audit() == []
    window.click("back")
    window.click("see-table")
    assert window.audit() == []
    window.click("log")
    assert window.audit() == []


def test_the_tables_news_shows_beside_the_score_sheet(window):
    table = window.sit(example("garden-standard-2"))
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    table.session.trouble = Phrase("The game is being saved again.")
    assert window.audit() == []
    assert "The game is being saved again." in window.text


def test_a_warning_at_the_table_starts_with_a_capital(window):
    table = window.sit(example("garden-standard-2", 2))
    table.session.trouble = Phrase("the host has closed the table")
    assert "The host has closed the table" in window.text


def test_the_network_page_leads_to_hosting(window):
    window.use("night", "join", "host:ohanami")
    assert {"Joins over the network", "Open the table"} <= set(window.text.splitlines())


def test_a_message_at_a_table_keeps_to_the_header(window):
    window.sit(new_match("garden", ["human", "easy"]))
    table = window.app.canvas.surface.subsurface(0, 60, 1024, 580)
    before = pygame.image.tobytes(table, "RGB")
    for message in ("Not there.", "The settings could not be saved, " * 4):
        window.app.notify(message)
        window.wait()
        assert pygame.image.tobytes(table, "RGB") == before


def test_a_tip_moves_off_what_is_written(window):
    class Crowded(SettingsPage):
        def draw(self, canvas):
            canvas.cached_backdrop("plain")
            canvas.text("+2", pygame.FRect(490, 266, 60, 24))
            canvas.add(Target("flock", pygame.FRect(480, 300, 40, 40), tip="Two birds of a kind"))

    window.show(Crowded(window.app))
    surface = window.app.canvas.surface
    above, below = surface.subsurface(400, 250, 200, 48), surface.subsurface(400, 342, 200, 48)
    before = [pygame.image.tobytes(part, "RGB") for part in (above, below)]
    window.hover("flock")
    assert [pygame.image.tobytes(part, "RGB") in before for part in (above, below)] == [True, False]


def test_the_audit_notices_faults(window):
    class Careless(SettingsPage):
        def draw(self, canvas):
            canvas.cached_backdrop("plain")
            canvas.text("far too long for its box", pygame.FRect(0, 0, 40, 20))
            canvas.text("faint", pygame.FRect(0, 0, 80, 20), colour="#dddddd")

    window.show(Careless(window.app))
    assert {fault.split()[0] for fault in window.faults()} == {"clipped:", "contrast", "overlap:"}
