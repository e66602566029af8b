"""The half of a player's page that has their results: the latest scores, by table and by opponent."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from common.core.game import AnyGame
from common.features.players.chart import Chart, Level, Point, draw_result
from common.features.players.panels import figure, figures, notice, section
from common.features.players.picker import Bird
from common.features.players.progress import best_score
from common.features.players.results import Played, Results, Tally
from common.i18n import _
from common.profile.people import People
from common.screens.lists import Scrolling
from common.screens.words import table_words
from common.ui.kit import (
    BODY,
    CAPTION,
    Clickable,
    Image,
    Painted,
    Panel,
    Part,
    Row,
    Sized,
    Space,
    Style,
    Text,
)
from common.ui.layout import GAP, TIGHT
from common.ui.portraits import portrait
from common.ui.scroll import Scroll

_GRID = 10  # the chart's ends are multiples of this
_COLUMNS = 46, 84, 50, 56  # their widths
_FACE = 26


def totals(game: AnyGame, results: Results) -> Part:
    total = results.total
    share = _("{share} of the games", share=f"{total.wins / total.games:.0%}")
    return figures(
        figure(_("Games"), f"{total.games:,}", _("Solo and daily too")),
        figure(_("Wins"), f"{total.wins:,}", share),
        best_score(game, results),
        figure(_("Average"), _cells(total)[-1], _("Of games played to the end")),
    )


def latest_scores(latest: Sequence[Played]) -> Part:
    title = _("Latest scores")
    points = [Point(each.past.ended, each.score, each.won) for each in latest[::-1] if each.score is not None]
    if not points:
        return section(title, notice(_("None of these games was played to the end.")))
    low = _GRID * (min(each.value for each in points) // _GRID)
    high = max(_GRID * math.ceil(max(each.value for each in points) / _GRID), low + _GRID)
    legend = [
        Row(Painted(partial(draw_result, won=won), wide=14), Text(word, CAPTION), gap=TIGHT)
        for won, word in ((True, _("Won")), (False, _("Lost")))
    ]
    chart = Chart("score", points, [Level(low), Level((low + high) // 2), Level(high)])
    return section(title, chart, aside=Row(*legend))


def by_seating(game: AnyGame, results: Results, scroll: Scroll) -> Part:
    listed = list(results.seatings.items())

    def line(index: int) -> Part:
        seating, tally = listed[index]
        name = Text(table_words(game, *seating) or _("All games"), lines=1)
        return Panel(_columns(name, _cells(tally), BODY), None, None, GAP)

    return section(
        _("By mode and number of players"), Scrolling("seatings", scroll, len(listed), line, _heads())
    )


def by_opponent(
    met: Mapping[str, Tally], listed: People, scroll: Scroll, look_at: Callable[[str], object]
) -> Part:
    """Each line opens that opponent's page."""
    opponents = list(met)

    def line(index: int) -> Part:
        who, cells = listed.get(opponents[index]) or Bird(opponents[index]), _cells(met[opponents[index]])
        name = Row(Image(portrait(who.player, 0), _FACE), Text(who.label, lines=1).growing(), align="middle")
        label = ", ".join(
            [who.label, *(f"{head} {cell}" for head, cell in zip(_titles(), cells, strict=True))]
        )
        face, action = _columns(name, cells, BODY), partial(look_at, who.id)
        return Clickable(f"opponent:{index}", label, action, face, tip=_("See their page"))

    if not opponents:
        return section(
            _("By opponent"), notice(_("No bird or listed person was an opponent in these games."))
        )
    return section(_("By opponent"), Scrolling("opponents", scroll, len(opponents), line, _heads()))


def _titles() -> list[str]:
    return [_("Games"), _("Wins"), _("Highest"), _("Average")]


def _heads() -> Part:
    return Row(
        Sized(Space(), GAP), _columns(Space(), _titles(), CAPTION).growing(), Sized(Space(), GAP), gap=0
    )


def _cells(tally: Tally) -> list[str]:
    """There is a best and an average only if some game was played to the end."""
    scores = ["–", "–"] if tally.average is None else [str(tally.best), f"{tally.average:.1f}"]
    wins = f"{tally.wins:,} ({tally.wins / tally.games:.0%})" if tally.wins else "0"
    return [f"{tally.games:,}", wins, *scores]


def _columns(name: Part, cells: Sequence[str], style: Style) -> Part:
    texts = [Text(words, style, align="right", lines=1) for words in cells]
    return Row(name.growing(), *map(Sized, texts, _COLUMNS), gap=TIGHT, align="middle")
