"""The application: the fixed-timestep loop that gives its scenes input, steps them and draws them."""

import gc
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

import msgspec
import pygame

from common import i18n
from common.bots.worker import Runner
from common.core.phrase import Phrase
from common.i18n import _
from common.profile.profile import Profile
from common.saves.files import cause
from common.saves.settings import Settings, Speed, save_settings
from common.ui import events, keys, overlays, waiting, widgets, window
from common.ui.ambience import Ambience
from common.ui.canvas import Canvas
from common.ui.controls import Pointer, Pointing
from common.ui.fade import Fade
from common.ui.motion import STEP
from common.ui.sound import Sounds
from common.ui.stack import SceneStack, Screen

_IDLE_AFTER = 1.5  # seconds without a frame before the loop slows down
_IDLE_NAP = 1 / 24  # measured: waking at this rate costs less than `pygame.event.wait`
_UNWATCHED_NAP, _MINIMISED_NAP = 1 / 18, 1 / 5
_YOUNG_OBJECTS = 20_000  # more than a frame makes, so that the collector seldom runs in the middle of one
_MAX_LAG = 0.25  # after a stall, drop time rather than race to catch up
_LARGE_TEXT = 1.18  # also on a screen so narrow that everything shrinks by more than this
_PATIENCE = 0.4  # seconds for which the last frame stays while a screen waits for the profile


class Route(msgspec.Struct):  # thirty dataclasses would slow the launch
    """A request for a screen, from one that need not know which screen will answer."""


class Complaint(Route):
    """Something that went wrong with a stored file."""

    text: Phrase


