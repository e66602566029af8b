"""The standings as a file for a spreadsheet."""

import csv
import io
from collections.abc import Sequence

from common.core.game import AnyGame
from common.features.standings.model import Period, Place
from common.i18n import _

_TRUTH_VALUES = ("TRUE", "FALSE", "참", "거짓")


def as_csv(places: Sequence[Place], games: Sequence[AnyGame], period: Period) -> bytes:
    """Every line ends with the period. Without the byte-order mark, Korean Excel would read it as CP949."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\r\n")
    bests = [_("Best score in {game}", game=game.title) for game in games]
    writer.writerow([_("Rank"), _("Name"), _("Games"), _("Wins"), *bests, _("Period")])
    when = as_text(_period_words(period))
    for place in places:
        scores = [place.best.get(game.id, "") for game in games]
        writer.writerow([place.rank, as_text(place.person.label), place.games, place.wins, *scores, when])
    return text.getvalue().encode("utf-8-sig")


def _period_words(period: Period) -> str:
    if period.first and period.last:
        return period.iso or _("{first} to {last}", first=period.first, last=period.last)
    if period.first:
        return _("From {first}", first=period.first)
    return _("Up to {last}", last=period.last) if period.last else _("All time")


def as_text(name: str) -> str:
    r"""With a tab before it, if a spreadsheet might take it for a formula, a number, a date or a truth value.

    Quotes alone prevent none of those, an apostrophe would show, and `="…"` is itself a formula.

    >>> as_text("하늘"), as_text("=1+1"), as_text("Mar 5")
    ('하늘', '\t=1+1', '\tMar 5')
    """
    plain = name[:1].isalpha() and not any(map(str.isnumeric, name)) and name.upper() not in _TRUTH_VALUES
    return name if plain else f"\t{name}"
