"""New guests: the last party's games are put away, and the house settings come back."""

import errno

import pytest
from common.storage import away, document, history, house, joined, pads, people
from common.storage.joined import Joined
from common.storage.unfinished import survey

from common.saves.lock import Lock
from common.saves.settings import Settings, load_settings
from common.session.autosaver import Autosaver
from tests.common.features.scorepad.test_pads import leave_unfinished
from tests.common.features.unfinished.test_saving import save
from tests.support.driver import SIZES, example

SEAT = Joined("127.0.0.1:1/ABCD", "Ann", "garden")


def click(window, *places):
    for place in places:
        window.click(place)


def contents(home):
    files = [path for folder in ("games", "pads", "joined") for path in (home / folder).iterdir()]
    return {path: path.read_bytes() for path in files if path.stat().st_size}


def test_all_that_continue_offers_is_put_away_and_comes_back_unchanged(window, home):
    save(example("garden-standard-2", 4)).private.write_bytes(b"tokens")
    leave_unfinished()
    joined.remember(SEAT)
    history.add(example("garden-standard-3").record())
    before, listed = contents(home), [person.id for person in people.load().listed]
    window.click("guests")
    assert "Unfinished games put away: 3." in window.text
    click(window, "option:0", "not now")
    assert "continue" not in window.targets
    assert sorted(contents(home).values()) == sorted(before.values())
    assert (len(history.read_index()[0]), [person.id for person in people.load().listed]) == (1, listed)
    click(window, "history", "put-away")
    assert {"4 moves", "Score pad"} <= set(window.text.splitlines())
    assert window.audit(SIZES[:1]) == []
    click(window, "all", "back")
    assert "continue" in window.targets and contents(home) == before


@pytest.mark.parametrize(("leave", "screen"), [
    (lambda: save(example("garden-standard-2", 4)), "LiveTable"), (leave_unfinished, "OhanamiScorer"),
])  # fmt: skip
def test_one_game_is_brought_back_by_continuing_it(window, leave, screen):
    for _ in range(2):
        leave()
    click(window, "guests", "option:1", "continue")
    assert type(window.scene).__name__ == screen
    window.app.home()
    assert (away.count(away=False), away.count(away=True)) == (1, 1)


def test_a_put_away_game_can_be_abandoned(window):
    save(example("garden-standard-2", 4))
    click(window, "guests", "option:1", "abandon", "option:0")
    assert (away.count(away=True), [entry.abandoned for entry in history.read_index()[0]]) == (0, [True])


def test_what_another_copy_holds_is_left_alone(window):
    autosaver, _match = Autosaver.resume(save(example("garden-standard-2", 4)))
    lock = Lock(leave_unfinished().lock)
    lock.acquire()
    save(example("garden-standard-2", 6))
    window.click("guests")
    assert "put away: 1." in window.text and "another window: 2." in window.text
    assert ([game.match.cursor for game in survey()[0]], len(pads.unfinished())) == ([4], 1)
    autosaver.close()
    lock.release()


def test_a_disk_that_refuses_is_named(window, monkeypatch):
    def refuse(source, target):
        raise OSError(errno.EROFS, "")

    save(example("garden-standard-2", 4))
    monkeypatch.setattr(away, "move", refuse)
    window.click("guests")
    assert "the folder or file is read-only" in window.text and len(survey()[0]) == 1


def test_the_house_settings_come_back_for_as_long_as_they_are_kept(window):
    settings = window.app.settings
    settings.switches["garden"] = ["tower"]
    click(window, "settings", "help:none", "house:keep")
    kept = house.chosen_in(settings)
    click(window, "help:hints", "text_size:large", "language:ko", "back")
    settings.switches["garden"].clear()
    window.click("guests")
    assert "The house settings are back." in window.text
    assert house.chosen_in(settings) == house.chosen_in(load_settings()[0]) == kept
    click(window, "option:0", "not now", "settings", "house:none", "help:scores", "back", "guests")
    assert house.chosen_in(settings) == kept | {"help": "scores"}


def test_damaged_house_settings_are_set_aside_and_change_nothing(home):
    house.keep({"volume": 20})
    (home / "house.json").write_text('{"format": 1, "settings": {"volume": 900}}')
    settings = Settings()
    assert (house.restore(settings), settings) == (False, Settings())
    assert (home / "damaged" / "house.json").exists() and len(document.complaints) == 1
