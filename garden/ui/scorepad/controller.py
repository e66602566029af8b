"""A board that was copied from a real one, on our own table."""

from common.table.frame import Frame
from garden.ui.table import hotspots
from garden.ui.table.compose import compose, on_the_lawn
from garden.ui.table.controller import TableController
from garden.ui.table.hand import Now
from garden.ui.table.narrator import TableNarrator


class CopiedController(TableController):
    """It shows only flowers, since nobody enters the birds."""

    narrator = TableNarrator(birds=False)

    def compose(self, now: Now) -> Frame:
        return compose(now, birds=False)


class BlankController(TableController):
    """Only the lawn and the means to turn it, under a board that is still being entered."""

    def compose(self, now: Now) -> Frame:
        return on_the_lawn(now, hotspots.towers(now))

    def descends(self, now: Now) -> bool:
        return False
