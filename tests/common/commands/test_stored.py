"""`players`, `history`, `standings`, `backup` and `restore`, on the folder that release ec744d6 wrote."""

import csv
import io
import json
import os
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from common.cli import main
from common.commands import stored
from common.profile import schema, sqlite_files
from common.profile.database import FILE
from tests.support.driver import example
from tests.support.paths import DATA
from tests.support.profiles import store, write
from tests.support.stored import copy_release, direct, files_in, opened, set_version

EXPECTED = json.loads((DATA / "release-ec744d6" / "expected.json").read_bytes())


@pytest.fixture(autouse=True)
def released(home):
    copy_release("ec744d6", home)


@pytest.fixture
def ask(capsys):
    """Run a command that must succeed, and parse each line that it prints."""

    def run(*words):
        assert main(list(map(str, words))) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_players_lists_each_person_with_their_figures(ask):
    assert sorted(ask("players", "--json"), key=lambda line: line["name"]) == [
        {"id": "49ead2b1066b", "name": "Maple B", "current": False, "games": 3, "wins": 2}
        | EXPECTED["players"]["Maple B"],
        {"id": "c3756af91340", "name": "봄", "current": True, "games": 9, "wins": 6}
        | EXPECTED["players"]["봄"],
    ]


def test_a_new_folder_has_one_person_without_a_rating_and_no_games(ask, tmp_path, monkeypatch):
    monkeypatch.setenv("SPRING_TABLE_HOME", str(tmp_path / "new"))
    (line,) = ask("players", "--json")
    assert (line["name"], line["current"], line["ratings"], line["games"]) == ("Player 1", True, {}, 0)
    assert ask("history", "--json") == ask("history", "--records") == ask("standings", "--json") == []


def test_history_lists_the_newest_first_under_present_names(ask):
    lines = ask("history", "--json")
    for line, game in zip(lines, EXPECTED["history"], strict=True):
        rated = bool(game["winners"]) and not (game["assisted"] or game["box"])
        assert (
            line.items()
            >= ({key: game[key] for key in game.keys() - {"assisted"}} | {"rated": rated}).items()
        )
    assert [line["mode"] for line in lines[:2]] == ["standard", "solo-easy"]


def test_the_records_score_as_the_history_says(ask, monkeypatch):
    played = [line for line in ask("history", "--json") if not line["box"]]
    text = "\n".join(map(json.dumps, ask("history", "--records")))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    for answer, line in zip(ask("score", "-", "--json"), played, strict=True):
        assert [answer[key] == line[key] for key in ("scores", "winners", "rated")] == [True] * 3


def test_a_game_whose_moves_are_lost_is_reported_and_the_others_are_printed(capsys):
    with opened() as profile:
        write(profile, lambda db: db.execute("UPDATE records SET data = x'00' WHERE number = 1"))
    assert main(["history", "--records"]) == 1
    printed = capsys.readouterr()
    assert (len(printed.out.splitlines()), "moves of this game are lost" in printed.err) == (10, True)


def test_standings_rank_a_period_with_both_its_ends_and_one_game(ask):
    with opened() as profile:
        for day in (10, 11, 12):
            noon = datetime(2026, 3, day, 12).astimezone(UTC)
            store(profile, example("garden-standard-2"), profile.people.party, ended=noon)

    def ranked(options):
        return [tuple(line.values()) for line in ask("standings", "--json", *options.split())]

    assert ask("standings", "--json") == [
        {"rank": 1, "name": "봄", "games": 5, "wins": 4},
        {"rank": 2, "name": "Maple B", "games": 5, "wins": 1},
    ]
    assert ranked("--from 2026-03-10 --to 2026-03-11") == [(1, "봄", 2, 2), (2, "Maple B", 2, 0)]
    assert ranked("--from 2026-03-13") == ranked("--game ohanami") == [(1, "Maple B", 2, 1), (1, "봄", 2, 1)]
    assert ranked("--from 0001-01-01 --to 9999-12-31") == ranked("")
    assert ranked("--to 2026-03-09") == []


