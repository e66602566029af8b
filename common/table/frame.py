"""What a table should look like at one moment, as plain values, lowest first."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Concatenate, NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from common.table.actions import Actions
from common.ui.canvas import Canvas
from common.ui.controls import Key, Role
from common.ui.drawing import Arguments, Drawing


class Pose(NamedTuple):
    """Where a piece belongs: in screen units, or `on_board` in the board's, which the camera projects."""

    centre: Point
    size: float
    angle: float = 0
    height: float = 0
    face_up: bool = True
    on_board: bool = False
    zone: Hashable = None  # within a zone a piece slides among the others; between two it flies above them
    hidden: bool = False  # inside something, so that it shows only on its way there or out


class ScreenPose(NamedTuple):
    """Where a piece is on the screen just now."""

    centre: Vector2
    size: float
    rest_size: float  # a size that it has at rest, so that its art can scale a picture that it has already
    angle: float = 0
    face_up: bool = True
    flip: float = 1  # the share of its width that shows while it turns over
    alpha: float = 1
    airborne: bool = False


class Art(NamedTuple):
    """A drawing that waits for its placement."""

    paint: Callable[..., object]
    arguments: tuple[object, ...]
    options: tuple[tuple[str, object], ...]

    def at(self, placement: ScreenPose) -> Drawing:
        return Drawing(self.paint, (placement, *self.arguments), self.options)


def art(
    paint: Callable[Concatenate[Canvas, ScreenPose, Arguments], object],
    *arguments: Arguments.args,
    **options: Arguments.kwargs,
) -> Art:
    return Art(paint, arguments, tuple(options.items()))


class Piece(NamedTuple):
    """When its pose differs from the last frame's, the animator moves it there."""

    id: Hashable
    art: Art
    pose: Pose
    seconds: float = 0.22
    delay: float = 0
    enters: Pose | None = None  # where it comes from, if the last frame did not have it
    was: Hashable = None  # its id in the last frame, if that was another


class Panel(NamedTuple):
    """A part that is painted again only when its contents differ. They must stay inside the rect."""

    rect: FRect
    contents: tuple[Drawing | Piece, ...]


class Hotspot(NamedTuple):
    """A target whose action is a value. The fields that it shares with `Target` mean the same."""

    key: Key
    rect: FRect
    action: Actions | None = None
    tip: str = ""
    default: bool = False
    focusable: bool = True
    radius: float = 10
    contains: Callable[[Vector2], bool] | None = None
    takes_drop: bool = False  # dropping the carried piece here does the action too
    spins: bool = False  # dragging it turns the board
    wheel: tuple[Actions, Actions] | None = None  # up and down
    label: str = ""  # the tip stands in for it
    role: Role | None = None
    selected: bool = False
    walked: bool = False
    neighbours: Mapping[str, Key] | None = None

    def holds(self, point: Vector2) -> bool:
        return self.contains(point) if self.contains else self.rect.collidepoint(point)


class Button(NamedTuple):
    key: Key
    rect: FRect
    label: str
    action: Actions | None
    icon: str = ""
    primary: bool = False
    tip: str = ""
    on: bool | None = None  # the state of a switch, for a screen reader; it is not drawn


Item = Drawing | Panel | Piece | Hotspot | Button


class Frame(NamedTuple):
    backdrop: Drawing | None  # covers the canvas, unless the items do; its values must be hashable
    items: tuple[Item, ...]
    wanted: tuple[Drawing, ...] = ()  # to be painted ahead in spare time
    slot: Hashable = None  # backdrops replace each other in the cache, unless their slots differ
    moving: bool = False  # the camera is, so nothing will be where it was in the last frame
    coarse: int = 0  # so many of the first items cover the canvas, and move too much to need every pixel
    steady: int = 0  # so many of the first items often stay the same while the rest move; none is a Button

    def pieces(self) -> Iterator[Piece]:
        return (piece for item in self.items if isinstance(item, (Piece, Panel)) for piece in pieces_in(item))

    def drop_at(self, point: Vector2) -> Actions | None:
        spots = (item for item in reversed(self.items) if isinstance(item, Hotspot) and item.takes_drop)
        return next((spot.action for spot in spots if spot.holds(point)), None)


def pieces_in(item: Item) -> list[Piece]:
    if isinstance(item, Panel):
        return [each for each in item.contents if isinstance(each, Piece)]
    return [item] if isinstance(item, Piece) else []


def panel(rect: FRect, *contents: Drawing | Piece) -> Panel:
    return Panel(rect, contents)
