"""Several games of one deal on the study table, which are all followed from the same seat."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from common.features.review.graph import OtherGame
from common.features.review.model import Study
from common.i18n import _
from common.profile.names import shown_name
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.kit import CAPTION, LABEL, Clickable, Column, Painted, Part, Row, Text
from common.ui.layout import TIGHT, box

_COLOURS = ("#2f8fdd", "#1f8a50", "#d9730d", "#9b4dca")  # of each game's line while another is on the table
_SAMPLE = 16  # the width of the piece of line on a game's button


def same_step(study: Study, other: Study, seat: int) -> int:
    """The step of the other game at which this seat has made as many moves as it has here."""
    if other is study:
        return study.step
    here, there = (
        [each.step for turn in game.turns_by(seat) for each in turn.decisions] for game in (study, other)
    )
    made = sum(step < study.step for step in here)
    if study.step == study.last and study.match.finished:
        return other.last
    return there[made] if made < len(there) else other.last


def other_games(studies: Sequence[Study], shown: Study) -> list[OtherGame]:
    """The games that are not on the table, for its graph."""
    return [
        OtherGame(each.turns_by(each.seat), each.final_lead(), _COLOURS[place % len(_COLOURS)])
        for place, each in enumerate(studies)
        if each is not shown and each.seat == shown.seat
    ]


def game_buttons(studies: Sequence[Study], shown: Study, seat: int, show: Callable[[Study], object]) -> Part:
    """Whose each game is, its final lead and the colour of its line."""

    def button(place: int, study: Study) -> Part:
        name, lead, chosen = shown_name(study.match.players[seat]), study.final_lead(seat), study is shown
        figure = "–" if lead is None else f"{lead:+}".replace("-", "−") if lead else "0"
        ink = theme.WHITE if chosen else theme.INK
        colour = ink if chosen else _COLOURS[place % len(_COLOURS)]
        face = Column(
            Text(name, CAPTION, colour=ink, align="centre", lines=1),
            Row(
                Painted(partial(_draw_sample, colour), wide=_SAMPLE),
                Text(figure, LABEL, colour=ink, align="centre", lines=1).growing(),
                gap=0,
            ),
            gap=0,
        )
        tip = _("{name}: the same step of this game", name=name)
        return Clickable(
            f"game:{place}",
            f"{tip} {figure}",
            partial(show, study),
            face,
            selected=chosen,
            tip=tip,
            margin=TIGHT,
            role="radio",
        )

    return Row(*(button(place, each) for place, each in enumerate(studies)), gap=TIGHT, equal=True)


def _draw_sample(colour: theme.Colour, canvas: Canvas, rect: FRect) -> None:
    canvas.fill(box(rect.center, rect.w - 2, 4), colour)
