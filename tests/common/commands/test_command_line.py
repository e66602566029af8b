"""The commands on a player's own computer: odd streams, Ctrl+C, Windows' habits, and limits."""

import errno
import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from common.cli import main
from common.commands import streams
from common.saves import files
from tests.support.driver import RECORDS

GAME = RECORDS / "garden-tie.json"
MEGABYTE = 2**20
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX streams and signals")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")


def run(*words, before="", **options):
    """The real program, after the statements in `before`."""
    code = f"import os, sys\n{before}\nfrom common.cli import main\nsys.exit(main())"
    return subprocess.run([sys.executable, "-c", code, *words], capture_output=True, timeout=120, **options)


def capped(megabytes):
    return f"import resource; resource.setrlimit(resource.RLIMIT_DATA, ({megabytes * MEGABYTE},) * 2)"


def in_shell(redirection, *words):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-m", "common", *words]
    return subprocess.run(command, capture_output=True)


@linux_only
@pytest.mark.parametrize("redirection", ["2>&-", "<&- 2>&-", "2>/dev/full"])
def test_json_stays_json_without_standard_error(redirection):
    done = in_shell(redirection, "score", "nowhere.json", GAME, "--json")
    missing, scored = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, list(missing), scored["scores"]) == (1, ["error"], [85, 85])


@posix_only
def test_an_animation_is_made_with_every_stream_closed(tmp_path):
    out = tmp_path / "a.gif"
    assert in_shell("<&- >&- 2>&-", "export", GAME, out, "--size", "64x64").returncode == 0
    assert out.read_bytes().startswith(b"GIF89a")


@pytest.mark.parametrize("module", ["argparse", "common.core.record", "pygame", "garden.game"])
def test_ctrl_c_during_start_up_ends_quietly(module, tmp_path):
    interrupt = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"sys.addaudithook(lambda event, values: event == 'import' and values[0].startswith({module[:-4]!r})"
        " and signal.raise_signal(signal.SIGINT))"
    )
    done = run("export", GAME, tmp_path / "a.png", before=interrupt)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_reader_that_leaves_ends_the_command_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "common", "score", "-"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(json.dumps(json.loads(GAME.read_bytes())).encode())
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr(streams, "WINDOWS", True)


def test_windows_word_for_a_closed_pipe_is_known(on_windows):
    assert streams.reader_left(OSError(errno.EINVAL, "Invalid argument"))
    assert not streams.reader_left(OSError(errno.EINVAL, "Invalid argument", "a?.json"))


def test_redirected_output_is_utf_8_on_windows(on_windows, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), "cp1252"))
    assert main(["score", str(RECORDS.parent / "format-1" / "garden-standard.json")]) == 0
    assert "봄".encode() in written.getvalue()


def test_wildcards_are_expanded_on_windows(on_windows, tmp_path, capsys):
    (folder := tmp_path / "[기록]").mkdir()
    shutil.copy(GAME, folder / "b.json")
    shutil.copy(RECORDS / "garden-standard-2.json", folder / "a.json")
    assert main(["score", "--json", str(folder / "*.json")]) == 0
    first, second = (json.loads(line)["scores"] for line in capsys.readouterr().out.splitlines())
    assert first != second == [85, 85]
    assert main(["score", str(folder / "*.txt")]) == 1
    assert "*.txt: the file cannot be read: No such file" in capsys.readouterr().err


def test_a_picture_that_is_open_elsewhere_is_named_so_and_kept(tmp_path, monkeypatch, capsys):
    def refuse(source, target):
        raise PermissionError(errno.EACCES, "Access is denied")

    (out := tmp_path / "a.png").write_bytes(b"old")
    if os.name != "nt":
        monkeypatch.setattr(files, "_REPLACE_PAUSES", (0,))
        monkeypatch.setattr(Path, "replace", refuse)
    with out.open("rb"):
        assert main(["export", str(GAME), str(out), "--size", "64x64"]) == 1
    assert "another program has the file open" in capsys.readouterr().err
    assert (out.read_bytes(), list(tmp_path.iterdir())) == (b"old", [out])


@linux_only
@pytest.mark.parametrize(
    ("call", "limit"),
    [
        ("hint {} --time 1e308", "at most 86400"),
        ("hint {} --time 86401", "at most 86400"),
        ("hint {} --effort " + "9" * 400, "1 to 100000000"),
        ("export {} {}.png --size 64x8192", "32 times"),
        ("export {} {}.gif --size 8192x255", "32 times"),
        ("export {} {}.png --size 8193x8192", "64 to 8192"),
    ],
    ids=lambda text: text[:30],
)
def test_a_number_beyond_its_limit_is_refused_in_little_memory(call, limit, tmp_path):
    done = run(*(word.format(tmp_path / "a") for word in call.split()), before=capped(200))
    assert (done.returncode, limit in done.stderr.decode()) == (2, True)


@linux_only
def test_a_picture_too_large_for_the_computer_is_refused_plainly(tmp_path):
    done = run("export", GAME, tmp_path / "a.png", "--size", "8192x8192", before=capped(200))
    assert (done.returncode, done.stderr) == (1, b"spring-table: there is not enough memory\n")


@linux_only
def test_endless_files_are_read_only_to_the_limit(home, tmp_path):
    (home / "games").mkdir(parents=True)
    for name in ("settings.json", "games/a.private", "games/a.link"):
        with (home / name).open("wb") as file:
            file.truncate(1000 * MEGABYTE)
    load = (
        "from common.saves import settings, slots\n"
        "assert 'damaged' in str(settings.load_settings()[1])\n"
        "slot = slots.Slot(slots.folder() / 'a.json')\n"
        "assert slot.read_private() and not slot.linked_file()"
    )
    done = run("score", "/dev/zero", before=f"{capped(100)}\n{load}")
    assert done.stderr == b"/dev/zero: the record is larger than 1 MB\n"
