"""The result screen and the postcard."""

import errno
from dataclasses import replace
from functools import partial

import pygame
import pytest

from common import catalog
from common.core import deal_code
from common.core.phrase import Phrase
from common.core.record import Player
from common.features.share.panel import SharePanel
from common.features.share.postcard import draw_postcard, likeliest_sharer, side_at
from common.profile import achievements, games
from common.screens import routes
from common.screens.dialog import Option
from common.screens.table import weather
from common.screens.table.sheet import Ending, ScoreSheet
from common.screens.table.standings import standings
from common.session.base import Session
from tests.support.audit import RecordingCanvas
from tests.support.driver import AWKWARD_NAMES, SIZES, example, new_match
from tests.support.profiles import add_person, past_games, read, store
from tests.support.review import quick_judge  # noqa: F401
from tests.support.screens import bird, play_as, play_saved, result, seated_example, won_by


def against_bots(name, *seats, names=()):
    match = example(name, names=names)
    match.players = tuple(replace(p, bot="hard" if i in seats else None) for i, p in enumerate(match.players))
    return match


def finish(window, match):
    window.sit(match)
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    window.wait()


def pixels(window):
    return pygame.image.tobytes(window.app.canvas.surface, "RGB")


@pytest.mark.parametrize(
    ("name", "ranks"),
    [
        ("garden-standard-3", [(1, 1), (2, 2), (0, 3)]),
        ("garden-tie", [(1, 1), (0, 2)]),
        ("ohanami-shared-win", [(0, 1), (1, 1)]),
    ],
)
def test_sides_stand_by_their_score_and_the_tie_break(name, ranks):
    match = example(name)
    view = match.view(None)
    assert [
        (each.side, each.rank) for each in standings(match.game, view, view.sheet(), match.players)
    ] == ranks


@pytest.mark.parametrize(
    ("name", "bots", "sound", "laurels"),
    [
        ("garden-standard-3", (0, 2), "win", 3),
        ("garden-standard-3", (1,), "lose", 1),
        ("garden-standard-3", (0, 1, 2), "win", 3),
        ("garden-solo-hard-1", (), "lose", 1),
    ],
)
def test_a_loss_has_its_own_sound_and_only_the_winners_laurel(
    window, monkeypatch, name, bots, sound, laurels
):
    played, pictures = [], []
    monkeypatch.setattr(window.app.sounds, "play", played.append)
    finish(window, against_bots(name, *bots))
    monkeypatch.setattr(RecordingCanvas, "image", lambda canvas, name, rect, **options: pictures.append(name))
    assert "Won by" in window.text
    assert (played[-1], pictures.count("common/laurel")) == (sound, laurels)


def test_the_details_are_a_click_away_and_keep_the_rivals_towers_apart(window):
    match = example("garden-solo-hard-1")
    finish(window, match)
    assert "Line 1" not in window.text
    window.click("details")
    lines, points = window.text.splitlines(), match.view(None).sheet().details["lines"]
    for index in range(7):
        after = lines.index(f"Line {index + 1}") + 1
        assert lines[after : after + 3] == [str(points[tower][index]) for tower in ("pink", "blue", "green")]
    window.key("escape")
    assert (window.focus, "Line 1" in window.text) == ("details", False)


def test_a_click_on_a_side_shows_its_view(window):
    finish(window, example("garden-standard-3"))
    middle = window.app.canvas.surface.subsurface(300, 200, 400, 250)
    seen = set()
    for side in (0, 1, 2, 0):
        window.click(f"side:{side}")
        seen.add(pygame.image.tobytes(middle, "RGB"))
    assert len(seen) == 3


def test_sharing_returns_to_the_result_and_leaving_closes_the_table(window):
    finish(window, example("garden-standard-2"))
    window.click("share")
    assert isinstance(window.scene, SharePanel)
    window.key("escape")
    window.click("leave")
    assert len(window.app.scenes) == 1


def test_a_game_without_a_view_of_its_own_ends_on_the_lawn(window):
    match = example("garden-standard-4", names=AWKWARD_NAMES)
    table, view, pictures = window.sit(match).table, match.view(None), set()
    for game, known in ((replace(match.game, has_finest_view=False), table), (match.game, None)):
        ending = Ending(game, view, view.sheet(), lambda: match.players, (), known)
        window.show(
            ScoreSheet(window.app, ending, lambda: [Option("rematch", Phrase("Rematch"), icon="play")])
        )
        pictures.add(pixels(window))
    assert len(pictures) == 1
    assert window.audit() == []


@pytest.mark.parametrize("bots", [(), (1,)], ids=["win", "loss"])
def test_the_weather_moves_between_frames_as_a_whole_frame_would_draw_it(window, bots):
    finish(window, against_bots("garden-standard-3", *bots))
    before = pixels(window)
    window.app.ambience.time += 2
    window.app.idle(moved=True)
    refreshed = pixels(window)
    window.app.draw()
    assert before != refreshed == pixels(window)


def test_the_showers_pass(window):
    canvas = window.app.canvas
    for draw, left in ((weather.draw_petal_shower, 0), (weather.draw_evening, 2)):  # the light stays
        counts = []
        for canvas.time in (3, 15):
            counts.append(len(canvas.display_list.strokes_of(partial(draw, canvas, 0))))
        assert (counts[0] > 20, counts[1]) == (True, left)


