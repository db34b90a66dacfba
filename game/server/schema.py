"""Opens a database and migrates it to this release's tables."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData, exc

from game.server.database import Database, cause_of, metadata
from game.server.database_url import shown
from game.server.operator_errors import ServerError
from game.server.sqlite_file import prepare_file

_HERE = Path(__file__).parent
# Alembic keeps the running migration in globals, so only one thread may use it at a time.
_ALEMBIC = threading.Lock()


def open_database(url: str, checks_integrity: bool = False) -> Database:
    """Connected and migrated. Raises ServerError."""
    database = Database(url)
    try:
        if not database.is_postgres:
            prepare_file(Path(str(database.url.database)))
        if checks_integrity:
            _check_integrity(database)
        migrate(database)
    except (OSError, exc.DBAPIError, ServerError) as error:
        database.close()
        raise unusable(database, error) from error
    return database


def unusable(database: Database, error: BaseException) -> ServerError:
    return ServerError(f"can't open the database {shown(database.url)}: {cause_of(error)}")


def _check_integrity(database: Database) -> None:
    """Reads all of an SQLite file. PostgreSQL has no such check that needs no extension."""
    if not database.is_postgres:
        with database.reading() as connection:
            fault = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if fault != "ok":
            raise ServerError(f"it is damaged ({fault.splitlines()[-1]}): restore a backup")


def migrate(database: Database, revision: str = "head") -> None:
    """Applies all the migrations in one transaction, one process at a time."""
    config = Config()
    config.set_main_option("script_location", str(_HERE / "migrations").replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with _ALEMBIC, _exclusive_transaction(database) as connection:
        current = MigrationContext.configure(connection).get_current_revision()
        if current is not None and current not in known:
            raise ServerError(f"its schema, {current}, is of a later release: update Clareira")
        config.attributes["connection"] = connection
        command.upgrade(config, revision)


def declared_tables() -> MetaData:
    """What the migrations must arrive at: the tables of every `tables.py`."""
    for file in sorted(_HERE.rglob("tables.py")):
        import_module(".".join(("game.server", *file.relative_to(_HERE).with_suffix("").parts)))
    return metadata


@contextmanager
def _exclusive_transaction(database: Database) -> Iterator[Connection]:
    if database.is_postgres:
        with database.writing(["migrations"]) as connection:
            yield connection
        return
    with database.engine.begin() as connection:
        # SQLite alters a table by copying and dropping it, and the drop would cascade.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.detach()
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
