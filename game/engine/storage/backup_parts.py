"""How a game describes its stored keys, so that a backup can be restored without knowing it.

A game that stores anything has a module `backup_parts` with two names: PARTS, a tuple of Part, and
EXPORTS, which says for each kind of file that the game exports where that file is imported.
"""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

Merge = Callable[[str | None, str, bool], str | None]
"""Takes a stored text or None, another text, and whether the storage is shared.

Returns one text that keeps what both hold, or None if either can't be read.
"""


class Part(NamedTuple):
    """A save that is restored whole or not at all. `name` is what the player calls it.

    `key` is a regular expression, and so is `companions`, for other keys that the save needs.
    A part that can `merge` is never replaced. Of a part that `is_secret`, only what `merge`
    returns is written to shared storage, and `left_out` makes messages about the rest of a text.
    One that `is_transient` is never restored.
    """

    name: str
    key: str
    companions: str | None = None
    merge: Merge | None = None
    is_secret: bool = False
    left_out: Callable[[str], list[str]] | None = None
    is_transient: bool = False


def packed_parts() -> dict[str, tuple[Part, ...]]:
    """By game. A page may hold one game alone."""
    page = {"clareira": (Part("ajustes de som, movimento e idioma", r"clareira\.settings"),)}
    return page | {game: module.PARTS for game, module in _modules().items()}


def packed_exports() -> dict[str, str]:
    return {kind: hint for module in _modules().values() for kind, hint in module.EXPORTS.items()}


def _modules() -> dict[str, ModuleType]:
    here = Path(__file__)
    folders = sorted(path.parent.name for path in here.parents[2].glob(f"*/{here.name}"))
    return {game: import_module(f"game.{game}.{here.stem}") for game in folders}
