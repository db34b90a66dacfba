"""A mod as one zip, which its hash names."""

import io
import re
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from game.cartas.engine.packages.files import PackageFiles, opening_zip
from game.cartas.engine.packages.package import Package
from game.cartas.mods.checking import Report
from game.engine.core.incremental_work import Work

KEY_PREFIX = "cartas.mod."
_HASHED_IN_A_STEP = 256_000
_FOR_READERS = re.compile(r"(readme|licen[cs]e|credits)(\.(md|txt))?", re.IGNORECASE)


class Archive(NamedTuple):
    """`data` is the zip itself, for as long as it may have to be stored."""

    key: str
    package: Package
    data: bytes = b""

    @property
    def size(self) -> int:
        """In storage or in memory, whichever is more."""
        return max(len(self.data), sum(map(len, self.package.source.files.values())))


def opening(data: bytes) -> Work[Archive]:
    """Raises ContentError if it is no zip, or has no sound package.json."""
    source = yield from opening_zip(data, "")
    return (yield from archive_of(source.files, data))


def archive_of(files: Mapping[str, bytes], data: bytes) -> Work[Archive]:
    hashed = sha256()
    for start in range(0, len(data), _HASHED_IN_A_STEP):
        hashed.update(data[start : start + _HASHED_IN_A_STEP])
        yield
    # Errors then name it by its id, since a page is never told a file's name.
    name = Package(PackageFiles("", files)).id
    return Archive(KEY_PREFIX + hashed.hexdigest()[:24], Package(PackageFiles(name, files)), data)


def files_in_use(source: PackageFiles, report: Report) -> dict[str, bytes]:
    """What the game reads, and the licence. A Blender file or a note stays with its author."""
    paths = {path for package, path in report.used if package == source.name}
    paths.update(filter(_FOR_READERS.fullmatch, source.files))
    return {path: source.files[path] for path in sorted(paths)}


def zipping(files: Mapping[str, bytes]) -> Work[bytes]:
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    with ZipFile(data := io.BytesIO(), "w") as archive:
        for path, content in files.items():
            # With no date, so that the same mod gives the same bytes.
            (member := ZipInfo(path)).external_attr = 0o644 << 16
            archive.writestr(member, content, ZIP_DEFLATED)
            yield
    return data.getvalue()
