"""The lessons: as data under the rules, and on the table with a pointer or Enter alone."""

import copy
from unittest import mock

import pytest

from common import catalog, i18n
from common.core.errors import Refusal
from common.core.match import Match
from common.features.lessons.guide import GuidePage
from common.features.lessons.lesson import LessonTable, start_lesson
from common.features.lessons.progress import Progress
from common.plugin.lesson import LEARNER, Play
from common.saves.settings import Setup
from common.screens.dialog import Card
from common.screens.table.live import LiveTable
from common.table.table import table_area
from common.ui.canvas import Canvas
from garden.rules import Move
from ohanami.pieces import colour_of
from ohanami.rules import fits, skipped
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.poses import in_column, rect_of
from tests.support.driver import name_of

every_game = pytest.mark.parametrize("game_id", catalog.GAME_IDS)


def begin(game_id):
    lesson = catalog.load_game(game_id).load_lesson()
    return Progress(catalog.load_game(game_id), lesson)


def let_the_rival_play(progress):
    while move := progress.scripted_move():
        progress.match.submit(move)


def reach(game_id, words):
    """The lesson, followed as suggested up to the step that says these words."""
    progress = begin(game_id)
    while True:
        let_the_rival_play(progress)
        if words in str(progress.words):
            return progress
        if moves := progress.good_moves():
            progress.submit(moves[0])
        else:
            progress.advance()


def open_lesson(window, game_id):
    start_lesson(window.app, catalog.load_game(game_id))
    window.wait()
    return window.scene


def arrow(window):
    return name_of(window.scene.pointed_out(window.targets).key)


def follow_the_arrow(window):
    window.click(arrow(window))


def press_enter(window):
    window.key("return")


def play(window, act, until=lambda: False):
    """Act until the lesson ends or the condition holds."""
    screen = window.scene
    for _ in range(60):
        window.until(lambda: window.scene is not screen or screen.pointed_out(window.targets))
        if window.scene is not screen or until():
            return
        act(window)
        window.wait(0.1)
    raise AssertionError(f"stuck at: {screen.progress.words}")


def play_to(window, words):
    play(window, press_enter, lambda: words in str(window.scene.progress.words))


@every_game
def test_no_accepted_move_leads_to_a_dead_end(game_id):
    game, rejoined, ends = catalog.load_game(game_id), set(), []

    def explore(progress):
        let_the_rival_play(progress)
        assert str(progress.words) and all(progress.rings)
        if isinstance(progress.step.task, Play) and not progress.played:
            assert progress.good_moves(), progress.words
            for move in progress.good_moves():
                branch = copy.copy(progress)
                branch.match = Match(game, progress.match.record())
                branch.submit(move)
                explore(branch)
        elif progress.at_last_step:
            ends.append(progress.view.sheet().winners)
        elif progress.index + 1 not in rejoined:
            progress.advance()
            if progress.step.skip_to is not None:
                rejoined.add(progress.index)
            explore(progress)

    explore(begin(game_id))
    assert set(ends) == {(LEARNER,)}


@every_game
def test_the_pointer_plays_a_lesson_through_to_a_real_game(window, game_id, home):
    settings, seen = window.app.settings, set()
    settings.help, settings.speed, settings.confirm_moves = "none", "fast", True
    screen = open_lesson(window, game_id)
    play(window, follow_the_arrow, lambda: seen.add(screen.progress.index))
    assert seen == set(range(len(screen.progress.lesson.steps)))
    assert screen.table.context.scoring_help
    assert not list(home.rglob("*.json"))
    window.click("rival")
    assert isinstance(window.scene, LiveTable) and screen not in window.app.scenes
    assert [player.bot for player in window.scene.session.players] == [None, screen.game.ladder[0].level]


@every_game
def test_enter_alone_plays_a_lesson_and_every_instruction_fits(window, game_id):
    window.app.settings.text_size = "large"
    screen, seen = open_lesson(window, game_id), set()

    def check():
        window.app.pointer.keyboard = False  # a tip covers text on purpose
        for language in reversed(i18n.LANGUAGES) if screen.progress.index not in seen else ():
            i18n.set_language(language)
            window.app.draw()
            assert i18n.say(screen.progress.words) in window.text
            assert window.faults() == []
        seen.add(screen.progress.index)

    play(window, press_enter, check)
    assert isinstance(window.scene, Card)
    for _ in i18n.LANGUAGES:
        window.key("f2")
        assert window.faults() == []
    window.click("learn")
    assert window.scene.game is not screen.game and screen not in window.app.scenes


@every_game
def test_a_lesson_ends_one_enter_from_a_game_together_or_from_setting_up_the_box(window, game_id):
    window.app.settings.setups[game_id] = Setup("standard", [None, "hard", "hard"])

    def choose(way):
        open_lesson(window, game_id)._finish()
        window.wait()
        window.click(way)
        window.key("return")

    choose("together")
    session = window.scene.session
    assert (session.game.id, [player.bot for player in session.players]) == (game_id, [None, None])
    choose("box")
    assert f"Setting up {session.game.title}" in window.text


