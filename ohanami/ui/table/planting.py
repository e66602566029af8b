"""Finds each card its place in a garden. That depends only on the cards before it, so nothing ever moves."""

import functools
import math
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from common.table.memo import remember_last
from common.ui.layout import box, top
from ohanami.pieces import COLOURS, Card, Colour
from ohanami.rules import Position, Turn
from ohanami.ui.table.designs import Design, Site
from ohanami.ui.table.scenery import FOOT, HEIGHTS, PICTURES, Ornament

_SAME_GROUND = ("blue", "grey")  # they lie in one pond, and in one court of gravel
_REACH = 1.3  # how far apart, in their sizes, two such pieces may be
_GROUND = {"blue": (0.74, 0.3), "green": (0.5, 0.14), "grey": (0.66, 0.24), "pink": (0.26, 0.08)}
_SHORE = 1.45  # how much farther water and gravel reach than what stands in them
# What comes after the design's own sites are taken is low, so that the first pieces stay in sight.
_LOW = {"blue": ("lilies", "koi", "lotus", "goldkoi"), "green": ("azalea",), "grey": ("boulder",)}
_SMALLEST, _EDGING = 0.32, 0.46  # sizes: of any piece, and of the clipped bushes along the path
_PATH = 0.15  # half its width, in usual sizes
_ROOMY = 0.65  # a piece any smaller may take a site that was kept for another colour


class Ground(NamedTuple):
    """Where a design is carried out. A piece's foot is within the width and the depth, from (0, 0)."""

    design: Design
    width: float
    depth: float
    size: float  # of a usual piece
    tree: float  # a cherry tree's size, to that
    variety: int = 0  # an odd one mirrors the design, and each begins with other pictures

    def point(self, across: float, depth: float) -> tuple[float, float]:
        return self.width * (1 - across if self.variety % 2 else across), self.depth * depth


class _Room(NamedTuple):
    """What an ornament takes up."""

    ornament: Ornament
    body: FRect  # hides what is behind it
    face: FRect  # must stay in sight
    ground: FRect
    shore: FRect  # its ground with the water or gravel round it, where no other colour may stand

    @property
    def crown(self) -> FRect:
        """Where it is in leaf."""
        return top(self.body, 0.6 * self.body.h) if self.ornament.is_tree else self.body.scale_by(1.15)


@functools.lru_cache(maxsize=512)
def plant(ground: Ground, colours: tuple[Colour, ...]) -> tuple[Ornament, ...]:
    """An ornament for each card, given the cards' colours in the order in which they were placed."""
    if not colours:
        return ()
    standing, colour = plant(ground, colours[:-1]), colours[-1]
    return (*standing, _next_ornament(ground, standing, colour))


def placing_order(position: Position, seat: int, row: int | None = None) -> tuple[Card, ...]:
    """The cards in one of a seat's gardens or in all, the first placed first."""
    return _placed(position.turns).get((seat, row), ())


@remember_last
def _placed(turns: tuple[Turn, ...]) -> dict[tuple[int, int | None], tuple[Card, ...]]:
    placed: dict[tuple[int, int | None], tuple[Card, ...]] = {}
    for place in (place for turn in turns for place in turn.places if place.row is not None):
        for key in ((place.seat, place.row), (place.seat, None)):
            placed[key] = (*placed.get(key, ()), place.card)
    return placed


def distance(one: Ornament, other: Ornament) -> float:
    """Along the ground, which is seen at a slant."""
    return math.hypot(one.foot[0] - other.foot[0], 1.6 * (one.foot[1] - other.foot[1]))


def rounded(course: Sequence[tuple[float, float]]) -> list[Vector2]:
    """Many points along a line through these, with its corners rounded."""
    points = [Vector2(point) for point in course]
    for _pass in range(4):
        points = [points[0], *(a.lerp(b, t) for a, b in pairwise(points) for t in (0.25, 0.75)), points[-1]]
    return points


def _next_ornament(ground: Ground, standing: Sequence[Ornament], colour: Colour) -> Ornament:
    kin = [each for each in standing if each.colour == colour]
    taken = [_room(each) for each in standing]
    rooms = taken + [room for room in _kept(ground) if room.ornament.colour != colour]
    bounds, grounds = [room.body.union(room.shore) for room in rooms], [room.ground for room in taken]
    crowded = []
    for site, spare in _sites(ground, colour, len(standing)):
        ornament = _at(ground, colour, site, len(kin), low=spare)
        if kin and colour in _SAME_GROUND and not any(_adjoin(ornament, each) for each in kin):
            continue
        crowded.append(ornament)
        if (room := _room(ornament)).ground.collidelist(grounds) >= 0:  # the quick test comes first
            continue
        if spare and colour not in _SAME_GROUND and _is_cramped(ground, room, taken):
            continue
        if colour == "blue" and any(_dams(room, other) for other in taken):
            continue
        near = room.body.union(room.shore).collidelistall(bounds)
        if not any(_clash(room, rooms[index]) for index in near if index < len(taken) or site.size >= _ROOMY):
            return ornament
    least = min(each.size for each in crowded)
    shores = [room.shore for room in taken if room.ornament.colour in set(_SAME_GROUND) - {colour}]
    smallest = [each for each in crowded if each.size == least]
    return max(
        [each for each in smallest if _room(each).ground.collidelist(shores) < 0] or smallest,
        key=lambda ornament: min(distance(ornament, each) / (least + each.size) for each in standing),
    )


