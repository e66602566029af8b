"""The table of Pebbles: a row of steps, and the hand below it."""

from dataclasses import dataclass

from common.table.actions import Put, Take
from common.table.ceremony import Cue
from common.table.controller import Controller, LogLine, Outcome
from common.table.frame import Frame, Hotspot, Piece, Pose, art
from common.ui import theme
from common.ui.drawing import drawing
from common.ui.layout import bottom, centred, columns, inset, square
from tests.pebbles.rules import PEBBLES, Move

SIZE = 64


@dataclass(frozen=True)
class StepKey:
    step: int


@dataclass(frozen=True)
class PebbleKey:
    pebble: int


class TableController(Controller):
    no_plan = None

    def compose(self, now):
        view, selection, items = now.view, now.selection, []
        rects = columns(inset(now.area, 40, 200), len(view.steps), 8)
        steps = dict(zip(view.steps, rects, strict=True))
        for step, rect in steps.items():
            items.append(drawing(_draw_step, rect, step))
            free = any(move.step == step for move in view.legal_moves()) and selection.held is not None
            items.append(
                Hotspot(
                    StepKey(step),
                    rect,
                    Put(step) if free else None,
                    default=free,
                    takes_drop=True,
                    label=f"Step {step}",
                )
            )
        items += [_pebble(move.seat, move.pebble, steps[move.step].center) for move in view.moves]
        places = dict(zip(PEBBLES, columns(self.hand_rect(now), len(PEBBLES), 8), strict=True))
        for pebble in self.movable(now):
            rect, held = places[pebble], pebble == selection.held
            items.append(_pebble(view.seat, pebble, (held and selection.carried_at) or rect.center))
            items.append(
                Hotspot(
                    PebbleKey(pebble),
                    rect,
                    Take(pebble),
                    default=selection.held is None,
                    label=f"Pebble {pebble}",
                )
            )
        return Frame(drawing(_draw_ground), tuple(items))

    def prompt(self, now):
        return ("Lay a pebble" if now.view.to_move else "All laid"), ""

    def log(self, view, context):
        return [LogLine(f"{move.pebble} on {move.step}", n) for n, move in enumerate(view.moves, 1)]

    def hand_rect(self, now):
        return centred(bottom(now.area, 180), 300)

    def is_private(self, view):
        return False

    def act_out(self, before, view):
        if view.moves == before.view.moves:
            return []
        return [Cue(0.3, sounds=("place",))] if view.moves[:-1] == before.view.moves else None

    def movable(self, now):
        return now.view.hand(now.view.seat) if now.view.seat in now.context.local else []

    def pieces_of(self, view, move):
        return [move.pebble]

    def put(self, now, piece, place):
        return Outcome(None, move=Move(now.view.seat, piece, place))


def _pebble(seat, pebble, centre):
    return Piece((seat, pebble), art(_draw_pebble, pebble), Pose(tuple(centre), SIZE))


def _draw_ground(canvas):
    canvas.fill(canvas.rect, theme.PAPER)


def _draw_step(canvas, rect, step):
    canvas.panel(rect)
    canvas.text(str(step), bottom(rect, 40), align="centre")


def _draw_pebble(canvas, at, pebble):
    canvas.disc(at.centre, at.size, theme.INDIGO)
    canvas.text(str(pebble), square(at.centre, 30), colour=theme.WHITE, align="centre")
