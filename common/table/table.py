"""A table on a screen: the little state that it has, and the pipeline from gestures to frames."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from common.core.errors import Refusal
from common.core.game import Move, View
from common.i18n import sentence
from common.table import gestures
from common.table.actions import Actions, Cancel, Focus, Hurry, Look, Say, Switch, Take, Turn, Withdraw
from common.table.animator import Animator
from common.table.ceremony import Ceremony, Cue
from common.table.controller import AnyController, AnySituation, LogLine
from common.table.frame import Frame, Hotspot
from common.table.render import render
from common.table.rig import CameraRig
from common.table.situation import Selection, Situation, TableContext
from common.ui import theme
from common.ui.canvas import LEAST_SIZE, Canvas
from common.ui.controls import Drag, Key, Pointing, Target
from common.ui.motion import Timeline

_SLIP = 24  # a drag this short was meant as a click


@dataclass
class Callbacks:
    """How a table reaches its screen."""

    sound: Callable[[str], object] = lambda name: None
    say: Callable[[str], object] = lambda text: None  # a passing message
    announce: Callable[[Iterable[str]], object] = lambda lines: None  # to a screen reader alone
    focus: Callable[[Key], object] = lambda key: None
    submit: Callable[[Move], object] = lambda move: None  # raises Refusal
    withdraw: Callable[[int], object] = lambda seat: None
    save_switches: Callable[[frozenset[str]], object] = lambda switches: None


def table_area(screen: FRect) -> FRect:
    return FRect(0, theme.HEADER, screen.w, screen.h - theme.HEADER)


class Table:
    """A screen calls `show` when the game changes, and `prepare` and then `draw` for each frame."""

    def __init__(
        self,
        controller: AnyController,
        view: View,
        context: TableContext[Any],
        timeline: Timeline,
        callbacks: Callbacks | None = None,
    ) -> None:
        self.controller = controller
        self.view = view
        self.context = context
        self.callbacks = callbacks or Callbacks()
        self.selection: gestures.AnySelection = Selection(controller.no_plan)
        self.rig = CameraRig(timeline, controller.viewpoints, controller.viewpoint_of(view, view.seat or 0))
        self.animator = Animator(timeline)
        self.ceremony = Ceremony(timeline, self._begin_cue)
        self._timeline = timeline
        self._area = table_area(FRect((0, 0), LEAST_SIZE))
        self._pointing = Pointing()
        self._prepared: tuple[Frame, AnySituation] | None = None
        self._ahead: tuple[object, tuple[Callable[[Canvas], object], ...]] = (
            None,
            (),
        )  # what they are for, and the rehearsals
        self._grip = Vector2()  # where the pointer took hold of a piece, or last was on the rim
        self._before_drag = self.selection
        self.ceremony.play(controller.opening(view))

    @property
    def now(self) -> AnySituation:
        switches = self.context.switches if self.view.to_move else frozenset()  # nothing folds out at the end
        return Situation(
            self.view,
            self.context,
            self.selection,
            self._area,
            self.controller.camera(self._area, self.rig.angle, self.rig.descent, switches),
            self._pointing,
            tuple(cue.subject for cue in self.ceremony.cues),
            self.ceremony.progress,
        )

    def show(self, view: View, context: TableContext[Any] | None = None) -> None:
        """Change to any view: the next one, which is acted out, another seat's, or another moment's."""
        before = self.now
        cues = self.controller.act_out(before, view) if view != self.view else ()
        self.view, self.context = view, context or self.context
        if cues is None:
            self.ceremony.cancel()
            self.animator.reset()
            self.drop_selection()
            return
        self.selection = gestures.follow(self.controller, before, self.now)
        if cues := tuple(cues):
            self.callbacks.announce(self.controller.narrator.moves(before.view, self.now))
            self.ceremony.cancel()
            self.ceremony.play(cues)

    def drop_selection(self) -> None:
        """Forget whatever is held, planned or waiting on a place."""
        self.selection = Selection(self.controller.no_plan)

    def face_seat(self, seat: int) -> None:
        """Turn to this seat, once whatever is being acted out is over."""
        if viewpoint := self.controller.viewpoint_of(self.view, seat):
            self.ceremony.play([Cue(0, look=viewpoint)])

    def count(self) -> None:
        self.ceremony.play(self.controller.count(self.now))

    def prompt(self) -> tuple[str, str]:
        return self.controller.prompt(self.now)

    def log(self) -> list[LogLine]:
        return self.controller.log(self.view, self.context)

    def holds(self, move: Move) -> bool:
        """Whether the player has taken up the piece that this move places."""
        return self.selection.held in self.controller.pieces_of(self.view, move)

    def update(self) -> None:
        """One fixed step: play what was planned, once the table is at rest."""
        selection = self.selection
        if self._timeline.busy or selection.plan == self.controller.no_plan:
            return
        free = selection.carried_at is None and selection.place is None
        if free and (planned := self.controller.planned(now := self.now)):
            self._take_step(partial(gestures.put, self.controller, now, *planned, careful=False))

    def prepare(self, area: FRect, pointing: Pointing) -> None:
        if area != self._area:
            self.animator.reset()
        self._area, self._pointing = area, pointing
        self.rig.descend(self.controller.descends(self.now), at_once=not self._prepared)
        now = self.now
        self._prepared = self.controller.compose(now), now
        self.animator.follow(self._prepared[0].pieces(), now.camera)
        if (
            not self.context.picture
            and (occasion := (self.view, area, self.context.actor, self.context.switches)) != self._ahead[0]
        ):
            self._ahead = (
                occasion,
                tuple(partial(self._rehearse, now=each) for each in self.controller.likely_next(now)),
            )

    def draw(self, canvas: Canvas) -> None:
        assert self._prepared, "a table is prepared before it is drawn"
        frame, now = self._prepared
        canvas.wanted = (*self._ahead[1], *frame.wanted)
        with canvas.read("never"):  # its figures mean nothing without their places
            render(canvas, frame, self.animator, now.camera, self._bind)

    def describe(self, key: Key) -> str:
        """What a screen reader calls a target of the last frame, if more than its label."""
        return self.controller.narrator.describe(self._prepared[1], key) if self._prepared else ""

    def key(self, name: str) -> bool:
        if (lines := self.controller.narrator.read(self.now, name)) is not None:
            self.callbacks.announce(lines)
            return True
        action = self.controller.key(self.now, name)
        self.act(action)
        return action is not None

    def cancel(self) -> bool:
        """Esc. True if there was something to put down."""
        before = self.selection
        self.act(Cancel())
        return self.selection != before

    def act(self, action: Actions | None) -> None:
        match action:
            case None:
                pass
            case tuple():
                for each in action:
                    self.act(each)
            case Look(viewpoint):
                self.rig.turn_to(viewpoint)
                self._announce_viewpoint()
            case Turn(steps):
                self.rig.turn(steps)
                self._announce_viewpoint()
            case Hurry() if self.ceremony.cues:
                self.ceremony.hurry()
            case Hurry():
                self._timeline.hurry()
            case Switch(name):
                self.context = replace(self.context, switches=self.context.switches ^ {name})
                self.callbacks.save_switches(self.context.switches)
                if name in self.context.switches:
                    self.callbacks.announce(self.controller.narrator.panel(self.now, name))
            case Focus(key):
                self.callbacks.focus(key)
            case Withdraw(seat):
                self.callbacks.withdraw(seat)
            case Say(text, refusal):
                if refusal:
                    self.callbacks.sound("refuse")
                self.callbacks.say(text)
            case _:
                self._take_step(partial(gestures.interpret, self.controller, self.now, action))

    def _announce_viewpoint(self) -> None:
        if viewpoint := self.rig.viewpoint:
            self.callbacks.announce([self.controller.narrator.viewpoint(viewpoint)])

    def _rehearse(self, canvas: Canvas, now: AnySituation) -> None:
        frame, animator = self.controller.compose(now), Animator(self._timeline)
        animator.follow((piece._replace(enters=None) for piece in frame.pieces()), now.camera)
        render(canvas, frame, animator, now.camera, self._bind)

    def _take_step(self, interpret: Callable[[], gestures.Step]) -> None:
        move, before = None, self.now
        try:
            self.selection, move, sound = interpret()
            if sound:
                self.callbacks.sound(sound)
            if move:
                self.callbacks.submit(move)
            else:
                self.callbacks.announce(self.controller.narrator.plans(before, self.now))
        except Refusal as refusal:
            if move:  # with empty hands, the player starts again
                self.drop_selection()
            self.act(Say(sentence(refusal.phrase), refusal=True))

    def _begin_cue(self, cue: Cue) -> None:
        for sound in cue.sounds:
            self.callbacks.sound(sound)
        if cue.look:
            self.rig.turn_to(cue.look)
        self.callbacks.announce(self.controller.narrator.cue(self.view, self.context, cue.subject))

    def _bind(self, spot: Hotspot) -> Target:
        target = Target(
            spot.key,
            spot.rect,
            None if spot.action is None else partial(self.act, spot.action),
            spot.tip,
            spot.default,
            spot.focusable,
            spot.radius,
            spot.contains,
            role=spot.role,
            label=spot.label or spot.tip,
            selected=spot.selected,
            walked=spot.walked,
            neighbours=spot.neighbours,
        )
        if isinstance(spot.action, Take):
            target.drag = Drag(partial(self._lift, spot.action), self._drop, self._let_go, self._carry)
        elif spot.spins:
            target.drag = Drag(self._grip_rim, lambda point: self.rig.snap(), self.rig.snap, self._spin)
        if wheel := spot.wheel:
            target.on_wheel = lambda steps: self.act(wheel[steps > 0])
        return target

    def _lift(self, take: Take, point: Vector2) -> None:
        self._grip, self._before_drag = point, self.selection
        self._take_step(partial(gestures.lift, self.controller, self.now, take.piece, point))

    def _carry(self, point: Vector2) -> None:
        self.selection = gestures.carry(self.selection, point)

    def _drop(self, point: Vector2) -> None:
        if (piece := self.selection.carried) is None:
            return
        if point.distance_to(self._grip) < _SLIP:
            self.selection = replace(self.selection, held=self._before_drag.held, carried_at=None)
            self.act(Take(piece))
        else:
            self.act(self.controller.compose(self.now).drop_at(point))
            self._let_go()

    def _let_go(self) -> None:
        self.selection = gestures.let_go(self.selection)

    def _grip_rim(self, point: Vector2) -> None:
        self._grip = point

    def _spin(self, point: Vector2) -> None:
        unproject = self.now.camera.unproject
        self.rig.spin((unproject(self._grip).angle_to(unproject(point)) + 180) % 360 - 180)
        self._grip = point
