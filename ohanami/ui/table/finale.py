"""The last count: each player's cherry trees blossom one by one, and then the totals are added up."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from random import Random

from pygame import FRect, Surface, Vector2
from pygame.math import lerp

from common.i18n import _
from common.table.actions import Hurry
from common.table.frame import Frame, Hotspot
from common.ui import art, theme
from common.ui.canvas import Canvas
from common.ui.controls import Pointing
from common.ui.drawing import Drawing, drawing
from common.ui.layout import (
    box,
    square,
)
from common.ui.motion import ease, ease_out
from ohanami.rules import ROUNDS
from ohanami.scoring import colour_points
from ohanami.ui.table import cues, finale_scores, garden_view
from ohanami.ui.table.cards import INKS
from ohanami.ui.table.hand import Now
from ohanami.ui.table.planting import placing_order
from ohanami.ui.table.scenery import Ornament, draw_ornament, paintings, standing
from ohanami.ui.table.targets import Area

_DOOR = Vector2(512, 640)  # the size of its picture
_BUD = 0.84  # a tree's size before it opens
_BURST_SECONDS = 1.25
_BURST, _STORM = 14, 64  # petals
_RESULT_MARGINS = (76, 136)  # above and below the picture on the result
_OPENING = 0.18  # the share of the last cue in which the doors open


def compose(now: Now, cue: cues.Blossoming) -> Frame:
    hurry = Hotspot(Area.TABLE, now.area, Hurry(), focusable=False, label=_("Skip ahead"))
    if cue.phase in ("adding", "waiting"):
        boards = finale_scores.boards(now, cue)
        return Frame(None, (drawing(draw_doors, 1), *boards, hurry), wanted(now, cue.order))
    backdrop = garden_view.backdrop(_viewport(now))
    return Frame(backdrop, (*_items(now, cue), hurry), wanted(now, cue.order), garden_view.SLOT)


def wanted(now: Now, order: tuple[int, ...]) -> tuple[Drawing, ...]:
    """The pictures of the finale's next scene. Those of all its scenes would not fit in the cache."""
    cue, position = now.cue, now.view.position
    still, doors = replace(now, cues=(), progress=0.6, pointing=Pointing()), drawing(draw_doors, 1)
    scene = cues.Blossoming(ROUNDS, frozenset(), order=order, seat=order[0])
    if not isinstance(cue, cues.Blossoming):
        first = [drawing(_rehearse, still, scene)] if position.over else []
        return doors, *paintings(finale=True), drawing(_rehearse_backdrop, _viewport(now)), *first
    if cue.phase == "arriving":
        return *paintings(finale=True), drawing(_rehearse_figures, still, replace(scene, seat=cue.seat))
    if cue.phase == "opening" and cue.seat != order[-1]:
        return (drawing(_rehearse, still, replace(scene, seat=order[order.index(cue.seat) + 1])),)
    if cue.phase == "opening":
        return doors, drawing(_rehearse, still, replace(scene, phase="waiting"))
    return (drawing(_rehearse, still, now.cues[-1]),)


def _rehearse(canvas: Canvas, now: Now, cue: object) -> None:
    """A scene, and its seat's garden in blossom."""
    if not isinstance(cue, cues.Blossoming):
        return
    if cue.phase == "waiting":
        drawings = [*finale_scores.boards(now, cue)]
    else:
        drawings = [drawing(garden_view.draw_garden, _arrangement(now, cue.seat)), *_items(now, cue)]
    for draw in drawings:
        draw(canvas)


def _rehearse_figures(canvas: Canvas, now: Now, cue: cues.Blossoming) -> None:
    """The figures that each of a seat's trees will bring."""
    trees = [each for each in _arrangement(now, cue.seat).planted if each.is_tree]
    for number, tree in enumerate(trees, 1):
        _draw_gain(canvas, tree, 0, number)
        for draw in finale_scores.foot(now, replace(cue, tally=now.view.position.pad[-1], opened=number)):
            draw(canvas)


def _rehearse_backdrop(canvas: Canvas, viewport: garden_view.Viewport) -> None:
    backdrop = garden_view.backdrop(viewport)
    canvas.cached_backdrop(backdrop, backdrop, slot=(backdrop.paint, garden_view.SLOT))


def draw_doors(canvas: Canvas, shut: float) -> None:
    """Two painted doors that slide together. Each is large enough to cover half of any window."""
    whole = canvas.rect
    size = _DOOR * max(whole.w / 2 / _DOOR.x, whole.h / _DOOR.y) + (2, 2)
    for name, way in (("left", -1), ("right", 1)):
        across = way * (whole.w / 2 * (1 - shut) + size.x / 2 - 1)
        paint = partial(_opaque, f"ohanami/door-{name}", pixels := canvas.pixel_size(size))
        canvas.put(canvas.cache.get(("door", name, pixels), paint), (whole.centerx + across, whole.centery))


def _opaque(name: str, size: art.Pixels) -> Surface:
    """Without transparency, a large picture is much quicker to show."""
    picture = Surface(size, depth=32)
    picture.blit(art.picture(name, size))
    return picture


