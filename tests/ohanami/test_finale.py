"""The close of a round, the cherry trees' opening, and the picture that is left."""

from itertools import pairwise
from random import Random

import pygame
import pytest

from common.table.frame import Hotspot, Panel
from common.table.stills import draw_table, featured_table
from common.ui.drawing import Drawing
from ohanami.scoring import colour_points
from ohanami.ui.table import cues
from ohanami.ui.table.compose import layout_of
from ohanami.ui.table.layout import Layout
from tests.support.driver import AWKWARD_NAMES, example, new_match
from tests.support.ohanami import ladder


def run_to(window, screen, reached):
    while not reached(screen.table.now.cue):
        assert screen.table.ceremony.cues
        screen.timeline.step()
    window.app.redraw()
    window.app.frame(0)


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        (5, {"After round 1", "Round 2 scores", "Plants", "Pass right"}),
        (10, {"After round 2", "Round 3 scores", "Stones", "Cherry blossom", "Pass left"}),
    ],
)
def test_a_round_closes_with_standings_and_what_comes_next(window, turns, words):
    window.app.settings.speed = "normal"
    screen = window.sit(ladder(turns, names=AWKWARD_NAMES))
    screen.table.count()
    run_to(window, screen, lambda cue: isinstance(cue, cues.Standings))
    assert words <= set(window.text.splitlines())
    assert window.audit() == []


@pytest.mark.parametrize("name", ["ohanami-standard-2", "ohanami-standard-3", "ohanami-shared-win"])
def test_each_tree_opens_in_turn_and_the_winner_is_last(name):
    position = example(name).state.position
    blossom, script = position.pad[-1], list(cues.count(position, range(position.seats)))
    for seat, trees in enumerate(blossom.counts):
        own = [cue.subject for cue in script if "bloom" in "".join(cue.sounds) and cue.subject.seat == seat]
        before = position.scores[seat] - blossom.points[seat]
        totals = [before + colour_points("pink", opened) for opened in range(1, trees + 1)]
        assert [cues.total(cue, position.pad, seat) for cue in own] == totals
    assert script[-1].subject.phase == "won" and script[-1].subject.seat in position.sheet().winners


def test_three_players_with_every_cherry_card_are_counted_within_thirty_seconds():
    position = example("ohanami-standard-3").state.position
    unplayed = 34 - sum(position.pad[-1].counts)
    assert sum(cue.seconds for cue in cues.count(position, range(3))) + unplayed * cues.TREE < 30


def test_with_reduced_motion_the_stills_tell_the_same(window):
    window.app.settings.speed, window.app.settings.reduced_motion = "normal", True
    screen = window.sit(example("ohanami-standard-3", names=AWKWARD_NAMES))
    moment = screen.table.view.position.pad[-1].counts.index(13), 4
    run_to(window, screen, lambda cue: isinstance(cue, cues.Blossoming) and (cue.seat, cue.opened) == moment)
    assert {"In blossom: 4 of 13", "+10"} <= set(window.text.splitlines())
    assert window.audit() == []
    run_to(window, screen, lambda cue: cue.phase == "won")
    assert "The garden belongs to" in window.text and window.audit() == []


def finished(seed):
    """A game of two to four that is played at random."""
    match, random = new_match("ohanami", ["human"] * (2 + seed % 3), seed=seed), Random(seed)
    while match.waiting():
        match.submit(random.choice(match.view(match.waiting()[0]).legal_moves()))
    return match.state.position


def test_the_order_of_the_finale_is_the_same_whoever_has_won():
    stored = [
        example(f"ohanami-{name}").state.position for name in ("shared-win", "tie-on-points", "pink-cap")
    ]
    winners = set()
    for position in (*stored, *map(finished, range(45))):
        order = Layout(pygame.FRect(0, 60, 1024, 580), position.seats, 0).order
        *before, last = [
            cue.subject for cue in cues.count(position, order) if isinstance(cue.subject, cues.Blossoming)
        ]
        assert [cue.seat for cue in before if cue.phase == "arriving"] == order
        assert {cue.seat for cue in before[-3:]} == {order[-1]}
        climb = [cues.climbed(position.scores, cue, step / 20) for cue in before[-2:] for step in range(21)]
        assert climb == sorted(climb) and climb[0] == 0
        level = [seat for seat, score in enumerate(position.scores) if score >= climb[-1]]
        assert len(level) >= 2 and set(position.sheet().winners) <= set(level)
        assert last.phase == "won" and last.seat in position.sheet().winners
        winners.add(last.seat)
    assert winners == {0, 1, 2, 3}


