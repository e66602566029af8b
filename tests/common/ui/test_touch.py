"""A finger alone: every screen is reached and left, and both games are finished.

SDL reports a finger as a mouse whose events are marked `touch`, and which moves only while it is down.
"""

import pygame
import pytest

from common import catalog
from common.bots import think
from common.features.title.page import Menu
from common.features.title.welcome import greet
from common.ui import theme
from common.ui.typing import hangul, screen_keyboard
from tests.support.driver import example
from tests.support.finger import Finger
from tests.support.network import presence, receive
from tests.support.network_screens import host_in, phone, wait
from tests.support.profiles import store
from tests.support.review import stern_opinion
from tests.support.saving import save
from tests.support.visits import VISITS
from tests.walks import WALKS


@pytest.fixture
def finger(window):
    return Finger(window)


def menus(finger):
    greet(finger.window.app)
    finger.until("Welcome")
    finger.tap("not now", "settings", "help:none", "tab:computer", "owner", *["digit:7"] * 8)
    finger.tap("back", "back", "guests", "undo", "not now")
    finger.tap("settings", "tab:computer", "owner", *["digit:7"] * 4, "unshare", "unshare", "back")
    finger.tap("night", "join", "back", "play:garden", "modes", "mode:tournament", "start", "back", "back")


def teaching(finger):
    for game in catalog.GAME_IDS:
        finger.tap(f"more:{game}", "rules", "next", "back", f"more:{game}", "learn", "close", "leave")


def archive(finger):
    finger.tap("night", "history", "game", "game:garden", "share", "close", "delete", "cancel")
    finger.tap("review")
    finger.window.until(lambda: "mistake:1" in finger.window.targets)
    finger.tap("step-forward", "mistake:1", "why", "next", "last", "habits", "back")
    finger.tap("leave", "back")


def unfinished(finger):
    finger.tap("continue", "continue", "log", "close", "menu", "leave", "back")


def network(finger):
    finger.tap("night", "join", "host:ohanami", "start")
    guest = finger.tables.guest(finger.window.scene.link.invitation)
    wait(finger.window, lambda: "start" in finger.window.targets)
    finger.tap("start")
    wait(finger.window, lambda: guest.inbox and finger.screen == "LiveTable")
    finger.tap("menu", "seats", "back", "menu", "leave", "leave", "back")


def phones(finger):
    host = host_in(finger.window, "garden", "human,phone")
    receive(phone(finger.tables, host, "First"))
    wait(finger.window, lambda: "start" in finger.window.targets)
    finger.tap("start")
    phone(finger.tables, host, "Second")
    wait(finger.window, lambda: finger.screen == "ArrivalQuestion")
    finger.until("ArrivalQuestion")
    finger.tap("refuse")
    finger.window.app.home()
    finger.window.wait()


def boxes(finger):
    finger.tap("night", "box", "game:ohanami", "start", "score", "pad:3", "count", "count")
    finger.until("ScoreSheet")
    finger.tap("leave", "night", "box", "game:garden", "score", "mark:koi")
    finger.window.app.settings.speed = "fast"
    finger.tap("count", "count", "side:0")  # a tie, so it also asks who started
    finger.until("ScoreSheet")
    finger.tap("leave")


def test_a_finger_reaches_every_screen_and_comes_back(finger, tables, monkeypatch):
    monkeypatch.setattr(think, "opinion", stern_opinion)
    for game in catalog.GAME_IDS:
        store(finger.window.profile, example(f"{game}-standard-2"))
        save(finger.window.profile, example(f"{game}-standard-2", 4))
    finger.window.wait()
    finger.tables = tables
    for walk in (menus, teaching, archive, unfinished, network, phones, boxes):
        walk(finger)
        assert isinstance(finger.window.scene, Menu), walk.__name__
    assert finger.screens == {screen for each in VISITS for screen in each.values[2]}


