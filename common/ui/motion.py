"""Time for one screen. State changes at once; what moves is only a function of this clock."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from pygame import Vector2
from pygame.typing import Point

from common.storage.settings import Settings, Speed

STEP = 1 / 60
Script = Iterator[float]  # a generator that yields the seconds to wait
_PACE = {"normal": 1.0, "fast": 0.45, "instant": 0.0}


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def linear(t: float) -> float:
    return t


class Timeline:
    """Advances in fixed steps; `now` is the moment being drawn, between this step and the next."""

    def __init__(self, speed: Callable[[], Speed], settings: Settings) -> None:
        self.time = 0.0
        self.between_steps = 0.0
        self._speed = speed
        self._settings = settings
        self._moving_until = -1.0
        self._scripts: deque[Script] = deque()
        self._resume_at = 0.0

    @property
    def now(self) -> float:
        return self.time + self.between_steps

    @property
    def busy(self) -> bool:
        """Whether a script is still running."""
        return bool(self._scripts)

    @property
    def needs_frames(self) -> bool:
        return self.time <= self._moving_until

    def step(self) -> None:
        self.time += STEP
        self._run_scripts()

    def tween(
        self,
        start: float,
        end: float,
        seconds: float,
        curve: Callable[[float], float] = ease,
        delay: float = 0,
    ) -> "Tween":
        """A number on its way. It arrives at once if the player has asked for less motion."""
        pace = 0 if self._settings.reduced_motion else _PACE[self._speed()]
        tween = Tween(self, start, end, self.now + delay * pace, seconds * pace, curve)
        self._keep_drawing(tween.begins + tween.seconds)
        return tween

    def still(self, value: float) -> "Tween":
        return Tween(self, value, value, self.now, 0, linear)

    def play(self, script: Script) -> None:
        """Run a script after those already queued. Its waits follow the speed setting."""
        if not self._scripts:
            self._resume_at = self.time
        self._scripts.append(script)
        if len(self._scripts) == 1:
            self._run_scripts()

    def hold(self, seconds: float) -> None:
        """Stay busy for a while, so that the players can take in what happened."""
        self.play(iter([seconds]))

    def hurry(self) -> None:
        """Finish every script and tween now."""
        while self._scripts:
            self.time = max(self.time, self._resume_at)
            self._run_scripts()
        self.time = max(self.time, self._moving_until)
        self._keep_drawing(self.time)

    def _run_scripts(self) -> None:
        while self._scripts and self.time >= self._resume_at:
            wait = next(self._scripts[0], None)
            if wait is None:
                self._scripts.popleft()
            else:
                self._resume_at = self.time + wait * _PACE[self._speed()]
            self._keep_drawing(self.time)

    def _keep_drawing(self, until: float) -> None:
        self._moving_until = max(self._moving_until, until + STEP)


@dataclass(frozen=True)
class Tween:
    timeline: Timeline
    start: float
    end: float
    begins: float
    seconds: float
    curve: Callable[[float], float]

    @property
    def progress(self) -> float:
        return min(1, max(0, (self.timeline.now - self.begins) / self.seconds)) if self.seconds else 1

    @property
    def done(self) -> bool:
        return self.progress >= 1

    @property
    def value(self) -> float:
        return self.start + (self.end - self.start) * self.curve(self.progress)

    def towards(self, end: float, seconds: float, curve: Callable[[float], float] = ease) -> "Tween":
        """A tween from where this one is now; this same one if it is already going there."""
        return self if end == self.end else self.timeline.tween(self.value, end, seconds, curve)


class Flights:
    """Pieces on their way to where the layout says they are, each drawn with an offset that shrinks.

    The destination is asked for on every frame, so it may move meanwhile, as when the board turns.
    """

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._flights: dict[Hashable, tuple[Vector2, Tween]] = {}

    def launch(self, piece: Hashable, origin: Point, seconds: float = 0.4, delay: float = 0) -> None:
        self._flights[piece] = Vector2(origin), self._timeline.tween(0, 1, seconds, ease_out, delay)

    def progress(self, piece: Hashable) -> float:
        """From 0 at the origin to 1 on arrival."""
        return self._flights[piece][1].value if piece in self._flights else 1

    def position(self, piece: Hashable, destination: Point) -> Vector2:
        if piece not in self._flights:
            return Vector2(destination)
        origin, tween = self._flights[piece]
        return origin.lerp(destination, tween.value)

    def clear(self) -> None:
        self._flights.clear()