@pytest.mark.parametrize("name", ["ohanami-standard-2", "ohanami-standard-4", "ohanami-tie-on-points"])
def test_no_total_shows_until_they_climb_together_and_the_best_two_end_level(window, name):
    window.app.settings.speed = "normal"
    match = example(name, names=AWKWARD_NAMES)
    screen, scores = window.sit(match), match.state.position.scores
    for seat in layout_of(screen.table.now).order:
        run_to(window, screen, lambda cue, seat=seat: isinstance(cue, cues.Blossoming) and cue.seat == seat)
        run_to(window, screen, lambda cue: (cue.tally, cue.seat) not in cue.unwritten)
        figures = {line for line in window.text.splitlines() if line.isdigit()}
        assert figures <= {str(n) for count in range(16) for n in (count, colour_points("pink", count))}
    run_to(window, screen, lambda cue: cue.phase == "waiting")
    *others, second, _best = sorted(scores)
    assert sorted(int(line) for line in window.text.splitlines() if line.isdigit()) == [
        *others,
        second,
        second,
    ]
    assert window.text.count("Still climbing") == sum(score >= second for score in scores)
    assert window.audit() == []
    run_to(window, screen, lambda cue: cue.phase == "won")
    assert set(map(str, scores)) <= set(window.text.splitlines())


@pytest.mark.parametrize("phase", ["opening", "waiting", "won"])
def test_the_finale_shows_the_seats_in_the_tables_order(window, phase):
    window.app.settings.speed = "normal"
    names = ["Ann", "Bo", "Cy", "Di"]
    screen = window.sit(example("ohanami-standard-4", names=names))

    def from_the_left():
        places = {each.text: each.rect.x for each in window.written if each.text in names}
        return sorted(places, key=places.get)

    at_the_table = from_the_left()
    run_to(window, screen, lambda cue: isinstance(cue, cues.Blossoming) and cue.phase == phase)
    assert from_the_left() == at_the_table and len(at_the_table) == 4


def test_the_beds_turn_to_a_colour_one_after_another():
    position = example("ohanami-standard-2").state.position
    script = [cue.subject for cue in cues.count(position, (0, 1))]

    def shown(cue, progress):
        return [cues.standing_out(cue, progress, along) for along in (0.1, 1)]

    table = [cue for cue in script if not isinstance(cue, cues.Blossoming)]
    assert all(shown(cue, 1) == shown(following, 0) for cue, following in pairwise(table))
    assert shown(table[1], 0.2) == ["blue", None] and shown(table[1], 1) == ["blue", "blue"]


def test_every_petal_of_the_finale_is_drawn_before_every_figure(window):
    window.app.settings.speed = "normal"
    screen = window.sit(example("ohanami-standard-3"))
    run_to(window, screen, lambda cue: isinstance(cue, cues.Blossoming) and cue.opened == 4)
    items = screen.table.controller.compose(screen.table.now).items
    names = [item.paint.__name__ for item in items if isinstance(item, Drawing)]
    last_petal = max(index for index, name in enumerate(names) if "petals" in name or "burst" in name)
    assert last_petal < names.index("_draw_gain") < names.index("_draw_count")


def test_the_result_keeps_the_finales_picture(window):
    window.app.settings.speed = "normal"
    screen = window.sit(example("ohanami-standard-2"))
    run_to(window, screen, lambda cue: isinstance(cue, cues.Blossoming))
    backdrop = screen.table.controller.compose(screen.table.now).backdrop
    screen.table.ceremony.skip()
    window.until(lambda: window.app.scene is not screen)
    window.wait()
    result = window.app.scene._table
    assert result.controller.compose(result.now).backdrop == backdrop


def test_the_featured_side_is_only_a_picture_and_its_own(window):
    screen, canvas, seen = window.sit(example("ohanami-standard-2", 40)), window.app.canvas, set()
    for side in (0, 1):
        table = featured_table(screen.table, side)
        draw_table(canvas, table, canvas.rect)
        seen.add(pygame.image.tobytes(canvas.surface, "RGB"))
        assert not any(
            isinstance(item, Hotspot | Panel) for item in table.controller.compose(table.now).items
        )
    assert len(seen) == 2
