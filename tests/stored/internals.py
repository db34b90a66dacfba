"""All that the tests of stored data need of the code's own names. Mend this file, not a sample."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from io import StringIO
from unittest.mock import patch

from game.cartas.backends.local import LocalBackend
from game.cartas.mods.mod_set import ModSet
from game.clearing.clearing import Clearing
from game.cli import main
from game.engine.host.desktop.storage import FolderStorage
from game.engine.host.headless import HeadlessHost
from game.engine.host.inputs import Assist, Typed
from game.engine.host.viewport import Viewport
from game.engine.launcher import app_for
from game.engine.ui.widgets import walk
from game.games import BUILT_IN

SCREEN = 800, 600
# Painting it takes longer than most walkthroughs.
_shared_clearing = cache(Clearing)


class Desktop:
    """A game on a data folder, with no window. It is pressed as a screen reader presses it."""

    def __init__(self, game, folder, **options):
        self._host = HeadlessHost(Viewport(*SCREEN))
        self._host.storage = FolderStorage(folder)
        with patch("game.clearing.clearing.Clearing", _shared_clearing):
            self._app = app_for(self._host, BUILT_IN, game, **options)
        self._now = 0.0
        self._is_online = "server" in options
        # In frames, and only so that a fault fails a test instead of hanging it.
        self.patience = 6000 if self._is_online else 1500
        self.wait()
        while not self._app.stack.top.is_playable:
            self.wait()

    def wait(self):
        """One frame. Online the clock can't race ahead, or requests would time out."""
        if self._is_online:
            time.sleep(0.01)
        self._frame(0.02 if self._is_online else 0.6)

    def look(self):
        """For as long as a new screen may ignore a press."""
        self._frame(0.6)
        self._frame(0.6)

    def texts(self):
        return [widget.text for widget in self._widgets()]

    def chosen(self):
        return [widget.text for widget in self._widgets() if widget.is_chosen]

    def buttons(self):
        return [widget.text for widget in self._buttons()]

    def press(self, index):
        self._host.pending.append(Assist("press", self._buttons()[index].key))
        self.wait()

    def type(self, text):
        field = next(widget for widget in self._widgets() if widget.role == "field")
        self._host.pending += [Assist("focus", field.key), Typed(text)]
        self.wait()

    def bring(self, path):
        self._host.brought = path.read_bytes()

    def exported(self):
        """The bytes of the file that the game has handed over, once."""
        return self._host.offered.popitem()[1] if self._host.offered else None

    def _frame(self, seconds):
        self._now += seconds
        self._app.frame(self._now)

    def _widgets(self):
        return list(walk(self._app.stack.top.tree.widgets))

    def _buttons(self):
        return [w for w in self._widgets() if w.role == "button" and w.why_not is None]


def command_line(*words):
    """The lines that `clareira` prints. It must succeed, with no warning."""
    # In a thread, since the caller's may already run an event loop.
    with (
        redirect_stdout(out := StringIO()),
        redirect_stderr(errors := StringIO()),
        ThreadPoolExecutor(1) as thread,
    ):
        status = thread.submit(main, [str(word) for word in words]).result()
    assert (status, errors.getvalue()) == (0, ""), out.getvalue()
    return out.getvalue().splitlines()


def replayed_cartas_run(folder):
    """The length of the saved run's log, and whether playing it again gives each of its hashes."""
    backend = LocalBackend(FolderStorage(folder), ModSet())
    list(backend.resume())
    return len(backend.journal.log), backend.journal.verify()


RUN_HASH_IN_PAGE = """
from game.jokenghost.rules.replay import replay
from game.jokenghost.saves.run_file import parse_run_file
from game.jokenghost.saves.run_snapshot import state_hash

state_hash(replay(parse_run_file({!r}).recording))
"""
CARTAS_LOG_IN_PAGE = """
from game import web
from game.cartas.mods.mod_set import ModSet
from game.cartas.backends.local import LocalBackend
from game.engine.assets import assets_folder

backend = LocalBackend(web.app.host.storage, ModSet())
list(backend.resume())
len(backend.journal.log) if backend.journal.verify() else None
"""
