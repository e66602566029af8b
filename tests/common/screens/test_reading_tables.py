"""What a screen reader is told at a table, and what is kept from it."""

import re
from dataclasses import replace
from itertools import dropwhile

import pytest
from accesskit import Action

from common import catalog
from common.core.match import Match
from common.i18n import say
from common.screens import routes
from ohanami.scoring_help import still_out
from tests.support.driver import example, new_match
from tests.support.listener import Listener

READING_KEYS = {
    "garden": ["i", "o", "t", "m", "q", "f3"],
    "ohanami": ["i", "o", "t", "m", "g", "1", "2", "f3"],
}


def listen(window, match):
    window.sit(match)
    return Listener(window)


def test_a_garden_turn_by_ear(window):
    reader = listen(window, new_match("garden", ["human", "human"], seed=3))
    assert reader.announced == ["Spring Garden table. K lists the keys. For the eyes of Seat 0 only."]
    assert reader.press("return") == "Seat 0's turn."
    assert reader.press("i") == "koi, white-eye with tulip."
    assert reader.press("o") == "30 tiles in the bag."
    assert reader.press("m") == "No moves yet. c4, flycatcher with plumeria. d3, tanager with tulip."
    assert reader.press("return") == ""
    assert reader.focused.label == "c3, as tanager, flock +2, your line +2, Seat 1 +2"
    assert reader.press("n") == "c4, flycatcher with plumeria. d3, tanager with tulip."
    assert reader.press("q") == (
        "Pink tower. c1 to c6: empty, empty, empty, plumeria, empty, empty. Plumeria × 1: +1."
    )
    assert reader.press("return") == "Seat 0: koi as tanager on c3, flock of 2. For the eyes of Seat 1 only."
    assert (
        reader.press("t")
        == "Seat 0: 2, 6 if it ended now, pink tower. Seat 1: 0, 4 if it ended now, blue tower."
    )
    assert reader.press("m") == "Seat 0: koi as tanager on c3, flock of 2."


def test_the_arrows_reach_every_place_from_every_tower(window):
    reader = listen(window, new_match("garden", ["human", "easy"], seed=3))
    reader.press("g")
    assert reader.focused.label == "d4, The pond: nothing goes here"
    for tower in ("Blue tower.", "Green tower.", "Pink tower."):
        assert reader.press("r") == tower
        assert window.focus == "cell:d4"
        targets, reached = window.scene.controls.targets, [window.scene.controls.focus]
        for key in reached:
            reached += set(targets[key].neighbours.values()).difference(reached)
        assert len(reached) == 37
    reader.press("up")
    assert reader.focused.label == "d5, empty"


def test_the_pond_has_neighbours_and_a_place_in_its_line(window):
    reader = listen(window, new_match("garden", ["human", "easy"], seed=3))
    assert reader.press("g", "n") == "c4, flycatcher with plumeria. d3, tanager with tulip."
    assert "d1 to d7: empty, empty, tulip, the pond, empty, empty, empty." in reader.press("up", "q")
    reader.press("g")
    assert reader.catch_up() == "Koi"


@pytest.mark.parametrize("game", ["garden", "ohanami"])
def test_every_tab_stop_is_named(window, game):
    reader = listen(window, new_match(game, ["human", "easy"], seed=3))
    for _ in range(40):
        reader.press("tab")
        assert window.scene.controls.focused.rect and reader.focused.label


def test_each_choice_of_a_kois_bird_is_told(window):
    reader = listen(window, new_match("garden", ["human", "easy"], seed=3))
    reader.press("return")
    said = [reader.press("b") for _ in range(5)]
    assert len(set(said)) == 5
    assert said[-1].startswith("The best bird. c3, as tanager, flock +2")


def test_a_take_back_and_a_redo_are_announced(window):
    reader = listen(window, new_match("garden", ["human", "easy"], seed=3))
    assert reader.press("k").endswith("Take back (U). Redo (Y). Hint (H). Move log (L). Rules (F1).")
    reader.press("return", "return")
    window.until(lambda: len(window.scene.table.view.position.log) == 2 and not window.scene.timeline.busy)
    assert reader.press("u") == "The move is taken back. Seat 0's turn."
    assert reader.press("y") == "The move is played again. Seat 0's turn."


def test_the_count_and_the_result_add_up(window):
    match = example("garden-standard-2", None, ["Ann", "Bo"])
    view, reader = match.view(None), Listener(window)
    (ann, bo), flocks = view.sheet().scores, view.position.flocks[0]
    window.sit(match)
    window.until(lambda: "details" in window.targets)
    reader.catch_up()
    assert f"Total {ann}: flocks {flocks} + lines {ann - flocks}." in " ".join(reader.announced)
    assert {f"Ann {ann}", f"Bo {bo}"} <= set(re.split(r"[:,.] ", reader.press("f3")))
    reader.ask(Action.CLICK, "Details")
    assert f"Total, {ann}, {bo}." in reader.press("f3")


