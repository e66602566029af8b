"""Drawing in units instead of pixels: a screen is at least 1024 by 640 units, whatever the window.

Whatever is slow to paint is painted once and cached. Choose the way by what the picture is:

    Canvas.cached_backdrop    it covers the whole canvas, behind everything else
    Canvas.cached_panel       it stays in one place, its contents change at times, and it may have targets
    Canvas.cached_picture     it has one size, but may move, turn, fade or appear in several places
    Canvas.cached_drawing     it is quick to paint but slow to work out, and is often as in the last frame
    sprites.ScalableSprite    it is shown at many sizes, as under a moving camera
"""

import contextlib
import copy
import math
import weakref
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from common.i18n import language
from common.ui import art, strokes, text, theme
from common.ui.controls import Key, Pointing, Target
from common.ui.display_list import DisplayList, Entry, InsetList
from common.ui.layout import square
from common.ui.text import Fit
from common.ui.theme import Colour

LEAST_SIZE = (1024, 640)
Align = Literal["left", "centre", "right"]
Edges = tuple[float, ...]  # a rect that can be a key
Reading = Literal["at once", "on request", "never"]  # when a screen reader reads text
_ALIGNS = {"left": 0.0, "centre": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5}
_SHRINK = 0.85  # text may shrink this far to fit its box
_SCREENFULS = 10  # of pictures, that a canvas keeps
_COARSEST = 0.8  # pixels to a unit, that will do for what moves
_ANGLE_STEP = 2  # degrees; finer steps would only fill the cache


class Label(NamedTuple):
    """Text that has been drawn."""

    words: str
    size: float
    reading: Reading


class _Drawn(NamedTuple):
    """What came of drawing a value."""

    value: object
    entries: list[Entry]
    targets: dict[Key, Target]
    labels: dict[Edges, Label]
    parts: dict[Hashable, list["_Drawn"]]  # the values that were drawn within it, by kind


