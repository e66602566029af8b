"""A score pad: kept while it is unfinished, and in the history afterwards."""

import errno
from dataclasses import replace

import pytest
from msgspec import structs

from common import catalog
from common.core.errors import Malformed
from common.features.games.page import GamesPage
from common.features.lessons.guide import GuidePage
from common.features.scorepad.model import OpenPad
from common.features.scorepad.seating import ScorePadSeating
from common.features.scorepad.setup import score_pad_part
from common.features.standings import model as standings
from common.profile import people
from common.profile.results import PastGame
from common.screens import routes
from common.screens.table import seated
from common.screens.table.sheet import ScoreSheet
from tests.support.driver import AWKWARD_NAMES, SIZES, example
from tests.support.pads import leave_unfinished, store_pad, stored_pad, unfinished_pads
from tests.support.profiles import add_person, past_games, read, write


def count(window, pad):
    scorer = window.show(score_pad_part(pad.game).make_scorer(window.app, pad))
    window.click("count")
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    window.wait()
    return scorer


def scores_in_history(window):
    return [past.summary.scores for past in past_games(window.profile)]


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_each_entry_is_stored_at_once_and_the_pad_comes_back(window, game_id):
    write(window.profile, people.rename, window.profile.people.current.id, "봄")
    for place in ("night", "box", f"game:{game_id}", "score"):
        window.click(place)
    assert unfinished_pads(window.profile) == []
    scorer = window.scene
    for key in ("1", "2"):
        window.key(key)
        assert [each.entries for each in unfinished_pads(window.profile)] == [scorer.entries()]
    window.key("escape")
    assert isinstance(window.scene, ScorePadSeating) and "Continue scoring" in window.text
    window.key("return")
    assert (window.scene.entry, window.scene.side_names()) == (scorer.entry, ["봄", "Player 2"])
    window.app.home()
    window.wait()
    window.click("continue")
    assert window.scene.entry == scorer.entry


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_the_rules_are_a_click_or_a_key_away(window, game_id):
    for place in ("night", "box", f"game:{game_id}", "score", "rules"):
        window.click(place)
    assert isinstance(window.scene, GuidePage)
    window.key("escape")
    window.key("f1")
    assert isinstance(window.scene, GuidePage)


@pytest.mark.parametrize("name", ["garden-tournament-4", "garden-solo-hard-1", "ohanami-shared-win"])
def test_a_counted_pad_is_in_the_history_as_the_same_game_on_screen_would_be(window, name):
    ann = add_person(window.profile, "Ann")
    count(window, stored_pad(name, [ann, "Bo", "Cy", "Di"]))
    assert "This game is now among the past games." in window.text
    window.app.home()
    (past,) = past_games(window.profile)
    assert past.summary == structs.replace(
        PastGame.of_match(example(name), "", past.ended).summary, score_pad=True
    )
    assert (past.players[0], past.kind, unfinished_pads(window.profile)) == (ann.player, "casual", [])


def test_correcting_the_entries_replaces_the_game(window):
    scorer = count(window, stored_pad("ohanami-standard-2"))
    (first,) = past_games(window.profile)
    for place in ("details", "correct", "figure:0", "figure:0:minus"):
        window.click(place)
    assert len(unfinished_pads(window.profile)) == 1
    window.click("count")
    (second,) = past_games(window.profile)
    assert (second.ended, second.summary.scores) == (first.ended, scorer.entry.sheet().scores)
    assert second.summary.scores != first.summary.scores and unfinished_pads(window.profile) == []


def test_a_look_at_the_result_halfway_leaves_the_pad_unfinished(window):
    for place in ("night", "box", "game:ohanami", "score", "pad:3", "count", "count"):
        window.click(place)
    window.key("escape")
    window.wait()
    window.app.home()
    assert (len(unfinished_pads(window.profile)), scores_in_history(window)) == (1, [])
    window.wait()
    for place in ("continue", "pad:4", "count", "count"):
        window.click(place)
    assert (unfinished_pads(window.profile), scores_in_history(window)) == ([], [(9, 12)])


