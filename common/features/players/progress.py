"""The half of a person's page that says how far they have come, and where they could do better."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from common.core.game import AnyGame
from common.core.ladder import Ladder
from common.features.players.chart import Chart, Level, Point
from common.features.players.model import Standing
from common.features.players.panels import figure, figures, notice, section
from common.features.players.points import Comparison, Source
from common.features.players.recent import versus
from common.features.players.results import Results, Seating
from common.i18n import _, ngettext, sentence
from common.profile.people import People
from common.screens.words import table_words
from common.session.names import default_name, short
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.kit import (
    BODY,
    CAPTION,
    LABEL,
    Button,
    Column,
    Painted,
    Part,
    Row,
    Sized,
    Space,
    Text,
)
from common.ui.layout import TIGHT, centred, left, rows
from common.ui.portraits import face_art
from common.ui.widgets import Action

_NONE = "–"
_STEP = 100  # beyond the ladder, the chart ends at a multiple of this
_SETTLED = 10  # rated games, before which a rating moves fast
_SMALLEST_GAP = 0.5  # points
_CATEGORY, _FIGURE, _BARS = 104, 46, 16


def headline(game: AnyGame, standing: Standing, results: Results) -> Part:
    rating, total = standing.rating, results.total
    rated = (
        ngettext("From {count} game", "From {count} games", rating.games) if rating.games else _("None yet")
    )
    if top := rating.highest(game.ladder):
        rung = _("Rung {number} of {count}", number=game.ladder.index(top) + 1, count=len(game.ladder))
        bird = figure(_("Best bird beaten"), default_name(0, top.level), rung, face_art(top.level))
    else:
        bird = figure(_("Best bird beaten"), _NONE, _("None in a rated game"))
    longest = _("Any game · longest {count}", count=standing.longest_streak)
    return figures(
        figure(_("Rating"), str(rating.points) if rating.games else _NONE, rated),
        bird,
        figure(_("Wins"), f"{total.wins:,}", ngettext("of {count} game", "of {count} games", total.games)),
        best_score(game, results),
        figure(
            _("Daily streak"), str(standing.streak), longest if standing.longest_streak else _("None yet")
        ),
        figure(_("Puzzles solved"), str(standing.solved), _("of {count}", count=standing.puzzles)),
    )


def best_score(game: AnyGame, results: Results) -> Part:
    """With the kind of table at which it was made."""
    if (best := results.total.best) is None:
        return figure(_("Best score"), _NONE, _("None yet"))
    seating = next(seating for seating, tally in results.seatings.items() if tally.best == best)
    return figure(_("Best score"), str(best), table_words(game, *seating))


def rating_chart(game: AnyGame, standing: Standing, listed: People, open_ladder: Action | None) -> Part:
    title = _("Rating over time")
    ladder = Button("ladder", _("Ladder"), open_ladder, icon="ladder") if open_ladder else None
    scope = _("Solo games and daily gardens change no rating.")
    if not standing.course:
        words = _("No rating yet. Play a rated game, such as one on the ladder, and the line begins here.")
        return section(title, notice(words), subtitle=Text(scope, CAPTION, lines=1), aside=ladder)
    first, whole = standing.course[0], len(standing.course) == standing.rating.games
    points = [Point(first.past.ended, first.before, name=_("At first") if whole else _("Earlier on"))]
    points += [
        Point(past.ended, after, note=f"{versus(past, seat, listed)} · {after - before:+}")
        for past, seat, before, after in standing.course
    ]
    if standing.rating.games < _SETTLED:
        scope += " " + _("Early ratings move fast.")
    chart = Chart("rating", points, _rungs(game.ladder, [each.value for each in points]))
    return section(title, chart, subtitle=Text(scope, CAPTION, lines=1), aside=ladder)


def _rungs(ladder: Ladder, values: Sequence[int]) -> list[Level]:
    """The birds from the one below these ratings to the one above. Past the ladder's ends, a round figure."""
    low, high = min(values), max(values)
    birds = [Level(rung.rating, default_name(0, rung.level), face_art(rung.level)) for rung in ladder]
    below = [Level(_STEP * (math.ceil(low / _STEP) - 1)), *(each for each in birds if each.value < low)]
    above = [*(each for each in birds if each.value > high), Level(_STEP * (high // _STEP + 1))]
    return [below[-1], *(each for each in birds if low <= each.value <= high), above[0]]


def points_section(
    game: AnyGame, compared: Comparison | None, choose: Callable[[Seating], object], name: str
) -> Part:
    title = _("Where the points come from")
    if not compared:
        return section(title, notice(_("Finish a game to see its points beside a strong bird's.")))
    most = max(1, *(max(each.own, each.birds or 0) for each in compared.sources))
    scope = ngettext("The last game", "Average of the last {count} games", compared.games)
    about = Text(table_words(game, *compared.seating), CAPTION, lines=1)
    heads, lesson = [Text(scope, CAPTION, lines=1).growing(), _key(short(name, 12), theme.INDIGO)], None
    if compared.bird:
        bird = default_name(0, compared.bird)
        heads.append(Sized(_key(bird, theme.GOLD), _FIGURE))
        lesson = Text(_lesson(compared.sources, bird), CAPTION, colour=theme.INK)
    lines = [_source(each, most, measured=bool(compared.bird)) for each in compared.sources]
    other = None
    if compared.others:
        following = compared.others[0]
        players = ngettext("{count} player", "{count} players", following.seats)
        label = players if following.mode == compared.seating.mode else _("Other mode")
        other = Button("seating", label, partial(choose, following), tip=table_words(game, *following))
    table = Column(Row(*heads, gap=TIGHT), *lines, gap=0)
    return section(title, table.growing(), lesson, subtitle=about, aside=other)


def _lesson(sources: Sequence[Source], bird: str) -> str:
    """Names the category in which the bird is furthest ahead."""
    gaps = {each.category: (each.birds or 0) - each.own for each in sources}
    widest = max(gaps, key=gaps.__getitem__)
    if gaps[widest] < _SMALLEST_GAP:
        return _("Every category is as good as that of {bird}, a strong bird, in such games.", bird=bird)
    return _(
        "Most to gain: {category}. In such games {bird}, a strong bird, scores {points} more there.",
        category=sentence(widest),
        bird=bird,
        points=f"{gaps[widest]:.1f}",
    )


def _key(name: str, colour: theme.Colour) -> Part:
    """The head of a column of figures, underlined in the colour of their bars."""
    mark = Painted(lambda canvas, rect: canvas.fill(rect, colour), wide=_FIGURE, tall=3)
    return Column(Text(name, CAPTION, align="right", lines=1), Row(Space(), mark, gap=0), gap=0)


def _source(source: Source, most: float, *, measured: bool) -> Part:
    """A category, with the player's bar above the bird's."""
    values = {theme.INDIGO: source.own} | ({theme.GOLD: source.birds or 0} if measured else {})

    def draw_bars(canvas: Canvas, rect: FRect) -> None:
        places = rows(centred(rect, height=_BARS), len(values), 2)
        for place, (colour, value) in zip(places, values.items(), strict=True):
            canvas.panel(left(place, max(place.w * value / most, 2)), colour, None, radius=1)

    cells = [
        Sized(Text(f"{value:.1f}", style, colour=ink, align="right", lines=1), _FIGURE)
        for value, style, ink in zip(values.values(), (LABEL, BODY), (theme.INDIGO, theme.SOFT), strict=False)
    ]
    category = Sized(Text(sentence(source.category), lines=1), _CATEGORY)
    return Row(category, Painted(draw_bars, grow=1), *cells, gap=TIGHT).growing()
