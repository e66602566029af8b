import errno
import threading

import msgspec
import pytest

from common.core.phrase import Phrase
from common.storage import document
from common.storage.document import Document


class Notes(msgspec.Struct):
    lines: list[int] = []


NOTES = Document("notes.json", Notes, Phrase("The notes are gone."))


def add(number):
    return NOTES.change(lambda notes: notes.lines.append(number))


def test_it_starts_empty_and_keeps_a_change_with_its_version(home):
    assert NOTES.read() == Notes()
    assert not home.exists()
    add(1)
    assert NOTES.path.read_text() == '{"format":1,"lines":[1]}\n'
    assert not document.complaints


def test_copies_that_write_at_once_lose_nothing():
    threads = [threading.Thread(target=lambda n=n: [add(10 * n + i) for i in range(10)]) for n in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(NOTES.read().lines) == list(range(30))


@pytest.mark.parametrize(
    "data",
    [b"", b'{"format":1,"li', b"[]", b'{"lines":[]}', b'{"format":1,"lines":["x"]}', b"\xff", b"[" * 9999],
)
@pytest.mark.parametrize("use", [NOTES.read, lambda: add(1)])
def test_a_damaged_file_is_set_aside_with_one_message(home, data, use):
    home.mkdir()
    NOTES.path.write_bytes(data)
    use()
    add(2)
    assert (home / "damaged" / "notes.json").read_bytes() == data
    assert NOTES.read().lines[-1] == 2
    assert ["notes.json was damaged" in str(each) for each in document.complaints] == [True]


def test_a_newer_file_is_left_alone(home):
    home.mkdir()
    NOTES.path.write_text(text := '{"format":2,"lines":"other"}')
    assert (NOTES.read().lines, add(1).lines, NOTES.path.read_text()) == ([], [1], text)
    assert ["newer Spring Table" in str(each) for each in document.complaints] == [True]


def test_a_full_disk_is_named_once_and_keeps_the_old_content(monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "")

    add(1)
    monkeypatch.setattr(document, "write_atomically", full)
    assert (add(2).lines, add(3).lines, NOTES.read().lines) == ([1, 2], [1, 3], [1])
    assert ["the disk is full" in str(each) for each in document.complaints] == [True]


def test_the_window_passes_a_complaint_on(window, home):
    home.mkdir(exist_ok=True)
    NOTES.path.write_text("{")
    NOTES.read()
    window.wait()
    assert "notes.json was damaged. The notes are gone." in window.text
