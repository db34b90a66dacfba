"""Transactions that mean the same on SQLite and on PostgreSQL: once one ends, it is on the disk."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from hashlib import sha256
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, MetaData, Table, create_engine, event, exc, func, select
from sqlalchemy.dialects import postgresql, sqlite

from game.server.database_url import parse_url

T = TypeVar("T")

UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
"""The database is down, full or too busy. The same request may succeed later."""

# Named alike on both databases, so that a later migration can refer to a constraint.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)

_THREADS = 8
# More than the threads: FastAPI's own threads, which run the synchronous routes, need some too.
_CONNECTIONS = 16
_TIMEOUT_SECONDS = 20
# Without them, a database that vanishes from the network holds a thread for many minutes.
_TIMEOUTS = {"connect_timeout": 10, "tcp_user_timeout": 20_000, "keepalives_idle": 20}
_SYNCHRONOUS_NAMES = ("OFF", "NORMAL", "FULL", "EXTRA")


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_postgres = self.url.get_backend_name() == "postgresql"
        self.engine = self._postgres_engine() if self.is_postgres else self._sqlite_engine()
        self._threads = ThreadPoolExecutor(_THREADS, "database")
        # SQLite has one writer, and those who wait for it poll. Here they queue instead.
        self._lock = threading.Lock()
        self._writers = self._threads if self.is_postgres else ThreadPoolExecutor(1, "writer")

    @property
    def conninfo(self) -> str:
        """The URL as psycopg takes it, with its password."""
        return self.url.set(drivername="postgresql").render_as_string(hide_password=False)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which an exception rolls back. It must not be nested."""
        if self.is_postgres:
            with self.engine.begin() as connection:
                yield connection
        else:
            with self._lock, self.engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection

    def reading(self) -> AbstractContextManager[Connection]:
        """Each statement sees all that was committed before it."""
        return self.engine.connect()

    async def write(self, work: Callable[..., T], *arguments: Any) -> T:
        """`work(connection, *arguments)` in a transaction, off the event loop."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._writers, _within, self.writing, work, arguments)

    async def read(self, work: Callable[..., T], *arguments: Any) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, _within, self.reading, work, arguments)

    def durability(self) -> str:
        """The settings that decide whether a commit survives a power cut, as they are in force."""
        with self.reading() as connection:

            def ask(statement: str) -> Any:
                return connection.exec_driver_sql(statement).scalar_one()

            if self.is_postgres:
                return (
                    f"PostgreSQL {ask('SHOW server_version').split()[0]}, "
                    f"synchronous_commit={ask('SHOW synchronous_commit')}, "
                    f"fsync={ask('SHOW fsync')}"
                )
            return (
                f"SQLite {sqlite3.sqlite_version}, journal_mode={ask('PRAGMA journal_mode')}, "
                f"synchronous={_SYNCHRONOUS_NAMES[ask('PRAGMA synchronous')]}"
            )

    def close(self) -> None:
        self._writers.shutdown()
        self._threads.shutdown()
        self.engine.dispose()

    def _postgres_engine(self) -> Engine:
        timeouts = {name: value for name, value in _TIMEOUTS.items() if name not in self.url.query}
        # The ping finds the connections that a restart, or a host that sleeps, has cut.
        engine = self._engine(pool_pre_ping=True, connect_args=timeouts)
        event.listen(engine, "connect", _prepare_postgres)
        return engine

    def _sqlite_engine(self) -> Engine:
        # The driver would begin transactions late, after their first reads. `writing` begins them.
        engine = self._engine(connect_args={"timeout": _TIMEOUT_SECONDS, "isolation_level": None})
        event.listen(engine, "connect", _prepare_sqlite)
        return engine

    def _engine(self, **options: Any) -> Engine:
        return create_engine(
            self.url,
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_timeout=_TIMEOUT_SECONDS,
            pool_use_lifo=True,
            hide_parameters=True,
            **options,
        )


def lock(connection: Connection, name: str) -> None:
    """Wait for every other transaction that took this name, in any process. Only in `writing`."""
    if connection.dialect.name == "postgresql":
        key = int.from_bytes(sha256(name.encode()).digest()[:8], signed=True)
        connection.execute(select(func.pg_advisory_xact_lock(key)))


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    is_postgres = connection.dialect.name == "postgresql"
    return postgresql.insert(table) if is_postgres else sqlite.insert(table)


def _within(
    transaction: Callable[[], AbstractContextManager[Connection]],
    work: Callable[..., T],
    arguments: tuple[Any, ...],
) -> T:
    with transaction() as connection:
        return work(connection, *arguments)


def _prepare_postgres(connection: Any, _: object) -> None:
    # Every other value waits for the disk, and some also for a standby: those are kept.
    if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
        connection.execute("SET synchronous_commit = on")
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # When two processes turn a new file to WAL together, SQLite refuses one without waiting.
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    # Without fullfsync, macOS leaves a commit in the drive's cache.
    for setting in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")
