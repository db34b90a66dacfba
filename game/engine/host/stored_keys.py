"""How a game describes its stored keys, so that a backup can be restored without knowing it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

Merge = Callable[[str | None, str, bool], str | None]
"""Takes a stored text or None, another text, and whether the storage is shared.

Returns one text that keeps what both hold, or None if either can't be read.
"""


class StoredSave(NamedTuple):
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


StoredKeys = tuple[Sequence[StoredSave], Mapping[str, str]]
"""A game's saves and, for each kind of file that it exports, a hint on where to import it."""
