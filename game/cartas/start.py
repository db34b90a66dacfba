"""Cartas' way in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.cartas.art.catalogue import load_catalogue
from game.cartas.art.gallery import Gallery
from game.cartas.engine.api import load_folder
from game.cartas.links.local import LocalLink
from game.cartas.links.remote import RemoteLink
from game.cartas.scenes.route import SCREENS
from game.cartas.scenes.shell import Shell
from game.cartas.session.link import Link
from game.cartas.session.session import Session
from game.clearing.clearing import Clearing
from game.engine.host.assets import assets_folder
from game.engine.host.base import Host
from game.engine.ui.scene import Scene, SceneStack


def way_in(
    host: Host,
    stack: SceneStack,
    clearing: Clearing,
    leave: Callable[[], None] | None,
    content: Path | None,
    server: str | None,
) -> Callable[[], Scene]:
    """Makes the title for each visit. Visits share one shell, with its art and its notes."""
    link: Link
    if server is not None:
        link = RemoteLink(host, server)
    else:
        link = LocalLink(host.storage, partial(load_folder, content or assets_folder() / "cartas"))
    gallery = Gallery(load_catalogue(content))
    return Shell(host, stack, clearing, Session(link), gallery, SCREENS, leave).title
