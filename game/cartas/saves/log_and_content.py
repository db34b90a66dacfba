"""The keys beside a saved run: its log, in chunks, and its content. Writing raises StorageError."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from game.cartas.engine.api import Content, ContentError
from game.engine.core.canonical_json import canonical, digest
from game.engine.core.json_text import parse_json
from game.engine.host.storage import Storage, StorageError

# A command rewrites only the last chunk, so a save costs the same however long the run is.
CHUNK = 32
_LOG, _CONTENT = "cartas.log.", "cartas.content."


def log_name(run_id: str) -> str:
    return _LOG + digest(canonical(run_id))


def log_names(storage: Storage) -> list[str]:
    return sorted({key.rpartition(".")[0] for key in _keys(storage, _LOG)})


def has_log(storage: Storage, run_id: str) -> bool:
    with suppress(StorageError):
        return log_name(run_id) in log_names(storage)
    return False


def read_log(storage: Storage, name: str) -> list[str]:
    """As much as can be read. A run resumes without it."""
    log: list[str] = []
    with suppress(StorageError, ValueError):
        for number in count():
            lines = parse_json(storage.read(f"{name}.{number}") or "")
            if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
                break
            log += lines
    return log


def write_log(storage: Storage, run_id: str, log: Sequence[str], stored_lines: int) -> None:
    for first in range(stored_lines - stored_lines % CHUNK, len(log), CHUNK):
        storage.write(f"{log_name(run_id)}.{first // CHUNK}", canonical(log[first : first + CHUNK]))


def remove_log(storage: Storage, run_id: str) -> None:
    for key in _keys(storage, f"{log_name(run_id)}."):
        storage.remove(key)


def read_content(storage: Storage, revision: str) -> str | None:
    with suppress(StorageError):
        return storage.read(_content_key(revision))
    return None


def stored_revisions(storage: Storage) -> list[str]:
    revisions = []
    for key in _keys(storage, _CONTENT):
        with suppress(ContentError):
            revisions.append(Content.from_text(storage.read(key) or "").revision)
    return revisions


def write_content(storage: Storage, content: Content) -> None:
    storage.write(_content_key(content.revision), content.text)


def remove_content(storage: Storage, revision: str) -> None:
    storage.remove(_content_key(revision))


def _content_key(revision: str) -> str:
    return _CONTENT + digest(canonical(revision))


def _keys(storage: Storage, prefix: str) -> list[str]:
    keys = storage.keys()
    return [key for key in keys if key.startswith(prefix)]
