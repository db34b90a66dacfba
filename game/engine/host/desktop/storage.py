"""The desktop's storage: a file for each key, in the user's data folder."""

import errno
import os
import re
from contextlib import suppress
from pathlib import Path
from time import time

from platformdirs import user_data_path

from game.engine.core.json_text import decode_json
from game.engine.host.storage import Cause, StorageError

MAX_FILE_SIZE = 16_000_000
KEY = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")
_TEMPORARY = re.compile(KEY.pattern + r"\.json\.[0-9]+\.tmp")
# A write takes milliseconds, so a temporary file this old is not another window's work in progress.
_ABANDONED_SECONDS = 60
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def data_folder() -> Path:
    if home := os.environ.get("CLAREIRA_HOME"):
        return Path(home).expanduser()
    return user_data_path("clareira", appauthor=False)


class FolderStorage:
    is_shared = False
    is_durable = True

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._remove_abandoned_files()

    def read(self, key: str) -> str | None:
        path = self._path(key)
        try:
            if path.stat().st_size > MAX_FILE_SIZE:
                raise StorageError(Cause.TOO_BIG)
            return decode_json(path.read_bytes())
        except FileNotFoundError:
            return None
        except OSError as error:
            raise explained(error) from error

    def write(self, key: str, text: str) -> None:
        write_atomically(self._path(key), text.encode())

    def remove(self, key: str) -> None:
        try:
            self._path(key).unlink(missing_ok=True)
        except OSError as error:
            raise explained(error) from error

    def keys(self) -> list[str]:
        try:
            names = [path.stem for path in self.folder.glob("*.json")]
        except OSError as error:
            raise explained(error) from error
        return sorted(filter(KEY.fullmatch, names))

    def _remove_abandoned_files(self) -> None:
        """A process that is killed in mid-write leaves its temporary file behind."""
        with suppress(OSError):
            for path in self.folder.glob("*.tmp"):
                age = time() - path.stat().st_mtime
                if _TEMPORARY.fullmatch(path.name) and age > _ABANDONED_SECONDS:
                    path.unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        if not KEY.fullmatch(key):
            raise ValueError(f"not a storage key: {key!r}")
        return self.folder / f"{key}.json"


def write_atomically(path: Path, data: bytes) -> None:
    """Raises StorageError."""
    # Named after the process, so that two windows never share a temporary file.
    temporary = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # No fsync: a write follows every turn, and waiting for the disk would stall a frame.
        temporary.write_bytes(data)
        temporary.replace(path)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise explained(error) from error


def explained(error: OSError) -> StorageError:
    return StorageError(Cause.FULL if error.errno in _NO_ROOM else Cause.BLOCKED)
