"""Zips with fixed dates, so that builds can be compared."""

import io
import struct
import zipfile
import zlib
from functools import lru_cache
from pathlib import Path

import deflate

_TIGHTEST = 12
_NEW_YEAR_1980 = 0x21


def zipped(folder: Path) -> Path:
    (target := folder.with_suffix(".zip")).write_bytes(_zip_of(folder, zipfile.ZIP_DEFLATED))
    return target


def write_solid_zip(target: Path, folder: Path) -> None:
    """An uncompressed zip inside a compressed one: small files shrink far better together."""
    target.write_bytes(_wrapped(target.name.encode(), _zip_of(folder, zipfile.ZIP_STORED)))


def _zip_of(folder: Path, method: int) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix())
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, file.read_bytes(), method, 9)
    return buffer.getvalue()


@lru_cache(maxsize=4)
def _wrapped(name: bytes, data: bytes) -> bytes:
    """A zip of one file. libdeflate packs 4% tighter than zlib, and zipfile can't be handed it."""
    packed = bytes(deflate.deflate_compress(data, _TIGHTEST))
    sizes = zlib.crc32(data), len(packed), len(data), len(name), 0
    facts = struct.pack("<5H3L2H", 20, 0, zipfile.ZIP_DEFLATED, 0, _NEW_YEAR_1980, *sizes)
    entry = b"PK\3\4" + facts + name + packed
    directory = b"PK\1\2\x14\0" + facts + bytes(14) + name
    end = b"PK\5\6" + struct.pack("<4H2LH", 0, 0, 1, 1, len(directory), len(entry), 0)
    return entry + directory + end
