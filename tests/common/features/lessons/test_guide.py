"""The rules pages, the welcome, and the cards that introduce a way to play."""

import pytest

from common import catalog, i18n
from common.features.lessons.guide import GuidePage
from common.screens.dialog import Card
from common.screens.introductions import introduce

every_game = pytest.mark.parametrize("game_id", catalog.GAME_IDS)


def open_guide(window, game_id):
    return window.show(GuidePage(window.app, catalog.load_game(game_id)))


def choose(window, game_id, mode, seats):
    """Choose a way to play. Returns the titles of the cards shown before the game began."""
    began, titles = [], []
    introduce(window.app, catalog.load_game(game_id), mode, seats, lambda: began.append(True))
    window.wait()
    while isinstance(window.scene, Card):
        assert not began
        titles.append(next(each.text for each in window.written if not each.text.isdigit()))
        window.key("return")
    assert began == [True]
    return titles


@every_game
def test_enter_reads_every_page_and_each_fits_in_both_languages(window, game_id):
    guide = open_guide(window, game_id)
    for page in guide.pages:
        for text_size in ("large", "normal"):
            window.app.settings.text_size = text_size
            for language in reversed(i18n.LANGUAGES):
                i18n.set_language(language)
                window.app.draw()
                assert window.faults() == []
                assert all(i18n.say(words) in window.text for words in page.paragraphs + page.rulings)
        assert window.text.count("Ruling: ") == len(page.rulings)
        window.key("return")
    assert guide not in window.app.scenes


def test_a_page_is_tidy_at_every_size(window):
    open_guide(window, "garden")
    window.click("page:2")
    assert window.audit() == []


@pytest.mark.parametrize(
    ("game_id", "page", "figures"),
    [
        ("garden", 2, {"+3"}),
        ("garden", 3, {"+6", "1", "3", "6", "10", "15", "21"}),
        ("garden", 4, {"+3", "+10"}),
        ("garden", 5, {"Lines from the pink tower: 67"}),
        ("ohanami", 0, {"Water × 34", "Plants × 35", "Stones × 17", "Cherry blossom × 34"}),
        ("ohanami", 1, {"Rounds 1 and 3", "Pass left", "Round 2", "Pass right"}),
        ("ohanami", 2, {"1 picked last, and places first"}),
        (
            "ohanami",
            4,
            {"Fits no garden: you must discard it", "Fits, but skips 61 numbers: you may discard it"},
        ),
        ("ohanami", 5, {"3", "4", "7", "1, 3, 6…"}),
        ("ohanami", 6, {"14", "105", "15+", "120"}),
        ("ohanami", 7, {"Cherry blossom × 5", "Cherry blossom × 3"}),
    ],
)
def test_the_pictures_show_the_right_figures(window, game_id, page, figures):
    open_guide(window, game_id)
    window.click(f"page:{page}")
    assert figures <= set(window.text.splitlines())


@pytest.mark.parametrize(
    ("game_id", "rulings", "designer"), [("garden", 6, "Loomis"), ("ohanami", 2, "Benndorf")]
)
def test_the_rulings_and_credits_are_there(window, game_id, rulings, designer):
    guide = open_guide(window, game_id)
    assert sum(len(page.rulings) for page in guide.pages) == rulings
    for _ in guide.pages:
        window.key("page down")
    assert all(word in window.text for word in (designer, "unofficial", "Pretendard"))


def test_the_card_for_teams_names_the_partners(window):
    introduce(window.app, catalog.load_game("garden"), "standard", 4, print, ["봄", "여름", "가을", "겨울"])
    window.wait()
    assert "봄 & 가을 play against 여름 & 겨울." in window.text
    window.key("f2")
    assert "봄 & 가을 팀과 여름 & 겨울 팀이 겨뤄요." in window.text


def test_each_way_to_play_is_introduced_once(window):
    assert choose(window, "garden", "standard", 2) == choose(window, "ohanami", "standard", 4) == []
    assert choose(window, "garden", "solo-hard", 1) == ["Playing alone"]
    assert choose(window, "garden", "solo-easy", 1) == []
    assert len(choose(window, "garden", "tournament", 4)) == 2
    assert choose(window, "garden", "standard", 4) == choose(window, "garden", "tournament", 3) == []


@pytest.mark.parametrize(("mode", "seats"), [("standard", 4), ("tournament", 2), ("solo-easy", 1)])
def test_a_card_fits_and_escape_starts_nothing(window, mode, seats):
    began = []
    introduce(window.app, catalog.load_game("garden"), mode, seats, lambda: began.append(True))
    window.wait()
    window.app.settings.text_size = "large"
    for _ in i18n.LANGUAGES:
        window.key("f2")
        assert window.faults() == []
    window.key("escape")
    assert not began and not window.app.settings.introduced


def test_the_arrows_turn_the_pages_wherever_the_focus_is(window):
    guide = open_guide(window, "garden")
    window.use("<left>", "<right>", "<tab>", "<right>")
    assert guide.index == 2
    window.key("left")
    assert guide.index == 1