def test_the_postcard_is_the_sharers_unless_a_viewpoint_is_named():
    match = against_bots("garden-standard-3", 1)
    assert (likeliest_sharer(match), likeliest_sharer(match, [0])) == (2, 0)
    assert [side_at(match, tower) for tower in ("pink", "blue", "green", None)] == [0, 1, 2, 2]
    assert side_at(example("garden-solo-hard-1"), "green") == 1


@pytest.mark.parametrize("game", ["garden", "ohanami"])
@pytest.mark.parametrize("seed", [20260401, 2**63])
def test_the_postcard_holds_the_names_the_scores_and_the_deal_code(window, game, seed):
    match = new_match(game, ["human", "human", "master", "easy"], seed=seed)
    match.players = (Player("봄", emblem="moon"), *match.players[1:])
    while not match.finished:
        match.submit(match.view(match.waiting()[0]).legal_moves()[0])
    draw_postcard(canvas := RecordingCanvas(window.app.canvas), match, 0)
    text = "\n".join(written.text for written in canvas.written)
    scores = map(str, match.view(None).sheet().scores)
    assert all(word in text for word in (*(p.name for p in match.players), *scores, deal_code.code_of(match)))
    assert [written.text for written in canvas.written if written.clipped] == []


def result_of(window, match):
    play_saved(window, match)
    return result(window)


def test_the_result_tells_of_a_new_rung_rather_than_a_personal_best(window):
    person = play_as(window, "봄")
    store(window.profile, seated_example("garden-standard-2", [bird("normal"), person.player]), rated=True)
    text = result_of(window, won_by(person, "hard", rated=True))
    assert "New rung: 봄 beat Magpie" in text
    assert "Personal best" not in text
    assert "Rating" in text
    assert window.audit() == []


def test_it_is_silent_about_what_is_not_new_and_about_a_casual_game(window):
    person = play_as(window, "봄")
    store(window.profile, won_by(person, "hard"), rated=True)
    text = result_of(window, won_by(person, "normal", rated=True))
    assert ("New rung" in text, "Personal best" in text, "Rating" in text) == (False, False, True)
    text = result_of(window, won_by(person, "master"))
    assert ("New rung" in text, "ating" in text, "ssisted" in text) == (False, False, False)


def test_a_result_leads_to_the_next_bird(window):
    assert "First rating" in result_of(window, won_by(play_as(window, "봄"), "easy", rated=True))
    window.click("remark:next")
    session, levels = window.scene.session, [rung.level for rung in catalog.load_game("garden").ladder]
    assert (session.players[0].name, session.rated, len(window.app.scenes)) == ("봄", True, 2)
    assert levels.index(session.players[1].bot) > levels.index("easy")


def test_only_winners_are_told_their_bests_and_everybody_their_rating(window):
    players = [add_person(window.profile, name).player for name in AWKWARD_NAMES]
    store(window.profile, seated_example("ohanami-standard-4", players[-1:] + players[:-1]), rated=True)
    match = seated_example("ohanami-standard-4", players, rated=True)
    lines = result_of(window, match).splitlines()
    stored = read(window.profile, achievements.load, match.record()).by_seat
    assert sum(each.best_score is not None for each in stored.values()) > 1
    assert [line[-3:] for line in lines if line.startswith("Personal best")] == ["179"]
    assert lines.count("Rating") == 4
    assert all(any(line.startswith(f"{each.after} (") for line in lines) for each in stored.values())
    assert window.audit(SIZES[:1]) == []


def controls(window):
    return [key for key, target in window.targets.items() if target.action and target.focusable]


def test_the_result_and_its_details_offer_each_choice_once(window):
    finish(window, example("garden-standard-2"))
    assert controls(window) == [
        *("leave", "see-table", "side:0", "side:1"),
        *("rematch", "review", "share", "details"),
    ]
    window.click("details")
    assert controls(window) == ["back", "same-deal"]
    window.use("<return>", "review")
    assert type(window.scene).__name__ == "StudyTable"


def test_review_and_share_appear_when_a_guest_gets_the_record(window, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Session, "record", lambda session: None)
        finish(window, example("garden-standard-2"))
        assert {"review", "share"}.isdisjoint(window.targets)
    window.wait()
    window.app.draw()
    assert {"review", "share"} <= set(window.targets)


def test_the_study_table_ends_on_the_same_result_and_its_menu_repeats_the_count(window):
    window.use(routes.Study(example("garden-standard-2"), from_start=True), "<end>", "transport")
    assert controls(window)[-3:] == ["leave", "share", "details"]
    window.use("see-table", "menu", "count-again")
    window.until(lambda: isinstance(window.scene, ScoreSheet))
    window.click("leave")
    assert len(window.app.scenes) == 1


def test_a_second_ending_of_one_game_says_that_it_does_not_count(window):
    played = store(window.profile, won_by(play_as(window, "봄"), "easy"))
    copy = catalog.open_match(replace(played, moves=played.moves[:-6]))
    while not copy.finished:
        copy.submit(copy.view(copy.waiting()[0]).legal_moves()[-1])
    assert "does not count again" in result_of(window, copy)
    assert len(past_games(window.profile)) == 1
    assert window.audit() == []


def test_a_result_that_cannot_be_stored_says_so_until_it_has_been(window, monkeypatch):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(games, "finish", full)
        session = play_saved(window, won_by(play_as(window, "봄"), "easy", rated=True))
        session.authority.autosaver.flush()
        window.until(lambda: "cannot be stored just now" in window.text)
        window.key("return")
        assert "The result waits to be stored" in result(window)
        assert window.audit() == []
    text = result(window)
    assert ("waits to be stored" in text, "First rating" in text) == (False, True)
