"""Plays a game with no window, at a steady frame rate, and keeps what the screen shows."""

from collections.abc import Mapping

from pygame import Surface

from game.engine.descriptor import Games
from game.engine.host.headless import HeadlessHost
from game.engine.host.viewport import Viewport
from game.engine.launcher import app_for
from game.engine.text import languages
from game.engine.ui.scene import Scene
from game.engine.ui.widgets import walk
from tools.shell import ToolError

FRAMES_PER_SECOND = 12.5


class Film:
    """`stills` are full-size screenshots, and `frames` are the clip."""

    def __init__(self, games: Games, viewport: Viewport) -> None:
        self.stills: list[Surface] = []
        self.frames: list[Surface] = []
        self._games, self._viewport = games, viewport

    @property
    def scene(self) -> Scene:
        assert self._app.stack.top is not None
        return self._app.stack.top

    def start(self, game: str, saves: Mapping[str, str] = {}, **options: object) -> None:
        self.host, self._now = HeadlessHost(self._viewport), 0.0
        for key, text in saves.items():
            self.host.storage.write(key, text)
        self._app = app_for(self.host, self._games, game, language=languages.current(), **options)
        self.skip(1)

    def press(self, *keys: str) -> None:
        """Each is the start of a button's key. The picture is then painted in full."""
        for key in keys:
            buttons = (each for each in walk(self.scene.tree.widgets) if each.command is not None)
            button = next((b for b in buttons if b.key.startswith(key) and not b.why_not), None)
            if button is None:
                raise ToolError(f"{type(self.scene).__name__} has no button {key!r} to film")
            self.scene.command(button.command)
            self._step(0)

    def skip(self, seconds: float) -> None:
        """Lets time pass off the clip."""
        for _ in range(round(seconds * 4)):
            self._step(0.25)

    def record(self, seconds: float) -> None:
        for _ in range(round(seconds * FRAMES_PER_SECOND)):
            self._step(1 / FRAMES_PER_SECOND)
            self.frames.append(self.host.screen.copy())

    def take_still(self) -> None:
        self.stills.append(self.host.screen.copy())

    def _step(self, seconds: float) -> None:
        self._now += seconds
        self._app.frame(self._now)
        while not self.scene.is_finished:
            self._app.frame(self._now)
        self._app.frame(self._now)
