"""The offline page's downloads. Files that the same games need travel together, in one pack."""

import json
from collections import defaultdict
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from game.packer.cache import ContentCache

SUFFIX = ".pack"
_TIGHTEST = 12
_cache = ContentCache(__file__)


class Pack(NamedTuple):
    """Needed by these `games`, and only in this `language` if it has one."""

    name: str
    data: bytes
    games: tuple[str, ...]
    language: str | None = None


def make_pack(label: str, data: bytes, games: tuple[str, ...], language: str | None = None) -> Pack:
    """Compressed here, so that neither the size nor the progress bar depends on the host.

    It is zlib and not gzip, which some hosts would recognise and have the browser inflate. Its
    name changes with its contents, so no cache can mix the files of two builds.
    """

    def compress() -> bytes:
        # libdeflate packs 4% tighter than zlib.
        import deflate

        return bytes(deflate.zlib_compress(data, _TIGHTEST))

    name = f"{label}-{sha256(data).hexdigest()[:12]}{SUFFIX}"
    return Pack(name, _cache.get(data, compress), games, language)


def bundle(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each path and size, and then the files. The page's python.js reads it."""
    # Files of one kind compress better side by side.
    paths = sorted(files, key=lambda path: (path.rpartition(".")[2], path))
    index = json.dumps([(path, len(files[path])) for path in paths], separators=(",", ":"))
    return b"".join([index.encode(), b"\n", *(files[path] for path in paths)])


def shared_packs(files_by_game: Mapping[str, Mapping[str, bytes]]) -> list[Pack]:
    """Each file is in exactly one."""
    users: dict[str, list[str]] = defaultdict(list)
    for game, files in files_by_game.items():
        for path in files:
            users[path].append(game)
    groups: dict[tuple[str, ...], dict[str, bytes]] = defaultdict(dict)
    for path, games in users.items():
        groups[tuple(games)][path] = files_by_game[games[0]][path]
    return [
        make_pack(
            "all" if len(games) == len(files_by_game) else "-".join(games), bundle(files), games
        )
        for games, files in sorted(groups.items())
    ]
