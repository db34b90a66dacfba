"""Restoring a backup: working out what would change, and then changing all of it or nothing."""

import re
from collections.abc import Mapping, Sequence

from game.engine.host.storage import Storage, StorageError, unreadable_keys
from game.engine.host.stored_keys import Merge, StoredSave
from game.engine.storage.backup_file import Texts
from game.engine.storage.save_store import COPY_SUFFIX
from game.engine.text import msg

Changes = dict[str, str | None]
"""The new text of each key, or None to remove it."""

# Matches the keys of `unreadable_keys`.
_SET_ASIDE = re.compile(r"\.unreadable[0-9]+$")
_UNKNOWN = StoredSave(msg("outros dados"), ".*")


class RollbackError(Exception):
    """A write failed, and so did putting back what had been written before it."""


class RestorePlan:
    """What restoring `imported` over `stored` would change. A save that only `stored` has stays.

    `additions` lose nothing. `replacements` overwrite the saves that `replaced` names. `notes` tell
    the player which secrets are not restored, since other sites could read the storage.
    """

    def __init__(
        self,
        stored: Texts,
        imported: Texts,
        parts: Mapping[str, Sequence[StoredSave]],
        is_shared: bool,
    ) -> None:
        self.additions: Changes = {}
        self.replacements: Changes = {}
        self.replaced: list[str] = []
        self.notes: list[str] = []
        self.has_other_games = False
        self._stored = stored
        self._imported = imported
        self._is_shared = is_shared
        for key in sorted({_save_of(key) for key in imported}):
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
            for text in _set_aside_texts(self._imported, key):
                self._set_aside(key, text)

    def _copy(self, part: StoredSave, key: str) -> None:
        old, new = _texts_of(self._stored, part, key), _texts_of(self._imported, part, key)
        current, incoming = (texts.get(key, texts.get(key + COPY_SUFFIX)) for texts in (old, new))
        if current is None and incoming is not None:
            self.additions |= {name: text for name, text in new.items() if old.get(name) != text}
        elif incoming in (current, None):
            self.additions |= {name: text for name, text in new.items() if name not in old}
        else:
            # A save that was set aside may need the companions.
            left_over = (key, key + COPY_SUFFIX) if _set_aside_texts(self._stored, key) else old
            self.replacements |= {**dict.fromkeys(left_over), **new}
            if part.name not in self.replaced:
                self.replaced.append(part.name)

    def _merge(self, part: StoredSave, merge: Merge, key: str, may_copy: bool) -> None:
        current, unreadable = _first_readable(self._stored, key, merge)
        incoming, unreadable_incoming = _first_readable(self._imported, key, merge)
        merged = None if incoming is None else merge(current, incoming, self._is_shared)
        if merged is not None and merged != self._stored.get(key):
            for text in unreadable:
                self._set_aside(key, text)
            self.additions |= {key: merged, key + COPY_SUFFIX: merged}
        if may_copy:
            for text in unreadable_incoming:
                self._set_aside(key, text)
        elif part.left_out is not None and incoming is not None:
            self.notes += part.left_out(incoming)

    def _set_aside(self, key: str, text: str) -> None:
        held = {**self._stored, **self.additions}
        spares = unreadable_keys(key)
        if (spare := next(name for name in spares if held.get(name) in (None, text))) not in held:
            self.additions[spare] = text


def apply_changes(storage: Storage, changes: Changes) -> None:
    """Makes all the changes, or undoes them and raises StorageError.

    Raises RollbackError if undoing fails too.
    """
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
            # Backwards, so that every step returns to a state that is known to fit.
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
    return _SET_ASIDE.sub("", key).removesuffix(COPY_SUFFIX)


def _texts_of(texts: Texts, part: StoredSave, key: str) -> dict[str, str]:
    """The save, its copy and its companions."""
    names = [key, key + COPY_SUFFIX]
    if part.companions is not None:
        names += [name for name in texts if _matches(part.companions, name)]
    return {name: texts[name] for name in names if name in texts}


def _set_aside_texts(texts: Texts, key: str) -> list[str]:
    names = (name for name in sorted(texts) if name.startswith(key) and _SET_ASIDE.search(name))
    return [texts[name] for name in names if _save_of(name) == key]


def _first_readable(texts: Texts, key: str, merge: Merge) -> tuple[str | None, list[str]]:
    """The save or else its copy, and those of the two that were tried and can't be read."""
    unreadable: list[str] = []
    for text in filter(None, (texts.get(key), texts.get(key + COPY_SUFFIX))):
        if merge(None, text, False) is not None:
            return text, unreadable
        unreadable.append(text)
    return None, unreadable
