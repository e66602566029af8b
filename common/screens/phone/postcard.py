"""A phone's postcard, drawn in the worker."""

from common.core.record import Record


def draw(played: Record, seat: int, language: str) -> bytes:
    raise NotImplementedError
