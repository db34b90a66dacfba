"""The one frame loop."""

import asyncio
from collections.abc import Hashable, Sequence
from itertools import chain
from time import perf_counter

from pygame import Rect

from game.engine.host.base import Host, Milestone
from game.engine.host.inputs import Assist, Back, Input, Key, Pointer, Quit
from game.engine.storage.settings import settings_of
from game.engine.ui.compositor import Box, Compositor, Picture
from game.engine.ui.controls import Controls
from game.engine.ui.dragging import Dragging
from game.engine.ui.fingers import Fingers
from game.engine.ui.mirror import mirrored
from game.engine.ui.overlay import FADE_SECONDS, Overlay
from game.engine.ui.scene import Scene, SceneStack
from game.engine.ui.text_input import TextInput

# Seconds of painting ahead in each frame: more while only the loading screen is on show.
WORK_SECONDS = 0.011
LOADING_WORK_SECONDS = 0.06
# A new layout may take this many frames to appear whole: scenery, then models, then widgets.
_SETTLING_FRAMES = 12
_PRESSING_KEYS = Key("enter"), Key("space")


class App:
    def __init__(self, host: Host, stack: SceneStack) -> None:
        self.host = host
        self.stack = stack
        self._settings = settings_of(host)
        self.controls = Controls()
        self._dragging = Dragging()
        self._fingers = Fingers()
        self._text_input = TextInput(host, self.controls)
        self._typing_in: Box | None = None
        self._compositor = Compositor()
        self._overlay: Overlay | None = None
        self._scene: Scene | None = None
        self._viewport = host.viewport
        self._last_frame: float | None = None
        self._reached: Milestone | None = None
        self._has_started = self._is_untidy = False
        self._settling = self._turning = 0
        self._page: Hashable = None
        self._mirrored: tuple[object, ...] = ()
        self._is_on_button = self._is_unsaved = self._has_asked_to_quit = False

    async def run(self) -> None:
        self.host.call_in_gestures(lambda: self.take_inputs(perf_counter()))
        while self.stack.top is not None:
            self.frame(perf_counter())
            self.host.pace()
            await asyncio.sleep(0)

    def frame(self, now: float) -> None:
        """Take the inputs, move on to the time `now` (in seconds), and show the result."""
        seconds = 0.0 if self._last_frame is None else now - self._last_frame
        self._last_frame = now
        began = perf_counter()
        inputs = self.host.poll()
        if (scene := self._top()) is None:
            return
        scene.update(seconds, self._reduced_motion)
        self._handle_all(inputs, now)
        self._text_input.end_frame()
        if (scene := self._top()) is None:
            return
        if scene.page != self._page:
            self._page, self._turning = scene.page, _SETTLING_FRAMES
        if self._is_untidy and not self._settling:
            self._is_untidy = False
            self.host.tidy()
        elif not ((self._settling or self._turning) and self._has_started):
            self._work(scene)
        if scene is self.stack.top and (self._has_started or scene.is_playable):
            picture = self._picture(scene, seconds, began + self.host.patience)
            self.controls.guard.note_picture(picture is not None and not self._settling)
            if picture is None:
                return
            self.host.present(self._compositor.show(self.host.screen, picture))
            self._has_started = True
            self._tell_host(scene)

    def take_inputs(self, now: float) -> None:
        """Act on the inputs between two frames, while the browser's gesture is still live."""
        self._handle_all(self.host.poll(), now)
        self._tell_place()

    @property
    def _reduced_motion(self) -> bool:
        return self.host.reduced_motion or self._settings.value.reduced_motion

    def _handle_all(self, inputs: list[Input], now: float) -> None:
        self.controls.tick(now)
        # One click on the window's cross may come as two events.
        quits = [item for item in inputs if isinstance(item, Quit)]
        for item in [item for item in inputs if not isinstance(item, Quit)] + quits[:1]:
            self.handle(item)

    def _is_laid_out(self) -> bool:
        return self.stack.top is self._scene and self.host.viewport == self._viewport

    def _top(self) -> Scene | None:
        """The scene to play, laid out for the window, with the controls on its latest tree."""
        scene, viewport = self.stack.top, self.host.viewport
        if scene is None:
            return None
        if not self._is_laid_out():
            if scene is not self._scene:
                self.controls.leave()
                self._is_untidy = self._scene is not None
                self._dragging = Dragging()
            self._compositor.forget()
            self._overlay = None
            if self._scene is not None:
                self._scene.put_away()
            self._scene, self._viewport, self._reached = scene, viewport, None
            self._settling = _SETTLING_FRAMES
            scene.resize(viewport)
            self._overlay = Overlay(viewport.unit, scene.cues)
        self.controls.follow(scene.tree, viewport.density)
        return scene

    def handle(self, item: Input) -> None:
        scene = self._top()
        if isinstance(item, Quit):
            self._quit(scene)
        elif scene is not None and self._has_started:
            if not isinstance(item, Pointer) or item.action == "down":
                self._has_asked_to_quit = False
            if not isinstance(item, Pointer):
                self.controls.guard.note_action()
                if item not in _PRESSING_KEYS:
                    self.controls.guard.end_streak()
            if isinstance(item, Back):
                if way_back := scene.way_back:
                    way_back()
            elif not self._text_input.takes(item, scene):
                for each in self._as_one_pointer(item):
                    if (command := self._command_for(each, scene)) is not None:
                        scene.command(command)

    def _as_one_pointer(self, item: Input) -> Sequence[Input]:
        if not isinstance(item, Pointer):
            return [item]
        is_on_button = item.action == "down" and self.controls.is_on_control(item.position)
        return self._fingers.follow(item, self.controls.now, is_on_button, self._dragging.has_moved)

    def _quit(self, scene: Scene | None) -> None:
        """With unsaved progress it asks first. A second try in a row quits."""
        if scene is not None and scene.is_unsaved and not self._has_asked_to_quit:
            self._has_asked_to_quit = True
            scene.confirm_quit(self.stack.clear)
        else:
            self.stack.clear()

    def _command_for(self, item: Input, scene: Scene) -> Hashable:
        controls = self.controls
        if isinstance(item, Key):
            is_heard = item.name == "escape" or controls.typing is None
            return None if is_heard and scene.key(item.name) else controls.handle(item)
        if not isinstance(item, Pointer):
            return controls.handle(item) if isinstance(item, Assist) else None
        command = controls.handle(item)
        self._text_input.point(item)
        if command is not None:
            controls.guard.note_action()
        pressed = controls.button(controls.pressed)
        for drag in self._dragging.follow(item, pressed, self.host.viewport.density):
            if scene.drag(drag) or drag.has_moved:
                command = None
        return command

    def _work(self, scene: Scene) -> None:
        is_loading = not self._has_started
        deadline = perf_counter() + (LOADING_WORK_SECONDS if is_loading else WORK_SECONDS)
        while scene.work() and perf_counter() < deadline:
            if is_loading and scene.is_playable:
                return

    def _picture(self, scene: Scene, seconds: float, deadline: float) -> Picture | None:
        """The whole frame or, while a new layout settles, what is ready by the deadline.

        None leaves the last picture on show, while the widgets of a new page are painted.
        """
        self._settling = max(0, self._settling - 1) if self._has_started else 0
        self._turning = max(0, self._turning - 1) if self._has_started else 0
        if self._settling and perf_counter() > deadline:
            return scene.sketch(self.controls)
        picture = scene.draw(self.controls)
        assert self._overlay is not None
        if self._settling or self._turning:
            steps = self._overlay.painting_ahead(picture, self.controls)
            if self._settling and any(perf_counter() > deadline for _ in chain([None], steps)):
                return picture
            # Showing a new page redraws the whole screen, which needs most of a frame's time.
            if any(deadline - perf_counter() < self.host.patience / 2 for _ in steps):
                if picture.repainted:
                    self._compositor.forget()
                return None
        self._settling = self._turning = 0
        for _ in self._overlay.recutting(picture, self.controls):
            if deadline - perf_counter() < self.host.patience / 2:
                break
        is_fading = scene.fades_dialogs and not self._reduced_motion
        fade = seconds / FADE_SECONDS if is_fading else 1.0
        return self._overlay.over(picture, self.controls, fade)

    def _tell_place(self) -> None:
        if (scene := self.stack.top) is not None:
            self.host.locate(can_go_back=scene.way_back is not None)

    def _tell_host(self, scene: Scene) -> None:
        self._tell_place()
        host, controls = self.host, self.controls
        typing = controls.typing
        if (box := typing.box if typing else None) != self._typing_in:
            self._typing_in = box
            host.type_in(Rect(box) if box else None)
        state = controls.tree, controls.focused, controls.refused, host.viewport, controls.typed
        if host.has_mirror and not self._settling and state != self._mirrored:
            self._mirrored = state
            host.mirror(mirrored(controls, host.viewport))
        hovered = controls.button(controls.hovered)
        if (is_on_button := hovered is not None and hovered.why_not is None) != self._is_on_button:
            self._is_on_button = is_on_button
            host.point(is_on_button)
        if scene.is_unsaved != self._is_unsaved:
            self._is_unsaved = scene.is_unsaved
            host.guard_leaving(self._is_unsaved)
        is_finished = scene.is_finished and not self._settling
        milestone: Milestone = "finished" if is_finished else "playable"
        if milestone != self._reached:
            self._reached = milestone
            host.reach(milestone)
