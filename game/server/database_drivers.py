"""How connections to SQLite and PostgreSQL are opened, and what their drivers' errors mean.

Both are in autocommit. `Database.writing` begins the transactions.
"""

import sqlite3
import time
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc

from game.server.operator_errors import ServerError

CONNECTIONS = 16
_TIMEOUT_SECONDS = 20
# Without them, a database that vanishes from the network holds a thread for many minutes.
_POSTGRES_TIMEOUTS = {"connect_timeout": 10, "tcp_user_timeout": 20_000, "keepalives_idle": 20}
_SQLITE_CORRUPTION = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRES_CORRUPTION = ("XX001", "XX002")
# Our own limit on idle transactions; a database that has turned read-only; a missing table.
_POSTGRES_OUTAGES = ("25P03", "25006", "42P01")


def postgres(url: URL) -> Engine:
    try:
        # Preparing a statement costs a round trip of its own.
        engine = _engine(url, autocommit=True, prepare_threshold=None, **_timeouts(url))
    except ImportError as error:
        raise ServerError(
            "PostgreSQL needs psycopg and its client library, libpq, and one is missing. "
            "On Windows on ARM, install PostgreSQL's own programs and put them on PATH"
        ) from error
    event.listen(engine, "connect", _prepare_postgres)
    event.listen(engine, "checkout", _replace_if_cut)
    return engine


def postgres_arguments(engine: Engine) -> dict[str, Any]:
    """For `psycopg.connect`. A URL would not do: libpq and SQLAlchemy escape it differently."""
    _, arguments = engine.dialect.create_connect_args(engine.url)
    return {**arguments, **_timeouts(engine.url), "autocommit": True}


def sqlite(url: URL) -> Engine:
    engine = _engine(url, timeout=_TIMEOUT_SECONDS, isolation_level=None)
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def is_corruption(error: BaseException) -> bool:
    # The low byte of an extended code is its primary code.
    is_sqlite = getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE_CORRUPTION
    return is_sqlite or getattr(error, "sqlstate", None) in _POSTGRES_CORRUPTION


def is_outage(error: BaseException) -> bool:
    return getattr(error, "sqlstate", None) in _POSTGRES_OUTAGES


def _engine(url: URL, **connect_args: Any) -> Engine:
    return create_engine(
        url,
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=_TIMEOUT_SECONDS,
        pool_use_lifo=True,
        hide_parameters=True,
        connect_args=connect_args,
    )


def _timeouts(url: URL) -> dict[str, int]:
    return {name: value for name, value in _POSTGRES_TIMEOUTS.items() if name not in url.query}


def _prepare_postgres(connection: Any, _: object) -> None:
    # Only 'off' is overridden. Every other value already waits for the disk.
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    )


def _replace_if_cut(connection: Any, *_: object) -> None:
    """Finds a connection that a restart, or a host that sleeps, has cut, with no round trip."""
    import psycopg

    try:
        # The first read may get the server's last message, and only the second the end.
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.OperationalError as error:
        raise exc.InvalidatePoolError from error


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
