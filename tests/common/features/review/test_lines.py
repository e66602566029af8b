"""Trying moves on the study table, and playing on from them."""

import json
from dataclasses import replace
from datetime import date

import pytest

from common.bots import think
from common.bots.think import opinion
from common.core import daily, record
from common.core.match import Match
from common.core.record import Player
from common.features.daily.model import new_game
from common.features.review.judging import NOTABLE
from common.features.review.table import StudyTable
from common.i18n import sentence
from common.screens import open_match, routes
from common.session.names import with_names
from common.table.shading import lost
from garden.rules import Move as GardenMove
from ohanami.rules import Pick, Place
from tests.support.driver import Driver, example, new_match
from tests.support.ohanami import place_key
from tests.support.profiles import add_person
from tests.support.review import quick_judge, quick_opinion, reviewed, stern_opinion  # noqa: F401
from tests.support.saving import save
from tests.support.screens import seated_example


def drag(window, move):
    if isinstance(move, GardenMove):
        table = window.scene.table
        slot = f"hand:{table.controller.pieces_of(table.view, move)[0]}"
        if move.bird:
            window.use(slot, f"bird:{move.bird}")
        window.drag(slot, f"cell:{move.cell}")
    elif isinstance(move, Pick):
        window.use(*(f"card:{card}" for card in move.cards), "confirm")
    elif isinstance(move, Place):
        window.drag(f"card:{move.card}", place_key(move.seat, move.row))
    else:
        window.drag(f"pebble:{move.pebble}", f"step:{move.step}")
    window.wait()


def at(window, match, step, seat=None):
    table = reviewed(window, match, seat)
    table.go_to(step)
    window.wait()
    return table


def try_any(window, table):
    table.try_move(table.study.view.legal_moves()[0])
    window.until(lambda: not (table.crane_answers or table.study.line.forced_moves()))
    window.wait()


def said(window):
    return " ".join(window.text.split())


def assert_the_worst_move_is_judged(window, table):
    study, before = table.study, table.study.match.record()
    view = study.view
    leads = table.judge.opinions[view]
    best, *_between, worst = leads
    drag(window, worst)
    verdict, loss = table.judge.verdicts[study.decision], leads[best] - leads[worst]
    assert (study.decision.move, study.decision.view) == (worst, view)
    assert verdict.loss == pytest.approx(loss, abs=0.005)
    assert (f"Tried {lost(loss)}" if lost(loss) != "0" else "Tried, and the best") in said(window)
    assert loss < NOTABLE or sentence(table.game.describe_move(best)) in said(window)
    for fault in verdict.faults[:1]:
        assert sentence(with_names(fault.words, study.match.players, worst.seat)) in said(window)
    window.key("escape")
    assert (window.scene, study.line, study.view, study.match.record()) == (table, None, view, before)
    return verdict


@pytest.mark.parametrize(
    ("name", "moves"), [("garden-standard-3", 9), ("garden-solo-hard-1", 4), ("ohanami-standard-2", 12)]
)
def test_any_seat_s_move_can_be_dragged_and_shows_its_loss_and_why(window, name, moves):
    table, verdicts = reviewed(window, example(name, moves)), []
    latest = {each.move.seat: turn for turn in table.study.turns for each in turn.decisions}
    for seat, turn in latest.items():
        for decision in (each for each in turn.decisions if each.view.legal_moves()[1:]):
            table.go_to(decision.step)
            window.use(*[f"seat:{seat}"] * (len(latest) > 1))
            table.go_to(decision.step)
            window.wait()
            verdicts.append(assert_the_worst_move_is_judged(window, table))
    assert len(verdicts) >= len(table.study.match.players) and any(each.faults for each in verdicts)


def test_a_third_game_s_moves_can_be_tried(pebbles, monkeypatch):
    monkeypatch.setattr(think, "opinion", opinion)
    window, match = Driver(), new_match("pebbles", ["human", "human"])
    for _move in range(2):
        match.submit(match.view(match.waiting()[0]).legal_moves()[0])
    try:
        for seat in (0, 1):
            table = at(window, match, seat, seat)
            assert assert_the_worst_move_is_judged(window, table).loss >= 0
    finally:
        window.close()


def test_the_board_shows_the_figure_that_the_card_then_gives(window, monkeypatch):
    def uneven(game_id, view):
        return {move: 0.1 - 2.05 * bool(n) for n, move in enumerate(view.legal_moves())}

    monkeypatch.setattr(think, "opinion", uneven)
    table = at(window, example("garden-standard-2", 6), 4)
    move = table.study.view.legal_moves()[-1]
    window.click(f"hand:{table.table.view.hand.index(move.tile)}")
    bed = window.targets[f"cell:{move.cell}"].rect
    assert [each.text for each in window.written if bed.contains(each.rect)] == ["−2.1"]
    window.click(f"cell:{move.cell}")
    assert "Tried −2.1" in said(window) and "−2.0" not in window.text


