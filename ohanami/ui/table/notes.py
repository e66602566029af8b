"""The notes round the table: the round, what each colour scores, and the tabs that unfold more."""

from collections.abc import Iterator

from pygame import FRect

from common.i18n import _
from common.table import projection
from common.table.actions import Actions, Say, Switch
from common.table.frame import Hotspot, Item, panel
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.drawing import drawing
from common.ui.layout import FILL, GAP, TIGHT, Flex, centred, column, columns, inset, row
from ohanami import scoring_help, wording
from ohanami.pieces import COLOURS, Colour
from ohanami.rules import ROUNDS, TURNS
from ohanami.scoring import SCORED_IN_ROUND
from ohanami.ui.table import cues, face_up, pad, passing, tracker
from ohanami.ui.table.cards import FRAMES, INKS, WASHES, draw_suit
from ohanami.ui.table.columns import wanted as columns_wanted
from ohanami.ui.table.hand import Hand, Now
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.targets import Area, Preference

_SHEETS = (Preference.PAD, Preference.NUMBERS)  # they share one place


def open_sheet(now: Now) -> Preference | None:
    if now.context.picture:
        return None
    return next((each for each in offered(now) if each in _SHEETS and each in now.context.switches), None)


def offered(now: Now) -> list[Preference]:
    if now.context.open_state:  # the cards that lie face up have the sheets' place
        return [each for each in Preference if each not in _SHEETS]
    return [each for each in Preference if each != Preference.NUMBERS or now.context.scoring_help]


def toggle(now: Now, preference: Preference) -> Actions:
    """Unfolding one sheet folds the other away."""
    if preference == Preference.CARDS and now.context.as_in_the_box:
        return (Say(_("In the lesson the cards stay in columns.")),)
    others = [each for each in _SHEETS if each != preference and each in now.context.switches]
    closing = preference == open_sheet(now) or preference not in _SHEETS
    stays = preference in now.context.switches and not closing  # it was on, but under the other
    return tuple(
        Switch(each.value) for each in [*([] if closing else others), *([] if stays else [preference])]
    )


def compose(hand: Hand, layout: Layout) -> Iterator[Item]:
    now, position, count = hand.now, hand.now.view.position, hand.now.next_cue(cues.Counting)
    number, turn = (count.round, TURNS) if count else (position.round, position.turn)
    if not layout.bare:
        yield panel(layout.round, drawing(_draw_round, layout.round, number, turn, layout.zoom))
        yield panel(layout.colours, drawing(_draw_colours, layout.colours, number, layout.zoom))
    if not (layout.bare or count or position.over):
        yield from passing.compose(hand, layout)
    if layout.notes:
        yield from _sheet(hand, layout, layout.notes)
    if layout.shared and now.view.simultaneous and not (count or now.cues or any(now.view.hands)):
        rect = inset(layout.hand, 0, GAP)  # nobody's hand lies there
        table = drawing(pad.draw_blossom_note, inset(rect, GAP), 1, 0, layout.zoom)
        yield panel(rect, drawing(Canvas.panel, rect), table)
    if not now.context.picture:
        yield from _tabs(now, layout)
    if not (now.context.picture or count or position.over):
        yield from projection.switch(layout.switch, now.context)


def _sheet(hand: Hand, layout: Layout, rect: FRect) -> Iterator[Item]:
    now, position = hand.now, hand.now.view.position
    if now.context.open_state and any(now.view.hands):
        yield from face_up.compose(now, rect)
    elif open_sheet(now) == Preference.NUMBERS:
        out = scoring_help.still_out(position)
        yield panel(rect, drawing(tracker.draw_tracker, rect, out, hand.gardens, layout.zoom))
        if hand.aimed:
            yield drawing(tracker.draw_aim, rect, hand.aimed, layout.zoom)
    else:
        gardens, count = None if hand.seat is None else hand.gardens, now.next_cue(cues.Counting)
        players = tuple(now.context.players)
        sheet = pad.Sheet(tuple(layout.order), players, position.pad, count, gardens, layout.shared)
        yield panel(rect, drawing(pad.draw_pad, rect, sheet))


def _tabs(now: Now, layout: Layout) -> Iterator[Item]:
    tabs = {
        Preference.CARDS: (
            "eye",
            _("Columns"),
            _("Show every garden as a column of cards, as on a real table (C)"),
        ),
        Preference.NUMBERS: ("box", _("Still out"), _("The numbers that nobody has played yet (N)")),
        Preference.PAD: ("chart", _("Score pad"), _("The score pad and the blossom table (S)")),
    }
    shown = offered(now)
    for preference, rect in zip(shown, columns(layout.tabs, len(shown), 3), strict=True):
        icon, label, tip = tabs[preference]
        on = preference == open_sheet(now) if preference in _SHEETS else columns_wanted(now.context)
        hovered = now.pointing.hover == preference
        yield panel(rect, drawing(_draw_tab, rect, icon, label, on=on, hovered=hovered))
        yield Hotspot(preference, rect, toggle(now, preference), tip, label=label, role="switch", selected=on)


def _draw_tab(canvas: Canvas, rect: FRect, icon: str, label: str, *, on: bool, hovered: bool) -> None:
    fill, ink = (theme.INDIGO, theme.WHITE) if on else (theme.GLOW if hovered else theme.LIGHT, theme.INK)
    canvas.panel(rect, fill, theme.LIGHT if on else theme.EDGE, radius=9)
    zoom = rect.h / 52
    picture, caption = column(inset(rect, 2, TIGHT), FILL, 18 * zoom, gap=0)
    canvas.icon(icon, picture.center, 20 * zoom, ink)
    canvas.text(label, caption, 12 * zoom, ink, align="centre")


def _draw_round(canvas: Canvas, rect: FRect, number: int, turn: int, zoom: float) -> None:
    canvas.panel(rect)
    head, foot = column(inset(rect, TIGHT, 3), FILL, 18 * zoom, gap=0)
    title = _("Round {round} of {rounds}", round=number, rounds=ROUNDS)
    canvas.text(title, head, zoom * theme.BODY, bold=True, align="centre")
    turns = _("Turn {turn} of {turns}", turn=turn, turns=TURNS)
    canvas.text(turns, foot, zoom * theme.SMALL, theme.SOFT, align="centre")


def _draw_colours(canvas: Canvas, rect: FRect, number: int, zoom: float) -> None:
    canvas.panel(rect)
    canvas.add(Target(Area.COLOURS, rect))
    for cell, colour in zip(row(inset(rect, 3), FILL, FILL, FILL, Flex(1.35), gap=2), COLOURS, strict=True):
        _draw_colour(canvas, cell, colour, zoom, number)
        canvas.add(Target((Area.COLOURS, colour), cell, tip=wording.colour_tip(colour)))


def _draw_colour(canvas: Canvas, rect: FRect, colour: Colour, zoom: float, number: int) -> None:
    if scored := colour in SCORED_IN_ROUND[number]:
        canvas.panel(rect, WASHES[colour], FRAMES[colour], radius=7)
    head, foot = column(inset(rect, 3, 2), FILL, 15 * zoom, gap=0)
    worth, size = wording.worth_in_points(colour), 14 * zoom
    width = 18 * zoom + canvas.measure(worth, size, bold=True).x
    mark, figure = row(centred(head, width), 16 * zoom, FILL, gap=2)
    draw_suit(canvas, colour, mark.center, mark.w)
    canvas.text(worth, figure, size, INKS[colour], bold=True)
    when = wording.next_scored(colour, number)
    canvas.text(when, foot, 11 * zoom, INKS[colour] if scored else theme.SOFT, bold=scored, align="centre")
