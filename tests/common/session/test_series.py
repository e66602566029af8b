"""The tally over a run of rematches."""

import pytest

from common.features.review.table import StudyTable
from common.screens.table.sheet import ScoreSheet
from common.screens.table.tally import named, same_deal_remarks
from common.session.series import Played, wins
from tests.support.driver import AWKWARD_NAMES, SIZES, example
from tests.support.review import quick_judge  # noqa: F401


def played(sides, scores, winners, deal=None):
    return Played(tuple(map(frozenset, sides)), scores, winners, deal)


def said(*series):
    return [" ".join(str(remark.text).split()) for remark in same_deal_remarks(series)]


def tally(*series):
    return named(wins(series), series[-1].players)


def test_one_game_is_not_added_up():
    assert said(played("AB", (9, 1), (0,), 1)) == []


def test_wins_follow_the_players_from_seat_to_seat_and_a_shared_one_counts_for_each():
    games = (
        played("ABC", (1, 9, 2), (1,)),
        played("BCA", (9, 9, 2), (0, 1)),
        played("CAB", (1, 2, 9), (2,)),
    )
    assert tally(*games) == [("B", 3), ("C", 1), ("A", 0)]


def test_partners_stand_together_until_they_have_played_apart():
    first, second = played(["AC", "BD"], (70, 60), (0,), 1), played(["BD", "CA"], (50, 55), (1,), 1)
    assert said(first, second) == ["This deal, 2 games added up: A & C (125) · B & D (110)"]
    assert tally(first, second) == [("A & C", 2), ("B & D", 0)]
    assert tally(played("DABC", (1, 9, 1, 1), (1,)), first) == [("A", 2), ("C", 1), ("B & D", 0)]


def test_a_solo_player_is_tallied_against_the_rival_and_nothing_is_added_up():
    lost, won = played(["A", ""], (1, 9), (1,), 1), played(["A", ""], (9, 1), (0,), 1)
    assert (tally(lost, lost, won), said(lost, lost, won)) == ([("Rival", 2), ("A", 1)], [])


@pytest.mark.parametrize(
    ("deals", "sums"),
    [
        ((1, 1, 1), ["This deal, 3 games added up: C (333) · B (222) · A (111)"]),
        ((2, 1, 1), ["This deal, 2 games added up: C (330) · B (220) · A (110)"]),
        ((1, 1, 2), []),
        ((None, None, None), []),
    ],
)
def test_only_the_latest_games_of_one_deal_are_added_up(deals, sums):
    games = (("ABC", (1, 2, 3), (2,)), ("BCA", (20, 30, 10), (1,)), ("CAB", (300, 100, 200), (0,)))
    assert said(*(played(*game, deal) for game, deal in zip(games, deals, strict=True))) == sums


def play_again(window, match):
    """The moves of a stored game, whose deal is on the table."""
    session = window.scene.session
    for step in match.steps[session.authority.match.cursor :]:
        session.submit(*step)
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    window.wait(1)
    return " ".join(window.text.split())


def test_the_result_adds_up_a_swapped_deal_and_cannot_be_taken_back(window):
    match = example("garden-standard-2", names=["Ann", "Bo"])
    total = sum(match.view(None).sheet().scores)
    window.sit(example("garden-standard-2", names=["Ann", "Bo"]))
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    window.wait(1)
    assert "Wins" not in window.text
    window.click("details")
    window.click("same-deal")
    session = window.scene.session
    words = play_again(window, match)
    assert f"2 games added up: Bo ({total}) · Ann ({total})" in words
    assert "Wins after 2 games Bo 1 Ann 1" in words
    assert [each.rect.h > 40 for each in window.written if each.text == "1"].count(True) == 2
    session.undo()
    assert (session.question, session.over, len(session.series())) == (None, True, 2)


def test_a_deal_swapped_from_its_review_is_added_to_it_tidily(window):
    match = example("garden-standard-3", names=AWKWARD_NAMES[1:])
    window.show(StudyTable(window.app, match))
    window.key("escape")
    window.click("same-deal")
    assert "This deal, 2 games added up" in play_again(window, match)
    assert window.audit(SIZES[:1]) == []
