"""Zips with fixed dates, so that builds can be compared."""

import io
import zipfile
from pathlib import Path


def zipped(folder: Path) -> Path:
    """Writes FOLDER.zip."""
    (target := folder.with_suffix(".zip")).write_bytes(zip_of(folder))
    return target


def zip_of(folder: Path) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix())
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
