"""Results kept on disk under the hash of their inputs, so that packing again is quick."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from time import time

from platformdirs import user_cache_path

_DAY = 86_400
_KEPT_DAYS = 14


def cache_folder() -> Path:
    return Path(os.environ.get("CLAREIRA_CACHE") or user_cache_path("clareira")).resolve()


class ContentCache:
    """`recipe` is the files whose code makes the results: changing one invalidates the cache."""

    def __init__(self, *recipe: Path | str) -> None:
        self._salt = sha256(b"".join(Path(file).read_bytes() for file in recipe)).digest()

    def get(self, inputs: bytes, make: Callable[[], bytes]) -> bytes:
        found = self.find(inputs)
        return self.put(inputs, make()) if found is None else found

    def find(self, inputs: bytes) -> bytes | None:
        try:
            return self._path(inputs).read_bytes()
        except FileNotFoundError:
            return None

    def put(self, inputs: bytes, result: bytes) -> bytes:
        write_atomically(self._path(inputs), result)
        return result

    def _path(self, inputs: bytes) -> Path:
        return _results_folder(os.environ.get("CLAREIRA_CACHE")) / _hash(self._salt + inputs)


def write_atomically(path: Path, data: bytes) -> None:
    """Other builds may be reading the cache."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(data)
    Path(file.name).replace(path)


@cache
def _results_folder(_setting: str | None) -> Path:
    """At most once a day, this also deletes old results, which are quick to make again."""
    folder = cache_folder() / "packer"
    stamp = folder / "swept"
    if not stamp.exists() or time() - stamp.stat().st_mtime > _DAY:
        write_atomically(stamp, b"")
        for file in folder.iterdir():
            with suppress(FileNotFoundError):
                if time() - file.stat().st_mtime > _KEPT_DAYS * _DAY:
                    file.unlink()
    return folder


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]
