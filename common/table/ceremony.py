"""Ceremonies, such as a count: cues that play one after another, and can be cancelled at any moment."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from common.ui.motion import Script, Timeline, linear


@dataclass(frozen=True)
class Cue:
    seconds: float
    subject: object = None  # a value of the game's own, from which it composes the frame meanwhile
    sounds: tuple[str, ...] = ()
    look: str | None = None  # a viewpoint to turn to
    stop: bool = False  # a paused ceremony waits at its end


class Ceremony:
    """The timeline is busy while a cue plays, which is what paces the game."""

    def __init__(self, timeline: Timeline, begin: Callable[[Cue], object]) -> None:
        self.cues: tuple[Cue, ...] = ()  # the first is playing
        self.paused = False
        self._timeline = timeline
        self._begin = begin
        self._progress = timeline.still(0)
        self._script: Script | None = None

    @property
    def progress(self) -> float:
        return self._progress.value

    def play(self, cues: Iterable[Cue]) -> None:
        """After those already waiting."""
        idle, self.cues = not self.cues, (*self.cues, *cues)
        if idle and self.cues:
            self._start()

    def cancel(self) -> None:
        if self._script:
            self._timeline.stop(self._script)
        self.cues, self.paused, self._script = (), False, None

    def pause(self, paused: bool) -> None:
        self.paused = paused
        if not paused:
            self._go_on()

    def step(self) -> None:
        """Pause at the next stop: at once if it is on its way there, and otherwise by playing up to it."""
        self.paused = True
        if self._script:
            self._timeline.hurry()
        else:
            self._go_on()

    def hurry(self) -> None:
        """Jump to the next stop and play on from there, so that a stray click or key loses little."""
        paused = self.paused
        self.step()
        self.pause(paused and bool(self.cues))

    def skip(self) -> None:
        self.pause(False)
        self._timeline.hurry()

    def _go_on(self) -> None:
        if not self._script:
            self.cues = self.cues[1:]
            self._start()

    def _start(self) -> None:
        self._progress, self._script = self._timeline.still(0), self._run()
        self._timeline.play(self._script)

    def _run(self) -> Script:
        while self.cues:
            cue = self.cues[0]
            self._progress = self._timeline.tween(0, 1, cue.seconds, linear)
            self._begin(cue)
            yield cue.seconds
            if self.paused and cue.stop:
                break
            self.cues = self.cues[1:]
        self.paused, self._script = self.paused and bool(self.cues), None
