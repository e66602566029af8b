"""Time for one screen. State changes at once; what moves is only a function of this clock."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from common.saves.settings import Settings, Speed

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

    def stop(self, script: Script) -> None:
        """Drop a script that has been played, even in the middle of a wait."""
        if self._scripts[0] is script:
            self._resume_at = self.time
        self._scripts.remove(script)
        self._keep_drawing(self.time)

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
