"""The Arena's tables: each match as a setup and a log of entries, and where each player is."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
)

from game.server.database import metadata

matches = Table(
    "arena_matches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("mode", String(16), nullable=False),
    # The code of the private room in which it was played.
    Column("room", String(8)),
    # The id of its ruleset.
    Column("rules", Integer, nullable=False),
    # JSON: the seed, and what each of the first seats brought.
    Column("setup", Text, nullable=False),
    Column("started", BigInteger, nullable=False),
    Column("ended", BigInteger, index=True),
    # The process that runs its timers, if one does.
    Column("process", String(16)),
    # Set on a match in which nothing happened, which is then deleted.
    Column("discard_at", BigInteger, index=True),
    sqlite_autoincrement=True,
)

entries = Table(
    "arena_entries",
    metadata,
    Column("match", ForeignKey(matches.c.id), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("written", BigInteger, nullable=False),
    Column("kind", String(8), nullable=False),
    Column("seat", Integer),
    Column("request", String(40)),
    Column("body", Text),
    sqlite_with_rowid=False,
)


seats = Table(
    "arena_seats",
    metadata,
    Column("match", ForeignKey(matches.c.id), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", Integer, nullable=False),
    Index(None, "player", "match"),
)

# One row a player, so nobody is ever in two places. A room is the rows that share its code.
places = Table(
    "arena_places",
    metadata,
    Column("player", Integer, primary_key=True, autoincrement=False),
    Column("connection", String(16), nullable=False),
    Column("offline_since", BigInteger),
    Column("mode", String(16), index=True),
    Column("room", String(8), index=True),
    Column("since", BigInteger),
    Column("trophies", Integer),
    Column("match", Integer, index=True),
    Column("last_match", Integer, index=True),
    Column("wants_rematch", Boolean, nullable=False),
    Column("team", Integer),
    Column("process", String(16)),
)

processes = Table(
    "arena_processes",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("lease_ends", BigInteger, nullable=False),
)
