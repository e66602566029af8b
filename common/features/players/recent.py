"""The part of a person's page that lists their latest games."""

from collections.abc import Callable, Sequence
from functools import partial

from common.core.players import PARTNERS, RIVAL
from common.features.players.chart import draw_result
from common.features.players.panels import notice, section
from common.features.players.results import Played
from common.i18n import _, ngettext, say
from common.profile.names import shown_name
from common.profile.people import People
from common.profile.results import PastGame
from common.screens.lists import Scrolling
from common.screens.words import kind_label
from common.session.names import short
from common.ui.kit import CAPTION, LABEL, Button, Clickable, Column, Painted, Part, Row, Text
from common.ui.layout import TIGHT
from common.ui.scroll import Scroll
from common.ui.widgets import Action


def recent_games(
    latest: Sequence[Played],
    listed: People,
    scroll: Scroll,
    open_game: Callable[[Played], object],
    open_all: Action,
) -> Part:
    def line(index: int) -> Part:
        return _line(f"recent:{index}", latest[index], listed, partial(open_game, latest[index]))

    if not latest:
        return section(
            _("Recent games"),
            notice(_("Each finished game is listed here, to replay and review."), "common/ornament-cherry"),
        )
    every = Button("history", _("All games"), open_all)
    return section(_("Recent games"), Scrolling("recent", scroll, len(latest), line), aside=every)


def versus(past: PastGame, seat: int, listed: People) -> str:
    """Whom this seat played against."""
    own = past.summary.side_of(seat)
    others = [name for side, name in enumerate(_side_names(past, listed)) if side != own]
    return _("v. {names}", names=", ".join(others))


def _line(key: str, played: Played, listed: People, action: Action) -> Part:
    past, scores = played.past, played.past.summary.scores
    result = _("Won") if played.won else _("Resigned") if played.seat in past.summary.resigned else _("Lost")
    own = scores[played.side]
    score = (
        f"{own} : {scores[1 - played.side]}"
        if len(scores) == 2
        else ngettext("{count} point", "{count} points", own)
    )
    when, against = f"{past.ended.astimezone():%Y-%m-%d} · {_kind(past)}", versus(past, played.seat, listed)
    face = Column(
        Row(
            Painted(partial(draw_result, won=played.won), wide=14),
            Text(result, LABEL, lines=1),
            Text(against, lines=1).growing(),
            gap=TIGHT,
        ),
        Row(
            Text(when, CAPTION, lines=1).growing(),
            Text(score, CAPTION._replace(bold=True), lines=1),
            gap=TIGHT,
        ),
        gap=0,
    )
    tip = ", ".join(f"{name}: {each}" for name, each in zip(_side_names(past, listed), scores, strict=True))
    label = ", ".join([result, against, score, when])
    return Clickable(key, label, action, Row(face.growing(), align="middle"), tip=tip, margin=TIGHT + 2)


def _side_names(past: PastGame, listed: People) -> list[str]:
    called = [short(shown_name(each)) for each in listed.as_now(past.with_former_players().players)]
    return [PARTNERS.join(called[seat] for seat in seats) or say(RIVAL) for seats in past.summary.sides]


def _kind(past: PastGame) -> str:
    """A game is called rated only if it is of a kind that changes a rating."""
    if past.summary.daily:
        return _("Daily garden")
    if past.summary.score_pad:
        return _("Score pad")
    return kind_label(past.kind) if all(past.summary.sides) else _("Solo")
