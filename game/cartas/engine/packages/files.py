"""The files of a package, from a folder or a zip. Nothing outside the package can be reached."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import IO, NamedTuple
from unicodedata import normalize

from game.cartas.engine.errors import ContentError, Problem
from game.engine.core.folder import Folder
from game.engine.core.incremental_work import Work, finished

MANIFEST = "package.json"
MAX_ZIP_BYTES = 16_000_000
MAX_PACKAGE_BYTES = 48_000_000
MAX_FILES = 2_000
_BYTES_IN_A_STEP = 128_000


class PackageFiles(NamedTuple):
    """`name` says where they came from. A path has "/", and starts beside package.json."""

    name: str
    files: Mapping[str, bytes]


def _refusal(name: str, cause: str) -> ContentError:
    return ContentError([Problem("", "", cause, name)])


def _is_system_file(path: str) -> bool:
    """What operating systems and version control leave among an author's files."""
    parts = path.split("/")
    return any(part.startswith(".") or part in ("__MACOSX", "Thumbs.db") for part in parts)


def open_path(path: Path) -> PackageFiles:
    """A folder, its package.json, or a zip. Raises ContentError."""
    path = path.parent if path.name == MANIFEST else path
    if not path.is_file():
        return PackageFiles(str(path), Folder(path, MAX_PACKAGE_BYTES))
    try:
        with path.open("rb") as stream:
            return open_zip(stream.read(MAX_ZIP_BYTES + 1), str(path))
    except OSError as error:
        raise _refusal(str(path), f"can't be read: {error.strerror}") from error


def open_zip(data: bytes, name: str) -> PackageFiles:
    return finished(opening_zip(data, name))


def opening_zip(data: bytes, name: str) -> Work[PackageFiles]:
    """The package may lie in a folder of the zip. Raises ContentError."""
    # Imported here, so that a player with no mods doesn't pay for them.
    import zipfile
    import zlib

    if len(data) > MAX_ZIP_BYTES:
        raise _refusal(name, f"is over {MAX_ZIP_BYTES // 10**6} MB")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {_path_of(each.filename, each.flag_bits): each for each in archive.infolist()}
            members = {p: m for p, m in members.items() if p[-1:] != "/" and not _is_system_file(p)}
            top = _top_folder(name, list(members))
            inside = {p.removeprefix(top): m for p, m in members.items() if p.startswith(top)}
            if len(inside) > MAX_FILES:
                raise _refusal(name, f"holds more than {MAX_FILES} files")
            if sum(member.file_size for member in inside.values()) > MAX_PACKAGE_BYTES:
                raise _refusal(name, f"unpacks to over {MAX_PACKAGE_BYTES // 10**6} MB")
            if any(member.flag_bits & 1 for member in inside.values()):
                raise _refusal(name, "has a password; zip it again without one")
            if any(member.compress_type not in (0, 8) for member in inside.values()):
                raise _refusal(name, "uses an unusual compression; zip it again with Deflate")
            files = {}
            for path, member in inside.items():
                files[path] = yield from _unpacking(archive.open(member))
    except ContentError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        cause = "is a damaged zip" if data.startswith(b"PK") else "is not a zip file"
        raise _refusal(name, cause) from error
    return PackageFiles(name, files)


def _unpacking(stream: IO[bytes]) -> Work[bytes]:
    """In pieces, so that a member that lies about its size unpacks no further than it says."""
    pieces = []
    while piece := stream.read(_BYTES_IN_A_STEP):
        pieces.append(piece)
        yield
    return b"".join(pieces)


def _path_of(stored: str, flags: int) -> str:
    # macOS writes names in UTF-8 without the flag that says so, and with accents decomposed.
    if not flags & 0x800 and not stored.isascii():
        as_utf8 = stored.encode("cp437").decode(errors="replace")
        stored = stored if "\ufffd" in as_utf8 else as_utf8
    return normalize("NFC", stored).replace("\\", "/").removeprefix("./")


def _top_folder(name: str, paths: list[str]) -> str:
    tops = [path.removesuffix(MANIFEST) for path in paths if f"/{path}".endswith(f"/{MANIFEST}")]
    if not tops:
        raise _refusal(name, f"holds no {MANIFEST}")
    nearest = [top for top in tops if top.count("/") == min(each.count("/") for each in tops)]
    if len(nearest) > 1:
        raise _refusal(name, f"holds several packages ({', '.join(nearest[:3])}); zip each apart")
    return nearest[0]
