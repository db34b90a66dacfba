"""The runtime's file: CPython and pygame-ce for WebAssembly, which `make runtime` builds."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from game.packer import PackError
from game.packer.cache import cache_folder, write_atomically

FORMAT = 1
"""Increased whenever a page can no longer start on the runtimes built before."""
_MAX_BYTES = 100_000_000
_SHA256 = re.compile(r"\b[0-9a-f]{64}\b")


class Runtime:
    def __init__(self, file: Path) -> None:
        self.file = file
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(file.read_bytes()))
            facts = json.loads(self._zip.read("runtime.json"))
        except OSError as error:
            raise PackError(f"can't read the runtime {file}: {error.strerror}") from error
        except (zipfile.BadZipFile, KeyError) as error:
            raise PackError(f"{file} is not a runtime: `make runtime` builds one") from error
        if facts["format"] != FORMAT:
            raise PackError(
                f"{file} is a runtime of format {facts['format']}, and this release needs {FORMAT}"
            )
        self.python_version: str = facts["python"]
        self.pygame_file: str = facts["pygame"]
        self._modules: dict[str, tuple[str | None, list[str]]] = json.loads(
            self.read("modules.json")
        )
        self._built_in = set(facts["built_in"])

    def read(self, name: str) -> bytes:
        try:
            return self._zip.read(name)
        except (zipfile.BadZipFile, zlib.error) as error:
            raise PackError(f"{self.file} is damaged: {error}") from error

    def has_module(self, name: str) -> bool:
        return name in self._modules or name in self._built_in

    def library_files(self, modules: Iterable[str]) -> set[str]:
        """The files that importing these modules reads. Other names are ignored."""
        seen, pending = set(), ["encodings", *modules]
        while pending:
            if (name := pending.pop()) not in seen:
                seen.add(name)
                pending += [name.rpartition(".")[0], *self._modules.get(name, (None, []))[1]]
        return {file for name in seen if (file := self._modules.get(name, [None])[0])}


def fetch_runtime(source: str) -> Runtime:
    """From a path or a URL, checked against the checksum beside it, in `SOURCE.sha256`.

    A URL must have one. It is downloaded once, and then read from the cache with no network.
    """
    if not source.startswith(("http://", "https://")):
        runtime = Runtime(file := Path(source).expanduser())
        if (checksum := Path(f"{file}.sha256")).exists():
            _verify(source, file.read_bytes(), checksum.read_bytes())
        return runtime
    file = cache_folder() / f"downloaded-runtime-{sha256(source.encode()).hexdigest()[:12]}.zip"
    if not file.exists():
        data = _download(source)
        _verify(source, data, _download(f"{source}.sha256"))
        write_atomically(file, data)
    return Runtime(file)


def write_checksum(file: Path) -> Path:
    """In the format of `sha256sum`."""
    line = f"{sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
    (checksum := Path(f"{file}.sha256")).write_bytes(line.encode())
    return checksum


def _verify(source: str, data: bytes, checksum: bytes) -> None:
    if not (wanted := _SHA256.search(checksum.decode("latin-1").lower())):
        raise PackError(f"{source}.sha256 holds no SHA-256 as plain text")
    if (found := sha256(data).hexdigest()) != wanted[0]:
        raise PackError(f"{source} has the SHA-256 {found}, but its checksum says {wanted[0]}")


def _download(url: str) -> bytes:
    import httpx

    data = bytearray()
    try:
        with httpx.stream("GET", url, follow_redirects=True, timeout=60) as response:
            if response.is_error:
                raise PackError(f"can't download {url}: HTTP {response.status_code}")
            for chunk in response.iter_bytes():
                data += chunk
                if len(data) > _MAX_BYTES:
                    raise PackError(f"{url} is over {_MAX_BYTES // 10**6} MB: it is not a runtime")
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise PackError(f"can't download {url}: {error}") from error
    return bytes(data)
