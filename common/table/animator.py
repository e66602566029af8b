"""All movement of pieces, planned from the difference between one frame and the next."""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from pygame import Vector2
from pygame.math import lerp

from common.table.camera import Camera
from common.table.frame import Item, Piece, Pose, ScreenPose, pieces_in
from common.ui.motion import Timeline, Tween, ease, ease_out

_LANDED = 0.985  # of its way; any sooner, a piece that tucks in under others would vanish behind them
_FADE = 6  # a piece that goes into something fades over the last sixth of its way


class _Flight(NamedTuple):
    origin: Pose  # in screen units, so that only the destination follows the camera
    tween: Tween


class Animator:
    """A pose changes at once; only the picture takes time to follow, so input never waits for it."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._poses: dict[Hashable, Pose] = {}
        self._flights: dict[Hashable, _Flight] = {}

    def resting(self, items: Sequence[Item]) -> Sequence[Item]:
        """The items that come before the first with a piece in motion."""
        for index, item in enumerate(items if self._flights else ()):
            if any(piece.id in self._flights for piece in pieces_in(item)):
                return items[:index]
        return items

    def reset(self) -> None:
        """Let the next frame's pieces appear where they belong."""
        self._poses, self._flights = {}, {}

    def follow(self, pieces: Iterable[Piece], camera: Camera) -> None:
        poses, flights = {}, {}
        for piece in pieces:
            poses[piece.id] = piece.pose
            if self._poses.get(piece.id) == piece.pose:
                flight = self._flights.get(piece.id)
            else:
                flight = self._launch(piece, camera)
            if flight and not flight.tween.done:
                flights[piece.id] = flight
        self._poses, self._flights = poses, flights

    def placement(self, piece: Hashable, camera: Camera) -> ScreenPose | None:
        """Where a piece of the last frame is now. None while it is out of sight."""
        pose, flight = self._poses[piece], self._flights.get(piece)
        if not flight:
            centre, size = _centre_and_size(pose, camera)
            return None if pose.hidden else ScreenPose(centre, size, size, pose.angle, pose.face_up)
        goal = _on_screen(pose, camera)
        origin, share = flight.origin, flight.tween.value
        if origin.hidden and not share:
            return None
        now, airborne = _between(origin, goal, share), share < _LANDED and origin.zone != goal.zone
        rest = origin if airborne and origin.size > goal.size else goal  # shrinking stays sharp
        return ScreenPose(
            Vector2(now.centre),
            now.size,
            rest.size,
            rest.angle,
            now.face_up,
            flip=abs(math.cos(math.pi * share)) if origin.face_up != goal.face_up else 1,
            alpha=min(1, _FADE * (1 - share)) if goal.hidden else 1,
            airborne=airborne,
        )

    def _launch(self, piece: Piece, camera: Camera) -> _Flight | None:
        known = piece.id if piece.id in self._poses else piece.was
        if known in self._poses:
            origin = _on_screen(self._poses[known], camera)
            if flight := self._flights.get(known):
                origin = _between(flight.origin, origin, flight.tween.value)
        elif piece.enters:
            origin = _on_screen(piece.enters, camera)
        else:
            return None
        if origin.hidden and piece.pose.hidden:
            return None
        curve = ease_out if origin.face_up == piece.pose.face_up else ease
        return _Flight(origin, self._timeline.tween(0, 1, piece.seconds, curve, piece.delay))


def _centre_and_size(pose: Pose, camera: Camera) -> tuple[Vector2, float]:
    if not pose.on_board:
        return Vector2(pose.centre[0], pose.centre[1] - pose.height), pose.size
    centre, scale = camera.project(pose.centre, pose.height)
    return centre, pose.size * scale


def _on_screen(pose: Pose, camera: Camera) -> Pose:
    centre, size = _centre_and_size(pose, camera)
    return pose._replace(centre=centre, size=size, height=0, on_board=False)


def _between(origin: Pose, goal: Pose, share: float) -> Pose:
    return Pose(
        Vector2(origin.centre).lerp(goal.centre, share),
        lerp(origin.size, goal.size, share),
        lerp(origin.angle, goal.angle, share),
        face_up=(goal if share >= 0.5 else origin).face_up,
        zone=(goal if share >= _LANDED else origin).zone,
    )
