"""What a frame draws, in order, so that only what differs from the last frame has to be painted."""

from collections.abc import Callable, Hashable, Sequence
from itertools import chain, compress, zip_longest
from operator import itemgetter, ne

from pygame import Rect, Surface

Bounds = tuple[int, int, int, int]
# The pixels that it may touch, what paints them on a surface, and its other arguments. Equal strokes give
# equal pixels, so a picture that has been drawn must never be changed.
Stroke = tuple[Bounds, Callable[..., object], tuple[Hashable, ...]]
Living = Callable[[], object]  # draws a part that moves by itself, and is asked again between frames
Entry = Stroke | Living

_FEW_CHANGES = 16  # strokes that differ in place; with any more, the rest may only have shifted along


class DisplayList:
    """Within `frame` it collects strokes. At any other time it paints each at once."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._collected: list[Entry] | None = None
        self._runs: list[list[Stroke]] = []  # of the last frame: still ones and living ones by turns
        self._living: list[Living] = []
        self._shown: list[Stroke] = []  # what the surface holds, if that is known

    @property
    def collecting(self) -> bool:
        return self._collected is not None

    def add(self, bounds: Bounds, paint: Callable[..., object], *arguments: Hashable) -> None:
        if self._collected is None:
            paint(self.surface, *arguments)
            self._shown = []
        else:
            self._collected.append((bounds, paint, arguments))

    def add_living(self, draw: Living) -> None:
        if self._collected is None:
            draw()
        else:
            self._collected.append(draw)

    def extend(self, entries: Sequence[Entry]) -> None:
        """Add to the frame what `collect` gave."""
        assert self._collected is not None
        self._collected += entries

    def collect(self, draw: Callable[[], object]) -> list[Entry]:
        """What `draw` adds, none of which is painted."""
        outer, self._collected = self._collected, (entries := list[Entry]())
        try:
            draw()
        finally:
            self._collected = outer
        return entries

    def strokes_of(self, draw: Callable[[], object]) -> list[Stroke]:
        """As `collect`, with each living part as it is now."""
        strokes = []
        for entry in self.collect(draw):
            strokes += [entry] if isinstance(entry, tuple) else self.strokes_of(entry)
        return strokes

    def frame(self, draw: Callable[[], object]) -> None:
        """Let `draw` cover the surface, and paint wherever its strokes differ from the last frame's."""
        self._runs, self._living = [[]], []
        for entry in self.collect(draw):
            if isinstance(entry, tuple):
                self._runs[-1].append(entry)
            else:
                self._living.append(entry)
                self._runs += self.strokes_of(entry), []
        before, self._shown = self._shown, list(chain.from_iterable(self._runs))
        self._paint(_changed(before, self._shown) if before else None)

    def repaint(self, surface: Surface) -> None:
        """Paint the last frame again, on another surface of its size."""
        for _bounds, paint, arguments in chain.from_iterable(self._runs):
            paint(surface, *arguments)

    def refresh(self) -> bool:
        """Paint again wherever a living part has changed. True if any has."""
        changed = []
        for index, draw in enumerate(self._living if self._shown else ()):
            if (strokes := self.strokes_of(draw)) != (before := self._runs[2 * index + 1]):
                changed += [stroke[0] for stroke in before + strokes]
                self._runs[2 * index + 1] = strokes
        if changed:
            self._shown = list(chain.from_iterable(self._runs))
            self._paint(changed)
        return bool(changed)

    def _paint(self, changed: Sequence[Bounds] | None) -> None:
        """None stands for everywhere."""
        surface, strokes = self.surface, self._shown
        bounds = list(map(itemgetter(0), strokes))
        for area in [surface.get_rect()] if changed is None else _merged(changed):
            for part, first in _uncovered(area.clip(surface.get_rect()), strokes, surface.height):
                surface.set_clip(part)
                for index in part.collidelistall(bounds):
                    if index >= first:
                        _bounds, paint, arguments = strokes[index]
                        paint(surface, *arguments)
        surface.set_clip(None)


class InsetList(DisplayList):
    """It hands its strokes to another list, to be painted within an area of that one's surface."""

    def __init__(self, outer: DisplayList, area: Rect) -> None:
        super().__init__(outer.surface.subsurface(area))
        self._outer, self._area = outer, area

    def add(self, bounds: Bounds, paint: Callable[..., object], *arguments: Hashable) -> None:
        x, y, width, height = Rect(bounds).move(self._area.topleft).clip(self._area)
        self._outer.add((x, y, width, height), _paint_within, tuple(self._area), paint, arguments)


def _paint_within(
    surface: Surface, area: Bounds, paint: Callable[..., object], arguments: tuple[Hashable, ...]
) -> None:
    part = surface.subsurface(area)
    part.set_clip(surface.get_clip().move(-area[0], -area[1]))
    paint(part, *arguments)


def _uncovered(area: Rect, strokes: Sequence[Stroke], height: int) -> list[tuple[Rect, int]]:
    """The area in parts, each with the first stroke that shows there. A door hides all before it."""
    for index in range(len(strokes) - 1, 0, -1) if area.h == height else ():
        (x, y, width, tall), paint, arguments = strokes[index]
        if y > 0 or y + tall < height or paint is not Surface.blit or len(arguments) > 2:
            continue
        image, hidden = arguments[0], area.clip(x, y, width, tall)
        if hidden and isinstance(image, Surface) and image.get_alpha() is None and not image.get_colorkey():
            sides = (
                Rect(area.x, 0, hidden.x - area.x, height),
                Rect(hidden.right, 0, area.right - hidden.right, height),
            )
            rest = (part for side in sides if side.w for part in _uncovered(side, strokes[:index], height))
            return [(hidden, index), *rest]
    return [(area, 0)]


def _changed(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[Bounds]:
    """The bounds of the strokes that have come, gone or changed their order."""
    if len(before) == len(after):
        replaced = list(compress(zip(before, after, strict=True), map(ne, before, after)))
        if len(replaced) <= _FEW_CHANGES:
            return [stroke[0] for pair in replaced for stroke in pair]
    differing = set(before).symmetric_difference(after)
    kept = ([stroke for stroke in strokes if stroke not in differing] for strokes in (before, after))
    for old, new in zip_longest(*kept):
        if old != new:
            differing.update(filter(None, (old, new)))
    return [stroke[0] for stroke in differing]


def _merged(bounds: Sequence[Bounds]) -> list[Rect]:
    """Areas that cover these, and do not overlap."""
    areas: list[Rect] = []
    for area in map(Rect, sorted(bounds, key=itemgetter(2), reverse=True)):  # the widest may hold the rest
        while (index := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(index))
        areas.append(area)
    return areas
