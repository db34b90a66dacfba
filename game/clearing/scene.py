"""The base of the scenes that are played in front of the clearing."""

from game.clearing.clearing import Clearing
from game.engine.ui.compositor import Picture
from game.engine.ui.controls import Controls
from game.engine.ui.scene import Scene


class ClearingScene(Scene):
    """Paints the clearing a little in each frame. A subclass calls `set_view` in its `resize`."""

    def __init__(self, clearing: Clearing) -> None:
        self.clearing = clearing
        # The clock of idle animations, in seconds. It stops under reduced motion.
        self.idle = 0.0

    @property
    def is_playable(self) -> bool:
        return self.clearing.has_first_pass

    @property
    def is_finished(self) -> bool:
        return self.clearing.is_finished

    def update(self, seconds: float, reduced_motion: bool) -> None:
        if not reduced_motion:
            self.idle += seconds

    def work(self) -> bool:
        return self.clearing.work()

    def draw_preview(self, controls: Controls) -> Picture:
        return self.clearing.picture(self.idle, [])
