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
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.covers import COVER_SHAPE, draw_cover
from common.ui.kit import (
    CAPTION,
    HEADING,
    LABEL,
    SUBHEADING,
    Button,
    Column,
    Image,
    Painted,
    Panel,
    Part,
    Row,
    Sized,
    Space,
    Text,
)
from common.ui.layout import (
    GAP,
    TIGHT,
    WIDE,
    fit,
    square,
)
from common.ui.portraits import portrait

_FACE = 28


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


@dataclass
class WithTip(Part):
    """A part that explains itself when it is pointed at."""

    id: str
    label: str
    tip: str
    part: Part

    def width(self, canvas: Canvas) -> float:
        return self.part.width(canvas)

    def height(self, canvas: Canvas, width: float) -> float:
        return self.part.height(canvas, width)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        self.part.draw(canvas, rect)
        canvas.add(Target(self.id, rect, tip=self.tip, label=self.label))


def game_card(
    card: Card, play: Callable[[Deal], object], copy: Callable[[Card], object], *, default: bool
) -> Part:
    own = _lead(card.player, _("Your lead"), card.first.finish if card.first else None, "–")
    side = Column(
        Column(
            Text(say(card.deal.game.title), HEADING, lines=1),
            Text(words.setup_words(card.deal), CAPTION),
            gap=0,
        ),
        Space(),
        _par(card),
        own,
        gap=TIGHT,
    )
    upper = Row(Painted(partial(_draw_cover, card)), side, gap=WIDE, equal=True)
    foot = Row(_news(card), _buttons(card, play, copy, default=default), gap=WIDE, equal=True, align="middle")
    border = theme.GOLD if card.reached_par else theme.EDGE
    return Panel(Column(upper.growing(), foot), border=border, margin=GAP + TIGHT)


def _draw_cover(card: Card, canvas: Canvas, room: FRect) -> None:
    cover = fit(room, COVER_SHAPE)
    draw_cover(canvas, cover, manifest(card.deal.game).cover)
    if card.reached_par:
        canvas.image("common/laurel", square((cover.right - 16, cover.bottom - 20), 56))


def _par(card: Card) -> Part:
    line = _lead(Player("", par.LEVEL), _("Par"), card.par, "…" if card.open else "–")
    if card.par:
        tip = _("Crane ended with {score} points to {rival}.", score=card.par.score, rival=card.par.rival)
    else:
        tip = say(words.NO_PAR_YET) if card.open else ""
    return WithTip(f"par:{card.deal.game.id}", _("Par"), tip, line)


def _lead(player: Player, label: str, outcome: Finish | None, blank: str) -> Part:
    figure = words.lead_words(outcome) if outcome else blank
    line = Row(
        Image(portrait(player, 0), _FACE),
        Text(label, colour=theme.SOFT, lines=1).growing(),
        Text(figure, SUBHEADING, colour=theme.INDIGO if outcome else theme.SOFT, lines=1),
        Sized(Space(), 0),
        gap=TIGHT,
    )
    return Panel(line, theme.PAPER, None, margin=2)


def _buttons(
    card: Card, play: Callable[[Deal], object], copy: Callable[[Card], object], *, default: bool
) -> Part:
    game_id, start = card.deal.game.id, partial(play, card.deal)
    if card.inviting or not card.first:
        label, action = _("Continue") if card.waiting else _("Play"), start if card.inviting else None
        return Button(f"play:{game_id}", label, action, icon="play", primary=True, default=default)
    again = Button(f"play:{game_id}", _("Practise"), start, tip=_("The same deal again. It does not count."))
    if not card.first.finish:
        return again
    action, tip = partial(copy, card) if card.par else None, _("Copy a line to share")
    share = Button(f"copy:{game_id}", _("Copy"), action, icon="copy", tip=tip, default=default)
    return Row(share, again, gap=TIGHT, equal=True)


def _news(card: Card) -> Part:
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
    return Column(
        Text(headline, LABEL, colour=theme.VERMILION if card.reached_par else None),
        Text(" · ".join(notes), CAPTION) if notes else None,
        gap=0,
    )
