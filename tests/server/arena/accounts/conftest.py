import sqlite3
from contextlib import closing

import pytest

from game.server.database import Database
from game.server.schema import open_database
from tests.server.arena.accounts.harness import AccountsHarness


@pytest.fixture
def accounts(database, clock):
    """On SQLite and on PostgreSQL."""
    return AccountsHarness(database, clock)


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("accounts") / "empty.sqlite3"
    open_database(str(path)).close()
    return path


@pytest.fixture
def sqlite_accounts(migrated_file, tmp_path, clock):
    """On SQLite alone, for what doesn't depend on the database."""
    path = tmp_path / "accounts.sqlite3"
    with closing(sqlite3.connect(migrated_file)) as empty, closing(sqlite3.connect(path)) as copy:
        empty.backup(copy)
    with closing(Database(str(path))) as database:
        yield AccountsHarness(database, clock)
