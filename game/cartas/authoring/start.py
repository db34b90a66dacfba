"""Puts Cartas together for `--content`, `--encounter`, `--deck` and `--hero`."""

from game.cartas.authoring.folder import reading
from game.cartas.authoring.reloader import Reloader
from game.cartas.authoring.trial import setup_of
from game.cartas.links.modded import ModdedLink
from game.cartas.mod_library.archives import Archive
from game.cartas.mod_library.loader import ModLoader
from game.cartas.mod_library.manager import ModManager
from game.cartas.mod_library.store import ModStore
from game.cartas.scenes.route import SCREENS
from game.cartas.scenes.shell import CartasShell
from game.cartas.session.session import Session
from game.clearing.clearing import Clearing
from game.engine.core.steps import Work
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
    parts = Session(ModdedLink(saves, loader)), ModManager(loader), SCREENS, launch.leave
    shell = CartasShell(host, launch.stack, clearing, *parts, saves)
    shell.each_frame = Reloader(shell, loader, path, setup).update
    return shell