@pytest.mark.parametrize(("game_id", "figure"), [("ohanami", ["pad:3"]), ("garden", ["figure:0", "pad:9"])])
def test_one_figure_counted_anyway_and_then_abandoned_is_no_game(window, game_id, figure):
    profile = window.profile
    for place in ("night", "box", f"game:{game_id}", "score", *figure, "count", "count"):
        window.click(place)
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    assert scores_in_history(window) == [(9, 0)]
    while not isinstance(window.scene, ScorePadSeating):
        window.key("escape")
    window.use(routes.Games("unfinished"), "abandon", "abandon")
    assert (scores_in_history(window), unfinished_pads(profile)) == ([], [])
    assert read(profile, standings.rank, profile.people, standings.Period()) == standings.Standings([], 0, 0)


def test_a_blank_pad_is_no_game(window):
    for place in ("night", "box", "game:ohanami", "score", "count", "count"):
        window.click(place)
    assert isinstance(window.scene, ScoreSheet) and scores_in_history(window) == []


def test_a_pad_that_a_full_disk_refuses_is_stored_once_there_is_room(window, monkeypatch):
    def refuse_writes(work, *, writing, run=window.profile.database.run):
        if writing:
            raise OSError(errno.ENOSPC, "full")
        return run(work, writing=False)

    pad = leave_unfinished(window.profile)
    with monkeypatch.context() as patch:
        patch.setattr(window.profile.database, "run", refuse_writes)
        window.show(score_pad_part(pad.game).make_scorer(window.app, pad)).finish()
        assert (scores_in_history(window), unfinished_pads(window.profile)) == ([], [pad])
    assert (scores_in_history(window), unfinished_pads(window.profile)) == ([pad.sheet().scores], [])


def test_the_history_marks_itemises_counts_and_deletes_a_pad(window):
    seated = [add_person(window.profile, name) for name in ("Ann", *AWKWARD_NAMES[:3])]
    store_pad(window.profile, stored_pad("ohanami-standard-4", seated))
    window.show(GamesPage(window.app))
    assert "· Score pad" in window.text and "review" not in window.targets
    window.click("sheet")
    assert {"160", "155", "153", "179", "Total"} <= set(window.text.splitlines())
    assert window.audit(SIZES[:1]) == []
    window.key("escape")
    window.use(routes.PlayerPage(window.profile.people.named("Ann").id))
    assert {"Ann", "of 1 game", "4 players", "The last game"} <= set(window.text.splitlines())
    window.click("recent:0")
    assert "Total" in window.text
    for place in ("close", "back", "delete", "delete"):
        window.click(place)
    assert past_games(window.profile) == []


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("garden-standard-2", {"entries": {"marks": {"d4": "koi"}}}),
        ("garden-standard-2", {"entries": {"marks": {"a1": "empty"}}}),
        ("garden-standard-2", {"entries": {"flocks": [1, 2, 3]}}),
        ("garden-standard-2", {"mode": "solo-easy"}),
        ("ohanami-standard-2", {"entries": {"counts": [-1] * 14}}),
        ("ohanami-standard-2", {"entries": {"counts": ["1"] * 14}}),
    ],
)
def test_an_impossible_pad_is_refused(name, change):
    with pytest.raises(Malformed):
        replace(stored_pad(name), **change).sheet()


def test_a_pad_is_neither_opened_nor_abandoned_while_another_window_has_it(window):
    elsewhere = OpenPad(window.profile, leave_unfinished(window.profile))
    window.wait()
    for places in (["night", "box", "continue"], [routes.Games("unfinished"), "abandon", "abandon"]):
        window.use(*places)
        assert "already being played" in window.text
        window.key("escape")
    elsewhere.close()
    window.click("abandon")
    window.click("abandon")
    assert unfinished_pads(window.profile) == []


def test_the_offer_of_unfinished_pads_is_tidy(window):
    seated = [add_person(window.profile, name) for name in AWKWARD_NAMES]
    write(window.profile, people.set_party, [person.id for person in seated])
    for _ in range(2):
        leave_unfinished(window.profile, "garden-standard-4", names=seated)
    window.wait()
    window.use("night", "box")
    assert window.audit(SIZES[:1]) == []
    window.click("continue")
    assert isinstance(window.scene, GamesPage)


@pytest.mark.parametrize("side", [0, 3])
def test_the_cushions_stand_in_the_order_of_the_plates(window, monkeypatch, side):
    cushions = {}
    monkeypatch.setattr(
        seated, "_draw_seated", lambda _, foot, each, scale: cushions.update({each.side: foot.x})
    )
    count(window, stored_pad("ohanami-standard-4"))
    window.click(f"side:{side}")
    plates = sorted(range(4), key=lambda each: window.targets[f"side:{each}"].rect.x)
    assert sorted(cushions, key=cushions.get) == plates
