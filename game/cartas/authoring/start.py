"""Puts Cartas together for `--content`, `--encounter`, `--deck` and `--hero`."""

from game.cartas.authoring.folder import reading
from game.cartas.authoring.reloader import Reloader
from game.cartas.authoring.single_fight import setup_of
from game.cartas.backends.modded import ModdedBackend
from game.cartas.mods.installed.archives import Archive
from game.cartas.mods.installed.loader import ModLoader
from game.cartas.mods.installed.manager import ModManager
from game.cartas.mods.installed.store import ModStore
from game.cartas.scenes.phase_screens import SCREENS
from game.cartas.scenes.shell import CartasShell
from game.cartas.session.session import Session
from game.clearing.clearing import Clearing
from game.engine.core.incremental_work import Work
from game.engine.descriptor import Launch
from game.engine.host.headless import MemoryStorage


def author_shell(launch: Launch, clearing: Clearing) -> CartasShell:
    def opening() -> Work[Archive]:
        loader.checked = checked = yield from reading(launch.options["content"])
        return checked.archives[0]

    host, path, setup = launch.host, launch.options.get("content"), setup_of(launch.options)
    saves = MemoryStorage() if setup else host.storage
    store = ModStore(host.storage, host.blobs, saves)
    loader = ModLoader(store, opening if path else None, is_live=True)
    parts = Session(ModdedBackend(saves, loader)), ModManager(loader), SCREENS, launch.leave
    shell = CartasShell(host, launch.stack, clearing, *parts, saves)
    shell.each_frame = Reloader(shell, loader, path, setup).update
    return shell