def test_the_banner_is_tidy_at_every_size(window):
    open_lesson(window, "garden")
    assert window.audit() == []


def test_another_move_is_refused_kindly_and_the_arrow_starts_again(window):
    screen = open_lesson(window, "garden")
    play_to(window, "three orange tulips")
    before = screen.progress.view
    window.click("hand:0")
    assert screen.pointed_out(window.targets) is None
    window.click("cell:e3")
    assert "Not this time" in window.app.toast.text
    assert screen.progress.view == before
    assert arrow(window) == "hand:1"


def test_the_arrow_follows_whichever_good_card_is_taken_up(window):
    open_lesson(window, "ohanami")
    play_to(window, "holds 74 and 88")
    window.click("card:55")
    assert arrow(window) == "garden:0:0"


def test_an_illegal_move_gets_the_rules_own_reason():
    progress = reach("garden", "Click one of your two tiles")
    with pytest.raises(Refusal, match="does not touch a tile"):
        progress.submit(Move(LEARNER, progress.view.hand[0], "g1"))


def test_cards_dragged_straight_to_gardens_carry_the_lesson_on(window):
    screen = open_lesson(window, "ohanami")
    window.click("next")
    window.drag("card:3", "garden:0:1")
    window.drag("card:116", "garden:0:2")
    window.click("confirm")
    window.until(lambda: "next" in window.targets)
    assert screen.progress.view.position.gardens[LEARNER] == ((), (3,), (116,))
    assert not window.app.toast.text


def test_a_click_on_the_table_while_reading_points_to_next(window):
    open_lesson(window, "garden")
    play_to(window, "A flock of")
    window.click("hand:0")
    assert "click Next" in window.app.toast.text
    assert arrow(window) == "next"


@every_game
def test_a_lesson_can_be_left_or_skipped_at_once(window, game_id):
    open_lesson(window, game_id)
    window.key("f1")
    assert isinstance(window.scene, GuidePage)
    window.key("escape")
    window.key("escape")
    window.click("leave")
    assert len(window.app.scenes) == 1
    open_lesson(window, game_id)
    window.click("close")
    window.click("real-game")
    assert isinstance(window.scene, LiveTable)
    assert not any(isinstance(scene, LessonTable) for scene in window.app.scenes)


@every_game
def test_going_back_finds_each_step_as_it_began(window, game_id):
    screen = open_lesson(window, game_id)
    progress, words = screen.progress, {}

    def at_the_end():
        words.setdefault(progress.index, (progress.words, progress.view))
        return progress.at_last_step

    play(window, press_enter, at_the_end)
    for index in reversed(range(progress.index)):
        window.click("back")
        window.until(lambda: screen.pointed_out(window.targets))
        assert (progress.index, progress.words, screen.table.view) == (index, *words[index])
    assert window.targets["back"].action is None


def test_a_click_where_next_was_points_to_the_table(window):
    open_lesson(window, "garden")
    place = window.targets["next"].rect.center
    window.click(place)
    window.click(place)
    assert "the arrow shows where" in window.app.toast.text
    assert arrow(window) == "hand:0"


def test_the_count_starts_with_the_last_tile_and_one_skip_ends_it(window):
    screen = open_lesson(window, "garden")
    play_to(window, "last tile")
    window.app.settings.speed = "normal"
    press_enter(window)
    press_enter(window)
    window.until(lambda: screen.progress.match.finished)
    window.wait(0.6)
    assert {"38", "29"} <= set(window.text.splitlines())  # flocks alone, so far
    window.click("skip")
    assert screen.progress.match.finished and "next" in window.targets


def test_a_waiting_lesson_draws_nothing(window):
    window.app.settings.speed = "normal"
    open_lesson(window, "garden")
    window.until(lambda: not window.scene.timeline.needs_frames, seconds=4)
    window.wait()
    assert not window.app.frame(0.25)


def test_the_gardens_words_match_its_board():
    (move,) = reach("garden", "three orange tulips").good_moves()
    board = reach("garden", "three orange tulips").view.position.board
    assert [cell for cell, tile in board.items() if cell[0] == "c" and "tulip" in tile] == ["c2", "c3", "c5"]
    assert (move.tile, move.cell) == ("waxwing-tulip", "c1")
    assert str(reach("garden", "tulips will score").words).startswith("4 tulips will score 10")
    assert "38 for flocks and 67 for lines: 105 against 85" in str(reach("garden", "You have").words)


