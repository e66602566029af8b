"""What grows on a day: a bud once its game is begun, a flower when finished, and full bloom at par."""

from typing import Literal

from pygame import FRect

from common.core.daily import Deal
from common.features.daily.model import Calendar
from common.ui import theme
from common.ui.canvas import Canvas

Growth = Literal[0, 1, 2]
BUD: Growth = 0
OPEN: Growth = 1
BLOOM: Growth = 2


def growth_of(calendar: Calendar, deal: Deal) -> Growth | None:
    if not (first := calendar.first_try(deal)):
        return None
    return BLOOM if calendar.reached_par(deal) else OPEN if first.finish else BUD


def draw_plant(canvas: Canvas, rect: FRect, deal: Deal, growth: Growth, *, alpha: float = 1) -> None:
    """In a square. The kind goes by the date, so that everybody's day has the same."""
    kinds = deal.setup.plants
    pictures = kinds[deal.day.toordinal() % len(kinds)]
    if growth == BUD:
        rect = FRect(rect.x + rect.w / 6, rect.y + rect.h / 3, rect.w * 2 / 3, rect.h * 2 / 3)
    canvas.image(pictures[growth], rect, alpha=alpha)
    if growth == BLOOM:
        seal = rect.right - rect.w / 6, rect.bottom - rect.h / 6
        canvas.disc(seal, 16, theme.GOLD, theme.LIGHT)
        canvas.icon("star", seal, 11, theme.WHITE)