def _viewport(now: Now) -> garden_view.Viewport:
    """The same as the result's, so that the garden stays where it is and nothing is painted again."""
    above, below = _RESULT_MARGINS
    return garden_view.Viewport.around(FRect(now.area.x, above, now.area.w, now.area.bottom - above - below))


def _arrangement(now: Now, seat: int) -> garden_view.Arrangement:
    return garden_view.arrange(_viewport(now), placing_order(now.view.position, seat))


def _items(now: Now, cue: cues.Blossoming) -> Iterator[Drawing]:
    viewport, arrangement, arriving = _viewport(now), _arrangement(now, cue.seat), cue.phase == "arriving"
    shift = viewport.w * (1 - ease(now.progress)) if arriving and cue.previous is not None else 0
    if shift and cue.previous is not None:
        yield drawing(garden_view.draw_garden, _arrangement(now, cue.previous), shift - viewport.w)
    trees = sorted((each for each in arrangement.planted if each.is_tree), key=lambda tree: tree.foot[0])
    clock = lerp(*cue.clock, now.progress) if cue.phase == "opening" else math.inf
    ages = {tree: clock - index * cues.TREE for index, tree in enumerate(trees[: cue.opened])}
    yield drawing(garden_view.draw_ground, arrangement, shift)
    yield from (drawing(garden_view.draw_fallen_petals, tree) for tree in ages)
    yield from (_growing(ornament, ages.get(ornament), shift) for ornament in arrangement.back_to_front)
    yield from () if shift else garden_view.ripples(arrangement)
    bursts = [
        (number, tree, age / _BURST_SECONDS)
        for number, (tree, age) in enumerate(ages.items(), 1)
        if age < _BURST_SECONDS
    ]
    yield from (drawing(_draw_burst, tree, share) for _number, tree, share in bursts)
    yield drawing(garden_view.draw_swallow_and_petals, viewport)
    if cue.phase == "won":
        share = max(0, (now.progress - _OPENING) / (1 - _OPENING))
        yield drawing(garden_view.draw_lanterns, viewport, ease_out(min(1, 4 * share)))
        yield drawing(_draw_storm, viewport, share)
    # The figures come last, so that no petal drifts over them.
    yield from (drawing(_draw_gain, tree, share, number) for number, tree, share in bursts)
    yield from finale_scores.foot(now, cue)
    if shut := _shut(cue, now.progress):
        yield drawing(draw_doors, shut)


def _shut(cue: cues.Blossoming, progress: float) -> float:
    if cue.phase == "shutting":
        return ease(progress)
    if cue.phase == "won":
        return 1 - ease(min(1, progress / _OPENING))
    return 1 - ease(progress) if cue.phase == "arriving" and cue.previous is None else 0


def _growing(ornament: Ornament, age: float | None, shift: float) -> Drawing:
    """A tree stands smaller while it is in bud. As it opens it swells past its size, and settles."""
    if not ornament.is_tree or (age is not None and age >= cues.TREE):
        return drawing(draw_ornament, ornament, "full", shift=shift)
    if age is None:
        return drawing(draw_ornament, ornament._replace(size=_BUD * ornament.size), "bud", shift=shift)
    share = age / cues.TREE
    swell = _BUD + (1 - _BUD) * ease_out(share) + 0.13 * math.sin(math.pi * share)
    return drawing(draw_ornament, ornament, "half" if share < 0.3 else "full", zoom=swell)


def _draw_burst(canvas: Canvas, tree: Ornament, share: float) -> None:
    """Petals and whole flowers fly from a tree's crown, and sink."""
    crown = Vector2(standing(tree.foot, tree.size).center) - (0, 0.14 * tree.size)
    fading, middle = min(1, 4 * (1 - share)), crown + (24 * share, 70 * share**2)
    reach = tree.size * (0.25 + 0.75 * ease_out(min(1, 1.3 * share)))
    for number, (way, spin) in enumerate(_burst(round(tree.foot[0]) % 4)):
        centre, angle = middle + way * reach, share * spin
        if number % 4:
            _draw_petal(canvas, centre, number, angle, fading)
        else:
            canvas.image("ohanami/suit-pink", square(centre, 24), angle=24 * round(angle / 24), alpha=fading)


@cache
def _burst(seed: int) -> tuple[tuple[Vector2, float], ...]:
    """Each petal's way, in tree sizes, and how far it turns."""
    random = Random(seed)
    turns = (360 * (number + random.random()) / _BURST for number in range(_BURST))
    return tuple(
        (Vector2(random.uniform(0.5, 0.9), 0).rotate(turn), random.uniform(-400, 400)) for turn in turns
    )


def _draw_gain(canvas: Canvas, tree: Ornament, share: float, number: int) -> None:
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
            y = viewport.y + viewport.h * (height + 0.35 * blown + 0.04 * math.sin(9 * blown + number))
            _draw_petal(canvas, Vector2(blown * (viewport.w + 40) - 20, y), number, spin * blown, 1)


def _draw_petal(canvas: Canvas, centre: Vector2, number: int, angle: float, alpha: float) -> None:
    rect = square(centre, 16 + 4 * (number % 3))
    canvas.image(f"common/petal-{number % 3 + 1}", rect, angle=30 * round(angle / 30), alpha=alpha)
