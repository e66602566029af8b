"""The stack of open scenes: opening one, closing it, and going back."""

from abc import ABC, abstractmethod
from typing import Any, Protocol

import pygame

from common.profile.query import Query
from common.ui.canvas import Canvas
from common.ui.controls import Controls, Key
from common.ui.motion import Timeline


class Screen(Protocol):
    """What the loop needs of a scene. `Scene` says when each is called."""

    overlay: bool
    own_keys: tuple[str, ...]
    controls: Controls
    timeline: Timeline
    queries: dict[object, Query[Any]]

    @property
    def least_size(self) -> tuple[int, int]: ...

    @property
    def loading(self) -> bool: ...
    @property
    def keeps_awake(self) -> bool: ...

    @property
    def title(self) -> str: ...

    def describe(self, key: Key) -> str: ...
    def prepare(self, screen: pygame.FRect) -> None: ...
    def draw(self, canvas: Canvas) -> None: ...
    def update(self) -> None: ...
    def update_covered(self) -> None: ...
    def key(self, name: str) -> bool: ...
    def back(self) -> None: ...
    def close(self) -> None: ...
    def ask_before_quitting(self) -> bool: ...


class SceneStack(ABC):
    def __init__(self) -> None:
        self.scenes: list[Screen] = []  # the lowest first
        self._quit_question: Screen | None = None

    @property
    def scene(self) -> Screen:
        return self.scenes[-1]

    @property
    def loading(self) -> bool:
        """Whether what should be on the screen still waits for the profile."""
        return bool(self.scenes) and (self.scene.loading or self._whole_screen.loading)

    def push(self, scene: Screen) -> None:
        if self.scenes:
            self.scene.controls.cancel()
        self.scenes.append(scene)
        self._top_changed(closed=None)

    def pop(self) -> None:
        closed = self.scenes.pop()
        for query in closed.queries.values():
            query.cancel()
        closed.close()
        if self.scenes and not closed.overlay:
            for query in self.scene.queries.values():
                query.ask_again()
        self._top_changed(closed)

    def replace(self, scene: Screen) -> None:
        self.pop()
        self.push(scene)

    def pop_to(self, scene: Screen) -> None:
        while self.scene is not scene:
            self.pop()

    def leave(self) -> None:
        """Close the topmost whole screen and the overlays on it, back to where it was opened from."""
        self.pop_to(self._whole_screen)
        self.pop()

    def home(self) -> None:
        self.pop_to(self.scenes[0])

    def quit(self) -> None:
        while self.scenes:
            self.pop()

    def ask_to_quit(self) -> None:
        """Quit, unless a scene would lose something by it and asks first."""
        if self.scene is self._quit_question:
            return
        if any(scene.ask_before_quitting() for scene in self.scenes[::-1]):
            self._quit_question = self.scene
        else:
            self.quit()

    @abstractmethod
    def _top_changed(self, closed: Screen | None) -> None:
        """A scene has been opened, or `closed` has left the stack."""

    @property
    def _whole_screen(self) -> Screen:
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)
