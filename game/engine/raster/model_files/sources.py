"""The files that a model may read: those of its own folder or package, and no others."""

import posixpath
import re
from collections.abc import Mapping
from unicodedata import normalize

from game.engine.raster.model_files.errors import MAX_FILE_BYTES, ModelError

Files = Mapping[str, bytes]
"""By paths such as `models/owl.glb`."""

_ABSOLUTE = re.compile(r"/|[A-Za-z][A-Za-z0-9+.-]*:")


class Source:
    """Reads a model's files, and records them in `used`."""

    def __init__(self, files: Files, takes_jpeg: bool = False) -> None:
        self.files, self.takes_jpeg = files, takes_jpeg
        self.used: dict[str, bytes] = {}

    def read(self, path: str) -> bytes:
        if path not in self.used:
            try:
                self.used[path] = self.files[path]
            except KeyError:
                raise ModelError(path, "", "no such file") from None
            except OSError as error:
                raise ModelError(path, "", error.strerror or "cannot be read") from error
            if sum(map(len, self.used.values())) > MAX_FILE_BYTES:
                limit = f"{MAX_FILE_BYTES // 2**20} MiB"
                raise ModelError(path, "", f"a model's files together may not pass {limit}")
        return self.used[path]

    def find(self, name: str, file: str, place: str) -> str:
        """Resolves a reference to `name` in `file`. An error names its `place` there."""
        path = path_beside(file, name)
        if is_absolute(name) or path.partition("/")[0] == "..":
            cause = (
                f"{name!r:.200} is outside the model's folder or package; copy it in, and relink"
            )
            raise ModelError(file, place, cause)
        # macOS may store an accent apart from its letter, in the name or in the file's own.
        for spelling in (path, normalize("NFC", path), normalize("NFD", path)):
            if spelling in self.files:
                return spelling
        cause = f"{name!r:.200} is missing; it belongs at {path:.200}"
        raise ModelError(file, place, cause + encoding_hint(name))


def encoding_hint(*names: str) -> str:
    """What to add to an error about names that don't match, if one was not in UTF-8."""
    is_garbled = any("\ufffd" in name for name in names)
    return "; a name with accents is not in UTF-8, so save the file as UTF-8" if is_garbled else ""


def is_absolute(name: str) -> bool:
    """True for an address on the network, too."""
    return _ABSOLUTE.match(name.replace("\\", "/")) is not None


def path_beside(file: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), name.replace("\\", "/")))


def text_of(data: bytes, file: str) -> str:
    """Exporters write comments and names in any 8-bit encoding, which changes no geometry."""
    if b"\0" in data:
        raise ModelError(file, "", "is binary, or text in UTF-16; save it with the encoding UTF-8")
    return data.decode("utf-8", "replace").removeprefix("\ufeff")
