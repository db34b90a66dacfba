"""The Arena's profiles and the daily ranking."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "arena_players",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("status", sa.String(length=8), nullable=False),
        sa.Column("name", sa.String(length=16), nullable=False),
        sa.Column("name_key", sa.String(length=16), nullable=True),
        sa.Column("recovery_hash", sa.String(length=64), nullable=True),
        sa.Column("trophies", sa.Integer(), nullable=False),
        sa.Column("best", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("losses", sa.Integer(), nullable=False),
        sa.Column("draws", sa.Integer(), nullable=False),
        sa.Column("loadouts", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_arena_players")),
        sa.UniqueConstraint("name_key", name=op.f("uq_arena_players_name_key")),
        sa.UniqueConstraint("recovery_hash", name=op.f("uq_arena_players_recovery_hash")),
    )
    op.create_table(
        "arena_tokens",
        sa.Column("hash", sa.String(length=64), nullable=False),
        sa.Column("player", sa.Integer(), nullable=False),
        sa.Column("issued", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player"], ["arena_players.id"], name=op.f("fk_arena_tokens_player")
        ),
        sa.PrimaryKeyConstraint("hash", name=op.f("pk_arena_tokens")),
    )
    op.create_table(
        "arena_settlements",
        sa.Column("match", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("player", sa.Integer(), nullable=False),
        sa.Column("scored_with", sa.Integer(), nullable=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("reward", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player"], ["arena_players.id"], name=op.f("fk_arena_settlements_player")
        ),
        sa.PrimaryKeyConstraint("match", "seat", name=op.f("pk_arena_settlements")),
    )
    op.create_table(
        "arena_daily_runs",
        sa.Column("day", sa.String(length=10), nullable=False),
        sa.Column("player", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.Column("waves", sa.Integer(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player"], ["arena_players.id"], name=op.f("fk_arena_daily_runs_player")
        ),
        sa.PrimaryKeyConstraint("day", "player", name=op.f("pk_arena_daily_runs")),
    )
    op.create_index("ix_arena_players_trophies", "arena_players", ["trophies"])
    op.create_index("ix_arena_tokens_player", "arena_tokens", ["player"])
    op.create_index("ix_arena_settlements_player_at", "arena_settlements", ["player", "at"])
