"""One game's card on the daily page: its marks, the first try, and what can be done next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from common.core.daily import Deal
from common.core.players import BOT_NAMES
from common.core.record import Player
from common.features.daily import comparing, words
from common.features.daily.marks import PAR_LEVEL, Mark, Marks, levels, reached
from common.features.daily.model import Try
from common.i18n import _, say, sentence
from common.plugin.manifest import manifest
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.covers import COVER_SHAPE, draw_cover
from common.ui.kit import (
    CAPTION,
    HEADING,
    LABEL,
    Button,
    Column,
    Icon,
    Image,
    Painted,
    Panel,
    Part,
    Row,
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
from common.ui.portraits import face_art, portrait

_FACE = 22
_COVER = 0.27  # its share of the width


@dataclass(frozen=True)
class Card:
    deal: Deal
    player: Player
    marks: Marks  # empty while the birds are playing
    first: Try | None
    reached_par: bool
    waiting: bool  # its first try can be taken up again
    comparable: bool  # the birds' games may be looked at
    open: bool

    @property
    def inviting(self) -> bool:
        return self.waiting or (self.open and not self.first)


class Actions(NamedTuple):
    play: Callable[[Deal], object]
    compare: Callable[[Deal], object]
    copy: Callable[[Card], object]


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
        with canvas.read("never"):
            self.part.draw(canvas, rect)
        canvas.read_as(self.label, rect)
        canvas.add(Target(self.id, rect, tip=self.tip, label=self.label))


def game_card(card: Card, actions: Actions, *, default: bool) -> Part:
    title = Row(
        Text(say(card.deal.game.title), HEADING, lines=1).growing(),
        Text(words.setup_words(card.deal), CAPTION, lines=1),
        align="middle",
    )
    side = Column(title, Space(), _news(card), Space(), gap=0)
    upper = Row(Painted(partial(_draw_cover, card)).growing(_COVER), side.growing(1 - _COVER), gap=WIDE)
    body = Column(upper.growing(), _leads(card), _buttons(card, actions, default=default), gap=TIGHT + 2)
    border = theme.GOLD if card.reached_par else theme.EDGE
    return Panel(body, border=border, margin=GAP + TIGHT)


def _draw_cover(card: Card, canvas: Canvas, room: FRect) -> None:
    cover = fit(room, COVER_SHAPE)
    draw_cover(canvas, cover, manifest(card.deal.game).cover)
    if card.reached_par:
        canvas.image("common/laurel", square((cover.right - 10, cover.bottom - 14), 40))


def _leads(card: Card) -> Part:
    """The marks in rising order, with the player's own lead after those that it has reached."""
    own, game_id = card.first.finish if card.first else None, card.deal.game.id
    count = reached(card.marks, own) if own else 0
    cells = [_mark(card, mark, is_reached=place < count) for place, mark in enumerate(card.marks)]
    cells = cells or [_awaited_mark(card, level) for level in levels(card.deal)]
    figure = words.lead_words(own) if own else "–"
    face = _cell(Image(portrait(card.player, 0), _FACE), _("You"), figure, own=bool(own))
    cells.insert(count, WithTip(f"lead:{game_id}", f"{_('Your lead')} {figure}", _("Your lead"), face))
    return Row(*cells, gap=TIGHT, equal=True)


def _mark(card: Card, mark: Mark, *, is_reached: bool) -> Part:
    name, figure = say(words.mark_name(mark)), words.lead_words(mark.finish)
    picture = Image(face_art(mark.level), _FACE) if mark.level else Icon("flag", theme.SOFT, _FACE)
    sign = "star" if mark.is_par and (card.reached_par or not is_reached) else "check" if is_reached else ""
    face = _cell(picture, name, figure, sign=sign, is_reached=is_reached)
    label = _("{mark}, reached", mark=f"{name} {figure}") if is_reached else f"{name} {figure}"
    return WithTip(f"mark:{card.deal.game.id}:{mark.level or PAR_LEVEL}", label, words.mark_tip(mark), face)


def _awaited_mark(card: Card, level: str) -> Part:
    name, tip = say(BOT_NAMES[level]), say(words.NO_MARKS_YET) if card.open else ""
    face = _cell(Image(face_art(level), _FACE), name, "…" if card.open else "–")
    return WithTip(f"mark:{card.deal.game.id}:{level}", name, tip, face)


def _cell(
    picture: Part, name: str, figure: str, *, sign: str = "", is_reached: bool = False, own: bool = False
) -> Part:
    lead = Row(
        Text(figure, LABEL, colour=theme.INDIGO, lines=1).growing(),
        Icon(sign, theme.VERMILION if is_reached else theme.SOFT, 14) if sign else None,
        gap=0,
    )
    face = Row(picture, Column(Text(name, CAPTION, lines=1), lead, gap=0).growing(), gap=TIGHT)
    return Panel(face, theme.GLOW if is_reached else theme.PAPER, theme.INDIGO if own else None, margin=TIGHT)


def _buttons(card: Card, actions: Actions, *, default: bool) -> Part:
    game_id, start = card.deal.game.id, partial(actions.play, card.deal)
    button = partial(Button, subject=say(card.deal.game.title))
    compare = button(
        f"compare:{game_id}",
        say(comparing.LABEL),
        partial(actions.compare, card.deal) if card.comparable and card.marks else None,
        icon="chart",
        tip=_("Study the birds' games beside yours") if card.comparable else say(comparing.NOT_YET),
        default=default and not card.inviting,
    )
    if card.inviting or not card.first:
        label, action = _("Continue") if card.waiting else _("Play"), start if card.inviting else None
        play = button(f"play:{game_id}", label, action, icon="play", primary=True, default=default)
        return Row(compare.growing(1), play.growing(2), gap=TIGHT)
    again = button(f"play:{game_id}", _("Practise"), start, tip=_("The same deal again. It does not count."))
    copy, tip = partial(actions.copy, card) if card.marks else None, _("Copy a line to share")
    share = button(f"copy:{game_id}", _("Copy"), copy, icon="copy", tip=tip) if card.first.finish else None
    return Row(compare, share, again, gap=TIGHT, equal=True)


def _news(card: Card) -> Part:
    first = card.first
    notes = (
        [say(note) for note in words.notes(rated=first.rated, late=first.late)]
        if first
        else [_("The first try counts.")]
    )
    if not first:
        headline = _("Not played yet") if card.open else _("Not open yet")
    elif not first.finish:
        headline = _("Under way") if card.waiting else _("Given up")
    else:
        headline = sentence(words.next_words(card.marks, first.finish)) if card.marks else _("Finished")
        notes.insert(0, f"{first.finish.score} : {first.finish.rival}")
        if card.marks:
            notes.insert(0, say(words.count_words(card.marks, first.finish)))
    return Column(
        Text(headline, LABEL, colour=theme.VERMILION if card.reached_par else None),
        Text(" · ".join(notes), CAPTION) if notes else None,
        gap=0,
    )
