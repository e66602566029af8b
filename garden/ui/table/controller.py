"""Spring Garden's table: gestures turned into moves."""

from collections.abc import Iterable

from pygame import FRect

from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.table.actions import Actions, Focus, Look, Switch, Turn
from common.table.camera import Camera
from common.table.ceremony import Cue
from common.table.controller import Controller, LogLine, Outcome
from common.table.frame import Frame
from common.table.situation import TableContext
from common.ui.drawing import drawing
from garden.board import POND, TOWERS, Cell
from garden.pieces import KOI, Bird
from garden.rules import Move, View
from garden.ui.table import colours, cues, landscape, layout, words
from garden.ui.table.compose import compose, likely_next
from garden.ui.table.hand import Hand, Now, slots
from garden.ui.table.hotspots import next_bird
from garden.ui.table.narrator import TableNarrator
from garden.ui.table.targets import CellKey, HandKey, Preference

_KEYS: dict[str, Actions] = {"r": Turn(1), "shift+r": Turn(-1), "v": Switch(Preference.TOWER_VIEW)}
_KEYS |= {str(number): Look(tower) for number, tower in enumerate(TOWERS, 1)}


class TableController(Controller[View, Move, int, Cell, Bird | None]):
    no_plan = None
    narrator = TableNarrator(birds=True)
    viewpoints = TOWERS
    wanted_for_result = (drawing(landscape.prepare),)

    def compose(self, now: Now) -> Frame:
        return compose(now, birds=True)

    def prompt(self, now: Now) -> tuple[str, str]:
        return words.prompt(Hand(now))

    def log(self, view: View, context: TableContext[Move]) -> list[LogLine]:
        return words.log(view, context)

    def hand_rect(self, now: Now) -> FRect:
        return layout.table_layout(now.area).curtain

    def side_picture(self, view: View, side: int) -> str:
        return colours.marker_art(view.position, side)

    def viewpoint_of(self, view: View, seat: int) -> str:
        return view.position.tower_of(seat)

    def descends(self, now: Now) -> bool:
        chosen = Preference.TOWER_VIEW in now.context.switches
        counting = now.awaits(cues.Counting) and not isinstance(now.cue, cues.Landing | cues.Flocking)
        return chosen or counting or now.context.featured is not None

    def camera(self, area: FRect, angle: float, descent: float, switches: frozenset[str]) -> Camera:
        return layout.camera(area, angle, descent, switches)

    def likely_next(self, now: Now) -> Iterable[Now]:
        return likely_next(now)

    def act_out(self, before: Now, view: View) -> Iterable[Cue] | None:
        return cues.between(before, view)

    def count(self, now: Now) -> Iterable[Cue]:
        return cues.count(now.view)

    def movable(self, now: Now) -> range:
        return range(len(slots(now.view)) if now.view.seat in now.context.local else 0)

    def pieces_of(self, view: View, move: Move) -> list[int]:
        return [slot for slot, tile in enumerate(slots(view)) if tile == move.tile]

    def take(self, now: Now, piece: int) -> Outcome[Move, int, Bird | None]:
        if piece != now.selection.held:
            return super().take(now, piece)
        return Outcome(None) if now.pointing.keyboard else Outcome(now.selection.plan, piece)

    def put(self, now: Now, piece: int, place: Cell) -> Outcome[Move, int, Bird | None]:
        position, hand = now.view.position, Hand(now)
        assert hand.tile
        if now.context.actor is None:
            raise Refusal("It is {name}'s turn.", name=now.context.name(position.turn))
        if objection := position.objection(hand.tile, place):
            raise Refusal("{cause}.", cause=Phrase(objection.template, cell=Phrase("that place")))
        return Outcome(None, move=hand.move_to(place))

    def key(self, now: Now, name: str) -> Actions | None:
        if name == "v" and now.awaits(cues.Counting):  # it would change the choice unseen
            return None
        if name == "g":
            return Focus(_hand_or_board(now))
        return next_bird(now, 1) if name == "b" and Hand(now).tile == KOI else _KEYS.get(name)


def _hand_or_board(now: Now) -> HandKey | CellKey:
    """From the board, the first tile of the hand. From anywhere else, the last tile placed."""
    log, filled = now.view.position.log, [slot for slot, tile in enumerate(slots(now.view)) if tile]
    if isinstance(now.pointing.focus, CellKey) and filled:
        return HandKey(filled[0])
    return CellKey(log[-1].move.cell if log else POND)
