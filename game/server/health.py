"""`/healthz`, which tries the database, and `/livez`, which leaves it alone."""

import asyncio
import secrets
import time
from functools import cache

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection, delete, insert

from game.server.database import Database
from game.server.http_problems import Problem
from game.server.rate_limiter import address_of
from game.server.schema import declared_tables
from game.server.services import Services
from game.server.tables import server_values

# Anyone may call this and a write is slow, so a successful probe is trusted for this long.
WRITE_VALID_SECONDS = 2
# Several pages, so that a full disk can't pass by fitting it into a page that has room.
_PROBE = "0" * 16_384


def router(services: Services) -> APIRouter:
    routes = APIRouter(tags=["Server"])
    check = HealthCheck(services.database)

    @routes.head("/healthz", include_in_schema=False)
    @routes.get("/healthz")
    async def health(request: Request, response: Response) -> dict[str, str]:
        """200 while the server answers, and its database can be read and written."""
        # So that an operator can see whether `--proxies` is right.
        response.headers["X-Client-Address"] = address_of(request)
        await check.run()
        return {"status": "ok"}

    @routes.head("/livez", include_in_schema=False)
    @routes.get("/livez")
    async def liveness() -> dict[str, str]:
        """200 while the process answers. It does not wake a database that sleeps."""
        return {"status": "ok"}

    return routes


class HealthCheck:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = asyncio.Lock()
        self._written_at = -float("inf")

    async def run(self) -> None:
        """Raises Problem, or one of UNAVAILABLE."""
        database = self._database
        if database.damage is None:
            await database.read(read_probe)
        if database.damage is not None:
            detail = f"The database is damaged: {database.damage}. Restore a backup."
            raise Problem(503, "DATABASE_DAMAGED", detail)
        async with self._lock:
            if time.monotonic() - self._written_at >= WRITE_VALID_SECONDS:
                await database.write(write_probe)
                self._written_at = time.monotonic()


def read_probe(connection: Connection) -> None:
    """Reads the first row of every table."""
    if connection.dialect.name == "sqlite":
        # Empties the connection's cache, which would hide damage to the file.
        connection.exec_driver_sql("PRAGMA shrink_memory")
    connection.exec_driver_sql(_first_rows()).all()


@cache
def _first_rows() -> str:
    # Every column, so that the table itself is read, and not only an index.
    parts = (
        f"SELECT {' || '.join(f'CAST({c} AS TEXT)' for c in table.c)} FROM {table.name} LIMIT 1"
        for table in declared_tables().tables.values()
    )
    return f"SELECT ({'), ('.join(parts)})"


def write_probe(connection: Connection) -> None:
    name = f"probe {secrets.token_hex(8)}"
    connection.execute(insert(server_values), {"name": name, "value": _PROBE})
    connection.execute(delete(server_values).where(server_values.c.name == name))
