"""The backup file: one versioned record with every text that the games have stored."""

import re
from collections.abc import Mapping

from game.engine.core.json_text import imported_text
from game.engine.core.records import Flaw, RecordError
from game.engine.core.save_migrations import RecordFormat
from game.engine.host.base import ZIP_START
from game.engine.host.storage import Storage

Texts = Mapping[str, str]
"""Stored texts, by key."""

# A browser stores about 5 million characters, and JSON may write each of them as two.
MAX_BYTES = 12_000_000
MAX_KEYS = 5_000
FORMAT = RecordFormat("clareira-backup", max_size=MAX_BYTES)
# A key starts with its game's name and a dot. Files exported into the data folder have no dot.
_KEY = re.compile(r"(?=.{1,120}$)[a-z]+(\.[a-z0-9_-]+)+")


def stored_texts(storage: Storage) -> dict[str, str]:
    """All that the games have stored. Raises StorageError."""
    keys = filter(_KEY.fullmatch, storage.keys())
    return {key: text for key in keys if (text := storage.read(key)) is not None}


def write_backup(texts: Texts) -> bytes:
    """Raises RecordError, rather than make a file that `read_backup` would refuse."""
    data = FORMAT.seal({"texts": texts}).encode()
    if len(data) > MAX_BYTES or len(texts) > MAX_KEYS:
        raise RecordError(Flaw.TOO_BIG)
    return data


def is_backup(data: bytes) -> bool:
    """True if the file calls itself a backup, even a damaged one."""
    return not data.startswith(ZIP_START) and f'"{FORMAT.kind}"' in imported_text(data)


def read_backup(data: bytes) -> Texts:
    """Raises RecordError."""
    if len(data) > MAX_BYTES:
        raise RecordError(Flaw.TOO_BIG)
    body = FORMAT.unseal(imported_text(data))
    texts = body.get("texts") if isinstance(body, dict) else None
    if not isinstance(texts, dict) or not all(isinstance(text, str) for text in texts.values()):
        raise RecordError(Flaw.DAMAGED, "texts")
    if len(texts) > MAX_KEYS:
        raise RecordError(Flaw.TOO_BIG)
    if not all(map(_KEY.fullmatch, texts)):
        raise RecordError(Flaw.DAMAGED, "keys")
    # JSON can spell half a surrogate pair, which no file can hold.
    return {key: text.encode(errors="replace").decode() for key, text in texts.items()}
