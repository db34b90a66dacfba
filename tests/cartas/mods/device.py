"""A player's device, whose storage outlives each visit to the game."""

from functools import cache
from pathlib import Path
from unittest.mock import patch

from game.cartas.backends.modded import ModdedBackend
from game.cartas.cli.pack import page_content
from game.cartas.mods.installed.loader import ModLoader
from game.cartas.mods.installed.manager import ModManager
from game.cartas.mods.installed.store import ModStore
from game.cartas.session.options import write_options
from game.engine.core.incremental_work import finished
from game.engine.host.headless import MemoryBlobs, MemoryStorage
from tests.cartas.mods.authoring import mod, zipped
from tests.cartas.scenes.player import Player

EXAMPLE = Path(__file__).parents[3] / "examples/cartas-mod"


@cache
def anteater():
    return page_content(EXAMPLE)


def zip_of(*arguments, **kinds):
    return zipped(mod(*arguments, **kinds).files)


class Device:
    def __init__(self):
        self.storage, self.blobs = MemoryStorage(), MemoryBlobs()
        write_options(self.storage, {"is_taught": True})

    def visit(self):
        """With no screens."""
        self.loader = ModLoader(ModStore(self.storage, self.blobs, self.storage), None)
        self.mods, self.backend = ModManager(self.loader), ModdedBackend(self.storage, self.loader)
        finished(self.backend.resume())
        return self

    def add(self, data, replace=False):
        return finished(self.mods.adding(data, replace))

    def states(self):
        return {
            row.name: (row.is_on, row.trouble and row.trouble.summary) for row in self.mods.rows()
        }

    def player(self, viewport=None, **options):
        with patch("game.engine.host.headless.MemoryBlobs", lambda: self.blobs):
            return ModPlayer(viewport, None, self.storage, **{"content": None, **options})


class ModPlayer(Player):
    def settle(self):
        super().settle()
        while self.scene.is_waiting:
            super().settle()

    def drop(self, data):
        self.host.brought = data
        self.settle()
        self.settle()
