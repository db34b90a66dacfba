"""Puts Cartas together, on its first visit."""

from game.cartas.art.catalogue import load_catalogue
from game.cartas.art.gallery import Gallery
from game.cartas.links.local import LocalLink
from game.cartas.links.remote import RemoteLink
from game.cartas.mods.mod_set import ModSet
from game.cartas.scenes.route import SCREENS
from game.cartas.scenes.shell import CartasShell
from game.cartas.session.link import Link
from game.cartas.session.session import Session
from game.clearing.clearing import Clearing
from game.engine.descriptor import Launch, SceneFactory


def prepare(launch: Launch, clearing: Clearing) -> SceneFactory:
    """Makes the title for each visit. Visits share one shell, with its art and its notes."""
    host, stack, leave = launch.host, launch.stack, launch.leave
    # Only a server named on the command line: a page's own is for the Arena.
    content, server = launch.options.get("content"), launch.options.get("server")
    mods = ModSet.at(content)
    link: Link = LocalLink(host.storage, mods) if server is None else RemoteLink(host, server)
    gallery = Gallery(load_catalogue(mods.sources))
    return CartasShell(host, stack, clearing, Session(link), gallery, SCREENS, leave).first_screen
