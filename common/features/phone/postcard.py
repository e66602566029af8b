"""A phone's postcard, drawn in the worker."""

from common import catalog
from common.core import record
from common.core.record import Record

_SIZE = (1280, 800)  # wider than a phone, and light enough for a poor Wi-Fi


def draw(played: Record, seat: int, language: str) -> bytes:
    from common.features.share import picture

    sides = catalog.open_match(played).view(None).sides
    side = next(side for side, seats in enumerate(sides) if seat in seats)
    return picture.postcard(picture.Shot(record.dumps(played), _SIZE, language), side)
