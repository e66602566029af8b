"""The postcard of a game that was played with the real box."""

import pygame
import pytest

from common.features.games.page import GamesPage
from common.features.scorepad.setup import score_pad_part
from common.features.share.postcard import draw_postcard
from common.saves.files import home
from common.screens.table.sheet import ScoreSheet
from tests.support.audit import RecordingCanvas
from tests.support.driver import AWKWARD_NAMES, SIZES
from tests.support.pads import store_pad, stored_pad


@pytest.mark.parametrize("name", ["garden-standard-4", "garden-solo-hard-1", "ohanami-standard-4"])
def test_it_holds_the_names_and_the_scores_and_no_deal_code(window, name):
    pad = stored_pad(name, names=("Ann", "", "Ann", "Di"))
    draw_postcard(canvas := RecordingCanvas(window.app.canvas), pad, 1)
    text = "\n".join(written.text for written in canvas.written)
    assert all(word in text for word in ("Ann", "Played with the real box", *map(str, pad.sheet().scores)))
    assert ("Player 2" in text, "Deal code" in text) == (pad.seats > 1, False)
    assert [written.text for written in canvas.written if written.clipped] == []


@pytest.mark.parametrize("name", ["garden-standard-2", "ohanami-standard-4"])
def test_the_result_and_the_history_save_the_same_postcard(window, name):
    def save():
        window.use("share", "postcard")
        window.until(lambda: "Saved as" in window.text)

    pad = stored_pad(name)
    window.show(score_pad_part(pad.game).make_scorer(window.app, pad))
    window.click("count")
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    save()
    window.app.home()
    window.show(GamesPage(window.app))
    save()
    first, second = (home() / "shared").glob("*.png")
    assert first.read_bytes() == second.read_bytes()
    assert pygame.image.load(first).size == (1600, 1000)


def test_its_panel_and_its_score_sheet_are_tidy(window):
    store_pad(window.profile, stored_pad("ohanami-standard-4", names=AWKWARD_NAMES))
    window.show(GamesPage(window.app))
    for steps in (("sheet",), ("close", "share", "postcard")):
        window.use(*steps)
        window.wait()
        assert window.audit(SIZES[:1]) == []
    assert "folder" in window.targets and {"png", "gif", "json"}.isdisjoint(window.targets)
