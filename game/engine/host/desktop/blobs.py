"""The desktop's storage for large files: a file for each key, in a folder beside the saves."""

from pathlib import Path

from game.engine.core.steps import Work
from game.engine.host.desktop.storage import KEY, data_folder, explained, write_atomically

_SUFFIX = ".blob"


class FolderBlobs:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder() / "blobs"

    def read(self, key: str) -> Work[bytes | None]:
        yield
        try:
            return self._path(key).read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise explained(error) from error

    def write(self, key: str, data: bytes) -> Work[None]:
        yield
        write_atomically(self._path(key), data)

    def remove(self, key: str) -> Work[None]:
        yield
        try:
            self._path(key).unlink(missing_ok=True)
        except OSError as error:
            raise explained(error) from error

    def keys(self) -> Work[list[str]]:
        yield
        try:
            names = [path.stem for path in self.folder.glob(f"*{_SUFFIX}")]
        except OSError as error:
            raise explained(error) from error
        return sorted(filter(KEY.fullmatch, names))

    def _path(self, key: str) -> Path:
        if not KEY.fullmatch(key):
            raise ValueError(f"not a storage key: {key!r}")
        return self.folder / f"{key}{_SUFFIX}"
