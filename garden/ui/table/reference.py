"""The two panels that fold away: how to score, and the tiles not yet seen."""

from collections import Counter
from collections.abc import Iterator

from pygame import FRect

from common.i18n import _, say, sentence
from common.table.actions import Switch
from common.table.frame import Button, Item, panel
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.drawing import drawing
from common.ui.layout import FILL, GAP, TIGHT, column, columns, grid, inset, row, square, top
from garden.pieces import BIRD_NAMES, BIRDS, FLOWER_NAMES, FLOWERS, KOI, TILE_OF, Tile, tile_name
from garden.rules import State, View
from garden.scoring import LINE_POINTS
from garden.ui.table import face_up
from garden.ui.table.hand import Now
from garden.ui.table.layout import TableLayout
from garden.ui.table.targets import Preference, UnseenKey
from garden.ui.table.tiles import draw_tile
from garden.wording import flock_rule

_HEIGHT = 176


def compose(now: Now, layout: TableLayout) -> Iterator[Item]:
    view, (left, right) = now.view, layout.tabs
    if not view.to_move:
        return
    folds = [(Preference.REFERENCE, left, _("How to score"), _draw_reminder)]
    if isinstance(state := now.context.open_state, State):
        yield from face_up.compose(now, layout, state)
    elif now.context.scoring_help:
        folds.append((Preference.TRACKER, right, _("Not yet seen"), _draw_tracker))
    for name, tab, label, draw in folds:
        opened = name in now.context.switches
        yield Button(name, tab, label, Switch(name), "up" if opened else "down", on=opened)
        if opened:
            rect = top(tab, _HEIGHT).move(0, tab.h + TIGHT + 2)
            yield panel(rect, drawing(Canvas.panel, rect), drawing(draw, inset(rect, GAP), view))


def _draw_reminder(canvas: Canvas, room: FRect, view: View) -> None:
    flock, lines, table = column(room, 54, FILL, 48, gap=TIGHT)
    picture, words = row(flock, 54, FILL)
    for index, tile in enumerate((TILE_OF["tanager", "bluebell"], TILE_OF["tanager", "plumeria"])):
        draw_tile(canvas, tile, (picture.x + 15 + 25 * index, picture.y + 18 + 14 * index), 29)
    canvas.text(say(flock_rule(view.position)), words, theme.SMALL, wrap=True)
    canvas.text(_("At the end: the commonest flower in each of your lines."), lines, theme.SMALL, wrap=True)
    canvas.panel(table, theme.PAPER, None, radius=6)
    for count, place in enumerate(columns(inset(table, 2), len(LINE_POINTS), 0)):
        flowers, points = column(place, FILL, FILL, gap=0)
        canvas.text(str(LINE_POINTS[count]) if count else "+", points, bold=True, align="centre")
        if count:
            canvas.text(str(count), flowers, theme.SMALL, theme.SOFT, align="centre")
        else:
            canvas.image("garden/flower-tulip", square(flowers.center, 18))


def _draw_tracker(canvas: Canvas, room: FRect, view: View) -> None:
    """How many of each tile this seat has yet to see: birds down the side, flowers along the top."""
    unseen, discards = Counter(view.unseen), Counter(view.discards)
    places = iter(grid(room, len(FLOWERS) + 1, len(BIRDS) + 1, 3))
    corner = next(places)
    if view.position.mode == "standard":  # in the others, every koi lies face up
        canvas.image("garden/koi", square((corner.x + 11, corner.centery), 22))
        canvas.text(str(unseen[KOI]), corner, theme.SMALL, bold=True, align="right")
        canvas.add(Target(UnseenKey(KOI), corner, tip=_unseen_tip(KOI, unseen[KOI], 0)))
    for flower in FLOWERS:
        canvas.image(f"garden/flower-{flower}", place := next(places))
        canvas.add(Target(flower, place, tip=sentence(FLOWER_NAMES[flower])))
    for bird in BIRDS:
        canvas.image(f"garden/bird-{bird}", place := next(places))
        canvas.add(Target(bird, place, tip=sentence(BIRD_NAMES[bird])))
        for flower in FLOWERS:
            tile, place = TILE_OF[bird, flower], next(places)
            left, gone = unseen[tile], discards[tile]
            canvas.panel(place, theme.PAPER, None, radius=6)
            canvas.add(Target(UnseenKey(tile), place, tip=_unseen_tip(tile, left, gone)))
            for copy in range(left + gone):
                dot = place.move(13 * (copy - (left + gone - 1) / 2), 0).center
                if copy < left:
                    canvas.disc(dot, 10, theme.MOSS)
                else:
                    canvas.icon("close", dot, 15, theme.VERMILION)


def _unseen_tip(tile: Tile, left: int, gone: int) -> str:
    tip = _("{tile}: {count} not yet seen", tile=sentence(tile_name(tile)), count=left)
    return tip + (", " + _("{count} left out at the start", count=gone) if gone else "")
