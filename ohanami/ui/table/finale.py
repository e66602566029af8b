"""The last count: each player's cherry trees burst into blossom one by one, and the winner's stay."""

import math
from collections.abc import Iterator
from random import Random

from pygame import FRect, Vector2

from common.core.record import Player
from common.i18n import _, say
from common.profile.names import shown_name
from common.table.actions import Hurry
from common.table.frame import Frame, Hotspot, Item, panel
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.drawing import Drawing, drawing
from common.ui.layout import (
    FILL,
    GAP,
    TIGHT,
    WIDE,
    bottom,
    box,
    centred,
    column,
    columns,
    inset,
    row,
    span,
    square,
)
from common.ui.motion import ease, ease_out
from common.ui.portraits import portrait
from ohanami.scoring import colour_points
from ohanami.ui.table import cues, garden_view, landscape, pad
from ohanami.ui.table.cards import INKS
from ohanami.ui.table.hand import Now
from ohanami.ui.table.nameplates import draw_name
from ohanami.ui.table.scenery import Bloom, paintings, standing
from ohanami.ui.table.targets import Area

_FOOT = 112  # the height of the scores below the picture
_NIGHT = "#22345a"
_DOOR = Vector2(512, 640)  # the size of its picture
_BURST_SECONDS = 1.25
_BURST, _STORM = 24, 110  # petals


def compose(now: Now, cue: cues.Blossoming, order: list[int]) -> Frame:
    return Frame(garden_view.backdrop(_viewport(now)), tuple(_items(now, cue, order)))


def wanted(now: Now) -> tuple[Drawing, ...]:
    far_bank = drawing(landscape.draw_far_bank, *_viewport(now).far_bank)
    return (drawing(draw_doors, 1), *paintings(finale=True), far_bank)


def draw_doors(canvas: Canvas, shut: float) -> None:
    """Two painted doors that slide together. Each is large enough to cover half of any window."""
    whole = canvas.rect
    size = _DOOR * max(whole.w / 2 / _DOOR.x, whole.h / _DOOR.y) + (2, 2)
    for name, way in (("left", -1), ("right", 1)):
        across = way * (whole.w / 2 * (1 - shut) + size.x / 2 - 1)
        canvas.image(f"ohanami/door-{name}", box((whole.centerx + across, whole.centery), *size))


def _viewport(now: Now) -> garden_view.Viewport:
    return garden_view.Viewport(now.area.x, 0, now.area.w, now.area.bottom - _FOOT)


def _items(now: Now, cue: cues.Blossoming, order: list[int]) -> Iterator[Item]:
    viewport, gardens = _viewport(now), now.view.position.gardens
    # All that is slow is done for the first frame, behind the doors.
    arranged = [garden_view.arrange(viewport, own) for own in gardens]
    yield from paintings(finale=True)
    arrangement, arriving = arranged[cue.seat], cue.phase == "arriving"
    shift = viewport.w * (1 - ease(now.progress)) if arriving and cue.previous is not None else 0
    yield drawing(garden_view.draw_path, viewport, shift)
    if shift and cue.previous is not None:
        yield drawing(garden_view.draw_path, viewport, shift - viewport.w)
        for placed in arranged[cue.previous]:
            yield drawing(garden_view.draw_ornament, placed, "full", shift=shift - viewport.w)
    trees = sorted(
        (placed for placed in arrangement if placed.ornament.is_tree), key=lambda placed: placed.foot[0]
    )
    clock = (
        cue.clock[0] + now.progress * (cue.clock[1] - cue.clock[0]) if cue.phase == "opening" else math.inf
    )
    ages = {tree: clock - index * cues.TREE for index, tree in enumerate(trees[: cue.opened])}
    pieces = (
        drawing(garden_view.draw_ornament, placed, *_growth(placed, ages.get(placed)), shift)
        for placed in arrangement
    )
    yield from pieces if shift else garden_view.with_ripples(arrangement, pieces)
    bursts = [
        (number, tree, age / _BURST_SECONDS)
        for number, (tree, age) in enumerate(ages.items(), 1)
        if age < _BURST_SECONDS
    ]
    yield from (drawing(_draw_burst, tree, share) for _number, tree, share in bursts)
    yield from (drawing(_draw_gain, tree, share, number) for number, tree, share in bursts)
    yield drawing(garden_view.draw_swallow_and_petals, viewport)
    if cue.phase == "won":
        yield drawing(garden_view.draw_lanterns, viewport, ease_out(min(1, 4 * now.progress)))
        yield drawing(_draw_storm, viewport, now.progress)
    yield from _scores(now, cue, order)
    if arriving and cue.previous is None and now.progress < 1:
        yield drawing(draw_doors, 1 - ease(now.progress))
    yield Hotspot(Area.TABLE, now.area, Hurry(), focusable=False, label=_("Skip ahead"))


def _growth(placed: garden_view.PlacedOrnament, age: float | None) -> tuple[Bloom, float]:
    """How open a tree is, and how large: it swells past its size, and settles."""
    if not placed.ornament.is_tree:
        return "full", 1
    if age is None:
        return "bud", garden_view.BUD
    share = min(1, age / cues.TREE)
    swell = garden_view.BUD + (1 - garden_view.BUD) * ease_out(share) + 0.13 * math.sin(math.pi * share)
    return "half" if share < 0.3 else "full", swell if share < 1 else 1


