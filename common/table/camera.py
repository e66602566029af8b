"""From places on a board to points on the screen, and back."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from pygame import Vector2
from pygame.typing import Point


@dataclass(frozen=True)
class Camera:
    """It looks at the board's origin. Overhead is a camera with no tilt."""

    centre: tuple[float, float] = (0, 0)  # where the origin shows
    scale: float = 1  # screen units to one of the board's, at the origin
    angle: float = 0  # degrees that the board is turned, clockwise
    tilt: float = 0  # degrees from overhead
    distance: float = 12  # in the board's units
    spread: float = 1  # how much farther apart than true things stand from left to right

    @cached_property
    def _lean(self) -> tuple[float, float]:
        return math.cos(math.radians(self.tilt)), math.sin(math.radians(self.tilt))

    def project(self, place: Point, height: float = 0) -> tuple[Vector2, float]:
        """Where a place shows, and the screen units to one of the board's there."""
        (cos, sin), (across, near) = self._lean, Vector2(place).rotate(self.angle)
        scale = self.scale * self.distance / (self.distance - near * sin - height * cos)
        return Vector2(across * self.spread, near * cos - height * sin) * scale + self.centre, scale

    def outline(self, places: Iterable[Vector2]) -> list[tuple[float, float]]:
        """Where many places on the ground show, much quicker than one by one."""
        (cos, sin), (x, y), angle, distance = self._lean, self.centre, self.angle, self.distance
        wide, tall = self.scale * distance * self.spread, self.scale * distance * cos
        return [
            (x + across * wide / (depth := distance - near * sin), y + near * tall / depth)
            for across, near in [place.rotate(angle) for place in places]
        ]

    def unproject(self, point: Point) -> Vector2:
        """The place on the board under a point. Above the horizon it is a very distant one."""
        (cos, sin), (right, down) = self._lean, (Vector2(point) - self.centre) / self.scale
        near = down * self.distance / max(self.distance * cos + down * sin, 1e-3)
        return Vector2(right / self.spread * (1 - near * sin / self.distance), near).rotate(-self.angle)
