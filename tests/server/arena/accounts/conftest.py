import sqlite3
from contextlib import closing

import pytest

from game.server.database import Database
from game.server.schema import open_database
from tests.server.arena.accounts.club import Club


@pytest.fixture
def club(database, clock):
    """On SQLite and on PostgreSQL."""
    return Club(database, clock)


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("accounts") / "empty.sqlite3"
    open_database(str(path)).close()
    return path


@pytest.fixture
def small_club(migrated_file, tmp_path, clock):
    """On SQLite alone, for what doesn't depend on the database."""
    path = tmp_path / "club.sqlite3"
    with closing(sqlite3.connect(migrated_file)) as empty, closing(sqlite3.connect(path)) as copy:
        empty.backup(copy)
    with closing(Database(str(path))) as database:
        yield Club(database, clock)