@pytest.mark.parametrize("bird", [None, "whiteeye"])
def test_a_held_koi_shows_the_loss_of_the_bird_that_it_would_become(window, monkeypatch, bird):
    monkeypatch.setattr(think, "opinion", stern_opinion)
    table = at(window, example("garden-standard-2", 30), 29)
    koi = next(move for move in reversed(table.study.view.legal_moves()) if move.bird)
    window.use(f"hand:{table.table.view.hand.index(koi.tile)}", *[f"bird:{bird}"] * bool(bird))
    bed = window.targets[f"cell:{koi.cell}"].rect
    (shown,) = (each.text for each in window.written if bed.contains(each.rect))
    window.click(f"cell:{koi.cell}")
    assert f"Tried {shown}" in said(window)


def test_crane_answers_in_words_and_the_board_names_every_place_that_the_panel_does(window):
    table = at(window, example("garden-standard-3", 9), 6, 0)
    try_any(window, table)
    study = table.study
    assert [move.seat for move in study.answers] == [1, 2] and table.table.context.actor == 0
    for step, move in enumerate(study.answers, 7):
        assert move == next(iter(quick_opinion("garden", study.line.states[step].view(move.seat))))
        assert sentence(table.game.describe_move(move)) in window.text
    named = (study.decision.move, table.judge.verdicts[study.decision].best, *study.answers)
    assert {move.cell for move in named} <= {each.text for each in window.written}
    assert "What if?" in window.text and window.audit([(1024, 640), (900, 1400)]) == []


def test_without_crane_the_reader_moves_for_everybody_and_takes_back_move_by_move(window):
    table = at(window, example("garden-standard-2", 6), 2, 0)
    study, states = table.study, [table.study.state]
    table.toggle_answering()
    for seat in (0, 1, 0):
        window.wait(1)
        assert (table.table.view.seat, study.state) == (seat, states[-1])
        drag(window, study.view.legal_moves()[0])
        states.append(study.state)
    for state in reversed(states[:-1]):
        window.key("left")
        assert study.state == state
    assert (study.line, study.step) == (None, 2)


def test_taking_back_a_move_takes_back_its_answers(window):
    table = at(window, example("garden-standard-3", 6), 3, 0)
    try_any(window, table)
    first = table.study.state
    try_any(window, table)
    window.click("undo")
    window.wait(1)
    assert table.study.state == first
    window.click("return")
    assert table.study.state == table.study.match.states[3]


def test_a_move_can_be_tried_with_keys_alone(window):
    table = at(window, example("garden-standard-2", 6), 4)
    for _press in range(30):
        if window.focus.startswith("hand:"):
            break
        window.key("tab")
    window.key("return")
    first_place = window.focus
    window.key("left")
    assert table.study.step == 4 and window.focus != first_place
    window.use("<tab>", "<return>")
    assert table.study.line and "Tried" in window.text


def test_a_pick_with_its_plan_is_judged_as_one_turn(window):
    match = example("ohanami-standard-2", 12)
    table = at(window, match, 5, 0)
    study, cards = table.study, table.study.view.legal_moves()[0].cards
    for card in cards:
        window.drag(f"card:{card}", place_key(0, None))
    assert window.focus == "confirm"
    window.key("return")
    window.until(lambda: len(study.turn.decisions) == 3 and study.turn in table.judge.turns)
    window.wait()
    assert {each.move for each in study.turn.decisions} == {
        Pick(0, cards),
        *(Place(0, c, None) for c in cards),
    }
    assert set(match.steps[5]) - set(study.line.steps[5]) <= {
        move for move in match.steps[5] if not move.seat
    }
    losses = [table.judge.verdicts[each].loss for each in study.turn.decisions]
    assert f"This turn {lost(sum(losses))}" in window.text
    assert [window.targets[f"part:{n}"].label.split(", ")[-1] for n in (1, 2, 3)] == list(map(lost, losses))
    state = study.state
    window.click("part:1")
    assert (study.decision.move, study.state) == (Pick(0, cards), state)


def test_a_tried_placing_joins_the_pick_that_the_game_made(window):
    table = reviewed(window, example("ohanami-standard-2", 12), 0)
    pick, placing, _second = table.study.turns_by(0)[-1].decisions
    table.go_to(pick.step)
    window.use("<h>", "part:2")
    assert table.study.decision is placing
    try_any(window, table)
    assert table.study.turn.decisions[0] is pick and len(table.study.turn.decisions) == 2


def test_esc_puts_down_chosen_cards_and_then_the_arrows_step_again(window):
    table = at(window, example("ohanami-standard-2", 12), 5, 0)
    window.click(f"card:{table.study.view.legal_moves()[0].cards[0]}")
    assert table.table.context.ratings == table.judge.opinions[table.study.view]
    window.use("<escape>", "<right>")
    assert (window.scene, table.study.step) == (table, 6)


