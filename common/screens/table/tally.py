"""What a result says of the games before it."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from common.core.phrase import Phrase
from common.core.players import PARTNERS, RIVAL
from common.core.record import Player
from common.i18n import _, say
from common.profile.names import shown_name
from common.screens.table.plate import SCORE
from common.screens.table.remarks import Remark
from common.session.names import short
from common.session.series import Played, Side, added_up, same_deal, wins
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.kit import BODY, SUBHEADING, Icon, Row, Text
from common.ui.layout import GAP, MARGIN, TIGHT, centred, inset, top

_NAME_LETTERS = 48  # for all the players together, so that they stay within one line


def draw_tally(canvas: Canvas, room: FRect, series: Sequence[Played]) -> float:
    """Everybody's wins, at the top of the room, from the second game on. Returns the height that it takes."""
    if len(series) < 2:
        return 0
    won = named(wins(series), series[-1].players)
    most = max(count for _name, count in won)
    sides = [
        Row(
            Text(name, SUBHEADING, lines=1),
            Text(str(count), SCORE, colour=theme.VERMILION if count == most else theme.INK, lines=1),
        )
        for name, count in won
    ]
    words = Text(_("Wins after {count} games", count=len(series)), BODY, colour=theme.SOFT, lines=1)
    line = Row(Row(Icon("trophy", theme.VERMILION, 24), words), *sides, gap=MARGIN)
    plate = centred(room, line.width(canvas) + 2 * MARGIN + 1)
    plate = top(plate, line.height(canvas, plate.w - 2 * MARGIN) + 2 * TIGHT)
    widgets.raised_panel(canvas, plate, radius=14)
    line.draw(canvas, inset(plate, MARGIN, TIGHT))
    return plate.h + GAP


def same_deal_remarks(series: Sequence[Played]) -> list[Remark]:
    """The sum of the scores, once a deal has been played again with the seats swapped."""
    dealt_alike = same_deal(series) if series else ()
    if len(dealt_alike) < 2 or not all(series[-1].sides):  # alone, there are no seats to swap
        return []
    sums = named(added_up(dealt_alike), series[-1].players)
    totals = "  ·  ".join(f"{name} ({total})" for name, total in sums)
    text = Phrase("This deal, {count} games added up: {totals}", count=len(dealt_alike), totals=totals)
    return [Remark("plus", text)]


def named(figures: Mapping[Side, int], players: Sequence[Player]) -> list[tuple[str, int]]:
    """Each side's figure, after a name that is short enough for all to share a line."""
    letters = min(16, _NAME_LETTERS // sum(map(len, figures)))
    shown = {player.name: shown_name(player) for player in players}
    seats = {player.name: seat for seat, player in enumerate(players)}

    def call(side: Side) -> str:
        """Partners are named in the order of their seats, as on their plate."""
        names = sorted(side, key=lambda name: (seats.get(name, 0), name))
        return PARTNERS.join(short(shown.get(name, name), letters) for name in names) or say(RIVAL)

    return [(call(side), figure) for side, figure in figures.items()]
