"""Playing Cartas through its screens, without a window."""

import time
from functools import cache, partial
from unittest.mock import patch

import pygame

from game.cartas.art.gallery import Gallery
from game.cartas.session.options import write_options
from game.clearing.clearing import Clearing
from game.clearing.landscape import RING
from game.engine.host.headless import HeadlessHost
from game.engine.host.inputs import Assist, Pointer, Typed
from game.engine.host.viewport import Viewport
from game.engine.launcher import app_for
from game.engine.ui.widgets import walk
from game.games import BUILT_IN
from tests.cartas.first_package import FOLDER
from tests.playing import Table
from tools.cartas_bots import BOTS, envelope


@cache
def _clearing(viewport):
    """Painting it takes longer than most tests, so players at one window size share it."""
    return Clearing()


class Player(Table):
    """In a new run or, with no seed, at the title. Without `has_stages`, all are the same one.

    It plays the first package. `content=None` is the shipped one.
    """

    has_stages = False

    def __init__(self, viewport=None, seed="7", storage=None, is_taught=True, **options):
        self.host = HeadlessHost(viewport or Viewport(800, 600))
        self.host.storage = storage or self.host.storage
        if is_taught and storage is None:
            write_options(self.host.storage, {"is_taught": True})
        stage = Gallery.stage if self.has_stages else lambda *_: RING
        with (
            patch("game.clearing.clearing.Clearing", lambda: _clearing(self.host.viewport)),
            patch.object(Gallery, "stage", stage),
        ):
            # A server plays its own content.
            usual = {} if "server" in options else {"content": FOLDER}
            self.app = app_for(self.host, BUILT_IN, "cartas", **usual | options)
        self.now = 0.0
        self.shell = self.scene.shell
        self.shell.gallery.stage = partial(stage, self.shell.gallery)
        self.wait(0)
        while not self.scene.is_playable:
            self.wait(0)
        self.settle()
        if seed is not None:
            self.press("Usar uma semente")
            self.send(Assist("focus", "typed"), Typed(seed))
            self.press("Começar")

    @property
    def facts(self):
        return self.shell.session.facts

    @property
    def widgets(self):
        return {widget.key: widget for widget in walk(self.scene.tree.widgets)}

    def settle(self):
        """Until the answer is there, its events are over and its cards are painted."""
        session = self.shell.session
        for _ in range(5000):
            self.wait(0.2)
            is_waiting = session.is_waiting and not session.is_stalled
            if is_waiting and self.host.server:
                time.sleep(0.002)
            is_busy = getattr(self.scene, "is_busy", False) or self.shell.faces.is_busy
            if not (is_waiting or is_busy):
                return self.wait(0.6)
        raise AssertionError("the screen never came to rest")

    def press(self, *labels):
        for words in labels:
            self.click(words)
            self.settle()

    def tap(self, *keys):
        for key in keys:
            point = pygame.Rect(self.widgets[key].box).center
            self.send(Pointer("down", point, True), Pointer("up", point, True))
            self.settle()

    def assist(self, *keys):
        """As a screen reader presses, through the mirror."""
        for key in keys:
            assert key in self.widgets
            self.send(Assist("press", key))
            self.settle()

    def card(self, name):
        """The key of the first such card in the hand."""
        hand = self.facts.hand
        return next(card["cardInstanceId"] for card in hand if card["presentation"]["name"] == name)

    def hover(self, key):
        self.send(Pointer("move", pygame.Rect(self.widgets[key].box).center))
        self.wait(1, 4)

    def until(self, phase, floor=0, bot="good", enemies=0):
        """A bot plays behind the screens, and the run is then resumed from its save."""
        backend = self.shell.session.backend

        def is_there():
            view = backend.gateway.view(backend.journal.run)
            crowd = len(view["combat"]["enemies"]) if view["combat"] else 0
            return view["phase"] == phase and view["floor"] >= floor and crowd >= enemies

        while not is_there():
            run = backend.journal.run
            nodes = backend.gateway.view(run)["map"]["nodes"]
            # The bot alone would walk past a shop with no amber to spend.
            ways = [n["option"] for n in nodes if n["kind"] == phase and n["option"]["legal"]]
            list(
                backend.submit(envelope(run, ways[0] if ways else BOTS[bot](backend.gateway, run)))
            )
        self.shell.home()
        self.settle()
        self.shell.play()
        self.settle()
        return self

    def start(self, seed="1", **setup):
        self.shell.home()
        self.settle()
        self.shell.is_entering = True
        self.shell.session.start(seed, True, setup)
        self.settle()
        return self

    def reach(self, is_wanted):
        """As `until`, for any test of the run's view. If the run ends, others are tried."""
        backend = self.shell.session.backend
        journal, seeds = backend.journal, iter(range(2, 40))
        while not is_wanted(backend.gateway.view(run := journal.run)):
            if run.status == "Active":
                journal.submit(envelope(run, BOTS["good"](backend.gateway, run)))
            else:
                list(backend.start(str(next(seeds)), True))
                journal = backend.journal
        backend.save()
        self.shell.open_other_run()
        self.settle()
        return self

    def shot(self, path):
        self.finish_painting()
        self.wait(0.5, 40)
        pygame.image.save(self.host.screen, path)
