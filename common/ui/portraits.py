"""The picture that stands for a player. A host without pygame names it to phones."""

from __future__ import annotations

from typing import TYPE_CHECKING

from common.core.budget import LEVELS
from common.core.players import EMBLEMS
from common.core.record import Player
from common.profile.names import ribbon_of
from common.ui import theme

if TYPE_CHECKING:
    from pygame import FRect

    from common.ui.canvas import Canvas


def portrait(player: Player, seat: int) -> str:
    """A round picture: a bot's face and ribbon, or a person's emblem. Whoever chose none has their seat's."""
    if player.bot in LEVELS:
        face, ribbon = face_art(player.bot), ribbon_of(player)
        return f"{face}+{ribbon_art(ribbon)}" if ribbon else face
    return emblem_art(player.emblem if player.emblem in EMBLEMS else EMBLEMS[seat % len(EMBLEMS)])


def face_art(level: str) -> str:
    return f"common/portrait-{level}"


def ribbon_art(ribbon: str) -> str:
    return f"common/ribbon-{ribbon}"


def emblem_art(emblem: str) -> str:
    return f"common/emblem-{emblem}"


def draw_portrait(canvas: Canvas, rect: FRect, player: Player, seat: int) -> None:
    """With a pale rim, which parts it from any ground."""
    canvas.disc(rect.center, 1.05 * rect.w, theme.LIGHT)
    canvas.image(portrait(player, seat), rect)
