"""Effects and music, on SDL's dummy device and a made-up clock."""

import os
import sys

import pygame
import pytest
from pygame import mixer

from common.saves.settings import Settings, load_settings
from common.screens.settings import SettingsPage
from common.ui.sound import Sounds


class Player:
    def __init__(self):
        self.now, self.settings = 0.0, Settings(volume=60, music_volume=50)
        self.sounds = Sounds(self.settings, lambda: self.now)

    def wait(self, seconds, focused=True):
        for _ in range(round(10 * seconds)):
            self.now += 0.1
            self.sounds.update(focused=focused)


@pytest.fixture
def player():
    mixer.quit()
    player = Player()
    yield player
    player.sounds.close()


@pytest.fixture
def attempts(monkeypatch):
    """The tries to open a device, of which there is none until the monkeypatch is undone."""
    attempts = []

    def no_device(**options):
        attempts.append(os.environ.get("SDL_AUDIODRIVER"))
        raise pygame.error("no such device")

    monkeypatch.setattr(mixer, "init", no_device)
    return attempts


def test_the_music_fades_in_to_its_own_volume(player):
    assert not mixer.get_init()
    player.wait(1)
    assert mixer.music.get_busy()
    assert 0 < mixer.music.get_volume() < 0.25
    player.wait(2)
    assert mixer.music.get_volume() == 0.5
    player.settings.volume, player.settings.music_volume = 0, 100
    player.wait(0.1)
    assert mixer.music.get_volume() == 1


def test_effects_sound_without_the_music(player):
    player.wait(3)
    player.settings.music_volume = 0
    player.wait(1)
    player.sounds.play("win")
    assert mixer.get_busy()
    assert not mixer.music.get_busy()


def test_with_both_volumes_at_0_no_device_is_opened(player, attempts):
    player.settings.volume = player.settings.music_volume = 0
    player.wait(3)
    player.sounds.play("win")
    assert not attempts


def test_an_unfocused_window_gives_the_device_back_and_the_music_goes_on_from_there(player, monkeypatch):
    player.wait(3)
    monkeypatch.setattr(mixer.music, "get_pos", lambda: 400_000)
    player.wait(1, focused=False)
    assert not mixer.get_init()
    starts = []
    monkeypatch.setattr(mixer.music, "play", lambda loops, start: starts.append(start))
    player.wait(1)
    assert starts == [40]


def test_effects_still_call_to_an_unfocused_window(player):
    for name in ("place", "turn"):
        player.sounds.play(name)
        player.wait(0.5, focused=False)
    assert mixer.Channel(1).get_busy()
    assert not mixer.music.get_busy()
    player.wait(5, focused=False)
    assert not mixer.get_init()


def test_without_a_sound_device_it_is_silent(player, attempts):
    player.sounds.play("place")
    player.sounds.play("win")
    assert len(attempts) == 1
    player.wait(60)
    assert 25 <= len(attempts) <= 31
    assert set(attempts) == {"dummy"}


@pytest.mark.parametrize(("platform", "retry"), [("linux", "pulseaudio,pipewire"), ("win32", None)])
def test_retries_skip_alsa_until_the_player_comes_back(player, attempts, monkeypatch, platform, retry):
    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr(sys, "platform", platform)
    player.wait(5)
    player.wait(5, focused=False)
    player.wait(1)
    assert attempts == [None, retry, retry, None]
    assert "SDL_AUDIODRIVER" not in os.environ


def test_sound_comes_when_a_device_does(player, attempts, monkeypatch):
    player.wait(600)
    monkeypatch.undo()
    player.wait(2.2)
    assert mixer.music.get_busy()


def test_a_device_that_goes_away_is_opened_afresh(player, window):
    window.app.sounds = player.sounds
    player.wait(3)
    player.sounds.play("win")
    window.app.handle(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    assert not mixer.get_init()
    player.wait(0.1)
    player.sounds.play("win")
    assert mixer.music.get_busy()
    assert mixer.get_busy()


def test_the_loop_starts_the_music_after_its_first_frame(window, monkeypatch):
    app, calls = window.app, []
    app.redraw()
    monkeypatch.setattr(app, "draw", lambda: calls.append("frame"))
    monkeypatch.setattr(app.sounds, "update", lambda focused: calls.append("music") or app.quit())
    app.run()
    assert calls == ["frame", "music"]


def test_the_music_has_a_slider_of_its_own(window):
    window.app.push(SettingsPage(window.app))
    window.wait()
    window.click(window.targets["music_volume"].rect.move(-5, 0).midright)
    saved = load_settings()[0]
    assert (saved.music_volume, saved.volume) == (100, 0)
