"""The markers on the track, and the final count that walks them round it."""

from collections.abc import Sequence

from common.i18n import _, say
from common.session.names import short
from common.ui.controller import Desk
from common.ui.motion import Script, linear
from garden.board import TOWER_NAMES, Board, Tower
from garden.scoring import LineScore, score_lines
from garden.ui.table.draw_marks import line_words
from garden.ui.table.turntable import TURN_SECONDS, Turntable


class Count:
    def __init__(self, desk: Desk, turntable: Turntable, scores: tuple[int, ...]) -> None:
        self._desk = desk
        self._turntable = turntable
        self.markers = [desk.timeline.still(score) for score in scores]
        self.running = False
        self.side: int | None = None  # whose lines are being counted
        self.tower: Tower | None = None
        self.lines: list[LineScore] = []  # of that tower, so far
        self.lit: LineScore | None = None

    @property
    def scores(self) -> list[int]:
        return [round(marker.value) for marker in self.markers]

    def prompt(self, names: Sequence[str]) -> tuple[str, str]:
        """What the header says once the game is over, given the sides' names."""
        if self.side is None or self.tower is None:
            if self.running:
                return _("The garden is complete"), _("Now each tower counts its flowers.")
            return _("The game is over"), _("Click a tower to see its lines.")
        tower = say(TOWER_NAMES[self.tower])
        title = _("Counting for {name} from the {tower}", name=short(names[self.side], 22), tower=tower)
        if self.lit:
            return title, _("Line {number}: {score}", number=len(self.lines), score=line_words(self.lit))
        if self.lines:
            return title, _("All seven lines: +{points}", points=sum(line.points for line in self.lines))
        return title, _("In each line, only the commonest flower counts.")

    def walk_to(self, scores: tuple[int, ...]) -> None:
        """Markers walk forwards, but jump back."""
        self.markers = [
            marker.towards(score, 0.5, linear) if score >= marker.value else self._desk.timeline.still(score)
            for marker, score in zip(self.markers, scores, strict=True)
        ]

    def start(self, board: Board, flocks: tuple[int, ...], towers: list[tuple[Tower, ...]]) -> None:
        """Count each side's towers, last side first, on top of its flock points."""
        self.running = True
        self.walk_to(flocks)
        self._desk.timeline.play(self._script(board, flocks, towers))

    def _script(self, board: Board, flocks: tuple[int, ...], towers: list[tuple[Tower, ...]]) -> Script:
        home = self._turntable.tower
        yield 0.8
        for side in reversed(range(len(towers))):
            total = flocks[side]
            for tower in towers[side]:
                self.side, self.tower, self.lines = side, tower, []
                self._turntable.turn_to(tower)
                yield TURN_SECONDS + 0.3
                for line in score_lines(board, tower):
                    total += line.points
                    seconds = 0.3 + 0.05 * line.points
                    self._turntable.turn_to(tower)  # in case the player has turned away
                    self.lit = line
                    self.lines.append(line)
                    self.markers[side] = self.markers[side].towards(total, seconds, linear)
                    self._desk.sound("count")
                    yield seconds + 0.45
                self.lit = None
                yield 0.8
        self.running, self.side, self.tower = False, None, None
        self._turntable.turn_to(home)
        yield 0.4
