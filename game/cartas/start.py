"""Puts Cartas together, on its first visit."""

from game.cartas.backends.modded import ModdedBackend
from game.cartas.backends.remote import RemoteBackend
from game.cartas.mods.installed.built_in import page_mod
from game.cartas.mods.installed.loader import ModLoader
from game.cartas.mods.installed.manager import ModManager
from game.cartas.mods.installed.store import ModStore
from game.cartas.scenes.phase_screens import SCREENS
from game.cartas.scenes.shell import CartasShell
from game.cartas.session.session import Session
from game.clearing.clearing import Clearing
from game.engine.descriptor import Launch, SceneFactory


def prepare(launch: Launch, clearing: Clearing) -> SceneFactory:
    """Makes the title for each visit. Visits share one shell, with its art and its notes."""
    if any(map(launch.options.get, ("content", "encounter", "deck", "hero"))):
        # Not at the top, since the page has no such module.
        from game.cartas.authoring.start import author_shell

        return author_shell(launch, clearing).first_screen
    host, stack, leave = launch.host, launch.stack, launch.leave
    # Only a server named on the command line: a page's own is for the Arena.
    if (server := launch.options.get("server")) is not None:
        session, mods = Session(RemoteBackend(host, server)), None
    else:
        loader = ModLoader(ModStore(host.storage, host.blobs, host.storage), page_mod(host))
        session, mods = Session(ModdedBackend(host.storage, loader)), ModManager(loader)
    return CartasShell(host, stack, clearing, session, mods, SCREENS, leave).first_screen