@pytest.mark.parametrize("name", WALKS)
def test_a_finger_takes_each_further_walk(finger, name):
    WALKS[name].walk(finger)
    assert isinstance(finger.window.scene, Menu)
    assert finger.screens >= WALKS[name].SCREENS


@pytest.mark.parametrize("game", catalog.GAME_IDS)
def test_a_finger_names_a_player_and_finishes_a_game(finger, game):
    finger.tap(f"play:{game}", "seat:0", "name", "key:hangul")
    finger.type(hangul.keys_for("똠얌 "))
    finger.tap("key:hangul")
    finger.type("Zo2")
    finger.tap("key:backspace", "key:hide", "start")
    finger.play_on()
    assert "똠얌 Zo" in finger.window.text


def test_a_finger_joins_a_table(finger, tables):
    host = tables.host("garden", "human,remote")
    finger.tap("night", "join", "invitation")
    finger.type(str(host.invitation))
    finger.tap("key:return")
    wait(finger.window, lambda: finger.screen != "JoinPage")
    assert presence(host)[1] == "guest"


@pytest.mark.parametrize(
    "path",
    [["play:garden", "seat:0"], ["play:ohanami", "more"], ["night", "join"], ["night", "box", "seat:1"]],
    ids="-".join,
)
def test_the_keys_never_hide_the_field(finger, path):
    finger.tap(*path)
    for name in [name for name, target in finger.window.targets.items() if target.typing]:
        assert "keyboard" not in finger.window.targets
        finger.tap(name)
        targets = finger.window.targets
        assert not targets["keyboard"].rect.colliderect(targets[name].rect)
        assert min(min(targets[key].rect.size) for key in targets if key.startswith("key:")) > theme.TARGET
        finger.tap("key:hide")


def test_the_keys_follow_to_the_next_field_and_then_make_way_for_a_complaint(finger):
    finger.tap("night", "join", "name", "key:return", "key:x", "key:return")
    assert "keyboard" not in finger.window.targets
    assert "An invitation looks like" in finger.window.text


def test_the_keys_are_clear_of_a_field_wherever_it_is():
    screen = pygame.FRect(0, 0, 1024, 640)
    for top in range(580):
        field = pygame.FRect(400, top, 200, 60)
        assert not screen_keyboard.place(screen, field).colliderect(field)


def test_the_keys_start_in_the_players_language_and_only_for_a_finger(finger):
    window = finger.window
    finger.tap("language", "night", "box", "seat:0", "name")
    finger.type("qha")
    assert window.targets["name"].typing.value == "봄"
    window.key("end")
    window.use("seat:2", "name")
    assert "keyboard" not in window.targets


def test_a_long_press_shows_the_tip_and_a_tap_acts(finger):
    window = finger.window
    finger.rest_on("players")
    assert (finger.screen, window.scene.pointing.pointed) == ("Menu", "players")
    assert window.scene.pointing.wants_tip
    finger.tap("night", "box")
    assert (finger.screen, window.scene.pointing.pointed) == ("ScorePadSeating", None)


def test_a_slow_tap_on_something_without_a_tip_still_acts(finger):
    finger.rest_on("settings")
    assert finger.screen == "SettingsPage"


def test_a_list_follows_the_finger_and_nothing_in_it_is_chosen(finger):
    window = finger.window
    for moves in range(20):
        save(window.profile, example("garden-standard-2", moves + 1))
    window.wait()
    finger.tap("continue")

    def rows():
        return [int(name.split(":")[1]) for name in window.targets if name.split(":")[-1].isdigit()]

    prefix = next(name for name in window.targets if name.endswith(":0"))[:-1]
    finger.drag(finger.spot(f"{prefix}4"), finger.spot(f"{prefix}1"))
    assert (finger.screen, rows()[0]) == ("GamesPage", 3)
    finger.drag(finger.spot(f"{prefix}3"), finger.spot(f"{prefix}8"))
    assert rows()[0] == 0
