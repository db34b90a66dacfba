"""Checks or creates an SQLite file. SQLite itself would take an emptied file for a new one."""

import glob
import os
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from game.server.operator_errors import ServerError


def prepare_file(path: Path) -> None:
    """Creates it if it is missing. Raises ServerError where starting anew would hide a loss."""
    path = path.resolve()
    # Checked before the file: a server starting at the same time makes the file, then its log.
    has_log = path.with_name(f"{path.name}-wal").exists()
    if not path.exists():
        if has_log:
            raise ServerError(
                f"the file is missing, but {path.name}-wal is there. Put the file back, "
                "or delete the -wal file to start with no data"
            )
        _create(path)
    # SQLite also takes a file of one byte for empty.
    elif path.is_file() and path.stat().st_size <= 1:
        raise ServerError(
            "the file is empty, as a failed copy or a full disk leaves it. Restore a backup, "
            "or delete the file to start with no data"
        )
    for draft in path.parent.glob(f"{glob.escape(path.name)}.{'[0-9a-f]' * 16}.tmp"):
        with suppress(OSError):
            draft.unlink()


def _create(path: Path) -> None:
    """The file appears whole, so a first start that is killed leaves no empty one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(":memory:")) as blank:
        # Any write gives a database its first page.
        blank.execute("PRAGMA user_version = 0")
        content = blank.serialize()
    draft = path.with_name(f"{path.name}.{secrets.token_hex(8)}.tmp")
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    try:
        # Unlike a rename, a link never replaces the file of a server that started meanwhile.
        os.link(draft, path)
    except OSError:
        # Some disks have no links.
        if not path.exists():
            draft.rename(path)
