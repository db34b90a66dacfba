"""The desktop's storage: a file for each key, in the user's data folder."""

import os
import re
from contextlib import suppress
from pathlib import Path
from time import time

from platformdirs import user_data_path

from game.engine.core.json_text import decode_json
from game.engine.host.desktop.keyed_files import KEY, KeyedFiles

MAX_FILE_SIZE = 16_000_000
_TEMPORARY = re.compile(KEY.pattern + r"\.json\.[0-9]+\.tmp")
# A write takes milliseconds, so a temporary file this old is not another window's work in progress.
_ABANDONED_SECONDS = 60


def data_folder() -> Path:
    if home := os.environ.get("CLAREIRA_HOME"):
        return Path(home).expanduser()
    return user_data_path("clareira", appauthor=False)


class FolderStorage:
    is_shared = False
    is_durable = True

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._files = KeyedFiles(self.folder, ".json")
        self._remove_abandoned_files()

    def read(self, key: str) -> str | None:
        data = self._files.read(key, MAX_FILE_SIZE)
        return None if data is None else decode_json(data)

    def write(self, key: str, text: str) -> None:
        self._files.write(key, text.encode())

    def remove(self, key: str) -> None:
        self._files.remove(key)

    def keys(self) -> list[str]:
        return self._files.keys()

    def _remove_abandoned_files(self) -> None:
        """A process that is killed in mid-write leaves its temporary file behind."""
        with suppress(OSError):
            for path in self.folder.glob("*.tmp"):
                age = time() - path.stat().st_mtime
                if _TEMPORARY.fullmatch(path.name) and age > _ABANDONED_SECONDS:
                    path.unlink(missing_ok=True)
