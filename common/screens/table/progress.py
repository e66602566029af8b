"""The remarks on a result about what it has changed: a new rung, a personal best, a rating."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from common import catalog
from common.core.phrase import Phrase
from common.core.players import BOT_NAMES
from common.core.record import Record
from common.profile.achievements import Achievement, Stored
from common.screens.table.remarks import Remark
from common.session.names import short


def progress_remarks(
    played: Record, stored: Stored, seats: Collection[int], challenge: Callable[[str, str], object] | None
) -> list[Remark]:
    """For the people in these seats. `challenge` starts a ladder game, given a person's id and a level."""
    if stored.repeated:
        return [Remark("history", Phrase("This game already has its result, so it does not count again."))]
    remarks: list[Remark] = []
    for seat in filter(stored.by_seat.__contains__, seats):
        remarks += _achievements(played, short(played.players[seat].name, 12), stored.by_seat[seat])
        if len(seats) == 1:
            remarks += _rating(played, stored.by_seat[seat], challenge)
    for seat, achieved in stored.by_seat.items():
        if len(seats) > 1 and seat in seats and achieved.after is not None:
            name, change = short(played.players[seat].name, 10), _change(achieved)
            text = Phrase("{name}: {rating} ({change})", name=name, rating=achieved.after, change=change)
            remarks.append(Remark("chart", text))
    return remarks


def _change(achieved: Achievement) -> str:
    return f"{(achieved.after or 0) - (achieved.before or 0):+}".replace("-", "−")


def _achievements(played: Record, name: str, achieved: Achievement) -> Iterator[Remark]:
    levels = [rung.level for rung in catalog.load_game(played.game).ladder]
    if achieved.rung in levels:
        text = Phrase(
            "New rung: {name} beat {bird}, {number} of {count}",
            name=name,
            bird=BOT_NAMES[achieved.rung],
            number=levels.index(achieved.rung) + 1,
            count=len(levels),
        )
        yield Remark("ladder", text, festive=True)
    if achieved.best_score is not None:
        text = Phrase("Personal best for {name}: {score}", name=name, score=achieved.best_score)
        yield Remark("star", text, festive=True)


def _rating(
    played: Record, achieved: Achievement, challenge: Callable[[str, str], object] | None
) -> Iterator[Remark]:
    if achieved.before is None or achieved.after is None:
        return
    if achieved.first_rating:
        yield Remark("chart", Phrase("Your first rating: {rating}", rating=achieved.after))
    else:
        change = _change(achieved)
        yield Remark("chart", Phrase("Rating {rating} ({change})", rating=achieved.after, change=change))
    rung = achieved.rating.next_opponent(catalog.load_game(played.game).ladder)
    if challenge and len(played.players) == 2 and all(each.bot != rung.level for each in played.players):
        text = Phrase("Next: play {bird}", bird=BOT_NAMES[rung.level])
        yield Remark("next", text, action=partial(challenge, achieved.person, rung.level))