def test_the_study_table_tells_each_steps_move_and_its_verdict(window):
    match, reader = example("garden-standard-2", 4, ["Ann", "Bo"]), Listener(window)
    window.use(routes.Study(match))
    window.until(lambda: len(window.scene.judge.turns) == 4)
    reader.press("end")
    said = reader.press("left")
    assert said.startswith("Played")
    assert say(match.game.describe_move(match.steps[3][0])) in said.lower()
    assert reader.press("f3").startswith("Review: Spring Garden.")


def test_a_turning_board_keeps_the_focus(window):
    window.app.settings.speed = "normal"
    window.sit(new_match("garden", ["human", "easy"], seed=3))
    window.until(lambda: not window.scene.timeline.busy)
    window.use("<g>", "<r>")
    window.wait(0.2)
    assert window.scene.table.rig.angle % 120
    assert window.focus == "cell:d4"


def test_an_ohanami_turn_by_ear(window):
    reader = listen(window, match := new_match("ohanami", ["human", "easy"], seed=3))
    assert reader.press("i").startswith("20 water, 29 cherry blossom, 35 stones, ")
    assert [reader.press("return") for _ in range(3)] == [
        "20 picked.",
        "29 picked.",
        "Seat 0 places. 20 water.",
    ]
    assert reader.press("return", "return") == "20 into garden 1."
    assert reader.catch_up() == "29 cherry blossom, skips 8 numbers in garden 1"
    reader.press("return")
    assert reader.focused.label == "Garden 1: 20. 29: skips 8 numbers"
    said = reader.press("return")
    rivals = ", ".join(say(match.game.describe_move(move)) for (move,) in match.steps[3:5])
    assert said == f"29 into garden 1. Seat 1: {rivals}. Round 1 of 3, Turn 2 of 5. Seat 0: pick two cards."
    assert reader.press("g") == "Seat 0: 20 to 29; empty; empty."
    assert (
        reader.press("1") == "Seat 0: 20 to 29; empty; empty. water 1, plants 0, stones 0, cherry blossom 1."
    )
    assert reader.press("o").startswith(f"Seat 1: {match.view(0).position.gardens[1][0][0]}")


def test_tab_goes_through_the_gardens_to_the_discard_box(window):
    reader, stops = listen(window, new_match("ohanami", ["human", "easy"], seed=3)), []
    for key in ["return"] * 4 + ["tab"] * 3:
        reader.press(key)
        stops.append(reader.catch_up().partition(":")[0])
    assert stops[3:] == ["Garden 1", "Garden 2", "Garden 3", "Discard"]


def test_the_focus_waits_for_an_announcement_unless_the_player_moves_it(window):
    reader = listen(window, new_match("ohanami", ["human", "easy"], seed=3))
    assert (reader.press("return"), reader.focused.label) == ("20 picked.", "20 water")
    window.wait(1)
    assert reader.focused.label == "29 cherry blossom"
    reader.press("i", "right")
    assert reader.focused.label == "35 stones"


def test_a_focus_that_returns_before_its_leaving_was_told_is_named_again(window):
    reader = listen(window, new_match("ohanami", ["human", "easy"], seed=3))
    reader.press("return")
    assert reader.press("left") == "20 water, picked."


def test_a_control_that_comes_back_is_a_new_node(window):
    reader = listen(window, new_match("ohanami", ["human", "easy"], seed=3))
    for _ in range(14):
        reader.press("return")
    present, gone = set(), set()
    for update in reader.updates:
        numbers = set(dict(update.nodes))
        assert not numbers & gone
        present, gone = numbers, gone | (present - numbers)
    assert len(gone) > 20


def test_the_scores_key_says_who_gets_the_hand(window):
    reader = listen(window, new_match("ohanami", ["human", "easy", "easy"]))
    assert reader.press("t").endswith("Round 1 of 3, Turn 1 of 5. Pass left, to Seat 1.")


def test_a_hint_names_its_move(window):
    reader = listen(window, new_match("garden", ["human", "easy"], seed=3))
    said = reader.press("tab", "tab", "tab", "h")
    assert said.startswith("Koi as tanager on ")
    assert window.scene.table.context.suggestion.cell in said
    assert "turn" not in said
    assert reader.catch_up() == "Koi, suggested"
    assert "The move to play: koi as tanager on " in reader.press("f3")


