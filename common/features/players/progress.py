"""The half of a person's page that says how far they have come, and where they could do better."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from common.core.game import AnyGame
from common.core.ladder import Ladder
from common.core.players import PARTNERS, RIVAL
from common.features.players.chart import Chart, Level, Point, draw_result
from common.features.players.model import Standing
from common.features.players.panels import figure, figures, notice, section
from common.features.players.points import Comparison, Source
from common.features.players.results import Played, Results, Seating
from common.i18n import _, ngettext, say, sentence
from common.profile.names import shown_name
from common.profile.people import People
from common.screens.lists import Scrolling
from common.screens.words import kind_label, table_words
from common.session.names import default_name, short
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.kit import (
    BODY,
    CAPTION,
    LABEL,
    Button,
    Clickable,
    Column,
    Painted,
    Part,
    Row,
    Sized,
    Text,
)
from common.ui.layout import MARGIN, TIGHT, centred, left, rows
from common.ui.portraits import face_art
from common.ui.scroll import Scroll

_NONE = "–"
_STEP = 100  # beyond the ladder, the chart ends at a multiple of this
_NAMES = 20  # letters, for all the opponents in a game
_CATEGORY, _FIGURE, _BARS = 104, 46, 16


def headline(game: AnyGame, standing: Standing, results: Results) -> Part:
    rating, total = standing.rating, results.total
    rated = ngettext("{count} rated game", "{count} rated games", rating.games)
    if top := rating.highest(game.ladder):
        rung = _("Rung {number} of {count}", number=game.ladder.index(top) + 1, count=len(game.ladder))
        bird = figure(_("Best bird beaten"), default_name(0, top.level), rung, face_art(top.level))
    else:
        bird = figure(_("Best bird beaten"), _NONE, _("None yet"))
    solved = _("of {count}", count=standing.puzzles) if standing.puzzles else _("None yet")
    longest = ngettext("Longest: {count} day", "Longest: {count} days", standing.longest_streak)
    return figures(
        figure(_("Rating"), str(rating.points) if rating.games else _NONE, rated),
        bird,
        figure(_("Wins"), f"{total.wins:,}", ngettext("of {count} game", "of {count} games", total.games)),
        best_score(game, results),
        figure(
            _("Daily streak"), str(standing.streak), longest if standing.longest_streak else _("None yet")
        ),
        figure(_("Puzzles solved"), str(standing.solved), solved),
    )


def best_score(game: AnyGame, results: Results) -> Part:
    """With the kind of table at which it was made."""
    if (best := results.total.best) is None:
        return figure(_("Best score"), _NONE, _("None yet"))
    seating = next(seating for seating, tally in results.seatings.items() if tally.best == best)
    return figure(_("Best score"), str(best), table_words(game, *seating))


def rating_chart(game: AnyGame, standing: Standing) -> Part:
    points = [Point(*each) for each in standing.course]
    chart = Chart(
        "rating", points, _rungs(game.ladder, [each.value for each in points] or [standing.rating.points])
    )
    if not points:
        words = _("No rating yet. Play a rated game, such as one on the ladder, and the line begins here.")
        return section(
            _("Rating over time"),
            Row(notice(words, face_art(game.ladder[0].level)), chart, gap=MARGIN).growing(),
        )
    scope = ngettext(
        "After {count} rated game", "After each of the last {count} rated games", len(points) - 1
    )
    return section(_("Rating over time"), chart, aside=Text(scope, CAPTION))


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
    about = Text(" · ".join(filter(None, [table_words(game, *compared.seating), scope])), CAPTION, lines=1)
    heads, note = [_key(short(name, 6), theme.INDIGO)], ""
    if compared.bird:
        bird = default_name(0, compared.bird)
        heads.append(_key(bird, theme.GOLD))
        if compared.seating.seats > 1:
            note = _("{bird} faced similar opponents", bird=bird)
    lines = [_source(each, most, measured=bool(compared.bird)) for each in compared.sources]
    other = None
    if compared.others:
        step = partial(choose, compared.others[0])
        other = Button("seating", _("Another mode or number of players"), step, icon="next", icon_only=True)
    head = Row(Text(note, CAPTION, lines=1).growing(), *heads, gap=TIGHT)
    return section(title, Column(head, *lines, gap=0).growing(), subtitle=about, aside=other)


def _key(name: str, colour: theme.Colour) -> Part:
    """The head of a column of figures, underlined in the colour of their bars."""
    mark = Painted(lambda canvas, rect: canvas.fill(rect, colour), tall=3)
    return Sized(Column(Text(name, CAPTION, align="right", lines=1), mark, gap=0), _FIGURE)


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


def recent_games(
    latest: Sequence[Played], listed: People, scroll: Scroll, open_game: Callable[[Played], object]
) -> Part:
    def line(index: int) -> Part:
        played = latest[index]
        past, called = played.past, [shown_name(each) for each in listed.as_now(played.past.players)]
        others = [seats for side, seats in enumerate(past.summary.sides) if side != played.side]
        against = ", ".join(
            PARTNERS.join(short(called[seat], _NAMES // len(others)) for seat in seats) or say(RIVAL)
            for seats in others
        )
        result = (
            _("Won") if played.won else _("Resigned") if played.seat in past.summary.resigned else _("Lost")
        )
        scores = past.summary.scores
        rivals = [score for side, score in enumerate(scores) if side != played.side]
        score = f"{scores[played.side]} : {max(rivals)}" if rivals else str(scores[played.side])
        when, versus = f"{past.ended.astimezone():%Y-%m-%d}", _("v. {names}", names=against)
        face = Column(
            Row(
                Painted(partial(draw_result, won=played.won), wide=14),
                Text(result, LABEL, lines=1),
                Text(versus, lines=1).growing(),
                gap=TIGHT,
            ),
            Row(
                Text(f"{when} · {kind_label(past.kind)}", CAPTION, lines=1).growing(),
                Text(score, CAPTION._replace(bold=True), lines=1),
            ),
            gap=0,
        )
        tip = _("Their score, and the best of the others. Click to open the game.")
        label = ", ".join([result, versus, score, when])
        return Clickable(
            f"recent:{index}",
            label,
            partial(open_game, played),
            Row(face.growing(), align="middle"),
            tip=tip,
            margin=TIGHT + 2,
        )

    if not latest:
        return section(
            _("Recent games"),
            notice(_("Each finished game is listed here, to replay and review."), "common/ornament-cherry"),
        )
    return section(_("Recent games"), Scrolling("recent", scroll, len(latest), line))
