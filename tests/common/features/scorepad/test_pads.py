"""A boxed game's score pad: kept while it is unfinished, and in the history afterwards."""

import json
import re

import pytest
from common.storage import boxed, history, pads, people
from common.storage.boxed import Pad
from common.storage.pads import PadFile

from common import catalog
from common.core.errors import Malformed
from common.core.record import Player
from common.features.history.page import HistoryPage
from common.features.lessons.guide import GuidePage
from common.features.scorepad.page import ScorePadPage
from common.features.scorepad.setup import score_pad_part
from common.plugin.scorepad import BoxedGame
from common.saves.lock import Lock
from common.screens.table.sheet import ScoreSheet
from tests.garden import test_scorepad as garden
from tests.ohanami import test_scorepad as ohanami
from tests.support.driver import AWKWARD_NAMES, SIZES, example


def stored_pad(name, names=("Ann", "Bo", "Cy", "Di")):
    match = example(name)
    entries = (garden if match.game.id == "garden" else ohanami).stored(name).written()
    return Pad(match.game.id, match.mode, tuple(map(Player, names[: len(match.players)])), entries)


def leave_unfinished(name="ohanami-standard-2", **names):
    (file := PadFile.new()).write(stored_pad(name, **names))
    return file


def count(window, pad):
    scorer = window.show(score_pad_part(pad.game).make_scorer(window.app, BoxedGame.of(pad)))
    window.click("count")
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    window.wait()
    return scorer


def scores_in_history():
    return [entry.scores for entry in history.read_index()[0]]


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_each_entry_is_stored_at_once_and_the_pad_comes_back(window, game_id):
    window.app.settings.names = ["봄"]
    for place in ("box", f"game:{game_id}", "score"):
        window.click(place)
    assert pads.unfinished() == []
    scorer = window.scene
    for key in ("1", "2"):
        window.key(key)
        assert [each.pad.entries for each in pads.unfinished()] == [scorer.entries()]
    window.key("escape")
    assert isinstance(window.scene, ScorePadPage) and "A score pad is unfinished" in window.text
    window.key("return")
    assert (window.scene.entry, window.scene.side_names()) == (scorer.entry, ["봄", "Player 2"])
    window.app.home()
    window.wait()
    window.click("continue")
    assert window.scene.entry == scorer.entry


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_the_rules_are_a_click_or_a_key_away(window, game_id):
    for place in ("box", f"game:{game_id}", "score", "rules"):
        window.click(place)
    assert isinstance(window.scene, GuidePage)
    window.key("escape")
    window.key("f1")
    assert isinstance(window.scene, GuidePage)


@pytest.mark.parametrize("name", ["garden-tournament-4", "garden-solo-hard-1", "ohanami-shared-win"])
def test_a_counted_pad_is_in_the_history_as_the_same_game_on_screen_would_be(window, home, name):
    people.seat([Player("Ann", emblem="moon")])
    count(window, stored_pad(name))
    assert "This game is now in the history." in window.text
    window.app.home()
    (entry,), played = history.read_index()[0], history.summarise("", example(name))
    assert (entry.sides, entry.scores, entry.winners) == (played.sides, played.scores, played.winners)
    assert entry.boxed and entry.players[0] == people.load().listed[0].player
    assert entry.players[0].emblem == "moon"
    assert list((home / "pads").iterdir()) == []
    (history.folder() / "index.jsonl").unlink()
    assert [history.learn(path) for path in history.read_index()[1]] == [entry]


def test_correcting_the_entries_replaces_the_game(window):
    scorer = count(window, stored_pad("ohanami-standard-2"))
    (first,) = history.read_index()[0]
    for place in ("details", "undo", "figure:0", "figure:0:minus"):
        window.click(place)
    assert len(pads.unfinished()) == 1
    window.click("count")
    (second,), unknown = history.read_index()
    assert (second.ended, second.scores, unknown) == (first.ended, scorer.entry.sheet().scores, [])
    assert second.scores != first.scores and pads.unfinished() == []


def test_a_look_at_the_result_halfway_leaves_the_pad_unfinished(window):
    for place in ("box", "game:ohanami", "score", "pad:3", "count", "option:0"):
        window.click(place)
    window.key("escape")
    window.wait()
    window.app.home()
    assert (len(pads.unfinished()), scores_in_history()) == (1, [(9, 0)])
    window.wait()
    for place in ("continue", "pad:4", "count", "option:0"):
        window.click(place)
    assert (pads.unfinished(), scores_in_history()) == ([], [(9, 12)])