def test_a_panel_is_read_out_as_it_opens(window):
    reader = listen(window, new_match("garden", ["human", "easy"], seed=3))
    reader.ask(Action.CLICK, "Not yet seen")
    assert sum(map(int, re.findall(r"\d", reader.announced[-1]))) == 32
    reader.ask(Action.CLICK, "How to score")
    assert reader.announced[-1].endswith("1: +1; 2: +3; 3: +6; 4: +10; 5: +15; 6: +21.")
    window.app.home()
    reader = listen(window, match := example("ohanami-standard-2", 30, ["Ann", "Bo"]))
    reader.press("return")
    ann, bo = match.view(None).position.pad[0].points
    said = reader.press("s")
    assert said.startswith(f"After round 1, Water: Ann +{ann}, Bo +{bo}. Water: 3 points a card.")
    assert said.endswith("Scored after round 3.")
    fitting, _water, cards = reader.press("n").partition("Water: ")
    assert fitting.startswith("Garden 1: Cards that fit above ")
    assert set(map(int, re.findall(r"\d+", cards))) == set(still_out(match.view(None).position))
    assert reader.press("n") == ""


def test_without_help_a_place_tells_no_gain_and_a_line_no_worth(window):
    window.app.settings.help = "none"
    reader = listen(window, new_match("garden", ["human", "easy"], seed=3))
    reader.press("right", "return")
    assert reader.focused.label == "c3, open"
    assert reader.press("q") == "Pink tower. c1 to c6: empty, empty, empty, plumeria, empty, empty."
    assert reader.press("t") == "Seat 0: 0, pink tower. Seat 1: 0, blue tower."


def test_the_table_speaks_korean(window):
    reader = listen(window, example("garden-standard-2", 8, ["봄", "별"]))
    window.key("f2")
    window.key("return")
    said = [reader.press(key) for key in "iotmqk"]
    assert all(said)
    english = [words for words in (*said, *reader.sent[-1]) if any(map(is_english, words.split()))]
    assert english == []


def is_english(word):
    return word.isascii() and word.islower() and word.strip(".,:").isalpha()


@pytest.mark.parametrize("game", ["garden", "ohanami"])
def test_each_step_of_a_lesson_is_announced_once_and_enter_follows_it(window, game):
    reader = Listener(window)
    window.use(routes.Lesson(catalog.load_game(game)))
    lesson, steps = window.scene, {}
    reader.catch_up()
    for _ in range(100):
        if window.scene is not lesson:
            break
        steps[lesson.progress.index] = say(lesson.progress.words)
        reader.press("return")
    assert reader.catch_up() == "Play an easy rival"
    assert len(steps) == len(lesson.progress.lesson.steps)
    assert [" ".join(reader.announced).count(words) for words in steps.values()] == [1] * len(steps)


def with_other_secrets(match, kept):
    """The same game with the rest of the bag or the deck in the opposite order."""
    played = match.record()
    pile = "bag" if "bag" in played.deal else "deck"
    hidden = iter([piece for place, piece in enumerate(played.deal[pile]) if place not in kept][::-1])
    pieces = [piece if place in kept else next(hidden) for place, piece in enumerate(played.deal[pile])]
    other = Match(match.game, replace(played, deal=played.deal | {pile: pieces}, seed=2))
    assert other.view(1) != match.view(1)
    return other


def all_that_is_told(window, match, before=(), after=()):
    """Every word of every update that comes after the keys `before`, with all the reading keys pressed."""
    window.app.home()
    reader = listen(window, match)
    for key in before:
        reader.updates.clear()
        reader.press(key)
    for key in (*READING_KEYS[match.game.id], *after):
        reader.press(key)
    assert len(reader.updates) > len(READING_KEYS[match.game.id])
    reader.stop()
    return reader.sent


@pytest.mark.parametrize(("game", "own"), [("garden", {0, 1}), ("ohanami", set(range(10)))])
def test_other_hidden_pieces_give_the_same_words(window, game, own):
    match = new_match(game, ["human", "human", "human"])
    other = with_other_secrets(match, own)
    told = [all_that_is_told(window, each, ["return"], ["return", "tab"]) for each in (match, other)]
    assert told[0] == told[1]


@pytest.mark.parametrize("game", ["garden", "ohanami"])
def test_while_the_folding_screen_hangs_any_hands_give_the_same_words(window, game):
    match = new_match(game, ["human", "human"])
    other = with_other_secrets(match, set())
    assert other.view(0) != match.view(0)
    assert all_that_is_told(window, match) == all_that_is_told(window, other)


def test_the_folding_screen_leaves_nothing_of_the_last_players_hand_or_pick(window):
    match = new_match("ohanami", ["human", "human"])
    other = with_other_secrets(match, set())
    keys = ["return", "i", "return", "return", "i", "return"]
    told = [all_that_is_told(window, each, keys) for each in (match, other)]
    assert "curtain" in window.targets
    hung = [list(dropwhile(lambda words: "Show my hand" not in words, each)) for each in told]
    assert len(hung[0]) > len(READING_KEYS["ohanami"])
    assert hung[0] == hung[1]
