"""Playing a game without a window, on a clock that the test moves."""

import pygame

from game.engine.host.headless import HeadlessHost
from game.engine.host.inputs import Key, Pointer
from game.engine.host.viewport import Viewport
from game.engine.launcher import app_for
from game.engine.ui.widgets import walk
from game.games import BUILT_IN


def stop_to_look(app):
    """Puts the press guard's clock ahead, as if the player had paused. The game's time stands."""
    controls = app.controls
    ahead = controls.guard.clock() - controls.now + 2
    controls.guard.clock = lambda: controls.now + ahead


class Hands:
    """A test that lets half a second pass between presses means each one, whatever their pace."""

    _pressed_at = -1.0

    def aim(self):
        if self.now >= self._pressed_at + 0.5:
            stop_to_look(self.app)
        self._pressed_at = self.now


class Table(Hands):
    def __init__(self, game="anima", essence=None, viewport=None):
        self.host = HeadlessHost(viewport or Viewport(800, 600))
        self.app = app_for(self.host, BUILT_IN, game, essence=essence)
        self.now = 0.0
        self.finish_painting()

    @property
    def scene(self):
        return self.app.stack.top

    def finish_painting(self):
        self.wait(0)
        while not self.scene.is_finished:
            self.wait(0)
        self.wait(0)

    def wait(self, seconds, frames=1):
        for _ in range(frames):
            self.now += seconds / frames
            self.app.frame(self.now)

    def texts(self):
        return [widget.text for widget in walk(self.scene.tree.widgets) if widget.text]

    def button(self, words):
        buttons = (w for w in walk(self.scene.tree.widgets) if w.role == "button")
        return next(button for button in buttons if button.text.startswith(words))

    def send(self, *inputs):
        if any(isinstance(item, Key) or item[:1] == ("down",) for item in inputs):
            self.aim()
        self.host.pending += inputs
        self.wait(0)

    def click(self, *labels):
        for words in labels:
            point = pygame.Rect(self.button(words).box).center
            self.send(Pointer("down", point), Pointer("up", point))

    def keys(self, *names):
        self.send(*map(Key, names))

    def pixels(self):
        return pygame.image.tobytes(self.host.screen, "RGB")
