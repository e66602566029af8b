"""Which side the board is seen from. The rules never hear of it."""

from collections.abc import Sequence

from common.ui.motion import Timeline, ease_out

TURN_SECONDS = 0.7
SWEEP_SECONDS = 1.1
_SNAP_SECONDS = 0.35


class CameraRig:
    """The viewpoints stand evenly round the board, clockwise. A table without any never turns."""

    def __init__(self, timeline: Timeline, viewpoints: Sequence[str], start: str | None) -> None:
        self._timeline = timeline
        self._viewpoints = viewpoints
        self._step = 360 / max(len(viewpoints), 1)
        self._angle = timeline.still(self._angle_of(start, 0) if start else 0)
        self._descent = timeline.still(0)

    @property
    def angle(self) -> float:
        return self._angle.value

    @property
    def viewpoint(self) -> str | None:
        """The one that the board is turned to, or on its way to."""
        count = len(self._viewpoints)
        return self._viewpoints[round(-self._angle.end / self._step) % count] if count else None

    @property
    def descent(self) -> float:
        """From 0 overhead to 1 down at the viewpoint."""
        return self._descent.value

    def descend(self, down: bool, *, at_once: bool) -> None:
        self._descent = self._timeline.still(down) if at_once else self._descent.towards(down, SWEEP_SECONDS)

    def turn_to(self, viewpoint: str) -> None:
        self._angle = self._angle.towards(self._angle_of(viewpoint, self._angle.end), self._turn_seconds)

    def turn(self, steps: int) -> None:
        self._angle = self._angle.towards(
            self._nearest(self._angle.end) - steps * self._step, self._turn_seconds
        )

    def spin(self, degrees: float) -> None:
        """Follow a pointer that holds the board."""
        self._angle = self._timeline.still(self.angle + degrees)

    def snap(self) -> None:
        self._angle = self._angle.towards(self._nearest(self.angle), _SNAP_SECONDS, ease_out)

    @property
    def _turn_seconds(self) -> float:
        """From close by the same turn is a longer way."""
        return SWEEP_SECONDS if self._descent.end else TURN_SECONDS

    def _nearest(self, angle: float) -> float:
        return round(angle / self._step) * self._step

    def _angle_of(self, viewpoint: str, near: float) -> float:
        return self._nearest(
            near + (-self._step * self._viewpoints.index(viewpoint) - near + 180) % 360 - 180
        )
