"""What a result says of the games before it."""

from collections.abc import Callable, Mapping, Sequence

from common.core.phrase import Phrase
from common.core.players import PARTNERS, RIVAL
from common.i18n import _, say
from common.screens.table.remarks import Remark
from common.session.names import short
from common.session.series import Played, Side, added_up, same_deal, wins

_NAME_LETTERS = 48  # for all the players together, so that a remark stays within one line


def tally_remarks(series: Sequence[Played]) -> list[Remark]:
    if len(series) < 2:
        return []
    remarks, dealt_alike = [], same_deal(series)
    if len(dealt_alike) > 1 and all(series[-1].sides):  # alone, there are no seats to swap
        totals = _listed(added_up(dealt_alike), _points)
        text = Phrase("This deal, {count} games added up: {totals}", count=len(dealt_alike), totals=totals)
        remarks.append(Remark("plus", text))
    text = Phrase("Wins after {count} games: {wins}", count=len(series), wins=_listed(wins(series), _wins))
    return [*remarks, Remark("trophy", text)]


def _points(side: str, points: int) -> str:
    return f"{side} ({points})"


def _wins(side: str, count: int) -> str:
    return _("{side} ({wins})", side=side, wins=count)


def _listed(figures: Mapping[Side, int], word: Callable[[str, int], str]) -> str:
    letters = min(16, _NAME_LETTERS // sum(map(len, figures)))
    return "  ·  ".join(
        word(PARTNERS.join(short(name, letters) for name in sorted(side)) or say(RIVAL), figure)
        for side, figure in figures.items()
    )
