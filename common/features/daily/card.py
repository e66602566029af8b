"""One game's card on the daily page: its par, the first try, and what can be done next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from common.core.daily import Deal, Finish
from common.core.record import Player
from common.features.daily import par, words
from common.features.daily.model import Try
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.covers import COVER_SHAPE, draw_cover
from common.ui.layout import BUTTON, FILL, GAP, TIGHT, Flex, box, column, inset, left, row, rows
from common.ui.portraits import draw_portrait


@dataclass(frozen=True)
class Card:
    deal: Deal
    player: Player
    par: Finish | None
    first: Try | None
    reached_par: bool
    waiting: bool  # its first try can be taken up again
    open: bool

    @property
    def inviting(self) -> bool:
        return self.waiting or (self.open and not self.first)


def draw_card(
    canvas: Canvas,
    rect: FRect,
    card: Card,
    play: Callable[[Deal], object],
    copy: Callable[[Card], object],
    *,
    default: bool,
) -> None:
    game = card.deal.game
    canvas.shadow(rect, radius=12, blur=6, drop=4)
    canvas.panel(rect, border=theme.GOLD if card.reached_par else theme.EDGE, radius=12, line=2)
    body, foot = column(inset(rect, 14, 13), FILL, BUTTON, gap=10)
    cover, side = row(body, min(body.h / COVER_SHAPE, 0.52 * body.w), FILL, gap=14)
    draw_cover(canvas, cover, manifest(game).cover)
    if card.reached_par:
        canvas.image("common/laurel", box((cover.right - 16, cover.bottom - 20), 56, 56))
    title, setup, leads = column(side, 28, 20, FILL, gap=1)
    canvas.text(say(game.title), title, theme.HEADING, bold=True)
    canvas.text(words.setup_words(card.deal), setup, theme.SMALL, theme.SOFT)
    masters, own = rows(inset(leads, 0, 2).move(0, 2), 2, TIGHT + 1)
    _draw_lead(canvas, masters, Player("", par.LEVEL), _("Par"), card.par, "…" if card.open else "–")
    if card.par:
        tip = _("Master ended with {score} points to {rival}.", score=card.par.score, rival=card.par.rival)
    else:
        tip = say(words.NO_PAR_YET) if card.open else ""
    canvas.add(Target(f"par:{game.id}", masters, tip=tip))
    _draw_lead(canvas, own, card.player, _("Your lead"), card.first.finish if card.first else None, "–")
    news, buttons = row(foot, cover.w, FILL, gap=14)
    _draw_news(canvas, news, card)
    start, key = partial(play, card.deal), f"play:{game.id}"
    if card.inviting or not card.first:
        label, action = _("Continue") if card.waiting else _("Play"), start if card.inviting else None
        widgets.button(
            canvas, key, buttons, label, action, icon="play", primary=True, default=default, size=theme.LARGE
        )
        return
    again = buttons
    if card.first.finish:
        share, again = row(buttons, FILL, Flex(1.15), gap=6)
        action, tip = partial(copy, card) if card.par else None, _("Copy a line to share")
        widgets.button(
            canvas, f"copy:{game.id}", share, _("Copy"), action, icon="copy", tip=tip, default=default
        )
    widgets.button(canvas, key, again, _("Practise"), start, tip=_("The same deal again. It does not count."))


def _draw_lead(
    canvas: Canvas, rect: FRect, player: Player, label: str, outcome: Finish | None, blank: str
) -> None:
    canvas.panel(rect, theme.PAPER, None, radius=rect.h / 2)
    draw_portrait(canvas, left(rect, rect.h), player, 0)
    _face, name, figure, _end = row(rect, rect.h + TIGHT, FILL, 54, GAP, gap=2)
    canvas.text(label, name, theme.BODY, theme.SOFT)
    text = words.lead_words(outcome) if outcome else blank
    canvas.text(
        text, figure, theme.HEADING, theme.INDIGO if outcome else theme.SOFT, bold=True, align="right"
    )


def _draw_news(canvas: Canvas, rect: FRect, card: Card) -> None:
    first = card.first
    notes = (
        [say(mark) for mark in words.marks(rated=first.rated, late=first.late)]
        if first
        else [_("The first try counts.")]
    )
    if not first:
        headline = _("Not played yet") if card.open else _("Not open yet")
    elif not first.finish:
        headline = _("Under way") if card.waiting else _("Given up")
    else:
        headline = say(words.against_par(first.finish, card.par)) if card.par else _("Finished")
        notes.insert(0, f"{first.finish.score} : {first.finish.rival}")
    upper, lower = column(rect, FILL, 18, gap=0) if notes else (rect, rect)
    canvas.text(headline, upper, theme.BODY, theme.VERMILION if card.reached_par else theme.INK, bold=True)
    canvas.text(" · ".join(notes), lower, theme.SMALL, theme.SOFT)
