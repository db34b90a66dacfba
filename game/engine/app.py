"""The one frame loop."""

import asyncio
from collections.abc import Hashable, Sequence
from itertools import chain
from time import perf_counter

from pygame import Rect

from game.engine.host.base import Host, Milestone
from game.engine.host.inputs import Assist, Back, Input, Key, Pointer, Quit
from game.engine.storage.language_choice import language_of
from game.engine.storage.settings import settings_of
from game.engine.text import languages
from game.engine.ui.accessibility_mirror import mirrored
from game.engine.ui.compositor import Box, Compositor, Picture
from game.engine.ui.controls import Controls
from game.engine.ui.dragging import Dragging
from game.engine.ui.multi_touch import PrimaryFinger
from game.engine.ui.overlay import FADE_SECONDS, Overlay
from game.engine.ui.scene import Scene, SceneStack
from game.engine.ui.text_input import TextInput

# Seconds that each frame gives to `Scene.work`: more while the loading screen hides the game.
WORK_SECONDS = 0.011
LOADING_WORK_SECONDS = 0.5
# A new layout may take this many frames to appear whole: scenery, then models, then widgets.
_MAX_LAYOUT_FRAMES = 12
_PRESSING_KEYS = Key("enter"), Key("space")


class App:
    def __init__(self, host: Host, stack: SceneStack) -> None:
        self.host = host
        self.stack = stack
        self._settings = settings_of(host)
        self._language_choice = language_of(host)
        self._language = languages.current()
        self.controls = Controls()
        self._dragging = Dragging()
        self._primary_finger = PrimaryFinger()
        self._text_input = TextInput(host, self.controls)
        self._text_input_area: Box | None = None
        self._compositor = Compositor()
        self._overlay: Overlay | None = None
        self._scene: Scene | None = None
        self._viewport = host.viewport
        self._last_frame: float | None = None
        self._reached: Milestone | None = None
        self._has_started = self._has_garbage = False
        # How many more frames a new layout, or a scene's new page, may take to be painted.
        self._layout_frames_left = self._page_frames_left = 0
        self._page: Hashable = None
        self._mirrored: tuple[object, ...] = ()
        self._is_on_button = self._is_unsaved = self._has_asked_to_quit = False

    async def run(self) -> None:
        self.host.call_in_gestures(lambda: self.take_inputs(perf_counter()))
        while self.stack.top is not None:
            self.frame(perf_counter())
            self.host.wait_for_frame()
            await asyncio.sleep(0)

    def frame(self, now: float) -> None:
        """Take the inputs, move on to the time `now` (in seconds), and show the result."""
        seconds = 0.0 if self._last_frame is None else now - self._last_frame
        self._last_frame = now
        began = perf_counter()
        inputs = self.host.poll()
        if (scene := self._laid_out_scene()) is None:
            return
        scene.update(seconds, self._reduced_motion)
        self._handle_all(inputs, now)
        self._text_input.end_frame()
        self._language_choice.update()
        if (scene := self._laid_out_scene()) is None:
            return
        if scene.page != self._page:
            self._page, self._page_frames_left = scene.page, _MAX_LAYOUT_FRAMES
        if self._has_garbage and not self._layout_frames_left:
            self._has_garbage = False
            self.host.collect_garbage()
        elif not ((self._layout_frames_left or self._page_frames_left) and self._has_started):
            self._work(scene)
        if scene is self.stack.top and (self._has_started or scene.is_playable):
            picture = self._picture(scene, seconds, began + self.host.layout_seconds)
            self.controls.guard.note_picture(picture is not None and not self._layout_frames_left)
            if picture is None:
                return
            self.host.present(self._compositor.show(self.host.screen, picture))
            self._has_started = True
            self._update_host(scene)

    def take_inputs(self, now: float) -> None:
        """Handles inputs between two frames, while the browser still counts them as a gesture."""
        self._handle_all(self.host.poll(), now)
        self._update_address()

    @property
    def _reduced_motion(self) -> bool:
        return self.host.reduced_motion or self._settings.value.reduced_motion

    def _handle_all(self, inputs: list[Input], now: float) -> None:
        self.controls.tick(now)
        # One click on the window's close button may come as two events.
        quits = [item for item in inputs if isinstance(item, Quit)]
        for item in [item for item in inputs if not isinstance(item, Quit)] + quits[:1]:
            self.handle(item)

    def _is_laid_out(self) -> bool:
        is_same = self.host.viewport == self._viewport and languages.current() == self._language
        return is_same and self.stack.top is self._scene

    def _laid_out_scene(self) -> Scene | None:
        """The scene to play, laid out for the window, with the controls on its latest tree."""
        scene, viewport = self.stack.top, self.host.viewport
        if scene is None:
            return None
        if not self._is_laid_out():
            if scene is not self._scene:
                self.controls.reset()
                self._has_garbage = self._scene is not None
                self._dragging = Dragging()
            self._compositor.invalidate()
            self._overlay = None
            if self._scene is not None:
                self._scene.release_memory()
            self._scene, self._viewport, self._reached = scene, viewport, None
            self._language = languages.current()
            self._layout_frames_left = _MAX_LAYOUT_FRAMES
            scene.resize(viewport)
            self._overlay = Overlay(viewport.unit, scene.cues)
        self.controls.set_tree(scene.tree, viewport.density)
        return scene

    def handle(self, item: Input) -> None:
        scene = self._laid_out_scene()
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
                if back_action := scene.back_action:
                    back_action()
            elif not self._text_input.takes(item, scene):
                for each in self._as_one_pointer(item):
                    if (command := self._command_for(each, scene)) is not None:
                        scene.command(command)

    def _as_one_pointer(self, item: Input) -> Sequence[Input]:
        if not isinstance(item, Pointer):
            return [item]
        is_on_button = item.action == "down" and self.controls.is_on_control(item.position)
        return self._primary_finger.handle(
            item, self.controls.now, is_on_button, self._dragging.has_moved
        )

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
            is_for_scene = item.name == "escape" or controls.typing is None
            return None if is_for_scene and scene.key(item.name) else controls.handle(item)
        if not isinstance(item, Pointer):
            return controls.handle(item) if isinstance(item, Assist) else None
        command = controls.handle(item)
        self._text_input.point(item)
        if command is not None:
            controls.guard.note_action()
        pressed = controls.button(controls.pressed)
        for drag in self._dragging.handle(item, pressed, self.host.viewport.density):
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
        """The whole frame or, while a new layout is being painted, what is ready by the deadline.

        None keeps the last picture on the screen while the widgets of a new page are painted.
        """
        self._layout_frames_left = max(0, self._layout_frames_left - 1) if self._has_started else 0
        self._page_frames_left = max(0, self._page_frames_left - 1) if self._has_started else 0
        if self._layout_frames_left and perf_counter() > deadline:
            return scene.draw_preview(self.controls)
        picture = scene.draw(self.controls)
        assert self._overlay is not None
        if self._layout_frames_left or self._page_frames_left:
            steps = self._overlay.painting_ahead(picture, self.controls)
            if self._layout_frames_left and any(
                perf_counter() > deadline for _ in chain([None], steps)
            ):
                return picture
            # Showing a new page redraws the whole screen, which needs most of a frame's time.
            if any(deadline - perf_counter() < self.host.layout_seconds / 2 for _ in steps):
                if picture.repainted:
                    self._compositor.invalidate()
                return None
        self._layout_frames_left = self._page_frames_left = 0
        for _ in self._overlay.repainting_glass(picture, self.controls):
            if deadline - perf_counter() < self.host.layout_seconds / 2:
                break
        is_fading = scene.fades_dialogs and not self._reduced_motion
        fade = seconds / FADE_SECONDS if is_fading else 1.0
        return self._overlay.over(picture, self.controls, fade)

    def _update_address(self) -> None:
        if (scene := self.stack.top) is not None:
            self.host.update_address(can_go_back=scene.back_action is not None)

    def _update_host(self, scene: Scene) -> None:
        self._update_address()
        host, controls = self.host, self.controls
        typing = controls.typing
        if (box := typing.box if typing else None) != self._text_input_area:
            self._text_input_area = box
            host.set_text_input_area(Rect(box) if box else None)
        state = controls.tree, controls.focused, controls.refused, host.viewport, controls.typed
        if host.has_mirror and not self._layout_frames_left and state != self._mirrored:
            self._mirrored = state
            host.mirror(mirrored(controls, host.viewport))
        hovered = controls.button(controls.hovered)
        if (is_on_button := hovered is not None and hovered.why_not is None) != self._is_on_button:
            self._is_on_button = is_on_button
            host.set_cursor(is_on_button)
        if scene.is_unsaved != self._is_unsaved:
            self._is_unsaved = scene.is_unsaved
            host.warn_before_leaving(self._is_unsaved)
        is_finished = scene.is_finished and not self._layout_frames_left
        milestone: Milestone = "finished" if is_finished else "playable"
        if milestone != self._reached:
            self._reached = milestone
            host.report_milestone(milestone)
