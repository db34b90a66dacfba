"""A folder with one file for each storage key. Both the saves and the large files use it."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.engine.host.storage import Cause, StorageError

KEY = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class KeyedFiles:
    """Methods raise StorageError when the disk fails, and ValueError for a malformed key."""

    def __init__(self, folder: Path, suffix: str) -> None:
        self._folder = folder
        self._suffix = suffix

    def read(self, key: str, max_bytes: int | None = None) -> bytes | None:
        """None when the key has no file."""
        path = self._path(key)
        with _as_storage_error(), suppress(FileNotFoundError):
            if max_bytes is not None and path.stat().st_size > max_bytes:
                raise StorageError(Cause.TOO_BIG)
            return path.read_bytes()
        return None

    def write(self, key: str, data: bytes) -> None:
        """Atomic: the file holds either the old data or the new."""
        path = self._path(key)
        # Named after the process, so that two windows never share a temporary file.
        temporary = path.with_name(f"{path.name}.{os.getpid()}.tmp")
        with _as_storage_error():
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                # No fsync: a write follows every turn, and waiting for the disk would stall frames.
                temporary.write_bytes(data)
                temporary.replace(path)
            except OSError:
                with suppress(OSError):
                    temporary.unlink()
                raise

    def remove(self, key: str) -> None:
        with _as_storage_error():
            self._path(key).unlink(missing_ok=True)

    def keys(self) -> list[str]:
        with _as_storage_error():
            names = [path.stem for path in self._folder.glob(f"*{self._suffix}")]
        return sorted(filter(KEY.fullmatch, names))

    def _path(self, key: str) -> Path:
        if not KEY.fullmatch(key):
            raise ValueError(f"not a storage key: {key!r}")
        return self._folder / f"{key}{self._suffix}"


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(Cause.FULL if error.errno in _NO_ROOM else Cause.BLOCKED) from error
