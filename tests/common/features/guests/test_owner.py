"""A shared computer: turning it on, the PIN, and what guests cannot do."""

import pytest

from common.core.phrase import Phrase
from common.features.backup import model as backup
from common.features.guests.keypad import Keypad
from common.features.guests.owner_page import OwnerPage
from common.profile import house, people
from common.saves import pin
from common.screens import routes
from common.screens.dialog import report_saved
from common.screens.owner import may_manage
from tests.support.driver import SIZES
from tests.support.profiles import add_person, read, write
from tests.support.screens import owner, play_as, share_the_computer

TO_THE_OWNER = "settings", "tab:computer", "owner"


def digits(number):
    return [f"digit:{digit}" for digit in number]


@pytest.fixture
def cafe(window):
    window.use(*TO_THE_OWNER, *digits("2580"), *digits("2580"), "back", "back")
    return window


def test_at_home_none_of_it_shows(window):
    assert "guests" not in window.targets and may_manage(window.app)
    window.use("night", "box")
    assert "guests" not in window.targets
    window.use("back", "settings", "tab:computer")
    assert "restore" in window.targets and "House settings" not in window.text


def test_it_is_turned_on_by_choosing_a_pin_twice(window):
    window.use(*TO_THE_OWNER)
    assert "not the files" in window.text and window.audit(SIZES[:1]) == []
    window.use(*digits("1234"), *digits("1235"))
    assert "The two were different" in window.text
    window.use(*digits("1234"), "<escape>")
    assert not window.profile.people.shared and not pin.is_set()
    window.use("owner", "<1>", "<9>", "<backspace>", "<2>", "<3>", "<4>", *digits("1234"))
    assert isinstance(window.scene, OwnerPage) and window.audit(SIZES[:1]) == []
    window.use("back", "back")
    assert "guests" in window.targets and "players" not in window.targets


def test_only_the_right_pin_opens_the_page_and_leaving_locks_it(cafe):
    cafe.use(*TO_THE_OWNER, *digits("0852"))
    assert "That is not the PIN." in cafe.text and not may_manage(cafe.app)
    cafe.use(*digits("2580"), "history")
    assert may_manage(cafe.app)
    cafe.use("back", "back")
    assert not may_manage(cafe.app) and not {"restore", "back-up", "house:keep"} & set(cafe.targets)
    cafe.use("owner")
    assert isinstance(cafe.scene, Keypad)


def test_only_a_salted_hash_is_kept(cafe, home):
    first = (home / "owner-pin").read_bytes()
    pin.keep("2580")
    assert b"2580" not in first and first != (home / "owner-pin").read_bytes()
    assert pin.matches("2580") and not pin.matches("2581")


def test_an_owner_who_has_forgotten_it_deletes_its_file(cafe, home):
    (home / "owner-pin").unlink()
    cafe.use(*TO_THE_OWNER)
    assert "any guest can open this page" in cafe.text and cafe.profile.people.shared
    cafe.use("pin", *digits("1111"), *digits("1111"))
    assert pin.matches("1111") and "Change the PIN" in cafe.text


@pytest.mark.parametrize("content", [b"", b"2580", bytes(48)])
def test_a_damaged_file_lets_nobody_in(cafe, home, content):
    (home / "owner-pin").write_bytes(content)
    cafe.use(*TO_THE_OWNER, *digits("2580"))
    assert "That is not the PIN." in cafe.text


def test_a_pin_that_cannot_be_saved_turns_nothing_on(window, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError(13, "")

    monkeypatch.setattr(pin, "write_atomically", refuse)
    window.use(*TO_THE_OWNER, *digits("2580"), *digits("2580"))
    assert "read-only" in window.text and not window.profile.people.shared


def test_turning_it_off_removes_the_pin_even_with_house_settings(cafe):
    cafe.use(*TO_THE_OWNER, *digits("2580"), "unshare", "unshare")
    assert "restore" in cafe.targets and not pin.is_set() and not cafe.profile.people.shared


def test_a_dropped_backup_is_restored_for_the_owner_alone_and_the_computer_stays_shared(window, tmp_path):
    path = tmp_path / "from home.zip"
    window.profile.submit(lambda: backup.back_up(window.profile.database, path)).result()
    add_person(window.profile, "Mina")
    window.use(*TO_THE_OWNER, *digits("2580"), *digits("2580"), "back", routes.DroppedFile(path))
    assert "This is a shared computer" in window.text and "restore" not in window.targets
    window.use("ok", "owner", *digits("2580"), routes.DroppedFile(path), "restore", "ok")
    assert not window.profile.people.named("Mina") and "guests" in window.targets


def test_guests_pick_only_from_their_own_party(window):
    earlier, first, second = (add_person(window.profile, name) for name in ("Earlier", "First", "Second"))
    write(window.profile, people.choose, first.id)
    write(window.profile, people.set_party, [first.id, second.id])
    assert earlier in window.profile.people.offered
    share_the_computer(window)
    assert set(window.profile.people.offered) == {first, second}
    window.use("guests", "not now", "play:garden", "seat:0")
    assert window.profile.people.offered == [window.profile.people.current]
    assert not any(name in window.text for name in ("Earlier", "First", "Second"))


def test_house_settings_alone_start_the_mode_with_no_pin(window):
    write(window.profile, house.keep, house.chosen_in(window.app.settings))
    window.use(*TO_THE_OWNER)
    assert isinstance(window.scene, OwnerPage) and "There is none yet" in window.text


def test_the_keys_stay_put_and_neither_a_quick_repeat_nor_a_habitual_enter_upsets_them(window):
    window.use(*TO_THE_OWNER)
    place = window.targets["digit:7"].rect.center
    for _ in range(2):
        assert window.targets["digit:7"].rect.center == place
        for count in range(4):
            window.click(place, hasty=count > 0)
        window.key("return")
    assert pin.matches("7777")


def test_turning_it_on_keeps_the_present_settings_and_the_owner_can_change_them_without_leaving(cafe):
    assert read(cafe.profile, house.load) == house.chosen_in(cafe.app.settings)
    cafe.use(*TO_THE_OWNER, *digits("2580"), "house:change", "help:none", "back", "house:keep")
    assert read(cafe.profile, house.load)["help"] == "none"


def test_the_fifth_wrong_pin_says_what_an_owner_can_do(cafe):
    cafe.use(*TO_THE_OWNER, *digits("0000" * 4))
    assert "owner-pin" not in cafe.text
    cafe.use(*digits("0000"))
    assert "owner-pin" in cafe.text and cafe.audit(SIZES[:1]) == []


def test_a_guest_is_not_led_to_the_folder_of_a_saved_file(cafe, tmp_path):
    report_saved(cafe.app, Phrase("Backed up"), tmp_path / "file")
    cafe.wait()
    assert set(cafe.targets) == {"ok"}


def test_the_first_guests_do_not_start_as_the_owner_and_are_not_listed_before_they_play(window):
    play_as(window, "Boss")
    window.use(*TO_THE_OWNER, *digits("2580"), *digits("2580"), "players")
    assert owner(window).name == "" and window.profile.people.party == [owner(window)]
    assert "Boss" in window.text and "Player 1" not in window.text
