"""Transactions that behave alike on SQLite and PostgreSQL: a commit is on the disk when it returns.

The database may be far away, so round trips are saved: a read has no BEGIN, a transaction takes
its locks with its BEGIN, and it sends its notifications with its COMMIT.
"""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import wraps
from hashlib import sha256
from typing import Any, Concatenate, ParamSpec, TypeVar, TypeVarTuple

from sqlalchemy import Connection, MetaData, Table, event, exc
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext

from game.server import database_drivers
from game.server.database_url import parse_url

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Parameters = ParamSpec("Parameters")

UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
"""The database is down, full, damaged or too busy. The same request may succeed later."""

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

# A process that freezes while it has a lock must not keep it from the others.
IDLE_TRANSACTION_MS = 10_000
# Fewer than the connections, since a read of a Cartas run may open a second one.
_THREADS = database_drivers.CONNECTIONS - 1
_SYNCHRONOUS_NAMES = ("OFF", "NORMAL", "FULL", "EXTRA")
_VERBATIM: dict[str, Any] = {"no_parameters": True}


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_postgres = self.url.get_backend_name() == "postgresql"
        self.engine = (database_drivers.postgres if self.is_postgres else database_drivers.sqlite)(
            self.url
        )
        self.damage: str | None = None
        """Set once a statement has met corrupt data, which does not heal by itself."""
        event.listen(self.engine, "handle_error", self._classify)
        self._threads = ThreadPoolExecutor(_THREADS, "database")
        # SQLite has one writer, and those who wait for it poll. Here they queue instead.
        self._lock = threading.Lock()
        self._writers = self._threads if self.is_postgres else ThreadPoolExecutor(1, "writer")

    @contextmanager
    def writing(self, locks: Sequence[str] = ()) -> Iterator[Connection]:
        """One transaction, which an exception rolls back. It must not be nested."""
        if not self.is_postgres:
            with self._lock, self.engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
            return
        with self.engine.begin() as connection:
            last_statements: list[str] = []
            connection.info.update(locks=set(locks), last_statements=last_statements)
            _execute_together(connection, "BEGIN", _idle_limit(), *map(_lock_statement, locks))
            yield connection
            if last_statements:
                _execute_together(connection, *last_statements, "COMMIT")

    def reading(self) -> AbstractContextManager[Connection]:
        """No transaction: each statement sees all that was committed before it.

        A read whose statements must agree with each other needs `in_one_snapshot`.
        """
        return self.engine.connect()

    async def write(
        self,
        work: Callable[[Connection, *Arguments], T],
        *arguments: *Arguments,
        locks: Sequence[str] = (),
    ) -> T:
        """`work(connection, *arguments)` in a transaction, off the event loop."""

        def run() -> T:
            with self.writing(locks) as connection:
                return work(connection, *arguments)

        return await asyncio.get_running_loop().run_in_executor(self._writers, run)

    async def read(self, work: Callable[[Connection, *Arguments], T], *arguments: *Arguments) -> T:
        def run() -> T:
            with self.reading() as connection:
                return work(connection, *arguments)

        return await asyncio.get_running_loop().run_in_executor(self._threads, run)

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

    def _classify(self, context: ExceptionContext) -> BaseException | None:
        """Re-raises as one of UNAVAILABLE the outages that the drivers report as other errors."""
        error = context.original_exception
        if database_drivers.is_corruption(error):
            self.damage = cause_of(error)
        elif not database_drivers.is_outage(error):
            return None
        return exc.OperationalError(None, None, error)


def in_one_snapshot(
    read: Callable[Concatenate[Connection, Parameters], T],
) -> Callable[Concatenate[Connection, Parameters], T]:
    """Makes all of a function's statements see the database as it was at the first of them.

    It costs two round trips. Inside a transaction it does nothing.
    """

    @wraps(read)
    def run(connection: Connection, /, *args: Parameters.args, **kwargs: Parameters.kwargs) -> T:
        if _is_in_transaction(connection):
            return read(connection, *args, **kwargs)
        if connection.dialect.name == "postgresql":
            begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
            _execute_together(connection, begin, _idle_limit())
        else:
            connection.exec_driver_sql("BEGIN")
        try:
            return read(connection, *args, **kwargs)
        finally:
            connection.rollback()

    return run


def lock(connection: Connection, name: str) -> None:
    """Waits for every other transaction that took this name, in any process. Only in `writing`."""
    if connection.dialect.name == "postgresql" and name not in connection.info["locks"]:
        _execute_together(connection, _lock_statement(name))
        connection.info["locks"].add(name)


def execute_with_commit(connection: Connection, statement: str) -> None:
    """Sends the statement in the same round trip as the COMMIT. For PostgreSQL, in `writing`."""
    connection.info["last_statements"].append(statement)


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    is_postgres = connection.dialect.name == "postgresql"
    return postgresql.insert(table) if is_postgres else sqlite.insert(table)


def inserts(table: Table) -> dict[str, postgresql.Insert | sqlite.Insert]:
    """`insert` for each dialect's name, for a statement that is built only once."""
    return {"postgresql": postgresql.insert(table), "sqlite": sqlite.insert(table)}


def cause_of(error: BaseException) -> str:
    """One line for the operator, without the statement."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(cause).strip().partition("\n")[0]


def _is_in_transaction(connection: Connection) -> bool:
    """Asks the driver, since SQLAlchemy knows nothing of a BEGIN that was sent as a statement."""
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "postgresql":
        return bool(driver.info.transaction_status.name != "IDLE")
    return bool(driver.in_transaction)


def _idle_limit() -> str:
    return f"SET LOCAL idle_in_transaction_session_timeout = {IDLE_TRANSACTION_MS}"


def _lock_statement(name: str) -> str:
    key = int.from_bytes(sha256(name.encode()).digest()[:8], signed=True)
    return f"SELECT pg_advisory_xact_lock({key})"


def _execute_together(connection: Connection, *statements: str) -> None:
    connection.exec_driver_sql("; ".join(statements), execution_options=_VERBATIM)
