"""Ecto, missions, the shop and seasons."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column(
        "arena_players",
        sa.Column("face", sa.String(length=16), server_default="cacador", nullable=True),
    )
    op.add_column("arena_players", sa.Column("drawing", sa.LargeBinary(), nullable=True))
    op.add_column("arena_players", sa.Column("frame", sa.String(length=16), nullable=True))
    op.add_column("arena_players", sa.Column("season_best", sa.Integer(), nullable=True))
    op.create_table(
        "arena_ledger",
        sa.Column("player", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("cause", sa.String(length=48), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("amount", sa.Integer(), nullable=False),
        sa.Column("balance", sa.Integer(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.CheckConstraint("balance >= 0", name=op.f("ck_arena_ledger_never_below_zero")),
        sa.ForeignKeyConstraint(
            ["player"], ["arena_players.id"], name=op.f("fk_arena_ledger_player")
        ),
        sa.PrimaryKeyConstraint("player", "number", name=op.f("pk_arena_ledger")),
        sa.UniqueConstraint("player", "cause", name=op.f("uq_arena_ledger_player_cause")),
    )
    op.create_table(
        "arena_belongings",
        sa.Column("player", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(length=8), nullable=False),
        sa.Column("good", sa.String(length=16), nullable=False),
        sa.ForeignKeyConstraint(
            ["player"], ["arena_players.id"], name=op.f("fk_arena_belongings_player")
        ),
        sa.PrimaryKeyConstraint("player", "kind", "good", name=op.f("pk_arena_belongings")),
    )
    op.create_table(
        "arena_mission_days",
        sa.Column("player", sa.Integer(), nullable=False),
        sa.Column("day", sa.String(length=10), nullable=False),
        sa.Column("swapped", sa.String(length=16), nullable=True),
        sa.Column("progress", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player"], ["arena_players.id"], name=op.f("fk_arena_mission_days_player")
        ),
        sa.PrimaryKeyConstraint("player", "day", name=op.f("pk_arena_mission_days")),
    )
    op.create_table(
        "arena_seasons",
        sa.Column("id", sa.String(length=7), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_arena_seasons")),
    )
    op.create_table(
        "arena_season_results",
        sa.Column("player", sa.Integer(), nullable=False),
        sa.Column("season", sa.String(length=7), nullable=False),
        sa.Column("league", sa.String(length=16), nullable=False),
        sa.ForeignKeyConstraint(
            ["player"], ["arena_players.id"], name=op.f("fk_arena_season_results_player")
        ),
        sa.PrimaryKeyConstraint("player", "season", name=op.f("pk_arena_season_results")),
    )
