from concurrent.futures import Future

import pytest
from common.storage import history, statistics
from common.storage.history import Entry
from common.storage.statistics import Summary

from common import catalog
from common.core.record import Player
from common.features.history.page import HistoryPage
from common.features.review.replay import Replay
from common.profile.people import People
from tests.support.driver import AWKWARD_NAMES, example
from tests.support.history import fill_history

BOM, ZOE = (People().named(name).player for name in ("봄", "Zoë"))
HERON, MAGPIE = Player("Heron", "hard"), Player("Magpie", "hard")
HARD = Player("", "hard")


def entry(players, scores, winners, sides=None, mode="standard"):
    sides = sides or tuple((seat,) for seat in range(len(players)))
    return Entry("", None, "garden", mode, players, sides, scores, winners, False)


def test_statistics_by_player_mode_and_opponent():
    results = statistics.by_player(
        [
            entry((BOM, HERON), (70, 60), (0,)),
            entry((MAGPIE, BOM), (80, 50), (0,)),
            entry((BOM, HERON, ZOE, MAGPIE), (90, 40), (0,), sides=((0, 2), (1, 3))),
            entry((BOM,), (30, 45), (1,), sides=((0,), ()), mode="solo-hard"),
        ],
        People(),
    )
    assert {player: Summary.of(games) for player, games in results.items()} == {
        BOM: Summary(4, 2, 90, 60),
        ZOE: Summary(1, 1, 90, 90),
        HARD: Summary(3, 1, 80, 60),
    }
    assert statistics.by_opponent(results[BOM], People()) == {HARD: Summary(3, 2, 90, 70)}
    assert statistics.by_mode(results[BOM]) == {
        ("standard", 2): Summary(2, 1, 70, 60),
        ("standard", 4): Summary(1, 1, 90, 90),
        ("solo-hard", 1): Summary(1, 0, 30, 30),
    }


def test_a_guests_record_is_kept_once_however_often_it_comes():
    for _ in range(2):
        history.add(example("ohanami-shared-win").record())
    assert [entry.winners for entry in history.read_index()[0]] == [(0, 1)]


@pytest.mark.parametrize(
    "damage", [lambda text: b"", lambda text: text[:-20], lambda text: b"\xff\0" + text[99:]]
)
def test_the_index_is_rebuilt_from_the_records(window, damage):
    for name in ("garden-tie", "ohanami-standard-3", "garden-solo-tie"):
        history.add(example(name).record())
    before, index = history.read_index(), history.folder() / "index.jsonl"
    index.write_bytes(damage(index.read_bytes()))
    assert history.read_index() != before
    window.show(HistoryPage(window.app))
    window.until(lambda: "replay" in window.targets)
    assert history.read_index() == before


def test_opening_reads_only_the_chosen_record(window, monkeypatch):
    fill_history(300)
    opened, open_match = [], catalog.open_match
    monkeypatch.setattr(catalog, "open_match", lambda played: opened.append(played) or open_match(played))
    window.show(HistoryPage(window.app))
    window.click("tab:statistics")
    assert len(opened) == 1


def test_assisted_and_abandoned_games_stand_apart(window):
    assisted = example("garden-standard-3")
    assisted.assisted = True
    for match in (example("garden-standard-2"), example("garden-tie"), assisted, example("garden-tie", 5)):
        history.add(match.record())
    window.show(HistoryPage(window.app))
    assert {"Unassisted (2)", "Assisted (1)", "Abandoned (1)"} <= set(window.text.splitlines())
    window.click("kind:assisted")
    assert "60 : 72 : 68" in window.text
    window.click("kind:counted")
    window.click("tab:statistics")
    assert "3 players" not in window.text and "2 players" in window.text


def test_the_list_opens_on_all_games_of_every_kind(window):
    for match in (example("garden-standard-3"), example("ohanami-standard-4"), example("garden-tie", 5)):
        history.add(match.record())
    window.show(HistoryPage(window.app))
    assert {"All (3)", "60 : 72 : 68", "160 : 155 : 153 : 179"} <= set(window.text.splitlines())
    assert "· Abandoned" in window.text
    window.click("game:ohanami")
    assert "All (1)" in window.text and "60 : 72 : 68" not in window.text


def test_a_person_is_one_person_whatever_their_emblem(window):
    for emblem in ("moon", "koi", None):
        match = example("garden-standard-2")
        match.players = (Player("봄", emblem=emblem), HERON)
        history.add(match.record())
    results = statistics.by_player(history.read_index()[0], People())
    assert [(player, len(games)) for player, games in results.items()] == [(BOM, 3), (Player("", "hard"), 3)]


def test_a_game_leads_to_its_replay_its_review_and_sharing(window, monkeypatch):
    monkeypatch.setattr(window.app.runner, "submit", lambda *call: Future())  # the review need not finish
    history.add(example("garden-solo-tie").record())
    page = window.show(HistoryPage(window.app))
    window.key("return")
    assert isinstance(window.scene, Replay)
    for key, scene in (("share", "SharePanel"), ("review", "ReviewPage")):
        window.app.pop_to(page)
        window.wait()
        window.click(key)
        assert type(window.scene).__name__ == scene


def test_deleting_asks_first_and_leaves_no_name_behind(window):
    history.add(example("garden-tie", names=["Secret"]).record())
    window.show(HistoryPage(window.app))
    window.click("delete")
    window.key("return")
    assert len(history.read_index()[0]) == 1
    window.key("delete")
    window.click("option:0")
    assert not any(b"Secret" in path.read_bytes() for path in history.folder().iterdir())
    assert "Every game that you finish is kept here." in window.text


def test_a_damaged_record_is_named_and_kept_aside(window, home):
    fill_history(3)
    newest = history.read_index()[0][0].path
    newest.write_text("{")
    window.show(HistoryPage(window.app))
    window.until(lambda: newest.name in window.text)
    assert ((home / "damaged" / newest.name).read_text(), len(history.read_index()[0])) == ("{", 2)


def test_the_pages_are_tidy(window):
    fill_history(40)
    for name in ("ohanami-standard-4", "garden-standard-4"):
        history.add(example(name, names=AWKWARD_NAMES).record())
    window.show(HistoryPage(window.app))
    for clicks in (["game:ohanami"], ["game:garden", "tab:statistics"], ["by:opponent"]):
        for key in clicks:
            window.click(key)
        window.wait()
        assert window.audit() == []
