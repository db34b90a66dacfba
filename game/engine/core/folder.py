"""A folder as a mapping from paths to bytes, so that code can treat it like a zip."""

from collections.abc import Iterator, Mapping
from pathlib import Path


class Folder(Mapping[str, bytes]):
    """Reads a file when it is asked for, which may raise OSError.

    Links that lead out of the folder are ignored, and hidden files are not listed. Only
    `most_bytes` + 1 bytes of a file are read, which is enough to see that it is too large.
    """

    def __init__(self, root: Path, most_bytes: int) -> None:
        self._root = root.resolve()
        self._most_bytes = most_bytes

    def __contains__(self, path: object) -> bool:
        try:
            file = (self._root / str(path)).resolve()
            return file.is_relative_to(self._root) and file.is_file()
        except (OSError, ValueError, RuntimeError):
            return False

    def __getitem__(self, path: str) -> bytes:
        if path not in self:
            raise KeyError(path)
        with (file := self._root / path).open("rb") as stream:
            return stream.read(min(file.stat().st_size, self._most_bytes) + 1)

    def __iter__(self) -> Iterator[str]:
        paths = (file.relative_to(self._root).as_posix() for file in self._root.rglob("*"))
        return iter(sorted(path for path in paths if "/." not in f"/{path}" and path in self))

    def __len__(self) -> int:
        return sum(1 for _ in self)
