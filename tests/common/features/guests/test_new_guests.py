"""New guests: the last party's games are put away, and the house settings come back."""

import errno

import pytest

from common import cli
from common.features.puzzles import model as puzzles
from common.features.puzzles.puzzle_file import shipped
from common.features.scorepad.model import OpenPad
from common.features.unfinished import model as unfinished
from common.profile import house, joined, people
from common.profile.joined import Joined
from common.saves.settings import load_settings
from common.saves.slots import all_slots
from common.screens import routes
from common.session.autosaver import Autosaver
from common.ui.app import App
from tests.support.driver import SIZES, example
from tests.support.pads import leave_unfinished, unfinished_pads
from tests.support.profiles import past_games, read, store, write
from tests.support.saving import play_a_move, save
from tests.support.screens import share_the_computer


@pytest.fixture(autouse=True)
def shared(window):
    share_the_computer(window)


def save_a_game(profile, moves=4):
    return save(profile, example("garden-standard-2", moves))


def saved_files(home):
    return {path: path.read_bytes() for path in (home / "games").iterdir() if path.stat().st_size}


def waiting(window, **options):
    window.profile.flush()
    return read(window.profile, unfinished.count_waiting, **options)


def test_all_that_continue_offers_is_put_away_and_comes_back_unchanged(window, home):
    profile = window.profile
    save_a_game(profile).private.write_bytes(b"tokens")
    pad = leave_unfinished(profile)
    write(profile, joined.add, seat := Joined("127.0.0.1:1/ABCD", profile.people.current.id, "garden"))
    store(profile, example("garden-standard-3"))
    before, listed = saved_files(home), set(profile.people.by_id)
    window.click("guests")
    assert "Unfinished games put away: 3." in window.text and window.audit(SIZES[:1]) == []
    window.use("ok", "not now")
    assert "continue" not in window.targets
    assert sorted(saved_files(home).values()) == sorted(before.values())
    assert len(past_games(profile)) == 1 and set(profile.people.by_id) >= listed
    window.use("night", "history")
    assert "kind:put-away" not in window.targets
    window.use("back", routes.Owner(), "history", "kind:put-away")
    assert {"4 moves", "Score pad"} <= set(window.text.splitlines())
    assert window.audit(SIZES[:1]) == []
    window.use("all", "back", "back")
    assert "continue" in window.targets and saved_files(home) == before
    assert (unfinished_pads(profile), read(profile, joined.load)) == ([pad], [seat])


@pytest.mark.parametrize(
    ("leave", "screen"), [(save_a_game, "LiveTable"), (leave_unfinished, "OhanamiScorer")]
)
def test_one_game_is_brought_back_by_continuing_it(window, leave, screen):
    for _ in range(2):
        leave(window.profile)
    window.use("guests", "ok", "not now", routes.Owner(), "history", "kind:put-away", "continue")
    assert type(window.scene).__name__ == screen
    window.app.home()
    assert (waiting(window), waiting(window, put_away=True)) == (1, 1)


def test_its_dialog_brings_back_what_it_has_just_put_away_and_nothing_older(window):
    def leave_games(address):
        write(window.profile, joined.add, seat := Joined(address, window.profile.people.current.id, "garden"))
        return [save_a_game(window.profile)], [leave_unfinished(window.profile)], [seat]

    leave_games("127.0.0.1:1/ABCD")
    window.use("guests", "ok", "not now")
    latest = leave_games("127.0.0.1:1/EFGH")
    window.use("guests", "undo", "not now")
    assert (all_slots(), unfinished_pads(window.profile), read(window.profile, joined.load)) == latest
    assert "continue" in window.targets and waiting(window, put_away=True) == 3


def test_the_owner_can_abandon_a_put_away_game(window):
    save_a_game(window.profile)
    window.use("guests", "ok", "not now", routes.Owner(), "history", "kind:put-away", "abandon", "abandon")
    assert waiting(window, put_away=True) == 0
    assert [past.kind for past in past_games(window.profile)] == ["abandoned"]


def test_what_another_copy_holds_is_left_alone(window):
    profile = window.profile
    autosaver, _match = Autosaver.resume(profile, save_a_game(profile))
    opened = OpenPad(profile, pad := leave_unfinished(profile))
    save_a_game(profile, 6)
    window.click("guests")
    assert "put away: 1." in window.text and "another window: 2." in window.text
    assert (all_slots(), unfinished_pads(profile)) == ([autosaver.slot], [pad])
    autosaver.close()
    opened.close()


def test_a_disk_that_refuses_is_named(window, monkeypatch):
    def refuse(source, target):
        raise OSError(errno.EROFS, "")

    slot = save_a_game(window.profile)
    monkeypatch.setattr(unfinished, "move", refuse)
    window.click("guests")
    assert "the folder or file is read-only" in window.text and all_slots() == [slot]


def test_the_next_party_s_play_games_are_not_the_last_one_s(window, monkeypatch):
    def play_out(app):
        table = app.scene
        while not table.session.over:
            play_a_move(table)

    monkeypatch.setattr(App, "run", play_out)
    command = ["play", "garden", "--mode", "solo-easy", "--seats", "human"]
    assert cli.main(command) == 0
    window.click("guests")
    assert cli.main(command) == 0
    second, first = (past.players[0] for past in past_games(window.profile))
    assert (second.id, second.name) == (window.profile.people.current.id, "Player 1")
    assert first.id != second.id and first.name.startswith("Player 1 (")


def test_the_next_party_has_solved_no_puzzle(window):
    profile = window.profile
    first = profile.people.current
    for puzzle, solved in zip(shipped("garden"), (True, False), strict=False):
        write(profile, puzzles.record_try, first.id, puzzle, puzzles.today(), solved)
    window.use("guests", "not now", "more:garden", "puzzles")
    progress = window.scene.progress
    assert not (progress.seen or progress.tries or progress.queue)
    write(profile, people.choose, first.id)
    window.wait()
    progress = window.scene.progress
    assert (len(progress.solved), len(progress.tries), len(progress.queue)) == (1, 2, 1)


def test_parties_that_played_nothing_leave_nobody_on_the_list(window):
    for _ in range(2):
        window.use("guests", "not now")
    assert [person.name for person in window.profile.people.listed] == [""]


def test_the_house_settings_come_back_for_as_long_as_they_are_kept(window):
    settings = window.app.settings
    settings.switches["garden"] = ["tower"]
    window.use("settings", "help:none", "tab:computer", "owner", "house:keep", "back")
    kept = house.chosen_in(settings)
    window.use("text_size:large", "language:ko", "tab:playing", "help:hints", "back")
    settings.switches["garden"].clear()
    window.click("guests")
    assert "The house settings are back." in window.text
    assert house.chosen_in(settings) == house.chosen_in(load_settings()[0]) == kept
    window.use(
        "ok",
        "not now",
        "settings",
        "help:scores",
        "tab:computer",
        "owner",
        "house:none",
        "back",
        "back",
        "guests",
    )
    assert house.chosen_in(settings) == kept | {"help": "scores"}


def test_what_the_last_party_typed_and_switched_is_forgotten(window):
    settings = window.app.settings
    settings.last_invitation, settings.hangul_typing = "127.0.0.1:1/ABCD", {"ko": False}
    window.click("guests")
    assert (settings.last_invitation, settings.hangul_typing) == ("", {})