class Canvas:
    def __init__(
        self, surface: Surface, *, size: Point = LEAST_SIZE, cache: art.SurfaceCache | None = None
    ) -> None:
        """The canvas is `size` units or more each way, and fills the surface."""
        self.surface = surface
        self.least_size = size
        self.scale = min(surface.width / size[0], surface.height / size[1])
        self.rect = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.cache = cache or art.SurfaceCache(limit=4 * surface.width * surface.height * _SCREENFULS)
        self.pointing = Pointing()
        self.targets: dict[Key, Target] = {}  # what has been drawn that can be pointed at, lowest first
        self.labels: dict[Edges, Label] = {}  # for a screen reader to read, and a tip to keep clear of
        self._reading: Reading = "at once"
        self.text_scale = 1.0
        self.time = 0.0  # seconds, for what lives; it stands still while nobody is watching
        self.display_list = DisplayList(surface)
        self.wanted: Sequence[Callable[[Canvas], object]] = ()  # likely to be drawn soon
        self._origin = Vector2()  # the pixel of the whole canvas at this surface's corner
        self._drawn: dict[Hashable, list[_Drawn]] = {}  # by kind, in this frame
        self._earlier: dict[Hashable, list[_Drawn]] = {}  # and in the one before
        self._wording: object = None  # what their text depends on

    def frame(self, pointing: Pointing, draw: Callable[["Canvas"], object]) -> None:
        """Let `draw` draw a whole screen. Only what differs from the last one is then painted."""
        self.pointing, self.targets, self.labels = pointing, {}, {}
        wording, self._wording = self._wording, (language(), self.text_scale)
        self._earlier, self._drawn = self._drawn if wording == self._wording else {}, {}
        self.display_list.frame(partial(draw, self))
        self._earlier = {}

    def cached_drawing(self, kind: Hashable, value: object, draw: Callable[["Canvas"], object]) -> None:
        """Let `draw` run, or repeat what it drew if the last frame had an equal value of this kind."""
        if not self.display_list.collecting:
            draw(self)
            return
        for drawn in self._earlier.get(kind, ()):
            if drawn.value == value:
                break
        else:
            for stale in self._earlier.get(kind, ()):  # its parts may still be of use
                for name, parts in stale.parts.items():
                    self._earlier[name] = [*self._earlier.get(name, ()), *parts]
            outer = self.targets, self.labels, self._drawn
            self.targets, self.labels, self._drawn = {}, {}, {}
            entries = self.display_list.collect(partial(draw, self))
            drawn = _Drawn(value, entries, self.targets, self.labels, self._drawn)
            self.targets, self.labels, self._drawn = outer
        self._drawn.setdefault(kind, []).append(drawn)
        self.display_list.extend(drawn.entries)
        self.labels |= drawn.labels
        for target in drawn.targets.values():
            self.add(target)

    def rehearse(self, draw: Callable[["Canvas"], object], seconds: float) -> bool:
        """Paint the pictures that `draw` needs into the cache, and show none. False if time ran out first."""
        twin = Canvas(self.surface, size=self.rect.size, cache=self.cache)
        twin.scale, twin.rect, twin.text_scale, twin.time = self.scale, self.rect, self.text_scale, self.time
        try:
            with self.cache.rationed(seconds):
                twin.display_list.strokes_of(partial(draw, twin))
        except art.OutOfTime:
            return False
        return True

    def living(self, draw: Callable[["Canvas"], object]) -> None:
        """Draw something small that goes on moving with `time`, between frames. It declares no targets."""
        # Without a reference cycle, a resized window's old pictures are freed at once.
        self.display_list.add_living(partial(draw, weakref.proxy(self)))

    def add(self, target: Target) -> None:
        """Declare something that can be pointed at. A target that is added again moves to the top."""
        self.targets.pop(target.key, None)
        self.targets[target.key] = target

    @contextlib.contextmanager
    def read(self, reading: Reading) -> Iterator[None]:
        """Say when a screen reader reads the text drawn meanwhile. It usually does as the text appears."""
        usual, self._reading = self._reading, reading
        try:
            yield
        finally:
            self._reading = usual

    def read_as(self, words: str, rect: FRect) -> None:
        """Give a screen reader words for something that is drawn there."""
        self.labels[tuple(rect)] = Label(words, theme.BODY, self._reading)

    def coarsely(self, draw: Callable[["Canvas"], object]) -> None:
        """Let `draw` cover the canvas with something that moves, using fewer pixels on a dense screen."""
        coarseness = int(self.scale / _COARSEST)
        if coarseness < 2 or not self.display_list.collecting:
            draw(self)
            return
        size = math.ceil(self.surface.width / coarseness), math.ceil(self.surface.height / coarseness)
        layer = copy.copy(self)  # it shares the targets and labels
        layer.surface = self.cache.get(("coarse", size), lambda: Surface(size, depth=32))
        layer.scale, layer.display_list = self.scale / coarseness, DisplayList(layer.surface)
        drawn = tuple(layer.display_list.strokes_of(partial(draw, layer)))
        self.display_list.add((0, 0, *self.surface.size), strokes.enlarged, layer.surface, drawn)

    def inset(self, rect: FRect, size: Point) -> "Canvas":
        """A canvas of `size` units that draws into a rect of this one. Its targets do nothing."""
        area = self.pixels(rect).clip(self.surface.get_rect())
        inner = Canvas(self.surface.subsurface(area), size=size, cache=self.cache)
        inner.display_list = InsetList(self.display_list, area)
        return inner

    def pixels(self, rect: FRect) -> pygame.Rect:
        return pygame.Rect(self._corner(rect.topleft), self.pixel_size(rect.size))

    def cached_backdrop(
        self, key: Hashable, paint: Callable[["Canvas"], object] | None = None, *, slot: Hashable = None
    ) -> None:
        """Cover the canvas with paper and with what `paint` draws on it. It is painted once for each key.

        Give a `slot` to a backdrop that is repainted as a game goes on. Each picture then replaces the slot's
        last, and the parts that it is painted from stay cached for the next.
        """
        size = self.surface.size

        def make() -> Surface:
            layer = Canvas(Surface(size, depth=32), size=self.rect.size, cache=self.cache if slot else None)
            grain = self.cache.get("grain", art.grain)
            for x in range(0, layer.surface.width, grain.width):
                for y in range(0, layer.surface.height, grain.height):
                    layer.surface.blit(grain, (x, y))
            if paint:
                paint(layer)
            return layer.surface

        name = ("backdrop", key, size)
        self.blit(self.cache.latest((slot, size), name, make) if slot else self.cache.get(name, make))

    def cached_panel(self, rect: FRect, draw: Callable[["Canvas"], object]) -> None:
        """Let `draw` fill the rect. While `draw` stays equal, its pixels and targets are reused instead."""
        area = self.pixels(rect)

        def paint(canvas: Canvas) -> None:
            layer = copy.copy(canvas)  # it shares the targets and labels
            layer.surface, layer._origin = art.blank(area.size), canvas._origin + area.topleft
            layer.pointing, layer.display_list = Pointing(), DisplayList(layer.surface)
            draw(layer)
            canvas.blit(layer.surface, area.topleft)

        self.cached_drawing(tuple(area), draw, paint)

    def cached_picture(
        self,
        key: Hashable,
        rect: FRect,
        paint: Callable[["Canvas"], None],
        *,
        alpha: float = 1,
        angle: float = 0,
        zoom: Point = (1, 1),
    ) -> None:
        """Draw what `paint` draws on a clear canvas of the rect's size. It is painted once for each key.

        `zoom` stretches that picture, for a piece in flight or turning over.
        """
        size = self.pixel_size(rect.size)

        def make() -> Surface:
            layer = Canvas(art.blank(size), size=rect.size, cache=self.cache)
            paint(layer)
            return layer.surface

        self._place(("picture", key, size), make, rect.center, alpha, angle, zoom)

    def image(
        self, name: str, rect: FRect, *, tint: Colour | None = None, alpha: float = 1, angle: float = 0
    ) -> None:
        """Draw an SVG from assets/art, as large as fits the rect."""
        size = self.pixel_size(rect.size)
        self._place(
            ("image", name, size, tint), lambda: art.picture(name, size, tint), rect.center, alpha, angle
        )

    def icon(self, name: str, centre: Point, size: float = 20, colour: Colour = theme.INK) -> None:
        self.image(f"icons/{name}", square(centre, size), tint=colour)

    def panel(
        self,
        rect: FRect,
        fill: Colour | None = theme.LIGHT,
        border: Colour | None = theme.EDGE,
        *,
        radius: float = 10,
        line: float = 1,
        alpha: float = 1,
    ) -> None:
        shape = (
            self.pixel_size(rect.size),
            radius * self.scale,
            fill,
            border,
            max(1, round(line * self.scale)),
        )
        self._place(("panel", shape), lambda: art.rounded(*shape), rect.center, alpha)

    def disc(
        self,
        centre: Point,
        diameter: float,
        fill: Colour | None,
        border: Colour | None = None,
        *,
        line: float = 1,
        alpha: float = 1,
    ) -> None:
        self.panel(square(centre, diameter), fill, border, radius=diameter / 2, line=line, alpha=alpha)

    def shadow(
        self, rect: FRect, *, radius: float = 10, blur: float = 5, drop: float = 3, alpha: float = 1
    ) -> None:
        """Draw the shadow that a panel in this rect would cast."""
        size, corner, spread = (
            self.pixel_size(rect.size),
            radius * self.scale,
            max(1, round(blur * self.scale)),
        )
        self._place(
            ("shadow", size, corner, spread),
            lambda: art.shadow(size, corner, spread),
            (rect.centerx, rect.centery + drop),
            alpha,
        )

    def fill(self, rect: FRect, colour: Colour) -> None:
        x, y, width, height = self.pixels(rect).clip(self.surface.get_rect())
        self.display_list.add((x, y, width, height), Surface.fill, colour, (x, y, width, height))

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        """It is drawn as a thin shape, since pygame's own thick line changes where it is clipped."""
        if along := Vector2(end) - start:
            aside = along.normalize().rotate(90) * max(0, width - 1 / self.scale) / 2
            self.polygon((start + aside, end + aside, end - aside, start - aside), colour)

    def polygon(self, corners: Iterable[Point], colour: Colour, *, smooth: bool = True) -> None:
        points = self._points(corners)
        paint = strokes.smooth_polygon if smooth else pygame.draw.polygon
        self.display_list.add(strokes.bounds_of(points, 1), paint, colour, points)

    def put(self, image: Surface, centre: Point, alpha: float = 1) -> None:
        """Draw a surface that already has the right size in pixels, centred on a point."""
        self.blit(image, self._corner(centre, image.size), alpha)

    def put_all(self, image: Surface, centres: Sequence[Point], alpha: float = 1) -> None:
        """As `put`, at many points in one stroke."""
        corners = tuple([self._corner(centre, image.size) for centre in centres])
        x, y, width, height = strokes.bounds_of(corners, 0)
        bounds = x, y, width + image.width, height + image.height
        self.display_list.add(bounds, strokes.blit_all, image, corners, round(255 * alpha))

    def stretch(self, image: Surface, rect: tuple[float, float, float, float], alpha: float = 1) -> None:
        """Draw a surface scaled to the rect, quickly and without smoothing, while its size is changing."""
        scale, (left, top), (x, y, width, height) = self.scale, self._origin, rect
        bounds = int(x * scale - left), int(y * scale - top), int(width * scale) + 1, int(height * scale) + 1
        self.display_list.add(bounds, strokes.stretched_blit, image, bounds, round(255 * min(alpha, 1)))

    def blit(self, image: Surface, corner: art.Pixels = (0, 0), alpha: float = 1) -> None:
        if alpha >= 1:
            self.display_list.add(corner + image.size, Surface.blit, image, corner)
        elif alpha > 0:
            self.display_list.add(corner + image.size, strokes.blit_all, image, (corner,), round(255 * alpha))

    def multiply(self, light: Surface) -> None:
        """Colour all that has been drawn, by a picture as large as the canvas."""
        self.display_list.add((0, 0, *light.size), Surface.blit, light, (0, 0), None, pygame.BLEND_RGB_MULT)

    def text(
        self,
        string: str,
        rect: FRect,
        size: float = theme.BODY,
        colour: Colour = theme.INK,
        *,
        bold: bool = False,
        align: Align = "left",
        valign: Literal["top", "middle"] = "middle",
        wrap: bool = False,
        elide: bool = False,
        alpha: float = 1,
    ) -> FRect:
        """Write within the rect and return the part used. `elide` marks text that may be cut short."""
        if not string:
            return FRect(rect.topleft, (0, 0))
        fitted = self._fit(string, rect.size, size, bold, wrap)
        key = ("text", fitted, bold, colour, align)
        image = self.cache.get(key, lambda: text.render(fitted, bold, colour, _ALIGNS[align]))
        used = FRect(0, 0, image.width / self.scale, image.height / self.scale)
        used.topleft = (
            rect.x + (rect.w - used.w) * _ALIGNS[align],
            rect.y + (rect.h - used.h) * _ALIGNS[valign],
        )
        self.put(image, used.center, alpha)
        self.labels[tuple(used)] = Label(string, size, self._reading)
        return used

    def measure(
        self, string: str, size: float = theme.BODY, *, bold: bool = False, width: float = 1e5
    ) -> Vector2:
        """The room that text needs when wrapped at `width`."""
        fitted = self._fit(string, (width, 1e5), size, bold, True)
        widest = max(text.width_of(line, fitted.size, bold) for line in fitted.lines)
        return Vector2(widest + 1, math.ceil(len(fitted.lines) * fitted.size * text.LEADING)) / self.scale

    def _fit(self, string: str, room: Point, size: float, bold: bool, wrap: bool) -> Fit:
        largest, smallest = round(size * self.text_scale * self.scale), round(size * _SHRINK * self.scale)
        return text.fit(string, self.pixel_size(room), max(largest, 1), max(smallest, 1), bold, wrap)

    def _corner(self, point: Point, size: Point = (0, 0)) -> art.Pixels:
        """The top left pixel of a picture of this size that is centred on the point."""
        scale, (left, top) = self.scale, self._origin
        return round(point[0] * scale - size[0] / 2 - left), round(point[1] * scale - size[1] / 2 - top)

    def pixel_size(self, size: Point) -> art.Pixels:
        return round(size[0] * self.scale) or 1, round(size[1] * self.scale) or 1

    def _place(
        self,
        key: Hashable,
        make: Callable[[], Surface],
        centre: Point,
        alpha: float,
        angle: float = 0,
        zoom: Point = (1, 1),
    ) -> None:
        image = self.cache.get(key, make)
        if angle and (turn := round(angle / _ANGLE_STEP) * _ANGLE_STEP % 360):
            upright = image
            image = self.cache.get((key, turn), lambda: pygame.transform.rotozoom(upright, -turn, 1))
        if zoom[0] != 1 or zoom[1] != 1:
            size = max(1, round(image.width * zoom[0])), max(1, round(image.height * zoom[1]))
            image = pygame.transform.smoothscale(image, size)
        self.put(image, centre, alpha)

    def _points(self, points: Iterable[Point]) -> strokes.Points:
        scale, (left, top) = self.scale, self._origin
        return tuple([(point[0] * scale - left, point[1] * scale - top) for point in points])
