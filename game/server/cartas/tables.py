"""A run is its latest snapshot, with every commit that led there and the content that it uses."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Integer,
    String,
    Table,
    Text,
    UniqueConstraint,
)

from game.server.database import metadata

revisions = Table(
    "cartas_revisions",
    metadata,
    Column("revision", String(64), primary_key=True),
    Column("content", Text, nullable=False),
    Column("published_at", BigInteger, nullable=False),
)

runs = Table(
    "cartas_runs",
    metadata,
    Column("run_id", String(36), primary_key=True),
    Column("token_hash", String(64), nullable=False, unique=True),
    Column("sequence", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
)

commits = Table(
    "cartas_commits",
    metadata,
    Column("run_id", String(36), ForeignKey(runs.c.run_id, ondelete="CASCADE"), primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("command_id", String(128), nullable=False),
    Column("command", Text, nullable=False),
    Column("receipt", Text, nullable=False),
    UniqueConstraint("run_id", "command_id"),
)
