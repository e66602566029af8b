"""A JSON file in the per-user folder that has a version, and that several running copies may change."""

import errno
import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from common.core.phrase import Phrase
from common.saves.files import cause, home, readable, set_aside, sweep_drafts, write_atomically
from common.saves.lock import Lock

T = TypeVar("T", bound=msgspec.Struct)

_MAX_BYTES = 32_000_000
_LOCK_SECONDS = 2

complaints: deque[Phrase] = deque()  # what the player has yet to be told; the window takes them
_told: set[Phrase] = set()


class _Header(msgspec.Struct):
    format: int


class _Damaged(Exception):
    pass


class _Newer(Exception):
    pass


class Document(Generic[T]):
    """Nothing here raises. Whatever goes wrong joins the `complaints`, and the content counts as empty."""

    def __init__(self, name: str, kind: type[T], if_lost: Phrase, version: int = 1) -> None:
        """`kind()` is the empty content. Its `__post_init__` may refuse a file with ValueError.

        `if_lost` tells the player what damage has cost.
        """
        self._name = name
        self._kind = kind
        self._if_lost = if_lost
        self._version = version

    @property
    def path(self) -> Path:
        return home() / self._name

    def read(self) -> T:
        with self._complaining():
            try:
                return self._decode()
            except _Damaged:
                with self._locked():  # another copy may have replaced it meanwhile
                    return self._decode_or_set_aside()
        return self._kind()

    def change(self, edit: Callable[[T], object]) -> T:
        """Edit the latest content in place, and store it. Returns it as edited, even if it was not stored."""
        content = None
        with self._complaining(), self._locked():
            content = self._decode_or_set_aside()
            before = self._encode(content)
            edit(content)
            if (after := self._encode(content)) != before:
                sweep_drafts(self.path.parent)
                write_atomically(self.path, after)
        if content is None:
            edit(content := self.read())
        return content

    def write(self, content: T) -> None:
        """Replace it whole, for content that does not depend on what it replaces."""

        def take_over(stored: T) -> None:
            for name in content.__struct_fields__:
                setattr(stored, name, getattr(content, name))

        self.change(take_over)

    def remove(self) -> None:
        """For a document that no other copy is using. Its lock goes too."""
        with self._complaining():
            self.path.unlink(missing_ok=True)
            self.path.with_suffix(".lock").unlink(missing_ok=True)

    def _encode(self, content: T) -> bytes:
        return msgspec.json.encode({"format": self._version} | msgspec.to_builtins(content)) + b"\n"

    def _decode(self) -> T:
        try:
            with self.path.open("rb") as file:
                data = file.read(_MAX_BYTES)
        except (FileNotFoundError, NotADirectoryError):
            return self._kind()
        try:
            if msgspec.json.decode(data, type=_Header).format > self._version:
                raise _Newer
            return msgspec.json.decode(data, type=self._kind)
        except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
            raise _Damaged from error

    def _decode_or_set_aside(self) -> T:
        try:
            return self._decode()
        except _Damaged:
            aside = set_aside(self.path)
        if aside == self.path:  # writing now would destroy it
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        complaints.append(
            Phrase(
                "The file {name} was damaged. {loss}\nIt is kept as {path}",
                name=self._name,
                loss=self._if_lost,
                path=readable(aside),
            )
        )
        return self._kind()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        lock = Lock(self.path.with_suffix(".lock"))
        if not lock.acquire(_LOCK_SECONDS):
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def _complaining(self) -> Iterator[None]:
        path = readable(self.path)
        try:
            yield
        except _Newer:
            _complain_once(Phrase("{path} is from a newer Spring Table, and is left as it is.", path=path))
        except OSError as error:
            _complain_once(Phrase("{path} cannot be used: {cause}", path=path, cause=cause(error)))


def _complain_once(complaint: Phrase) -> None:
    if complaint not in _told:
        _told.add(complaint)
        complaints.append(complaint)