def _scores(now: Now, cue: cues.Blossoming, order: list[int]) -> Iterator[Item]:
    position, players, foot = now.view.position, now.context.players, bottom(now.area, _FOOT)
    sheet = position.sheet() if cue.phase == "won" else None
    room = centred(inset(foot, WIDE, GAP), 1000)
    upper, lower = column(room, FILL, 40, gap=6)
    yield drawing(Canvas.fill, foot, _NIGHT)
    yield drawing(widgets.rule, foot, theme.GOLD, 2)
    if sheet:
        names = ", ".join(now.context.name(seat) for seat in sheet.winners)
        words = _("The garden belongs to {name}", name=names)
        yield drawing(_draw_verdict, upper, words, say(sheet.tie_break) if sheet.tie_break else "")
    else:
        (who, table), trees = row(upper, 330, FILL, gap=WIDE), position.pad[-1].counts[cue.seat]
        yield panel(who, drawing(_draw_count, who, players[cue.seat], cue.seat, cue.opened, trees))
        yield panel(table, drawing(pad.draw_blossom_table, inset(table, 0, TIGHT), 1, cue.opened))
    for seat, plate in zip(order, columns(centred(lower, span(len(order), 280)), len(order)), strict=True):
        lit = seat in sheet.winners if sheet else seat == cue.seat
        total = cues.total(cue, position.pad, seat)
        yield panel(plate, drawing(_draw_plate, plate, players[seat], seat, total, lit=lit))


def _draw_count(canvas: Canvas, rect: FRect, player: Player, seat: int, opened: int, trees: int) -> None:
    face, words, figure = row(rect, rect.h, FILL, 104)
    canvas.image(portrait(player, seat), face)
    name, count = column(words, FILL, 22, gap=0)
    canvas.text(shown_name(player), name, theme.LARGE, theme.WHITE, bold=True, elide=True)
    canvas.text(_("In blossom: {count} of {total}", count=opened, total=trees), count, colour=theme.LIGHT)
    canvas.text(f"+{colour_points('pink', opened)}", figure, 42, "#ffc9d9", bold=True, align="right")


def _draw_verdict(canvas: Canvas, rect: FRect, words: str, tie_break: str) -> None:
    line, note = column(rect, FILL, 20 * bool(tie_break), gap=0)
    size = theme.LARGE if tie_break else theme.TITLE
    used = canvas.text(words, inset(line, 60, 0), size, theme.GLOW, bold=True, align="centre", elide=True)
    canvas.text(tie_break, note, theme.BODY, theme.LIGHT, align="centre")
    for x in (used.left - 32, used.right + 32):
        canvas.image("common/laurel", square((x, line.centery), line.h - 4))


def _draw_plate(canvas: Canvas, rect: FRect, player: Player, seat: int, total: int, *, lit: bool) -> None:
    canvas.panel(rect, theme.GLOW if lit else theme.INDIGO, theme.GOLD if lit else "#56688c", line=1 + lit)
    name, figure = row(inset(rect, GAP, TIGHT + 1), FILL, 60)
    ink = theme.INK if lit else theme.LIGHT
    draw_name(canvas, name, player, seat, ink)
    canvas.text(str(total), figure, theme.HEADING, ink, bold=True, align="right")


def _draw_burst(canvas: Canvas, tree: garden_view.PlacedOrnament, share: float) -> None:
    """Petals and whole flowers fly from a tree's crown, and sink."""
    crown = Vector2(standing(tree.foot, tree.size).center) - (0, 0.14 * tree.size)
    random, fading = Random(tree.foot[0]), min(1, 4 * (1 - share))
    for number in range(_BURST):
        way = Vector2(random.uniform(0.55, 1.05) * tree.size, 0).rotate(
            360 * (number + random.random()) / _BURST
        )
        centre = crown + way * (0.25 + 0.75 * ease_out(min(1, 1.3 * share))) + (24 * share, 70 * share**2)
        angle = share * random.uniform(-400, 400)
        if number % 4:
            _draw_petal(canvas, centre, number, angle, fading)
        else:
            canvas.image("ohanami/suit-pink", square(centre, 24), angle=24 * round(angle / 24), alpha=fading)


def _draw_gain(canvas: Canvas, tree: garden_view.PlacedOrnament, share: float, number: int) -> None:
    """What this tree adds, at its foot."""

    def paint(layer: Canvas) -> None:
        layer.panel(layer.rect, INKS["pink"], theme.WHITE, radius=18, line=2)
        layer.text(f"+{gain}", layer.rect, theme.HEADING, theme.WHITE, bold=True, align="centre")

    if gain := colour_points("pink", number) - colour_points("pink", number - 1):
        rect = box((tree.foot[0], tree.foot[1] - 20 * ease_out(share)), 58, 36)
        canvas.cached_picture(("gain", gain), rect, paint, alpha=min(1, 4 * (1 - share)))


def _draw_storm(canvas: Canvas, viewport: garden_view.Viewport, share: float) -> None:
    """A gust that carries blossom across the whole picture."""
    random = Random(3)
    for number in range(_STORM):
        start, height, spin = random.uniform(0, 0.5), random.uniform(-0.3, 0.75), random.uniform(-900, 900)
        if 0 < (blown := (share - start) / random.uniform(0.35, 0.5)) < 1:
            y = viewport.h * (height + 0.35 * blown + 0.04 * math.sin(9 * blown + number))
            _draw_petal(canvas, Vector2(blown * (viewport.w + 40) - 20, y), number, spin * blown, 1)


def _draw_petal(canvas: Canvas, centre: Vector2, number: int, angle: float, alpha: float) -> None:
    rect = square(centre, 16 + 4 * (number % 3))
    canvas.image(f"common/petal-{number % 3 + 1}", rect, angle=30 * round(angle / 30), alpha=alpha)
