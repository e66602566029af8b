"""A side's plate at the foot of the result: its portraits, name, score and new ratings."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect

from common.i18n import _
from common.profile.achievements import Achievement
from common.profile.names import shown_name
from common.screens.table.standings import Standing, draw_faces, faces_width
from common.session.names import short
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.kit import CAPTION, LABEL, Column, Painted, Part, Row, Sized, Space, Style, Text
from common.ui.layout import GAP, centred, inset, square

SCORE = Style(38, bold=True)
_FACE = 54
_MARGIN = (10, 5)
_LEAST_WIDTH, _WIDEST_NAME = 200, 220
_RADIUS = 14
_MEDAL_ROOM = 28


@dataclass
class Plate(Part):
    """A click shows that side's view. The plate of the one that is `shown` stands out of the row."""

    standing: Standing
    ratings: Mapping[int, Achievement]  # by seat
    show: widgets.Action
    _: KW_ONLY
    shown: bool
    tip: str

    def width(self, canvas: Canvas) -> float:
        words = max(min(self._name.width(canvas), _WIDEST_NAME), self._figures.width(canvas))
        return max(faces_width(self.standing, _FACE) + GAP + words + 2 * _MARGIN[0], _LEAST_WIDTH)

    def height(self, canvas: Canvas, width: float) -> float:
        return self._face.height(canvas, width - 2 * _MARGIN[0]) + 2 * _MARGIN[1]

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        standing, key = self.standing, f"side:{self.standing.side}"
        if self.shown or canvas.pointing.hover == key:
            rect = rect.move(0, -8 if self.shown else -3)
        widgets.raised_panel(canvas, rect, theme.GLOW if standing.won else theme.LIGHT, radius=_RADIUS)
        canvas.panel(rect, None, standing.colour, radius=_RADIUS, line=3.5 if self.shown else 1.5)
        self._face.draw(canvas, inset(rect, *_MARGIN))
        widgets.number_badge(canvas, (rect.x + 9, rect.y + 5), standing.rank, colour=standing.colour)
        if standing.won:
            canvas.image("common/laurel", square((rect.right - 18, rect.y + 2), 34))
        label = f"{standing.name}: {standing.score}"
        canvas.add(
            Target(
                key, rect, self.show, self.tip, radius=_RADIUS, role="radio", label=label, selected=self.shown
            )
        )

    @property
    def _face(self) -> Part:
        faces = Painted(partial(_draw_faces, self.standing), wide=faces_width(self.standing, _FACE))
        return Row(faces, Column(self._name, self._figures, gap=-4).growing())

    @property
    def _name(self) -> Part:
        name = Text(self.standing.name, LABEL, lines=1)
        return Row(name.growing(), Sized(Space(), _MEDAL_ROOM), gap=0) if self.standing.won else name

    @property
    def _figures(self) -> Part:
        standing = self.standing
        ratings = [
            _rating(self.ratings[seat], short(shown_name(player), 10) if standing.players[1:] else "")
            for seat, player in standing.players
            if seat in self.ratings
        ]
        score = Text(str(standing.score), SCORE, colour=standing.colour, lines=1)
        return Row(
            score, *([Space(), *ratings] if ratings else []), gap=GAP if ratings[1:] else 2, align="middle"
        )


def _draw_faces(standing: Standing, canvas: Canvas, rect: FRect) -> None:
    draw_faces(canvas, centred(rect, height=_FACE), standing)


def _rating(achieved: Achievement, partner: str) -> Part:
    """The new rating and its change, under the word for it or, in a team, the partner's name.

    A first rating has no change: there was none before it.
    """
    change = f"{(achieved.after or 0) - (achieved.before or 0):+}".replace("-", "−")
    figure = str(achieved.after) if achieved.first_rating else f"{achieved.after} ({change})"
    word = _("First rating") if achieved.first_rating else _("Rating")
    return Column(
        Text(partner or word, CAPTION, align="right", lines=1),
        Text(figure, CAPTION._replace(bold=True), colour=theme.INDIGO, align="right", lines=1),
        gap=0,
    )
