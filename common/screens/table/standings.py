"""How the sides stand, best first, and a plate for each."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from common.core.game import AnyGame, Sheet, View, ranks
from common.core.record import Player
from common.plugin.manifest import manifest
from common.session.names import side_names
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import FILL, column, inset, left, row, square
from common.ui.portraits import draw_portrait

_OVERLAP = 0.62  # from one partner's portrait to the next, in widths


@dataclass(frozen=True)
class Standing:
    side: int
    rank: int  # from 1; sides that are level share one
    name: str
    players: tuple[tuple[int, Player], ...]  # by seat
    score: int
    won: bool
    colour: theme.Colour
    markers: tuple[str, ...]  # the art that stands for the side at the table


def standings(game: AnyGame, view: View, sheet: Sheet, players: Sequence[Player]) -> list[Standing]:
    """The sides from best to worst. The view is needed only to tell who plays on which side."""
    parts, names = manifest(game), side_names(view, players)
    controller = parts.load_controller()
    ahead = ranks(view.sides, sheet.scores, sheet.winners, sheet.resigned)

    def markers(side: int) -> tuple[str, ...]:
        """Where sides have no place of their own at the table, their portraits are enough."""
        marker = controller.side_picture(view, side) if controller.viewpoints else None
        return (sheet.parts[side] if sheet.parts else ()) or ((marker,) if marker else ())

    found = [
        Standing(
            side,
            1 + ahead[side],
            names[side],
            tuple((seat, players[seat]) for seat in seats),
            sheet.scores[side],
            side in sheet.winners,
            parts.colour(side),
            markers(side),
        )
        for side, seats in enumerate(view.sides)
    ]
    return sorted(found, key=lambda each: each.rank)


def names_by_side(ranked: Sequence[Standing]) -> list[str]:
    return [each.name for each in sorted(ranked, key=lambda each: each.side)]


def faces_width(standing: Standing, size: float) -> float:
    return size * (1 + _OVERLAP * max(len(standing.players or standing.markers) - 1, 0))


def draw_faces(canvas: Canvas, rect: FRect, standing: Standing) -> None:
    """A side's portraits in the middle of the rect, as tall as it is, with its marker at their foot."""
    size = rect.h
    faces = FRect(rect.centerx - faces_width(standing, size) / 2, rect.y, faces_width(standing, size), size)
    for index, (seat, player) in reversed(list(enumerate(standing.players))):
        face = left(faces, size).move(_OVERLAP * size * index, 0)
        if standing.markers:  # the side has a colour at the table, which must not be lost beside an emblem's
            canvas.disc(face.center, 1.05 * size, standing.colour)
            face = inset(face, 0.12 * size)
        draw_portrait(canvas, face, player, seat)
    for index, marker in enumerate(standing.markers):
        if standing.players:
            canvas.image(marker, square(inset(faces, 0.13 * size).bottomright, 0.4 * size))
        else:
            canvas.image(marker, inset(left(faces, size), 0.1 * size).move(_OVERLAP * size * index, 0))


def draw_standing(canvas: Canvas, rect: FRect, standing: Standing) -> None:
    """Portraits, name and score, and a laurel for a winner."""
    size = min(rect.h - 4, 0.34 * rect.w)
    faces, words = row(rect, faces_width(standing, size), FILL, gap=10)
    draw_faces(canvas, inset(faces, 0, (rect.h - size) / 2), standing)
    name, score = column(words, 22, FILL, gap=0)
    canvas.text(standing.name, name, theme.BODY, bold=True, elide=True)
    used = canvas.text(str(standing.score), score, 30, standing.colour, bold=True)
    if standing.won:
        canvas.image("common/laurel", square((used.right + 19, score.centery), 30))
