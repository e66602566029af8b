"""A short visit to each screen that no walk reaches, with the names of the screens that it sees."""

from contextlib import ExitStack

import pygame
import pytest

from common import catalog
from common.features.phone.site import PhoneSite
from common.features.title.welcome import greet
from common.screens import routes
from common.screens.network import lobby
from common.screens.network.seats import SeatsPage
from tests.support.driver import example, new_match
from tests.support.network import Tables, receive, seated
from tests.support.network_screens import host_in, phone, start, wait
from tests.support.profiles import add_person, store
from tests.support.saving import save
from tests.support.screens import play_saved, seated_example


def until(window, screen):
    window.until(lambda: type(window.scene).__name__ == screen)
    window.wait()


VISITS = []


def visit(*screens, games=(None,)):
    def register(walk):
        for game in games:
            name = walk.__name__ + (f"-{game}" if game else "")
            VISITS.append(pytest.param(walk, game, set(screens), id=name))

    return register


GAMES = tuple(catalog.GAME_IDS)


@visit("Menu", "Welcome", "SettingsPage", "Keypad", "OwnerPage")
def menus(window, game):
    greet(window.app)
    window.wait()
    window.use("=봄", "<tab>", "not now", "settings", "help:none", "tab:computer", "owner")
    window.use(*["digit:7"] * 8, "house:keep")


@visit("SetupPage", "Card", "JoinPage")
def fields(window, game):
    window.use("play:garden", "seat:0", "name")
    window.send(pygame.TEXTEDITING, text="루", start=1, length=0)
    window.use(
        "done",
        "more",
        "code",
        "done",
        "modes",
        "mode:tournament",
        "start",
        "<escape>",
        routes.Join(),
        "join",
    )


@visit("GuidePage", games=GAMES)
def rules(window, game):
    window.use(f"more:{game}", "rules")
    window.use(*["next"] * (len(window.scene.pages) - 1))


@visit("GamesPage", "SharePanel", "Dialog")
def archive(window, game):
    people = [add_person(window.profile, name) for name in ("봄", "Zoë")]
    for seats in (2, 3, 4):
        store(window.profile, example(f"garden-standard-{seats}"), people)
    window.use("night", "history", "<end>", "share", "close", "delete", "delete")


@visit("GamesPage")
def unfinished(window, game):
    for each in GAMES:
        save(window.profile, example(f"{each}-standard-2", 4))
    window.use(routes.Continue(), "<down>", "abandon", "abandon", "kind:past")


@visit("Lobby", "SeatsPage")
def network(window, game):
    lobby.host_table(window.app, PhoneSite(window.app.runner), *seated("garden", "human,remote"))
    window.wait()
    window.show(SeatsPage(window.app, window.scene.link))


@visit("ArrivalQuestion")
def arrival(window, game):
    with ExitStack() as stack:
        tables, host = Tables(stack), host_in(window, "garden", "human,phone")
        receive(phone(tables, host, "First"))
        start(window)
        phone(tables, host, "Second")
        wait(window, lambda: type(window.scene).__name__ == "ArrivalQuestion")


@visit("ScorePadSeating", "SetupGuide", "OhanamiScorer")
def score_pad(window, game):
    window.use("night", "box", "game:ohanami", "start", "score", "<3>", "<tab>", "<tab>", "<return>")


@visit("GardenScorer", "PadCount")
def copied_board(window, game):
    window.app.settings.speed = "fast"
    window.use(
        "night", "box", "start", "score", "<1>", "<r>", "<2>", "figure:0", "<tab>", "<5>", "count", "count"
    )


@visit("LiveTable", games=GAMES)
def table(window, game):
    window.app.settings.speed = "fast"
    window.sit(new_match(game, ["human", "human"]))
    window.use(*["<return>"] * 6)


@visit("OneOf")
def resigning(window, game):
    players = [add_person(window.profile, name).player for name in ("봄", "Zoë")]
    play_saved(window, seated_example("garden-standard-2", players, 9, rated=True))
    window.use("menu", "resign", "seat:1", "cancel")


@visit("ScoreSheet", "MoveLog", "Actions")
def after_a_game(window, game):
    window.sit(example("garden-standard-2"))
    until(window, "ScoreSheet")
    window.use("side:0", "details", "back", "see-table", "log", "moves", "close", "menu")


@visit("LessonTable", games=GAMES)
def lesson(window, game):
    window.use(f"more:{game}", "learn", *["<return>"] * 5)


@visit("StudyTable", games=GAMES)
def studying(window, game):
    window.use(routes.Study(example(f"{game}-standard-2", 6), from_start=True), "<right>", "<end>", "<h>")
    table = window.scene
    table.try_move(table.study.view.legal_moves()[-1])
    window.wait()
    window.use("answer", "undo")


@visit("StudyTable", "HabitsSheet", games=GAMES)
def coaching(window, game):
    window.use(routes.Study(example(f"{game}-standard-2", 2)))
    window.until(lambda: "mistake:1" in window.targets)
    window.use("why", "next", "<escape>", "habits")
