"""The title screen."""

import os
from datetime import timedelta

import pygame
import pytest

from common import catalog
from common.features.daily import streaks
from common.profile import people
from common.saves.settings import load_settings
from tests.support.daily import enter_try
from tests.support.driver import example
from tests.support.pads import leave_unfinished
from tests.support.profiles import add_person, open_profile, store, write
from tests.support.saving import save
from tests.support.screens import owner, play_as, share_the_computer


def test_the_title_lives_between_frames(window):
    surface = window.app.canvas.surface
    pond, sky = surface.subsurface(250, 530, 500, 110), surface.subsurface(0, 0, 1024, 160)
    before = [pygame.image.tobytes(part, "RGB") for part in (pond, sky)]
    window.app.ambience.time += 3
    window.app.idle(moved=True)
    assert not {pygame.image.tobytes(part, "RGB") for part in (pond, sky)} & set(before)


def test_new_guests_are_welcomed_from_the_menu(window):
    play_as(window, "봄")
    window.app.settings.introduced = ["lessons"]
    share_the_computer(window)
    window.click("guests")
    assert (owner(window).name, load_settings()[0].introduced) == ("", [])
    assert "New to these games?" in window.text


def test_the_menu_shows_who_is_playing_even_if_another_window_chose_them(window):
    assert "Player 1" in window.text.splitlines()
    other = open_profile()
    write(other, people.rename, other.people.current_id, "봄")
    other.close()
    window.wait()
    assert "봄" in window.text.splitlines()


def test_continue_names_the_newest_game_that_is_waiting(window):
    assert "continue" not in window.targets
    slot = save(window.profile, example("garden-standard-2", 4))
    os.utime(slot.record, (1e9, 1e9))
    window.wait()
    assert window.targets["continue"].label == "Continue: Spring Garden"
    leave_unfinished(window.profile)
    window.wait()
    assert window.targets["continue"].label == "Continue: Ohanami score pad, and 1 more"


def test_a_damaged_saved_game_is_still_offered_so_that_continue_can_explain(window):
    save(window.profile, example("garden-standard-2", 4)).record.write_text("{")
    window.use("settings", "back")
    assert window.targets["continue"].label == "Continue: A saved game"


@pytest.mark.parametrize(
    ("days_ago", "news"),
    [
        ([], "One new deal every day"),
        ([2, 3], "One new deal every day"),
        ([1, 2], "Keep your 2-day streak"),
        ([0], "1-day streak · one more today"),
        ([0, 1, 2], "3-day streak · one more today"),
    ],
)
def test_the_daily_garden_shows_the_streak(window, days_ago, news):
    for ago in days_ago:
        enter_try(window.profile, owner(window), streaks.today() - timedelta(ago))
    window.wait()
    assert window.targets["daily"].label == f"Daily garden: {news}"


@pytest.mark.parametrize("shared", [False, True])
def test_the_fullest_title_has_ten_controls_and_fits(window, shared):
    play_as(window, "봄" * 40)
    for _ in range(12):
        save(window.profile, example("garden-standard-2", 4))
    if shared:
        share_the_computer(window)
    window.wait()
    assert sum(target.takes_focus for target in window.targets.values()) == 10
    assert window.audit() == []


def test_standings_are_offered_once_two_people_have_met(window):
    window.click("night")
    assert "standings" not in window.targets
    store(window.profile, example("garden-standard-2"), [add_person(window.profile, name) for name in "AB"])
    window.use("back", "night")
    assert "standings" in window.targets


def test_the_day_is_done_once_both_gardens_are(window):
    for game in catalog.GAME_IDS:
        enter_try(window.profile, owner(window), streaks.today(), game)
    window.wait()
    assert window.targets["daily"].label == "Daily garden: 1-day streak · done for today"


def test_somebody_who_has_played_a_game_is_offered_its_ladder_first(window):
    store(window.profile, example("garden-standard-2"), [owner(window)])
    window.wait()
    assert [window.targets[f"more:{game}"].label for game in ("garden", "ohanami")] == [
        "Spring Garden: Ladder and more",
        "Ohanami: Learn and more",
    ]
    assert window.audit() == []
    window.use("more:garden")
    assert window.focus == "ladder"


def test_esc_asks_before_quitting_and_does_nothing_for_a_guest(window):
    window.use("<escape>", "<return>", "settings", "quit", "cancel", "back")
    assert len(window.app.scenes) == 1
    share_the_computer(window)
    window.use("<escape>", "settings")
    assert "quit" not in window.targets
    window.use("tab:computer", "owner", "quit", "quit")
    assert not window.app.scenes