@pytest.mark.parametrize("answering", [True, False])
def test_a_line_goes_through_a_forced_turn_and_a_count_into_the_next_round(window, answering):
    table = at(window, example("ohanami-standard-2", 24), 15, 0)
    table.answering = answering
    while table.study.state.position.round == 1:
        try_any(window, table)
    window.until(lambda: not table.timeline.busy)
    chosen = [each for turn in table.study.tried_turns for each in turn.decisions]
    assert {each.move.seat for each in chosen} == ({0} if answering else {0, 1})
    assert not any(isinstance(each.move, Pick) and not each.view.legal_moves()[1:] for each in chosen)
    drag(window, pick := table.study.view.legal_moves()[0])
    assert table.study.decision.move == pick


@pytest.mark.parametrize(("name", "steps"), [("garden-standard-2", 3), ("ohanami-standard-2", 4)])
def test_a_line_can_be_played_to_the_end_and_left_with_one_key(window, name, steps):
    match = example(name)
    table = window.show(StudyTable(window.app, match))
    table.go_to(match.cursor - steps)
    table.choose_seat(table.study.mover)
    while table.study.mover is not None:
        try_any(window, table)
    assert table.study.line.finished and "The game would end here" in window.text
    assert window.scene is table and window.faults() == []
    window.key("escape")
    assert table.study.state == match.states[match.cursor - steps]


@pytest.mark.parametrize("name", ["garden-standard-2", "ohanami-standard-2"])
def test_the_judge_is_told_only_what_the_mover_could_see_even_with_the_hands_shown(window, monkeypatch, name):
    told = []
    monkeypatch.setattr(think, "opinion", lambda game, view: told.append(view) or quick_opinion(game, view))
    table = reviewed(window, example(name, 6), from_start=True)
    assert table.table.view == table.study.state.view(table.table.view.seat, open_hands=True)
    try_any(window, table)
    try_any(window, table)
    states = (*table.study.match.states, *table.study.line.states)
    assert told and all(any(view == state.view(view.seat) for state in states) for view in told)
    assert table.table.view not in told


def test_its_opinion_is_the_hint_s(window, monkeypatch):
    monkeypatch.setattr(think, "opinion", lambda game, view: opinion(game, view, 0.02))
    match = example("garden-standard-2", 4)
    match.hints, match.players = True, (Player("Ann"), Player("Heron", "easy"))
    live = window.sit(match)
    window.until(lambda: window.key("h") or live.table.context.ratings)
    table = at(window, example("garden-standard-2", 5), 4)
    window.click("hand:0")
    assert table.table.context.ratings == live.table.context.ratings


def test_a_record_that_stops_amid_secret_picks_keeps_those_that_were_made(window):
    match = example("ohanami-standard-3", 11)
    made = [move for seat in range(3) if (move := match.pending(seat))]
    table = at(window, match, match.cursor, made[0].seat)
    assert table.study.decision.move == made[0]
    other = next(move for move in table.study.view.legal_moves() if move != made[0])
    drag(window, other)
    assert not table.study.answers
    window.until(lambda: not table.crane_answers)
    assert {other, made[1]} < set(table.study.line.steps[match.cursor])


@pytest.mark.parametrize("game", ["garden", "ohanami"])
def test_a_line_can_begin_in_an_empty_record(window, game):
    table = reviewed(window, example(f"{game}-standard-2", 0))
    assert_the_worst_move_is_judged(window, table)


def test_a_resigned_rated_game_can_be_studied_and_tried_beyond_its_end(window):
    players = [add_person(window.profile, name).player for name in ("Ann", "Bo")]
    window.use(
        routes.Study(seated_example("garden-standard-2", players, 8, rated=True, resigned=(0,))), "<end>"
    )
    table = window.scene
    assert "Ann resigned." in window.text
    try_any(window, table)
    assert table.study.line.cursor == 10 and table.study.match.cursor == 8


def unfinished_rated(window, kind):
    person = window.profile.people.current
    if kind == "daily":
        match = new_game(
            person, daily.Deal(example("garden-tie").game, date.today()), practice=False, rated=True
        )
        match.submit(match.view(0).legal_moves()[0])
        return match
    return seated_example(
        "garden-standard-2", [person.player, add_person(window.profile, "Bo").player], 8, rated=True
    )


@pytest.mark.parametrize("kind", ["rated", "daily"])
def test_no_route_leads_to_an_unfinished_rated_game(window, tmp_path, kind):
    match, path = unfinished_rated(window, kind), tmp_path / "game.json"
    damaged = record.to_json(match.record())
    damaged["moves"] = [*damaged["moves"], {"seat": 9}]

    def studied():
        window.wait()
        found = any(isinstance(scene, StudyTable) for scene in window.app.scenes)
        window.app.home()
        return found

    window.use(routes.Study(match))
    assert "once it is over" in window.text and not studied()
    path.write_text(json.dumps(damaged))
    open_match.open_dropped_file(window.app, path)
    window.wait()
    assert "This record is damaged" in window.text and "replay" not in window.targets and not studied()
    save(window.profile, match)
    window.use(routes.Games(), "kind:unfinished")
    assert "continue" in window.targets and "review" not in window.targets and not studied()
    path.write_bytes(record.dumps(match.record()))
    open_match.open_dropped_file(window.app, path)
    assert not studied()
    window.use(routes.Study(Match(match.game, replace(match.record(), rated=False))))
    assert studied()
