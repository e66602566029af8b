"""The remarks on a result about what it has changed: a new rung, a personal best, the next bird."""

from collections.abc import Callable, Collection
from functools import partial

from common import catalog
from common.core.phrase import Phrase
from common.core.players import BOT_NAMES
from common.core.record import Record
from common.profile.achievements import Achievement, Stored
from common.profile.names import shown_name
from common.profile.people import People
from common.screens.table.remarks import Remark
from common.session.names import short


def progress_remarks(
    played: Record,
    stored: Stored,
    seats: Collection[int],
    winners: Collection[int],
    challenge: Callable[[str, str], object] | None,
) -> list[Remark]:
    """At most one piece of news for the person in each of `seats`. `winners` are seats too.

    `challenge` starts a ladder game, given a person's id and a level.
    """
    if stored.repeated:
        return [Remark("history", Phrase("This game already has its result, so it does not count again."))]
    remarks: list[Remark | None] = []
    for seat in filter(stored.by_seat.__contains__, seats):
        if seat in winners or len(played.players) == 1:  # alone, one plays for the score
            remarks.append(_news(played, short(shown_name(played.players[seat]), 12), stored.by_seat[seat]))
        if challenge and len(seats) == 1:
            remarks.append(_next_bird(played, stored.by_seat[seat], challenge))
    return [remark for remark in remarks if remark]


def listed_as_remarks(played: Record, stored: Stored, people: People) -> list[Remark]:
    """For each person whose game is kept under another name than the table's, as a guest's may be."""
    remarks = []
    for seat, person_id in stored.person_ids.items():
        name, person = played.players[seat].name, people.get(person_id)
        if person and person.has_name and person.name != name:
            text = Phrase(
                "{name} is recorded as {listed}", name=short(name, 12), listed=short(person.name, 16)
            )
            remarks.append(Remark("person", text))
    return remarks


def new_ratings(stored: Stored, seats: Collection[int]) -> dict[int, Achievement]:
    """Of the people in these seats, those whose rating the game has changed."""
    return {seat: each for seat, each in stored.by_seat.items() if seat in seats and each.after is not None}


def _news(played: Record, name: str, achieved: Achievement) -> Remark | None:
    """A new rung outweighs a personal best."""
    levels = [rung.level for rung in catalog.load_game(played.game).ladder]
    if achieved.rung in levels:
        text = Phrase(
            "New rung: {name} beat {bird}, {number} of {count}",
            name=name,
            bird=BOT_NAMES[achieved.rung],
            number=levels.index(achieved.rung) + 1,
            count=len(levels),
        )
        return Remark("ladder", text, festive=True)
    if achieved.best_score is not None:
        text = Phrase("Personal best for {name}: {score}", name=name, score=achieved.best_score)
        return Remark("star", text, festive=True)
    return None


def _next_bird(
    played: Record, achieved: Achievement, challenge: Callable[[str, str], object]
) -> Remark | None:
    if achieved.after is None or len(played.players) != 2:
        return None
    rung = achieved.rating.next_opponent(catalog.load_game(played.game).ladder)
    if any(each.bot == rung.level for each in played.players):
        return None
    text = Phrase("Next: play {bird}", bird=BOT_NAMES[rung.level])
    return Remark("next", text, action=partial(challenge, achieved.person, rung.level))