@pytest.mark.parametrize(
    ("words", "first_garden", "cards", "misfits"),
    [
        ("holds 74 and 88", (74, 88), (55, 104), []),
        ("pick 3 and 86. No card may go between 55 and 104", (55, 104), (3, 86), []),
        ("3 fits below 55", (55, 104), (3,), []),
        ("hold 81 and 82", (51, 120), (81, 82), []),
        ("52 fits neither end", (39, 120), (17, 52), [52]),
    ],
)
def test_ohanamis_words_match_its_cards(words, first_garden, cards, misfits):
    position = reach("ohanami", words).view.position
    gardens = position.gardens[LEARNER]
    assert (gardens[0][0], gardens[0][-1]) == first_garden
    assert position.unplaced(LEARNER) == cards
    assert [card for card in cards if not any(fits(garden, card) for garden in gardens)] == misfits


def test_whoever_picked_last_places_first_in_the_lesson():
    position = reach("ohanami", "picked last places first").view.position
    assert position.turns[-1].picks[-1].seat == position.placer == LEARNER


def test_cards_that_fit_are_discarded_by_choice_and_the_room_is_used_later():
    progress = reach("ohanami", "fit above 36, but even 81 skips 44 numbers")
    assert skipped(progress.view.position.gardens[LEARNER][1], 81) == 44
    assert {(move.card, move.row) for move in progress.good_moves()} == {(81, None), (82, None)}
    assert reach("ohanami", "took 63, 69 and 84").view.position.gardens[LEARNER][1][-4:] == (36, 63, 69, 84)


def test_the_tie_break_names_the_player_with_more_blossom():
    own, rival = reach("ohanami", "your rival would have won").view.position.pad[-1].counts
    assert own < rival


def test_the_lesson_lays_every_card_in_a_column_with_the_highest_on_top(window):
    screen = open_lesson(window, "ohanami")
    play_to(window, "52 fits neither")
    mat = Layout(table_area(window.app.canvas.rect), 2).mats[LEARNER]
    for row, garden in enumerate(screen.progress.view.position.gardens[LEARNER]):
        cards = in_column(mat, row, garden).ends
        assert sorted(cards, key=lambda card: -cards[card].centre[1]) == list(garden)
        assert all(mat.lanes[row].contains(rect_of(pose)) for pose in cards.values())
    assert screen.table.context.as_in_the_box
    window.click("cards")
    assert window.targets["cards"].selected and "stay in columns" in window.app.toast.text


def test_the_arrow_does_not_hide_the_name_above_a_card(window):
    open_lesson(window, "ohanami")
    play_to(window, "52 fits neither")
    (mark,) = arrows_drawn(window)
    assert not [each.text for each in window.written if each.rect.colliderect(mark)]


def test_any_pick_of_water_or_plants_shows_what_round_two_scores():
    progress = reach("ohanami", "green or blue")
    wanted = {card for card in progress.view.hand if colour_of(card) in ("blue", "green")}
    assert (
        {card for move in progress.good_moves() for card in move.cards} == wanted != set(progress.view.hand)
    )


def test_the_flock_step_names_the_bird_that_it_asks_for_on_every_path():
    for move in reach("garden", "Click one of your two tiles").good_moves():
        progress = reach("garden", "Click one of your two tiles")
        progress.submit(move)
        while "to make a flock" not in str(progress.words):
            progress.advance()
            let_the_rival_play(progress)
        assert "your red bird" in str(progress.words)
        assert {move.flock_bird for move in progress.good_moves()} == {"tanager"}


@pytest.mark.parametrize(("level", "promised"), [("hints", True), ("none", False)])
def test_the_lesson_promises_a_hint_only_where_there_will_be_one(window, level, promised):
    window.app.settings.help = level
    open_lesson(window, "garden")
    play(window, press_enter)
    assert ("gives a hint" in window.text) == promised


@pytest.mark.parametrize(("words", "number"), [("After round 1", 1), ("will end round 2", 2)])
def test_ohanamis_lesson_explains_a_round_while_the_table_shows_it(window, words, number):
    open_lesson(window, "ohanami")
    play_to(window, words)
    assert window.text.splitlines().count("now") == number  # the colours that the key says are scoring


def arrows_drawn(window):
    with mock.patch.object(
        Canvas, "cached_picture", autospec=True, side_effect=Canvas.cached_picture
    ) as drawn:
        window.app.draw()
    return [call.args[2] for call in drawn.call_args_list if call.args[1] == "arrow"]


def test_no_arrow_hangs_under_next_or_points_at_one_end_of_a_garden(window):
    open_lesson(window, "ohanami")
    assert (arrow(window), arrows_drawn(window)) == ("next", [])
    play_to(window, "holds 74 and 88")
    assert "Swap hands\nwith Sparrow" in window.text and "Pass left" not in window.text
    press_enter(window)
    (mark,) = arrows_drawn(window)
    assert mark.centery == pytest.approx(window.scene.pointed_out(window.targets).rect.centery)