def _sites(ground: Ground, colour: Colour, standing: int) -> Iterator[tuple[Site, bool]]:
    """Each with whether it is a spare one. The fuller the garden is, the smaller those are."""
    for site in ground.design.sites[colour]:
        yield from ((site, False), (site._replace(size=0.85 * site.size), False))
    largest = max(_SMALLEST, 0.8 * math.sqrt(ground.width * ground.depth / (standing + 1)) / ground.size)
    if colour == "green":
        yield from ((site, True) for site in _edging(ground))
    yield from ((site, True) for site in ground.design.spare_sites(colour) if site.size <= largest)


@functools.lru_cache(maxsize=32)
def _edging(ground: Ground) -> tuple[Site, ...]:
    """Rows for clipped bushes: on both sides of the path, then along the front, the sides and the wall."""
    aside = (_PATH + 0.5 * _EDGING) * ground.size / ground.width
    path = [point for point in rounded(ground.design.path) if 0 <= point.y <= 1]
    shares = [step / 24 for step in range(25)]
    places = (
        *((x + side * aside, y) for x, y in path for side in (-1, 1)),
        *((share, 1.04) for share in shares),
        *((side, 1 - share) for share in shares for side in (0, 1)),
        *((share, 0) for share in shares),
    )
    return tuple(Site(x, y, _EDGING) for x, y in places)


@functools.lru_cache(maxsize=32)
def _path(ground: Ground) -> tuple[FRect, ...]:
    side = 2 * _PATH * ground.size
    return tuple(box(ground.point(*point), 0.9 * side, side / 4) for point in rounded(ground.design.path))


def _is_cramped(ground: Ground, room: _Room, taken: Sequence[_Room]) -> bool:
    """Whether a plant or a tree would stand on the path, hide its end, or grow into another of its kind."""
    kin = [each.crown for each in taken if each.ornament.colour == room.ornament.colour]
    path = _path(ground)
    in_the_way = room.ground.collidelist(path) >= 0 or room.body.colliderect(path[-1].scale_by(3, 8))
    return in_the_way or room.crown.collidelist(kin) >= 0


def _at(ground: Ground, colour: Colour, site: Site, number: int, *, low: bool = False) -> Ornament:
    pictures = _LOW[colour] if low and site.size < _ROOMY and colour in _LOW else PICTURES[colour]
    picture = site.picture or pictures[(number + ground.variety) % len(pictures)]
    size = 2 * round(site.size * ground.size * (ground.tree if colour == "pink" else 1) / 2)
    x, y = ground.point(site.across, site.depth)
    margin = (0.66 if colour in _SAME_GROUND else 0.44) * size
    return Ornament(colour, picture, (min(max(x, margin), ground.width - margin), y), size)


@functools.lru_cache(maxsize=32)
def _kept(ground: Ground) -> tuple[_Room, ...]:
    design = ground.design
    firsts = (
        [_at(ground, colour, site, number) for number, site in enumerate(design.sites[colour][: design.kept])]
        for colour in COLOURS
    )
    return tuple(map(_room, chain.from_iterable(firsts)))


def _adjoin(one: Ornament, other: Ornament) -> bool:
    return distance(one, other) <= _REACH * (one.size + other.size) / 2


def _room(ornament: Ornament) -> _Room:
    colour, picture, (x, y), size = ornament
    height = size * HEIGHTS.get(picture, FOOT - 0.06)
    wide, deep = (1, 0.3) if picture == "bridge" else _GROUND[colour]
    if ornament.is_tree:
        face = FRect(x - 0.1 * size, y - height, 0.2 * size, 0.2 * height)
    else:
        face = FRect(x - 0.18 * size, y - 0.92 * height, 0.36 * size, 0.55 * height)
    body = FRect(x - 0.32 * size, y - 0.88 * height, 0.64 * size, 0.88 * height)
    ground = FRect(x - wide * size / 2, y - deep * size, wide * size, deep * size)
    return _Room(ornament, body, face, ground, ground.scale_by(_SHORE) if colour in _SAME_GROUND else ground)


def _dams(one: _Room, other: _Room) -> bool:
    """Whether one is a fall, and the other is water that would lie behind it."""
    back, front = sorted((one, other), key=lambda room: room.ornament.foot[1])
    in_line = front.body.left < back.ground.right and back.ground.left < front.body.right
    return in_line and front.ornament.picture == "fall" and back.ornament.colour == "blue"


def _clash(one: _Room, other: _Room) -> bool:
    front, back = (one, other) if one.ornament.foot[1] > other.ornament.foot[1] else (other, one)
    if front.ornament.is_tree and not back.ornament.is_tree and front.body.colliderect(back.body):
        return True
    if one.ornament.colour != other.ornament.colour and one.shore.colliderect(other.shore):
        return True
    return front.body.colliderect(back.face) or one.ground.colliderect(other.ground)
