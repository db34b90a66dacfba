"""How a game describes its stored keys, so that a backup can be restored without knowing it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

Merge = Callable[[str | None, str, bool], str | None]
"""Takes a stored text or None, another text, and whether the storage is shared.

Returns one text that keeps what both hold, or None if either can't be read.
"""


class StoredSave(NamedTuple):
    """A save that a backup restores whole or not at all."""

    # What the player calls it.
    name: str
    # Regular expressions: for its key, and for any other keys that it needs.
    key: str
    companions: str | None = None
    # With this, the stored save and the imported one are merged, and neither replaces the other.
    merge: Merge | None = None
    # In storage that other sites can read, only the result of `merge` is written.
    is_secret: bool = False
    # Given an imported secret, the messages that tell the player what was not restored.
    left_out: Callable[[str], list[str]] | None = None
    # Never restored.
    is_transient: bool = False


StoredKeys = tuple[Sequence[StoredSave], Mapping[str, str]]
"""A game's saves and, for each kind of file that it exports, a hint on where to import it."""
