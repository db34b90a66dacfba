"""The desktop's storage for large files: a file for each key, in a folder beside the saves."""

from pathlib import Path

from game.engine.core.incremental_work import Work
from game.engine.host.desktop.keyed_files import KeyedFiles
from game.engine.host.desktop.storage import data_folder


class FolderBlobs:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder() / "blobs"
        self._files = KeyedFiles(self.folder, ".blob")

    def read(self, key: str) -> Work[bytes | None]:
        yield
        return self._files.read(key)

    def write(self, key: str, data: bytes) -> Work[None]:
        yield
        self._files.write(key, data)

    def remove(self, key: str) -> Work[None]:
        yield
        self._files.remove(key)

    def keys(self) -> Work[list[str]]:
        yield
        return self._files.keys()
