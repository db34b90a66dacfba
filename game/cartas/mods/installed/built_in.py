"""The mod that comes with a page: built into it, or handed out by its server."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.cartas.engine.api import ContentError, Problem
from game.cartas.mods.installed.archives import KEY_PREFIX, Archive, opening
from game.engine.assets import packed_content_file
from game.engine.core.incremental_work import Work
from game.engine.host.base import Host
from game.engine.host.storage import StorageError

BuiltIn = Callable[[], Work[Archive]]
"""Its job raises ContentError."""


def page_mod(host: Host) -> BuiltIn | None:
    if host.served_content:
        return partial(_fetching, host, host.served_content)
    if (file := packed_content_file("cartas")).is_file():
        return lambda: opening(file.read_bytes())
    return None


def _fetching(host: Host, name: str) -> Work[Archive]:
    """The server names it by its hash, so a copy is good for later visits, even offline."""
    key, data = KEY_PREFIX + name.removeprefix("content-").removesuffix(".zip"), None
    with suppress(StorageError):
        data = yield from host.blobs.read(key)
    if data is not None:
        with suppress(ContentError):
            return (yield from opening(data))
    if (data := (yield from host.fetch(name))) is None:
        raise ContentError([Problem("", "", "can't be downloaded; reload the page", name)])
    archive = yield from opening(data)
    with suppress(StorageError):
        yield from host.blobs.write(archive.key, data)
    return archive
