"""The final count."""

from functools import partial

from garden.preview import preview
from garden.ui.table import cues
from tests.support.driver import example, new_match


def test_the_count_goes_last_seat_first_and_can_be_skipped_and_watched_again(window):
    window.app.settings.speed = "fast"
    screen, titles = window.sit(example("garden-standard-3", names="ABC")), {}
    window.until(lambda: titles.update({screen.table.prompt()[0]: 0}) or window.scene is not screen)
    assert [title for title in titles if title.startswith("Counting")] == [
        "Counting for C from the green tower",
        "Counting for B from the blue tower",
        "Counting for A from the pink tower",
    ]
    window.wait(1)  # the standings slide in
    window.click("see-table")
    window.click("first")
    window.click("skip")
    assert "The garden belongs to B" in window.text


def test_the_count_of_three_players_takes_under_half_a_minute():
    for seed in range(20):
        match = new_match("garden", ["human"] * 3, seed=seed)
        while to_move := match.view(0).to_move:
            view = match.view(to_move[0])
            match.submit(max(view.legal_moves(), key=partial(line_gains, view)))
        assert sum(cue.seconds for cue in cues.count(match.view(0))) < 30


def line_gains(view, move):
    """Playing for everyone's lines makes long ones, and so a long count."""
    return sum(change.gain for change in preview(view.position, move).lines.values())


def test_the_count_can_be_paused_and_stepped(window):
    window.app.settings.speed = "normal"
    screen = window.sit(example("garden-standard-3"))
    window.until(lambda: screen.table.prompt()[1].startswith("Line 1"))
    window.click("pause")
    window.wait(3)
    held = screen.table.prompt()
    window.wait(3)
    assert screen.table.prompt() == held
    window.click("step")
    window.wait(3)
    assert screen.table.prompt()[1].startswith(f"Line {int(held[1][5]) + 1}")
