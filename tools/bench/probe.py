"""The part of the benchmarks that runs inside the game, in the page or on the desktop.

It is handed to the running page as text, so the page that is measured is the one that ships.
"""

import gc
import os
from collections.abc import Callable
from operator import itemgetter
from random import Random
from time import perf_counter
from typing import Any

import pygame

from game.engine.app import App
from game.engine.host.inputs import Assist
from game.engine.raster.camera import Camera
from game.engine.raster.painter import paint
from game.engine.raster.pipeline import Polygon


def use_stock_flip(is_on: bool) -> None:
    """Switches the offline runtime to SDL's own way of showing a picture, or back to its own."""
    if is_on:
        os.environ["CLAREIRA_STOCK_FLIP"] = "1"
    else:
        os.environ.pop("CLAREIRA_STOCK_FLIP", None)


class Probe:
    """Times each frame of the running game, under the current `label`.

    Under the label "floor" it only blits and shows one full picture. That is the cheapest frame
    possible, and the others are reported as multiples of it.
    """

    def __init__(self, app: App, flip: Callable[[], None] = pygame.display.flip) -> None:
        self.app = app
        self.times: dict[str, list[float]] = {}
        self.label: str | None = None
        self._flip = flip
        self._play = self.app.frame
        self._opaque: pygame.Surface | None = None
        self._is_whole = False
        self._take_inputs, self._input_seconds = self.app.take_inputs, 0.0
        vars(self.app).update(frame=self._frame, take_inputs=self._time_inputs)

    def flip_whole_screen(self) -> None:
        """Present as pygbag's runtime does, which copies every pixel whatever changed."""
        self._is_whole = True
        vars(self.app.host)["present"] = lambda changed: self._flip()

    def press(self, key: str) -> None:
        self.app.handle(Assist("press", key))

    def _time_inputs(self, now: float) -> None:
        """A command runs inside its gesture, and counts towards the frame that shows it."""
        start = perf_counter()
        self._take_inputs(now)
        self._input_seconds += perf_counter() - start

    def _frame(self, now: float) -> None:
        label = self.label
        is_bare = label == "floor"
        if is_bare and self._opaque is None:
            self._opaque = self.app.host.screen.copy()
        # The floor is shown by the fastest path, or the game's ratios would look too good.
        use_stock_flip(self._is_whole and not is_bare)
        start = perf_counter()
        if is_bare and self._opaque is not None:
            self.app.host.screen.blit(self._opaque, (0, 0))
            self._flip()
        else:
            self._play(now)
        elapsed, self._input_seconds = perf_counter() - start + self._input_seconds, 0.0
        scene: Any = self.app.stack.top
        if label is not None and (label != "beam" or scene.is_firing):
            self.times.setdefault(label, []).append(1000 * elapsed)

    def play_through(self, start: float, frames: int) -> int:
        """One game to victory and its restart, on a clock of 60 frames a second, without waiting.

        Returns how many objects Python holds afterwards.
        """
        presses = ["COUPLE", "EVOLVE"]
        for sigil in range(6):
            presses += [f"SIGIL-{sigil}", "FIRE"]
        for frame in range(frames):
            if frame % 22 == 21 and presses:
                self.press(presses.pop(0))
            self._play(start + frame / 60)
        scene: Any = self.app.stack.top
        if not scene.state.is_won:
            raise RuntimeError(f"the game was not won: {scene.state}")
        self.press("RESTART")
        gc.collect()
        return len(gc.get_objects())


def painting_times(count: int) -> tuple[float, float]:
    """Microseconds for each triangle: the whole painting, and its sort alone. Best of three."""
    chance, surface, camera = Random(count), pygame.Surface((1280, 720)), Camera(0.0)
    polygons = []
    for _ in range(count):
        x, y = chance.uniform(0, 1260), chance.uniform(0, 700)
        points = [(x, y, 0.0), (x + 4, y + 14, 0.0), (x + 15, y + 5, 0.0)]
        polygons.append(Polygon(chance.random(), points, (90, 160, 255), (x, y, x + 15, y + 14)))
    rounds = max(1, 20_000 // count)

    def best(work: Callable[[], object]) -> float:
        times = []
        for _ in range(3):
            start = perf_counter()
            for _ in range(rounds):
                work()
            times.append(perf_counter() - start)
        return 1e6 * min(times) / rounds / count

    whole = best(lambda: paint(surface, polygons, camera))
    return whole, best(lambda: sorted(polygons, key=itemgetter(0)))