def test_standings_as_a_spreadsheet(capsys):
    assert main(["standings", "--csv"]) == 0
    heading, *rows = csv.reader(io.StringIO(capsys.readouterr().out.removeprefix("\ufeff")))
    assert heading[:4] == ["Rank", "Name", "Games", "Wins"]
    assert [row[:4] for row in rows] == [["1", "Maple B", "2", "1"], ["1", "봄", "2", "1"]]


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("players", "봄 (playing): won 6 of 9, Spring Garden 609, Ohanami 715"),
        ("history", "Ohanami, rated: 봄 150, Maple B 161; won by Maple B"),
        ("standings", "  1  won 1 of 2  봄"),
    ],
)
def test_without_json_they_print_for_a_person_to_read(command, line, capsys):
    assert main([command]) == 0
    assert f"{line}\n" in capsys.readouterr().out


def test_a_backup_moves_everything_to_a_new_computer(ask, tmp_path, monkeypatch, capsys):
    before = ask("players", "--json"), ask("history", "--records")
    assert ask("backup", tmp_path / "all") == []
    monkeypatch.setenv("SPRING_TABLE_HOME", str(tmp_path / "new"))
    assert main(["restore", str(tmp_path / "all")]) == 0
    assert str(next(tmp_path.glob("new/backups/before-restore-*.zip"))) in capsys.readouterr().out
    assert (ask("players", "--json"), ask("history", "--records")) == before


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("backup mine", "mine already exists"),
        ("backup nowhere/a.zip", "cannot be written: the folder is not there"),
        ("restore mine", "mine was not restored: this is not a backup"),
        ("restore nowhere.zip", "the file cannot be read"),
        ("restore home", "the file cannot be read"),
    ],
)
def test_a_wrong_file_is_refused_and_nothing_changes(call, words, ask, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").write_text("mine")
    ask("players", "--json")
    before = files_in(tmp_path)
    assert main(call.split()) == 1
    assert (words in capsys.readouterr().err, files_in(tmp_path)) == (True, before)


@pytest.mark.parametrize("call", ["players", "history", "standings", "backup b.zip", "restore a.zip"])
def test_a_newer_profile_is_refused_and_left_alone(call, ask, home, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    ask("backup", "a.zip")
    set_version(home / FILE, len(schema.STEPS) + 1)
    before = files_in(tmp_path)
    assert main(call.split()) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("newer Spring Table"), files_in(tmp_path)) == ("", 1, before)


def test_a_repair_is_told_on_standard_error(ask, home, capsys):
    before = ask("history", "--json")
    (home / FILE).write_bytes(b"garbage" * 999)
    assert main(["history", "--json"]) == 0
    printed = capsys.readouterr()
    assert list(map(json.loads, printed.out.splitlines())) == before
    assert "its backup has been restored" in printed.err


def test_a_command_gives_up_on_a_profile_that_another_program_holds(ask, home, monkeypatch, capsys):
    ask("players", "--json")
    monkeypatch.setattr(sqlite_files, "_BUSY_SECONDS", 0)
    monkeypatch.setattr(stored, "_PATIENCE", 0)
    with direct(home) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert main(["players"]) == 1
    assert "another program has the file open" in capsys.readouterr().err


def test_they_need_no_display_and_take_korean_paths_in_a_locale_without_utf_8(home, tmp_path):
    folder, backup, new = home.rename(tmp_path / "봄"), str(tmp_path / "백업.zip"), tmp_path / "새 집"
    (folder / "games/내 게임.json").write_bytes((folder / "games/e964bb1ec5e0ed39.json").read_bytes())
    code = (
        "import os, sys; from common.cli import main\n"
        "assert main(['backup', sys.argv[1]]) == 0\n"
        "os.environ['SPRING_TABLE_HOME'] = sys.argv[2]\n"
        "for call in ['restore', sys.argv[1]], ['history'], ['standings', '--csv'], ['players', '--json']:\n"
        "    assert main(call) == 0\n"
        "assert not {'pygame', 'numpy'} & set(sys.modules)"
    )
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "SPRING_TABLE_HOME": str(folder)}
    done = subprocess.run(
        [sys.executable, "-c", code, backup, new], capture_output=True, env=os.environ | plain, timeout=120
    )
    assert done.returncode == 0, done.stderr
    assert {json.loads(line)["name"] for line in done.stdout.splitlines()[-2:]} == {"봄", "Maple B"}
    assert files_in(new / "games") == files_in(folder / "games")
