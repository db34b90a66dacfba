"""Goes through a game's screens by their buttons' keys, and notes the faults of each."""

import os
from pathlib import Path

import pygame

from game.engine.text import languages, tr
from game.engine.ui.widgets import walk
from tests.screens import lettering
from tests.screens.faults import faults_of, layers_of

PICTURES = os.environ.get("SCREEN_PICTURES")
"""A folder. With one, every screen is painted in full and saved there."""
_MOST_PAGES = 30


class Walker:
    """A tour makes a player for `viewport`, passes it to `follow`, and then presses and looks."""

    def __init__(self, viewport):
        self.viewport = viewport
        self.faults = {}
        self.visited = set()
        lettering.shortened.clear()

    def follow(self, player):
        self.player = player
        self.wait()
        return player

    @property
    def scene(self):
        return self.player.app.stack.top

    @property
    def widgets(self):
        return {widget.key: widget for widget in walk(self.scene.tree.widgets)}

    def wait(self, seconds=0.6):
        """Until the picture is whole, and nothing is on its way."""
        self.player.wait(seconds, frames=1)
        for _ in range(5000):
            self.player.wait(0.3, frames=1)
            animator = getattr(self.scene, "animator", None)
            if animator and animator.is_busy and self.scene.dialog is None:
                # Its numbers go on rising for a second after it ends.
                self.player.wait(3, frames=1)
            elif self.scene.is_finished and not getattr(self.scene, "is_busy", False):
                return
        raise AssertionError("the screen never came to rest")

    def press(self, *keys):
        """A key may be a label, in Portuguese. One that is on another page is found there."""
        for key in keys:
            self.scene.command(self._find(key).command)
            self.wait()

    def visit(self, *keys):
        """Presses each, and looks at what it brings."""
        for key in keys:
            self.press(key)
            self.look(key)

    def peek(self, *keys):
        """Looks at the dialog that each opens, and closes it."""
        for key in keys:
            self.visit(key)
            self.scene.key("escape")
            self.wait()

    def open(self, dialog):
        """Looks at a dialog that no button leads to."""
        self.scene.shell.open(dialog)
        self.wait()
        self.look(type(dialog).__name__)
        dialog.is_open = False
        self.wait()

    def look_with_notice(self, name):
        """A notice must find room on this screen."""
        self.scene.shell.say(tr("Escolha o arquivo, ou solte-o na janela."))
        self.player.wait(0, frames=1)
        self.look(f"{name} with a notice")
        assert self.widgets["toast"].look is not None
        self.scene.shell.say("")
        self.player.wait(0, frames=1)

    def look(self, name, may_cover=lambda line: False):
        """Checks the screen or dialog on show, and each of its pages."""
        dialog = getattr(self.scene, "dialog", None)
        self.visited |= {*type(self.scene).__mro__, *type(dialog).__mro__}
        name = f"{type(dialog or self.scene).__name__} {name}"
        self._check(name, may_cover)
        for key in [key for key in self.widgets if key.endswith("-forward")]:
            number = key.replace("-forward", "-page")
            first = self.widgets[number].text
            for page in range(2, _MOST_PAGES):
                self.scene.command(key)
                self.wait(0)
                if self.widgets[number].text == first:
                    break
                self._check(f"{name} page {page}", may_cover)

    def _check(self, name, may_cover):
        app = self.player.app
        # A disabled button's reason shows on request, and the tour has made none.
        app.controls.focused = app.controls.refused
        backdrop, layers = layers_of(app)
        for fault in faults_of(app, layers, may_cover):
            self.faults.setdefault(fault, name)
        if PICTURES:
            image = backdrop.copy()
            image.blits([sprite for sprite, _ in layers])
            width, height, density = self.viewport
            size = f"{width / density:g}x{height / density:g}@{density:g}"
            folder = Path(PICTURES, f"{size}-{languages.current()}")
            folder.mkdir(parents=True, exist_ok=True)
            pygame.image.save(image, folder / f"{name.replace(' ', '-').replace('/', '-')}.png")

    def _find(self, key):
        for _ in range(_MOST_PAGES):
            widgets = self.widgets
            labelled = (w for w in widgets.values() if w.role == "button" and w.text == tr(key))
            if found := widgets.get(key) or widgets.get(tr(key)) or next(labelled, None):
                return found
            for turn in [name for name in widgets if name.endswith("-forward")]:
                self.scene.command(turn)
        raise AssertionError(f"no {key!r} among {list(self.widgets)}")
