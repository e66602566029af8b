import errno
import io
import json
import subprocess
import sys

import pytest

from common.cli import main
from common.commands import play
from common.core import record
from tests.support.driver import RECORDS, example

CASUAL = {"rated": False, "resigned": []}
PUBLISHED = json.loads((RECORDS.parent / "results.json").read_text("utf-8"))
RESULTS = {name: result | CASUAL for name, result in PUBLISHED.items()}


def line(match):
    return json.dumps(record.to_json(match.record())).encode() + b"\n"


@pytest.fixture
def stream(monkeypatch, capsys):
    def run(command, *lines):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(b"".join(lines)))))
        status = main(command.split())
        return status, [json.loads(answer) for answer in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("name", RESULTS)
def test_the_examples_score_as_published(name, capsys):
    assert main(["score", str(RECORDS / f"{name}.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == RESULTS[name]


def test_the_printed_sheet_explains_a_tie(capsys):
    main(["score", str(RECORDS / "garden-tie.json")])
    *_rows, total, verdict = capsys.readouterr().out.splitlines()
    assert total.split() == ["Total", "85", "85"]
    assert verdict == "Winner: Player 2. A tie goes to the side later in turn order."


def test_a_stream_goes_on_after_an_error(stream):
    good = line(example("ohanami-standard-2", 30))
    status, answers = stream(
        "score - --json", b"{\n", b" " * 2_000_000 + b"x\n", b"[" * 2_000_000 + b"\n", good
    )
    assert status == 1
    assert [list(answer) for answer in answers[:-1]] == [["error"]] * 3
    assert answers[-1] == {"finished": False, "scores": [3, 9], "winners": []} | CASUAL


def test_rated_and_resigned_are_reported_and_the_rest_follows_from_the_moves(stream, tmp_path, capsys):
    whole, begun = example("garden-standard-3"), example("ohanami-standard-2", 30)
    for match in (whole, begun):
        match.rated, match.resigned = True, (1,)
    marks = {"rated": True, "resigned": [1]}
    assert stream("score - --json", line(whole), line(begun)) == (
        0,
        [RESULTS["garden-standard-3"] | marks, {"finished": False, "scores": [3, 9], "winners": []} | marks],
    )
    (path := tmp_path / "a.json").write_bytes(line(begun))
    main(["score", str(path)])
    assert capsys.readouterr().out.endswith(f"Unfinished. Resigned: {begun.players[1].name}. Rated.\n")
    begun.resigned = (2,)
    assert stream("score - --json", line(begun)) == (1, [{"error": "resigned: there is no seat 2"}])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_stream_may_come_from_a_file_that_windows_saved(stream, encoding):
    text = json.dumps(record.to_json(example("garden-tie").record()), ensure_ascii=False) + "\r\n"
    assert stream("score - --json", (text * 2).encode(encoding)) == (0, [RESULTS["garden-tie"]] * 2)


def test_a_stream_in_another_encoding_is_told_to_use_utf_8(stream):
    status, (answer,) = stream("score - --json", '{"players": [{"name": "봄"}]}\r\n'.encode("cp949"))
    assert (status, answer) == (1, {"error": "byte 23: the text is not UTF-8; save the file as UTF-8"})


def test_a_stream_places_a_fault_within_its_line_and_explains_a_record_of_many(stream):
    _status, (cut, spread) = stream("score - --json", b'{"format": 1\r\n', b"{\n")
    assert cut == {"error": "line 1, column 13: the record is cut off"}
    assert "one whole record a line" in spread["error"]


@pytest.mark.parametrize("call", ["score {}", "export {} a.png", "open {}", "play garden --save {}/a.json"])
def test_a_korean_path_is_named_under_a_locale_without_utf_8(call, capsys):
    as_it_arrives = "내게임".encode().decode("ascii", "surrogateescape")
    assert main(call.format(as_it_arrives).split()) == 1
    assert "내게임" in capsys.readouterr().err


def test_streams_that_cannot_be_used_give_no_traceback(monkeypatch, capsys):
    def fail(text):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(sys, "stdin", None)
    monkeypatch.setattr(sys.stdout, "write", fail)
    assert (main(["score", "-"]), main(["score", str(RECORDS / "garden-tie.json")])) == (1, 1)
    closed, full = capsys.readouterr().err.splitlines()
    assert "standard input is closed" in closed and "No space left" in full


def test_a_missing_file_is_named_without_a_traceback(capsys):
    assert main(["score", "nowhere.json"]) == 1
    assert capsys.readouterr().err.startswith("nowhere.json: the file cannot be read")


@pytest.mark.parametrize("name", ["garden-standard-3", "ohanami-standard-3"])
def test_a_hint_with_effort_and_seed_repeats_anywhere_in_a_stream(name, stream):
    match = example(name, 9)
    _status, answers = stream(
        "hint - --json --effort 5 --seed 3", line(match), line(example(name, 1)), line(match)
    )
    assert answers[0] == answers[2]
    assert match.game.read_move(answers[0]["move"]) in match.view(min(match.waiting())).legal_moves()


def test_a_hint_for_a_seat_that_may_not_move_is_an_error(stream):
    status, answers = stream(
        "hint - --json --seat 1", line(example("garden-standard-2", 0)), line(example("garden-tie"))
    )
    assert (status, answers) == (1, [{"error": "seat 1 may not move now"}, {"error": "the game is over"}])


@pytest.mark.parametrize(
    "call",
    [
        "dance",
        "score",
        "play chess",
        "play garden --seats human,wizard",
        "play garden --seats human",
        "play ohanami --mode tournament",
        "play garden --rated --seed 1",
        "play garden --rated --hints",
        "host garden --rated --seed 1",
        "history --json --records",
        "standings --json --csv",
        "standings --from yesterday",
        "standings --from 2027-01-02 --to 2027-01-01",
        "standings --game chess",
        "backup",
        "restore",
        "hint - --time 0",
        "hint - --time nan",
        "hint - --time 1 --effort 1",
    ],
)
def test_a_wrong_call_exits_with_2(call):
    with pytest.raises(SystemExit) as caught:
        main(call.split())
    assert caught.value.code == 2


def test_play_never_overwrites_a_file(tmp_path, capsys):
    (path := tmp_path / "game.json").write_text("mine")
    assert main(["play", "garden", "--save", str(path)]) == 1
    assert "already exists" in capsys.readouterr().err
    assert path.read_text() == "mine"


@pytest.mark.parametrize(("options", "rated"), [(["--rated"], True), ([], False)])
def test_play_seats_whoever_is_playing_at_a_rated_or_a_casual_table(window, monkeypatch, options, rated):
    monkeypatch.setattr(play, "run_window", lambda first, speed: first(window.app) or 0)
    assert main(["play", "garden", "--seats", "easy,human,human", *options]) == 0
    window.wait()
    played = window.scene.session.record()
    assert [player.id for player in played.players] == [None, window.profile.people.current_id, None]
    assert played.rated == rated


def test_scoring_needs_neither_pygame_nor_numpy():
    code = (
        "import sys; from common.cli import main; main(sys.argv[1:]);"
        "assert not {'pygame', 'numpy'} & set(sys.modules)"
    )
    run = subprocess.run(
        [sys.executable, "-c", code, "score", RECORDS / "garden-tie.json"], capture_output=True
    )
    assert run.returncode == 0, run.stderr