class App(SceneStack):
    enter_guard_seconds = 1.0  # for which a screen that opens unasked may ignore Enter

    def __init__(
        self,
        settings: Settings,
        runner: Runner,
        profile: Profile,
        size: tuple[int, int] | None = None,
        *,
        router: Callable[["App", Route], None],
    ) -> None:
        super().__init__()
        gc.set_threshold(_YOUNG_OBJECTS)
        self.settings = settings
        self.runner = runner
        self.profile = profile
        self._router = router
        self.speed_override: Speed | None = None  # from the command line; never saved
        self.on_file_dropped: Callable[[Path], object] = lambda path: None
        self.sounds = Sounds(settings)
        self.pointer = Pointer()
        self.window = window.open_window(size, settings.window)
        maximised = bool(settings.window and settings.window.maximised and not size)
        self.placement = window.WindowState(self.window, maximised=maximised)
        self.input = events.Input(self.window, self._press_key, self.notify, settings, self.settings_changed)
        self.canvas = Canvas(self.window.get_surface())
        self.toast = overlays.Toast()
        self.ambience = Ambience()
        self.time = 0.0
        self._fade = Fade()
        self._lag = 0.0
        self._stale = True  # the targets no longer match the state
        self._shown = False  # whether the window shows the scene on top
        self._dirty = True  # the window no longer matches the state
        self._beneath: pygame.Surface | None = None
        self._loading_for = 0.0  # seconds
        self._unhandled: deque[pygame.Event] = deque()
        self._dropped_files: deque[Path] = deque()
        self._apply_settings()

    @property
    def speed(self) -> Speed:
        return self.speed_override or self.settings.speed

    def open(self, route: Route) -> None:
        self._router(self, route)

    def link(self, route: Route) -> Callable[[], None]:
        """A button's action that opens the route."""
        return lambda: self.open(route)

    def call_player(self) -> None:
        """Something waits for the player, who may be in another window."""
        window.flash(self.window)

    def redraw(self, *, beneath: bool = False) -> None:
        """Ask for a frame; `beneath` if what lies under an overlay has changed too."""
        self._dirty = self._stale = True
        if beneath:
            self._beneath = None

    def notify(self, text: str) -> None:
        """Say something briefly, over the scene that is on top at the next frame."""
        self.toast.show(text, self.time)
        self.redraw()

    def settings_changed(self) -> None:
        """Apply the settings, and remember them."""
        self._apply_settings()
        try:
            save_settings(self.settings)
        except OSError as error:
            self.notify(_("The settings could not be saved: {cause}", cause=cause(error)))

    def switch_language(self) -> None:
        self.settings.language = "en" if self.settings.language == "ko" else "ko"
        self.settings_changed()

    def run(self) -> None:
        """Run the loop until the last scene has closed."""
        self.run_until(lambda: False)

    def run_until(self, condition: Callable[[], bool]) -> None:
        last = last_frame = time.perf_counter()
        while self.scenes and not condition():
            now = time.perf_counter()
            moved = self.ambience.advance(min(now - last, _MAX_LAG), still=self.settings.reduced_motion)
            if self.frame(now - last) or self.loading:
                last_frame = now
                self.use_spare_time(time.perf_counter() - now)
            elif self.scenes:
                self.idle(moved=moved)
            last = now
            self.sounds.update(focused=self.window.focused and self.ambience.watched)
            period = self._period(since_frame=now - last_frame)
            time.sleep(max(0, period - 0.001 - (time.perf_counter() - now)))
            self.input.pump()

    def frame(self, elapsed: float) -> bool:
        """Take input, step the scenes through `elapsed` seconds, and draw if needed. True if it drew."""
        self.take_answers()
        self._loading_for = self._loading_for + min(elapsed, _MAX_LAG) if self.loading else 0
        self._take_input()
        if self._keeping_last_frame:
            return False
        self._lag += min(elapsed, _MAX_LAG)
        while self._lag >= STEP and self.scenes:
            self._lag -= STEP
            self._step()
        self.take_answers()
        if not self.scenes or not (self._dirty or self.scene.timeline.needs_frames or self.loading):
            return False
        if self._keeping_last_frame:
            return False
        self.scene.timeline.between_steps = self._lag
        self._dirty = False
        if self._shown and not self._canvas_is_current:
            self._stretch_last_frame()
        self.draw()
        self._dirty |= self._fade.draw(self.canvas, elapsed)
        self.window.flip()
        self._shown = True
        return True

    def take_answers(self) -> None:
        """Hand each scene whatever the profile has answered since the last frame."""
        self.profile.raise_any_fault()
        for scene in list(self.scenes):
            for query in list(scene.queries.values()):
                if scene in self.scenes and query in scene.queries.values() and query.poll():
                    self.redraw(beneath=True)

    def idle(self, *, moved: bool) -> None:
        """Between frames: redraw only what has `moved` by itself, and get ready for what comes next."""
        self.canvas.time = self.ambience.time
        if moved and self._canvas_is_current and self.canvas.display_list.refresh():
            self.window.flip()
        self._fade.prepare(self.canvas)
        self.ambience.paint_ahead(self.canvas)

    def use_spare_time(self, spent: float) -> None:
        """After a frame that took so many seconds: if it was quick, get ready for what comes next."""
        if spent < STEP / 2:
            self.ambience.paint_ahead(self.canvas)

    def draw(self) -> None:
        size = self._whole_screen.least_size
        if not self._canvas_is_current:
            self.canvas, self._beneath, self._fade = (
                Canvas(self.window.get_surface(), size=size),
                None,
                Fade(),
            )
        elif size != self.canvas.least_size:
            self.canvas, self._beneath = Canvas(self.canvas.surface, size=size, cache=self.canvas.cache), None
        self.canvas.time = self.ambience.time
        large = self.settings.text_size == "large" or self.canvas.scale * _LARGE_TEXT < 1
        self.canvas.text_scale = _LARGE_TEXT if large else 1
        self._stale = False
        scene, canvas = self.scene, self.canvas
        if self.loading:
            canvas.frame(Pointing(), self._draw_waiting)
            scene.controls.settle(canvas.targets)
            self.input.follow(scene.controls, canvas)  # a field of the last screen must get no more keys
            return
        if scene.overlay and self._beneath is None:
            self._beneath = self._picture_beneath()
        scene.prepare(canvas.rect)
        self.toast.settle(scene)
        self.paint(canvas)
        if scene.controls.settle(canvas.targets):  # the next frame shows where the focus has gone
            self.redraw()
        if self.input.follow(scene.controls, canvas):
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        """Draw the scene on top, as it was last prepared. This changes nothing but the canvas."""
        canvas.frame(self.scene.controls.pointing, self._draw_scene)

    def handle(self, event: pygame.Event) -> None:
        if self._stale and event.type in events.NEED_TARGETS:
            self.draw()
        self.ambience.notice(event)
        self.placement.notice(event)
        match event.type:
            case pygame.QUIT if event.dict.get("forced"):
                self.quit()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.ask_to_quit()
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:
                self.sounds.close()
            case pygame.DROPFILE:
                self._dropped_files.append(Path(event.file))
            case _:
                self.input.handle(event, self.scene.controls, self.canvas, self.time)
        self.redraw()

    def _period(self, since_frame: float) -> float:
        """The seconds from one waking of the loop to the next."""
        if self.placement.minimised:
            return _MINIMISED_NAP
        if since_frame <= _IDLE_AFTER:
            return STEP
        return _IDLE_NAP if self.ambience.watched else _UNWATCHED_NAP

    def _draw_scene(self, canvas: Canvas) -> None:
        if self.scene.overlay and self._beneath:
            canvas.blit(self._beneath)
        self.scene.draw(canvas)
        overlays.draw_focus(canvas)
        self.input.text.draw(canvas)
        overlays.draw_tip(canvas)
        self.toast.draw(canvas, self.scene)

    def _draw_waiting(self, canvas: Canvas) -> None:
        waiting.draw_waiting(canvas, self.profile.import_progress, self.profile.trouble)
        if self.scenes[1:]:
            widgets.back_button(canvas, self.pop)

    def _take_input(self) -> None:
        """Input waits for the screen that it is meant for, until the player is told that it is loading."""
        self._unhandled += self.input.take()
        while self._unhandled and self.scenes and not self._keeping_last_frame:
            self.handle(self._unhandled.popleft())
            if self.loading:
                self.take_answers()
        while self._dropped_files and self.scenes and not self.loading:
            self.on_file_dropped(self._dropped_files.popleft())
            self.redraw()

    def _press_key(self, name: str) -> None:
        scene = self.scene
        if name == "ctrl+cmd+f" and not self.placement.full_screen:
            return  # SDL's menu on macOS acts on this key, except in a full screen that we asked for
        if name in ("f11", "ctrl+cmd+f"):
            self.settings.full_screen = not self.settings.full_screen
            self.settings_changed()
        elif name == "f2":
            self.switch_language()
        elif self.loading:
            if name == "escape" and self.scenes[1:]:
                self.pop()
        elif name == "escape":
            if not scene.controls.cancel():
                scene.back()
        elif name in scene.own_keys or not (scene.controls.key(name) or self.input.text.field):
            scene.key(name)

    def _step(self) -> None:
        self.time += STEP
        self.placement.step(STEP)
        window.keep_awake(any(scene.keeps_awake for scene in self.scenes))
        if self.toast.expire(self.time) | self.input.text.step(STEP) | self.scene.controls.hold(STEP):
            self.redraw()
        if self.profile.messages and not self.loading:
            self.open(Complaint(self.profile.messages.popleft()))
        for covered in self.scenes[:-1]:
            if covered in self.scenes and not covered.loading:
                covered.update_covered()
        if self.scenes and not self.scene.loading:
            moving = self.scene.timeline.needs_frames
            self.scene.timeline.step()
            if moving:
                self.redraw()
            self.scene.update()

    def _top_changed(self, closed: Screen | None) -> None:
        if closed:
            self.toast.scene_closed(closed, self.scene if closed.overlay and self.scenes else None)
        if (
            self._shown
            and self._canvas_is_current
            and self.speed != "instant"
            and not self.settings.reduced_motion
        ):
            self._fade.start(self.canvas)
        self._shown, self.canvas.wanted = False, ()
        self.redraw(beneath=True)

    def _stretch_last_frame(self) -> None:
        """Fill a resized window at once. Its new edges would be blank while every picture is painted anew."""
        last, surface = (
            pygame.Surface(self.canvas.pixel_size(self.canvas.rect.size)),
            self.window.get_surface(),
        )
        self.canvas.display_list.repaint(last)
        surface.blit(pygame.transform.scale(last, surface.size))
        self.window.flip()

    @property
    def _keeping_last_frame(self) -> bool:
        """Whether the wait for the profile has so far been too short to show."""
        return self.loading and self._loading_for < _PATIENCE

    @property
    def _canvas_is_current(self) -> bool:
        surface, canvas = self.window.get_surface(), self.canvas
        return surface is canvas.surface and surface.size == canvas.pixel_size(canvas.rect.size)

    def _picture_beneath(self) -> pygame.Surface:
        """The topmost whole screen, dimmed. Overlays in between stay out of sight."""
        scene, canvas = self._whole_screen, self.canvas
        scene.prepare(canvas.rect)
        canvas.frame(Pointing(), scene.draw)
        picture = canvas.surface.copy()
        picture.fill((150, 142, 134), special_flags=pygame.BLEND_RGB_MULT)
        return picture

    def _apply_settings(self) -> None:
        i18n.set_language(self.settings.language)
        self.window.title = _("Spring Table")
        if self.settings.full_screen != self.placement.full_screen:
            self.placement.fill_screen(self.settings.full_screen)
            if self.settings.full_screen and not self.pointer.touch:
                self.notify(_("Press {key} to leave full screen.", key=keys.full_screen_key()))
        self.redraw(beneath=True)
