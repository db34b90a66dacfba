"""The Arena's matches, their entries and seats, and where each player is."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "arena_matches",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("mode", sa.String(16), nullable=False),
        sa.Column("room", sa.String(8)),
        sa.Column("rules", sa.Integer(), nullable=False),
        sa.Column("setup", sa.Text(), nullable=False),
        sa.Column("started", sa.BigInteger(), nullable=False),
        sa.Column("ended", sa.BigInteger(), index=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "arena_entries",
        sa.Column("match", sa.Integer(), sa.ForeignKey("arena_matches.id"), primary_key=True),
        sa.Column("seq", sa.Integer(), primary_key=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("written", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.String(8), nullable=False),
        sa.Column("seat", sa.Integer()),
        sa.Column("request", sa.String(40)),
        sa.Column("body", sa.Text()),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "arena_seats",
        sa.Column("match", sa.Integer(), sa.ForeignKey("arena_matches.id"), primary_key=True),
        sa.Column("seat", sa.Integer(), primary_key=True),
        sa.Column("player", sa.Integer(), nullable=False),
    )
    op.create_index("ix_arena_seats_player_match", "arena_seats", ["player", "match"])
    op.create_table(
        "arena_places",
        sa.Column("player", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("connection", sa.String(16), nullable=False),
        sa.Column("offline_since", sa.BigInteger()),
        sa.Column("mode", sa.String(16), index=True),
        sa.Column("room", sa.String(8), index=True),
        sa.Column("since", sa.BigInteger()),
        sa.Column("trophies", sa.Integer()),
        sa.Column("match", sa.Integer(), index=True),
        sa.Column("last_match", sa.Integer(), index=True),
        sa.Column("wants_rematch", sa.Boolean(), nullable=False),
    )
