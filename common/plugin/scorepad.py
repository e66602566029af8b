"""What a game provides for those who play it with the real box: how to set it up, and a score pad."""

from collections.abc import Sequence
from typing import Protocol

from pygame import FRect

from common.core.game import View
from common.core.scorepad import ScorePad
from common.table.controller import AnyController
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.scene import Scene


class ScorePadPart(Protocol):
    """What a game offers beside its box."""

    def steps(self, pad: ScorePad) -> Sequence[str]:
        """How to set the box up, in order."""

    def draw_setup(self, canvas: Canvas, rect: FRect, pad: ScorePad) -> None:
        """The table once it is set up, in 660 by 548 units, with each step's number where it happens."""

    def final_table(self, pad: ScorePad) -> tuple[AnyController, View] | None:
        """How to draw the table as the game ended, if the entries say where the pieces lay."""

    def make_scorer(self, app: App, pad: ScorePad) -> Scene: ...
