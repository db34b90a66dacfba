"""Restoring a backup: working out what would change, and then changing all of it or nothing."""

import re
from collections.abc import Mapping, Sequence
from itertools import count

from game.engine.host.storage import Storage, StorageError
from game.engine.host.stored_keys import Merge, StoredSave
from game.engine.storage.backup_file import Texts
from game.engine.text import msg

Changes = dict[str, str | None]
"""The new text of each key, or None to remove it."""

# The keys that SaveStore and `set_aside` keep beside a save.
_COPY = ".backup"
_SET_ASIDE = re.compile(r"\.unreadable[0-9]+$")
_UNKNOWN = StoredSave(msg("outros dados"), ".*")


class RollbackError(Exception):
    """A write failed, and so did putting back what had been written before it."""


class RestorePlan:
    """What restoring `brought` over `stored` would change. A save that only `stored` has stays.

    `additions` lose nothing. `replacements` overwrite the saves that `replaced` names. `notes` tell
    the player what stays out of shared storage.
    """

    def __init__(
        self,
        stored: Texts,
        brought: Texts,
        parts: Mapping[str, Sequence[StoredSave]],
        is_shared: bool,
    ) -> None:
        self.additions: Changes = {}
        self.replacements: Changes = {}
        self.replaced: list[str] = []
        self.notes: list[str] = []
        self.has_other_games = False
        self._stored = stored
        self._brought = brought
        self._is_shared = is_shared
        for key in sorted({_save_of(key) for key in brought}):
            # Without its game, nothing can tell which keys hold a secret.
            if (known := parts.get(key.partition(".")[0])) is None:
                self.has_other_games = True
            elif not any(_matches(part.companions, key) for part in known):
                self._plan(next(p for p in (*known, _UNKNOWN) if _matches(p.key, key)), key)

    def _plan(self, part: StoredSave, key: str) -> None:
        if part.is_transient:
            return
        may_copy = not (part.is_secret and self._is_shared)
        if part.merge is not None:
            self._merge(part, part.merge, key, may_copy)
        elif may_copy:
            self._copy(part, key)
        if may_copy:
            for text in _set_aside_texts(self._brought, key):
                self._set_aside(key, text)

    def _copy(self, part: StoredSave, key: str) -> None:
        old, new = _texts_of(self._stored, part, key), _texts_of(self._brought, part, key)
        here, there = (texts.get(key, texts.get(key + _COPY)) for texts in (old, new))
        if here is None and there is not None:
            self.additions |= {name: text for name, text in new.items() if old.get(name) != text}
        elif there in (here, None):
            self.additions |= {name: text for name, text in new.items() if name not in old}
        else:
            # A save that was set aside may need the companions.
            left_over = (key, key + _COPY) if _set_aside_texts(self._stored, key) else old
            self.replacements |= {**dict.fromkeys(left_over), **new}
            if part.name not in self.replaced:
                self.replaced.append(part.name)

    def _merge(self, part: StoredSave, merge: Merge, key: str, may_copy: bool) -> None:
        here, unreadable = _first_readable(self._stored, key, merge)
        there, unreadable_there = _first_readable(self._brought, key, merge)
        merged = None if there is None else merge(here, there, self._is_shared)
        if merged is not None and merged != self._stored.get(key):
            for text in unreadable:
                self._set_aside(key, text)
            self.additions |= {key: merged, key + _COPY: merged}
        if may_copy:
            for text in unreadable_there:
                self._set_aside(key, text)
        elif part.left_out is not None and there is not None:
            self.notes += part.left_out(there)

    def _set_aside(self, key: str, text: str) -> None:
        held = {**self._stored, **self.additions}
        spares = (f"{key}.unreadable{number}" for number in count(1))
        if (spare := next(name for name in spares if held.get(name) in (None, text))) not in held:
            self.additions[spare] = text


def apply_changes(storage: Storage, changes: Changes) -> None:
    """All of them, or none and a StorageError. Raises RollbackError if neither can be done."""
    before = {key: storage.read(key) for key in changes}

    # New keys go first: they are the likeliest to fill the storage, and undoing them needs no room.
    def order(key: str) -> tuple[bool, bool, int]:
        old, new = before[key], changes[key]
        return new is None, old is not None, len(new or "") - len(old or "")

    done: list[str] = []
    try:
        for key in sorted(changes, key=order):
            _put(storage, key, changes[key])
            done.append(key)
    except StorageError:
        try:
            # Backwards, so that every step leads to a state that has already fitted.
            for key in reversed(done):
                _put(storage, key, before[key])
        except StorageError as error:
            raise RollbackError from error
        raise


def _put(storage: Storage, key: str, text: str | None) -> None:
    if text is None:
        storage.remove(key)
    else:
        storage.write(key, text)


def _matches(pattern: str | None, key: str) -> bool:
    return pattern is not None and re.fullmatch(pattern, key) is not None


def _save_of(key: str) -> str:
    return _SET_ASIDE.sub("", key).removesuffix(_COPY)


def _texts_of(texts: Texts, part: StoredSave, key: str) -> dict[str, str]:
    """The save, its copy and its companions."""
    names = [key, key + _COPY]
    if part.companions is not None:
        names += [name for name in texts if _matches(part.companions, name)]
    return {name: texts[name] for name in names if name in texts}


def _set_aside_texts(texts: Texts, key: str) -> list[str]:
    names = (name for name in sorted(texts) if name.startswith(key) and _SET_ASIDE.search(name))
    return [texts[name] for name in names if _save_of(name) == key]


def _first_readable(texts: Texts, key: str, merge: Merge) -> tuple[str | None, list[str]]:
    """The save or else its copy, and those of the two that were tried and can't be read."""
    unreadable: list[str] = []
    for text in filter(None, (texts.get(key), texts.get(key + _COPY))):
        if merge(None, text, False) is not None:
            return text, unreadable
        unreadable.append(text)
    return None, unreadable
