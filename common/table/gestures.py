"""Hold, stage, confirm and cancel: one machine for mouse, touch and keys, in every game.

Each function gives the selection after a gesture, and changes nothing.
"""

from dataclasses import replace
from typing import Any, NamedTuple

from pygame import Vector2

from common.core.game import Move
from common.table.actions import Cancel, Confirm, Gesture, Put, Replan, Take
from common.table.controller import AnyController, AnySituation, Outcome
from common.table.situation import Selection

AnySelection = Selection[Any, Any, Any]


class Step(NamedTuple):
    selection: AnySelection
    move: Move | None = None
    sound: str = ""


def interpret(controller: AnyController, now: AnySituation, gesture: Gesture) -> Step:
    """Raises Refusal."""
    selection = now.selection
    if selection.sent is not None:
        return Step(selection)
    match gesture:
        case Take(piece) if piece in controller.movable(now):
            return _settled(controller.take(now, piece))
        case Put(place) if selection.held is not None:
            # A finger cannot hover, so a tapped place waits while its preview is read.
            careful = now.context.confirm_moves or (now.pointing.touch and selection.carried_at is None)
            return put(controller, now, selection.held, place, careful=careful and place != selection.staged)
        case Confirm() if selection.staged is not None:
            return put(controller, now, selection.held, selection.staged, careful=False)
        case Confirm():
            return _settled(controller.confirm(now))
        case Cancel():
            return Step(Selection(controller.cancel(now)))
        case Replan(plan):
            return Step(replace(selection, plan=plan))
    return Step(selection)


def put(controller: AnyController, now: AnySituation, piece: object, place: object, *, careful: bool) -> Step:
    outcome, selection = controller.put(now, piece, place), now.selection
    if outcome.move is None:
        return _settled(outcome)
    if careful:
        return Step(Selection(selection.plan, piece, staged=place))
    return Step(replace(selection, plan=outcome.plan, held=piece, sent=place), outcome.move)


def lift(controller: AnyController, now: AnySituation, piece: object, point: Vector2) -> Step:
    """The start of a drag."""
    if now.selection.sent is not None or piece not in controller.movable(now):
        return Step(now.selection)
    return Step(Selection(now.selection.plan, piece, point), sound="lift")


def carry(selection: AnySelection, point: Vector2) -> AnySelection:
    return selection if selection.carried is None else replace(selection, carried_at=point)


def let_go(selection: AnySelection) -> AnySelection:
    """A piece that is still carried when its drag ends goes back."""
    return selection if selection.carried is None else Selection(selection.plan)


def follow(controller: AnyController, before: AnySituation, now: AnySituation) -> AnySelection:
    """A piece stays held while others move, but nothing stays on a place that may have changed."""
    selection, moved = now.selection, now.view != before.view
    turned_down = before.context.actor is None and now.context.actor is not None
    answered = selection.sent is not None and (moved or turned_down)
    if answered or now.view.seat != before.view.seat:
        return Selection(selection.plan)
    if selection.sent is None and selection.held not in controller.movable(now):
        return Selection(selection.plan)
    return replace(selection, staged=None) if moved else selection


def _settled(outcome: Outcome[Any, Any, Any]) -> Step:
    return Step(Selection(outcome.plan, outcome.held), outcome.move, outcome.sound)
