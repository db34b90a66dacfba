"""Serving a sample database, on the day on which its server was stopped."""

from pathlib import Path
from typing import NamedTuple

from tests.serving import ManualClock
from tests.stored.files import contents, read_json
from tests.stored.matches import SPEED

# Longer than a seat is kept for a player who has dropped.
_DOWNTIME_MS = 120_000


class Restored(NamedTuple):
    url: str
    recorded: dict
    clock: ManualClock

    def serve(self, serve, **settings):
        return serve(self.url, clock=self.clock, arena_speed=SPEED, **settings)


def restore(release, kind, url):
    """Fills the empty database at `url`, of the kind "sqlite" or "postgres"."""
    if kind == "sqlite":
        file = Path(url.removeprefix("sqlite:///"))
        file.write_bytes(contents(release / "server/sqlite.sqlite3.xz"))
    else:
        import psycopg

        with psycopg.connect(url) as connection:
            connection.execute(contents(release / "server/postgres.sql.xz"))
    recorded = read_json(release / f"server/{kind}.json.xz")
    return Restored(url, recorded, ManualClock(recorded["stopped_at"] + _DOWNTIME_MS))
