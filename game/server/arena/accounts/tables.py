"""Players and what they own. A day is `2026-10-31` and a season `2026-10`, in São Paulo."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
)

from game.server.database import metadata

ACTIVE, BANNED, DELETED = "active", "banned", "deleted"

# A deleted profile leaves an empty row, so that its id in old matches is never reused.
players = Table(
    "arena_players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("status", String(8), nullable=False),
    Column("name", String(16), nullable=False),
    Column("name_key", String(16), unique=True),
    Column("recovery_hash", String(64), unique=True),
    Column("trophies", Integer, nullable=False, index=True),
    Column("best", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    # JSON: a hunter and a deck for each kind of match.
    Column("loadouts", Text, nullable=False),
    # Null while the drawing is worn.
    Column("face", String(16), server_default="cacador"),
    Column("drawing", LargeBinary),
    Column("frame", String(16)),
    # Null until the season's first ranked match.
    Column("season_best", Integer),
    # Null for a name that the migration found to look like an older player's.
    Column("look_alike_key", String(16), index=True, unique=True),
)

tokens = Table(
    "arena_tokens",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("player", ForeignKey(players.c.id), nullable=False, index=True),
    Column("issued", BigInteger, nullable=False),
    Column("is_limited", Boolean, nullable=False, server_default=false()),
)

# What each seat of a match was paid. The primary key keeps a seat from being paid twice.
settlements = Table(
    "arena_settlements",
    metadata,
    Column("match", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", ForeignKey(players.c.id), nullable=False),
    # Set when trophies changed hands with this rival.
    Column("scored_with", Integer),
    Column("at", BigInteger, nullable=False),
    Column("reward", Text, nullable=False),
    # What `payout_limits` adds up.
    Column("trophies", Integer, nullable=False, server_default="0"),
    Column("unbacked_trophies", Integer, nullable=False, server_default="0"),
    Column("prize", Integer, nullable=False, server_default="0"),
    Column("is_private", Boolean, nullable=False, server_default=false()),
    Index(None, "player", "at"),
)

reports = Table(
    "arena_reports",
    metadata,
    Column("player", ForeignKey(players.c.id), primary_key=True),
    Column("subject", String(8), primary_key=True),
    Column("reporter", ForeignKey(players.c.id), primary_key=True),
    # As they were when reported.
    Column("name", String(16), nullable=False),
    Column("drawing", LargeBinary),
    Column("at", BigInteger, nullable=False),
)

daily_runs = Table(
    "arena_daily_runs",
    metadata,
    Column("day", String(10), primary_key=True),
    Column("player", ForeignKey(players.c.id), primary_key=True),
    Column("points", Integer, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("waves", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    # The same for all the entries of a day.
    Column("ruleset", String(32), nullable=False, server_default="r1"),
)

# Each entry holds the running balance, so constraints can refuse a repeat or an overdraft.
ledger = Table(
    "arena_ledger",
    metadata,
    Column("player", ForeignKey(players.c.id), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("cause", String(48), nullable=False),
    Column("text", Text, nullable=False),
    Column("amount", Integer, nullable=False),
    Column("balance", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    UniqueConstraint("player", "cause"),
    CheckConstraint("balance >= 0", name="never_below_zero"),
)

belongings = Table(
    "arena_belongings",
    metadata,
    Column("player", ForeignKey(players.c.id), primary_key=True),
    Column("kind", String(8), primary_key=True),
    Column("good", String(16), primary_key=True),
)

mission_days = Table(
    "arena_mission_days",
    metadata,
    Column("player", ForeignKey(players.c.id), primary_key=True),
    Column("day", String(10), primary_key=True),
    Column("swapped", String(16)),
    # JSON: a count for each mission.
    Column("progress", Text, nullable=False),
)

# The newest row is the current season.
seasons = Table("arena_seasons", metadata, Column("id", String(7), primary_key=True))

season_results = Table(
    "arena_season_results",
    metadata,
    Column("player", ForeignKey(players.c.id), primary_key=True),
    Column("season", String(7), primary_key=True),
    Column("league", String(16), nullable=False),
)