def test_a_blank_pad_is_no_game_and_one_that_the_history_cannot_take_is_kept(window, home):
    for place in ("box", "game:ohanami", "score", "count", "option:0"):
        window.click(place)
    assert scores_in_history() == []
    home.mkdir(exist_ok=True)
    history.folder().touch()
    count(window, stored_pad("ohanami-standard-2"))
    assert "It could not be saved" in window.text and len(pads.unfinished()) == 1


def test_the_released_version_takes_no_pad_for_a_record():
    history.add_boxed("1", stored_pad("garden-standard-2"))
    (entry,) = history.read_index()[0]
    assert not re.fullmatch(r"(\d{8}T\d{6}Z)-\w+\.json", entry.name)


def test_the_history_marks_itemises_counts_and_deletes_a_boxed_game(window):
    history.add_boxed("1", stored_pad("ohanami-standard-4", ["Secret", *AWKWARD_NAMES[:3]]))
    window.show(HistoryPage(window.app))
    assert "Real box" in window.text and "replay" not in window.targets
    window.click("sheet")
    assert {"160", "155", "153", "179", "Total"} <= set(window.text.splitlines())
    assert window.audit(SIZES[:1]) == []
    window.key("escape")
    window.click("tab:statistics")
    assert "Secret" in window.text
    for place in ("tab:games", "delete", "option:0"):
        window.click(place)
    assert not any(b"Secret" in path.read_bytes() for path in history.folder().iterdir())


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("garden-standard-2", {"entries": {"marks": {"d4": "koi"}}}),
        ("garden-standard-2", {"entries": {"marks": {"a1": "empty"}}}),
        ("garden-standard-2", {"entries": {"flocks": [1, 2, 3]}}),
        ("garden-standard-2", {"mode": "solo-easy"}),
        ("ohanami-standard-2", {"entries": {"counts": [-1] * 14}}),
        ("ohanami-standard-2", {"entries": {"counts": ["1"] * 14}}),
        ("ohanami-standard-2", {"game": "chess"}),
        ("ohanami-standard-2", {"players": [{"name": "\x1b"}, {"name": "Bo"}]}),
    ],
)
def test_an_impossible_pad_is_refused(tmp_path, name, change):
    data = json.loads(boxed.dumps(stored_pad(name)))
    data["pad"] |= change
    (tmp_path / "pad").write_text(json.dumps(data))
    with pytest.raises(Malformed, match="not a sound score pad"):
        boxed.load(tmp_path / "pad")


def test_damaged_pads_are_set_aside_with_a_message_and_cost_no_other(window, home):
    valid, damaged = leave_unfinished(), leave_unfinished()
    damaged.path.write_bytes(damaged.path.read_bytes().replace(b"ohanami", b"chess"))
    window.click("box")
    window.until(lambda: "was damaged" in window.text)
    assert [each.file for each in pads.unfinished()] == [valid]
    history.add_boxed("1", stored_pad("garden-standard-2"))
    (entry,) = history.read_index()[0]
    entry.path.write_text("{")
    window.show(HistoryPage(window.app))
    window.until(lambda: entry.name in window.text)
    assert {path.name for path in (home / "damaged").iterdir()} == {damaged.path.name, entry.name}


def test_a_pad_is_neither_opened_nor_abandoned_while_another_window_has_it(window):
    lock = Lock(leave_unfinished().lock)
    lock.acquire()
    for places in (["box", "continue"], ["unfinished", "abandon", "option:0"]):
        for place in places:
            window.click(place)
        assert "already being played" in window.text
        window.key("escape")
    lock.release()
    window.click("abandon")
    window.click("option:0")
    assert pads.unfinished() == []


def test_the_offer_of_unfinished_pads_is_tidy(window):
    window.app.settings.names = list(AWKWARD_NAMES)
    for _ in range(2):
        leave_unfinished("garden-standard-4", names=AWKWARD_NAMES)
    window.click("box")
    assert "2 score pads are unfinished" in window.text and window.audit(SIZES[:1]) == []
