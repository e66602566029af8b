"""Turning the board. This is view state only: the rules never hear of it."""

from functools import partial

from pygame import Vector2

from common.i18n import _, say
from common.ui import widgets
from common.ui.canvas import Canvas
from common.ui.controls import Drag, Target
from common.ui.motion import Timeline, ease_out
from garden.board import TOWER_NAMES, TOWERS, Tower
from garden.ui.table.layout import BoardLayout, TableLayout, angle_of, tower_at

TURN_SECONDS = 0.7


class Turntable:
    def __init__(self, timeline: Timeline, tower: Tower) -> None:
        self._timeline = timeline
        self._angle = timeline.still(angle_of(tower))
        self._grip = 0.0  # the board's angle less the pointer's bearing, while the rim is held

    @property
    def angle(self) -> float:
        return self._angle.value

    @property
    def tower(self) -> Tower:
        """The tower that the board is turned to, or on its way to."""
        return tower_at(self._angle.end)

    def turn_to(self, tower: Tower) -> None:
        self._angle = self._angle.towards(angle_of(tower, self._angle.end), TURN_SECONDS)

    def turn(self, steps: int) -> None:
        self.turn_to(TOWERS[(TOWERS.index(self.tower) + steps) % len(TOWERS)])

    def key(self, name: str) -> bool:
        if name in ("r", "shift+r"):
            self.turn(1 if name == "r" else -1)
        elif name in ("1", "2", "3"):
            self.turn_to(TOWERS[int(name) - 1])
        else:
            return False
        return True

    def declare(self, canvas: Canvas, table: TableLayout, board: BoardLayout) -> None:
        """The rim, the towers and the two buttons."""

        def grip(point: Vector2) -> None:
            self._grip = self.angle - board.bearing(point)

        def follow(point: Vector2) -> None:
            self._angle = self._timeline.still(self._grip + board.bearing(point))

        drag = Drag(grip, lambda point: self._snap(), self._snap, follow)
        canvas.add(Target("rim", board.rect, contains=board.on_rim, drag=drag))
        for number, tower in enumerate(TOWERS, 1):
            tip = _("Look from the {tower} ({key})", tower=say(TOWER_NAMES[tower]), key=number)
            look = partial(self.turn_to, tower)
            canvas.add(Target(f"tower:{tower}", board.tower(tower), look, tip, focusable=False, drag=drag))
        for icon, direction, tip in (
            ("turn-right", -1, _("Turn the board (Shift+R)")),
            ("turn-left", 1, _("Turn the board (R)")),
        ):
            widgets.button(
                canvas,
                icon,
                table.turn_button(direction),
                "",
                partial(self.turn, direction),
                icon=icon,
                tip=tip,
            )

    def _snap(self) -> None:
        self._angle = self._angle.towards(angle_of(tower_at(self.angle), self.angle), 0.35, ease_out)
